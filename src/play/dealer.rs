//! Draws what one spin pays. Boards and visuals come afterwards and cannot touch it.

use std::sync::Arc;

use crate::game::{Game, Rules, StateId};
use crate::pay::Score;
use crate::pools::{BoardPool, SpinOdds};
use crate::rng::{Draw, Odds, Repeating, Site};
use crate::round::{ChanceSpins, Deal};

/// Where the spins of each state come from, chosen once.
pub(crate) struct Dealer {
    sources: Vec<SpinSource>,
}

pub(super) enum SpinSource {
    /// With pools of algorithm 2, `chance` plays their entries.
    Outcomes {
        odds: Odds,
        pays: Vec<OutcomePay>,
        chance: Option<ChanceSpins>,
    },
    Chance(ChanceSpins),
}

/// What one outcome pays.
pub(super) enum OutcomePay {
    Fixed(Score),
    Pool(Arc<BoardPool>),
    Courses(Arc<BoardPool>),
}

impl SpinSource {
    fn new(game: &Game, state: StateId, spin_odds: Option<&SpinOdds>) -> Self {
        let Some(spin_odds) = spin_odds else { return Self::Chance(ChanceSpins::new(game, state)) };
        let outcomes = &game.table(state).outcomes;
        let pays = outcomes.iter().zip(spin_odds.sources(state.kind())).map(|(outcome, source)| match &source.pool {
            Some(pool) if game.pools.algorithm == 2 => OutcomePay::Courses(pool.clone()),
            Some(pool) if outcome.range().is_some() => OutcomePay::Pool(pool.clone()),
            _ => OutcomePay::Fixed(source.shares.first().map(|share| share.score).unwrap_or_default()),
        });
        Self::Outcomes {
            odds: game.table(state).odds(),
            pays: pays.collect(),
            chance: (game.pools.algorithm == 2).then(|| ChanceSpins::new(game, state)),
        }
    }
}

impl Dealer {
    /// `spin_odds` is that of a playable game, or `None` for a reel game.
    pub fn new(game: &Game, spin_odds: Option<&SpinOdds>) -> Self {
        Self { sources: game.state_ids().map(|state| SpinSource::new(game, state, spin_odds)).collect() }
    }

    #[inline(always)]
    pub(super) fn source(&self, state: StateId) -> &SpinSource {
        &self.sources[state.0]
    }

    /// Draws a spin into `deal`. The order of the draws is part of every seeded result and replay token.
    #[inline(always)]
    pub fn deal(&self, state: StateId, draw: &mut impl Draw, deal: &mut Deal) {
        match self.source(state) {
            SpinSource::Outcomes { odds, pays, chance } => {
                deal.outcome = draw.weighted(Site::Outcome, odds);
                match &pays[deal.outcome] {
                    &OutcomePay::Fixed(score) => deal.score = score,
                    OutcomePay::Pool(pool) => {
                        deal.pick = draw.even(Site::PoolBoard, pool.scores.len());
                        deal.score = pool.scores.get(deal.pick).copied().unwrap_or_default();
                    }
                    OutcomePay::Courses(pool) => deal_course(pool, chance.as_ref(), draw, deal),
                }
            }
            SpinSource::Chance(chance) => chance.deal(draw, deal),
        }
    }

    /// What has dealt a spin by the draws of chance, if anything has.
    pub fn chance(&self, state: StateId, outcome: usize) -> Option<&ChanceSpins> {
        match self.source(state) {
            SpinSource::Chance(chance) => Some(chance),
            SpinSource::Outcomes { pays, chance, .. } => {
                chance.as_ref().filter(|_| matches!(pays[outcome], OutcomePay::Courses(_)))
            }
        }
    }

    /// The pool of an outcome, if it is a range.
    pub fn pool(&self, state: StateId, outcome: usize) -> Option<&BoardPool> {
        match self.source(state) {
            SpinSource::Outcomes { pays, .. } => match &pays[outcome] {
                OutcomePay::Pool(pool) | OutcomePay::Courses(pool) => Some(pool),
                OutcomePay::Fixed(_) => None,
            },
            SpinSource::Chance(_) => None,
        }
    }

    /// Where the reels stopped, in a state with strips. For a pool's board, the first stops that show it.
    pub fn stops(&self, rules: &Rules, state: StateId, deal: &Deal) -> Option<Vec<usize>> {
        match self.chance(state, deal.outcome) {
            Some(_) => rules.reels.as_ref().map(|strips| deal.screen.stops[..strips.len()].to_vec()),
            None => rules.stops_of(self.pool(state, deal.outcome)?.boards.get(deal.pick)),
        }
    }
}

#[inline(never)]
fn deal_course(pool: &BoardPool, chance: Option<&ChanceSpins>, draw: &mut dyn Draw, deal: &mut Deal) {
    let chance = chance.expect("a state with such pools can play them");
    match draw.course(&pool.courses) {
        Some(pick) => chance.deal_by(&mut Repeating(pool.courses.get(pick).iter()), deal),
        None => chance.deal_by(draw, deal),
    }
}
