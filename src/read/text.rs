//! Turns the bytes of a user's file into text.

use std::borrow::Cow;

use crate::error::{Code, Issue, msg};

/// Decodes UTF-8 or UTF-16. Other encodings cannot be told apart, so are refused.
pub(crate) fn decode(bytes: &[u8], limit: usize) -> Result<Cow<'_, str>, Issue> {
    if bytes.len() > limit {
        return Err(Issue::new(Code::Limit, "", msg!("The file is larger than the limit of {0} MB.", limit >> 20)));
    }
    // Users have stored UTF-16 with and without a byte-order mark, and both must keep opening.
    let encoding = match bytes {
        [0xff, 0xfe, ..] | [_, 0, ..] => "UTF-16LE",
        [0xfe, 0xff, ..] | [0, ..] => "UTF-16BE",
        _ => "UTF-8",
    };
    if let Some(text) = decoded(bytes, encoding, true) {
        return Ok(text);
    }
    let text = decoded(bytes, encoding, false).unwrap_or_default();
    let (line, _) = position(&text, text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0));
    let text = msg!(
        "Line {0} is not {1}. The file may be Big5, GBK, Shift JIS or Windows-1252, or no text at all: save it as UTF-8.",
        line,
        encoding
    );
    Err(Issue::new(Code::Encoding, "", text))
}

/// By the Encoding Standard. Malformed bytes give `None` if `is_fatal`, and else U+FFFD.
#[cfg(not(target_arch = "wasm32"))]
fn decoded<'a>(bytes: &'a [u8], encoding: &str, is_fatal: bool) -> Option<Cow<'a, str>> {
    let (text, is_malformed) = encoding_rs::Encoding::for_label(encoding.as_bytes())?.decode_with_bom_removal(bytes);
    (!(is_fatal && is_malformed)).then_some(text)
}

/// The same by the host's decoder, because the crate's tables would add a fifth to the download.
#[cfg(target_arch = "wasm32")]
fn decoded<'a>(bytes: &'a [u8], encoding: &str, is_fatal: bool) -> Option<Cow<'a, str>> {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        type TextDecoder;
        #[wasm_bindgen(constructor)]
        fn new(encoding: &str, options: &JsValue) -> TextDecoder;
        #[wasm_bindgen(method, catch)]
        fn decode(this: &TextDecoder, bytes: &[u8]) -> Result<String, JsValue>;
    }
    let options = js_sys::JSON::parse(&format!(r#"{{"fatal":{is_fatal}}}"#)).ok()?;
    TextDecoder::new(encoding, &options).decode(bytes).ok().map(Cow::Owned)
}

/// The line and column, from 1, of a byte offset. A line ends with LF, CRLF or CR.
pub(crate) fn position(text: &str, offset: usize) -> (usize, usize) {
    let before = text.get(..offset).unwrap_or(text).replace("\r\n", "\n");
    let column = before.chars().rev().take_while(|c| !matches!(c, '\n' | '\r')).count();
    (1 + before.matches(['\n', '\r']).count(), 1 + column)
}
