//! DOUBLE: each cell of a symbol counts as two of another on a payline, and as two cells of its reel in ways.
//!
//! ```json
//! { "type": "DOUBLE", "symbolId": "TWO_CATS", "asSymbolId": "CAT" }
//! ```

use super::{Context, Modifier};
use crate::digest::Digest;
use crate::error::{Code, Findings, Message, msg};
use crate::paytable::symbols::find;
use crate::paytable::{Paytable, SymbolId};
use crate::read::declare::{records, tag};

tag!(DoubleType = "DOUBLE");

records! {
    /// Each cell of a symbol counts as two for line and ways wins. Scatter pays, triggers and BOOK see it as it landed.
    pub(crate) struct DoubleConfig {
        /// DOUBLE.
        #[allow(dead_code, reason = "the reader goes by it")]
        "type" => kind: DoubleType,
        /// The symbol that counts as two.
        "symbolId" => shown: String,
        /// What it counts as two of: a HIGH, MID, LOW or WILD symbol. Default: itself.
        "asSymbolId" => counted: Option<String>,
    }
}

#[derive(Debug)]
pub(crate) struct Double {
    shown: SymbolId,
    counted: SymbolId,
}

impl DoubleConfig {
    pub fn compile(&self, context: &Context, findings: &mut Findings) -> Option<Double> {
        let &Context { paytable, path, .. } = context;
        let shown = find(&paytable.symbols, &self.shown, format_args!("{path}.symbolId"), findings)?;
        let counted = match &self.counted {
            Some(id) => find(&paytable.symbols, id, format_args!("{path}.asSymbolId"), findings)?,
            None => shown,
        };
        let double = Double { shown, counted };
        if let Some(text) = double.conflict(context) {
            findings.error(Code::Conflict, path, text);
            return None;
        }
        if shown != counted && paytable.symbol(shown).pays.iter().flatten().any(|&pay| pay > 0) {
            let text = msg!(
                "\"{0}\" pays as two of \"{1}\" here, so its own payouts on lines and ways have no effect.",
                self.shown,
                paytable.symbol(counted).id
            );
            findings.warn(Code::Unused, format_args!("{path}.symbolId"), text);
        }
        Some(double)
    }
}

impl Double {
    fn conflict(&self, &Context { paytable, win_condition, earlier, .. }: &Context) -> Option<Message> {
        let (shown, counted) = (paytable.symbol(self.shown), paytable.symbol(self.counted));
        let mut others = earlier.iter().filter_map(|modifier| modifier.counts_twice());
        let chained = others.find_map(|(other, its_counted)| {
            let is_chained = other == self.shown || its_counted == self.shown;
            is_chained.then_some(shown).or((other == self.counted).then_some(counted))
        });
        Some(if !["payline", "ways"].contains(&win_condition) {
            msg!("DOUBLE needs paylines or ways, and winCondition is \"{0}\". Remove one of them.", win_condition)
        } else if !counted.kind.makes_runs() {
            msg!(
                "\"{0}\" has the type {1}, which never pays on a line. Name a HIGH, MID, LOW or WILD symbol.",
                counted.id,
                counted.kind
            )
        } else if let Some(symbol) = [shown, counted].into_iter().find(|symbol| symbol.multiplier > 1) {
            msg!("\"{0}\" has a multiplier, which DOUBLE would count twice. Remove one of them.", symbol.id)
        } else {
            msg!("\"{0}\" counts as two, and is named in another DOUBLE. Keep one of them.", chained?.id)
        })
    }
}

impl Modifier for Double {
    fn counts_twice(&self) -> Option<(SymbolId, SymbolId)> {
        Some((self.shown, self.counted))
    }

    fn acts_on(&self) -> Option<SymbolId> {
        Some(self.shown)
    }

    fn digest(&self, digest: &mut Digest) {
        digest.bytes("DOUBLE").number(self.shown.into()).number(self.counted.into());
    }

    fn describe(&self, paytable: &Paytable) -> Message {
        let id = |symbol| &paytable.symbol(symbol).id;
        msg!("For wins, each {0} counts as two of {1}.", id(self.shown), id(self.counted))
    }
}
