//! What the suites share.
#![allow(dead_code, reason = "no suite uses all of it")]

mod dice;
pub mod fuzz;
mod games;

pub use dice::Dice;
pub use games::*;
