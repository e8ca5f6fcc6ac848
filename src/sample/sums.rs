//! Weighted sums over spins. Those of separate samples add up, so workers can share one.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::count::Hits;
use crate::game::Rules;
use crate::pay::{Score, Trace};

/// First boards with more scatters than there are strata share the last.
pub(super) const STRATA: usize = 8;

/// Where the pay of a spin comes from. Pays are in units, and before the multiplier of the spin.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Breakdown {
    /// By the number of falls: the chance that a spin has that many, and the mean pay of the board after them.
    pub lengths: Vec<f64>,
    pub by_depth: Vec<f64>,
    /// The mean pay of each symbol, and then of each mixed pay.
    pub by_payer: Vec<f64>,
    /// The chance that the limit of boards ends a spin.
    pub cut_short: f64,
}

#[inline]
fn add_at(sums: &mut Vec<f64>, index: usize, amount: f64) {
    if index >= sums.len() {
        sums.resize(index + 1, 0.0);
    }
    sums[index] += amount;
}

pub(super) fn add_all(sums: &mut Vec<f64>, scale: f64, more: &[f64]) {
    more.iter().enumerate().for_each(|(index, amount)| add_at(sums, index, scale * amount));
}

impl Breakdown {
    /// Of a spin of one board that has been counted.
    pub fn of_hits<'a>(rules: &Rules, all: impl Iterator<Item = &'a Hits>) -> Self {
        let mut by_payer = Vec::new();
        all.for_each(|hits| add_at(&mut by_payer, Trace::payer(rules, &hits.event).into(), hits.mean_pay()));
        Self { lengths: vec![1.0], by_depth: vec![by_payer.iter().sum()], by_payer, cut_short: 0.0 }
    }

    /// Adds another at some weight, with its pays multiplied.
    pub fn add(&mut self, weight: f64, multiplier: f64, other: &Self) {
        add_all(&mut self.lengths, weight, &other.lengths);
        add_all(&mut self.by_depth, weight * multiplier, &other.by_depth);
        add_all(&mut self.by_payer, weight * multiplier, &other.by_payer);
        self.cut_short += weight * other.cut_short;
    }
}

/// The spins whose first board has one count of the symbol that triggers.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Stratum {
    pub weight: f64,
    pub scores: FxHashMap<Score, f64>,
    pub breakdown: Breakdown,
    /// By payer: the wins of the first board, before the final multiplier.
    pub first_wins: Vec<f64>,
}

/// Spins that leave no trace are all in the first stratum.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct SpinSums {
    pub(super) strata: [Stratum; STRATA],
    pub(super) spins: u64,
}

impl SpinSums {
    #[inline]
    pub fn add(&mut self, score: Score, weight: f64, trace: Option<&Trace>) {
        let stratum = &mut self.strata[trace.map_or(0, |trace| usize::from(trace.first_scatters).min(STRATA - 1))];
        self.spins += 1;
        stratum.weight += weight;
        *stratum.scores.entry(score).or_default() += weight;
        let Some(trace) = trace else { return };
        let breakdown = &mut stratum.breakdown;
        add_at(&mut breakdown.lengths, trace.depth, weight);
        breakdown.cut_short += if trace.is_cut_short { weight } else { 0.0 };
        for win in &trace.wins {
            let pay = weight * trace.final_pay(win) as f64;
            add_at(&mut breakdown.by_depth, win.depth.into(), pay);
            add_at(&mut breakdown.by_payer, win.payer.into(), pay);
            if win.depth == 0 && win.is_win {
                add_at(&mut stratum.first_wins, win.payer.into(), weight * win.pay as f64);
            }
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.spins += other.spins;
        for (stratum, more) in self.strata.iter_mut().zip(&other.strata) {
            stratum.weight += more.weight;
            more.scores.iter().for_each(|(&score, weight)| *stratum.scores.entry(score).or_default() += weight);
            stratum.breakdown.add(1.0, 1.0, &more.breakdown);
            add_all(&mut stratum.first_wins, 1.0, &more.first_wins);
        }
    }
}
