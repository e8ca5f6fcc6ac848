//! The rules of a round, stated once over a source of draws.
//!
//! A [`Dealer`] draws what a spin shows, and a [`Round`] settles it: the multiplier, the cap, and the spins that it
//! wins. Simulation, the spin log, Stake books and served rounds all read the resulting [`Step`]s.

mod checker;
mod dealer;
mod round;

pub(crate) use checker::BoardChecker;
pub(crate) use dealer::{Deal, Dealer};
pub(crate) use round::{Round, Step};
