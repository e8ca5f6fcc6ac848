//! The scores of a spin in a game of chance, for each of its reel sets.
//!
//! Plain rules are counted by sweeps. Any others are enumerated, or else sampled.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::cache::{self, Cached};
use super::census::CensusPlanner;
use super::score_distribution::{self, ScoreDistribution, planner_of};
use crate::boards::BoardDistribution;
use crate::count;
use crate::digest::Digest;
use crate::error::Result;
use crate::game::{Game, GameState, Rules, State};
use crate::pay::Score;
use crate::payoff::{Payoff, ScoreProbability};
use crate::rng::Seed;
use crate::sample::{self, BoardOdds, Budget, REPLICATES};

/// A spin with up to this many courses has every figure exact.
const COURSES: usize = 1_000_000;
/// The courses of all the sets of a state that are enumerated, at most.
const COURSES_OF_ALL_SETS: usize = 3 * COURSES;

/// The scores of the spins that draw one reel set, with the multiplier that is the spin's own.
pub(crate) struct SetOdds {
    /// In order.
    pub shares: Arc<[ScoreProbability]>,
    pub is_exact: bool,
    /// Whether the mean pay and the chance of each award are exact, even if the rest is not.
    pub has_exact_means: bool,
}

impl Cached for BoardOdds {
    fn bytes(&self) -> usize {
        self.replicates.iter().chain([&self.shares]).map(|shares| size_of_val(&**shares)).sum()
    }
}

/// How the sets of one state are counted or sampled.
pub(crate) struct StateOdds<'a> {
    game: &'a Game,
    state: &'a GameState,
    pub seed: &'a Seed,
    samples: usize,
}

impl<'a> StateOdds<'a> {
    /// The seed defaults to that of the pools.
    pub fn new(game: &'a Game, state: State, seed: Option<&'a Seed>, samples: Option<usize>) -> Self {
        Self {
            game,
            state: game.state(state),
            seed: seed.unwrap_or(&game.pools.seed),
            samples: samples.unwrap_or(CensusPlanner::SAMPLES),
        }
    }

    /// It does not depend on the sets' weights, so that moving those samples nothing anew.
    pub fn budget(&self) -> Budget {
        let sets = &self.state.sets;
        let least: f64 =
            sets.iter().map(|set| count::fewest_courses(&set.rules)).filter(|&courses| courses <= COURSES as f64).sum();
        let courses = if least <= COURSES_OF_ALL_SETS as f64 { COURSES } else { COURSES_OF_ALL_SETS / sets.len() };
        Budget { courses, samples: self.samples / sets.len().div_ceil(2) }
    }

    fn of_board(&self, rules: &Arc<Rules>) -> Arc<BoardOdds> {
        let (budget, mut key) = (self.budget(), Digest::default());
        key.bytes(rules.key)
            .bytes("board odds")
            .bytes(self.seed.to_string())
            .number(budget.courses as u64)
            .number(budget.samples as u64);
        cache::get_or(key.key(), || sample::board_odds(rules, self.seed, budget, &mut ()))
    }

    pub fn of_set(&self, index: usize) -> Result<SetOdds> {
        let rules = &self.state.sets[index].rules;
        if rules.is_plain() {
            let scores = ScoreDistribution::of(&planner_of(self.game, rules, Some(self.seed), Some(self.samples))?);
            return Ok(SetOdds {
                shares: multiplied(&scores.shares, rules),
                is_exact: scores.is_exact,
                has_exact_means: true,
            });
        }
        let odds = self.of_board(rules);
        Ok(SetOdds {
            shares: multiplied(&odds.shares, rules),
            is_exact: odds.replicates.is_empty(),
            has_exact_means: odds.has_exact_means,
        })
    }

    /// One of the independent estimates of a set. One that is exact, among others that are not, keeps its shares.
    pub fn replicate(&self, index: usize, replicate: usize) -> Result<Arc<[ScoreProbability]>> {
        let (rules, whole) = (&self.state.sets[index].rules, self.of_set(index)?);
        Ok(match rules.is_plain() {
            _ if whole.is_exact && self.state.sets.len() > 1 => whole.shares,
            true => multiplied(&score_distribution::replicate(self.game, rules, replicate, REPLICATES)?, rules),
            false => multiplied(&self.of_board(rules).replicates[replicate], rules),
        })
    }

    /// The shares of a spin of the state, from those that `of_set` gives for each set.
    pub fn mixed(&self, of_set: &dyn Fn(usize) -> Result<Arc<[ScoreProbability]>>) -> Result<Vec<ScoreProbability>> {
        let mut chances = FxHashMap::default();
        for (index, _, chance) in self.state.drawn_sets() {
            of_set(index)?
                .iter()
                .for_each(|share| *chances.entry(share.score).or_default() += chance * share.probability);
        }
        Ok(sample::in_order(chances))
    }
}

/// The shares of a board, times each multiplier that its spin can draw.
fn multiplied(shares: &Arc<[ScoreProbability]>, rules: &Rules) -> Arc<[ScoreProbability]> {
    if rules.multiplier.fixed() == Some(1) {
        return shares.clone();
    }
    let mut chances = FxHashMap::default();
    for (multiplier, chance) in rules.multiplier.each() {
        for &ScoreProbability { score, probability } in shares.iter() {
            *chances.entry(Score { pay: score.pay * multiplier, ..score }).or_default() += chance * probability;
        }
    }
    sample::in_order(chances).into()
}

/// The exact chance of each count of the symbol that triggers, from 0, on boards by chance. It counts no pay, and is
/// `None` where modifiers put it out of reach.
fn scatter_counts(game: &Game, state: State) -> Option<Vec<f64>> {
    let mut all = Vec::new();
    for (_, set, chance) in game.state(state).drawn_sets() {
        let counts = scatter_counts_of_set(&set.rules)?;
        all.resize(counts.len(), 0.0);
        all.iter_mut().zip(counts).for_each(|(sum, given)| *sum += chance * given);
    }
    Some(all)
}

pub(crate) fn scatter_counts_of_set(rules: &Rules) -> Option<Vec<f64>> {
    if rules.is_plain() {
        Some(BoardDistribution::new(rules).scatter_counts(rules))
    } else {
        count::scatter_counts(rules)
    }
}

/// The same as a payoff that pays nothing: enough to tell how often and for how long free spins run.
pub(crate) fn exact_awards(game: &Game, state: State) -> Option<Payoff> {
    Some(awards_of_counts(game, state, &scatter_counts(game, state)?))
}

pub(crate) fn awards_of_counts(game: &Game, state: State, chances: &[f64]) -> Payoff {
    let share = |(scatters, &probability)| ScoreProbability { score: Score { pay: 0, scatters }, probability };
    Payoff::of(game, state, &(0..=u8::MAX).zip(chances).map(share).collect::<Vec<_>>())
}

/// The awards of a state's boards by chance: exact where they can be, and else from the odds of their scores.
pub(crate) fn awards_by_chance(game: &Game, state: State) -> Result<Payoff> {
    let odds = StateOdds::new(game, state, None, None);
    let of_scores = || Ok(Payoff::of(game, state, &odds.mixed(&|index| Ok(odds.of_set(index)?.shares))?));
    exact_awards(game, state).map_or_else(of_scores, Ok)
}
