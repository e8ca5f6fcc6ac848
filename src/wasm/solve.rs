//! The solver. Its results hold a design, whose keys are the user's.

use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::{JsResult, load, to_js_in_bulk};
use crate::{StripProgress, read};

#[wasm_bindgen]
pub fn solve(design: &[u8], options: &str) -> JsResult {
    let (game, options) = load(design, options)?;
    to_js_in_bulk(&crate::solve(&game, &options)?)
}

/// Whether a search is to go on, by what `watch` returns.
fn goes_on(watch: &Function, progress: &StripProgress) -> bool {
    to_js_in_bulk(progress)
        .and_then(|progress| watch.call1(&JsValue::UNDEFINED, &progress))
        .is_ok_and(|answer| answer.is_truthy())
}

#[wasm_bindgen(js_name = solveVariants)]
pub fn solve_variants(design: &[u8], options: &str, watch: Option<Function>) -> JsResult {
    let (game, options) = load(design, options)?;
    to_js_in_bulk(&match watch {
        Some(watch) => crate::solve_variants_with(&game, &options, |progress| goes_on(&watch, progress))?,
        None => crate::solve_variants(&game, &options)?,
    })
}

#[wasm_bindgen(js_name = solveStrips)]
pub fn solve_strips(design: &[u8], options: &str, watch: Option<Function>) -> JsResult {
    let (game, options) = load(design, options)?;
    to_js_in_bulk(&match watch {
        Some(watch) => crate::solve_strips_with(&game, &options, |progress| goes_on(&watch, progress))?,
        None => crate::solve_strips(&game, &options)?,
    })
}

#[wasm_bindgen(js_name = makeStrips)]
pub fn make_strips(options: &str) -> JsResult {
    to_js_in_bulk(&crate::make_strips(&read::options(options)?)?)
}

#[wasm_bindgen(js_name = stripCounts)]
pub fn strip_counts(design: &[u8], options: &str) -> JsResult {
    let (game, options) = load(design, options)?;
    to_js_in_bulk(&crate::strip_counts(&game, &options)?)
}

#[wasm_bindgen(js_name = setCounts)]
pub fn set_counts(design: &[u8], options: &str) -> JsResult {
    let (game, options) = load(design, options)?;
    to_js_in_bulk(&crate::set_counts(&game, &options)?)
}

#[wasm_bindgen(js_name = readCounts)]
pub fn read_counts(table: &[u8], options: &str) -> JsResult {
    to_js_in_bulk(&crate::read_counts(table, &read::options(options)?)?)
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
