//! The only module that knows about JavaScript.
//!
//! Each export takes a design as bytes and its options as JSON text, and returns or throws plain data.

mod bulk;
mod export;
mod pools;
mod refine;
mod rounds;
mod runtime;
mod simulate;
mod solve;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use self::bulk::to_js_in_bulk;
use crate::read::declare::records;
use crate::read::{self, Read};
use crate::{Error, Game, Result, State};

type JsResult = std::result::Result<JsValue, JsValue>;

/// A result as a JavaScript value.
fn to_js(value: &impl Serialize) -> JsResult {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        to_js(&error).unwrap_or_else(|failure| failure)
    }
}

/// Loads a design and reads the options of a call on it.
fn load<O: Read + Default>(design: &[u8], options: &str) -> Result<(Game, O)> {
    Ok((Game::load(design)?, read::options(options)?))
}

/// Rust's option `state` is BASE or FREE, and JavaScript's may name any state.
fn with_state_name(options: &str) -> String {
    let Ok(mut value) = read::json::parse_text(options) else { return options.into() };
    let is_other = |name: &str| !["BASE", "FREE"].iter().any(|known| known.eq_ignore_ascii_case(name.trim()));
    if !value["state"].as_str().is_some_and(is_other) {
        return options.into();
    }
    value["stateName"] = value["state"].take();
    value.to_string()
}

#[wasm_bindgen]
pub fn validate(design: &[u8], _options: &str) -> JsResult {
    to_js(&crate::validate(design))
}

#[wasm_bindgen(js_name = loadDesign)]
pub fn load_design(design: &[u8], _options: &str) -> JsResult {
    to_js_in_bulk(Game::load(design)?.design())
}

/// For the command line, which edits a design's own text and reads saved pools.
#[wasm_bindgen(js_name = textOfFile)]
pub fn text_of_file(bytes: &[u8]) -> Result<String> {
    Ok(crate::read::text::decode(bytes, usize::MAX)?.into_owned())
}

#[wasm_bindgen]
pub fn fingerprint(design: &[u8], _options: &str) -> JsResult {
    Ok(Game::load(design)?.fingerprint().into())
}

records! {
    struct EvaluateCall {
        "grid" => grid: Vec<Vec<Option<String>>>,
        "state" => state: Option<State>,
        "stateName" => state_name: Option<String>,
        "mode" => mode: Option<String>,
        "bookSymbolId" => book_symbol_id: Option<String>,
        "reelSetId" => reel_set_id: Option<String>,
        "multipliers" => multipliers: Option<Vec<Vec<Option<u64>>>>,
    }
}

#[wasm_bindgen]
pub fn evaluate(design: &[u8], options: &str) -> JsResult {
    let (game, EvaluateCall { grid, state, state_name, mode, book_symbol_id, reel_set_id, multipliers }) =
        load(design, &with_state_name(options))?;
    let grid: Vec<Vec<String>> =
        grid.into_iter().map(|row| row.into_iter().map(Option::unwrap_or_default).collect()).collect();
    to_js(&crate::evaluate(
        &game,
        &grid,
        &crate::EvaluateOptions { state, state_name, mode, book_symbol_id, reel_set_id, multipliers },
    )?)
}

#[wasm_bindgen]
pub fn analyze(design: &[u8], options: &str) -> JsResult {
    let (game, options) = load(design, options)?;
    to_js_in_bulk(&crate::analyze(&game, &options)?)
}

#[wasm_bindgen(js_name = compareModes)]
pub fn compare_modes(design: &[u8], options: &str) -> JsResult {
    let (game, options) = load(design, options)?;
    to_js_in_bulk(&crate::compare_modes(&game, &options)?)
}

#[wasm_bindgen(js_name = describeRules)]
pub fn describe_rules(design: &[u8], _options: &str) -> JsResult {
    to_js(&crate::describe_rules(&Game::load(design)?))
}

#[wasm_bindgen(js_name = resolveStates)]
pub fn resolve_states(design: &[u8], _options: &str) -> JsResult {
    to_js_in_bulk(&crate::resolve_states(design)?)
}

#[wasm_bindgen(js_name = renameSymbol)]
pub fn rename_symbol(design: &[u8], options: &str) -> JsResult {
    to_js_in_bulk(&crate::rename_symbol(design, &read::options(options)?)?)
}

#[wasm_bindgen(js_name = readStrips)]
pub fn read_strips(table: &[u8], options: &str) -> JsResult {
    to_js_in_bulk(&crate::read_strips(table, &read::options(options)?)?)
}
