//! The round's distribution, the cap, the bankroll, the advice and the solver, against brute force and hand arithmetic.
#![cfg(not(target_arch = "wasm32"))]

mod advice;
mod bankroll;
mod brute;
#[path = "../common/mod.rs"]
mod common;
mod errors;
mod rounds;
mod tables;
mod weights;
