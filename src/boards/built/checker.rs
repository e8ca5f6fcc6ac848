//! Whether a draft can stand as it is: no run on it is an event, other than its required win.

use std::sync::Arc;

use super::draft::{DraftBoard, EMPTY, RequiredWin, cell_on};
use crate::game::{Pays, Rules, Symbol, SymbolId};
use crate::pay::line::{self, Run};
use crate::pay::openings::{Opening, Openings, opening_reels};

/// Why a draft came to nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// This payline would have won.
    LineWins(usize),
    /// Some ways would have won.
    WaysWin,
    /// There was no cell or no symbol left to use.
    NoRoom,
}

/// A payline, read from one end.
#[derive(Clone, Copy, Debug)]
struct DirectedLine {
    opening: Opening,
    line: u16,
    from_right: bool,
}

/// Checks the part of a draft that one cell bears on. Lines are read by the evaluator's own [`Run`].
#[derive(Debug)]
pub(crate) struct DraftChecker {
    pub rules: Arc<Rules>,
    readings: Vec<DirectedLine>,
    /// The readings that pass through each cell.
    through: Vec<Vec<DirectedLine>>,
    openings: Openings,
    /// By length of run: a bit for each symbol for which that is an event.
    events: Vec<u64>,
    /// Whether no run pays less by growing.
    is_monotone: bool,
}

impl DraftChecker {
    pub fn new(rules: &Arc<Rules>) -> Self {
        let (mut readings, mut through) = (Vec::new(), vec![Vec::new(); rules.cells()]);
        for (line, cells) in rules.lines().iter().enumerate() {
            for &from_right in rules.ends() {
                let opening = opening_reels(rules, from_right).map(|col| cells[col]);
                let reading = DirectedLine { opening, line: line as u16, from_right };
                readings.push(reading);
                cells[..rules.cols].iter().for_each(|&cell| through[usize::from(cell)].push(reading));
            }
        }
        let events = |count| rules.symbols_where(|symbol| symbol.kind.is_regular() && symbol.is_event(count));
        let shrinks =
            |symbol: &Symbol| symbol.kind.makes_runs() && (1..rules.cols).any(|n| symbol.pay(n + 1) < symbol.pay(n));
        Self {
            through,
            readings,
            openings: Openings::new(rules),
            events: (0..=rules.cols).map(events).collect(),
            is_monotone: rules.symbols_where(shrinks) == 0,
            rules: rules.clone(),
        }
    }

    /// Whether a lone symbol at the start of a line is harmless.
    pub fn is_calm(&self, symbol: SymbolId) -> bool {
        let listed = self.rules.symbol(symbol);
        !(self.rules.is_wild(symbol) || (listed.kind.makes_runs() && listed.is_event(1)))
    }

    /// Roughly how long it takes to check a cell, in readings.
    pub fn cost(&self, cell: usize) -> usize {
        self.through[cell].len() + self.rules.cells()
    }

    /// Checks the runs through a cell as they stand, as though every empty cell ended them.
    #[inline]
    pub fn check(&self, draft: &DraftBoard, cell: usize) -> Result<(), Fault> {
        self.check_runs(draft, cell, true)
    }

    /// Whether filling the empty cells could still make good the runs through a cell.
    pub fn can_be_completed(&self, draft: &DraftBoard, cell: usize) -> bool {
        self.check_runs(draft, cell, self.is_monotone).is_ok()
    }

    /// Puts a symbol in a cell if the draft can stand with it; if not, leaves the draft as it was.
    #[inline]
    pub fn try_put(&self, draft: &mut DraftBoard, cell: usize, symbol: SymbolId) -> Result<(), Fault> {
        let before = std::mem::replace(&mut draft.cells[cell], symbol);
        self.check(draft, cell).inspect_err(|_| draft.cells[cell] = before)
    }

    #[inline]
    fn check_runs(&self, draft: &DraftBoard, cell: usize, checks_open_runs: bool) -> Result<(), Fault> {
        match self.rules.pays {
            Pays::Lines(_) => self.lines_stand(draft, cell, checks_open_runs),
            Pays::Ways => self.ways_stand(draft, checks_open_runs).then_some(()).ok_or(Fault::WaysWin),
            Pays::Anywhere | Pays::Clusters(_) => unreachable!("such rules take no outcomes"),
        }
    }

    #[inline]
    fn lines_stand(&self, draft: &DraftBoard, cell: usize, checks_open_runs: bool) -> Result<(), Fault> {
        for reading in &self.through[cell] {
            if self.openings.may_win(&draft.cells, &reading.opening)
                && !self.reading_stands(draft, *reading, checks_open_runs)
            {
                return Err(Fault::LineWins(reading.line.into()));
            }
        }
        Ok(())
    }

    /// Empties the first filler cell of each run on a payline that is an event, and tells whether there was one.
    #[inline]
    pub fn break_runs(&self, draft: &mut DraftBoard) -> bool {
        let mut is_broken = false;
        for reading in &self.readings {
            if self.openings.may_win(&draft.cells, &reading.opening) && !self.reading_stands(draft, *reading, true) {
                let rules = &*self.rules;
                let mut cells =
                    (0..rules.cols).map(|step| cell_on(rules, reading.line.into(), reading.from_right, step));
                if let Some(cell) = cells.find(|&cell| !draft.is_pinned(cell)) {
                    draft.cells[cell] = EMPTY;
                }
                is_broken = true;
            }
        }
        is_broken
    }

    #[inline(never)]
    fn reading_stands(&self, draft: &DraftBoard, reading: DirectedLine, checks_open_runs: bool) -> bool {
        let (rules, line, from_right) = (&*self.rules, usize::from(reading.line), reading.from_right);
        let cells = &rules.lines()[line];
        let on_reel = |col: usize| draft.cells[usize::from(cells[col])];
        let at = |step: usize| on_reel(if from_right { rules.cols - 1 - step } else { step });
        let known = (0..rules.cols).take_while(|&step| at(step) != EMPTY).count();
        let wanted =
            if let RequiredWin::Run(run) = draft.required { (line == draft.line).then_some(run) } else { None };
        if let Some(wanted) = wanted.filter(|_| known == rules.cols) {
            let (mut events, mut is_wanted) = (0, false);
            line::scan(rules, known, on_reel, |event| (events, is_wanted) = (events + 1, wanted.is(&event, rules)));
            return events == 1 && is_wanted;
        }
        let run = Run::read(rules, known, at);
        if !checks_open_runs && known < rules.cols && usize::from(run.length) == known {
            return true;
        }
        match (wanted.filter(|run| run.from_right == from_right), run.event(rules)) {
            (Some(wanted), Some(event)) => wanted.is(&crate::pay::Event { from_right, ..event }, rules),
            (wanted, event) => wanted.is_none() && event.is_none(),
        }
    }

    fn ways_stand(&self, draft: &DraftBoard, checks_open_runs: bool) -> bool {
        let rules = &*self.rules;
        // Symbols whose run has reached this reel, and those of them that it holds other than as wilds.
        let (mut alive, mut own) = (u64::MAX, 0);
        for step in 0..rules.cols {
            let first = rules.reading_order(step) * rules.rows;
            let reel = &draft.cells[first..first + rules.rows];
            let shown = reel.iter().fold(0, |mask, &cell| mask | 1u64.checked_shl(cell.into()).unwrap_or(0));
            let goes_on = shown | if shown & rules.wilds == 0 { 0 } else { rules.substitutable };
            if !checks_open_runs && reel.contains(&EMPTY) {
                return true;
            }
            if alive & own & !goes_on & self.events[step] != 0 {
                return false;
            }
            (alive, own) = (alive & goes_on, own | shown);
            if alive == 0 {
                return true;
            }
        }
        alive & own & self.events[rules.cols] == 0
    }
}
