//! Multipliers that are drawn: by each cell of a wild as it lands, or once for a whole spin.
//!
//! ```json
//! { "id": "W", "type": "WILD", "multiplier": { "2": 60, "3": 30, "10": 1 } }
//! { "BASE": { "multiplier": { "1": 9, "5": 1 } } }
//! ```

use crate::paytable::{Cell, Drawn, Paytable, SymbolId};
use crate::rng::{Draw, Site};

/// A new cell of a symbol.
#[inline]
pub(crate) fn land(paytable: &Paytable, id: SymbolId, draw: &mut (impl Draw + ?Sized)) -> Cell {
    let symbol = paytable.symbol(id);
    let multiplier =
        symbol.multiplier_odds.as_ref().map_or(symbol.multiplier, |odds| odds.draw(Site::Multiplier, draw));
    Cell { symbol: id, multiplier: multiplier as u16 }
}

/// Each cell that a symbol can land as, with its chance.
pub(crate) fn landings(paytable: &Paytable, id: SymbolId) -> impl Iterator<Item = (Cell, f64)> {
    let symbol = paytable.symbol(id);
    let fixed = symbol.multiplier_odds.is_none().then_some((symbol.multiplier, 1.0));
    let all = symbol.multiplier_odds.iter().flat_map(Drawn::each).chain(fixed);
    all.map(move |(multiplier, chance)| (Cell { symbol: id, multiplier: multiplier as u16 }, chance))
}

/// The mean multiplier of a symbol's cells.
pub(crate) fn mean(paytable: &Paytable, id: SymbolId) -> f64 {
    landings(paytable, id).map(|(cell, chance)| f64::from(cell.multiplier) * chance).sum()
}
