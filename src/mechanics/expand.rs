//! EXPAND: for wins, the cells that a symbol covers count as it, with the largest multiplier that covers them.
//!
//! ```json
//! { "type": "EXPAND", "symbolId": "W", "over": "REEL", "keepScatters": true }
//! ```

use std::ops::Range;

use super::{Context, Counting, Modifier};
use crate::digest::Digest;
use crate::error::{Findings, Message, msg};
use crate::limits;
use crate::paytable::symbols::find;
use crate::paytable::{BLANK, Board, Cell, Paytable, SymbolId, SymbolType, has};
use crate::read::declare::{records, tag, words};

tag!(ExpandType = "EXPAND");

words! {
    /// The cells that a symbol covers.
    pub(crate) enum ExpandShape {
        /// Its whole reel.
        #[default]
        Reel = "REEL",
        /// The eight around it.
        Neighbours = "NEIGHBOURS",
    }
}

records! {
    /// A symbol covers other cells, for wins only. Scatter pays and triggers see the board unexpanded.
    pub(crate) struct ExpandConfig {
        /// EXPAND.
        #[allow(dead_code, reason = "the reader goes by it")]
        "type" => kind: ExpandType,
        /// The symbol that expands.
        "symbolId" => symbol: String,
        /// What it covers.
        "over" => shape: ExpandShape,
        /// Whether a SCATTER cell stays uncovered. Default false.
        "keepScatters" => keeps_scatters: Option<bool>,
    }
}

#[derive(Debug)]
pub(crate) struct Expand {
    pub symbol: SymbolId,
    shape: ExpandShape,
    /// A bit for each symbol whose cells stay as they are: its own, and perhaps the scatters.
    pub spared: u64,
}

impl ExpandConfig {
    pub fn compile(&self, &Context { paytable, path, .. }: &Context, findings: &mut Findings) -> Option<Expand> {
        let symbol = find(&paytable.symbols, &self.symbol, format_args!("{path}.symbolId"), findings)?;
        let scatters =
            paytable.symbols_where(|symbol| self.keeps_scatters == Some(true) && symbol.kind == SymbolType::Scatter);
        Some(Expand { symbol, shape: self.shape, spared: scatters | 1 << symbol })
    }
}

impl Expand {
    /// Whether it covers cells on the reels beside its own.
    pub fn spreads(&self) -> bool {
        self.shape == ExpandShape::Neighbours
    }

    /// The rows that a cell in `row` covers, on each reel that it reaches.
    pub fn rows(&self, row: usize) -> Range<usize> {
        match self.shape {
            ExpandShape::Reel => 0..limits::GRID_SIDE,
            ExpandShape::Neighbours => row.saturating_sub(1)..limits::GRID_SIDE.min(row + 2),
        }
    }

    /// What a cell counts as, given the largest multiplier that covers it, which is 0 if none does.
    #[inline]
    pub fn covered(&self, cell: Cell, multiplier: u16) -> Cell {
        if multiplier == 0 || has(self.spared, cell.symbol) { cell } else { Cell { symbol: self.symbol, multiplier } }
    }
}

impl Modifier for Expand {
    fn cover(&self, dealt: &Board, priced: &mut Board) {
        let mut sources = dealt.cells.iter().enumerate().filter(|(_, cell)| cell.symbol == self.symbol).peekable();
        if sources.peek().is_none() {
            return;
        }
        let (rows, reach) = (dealt.rows, usize::from(self.spreads()));
        let mut largest = [[0; limits::GRID_SIDE]; limits::GRID_SIDE + 1];
        for (index, source) in sources {
            for reel in &mut largest[(index / rows).saturating_sub(reach)..=index / rows + reach] {
                reel[self.rows(index % rows)].iter_mut().for_each(|known| *known = source.multiplier.max(*known));
            }
        }
        for (reel, largest) in priced.cells.chunks_exact_mut(rows).zip(largest) {
            for (cell, multiplier) in reel.iter_mut().zip(largest).filter(|(cell, _)| cell.symbol != BLANK) {
                *cell = self.covered(*cell, multiplier);
            }
        }
    }

    fn acts_on(&self) -> Option<SymbolId> {
        Some(self.symbol)
    }

    fn counting(&self) -> Option<Counting<'_>> {
        Some(Counting::Expand(self))
    }

    fn digest(&self, digest: &mut Digest) {
        digest.bytes("EXPAND").number(self.symbol.into()).number(self.spreads().into()).number(self.spared);
    }

    fn describe(&self, paytable: &Paytable) -> Message {
        let id = &paytable.symbol(self.symbol).id;
        match (self.shape, self.spared != 1 << self.symbol) {
            (ExpandShape::Reel, false) => {
                msg!("For wins, {0} covers its whole reel. Scatters are counted before that.", id)
            }
            (ExpandShape::Reel, true) => msg!("For wins, {0} covers its whole reel, except for scatters.", id),
            (ExpandShape::Neighbours, false) => {
                msg!("For wins, {0} covers the eight cells around it. Scatters are counted before that.", id)
            }
            (ExpandShape::Neighbours, true) => {
                msg!("For wins, {0} covers the eight cells around it, except for scatters.", id)
            }
        }
    }
}
