//! Builds the board of a fixed outcome: its required win at a random place, and filler around it.

use super::checker::{DraftChecker, Fault};
use super::draft::{DraftBoard, EMPTY, RequiredWin, cell_on};
use super::filler::{Filler, any_of};
use super::search::SearchCache;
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
pub(crate) struct BoardSpec {
    pub required: RequiredWin,
    /// The eligible paylines that are open to a run; for any other required win, one that is not used.
    pub(super) lines: Vec<u16>,
    allows_wild: bool,
}

impl BoardSpec {
    pub(super) fn new(outcome: &Outcome, checker: &DraftChecker, searches: &mut SearchCache) -> Self {
        let required = RequiredWin::of(outcome, &checker.rules);
        let (RequiredWin::Run(run), Shape::Built { win: Some(Win::Line(win)), .. }) = (required, &outcome.shape) else {
            return Self { required, lines: vec![0], allows_wild: false };
        };
        let is_eligible =
            |line: &u16| win.lines.as_ref().is_none_or(|list| list.binary_search(&(*line).into()).is_ok());
        let lines = searches.open_lines(checker, run).iter().copied().filter(is_eligible).collect();
        Self { required, lines, allows_wild: win.allow_wild && checker.rules.is_substitutable(run.symbol) }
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
    searches: SearchCache,
}

impl Builder {
    pub fn new(game: &Game, state: State) -> Self {
        Self { filler: Filler::new(game, state), searches: SearchCache::default() }
    }

    pub fn spec(&mut self, outcome: &Outcome) -> BoardSpec {
        BoardSpec::new(outcome, &self.filler.checker, &mut self.searches)
    }

    /// Makes `draft` a whole board for the spec.
    #[inline]
    pub fn build(&mut self, spec: &BoardSpec, draft: &mut DraftBoard, stream: &mut Stream) -> BuildAttempts {
        let mut line = spec.any_line(stream);
        for attempts in 1..=ATTEMPTS {
            self.start(spec, line, draft, stream);
            if self.finish(draft, attempts, None, stream).is_ok() {
                return BuildAttempts { attempts, fell_back: false };
            }
            if attempts > BOLD_ATTEMPTS {
                line = spec.any_line(stream);
            }
        }
        *draft = self.stir_known_board(spec, stream);
        BuildAttempts { attempts: ATTEMPTS, fell_back: true }
    }

    /// Makes `draft` hold the spec's winning run, if it has one, and nothing else.
    #[inline]
    pub fn start(&self, spec: &BoardSpec, line: usize, draft: &mut DraftBoard, stream: &mut Stream) {
        draft.reset(&self.filler.checker.rules, spec.required, line);
        self.offer_wild(spec, draft, stream);
    }

    /// Places the symbols that count anywhere, and fills the rest. `attempt` counts from 1.
    #[inline]
    pub fn finish(
        &self,
        draft: &mut DraftBoard,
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
    fn offer_wild(&self, spec: &BoardSpec, draft: &mut DraftBoard, stream: &mut Stream) {
        let checker = &self.filler.checker;
        if let RequiredWin::Run(run) = spec.required
            && spec.allows_wild
            && stream.below(WILD_ONE_IN) == 0
            && let Some(wild) = any_of(checker.rules.wilds, stream)
        {
            let cell = cell_on(&checker.rules, draft.line, run.from_right, stream.below(run.count));
            let _ = checker.try_put(draft, cell, wild);
        }
    }

    #[cold]
    fn stir_known_board(&mut self, spec: &BoardSpec, stream: &mut Stream) -> DraftBoard {
        let (before, after) = spec.lines.split_at(stream.below(spec.lines.len()));
        let known = |&line: &u16| self.searches.board(&self.filler.checker, spec.required, line.into()).ok().cloned();
        let mut draft = after.iter().chain(before).find_map(known).expect("the same search has passed the design");
        self.filler.stir(&mut draft, stream);
        self.offer_wild(spec, &mut draft, stream);
        draft
    }
}
