//! The tables of any mode as users get them: their pools as data or frozen, their coverage, and the jobs that build them.

mod build;
mod distribution;
mod entries;
mod freeze;
#[cfg(target_arch = "wasm32")]
pub(crate) mod jobs;

#[cfg(target_arch = "wasm32")]
pub(crate) use build::build_each;
pub use build::{PoolOptions, build_pools};
pub use distribution::estimate_distribution;
pub use freeze::{FreezeOptions, freeze_pools};
