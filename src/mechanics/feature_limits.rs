//! The most spins, and the most retriggers, in one feature.
//!
//! ```json
//! { "FREE": { "maxSpins": 100, "maxRetriggers": 3 } }
//! ```

use crate::error::Findings;
use crate::limits;
use crate::paytable::bounds;

/// The spins and the retriggers that a feature may still be given. `None` is no limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct FeatureLimits {
    pub retriggers: Option<u32>,
    pub spins: Option<u32>,
}

/// A setting and the place where it is written.
type Setting<'a> = Option<(&'a u64, String)>;

impl FeatureLimits {
    pub const NONE: Self = Self { retriggers: None, spins: None };

    pub fn compile(spins: Setting, retriggers: Setting, findings: &mut Findings) -> Self {
        let mut within = |setting: Setting, least| {
            let (&n, path) = setting?;
            bounds::within(n, least, limits::EXPECTED_FREE_SPINS as u64, path, findings).map(|n| n as u32)
        };
        Self { spins: within(spins, 1), retriggers: within(retriggers, 0) }
    }

    /// Gives as many of `spins` as there is room for, and returns how many that is.
    #[inline]
    pub fn give(&mut self, spins: u32) -> u32 {
        let given = self.spins.map_or(spins, |room| room.min(spins));
        self.spins = self.spins.map(|room| room - given);
        given
    }

    /// Takes a retrigger of `spins`, and returns how many it adds.
    #[inline]
    pub fn retrigger(&mut self, spins: u32) -> u32 {
        if spins == 0 || self.retriggers == Some(0) {
            return 0;
        }
        self.retriggers = self.retriggers.map(|left| left - 1);
        self.give(spins)
    }

    /// Whether no retrigger can add a spin any more.
    pub fn is_used_up(self) -> bool {
        self.retriggers == Some(0) || self.spins == Some(0)
    }
}

#[cfg(test)]
mod tests {
    use super::FeatureLimits;

    #[test]
    fn the_first_award_counts_towards_the_spins_but_is_no_retrigger() {
        let mut limits = FeatureLimits { spins: Some(17), retriggers: Some(2) };
        assert_eq!([limits.give(10), limits.retrigger(5), limits.retrigger(5), limits.retrigger(5)], [10, 5, 2, 0]);
        let mut once = FeatureLimits { spins: None, retriggers: Some(1) };
        assert_eq!([once.give(10), once.retrigger(0), once.retrigger(5), once.retrigger(5)], [10, 0, 5, 0]);
    }
}
