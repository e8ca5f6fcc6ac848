//! Sets of cells as bit boards: a bit for each index of a board.

use num_traits::PrimInt;

use super::{Cell, SymbolId};
use crate::limits;

/// `u128` holds any board, and `u64`, which is faster, most.
pub(crate) trait CellSet: PrimInt {
    #[inline(always)]
    fn of_cell(index: usize) -> Self {
        Self::one() << index
    }

    #[inline(always)]
    fn first(self) -> usize {
        self.trailing_zeros() as usize
    }

    #[inline(always)]
    fn size(self) -> usize {
        self.count_ones() as usize
    }

    /// The indices, in rising order.
    #[inline(always)]
    fn each(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let first = (!self.is_zero()).then(|| self.first())?;
            self = self & (self - Self::one());
            Some(first)
        })
    }
}

impl CellSet for u64 {}
impl CellSet for u128 {}

/// A board that can give the cells of each symbol at once.
pub(crate) trait BitBoard {
    type Set: CellSet;

    fn showing(&self, symbol: SymbolId) -> Self::Set;

    fn multiplier(&self, index: usize) -> u64;

    /// The cells of some symbols, a bit each.
    #[inline(always)]
    fn showing_any(&self, symbols: u64) -> Self::Set {
        symbols.each().fold(num_traits::zero(), |all: Self::Set, symbol| all | self.showing(symbol as SymbolId))
    }
}

/// Any cells as a bit board.
pub(crate) struct IndexedCells<F> {
    /// The last is for blanks.
    by_symbol: [u128; limits::SYMBOLS + 1],
    cell: F,
}

impl<F: Fn(usize) -> Cell> IndexedCells<F> {
    pub fn new(cells: usize, cell: F) -> Self {
        let mut by_symbol = [0; limits::SYMBOLS + 1];
        (0..cells).for_each(|index| by_symbol[usize::from(cell(index).symbol)] |= u128::of_cell(index));
        Self { by_symbol, cell }
    }
}

impl<F: Fn(usize) -> Cell> BitBoard for IndexedCells<F> {
    type Set = u128;

    fn showing(&self, symbol: SymbolId) -> u128 {
        self.by_symbol[usize::from(symbol)]
    }

    fn multiplier(&self, index: usize) -> u64 {
        (self.cell)(index).multiplier.into()
    }
}
