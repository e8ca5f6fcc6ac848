//! The distribution of a round and what follows from it.

use wasm_bindgen::prelude::*;

use super::{JsResult, load, to_js, to_js_in_bulk};

#[wasm_bindgen(js_name = roundDistribution)]
pub fn round_distribution(design: &[u8], options: &str) -> JsResult {
    let (game, options) = load(design, options)?;
    to_js_in_bulk(&crate::round_distribution(&game, &options)?)
}

#[wasm_bindgen]
pub fn bankroll(design: &[u8], options: &str) -> JsResult {
    let (game, options) = load(design, options)?;
    to_js(&crate::bankroll(&game, &options)?)
}

#[wasm_bindgen(js_name = priceFeature)]
pub fn price_feature(design: &[u8], options: &str) -> JsResult {
    let (game, options) = load(design, options)?;
    to_js(&crate::price_feature(&game, &options)?)
}
