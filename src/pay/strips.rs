//! Scores a reel game straight from its stops, without laying out a board.
//!
//! Most lines and most symbols win nothing. Bit masks per stop rule those out from the first three reels, and the
//! evaluator prices what is left.

use std::sync::Arc;

use super::automaton::Automaton;
use super::openings::opening_reels;
use super::ways::Ways;
use super::{Score, line};
use crate::game::{Pays, Rules, SymbolId, SymbolType, Units};
use crate::limits;
use crate::rng::Draw;

/// A payline's part of a mask. Symbols share its bits if there are more, which only lets more lines through.
const LANE_BITS: usize = 16;
const LANES_PER_WORD: usize = 64 / LANE_BITS;
/// Paylines share lanes if there are more, to the same effect.
const LANES: usize = 64;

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
    /// The length of a mask.
    words: usize,
    /// Each symbol that is counted anywhere, with its count in the window at each stop.
    counted: Vec<(SymbolId, Vec<u8>)>,
}

/// The wins that each of the first three reels from one end leaves possible.
#[derive(Debug)]
struct Filter {
    cols: [usize; 3],
    /// The first stop that has a mask.
    first_stop: usize,
    /// A mask for each stop: a bit for each symbol in a ways game, and a lane of them for each payline otherwise.
    masks: Vec<u64>,
}

impl Filter {
    /// What all three reels leave possible, word by word.
    #[inline(always)]
    fn passed(&self, stops: &Offsets, words: usize) -> impl Iterator<Item = u64> {
        let mask = |step: usize| &self.masks[(stops[self.cols[step]] - self.first_stop) * words..][..words];
        mask(0).iter().zip(mask(1)).zip(mask(2)).map(|((a, b), c)| a & b & c)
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

/// A bit for each of a word's four lanes that is not 0.
#[inline]
fn used_lanes(word: u64) -> u64 {
    const LOW: u64 = 0x7fff_7fff_7fff_7fff;
    let tops = (((word & LOW) + LOW) | word) & !LOW;
    // The product moves the lanes' top bits next to each other, to the top of the word.
    tops.wrapping_mul(1 | 1 << 15 | 1 << 30 | 1 << 45) >> 60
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
        let counted = rules.each_symbol().filter(|(_, symbol)| symbol.kind == SymbolType::Scatter).map(|(id, _)| {
            (id, cells.windows(rules.rows).map(|window| window.iter().filter(|&&c| c == id).count() as u8).collect())
        });
        let words = rules.lines().len().clamp(1, LANES).div_ceil(LANES_PER_WORD);
        let automaton = Automaton::of_paylines(rules);
        let mut made = Self {
            counted: counted.collect(),
            rules: rules.clone(),
            cells,
            reels,
            filters: Vec::new(),
            automaton,
            words,
        };
        made.filters = rules.ends().iter().map(|&from_right| made.filter(opening_reels(rules, from_right))).collect();
        Some(made)
    }

    fn filter(&self, cols: [usize; 3]) -> Filter {
        let rules = &*self.rules;
        let (first_stop, end) = (self.reels[cols[0].min(cols[2])].start, self.reels[cols[0].max(cols[2])].end);
        let mut masks = vec![0; (end - first_stop) * self.words];
        for (step, col) in cols.into_iter().enumerate().take(rules.cols) {
            let by_cell: Vec<u64> = rules.each_symbol().map(|(cell, _)| possible(rules, step, cell)).collect();
            for stop in self.reels[col].clone() {
                let mask = &mut masks[(stop - first_stop) * self.words..];
                let in_row = |row: usize| by_cell[usize::from(self.cells[stop + row])];
                let lines = match &rules.pays {
                    Pays::Lines(lines) => lines,
                    Pays::Ways => {
                        mask[0] = (0..rules.rows).fold(0, |mask, row| mask | in_row(row));
                        continue;
                    }
                };
                for (index, line) in lines.iter().enumerate() {
                    let (symbols, lane) = (in_row(usize::from(line[col]) - col * rules.rows), index % LANES);
                    let folded = u64::from((symbols | symbols >> 16 | symbols >> 32 | symbols >> 48) as u16);
                    mask[lane / LANES_PER_WORD] |= folded << (lane % LANES_PER_WORD * LANE_BITS);
                }
            }
        }
        Filter { cols, first_stop, masks }
    }

    /// Stops each reel at random, from the left, and scores the window.
    #[inline]
    pub fn spin(&self, draw: &mut impl Draw, stops: &mut Stops) -> Score {
        let mut offsets = Offsets::default();
        for (col, ((stop, offset), reel)) in stops.iter_mut().zip(&mut offsets).zip(&self.reels).enumerate() {
            *stop = self.rules.draw_stop(col, reel.end - reel.start, draw);
            *offset = reel.start + *stop;
        }
        self.score(&offsets)
    }

    #[inline]
    fn window(&self, stop: usize) -> &[SymbolId] {
        &self.cells[stop..][..self.rules.rows]
    }

    #[inline]
    fn score(&self, stops: &Offsets) -> Score {
        let rules = &*self.rules;
        let pay = match rules.pays {
            Pays::Lines(_) => self.lines(stops),
            Pays::Ways => self.ways(stops),
        };
        let mut score = Score { pay, scatters: 0 };
        for (id, counts) in &self.counted {
            let count = stops[..rules.cols].iter().map(|&stop| counts[stop]).sum();
            score.pay += rules.symbol(*id).pay(usize::from(count));
            if rules.scatter == Some(*id) {
                score.scatters = count;
            }
        }
        score
    }

    #[inline]
    fn lines(&self, stops: &Offsets) -> Units {
        let rules = &*self.rules;
        let mut lanes = 0;
        for filter in &self.filters {
            for (word, passed) in filter.passed(stops, self.words).enumerate() {
                lanes |= used_lanes(passed) << (word * LANES_PER_WORD);
            }
        }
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

    #[inline]
    fn ways(&self, stops: &Offsets) -> Units {
        let rules = &*self.rules;
        let (mut pay, mut passed) = (0, self.filters[0].passed(stops, 1).sum::<u64>());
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
