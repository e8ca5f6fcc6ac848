//! Plays a spin board by board on bit boards, for the rules that most cascades have.
//!
//! It takes the same draws as [`super::cascading`] and leaves the same trace. A board is 64 bytes, one vector comparison
//! gives a symbol's cells sixteen at a time, and nothing is allocated.

use std::sync::Arc;

use wide::u8x16;

use super::cascading::final_multiplier;
use crate::game::{Pays, Rules, SymbolId};
use crate::limits;
use crate::mechanics::anywhere;
use crate::mechanics::cascade::{Cascade, ScatterBoards, fall};
use crate::mechanics::cell_multipliers;
use crate::mechanics::clusters::{self, Adjacency};
use crate::mechanics::memory::Memory;
use crate::mechanics::multipliers::land;
use crate::pay::openings::Openings;
use crate::pay::{self, Event, RuleType, Score, Screen, Trace, each_bit};
use crate::paytable::{BLANK, BitBoard, Cell, CellSet, has, times};
use crate::rng::{Draw, Site};

const MOST_CELLS: usize = 64;
const LANES: usize = 16;

pub(super) struct BitCascade {
    rules: Arc<Rules>,
    /// For each reel, the window at each stop; empty with cell weights.
    windows: Vec<Vec<[SymbolId; LANES]>>,
    adjacency: Adjacency<u64>,
    /// The cells of the first reel.
    first_reel: u64,
    /// For each symbol, a bit for each whose ways it can carry on.
    carries: [u64; limits::SYMBOLS + 1],
    /// The reels that every paying run of ways covers, up to three.
    opening: usize,
    /// Whether no wild multiplies, so that the ways of a reel are the number of its cells.
    has_plain_wilds: bool,
    /// A bit for each symbol whose cells draw their multipliers.
    drawing: u64,
    /// That of CELL_MULTIPLIERS.
    ladder: Option<Vec<u64>>,
    /// The symbols of BOARD_MULTIPLIER, a bit each.
    multiplying: u64,
}

/// A board, with room to write a whole window at its last reel.
struct Symbols<'a> {
    cells: [SymbolId; MOST_CELLS + LANES],
    /// Of the cells of the `drawing` symbols.
    multipliers: [u16; MOST_CELLS],
    drawing: u64,
    vectors: usize,
    rules: &'a Rules,
}

impl BitBoard for Symbols<'_> {
    type Set = u64;

    #[inline(always)]
    fn showing(&self, symbol: SymbolId) -> u64 {
        let (vectors, _) = self.cells.as_chunks::<LANES>();
        let of = |index: usize| {
            u64::from(u8x16::new(vectors[index]).simd_eq(u8x16::splat(symbol)).to_bitmask()) << (LANES * index)
        };
        if self.vectors <= 2 { of(0) | of(1) } else { of(0) | of(1) | of(2) | of(3) }
    }

    #[inline(always)]
    fn multiplier(&self, index: usize) -> u64 {
        let symbol = self.cells[index];
        if has(self.drawing, symbol) { self.multipliers[index].into() } else { self.rules.symbol(symbol).multiplier }
    }
}

impl Symbols<'_> {
    /// Draws the multiplier of a cell that has landed, if it has one to draw.
    #[inline(always)]
    fn land(&mut self, index: usize, draw: &mut impl Draw) {
        #[inline(never)]
        fn drawn(rules: &Rules, symbol: SymbolId, draw: &mut dyn Draw) -> u16 {
            land(rules, symbol, draw).multiplier
        }
        if self.drawing >> (self.cells[index] % BLANK) & 1 != 0 {
            self.multipliers[index] = drawn(self.rules, self.cells[index], draw);
        }
    }
}

impl BitCascade {
    /// `None` unless the rules are traced, and their boards are small, even and changed by no modifier.
    pub fn new(rules: &Arc<Rules>) -> Option<Self> {
        let is_bare = !rules.keeps_cells && rules.modifiers.iter().all(|modifier| modifier.spans_boards());
        let fits =
            rules.cells() < MOST_CELLS && rules.heights.are_even() && !(rules.has_more_readings || rules.pays_own_ways);
        // Paylines are read from bare symbols.
        let has_drawn_wilds = each_bit(rules.wilds).any(|id| rules.symbol(id).multiplier_odds.is_some());
        if !(rules.is_traced() && is_bare && fits) || (has_drawn_wilds && !rules.lines().is_empty()) {
            return None;
        }
        let windows = |strip: &Vec<SymbolId>| {
            let cell =
                |stop: usize, row: usize| if row < rules.rows { strip[(stop + row) % strip.len()] } else { BLANK };
            (0..strip.len()).map(|stop| std::array::from_fn(|row| cell(stop, row))).collect()
        };
        let regular = rules.symbols_where(|symbol| symbol.kind.is_regular() && symbol.fewest_paid <= rules.cols);
        let mut carries = [0; limits::SYMBOLS + 1];
        for (id, _) in rules.each_symbol() {
            carries[usize::from(id)] = regular & if rules.is_wild(id) { rules.substitutable } else { 1 << id };
        }
        Some(Self {
            windows: rules.reels.iter().flatten().map(windows).collect(),
            adjacency: Adjacency::new(rules.rows, rules.cols),
            first_reel: u64::of_cell(rules.rows) - 1,
            carries,
            opening: each_bit(regular).map(|id| rules.symbol(id).fewest_paid).fold(rules.cols.min(3), usize::min),
            has_plain_wilds: !has_drawn_wilds && each_bit(rules.wilds).all(|id| rules.symbol(id).multiplier == 1),
            drawing: rules.symbols_where(|symbol| symbol.multiplier_odds.is_some()),
            ladder: rules.modifiers.iter().find_map(|modifier| modifier.position_values()).map(Vec::from),
            multiplying: rules
                .modifiers
                .iter()
                .filter_map(|modifier| modifier.acts_on())
                .fold(0, |all, id| all | 1 << id),
            rules: rules.clone(),
        })
    }

    #[inline(always)]
    pub fn play(&self, openings: Option<&Openings>, draw: &mut impl Draw, screen: &mut Screen) -> Score {
        let rules = &*self.rules;
        let cascade = rules.cascade.as_ref().unwrap_or(const { &Cascade::NONE });
        let (cells, vectors) = ([BLANK; MOST_CELLS + LANES], rules.cells().div_ceil(LANES));
        let mut board = Symbols { cells, multipliers: [0; MOST_CELLS], drawing: self.drawing, vectors, rules };
        rules.draw_stops(draw, &mut screen.stops);
        for (col, (windows, &stop)) in self.windows.iter().zip(&screen.stops).enumerate() {
            board.cells[col * rules.rows..][..LANES].copy_from_slice(&windows[stop]);
        }
        if let Some(odds) = &rules.cell_weights {
            for index in 0..rules.cells() {
                board.cells[index] = odds[index / rules.rows].draw(Site::Cell(index / rules.rows), draw);
                board.land(index, draw);
            }
        } else if self.drawing != 0 {
            board.showing_any(self.drawing).each().for_each(|index| board.land(index, draw));
        }
        if rules.keeps {
            screen.kept = screen.memory;
        }
        screen.trace.start();
        let mut refill = None;
        loop {
            let mut left = self.price(&board, cascade, openings, &mut screen.trace, &mut screen.kept);
            if left == 0 {
                break;
            }
            let Some(refill) = refill.get_or_insert_with(|| rules.refill(cascade, &screen.stops)) else { break };
            for col in 0..rules.cols {
                if left & self.first_reel != 0 {
                    let top = col * rules.rows;
                    if self.drawing != 0 {
                        fall(&mut board.multipliers[top..][..rules.rows], left as u32);
                    }
                    for index in (top..top + fall(&mut board.cells[top..][..rules.rows], left as u32)).rev() {
                        board.cells[index] = refill.next(col, draw);
                        board.land(index, draw);
                    }
                }
                left >>= rules.rows;
            }
            screen.trace.depth += 1;
        }
        if self.multiplying != 0 {
            self.multiply(&board, screen);
        }
        screen.trace.score()
    }

    /// Lets the modifiers read the last board, of which they need only their own symbols.
    #[inline(never)]
    fn multiply(&self, board: &Symbols, screen: &mut Screen) {
        let shown = board.showing_any(self.multiplying);
        if shown != 0 && screen.trace.has_won() {
            screen.dealt.cells.clear();
            let cell = |index: usize| Cell { symbol: board.cells[index], multiplier: board.multiplier(index) as u16 };
            screen.dealt.cells.extend(shown.each().map(cell));
            screen.trace.final_multiplier = final_multiplier(&self.rules, &screen.dealt, &mut screen.kept);
        }
    }

    /// Adds what a board wins to the trace, and returns the cells that leave it.
    #[inline(never)]
    fn price(
        &self,
        board: &Symbols,
        cascade: &Cascade,
        openings: Option<&Openings>,
        trace: &mut Trace,
        memory: &mut Memory,
    ) -> u64 {
        let rules = &*self.rules;
        let mut removed = 0;
        let mut add = |event: Event, cells: u64| {
            removed |= cells;
            let mut pay = times(event.pay, cascade.multiplier(if cascade.keep { memory.level } else { trace.depth }));
            if let Some(ladder) = &self.ladder {
                pay = times(pay, cell_multipliers::under(ladder, memory, cells.into()));
            }
            trace.add(rules, &Event { pay, ..event });
        };
        let paytable = (&rules.paytable, rules.combine, rules.paid_in_groups);
        match &rules.pays {
            Pays::Lines(lines) => pay::wins(rules, &board.cells[..rules.cells()], openings, &mut |event| {
                let first = if event.from_right { rules.cols - event.count } else { 0 };
                add(
                    event,
                    lines[event.line][first..][..event.count].iter().map(|&cell| u64::of_cell(cell.into())).sum(),
                );
            }),
            Pays::Ways => self.ways(board, &mut add),
            Pays::Anywhere => anywhere::wins(paytable, board, &mut add),
            Pays::Clusters(_) => clusters::wins(paytable, &self.adjacency, board, &mut add),
        }
        if self.ladder.is_some() {
            cell_multipliers::raise(memory, removed.into());
        }
        let is_at_limit = trace.depth + 1 == cascade.max_boards;
        let is_counted = cascade.scatters == ScatterBoards::Each || removed == 0 || is_at_limit;
        let triggering = rules.scatter.map_or(0, |id| board.showing_any(rules.counted_as(id)));
        if trace.depth == 0 {
            trace.first_scatters = triggering.size() as u8;
        }
        if is_counted {
            let mut counted = if rules.award(triggering.size()) > 0 { triggering } else { 0 };
            let cells_of =
                |id| if rules.scatter == Some(id) { triggering } else { board.showing_any(rules.counted_as(id)) };
            for id in each_bit(rules.paid_anywhere) {
                let cells = cells_of(id);
                let pay = rules.symbol(id).pay_anywhere(cells.size());
                if pay > 0 {
                    counted |= cells;
                    trace.add(rules, &Event { rule: RuleType::Scatter, pay, symbol: id, ..Event::default() });
                }
            }
            trace.add_scatters(rules, triggering.size() as u8);
            if rules.listed_triggers.iter().any(|trigger| cells_of(trigger.symbol).size() >= trigger.fewest) {
                counted |=
                    rules.give(&|symbols| board.showing_any(symbols).into(), trace.depth, &mut trace.given) as u64;
            }
            if cascade.scatters == ScatterBoards::Each {
                removed |= counted;
            }
        }
        trace.is_cut_short = removed != 0 && is_at_limit && rules.cascade.is_some();
        memory.level += usize::from(cascade.keep && removed != 0);
        if is_at_limit { 0 } else { removed }
    }

    #[inline(always)]
    fn ways(&self, board: &Symbols, add: &mut impl FnMut(Event, u64)) {
        let rules = &*self.rules;
        let mut candidates = u64::MAX;
        for step in 0..self.opening {
            let reel = &board.cells[rules.reading_order(step) * rules.rows..][..rules.rows];
            candidates &=
                reel.iter().fold(0, |carried, &cell| carried | self.carries[usize::from(cell) % limits::SYMBOLS]);
        }
        for id in each_bit(candidates) {
            let own = board.showing(id);
            let wilds = if rules.is_substitutable(id) { board.showing_any(rules.wilds) } else { 0 };
            let (mut ways, mut cells, mut count) = (pay::ways::Ways::START, 0, 0);
            while count < rules.cols {
                let reel = self.first_reel << (rules.reading_order(count) * rules.rows);
                let worth = match self.has_plain_wilds {
                    true => (wilds & reel).size() as u64,
                    false => (wilds & reel).each().map(|cell| board.multiplier(cell)).sum(),
                };
                let Some(longer) = ways.extend(rules, id, (own & reel).size() as u64, worth) else { break };
                (ways, cells, count) = (longer, cells | (own | wilds) & reel, count + 1);
            }
            let pay = ways.pay(rules, id, count);
            if pay > 0 {
                add(Event { rule: RuleType::Ways, pay, symbol: id, ..Event::default() }, cells);
            }
        }
    }
}
