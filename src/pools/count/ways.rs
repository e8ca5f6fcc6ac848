//! Follows ways.
//!
//! The lanes are the ways made of wilds only and the wilds on the present reel, then for each symbol that pays, its
//! ways over the finished reels (0 once its run has ended) and its cells on the present reel.

use std::sync::Arc;

use super::interner::scramble;
use super::remaining::{RemainingPay, Runs, SiteEffect};
use crate::boards::{BoardDistribution, BoardSite};
use crate::game::{Rules, SymbolId};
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
    /// By the site, then the symbol and the option: its own cells and the worth of the wilds.
    shown: Vec<Vec<(u32, u32)>>,
}

/// One symbol's lanes, with the shared ones.
#[derive(Clone, Copy, Default)]
struct Track {
    all: u64,
    wild_only: u64,
    own: u64,
    wild: u64,
}

/// What the sites still to come hold for one symbol.
#[derive(Clone, Copy)]
struct Future {
    rest_of_reel: Cells,
    /// The worth of a way that also passes the present reel.
    later: WayValue,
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
struct WayValue {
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

    fn of_site(rules: &Rules, site: &BoardSite, symbol: SymbolId) -> Self {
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
    fn worth(self, ended: f64, later: WayValue) -> WayValue {
        WayValue {
            mean: self.chance_of_none * ended + self.mean * later.mean,
            wild_only: self.chance_of_none * ended + self.mean_wild * later.wild_only,
            // `f64::max` is a call in WebAssembly.
            most: if ended > self.most * later.most { ended } else { self.most * later.most },
        }
    }
}

impl WaysTracker {
    pub fn new(rules: &Arc<Rules>, chance: &BoardDistribution) -> Self {
        let paying = rules.each_symbol().filter(|(_, s)| s.kind.is_regular() && (1..=rules.cols).any(|n| s.pay(n) > 0));
        let symbols: Vec<SymbolId> = paying.map(|(id, _)| id).collect();
        let sites_per_reel = chance.sites.len() / rules.cols;
        let mut futures = vec![Vec::new(); chance.sites.len()];
        for &id in &symbols {
            let pay = |reels| rules.symbol(id).pay(reels) as f64;
            let only_rises = (0..rules.cols).all(|reels| pay(reels) <= pay(reels + 1));
            let whole = pay(rules.cols);
            let mut later = WayValue { mean: whole, wild_only: whole, most: whole };
            for reel in (0..rules.cols).rev() {
                let mut rest_of_reel = Cells::EMPTY;
                for site in (reel * sites_per_reel..(reel + 1) * sites_per_reel).rev() {
                    rest_of_reel = rest_of_reel.and(Cells::of_site(rules, &chance.sites[site], id));
                    futures[site].push(Future { rest_of_reel, later, only_rises });
                }
                later = rest_of_reel.worth(pay(reel), later);
            }
        }
        let mut tracker = Self { rules: rules.clone(), symbols, sites_per_reel, futures, shown: Vec::new() };
        for site in &chance.sites {
            let pairs =
                (0..tracker.symbols.len()).flat_map(|index| site.options.iter().map(move |cells| (index, cells)));
            let shown =
                pairs.map(|(index, cells)| (tracker.own(index, cells) as u32, tracker.wild(cells) as u32)).collect();
            tracker.shown.push(shown);
        }
        tracker
    }

    pub fn symbols(&self) -> usize {
        self.symbols.len()
    }

    pub fn start(&self) -> (Vec<u64>, Runs) {
        let lanes = [1, 0].repeat(1 + self.symbols.len());
        let runs = self
            .tracks(&lanes)
            .fold(SiteEffect::default(), |sum, (index, track)| sum + self.summary(0, index, track))
            .after;
        (lanes, runs)
    }

    /// The symbols whose runs are alive, by their index in `self.symbols`.
    #[inline]
    fn tracks(&self, lanes: &[u64]) -> impl Iterator<Item = (usize, Track)> {
        let (wild_only, wild) = (lanes[WILD_ONLY], lanes[WILD_HERE]);
        let own = lanes[SHARED_LANES..].chunks_exact(2).enumerate().filter(|(_, own)| own[0] != 0);
        own.map(move |(index, own)| (index, Track { all: own[0], wild_only, own: own[1], wild }))
    }

    /// A symbol's ways over `reels` finished reels.
    #[inline]
    fn ways(&self, id: SymbolId, track: Track, reels: usize) -> Ways {
        Ways {
            all: track.all,
            wild_only: if reels == 0 || self.rules.is_substitutable(id) { track.wild_only } else { 0 },
        }
    }

    /// One symbol's part of the runs before a site, with no gain.
    fn summary(&self, next_site: usize, index: usize, track: Track) -> SiteEffect {
        let Some(futures) = self.futures.get(next_site).filter(|_| track.all != 0) else {
            return SiteEffect::default();
        };
        let (id, future, reels) = (self.symbols[index], &futures[index], next_site / self.sites_per_reel);
        let ways = self.ways(id, track, reels);
        let wild = if self.rules.is_substitutable(id) { track.wild } else { 0 };
        let so_far = ways.pay(&self.rules, id, reels) as i64;
        let reel = Cells::fixed(track.own, wild).and(future.rest_of_reel);
        let worth = reel.worth(self.rules.symbol(id).pay(reels) as f64, future.later);
        let remaining = RemainingPay {
            mean: ways.all as f64 * worth.mean - ways.wild_only as f64 * worth.wild_only - so_far as f64,
            low: if future.only_rises { 0 } else { -so_far },
            high: (ways.all as f64 * worth.most) as i64 - so_far,
        };
        let on_reel = (u64::from(id) + 1) << 48 | wild << 8 | track.own;
        let hash = scramble(scramble(scramble(on_reel) ^ ways.all) ^ ways.wild_only);
        SiteEffect { gain: 0, after: Runs { hash, remaining } }
    }

    /// One symbol's track and gain after a site with `own` cells of it and wilds worth `wild`.
    #[inline]
    fn step(&self, site: usize, index: usize, track: Track, own: u64, wild: u64) -> (Track, i64) {
        let track = Track { own: track.own + own, wild: track.wild + wild, ..track };
        if !self.ends_reel(site) {
            return (track, 0);
        }
        let (rules, id, reels) = (&*self.rules, self.symbols[index], site / self.sites_per_reel);
        let ways = self.ways(id, track, reels);
        let Some(longer) = ways.extend(rules, id, track.own, track.wild) else { return (Track::default(), 0) };
        let gain = longer.pay(rules, id, reels + 1) as i64 - ways.pay(rules, id, reels) as i64;
        (Track { all: longer.all, wild_only: longer.wild_only, own: 0, wild: 0 }, gain)
    }

    fn ends_reel(&self, site: usize) -> bool {
        (site + 1).is_multiple_of(self.sites_per_reel)
    }

    /// The cells of one symbol among a site's.
    #[inline]
    fn own(&self, index: usize, cells: &[SymbolId]) -> u64 {
        cells.iter().map(|&cell| u64::from(cell == self.symbols[index])).sum()
    }

    #[inline]
    fn wild(&self, cells: &[SymbolId]) -> u64 {
        cells.iter().map(|&cell| wild_worth(&self.rules, cell)).sum()
    }

    pub fn expand(&self, place: usize, site: &BoardSite, lanes: &[u64], effects: &mut [SiteEffect]) {
        for (index, track) in self.tracks(lanes) {
            let before = self.summary(place, index, track);
            let change = |own, wild| {
                let (track, gain) = self.step(place, index, track, own, wild);
                SiteEffect { gain, ..self.summary(place + 1, index, track) } - before
            };
            // Most options show neither the symbol nor a wild.
            let usual = change(0, 0);
            for (effect, &(own, wild)) in effects.iter_mut().zip(&self.shown[place][index * site.options.len()..]) {
                *effect = *effect + if own + wild == 0 { usual } else { change(own.into(), wild.into()) };
            }
        }
    }

    pub fn apply(&self, site: usize, cells: &[SymbolId], lanes: &mut [u64]) {
        let (wild_only, wild_before, wild) = (lanes[WILD_ONLY], lanes[WILD_HERE], self.wild(cells));
        for (index, own) in lanes[SHARED_LANES..].chunks_exact_mut(2).enumerate().filter(|(_, own)| own[0] != 0) {
            let track = Track { all: own[0], wild_only, own: own[1], wild: wild_before };
            let (track, _) = self.step(site, index, track, self.own(index, cells), wild);
            (own[0], own[1]) = (track.all, track.own);
        }
        (lanes[WILD_ONLY], lanes[WILD_HERE]) = match wild_before + wild {
            wild if self.ends_reel(site) => (wild_only.saturating_mul(wild), 0),
            wild => (wild_only, wild),
        };
    }
}
