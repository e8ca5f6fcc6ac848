//! The only source of chance in a round.
//!
//! The rules ask a [`Draw`] for every choice. A seeded stream, the operator's generator and a token that is replayed
//! all answer, so one statement of the rules serves them all.

use super::{Courses, Odds, Stream};

/// What a draw decides. A source may go by it, to force a result or to make it likelier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Site {
    /// A spin's outcome.
    Outcome,
    /// A board in the outcome's pool.
    PoolBoard,
    /// The look of a board that is built to order, or the cell of a first coin. It has no bearing on the pay.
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
    /// Where the cells that fall in come from.
    Refill,
    /// The prize of a wheel, a box or a coin.
    Prize,
    /// Whether a coin lands on a cell in a respin.
    Coin,
}

pub(crate) trait Draw {
    /// One of `count` equally likely results. Only a forced or replayed outcome can have none, which is a fault.
    fn even(&mut self, site: Site, count: usize) -> usize;

    /// The index of one of the weights.
    fn weighted(&mut self, site: Site, odds: &Odds) -> usize;

    /// The place of a pool's entry, whose draws are then played; or `None` if this source goes on to give those itself.
    fn course(&mut self, courses: &Courses) -> Option<usize> {
        Some(courses.pick(self))
    }

    /// Stops each reel evenly on a strip of its length, from the left.
    fn stops(&mut self, lengths: &[usize], stops: &mut [usize]) {
        for (col, (stop, &length)) in stops.iter_mut().zip(lengths).enumerate() {
            *stop = self.even(Site::Stop(col), length);
        }
    }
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

    #[inline(always)]
    fn stops(&mut self, lengths: &[usize], stops: &mut [usize]) {
        self.each_below(lengths, stops);
    }
}

/// This lets all sources but the seeded stream share one compiled copy of the rules.
impl Draw for &mut dyn Draw {
    fn even(&mut self, site: Site, count: usize) -> usize {
        (**self).even(site, count)
    }

    fn weighted(&mut self, site: Site, odds: &Odds) -> usize {
        (**self).weighted(site, odds)
    }

    fn course(&mut self, courses: &Courses) -> Option<usize> {
        (**self).course(courses)
    }

    fn stops(&mut self, lengths: &[usize], stops: &mut [usize]) {
        (**self).stops(lengths, stops);
    }
}

/// Passes draws on, and keeps their results.
pub(crate) struct Recording<'a, D: ?Sized> {
    pub draw: &'a mut D,
    pub results: &'a mut Vec<u32>,
}

impl<D: Draw + ?Sized> Draw for Recording<'_, D> {
    #[inline(always)]
    fn even(&mut self, site: Site, count: usize) -> usize {
        let result = self.draw.even(site, count);
        self.results.push(result as u32);
        result
    }

    #[inline(always)]
    fn weighted(&mut self, site: Site, odds: &Odds) -> usize {
        let result = self.draw.weighted(site, odds);
        self.results.push(result as u32);
        result
    }

    #[inline(always)]
    fn stops(&mut self, lengths: &[usize], stops: &mut [usize]) {
        self.draw.stops(lengths, stops);
        self.results.extend(stops[..lengths.len()].iter().map(|&stop| stop as u32));
    }
}

/// Gives results that are known to fit the draws, in turn.
pub(crate) struct Repeating<'a>(pub std::slice::Iter<'a, u32>);

impl Draw for Repeating<'_> {
    fn even(&mut self, _: Site, _: usize) -> usize {
        self.0.next().map_or(0, |&result| result as usize)
    }

    fn weighted(&mut self, site: Site, _: &Odds) -> usize {
        self.even(site, 0)
    }
}
