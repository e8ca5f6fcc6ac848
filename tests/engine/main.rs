//! Reading, checking, evaluating, counting and pools, against brute force and hand arithmetic.
#![cfg(not(target_arch = "wasm32"))]

mod counting;
mod evaluator;
mod fuzz;
#[path = "../common/games.rs"]
#[allow(dead_code, reason = "shared with the solver's tests")]
mod games;
mod importing;
mod limits;
mod oracle;
mod pools;
mod promises;
mod random;
mod reading;
mod sampling;
mod stored;
mod strips;
mod validation;
