//! The errors of the figures that come from a round's table of wins.

use super::lattice::Spins;
use super::round_law::RoundLaw;
use super::round_report::RoundDistribution;
use super::std_errors::{BOTH_SIDES, binning_reach, sampling_error};
use super::top::Prize;
use crate::game::Money;

/// What binning can have done to a table of wins.
pub(super) struct BinnedWins<'a> {
    wins: &'a [Prize],
    /// The chance of each win or more.
    tails: &'a [f64],
    /// The spins that start a round. Those without free spins are not binned.
    first: &'a Spins,
    money: Money,
    /// × bet, as is `step`.
    cap: f64,
    step: f64,
    /// The mean length of a feature.
    spins: f64,
}

impl<'a> BinnedWins<'a> {
    /// `None` unless the law's wins are binned. `wins` and `tails` are those of [`RoundLaw::prizes`].
    pub fn new(money: Money, law: &'a RoundLaw, wins: &'a [Prize], tails: &'a [f64]) -> Option<Self> {
        let cap = law.cap.map_or(f64::INFINITY, |cap| money.in_bets(cap as f64));
        let (step, spins) = (money.in_bets(law.wins.step), law.round.spins / law.round.trigger);
        law.wins.is_binned.then_some(Self { wins, tails, first: &law.first, money, cap, step, spins })
    }

    /// How far a win can have moved.
    fn reach(&self) -> f64 {
        self.step * binning_reach(self.spins + 1.0)
    }

    /// The chance of the rounds that can have moved across a win.
    pub fn across(&self, win: f64) -> f64 {
        // Rounds that reached the cap are listed at it, however far past it they went. Those as near below stand in.
        let (from, to) = (win - self.reach(), (win + self.reach()).min(self.cap));
        let sides = if to == self.cap { BOTH_SIDES } else { 1.0 };
        let at_least = |win: f64| self.tails[self.wins.partition_point(|prize| prize.win < win)];
        let plain = self.first.iter().take_while(|spin| spin.award == 0);
        let near = plain.filter(|spin| (from..to).contains(&self.money.in_bets(spin.pay as f64)));
        sides * (at_least(from) - at_least(to) - near.map(|spin| spin.probability).sum::<f64>()).max(0.0)
    }

    /// Adds a bound on the error from binning to each figure, and returns that of `below_bet_share`.
    pub fn add_errors(&self, round: &mut RoundDistribution) -> f64 {
        for odds in &mut round.odds {
            odds.std_error += self.across(odds.at_least);
        }
        for band in &mut round.rtp_by_win {
            for edge in [Some(band.from), band.to].into_iter().flatten() {
                band.probability_std_error += self.across(edge);
                band.rtp_std_error += self.across(edge) * (edge + self.reach()) / round.cost;
            }
        }
        for percentile in &mut round.percentiles {
            let moved = |by: f64| {
                let index = self.tails[1..].partition_point(|&above| above > 1.0 - percentile.level + by);
                self.wins.get(index).map_or(f64::INFINITY, |prize| (prize.win - percentile.win).abs())
            };
            let chance = self.across(percentile.win);
            if chance > 0.0 {
                percentile.std_error += moved(chance).max(moved(-chance)).min(self.reach());
            }
        }
        if round.hit_rate > 0.0 { self.across(round.cost) / round.hit_rate } else { 0.0 }
    }
}

/// Adds the standard error from sampling to each entry of the round's lists.
pub(super) fn add_sampling_errors(round: &mut RoundDistribution, replicates: &[RoundDistribution]) {
    let error = |figure: &dyn Fn(&RoundDistribution) -> f64| sampling_error(replicates, figure);
    // What no replicate has found is known to no better than its own size.
    let of_chance = |own: f64, chance: &dyn Fn(&RoundDistribution) -> f64| {
        if replicates.iter().all(|other| chance(other) == 0.0) { own } else { error(chance) }
    };
    for (index, odds) in round.odds.iter_mut().enumerate() {
        let chance = |other: &RoundDistribution| {
            let large = other.wins.iter().filter(|prize| prize.win >= odds.at_least);
            other.odds[index].probability.unwrap_or_else(|| large.map(|prize| prize.probability).sum())
        };
        odds.std_error += of_chance(odds.probability.unwrap_or(0.0), &chance);
    }
    for (index, band) in round.rtp_by_win.iter_mut().enumerate() {
        let same = |other: &RoundDistribution| other.rtp_by_win.get(index).copied();
        band.probability_std_error +=
            of_chance(band.probability, &|other| same(other).map_or(0.0, |band| band.probability));
        band.rtp_std_error += of_chance(band.rtp, &|other| same(other).map_or(0.0, |band| band.rtp));
    }
    for (index, percentile) in round.percentiles.iter_mut().enumerate() {
        percentile.std_error += error(&|other| other.percentiles[index].win);
    }
    for (index, band) in round.rtp_bands.iter_mut().enumerate() {
        band.std_error += error(&|other| other.rtp_bands[index].low).max(error(&|other| other.rtp_bands[index].high));
    }
}
