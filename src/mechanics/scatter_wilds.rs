//! Wilds that act as scatters: a wild that pays by its count anywhere, or counts as every scatter.
//!
//! ```json
//! { "id": "W", "type": "WILD", "payouts": {}, "scatterPayouts": { "3": 2 } }
//! { "wildConfig": { "substitutableTypes": ["HIGH", "MID", "LOW", "SCATTER"] } }
//! ```

use crate::paytable::{Paytable, SymbolId, SymbolType};

/// A bit for each symbol whose cells count towards a symbol's pay anywhere and its trigger.
#[inline]
pub(crate) fn counted(paytable: &Paytable, wilds_are_scatters: bool, id: SymbolId) -> u64 {
    let has_wilds = wilds_are_scatters && paytable.symbol(id).kind == SymbolType::Scatter;
    1 << id | if has_wilds { paytable.wilds } else { 0 }
}

/// The symbols that can be an event by their count anywhere.
pub(crate) fn paid_anywhere(paytable: &Paytable) -> u64 {
    paytable.symbols_where(|symbol| {
        matches!(symbol.kind, SymbolType::Scatter | SymbolType::AnyPosition) || symbol.scatter_pays.is_some()
    })
}
