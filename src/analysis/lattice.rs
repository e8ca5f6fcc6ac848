//! Pays as whole numbers of one step, and bounds on how far a feature's win can reach.

use std::sync::Arc;

use super::search::least;
use crate::game::{Game, Money, Units};
use crate::payoff::{LimitedFeature, SpinResult};

/// The logarithm of a chance too small to show in a sum of doubles.
pub(super) const NEGLIGIBLE: f64 = -37.0;

/// One thing that a spin can do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Spin {
    /// The free spins that it wins.
    pub award: u32,
    /// With its state's multiplier. In units, or in cells of a [`Lattice`].
    pub pay: u64,
    pub probability: f64,
}

impl Spin {
    /// A result as it is played when nothing has been won yet: cut to the cap, which leaves no free spins to play.
    #[inline(always)]
    pub fn played(game: &Game, SpinResult { pay, award, probability, .. }: SpinResult) -> Self {
        game.cap.filter(|&cap| pay >= cap).map_or(Self { award, pay, probability }, |pay| Self {
            award: 0,
            pay,
            probability,
        })
    }
}

/// All that a spin can do, each once, in order of award and then of pay.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Spins(Vec<Spin>);

impl std::ops::Deref for Spins {
    type Target = [Spin];

    fn deref(&self) -> &[Spin] {
        &self.0
    }
}

impl FromIterator<Spin> for Spins {
    fn from_iter<I: IntoIterator<Item = Spin>>(spins: I) -> Self {
        Self::new(spins.into_iter().collect())
    }
}

impl Spins {
    pub fn new(mut spins: Vec<Spin>) -> Self {
        spins.retain(|spin| spin.probability > 0.0);
        // The chance is part of the key so that equal pays are summed in one order on every platform.
        spins.sort_unstable_by_key(|spin| (spin.award, spin.pay, spin.probability.to_bits()));
        spins.dedup_by(|spin, kept| {
            let same = (spin.award, spin.pay) == (kept.award, kept.pay);
            kept.probability += if same { spin.probability } else { 0.0 };
            same
        });
        Self(spins)
    }

    pub fn by_award(&self) -> impl Iterator<Item = &[Spin]> {
        self.chunk_by(|a, b| a.award == b.award)
    }

    pub fn top_pay(&self) -> u64 {
        self.iter().map(|spin| spin.pay).max().unwrap_or(0)
    }

    pub fn top_award(&self) -> u32 {
        self.last().map_or(0, |spin| spin.award)
    }

    /// In cells of `step` units. A pay between two cells is split between them so that its mean holds.
    fn in_cells(&self, step: f64, cap: Option<Units>) -> Self {
        let split = |spin: &Spin| {
            let (cell, rest) = (spin.pay / step as u64, spin.pay % step as u64);
            let up = if Some(spin.pay) == cap && rest > 0 { 1.0 } else { rest as f64 / step };
            [(cell, 1.0 - up), (cell + 1, up)].map(|(pay, part)| Spin {
                pay,
                probability: spin.probability * part,
                ..*spin
            })
        };
        self.iter().flat_map(split).collect()
    }

    /// For each award, the sum of chance × e^(tilt × pay).
    fn tilted(&self, tilt: f64) -> Vec<(u32, f64)> {
        let sum = |same: &[Spin]| same.iter().map(|spin| spin.probability * libm::exp(tilt * spin.pay as f64)).sum();
        self.by_award().map(|same| (same[0].award, sum(same))).collect()
    }
}

/// The largest step that all the pays are multiples of; 1 if none is above 0.
pub(crate) fn common_step(pays: impl Iterator<Item = u64>) -> u64 {
    pays.fold(0, num_integer::gcd).max(1)
}

/// The smallest of 1, 2, 5, 10, 20, … ten-thousandths of the bet that is `at_least` units.
pub(super) fn round_step(money: Money, at_least: f64) -> f64 {
    let mut decade = money.coins as f64;
    while 5.0 * decade < at_least {
        decade *= 10.0;
    }
    [1.0, 2.0].into_iter().map(|digit| digit * decade).find(|&step| step >= at_least).unwrap_or(5.0 * decade)
}

/// A spin that starts a feature and the free spins that follow, with pays in cells.
pub(super) struct Lattice {
    /// Units per cell.
    pub step: f64,
    /// Whether pays had to be split between cells.
    pub is_binned: bool,
    /// The number of cells under the cap; infinite without one.
    pub below_cap: f64,
    /// The number of cells past which the win is all but never found, were there no cap.
    pub reach: f64,
    pub first: Spins,
    pub free: Spins,
    pub limited: Option<Arc<LimitedFeature>>,
}

impl Lattice {
    /// The finest lattice on which the wins under the cap take at most `most` cells. Many different awards each need a
    /// spectrum of their own, so they get fewer.
    pub fn new(game: &Game, first: &Spins, free: &Spins, limited: Option<&Arc<LimitedFeature>>, most: usize) -> Self {
        // A feature with limits takes a pass over its graph for each of several points per cell.
        const MOST_GRAPH_STEPS: usize = 100_000_000;
        let most = limited.map_or(most, |graph| most.min((MOST_GRAPH_STEPS / graph.size().max(1)).max(256)));
        let spectra = first.by_award().count() + free.by_award().count();
        let most = (most / spectra.div_ceil(8).next_power_of_two()) as f64;
        let pays = first.iter().chain(free.iter()).map(|spin| spin.pay);
        let exact = common_step(pays.filter(|&pay| Some(pay) != game.cap)) as f64;
        let mut step = exact;
        loop {
            let mut lattice = Self {
                step,
                is_binned: step > exact,
                below_cap: game.cap.map_or(f64::INFINITY, |cap| cap.div_ceil(step as u64) as f64),
                reach: 0.0,
                first: first.in_cells(step, game.cap),
                free: free.in_cells(step, game.cap),
                limited: limited.cloned(),
            };
            lattice.reach = lattice.find_reach();
            let cells = lattice.reach.min(lattice.below_cap);
            if cells <= most {
                return lattice;
            }
            step = round_step(game.money, step * (cells / most).clamp(1.1, 1e6));
        }
    }

    /// The number of cells that matter.
    pub fn cells(&self) -> usize {
        self.reach.min(self.below_cap) as usize
    }

    fn find_reach(&self) -> f64 {
        let (first, free) = (self.first.top_pay() as f64, self.free.top_pay() as f64);
        let is_bounded = self.free.top_award() == 0 || free == 0.0;
        let bound = if is_bounded { first + f64::from(self.first.top_award()) * free } else { f64::INFINITY };
        let length = |tilt: f64| (self.log_moment(tilt) - NEGLIGIBLE) / tilt;
        length(self.best_tilt(&length)).max(first + free).min(bound).ceil() + 1.0
    }

    /// The tilt that gives the tightest Chernoff bound on the chance of `cells` or more, and the bound's logarithm.
    pub fn tail_bound(&self, cells: f64) -> (f64, f64) {
        let bound = |tilt: f64| self.log_moment(tilt) - tilt * cells;
        let tilt = self.best_tilt(&bound);
        (tilt, bound(tilt).min(0.0))
    }

    fn best_tilt(&self, cost: &dyn Fn(f64) -> f64) -> f64 {
        let highest = libm::log(Self::LARGEST_LOG / self.first.top_pay().max(self.free.top_pay()).max(1) as f64);
        libm::exp(least(highest - 40.0, highest, &|log| cost(libm::exp(log))))
    }

    /// Keeps tilted sums within what a double holds.
    const LARGEST_LOG: f64 = 300.0;

    /// ln E[e^(tilt × win)] of the first spin and its feature; infinite where that is out of range.
    fn log_moment(&self, tilt: f64) -> f64 {
        let of_feature = feature_product(&self.free.tilted(tilt), self.limited.as_deref());
        let log = libm::log(self.first.tilted(tilt).iter().map(|&(award, sum)| sum * of_feature(award)).sum());
        if log <= Self::LARGEST_LOG { log } else { f64::INFINITY }
    }

    /// For each award, ln E[e^(tilt × win)] of its feature.
    pub fn log_moments(&self, tilt: f64, awards: &[u32]) -> Vec<f64> {
        let terms = self.free.tilted(tilt);
        let Some(limited) = &self.limited else {
            let of_family = libm::log(family_root(&terms));
            return awards.iter().map(|&award| f64::from(award) * of_family).collect();
        };
        let products = limited.products(&terms);
        awards.iter().map(|&award| libm::log(limited.at_start(&products, award))).collect()
    }
}

/// By the spins that start a feature, the mean of a product of one factor per free spin. `terms` has the awards of a
/// free spin, each with chance × factor.
pub(super) fn feature_product<'a>(
    terms: &[(u32, f64)],
    limited: Option<&'a LimitedFeature>,
) -> Box<dyn Fn(u32) -> f64 + 'a> {
    match limited {
        Some(limited) => {
            let products = limited.products(terms);
            Box::new(move |award| limited.at_start(&products, award))
        }
        None => {
            let family = family_root(terms);
            Box::new(move |award| libm::pow(family, award.into()))
        }
    }
}

/// The least root of g = Σ factor × g^award over `(award, factor)` terms; infinite if there is none. The sum is convex,
/// so Newton's method from 0 climbs to it.
fn family_root(terms: &[(u32, f64)]) -> f64 {
    let mut family = 0.0;
    for _ in 0..100 {
        let (mut value, mut slope) = (0.0, 0.0);
        for &(award, factor) in terms {
            let award = f64::from(award);
            value += factor * libm::pow(family, award);
            slope += if award > 0.0 { factor * award * libm::pow(family, award - 1.0) } else { 0.0 };
        }
        if slope >= 1.0 || !value.is_finite() {
            break;
        }
        if value - family <= 1e-15 * value {
            return value;
        }
        family += (value - family) / (1.0 - slope);
    }
    f64::INFINITY
}
