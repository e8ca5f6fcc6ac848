//! The chance of each win of the rounds that have features, by an inverse Fourier transform of their generating function.

use super::super::fourier::{Complex, Fourier};
use super::super::lattice::{NEGLIGIBLE, common_step, round_step};
use super::super::wins::without_noise;
use super::generating::Generating;
use super::process::{Pays, Process};
use crate::game::Money;

/// Bounds on the points of a transform: alone, times the spectra that are held, and times the steps of a pass.
const MOST_POINTS: usize = 1 << 20;
const MOST_HELD: usize = 1 << 24;
const MOST_STEPS: usize = 300_000_000;
const FEWEST_POINTS: usize = 1 << 9;
/// Pays with no more entries than this are summed at each point instead.
const FEW_ENTRIES: usize = 3;
/// Under a cap, the logarithm of the damping on wins that wrap around.
const DAMPING: f64 = -30.0;

/// How fine a table is to be.
#[derive(Clone, Copy)]
pub(super) struct Fineness {
    /// The most points with which it is made exact.
    pub exact: usize,
    /// Those that it gets otherwise.
    pub binned: usize,
}

impl Fineness {
    pub const FULL: Self = Self { exact: MOST_POINTS, binned: MOST_POINTS / 2 };

    /// Only the spread of replicates is used, so a coarse table does for them.
    pub const REPLICATE: Self = Self::of(1 << 11);

    pub const fn of(points: usize) -> Self {
        Self { exact: points, binned: points }
    }
}

/// The wins of a round that has features, given that it has.
pub(super) struct Table {
    /// Of each cell under the cap. What they and `lost` lack has reached it.
    pub chances: Vec<f64>,
    pub lost: f64,
    pub step: f64,
    pub is_binned: bool,
    pub points: usize,
}

/// Whether each of the pays can be part of a round with features.
fn in_use(process: &Process) -> Vec<bool> {
    let mut is_used = vec![false; process.pays.len()];
    let (root, others) = (process.root().terms.iter(), process.nodes[..process.nodes.len() - 1].iter());
    others
        .flat_map(|node| &node.terms)
        .chain(root.filter(|term| !term.children.is_empty()))
        .for_each(|term| is_used[term.pays] = true);
    is_used
}

/// A win that the rounds with features all but never pass, by Chernoff's bound; `bound` if none is found under that.
pub(super) fn reach(process: &Process, chance: f64, bound: f64) -> f64 {
    let is_used = in_use(process);
    let used = || process.pays.iter().zip(&is_used).filter(|pair| *pair.1).map(|pair| pair.0);
    let top_pay = used().map(|pays| pays.top.0).fold(1.0, f64::max);
    let (mut generating, mut best, mut tilt) = (Generating::new(process), f64::INFINITY, -NEGLIGIBLE / top_pay);
    generating.most_passes = 2_000;
    while -NEGLIGIBLE / tilt < bound.min(best) && tilt > 1e-18 {
        let tilted = |(pays, &is_used): (&Pays, &bool)| {
            Complex::from(
                pays.entries
                    .iter()
                    .filter(|_| is_used)
                    .map(|(pay, chance)| chance * libm::exp(tilt * pay))
                    .sum::<f64>(),
            )
        };
        let pays: Vec<Complex> = process.pays.iter().zip(&is_used).map(tilted).collect();
        if generating.solve(&pays, &|_| false) {
            best = best.min((libm::log(generating.of_round(&pays, false).re / chance) - NEGLIGIBLE) / tilt);
        }
        tilt /= 1.6;
    }
    best.min(bound)
}

/// Of the wins under `range`. `is_cut` if they can go on past it. `chance` is that of a round with features.
pub(super) fn table(
    process: &Process,
    money: Money,
    chance: f64,
    (range, is_cut): (f64, bool),
    fineness: Fineness,
) -> Table {
    let (is_used, mut generating) = (in_use(process), Generating::new(process));
    let used = || process.pays.iter().zip(&is_used).filter(|pair| *pair.1).map(|pair| pair.0);
    let spectra = used().filter(|pays| pays.entries.len() > FEW_ENTRIES).count();
    let steps = (process.size() + 2 * process.pays.len()) * generating.usual_passes();
    let most = |asked: usize| {
        1 << asked.min(MOST_HELD / spectra.max(1)).min(2 * MOST_STEPS / steps).max(FEWEST_POINTS).ilog2()
    };
    let exact =
        common_step(used().flat_map(|pays| &pays.entries).filter(|entry| entry.0 < range).map(|entry| entry.0 as u64))
            as f64;
    // Damped wins need room to die away, and binned ones to spread.
    let padding = |is_binned: bool| {
        if is_cut {
            4.0
        } else if is_binned {
            2.0
        } else {
            1.0
        }
    };
    let is_binned = (range / exact).ceil() * padding(false) > most(fineness.exact) as f64;
    let step = if is_binned {
        round_step(money, (range * padding(true) / most(fineness.binned) as f64).max(exact))
    } else {
        exact
    };
    let fourier = Fourier::new((((range / step).ceil() * padding(is_binned)) as usize).max(256));
    let points = fourier.len();
    let (cells, tilt) = if is_cut { ((range / step).ceil() as usize, DAMPING / points as f64) } else { (points, 0.0) };

    // A pay between two cells is split between them so that its mean holds. One past the last cell ends the round.
    let in_cells = |pays: &Pays| -> Vec<(usize, f64)> {
        let split = pays.entries.iter().filter(|entry| entry.0 < range).flat_map(|&(pay, chance)| {
            let (cell, up) = ((pay / step) as usize, (pay / step).fract());
            [(cell, chance * (1.0 - up)), (cell + 1, chance * up)]
        });
        split.filter(|&(cell, chance)| chance > 0.0 && cell < cells).collect()
    };
    let damped = |cell: usize, chance: f64| if chance == 0.0 { 0.0 } else { chance * libm::exp(tilt * cell as f64) };
    let transformed = |(pays, &is_used): (&Pays, &bool)| match if is_used { in_cells(pays) } else { Vec::new() } {
        few if pays.entries.len() <= FEW_ENTRIES || few.is_empty() => {
            (few.into_iter().map(|(cell, chance)| (cell, damped(cell, chance))).collect(), Vec::new())
        }
        many => {
            let mut values = vec![0.0; cells];
            many.into_iter().for_each(|(cell, chance)| values[cell] += chance);
            values.iter_mut().enumerate().for_each(|(cell, chance)| *chance = damped(cell, *chance));
            (Vec::new(), fourier.forward(&values))
        }
    };
    let all: Vec<(Vec<_>, Vec<Complex>)> = process.pays.iter().zip(&is_used).map(transformed).collect();
    let mut pays = vec![Complex::ZERO; all.len()];
    let at_point = |point: usize| {
        for (value, (few, spectrum)) in pays.iter_mut().zip(&all) {
            *value = spectrum
                .get(point)
                .copied()
                .unwrap_or_else(|| few.iter().map(|&(cell, chance)| fourier.root(point, cell) * chance).sum());
        }
        generating.solve(&pays, &|_| false);
        generating.of_round(&pays, false) / chance
    };
    let (chances, lost) = without_noise(fourier.inverse((0..=points / 2).map(at_point).collect()), cells, tilt);
    Table { chances, lost, step, is_binned, points }
}
