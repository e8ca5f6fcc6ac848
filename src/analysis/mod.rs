//! Exact figures of a game.

mod analyze;
mod rows;

pub use analyze::{Analysis, AnalyzeOptions, Rtp, Split, analyze};
pub use rows::{OutcomeRow, OutcomeRows};
