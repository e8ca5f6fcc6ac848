//! Wilds that pay their own ways: each WILD with `payouts` also pays its own longest run of reels, unmultiplied.
//!
//! ```json
//! { "winCondition": "ways", "wildConfig": { "paysOwnWays": true } }
//! ```

use crate::paytable::{CellLike, Event, Paytable, RuleType, SymbolId, SymbolType};

/// The wilds that have ways of their own to pay.
pub(crate) fn wilds(paytable: &Paytable) -> impl Iterator<Item = SymbolId> {
    paytable
        .each_symbol()
        .filter(|(_, symbol)| symbol.kind == SymbolType::Wild && symbol.pays.is_some())
        .map(|(id, _)| id)
}

/// The win of one wild, from the cells of each reel in reading order.
pub(crate) fn event<'a, C: CellLike + 'a>(
    paytable: &Paytable,
    wild: SymbolId,
    reels: impl Iterator<Item = &'a [C]>,
) -> Option<Event> {
    let on_reels = reels.map(|reel| reel.iter().filter(|cell| cell.symbol() == wild).count() as u64);
    let (count, ways) =
        on_reels.take_while(|&cells| cells > 0).fold((0, 1), |(count, ways), cells| (count + 1, ways * cells));
    let pay = paytable.symbol(wild).pay(count) * ways;
    (pay > 0).then_some(Event {
        rule: RuleType::Ways,
        pay,
        symbol: wild,
        shown: wild,
        count,
        factor: ways,
        ..Event::default()
    })
}
