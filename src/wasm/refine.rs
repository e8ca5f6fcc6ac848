//! An analysis that JavaScript shares out between workers.

use wasm_bindgen::prelude::*;

use super::{JsResult, load, to_js_in_bulk};
use crate::analysis::{self, Job};
use crate::{Result, read};

#[wasm_bindgen]
pub struct Refinement(analysis::Refinement);

/// A job is JSON as `advance` gave it, and sums are bytes as `run` gave them.
fn job(text: &str) -> Job {
    read::options(text).expect("a job comes from this engine")
}

#[wasm_bindgen]
impl Refinement {
    #[wasm_bindgen(constructor)]
    pub fn new(design: &[u8], options: &str) -> Result<Self> {
        let (game, options) = load(design, options)?;
        Ok(Self(analysis::Refinement::new(game, &options)?))
    }

    pub fn advance(&mut self) -> JsResult {
        to_js_in_bulk(&self.0.advance()?)
    }

    pub fn run(&mut self, text: &str) -> Result<Vec<u8>> {
        Ok(postcard::to_allocvec(&self.0.run(&job(text))?).expect("sums are plain numbers"))
    }

    pub fn merge(&mut self, text: &str, sums: &[u8]) {
        self.0.merge(&job(text), &postcard::from_bytes(sums).expect("sums come from this engine"));
    }
}
