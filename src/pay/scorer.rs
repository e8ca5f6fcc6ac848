//! Scores boards as fast as it can be done, where the events themselves are not needed.

use std::sync::Arc;

use super::Score;
use super::automaton::Automaton;
use super::openings::Openings;
use crate::game::{Line, Rules, SymbolId, SymbolType, Units};

/// Gives the same [`Score`] as [`super::score`], by table look-ups. Making one takes a fraction of a millisecond.
#[derive(Debug)]
pub(crate) struct Scorer {
    rules: Arc<Rules>,
    /// `None` for ways, and for lines too intricate to compile.
    automaton: Option<Automaton>,
    openings: Openings,
    /// Each line's cells, in reading order.
    lines: Vec<Line>,
    /// The symbols that are counted anywhere and pay, apart from the triggering scatter.
    others: Vec<SymbolId>,
}

/// The cells that show a symbol, counted eight at a time.
#[inline(always)]
fn count(board: &[SymbolId], id: SymbolId) -> u8 {
    const EACH_BYTE: u64 = u64::MAX / 255;
    // Ids are below 128, so adding 127 sets a byte's top bit unless it is 0, and never carries.
    let differing = |cells: [SymbolId; 8]| {
        ((u64::from_le_bytes(cells) ^ (EACH_BYTE * u64::from(id))) + EACH_BYTE * 127) & (EACH_BYTE * 128)
    };
    let Some(&last) = board.last_chunk() else { return board.iter().filter(|&&cell| cell == id).count() as u8 };
    let (words, rest) = board.as_chunks();
    // The last eight cells overlap the whole words, so only their final `rest.len()` are new.
    let overlap_bits = 8 * (8 - rest.len() as u32);
    let mut others = differing(last).checked_shr(overlap_bits).unwrap_or(0).count_ones();
    for &cells in words {
        others += differing(cells).count_ones();
    }
    board.len() as u8 - others as u8
}

impl Scorer {
    pub fn new(rules: &Arc<Rules>) -> Self {
        let others = rules.each_symbol().filter(|&(id, symbol)| {
            let is_counted = matches!(symbol.kind, SymbolType::Scatter | SymbolType::AnyPosition);
            is_counted && symbol.pays.is_some() && rules.scatter != Some(id)
        });
        let in_order = |line: &Line| std::array::from_fn(|step| line[rules.reading_order(step.min(rules.cols - 1))]);
        Self {
            automaton: Automaton::of_paylines(rules),
            openings: Openings::new(rules),
            lines: rules.lines().iter().map(in_order).collect(),
            others: others.map(|(id, _)| id).collect(),
            rules: rules.clone(),
        }
    }

    #[inline]
    pub fn score(&self, board: &[SymbolId]) -> Score {
        let scatters = self.scatters(board);
        Score::new(self.pay(board, scatters), scatters)
    }

    /// How many of the triggering scatter a board shows. It costs a small part of the pay.
    #[inline(always)]
    pub fn scatters(&self, board: &[SymbolId]) -> u8 {
        self.rules.scatter.map_or(0, |id| count(board, id))
    }

    /// The pay of a board that shows this many [`Scorer::scatters`].
    pub fn pay(&self, board: &[SymbolId], scatters: u8) -> Units {
        let rules = &*self.rules;
        let Some(automaton) = &self.automaton else { return super::score(rules, board).pay };
        let mut pay = rules.scatter.map_or(0, |id| rules.symbol(id).pay(scatters.into()));
        self.openings.each_live_line(board, |line| {
            pay +=
                automaton.read(self.lines[line][..rules.cols].iter().map(|&cell| board[usize::from(cell)])).0 as Units;
        });
        for &id in &self.others {
            pay += rules.symbol(id).pay(count(board, id).into());
        }
        pay
    }
}
