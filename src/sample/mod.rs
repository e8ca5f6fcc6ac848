//! The chance of every score of a board by any rules: enumerated where there are few courses, and else estimated.
//!
//! An estimate comes from importance sampling, and is then calibrated to the mean pay and the scatter counts that
//! `count` knows exactly. The sample falls into independent replicates, whose spread gives the error of any figure.

pub(crate) mod calibrate;
mod proposal;

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::boards::Spinner;
use crate::count;
use crate::game::Rules;
use crate::pay::{Score, Screen};
use crate::payoff::ScoreProbability;
use crate::rng::{Purpose, Seed, Stream};
use proposal::Mixture;

/// The independent parts of a sample.
pub(crate) const REPLICATES: usize = 8;

/// What may be spent on one set of rules.
#[derive(Clone, Copy)]
pub(crate) struct Budget {
    /// Up to this many are enumerated, and ten times as many where they are scored straight from the stops.
    pub courses: usize,
    /// The boards of a sample.
    pub samples: usize,
}

/// The scores of a board, before the spin's multiplier.
pub(crate) struct BoardOdds {
    /// In order.
    pub shares: Arc<[ScoreProbability]>,
    /// The same from each part of the sample alone; none if the shares are exact.
    pub replicates: Vec<Arc<[ScoreProbability]>>,
    /// Whether the mean pay and the chance of each scatter count are exact, even if the rest is not.
    pub has_exact_means: bool,
}

/// Is shown the boards that the odds come from.
pub(crate) trait Observer {
    /// `weight` is in proportion to the chance that the board stands for. [`Spinner::show`] lays out `screen`.
    fn board(&mut self, _score: Score, _weight: f64, _screen: &Screen) {}

    /// The boards so far were of an enumeration that has been given up.
    fn restart(&mut self) {}
}

impl Observer for () {}

/// A pure function of the rules, the seed and the budget.
pub(crate) fn board_odds(rules: &Arc<Rules>, seed: &Seed, budget: Budget, observer: &mut dyn Observer) -> BoardOdds {
    let spinner = Spinner::new(rules);
    let mut chances = FxHashMap::default();
    let most = budget.courses * if spinner.is_fast() { 10 } else { 1 };
    let is_enumerated = count::enumerate(&spinner, most, &mut |score, chance, screen| {
        *chances.entry(score).or_default() += chance;
        observer.board(score, chance, screen);
    });
    if is_enumerated {
        return BoardOdds { shares: in_order(chances).into(), replicates: Vec::new(), has_exact_means: true };
    }

    observer.restart();
    let (mut mixture, mut screen, mut whole) = (Mixture::new(rules), Screen::default(), FxHashMap::default());
    let mut part = |index: usize| {
        let (mut stream, mut weights) = (Stream::new(seed, Purpose::Sample, "", index as u64), FxHashMap::default());
        for turn in 0..budget.samples.div_ceil(REPLICATES).next_multiple_of(mixture.turns()) {
            let (score, weight) = mixture.spin(&spinner, turn, &mut stream, &mut screen);
            *weights.entry(score).or_default() += weight;
            observer.board(score, weight, &screen);
        }
        let shares = in_order(weights);
        shares.iter().for_each(|share| *whole.entry(share.score).or_default() += share.probability);
        shares
    };
    let parts: Vec<Vec<ScoreProbability>> = (0..REPLICATES).map(&mut part).collect();
    let known = Known { rules, scatters: count::scatter_counts(rules), mean: count::mean_pay(rules) };
    let (shares, has_exact_means) = known.calibrated(in_order(whole));
    BoardOdds { shares, replicates: parts.into_iter().map(|part| known.calibrated(part).0).collect(), has_exact_means }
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
    shares.sort_unstable_by_key(|share| share.score);
    shares
}

/// What has been counted of some rules.
struct Known<'a> {
    rules: &'a Rules,
    scatters: Option<Vec<f64>>,
    mean: Option<f64>,
}

impl Known<'_> {
    /// Turns the weights of a sample into chances, and tells whether they have the exact means.
    fn calibrated(&self, mut shares: Vec<ScoreProbability>) -> (Arc<[ScoreProbability]>, bool) {
        let total: f64 = shares.iter().map(|share| share.probability).sum();
        shares.iter_mut().for_each(|share| share.probability /= total);
        let Some(scatters) = &self.scatters else { return (shares.into(), false) };
        // A count that never came up keeps its chance, with the pay that any such board has at least.
        for (count, &probability) in scatters.iter().enumerate().filter(|&(_, &chance)| chance > 0.0) {
            if shares.iter().all(|share| usize::from(share.score.scatters) != count) {
                let pay = self.rules.scatter.map_or(0, |scatter| self.rules.symbol(scatter).pay_anywhere(count));
                shares.push(ScoreProbability { score: Score { pay, scatters: count as u8 }, probability });
            }
        }
        shares.sort_unstable_by_key(|share| share.score);
        calibrate::match_scatters(scatters, &mut shares);
        let is_exact = self.mean.is_some_and(|mean| calibrate::match_mean(mean, &mut shares));
        (shares.into(), is_exact)
    }
}
