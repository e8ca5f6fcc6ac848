//! Builds the board of a fixed outcome: its required win at a random place, and filler around it.

use super::draft::{Draft, EMPTY, RequiredWin, cell_on};
use super::filler::{Filler, any_of};
use super::judge::{Fault, Judge};
use super::search::Finder;
use crate::game::{Game, Outcome, Shape, State, SymbolId, Win};
use crate::rng::Stream;

/// Random fills before a known board is stirred instead.
const ATTEMPTS: u32 = 8;
/// The attempts after this many fill cautiously.
const BOLD_ATTEMPTS: u32 = 3;
/// A run that allows a wild is offered one this rarely.
const WILD_ONE_IN: usize = 3;

/// What the boards of one outcome show.
#[derive(Debug)]
pub(crate) struct Order {
    pub required: RequiredWin,
    /// The eligible paylines that are open to a run; for any other required win, one that is not used.
    pub(super) lines: Vec<u16>,
    allows_wild: bool,
}

impl Order {
    pub(super) fn new(outcome: &Outcome, judge: &Judge, finder: &mut Finder) -> Self {
        let required = RequiredWin::of(outcome, &judge.rules);
        let (RequiredWin::Run(run), Shape::Built { win: Some(Win::Line(win)), .. }) = (required, &outcome.shape) else {
            return Self { required, lines: vec![0], allows_wild: false };
        };
        let is_eligible =
            |line: &u16| win.lines.as_ref().is_none_or(|list| list.binary_search(&(*line).into()).is_ok());
        let lines = finder.open_lines(judge, run).iter().copied().filter(is_eligible).collect();
        Self { required, lines, allows_wild: win.allow_wild && judge.rules.is_substitutable(run.symbol) }
    }

    /// One of the paylines, each as likely.
    #[inline]
    pub fn any_line(&self, stream: &mut Stream) -> usize {
        self.lines[if self.lines.len() > 1 { stream.below(self.lines.len()) } else { 0 }].into()
    }
}

/// How a board came about.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct BuildAttempts {
    pub attempts: u32,
    /// Every random fill failed, so the board was stirred from the one that the search found.
    pub fell_back: bool,
}

/// Builds boards for the fixed outcomes of one state of a valid game. That cannot fail.
#[derive(Debug)]
pub(crate) struct Builder {
    pub filler: Filler,
    finder: Finder,
}

impl Builder {
    pub fn new(game: &Game, state: State) -> Self {
        Self { filler: Filler::new(game, state), finder: Finder::default() }
    }

    pub fn order(&mut self, outcome: &Outcome) -> Order {
        Order::new(outcome, &self.filler.judge, &mut self.finder)
    }

    /// Makes `draft` a whole board for the order.
    #[inline]
    pub fn build(&mut self, order: &Order, draft: &mut Draft, stream: &mut Stream) -> BuildAttempts {
        let mut line = order.any_line(stream);
        for attempts in 1..=ATTEMPTS {
            self.start(order, line, draft, stream);
            if self.finish(draft, attempts, None, stream).is_ok() {
                return BuildAttempts { attempts, fell_back: false };
            }
            if attempts > BOLD_ATTEMPTS {
                line = order.any_line(stream);
            }
        }
        *draft = self.stir_known_board(order, stream);
        BuildAttempts { attempts: ATTEMPTS, fell_back: true }
    }

    /// Makes `draft` hold the order's winning run, if it has one, and nothing else.
    #[inline]
    pub fn start(&self, order: &Order, line: usize, draft: &mut Draft, stream: &mut Stream) {
        draft.reset(&self.filler.judge.rules, order.required, line);
        self.offer_wild(order, draft, stream);
    }

    /// Places the symbols that count anywhere, and fills the rest. `attempt` counts from 1.
    #[inline]
    pub fn finish(
        &self,
        draft: &mut Draft,
        attempt: u32,
        safe: Option<SymbolId>,
        stream: &mut Stream,
    ) -> Result<(), Fault> {
        if let RequiredWin::Anywhere { symbol, count } = draft.required {
            if draft.count(EMPTY) < count {
                return Err(Fault::NoRoom);
            }
            for _ in 0..count {
                let cells = draft.board().len();
                let cell = std::iter::repeat_with(|| stream.below(cells)).find(|&cell| draft.cells[cell] == EMPTY);
                draft.pin(cell.unwrap_or_default(), symbol);
            }
        }
        self.filler.fill(draft, attempt > BOLD_ATTEMPTS, safe, stream)
    }

    /// Sometimes turns one cell of the winning run wild, unless that changes what the board pays.
    #[inline]
    fn offer_wild(&self, order: &Order, draft: &mut Draft, stream: &mut Stream) {
        let judge = &self.filler.judge;
        if let RequiredWin::Run(run) = order.required
            && order.allows_wild
            && stream.below(WILD_ONE_IN) == 0
            && let Some(wild) = any_of(judge.rules.wilds, stream)
        {
            let cell = cell_on(&judge.rules, draft.line, run.from_right, stream.below(run.count));
            let _ = judge.try_put(draft, cell, wild);
        }
    }

    #[cold]
    fn stir_known_board(&mut self, order: &Order, stream: &mut Stream) -> Draft {
        let (before, after) = order.lines.split_at(stream.below(order.lines.len()));
        let known = |&line: &u16| self.finder.board(&self.filler.judge, order.required, line.into()).ok().cloned();
        let mut draft = after.iter().chain(before).find_map(known).expect("the same search has passed the design");
        self.filler.stir(&mut draft, stream);
        self.offer_wild(order, &mut draft, stream);
        draft
    }
}
