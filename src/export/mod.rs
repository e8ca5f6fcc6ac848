//! What leaves the tool: the facts of a PAR sheet, and the rounds and weights of the Stake Engine files.

#[cfg(target_arch = "wasm32")]
pub(crate) mod par;
mod stake;

pub use stake::{StakeExport, StakeMode, StakeOptions, StakeSummary};

/// What every export is stamped with, beside the design's fingerprint.
const ENGINE_VERSION: &str = env!("CARGO_PKG_VERSION");
