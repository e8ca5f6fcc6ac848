//! The rules of format version 2: each by hand, and the counters against full enumeration.

mod by_hand;
mod cascades;
#[path = "../common/mod.rs"]
mod common;
mod counting;
mod doubles;
mod editing;
mod estimates;
mod feature_games;
mod features;
mod fuzz;
mod games;
mod limits;
mod sampling;
mod serving;
mod solving;
mod stated_limits;
mod strip_layout;
mod strip_solver;
mod validation;
mod weights;
