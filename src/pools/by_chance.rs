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
use crate::digest::{Digest, Key};
use crate::error::Result;
use crate::game::{Game, GameState, Rules, State, StateId};
use crate::pay::Score;
use crate::payoff::{Payoff, RetriggerChain, ScoreProbability};
use crate::rng::Seed;
use crate::round::with_source;
use crate::sample::{self, BoardOdds, Breakdown, Budget, Estimate, Known, REPLICATES, Spread};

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
    pub breakdown: Option<Arc<Breakdown>>,
    /// 0 unless the shares come from a sample of spins.
    pub spins_sampled: u64,
    /// The size of that sample, or of the one that goes with the sweeps.
    pub sample_size: u64,
    pub spread: Option<Arc<Spread>>,
}

impl SetOdds {
    fn of(rules: &Rules, estimate: &Estimate, is_exact: bool) -> Self {
        let Estimate { shares, breakdown, has_exact_means, spins, .. } = estimate.clone();
        Self {
            shares: multiplied(&shares, rules),
            is_exact,
            has_exact_means,
            breakdown,
            spins_sampled: if is_exact { 0 } else { spins },
            sample_size: if is_exact { 0 } else { spins },
            spread: None,
        }
    }
}

/// How the odds of a game of chance are found, where they cannot be counted at once.
#[derive(Clone, Default)]
pub(crate) struct Sampling {
    /// In place of the usual size of a sample.
    pub samples: Option<usize>,
    /// By the key of their rules: odds from a larger sample or a full count.
    pub refined: FxHashMap<Key, Arc<BoardOdds>>,
}

impl std::fmt::Debug for Sampling {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Sampling").field("samples", &self.samples).finish_non_exhaustive()
    }
}

impl Cached for BoardOdds {
    fn bytes(&self) -> usize {
        self.replicates.iter().chain([&self.whole]).map(|estimate| size_of_val(&*estimate.shares)).sum::<usize>()
            + self.spread.as_ref().map_or(0, |spread| spread.bytes())
    }
}

/// `None` for an enumeration that was given up. That is cached too, since it can take seconds to find out.
struct Enumeration(Option<Arc<BoardOdds>>);

impl Cached for Enumeration {
    fn bytes(&self) -> usize {
        self.0.as_ref().map_or(0, |odds| odds.bytes())
    }
}

pub(crate) fn enumerated(rules: &Arc<Rules>, courses: usize) -> Option<Arc<BoardOdds>> {
    let key = Digest::default().bytes(rules.key).bytes("enumeration").number(courses as u64).key();
    cache::get_or(key, || Enumeration(sample::enumerated_odds(rules, courses, &mut ()).map(Arc::new))).0.clone()
}

pub(crate) fn sampled(rules: &Arc<Rules>, seed: &Seed, samples: usize) -> Arc<BoardOdds> {
    let key = Digest::default().bytes(rules.key).bytes("sample").bytes(seed.to_string()).number(samples as u64).key();
    cache::get_or(key, || sample::sampled_odds(&known(rules), seed, samples, &mut ()))
}

impl Cached for Known {
    fn bytes(&self) -> usize {
        // Its rules, mostly.
        1 << 14
    }
}

pub(crate) fn known(rules: &Arc<Rules>) -> Arc<Known> {
    cache::get_or(Digest::default().bytes(rules.key).bytes("known").key(), || Known::of(rules))
}

/// The exact scores of plain rules, where the sweeps can count them.
pub(crate) fn swept(game: &Game, rules: &Arc<Rules>) -> Option<Arc<[ScoreProbability]>> {
    let planner = planner_of(game, rules, None, None).ok()?;
    planner.exact().map(|_| ScoreDistribution::of(&planner).shares.clone())
}

/// How the sets of one state are counted or sampled.
pub(crate) struct StateOdds<'a> {
    game: &'a Game,
    state: &'a GameState,
    pub seed: &'a Seed,
    samples: usize,
    refined: Option<&'a FxHashMap<Key, Arc<BoardOdds>>>,
}

impl<'a> StateOdds<'a> {
    /// The seed defaults to that of the pools.
    pub fn new(game: &'a Game, state: impl Into<StateId>, seed: Option<&'a Seed>, samples: Option<usize>) -> Self {
        Self {
            game,
            state: game.state(state),
            seed: seed.unwrap_or(&game.pools.seed),
            samples: samples.unwrap_or(CensusPlanner::SAMPLES),
            refined: None,
        }
    }

    pub fn by(game: &'a Game, state: State, sampling: &'a Sampling) -> Self {
        Self { refined: Some(&sampling.refined), ..Self::new(game, state, None, sampling.samples) }
    }

    /// It does not depend on the sets' weights, so that moving those samples nothing anew.
    pub fn budget(&self) -> Budget {
        let sets = &self.state.sets;
        let least: f64 =
            sets.iter().map(|set| count::fewest_courses(&set.rules)).filter(|&courses| courses <= COURSES as f64).sum();
        let courses = if least <= COURSES_OF_ALL_SETS as f64 { COURSES } else { COURSES_OF_ALL_SETS / sets.len() };
        Budget { courses, samples: self.samples / sets.len().div_ceil(2) }
    }

    /// `None` for rules that the sweeps serve.
    fn of_board(&self, rules: &Arc<Rules>) -> Option<Arc<BoardOdds>> {
        let refined = self.refined.and_then(|refined| refined.get(&rules.key)).cloned();
        if refined.is_some() || rules.is_plain() {
            return refined;
        }
        let Budget { courses, samples } = self.budget();
        let rules = &with_source(rules);
        Some(enumerated(rules, courses).unwrap_or_else(|| sampled(rules, self.seed, samples)))
    }

    pub fn of_set(&self, index: usize) -> Result<SetOdds> {
        let rules = &self.state.sets[index].rules;
        if let Some(odds) = self.of_board(rules) {
            return Ok(SetOdds {
                spread: odds.spread.clone(),
                ..SetOdds::of(rules, &odds.whole, odds.replicates.is_empty())
            });
        }
        let scores = ScoreDistribution::of(&planner_of(self.game, rules, Some(self.seed), Some(self.samples))?);
        Ok(SetOdds {
            shares: multiplied(&scores.shares, rules),
            is_exact: scores.is_exact,
            has_exact_means: true,
            breakdown: None,
            spins_sampled: 0,
            sample_size: scores.boards as u64,
            spread: None,
        })
    }

    /// One of the independent estimates of a set. One that is exact, among others that are not, keeps its shares.
    pub fn replicate(&self, index: usize, replicate: usize) -> Result<SetOdds> {
        let (rules, whole) = (&self.state.sets[index].rules, self.of_set(index)?);
        Ok(match self.of_board(rules) {
            _ if whole.is_exact && self.state.sets.len() > 1 => whole,
            Some(odds) => SetOdds::of(rules, &odds.replicates[replicate], false),
            None => {
                let shares = score_distribution::replicate(self.game, rules, replicate, REPLICATES)?;
                SetOdds { shares: multiplied(&shares, rules), ..whole }
            }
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

/// The shares of a state's spin, where every set can be counted. Nothing is sampled.
pub(crate) fn exact_shares(odds: &StateOdds) -> Option<Vec<ScoreProbability>> {
    let of_set = |index: usize| {
        let rules = &odds.state.sets[index].rules;
        let shares = match rules.is_plain() && rules.reels.is_some() {
            true => swept(odds.game, rules)?,
            false => enumerated(&with_source(rules), odds.budget().courses)?.whole.shares.clone(),
        };
        Some(multiplied(&shares, rules))
    };
    let sets = odds
        .state
        .drawn_sets()
        .map(|(index, ..)| Some((index, of_set(index)?)))
        .collect::<Option<FxHashMap<_, _>>>()?;
    odds.mixed(&|index| Ok(sets[&index].clone())).ok()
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
    let share = |(scatters, &probability)| ScoreProbability { score: Score::new(0, scatters), probability };
    Payoff::of(game, state, &(0..=u8::MAX).zip(chances).map(share).collect::<Vec<_>>())
}

/// The awards of a state's boards by chance: exact where they can be, and else from the odds of their scores.
pub(crate) fn awards_by_chance(game: &Game, state: State) -> Result<Payoff> {
    // Whether a feature ends needs no great precision, and a server should not wait for it.
    let odds = StateOdds::new(game, state, None, Some(CensusPlanner::SAMPLES / 8));
    let of_scores = || Ok(Payoff::of(game, state, &odds.mixed(&|index| Ok(odds.of_set(index)?.shares))?));
    exact_awards(game, state).map_or_else(of_scores, Ok)
}

/// Fails with `ENDLESS_FEATURE` or `LIMIT` unless the free spins of a game of two states end when chance deals them.
pub(crate) fn check_free_spins_end(game: &Game) -> Result<()> {
    let base = awards_by_chance(game, State::Base)?;
    if let Some(award) = base.moments.mean_award() {
        RetriggerChain::of(game, &base, &awards_by_chance(game, State::Free)?)?.check_length(award)?;
    }
    Ok(())
}
