//! Reading, checking, evaluating, counting and pools, against brute force and hand arithmetic.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../common/mod.rs"]
mod common;
mod counting;
mod evaluator;
mod fuzz;
mod importing;
mod limits;
mod oracle;
mod pools;
mod promises;
mod random;
mod reading;
mod released_api;
mod sampling;
mod stored;
mod strips;
mod validation;
