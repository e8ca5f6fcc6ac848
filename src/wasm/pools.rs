//! The distribution and the pools.

use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;

use super::{JsResult, load, to_js, to_js_in_bulk, with_state_name};
use crate::State;
use crate::read;
use crate::tables::build_each;
use crate::tables::jobs::{self, PoolJob};

#[wasm_bindgen(js_name = estimateDistribution)]
pub fn estimate_distribution(design: &[u8], options: &str) -> JsResult {
    let (game, options) = load(design, &with_state_name(options))?;
    to_js(&crate::estimate_distribution(&game, &options)?)
}

#[wasm_bindgen(js_name = buildPools)]
pub fn build_pools(design: &[u8], options: &str) -> JsResult {
    let (game, options) = load(design, options)?;
    // Pool by pool: WebAssembly never gives memory back, and all of them at once would take more than they do in JavaScript.
    let lists = [Array::new(), Array::new()];
    let mut pushed = Ok(0);
    let head = build_each(&game, &options, &mut |state, pool| {
        pushed = pushed.clone().and_then(|_| Ok::<_, JsValue>(lists[state as usize].push(&to_js_in_bulk(&pool)?)));
    })?;
    pushed?;
    let pools = to_js_in_bulk(&head)?;
    for (state, list) in State::ALL.iter().zip(&lists) {
        Reflect::set(&pools, &state.to_string().into(), list)?;
    }
    Ok(pools)
}

#[wasm_bindgen(js_name = freezePools)]
pub fn freeze_pools(design: &[u8], options: &str) -> JsResult {
    let (game, options) = load(design, options)?;
    to_js_in_bulk(&crate::freeze_pools(&game, &options)?)
}

/// The jobs that would let this thread build a design's pools at once.
#[wasm_bindgen(js_name = poolJobs)]
pub fn pool_jobs(design: &[u8], options: &str) -> JsResult {
    let (game, options) = load(design, options)?;
    to_js_in_bulk(&jobs::jobs(&game, &options)?)
}

#[wasm_bindgen(js_name = runPoolJob)]
pub fn run_pool_job(design: &[u8], job: &str) -> crate::Result<Vec<u8>> {
    let (game, job): (_, PoolJob) = load(design, job)?;
    Ok(postcard::to_allocvec(&job.run(&game)?).expect("a survey is plain numbers"))
}

/// `found` is what `runPoolJob` gave.
#[wasm_bindgen(js_name = keepPoolJob)]
pub fn keep_pool_job(design: &[u8], job: &str, found: &[u8]) -> crate::Result<()> {
    let survey = postcard::from_bytes(found).expect("a survey comes from this engine");
    read::options::<PoolJob>(job)?.keep(&crate::Game::load(design)?, survey)
}
