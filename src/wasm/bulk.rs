//! Hands a result to JavaScript as JSON text.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{CompactFormatter, Formatter, Serializer};
use wasm_bindgen::JsValue;

/// A result with many strings, or with keys from a user's file, as a JavaScript value. One `JSON.parse` is several
/// times faster than a call per string, and keeps a key such as `__proto__` as data.
pub(super) fn to_js_in_bulk(value: &impl Serialize) -> Result<JsValue, JsValue> {
    // Most rounds fit in this, and growing the buffer is a good part of their cost.
    let mut text = JsonBuffer(Vec::with_capacity(4096));
    value.serialize(&mut Serializer::with_formatter(&mut text, WholeNumbers)).map_err(|error| error.to_string())?;
    js_sys::JSON::parse(std::str::from_utf8(&text.0).map_err(|error| error.to_string())?)
}

/// Writes 2.0 as `2`, which is the same number in JavaScript and is quicker to write and to read.
struct WholeNumbers;

impl Formatter for WholeNumbers {
    #[inline(never)]
    fn write_f64<W: ?Sized + Write>(&mut self, writer: &mut W, value: f64) -> io::Result<()> {
        let whole = value as u32;
        if f64::from(whole).to_bits() == value.to_bits() {
            CompactFormatter.write_u32(writer, whole)
        } else {
            CompactFormatter.write_f64(writer, value)
        }
    }
}

/// JSON is written a few bytes at a time, and in WebAssembly a block copy costs more than pushing that many.
struct JsonBuffer(Vec<u8>);

impl Write for JsonBuffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline(never)]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        if bytes.len() > 8 {
            self.0.extend_from_slice(bytes);
        } else {
            bytes.iter().for_each(|&byte| self.0.push(byte));
        }
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
