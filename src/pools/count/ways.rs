//! Follows ways.
//!
//! The lanes are the ways made of wilds only and the wilds on the present reel, then for each symbol that pays, its
//! ways over the finished reels (0 once its run has ended) and its cells on the present reel.

use std::sync::Arc;

use super::interner::scramble;
use super::tracker::{Effect, Outlook, Runs};
use crate::boards::{Chance, Site};
use crate::game::{Rules, SymbolId};
use crate::limits;
use crate::pay::ways::{Ways, wild_worth};

const WILD_ONLY: usize = 0;
const WILD_HERE: usize = 1;
const SHARED_LANES: usize = 2;

pub(super) struct WaysTracker {
    rules: Arc<Rules>,
    symbols: Vec<SymbolId>,
    sites_per_reel: usize,
    /// By the next site and the symbol.
    futures: Vec<Vec<Future>>,
}

/// What the sites still to come hold for one symbol.
#[derive(Clone, Copy)]
struct Future {
    rest_of_reel: Cells,
    /// The worth of a way that also passes the present reel.
    later: Worth,
    /// Whether no longer run pays less.
    only_rises: bool,
}

/// What some cells of one reel add to a symbol's ways.
#[derive(Clone, Copy)]
struct Cells {
    chance_of_none: f64,
    mean: f64,
    mean_wild: f64,
    most: f64,
}

/// What one way so far pays in the end: on average, on average as long as it stays all wild, and at most.
#[derive(Clone, Copy)]
struct Worth {
    mean: f64,
    wild_only: f64,
    most: f64,
}

impl Cells {
    const EMPTY: Self = Self { chance_of_none: 1.0, mean: 0.0, mean_wild: 0.0, most: 0.0 };

    fn fixed(own: u64, wild: u64) -> Self {
        let all = (own + wild) as f64;
        Self { chance_of_none: if all == 0.0 { 1.0 } else { 0.0 }, mean: all, mean_wild: wild as f64, most: all }
    }

    fn of_site(rules: &Rules, site: &Site, symbol: SymbolId) -> Self {
        let mut sum = Self { chance_of_none: 0.0, ..Self::EMPTY };
        for (cells, chance) in site.each_option() {
            let wild = cells.iter().map(|&cell| wild_worth(rules, cell)).sum();
            let own = cells.iter().map(|&cell| u64::from(cell == symbol)).sum();
            let option = Self::fixed(own, if rules.is_substitutable(symbol) { wild } else { 0 });
            sum.chance_of_none += chance * option.chance_of_none;
            sum.mean += chance * option.mean;
            sum.mean_wild += chance * option.mean_wild;
            sum.most = sum.most.max(option.most);
        }
        sum
    }

    fn and(self, other: Self) -> Self {
        Self {
            chance_of_none: self.chance_of_none * other.chance_of_none,
            mean: self.mean + other.mean,
            mean_wild: self.mean_wild + other.mean_wild,
            most: self.most + other.most,
        }
    }

    /// The worth of a way before a reel of these cells, if it pays `ended` where the reel ends the run.
    fn worth(self, ended: f64, later: Worth) -> Worth {
        Worth {
            mean: self.chance_of_none * ended + self.mean * later.mean,
            wild_only: self.chance_of_none * ended + self.mean_wild * later.wild_only,
            most: ended.max(self.most * later.most),
        }
    }
}

impl WaysTracker {
    pub fn new(rules: &Arc<Rules>, chance: &Chance) -> Self {
        let paying = rules.each_symbol().filter(|(_, s)| s.kind.is_regular() && (1..=rules.cols).any(|n| s.pay(n) > 0));
        let symbols: Vec<SymbolId> = paying.map(|(id, _)| id).collect();
        let sites_per_reel = chance.sites.len() / rules.cols;
        let mut futures = vec![Vec::new(); chance.sites.len()];
        for &id in &symbols {
            let pay = |reels| rules.symbol(id).pay(reels) as f64;
            let only_rises = (0..rules.cols).all(|reels| pay(reels) <= pay(reels + 1));
            let whole = pay(rules.cols);
            let mut later = Worth { mean: whole, wild_only: whole, most: whole };
            for reel in (0..rules.cols).rev() {
                let mut rest_of_reel = Cells::EMPTY;
                for site in (reel * sites_per_reel..(reel + 1) * sites_per_reel).rev() {
                    rest_of_reel = rest_of_reel.and(Cells::of_site(rules, &chance.sites[site], id));
                    futures[site].push(Future { rest_of_reel, later, only_rises });
                }
                later = rest_of_reel.worth(pay(reel), later);
            }
        }
        Self { rules: rules.clone(), symbols, sites_per_reel, futures }
    }

    pub fn symbols(&self) -> usize {
        self.symbols.len()
    }

    pub fn start(&self) -> (Vec<u64>, Runs) {
        let lanes = [1, 0].repeat(1 + self.symbols.len());
        let runs = self.summary(0, &lanes);
        (lanes, runs)
    }

    /// A symbol's ways over `reels` finished reels.
    #[inline]
    fn ways(&self, id: SymbolId, all: u64, wild_only: u64, reels: usize) -> Ways {
        Ways { all, wild_only: if reels == 0 || self.rules.is_substitutable(id) { wild_only } else { 0 } }
    }

    fn summary(&self, next_site: usize, lanes: &[u64]) -> Runs {
        let mut runs = Runs::default();
        let Some(futures) = self.futures.get(next_site) else { return runs };
        let reels = next_site / self.sites_per_reel;
        for ((&id, future), own) in self.symbols.iter().zip(futures).zip(lanes[SHARED_LANES..].chunks_exact(2)) {
            if own[0] == 0 {
                continue;
            }
            let ways = self.ways(id, own[0], lanes[WILD_ONLY], reels);
            let wild = if self.rules.is_substitutable(id) { lanes[WILD_HERE] } else { 0 };
            let so_far = ways.pay(&self.rules, id, reels) as i64;
            let reel = Cells::fixed(own[1], wild).and(future.rest_of_reel);
            let worth = reel.worth(self.rules.symbol(id).pay(reels) as f64, future.later);
            let outlook = Outlook {
                mean: ways.all as f64 * worth.mean - ways.wild_only as f64 * worth.wild_only - so_far as f64,
                low: if future.only_rises { 0 } else { -so_far },
                high: (ways.all as f64 * worth.most) as i64 - so_far,
            };
            let reel_key = (u64::from(id) + 1) << 48 | wild << 8 | own[1];
            let hash = scramble(scramble(scramble(reel_key) ^ ways.all) ^ ways.wild_only);
            runs = Runs { hash: runs.hash.wrapping_add(hash), outlook: runs.outlook + outlook };
        }
        runs
    }

    pub fn expand(&self, index: usize, site: &Site, lanes: &[u64], effects: &mut [Effect]) {
        let before = self.summary(index, lanes);
        if before.hash == 0 {
            return;
        }
        let mut scratch = [0; SHARED_LANES + 2 * limits::SYMBOLS];
        let scratch = &mut scratch[..lanes.len()];
        for (effect, cells) in effects.iter_mut().zip(site.options.iter()) {
            scratch.copy_from_slice(lanes);
            effect.gain += self.apply(index, cells, scratch);
            let after = self.summary(index + 1, scratch);
            effect.after.hash = effect.after.hash.wrapping_sub(before.hash).wrapping_add(after.hash);
            effect.after.outlook = effect.after.outlook - before.outlook + after.outlook;
        }
    }

    /// Fills a site, and returns the change in pay.
    pub fn apply(&self, site: usize, cells: &[SymbolId], lanes: &mut [u64]) -> i64 {
        let rules = &*self.rules;
        let (shared, own) = lanes.split_at_mut(SHARED_LANES);
        shared[WILD_HERE] += cells.iter().map(|&cell| wild_worth(rules, cell)).sum::<u64>();
        let (reels, ends_reel) = (site / self.sites_per_reel, (site + 1).is_multiple_of(self.sites_per_reel));
        let mut gain = 0;
        for (&id, own) in self.symbols.iter().zip(own.chunks_exact_mut(2)).filter(|(_, own)| own[0] != 0) {
            own[1] += cells.iter().map(|&cell| u64::from(cell == id)).sum::<u64>();
            if ends_reel {
                let ways = self.ways(id, own[0], shared[WILD_ONLY], reels);
                let longer = ways.extend(rules, id, own[1], shared[WILD_HERE]);
                gain += longer
                    .map_or(0, |longer| longer.pay(rules, id, reels + 1) as i64 - ways.pay(rules, id, reels) as i64);
                own.copy_from_slice(&[longer.map_or(0, |longer| longer.all), 0]);
            }
        }
        if ends_reel {
            shared.copy_from_slice(&[shared[WILD_ONLY].saturating_mul(shared[WILD_HERE]), 0]);
        }
        gain
    }
}
