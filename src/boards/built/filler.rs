//! Fills the cells around a required win so that they look natural and win nothing.

use super::checker::{DraftChecker, Fault};
use super::draft::{DraftBoard, EMPTY, RequiredWin};
use super::search::quiet_count;
use crate::game::{Game, State, SymbolId, SymbolType};
use crate::limits;
use crate::rng::Stream;

/// More scatters than this look like a trigger, even where they are none.
const MOST_STRAY_SCATTERS: usize = 2;

/// The symbols of one state that may stand around a required win, and how often each is drawn.
#[derive(Debug)]
pub(crate) struct Filler {
    pub checker: DraftChecker,
    /// Each symbol as many times as its weight. Wilds and any-position symbols are not in it.
    bag: Vec<SymbolId>,
    /// The bag stretched so that a random byte draws from it, and for each entry whether it is a scatter.
    by_byte: [(SymbolId, bool); 256],
    /// A bit for each symbol in the bag.
    in_bag: u64,
    /// Those of them that can fill any number of cells.
    pub(super) plain: u64,
    /// Those of the plain ones that win nothing alone.
    calm: u64,
    /// How many of each symbol filler may put on a board.
    most: [u8; limits::SYMBOLS],
    /// How many scatters, of whatever kinds, are sure to be within those limits.
    harmless_scatters: usize,
}

/// One of the symbols in a mask, each as likely; `None` if it is empty.
pub(crate) fn any_of(mut mask: u64, stream: &mut Stream) -> Option<SymbolId> {
    (mask != 0).then(|| {
        (0..stream.below(mask.count_ones() as usize)).for_each(|_| mask &= mask - 1);
        mask.trailing_zeros() as SymbolId
    })
}

impl Filler {
    pub fn new(game: &Game, state: State) -> Self {
        let rules = game.rules(state);
        let checker = DraftChecker::new(rules);
        let of_kind = |kind| rules.symbols_where(|symbol| symbol.kind == kind);
        // Each LOW comes more often than each HIGH, and all of them together more often than all the HIGH.
        let low = (6 * of_kind(SymbolType::High).count_ones() / of_kind(SymbolType::Low).count_ones().max(1)).max(9);
        let paid_trigger = game.rules(State::Base).trigger.as_ref().map_or(usize::MAX, |trigger| trigger.min_count);
        let (mut bag, mut most) = (Vec::new(), [0; limits::SYMBOLS]);
        for (id, symbol) in rules.each_symbol() {
            let (weight, limit) = match symbol.kind {
                SymbolType::Low => (low, limits::CELLS),
                SymbolType::Mid => (6, limits::CELLS),
                SymbolType::High => (4, limits::CELLS),
                SymbolType::Bonus => (2, limits::CELLS),
                SymbolType::Scatter => (1, MOST_STRAY_SCATTERS.min(paid_trigger - 1)),
                SymbolType::Wild | SymbolType::AnyPosition => (0, limits::CELLS),
            };
            most[usize::from(id)] = quiet_count(rules, id).min(limit) as u8;
            bag.extend(std::iter::repeat_n(id, if most[usize::from(id)] == 0 { 0 } else { weight as usize }));
        }
        let mask = |test: &dyn Fn(SymbolId) -> bool| bag.iter().filter(|&&id| test(id)).fold(0, |m, id| m | 1 << id);
        let (in_bag, calm) = (mask(&|_| true), mask(&|id| checker.is_calm(id)));
        let plain = in_bag & !of_kind(SymbolType::Scatter);
        let limits = bag.iter().filter(|&&id| plain >> id & 1 == 0).map(|&id| most[usize::from(id)].into());
        let harmless_scatters = limits.min().unwrap_or(0);
        let entry = |byte: usize| bag.get(byte * bag.len() / 256).map_or((0, false), |&id| (id, plain >> id & 1 == 0));
        Self {
            by_byte: std::array::from_fn(entry),
            in_bag,
            plain,
            calm: calm & plain,
            checker,
            bag,
            most,
            harmless_scatters,
        }
    }

    /// Fills every empty cell, reel by reel. Where a symbol would win, `safe` is the first to be tried in its place.
    ///
    /// With many paylines a cell can be left without any symbol. A `cautious` fill prevents that, at some cost in
    /// variety: it keeps one symbol off each reel, which then ends every run on the next.
    #[inline]
    pub fn fill(
        &self,
        draft: &mut DraftBoard,
        cautious: bool,
        safe: Option<SymbolId>,
        stream: &mut Stream,
    ) -> Result<(), Fault> {
        let (rows, cols) = (self.checker.rules.rows, self.checker.rules.cols);
        let usable = self.in_bag & !draft.required.counted();
        // Most boards are right as they fall, and mending the others is quicker than checking every cell.
        if !cautious && usable != 0 && !self.checker.rules.lines().is_empty() {
            let has_gaps = self.deal(draft, usable, stream);
            if !(self.checker.break_runs(draft) || has_gaps) {
                return Ok(());
            }
        }
        let mut spare = 0;
        for col in 0..cols {
            let reel = col * rows..(col + 1) * rows;
            if cautious {
                let shown = draft.cells[reel.clone()].iter().filter(|&&id| id != EMPTY).fold(0, |m, id| m | 1 << id);
                spare = any_of(self.calm & !spare & !shown, stream).map_or(0, |id| 1 << id);
            }
            for cell in reel {
                if draft.cells[cell] == EMPTY {
                    self.draw(draft, cell, usable & !spare, safe, stream)?;
                }
            }
        }
        Ok(())
    }

    /// Fills the empty cells from the bag without checking them, and takes out again the scatters that are too many
    /// or not `usable`. Tells whether it may have taken any.
    #[inline]
    fn deal(&self, draft: &mut DraftBoard, usable: u64, stream: &mut Stream) -> bool {
        let (size, mut scatters) = (draft.board().len(), 0);
        for cells in &mut draft.cells.as_chunks_mut::<4>().0[..size.div_ceil(4)] {
            for (cell, byte) in cells.iter_mut().zip(stream.word().to_le_bytes()) {
                let (symbol, is_scatter) = self.by_byte[usize::from(byte)];
                scatters += usize::from(is_scatter);
                *cell = std::hint::select_unpredictable(*cell == EMPTY, symbol, *cell);
            }
        }
        if scatters <= if usable == self.in_bag { self.harmless_scatters } else { 0 } {
            return false;
        }
        for cell in 0..size {
            let symbol = draft.cells[cell];
            if self.plain >> symbol & 1 == 0
                && !draft.is_pinned(cell)
                && (usable >> symbol & 1 == 0 || draft.count(symbol) > self.most[usize::from(symbol)].into())
            {
                draft.cells[cell] = EMPTY;
            }
        }
        true
    }

    /// Puts one of the `allowed` symbols of the bag in a cell, by weight among those that the draft can stand.
    #[inline]
    fn draw(
        &self,
        draft: &mut DraftBoard,
        cell: usize,
        mut allowed: u64,
        safe: Option<SymbolId>,
        stream: &mut Stream,
    ) -> Result<(), Fault> {
        let (mut fault, mut next) = (Fault::NoRoom, None);
        while allowed != 0 {
            let symbol = next.take().unwrap_or_else(|| self.bag[stream.below(self.bag.len())]);
            if allowed >> symbol & 1 == 0 {
                continue;
            }
            allowed &= !(1 << symbol);
            if self.plain >> symbol & 1 != 0 || self.has_room(draft, symbol) {
                match self.checker.try_put(draft, cell, symbol) {
                    Ok(()) => return Ok(()),
                    Err(found) => (fault, next) = (found, safe),
                }
            }
        }
        Err(fault)
    }

    fn has_room(&self, draft: &DraftBoard, symbol: SymbolId) -> bool {
        draft.count(symbol) < self.most[usize::from(symbol)].into()
    }

    /// Makes another board of a whole one, by changes that each leave it correct.
    pub fn stir(&self, draft: &mut DraftBoard, stream: &mut Stream) {
        let cells = draft.board().len();
        for cell in 0..cells {
            if !draft.is_pinned(cell) {
                // If nothing else fits, the cell stays as it is.
                let _ = self.draw(draft, cell, self.in_bag & !draft.required.counted(), None, stream);
            }
            let other = stream.below(cells);
            if !matches!(draft.required, RequiredWin::Run(_)) || !(draft.is_pinned(cell) || draft.is_pinned(other)) {
                draft.swap(cell, other);
                if self.checker.check(draft, cell).and(self.checker.check(draft, other)).is_err() {
                    draft.swap(cell, other);
                }
            }
        }
    }

    /// Redraws the filler of a whole board from all symbols alike, wilds too, to reach boards that a fill never makes.
    pub fn roam(&self, draft: &mut DraftBoard, stream: &mut Stream) {
        for cell in 0..draft.board().len() {
            let symbol = stream.below(self.checker.rules.symbols.len()) as SymbolId;
            if !draft.is_pinned(cell) && draft.required.counted() >> symbol & 1 == 0 && self.has_room(draft, symbol) {
                let _ = self.checker.try_put(draft, cell, symbol);
            }
        }
    }
}
