//! What ways pay.

use super::{Event, RuleType};
use crate::game::{PayDirection, Rules, SymbolId, Units};
use crate::limits;
use crate::mechanics::own_ways;
use crate::paytable::{CellLike, times};

/// One symbol's ways over the reels so far, each wild cell counting as its multiplier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ways {
    pub all: u64,
    /// Those made of wilds only, which do not pay.
    pub wild_only: u64,
}

impl Ways {
    pub const START: Self = Self { all: 1, wild_only: 1 };

    /// The ways after a reel with `own` cells of the symbol and wild cells worth `wild`; `None` if the run ends.
    #[inline]
    pub fn extend(self, rules: &Rules, symbol: SymbolId, own: u64, wild: u64) -> Option<Self> {
        let wild = if rules.is_substitutable(symbol) { wild } else { 0 };
        // Saturation is reached only by a symbol that pays nothing: the limit on a spin's pay bounds the others.
        (own + wild > 0).then(|| Self { all: times(self.all, own + wild), wild_only: times(self.wild_only, wild) })
    }

    /// The ways of a symbol's longest run and its length, from the cells of each reel in reading order.
    #[inline]
    pub fn run<'a, C: CellLike + 'a>(
        rules: &Rules,
        symbol: SymbolId,
        reel: impl Fn(usize) -> &'a [C],
    ) -> (Self, usize) {
        let mut ways = Self::START;
        for step in 0..rules.cols {
            let own = reel(step).iter().map(|&cell| u64::from(cell.symbol() == symbol)).sum();
            let wild = reel(step).iter().map(|&cell| wild_worth(rules, cell)).sum();
            let Some(longer) = ways.extend(rules, symbol, own, wild) else { return (ways, step) };
            ways = longer;
        }
        (ways, rules.cols)
    }

    pub fn paid(self) -> u64 {
        self.all - self.wild_only
    }

    /// The pay of a run that ends after `reels` reels.
    #[inline]
    pub fn pay(self, rules: &Rules, symbol: SymbolId, reels: usize) -> Units {
        times(self.paid(), rules.symbol(symbol).pay(reels))
    }
}

/// What a cell adds to its reel's wilds.
#[inline]
pub(crate) fn wild_worth(rules: &Rules, cell: impl CellLike) -> u64 {
    if rules.is_wild(cell.symbol()) { cell.multiplier(rules) } else { 0 }
}

/// Hands `found` the event of each symbol that wins.
#[inline]
pub(super) fn scan<C: CellLike>(rules: &Rules, board: &[C], rows: usize, found: &mut impl FnMut(Event)) {
    let from_right = rules.direction == PayDirection::Rtl;
    let reel = |step: usize| C::trim(&board[rules.reading_order(step) * rows..][..rows]);
    // For each reel: a bit for each symbol whose run it carries on. Few symbols are left after the first reels.
    let (mut carried, mut left) = ([0u64; limits::GRID_SIDE + 1], u64::MAX);
    for (step, symbols) in carried.iter_mut().enumerate().take(rules.cols) {
        let carries = |id: SymbolId| if rules.is_wild(id) { rules.substitutable } else { 1 << id };
        left &= reel(step).iter().fold(0, |mask, cell| mask | carries(cell.symbol()));
        if left == 0 {
            break;
        }
        *symbols = left;
    }
    for id in super::each_bit(carried[0]) {
        let (symbol, count) = (rules.symbol(id), carried.iter().take_while(|&&symbols| symbols >> id & 1 != 0).count());
        if !symbol.kind.is_regular() || !symbol.is_event(count) {
            continue;
        }
        let (ways, count) = Ways::run(rules, id, reel);
        let pay = ways.pay(rules, id, count);
        if pay > 0 || (ways.paid() > 0 && symbol.is_unpriced_event(count)) {
            found(Event {
                rule: RuleType::Ways,
                pay,
                symbol: id,
                shown: id,
                count,
                from_right,
                factor: ways.paid(),
                ..Event::default()
            });
        }
    }
    if rules.pays_own_ways {
        let events = own_ways::wilds(rules).filter_map(|wild| own_ways::event(rules, wild, (0..rules.cols).map(reel)));
        events.for_each(|event| found(Event { from_right, ..event }));
    }
}
