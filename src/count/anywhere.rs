//! The chance of each count of a symbol and its wilds, where wins pay anywhere.

use super::chain::Chain;
use super::windows::{Counter, View};
use super::{HitTable, Map};
use crate::mechanics::anywhere;
use crate::pay::{RuleType, each_bit};
use crate::paytable::{Cell, times};

/// The cells of some reels that count as a symbol.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Counted {
    cells: usize,
    has_symbol: bool,
    /// What the wilds among them give.
    multiplier: u64,
}

pub(super) fn count(counter: &mut Counter, chance: f64, table: &mut HitTable) -> Option<()> {
    let rules = counter.rules;
    for symbol in each_bit(rules.paid_in_groups) {
        let see = |cells: &[Cell]| Counted {
            cells: cells.iter().filter(|cell| rules.counts_as(cell.symbol, symbol)).count(),
            has_symbol: cells.iter().any(|cell| cell.symbol == symbol),
            multiplier: if rules.is_substitutable(symbol) { rules.combine.of(rules, cells) } else { 1 },
        };
        let chain = Chain::new(counter, &|_| View::Group(symbol), &see)?;
        let mut front = vec![Map::from_iter([(Counted { cells: 0, has_symbol: false, multiplier: 1 }, 1.0)])];
        for reel in &chain.reels {
            let mut next = vec![Map::<Counted, f64>::default(); reel.contexts_after];
            for link in &reel.links {
                counter.spend(4 * front[link.from].len())?;
                let seen = chain.seen[link.seen];
                for (before, weight) in &front[link.from] {
                    let after = Counted {
                        cells: before.cells + seen.cells,
                        has_symbol: before.has_symbol || seen.has_symbol,
                        multiplier: rules.combine.with(before.multiplier, seen.multiplier),
                    };
                    *next[link.to].entry(after).or_default() += weight * link.weight;
                }
            }
            front = next;
        }
        for (counts, end) in front.iter().zip(&chain.ends) {
            for (counted, weight) in counts.iter().filter(|(counted, _)| counted.has_symbol) {
                let factor = times(counted.multiplier, end.multiplier);
                let event = anywhere::event(rules, RuleType::Anywhere, symbol, counted.cells, factor);
                table.add(event, chance * weight * end.weight, None);
            }
        }
    }
    Some(())
}
