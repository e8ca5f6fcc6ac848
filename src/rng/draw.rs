//! The only source of chance in a round.
//!
//! The rules ask a [`Draw`] for every choice. A seeded stream, the operator's generator and a token that is replayed
//! all answer, so one statement of the rules serves them all.

use super::{Odds, Stream};

/// What a draw decides. A source may go by it, to force a result or to make it likelier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Site {
    /// A spin's outcome.
    Outcome,
    /// A board in the outcome's pool.
    PoolBoard,
    /// The look of a board that is built to order. It has no bearing on the pay.
    Layout,
    /// The stop of a reel.
    Stop(usize),
    /// A spin's reel set.
    ReelSet,
    /// The height of a reel.
    Height(usize),
    /// The symbol of a cell on a reel.
    Cell(usize),
    /// The multiplier of a cell or of a spin.
    Multiplier,
    /// What a modifier does.
    Modifier,
}

pub(crate) trait Draw {
    /// One of `count` equally likely results. Only a forced or replayed outcome can have none, which is a fault.
    fn even(&mut self, site: Site, count: usize) -> usize;

    /// The index of one of the weights.
    fn weighted(&mut self, site: Site, odds: &Odds) -> usize;
}

impl Draw for Stream {
    #[inline(always)]
    fn even(&mut self, _: Site, count: usize) -> usize {
        self.below(count)
    }

    #[inline(always)]
    fn weighted(&mut self, _: Site, odds: &Odds) -> usize {
        odds.alias.draw(self)
    }
}
