//! One spin's board, as it was dealt and as its modifiers have it priced.

use super::openings::Openings;
use super::strips::Stops;
use super::{Event, Score, counted_anywhere, wins};
use crate::game::{Rules, SymbolId};
use crate::paytable::{Board, Cell};

#[derive(Clone, Debug, Default)]
pub(crate) struct Screen {
    /// Where there are strips.
    pub stops: Stops,
    /// As it landed. Empty where the rules have no modifier.
    pub landed: Vec<Cell>,
    /// After MYSTERY and ADD_SYMBOLS, and before EXPAND.
    pub dealt: Board,
    /// Empty where the rules have no modifier.
    covered: Board,
    /// On its wins, if it is not 1.
    pub board_multiplier: Option<u64>,
}

impl Screen {
    /// Shows a full board of bare symbols, to which no modifier applies.
    pub fn show(&mut self, rules: &Rules, board: &[SymbolId], rows: usize) {
        self.dealt.set(board, rows, rules);
        self.landed.clear();
        self.covered.cells.clear();
        self.board_multiplier = None;
    }

    /// The board on which wins are read, once it has been priced.
    pub fn priced(&self) -> &Board {
        if self.covered.cells.is_empty() { &self.dealt } else { &self.covered }
    }

    /// The cells that count as something else for wins, each with its index.
    pub fn covered(&self) -> impl Iterator<Item = (usize, Cell)> {
        let pairs = self.covered.cells.iter().zip(&self.dealt.cells).enumerate();
        pairs.filter(|(_, (covered, dealt))| covered != dealt).map(|(index, (&covered, _))| (index, covered))
    }

    /// Evaluates the dealt board by all its rules, handing each event to `found`.
    pub fn price(&mut self, rules: &Rules, openings: Option<&Openings>, mut found: impl FnMut(Event)) -> Score {
        self.covered.cells.clear();
        if !rules.modifiers.is_empty() {
            self.covered.cells.extend_from_slice(&self.dealt.cells);
            self.covered.rows = self.dealt.rows;
        }
        let mut multiplier = 1;
        for modifier in &rules.modifiers {
            modifier.cover(&self.dealt, &mut self.covered);
            multiplier = modifier.multiplier(&self.dealt).saturating_mul(multiplier);
        }
        self.board_multiplier = (multiplier != 1).then_some(multiplier);
        let mut pay = 0;
        let mut add = |event: Event| {
            pay += event.pay;
            found(event);
        };
        if multiplier > 0 {
            wins(rules, &self.priced().cells, openings, &mut |event| {
                add(Event { pay: event.pay * multiplier, ..event })
            });
        }
        let scatters = counted_anywhere(rules, &self.dealt.cells, &mut add);
        Score { pay, scatters }
    }
}
