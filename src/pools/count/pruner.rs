//! Judges partial boards by whether, and how likely, they end in a target.

use super::remaining::RemainingPay;
use super::tracker::Tracker;
use crate::pools::target::Target;

pub(super) struct TargetPruner {
    /// The target's pays without a trigger and with one; empty if it has none.
    bands: [(i64, i64); 2],
    /// For each band, by the next site and the scatters so far: the chance that the final count suits it.
    chances: [Vec<Vec<f64>>; 2],
    /// How much of a node's best case counts in its projected pay, beside its mean. A target far out is reached by the
    /// nodes that can gain most, which are not quite those that gain most on average.
    optimism: f64,
    ceiling: i64,
}

/// What one count of the triggering scatter before a site leads to.
pub(super) struct Ending {
    /// Of the scatters' whole pay.
    pub remaining: RemainingPay,
    chances: [f64; 2],
}

impl TargetPruner {
    pub fn new(tracker: &Tracker, target: &Target) -> Self {
        let signed = |pay: u64| pay.min(i64::MAX as u64) as i64;
        let whole = tracker.remaining();
        let least = target.bands().map(|band| band.0).min().unwrap_or(0) as f64;
        Self {
            bands: [target.plain, target.trigger]
                .map(|band| band.map_or((i64::MAX, i64::MIN), |band| (signed(band.0), signed(band.1)))),
            chances: [false, true]
                .map(|triggers| tracker.scatter.chances_of(|count| (count >= target.min_scatters) == triggers)),
            optimism: 0.5 * ((least - whole.mean) / (whole.high as f64 - whole.mean + 1.0)).clamp(0.0, 1.0),
            ceiling: signed(target.most()),
        }
    }

    /// By the scatters before a site.
    pub fn endings(&self, tracker: &Tracker, next_site: usize) -> Vec<Ending> {
        let ending = |count: usize| {
            let pay = tracker.scatter.pay(count as u8);
            let so_far = RemainingPay { mean: pay as f64, low: pay, high: pay };
            let chances = [0, 1].map(|band| self.chances[band][next_site][count]);
            Ending { remaining: so_far + tracker.scatter.remaining(next_site, count as u8), chances }
        };
        (0..self.chances[0][next_site].len()).map(ending).collect()
    }

    /// The chance that a node's scatters suit a band that its pay can still reach. It is 0 only if no board can follow.
    #[inline]
    pub fn suits(&self, pay: i64, remaining: &RemainingPay, ending: &Ending) -> f64 {
        let reaches = |(least, most): (i64, i64)| least <= pay + remaining.high && pay + remaining.low <= most;
        let chance = |band: usize| if reaches(self.bands[band]) { ending.chances[band] } else { 0.0 };
        chance(0) + chance(1)
    }

    /// The pay that a node can be expected to end with, cut to the target's highest, since more is of no use.
    #[inline]
    pub fn projected_pay(&self, pay: i64, remaining: &RemainingPay) -> f32 {
        let gain = remaining.mean + self.optimism * (remaining.high as f64 - remaining.mean);
        (pay + gain as i64).clamp(0, self.ceiling) as f32
    }
}
