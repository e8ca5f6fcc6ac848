//! What one payline pays.

use super::{Event, RuleType};
use crate::game::{PayDirection, Rules, SymbolId};

/// The run at one end of a line. It holds all that decides the pay from that end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Run {
    /// The first symbol that is no wild, if the run includes it.
    pub symbol: Option<SymbolId>,
    /// Cells in the run, leading wilds included.
    pub length: u8,
    /// The largest multiplier in the run.
    pub multiplier: u16,
    /// Leading wilds.
    pub wilds: u8,
    /// The first of them.
    pub first_wild: SymbolId,
    /// The largest multiplier among them.
    pub wilds_multiplier: u16,
}

impl Run {
    /// Reads the run at the start of `length` cells.
    #[inline]
    pub fn read(rules: &Rules, length: usize, cell: impl Fn(usize) -> SymbolId) -> Self {
        let mut run = Self { multiplier: 1, wilds_multiplier: 1, ..Self::default() };
        for id in (0..length).map(cell) {
            if rules.is_wild(id) {
                if run.symbol.is_some_and(|symbol| !rules.is_substitutable(symbol)) {
                    break;
                }
                run.multiplier = run.multiplier.max(rules.symbol(id).multiplier as u16);
                if run.symbol.is_none() {
                    run.first_wild = if run.wilds == 0 { id } else { run.first_wild };
                    run.wilds += 1;
                    run.wilds_multiplier = run.multiplier;
                }
            } else if run.symbol.is_none() {
                let starts =
                    if run.wilds > 0 { rules.is_substitutable(id) } else { rules.symbol(id).kind.makes_runs() };
                if !starts {
                    break;
                }
                run.symbol = Some(id);
            } else if run.symbol != Some(id) {
                break;
            }
            run.length += 1;
        }
        run
    }

    /// The better of the run's two readings, compared after multipliers: as its symbol, or its leading wilds alone.
    #[inline]
    pub fn event(self, rules: &Rules) -> Option<Event> {
        let as_symbol = self.symbol.and_then(|id| reading(rules, id, id, self.length, self.multiplier));
        if self.wilds == 0 {
            return as_symbol;
        }
        let wild = self.first_wild;
        let stands_in = rules.symbol(wild).pays.is_none().then(|| rules.best_for_wilds(self.wilds.into())).flatten();
        let as_wilds = match stands_in {
            Some((best, _)) => reading(rules, best, wild, self.wilds, self.wilds_multiplier),
            None => reading(rules, wild, wild, self.wilds, 1),
        };
        better(as_symbol, as_wilds)
    }
}

#[inline]
fn reading(rules: &Rules, symbol: SymbolId, shown: SymbolId, count: u8, multiplier: u16) -> Option<Event> {
    let (listed, count, factor) = (rules.symbol(symbol), usize::from(count), u64::from(multiplier));
    let pay = listed.pay(count).saturating_mul(factor);
    let is_event = pay > 0 || listed.is_unpriced_event(count);
    is_event.then_some(Event { rule: RuleType::Line, pay, symbol, shown, count, line: 0, from_right: false, factor })
}

/// The event that pays more; the first of equals.
#[inline]
fn better(first: Option<Event>, second: Option<Event>) -> Option<Event> {
    match (first, second) {
        (Some(first), Some(second)) if second.pay > first.pay => Some(second),
        _ => first.or(second),
    }
}

/// Hands `found` the events of a line of `length` cells, in each direction that pays.
#[inline]
pub(crate) fn scan(rules: &Rules, length: usize, cell: impl Fn(usize) -> SymbolId, mut found: impl FnMut(Event)) {
    let left = (rules.direction != PayDirection::Rtl).then(|| Run::read(rules, length, &cell));
    let mut first = left.and_then(|run| run.event(rules));
    if rules.direction != PayDirection::Ltr {
        let right = Run::read(rules, length, |col| cell(length - 1 - col));
        let second = right.event(rules).map(|event| Event { from_right: true, ..event });
        if left.is_some_and(|run| usize::from(run.length) == length) {
            first = better(first, second);
        } else if let Some(second) = second {
            first.replace(second).into_iter().for_each(&mut found);
        }
    }
    first.into_iter().for_each(found);
}
