//! A board under construction, and what it is to show.

use crate::game::{LineWin, Outcome, Rules, Shape, SymbolId, Win};
use crate::limits;
use crate::pay::{Event, RuleType};

/// A cell that has no symbol yet.
pub(crate) const EMPTY: SymbolId = SymbolId::MAX;

/// What a board must show. Apart from this it has no event and does not trigger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum RequiredWin {
    Nothing,
    Run(WinningRun),
    /// Exactly `count` of a scatter or an any-position symbol.
    Anywhere {
        symbol: SymbolId,
        count: usize,
    },
}

/// A line win, on whichever payline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct WinningRun {
    pub symbol: SymbolId,
    pub count: usize,
    pub from_right: bool,
}

impl RequiredWin {
    pub fn of(outcome: &Outcome, rules: &Rules) -> Self {
        match (&outcome.shape, rules.scatter) {
            (&Shape::Built { win: Some(Win::Line(LineWin { symbol, count, from_right, .. })), .. }, _) => {
                Self::Run(WinningRun { symbol, count, from_right })
            }
            (Shape::Built { win: Some(win), .. }, _) => {
                let (symbol, count) = win.symbol_and_count();
                Self::Anywhere { symbol, count }
            }
            (_, Some(symbol)) if outcome.is_feature() => Self::Anywhere { symbol, count: rules.min_scatters() },
            _ => Self::Nothing,
        }
    }

    /// A bit for the symbol whose count on the board is prescribed, if there is one.
    pub fn counted(self) -> u64 {
        if let Self::Anywhere { symbol, .. } = self { 1 << symbol } else { 0 }
    }
}

impl WinningRun {
    /// Whether an event is this run at the paytable's plain price.
    #[inline]
    pub fn is(self, event: &Event, rules: &Rules) -> bool {
        event.rule == RuleType::Line
            && (event.shown, event.count) == (self.symbol, self.count)
            && (event.from_right == self.from_right || self.count == rules.cols)
            && (event.pay == 0 || event.factor == 1 || rules.is_wild(self.symbol))
    }
}

/// The cell that a payline has `step` reels from one of its ends.
#[inline]
pub(crate) fn cell_on(rules: &Rules, line: usize, from_right: bool, step: usize) -> usize {
    rules.lines()[line][if from_right { rules.cols - 1 - step } else { step }].into()
}

/// A board whose cells may be [`EMPTY`].
#[derive(Clone, Debug)]
pub(crate) struct DraftBoard {
    pub cells: [SymbolId; limits::CELLS],
    size: usize,
    /// Whether each cell is there by design and is no filler.
    pinned: [bool; limits::CELLS],
    pub required: RequiredWin,
    /// The payline of a [`RequiredWin::Run`].
    pub line: usize,
}

impl DraftBoard {
    /// An empty board, but for the winning run if the required win is one.
    pub fn new(rules: &Rules, required: RequiredWin, line: usize) -> Self {
        let mut draft = Self { cells: [EMPTY; limits::CELLS], size: 0, pinned: [false; limits::CELLS], required, line };
        draft.reset(rules, required, line);
        draft
    }

    /// Makes this what [`DraftBoard::new`] gives.
    #[inline]
    pub fn reset(&mut self, rules: &Rules, required: RequiredWin, line: usize) {
        // Clearing a few cells takes two stores, where WebAssembly makes a slow call for more.
        const FEW: usize = 32;
        (self.size, self.required, self.line) = (rules.cells(), required, line);
        self.cells[..FEW].fill(EMPTY);
        self.pinned[..FEW].fill(false);
        if self.size > FEW {
            self.cells.fill(EMPTY);
            self.pinned.fill(false);
        }
        if let RequiredWin::Run(run) = required {
            (0..run.count).for_each(|step| self.pin(cell_on(rules, line, run.from_right, step), run.symbol));
        }
    }

    #[inline]
    pub fn board(&self) -> &[SymbolId] {
        &self.cells[..self.size]
    }

    #[inline]
    pub fn pin(&mut self, cell: usize, symbol: SymbolId) {
        self.cells[cell] = symbol;
        self.pinned[cell] = true;
    }

    #[inline]
    pub fn is_pinned(&self, cell: usize) -> bool {
        self.pinned[cell]
    }

    /// Exchanges two cells, pins and all.
    pub fn swap(&mut self, a: usize, b: usize) {
        self.cells.swap(a, b);
        self.pinned.swap(a, b);
    }

    /// Empties a pinned cell.
    pub fn unpin(&mut self, cell: usize) {
        (self.cells[cell], self.pinned[cell]) = (EMPTY, false);
    }

    #[inline]
    pub fn count(&self, symbol: SymbolId) -> usize {
        self.board().iter().filter(|&&cell| cell == symbol).count()
    }

    /// The payline that shows the win, if a line does.
    pub fn winning_line(&self) -> Option<usize> {
        matches!(self.required, RequiredWin::Run(_)).then_some(self.line)
    }
}
