//! Play: boards built to order, the visual layer, the spin log and the statistics of a run.

mod boards;
mod checker;
#[path = "../common/mod.rs"]
mod common;
mod designs;
mod effects;
mod golden;
mod log;
mod reels;
mod runs;
mod serving;
