//! "Any cherry": a symbol that pays by its count on a payline, adjacent or not, with at least one real cell.
//!
//! Wilds count and multiply. A WILD with this flag pays its own `payouts` by its own count, unmultiplied.
//!
//! ```json
//! { "id": "CHERRY", "type": "LOW", "anywhereOnLine": true, "payouts": { "1": 2, "2": 5, "3": 10 } }
//! ```

use std::fmt::Display;

use super::wild_combine::WildCombine;
use crate::error::{Code, Findings, Message, msg};
use crate::paytable::{Cell, Event, Paytable, Reading, RuleType, SymbolId, better};

/// The symbols with the flag. `path_of` gives the place where a symbol's is written, and `without_paylines` is the
/// `winCondition` unless that has paylines.
pub(crate) fn compile(
    paytable: &Paytable,
    without_paylines: Option<&dyn Display>,
    path_of: &dyn Fn(SymbolId) -> String,
    findings: &mut Findings,
) -> Vec<SymbolId> {
    let flagged = paytable.each_symbol().filter(|(_, symbol)| symbol.is_anywhere_on_line);
    for (id, symbol) in flagged.clone() {
        let text = if !symbol.kind.makes_runs() {
            msg!(
                "\"{0}\" has the type {1}, which never pays on a line. Remove anywhereOnLine or change the type.",
                symbol.id,
                symbol.kind
            )
        } else if let Some(win_condition) = without_paylines {
            needs_paylines(&"anywhereOnLine", win_condition)
        } else {
            continue;
        };
        findings.error(Code::Conflict, path_of(id), text);
    }
    flagged.map(|(id, _)| id).collect()
}

pub(crate) fn needs_paylines(field: &dyn Display, win_condition: &dyn Display) -> Message {
    msg!("{0} needs paylines, and winCondition is \"{1}\". Remove one of them.", field, win_condition)
}

/// The best of these symbols' wins on a line.
pub(crate) fn best(flagged: &[SymbolId], paytable: &Paytable, combine: WildCombine, cells: &[Cell]) -> Option<Event> {
    let event = |&symbol: &SymbolId| {
        cells.iter().find(|cell| cell.symbol == symbol)?;
        let count = cells.iter().filter(|cell| paytable.counts_as(cell.symbol, symbol)).count();
        let factor = if paytable.is_substitutable(symbol) { combine.of(paytable, cells) } else { 1 };
        let pay = paytable.symbol(symbol).pay(count).saturating_mul(factor);
        let event = Event { rule: RuleType::Line, pay, symbol, shown: symbol, count, factor, ..Event::default() };
        (pay > 0).then_some(Event { reading: Reading::Anywhere, ..event })
    };
    flagged.iter().map(event).fold(None, better)
}
