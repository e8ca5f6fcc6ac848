//! The one evaluator. It sees only the board, never the outcome.

pub(crate) mod automaton;
mod evaluate;
pub(crate) mod line;
pub(crate) mod openings;
mod scorer;
pub(crate) mod strips;
pub(crate) mod ways;

pub use evaluate::{EvaluateOptions, Evaluation, EventMetadata, WinEvent, evaluate};
use openings::Openings;
pub(crate) use scorer::Scorer;

use crate::design::declare::words;
use crate::game::{Pays, Rules, SymbolId, SymbolType, Units};
use crate::limits;

words! {
    /// The rule by which an event pays.
    #[non_exhaustive]
    pub enum RuleType {
        /// A run on a payline.
        #[default]
        Line = "LINE",
        /// A run of reels.
        Ways = "WAYS",
        /// Scatters, counted anywhere.
        Scatter = "SCATTER",
        /// An any-position symbol, counted anywhere.
        AnyPosition = "ANY_POSITION",
    }
}

/// One win on a board, without the strings and positions of a [`WinEvent`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Event {
    pub rule: RuleType,
    /// Before the free multiplier; 0 for an event that its outcome prices.
    pub pay: Units,
    /// The symbol whose pay it is.
    pub symbol: SymbolId,
    /// The symbol that players see: the wild, where leading wilds pay as another symbol.
    pub shown: SymbolId,
    /// Cells in the run, reels in the ways, or symbols anywhere.
    pub count: usize,
    /// The payline of a line win.
    pub line: usize,
    pub from_right: bool,
    /// The wild multiplier of a line win, or the number of ways with their multipliers; else 1.
    pub factor: u64,
}

/// What a board comes to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Score {
    /// Before the free multiplier.
    pub pay: Units,
    /// How many of the triggering scatter it shows.
    pub scatters: u8,
}

/// Evaluates a board, handing each of its events to `found`: lines or ways first, then symbols counted anywhere.
#[inline]
pub(crate) fn scan(rules: &Rules, board: &[SymbolId], found: impl FnMut(Event)) -> Score {
    scan_with(rules, board, None, found)
}

/// Like [`scan`], but saves the time of the paylines that `openings` rule out.
#[inline]
pub(crate) fn scan_with(
    rules: &Rules,
    board: &[SymbolId],
    openings: Option<&Openings>,
    mut found: impl FnMut(Event),
) -> Score {
    let mut pay = 0;
    let mut add = |event: Event| {
        pay += event.pay;
        found(event);
    };
    match &rules.pays {
        Pays::Lines(lines) => {
            let scan_line = |line: usize| {
                let cell = |col: usize| board[usize::from(lines[line][col])];
                line::scan(rules, rules.cols, cell, |event| add(Event { line, ..event }));
            };
            match openings {
                Some(openings) => openings.each_live_line(board, scan_line),
                None => (0..lines.len()).for_each(scan_line),
            }
        }
        Pays::Ways => ways::scan(rules, board, &mut add),
    }

    let mut counts = [0u8; limits::SYMBOLS];
    for &cell in board {
        counts[usize::from(cell) % limits::SYMBOLS] += 1;
    }
    for (id, symbol) in rules.each_symbol() {
        let rule = match symbol.kind {
            SymbolType::Scatter => RuleType::Scatter,
            SymbolType::AnyPosition => RuleType::AnyPosition,
            _ => continue,
        };
        let count = usize::from(counts[usize::from(id)]);
        let pay = symbol.pay(count);
        // Scatters that trigger are a FEATURE's, which no outcome prices.
        if pay > 0 || (symbol.is_unpriced_event(count) && !(rules.scatter == Some(id) && rules.triggers(count))) {
            add(Event { rule, pay, symbol: id, shown: id, count, factor: 1, ..Event::default() });
        }
    }
    Score { pay, scatters: rules.scatter.map_or(0, |id| counts[usize::from(id)]) }
}

/// What a board comes to, without its events.
pub(crate) fn score(rules: &Rules, board: &[SymbolId]) -> Score {
    scan(rules, board, |_| {})
}
