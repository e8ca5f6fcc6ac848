//! Turns the bytes of a user's file into text, or says why they are not text that we can trust.

use std::borrow::Cow;

use crate::error::{Code, Issue, msg};

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark. Other encodings cannot be told apart, so are refused.
pub(crate) fn decode(bytes: &[u8], limit: usize) -> Result<Cow<'_, str>, Issue> {
    if bytes.len() > limit {
        return Err(Issue::new(Code::Limit, "", msg!("The file is larger than the limit of {0} MB.", limit >> 20)));
    }
    let refuse = |text| Err(Issue::new(Code::Encoding, "", text));
    match bytes {
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => refuse(msg!("The file is UTF-32. Save it as UTF-8.")),
        [b'P', b'K', 3, 4, ..] => refuse(msg!("The file is a workbook or a zip archive. Save it as UTF-8 text.")),
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
        _ => match std::str::from_utf8(bytes) {
            Ok(text) => Ok(text.trim_start_matches('\u{FEFF}').into()),
            Err(error) => refuse(msg!(
                "Line {0} is not UTF-8. The file may be Big5, GBK, Shift JIS or Windows-1252: save it as UTF-8.",
                1 + bytes[..error.valid_up_to()].iter().filter(|&&byte| byte == b'\n').count()
            )),
        },
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Cow<'static, str>, Issue> {
    let (pairs, rest) = bytes.as_chunks();
    match char::decode_utf16(pairs.iter().map(|&pair| unit(pair))).collect::<Result<String, _>>() {
        Ok(text) if rest.is_empty() => Ok(text.into()),
        _ => Err(Issue::new(Code::Encoding, "", msg!("The file is broken UTF-16. Save it as UTF-8."))),
    }
}

/// The line and column, from 1, of a byte offset. A line ends with LF, CRLF or CR.
pub(crate) fn position(text: &str, offset: usize) -> (usize, usize) {
    let before = text.get(..offset).unwrap_or(text).replace("\r\n", "\n");
    let column = before.chars().rev().take_while(|c| !matches!(c, '\n' | '\r')).count();
    (1 + before.matches(['\n', '\r']).count(), 1 + column)
}
