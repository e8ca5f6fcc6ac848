//! Cells, and boards whose reels can differ in height.

use super::{Paytable, SymbolId};
use crate::limits;

/// What stands below a short reel. It is no symbol.
pub(crate) const BLANK: SymbolId = limits::SYMBOLS as SymbolId;

/// Whether a set of symbols, a bit each, holds a cell's. It never holds [`BLANK`].
#[inline]
pub(crate) fn has(symbols: u64, cell: SymbolId) -> bool {
    symbols.checked_shr(cell.into()).is_some_and(|rest| rest & 1 != 0)
}

/// A symbol with the multiplier that it landed with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Cell {
    pub symbol: SymbolId,
    pub multiplier: u16,
}

impl Cell {
    pub const BLANK: Self = Self { symbol: BLANK, multiplier: 1 };
}

/// What the evaluator reads: a [`Cell`], or a bare symbol on a full board where no cell draws its multiplier.
pub(crate) trait CellLike: Copy {
    fn symbol(self) -> SymbolId;

    fn multiplier(self, paytable: &Paytable) -> u64;

    /// The cells of a reel, without the blanks below it.
    fn trim(reel: &[Self]) -> &[Self];

    fn to_cell(self, paytable: &Paytable) -> Cell {
        Cell { symbol: self.symbol(), multiplier: self.multiplier(paytable) as u16 }
    }
}

impl CellLike for SymbolId {
    #[inline(always)]
    fn symbol(self) -> SymbolId {
        self
    }

    #[inline(always)]
    fn multiplier(self, paytable: &Paytable) -> u64 {
        paytable.symbol(self).multiplier
    }

    #[inline(always)]
    fn trim(reel: &[Self]) -> &[Self] {
        reel
    }
}

impl CellLike for Cell {
    #[inline(always)]
    fn symbol(self) -> SymbolId {
        self.symbol
    }

    #[inline(always)]
    fn multiplier(self, _: &Paytable) -> u64 {
        self.multiplier.into()
    }

    #[inline(always)]
    fn trim(reel: &[Self]) -> &[Self] {
        &reel[..reel.iter().rposition(|cell| cell.symbol != BLANK).map_or(0, |last| last + 1)]
    }
}

/// Reels that hang from the top: the cell at `[row][col]` is `col * rows + row`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Board {
    pub cells: Vec<Cell>,
    /// The height of the tallest reel that there can be.
    pub rows: usize,
}

impl Board {
    /// Makes this a copy of a full board.
    pub fn set(&mut self, cells: &[impl CellLike], rows: usize, paytable: &Paytable) {
        self.cells.clear();
        self.cells.extend(cells.iter().map(|cell| cell.to_cell(paytable)));
        self.rows = rows;
    }

    /// The cells of some symbols, a bit each.
    pub fn showing(&self, symbols: u64) -> u128 {
        self.cells.iter().rev().fold(0, |set, cell| set << 1 | u128::from(has(symbols, cell.symbol)))
    }

    pub fn reels(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks_exact(self.rows).map(Cell::trim)
    }

    /// `grid[row][col]` of what `show` makes of each cell, with the default below a short reel.
    pub fn grid<T: Default>(&self, show: impl Fn(Cell) -> T) -> Vec<Vec<T>> {
        let shown = |cell: Cell| if cell.symbol == BLANK { T::default() } else { show(cell) };
        (0..self.rows).map(|row| self.cells.chunks_exact(self.rows).map(|reel| shown(reel[row])).collect()).collect()
    }
}
