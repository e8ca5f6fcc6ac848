//! Scores a reel game straight from its stops, without laying out a board.
//!
//! Most lines and most symbols win nothing. Bit masks per stop rule those out from the first three reels, and the
//! evaluator prices what is left.

use std::sync::Arc;

use super::ways::Ways;
use super::{Score, line};
use crate::game::{PayDirection, Pays, Rules, SymbolId, SymbolType, Units};
use crate::limits;
use crate::rng::Stream;

/// The reels, from a paying end, that are screened.
const DEPTH: usize = 3;
/// A payline's part of a mask. Symbols share its bits if there are more, which only lets more lines through.
const LANE_BITS: usize = 16;
const LANES_PER_WORD: usize = 64 / LANE_BITS;
/// Paylines share lanes if there are more, to the same effect.
const MOST_LANES: usize = 128;

/// Where each reel has stopped: the index of its top cell among those of all strips.
pub(crate) type Stops = [usize; limits::GRID_SIDE];

/// Gives the same [`Score`] as [`super::score`] does for the window at some stops.
#[derive(Debug)]
pub(crate) struct Strips {
    rules: Arc<Rules>,
    /// The strips one after another, each followed by as much of its start as a window can reach.
    cells: Vec<SymbolId>,
    /// The place of each strip in `cells`.
    reels: Vec<std::ops::Range<usize>>,
    /// For each paying end, its screened reels.
    screens: Vec<[Screen; DEPTH]>,
    /// The length of a mask.
    words: usize,
    /// Each symbol that is counted anywhere, with its count in the window at each stop.
    counted: Vec<(SymbolId, Vec<u8>)>,
}

/// The wins that one reel leaves possible.
#[derive(Debug)]
struct Screen {
    col: usize,
    first_stop: usize,
    /// A mask for each stop: a bit for each symbol in a ways game, and a lane of them for each payline otherwise.
    masks: Vec<u64>,
}

impl Screen {
    #[inline]
    fn mask(&self, stops: &Stops, words: usize) -> &[u64] {
        &self.masks[(stops[self.col] - self.first_stop) * words..][..words]
    }
}

/// A bit for each symbol whose run can pay, given that it meets `cell` after `step` reels or has ended before.
fn possible(rules: &Rules, step: usize, cell: SymbolId) -> u64 {
    let can_pay = |&(id, symbol): &(SymbolId, &crate::game::Symbol)| {
        let goes_on = id == cell || (rules.is_wild(cell) && (rules.is_substitutable(id) || rules.is_wild(id)));
        let runs = symbol.kind.is_regular() || symbol.kind == SymbolType::Wild;
        runs && (1..=if goes_on { rules.cols } else { step }).any(|count| symbol.pay(count) > 0)
    };
    rules.each_symbol().filter(can_pay).map(|(id, _)| 1 << id).sum()
}

impl Strips {
    pub fn new(rules: &Arc<Rules>, strips: &[Vec<SymbolId>]) -> Self {
        let (mut cells, mut reels) = (Vec::new(), Vec::new());
        for strip in strips {
            reels.push(cells.len()..cells.len() + strip.len());
            cells.extend(strip.iter().cycle().take(strip.len() + rules.rows - 1));
        }
        let counted = rules.each_symbol().filter(|(_, symbol)| symbol.kind == SymbolType::Scatter).map(|(id, _)| {
            (id, cells.windows(rules.rows).map(|window| window.iter().filter(|&&c| c == id).count() as u8).collect())
        });
        let words = rules.lines().len().clamp(1, MOST_LANES).div_ceil(LANES_PER_WORD);
        let mut made =
            Self { counted: counted.collect(), rules: rules.clone(), cells, reels, screens: Vec::new(), words };
        for (from_right, other) in [(false, PayDirection::Rtl), (true, PayDirection::Ltr)] {
            if rules.direction != other {
                made.screens.push(std::array::from_fn(|step| made.screen(step.min(rules.cols - 1), from_right)));
            }
        }
        made
    }

    fn screen(&self, step: usize, from_right: bool) -> Screen {
        let rules = &*self.rules;
        let col = if from_right { rules.cols - 1 - step } else { step };
        let by_cell: Vec<u64> = rules.each_symbol().map(|(cell, _)| possible(rules, step, cell)).collect();
        let mut masks = vec![0; self.reels[col].len() * self.words];
        for (stop, mask) in self.reels[col].clone().zip(masks.chunks_exact_mut(self.words)) {
            let in_row = |row: usize| by_cell[usize::from(self.cells[stop + row])];
            if matches!(rules.pays, Pays::Ways) {
                mask[0] = (0..rules.rows).fold(0, |mask, row| mask | in_row(row));
            }
            for (index, line) in rules.lines().iter().enumerate() {
                let (symbols, lane) = (in_row(usize::from(line[col]) - col * rules.rows), index % MOST_LANES);
                let folded = u64::from((symbols | symbols >> 16 | symbols >> 32 | symbols >> 48) as u16);
                mask[lane / LANES_PER_WORD] |= folded << (lane % LANES_PER_WORD * LANE_BITS);
            }
        }
        Screen { col, first_stop: self.reels[col].start, masks }
    }

    /// Stops each reel at random, for a word of the stream each.
    #[inline]
    pub fn spin(&self, stream: &mut Stream, stops: &mut Stops) {
        for (stop, reel) in stops.iter_mut().zip(&self.reels) {
            *stop = reel.start + stream.below(reel.end - reel.start);
        }
    }

    /// The board that some stops show.
    pub fn board(&self, stops: &Stops) -> impl Iterator<Item = SymbolId> {
        stops[..self.rules.cols].iter().flat_map(|&stop| self.window(stop)).copied()
    }

    #[inline]
    fn window(&self, stop: usize) -> &[SymbolId] {
        &self.cells[stop..][..self.rules.rows]
    }

    #[inline]
    pub fn score(&self, stops: &Stops) -> Score {
        let rules = &*self.rules;
        let pay = if matches!(rules.pays, Pays::Ways) { self.ways(stops) } else { self.lines(stops) };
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

    /// What all the screens of some end let through, in one word of a mask.
    #[inline]
    fn passed(&self, stops: &Stops, word: usize) -> u64 {
        let through = |[a, b, c]: &[Screen; DEPTH]| {
            a.mask(stops, self.words)[word] & b.mask(stops, self.words)[word] & c.mask(stops, self.words)[word]
        };
        self.screens.iter().fold(0, |mask, screens| mask | through(screens))
    }

    #[inline]
    fn lines(&self, stops: &Stops) -> Units {
        let rules = &*self.rules;
        let mut pay = 0;
        for word in 0..self.words {
            let mut passed = self.passed(stops, word);
            while passed != 0 {
                let lane = passed.trailing_zeros() as usize / LANE_BITS;
                passed &= !(u64::from(u16::MAX) << (lane * LANE_BITS));
                for line in rules.lines()[word * LANES_PER_WORD + lane..].iter().step_by(MOST_LANES) {
                    let cell = |col: usize| self.cells[stops[col] + usize::from(line[col]) - col * rules.rows];
                    line::scan(rules, rules.cols, cell, |event| pay += event.pay);
                }
            }
        }
        pay
    }

    #[inline]
    fn ways(&self, stops: &Stops) -> Units {
        let rules = &*self.rules;
        let (mut pay, mut passed) = (0, self.passed(stops, 0));
        while passed != 0 {
            let id = passed.trailing_zeros() as SymbolId;
            passed &= passed - 1;
            if rules.symbol(id).kind.is_regular() {
                let (ways, reels) =
                    Ways::run(rules, id, |step| self.window(stops[super::automaton::reading_order(rules, step)]));
                pay += ways.pay(rules, id, reels);
            }
        }
        pay
    }
}
