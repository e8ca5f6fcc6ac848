//! The rules of one state: all that decides what a board pays and which boards there are.

use std::fmt::Display;

use super::symbols::{self, lookup, unknown};
use super::{PayDirection, Symbol, SymbolId, Trigger, Units};
use crate::digest::Key;
use crate::error::{Code, Error, Result, msg};
use crate::limits;

/// A payline: the board index of its cell on each reel, from the left. Entries past the last reel are unused.
pub(crate) type Line = [u8; limits::GRID_SIDE];

#[derive(Clone, Debug)]
pub(crate) enum Pays {
    Lines(Vec<Line>),
    Ways,
}

#[derive(Clone, Debug)]
pub(crate) struct Rules {
    pub rows: usize,
    pub cols: usize,
    pub symbols: Vec<Symbol>,
    pub pays: Pays,
    /// Without a paytable, this covers every direction that an outcome names.
    pub direction: PayDirection,
    /// A bit for each wild that substitutes. Any other WILD pays only its own runs.
    pub wilds: u64,
    /// A bit for each symbol that those wilds stand for.
    pub substitutable: u64,
    pub reels: Option<Vec<Vec<SymbolId>>>,
    /// The scatter whose count triggers, or would if the game had free spins.
    pub scatter: Option<SymbolId>,
    pub trigger: Option<Trigger>,
    /// A hash of all the above that bears on pays: equal for rules that have the same boards.
    pub key: Key,
}

impl Rules {
    pub fn cells(&self) -> usize {
        self.rows * self.cols
    }

    #[inline]
    pub fn symbol(&self, id: SymbolId) -> &Symbol {
        &self.symbols[usize::from(id)]
    }

    /// Every symbol with its id.
    pub fn each_symbol(&self) -> impl Iterator<Item = (SymbolId, &Symbol)> + Clone {
        (0..=SymbolId::MAX).zip(&self.symbols)
    }

    /// Whether a symbol is a wild that substitutes.
    #[inline]
    pub fn is_wild(&self, id: SymbolId) -> bool {
        self.wilds >> id & 1 != 0
    }

    #[inline]
    pub fn is_substitutable(&self, id: SymbolId) -> bool {
        self.substitutable >> id & 1 != 0
    }

    /// The best-paying symbol that `count` wilds can stand for, and its pay; the first of equals.
    pub fn best_for_wilds(&self, count: usize) -> Option<(SymbolId, Units)> {
        let pays = self.each_symbol().filter(|&(id, _)| self.is_substitutable(id)).map(|(id, s)| (id, s.pay(count)));
        pays.filter(|&(_, pay)| pay > 0).min_by_key(|&(_, pay)| std::cmp::Reverse(pay))
    }

    /// A bit for each symbol that passes a test.
    pub fn symbols_where(&self, test: impl Fn(&Symbol) -> bool) -> u64 {
        symbols::mask(&self.symbols, &test)
    }

    /// The reel that is read at a step, and the step at which a reel is read.
    #[inline]
    pub fn reading_order(&self, step: usize) -> usize {
        if self.direction == PayDirection::Rtl { self.cols - 1 - step } else { step }
    }

    /// For each end of a line that pays, whether it is the right one.
    pub fn ends(&self) -> &'static [bool] {
        match self.direction {
            PayDirection::Ltr => &[false],
            PayDirection::Rtl => &[true],
            PayDirection::Both => &[false, true],
        }
    }

    /// The paylines; none in a ways game.
    pub fn lines(&self) -> &[Line] {
        if let Pays::Lines(lines) = &self.pays { lines } else { &[] }
    }

    /// Whether a board with this many of the triggering scatter triggers.
    #[inline(always)]
    pub fn triggers(&self, scatters: usize) -> bool {
        self.trigger.as_ref().is_some_and(|trigger| scatters >= trigger.min_count)
    }

    /// The spins that a board with this many of the triggering scatter wins.
    #[inline(always)]
    pub fn award(&self, scatters: usize) -> u32 {
        self.trigger.as_ref().map_or(0, |trigger| trigger.award(scatters))
    }

    /// The scatters that a fixed FEATURE shows.
    pub fn min_scatters(&self) -> usize {
        self.trigger.as_ref().map_or(0, |trigger| trigger.min_count)
    }

    /// For each reel, the first stop of its strip that shows a board's window; `None` without strips.
    pub fn stops_of(&self, board: &[SymbolId]) -> Option<Vec<usize>> {
        let first_stop = |(strip, window): (&Vec<SymbolId>, &[SymbolId])| {
            let shows = |&stop: &usize| window.iter().zip(stop..).all(|(&cell, at)| strip[at % strip.len()] == cell);
            (0..strip.len()).find(shows)
        };
        self.reels.as_ref()?.iter().zip(board.chunks_exact(self.rows)).map(first_stop).collect()
    }

    /// The board that the strips show at some stops.
    pub fn window(&self, stops: &[usize]) -> impl Iterator<Item = SymbolId> {
        let reels = self.reels.iter().flatten().zip(stops);
        reels.flat_map(|(strip, &stop)| (stop..stop + self.rows).map(|at| strip[at % strip.len()]))
    }

    /// The symbol with an id.
    pub fn symbol_id(&self, id: &str, path: impl Display) -> Result<SymbolId> {
        lookup(&self.symbols, id).ok_or_else(|| Error::new(Code::UnknownSymbol, path, unknown(&self.symbols, id)))
    }

    /// The board that a user's grid shows.
    pub fn board(&self, grid: &[Vec<String>], path: &dyn Display) -> Result<Vec<SymbolId>> {
        if grid.len() != self.rows || grid.iter().any(|row| row.len() != self.cols) {
            let text = msg!("Give a grid of {0} rows, each of {1} symbol ids.", self.rows, self.cols);
            return Err(Error::new(Code::InvalidValue, path, text));
        }
        let cell = |cell: usize| {
            let (row, col) = (cell % self.rows, cell / self.rows);
            self.symbol_id(&grid[row][col], format_args!("{path}[{row}][{col}]"))
        };
        (0..self.cells()).map(cell).collect()
    }
}
