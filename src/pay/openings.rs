//! Tells from a line's first three cells that it has no event. Most lines end there.
//!
//! The table is made by reading each opening with the evaluator's own [`Run`], so it holds no rule of its own.

use super::line::Run;
use crate::game::{Line, Rules, SymbolId};
use crate::paytable::CellLike;

const LENGTH: usize = 3;

/// The cells at which a payline starts, from one of its ends.
pub(crate) type Opening = [u8; LENGTH];

#[derive(Debug)]
pub(crate) struct Openings {
    /// The digit of a cell that holds no symbol, which is the highest.
    blank: usize,
    /// By the symbols of an opening, as the digits of a number: whether its run is an event or goes on.
    is_live: Vec<bool>,
    /// For each 64 paylines: their different openings, with a bit for each line that has it.
    batches: Vec<Vec<(Opening, u64)>>,
}

/// The reels of a line's first three cells from one end. On a shorter line the last one repeats.
pub(crate) fn opening_reels(rules: &Rules, from_right: bool) -> [usize; LENGTH] {
    let last = rules.cols - 1;
    let (second, third) = (last.min(1), last.min(2));
    if from_right { [last, last - second, last - third] } else { [0, second, third] }
}

/// Adds the entries of all the openings that start with `cells`.
fn tabulate(rules: &Rules, cells: &mut Vec<SymbolId>, is_live: &mut Vec<bool>) {
    let (run, digits) = (Run::read(rules, cells.len(), |step| cells[step]), rules.symbols.len() + 1);
    let (goes_on, is_event) = (usize::from(run.length) == cells.len(), run.event(rules).is_some());
    let entries = digits.pow((LENGTH - cells.len()) as u32);
    if !goes_on || cells.len() == LENGTH.min(rules.cols) {
        return is_live.resize(is_live.len() + entries, goes_on || is_event);
    }
    for (id, _) in rules.each_symbol() {
        cells.push(id);
        tabulate(rules, cells, is_live);
        cells.pop();
    }
    is_live.resize(is_live.len() + entries / digits, is_event);
}

fn batch(rules: &Rules, lines: &[Line]) -> Vec<(Opening, u64)> {
    let mut openings: Vec<(Opening, u64)> = Vec::new();
    for (bit, line) in lines.iter().enumerate() {
        for &from_right in rules.ends() {
            let opening = opening_reels(rules, from_right).map(|col| line[col]);
            match openings.iter_mut().find(|known| known.0 == opening) {
                Some(known) => known.1 |= 1 << bit,
                None => openings.push((opening, 1 << bit)),
            }
        }
    }
    openings
}

impl Openings {
    pub fn new(rules: &Rules) -> Self {
        let mut is_live = Vec::new();
        tabulate(rules, &mut Vec::new(), &mut is_live);
        let batches = rules.lines().chunks(64).map(|lines| batch(rules, lines)).collect();
        Self { blank: rules.symbols.len(), is_live, batches }
    }

    /// False only if the run at an opening is no event. A cell that holds no symbol ends a run.
    #[inline(always)]
    pub fn may_win(&self, cells: &[SymbolId], opening: &Opening) -> bool {
        let digit = |step: usize| {
            let cell = usize::from(cells[usize::from(opening[step])]);
            std::hint::select_unpredictable(cell < self.blank, cell, self.blank)
        };
        self.is_live[(digit(0) * (self.blank + 1) + digit(1)) * (self.blank + 1) + digit(2)]
    }

    /// Hands `visit` each payline of a whole board that may have an event, in order.
    #[inline(always)]
    pub fn each_live_line(&self, board: &[impl CellLike], mut visit: impl FnMut(usize)) {
        let (digits, is_live) = (self.blank + 1, &self.is_live[..]);
        for (number, batch) in self.batches.iter().enumerate() {
            let mut live = 0;
            for (opening, lines) in batch {
                let digit = |step: usize| usize::from(board[usize::from(opening[step])].symbol());
                live |= lines * u64::from(is_live[(digit(0) * digits + digit(1)) * digits + digit(2)]);
            }
            while live != 0 {
                visit(64 * number + live.trailing_zeros() as usize);
                live &= live - 1;
            }
        }
    }
}
