//! The chance of every score of a spin by any rules: enumerated where there are few courses, and else estimated.
//!
//! An estimate comes from importance sampling, and is then calibrated to what `count` knows exactly.
//! The sample falls into independent replicates, whose spread gives the error of any figure.

pub(crate) mod calibrate;
mod estimate;
mod proposal;
mod sampler;
mod spread;
mod sums;

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::boards::Spinner;
use crate::count;
use crate::game::Rules;
use crate::pay::{Score, Screen};
use crate::payoff::ScoreProbability;
use crate::rng::Seed;
pub(crate) use estimate::{Estimate, Known};
pub(crate) use proposal::Mixture;
pub(crate) use sampler::Sampler;
pub(crate) use spread::{Influence, Spread, refined_error};
pub(crate) use sums::{AwardLists, Breakdown, SpinSums};

/// The independent parts of a sample.
pub(crate) const REPLICATES: usize = 8;

/// What may be spent on one set of rules.
#[derive(Clone, Copy)]
pub(crate) struct Budget {
    /// Up to this many are enumerated, and more where a fast path plays them.
    pub courses: usize,
    /// The boards of a sample.
    pub samples: usize,
}

/// The scores of a spin, before its multiplier.
pub(crate) struct BoardOdds {
    pub whole: Estimate,
    /// The same from each part of the sample alone; none if the odds are exact.
    pub replicates: Vec<Estimate>,
    /// `None` if the odds are exact.
    pub spread: Option<Arc<Spread>>,
}

impl BoardOdds {
    /// From every course of a spin.
    pub fn counted(rules: &Arc<Rules>, sums: &SpinSums) -> Self {
        Self {
            whole: Estimate { has_exact_means: true, ..Known::nothing(rules).estimate(sums) },
            replicates: Vec::new(),
            spread: None,
        }
    }

    /// From the independent parts of a sample.
    pub fn sampled(known: &Known, parts: &[SpinSums; REPLICATES]) -> Self {
        let mut whole = SpinSums::default();
        parts.iter().for_each(|part| whole.merge(part));
        let replicates = parts.iter().map(|part| known.estimate(part)).collect();
        Self { whole: known.estimate(&whole), replicates, spread: Some(Arc::new(known.spread(&whole))) }
    }
}

/// Is shown the boards that the odds come from.
pub(crate) trait Observer {
    /// `weight` is in proportion to the chance that the board stands for. `Spinner::show` lays out `screen`.
    fn board(&mut self, _score: Score, _weight: f64, _screen: &Screen) {}

    /// The boards so far were of an enumeration that has been given up.
    fn restart(&mut self) {}
}

impl Observer for () {}

/// A pure function of the rules, the seed and the budget.
pub(crate) fn board_odds(rules: &Arc<Rules>, seed: &Seed, budget: Budget, observer: &mut dyn Observer) -> BoardOdds {
    enumerated_odds(rules, budget.courses, observer).unwrap_or_else(|| {
        observer.restart();
        sampled_odds(&Known::of(rules), seed, budget.samples, observer)
    })
}

/// `None` if there are too many courses.
pub(crate) fn enumerated_odds(rules: &Arc<Rules>, courses: usize, observer: &mut dyn Observer) -> Option<BoardOdds> {
    let (spinner, mut sums, is_traced) = (Spinner::new(rules), SpinSums::default(), rules.is_traced());
    let is_enumerated = count::enumerate(&spinner, courses * spinner.speed(), &mut |score, chance, screen| {
        sums.add(rules, is_traced, score, chance, &screen.trace);
        observer.board(score, chance, screen);
    });
    is_enumerated.then(|| BoardOdds::counted(rules, &sums))
}

pub(crate) fn sampled_odds(known: &Known, seed: &Seed, samples: usize, observer: &mut dyn Observer) -> BoardOdds {
    let mut sampler = Sampler::new(&known.rules, seed);
    let spins = sampler.spins_for(samples.div_ceil(REPLICATES));
    BoardOdds::sampled(known, &std::array::from_fn(|part| sampler.sample(part as u64, spins, observer)))
}

/// The standard error of a figure of the whole sample, from its value in each replicate. 0 without replicates.
pub(crate) fn sampling_error<T>(replicates: &[T], figure: &dyn Fn(&T) -> f64) -> f64 {
    // The spread of eight values is itself uncertain. This is Student's t over the normal quantile, both at 95%.
    const WIDENING: f64 = 2.365 / 1.96;
    const _: () = assert!(REPLICATES == 8);
    if replicates.is_empty() {
        return 0.0;
    }
    let values: Vec<f64> = replicates.iter().map(figure).collect();
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let squares: f64 = values.iter().map(|value| (value - mean) * (value - mean)).sum();
    WIDENING * (squares / (count * (count - 1.0))).sqrt()
}

pub(crate) fn in_order(chances: FxHashMap<Score, f64>) -> Vec<ScoreProbability> {
    let mut shares: Vec<ScoreProbability> =
        chances.into_iter().map(|(score, probability)| ScoreProbability { score, probability }).collect();
    shares.retain(|share| share.probability > 0.0);
    tiny_sort::stable::sort_by_key(&mut shares, |share| share.score);
    shares
}
