//! Clusters: each group of a symbol and the wilds that stand for it, joined up, down, left and right, pays by its size.
//!
//! It holds at least one cell of the symbol. A wild can be in several clusters.
//!
//! ```json
//! { "winCondition": "cluster" }
//! ```

use num_traits::{Zero, zero};

use super::anywhere;
use super::wild_combine::WildCombine;
use crate::paytable::{BitBoard, CellSet, Event, Paytable, RuleType, SymbolId};

/// Which cells of a grid touch.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Adjacency<S> {
    rows: usize,
    /// The cells of all rows but the first, and of all but the last.
    has_above: S,
    has_below: S,
}

impl<S: CellSet> Adjacency<S> {
    pub fn new(rows: usize, cols: usize) -> Self {
        let without = |row| {
            (0..rows * cols).filter(|cell| cell % rows != row).fold(S::zero(), |all, cell| all | S::of_cell(cell))
        };
        Self { rows, has_above: without(0), has_below: without(rows - 1) }
    }

    /// The cells beside any of `cells`.
    #[inline(always)]
    fn beside(&self, cells: S) -> S {
        (cells & self.has_above) >> 1 | (cells & self.has_below) << 1 | cells >> self.rows | cells << self.rows
    }

    /// The cells of `open` that are joined to `start`, by a flood fill.
    #[inline(always)]
    pub fn group(&self, start: usize, open: S) -> S {
        let mut group = S::of_cell(start);
        loop {
            // Two steps at a time, as a test for the end costs more than a step.
            let near = group | (self.beside(group) & open);
            let wider = near | (self.beside(near) & open);
            if wider == near {
                return near;
            }
            group = wider;
        }
    }
}

/// Hands `found` each win of the `paying` symbols, with its cells.
#[inline(always)]
pub(crate) fn wins<B: BitBoard>(
    (paytable, combine, paying): (&Paytable, WildCombine, u64),
    adjacency: &Adjacency<B::Set>,
    board: &B,
    found: &mut impl FnMut(Event, B::Set),
) {
    let wilds = board.showing_any(paytable.wilds);
    for symbol in paying.each().map(|symbol| symbol as SymbolId) {
        let (own, fewest) = (board.showing(symbol), paytable.symbol(symbol).fewest_paid);
        let mut open = own | if paytable.is_substitutable(symbol) { wilds } else { zero() };
        if fewest > 1 {
            open = open & adjacency.beside(open);
        }
        while open.size() >= fewest && !(own & open).is_zero() {
            let first = (own & open).first();
            let group = adjacency.group(first, open);
            open = open & !group;
            if group.size() >= fewest {
                let factor = combine.of_cells(board, group & wilds);
                let event = anywhere::event(paytable, RuleType::Cluster, symbol, group.size(), factor);
                if event.pay > 0 {
                    found(Event { line: first, ..event }, group);
                }
            }
        }
    }
}
