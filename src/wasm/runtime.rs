//! A served game, as an object that JavaScript holds.

use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::{JsResult, load, to_js, to_js_in_bulk};
use crate::read;
use crate::runtime::out_of_range;
use crate::{Result, create_game};

#[wasm_bindgen]
pub struct ServedGame(crate::ServedGame);

#[wasm_bindgen]
impl ServedGame {
    #[wasm_bindgen(constructor)]
    pub fn new(design: &[u8], options: &str) -> Result<Self> {
        let (game, options) = load(design, options)?;
        create_game(&game, &options).map(Self)
    }

    #[wasm_bindgen(js_name = poolBytes)]
    pub fn pool_bytes(&self) -> usize {
        self.0.pool_bytes()
    }

    /// `random` returns a number, or else text that describes what the operator's generator did instead.
    #[wasm_bindgen(js_name = playRound)]
    pub fn play_round(&self, options: &str, random: Option<Function>) -> JsResult {
        // Reading options would be a few percent of a round that has none.
        let options = if options == "{}" { Default::default() } else { read::options(options)? };
        let Some(random) = random else { return to_js_in_bulk(&self.0.play_round(&options)?) };
        let mut call = |n: u64| {
            let result = random.call1(&JsValue::UNDEFINED, &(n as f64).into()).unwrap_or_default();
            // A result that is no number comes as words that describe it, and those convert to NaN.
            let number = result.unchecked_into_f64();
            if number >= 0.0 && number < n as f64 && number == number.trunc() {
                return Ok(number as u64);
            }
            Err(out_of_range(n, &result.as_string().unwrap_or_else(|| number.to_string())))
        };
        to_js_in_bulk(&self.0.play_with_operator(&options, &mut call)?)
    }

    #[wasm_bindgen(js_name = testVector)]
    pub fn test_vector(&self, options: &str) -> JsResult {
        to_js_in_bulk(&self.0.test_vector(&read::options(options)?)?)
    }

    pub fn replay(&self, token: &str) -> JsResult {
        to_js_in_bulk(&self.0.replay(token)?)
    }

    pub fn preview(&self, options: &str) -> JsResult {
        to_js(&self.0.preview(&read::options(options)?)?)
    }
}
