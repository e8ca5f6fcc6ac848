//! Weighted sums over spins. Those of separate samples add up, so workers can share one.

use std::sync::Arc;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use serde::{Deserialize, Serialize};

use crate::count::Hits;
use crate::game::{Rules, Units};
use crate::mechanics::awards::{self, Award};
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
    /// In the sums of whole features, whose lists add up all their spins: the retriggers that were won.
    pub retriggers: f64,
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
        Self { lengths: vec![1.0], by_depth: vec![by_payer.iter().sum()], by_payer, ..Self::default() }
    }

    /// Adds another at some weight, with its pays multiplied.
    pub fn add(&mut self, weight: f64, multiplier: f64, other: &Self) {
        add_all(&mut self.lengths, weight, &other.lengths);
        add_all(&mut self.by_depth, weight * multiplier, &other.by_depth);
        add_all(&mut self.by_payer, weight * multiplier, &other.by_payer);
        self.cut_short += weight * other.cut_short;
        self.retriggers += weight * other.retriggers;
    }

    #[inline]
    pub fn add_trace(&mut self, weight: f64, multiplier: f64, trace: &Trace) {
        add_at(&mut self.lengths, trace.depth, weight);
        self.cut_short += if trace.is_cut_short { weight } else { 0.0 };
        for win in &trace.wins {
            let pay = weight * multiplier * trace.final_pay(win) as f64;
            add_at(&mut self.by_depth, win.depth.into(), pay);
            add_at(&mut self.by_payer, win.payer.into(), pay);
        }
    }
}

/// Over the spins with one score: the sums of their weights, of the squares, and of those × the first board's wins.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Weights {
    pub sum: f64,
    pub squares: f64,
    pub squares_by_first: f64,
}

impl std::ops::AddAssign for Weights {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        self.sum += other.sum;
        self.squares += other.squares;
        self.squares_by_first += other.squares_by_first;
    }
}

/// The spins whose first board has one count of the symbol that triggers.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Stratum {
    pub weight: f64,
    pub scores: FxHashMap<Score, Weights>,
    pub breakdown: Breakdown,
    /// By payer: the wins of the first board, before the final multiplier.
    pub first_wins: Vec<f64>,
    /// The sum of the squares of weight × those wins.
    pub first_squares: f64,
}

/// Lists of awards in their canonical order, numbered from 1.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct AwardLists(IndexSet<Vec<Award>, FxBuildHasher>);

impl AwardLists {
    /// Any further ones share the last number, and whoever reads them must refuse.
    pub const MOST: usize = u16::MAX as usize - 1;

    pub fn number(&mut self, awards: Vec<Award>) -> u16 {
        if awards.is_empty() { 0 } else { (self.0.insert_full(awards).0.min(Self::MOST) + 1) as u16 }
    }

    /// By number, from the empty one.
    pub fn all(&self) -> Arc<[Vec<Award>]> {
        [Vec::new()].into_iter().chain(self.0.iter().cloned()).collect()
    }
}

/// Spins that leave no trace are all in the first stratum.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct SpinSums {
    pub(super) strata: [Stratum; STRATA],
    pub(super) spins: u64,
    pub(super) lists: AwardLists,
}

impl SpinSums {
    /// Takes a spin by `rules`, which has left `trace`.
    #[inline]
    pub fn add(&mut self, rules: &Rules, is_traced: bool, mut score: Score, weight: f64, trace: &Trace) {
        if !rules.listed_triggers.is_empty() {
            score.scatters = 0;
            if !trace.given.is_empty() {
                score.awards = self.number(trace.given.iter().map(|given| given.award).collect());
            }
        }
        let stratum = &mut self.strata[if is_traced { usize::from(trace.first_scatters).min(STRATA - 1) } else { 0 }];
        let mut first_wins = 0.0;
        if is_traced {
            stratum.breakdown.add_trace(weight, 1.0, trace);
            for win in trace.wins.iter().filter(|win| win.depth == 0 && win.is_win) {
                add_at(&mut stratum.first_wins, win.payer.into(), weight * win.pay as f64);
                first_wins += weight * win.pay as f64;
            }
        }
        self.spins += 1;
        stratum.weight += weight;
        stratum.first_squares += first_wins * first_wins;
        *stratum.scores.entry(score).or_default() +=
            Weights { sum: weight, squares: weight * weight, squares_by_first: weight * first_wins };
    }

    #[inline(never)]
    fn number(&mut self, mut list: Vec<Award>) -> u16 {
        awards::canonical(&mut list);
        self.lists.number(list)
    }

    /// Takes a whole feature as one spin, whose `awards` are all that its spins won besides retriggers.
    pub fn add_feature(&mut self, pay: Units, awards: Vec<Award>) {
        let score = Score { awards: self.number(awards), ..Score::new(pay, 0) };
        self.spins += 1;
        self.strata[0].weight += 1.0;
        *self.strata[0].scores.entry(score).or_default() += Weights { sum: 1.0, squares: 1.0, squares_by_first: 0.0 };
    }

    /// That of the spins of whole features.
    pub fn feature_breakdown(&mut self) -> &mut Breakdown {
        &mut self.strata[0].breakdown
    }

    pub fn merge(&mut self, other: &Self) {
        self.spins += other.spins;
        let numbers: Vec<u16> = other.lists.all().iter().map(|list| self.lists.number(list.clone())).collect();
        for (stratum, more) in self.strata.iter_mut().zip(&other.strata) {
            stratum.weight += more.weight;
            for (&score, &weights) in &more.scores {
                *stratum.scores.entry(Score { awards: numbers[usize::from(score.awards)], ..score }).or_default() +=
                    weights;
            }
            stratum.breakdown.add(1.0, 1.0, &more.breakdown);
            add_all(&mut stratum.first_wins, 1.0, &more.first_wins);
            stratum.first_squares += more.first_squares;
        }
    }
}
