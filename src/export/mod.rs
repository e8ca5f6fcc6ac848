//! What leaves the tool: the facts of a PAR sheet, and the rounds and weights of the Stake Engine files.

#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only JavaScript lays out a PAR sheet"))]
pub(crate) mod par;
mod stake;

pub use stake::{StakeExport, StakeMode, StakeOptions, StakeSummary};
