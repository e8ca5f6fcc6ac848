//! Exact odds for any rules of one board.
//!
//! Small games are enumerated, course by course. For games of any size, expectations add up over lines and symbols, and
//! each is found reel by reel: [`windows`] lists what a reel can show to one line or symbol, [`chain`] links the reels
//! by what modifiers carry between them, and [`lines`] and [`ways`] follow the wins along that chain. What MYSTERY
//! reveals is the same for all reels, so the whole count is made once for each result.

mod anywhere;
mod awards;
mod chain;
mod enumerate;
mod lines;
mod plain;
mod sticky;
mod ways;
mod windows;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use crate::game::{Pays, Rules};
use crate::mechanics::book;
use crate::pay::{Event, RuleType, each_bit};
use crate::paytable::Reading;
pub(crate) use awards::{AwardOdds, award_odds};
use chain::Chain;
pub(crate) use enumerate::{enumerate, fewest_courses};
pub(crate) use sticky::sticky_spins;
use windows::{Counter, View};

/// A map that keeps its order, so that sums come out the same on every platform.
type Map<K, V> = IndexMap<K, V, FxBuildHasher>;

/// The steps that the count of one set of rules may take: a few seconds. Past them, the game is sampled.
const MOST_STEPS: usize = 40_000_000;

/// How often one kind of win comes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hits {
    /// Its `pay` is that of one line, one way or the scatters. Its `factor` holds the multipliers of the wilds on a
    /// line, and that of the board.
    pub event: Event,
    /// The mean number on a board.
    pub hits: f64,
    /// For ways: the mean number that pay, each counted with its wilds' multipliers.
    pub ways: Option<f64>,
}

impl Hits {
    /// In units.
    pub fn mean_pay(&self) -> f64 {
        self.event.pay as f64 * self.ways.unwrap_or(self.hits)
    }
}

/// The hits of each kind of win so far.
#[derive(Default)]
struct HitTable(Map<Event, Hits>);

impl HitTable {
    fn add(&mut self, event: Event, hits: f64, ways: Option<f64>) {
        if event.pay > 0 && hits > 0.0 {
            let known = self.0.entry(event).or_insert(Hits { event, hits: 0.0, ways: ways.and(Some(0.0)) });
            known.hits += hits;
            known.ways = known.ways.zip(ways).map(|(so_far, more)| so_far + more);
        }
    }
}

/// Every kind of win that a board can have before the spin's multiplier: by symbol, longest first, and then the mixed
/// pays. `None` if that is out of reach, as it is for clusters and cascades.
pub(crate) fn hits(rules: &Rules) -> Option<Vec<Hits>> {
    rules.cascade.is_none().then_some(())?;
    let mut all = if rules.deals_plainly() { plain::hits(rules) } else { by_chains(rules)? };
    tiny_sort::stable::sort_by_key(&mut all, |Hits { event, .. }| {
        let mixed = if let Reading::Mixed(index) = event.reading { Some(index) } else { None };
        (
            mixed,
            event.symbol,
            event.rule == RuleType::Scatter,
            event.rule == RuleType::Book,
            !event.count,
            !event.factor,
            event.pay,
        )
    });
    Some(all)
}

fn by_chains(rules: &Rules) -> Option<Vec<Hits>> {
    let (mut table, mut counter) = (HitTable::default(), Counter::new(rules, MOST_STEPS)?);
    let mut prefixes = lines::Prefixes::new(rules);
    counter.for_each_reveal(&mut |counter, chance| {
        match &rules.pays {
            Pays::Lines(lines) => {
                for (line, times) in lines::distinct(counter, lines)? {
                    lines::count(counter, &line, &mut prefixes, chance * times, &mut table)?;
                }
            }
            Pays::Ways => ways::count(counter, chance, &mut table)?,
            Pays::Anywhere => anywhere::count(counter, chance, &mut table)?,
            Pays::Clusters(_) => return None,
        }
        for (symbol, drawn) in rules.book().into_iter().flat_map(|book| book.0.each()) {
            for (reels, hits) in counts(counter, 1 << symbol, 1)?.into_iter().enumerate() {
                table.add(book::win(rules, symbol, reels, rules.lines().len()), chance * drawn * hits, None);
            }
        }
        for symbol in each_bit(rules.paid_anywhere) {
            for (count, hits) in counts(counter, rules.counted_as(symbol), usize::MAX)?.into_iter().enumerate() {
                let pay = rules.symbol(symbol).pay_anywhere(count);
                let event =
                    Event { rule: RuleType::Scatter, pay, symbol, shown: symbol, count, factor: 1, ..Event::default() };
                table.add(event, chance * hits, None);
            }
        }
        Some(())
    })?;
    Some(table.0.into_values().collect())
}

/// The mean pay of a board in units, before the spin's multiplier. `None` if that is out of reach.
pub(crate) fn mean_pay(rules: &Rules) -> Option<f64> {
    Some(hits(rules)?.iter().fold(0.0, |sum, hits| sum + hits.mean_pay()))
}

/// The chance of each count of the symbol that triggers, from 0. `None` if that is out of reach.
pub(crate) fn scatter_counts(rules: &Rules) -> Option<Vec<f64>> {
    let Some(scatter) = rules.scatter else { return Some(vec![1.0]) };
    rules.cascade.is_none().then_some(())?;
    let mut all = vec![0.0; rules.cells() + 1];
    Counter::new(rules, MOST_STEPS)?.for_each_reveal(&mut |counter, chance| {
        all.iter_mut()
            .zip(counts(counter, rules.counted_as(scatter), usize::MAX)?)
            .for_each(|(sum, given)| *sum += chance * given);
        Some(())
    })?;
    Some(all)
}

/// The chance of each count of some symbols, a bit each, from 0. A reel counts for at most `per_reel`.
fn counts(counter: &mut Counter, symbols: u64, per_reel: usize) -> Option<Vec<f64>> {
    let size = counter.rules.cells() + 1;
    let chain = Chain::new(counter, &|_| View::Count(symbols), &|cells| cells.len().min(per_reel))?;
    let mut front = vec![vec![1.0]];
    for reel in &chain.reels {
        counter.spend(reel.links.len() * size / 8)?;
        let mut next = vec![vec![0.0; size]; reel.contexts_after];
        for link in &reel.links {
            let sums = next[link.to][chain.seen[link.seen]..].iter_mut();
            sums.zip(&front[link.from]).for_each(|(sum, before)| *sum += before * link.weight);
        }
        front = next;
    }
    let of_count = |count: usize| front.iter().zip(&chain.ends).map(|(counts, end)| counts[count] * end.weight).sum();
    Some((0..size).map(of_count).collect())
}
