//! The chance of every win of a round.

use super::fourier::Fourier;
use super::lattice::{Lattice, NEGLIGIBLE, Spin, Spins, common_step};
use super::pricer::played;
use super::series::Series;
use crate::game::{Game, State};
use crate::pools::SpinOdds;

/// The most points of a transform.
const MOST_POINTS: usize = 1 << 20;
const REPLICATE_POINTS: usize = 1 << 17;
/// Under a cap the wins can go on far past the last cell. With this many points per cell, damping them is harmless.
const PADDING: usize = 4;
/// The most probability that may be left out as too small to tell from rounding noise.
const MOST_LOST: f64 = 4e-10;

/// The distribution of a round's win.
#[derive(Default)]
pub(super) struct Wins {
    /// Each win in units with its chance, in rising order.
    pub entries: Vec<(f64, f64)>,
    /// The part of those that comes from rounds with features.
    pub with_features: Vec<(f64, f64)>,
    /// The chance of the wins that are not listed.
    pub lost: f64,
    /// A sum of chances this small may lack as much as it holds. 0 where no free spins are played.
    pub resolution: f64,
    /// The step of the wins in units. With free spins it is that of the rounds that have them.
    pub step: f64,
    pub is_binned: bool,
}

impl Wins {
    /// Of the rounds that start with one of `first`, whose chance of reaching the cap is `at_cap`.
    pub fn new(game: &Game, spin_odds: &SpinOdds, first: &Spins, at_cap: f64) -> Self {
        let (plain, starts) = first.split_at(first.partition_point(|spin| spin.award == 0));
        let entries: Vec<(f64, f64)> = plain.iter().map(|spin| (spin.pay as f64, spin.probability)).collect();
        let step = common_step(plain.iter().map(|spin| spin.pay));
        if starts.is_empty() {
            return Self { entries, step: step as f64, ..Self::default() };
        }

        let trigger: f64 = starts.iter().map(|spin| spin.probability).sum();
        let starts = starts.iter().map(|spin| Spin { probability: spin.probability / trigger, ..*spin }).collect();
        let points = if spin_odds.is_replicate { REPLICATE_POINTS } else { MOST_POINTS };
        let most = if game.cap.is_some() { points / PADDING } else { points };
        let lattice =
            Lattice::new(game, &starts, &played(game, spin_odds, State::Free).collect(), spin_odds.limited(), most);
        let (chances, lost) = chances(&lattice);
        let listed = chances.iter().enumerate().filter(|&(_, &chance)| chance > 0.0);
        let mut features: Vec<(f64, f64)> =
            listed.map(|(cell, chance)| (cell as f64 * lattice.step, chance * trigger)).collect();
        if let Some(cap) = game.cap {
            // What the cells lack has reached the cap. When that is little, the tables of the cap know it better.
            let rest = 1.0 - lost - chances.iter().sum::<f64>();
            let paid_at_once = plain.last().filter(|spin| spin.pay == cap).map_or(0.0, |spin| spin.probability);
            let chance = if rest > 1e-10 { rest * trigger } else { (at_cap - paid_at_once).min(2e-10 * trigger) };
            features.extend(Some((cap as f64, chance)).filter(|_| chance > 0.0));
        }
        let exact_step = || common_step(first.iter().map(|spin| spin.pay).chain([lattice.step as u64])) as f64;
        Self {
            entries: merge(&entries, &features),
            with_features: features,
            lost: lost * trigger,
            resolution: lost.max(1e-15) * trigger,
            step: if lattice.is_binned { lattice.step } else { exact_step() },
            is_binned: lattice.is_binned,
        }
    }
}

/// The chance of each cell under the cap, with 0 for what cannot be told from noise; and the sum that was so lost.
fn chances(lattice: &Lattice) -> (Vec<f64>, f64) {
    let cells = lattice.cells();
    // Spare points hold nothing but noise, which is how it is measured.
    let fourier = Fourier::new((lattice.reach.min((PADDING * cells) as f64) as usize).max(256));
    let points = fourier.len() as f64;
    let wraps = lattice.reach > points;
    let tilt = if wraps { (NEGLIGIBLE - lattice.tail_bound(points).1).min(0.0) / points } else { 0.0 };
    without_noise(Series::new(&fourier, tilt, lattice).tilted_wins(&lattice.first), cells, tilt)
}

/// The first `cells` chances from an inverse transform at a tilt, with 0 for what cannot be told from noise; and the sum
/// that was so lost.
pub(super) fn without_noise(mut chances: Vec<f64>, cells: usize, tilt: f64) -> (Vec<f64>, f64) {
    let noise = chances.iter().fold(0.0, |noise: f64, &chance| noise.max(-chance).max(chance * f64::EPSILON / 8.0));
    chances.truncate(cells);

    let growth: Vec<f64> = (0..cells).map(|cell| libm::exp(-tilt * cell as f64)).collect();
    let is_noise =
        |chance: f64, growth: f64, margin: f64| chance < margin * noise || chance * growth < libm::exp(NEGLIGIBLE);
    let lost = |margin: f64| -> f64 {
        let cells = chances.iter().zip(&growth).filter(|&(&chance, &growth)| is_noise(chance, growth, margin));
        cells.map(|(chance, growth)| chance * growth).sum()
    };
    let margin = [1000.0, 100.0, 10.0].into_iter().find(|&margin| lost(margin) <= MOST_LOST).unwrap_or(1.0);
    let kept = |(&chance, &growth): (&f64, &f64)| {
        if is_noise(chance, growth, margin) { 0.0 } else { (chance * growth).min(1.0) }
    };
    (chances.iter().zip(&growth).map(kept).collect(), lost(margin).max(0.0))
}

/// Joins two lists of wins that are in rising order.
pub(super) fn merge(plain: &[(f64, f64)], features: &[(f64, f64)]) -> Vec<(f64, f64)> {
    let mut merged = Vec::with_capacity(plain.len() + features.len());
    let mut plain = plain.iter().copied().peekable();
    for &(win, chance) in features {
        merged.extend(std::iter::from_fn(|| plain.next_if(|entry| entry.0 < win)));
        merged.push((win, chance + plain.next_if(|entry| entry.0 == win).map_or(0.0, |entry| entry.1)));
    }
    merged.extend(plain);
    merged
}
