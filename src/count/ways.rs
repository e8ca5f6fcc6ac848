//! The mean number of each symbol's ways, by the length of its run.

use super::HitTable;
use super::chain::{Chain, Paths};
use super::windows::{Counter, View};
use crate::game::{PayDirection, SymbolId};
use crate::mechanics::{multipliers, own_ways};
use crate::pay::{Event, RuleType, unfolded};
use crate::paytable::{Cell, has};

/// A reel's cells of the symbol, and the mean worth of the wilds that stand for it, as the bits of a float.
type Seen = (u8, u64);

/// Of the runs that reach a context: the weight of those with a cell of the symbol and of those of wilds alone, and the
/// weighted number of the ways of each kind. A reel's multipliers are independent of the others', so their means do.
#[derive(Clone, Copy, Default)]
struct Runs {
    with_symbol: f64,
    wilds_alone: f64,
    paid: f64,
    wild_only: f64,
}

pub(super) fn count(counter: &mut Counter, chance: f64, table: &mut HitTable) -> Option<()> {
    let rules = counter.rules;
    let regular =
        rules.each_symbol().filter(|(_, symbol)| symbol.kind.is_regular() && symbol.pays.is_some()).map(|(id, _)| id);
    let means: Vec<f64> = rules.each_symbol().map(|(id, _)| multipliers::mean(rules, id)).collect();
    for symbol in regular.chain(own_ways::wilds(rules).filter(|_| rules.pays_own_ways)) {
        let wilds = if rules.is_substitutable(symbol) { rules.wilds } else { 0 };
        let worth =
            |cell: &Cell| if cell.multiplier == 0 { means[usize::from(cell.symbol)] } else { cell.multiplier.into() };
        let see = |cells: &[Cell]| -> Seen {
            let read = || cells.iter().flat_map(|&cell| unfolded::symbols_of(rules, cell));
            let wild = read().filter(|cell| has(wilds, cell.symbol)).fold(0.0, |sum, cell| sum + worth(&cell));
            (read().filter(|cell| cell.symbol == symbol).count() as u8, wild.to_bits())
        };
        let chain = Chain::new(counter, &|_| View::Ways(symbol), &see)?;
        for paths in chain.paths(rules.direction == PayDirection::Rtl) {
            counter.spend(chain.reels.iter().map(|reel| reel.links.len()).sum())?;
            for (count, (hits, ways)) in by_length(&chain, &paths).into_iter().enumerate() {
                table.add(event(counter, symbol, count, paths.multiplier), chance * hits, Some(chance * ways));
            }
        }
    }
    Some(())
}

fn event(counter: &Counter, symbol: SymbolId, count: usize, factor: u64) -> Event {
    let pay = counter.rules.symbol(symbol).pay(count).saturating_mul(factor);
    Event { rule: RuleType::Ways, pay, symbol, shown: symbol, count, factor, ..Event::default() }
}

/// For each length from 0: the chance of a run that has it, and the mean number of its ways that pay.
fn by_length(chain: &Chain<Seen>, paths: &Paths) -> Vec<(f64, f64)> {
    let mut ended = vec![(0.0, 0.0); paths.links.len() + 1];
    let mut end = |length: usize, runs: &Runs, rest: f64| {
        ended[length] = (ended[length].0 + runs.with_symbol * rest, ended[length].1 + runs.paid * rest);
    };
    let mut front: Vec<Runs> =
        paths.start.iter().map(|&weight| Runs { wilds_alone: weight, wild_only: weight, ..Runs::default() }).collect();
    for (step, (links, rest)) in paths.links.iter().zip(&paths.rest).enumerate() {
        let mut next = vec![Runs::default(); rest.len()];
        for link in links.iter().flatten() {
            let (runs, (own, wild)) = (front[link.from], chain.seen[link.seen]);
            let (own, wild, weight) = (f64::from(own), f64::from_bits(wild), link.weight);
            if own + wild == 0.0 {
                end(step, &runs, weight * rest[link.to]);
                continue;
            }
            let (joining, staying) = if own > 0.0 { (runs.wilds_alone, 0.0) } else { (0.0, runs.wilds_alone) };
            let longer = &mut next[link.to];
            longer.with_symbol += weight * (runs.with_symbol + joining);
            longer.wilds_alone += weight * staying;
            longer.paid += weight * (runs.paid * (own + wild) + runs.wild_only * own);
            longer.wild_only += weight * runs.wild_only * wild;
        }
        front = next;
    }
    let last = &paths.rest[paths.rest.len() - 1];
    front.iter().zip(last).for_each(|(runs, &rest)| end(paths.links.len(), runs, rest));
    ended
}
