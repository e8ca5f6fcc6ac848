//! One strip as it is being changed, and how much a change disturbs it.

use crate::limits;
use crate::paytable::{SymbolId, has};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Edit {
    Replace {
        stop: usize,
        to: SymbolId,
    },
    /// The new stop comes before `stop`.
    Insert {
        stop: usize,
        symbol: SymbolId,
    },
    Remove {
        stop: usize,
    },
    /// Weight goes from one stop to another, in one of the reel's lists.
    Shift {
        list: usize,
        from: usize,
        to: usize,
        amount: f64,
    },
}

/// From the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Disturbance {
    /// Only single cells come and go.
    None,
    /// A stack gets longer or shorter.
    StackLength,
    /// A stack is broken, or a symbol touches its own kind or stands alone where it never did.
    Pattern,
    /// A window shows two scatters where none did.
    Scatters,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Reel {
    pub symbols: Vec<SymbolId>,
    /// Each stop's place on the strip that was given; `None` for one that was added.
    pub origins: Vec<Option<usize>>,
    /// Each list of stop weights that goes with it.
    pub weights: Vec<Vec<f64>>,
}

/// What is to be kept of the strip that was given.
#[derive(Clone, Debug)]
pub(super) struct Pattern {
    pub rows: usize,
    /// A bit for each symbol that has a stack, and for each that has a single cell.
    stacked: u64,
    single: u64,
    /// Sets of scatters, a bit each, of which no window shows two cells.
    apart: Vec<u64>,
}

impl Pattern {
    pub fn of(reel: &Reel, rows: usize, scatters: u64) -> Self {
        let with_runs = |is_long: bool| {
            let stops = (0..reel.len()).filter(|&stop| reel.touches(stop, reel.symbols[stop]) == is_long);
            stops.fold(0, |bits, stop| bits | 1 << reel.symbols[stop])
        };
        let mut apart: Vec<u64> = crate::pay::each_bit(scatters).map(|symbol| 1 << symbol).chain([scatters]).collect();
        apart.retain(|&set| (0..reel.len()).all(|stop| reel.in_window(stop, rows, set) < 2));
        Self { rows, stacked: with_runs(true), single: with_runs(false), apart }
    }

    /// Of putting a symbol beside its own kind, or away from it.
    fn of_placing(&self, symbol: SymbolId, touches: bool) -> Disturbance {
        match touches {
            true if has(self.stacked, symbol) => Disturbance::StackLength,
            false if has(self.single | !self.stacked, symbol) => Disturbance::None,
            _ => Disturbance::Pattern,
        }
    }
}

impl Reel {
    pub fn new(symbols: Vec<SymbolId>) -> Self {
        Self { origins: (0..symbols.len()).map(Some).collect(), symbols, weights: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.symbols.len()
    }

    /// The symbol some stops after another, or before it, across the ends.
    pub fn at(&self, stop: usize, offset: isize) -> SymbolId {
        self.symbols[(stop as isize + offset).rem_euclid(self.len() as isize) as usize]
    }

    fn touches(&self, stop: usize, symbol: SymbolId) -> bool {
        self.len() > 1 && (self.at(stop, -1) == symbol || self.at(stop, 1) == symbol)
    }

    pub fn in_window(&self, stop: usize, rows: usize, symbols: u64) -> usize {
        (0..rows as isize).filter(|&row| has(symbols, self.at(stop, row))).count()
    }

    pub fn count(&self, symbol: SymbolId) -> usize {
        self.symbols.iter().filter(|&&other| other == symbol).count()
    }

    /// How much of each symbol the windows show, in stops.
    pub fn frequencies(&self, rows: usize) -> [f64; limits::SYMBOLS] {
        let mut sums = [0.0; limits::SYMBOLS];
        let Some(weights) = self.weights.first() else {
            self.symbols.iter().for_each(|&symbol| sums[usize::from(symbol)] += 1.0);
            return sums;
        };
        let scale = self.len() as f64 / (weights.iter().sum::<f64>() * rows as f64);
        for (stop, weight) in weights.iter().enumerate() {
            (0..rows as isize).for_each(|row| sums[usize::from(self.at(stop, row))] += weight * scale);
        }
        sums
    }

    pub fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::Replace { stop, to } => self.symbols[stop] = to,
            Edit::Insert { stop, symbol } => {
                self.symbols.insert(stop, symbol);
                self.origins.insert(stop, None);
                for weights in &mut self.weights {
                    let mut above_zero: Vec<u64> =
                        weights.iter().filter(|&&weight| weight > 0.0).map(|weight| weight.to_bits()).collect();
                    above_zero.sort_unstable();
                    weights
                        .insert(stop, above_zero.get(above_zero.len() / 2).map_or(1.0, |&bits| f64::from_bits(bits)));
                }
            }
            Edit::Remove { stop } => {
                self.symbols.remove(stop);
                self.origins.remove(stop);
                self.weights.iter_mut().for_each(|weights| _ = weights.remove(stop));
            }
            Edit::Shift { list, from, to, amount } => {
                for (stop, change) in [(from, -amount), (to, amount)] {
                    self.weights[list][stop] = crate::error::figure(self.weights[list][stop] + change, 14);
                }
            }
        }
    }

    fn of_taking(&self, stop: usize) -> Disturbance {
        let is_same = |offset| self.len() > 1 && self.at(stop, offset) == self.symbols[stop];
        match (is_same(-1), is_same(1)) {
            (false, false) => Disturbance::None,
            (true, false) if is_same(-2) => Disturbance::StackLength,
            (false, true) if is_same(2) => Disturbance::StackLength,
            _ => Disturbance::Pattern,
        }
    }

    /// Whether a window over some cells shows two scatters that were apart.
    fn crowds(pattern: &Pattern, cells: &[SymbolId]) -> bool {
        let shows_two = |set: u64| {
            cells.windows(pattern.rows).any(|window| window.iter().filter(|&&cell| has(set, cell)).count() > 1)
        };
        pattern.apart.iter().copied().any(shows_two)
    }

    pub fn disturbance(&self, edit: Edit, pattern: &Pattern) -> Disturbance {
        let reach = pattern.rows as isize - 1;
        // The cells around a change, as they would be.
        let around = |stop: usize, new: Option<SymbolId>, next: isize| -> Vec<SymbolId> {
            let cells = |offsets: std::ops::Range<isize>| offsets.map(|offset| self.at(stop, offset));
            cells(-reach..0).chain(new).chain(cells(next..next + reach)).collect()
        };
        let is_scatter = |symbol| pattern.apart.iter().any(|&set| has(set, symbol));
        let (own, is_crowded) = match edit {
            Edit::Replace { stop, to } => {
                let joins_stacks = self.at(stop, -1) == to && self.at(stop, 1) == to;
                let placing =
                    if joins_stacks { Disturbance::Pattern } else { pattern.of_placing(to, self.touches(stop, to)) };
                (self.of_taking(stop).max(placing), is_scatter(to) && Self::crowds(pattern, &around(stop, Some(to), 1)))
            }
            Edit::Insert { stop, symbol } => {
                let (before, after) = (self.at(stop, -1), self.at(stop, 0));
                let splits = before == after && before != symbol && self.len() > 1;
                let placing = if splits {
                    Disturbance::Pattern
                } else {
                    pattern.of_placing(symbol, before == symbol || after == symbol)
                };
                (placing, is_scatter(symbol) && Self::crowds(pattern, &around(stop, Some(symbol), 0)))
            }
            Edit::Remove { stop } => {
                let joins = self.at(stop, -1) == self.at(stop, 1) && self.at(stop, 1) != self.symbols[stop];
                (
                    if joins { Disturbance::Pattern } else { self.of_taking(stop) },
                    Self::crowds(pattern, &around(stop, None, 1)),
                )
            }
            Edit::Shift { .. } => (Disturbance::None, false),
        };
        if is_crowded { Disturbance::Scatters } else { own }
    }

    /// Of the edits that take a cell of one symbol, or none, and put one of another, or none: that which disturbs the
    /// strip least. A stop that differs from `given` already goes first, and then the first from `start` on.
    pub fn best_edit(
        &self,
        (from, to): (Option<SymbolId>, Option<SymbolId>),
        (given, pattern): (&Self, &Pattern),
        start: usize,
    ) -> Option<(Disturbance, Edit)> {
        let stops = (0..self.len()).map(|step| (start + step) % self.len());
        let ranked = stops.filter(|&stop| from.is_none_or(|from| self.symbols[stop] == from)).map(|stop| {
            let edit = match (from, to) {
                (Some(_), Some(to)) => Edit::Replace { stop, to },
                (None, Some(symbol)) => Edit::Insert { stop, symbol },
                (_, None) => Edit::Remove { stop },
            };
            let is_as_given = self.origins[stop].is_some_and(|origin| given.symbols[origin] == self.symbols[stop]);
            // A symbol that shows twice in a window, though not side by side, is spread less well.
            let is_near = to.is_some_and(|to| [-2, 2].into_iter().any(|offset| self.at(stop, offset) == to));
            ((self.disturbance(edit, pattern), from.is_some() && is_as_given, is_near), edit)
        });
        ranked.min_by_key(|&(rank, _)| rank).map(|(rank, edit)| (rank.0, edit))
    }
}
