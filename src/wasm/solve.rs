//! The solver. Its results hold a design, whose keys are the user's.

use wasm_bindgen::prelude::*;

use super::{JsResult, load, to_js_in_bulk};
use crate::read;

#[wasm_bindgen]
pub fn solve(design: &[u8], options: &str) -> JsResult {
    let (game, options) = load(design, options)?;
    to_js_in_bulk(&crate::solve(&game, &options)?)
}

#[wasm_bindgen(js_name = solveVariants)]
pub fn solve_variants(design: &[u8], options: &str) -> JsResult {
    let (game, options) = load(design, options)?;
    to_js_in_bulk(&crate::solve_variants(&game, &options)?)
}

#[wasm_bindgen(js_name = suggestRanges)]
pub fn suggest_ranges(design: &[u8], options: &str) -> JsResult {
    to_js_in_bulk(&crate::suggest_ranges(design, &read::options(options)?)?)
}

#[wasm_bindgen(js_name = toOutcomeGame)]
pub fn to_outcome_game(design: &[u8], options: &str) -> JsResult {
    let (game, options) = load(design, options)?;
    to_js_in_bulk(&crate::to_outcome_game(&game, &options)?)
}
