//! Boards in memory and as users see them.
//!
//! A board is a slice of [`SymbolId`]s, reel by reel from the top: the cell at `[row][col]` is `col * rows + row`.

use super::{Symbol, SymbolId};

/// A board as users see it: `grid[row][col]` is a symbol's id.
pub type Grid = Vec<Vec<String>>;

/// A list of boards of one size, at one byte per cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Boards {
    pub rows: usize,
    pub cols: usize,
    cells: Vec<SymbolId>,
}

impl Boards {
    pub fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols, cells: Vec::new() }
    }

    /// Makes room for `more` boards.
    pub fn reserve(&mut self, more: usize) {
        self.cells.reserve_exact(more * self.rows * self.cols);
    }

    /// Adds a board, or several that follow one another.
    pub fn push(&mut self, cells: &[SymbolId]) {
        debug_assert!(cells.len().is_multiple_of(self.rows * self.cols));
        self.cells.extend_from_slice(cells);
    }

    pub fn len(&self) -> usize {
        self.cells.len() / (self.rows * self.cols)
    }

    #[inline]
    pub fn get(&self, index: usize) -> &[SymbolId] {
        let size = self.rows * self.cols;
        &self.cells[index * size..][..size]
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[SymbolId]> {
        self.cells.chunks_exact(self.rows * self.cols)
    }

    /// The memory that the boards take.
    pub fn bytes(&self) -> usize {
        self.cells.capacity()
    }

    /// A board of `rows` rows as users see it.
    pub fn grid(board: &[SymbolId], rows: usize, symbols: &[Symbol]) -> Grid {
        let row = |row| board.chunks_exact(rows).map(|reel| symbols[usize::from(reel[row])].id.clone()).collect();
        (0..rows).map(row).collect()
    }
}
