//! The gaps between the hits of one outcome, with an exact median in bounded memory.
//!
//! Gaps are geometric with a known chance, so the run's length tells beforehand in what window their median will
//! fall. Only the gaps in that window are kept apart. By the Dvoretzky–Kiefer–Wolfowitz inequality, the median of `n`
//! gaps lies outside the quantiles ½ ± 5/√n less than once in 10^21 runs. A longer run has a narrower window and a
//! shorter one has fewer gaps, so an outcome of chance `p` never takes much more than 14/√p numbers.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::Gap;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Gaps {
    /// The rounds of the first and the last hit; 0 before any.
    pub first: u64,
    pub last: u64,
    pub max: u64,
    /// The window holds the `width` gaps above this one.
    floor: u64,
    width: u64,
    /// How many gaps are below the window. Then, if the window is narrow, how many of each size, and how many above.
    pub bins: Vec<u64>,
    /// The gaps in a wide window.
    pub listed: Vec<u64>,
}

impl Gaps {
    /// For an outcome with this chance, in a run of `rounds`.
    pub fn new(chance: f64, rounds: u64) -> Self {
        let expected = chance * rounds as f64;
        let fewest = (expected - 10.0 * expected.sqrt() - 1.0).max(1.0);
        let margin = 5.0 / fewest.sqrt();
        let quantile = |share: f64| (libm::log1p(-share) / libm::log1p(-chance.min(1.0))) as u64;
        let (floor, top) = if margin < 0.5 {
            (quantile(0.5 - margin).saturating_sub(1), quantile(0.5 + margin) + 2)
        } else {
            (0, rounds)
        };
        let width = top - floor;
        let is_narrow = width as f64 <= (expected * 2.0 * margin.min(0.5)).max(8.0);
        Self { floor, width, bins: vec![0; if is_narrow { width as usize + 2 } else { 1 }], ..Self::default() }
    }

    /// Records a hit in a later round than any before.
    #[inline]
    pub fn hit(&mut self, round: u64) {
        let last = std::mem::replace(&mut self.last, round);
        if last == 0 {
            self.first = round;
            return;
        }
        let gap = round - last;
        self.max = self.max.max(gap);
        let bin = gap.saturating_sub(self.floor).min(self.width + 1);
        if bin < self.bins.len() as u64 {
            self.bins[bin as usize] += 1;
        } else if bin <= self.width {
            self.listed.push(gap);
        }
    }

    /// `None` with fewer than two hits, and rather than a guess if the median is outside its window.
    pub fn summary(&self, hits: u64) -> Option<Gap> {
        let gaps = hits.checked_sub(1).filter(|&gaps| gaps > 0)?;
        let mut listed = self.listed.clone();
        tiny_sort::stable::sort(&mut listed);
        let nth = |rank: u64| {
            let mut rank = rank.checked_sub(self.bins[0])?;
            for (gap, &count) in (self.floor + 1..=self.floor + self.width).zip(&self.bins[1..]) {
                let Some(later) = rank.checked_sub(count) else { return Some(gap) };
                rank = later;
            }
            listed.get(usize::try_from(rank).ok()?).copied()
        };
        let median = (nth((gaps - 1) / 2)? + nth(gaps / 2)?) as f64 / 2.0;
        Some(Gap { avg: (self.last - self.first) as f64 / gaps as f64, median, max: self.max })
    }
}

/// The same for an event whose chance is not known beforehand. Each size of gap is counted, and a run of `n` rounds has
/// room for at most √(2n) sizes.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct CountedGaps {
    pub hits: u64,
    first: u64,
    last: u64,
    sizes: FxHashMap<u64, u64>,
}

impl CountedGaps {
    #[inline(never)]
    pub fn hit(&mut self, round: u64) {
        match std::mem::replace(&mut self.last, round) {
            0 => self.first = round,
            last => *self.sizes.entry(round - last).or_default() += 1,
        }
        self.hits += 1;
    }

    /// Adds the hits of the rounds that follow these.
    #[cfg(target_arch = "wasm32")]
    pub fn append(&mut self, later: Self) {
        if later.hits > 0 {
            self.hit(later.first);
            (self.hits, self.last) = (self.hits + later.hits - 1, later.last);
            later.sizes.into_iter().for_each(|(size, count)| *self.sizes.entry(size).or_default() += count);
        }
    }

    /// `None` with fewer than two hits.
    pub fn summary(&self) -> Option<Gap> {
        let gaps = self.hits.checked_sub(1).filter(|&gaps| gaps > 0)?;
        let mut sizes: Vec<u64> = self.sizes.keys().copied().collect();
        tiny_sort::stable::sort(&mut sizes);
        let nth = |rank: u64| {
            let mut passed = 0;
            sizes.iter().copied().find(|size| {
                passed += self.sizes[size];
                rank < passed
            })
        };
        let median = (nth((gaps - 1) / 2)? + nth(gaps / 2)?) as f64 / 2.0;
        Some(Gap { avg: (self.last - self.first) as f64 / gaps as f64, median, max: *sizes.last()? })
    }
}
