//! MYSTERY: all cells of a symbol turn into one symbol, drawn by odds.
//!
//! ```json
//! { "type": "MYSTERY", "symbolId": "M", "weights": { "A": 1, "B": 3 } }
//! ```

use super::multipliers::land;
use super::{Context, Counting, Modifier};
use crate::digest::Digest;
use crate::error::{Code, Findings, Message, msg};
use crate::paytable::symbols::find;
use crate::paytable::{Board, Drawn, Paytable, SymbolId};
use crate::read::Keyed;
use crate::read::declare::{records, tag};
use crate::rng::{Draw, Site};

tag!(MysteryType = "MYSTERY");

records! {
    /// All cells of a symbol turn into one symbol.
    pub(crate) struct MysteryConfig {
        /// MYSTERY.
        #[allow(dead_code, reason = "the reader goes by it")]
        "type" => kind: MysteryType,
        /// The symbol that turns.
        "symbolId" => symbol: String,
        /// The odds of what it turns into, by symbol id.
        "weights" => weights: Keyed<f64>,
    }
}

#[derive(Debug)]
pub(crate) struct Mystery {
    pub hidden: SymbolId,
    pub revealed: Drawn<SymbolId>,
}

impl MysteryConfig {
    pub fn compile(&self, &Context { paytable, path, .. }: &Context, findings: &mut Findings) -> Option<Mystery> {
        let hidden = find(&paytable.symbols, &self.symbol, format_args!("{path}.symbolId"), findings);
        let revealed = Drawn::symbol(&self.weights, &paytable.symbols, &format_args!("{path}.weights"), findings)?;
        if revealed.values().contains(&hidden?) {
            let text = msg!(
                "\"{0}\" is the symbolId, so it cannot be among the weights of what it turns into. Remove it.",
                self.symbol
            );
            findings.error(Code::Conflict, format_args!("{path}.weights.{}", self.symbol), text);
        }
        Some(Mystery { hidden: hidden?, revealed })
    }
}

impl Modifier for Mystery {
    fn change(&self, paytable: &Paytable, board: &mut Board, draw: &mut dyn Draw) {
        let mut revealed = None;
        for cell in board.cells.iter_mut().filter(|cell| cell.symbol == self.hidden) {
            let symbol = *revealed.get_or_insert_with(|| self.revealed.draw(Site::Modifier, draw));
            *cell = land(paytable, symbol, draw);
        }
    }

    fn change_again(&self, paytable: &Paytable, board: &mut Board, draw: &mut dyn Draw) {
        self.change(paytable, board, draw);
    }

    fn acts_on(&self) -> Option<SymbolId> {
        Some(self.hidden)
    }

    fn adds(&self) -> &[SymbolId] {
        self.revealed.values()
    }

    fn draws(&self) -> bool {
        true
    }

    fn counting(&self) -> Option<Counting<'_>> {
        Some(Counting::Mystery(self))
    }

    fn digest(&self, digest: &mut Digest) {
        self.revealed.digest(digest.bytes("MYSTERY").number(self.hidden.into()));
    }

    fn describe(&self, paytable: &Paytable) -> Message {
        msg!(
            "All cells of {0} turn into one symbol: {1}.",
            paytable.symbol(self.hidden).id,
            self.revealed.describe(&paytable.symbols)
        )
    }
}
