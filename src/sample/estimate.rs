//! Turns the sums of a sample into odds, with the help of all that can be counted.
//!
//! Of a spin of one board, that is usually the mean pay and the chance of each scatter count. Of a cascade, it is the
//! same for its first board: the sample is post-stratified by that board's scatters, and gives only what a spin pays
//! beyond that board's wins (a difference estimator).

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::sums::{Breakdown, STRATA, SpinSums, add_all};
use super::{calibrate, in_order};
use crate::count;
use crate::game::Rules;
use crate::pay::Score;
use crate::payoff::ScoreProbability;

/// The odds of a spin before its multiplier, from all its courses or from one sample.
#[derive(Clone)]
pub(crate) struct Estimate {
    /// In order.
    pub shares: Arc<[ScoreProbability]>,
    /// Of rules that are traced.
    pub breakdown: Option<Arc<Breakdown>>,
    /// Whether the mean pay and the chance of each scatter count are exact, even if the rest is not.
    pub has_exact_means: bool,
    /// The spins that it rests on.
    pub spins: u64,
}

/// What has been counted of some rules.
pub(crate) struct Known {
    rules: Arc<Rules>,
    /// Of the whole spin.
    scatters: Option<Vec<f64>>,
    mean: Option<f64>,
    /// Of the first board of a traced spin: the chance of each stratum, and the mean wins of each payer.
    strata: Option<[f64; STRATA]>,
    first_wins: Option<Vec<f64>>,
}

impl Known {
    pub fn nothing(rules: &Arc<Rules>) -> Self {
        Self { rules: rules.clone(), scatters: None, mean: None, strata: None, first_wins: None }
    }

    pub fn of(rules: &Arc<Rules>) -> Self {
        let first = rules.first_board();
        let (scatters, hits) = (count::scatter_counts(&first), count::hits(&first));
        let is_whole = rules.cascade.is_none();
        let has_all_modifiers = first.modifiers.len() == rules.modifiers.len();
        let mean = |hits: &Vec<count::Hits>| hits.iter().fold(0.0, |sum, hits| sum + hits.mean_pay());
        let mut known = Self {
            scatters: scatters.clone().filter(|_| is_whole),
            mean: hits.as_ref().filter(|_| is_whole && has_all_modifiers).map(mean),
            ..Self::nothing(rules)
        };
        if rules.is_traced() {
            known.strata = scatters.map(|chances| {
                let mut strata = [0.0; STRATA];
                chances.iter().enumerate().for_each(|(count, chance)| strata[count.min(STRATA - 1)] += chance);
                strata
            });
            let multiplier = rules.cascade.as_ref().map_or(1, |cascade| cascade.multiplier(0)) as f64;
            known.first_wins = hits.map(|hits| {
                let wins = Breakdown::of_hits(rules, hits.iter().filter(|hits| hits.event.rule.is_win()));
                wins.by_payer.iter().map(|pay| pay * multiplier).collect()
            });
        }
        known
    }

    /// The chance that each stratum stands for. One that never came up is so rare that the nearest can have its chance.
    fn chances(&self, sums: &SpinSums) -> [f64; STRATA] {
        let weights = sums.strata.each_ref().map(|stratum| stratum.weight);
        let Some(exact) = self.strata else { return weights.map(|weight| weight / weights.iter().sum::<f64>()) };
        let mut chances = [0.0; STRATA];
        for (stratum, chance) in exact.into_iter().enumerate() {
            let nearest = (0..STRATA).filter(|&other| weights[other] > 0.0).min_by_key(|other| other.abs_diff(stratum));
            chances[nearest.unwrap_or(0)] += chance;
        }
        chances
    }

    pub fn estimate(&self, sums: &SpinSums) -> Estimate {
        let (mut scores, mut breakdown, mut first_wins) = (FxHashMap::default(), Breakdown::default(), Vec::new());
        for (stratum, chance) in sums.strata.iter().zip(self.chances(sums)).filter(|(stratum, _)| stratum.weight > 0.0)
        {
            for (&score, weight) in &stratum.scores {
                *scores.entry(score).or_default() += weight / stratum.weight * chance;
            }
            breakdown.add(chance / stratum.weight, 1.0, &stratum.breakdown);
            add_all(&mut first_wins, chance / stratum.weight, &stratum.first_wins);
        }
        let mut shares = in_order(scores);
        if let Some(scatters) = &self.scatters {
            self.add_missing_counts(scatters, &mut shares);
            calibrate::match_scatters(scatters, &mut shares);
        }
        if let Some(exact) = &self.first_wins {
            let mut missed = exact.clone();
            add_all(&mut missed, -1.0, &first_wins);
            add_all(&mut breakdown.by_payer, 1.0, &missed);
            add_all(&mut breakdown.by_depth, 1.0, &[missed.iter().sum()]);
        }
        let mean = self.mean.or(self.first_wins.as_ref().map(|_| breakdown.by_depth.iter().sum()));
        let is_matched = mean.is_some_and(|mean| calibrate::match_mean(mean, &mut shares));
        Estimate {
            shares: shares.into(),
            spins: sums.spins,
            breakdown: self.rules.is_traced().then(|| Arc::new(breakdown)),
            has_exact_means: is_matched && self.mean.is_some() && self.scatters.is_some(),
        }
    }

    /// A count that never came up keeps its chance, with the pay that any such board has at least.
    fn add_missing_counts(&self, scatters: &[f64], shares: &mut Vec<ScoreProbability>) {
        for (count, &probability) in scatters.iter().enumerate().filter(|&(_, &chance)| chance > 0.0) {
            if shares.iter().all(|share| usize::from(share.score.scatters) != count) {
                let pay = self.rules.scatter.map_or(0, |scatter| self.rules.symbol(scatter).pay_anywhere(count));
                let score = Score::new(pay, count as u8);
                shares.insert(
                    shares.partition_point(|share| share.score < score),
                    ScoreProbability { score, probability },
                );
            }
        }
    }
}
