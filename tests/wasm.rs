//! The tests that run as WebAssembly too.
#![cfg(target_arch = "wasm32")]

#[path = "play/golden.rs"]
mod golden;
