//! Lines and ways on a board where some cells count as two: each is written out twice, and the usual readers do the rest.

use super::{Event, line, ways};
use crate::game::{Line, Pays, Rules, SymbolId};
use crate::limits;
use crate::paytable::{Board, Cell, CellSet, has};

/// The most symbols on a line or a reel.
pub(super) const LONGEST: usize = 2 * limits::GRID_SIDE;

/// The symbols that a cell counts as.
pub(crate) fn symbols_of(rules: &Rules, cell: Cell) -> impl Iterator<Item = Cell> {
    match rules.counted_twice.iter().find(|&&(shown, _)| shown == cell.symbol) {
        Some(&(_, symbol)) => std::iter::repeat_n(Cell { symbol, multiplier: 1 }, 2),
        None => std::iter::repeat_n(cell, 1),
    }
}

/// The symbols on a payline, each with the index of its cell.
fn on_line(rules: &Rules, board: &Board, line: &Line) -> impl Iterator<Item = (usize, Cell)> {
    let cells = line[..rules.cols].iter().map(|&index| usize::from(index));
    cells.flat_map(|index| symbols_of(rules, board.cells[index]).map(move |cell| (index, cell)))
}

#[inline(never)]
pub(super) fn wins(rules: &Rules, board: &Board, found: &mut dyn FnMut(Event)) {
    match &rules.pays {
        Pays::Lines(lines) => {
            let mut cells = Vec::with_capacity(LONGEST);
            for (line, places) in lines.iter().enumerate() {
                cells.clear();
                cells.extend(on_line(rules, board, places).map(|(_, cell)| cell));
                let events = line::of_all_readings(rules, &cells).into_iter().flatten();
                events.for_each(|event| found(Event { line, ..event }));
            }
        }
        Pays::Ways => {
            let mut cells = Vec::with_capacity(2 * rules.cells());
            for (col, reel) in board.reels().enumerate() {
                cells.extend(reel.iter().flat_map(|&cell| symbols_of(rules, cell)));
                cells.resize(2 * rules.rows * (col + 1), Cell::BLANK);
            }
            ways::scan(rules, &cells, 2 * rules.rows, &mut |event| found(event));
        }
        Pays::Anywhere | Pays::Clusters(_) => unreachable!("a modifier that counts twice refuses these"),
    }
}

/// The cells of a run on a payline.
pub(super) fn run_cells(rules: &Rules, board: &Board, event: &Event) -> u128 {
    let symbols = || on_line(rules, board, &rules.lines()[event.line]);
    let skipped = usize::from(event.skipped);
    let first = if event.from_right { symbols().count() - event.count - skipped } else { skipped };
    symbols().skip(first).take(event.count).fold(0, |cells, (index, _)| cells | u128::of_cell(index))
}

/// Some symbols, a bit each, as a board shows them: with those that count as two of one of them.
pub(super) fn as_shown(rules: &Rules, symbols: u64) -> u64 {
    let show = |shown: u64, &(double, symbol): &(SymbolId, SymbolId)| {
        shown & !(1 << double) | u64::from(has(symbols, symbol)) << double
    };
    rules.counted_twice.iter().fold(symbols, show)
}
