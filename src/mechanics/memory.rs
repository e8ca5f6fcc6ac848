//! What a feature keeps from one spin to the next. A paid spin and each new feature start with none of it.

use crate::limits;
use crate::paytable::{Cell, SymbolId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Memory {
    /// The cells that STICKY holds; a blank where it holds none.
    pub sticky: [Cell; limits::CELLS],
    /// For CELL_MULTIPLIERS: the boards on which each position has been in a win.
    pub wins_at: [u16; limits::CELLS],
    pub book: Option<SymbolId>,
    /// Of a cascade with `keep`: the boards that had cells to remove.
    pub level: usize,
    /// Of BOARD_MULTIPLIER with `keep`.
    pub total: u64,
}

impl Default for Memory {
    fn default() -> Self {
        Self { sticky: [Cell::BLANK; limits::CELLS], wins_at: [0; limits::CELLS], book: None, level: 0, total: 0 }
    }
}
