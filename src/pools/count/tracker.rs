//! Follows what a partial board can still become.

use std::ops::{Add, Sub};
use std::sync::Arc;

use super::counter::Counter;
use super::interner::scramble;
use super::lines::LineTracker;
use super::ways::WaysTracker;
use crate::boards::Chance;
use crate::error::Result;
use crate::game::{Pays, Rules, SymbolType};

/// What the rest of a board can add to its pay, in units.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Outlook {
    /// Exactly the expectation.
    pub mean: f64,
    /// A bound that the gain cannot fall below.
    pub low: i64,
    /// A bound that it cannot pass.
    pub high: i64,
}

impl Outlook {
    /// The outlook before a choice, from each branch's chance, its gain and the outlook after it.
    pub(super) fn before(branches: impl Iterator<Item = (f64, i64, Self)>) -> Self {
        let mut outlook = Self { mean: 0.0, low: i64::MAX, high: i64::MIN };
        for (chance, gain, after) in branches.filter(|branch| branch.0 > 0.0) {
            outlook.mean += chance * (gain as f64 + after.mean);
            outlook.low = outlook.low.min(gain + after.low);
            outlook.high = outlook.high.max(gain + after.high);
        }
        outlook
    }
}

impl Add for Outlook {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self { mean: self.mean + other.mean, low: self.low + other.low, high: self.high + other.high }
    }
}

impl Sub for Outlook {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self { mean: self.mean - other.mean, low: self.low - other.low, high: self.high - other.high }
    }
}

/// The runs that are alive on a partial board, in brief. Its full state is a slice of *lanes*.
///
/// Equal hashes are taken for equal futures. With 64 bits and at most a few million nodes at a site, the chance that
/// two different ones are merged is below one in a million per count.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Runs {
    pub hash: u64,
    pub outlook: Outlook,
}

/// What filling a site with one option does.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Effect {
    pub gain: i64,
    pub after: Runs,
}

impl Add for Effect {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        let (hash, outlook) =
            (self.after.hash.wrapping_add(other.after.hash), self.after.outlook + other.after.outlook);
        Self { gain: self.gain + other.gain, after: Runs { hash, outlook } }
    }
}

impl Sub for Effect {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        let (hash, outlook) =
            (self.after.hash.wrapping_sub(other.after.hash), self.after.outlook - other.after.outlook);
        Self { gain: self.gain - other.gain, after: Runs { hash, outlook } }
    }
}

enum Kind {
    Lines(LineTracker),
    Ways(WaysTracker),
}

/// A state's rules, prepared for counting.
pub(crate) struct Tracker {
    pub chance: Chance,
    /// The triggering scatter. Its count is part of a node, so that nodes that differ only in it share their lanes.
    pub(super) scatter: Counter,
    /// Any other scatters that pay. Their counts are the first lanes.
    others: Vec<Counter>,
    kind: Kind,
}

impl Tracker {
    pub fn new(rules: &Arc<Rules>) -> Result<Self> {
        let chance = Chance::new(rules);
        let others = rules.each_symbol().filter(|&(id, symbol)| {
            symbol.kind == SymbolType::Scatter && symbol.pays.is_some() && rules.scatter != Some(id)
        });
        Ok(Self {
            scatter: Counter::new(rules, &chance, rules.scatter),
            others: others.map(|(id, _)| Counter::new(rules, &chance, Some(id))).collect(),
            kind: match rules.pays {
                Pays::Lines(_) => Kind::Lines(LineTracker::new(rules, &chance)?),
                Pays::Ways => Kind::Ways(WaysTracker::new(rules, &chance)),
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
            runs.outlook = runs.outlook + counter.outlook(0, 0);
        }
        ([vec![0; self.others.len()], own].concat(), runs)
    }

    /// The outlook of a whole board: its exact mean pay, and bounds on its pay.
    pub fn outlook(&self) -> Outlook {
        self.start().1.outlook + self.scatter.outlook(0, 0)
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
    pub(super) fn expand(&self, site: usize, lanes: &[u64], runs: &Runs, effects: &mut [Effect]) {
        let (counts, own) = lanes.split_at(self.others.len());
        effects.fill(Effect { gain: 0, after: *runs });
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
                runs.outlook = runs.outlook + counter.outlook(site + 1, after) - counter.outlook(site, before);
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
