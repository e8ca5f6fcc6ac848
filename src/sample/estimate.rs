//! Turns the sums of a sample into odds, with the help of all that can be counted.
//!
//! Of a spin of one board, that is usually the mean pay and the chance of each scatter count. Of a cascade, it is the
//! same for its first board: the sample is post-stratified by that board's scatters, and gives only what a spin pays
//! beyond that board's wins (a difference estimator).

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::spread::{Group, Spread};
use super::sums::{AwardLists, Breakdown, STRATA, SpinSums, add_all};
use super::{calibrate, in_order};
use crate::count::{self, AwardOdds};
use crate::game::Rules;
use crate::mechanics::awards::Award;
use crate::pay::Score;
use crate::payoff::ScoreProbability;

/// The odds of a spin before its multiplier, from all its courses or from one sample.
#[derive(Clone)]
pub(crate) struct Estimate {
    /// In order.
    pub shares: Arc<[ScoreProbability]>,
    /// The lists of awards that their scores number.
    pub lists: Arc<[Vec<Award>]>,
    /// Of rules that are traced.
    pub breakdown: Option<Arc<Breakdown>>,
    /// Whether the mean pay and the chance of each scatter count are exact, even if the rest is not.
    pub has_exact_means: bool,
    /// The spins that it rests on.
    pub spins: u64,
}

/// What has been counted of some rules.
pub(crate) struct Known {
    pub rules: Arc<Rules>,
    /// Of the whole spin. In a game of two states `scatters` gives its awards, and in any other `awards` does.
    scatters: Option<Vec<f64>>,
    pub awards: Option<AwardOdds>,
    pub mean: Option<f64>,
    /// Of the first board of a traced spin: the chance of each stratum, and the mean wins of each payer.
    strata: Option<[f64; STRATA]>,
    first_wins: Option<Vec<f64>>,
}

impl Known {
    pub fn nothing(rules: &Arc<Rules>) -> Self {
        Self { rules: rules.clone(), scatters: None, awards: None, mean: None, strata: None, first_wins: None }
    }

    pub fn of(rules: &Arc<Rules>) -> Self {
        let first = rules.first_board();
        let (scatters, hits) = (count::scatter_counts(&first), count::hits(&first));
        let is_whole = rules.cascade.is_none();
        let has_all_modifiers = first.modifiers.len() == rules.modifiers.len();
        let mean = |hits: &Vec<count::Hits>| hits.iter().fold(0.0, |sum, hits| sum + hits.mean_pay());
        let mut known = Self {
            scatters: scatters.clone().filter(|_| is_whole && rules.listed_triggers.is_empty()),
            awards: count::award_odds(rules),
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
            for (&score, weights) in &stratum.scores {
                *scores.entry(score).or_default() += weights.sum / stratum.weight * chance;
            }
            breakdown.add(chance / stratum.weight, 1.0, &stratum.breakdown);
            add_all(&mut first_wins, chance / stratum.weight, &stratum.first_wins);
        }
        let (mut shares, mut lists) = (in_order(scores), sums.lists.clone());
        let groups = self.group_chances(&mut lists);
        if let Some(scatters) = &groups {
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
            lists: lists.all(),
            spins: sums.spins,
            breakdown: self.rules.is_traced().then(|| Arc::new(breakdown)),
            has_exact_means: is_matched && self.mean.is_some() && groups.is_some(),
        }
    }

    /// The exact chance of each [`calibrate::group`]. Lists that the sample has missed are added to `lists`.
    fn group_chances(&self, lists: &mut AwardLists) -> Option<Vec<f64>> {
        if self.rules.listed_triggers.is_empty() {
            return self.scatters.clone();
        }
        let numbered: Vec<(u16, f64)> =
            self.awards.as_ref()?.iter().map(|(list, chance)| (lists.number(list.clone()), *chance)).collect();
        let mut chances = vec![0.0; lists.all().len()];
        numbered.into_iter().for_each(|(number, chance)| chances[usize::from(number)] += chance);
        Some(chances)
    }

    pub fn spread(&self, sums: &SpinSums) -> Spread {
        let mut groups: Vec<Group> = Vec::new();
        for (stratum, chance) in sums.strata.iter().zip(self.chances(sums)).filter(|(stratum, _)| stratum.weight > 0.0)
        {
            if self.strata.is_some() || groups.is_empty() {
                groups.push(Group::default());
            }
            let (last, mut scores) =
                (groups.len() - 1, Vec::from_iter(stratum.scores.iter().map(|(&score, &weights)| (score, weights))));
            // The order of a hash map differs between platforms.
            tiny_sort::stable::sort_by_key(&mut scores, |entry| entry.0);
            let group = &mut groups[last];
            group.chance += chance;
            group.scores.extend(scores);
            group.first_wins += stratum.first_wins.iter().sum::<f64>();
            group.first_squares += stratum.first_squares;
        }
        let knows_awards =
            if self.rules.listed_triggers.is_empty() { self.scatters.is_some() } else { self.awards.is_some() };
        Spread { groups, knows_mean: self.mean.is_some(), knows_first_wins: self.first_wins.is_some(), knows_awards }
    }

    /// A count that never came up keeps its chance, with the pay that any such board has at least.
    fn add_missing_counts(&self, scatters: &[f64], shares: &mut Vec<ScoreProbability>) {
        let mut is_found = vec![false; scatters.len()];
        shares.iter().for_each(|share| is_found[calibrate::group(share.score)] = true);
        for (count, &probability) in
            scatters.iter().enumerate().filter(|&(count, &chance)| chance > 0.0 && !is_found[count])
        {
            let score = match self.rules.listed_triggers.is_empty() {
                true => Score::new(
                    self.rules.scatter.map_or(0, |id| self.rules.symbol(id).pay_anywhere(count)),
                    count as u8,
                ),
                false => Score { awards: count as u16, ..Score::default() },
            };
            shares.insert(shares.partition_point(|share| share.score < score), ScoreProbability { score, probability });
        }
    }
}
