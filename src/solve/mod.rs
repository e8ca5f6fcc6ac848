//! Weights for targets, and outcome tables to start from.

mod base;
mod bridge;
mod collapse;
pub(crate) mod entropy;
mod explain;
mod free;
mod odds_targets;
mod problem;
mod reel_sets;
mod report;
mod round_bridge;
mod rounds;
mod simplex;
mod solution;
mod strip_variants;
mod suggest;
mod tiles;
mod weights;
mod whole;
mod working;

#[cfg(target_arch = "wasm32")]
pub(crate) use bridge::bridge_unit;
pub use bridge::{BridgeOptions, TableUnit, to_outcome_game};
pub use odds_targets::OutcomeOdds;
pub use report::{ModeCharacter, Solution, SolveOptions, Variant, VariantOptions, Variants, Weights};
pub use solution::{solve, solve_variants, solve_variants_with};
pub use suggest::{SuggestOptions, SuggestedOutcomes, Suggestion, suggest_ranges};
pub use tiles::SuggestedRange;
