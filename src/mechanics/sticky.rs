//! STICKY: cells that show a symbol at the end of a spin stay for the rest of the feature.
//!
//! ```json
//! { "type": "STICKY", "symbolId": "W" }
//! ```

use super::memory::Memory;
use super::{Context, Counting, Modifier};
use crate::digest::Digest;
use crate::error::{Code, Findings, Message, msg};
use crate::paytable::symbols::find;
use crate::paytable::{Board, Cell, Paytable, SymbolId};
use crate::read::declare::{records, tag};

tag!(StickyType = "STICKY");

records! {
    /// Cells that show a symbol at the end of a spin stay for the rest of the feature.
    pub(crate) struct StickyConfig {
        /// STICKY.
        #[allow(dead_code, reason = "the reader goes by it")]
        "type" => kind: StickyType,
        /// The symbol that stays, with its multiplier.
        "symbolId" => symbol: String,
    }
}

#[derive(Debug)]
pub(crate) struct Sticky(SymbolId);

impl StickyConfig {
    pub fn compile(&self, context: &Context, findings: &mut Findings) -> Option<Sticky> {
        let symbol =
            find(&context.paytable.symbols, &self.symbol, format_args!("{}.symbolId", context.path), findings)?;
        let of_heights =
            || msg!("The heights in grid.rows are drawn, and STICKY needs fixed ones. Fix them, or remove it.");
        if let Some(text) = context.cascade_conflict("STICKY").or_else(|| context.has_drawn_heights.then(of_heights)) {
            findings.error(Code::Conflict, context.path, text);
        }
        Some(Sticky(symbol))
    }
}

/// The places of the cells that are held, a bit each.
pub(crate) fn held(memory: &Memory) -> u128 {
    memory.sticky.iter().rev().fold(0, |cells, &cell| cells << 1 | u128::from(cell != Cell::BLANK))
}

/// Lays the cells that are held over a board that has been dealt.
pub(crate) fn put_back(memory: &Memory, board: &mut Board) {
    board
        .cells
        .iter_mut()
        .zip(memory.sticky)
        .filter(|(_, held)| *held != Cell::BLANK)
        .for_each(|(cell, held)| *cell = held);
}

impl Modifier for Sticky {
    fn keep(&self, last: &Board, memory: &mut Memory) {
        memory
            .sticky
            .iter_mut()
            .zip(&last.cells)
            .filter(|(_, cell)| cell.symbol == self.0)
            .for_each(|(held, cell)| *held = *cell);
    }

    fn keeps(&self) -> bool {
        true
    }

    fn acts_on(&self) -> Option<SymbolId> {
        Some(self.0)
    }

    fn counting(&self) -> Option<Counting<'_>> {
        Some(Counting::Sticky(self.0))
    }

    fn digest(&self, digest: &mut Digest) {
        digest.bytes("STICKY").number(self.0.into());
    }

    fn describe(&self, paytable: &Paytable) -> Message {
        msg!("Cells of {0} stay for the rest of the feature.", paytable.symbol(self.0).id)
    }
}
