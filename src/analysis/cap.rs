//! What free spins pay when only so much room is left under the cap.
//!
//! The tables here depend on FREE alone and answer for any room in constant time, so an edit of BASE weights reuses them.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use super::fourier::Fourier;
use super::lattice::{Lattice, Spin, Spins};
use super::series::Series;
use super::std_errors::{BOTH_SIDES, binning_reach};
use crate::game::{Game, State, Units};
use crate::payoff::LimitedFeature;
use crate::pools::SpinOdds;

const MOST_CELLS: usize = 1 << 17;
/// A feature with limits whose graph has up to this many steps costs little more than one without.
const SMALL_GRAPH: usize = 1_000;
const COARSE_CELLS: usize = 1 << 13;
/// The circle has this many points per cell, and damps the last cell by e^−DAMPING. So what wraps around is damped by
/// e^−32, and rounding noise grows by e^8 at most.
const PADDING: usize = 4;
const DAMPING: f64 = 8.0;
/// A generous bound on the error of a chance, relative to its Chernoff bound.
const NOISE: f64 = 1e-10;
/// The same for a figure of a binned table, which is as long as tables get, relative to that figure.
const BINNED_NOISE: f64 = 1e-8;

/// What a feature comes to. Amounts are in units.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Feature {
    pub mean: f64,
    pub square: f64,
    /// The spins that are played.
    pub spins: f64,
    /// The chance that it fills the room.
    pub at_cap: f64,
}

/// The tables for every award of BASE.
pub(super) struct CapTables {
    key: Key,
    step: f64,
    cells: usize,
    pub is_binned: bool,
    /// The tilt of the Chernoff bounds, and for each award of the key the logarithm of its feature's moment at it.
    tilt: f64,
    log_moments: Vec<f64>,
    /// One per award of the key.
    tables: Vec<Vec<Cell>>,
}

#[derive(PartialEq)]
struct Key {
    cap: Option<Units>,
    coins: u64,
    awards: Vec<u32>,
    free: Vec<Spin>,
    limited: Option<Arc<LimitedFeature>>,
}

/// The state of a feature at one win. Amounts are in cells.
#[derive(Clone, Copy, Default)]
struct Cell {
    /// The chance of winning more.
    survival: f64,
    /// The spins that start with no more than this won.
    spins: f64,
    /// The mean and the mean square of the feature's win, cut to this.
    mean: f64,
    square: f64,
    /// The sum of `spins` over the cells before.
    spins_sum: f64,
}

thread_local! {
    static LAST: RefCell<Option<Rc<CapTables>>> = const { RefCell::new(None) };
}

impl CapTables {
    /// The last ones made are kept. Those of a replicate have far fewer cells, and are not.
    pub fn of(game: &Game, spin_odds: &SpinOdds) -> Rc<Self> {
        let free = spin_odds.payoff(State::Free).results().map(|result| Spin::played(game, result)).collect();
        // A cascade can give the sum of several awards.
        let won = spin_odds.payoff(State::Base).results().map(|result| result.award).filter(|&award| award > 0);
        let awards = won.chain(game.rules(State::Base).awards()).collect::<std::collections::BTreeSet<_>>();
        let (awards, limited) = (awards.into_iter().collect(), spin_odds.limited().cloned());
        let key = Key { cap: game.cap, coins: game.money.coins, awards, free, limited };
        if spin_odds.is_replicate {
            return Rc::new(Self::new(game, key, COARSE_CELLS));
        }
        let tables =
            LAST.take().filter(|last| last.key == key).unwrap_or_else(|| Rc::new(Self::new(game, key, MOST_CELLS)));
        LAST.set(Some(Rc::clone(&tables)));
        tables
    }

    fn new(game: &Game, key: Key, most_cells: usize) -> Self {
        let probability = 1.0 / key.awards.len() as f64;
        let first = key.awards.iter().map(|&award| Spin { award, pay: 0, probability }).collect();
        let lattice = Lattice::new(game, &first, &Spins::new(key.free.clone()), key.limited.as_ref(), most_cells);
        // A cap that is all but never reached still has odds, if the cells up to it can be afforded.
        let is_affordable = lattice.below_cap * key.awards.len() as f64 <= most_cells as f64
            && key.limited.as_ref().is_none_or(|graph| graph.size() <= SMALL_GRAPH);
        let cells =
            if is_affordable && lattice.free.top_pay() > 0 { lattice.below_cap as usize } else { lattice.cells() };
        let (tilt, _) = lattice.tail_bound(lattice.below_cap);
        let log_moments = lattice.log_moments(tilt, &key.awards);
        let has_moments = log_moments.iter().all(|log| log.is_finite());
        let mut this = Self {
            key,
            step: lattice.step,
            cells,
            is_binned: lattice.is_binned,
            tilt,
            log_moments,
            tables: Vec::new(),
        };

        let fourier = Fourier::new(PADDING * cells);
        let damping = DAMPING / cells as f64;
        let body = Series::new(&fourier, -damping, &lattice);
        let has_far_tail = tilt > 2.0 * damping && has_moments && cells as f64 == lattice.below_cap;
        let tail = has_far_tail.then(|| Series::new(&fourier, tilt - damping, &lattice));
        let table = |&award: &u32| {
            let mut survival = body.survival(award, cells);
            let precise = tail.iter().flat_map(|tail| tail.survival(award, cells)).enumerate();
            for (cell, chance) in precise.filter(|&(cell, _)| this.log_bound(award, cell as f64) < 0.0) {
                survival[cell] = chance;
            }
            accumulate(&survival, &body.visits(award, cells))
        };
        this.tables = this.key.awards.iter().map(table).collect();
        this
    }

    /// The logarithm of a bound on the chance that `award` spins win `cells` or more.
    fn log_bound(&self, award: u32, cells: f64) -> f64 {
        self.key
            .awards
            .binary_search(&award)
            .map_or(0.0, |place| (self.log_moments[place] - self.tilt * cells).min(0.0))
    }

    fn table(&self, award: u32) -> Option<&[Cell]> {
        Some(&self.tables[self.key.awards.binary_search(&award).ok()?])
    }

    /// A feature of `award` spins, cut to `room`. None if the room is too large to make a difference.
    pub fn feature(&self, award: u32, room: Units) -> Option<Feature> {
        // The last cell below the room, and how far into it the room ends.
        let index = room.checked_sub(1)? / self.step as u64;
        let cell = self.table(award)?.get(usize::try_from(index).ok()?)?;
        let (index, part) = (index as f64, room as f64 / self.step - index as f64);
        Some(Feature {
            mean: (cell.mean + cell.survival * part) * self.step,
            square: (cell.square + cell.survival * part * (2.0 * index + part)) * self.step * self.step,
            spins: cell.spins,
            at_cap: cell.survival,
        })
    }

    /// Bounds on what binning does to each figure of [`CapTables::feature`].
    ///
    /// Binning keeps each pay's mean, so it matters only to features whose win comes near the end of the room. The
    /// tables end there, so those that it moved above are allowed for by a multiple of those left below.
    pub fn binning_error(&self, award: u32, room: Units) -> Feature {
        let Some(feature) = self.feature(award, room).filter(|_| self.is_binned) else { return Feature::default() };
        let reach = self.step * binning_reach(feature.spins);
        let short = self.feature(award, room.saturating_sub((2.0 * reach) as Units));
        let short = short.unwrap_or(Feature { at_cap: 1.0, ..Feature::default() });
        let near = BOTH_SIDES * (short.at_cap - feature.at_cap).abs();
        Feature {
            mean: near * reach + BINNED_NOISE * feature.mean,
            square: 2.0 * near * reach * room as f64 + feature.spins * self.step * self.step / 4.0,
            spins: BOTH_SIDES * (feature.spins - short.spins).abs() + BINNED_NOISE * feature.spins,
            at_cap: near + BINNED_NOISE * feature.at_cap,
        }
    }

    /// A bound on the error of [`Feature::at_cap`], or on that chance itself where there is no such feature.
    pub fn doubt(&self, award: u32, room: Units) -> f64 {
        let cells = room as f64 / self.step;
        libm::exp(self.log_bound(award, cells - 1.0)) * if cells <= self.cells as f64 { NOISE } else { 1.0 }
    }

    /// For each of some `pays`, what features would pay if every spin that they play were offered it and cut to the room
    /// left then. `starts` are the spins that trigger them, and `spins` is the mean length of a family with no cap.
    pub fn paid(&self, starts: &[Spin], pays: &[Units], spins: f64) -> Vec<f64> {
        let cells: Vec<f64> = pays.iter().map(|&pay| pay as f64 / self.step).collect();
        let mut paid = vec![0.0; pays.len()];
        // The spins of the features that the cap cannot cut.
        let mut uncut = 0.0;
        for start in starts {
            let room = self.key.cap.unwrap_or(0).saturating_sub(start.pay) as f64 / self.step;
            let Some(table) = self.table(start.award).filter(|table| room <= table.len() as f64) else {
                uncut += start.probability * f64::from(start.award) * spins;
                continue;
            };
            // The sum, over the spins that are played, of the room that each finds.
            let area = |room: f64| {
                let index = (room as usize).min(table.len() - 1);
                if room > 0.0 { table[index].spins_sum + table[index].spins * (room - index as f64) } else { 0.0 }
            };
            let whole = area(room);
            paid.iter_mut().zip(&cells).for_each(|(sum, pay)| *sum += start.probability * (whole - area(room - pay)));
        }
        paid.iter().zip(&cells).map(|(sum, pay)| (sum + uncut * pay) * self.step).collect()
    }
}

fn accumulate(survival: &[f64], visits: &[f64]) -> Vec<Cell> {
    let mut last = Cell::default();
    let next = |(index, (survival, visits)): (usize, (&f64, &f64))| {
        last = Cell {
            survival: survival.clamp(0.0, 1.0),
            spins: last.spins + visits,
            mean: last.mean + last.survival,
            square: last.square + last.survival * (2.0 * index as f64 - 1.0),
            spins_sum: last.spins_sum + last.spins,
        };
        last
    };
    survival.iter().zip(visits).enumerate().map(next).collect()
}
