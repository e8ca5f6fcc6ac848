//! What a partial board can still win, and how filling a site changes that.

use std::ops::{Add, Sub};

/// What the rest of a board can add to its pay, in units.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct RemainingPay {
    /// Exactly the expectation.
    pub mean: f64,
    /// A bound that the gain cannot fall below.
    pub low: i64,
    /// A bound that it cannot pass.
    pub high: i64,
}

impl RemainingPay {
    /// The remaining pay before a choice, from each branch's chance, its gain and the remaining pay after it.
    pub(super) fn before(branches: impl Iterator<Item = (f64, i64, Self)>) -> Self {
        let mut remaining = Self { mean: 0.0, low: i64::MAX, high: i64::MIN };
        for (chance, gain, after) in branches.filter(|branch| branch.0 > 0.0) {
            remaining.mean += chance * (gain as f64 + after.mean);
            remaining.low = remaining.low.min(gain + after.low);
            remaining.high = remaining.high.max(gain + after.high);
        }
        remaining
    }
}

impl Add for RemainingPay {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self { mean: self.mean + other.mean, low: self.low + other.low, high: self.high + other.high }
    }
}

impl Sub for RemainingPay {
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
    pub remaining: RemainingPay,
}

/// What filling a site with one option does.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct SiteEffect {
    pub gain: i64,
    pub after: Runs,
}

impl Add for SiteEffect {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        let (hash, remaining) =
            (self.after.hash.wrapping_add(other.after.hash), self.after.remaining + other.after.remaining);
        Self { gain: self.gain + other.gain, after: Runs { hash, remaining } }
    }
}

impl Sub for SiteEffect {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        let (hash, remaining) =
            (self.after.hash.wrapping_sub(other.after.hash), self.after.remaining - other.after.remaining);
        Self { gain: self.gain - other.gain, after: Runs { hash, remaining } }
    }
}
