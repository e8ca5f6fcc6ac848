//! Draws what one spin pays. Boards and visuals come afterwards and cannot touch it.

use std::sync::Arc;

use crate::boards::Spinner;
use crate::game::{Game, Rules, StateId};
use crate::pay::{Score, Screen};
use crate::pools::{BoardPool, SpinOdds};
use crate::rng::{Draw, Odds, Site};

/// What a spin drew.
#[derive(Clone, Debug)]
pub(crate) struct Deal {
    /// The outcome's place in its table; 0 in a reel game.
    pub outcome: usize,
    /// For a range outcome, the board's place in its pool.
    pub pick: usize,
    /// In a game of chance: the reel set, the multiplier that is this spin's own, and the board.
    pub set: usize,
    pub multiplier: u64,
    pub screen: Screen,
    /// With that multiplier.
    pub score: Score,
}

impl Deal {
    /// The rules by which it was dealt.
    pub fn rules<'a>(&self, game: &'a Game, state: StateId) -> &'a Rules {
        &game.state(state).sets[self.set].rules
    }
}

impl Default for Deal {
    fn default() -> Self {
        Self { outcome: 0, pick: 0, set: 0, multiplier: 1, screen: Screen::default(), score: Score::default() }
    }
}

/// Where the spins of each state come from, chosen once.
pub(crate) struct Dealer {
    sources: Vec<SpinSource>,
}

pub(super) enum SpinSource {
    Outcomes { odds: Odds, pays: Vec<OutcomePay> },
    Chance { set_odds: Option<Arc<Odds>>, sets: Vec<Spinner> },
}

/// What one outcome pays.
pub(super) enum OutcomePay {
    Fixed(Score),
    Pool(Arc<BoardPool>),
}

impl SpinSource {
    fn new(game: &Game, state: StateId, spin_odds: Option<&SpinOdds>) -> Self {
        let Some(spin_odds) = spin_odds else {
            let state = game.state(state);
            let sets = state.sets.iter().map(|set| Spinner::new(&set.rules)).collect();
            return Self::Chance { set_odds: state.set_odds.clone(), sets };
        };
        let outcomes = &game.table(state).outcomes;
        let pays = outcomes.iter().zip(spin_odds.sources(state.kind())).map(|(outcome, source)| match &source.pool {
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
    /// `spin_odds` is that of a playable game, or `None` for a reel game.
    pub fn new(game: &Game, spin_odds: Option<&SpinOdds>) -> Self {
        Self { sources: game.state_ids().map(|state| SpinSource::new(game, state, spin_odds)).collect() }
    }

    /// For a game of chance, of which only one state is dealt.
    pub fn of_one_state(game: &Game, only: StateId) -> Self {
        let none = || SpinSource::Chance { set_odds: None, sets: Vec::new() };
        Self {
            sources: game
                .state_ids()
                .map(|state| if state == only { SpinSource::new(game, state, None) } else { none() })
                .collect(),
        }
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
            SpinSource::Chance { set_odds, sets } => {
                deal.set = set_odds.as_ref().map_or(0, |odds| draw.weighted(Site::ReelSet, odds));
                let spinner = &sets[deal.set];
                deal.multiplier = spinner.rules.multiplier.draw(Site::Multiplier, draw);
                let score = spinner.spin(draw, &mut deal.screen);
                deal.score = Score { pay: score.pay * deal.multiplier, ..score };
            }
        }
    }

    /// The pool of an outcome, if it is a range.
    pub fn pool(&self, state: StateId, outcome: usize) -> Option<&BoardPool> {
        match self.source(state) {
            SpinSource::Outcomes { pays, .. } => match &pays[outcome] {
                OutcomePay::Pool(pool) => Some(pool),
                OutcomePay::Fixed(_) => None,
            },
            SpinSource::Chance { .. } => None,
        }
    }

    /// Where the reels stopped, in a state with strips. For a pool's board, the first stops that show it.
    pub fn stops(&self, rules: &Rules, state: StateId, deal: &Deal) -> Option<Vec<usize>> {
        match self.source(state) {
            SpinSource::Chance { .. } => rules.reels.as_ref().map(|strips| deal.screen.stops[..strips.len()].to_vec()),
            SpinSource::Outcomes { .. } => rules.stops_of(self.pool(state, deal.outcome)?.boards.get(deal.pick)),
        }
    }
}
