//! Tells from a reel game's stops alone that no listed trigger is met, as on most spins none is.

use super::strips::Stops;
use crate::game::Rules;
use crate::mechanics::triggers::TriggerCount;
use crate::paytable::has;

const TOP_BITS: u64 = 0x8080_8080_8080_8080;

/// It has a byte for each trigger, which reaches 128 once the trigger's lowest count is there.
#[derive(Debug)]
pub(crate) struct TriggerFilter {
    start: u64,
    /// For each reel and stop, what its window adds.
    counts: Vec<Vec<u64>>,
}

impl TriggerFilter {
    /// For rules with strips and no modifiers.
    pub fn new(rules: &Rules) -> Self {
        let triggers = || rules.listed_triggers.iter().take(8).zip((0..).step_by(8));
        let of_reel = |(col, strip): (usize, &Vec<_>)| {
            let of_stop = |stop: usize| {
                let counted =
                    triggers().filter(|(trigger, _)| trigger.reels >> col & 1 != 0).map(|(trigger, shift)| {
                        let cells = (stop..stop + rules.rows)
                            .filter(|at| has(trigger.counted, strip[at % strip.len()]))
                            .count();
                        (if trigger.count == TriggerCount::Cells { cells } else { cells.min(1) } as u64) << shift
                    });
                counted.sum()
            };
            (0..strip.len()).map(of_stop).collect()
        };
        let start = triggers().map(|(trigger, shift)| (128 - trigger.fewest as u64) << shift).sum();
        Self {
            start: if rules.listed_triggers.len() > 8 { TOP_BITS } else { start },
            counts: rules.reels.iter().flatten().enumerate().map(of_reel).collect(),
        }
    }

    #[inline(always)]
    pub fn may_be_met(&self, stops: &Stops) -> bool {
        self.counts.iter().zip(stops).fold(self.start, |sum, (counts, &stop)| sum + counts[stop]) & TOP_BITS != 0
    }
}
