//! The rules of a round, stated once over a source of draws.
//!
//! A [`Dealer`] draws what a spin shows, and a [`FeatureStack`] settles it and says what comes next. Simulation, the
//! spin log, Stake books, served rounds and the sampler of features all read the resulting [`Step`]s.

mod checker;
mod dealer;
mod round;
mod stack;

pub(crate) use checker::BoardChecker;
pub(crate) use dealer::{Deal, Dealer};
pub(crate) use round::{Round, Step};
pub(crate) use stack::{FeatureStack, Next};
