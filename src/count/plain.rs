//! The hits of plain rules. Every row of a strip shows each symbol equally often, so one line stands for all.

use rustc_hash::FxHashMap;

use super::Hits;
use crate::boards::BoardDistribution;
use crate::game::{PayDirection, Pays, Rules, SymbolId, SymbolType};
use crate::pay::automaton::{Prefix, PrefixKey};
use crate::pay::ways::wild_worth;
use crate::pay::{Event, RuleType};

/// A symbol, a count and a multiplier, with the mean number of their hits and of their ways.
type Counted = Vec<((SymbolId, usize, u64), f64, Option<f64>)>;

pub(super) fn hits(rules: &Rules) -> Vec<Hits> {
    let chance = BoardDistribution::new(rules);
    let (mut counted, in_runs) = match rules.pays {
        Pays::Lines(_) => (lines(rules, &chance), RuleType::Line),
        Pays::Ways => (ways(rules, &chance), RuleType::Ways),
        Pays::Anywhere | Pays::Clusters(_) => unreachable!("such rules are not plain"),
    };
    for (id, _) in rules.each_symbol().filter(|(_, symbol)| symbol.kind == SymbolType::Scatter) {
        counted.extend(chance.counts(id).into_iter().enumerate().map(|(count, chance)| ((id, count, 1), chance, None)));
    }
    let hits = counted.into_iter().map(|((symbol, count, factor), hits, ways)| {
        let rule = if rules.symbol(symbol).kind == SymbolType::Scatter { RuleType::Scatter } else { in_runs };
        let pay = rules.symbol(symbol).pay(count) * factor;
        Hits { event: Event { rule, pay, symbol, shown: symbol, count, factor, ..Event::default() }, hits, ways }
    });
    hits.filter(|hits| hits.hits > 0.0 && hits.event.pay > 0).collect()
}

/// Walks one line reel by reel.
fn lines(rules: &Rules, chance: &BoardDistribution) -> Counted {
    let mut hits: FxHashMap<(SymbolId, usize, u64), f64> = FxHashMap::default();
    let mut add = |event: Event, chance: f64| {
        *hits.entry((event.symbol, event.count, event.factor)).or_default() += chance * rules.lines().len() as f64;
    };
    let mut prefixes = vec![(Prefix::default(), 1.0)];
    for step in 0..rules.cols {
        let chances = chance.on_reel(rules, rules.reading_order(step));
        let mut places: FxHashMap<PrefixKey, usize> = FxHashMap::default();
        let mut longer: Vec<(Prefix, f64)> = Vec::new();
        for &(before, so_far) in &prefixes {
            let was_open = before.leading_run(rules).1;
            for (id, chance) in (0..=SymbolId::MAX).zip(&chances).filter(|&(_, &chance)| chance > 0.0) {
                let (prefix, chance) = (before.with(id), so_far * chance);
                if step + 1 == rules.cols {
                    // A leading run that ended earlier has been counted, and this prefix need not be the one that had it.
                    let is_trailing = |event: &Event| event.from_right && rules.direction == PayDirection::Both;
                    prefix.scan(rules, |event| {
                        if was_open || is_trailing(&event) {
                            add(event, chance);
                        }
                    });
                    continue;
                }
                let (run, is_open) = prefix.leading_run(rules);
                if let Some(event) = run.event(rules).filter(|_| was_open && !is_open) {
                    add(event, chance);
                }
                let place = *places.entry(prefix.key(rules)).or_insert(longer.len());
                longer.extend((place == longer.len()).then_some((prefix, 0.0)));
                longer[place].1 += chance;
            }
        }
        prefixes = longer;
    }
    hits.into_iter().map(|(key, hits)| (key, hits, None)).collect()
}

fn ways(rules: &Rules, chance: &BoardDistribution) -> Counted {
    let mut counted = Counted::new();
    for (id, _) in rules.each_symbol().filter(|(_, symbol)| symbol.kind.is_regular()) {
        // The mean of something over a reel's windows, from their cells of the symbol and the worth of their wilds.
        let mean = |reel: usize, of: fn(u64, u64) -> u64| -> f64 {
            let of_window = |(cells, chance): (&[SymbolId], f64)| {
                let wild = cells.iter().map(|&cell| wild_worth(rules, cell)).sum::<u64>()
                    * u64::from(rules.is_substitutable(id));
                chance * of(cells.iter().map(|&cell| u64::from(cell == id)).sum(), wild) as f64
            };
            chance.sites[reel].each_option().map(of_window).sum()
        };
        // So far: the chance of a run with the symbol in it, and of one without; the mean number of ways of each kind.
        let (mut with_symbol, mut wilds_alone, mut paid, mut wild_only) = (0.0, 1.0, 0.0, 1.0);
        for reel in 0..rules.cols {
            with_symbol = with_symbol * mean(reel, |own, wild| (own + wild > 0).into())
                + wilds_alone * mean(reel, |own, _| (own > 0).into());
            wilds_alone *= mean(reel, |own, wild| (own == 0 && wild > 0).into());
            paid = paid * mean(reel, |own, wild| own + wild) + wild_only * mean(reel, |own, _| own);
            wild_only *= mean(reel, |_, wild| wild);
            let ends = if reel + 1 == rules.cols { 1.0 } else { mean(reel + 1, |own, wild| (own + wild == 0).into()) };
            counted.push(((id, reel + 1, 1), with_symbol * ends, Some(paid * ends)));
        }
    }
    counted
}
