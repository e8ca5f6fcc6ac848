//! What is known of a state's boards, from the cheapest source that is precise enough.

mod planner;
mod random_sample;
mod sums;
mod sweep_results;

pub(super) use planner::{CensusPlanner, Finding};

use super::target::Target;
use crate::boards::BoardDistribution;
use crate::game::SymbolId;
use crate::pay::Score;
use crate::payoff::ScoreProbability;
use crate::rng::Stream;

/// Boards by score: all of them, or a weighted sample.
pub(super) trait Census {
    fn is_exact(&self) -> bool;

    /// The target's scores that were found, in order.
    fn classes(&self, target: &Target) -> Vec<Class>;

    fn estimate(&self, target: &Target) -> TargetEstimate;

    /// Hands `take` boards with one of the scores that were found, until it returns false or there are no more:
    /// first about `wanted` at random, then all in turn. A board can come more than once.
    fn boards(
        &self,
        chance: &BoardDistribution,
        score: Score,
        wanted: usize,
        stream: &mut Stream,
        take: &mut dyn FnMut(&[SymbolId]) -> bool,
    );
}

/// The boards of one score.
#[derive(Clone, Copy, Debug)]
pub(super) struct Class {
    pub share: ScoreProbability,
    /// How many different ones there are; infinite if that is not known.
    pub boards: f64,
}

/// What a census says of a target. Errors are standard errors, and 0 for an exact count.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct TargetEstimate {
    pub probability: f64,
    pub error: f64,
    /// The error of the mean pay, as a part of it.
    pub mean_error: f64,
    /// How many different boards it can give; infinite for an exact count, which needs no more than it has.
    pub support: f64,
}

impl TargetEstimate {
    /// Whether a pool may rest on it. The promise of a mean within 2% is then four standard errors wide.
    pub fn is_precise(&self) -> bool {
        self.is_sound() && self.mean_error <= 0.005
    }

    /// Whether it is near enough to precise that a last, costly effort is not worth the wait.
    pub fn will_do(&self) -> bool {
        self.is_sound() && self.mean_error <= 0.007 && self.support >= crate::limits::POOL_BOARDS as f64
    }

    /// Whether it rests on enough boards for its errors to mean something.
    fn is_sound(&self) -> bool {
        self.support >= 300.0 && self.error <= 0.2 * self.probability
    }

    /// Whether it is to be preferred to one that was made with less effort.
    pub fn improves_on(&self, earlier: &Self) -> bool {
        self.probability > 0.0 && (!earlier.is_sound() || self.mean_error <= earlier.mean_error)
    }
}

/// The total probability of some shares, and the total of probability × pay.
pub(super) fn totals(shares: impl Iterator<Item = ScoreProbability>) -> (f64, f64) {
    shares
        .fold((0.0, 0.0), |sum, share| (sum.0 + share.probability, sum.1 + share.probability * share.score.pay as f64))
}

/// The part of a list in order of pay that can hold a target's scores.
fn near<T>(sorted: &[T], target: &Target, score: impl Fn(&T) -> Score) -> std::ops::Range<usize> {
    let least = target.bands().map(|band| band.0).min().unwrap_or(u64::MAX);
    let start = sorted.partition_point(|item| score(item).pay < least);
    start..sorted.partition_point(|item| score(item).pay <= target.most()).max(start)
}
