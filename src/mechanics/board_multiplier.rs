//! BOARD_MULTIPLIER: the multipliers of a symbol's cells on a spin's last board multiply all the wins of that spin.
//!
//! ```json
//! { "type": "BOARD_MULTIPLIER", "symbolId": "BOMB", "combine": "ADD" }
//! ```

use super::memory::Memory;
use super::{Context, Modifier};
use crate::digest::Digest;
use crate::error::{Findings, Message, msg};
use crate::paytable::symbols::find;
use crate::paytable::{Board, Paytable, SymbolId};
use crate::read::declare::{records, tag, words};

tag!(BoardMultiplierType = "BOARD_MULTIPLIER");

records! {
    /// The multipliers of a symbol's cells on a spin's last board multiply all the wins of that spin.
    pub(crate) struct BoardMultiplierConfig {
        /// BOARD_MULTIPLIER.
        #[allow(dead_code, reason = "the reader goes by it")]
        "type" => kind: BoardMultiplierType,
        /// The symbol, of any type. Its `multiplier` is that of its cells.
        "symbolId" => symbol: String,
        /// What several cells give. Default ADD.
        "combine" => combine: Option<BoardCombine>,
        /// Whether they add to a total that lasts for a whole feature. Default false.
        "keep" => keep: Option<bool>,
    }
}

words! {
    /// What the multipliers of several cells give.
    pub(crate) enum BoardCombine {
        /// Their sum.
        #[default]
        Add = "ADD",
        /// Their product.
        Multiply = "MULTIPLY",
    }
}

#[derive(Debug)]
pub(crate) struct BoardMultiplier {
    symbol: SymbolId,
    combine: BoardCombine,
    keep: bool,
}

impl BoardMultiplierConfig {
    pub fn compile(
        &self,
        &Context { paytable, path, .. }: &Context,
        findings: &mut Findings,
    ) -> Option<BoardMultiplier> {
        let symbol = find(&paytable.symbols, &self.symbol, format_args!("{path}.symbolId"), findings)?;
        Some(BoardMultiplier { symbol, combine: self.combine.unwrap_or_default(), keep: self.keep == Some(true) })
    }
}

impl Modifier for BoardMultiplier {
    fn acts_on(&self) -> Option<SymbolId> {
        Some(self.symbol)
    }

    fn spans_boards(&self) -> bool {
        true
    }

    fn keeps(&self) -> bool {
        self.keep
    }

    fn final_multiplier(&self, last: &Board, memory: &mut Memory) -> u64 {
        let shown = last.cells.iter().filter(|cell| cell.symbol == self.symbol).map(|cell| u64::from(cell.multiplier));
        match shown.reduce(if self.combine == BoardCombine::Add { u64::saturating_add } else { u64::saturating_mul }) {
            None => 1,
            Some(factor) if self.keep => {
                memory.total = memory.total.saturating_add(factor);
                memory.total
            }
            Some(factor) => factor,
        }
    }

    fn digest(&self, digest: &mut Digest) {
        digest
            .bytes("BOARD_MULTIPLIER")
            .number(self.symbol.into())
            .number(self.combine as u64 + 2 * u64::from(self.keep));
    }

    fn describe(&self, paytable: &Paytable) -> Message {
        let id = &paytable.symbol(self.symbol).id;
        match self.combine {
            BoardCombine::Add if self.keep => {
                msg!(
                    "When a spin wins and its last board shows {0}, the sum of their multipliers is added to the feature's total, which multiplies the spin's wins.",
                    id
                )
            }
            BoardCombine::Multiply if self.keep => {
                msg!(
                    "When a spin wins and its last board shows {0}, the product of their multipliers is added to the feature's total, which multiplies the spin's wins.",
                    id
                )
            }
            BoardCombine::Add => {
                msg!("A spin's wins are multiplied by the sum of the multipliers of {0} on its last board.", id)
            }
            BoardCombine::Multiply => {
                msg!("A spin's wins are multiplied by the product of the multipliers of {0} on its last board.", id)
            }
        }
    }
}
