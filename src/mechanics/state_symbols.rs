//! A paytable per state: a state or a reel set replaces some fields of some symbols.
//!
//! ```json
//! { "FREE": { "symbols": { "A": { "payouts": { "3": 9 } }, "B": { "type": "WILD", "payouts": {} } } } }
//! ```

use serde_json::Value;

use crate::error::Findings;
use crate::paytable::symbols::{compile_one, find};
use crate::paytable::{Money, NumberOrOdds, Symbol, SymbolConfig, SymbolType};
use crate::read::Keyed;
use crate::read::declare::records;

records! {
    /// The fields of a symbol that differ in one state. Null drops the symbol's own.
    pub(crate) struct SymbolOverride {
        /// Its name for people.
        "name" => name: Option<String>,
        /// How it pays.
        "type" => kind: Option<SymbolType>,
        /// Pays by count.
        "payouts" => payouts: Option<Keyed<f64>>,
        /// A wild's multiplier, or odds by which each of its cells draws one.
        "multiplier" => multiplier: Option<NumberOrOdds>,
        /// Pays by its count anywhere on the board, × bet.
        "scatterPayouts" => scatter_payouts: Option<Keyed<f64>>,
        /// Whether it pays by its count on a payline, adjacent or not.
        "anywhereOnLine" => anywhere_on_line: Option<bool>,
    }
}

impl SymbolOverride {
    /// `written` is this as JSON, which tells a null from a field that is left out.
    fn over(&self, symbol: &SymbolConfig, written: &Value) -> SymbolConfig {
        fn field<T: Clone>(is_written: bool, own: &Option<T>, inherited: &Option<T>) -> Option<T> {
            if is_written { own } else { inherited }.clone()
        }
        let has = |key| written.get(key).is_some();
        SymbolConfig {
            id: symbol.id.clone(),
            name: field(has("name"), &self.name, &symbol.name),
            kind: self.kind.unwrap_or(symbol.kind),
            payouts: field(has("payouts"), &self.payouts, &symbol.payouts),
            multiplier: field(has("multiplier"), &self.multiplier, &symbol.multiplier),
            scatter_payouts: field(has("scatterPayouts"), &self.scatter_payouts, &symbol.scatter_payouts),
            anywhere_on_line: field(has("anywhereOnLine"), &self.anywhere_on_line, &symbol.anywhere_on_line),
            visual_weights: None,
        }
    }
}

/// Changes `symbols`, which were compiled from `configs`, as the overrides say.
pub(crate) fn apply(
    (overrides, written): (&Keyed<SymbolOverride>, &Value),
    (symbols, configs): (&mut [Symbol], &[SymbolConfig]),
    (multiplying, money): (&[&str], Money),
    path: &str,
    findings: &mut Findings,
) {
    for (id, fields) in &overrides.0 {
        let path = format_args!("{path}.{id}");
        if let Some(index) = find(symbols, id, path, findings).map(usize::from) {
            symbols[index] =
                compile_one(&fields.over(&configs[index], &written[id]), multiplying, &path, money, findings);
        }
    }
}
