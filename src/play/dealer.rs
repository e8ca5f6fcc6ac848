//! Draws what one spin pays. Boards and visuals come afterwards and cannot touch it.

use std::sync::Arc;

use crate::game::{Game, Rules, StateId};
use crate::pay::Score;
use crate::pay::strips::{Stops, Strips};
use crate::pools::{BoardPool, Supply};
use crate::rng::{Draw, Odds, Site};

/// What a spin drew.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Deal {
    /// The outcome's place in its table; 0 in a reel game.
    pub outcome: usize,
    /// For a range outcome, the board's place in its pool.
    pub pick: usize,
    pub stops: Stops,
    pub score: Score,
}

/// Where the spins of each state come from, chosen once.
pub(crate) struct Dealer {
    sources: Vec<SpinSource>,
}

pub(super) enum SpinSource {
    Outcomes { odds: Odds, pays: Vec<OutcomePay> },
    Reels(Strips),
}

/// What one outcome pays.
pub(super) enum OutcomePay {
    Fixed(Score),
    Pool(Arc<BoardPool>),
}

impl SpinSource {
    fn new(game: &Game, state: StateId, supply: Option<&Supply>) -> Self {
        let rules = game.rules(state);
        let Some(supply) = supply else {
            return Self::Reels(Strips::new(rules, rules.reels.as_deref().expect("a reel game has strips")));
        };
        let outcomes = &game.table(state).outcomes;
        let pays = outcomes.iter().zip(supply.sources(state.kind())).map(|(outcome, source)| match &source.pool {
            Some(pool) if outcome.range().is_some() => OutcomePay::Pool(pool.clone()),
            _ => OutcomePay::Fixed(source.shares.first().map(|share| share.score).unwrap_or_default()),
        });
        Self::Outcomes {
            odds: Odds::new(outcomes.iter().map(|outcome| outcome.weight).collect()),
            pays: pays.collect(),
        }
    }
}

impl Dealer {
    /// `supply` is that of a playable game, or `None` for a reel game.
    pub fn new(game: &Game, supply: Option<&Supply>) -> Self {
        Self { sources: game.state_ids().map(|state| SpinSource::new(game, state, supply)).collect() }
    }

    #[inline(always)]
    pub(super) fn source(&self, state: StateId) -> &SpinSource {
        &self.sources[state.0]
    }

    /// Draws a spin into `deal`. The order of the draws is part of every seeded result and replay token.
    #[inline(always)]
    pub fn deal(&self, state: StateId, draw: &mut impl Draw, deal: &mut Deal) {
        match self.source(state) {
            SpinSource::Outcomes { odds, pays } => {
                deal.outcome = draw.weighted(Site::Outcome, odds);
                match &pays[deal.outcome] {
                    &OutcomePay::Fixed(score) => deal.score = score,
                    OutcomePay::Pool(pool) => {
                        deal.pick = draw.even(Site::PoolBoard, pool.scores.len());
                        deal.score = pool.scores.get(deal.pick).copied().unwrap_or_default();
                    }
                }
            }
            SpinSource::Reels(strips) => spin_reels(strips, draw, deal),
        }
    }

    /// The pool of an outcome, if it is a range.
    pub fn pool(&self, state: StateId, outcome: usize) -> Option<&BoardPool> {
        match self.source(state) {
            SpinSource::Outcomes { pays, .. } => match &pays[outcome] {
                OutcomePay::Pool(pool) => Some(pool),
                OutcomePay::Fixed(_) => None,
            },
            SpinSource::Reels(_) => None,
        }
    }

    /// Where the reels stopped, in a state with strips. For a pool's board, the first stops that show it.
    pub fn stops(&self, rules: &Rules, state: StateId, deal: &Deal) -> Option<Vec<usize>> {
        match self.source(state) {
            SpinSource::Reels(strips) => Some(strips.on_strips(&deal.stops)),
            SpinSource::Outcomes { .. } => rules.stops_of(self.pool(state, deal.outcome)?.boards.get(deal.pick)),
        }
    }
}

#[inline(never)]
fn spin_reels(strips: &Strips, draw: &mut impl Draw, deal: &mut Deal) {
    strips.spin(draw, &mut deal.stops);
    deal.score = strips.score(&deal.stops);
}
