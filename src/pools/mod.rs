//! The score distribution, the coverage of each range, and the pools of boards.

mod blend;
mod build;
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
mod pool;
mod pool_source;
mod quota;
mod report;
mod score_distribution;
mod spin_examples;
mod spin_odds;
mod stored;
mod target;

#[cfg(target_arch = "wasm32")]
pub(crate) use build::build_each;
pub use build::{FreezeOptions, PoolOptions, build_pools, freeze_pools};
pub(crate) use by_chance::{
    Sampling, StateOdds, awards_by_chance, awards_of_counts, enumerated, exact_awards, known, sampled,
    scatter_counts_of_set, swept,
};
pub use coverage::{Coverage, CoverageStatus, Nearest, WidenedRange};
pub use distribution::{
    CommonValue, Distribution, DistributionMethod, DistributionOptions, HistogramBin, estimate_distribution,
};
pub(crate) use examples::{Examples, boards_of};
pub(crate) use pool::BoardPool;
pub use report::{Pool, PoolBoard, Pools};
pub(crate) use score_distribution::{all_scores, common_scores};
pub(crate) use spin_examples::SpinExamples;
pub(crate) use spin_odds::{Source, SpinOdds, playable};
