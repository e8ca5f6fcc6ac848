//! The score distribution, the coverage of each range, and the pools of boards.

mod blend;
mod build;
mod by_chance;
mod cache;
mod census;
mod count;
mod coverage;
mod distribution;
mod examples;
mod fill;
mod issues;
mod landscape;
mod own;
mod pool;
mod quota;
mod report;
mod spin_examples;
mod stored;
mod supply;
mod target;

#[cfg(target_arch = "wasm32")]
pub(crate) use build::build_each;
pub use build::{FreezeOptions, PoolOptions, build_pools, freeze_pools};
pub(crate) use by_chance::{StateOdds, awards_by_chance, awards_of_counts, exact_awards, scatter_counts_of_set};
pub use coverage::{Coverage, CoverageStatus, Nearest, WidenedRange};
pub use distribution::{
    CommonValue, Distribution, DistributionMethod, DistributionOptions, HistogramBin, estimate_distribution,
};
pub(crate) use examples::{Examples, boards_of};
pub(crate) use landscape::{common_scores, landscape};
pub(crate) use pool::BoardPool;
pub use report::{Pool, PoolBoard, Pools};
pub(crate) use spin_examples::SpinExamples;
pub(crate) use supply::{Source, Supply, playable};
