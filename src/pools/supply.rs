//! What each outcome of a game really pays: the ground of every exact figure and of play.

use std::sync::Arc;

use super::{BoardPool, Pools};
use crate::boards::Chance;
use crate::error::{Code, Error, Issue, Result, msg};
use crate::feature::{ASSUMED_FREE_PAY, FreeSpin, Moments, Share};
use crate::game::{Game, Outcome, State};
use crate::pay::Score;

/// Where the spins of one outcome come from, or those of a whole state in a reel game.
#[derive(Clone, Debug)]
pub(crate) struct Source {
    /// The chance that a spin comes from here.
    pub probability: f64,
    /// The chance of each score, given that it does, in order of pay. Empty for a range without a board.
    pub shares: Arc<[Share]>,
    /// The boards of a range outcome.
    pub pool: Option<Arc<BoardPool>>,
}

/// The sources of both states.
#[derive(Clone, Debug)]
pub(crate) struct Supply {
    states: [Vec<Source>; 2],
    /// Where BASE is classed by pay plus feature value: the value that was used, × bet.
    pub feature_value: Option<f64>,
    /// In such a game, what that value would be if the design did not pin it.
    pub current_feature_value: Option<f64>,
    /// Whether a reel game was too large to count. Its means of pay and of awards are exact all the same.
    pub is_sampled: bool,
}

/// The supply of a game that can be played; `None` for a reel game, which needs none to be played.
///
/// Fails with `EMPTY_POOL`, `NO_FREE_OUTCOMES`, `ENDLESS_FEATURE` or `LIMIT`, or as [`Supply::new`] does.
pub(crate) fn playable(game: &Game, pools: Option<&Pools>) -> Result<Option<Supply>> {
    if !game.is_reel_game() {
        let supply = Supply::new(game, pools)?;
        Error::check(supply.obstacles(game))?;
        return Ok(Some(supply));
    }
    let [base, free] = State::ALL.map(|state| awards_by_chance(game, state));
    if let Some(award) = base.mean_award() {
        FreeSpin::new(&free)?.check_length(award)?;
    }
    Ok(None)
}

/// The moments of a state's awards, on boards by chance.
fn awards_by_chance(game: &Game, state: State) -> Moments {
    let rules = game.rules(state);
    Moments::of(game, state, Chance::new(rules).scatter_shares(rules))
}

impl Source {
    fn fixed(game: &Game, outcome: &Outcome, pay: u64) -> Self {
        let scatters = if outcome.is_feature() { game.rules(outcome.state).min_scatters() as u8 } else { 0 };
        let shares = Arc::new([Share { score: Score { pay, scatters }, probability: 1.0 }]);
        Self { probability: game.table(outcome.state).probability(outcome), shares, pool: None }
    }

    /// The moments of a spin that comes from here.
    pub fn moments(&self, game: &Game, state: State) -> Moments {
        Moments::of(game, state, self.shares.iter().copied())
    }
}

impl Supply {
    /// From the given pools, else the design's frozen ones, else its own through the cache.
    ///
    /// Fails with `STALE_POOLS` if stored pools do not belong to the design.
    pub fn new(game: &Game, _pools: Option<&Pools>) -> Result<Self> {
        let unsupported = || Error::new(Code::Unsupported, "", msg!("Range outcomes and reels are not supported yet."));
        if game.is_reel_game() {
            return Err(unsupported());
        }
        let [base, free] = State::ALL.map(|state| {
            let source =
                |outcome: &Outcome| Ok(Source::fixed(game, outcome, outcome.fixed_pay().ok_or_else(unsupported)?));
            game.table(state).outcomes.iter().map(source).collect::<Result<Vec<_>>>()
        });
        Ok(Self { states: [base?, free?], feature_value: None, current_feature_value: None, is_sampled: false })
    }

    /// One source per outcome, in the table's order. In a reel game, one for the state.
    pub fn sources(&self, state: State) -> &[Source] {
        &self.states[state as usize]
    }

    /// Every score of a state's spin with its chance, which is above 0. A score can come more than once.
    pub fn shares(&self, state: State) -> impl Iterator<Item = Share> + Clone {
        self.sources(state).iter().filter(|source| source.probability > 0.0).flat_map(|source| {
            source.shares.iter().map(|share| Share { probability: share.probability * source.probability, ..*share })
        })
    }

    /// The moments of a spin in a state.
    pub fn moments(&self, game: &Game, state: State) -> Moments {
        Moments::of(game, state, self.shares(state))
    }

    /// Whether every weighted outcome of a state has a board.
    pub fn is_filled(&self, state: State) -> bool {
        self.sources(state).iter().all(|source| source.probability == 0.0 || !source.shares.is_empty())
    }

    /// What one free spin leads to. Without FREE outcomes it has the assumed pay.
    pub fn free_spin(&self, game: &Game) -> std::result::Result<FreeSpin, Issue> {
        match (game.can_trigger(), self.sources(State::Free).is_empty()) {
            (false, _) => Ok(FreeSpin::default()),
            (true, true) => Ok(FreeSpin::flat(game, ASSUMED_FREE_PAY)),
            (true, false) => FreeSpin::new(&self.moments(game, State::Free)),
        }
    }

    /// The spins that a trigger in BASE wins on average; the smallest award if no weighted board triggers.
    pub fn mean_award(&self, game: &Game) -> f64 {
        let rules = game.rules(State::Base);
        self.moments(game, State::Base).mean_award().unwrap_or_else(|| rules.award(rules.min_scatters()).into())
    }

    /// Why the game has no actual RTP and cannot be played. Empty if it has and can.
    pub fn obstacles(&self, game: &Game) -> Vec<Issue> {
        let mut issues = Vec::new();
        issues.extend(game.warnings.iter().filter(|issue| issue.code == Code::NoFreeOutcomes).cloned());
        issues.extend(self.free_spin(game).and_then(|free| free.check_length(self.mean_award(game))).err());
        issues
    }
}
