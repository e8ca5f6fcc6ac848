//! The rules of a round, stated once over a source of draws.
//!
//! [`ChanceSpins`] deals a spin, and a [`FeatureStack`] settles it and says what comes next. Simulation, the spin log,
//! pools, Stake books, served rounds and the sampler of features all read the resulting [`Step`]s.

mod deal;
mod settle;
mod stack;
pub(crate) mod token;

pub(crate) use deal::{ChanceSpins, Deal, with_source};
pub(crate) use settle::{Round, Step};
pub(crate) use stack::{FeatureStack, Next};
