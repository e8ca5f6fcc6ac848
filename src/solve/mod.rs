//! Weights for targets, and outcome tables to start from.

mod base;
mod bridge;
mod collapse;
pub(crate) mod entropy;
mod explain;
mod free;
mod problem;
mod reel_sets;
mod simplex;
mod solution;
mod suggest;
mod tiles;
mod weights;
mod whole;
mod working;

pub use bridge::{BridgeOptions, to_outcome_game};
pub use solution::{Solution, SolveOptions, Variant, VariantOptions, Variants, Weights, solve, solve_variants};
pub use suggest::{SuggestOptions, SuggestedOutcomes, Suggestion, suggest_ranges};
pub use tiles::SuggestedRange;
