//! The spins of a game as it is played: by chance or from its tables, each with its board put up and checked.

mod checker;
mod dealer;

pub(crate) use checker::BoardChecker;
pub(crate) use dealer::Dealer;

pub(crate) use crate::round::{Deal, FeatureStack, Next, Round, Step};
