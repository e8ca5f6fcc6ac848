//! The one evaluator. It sees only the board, never the outcome.

pub(crate) mod automaton;
mod evaluate;
pub(crate) mod line;
pub(crate) mod openings;
mod scorer;
mod screen;
pub(crate) mod strips;
mod trace;
pub(crate) mod trigger_filter;
pub(crate) mod unfolded;
pub(crate) mod ways;
mod win_event;

use serde::{Deserialize, Serialize};

pub use evaluate::{EvaluateOptions, Evaluation, evaluate};
use openings::Openings;
pub(crate) use scorer::Scorer;
pub(crate) use screen::{PricedBoard, Screen};
pub(crate) use trace::Trace;
pub use win_event::{EventMetadata, WinEvent};

use crate::game::{Pays, Rules, SymbolId, SymbolType, Units};
use crate::limits;
use crate::mechanics::anywhere;
use crate::mechanics::clusters::{self, Adjacency};
pub(crate) use crate::paytable::Event;
pub use crate::paytable::RuleType;
use crate::paytable::{Cell, CellLike, IndexedCells};

/// What a board comes to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Score {
    /// Before the free multiplier.
    pub pay: Units,
    /// How many of the triggering scatter it shows.
    pub scatters: u8,
    /// Where a cascade counts scatters on each board, `scatters` is of the first that gives an award, and these are the
    /// spins that later boards give.
    pub more_spins: u32,
    /// In the odds of rules with listed triggers: the number of its list of awards, which is 0 for none.
    pub awards: u16,
}

impl Score {
    #[inline(always)]
    pub const fn new(pay: Units, scatters: u8) -> Self {
        Self { pay, scatters, more_spins: 0, awards: 0 }
    }
}

/// Evaluates a board that no modifier bears on, handing each of its events to `found`: lines or ways first, then
/// symbols counted anywhere. [`Screen::price`] evaluates any board.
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
    wins(rules, board, openings, &mut add);
    let scatters = counted_anywhere(rules, board, &mut add);
    Score::new(pay, scatters)
}

/// Hands `found` the wins of the `winCondition`.
#[inline]
pub(crate) fn wins<C: CellLike>(
    rules: &Rules,
    board: &[C],
    openings: Option<&Openings>,
    found: &mut impl FnMut(Event),
) {
    match &rules.pays {
        Pays::Lines(lines) => {
            let scan_line = |line: usize| {
                let cell = |col: usize| board[usize::from(lines[line][col])];
                line::scan(rules, rules.cols, cell, |event| found(Event { line, ..event }));
            };
            match openings {
                Some(openings) => openings.each_live_line(board, scan_line),
                None => (0..lines.len()).for_each(scan_line),
            }
        }
        Pays::Ways => ways::scan(rules, board, rules.rows, found),
        Pays::Anywhere => group_wins(rules, None, &|index| board[index].to_cell(rules), found),
        Pays::Clusters(adjacency) => group_wins(rules, Some(adjacency), &|index| board[index].to_cell(rules), found),
    }
}

#[inline(never)]
fn group_wins(
    rules: &Rules,
    adjacency: Option<&Adjacency<u128>>,
    cell: &dyn Fn(usize) -> Cell,
    found: &mut dyn FnMut(Event),
) {
    let (board, paytable) =
        (IndexedCells::new(rules.cells(), cell), (&rules.paytable, rules.combine, rules.paid_in_groups));
    match adjacency {
        Some(adjacency) => clusters::wins(paytable, adjacency, &board, &mut |event, _| found(event)),
        None => anywhere::wins(paytable, &board, &mut |event, _| found(event)),
    }
}

/// Hands `found` the events of the symbols that are counted anywhere, and returns the count of the one that triggers.
#[inline]
pub(crate) fn counted_anywhere<C: CellLike>(rules: &Rules, board: &[C], found: &mut impl FnMut(Event)) -> u8 {
    // The last place is for blanks.
    let mut counts = [0u8; limits::SYMBOLS + 1];
    for cell in board {
        counts[usize::from(cell.symbol()).min(limits::SYMBOLS)] += 1;
    }
    let count_of = |id: SymbolId| each_bit(rules.counted_as(id)).map(|id| counts[usize::from(id)]).sum::<u8>();
    for id in each_bit(rules.paid_anywhere) {
        let (symbol, count) = (rules.symbol(id), usize::from(count_of(id)));
        let pay = symbol.pay_anywhere(count);
        // Scatters that trigger are a FEATURE's, which no outcome prices.
        if pay > 0 || (symbol.is_unpriced_event(count) && !(rules.scatter == Some(id) && rules.triggers(count))) {
            let rule = if symbol.kind == SymbolType::AnyPosition { RuleType::AnyPosition } else { RuleType::Scatter };
            found(Event { rule, pay, symbol: id, shown: id, count, factor: 1, ..Event::default() });
        }
    }
    rules.scatter.map_or(0, count_of)
}

/// The symbols of a set that has a bit for each.
#[inline]
pub(crate) fn each_bit(mut symbols: u64) -> impl Iterator<Item = SymbolId> {
    std::iter::from_fn(move || {
        let lowest = (symbols != 0).then(|| symbols.trailing_zeros() as SymbolId);
        symbols &= symbols.wrapping_sub(1);
        lowest
    })
}

/// What a board comes to, without its events.
pub(crate) fn score(rules: &Rules, board: &[SymbolId]) -> Score {
    scan(rules, board, |_| {})
}
