//! Symbols, their pays and the cells that show them: what every rule is stated in.

pub(crate) mod bounds;
mod cell;
mod cell_set;
mod drawn;
mod event;
mod money;
pub(crate) mod strips;
pub(crate) mod symbols;

use std::fmt::Display;

use crate::error::{Code, Error, Result};
pub(crate) use cell::{BLANK, Board, Cell, CellLike, has};
pub(crate) use cell_set::{BitBoard, CellSet, IndexedCells};
pub(crate) use drawn::{Drawn, NumberOrOdds, check_weights, dealt_symbol, odds_of_list};
pub use event::RuleType;
pub(crate) use event::{Event, Reading, better};
pub(crate) use money::{BetConfig, Money, Units, times};
pub(crate) use symbols::{Symbol, SymbolConfig, SymbolId, SymbolType};
use symbols::{lookup, unknown};

/// The symbols as they are in one state, and which of them stand for which.
#[derive(Clone, Debug)]
pub(crate) struct Paytable {
    pub symbols: Vec<Symbol>,
    /// A bit for each wild that substitutes. Any other WILD pays only its own runs.
    pub wilds: u64,
    /// A bit for each HIGH, MID or LOW symbol that those wilds stand for.
    pub substitutable: u64,
}

impl Paytable {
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

    /// Whether a cell of one symbol counts as `symbol`, by being it or a wild that stands for it.
    #[inline]
    pub fn counts_as(&self, cell: SymbolId, symbol: SymbolId) -> bool {
        cell == symbol || (has(self.wilds, cell) && self.is_substitutable(symbol))
    }

    /// The symbol with an id.
    pub fn symbol_id(&self, id: &str, path: impl Display) -> Result<SymbolId> {
        lookup(&self.symbols, id).ok_or_else(|| Error::new(Code::UnknownSymbol, path, unknown(&self.symbols, id)))
    }
}
