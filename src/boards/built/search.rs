//! Finds one board for a required win by backtracking, or shows that there is none.
//!
//! With three symbols that pay nothing alone, the first try succeeds. With fewer the problem is as hard as colouring
//! a hypergraph, so the search gives up after a fixed amount of work.

use rustc_hash::FxHashMap;

use super::checker::DraftChecker;
use super::draft::{DraftBoard, EMPTY, RequiredWin, WinningRun, cell_on};
use crate::game::{Rules, SymbolId, SymbolType};
use crate::limits;

/// The work that one search may do after its first dead end, in readings: about ten milliseconds.
const BUDGET: usize = 2_000_000;

/// Why a search has no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Absence {
    Impossible,
    NotFound,
}

/// The searches of one state, each made once. A result depends on nothing but the rules, the required win and the payline.
#[derive(Debug, Default)]
pub(super) struct SearchCache {
    open_lines: FxHashMap<WinningRun, Vec<u16>>,
    boards: FxHashMap<(RequiredWin, usize), Result<Box<DraftBoard>, Absence>>,
    /// The work done after dead ends so far.
    pub spent: usize,
}

impl SearchCache {
    /// The paylines on which a run does not by itself make another line win.
    pub fn open_lines(&mut self, checker: &DraftChecker, run: WinningRun) -> &[u16] {
        let rules = &*checker.rules;
        let is_open = |&line: &u16| {
            let draft = DraftBoard::new(rules, RequiredWin::Run(run), line.into());
            [false, true].iter().all(|&end| checker.can_be_completed(&draft, cell_on(rules, line.into(), end, 0)))
        };
        self.open_lines.entry(run).or_insert_with(|| (0..rules.lines().len() as u16).filter(is_open).collect())
    }

    /// A whole board that shows a required win, on an open payline if it is a run.
    pub fn board(
        &mut self,
        checker: &DraftChecker,
        required: RequiredWin,
        line: usize,
    ) -> Result<&DraftBoard, Absence> {
        let found = self.boards.entry((required, line)).or_insert_with(|| {
            let mut search = Search::new(checker, DraftBoard::new(&checker.rules, required, line));
            let is_found = search.fill();
            self.spent += search.spent;
            match is_found {
                true => Ok(Box::new(search.finish())),
                false => Err(if search.spent > BUDGET { Absence::NotFound } else { Absence::Impossible }),
            }
        });
        found.as_deref().map_err(|absence| *absence)
    }
}

/// Whether a board can hold `count` of a symbol without an event or a trigger for their number.
fn is_quiet(rules: &Rules, id: SymbolId, count: usize) -> bool {
    let symbol = rules.symbol(id);
    match symbol.kind {
        SymbolType::AnyPosition => count == 0,
        SymbolType::Scatter => !(symbol.is_event(count) || (rules.scatter == Some(id) && rules.triggers(count))),
        _ => true,
    }
}

/// The count of a symbol up to which every count is quiet.
pub(super) fn quiet_count(rules: &Rules, id: SymbolId) -> usize {
    (1..=rules.cells()).take_while(|&count| is_quiet(rules, id, count)).count()
}

struct Search<'a> {
    checker: &'a DraftChecker,
    draft: DraftBoard,
    /// The symbols to try, the most harmless first.
    symbols: Vec<SymbolId>,
    /// How many of them are harmless. Each reel starts at another of those, which ends every run at once.
    harmless: usize,
    /// How many more of each symbol the board may take.
    room: [usize; limits::SYMBOLS],
    /// The cell at which the search last failed. Trying it first skips the choices that had no part in that.
    stuck: Option<usize>,
    spent: usize,
}

impl<'a> Search<'a> {
    fn new(checker: &'a DraftChecker, draft: DraftBoard) -> Self {
        let rules = &*checker.rules;
        let mut room = [0; limits::SYMBOLS];
        for (id, _) in rules.each_symbol() {
            room[usize::from(id)] = (0..=rules.cells()).rfind(|&count| is_quiet(rules, id, count)).unwrap_or(0);
        }
        if let RequiredWin::Anywhere { symbol, count } = draft.required {
            room[usize::from(symbol)] = count;
        }
        let rank = |id: SymbolId| match rules.symbol(id).kind {
            SymbolType::Wild => 3,
            SymbolType::Scatter | SymbolType::AnyPosition => 2,
            _ => u8::from(!checker.is_calm(id) || draft.board().contains(&id)),
        };
        let of_rank = |wanted| rules.each_symbol().map(|(id, _)| id).filter(move |&id| rank(id) == wanted);
        let (symbols, harmless) = ((0..4).flat_map(of_rank).collect(), of_rank(0).count());
        Self { checker, draft, symbols, harmless, room, stuck: None, spent: 0 }
    }

    fn fill(&mut self) -> bool {
        let rules = &*self.checker.rules;
        let reels = (0..rules.cols).map(|step| rules.reading_order(step) * rules.rows);
        let mut empty = reels.flat_map(|top| top..top + rules.rows).filter(|&cell| self.draft.cells[cell] == EMPTY);
        let Some(cell) = self.stuck.or_else(|| empty.next()) else {
            // A paytable may give nothing for some count and pay for a smaller one.
            let is_right =
                |id| self.draft.required.counted() >> id & 1 != 0 || is_quiet(rules, id, self.draft.count(id));
            let is_done = self.symbols.iter().copied().all(is_right);
            self.spent += if is_done { 0 } else { rules.cells() };
            return is_done;
        };
        let forced = match self.draft.required {
            RequiredWin::Anywhere { symbol, .. } if self.room[usize::from(symbol)] == self.draft.count(EMPTY) => {
                Some(symbol)
            }
            _ => None,
        };
        for turn in 0..self.symbols.len() {
            let symbol =
                self.symbols[if turn < self.harmless { (turn + cell / rules.rows) % self.harmless } else { turn }];
            if self.room[usize::from(symbol)] == 0 || forced.is_some_and(|forced| forced != symbol) {
                continue;
            }
            if self.spent > BUDGET {
                return false;
            }
            if self.spent > 0 {
                self.spent += self.checker.cost(cell);
            }
            self.draft.cells[cell] = symbol;
            if self.checker.can_be_completed(&self.draft, cell) {
                self.stuck = self.stuck.filter(|&stuck| stuck != cell);
                self.room[usize::from(symbol)] -= 1;
                if self.fill() {
                    return true;
                }
                self.room[usize::from(symbol)] += 1;
            }
        }
        self.draft.cells[cell] = EMPTY;
        self.stuck.get_or_insert(cell);
        self.spent += 1;
        false
    }

    /// The board, with the symbols pinned whose count must not change.
    fn finish(mut self) -> DraftBoard {
        let rules = &*self.checker.rules;
        for cell in 0..rules.cells() {
            let symbol = self.draft.cells[cell];
            let is_scatter = rules.symbol(symbol).kind == SymbolType::Scatter;
            if self.draft.required.counted() >> symbol & 1 != 0
                || (is_scatter && self.draft.count(symbol) > quiet_count(rules, symbol))
            {
                self.draft.pin(cell, symbol);
            }
        }
        self.draft
    }
}
