//! Follows what a partial board can still become.

use std::sync::Arc;

use super::interner::scramble;
use super::lines::LineTracker;
use super::remaining::{RemainingPay, Runs, SiteEffect};
use super::symbol_counter::SymbolCounter;
use super::ways::WaysTracker;
use crate::boards::BoardDistribution;
use crate::error::Result;
use crate::game::{Pays, Rules, SymbolType};

enum Kind {
    Lines(LineTracker),
    Ways(WaysTracker),
}

/// A state's rules, prepared for counting.
pub(crate) struct Tracker {
    pub chance: BoardDistribution,
    /// The triggering scatter. Its count is part of a node, so that nodes that differ only in it share their lanes.
    pub(super) scatter: SymbolCounter,
    /// Any other scatters that pay. Their counts are the first lanes.
    others: Vec<SymbolCounter>,
    kind: Kind,
}

impl Tracker {
    pub fn new(rules: &Arc<Rules>) -> Result<Self> {
        let chance = BoardDistribution::new(rules);
        let others = rules.each_symbol().filter(|&(id, symbol)| {
            symbol.kind == SymbolType::Scatter && symbol.pays.is_some() && rules.scatter != Some(id)
        });
        Ok(Self {
            scatter: SymbolCounter::new(rules, &chance, rules.scatter),
            others: others.map(|(id, _)| SymbolCounter::new(rules, &chance, Some(id))).collect(),
            kind: match rules.pays {
                Pays::Lines(_) => Kind::Lines(LineTracker::new(rules, &chance)?),
                Pays::Ways => Kind::Ways(WaysTracker::new(rules, &chance)),
                Pays::Anywhere | Pays::Clusters(_) => unreachable!("such rules are not plain"),
            },
            chance,
        })
    }

    /// The lanes of an empty board, and their summary.
    pub(super) fn start(&self) -> (Vec<u64>, Runs) {
        let (own, mut runs) = match &self.kind {
            Kind::Lines(lines) => lines.start(),
            Kind::Ways(ways) => ways.start(),
        };
        for counter in &self.others {
            runs.remaining = runs.remaining + counter.remaining(0, 0);
        }
        ([vec![0; self.others.len()], own].concat(), runs)
    }

    /// The remaining pay of a whole board: its exact mean pay, and bounds on its pay.
    pub fn remaining(&self) -> RemainingPay {
        self.start().1.remaining + self.scatter.remaining(0, 0)
    }

    /// About what it costs to take one node through every site, in steps of a few nanoseconds.
    pub fn cost(&self) -> f64 {
        let per_option = |site| match &self.kind {
            Kind::Lines(lines) => lines.crossing(site) as f64 / 2.0,
            Kind::Ways(ways) => ways.symbols() as f64,
        };
        self.chance.sites.iter().enumerate().map(|(i, site)| site.options.len() as f64 * (10.0 + per_option(i))).sum()
    }

    /// About the memory that it takes.
    pub fn bytes(&self) -> usize {
        let sites: usize = self.chance.sites.iter().map(|site| site.options.len() * 32 + 4_096).sum();
        sites + if let Kind::Lines(lines) = &self.kind { lines.bytes() } else { 0 }
    }

    /// Writes the effect of each of a site's options into `effects`.
    #[inline]
    pub(super) fn expand(&self, site: usize, lanes: &[u64], runs: &Runs, effects: &mut [SiteEffect]) {
        let (counts, own) = lanes.split_at(self.others.len());
        effects.fill(SiteEffect { gain: 0, after: *runs });
        match &self.kind {
            Kind::Lines(lines) => lines.expand(site, own, effects),
            Kind::Ways(ways) => ways.expand(site, &self.chance.sites[site], own, effects),
        }
        for (lane, (counter, &before)) in (1u64..).zip(self.others.iter().zip(counts)) {
            let hash =
                |site, count: u64| if site == self.chance.sites.len() { 0 } else { scramble(count * (lane << 40 | 1)) };
            for (option, effect) in effects.iter_mut().enumerate() {
                let (before, after) = (before as u8, before as u8 + counter.shown(site, option));
                let runs = &mut effect.after;
                effect.gain += counter.gain(before, after);
                runs.hash =
                    runs.hash.wrapping_add(hash(site + 1, after.into())).wrapping_sub(hash(site, before.into()));
                runs.remaining = runs.remaining + counter.remaining(site + 1, after) - counter.remaining(site, before);
            }
        }
    }

    /// Fills a site with one option.
    #[inline]
    pub(super) fn apply(&self, site: usize, option: usize, lanes: &mut [u64]) {
        let (counts, own) = lanes.split_at_mut(self.others.len());
        for (counter, count) in self.others.iter().zip(counts) {
            *count += u64::from(counter.shown(site, option));
        }
        let cells = self.chance.sites[site].options.get(option);
        match &self.kind {
            Kind::Lines(lines) => lines.apply(site, cells, own),
            Kind::Ways(ways) => ways.apply(site, cells, own),
        }
    }
}
