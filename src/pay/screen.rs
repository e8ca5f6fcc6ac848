//! One spin's board, as it was dealt and as its modifiers have it priced.

use super::openings::Openings;
use super::strips::Stops;
use super::{Event, Score, Trace, counted_anywhere, unfolded, wins};
use crate::game::{Rules, SymbolId};
use crate::mechanics::memory::Memory;
use crate::paytable::{Board, Cell, CellSet, times};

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
    /// Of a board that is one of a traced spin's.
    pub in_spin: Option<BoardInSpin>,
    /// Of a traced spin: what it won, and the draws from which its boards can be laid out again.
    pub trace: Trace,
    pub draws: Vec<u32>,
    /// What the feature has kept before this spin, and for rules that keep anything, after it.
    pub memory: Memory,
    pub kept: Memory,
}

/// A board's part in a spin of several.
#[derive(Clone, Debug, Default)]
pub(crate) struct BoardInSpin {
    /// The falls before it.
    pub depth: usize,
    /// On its wins: that of the cascade, and that of the spin's last board.
    pub cascade_multiplier: u64,
    pub final_multiplier: u64,
    /// What each position is worth; empty without CELL_MULTIPLIERS.
    pub position_values: Vec<u64>,
    /// The spins that its scatters give.
    pub award: u32,
    /// The cells that leave before the next board.
    pub removed: u128,
}

impl BoardInSpin {
    /// The multiplier on a win from the positions of its cells.
    pub fn under(&self, cells: u128) -> u64 {
        cells.each().filter_map(|cell| self.position_values.get(cell)).sum::<u64>().max(1)
    }
}

/// A board with its events.
#[derive(Clone, Debug)]
pub(crate) struct PricedBoard {
    pub screen: Screen,
    pub events: Vec<Event>,
}

impl Screen {
    /// Shows a full board of bare symbols, to which no modifier applies.
    pub fn show(&mut self, rules: &Rules, board: &[SymbolId], rows: usize) {
        self.dealt.set(board, rows, rules);
        self.landed.clear();
        self.covered.cells.clear();
        (self.board_multiplier, self.in_spin) = (None, None);
    }

    /// Keeps the dealt board as it is before any modifier changes it.
    #[inline]
    pub fn note_landed(&mut self, rules: &Rules) {
        self.landed.clear();
        if !rules.modifiers.is_empty() {
            self.landed.extend_from_slice(&self.dealt.cells);
        }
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

    /// Lets the modifiers cover the dealt board, and returns their multiplier on its wins.
    #[inline]
    pub fn cover(&mut self, rules: &Rules) -> u64 {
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
        multiplier
    }

    /// Hands `found` the wins of the covered board, before any multiplier but their wilds'.
    #[inline]
    pub fn wins(&self, rules: &Rules, openings: Option<&Openings>, found: &mut impl FnMut(Event)) {
        match rules.counted_twice.is_empty() {
            true => wins(rules, &self.priced().cells, openings, found),
            false => unfolded::wins(rules, self.priced(), found),
        }
    }

    /// Evaluates the dealt board as a spin of one board, handing each event to `found`.
    pub fn price(&mut self, rules: &Rules, openings: Option<&Openings>, mut found: impl FnMut(Event)) -> Score {
        let multiplier = self.cover(rules);
        let mut pay: u64 = 0;
        let mut add = |event: Event| {
            pay = pay.saturating_add(event.pay);
            found(event);
        };
        if multiplier > 0 {
            self.wins(rules, openings, &mut |event| add(Event { pay: times(event.pay, multiplier), ..event }));
        }
        let scatters = counted_anywhere(rules, &self.dealt.cells, &mut add);
        Score::new(pay, scatters)
    }
}
