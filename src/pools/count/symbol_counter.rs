//! Follows a symbol that is counted anywhere.

use super::remaining::RemainingPay;
use crate::boards::BoardDistribution;
use crate::game::{Rules, SymbolId};

pub(super) struct SymbolCounter {
    /// The pay for each count up to a full board.
    pays: Vec<i64>,
    /// By site and option: how many it shows.
    shown: Vec<Vec<u8>>,
    /// By site: the chance of each number there.
    chances: Vec<Vec<f64>>,
    /// By the next site and the count so far.
    remaining_pays: Vec<Vec<RemainingPay>>,
}

impl SymbolCounter {
    /// Without a symbol, the count stays 0.
    pub fn new(rules: &Rules, chance: &BoardDistribution, symbol: Option<SymbolId>) -> Self {
        let pays = (0..=rules.cells()).map(|count| symbol.map_or(0, |id| rules.symbol(id).pay(count) as i64)).collect();
        let mut counter = Self { pays, shown: Vec::new(), chances: Vec::new(), remaining_pays: Vec::new() };
        for site in &chance.sites {
            let count = |cells: &[SymbolId]| cells.iter().filter(|&&cell| Some(cell) == symbol).count() as u8;
            let shown: Vec<u8> = site.options.iter().map(count).collect();
            let mut chances = vec![0.0; site.options.rows + 1];
            shown.iter().zip(&site.probabilities).for_each(|(&count, chance)| chances[usize::from(count)] += chance);
            counter.shown.push(shown);
            counter.chances.push(chances);
        }
        counter.remaining_pays =
            counter.backwards(vec![RemainingPay::default(); rules.cells() + 1], |count, chances, later| {
                let gain = |more: usize| counter.pays[count + more] - counter.pays[count];
                RemainingPay::before(
                    chances.iter().enumerate().map(|(more, &chance)| (chance, gain(more), later[more])),
                )
            });
        counter
    }

    /// Works a table by count back from the full board to the empty one. `step` is given a count, the chances of a
    /// site, and the later table from that count on.
    fn backwards<T>(&self, last: Vec<T>, step: impl Fn(usize, &[f64], &[T]) -> T) -> Vec<Vec<T>> {
        let mut tables = vec![last];
        for chances in self.chances.iter().rev() {
            let later = &tables[0];
            let table = (0..=later.len() - chances.len()).map(|count| step(count, chances, &later[count..])).collect();
            tables.insert(0, table);
        }
        tables
    }

    /// By the next site and the count so far: the chance that the final count passes a test.
    pub fn chances_of(&self, test: impl Fn(u8) -> bool) -> Vec<Vec<f64>> {
        let last = (0..self.pays.len()).map(|count| f64::from(u8::from(test(count as u8)))).collect();
        self.backwards(last, |_, chances, later: &[f64]| chances.iter().zip(later).map(|(now, then)| now * then).sum())
    }

    #[inline]
    pub fn shown(&self, site: usize, option: usize) -> u8 {
        self.shown[site][option]
    }

    /// How many each of a site's options shows.
    pub fn shown_at(&self, site: usize) -> &[u8] {
        &self.shown[site]
    }

    pub fn pay(&self, count: u8) -> i64 {
        self.pays[usize::from(count)]
    }

    #[inline]
    pub fn gain(&self, before: u8, after: u8) -> i64 {
        self.pays[usize::from(after)] - self.pays[usize::from(before)]
    }

    #[inline]
    pub fn remaining(&self, next_site: usize, count: u8) -> RemainingPay {
        self.remaining_pays[next_site][usize::from(count)]
    }
}
