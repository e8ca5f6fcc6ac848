//! Takes the unnatural look off a whole board.

use super::draft::DraftBoard;
use super::filler::{Filler, any_of};
use crate::game::SymbolId;
use crate::rng::Stream;

impl Filler {
    /// Breaks up each reel and each row of a whole board that is all one symbol, where a filler cell can change.
    /// `safe` is the first symbol to be tried.
    #[inline(never)]
    pub fn polish(&self, draft: &mut DraftBoard, safe: Option<SymbolId>, stream: &mut Stream) {
        let (rows, cols) = (self.checker.rules.rows, self.checker.rules.cols);
        for reel in (0..cols).map(|col| Stripe::reel(col, rows)) {
            if reel.is_uniform(draft) {
                self.break_up(draft, reel, safe, stream);
            }
        }
        for row in (0..rows).map(|row| Stripe::row(row, rows, cols)) {
            if row.is_uniform(draft) {
                self.break_up(draft, row, safe, stream);
            }
        }
    }

    #[inline(never)]
    fn break_up(&self, draft: &mut DraftBoard, stripe: Stripe, safe: Option<SymbolId>, stream: &mut Stream) {
        let (rows, cols) = (self.checker.rules.rows, self.checker.rules.cols);
        let start = stream.below(stripe.length);
        for cell in (0..stripe.length).map(|turn| stripe.cell((start + turn) % stripe.length)) {
            let before = draft.cells[cell];
            let mut allowed = if draft.is_pinned(cell) { 0 } else { self.plain & !(1 << before) };
            let crossing = [Stripe::reel(cell / rows, rows), Stripe::row(cell % rows, rows, cols)];
            while let Some(symbol) = safe.filter(|id| allowed >> id & 1 != 0).or_else(|| any_of(allowed, stream)) {
                allowed &= !(1 << symbol);
                if self.checker.try_put(draft, cell, symbol).is_ok() && !crossing.iter().any(|s| s.is_uniform(draft)) {
                    return;
                }
                draft.cells[cell] = before;
            }
        }
    }
}

/// The cells of one reel or one row.
#[derive(Clone, Copy)]
struct Stripe {
    first: usize,
    stride: usize,
    length: usize,
}

impl Stripe {
    fn reel(col: usize, rows: usize) -> Self {
        Self { first: col * rows, stride: 1, length: rows }
    }

    fn row(row: usize, rows: usize, cols: usize) -> Self {
        Self { first: row, stride: rows, length: cols }
    }

    fn cell(self, index: usize) -> usize {
        self.first + index * self.stride
    }

    #[inline]
    fn is_uniform(self, draft: &DraftBoard) -> bool {
        let first = draft.cells[self.first];
        let is_same = |index| draft.cells[self.cell(index)] == first;
        // Two tests without a branch between them rule out nearly all.
        self.length > 1 && (is_same(1) & is_same(self.length - 1)) && (2..self.length).all(is_same)
    }
}
