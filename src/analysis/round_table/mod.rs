//! A mode with a round table: each outcome's pool holds whole rounds, so every figure is a weighted sum.

mod figures;
mod pool;
mod source;

pub(super) use figures::{analysis, law, preview};
pub(crate) use source::{RoundPools, StoredRounds, surveyed_rounds};
