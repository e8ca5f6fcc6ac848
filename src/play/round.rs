//! The round loop: a paid spin, then the spins that it wins, until they are used up or the cap is reached.

use crate::game::{Game, StateId, Units};
use crate::mechanics::feature_limits::FeatureLimits;
use crate::pay::Score;

/// A round under way. The default is one that is over.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Round {
    pub won: u128,
    /// The state of the spins that are left.
    state: StateId,
    pub spins_left: u64,
    /// What is left of the running feature's.
    limits: FeatureLimits,
}

/// What one spin did to its round.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    pub state: StateId,
    /// After the state's multiplier and the cap.
    pub win: Units,
    /// Whether its board triggers, even if the cap ends the round first.
    pub triggers: bool,
    /// The spins that the trigger gives, within the feature's limits.
    pub award: u32,
    /// Whether it reached the cap, and so is the last.
    pub is_capped: bool,
}

impl Round {
    /// A round before its paid spin.
    #[inline(always)]
    pub fn new() -> Self {
        Self { won: 0, state: StateId::BASE, spins_left: 1, limits: FeatureLimits::NONE }
    }

    /// The state of the next spin; `None` once the round is over.
    #[inline(always)]
    pub fn next_state(&self) -> Option<StateId> {
        (self.spins_left > 0).then_some(self.state)
    }

    /// Takes the next spin, whose board has this score.
    #[inline(always)]
    pub fn settle(&mut self, game: &Game, score: Score) -> Step {
        let (state, scatters) = (game.state(self.state), usize::from(score.scatters));
        let pay = score.pay * state.multiplier;
        let mut step = Step { state: self.state, win: pay, triggers: false, award: 0, is_capped: false };
        self.spins_left -= 1;
        if let Some(trigger) = state.rules.trigger.as_ref().filter(|trigger| scatters >= trigger.min_count) {
            step.triggers = true;
            let award = trigger.award(scatters) + score.more_spins;
            step.award = match trigger.starts {
                Some(feature) => {
                    (self.state, self.limits) = (feature, game.state(feature).limits);
                    self.limits.give(award)
                }
                None => self.limits.retrigger(award),
            };
            self.spins_left += u64::from(step.award);
        }
        if let Some(cut) = game.cut_to_cap(self.won, pay) {
            (step.win, step.is_capped, self.spins_left) = (cut, true, 0);
        }
        self.won += u128::from(step.win);
        step
    }
}
