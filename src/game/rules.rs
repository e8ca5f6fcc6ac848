//! The rules of one state, or of one of its reel sets: all that decides what a board pays and which boards there are.

use std::fmt::Display;
use std::sync::Arc;

use super::{PayDirection, SymbolId, SymbolType, Trigger};
use crate::digest::Key;
use crate::error::{Code, Error, Result, msg};
use crate::limits;
use crate::mechanics::awards::Given;
use crate::mechanics::book::Book;
use crate::mechanics::cascade::{Cascade, Refill, RefillSource};
use crate::mechanics::cell_weights::CellWeights;
use crate::mechanics::clusters::Adjacency;
use crate::mechanics::heights::Heights;
use crate::mechanics::mixed_pays::MixedPay;
use crate::mechanics::scatter_wilds;
use crate::mechanics::stop_weights::StopWeights;
use crate::mechanics::triggers::{ListedTrigger, TriggerGrid};
use crate::mechanics::wild_combine::WildCombine;
use crate::mechanics::{Counting, Modifier};
use crate::paytable::{Drawn, Paytable};
use crate::rng::{Draw, Odds, Site};

/// A payline: the board index of its cell on each reel, from the left. Entries past the last reel are unused.
pub(crate) type Line = [u8; limits::GRID_SIDE];

#[derive(Clone, Debug)]
pub(crate) enum Pays {
    Lines(Vec<Line>),
    Ways,
    Anywhere,
    Clusters(Adjacency<u128>),
}

#[derive(Clone, Debug)]
pub(crate) struct Rules {
    pub paytable: Paytable,
    /// The height of the tallest reel.
    pub rows: usize,
    pub cols: usize,
    pub heights: Heights,
    pub reels: Option<Vec<Vec<SymbolId>>>,
    pub stop_weights: Option<StopWeights>,
    pub cell_weights: Option<CellWeights>,
    pub modifiers: Vec<Arc<dyn Modifier>>,
    pub cascade: Option<Cascade>,

    pub pays: Pays,
    /// Without a paytable, this covers every direction that an outcome names.
    pub direction: PayDirection,
    pub combine: WildCombine,
    pub pays_own_ways: bool,
    pub wilds_are_scatters: bool,
    pub mixed_pays: Vec<MixedPay>,
    pub anywhere_on_line: Vec<SymbolId>,
    /// On the whole spin, besides the multiplier that all spins of the state share.
    pub multiplier: Drawn<u64>,

    /// The symbol whose count triggers, or would if the game had free spins.
    pub scatter: Option<SymbolId>,
    pub trigger: Option<Trigger>,
    /// In a game that is more than two states, these take the place of `trigger`.
    pub listed_triggers: Vec<ListedTrigger>,
    /// Whether a spin on any reel set of its state uses the feature's memory, and whether any holds cells there.
    pub keeps: bool,
    pub keeps_cells: bool,

    // These follow from the above, and [`Rules::finish`] sets them.
    /// A bit for each symbol that can be an event by its count anywhere.
    pub paid_anywhere: u64,
    /// A bit for each symbol that can pay by the `winCondition` anywhere or cluster.
    pub paid_in_groups: u64,
    pub strip_lengths: Vec<usize>,
    /// Whether a line has readings besides the runs at its ends.
    pub has_more_readings: bool,
    /// Each symbol whose cells count as two, with the symbol that they count as.
    pub counted_twice: Vec<(SymbolId, SymbolId)>,
    /// A hash of all that bears on a board's pay and chance: equal for rules that have the same boards.
    pub key: Key,
}

impl std::ops::Deref for Rules {
    type Target = Paytable;

    #[inline(always)]
    fn deref(&self) -> &Paytable {
        &self.paytable
    }
}

impl Rules {
    /// Rules of one cell that pay nothing, to be filled in.
    pub(super) fn blank(paytable: Paytable) -> Self {
        Self {
            paytable,
            rows: 1,
            cols: 1,
            heights: Heights::same(1, 1),
            reels: None,
            stop_weights: None,
            cell_weights: None,
            modifiers: Vec::new(),
            cascade: None,
            pays: Pays::Lines(Vec::new()),
            direction: PayDirection::Ltr,
            combine: WildCombine::Max,
            pays_own_ways: false,
            wilds_are_scatters: false,
            mixed_pays: Vec::new(),
            anywhere_on_line: Vec::new(),
            multiplier: Drawn::always(1),
            scatter: None,
            trigger: None,
            listed_triggers: Vec::new(),
            keeps: false,
            keeps_cells: false,
            paid_anywhere: 0,
            paid_in_groups: 0,
            strip_lengths: Vec::new(),
            has_more_readings: false,
            counted_twice: Vec::new(),
            key: Key::default(),
        }
    }

    pub(super) fn finish(mut self) -> Self {
        self.paid_anywhere = scatter_wilds::paid_anywhere(&self);
        self.strip_lengths = self.reels.iter().flatten().map(Vec::len).collect();
        self.paid_in_groups = self.symbols_where(|symbol| {
            let can_pay = match self.pays {
                Pays::Lines(_) | Pays::Ways => false,
                Pays::Anywhere => symbol.kind.makes_runs(),
                Pays::Clusters(_) => symbol.kind.is_regular(),
            };
            can_pay && symbol.fewest_paid <= self.cells()
        });
        self.has_more_readings = !(self.mixed_pays.is_empty() && self.anywhere_on_line.is_empty())
            || self.direction == PayDirection::Adjacent
            || (self.direction == PayDirection::Both && self.wilds_are_scatters);
        self.counted_twice = self.modifiers.iter().filter_map(|modifier| modifier.counts_twice()).collect();
        self.key = self.boards_key();
        self
    }

    /// Whether a board is a full grid of bare symbols that pays by the rules of format version 1. The line automaton
    /// and the strip masks serve only such rules.
    pub fn pays_plainly(&self) -> bool {
        self.heights.are_even()
            && !self.is_traced()
            && self.modifiers.is_empty()
            && self.combine == WildCombine::Max
            && !(self.has_more_readings || self.pays_own_ways || self.wilds_are_scatters)
            && self.symbols.iter().all(|symbol| symbol.multiplier_odds.is_none() && symbol.scatter_pays.is_none())
            && self.scatter.is_none_or(|id| self.symbol(id).kind == SymbolType::Scatter)
    }

    /// Whether, besides, all stops or symbols are equally likely, so that every row has the same odds. The sweeps and
    /// the pools serve only such rules.
    pub fn is_plain(&self) -> bool {
        self.deals_plainly() && self.listed_triggers.is_empty()
    }

    /// The same, whatever its triggers.
    pub fn deals_plainly(&self) -> bool {
        self.pays_plainly() && self.stop_weights.is_none() && self.cell_weights.is_none()
    }

    /// Whether a spin is played by the loop over boards, which leaves a trace of its wins.
    pub fn is_traced(&self) -> bool {
        self.keeps || self.has_breakdown()
    }

    /// Whether its wins are listed by symbol and depth, since no table of combinations holds them.
    pub fn has_breakdown(&self) -> bool {
        self.cascade.is_some() || self.pays_by_groups() || self.modifiers.iter().any(|modifier| modifier.spans_boards())
    }

    fn pays_by_groups(&self) -> bool {
        match self.pays {
            Pays::Lines(_) | Pays::Ways => false,
            Pays::Anywhere | Pays::Clusters(_) => true,
        }
    }

    /// The most symbols or reels by which a win is priced.
    pub fn longest_win(&self) -> usize {
        match self.pays {
            Pays::Lines(_) if !self.counted_twice.is_empty() => 2 * self.cols,
            Pays::Lines(_) | Pays::Ways => self.cols,
            Pays::Anywhere | Pays::Clusters(_) => self.cells(),
        }
    }

    /// The rules of a spin's first board alone, without what later boards do to its wins.
    pub fn first_board(&self) -> Self {
        let modifiers = self.modifiers.iter().filter(|modifier| !modifier.spans_boards()).cloned().collect();
        Self { modifiers, cascade: None, keeps: false, ..self.clone() }.finish()
    }

    /// These with some fields changed.
    pub fn with(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut rules = self.clone();
        change(&mut rules);
        rules.finish()
    }

    pub fn book(&self) -> Option<&Book> {
        self.modifiers
            .iter()
            .find_map(|modifier| if let Some(Counting::Book(book)) = modifier.counting() { Some(book) } else { None })
    }

    /// The rules of a feature whose BOOK has drawn `symbol`.
    pub fn with_book(&self, symbol: SymbolId) -> Self {
        self.with(|rules| {
            for modifier in
                rules.modifiers.iter_mut().filter(|modifier| matches!(modifier.counting(), Some(Counting::Book(_))))
            {
                *modifier = Arc::new(Book(Drawn::always(symbol)));
            }
        })
    }

    /// Whether a spin by these rules leaves something for the next, besides the symbol of BOOK.
    pub fn changes_memory(&self) -> bool {
        let changes =
            |modifier: &Arc<dyn Modifier>| modifier.keeps() && !matches!(modifier.counting(), Some(Counting::Book(_)));
        self.modifiers.iter().any(changes) || self.cascade.as_ref().is_some_and(|cascade| cascade.keep)
    }

    pub fn trigger_grid(&self) -> TriggerGrid<'_> {
        TriggerGrid { rows: self.rows, cols: self.cols, lines: self.lines() }
    }

    /// Adds what the listed triggers give for a board after `depth` falls, and returns the cells that give it.
    /// `showing` has the board's cells of some symbols, a bit each.
    #[inline(never)]
    pub fn give(&self, showing: &dyn Fn(u64) -> u128, depth: usize, given: &mut Vec<Given>) -> u128 {
        let earlier = given.len();
        self.listed_triggers.iter().for_each(|trigger| trigger.give(self.trigger_grid(), showing, given));
        given[earlier..].iter_mut().fold(0, |cells, given| {
            given.depth = depth as u16;
            cells | given.cells
        })
    }

    /// The field by which a spin draws more than its stops, if there is one.
    pub fn further_draw(&self) -> Option<&'static str> {
        let fields = [
            ("cellWeights", self.reels.is_none()),
            ("grid.rows", self.heights.are_drawn()),
            ("multiplier", self.symbols.iter().any(|symbol| symbol.multiplier_odds.is_some())),
            (
                "modifiers",
                self.modifiers.iter().any(|modifier| modifier.draws())
                    || self.book().is_some_and(|book| book.0.fixed().is_none()),
            ),
            ("refill", self.cascade.as_ref().is_some_and(|cascade| !matches!(cascade.refill, RefillSource::Own))),
        ];
        fields.into_iter().find(|&(_, draws)| draws).map(|(field, _)| field)
    }

    /// Where the new cells of a spin come from, once its reels are at `stops`. `None` for rules that deal no boards.
    #[inline(always)]
    pub fn refill<'a>(&'a self, cascade: &'a Cascade, stops: &[usize; limits::GRID_SIDE]) -> Option<Refill<'a>> {
        Some(match (&cascade.refill, &self.reels) {
            (RefillSource::Strips(strips), _) => Refill::Strips(strips, [None; limits::GRID_SIDE]),
            (RefillSource::Cells(odds), _) => Refill::Cells(odds),
            (RefillSource::Own, Some(strips)) => Refill::Strips(strips, stops.map(|stop| Some(stop as u16))),
            (RefillSource::Own, None) => Refill::Cells(self.cell_weights.as_ref()?),
        })
    }

    /// Stops each reel that has a strip, from the left.
    #[inline(always)]
    pub fn draw_stops(&self, draw: &mut (impl Draw + ?Sized), stops: &mut [usize]) {
        #[inline(never)]
        fn weighted(reels: &[Odds], draw: &mut (impl Draw + ?Sized), stops: &mut [usize]) {
            for (col, (stop, odds)) in stops.iter_mut().zip(reels).enumerate() {
                *stop = draw.weighted(Site::Stop(col), odds);
            }
        }
        match &self.stop_weights {
            Some(reels) => weighted(reels, draw, stops),
            None => draw.stops(&self.strip_lengths, stops),
        }
    }

    /// The chance of each stop of a reel; none without strips.
    pub fn stop_chances(&self, col: usize) -> impl Iterator<Item = f64> + Clone {
        let length = self.reels.as_ref().map_or(0, |strips| strips[col].len());
        (0..length)
            .map(move |stop| self.stop_weights.as_ref().map_or(1.0 / length as f64, |odds| odds[col].probability(stop)))
    }

    /// A bit for each symbol whose cells count as `symbol` for its pay anywhere and its trigger.
    #[inline]
    pub fn counted_as(&self, symbol: SymbolId) -> u64 {
        scatter_wilds::counted(self, self.wilds_are_scatters, symbol)
    }

    pub fn cells(&self) -> usize {
        self.rows * self.cols
    }

    /// The reel that is read at a step, and the step at which a reel is read.
    #[inline]
    pub fn reading_order(&self, step: usize) -> usize {
        if self.direction == PayDirection::Rtl { self.cols - 1 - step } else { step }
    }

    /// For each end of a line that pays, whether it is the right one.
    pub fn ends(&self) -> &'static [bool] {
        match self.direction {
            PayDirection::Ltr | PayDirection::Adjacent => &[false],
            PayDirection::Rtl => &[true],
            PayDirection::Both => &[false, true],
        }
    }

    /// The paylines, if it pays by any.
    pub fn lines(&self) -> &[Line] {
        match &self.pays {
            Pays::Lines(lines) => lines,
            Pays::Ways | Pays::Anywhere | Pays::Clusters(_) => &[],
        }
    }

    /// Whether a board with this many of the triggering scatter triggers.
    #[inline(always)]
    pub fn triggers(&self, scatters: usize) -> bool {
        self.trigger.as_ref().is_some_and(|trigger| scatters >= trigger.min_count)
    }

    /// The spins that a board with this many of the triggering scatter wins.
    #[inline(always)]
    pub fn award(&self, scatters: usize) -> u32 {
        self.trigger.as_ref().map_or(0, |trigger| trigger.award(scatters))
    }

    /// The different numbers of spins that a trigger can win, in rising order.
    pub fn awards(&self) -> Vec<u32> {
        let counts = self.min_scatters()..=self.cells().max(self.min_scatters());
        counts.map(|count| self.award(count)).collect::<std::collections::BTreeSet<_>>().into_iter().collect()
    }

    /// The scatters that a fixed FEATURE shows.
    pub fn min_scatters(&self) -> usize {
        self.trigger.as_ref().map_or(0, |trigger| trigger.min_count)
    }

    /// For each reel, the first stop of its strip that shows a board's window; `None` without strips.
    pub fn stops_of(&self, board: &[SymbolId]) -> Option<Vec<usize>> {
        let first_stop = |(strip, window): (&Vec<SymbolId>, &[SymbolId])| {
            let shows = |&stop: &usize| window.iter().zip(stop..).all(|(&cell, at)| strip[at % strip.len()] == cell);
            (0..strip.len()).find(shows)
        };
        self.reels.as_ref()?.iter().zip(board.chunks_exact(self.rows)).map(first_stop).collect()
    }

    /// The board that the strips show at some stops.
    pub fn window(&self, stops: &[usize]) -> impl Iterator<Item = SymbolId> {
        let reels = self.reels.iter().flatten().zip(stops);
        reels.flat_map(|(strip, &stop)| (stop..stop + self.rows).map(|at| strip[at % strip.len()]))
    }

    /// The board that a user's grid shows.
    pub fn board(&self, grid: &[Vec<String>], path: &dyn Display) -> Result<Vec<SymbolId>> {
        if grid.len() != self.rows || grid.iter().any(|row| row.len() != self.cols) {
            let text = msg!("Give a grid of {0} rows, each of {1} symbol ids.", self.rows, self.cols);
            return Err(Error::new(Code::InvalidValue, path, text));
        }
        let cell = |cell: usize| {
            let (row, col) = (cell % self.rows, cell / self.rows);
            self.symbol_id(&grid[row][col], format_args!("{path}[{row}][{col}]"))
        };
        (0..self.cells()).map(cell).collect()
    }
}
