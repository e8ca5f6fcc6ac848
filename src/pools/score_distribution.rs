//! The chance of every score among a state's boards.

use std::sync::Arc;

use super::cache::{self, Cached};
use super::census::{Census, CensusPlanner};
use super::target::{Target, Valuation};
use crate::error::Result;
use crate::game::{Game, Rules, State};
use crate::payoff::ScoreProbability;
use crate::rng::Seed;
use crate::sample::calibrate::{match_mean, match_scatters};

/// This many of a random sample's lowest and highest boards are its tails, where the sweeps' estimate is used instead.
pub(super) const TAIL: f64 = 300.0;
/// A score that only the estimate that is not used there found is listed all the same, with at most this part of one
/// sampled board's probability. The estimate that is used is unbiased without it, so more would count twice.
const LISTED_WEIGHT: f64 = 0.02;

pub(super) struct ScoreDistribution {
    /// In order of pay. If sampled, they are adjusted to the exact mean pay and the exact chance of each scatter count.
    pub shares: Arc<[ScoreProbability]>,
    pub is_exact: bool,
    /// In the random sample of all its boards, if it rests on one.
    pub boards: usize,
}

impl Cached for ScoreDistribution {
    fn bytes(&self) -> usize {
        size_of_val(&*self.shares)
    }
}

/// The planner of a state, as its pools use it.
pub(super) fn planner(game: &Game, state: State, seed: Option<&Seed>, samples: Option<usize>) -> Result<CensusPlanner> {
    planner_of(game, game.rules(state), seed, samples)
}

/// The same of any plain rules of a game.
pub(super) fn planner_of(
    game: &Game,
    rules: &Arc<Rules>,
    seed: Option<&Seed>,
    samples: Option<usize>,
) -> Result<CensusPlanner> {
    let (seed, samples) = (seed.unwrap_or(&game.pools.seed), samples.unwrap_or(CensusPlanner::SAMPLES));
    CensusPlanner::new(rules, seed, samples, !game.is_reel_game() || rules.reels.is_none())
}

pub(super) fn shares(census: &dyn Census) -> Vec<ScoreProbability> {
    census.classes(&Target::ANY).iter().map(|class| class.share).collect()
}

impl ScoreDistribution {
    pub fn of(planner: &CensusPlanner) -> Arc<Self> {
        cache::get_or(planner.key("scores").key(), || match planner.exact() {
            Some(count) => Self { shares: shares(&*count).into(), is_exact: true, boards: 0 },
            None => Self { shares: sampled(planner, 1).into(), is_exact: false, boards: planner.dealt().1 },
        })
    }
}

/// An independent estimate of the scores of some plain rules, from one in `parts` of the usual effort.
pub(super) fn replicate(
    game: &Game,
    rules: &Arc<Rules>,
    index: usize,
    parts: usize,
) -> Result<Arc<[ScoreProbability]>> {
    let seed = Seed::Text(format!("{} replicate {index}", game.pools.seed));
    let planner = planner_of(game, rules, Some(&seed), Some(CensusPlanner::SAMPLES / parts))?;
    let make =
        || ScoreDistribution { shares: sampled(&planner, parts).into(), is_exact: false, boards: planner.dealt().1 };
    Ok(cache::get_or(planner.key("replicate").key(), make).shares.clone())
}

/// The planner has one in `parts` of the samples. A part is put together as the whole is, but for the search for the
/// most extreme pays, which weigh too little to add to an error.
pub(super) fn sampled(planner: &CensusPlanner, parts: usize) -> Vec<ScoreProbability> {
    let (dealt, count) = planner.dealt();
    let count = count * parts;
    let (dealt, swept) = (shares(&*dealt), shares(&*planner.survey()));
    let edge = |mut from_end: &mut dyn Iterator<Item = &ScoreProbability>| {
        let mut passed = 0.0;
        Iterator::find_map(&mut from_end, |share| {
            passed += share.probability * count as f64;
            (passed >= TAIL).then_some(share.score.pay)
        })
    };
    let body = edge(&mut dealt.iter()).unwrap_or(1)..=edge(&mut dealt.iter().rev()).unwrap_or(0);
    let trace = |share: &ScoreProbability| ScoreProbability {
        probability: share.probability.min(LISTED_WEIGHT / count as f64),
        ..*share
    };
    let mut all: Vec<ScoreProbability> =
        dealt.iter().filter(|share| body.contains(&share.score.pay)).copied().collect();
    all.extend(swept.iter().filter(|share| !body.contains(&share.score.pay)));
    all.extend(dealt.iter().chain(&swept).map(trace));
    let by_pay = Valuation::of_pay(&planner.rules);
    for beyond in [Side::Above, Side::Below].into_iter().filter(|_| parts == 1) {
        let known = beyond.extreme(&by_pay, all.iter());
        all.extend(beyond.explore(planner, &by_pay, known));
    }
    // The sort is stable, so each score keeps its best source.
    tiny_sort::stable::sort_by_key(&mut all, |share| share.score);
    all.dedup_by_key(|share| share.score);
    match_scatters(&planner.chance().scatter_counts(&planner.rules), &mut all);
    match_mean(planner.mean_pay(), &mut all);
    all
}

/// One end of the distribution.
#[derive(Clone, Copy)]
pub(super) enum Side {
    Below,
    Above,
}

impl Side {
    /// The value furthest to this side.
    pub fn extreme<'a>(self, valuation: &Valuation, shares: impl Iterator<Item = &'a ScoreProbability>) -> Option<f64> {
        let values = shares.filter_map(|share| valuation.value(share.score));
        values.reduce(if matches!(self, Self::Above) { f64::max } else { f64::min })
    }

    /// Looks for boards beyond a value, and beyond those, until it finds no more.
    pub fn explore(
        self,
        planner: &CensusPlanner,
        valuation: &Valuation,
        mut known: Option<f64>,
    ) -> Vec<ScoreProbability> {
        const MOST_PROBES: usize = 6;
        let mut all = Vec::new();
        for _ in 0..MOST_PROBES {
            let found = planner.probe(&match self {
                Self::Above => valuation.between(known, None),
                Self::Below => valuation.between(None, known),
            });
            known = self.extreme(valuation, found.iter());
            all.extend(found);
            if known.is_none() {
                break;
            }
        }
        all
    }
}
