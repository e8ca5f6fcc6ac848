//! "Any bar": a run of any of some symbols and of wilds that stand for one of them, with at least one cell no wild.
//!
//! ```json
//! { "mixedPays": [{ "id": "ANY_BAR", "symbolIds": ["BAR1", "BAR2", "BAR3"], "payouts": { "3": 5 } }] }
//! ```

use super::wild_combine::WildCombine;
use crate::digest::Digest;
use crate::error::{Code, Findings, msg};
use crate::limits;
use crate::paytable::symbols::{by_count, check_id, find, lookup, pay_table};
use crate::paytable::{Cell, Event, Money, Paytable, Reading, RuleType, SymbolId, Units, bounds, has};
use crate::read::Keyed;
use crate::read::declare::records;

records! {
    /// A pay for a run of any of some symbols on a payline.
    pub(crate) struct MixedPayConfig {
        /// The id that its wins show. No symbol may have it.
        "id" => id: String,
        /// HIGH, MID or LOW symbols.
        "symbolIds" => symbols: Vec<String>,
        /// Pays in coins, by the length of the run.
        "payouts" => payouts: Keyed<f64>,
    }
}

#[derive(Clone, Debug)]
pub(crate) struct MixedPay {
    pub id: String,
    /// A bit for each of its symbols.
    pub symbols: u64,
    /// The same, with the wilds that stand for one of them.
    joining: u64,
    pub pays: Vec<Units>,
}

/// The cells at the start of a line that can make one mixed pay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct MixedRun {
    pub length: usize,
    multiplier: u64,
    /// The first of them that is no wild.
    pub shown: Option<SymbolId>,
}

pub(crate) fn compile(
    configs: &[MixedPayConfig],
    paytable: &Paytable,
    path: &str,
    findings: &mut Findings,
) -> Vec<MixedPay> {
    if !bounds::at_most(configs.len(), limits::MIXED_PAYS, path, findings) {
        return Vec::new();
    }
    let pay = |(index, config): (usize, &MixedPayConfig)| {
        let path = format_args!("{path}[{index}]");
        let is_taken = configs[..index].iter().any(|other| other.id == config.id);
        check_id(&config.id, is_taken || lookup(&paytable.symbols, &config.id).is_some(), &path, findings);
        if config.symbols.is_empty() {
            findings.error(Code::Missing, format_args!("{path}.symbolIds"), msg!("List at least one symbol."));
        }
        let mut symbols = 0;
        for (place, id) in config.symbols.iter().enumerate() {
            let path = format_args!("{path}.symbolIds[{place}]");
            let Some(symbol) = find(&paytable.symbols, id, path, findings) else { continue };
            let kind = paytable.symbol(symbol).kind;
            if !kind.is_regular() {
                let text = msg!(
                    "\"{0}\" has the type {1}, and mixedPays takes only HIGH, MID and LOW symbols. Wilds join by themselves.",
                    id,
                    kind
                );
                findings.error(Code::Conflict, path, text);
            }
            symbols |= 1 << symbol;
        }
        MixedPay {
            id: config.id.clone(),
            symbols,
            joining: symbols | if symbols & paytable.substitutable == 0 { 0 } else { paytable.wilds },
            pays: pay_table(&config.payouts, Money::UNITS_PER_COIN, &format_args!("{path}.payouts"), findings),
        }
    };
    configs.iter().enumerate().map(pay).collect()
}

impl MixedPay {
    pub fn run(&self, paytable: &Paytable, combine: WildCombine, cells: &[Cell]) -> MixedRun {
        let run = &cells[..cells.iter().take_while(|cell| has(self.joining, cell.symbol)).count()];
        let shown = run.iter().map(|cell| cell.symbol).find(|&symbol| has(self.symbols, symbol));
        MixedRun { length: run.len(), multiplier: combine.of(paytable, run), shown }
    }

    /// What a run pays. `index` is this pay's place in its list.
    pub fn event(&self, index: usize, MixedRun { length, multiplier, shown }: MixedRun) -> Option<Event> {
        let (symbol, pay) = (shown?, by_count(&self.pays, length).saturating_mul(multiplier));
        let reading = Reading::Mixed(index as u8);
        let event =
            Event { rule: RuleType::Line, pay, symbol, shown: symbol, count: length, reading, ..Event::default() };
        (pay > 0).then_some(Event { factor: multiplier, ..event })
    }

    pub fn digest(&self, digest: &mut Digest) {
        digest.bytes(&self.id).number(self.symbols).numbers(&self.pays);
    }
}
