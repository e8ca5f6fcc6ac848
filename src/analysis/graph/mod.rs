//! The figures of a game with any states, features and modes.
//!
//! [`odds`] finds what single spins do, by counting where it can, and [`sampler`] plays whole features where they keep
//! something between spins. [`builder`] joins those into a branching [`process`], in which features are apart from the
//! spins that start them. [`linear`] gives its means, and [`table`] its distribution. [`round`] puts the two together,
//! and [`report`] adds the errors.

mod allocation;
mod builder;
mod generating;
mod linear;
mod odds;
mod picks;
mod process;
mod report;
mod round;
mod rows;
mod sampler;
mod shares;
mod table;
mod top;

pub(super) use odds::{Effort, GraphOdds, Part};
pub(crate) use report::check_playable;
pub(super) use report::{analysis, is_exact, laws, preview, two_state_feature_laws};
pub(super) use sampler::FeatureSampler;
