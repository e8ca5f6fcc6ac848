//! Counts boards by their score, site by site, without walking them one by one.
//!
//! Partial boards with the same pay so far, the same scatters and the same runs still alive have the same future, so
//! they merge into one node. A sweep that keeps every node is an exact count. Where there are too many, it keeps a
//! weighted random choice of them, and its result is an unbiased estimate. docs/math.md has the whole method.

mod interner;
mod lines;
mod paths;
mod pruner;
mod remaining;
mod sweep;
mod symbol_counter;
mod thin;
mod tracker;
mod ways;

pub(super) use interner::{Interner, score_key};
pub(super) use paths::weighted;
pub(super) use sweep::{Count, SweepBudget, sweep};
pub(super) use thin::Beam;
pub(super) use tracker::Tracker;
