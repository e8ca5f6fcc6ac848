//! The score distribution, the coverage of each range, and the pools of boards.

mod blend;

mod by_chance;
pub(crate) mod cache;
mod census;
mod count;
mod coverage;
mod distribution;
mod examples;
mod fill;
mod generated;
mod issues;
mod packed;
mod pool;
mod pool_board;
mod pool_source;
mod quota;
mod report;
mod score_distribution;
mod scores;
mod spin_courses;
mod spin_examples;
mod spin_odds;
mod stored;
mod surveys;
mod target;

pub(crate) use by_chance::{
    Sampling, StateOdds, awards_by_chance, awards_of_counts, check_free_spins_end, enumerated, exact_awards,
    exact_shares, known, sampled, scatter_counts_of_set, swept,
};
pub(crate) use coverage::NearestValues;
pub use coverage::{Coverage, CoverageStatus, Nearest, WidenedRange};
pub(crate) use distribution::of_spins;
pub use distribution::{CommonValue, Distribution, DistributionMethod, DistributionOptions, HistogramBin};
pub(crate) use examples::{Examples, boards_of};
pub(crate) use generated::stream as outcome_stream;
pub(crate) use pool::BoardPool;
pub use pool_board::PoolBoard;
pub use report::{Pool, Pools};
pub(crate) use scores::{all_scores, common_scores};
pub(crate) use spin_examples::SpinExamples;
pub(crate) use spin_odds::{Source, SpinOdds, playable};
pub(crate) use stored::{courses_of, freeze, is_of_mode, misfit, stale};
pub(crate) use surveys::Surveyed;
#[cfg(target_arch = "wasm32")]
pub(crate) use {
    generated::spin_pools_are_kept,
    spin_courses::surveyed_state,
    surveys::{has_survey_part, survey_part},
};
