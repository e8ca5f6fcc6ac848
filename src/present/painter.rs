//! Paints the shape of a near miss or a tease on paylines: a HIGH, the same HIGH, then a LOW.

use crate::boards::built::{DraftBoard, DraftChecker, EMPTY, Fault, RequiredWin, any_of, cell_on};
use crate::game::{PayDirection, Rules, SymbolId, SymbolType};
use crate::rng::Stream;

/// The cells of the shape.
const LENGTH: usize = 3;

#[derive(Debug)]
pub(super) struct Painter {
    /// A bit for each HIGH of which two win nothing.
    highs: u64,
    lows: u64,
    /// The paylines that are long enough, in the order in which they were last tried.
    lines: Vec<usize>,
}

impl Painter {
    pub fn new(rules: &Rules) -> Self {
        Self {
            highs: rules.symbols_where(|symbol| symbol.kind == SymbolType::High && !symbol.is_event(2)),
            lows: rules.symbols_where(|symbol| symbol.kind == SymbolType::Low),
            lines: (0..rules.lines().len()).filter(|_| rules.cols >= LENGTH).collect(),
        }
    }

    /// Forgets the order in which paylines were tried, so that earlier boards have no effect on the next.
    pub fn reset(&mut self) {
        tiny_sort::stable::sort(&mut self.lines);
    }

    /// Paints a random number of paylines in a range, or all if there are fewer, and lists them in `painted`.
    pub fn paint(
        &mut self,
        checker: &DraftChecker,
        draft: &mut DraftBoard,
        (least, most): (usize, usize),
        painted: &mut Vec<usize>,
        stream: &mut Stream,
    ) -> Result<(), Fault> {
        // A shape stands out better in other symbols than the win's.
        let winner = if let RequiredWin::Run(run) = draft.required { 1 << run.symbol } else { 0 };
        let mut pick = |mask: u64| any_of(if mask == winner { mask } else { mask & !winner }, stream);
        let (Some(high), Some(low)) = (pick(self.highs), pick(self.lows)) else { return Err(Fault::NoRoom) };
        let all = self.lines.len();
        let (least, most) = (least.min(all).max(1), most.min(all).max(1));
        let wanted = least + stream.below(most - least + 1);
        let mut fault = Fault::NoRoom;
        painted.clear();
        for turn in 0..all {
            self.lines.swap(turn, turn + stream.below(all - turn));
            match self.paint_line(checker, draft, self.lines[turn], high, low) {
                Ok(()) => painted.push(self.lines[turn]),
                Err(Fault::NoRoom) => {}
                Err(found) => fault = found,
            }
            if painted.len() == wanted {
                break;
            }
        }
        tiny_sort::stable::sort(painted);
        if painted.len() >= least { Ok(()) } else { Err(fault) }
    }

    /// Paints one more payline, or leaves the draft as it was. Symbols that are there become part of the shape.
    fn paint_line(
        &self,
        checker: &DraftChecker,
        draft: &mut DraftBoard,
        line: usize,
        high: SymbolId,
        low: SymbolId,
    ) -> Result<(), Fault> {
        let rules = &*checker.rules;
        let cells: [usize; LENGTH] =
            std::array::from_fn(|step| cell_on(rules, line, rules.direction == PayDirection::Rtl, step));
        let before = cells.map(|cell| Some(draft.cells[cell]).filter(|&symbol| symbol != EMPTY));
        let [first, second, third] = before;
        let (high, low) = (first.or(second).unwrap_or(high), third.unwrap_or(low));
        let fits = self.highs >> high & 1 != 0 && second.is_none_or(|id| id == high) && self.lows >> low & 1 != 0;
        if !fits || draft.winning_line() == Some(line) {
            return Err(Fault::NoRoom);
        }
        for (step, symbol) in [high, high, low].into_iter().enumerate() {
            draft.pin(cells[step], symbol);
        }
        cells.iter().try_for_each(|&cell| checker.check(draft, cell)).inspect_err(|_| {
            (0..LENGTH).filter(|&step| before[step].is_none()).for_each(|step| draft.unpin(cells[step]));
        })
    }
}
