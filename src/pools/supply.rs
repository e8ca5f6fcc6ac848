//! What each outcome of a game really pays: the ground of every exact figure and of play.

use std::sync::Arc;

use super::blend::Blend;
use super::landscape::{Landscape, replicate, terrain};
use super::own::Own;
use super::stored::Stored;
use super::target::{Target, Valuation};
use super::{BoardPool, Pools, cache};
use crate::boards::Chance;
use crate::error::{Error, Issue, Result, figure};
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
    /// Of a spin that comes from here.
    pub moments: Moments,
}

/// The sources of both states.
#[derive(Clone, Debug, Default)]
pub(crate) struct Supply {
    states: [Vec<Source>; 2],
    /// The chance of each score over all a state's sources. A weight edit reads them many times.
    mixed: [Vec<Share>; 2],
    /// Where BASE is classed by pay plus feature value: the value that was used, × bet.
    pub feature_value: Option<f64>,
    /// In such a game, what that value would be if the design did not pin it.
    pub current_feature_value: Option<f64>,
    /// Whether a reel game was too large to count. Its means of pay and of awards are exact all the same.
    pub is_sampled: bool,
    /// The states that were.
    sampled_states: Vec<State>,
    /// Whether it is one of [`Supply::replicates`]. Only their spread is used, so coarse tables do for them.
    pub is_replicate: bool,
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
    shelf(game, pools)?.check(None)?;
    let [base, free] = State::ALL.map(|state| awards_by_chance(game, state));
    if let Some(award) = base.mean_award() {
        FreeSpin::new(&free)?.check_length(award)?;
    }
    Ok(None)
}

/// Where the pools of range outcomes come from.
pub(super) trait Shelf {
    fn pool(&mut self, outcome: &Outcome, target: &Target) -> Result<Arc<BoardPool>>;

    /// Checks that the pools belong to the design, once the feature value that classes BASE boards is known.
    fn check(&self, _feature_value: Option<f64>) -> Result<()> {
        Ok(())
    }
}

fn shelf<'a>(game: &'a Game, pools: Option<&'a Pools>) -> Result<Box<dyn Shelf + 'a>> {
    Ok(match (pools, &game.pools.frozen) {
        (Some(pools), _) => Box::new(Stored::listed(game, pools)?),
        (None, Some(frozen)) => Box::new(Stored::frozen(game, frozen)),
        (None, None) => Box::new(Own::new(game, None, None)),
    })
}

/// What a trigger adds to a BASE board's value, × bet, in a game that is classed by it. Builds no BASE pool.
pub(super) fn classing_value(game: &Game) -> Result<Option<f64>> {
    match game.pools.feature_value {
        _ if !game.classes_by_feature_value() => Ok(None),
        Some(pinned) => Ok(Some(pinned)),
        None => Ok(Supply::free_only(game, &mut *shelf(game, None)?)?.feature_value),
    }
}

/// The moments of a state's awards, on boards by chance.
pub(crate) fn awards_by_chance(game: &Game, state: State) -> Moments {
    let rules = game.rules(state);
    Moments::of(game, state, Chance::new(rules).scatter_shares(rules))
}

impl Source {
    /// Its moments are filled in by [`Supply::set`].
    fn new(probability: f64, shares: Arc<[Share]>, pool: Option<Arc<BoardPool>>) -> Self {
        Self { probability, shares, pool, moments: Moments::default() }
    }
}

impl Supply {
    /// From the given pools, else the design's frozen ones, else its own through the cache.
    ///
    /// Fails with `STALE_POOLS` if stored pools do not belong to the design.
    pub fn new(game: &Game, pools: Option<&Pools>) -> Result<Self> {
        let mut shelf = shelf(game, pools)?;
        if !game.is_reel_game() {
            return Self::from_shelf(game, &mut *shelf);
        }
        shelf.check(None)?;
        let mut supply = Self::default();
        for state in State::ALL.into_iter().filter(|&state| state == State::Base || game.can_trigger()) {
            let landscape = Landscape::of(&terrain(game, state, None, None)?);
            supply.is_sampled |= !landscape.is_exact;
            supply.sampled_states.extend((!landscape.is_exact).then_some(state));
            supply.set(game, state, vec![Source::new(1.0, landscape.shares.clone(), None)]);
        }
        Ok(supply)
    }

    /// The supply of a reel game with free spins, as if it were too large to count.
    #[cfg(test)]
    pub fn sampled(game: &Game) -> Self {
        let mut supply = Self { is_sampled: true, sampled_states: State::ALL.into(), ..Self::default() };
        for state in State::ALL {
            let shares = super::landscape::sampled(&terrain(game, state, None, None).unwrap(), 1);
            supply.set(game, state, vec![Source::new(1.0, shares.into(), None)]);
        }
        supply
    }

    pub const REPLICATES: usize = 8;

    /// Independent estimates of a sampled supply, which together take as many samples as it did. Their spread gives
    /// the standard error of any figure. Empty if it is not sampled.
    pub fn replicates(&self, game: &Game) -> Vec<Self> {
        let one = |index| -> Result<Self> {
            let mut supply = Self { is_replicate: true, ..self.clone() };
            for &state in &self.sampled_states {
                supply.set(game, state, vec![Source::new(1.0, replicate(game, state, index, Self::REPLICATES)?, None)]);
            }
            Ok(supply)
        };
        let count = if self.is_sampled { Self::REPLICATES } else { 0 };
        (0..count).map(|index| one(index).expect("the same rules gave this supply")).collect()
    }

    pub(super) fn from_shelf(game: &Game, shelf: &mut dyn Shelf) -> Result<Self> {
        cache::begin_design();
        let mut supply = Self::free_only(game, shelf)?;
        shelf.check(supply.feature_value)?;
        supply.stock(game, State::Base, shelf)?;
        Ok(supply)
    }

    /// FREE comes first, because its worth can class the boards of BASE.
    fn free_only(game: &Game, shelf: &mut dyn Shelf) -> Result<Self> {
        let mut supply = Self::default();
        supply.stock(game, State::Free, shelf)?;
        if game.classes_by_feature_value() {
            // An endless feature has no worth to class by, but its pools must exist for the analysis to say so.
            let free = supply
                .free_spin(game)
                .unwrap_or(FreeSpin { mean: supply.moments(State::Free).pay, ..FreeSpin::default() });
            // The awards of boards by chance, since those of the pools would depend on BASE weights and on this value.
            let award = awards_by_chance(game, State::Base).mean_award().unwrap_or(0.0);
            supply.current_feature_value = Some(figure(award * free.mean, 12));
            supply.feature_value = game.pools.feature_value.or(supply.current_feature_value);
        }
        Ok(supply)
    }

    fn stock(&mut self, game: &Game, state: State, shelf: &mut dyn Shelf) -> Result<()> {
        let table = game.table(state);
        let source = |outcome: &Outcome| {
            let probability = table.probability(outcome);
            let Some(range) = outcome.range() else {
                let scatters = if outcome.is_feature() { game.rules(state).min_scatters() as u8 } else { 0 };
                let score = Score { pay: outcome.fixed_pay().unwrap_or(0), scatters };
                return Ok(Source::new(probability, Arc::new([Share { score, probability: 1.0 }]), None));
            };
            let pool = shelf.pool(outcome, &Valuation::of_outcome(game, outcome, self.feature_value).within(range))?;
            Ok(Source::new(probability, pool.shares.clone(), Some(pool)))
        };
        let sources = table.outcomes.iter().map(source).collect::<Result<_>>()?;
        self.set(game, state, sources);
        Ok(())
    }

    fn set(&mut self, game: &Game, state: State, mut sources: Vec<Source>) {
        let blend = Blend::of(game, state, sources.iter().map(|source| source.shares.clone()).collect());
        sources.iter_mut().zip(&blend.moments).for_each(|(source, &moments)| source.moments = moments);
        self.mixed[state as usize] = blend.weighted(&mut sources.iter().map(|source| source.probability));
        self.states[state as usize] = sources;
    }

    /// One source per outcome, in the table's order. In a reel game, one for the state.
    pub fn sources(&self, state: State) -> &[Source] {
        &self.states[state as usize]
    }

    /// Every score of a state's spin with its chance, which is above 0.
    pub fn shares(&self, state: State) -> impl Iterator<Item = Share> + Clone {
        self.mixed[state as usize].iter().copied()
    }

    /// The moments of a spin in a state.
    pub fn moments(&self, state: State) -> Moments {
        self.sources(state).iter().fold(Moments::default(), |sum, source| sum.plus(source.probability, &source.moments))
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
            (true, false) => FreeSpin::new(&self.moments(State::Free)),
        }
    }

    /// The spins that a trigger in BASE wins on average; the smallest award if no weighted board triggers.
    pub fn mean_award(&self, game: &Game) -> f64 {
        let rules = game.rules(State::Base);
        self.moments(State::Base).mean_award().unwrap_or_else(|| rules.award(rules.min_scatters()).into())
    }
}
