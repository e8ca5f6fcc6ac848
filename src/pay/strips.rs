//! Scores a reel game straight from its stops, without laying out a board.
//!
//! Most lines and most symbols win nothing. Bit masks per stop rule those out from the first three reels, and the
//! evaluator prices what is left.

use std::sync::Arc;

use wide::i16x16;

use super::automaton::Automaton;
use super::openings::opening_reels;
use super::ways::Ways;
use super::{Score, each_bit, line};
use crate::game::{Pays, Rules, SymbolId, SymbolType, Units};
use crate::limits;
use crate::rng::Draw;

/// A mask has a 16-bit lane for each of this many paylines. Symbols share a lane's bits if there are more, which only
/// lets more lines through.
const LANES_PER_MASK: usize = 16;
/// Paylines share lanes if there are more, to the same effect.
const LANES: usize = 64;
/// The symbols whose counts fit in one word, at a byte each.
const MOST_COUNTED: usize = 8;

/// Where each reel has stopped: the place of the window's top cell on its strip.
pub(crate) type Stops = [usize; limits::GRID_SIDE];

/// The same as indices into the cells of all strips.
type Offsets = [usize; limits::GRID_SIDE];

/// Gives the same [`Score`] as [`super::score`] does for the window at some stops.
#[derive(Debug)]
pub(crate) struct StripScorer {
    rules: Arc<Rules>,
    /// The strips one after another, each followed by as much of its start as a window can reach.
    cells: Vec<SymbolId>,
    /// The place of each strip in `cells`.
    reels: Vec<std::ops::Range<usize>>,
    /// One for each end that pays.
    filters: Vec<Filter>,
    /// `None` for ways, and for lines too intricate to compile.
    automaton: Option<Automaton>,
    /// The masks of paylines that each stop has.
    masks_per_stop: usize,
    /// The symbols that are counted anywhere.
    counted: Vec<SymbolId>,
    /// For each stop, their counts in its window, a byte each. The sum over the reels is that of the board.
    counts: Vec<u64>,
}

/// The wins that each of the first three reels from one end leaves possible.
#[derive(Debug)]
struct Filter {
    cols: [usize; 3],
    /// The first stop that has a mask.
    first_stop: usize,
    /// For each stop of a ways game, a bit for each symbol.
    symbols: Vec<u64>,
    /// For each stop of a line game, a lane of such bits for each payline.
    lanes: Vec<i16x16>,
}

impl Filter {
    /// The places of the three reels' stops among those that have a mask.
    #[inline(always)]
    fn places(&self, stops: &Offsets) -> [usize; 3] {
        let place = |step: usize| stops[self.cols[step]] - self.first_stop;
        [place(0), place(1), place(2)]
    }
}

/// A bit for each symbol whose run can pay, given that it meets `cell` after `step` reels or has ended before.
fn possible(rules: &Rules, step: usize, cell: SymbolId) -> u64 {
    let can_pay = |&(id, symbol): &(SymbolId, &crate::game::Symbol)| {
        let goes_on = id == cell || (rules.is_wild(cell) && (rules.is_substitutable(id) || rules.is_wild(id)));
        symbol.kind.makes_runs() && (1..=if goes_on { rules.cols } else { step }).any(|count| symbol.pay(count) > 0)
    };
    rules.each_symbol().filter(can_pay).map(|(id, _)| 1 << id).sum()
}

impl StripScorer {
    /// `None` unless the rules have strips and pay plainly.
    pub fn new(rules: &Arc<Rules>) -> Option<Self> {
        let strips = rules.reels.as_ref().filter(|_| rules.pays_plainly())?;
        let (mut cells, mut reels) = (Vec::new(), Vec::new());
        for strip in strips {
            reels.push(cells.len()..cells.len() + strip.len());
            cells.extend(strip.iter().cycle().take(strip.len() + rules.rows - 1));
        }
        let counted: Vec<SymbolId> =
            each_bit(rules.symbols_where(|symbol| symbol.kind == SymbolType::Scatter)).collect();
        if counted.len() > MOST_COUNTED {
            return None;
        }
        let count = |cell: &SymbolId| counted.iter().position(|id| id == cell).map_or(0, |place| 1 << (8 * place));
        let counts = cells.windows(rules.rows).map(|window| window.iter().map(count).sum()).collect();
        let masks_per_stop = rules.lines().len().min(LANES).div_ceil(LANES_PER_MASK);
        let automaton = Automaton::of_paylines(rules);
        let mut made = Self {
            counted,
            counts,
            rules: rules.clone(),
            cells,
            reels,
            filters: Vec::new(),
            automaton,
            masks_per_stop,
        };
        made.filters = rules.ends().iter().map(|&from_right| made.filter(opening_reels(rules, from_right))).collect();
        Some(made)
    }

    fn filter(&self, cols: [usize; 3]) -> Filter {
        let rules = &*self.rules;
        let (first_stop, end) = (self.reels[cols[0].min(cols[2])].start, self.reels[cols[0].max(cols[2])].end);
        let mut symbols = vec![0; end - first_stop];
        let mut lanes = vec![[0; LANES_PER_MASK]; (end - first_stop) * self.masks_per_stop];
        for (step, col) in cols.into_iter().enumerate().take(rules.cols) {
            let by_cell: Vec<u64> = rules.each_symbol().map(|(cell, _)| possible(rules, step, cell)).collect();
            for stop in self.reels[col].clone() {
                let in_row = |row: usize| by_cell[usize::from(self.cells[stop + row])];
                symbols[stop - first_stop] = (0..rules.rows).fold(0, |mask, row| mask | in_row(row));
                let of_stop = lanes[(stop - first_stop) * self.masks_per_stop..].as_flattened_mut();
                for (index, line) in rules.lines().iter().enumerate() {
                    let open = in_row(usize::from(line[col]) - col * rules.rows);
                    of_stop[index % LANES] |= (open | open >> 16 | open >> 32 | open >> 48) as i16;
                }
            }
        }
        Filter { cols, first_stop, symbols, lanes: lanes.into_iter().map(i16x16::new).collect() }
    }

    /// Stops each reel at random, from the left, and scores the window.
    #[inline(always)]
    pub fn spin(&self, draw: &mut impl Draw, stops: &mut Stops) -> Score {
        let (rules, mut offsets, mut counts) = (&*self.rules, Offsets::default(), 0);
        rules.draw_stops(draw, stops);
        for ((offset, reel), stop) in offsets.iter_mut().zip(&self.reels).zip(&*stops) {
            *offset = reel.start + stop;
            counts += self.counts[*offset];
        }
        let pay = match rules.pays {
            Pays::Lines(_) => self.lines(&offsets),
            Pays::Ways => self.ways(&offsets),
            Pays::Anywhere | Pays::Clusters(_) => unreachable!("such rules do not pay plainly"),
        };
        let mut score = Score::new(pay, 0);
        for &id in &self.counted {
            score.pay += rules.symbol(id).pay(usize::from(counts as u8));
            if rules.scatter == Some(id) {
                score.scatters = counts as u8;
            }
            counts >>= 8;
        }
        score
    }

    #[inline]
    fn window(&self, stop: usize) -> &[SymbolId] {
        &self.cells[stop..][..self.rules.rows]
    }

    #[inline(always)]
    fn lines(&self, stops: &Offsets) -> Units {
        let mut lanes = 0;
        for filter in &self.filters {
            let [first, second, third] = filter.places(stops);
            for index in 0..self.masks_per_stop {
                let mask = |place: usize| filter.lanes[place * self.masks_per_stop + index];
                let closed = (mask(first) & mask(second) & mask(third)).simd_eq(i16x16::ZERO).to_bitmask();
                lanes |= u64::from(!closed as u16) << (index * LANES_PER_MASK);
            }
        }
        if lanes == 0 { 0 } else { self.open_lines(stops, lanes) }
    }

    /// Prices the paylines of some lanes, a bit each.
    fn open_lines(&self, stops: &Offsets, mut lanes: u64) -> Units {
        let rules = &*self.rules;
        let mut pay = 0;
        while lanes != 0 {
            let mut index = lanes.trailing_zeros() as usize;
            lanes &= lanes - 1;
            while let Some(line) = rules.lines().get(index) {
                let cell = |col: usize| self.cells[stops[col] + usize::from(line[col]) - col * rules.rows];
                match &self.automaton {
                    Some(automaton) => {
                        pay += automaton.read((0..rules.cols).map(|step| cell(rules.reading_order(step)))).0 as Units
                    }
                    None => line::scan(rules, rules.cols, cell, |event| pay += event.pay),
                }
                index += LANES;
            }
        }
        pay
    }

    #[inline(never)]
    fn ways(&self, stops: &Offsets) -> Units {
        let rules = &*self.rules;
        let filter = &self.filters[0];
        let [first, second, third] = filter.places(stops);
        let (mut pay, mut passed) = (0, filter.symbols[first] & filter.symbols[second] & filter.symbols[third]);
        while passed != 0 {
            let id = passed.trailing_zeros() as SymbolId;
            passed &= passed - 1;
            if rules.symbol(id).kind.is_regular() {
                let (ways, reels) = Ways::run(rules, id, |step| self.window(stops[rules.reading_order(step)]));
                pay += ways.pay(rules, id, reels);
            }
        }
        pay
    }
}
