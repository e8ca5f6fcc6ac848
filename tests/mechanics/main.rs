//! The rules of format version 2: each by hand, and the counters against full enumeration.

mod by_hand;
mod cascades;
#[path = "../common/mod.rs"]
mod common;
mod counting;
mod doubles;
mod editing;
mod estimates;
mod games;
mod limits;
mod sampling;
mod serving;
mod solving;
mod validation;
