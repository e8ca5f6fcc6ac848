//! Parses JSON as people write it: comments and trailing commas pass, while duplicate keys do not.
//!
//! The tokens come from `jsonc-parser`. Its own tree would take over thirty times the file's size and let the last of
//! two equal keys win, so the value is built here.

use jsonc_parser::errors::ParseErrorKind;
use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};
use serde_json::{Map, Value};

use super::{memory, text};
use crate::error::{Code, Issue, msg};
use crate::limits;

/// Parses a file of at most `limit` bytes. A fault is reported with its line and column.
pub(crate) fn parse(bytes: &[u8], limit: usize) -> Result<Value, Issue> {
    parse_text(&text::decode(bytes, limit)?)
}

pub(crate) fn parse_text(text: &str) -> Result<Value, Issue> {
    memory::reset();
    let options = ScannerOptions { allow_hexadecimal_numbers: false, ..ScannerOptions::default() };
    let mut parser = Parser { scanner: Scanner::new(text, &options) };
    let first = parser.next()?.ok_or_else(|| Issue::new(Code::Syntax, "", msg!("The file is empty.")))?;
    let value = parser.value(first, 1)?;
    if parser.next()?.is_some() {
        let (line, column) = parser.position();
        let text = msg!("The JSON has ended before line {0}, column {1}. Check the brackets above.", line, column);
        return Err(Issue::new(Code::Syntax, "", text));
    }
    Ok(value)
}

/// A JSON number, written as an integer where it is one. What JSON cannot hold becomes text, which no field accepts.
pub(crate) fn number_value(n: f64) -> Value {
    if n == n.trunc() && n.abs() <= limits::EXACT as f64 {
        (n as i64).into()
    } else if n.is_finite() {
        n.into()
    } else {
        n.to_string().into()
    }
}

struct Parser<'a> {
    scanner: Scanner<'a>,
}

impl<'a> Parser<'a> {
    fn position(&self) -> (usize, usize) {
        text::position(self.scanner.file_text(), self.scanner.token_start())
    }

    fn next(&mut self) -> Result<Option<Token<'a>>, Issue> {
        loop {
            match self.scanner.scan() {
                Ok(Some(Token::CommentLine(_) | Token::CommentBlock(_))) => {}
                Ok(token) => return Ok(token),
                Err(error) => {
                    let (line, column) = text::position(self.scanner.file_text(), error.range().start);
                    let found =
                        self.scanner.file_text().get(error.range().start..).and_then(|rest| rest.chars().next());
                    let text = match found.filter(|_| matches!(error.kind(), ParseErrorKind::UnexpectedToken)) {
                        Some(found) => msg!(
                            "Not valid JSON at line {0}, column {1}: \"{2}\" ({3}) does not belong here. JSON has straight quotes, plain commas and // comments.",
                            line,
                            column,
                            found,
                            format_args!("U+{:04X}", u32::from(found))
                        ),
                        None => msg!("Not valid JSON at line {0}, column {1}: {2}.", line, column, error.kind()),
                    };
                    return Err(Issue::new(Code::Syntax, "", text));
                }
            }
        }
    }

    fn require(&mut self) -> Result<Token<'a>, Issue> {
        self.next()?.ok_or_else(|| {
            let (line, column) = self.position();
            let text = msg!("The file ends at line {0}, column {1}, before all its brackets are closed.", line, column);
            Issue::new(Code::Syntax, "", text)
        })
    }

    fn unexpected(&self, found: &Token, expected: &str) -> Issue {
        let (line, column) = self.position();
        let text = msg!(
            "Not valid JSON at line {0}, column {1}: expected {2} before {3}.",
            line,
            column,
            expected,
            found.as_str()
        );
        Issue::new(Code::Syntax, "", text)
    }

    fn value(&mut self, token: Token<'a>, depth: usize) -> Result<Value, Issue> {
        memory::pace();
        Ok(match token {
            Token::OpenBrace | Token::OpenBracket if depth > limits::NESTING => {
                return Err(Issue::new(Code::Limit, "", msg!("The nesting is deeper than the limit of 64 levels.")));
            }
            Token::OpenBrace => self.object(depth)?.into(),
            Token::OpenBracket => self.array(depth)?.into(),
            Token::String(text) => text.into(),
            Token::Boolean(value) => value.into(),
            Token::Null => Value::Null,
            Token::Number(text) => match text.parse::<i64>() {
                Ok(n) => n.into(),
                Err(_) => text.parse().ok().filter(|n: &f64| n.is_finite()).map_or_else(|| text.into(), number_value),
            },
            other => {
                let (line, column) = self.position();
                let text = msg!(
                    "Not valid JSON at line {0}, column {1}: {2} is no value. Put text in straight double quotes.",
                    line,
                    column,
                    other.as_str()
                );
                return Err(Issue::new(Code::Syntax, "", text));
            }
        })
    }

    /// Calls `item` with the first token of each item up to `close`.
    fn items(
        &mut self,
        close: &Token,
        item: &mut dyn FnMut(&mut Self, Token<'a>) -> Result<(), Issue>,
    ) -> Result<(), Issue> {
        loop {
            match self.require()? {
                token if token == *close => return Ok(()),
                token => item(self, token)?,
            }
            match self.require()? {
                token if token == *close => return Ok(()),
                Token::Comma => {}
                token => return Err(self.unexpected(&token, &format!("\",\" / \"{}\"", close.as_str()))),
            }
        }
    }

    fn array(&mut self, depth: usize) -> Result<Vec<Value>, Issue> {
        let mut items = Vec::new();
        self.items(&Token::CloseBracket, &mut |parser, token| {
            // No list that means anything is longer than a pool, and reading on could take seconds.
            if items.len() == limits::POOL_BOARDS as usize {
                let text = msg!("The list at line {0} is past the limit of 100,000 items.", parser.position().0);
                return Err(Issue::new(Code::Limit, "", text));
            }
            items.push(parser.value(token, depth + 1)?);
            Ok(())
        })?;
        items.shrink_to_fit();
        Ok(items)
    }

    fn object(&mut self, depth: usize) -> Result<Map<String, Value>, Issue> {
        let mut fields = Map::new();
        self.items(&Token::CloseBrace, &mut |parser, token| {
            let key = match token {
                Token::String(key) => key.into_owned(),
                Token::Word(key) | Token::Number(key) => key.to_owned(),
                other => return Err(parser.unexpected(&other, "\"key\"")),
            };
            if fields.contains_key(&key) {
                let (line, column) = parser.position();
                let text =
                    msg!("The key \"{0}\" comes a second time at line {1}, column {2}. Keep one.", key, line, column);
                return Err(Issue::new(Code::DuplicateKey, "", text));
            }
            match parser.require()? {
                Token::Colon => {}
                other => return Err(parser.unexpected(&other, "\":\"")),
            }
            let first = parser.require()?;
            if fields.is_empty() {
                // Left to itself a map makes room for several, which millions of small objects cannot afford.
                fields = Map::with_capacity(1);
            }
            fields.insert(key, parser.value(first, depth + 1)?);
            Ok(())
        })?;
        Ok(fields)
    }
}
