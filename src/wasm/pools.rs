//! The distribution and the pools.

use wasm_bindgen::prelude::*;

use super::{JsResult, load, to_js, to_js_in_bulk};

#[wasm_bindgen(js_name = estimateDistribution)]
pub fn estimate_distribution(design: &[u8], options: &str) -> JsResult {
    let (game, options) = load(design, options)?;
    to_js(&crate::estimate_distribution(&game, &options)?)
}

#[wasm_bindgen(js_name = buildPools)]
pub fn build_pools(design: &[u8], options: &str) -> JsResult {
    let (game, options) = load(design, options)?;
    to_js_in_bulk(&crate::build_pools(&game, &options)?)
}

#[wasm_bindgen(js_name = freezePools)]
pub fn freeze_pools(design: &[u8], options: &str) -> JsResult {
    let (game, options) = load(design, options)?;
    to_js_in_bulk(&crate::freeze_pools(&game, &options)?)
}
