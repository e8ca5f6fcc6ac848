//! The symbols that wait above each reel of a cascade.
//!
//! A front end shows one padding symbol above a reel, and lets that fall in first. So a book must name each new symbol
//! one fall early.

use std::collections::VecDeque;

use super::boards::{Padding, ShownBoard};
use crate::game::{Rules, SymbolId};
use crate::mechanics::cascade::RefillSource;
use crate::pay::Screen;
use crate::paytable::{Cell, CellSet};

/// For each reel: its padding symbol, and then those that will follow it.
pub(super) struct IncomingSymbols(Vec<VecDeque<Cell>>);

/// The cells that leave a reel of a board.
fn gaps(screen: &Screen, col: usize) -> usize {
    let removed = screen.in_spin.as_ref().map_or(0, |board| board.removed);
    removed.each().filter(|cell| cell / screen.dealt.rows == col).count()
}

impl IncomingSymbols {
    pub fn new(rules: &Rules, shown: &ShownBoard) -> Self {
        let of_reel = |(col, padding): (usize, &Padding)| {
            let falls = shown.boards().zip(&shown.later).flat_map(|((before, _), after)| {
                after.screen.dealt.cells[col * rules.rows..][..gaps(before, col)].iter().rev().copied()
            });
            let mut cells: VecDeque<Cell> = falls.collect();
            let own_strips = rules.cascade.iter().filter(|cascade| matches!(cascade.refill, RefillSource::Own));
            let symbol = own_strips.zip(&rules.reels).next().map_or(padding.above, |(_, strips)| {
                let strip = &strips[col];
                strip[(padding.stop + strip.len() - (cells.len() + 1) % strip.len()) % strip.len()]
            });
            cells.push_back(not_landed(rules, symbol));
            cells
        };
        Self(shown.paddings.iter().enumerate().map(of_reel).collect())
    }

    pub fn padding(&self, col: usize) -> Cell {
        self.0[col][0]
    }

    /// Lets the gaps of a board fill, and returns what comes on top of each reel's padding symbol, from the top.
    pub fn fall(&mut self, screen: &Screen) -> Vec<Vec<Cell>> {
        let of_reel = |(col, cells): (usize, &mut VecDeque<Cell>)| {
            let new = cells.range(1..gaps(screen, col) + 1).rev().copied().collect();
            cells.drain(..gaps(screen, col));
            new
        };
        self.0.iter_mut().enumerate().map(of_reel).collect()
    }
}

/// A symbol outside the window. One that draws its multiplier has none yet.
pub(super) fn not_landed(rules: &Rules, symbol: SymbolId) -> Cell {
    let listed = rules.symbol(symbol);
    Cell { symbol, multiplier: if listed.multiplier_odds.is_some() { 1 } else { listed.multiplier as u16 } }
}
