//! What leaves the tool: the facts of a PAR sheet, and the rounds and weights of the Stake Engine files.

#[cfg(target_arch = "wasm32")]
pub(crate) mod par;
mod stake;

pub use stake::{StakeExport, StakeMode, StakeOptions, StakeSummary};
