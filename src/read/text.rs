//! Turns the bytes of a user's file into text.

use std::borrow::Cow;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use crate::error::{Code, Issue, msg};

/// Decodes UTF-8 or UTF-16. Other encodings cannot be told apart, so are refused.
pub(crate) fn decode(bytes: &[u8], limit: usize) -> Result<Cow<'_, str>, Issue> {
    if bytes.len() > limit {
        return Err(Issue::new(Code::Limit, "", msg!("The file is larger than the limit of {0} MB.", limit >> 20)));
    }
    // The library goes by a byte-order mark. Users have stored UTF-16 without one, which must keep opening.
    let unmarked = match bytes {
        [_, 0, ..] => UTF_16LE,
        [0, ..] => UTF_16BE,
        _ => UTF_8,
    };
    let (text, encoding, is_malformed) = unmarked.decode(bytes);
    if !is_malformed {
        return Ok(text);
    }
    let (line, _) = position(&text, text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0));
    let text = msg!(
        "Line {0} is not {1}. The file may be Big5, GBK, Shift JIS or Windows-1252, or no text at all: save it as UTF-8.",
        line,
        encoding.name()
    );
    Err(Issue::new(Code::Encoding, "", text))
}

/// The line and column, from 1, of a byte offset. A line ends with LF, CRLF or CR.
pub(crate) fn position(text: &str, offset: usize) -> (usize, usize) {
    let before = text.get(..offset).unwrap_or(text).replace("\r\n", "\n");
    let column = before.chars().rev().take_while(|c| !matches!(c, '\n' | '\r')).count();
    (1 + before.matches(['\n', '\r']).count(), 1 + column)
}
