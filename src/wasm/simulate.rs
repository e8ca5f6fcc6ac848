//! Play, as objects that JavaScript drives a step at a time.

use wasm_bindgen::prelude::*;

use super::{JsResult, load, to_js, to_js_in_bulk};
use crate::read::declare::records;
use crate::{CompareOptions, Pools, Result, Spins, simulate};

/// A run that is played here block by block, or in parts elsewhere and merged here.
#[wasm_bindgen]
pub struct Simulation(simulate::Simulation);

#[wasm_bindgen]
impl Simulation {
    #[wasm_bindgen(constructor)]
    pub fn new(design: &[u8], options: &str) -> Result<Self> {
        let (game, options) = load(design, options)?;
        Ok(Self(simulate::Simulation::new(game, &options, false)?))
    }

    pub fn seed(&self) -> JsResult {
        to_js(self.0.seed())
    }

    pub fn blocks(&self) -> u32 {
        self.0.blocks() as u32
    }

    /// Plays the next blocks, and tells whether there are more.
    pub fn advance(&mut self, blocks: u32) -> Result<bool> {
        for _ in 0..blocks {
            if !self.0.advance()? {
                break;
            }
        }
        Ok(!self.0.is_finished())
    }

    /// Plays the blocks from `from` up to but not including `to`, as a part to be merged.
    pub fn run(&mut self, from: u32, to: u32) -> Result<Vec<u8>> {
        self.0.play_part(from.into()..to.into())
    }

    pub fn merge(&mut self, part: &[u8]) -> Result<()> {
        self.0.merge(part)
    }

    pub fn progress(&self) -> JsResult {
        to_js(&self.0.progress())
    }

    /// Null until the run is finished.
    pub fn report(&self) -> JsResult {
        to_js_in_bulk(&self.0.is_finished().then(|| self.0.report()))
    }
}

/// A run that is taken spin by spin, or as CSV.
#[wasm_bindgen]
pub struct SpinLog(Spins);

#[wasm_bindgen]
impl SpinLog {
    #[wasm_bindgen(constructor)]
    pub fn new(design: &[u8], options: &str) -> Result<Self> {
        let (game, options) = load(design, options)?;
        Ok(Self(crate::spins(&game, &options)?))
    }

    pub fn seed(&self) -> JsResult {
        to_js(self.0.seed())
    }

    /// The next `count` spins, or as many as are left.
    pub fn spins(&mut self, count: usize) -> JsResult {
        to_js_in_bulk(&self.0.by_ref().take(count).collect::<Result<Vec<_>>>()?)
    }

    /// The next chunk of the log in UTF-8; empty at the end.
    pub fn csv(&mut self) -> Result<Vec<u8>> {
        Ok(self.0.next_csv()?.into_bytes())
    }

    pub fn progress(&self) -> JsResult {
        to_js(&self.0.progress())
    }

    /// Null until the last spin has been taken.
    pub fn report(&self) -> JsResult {
        to_js_in_bulk(&self.0.report())
    }
}

records! {
    struct CompareCall {
        "rtp" => rtp: f64,
        "spins" => spins: u64,
        "pools" => pools: Option<Pools>,
 "mode" => mode: Option<String>,
    }
}

#[wasm_bindgen(js_name = compareRtp)]
pub fn compare_rtp(design: &[u8], options: &str) -> JsResult {
    let (game, CompareCall { rtp, spins, pools, mode }) = load(design, options)?;
    to_js(&crate::compare_rtp(&game, rtp, spins, &CompareOptions { pools, mode })?)
}
