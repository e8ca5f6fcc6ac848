//! Pays anywhere: a HIGH, MID or LOW symbol pays by the count of its cells and of the wilds that stand for it.
//!
//! It needs at least one real cell. A wild with `payouts` pays them by its own count, unmultiplied.
//!
//! ```json
//! { "winCondition": "anywhere" }
//! ```

use num_traits::{Zero, zero};

use super::wild_combine::WildCombine;
use crate::paytable::{BitBoard, CellSet, Event, Paytable, RuleType, SymbolId, times};

/// Hands `found` each win of the `paying` symbols, with its cells.
#[inline(always)]
pub(crate) fn wins<B: BitBoard>(
    (paytable, combine, paying): (&Paytable, WildCombine, u64),
    board: &B,
    found: &mut impl FnMut(Event, B::Set),
) {
    let wilds = board.showing_any(paytable.wilds);
    for symbol in paying.each().map(|symbol| symbol as SymbolId) {
        let (own, joining) = (board.showing(symbol), if paytable.is_substitutable(symbol) { wilds } else { zero() });
        let count = (own | joining).size();
        if count >= paytable.symbol(symbol).fewest_paid && !own.is_zero() {
            let event = event(paytable, RuleType::Anywhere, symbol, count, combine.of_cells(board, joining));
            if event.pay > 0 {
                found(event, own | joining);
            }
        }
    }
}

/// The win of `count` cells of a symbol and its wilds, which multiply it by `factor`.
#[inline]
pub(crate) fn event(paytable: &Paytable, rule: RuleType, symbol: SymbolId, count: usize, factor: u64) -> Event {
    let pay = times(paytable.symbol(symbol).pay(count), factor);
    Event { rule, pay, symbol, shown: symbol, count, factor, ..Event::default() }
}
