//! The engine's part of the exports. JavaScript lays out, compresses and packs.

use wasm_bindgen::prelude::*;

use super::{JsResult, load, to_js_in_bulk};
use crate::Result;

#[wasm_bindgen(js_name = parFacts)]
pub fn par_facts(design: &[u8], options: &str) -> JsResult {
    let (game, options) = load(design, options)?;
    to_js_in_bulk(&crate::export::par::facts(&game, &options)?)
}

#[wasm_bindgen]
pub struct StakeExport(crate::StakeExport);

#[wasm_bindgen]
impl StakeExport {
    #[wasm_bindgen(constructor)]
    pub fn new(design: &[u8], options: &str) -> Result<Self> {
        let (game, options) = load(design, options)?;
        Ok(Self(crate::StakeExport::new(&game, &options)?))
    }

    pub fn summary(&self) -> JsResult {
        to_js_in_bulk(self.0.summary())
    }

    /// The next chunk of the current file in UTF-8; empty at the end of each.
    pub fn chunk(&mut self) -> Result<Vec<u8>> {
        Ok(self.0.next_chunk()?.into_bytes())
    }

    #[wasm_bindgen(js_name = booksWritten)]
    pub fn books_written(&self) -> usize {
        self.0.books_written()
    }
}
