//! What one spin does to its round: its multipliers, the spins that it wins, and the cap.

use crate::game::{Game, State, StateId, Units};
use crate::mechanics::feature_limits::FeatureLimits;
use crate::pay::Score;

/// A round's win so far and the spins that are running. That is all there is to a round of two states, and
/// [`FeatureStack`](super::FeatureStack) adds what waits in any other. The default is one that is over.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Round {
    pub won: u128,
    pub(super) cap: Option<Units>,
    pub(super) state: StateId,
    pub spins_left: u64,
    /// What is left of the running feature's.
    pub(super) limits: FeatureLimits,
}

/// What one play did to its round.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Step {
    /// Of a spin.
    pub state: StateId,
    /// Its column in results that keep paid spins apart from all other plays.
    pub kind: State,
    /// After all multipliers and the cap.
    pub win: Units,
    /// Whether it wins spins or a feature, even if the cap ends the round first.
    pub triggers: bool,
    /// The spins that it wins, within the limits of their features.
    pub award: u32,
    /// Whether it reached the cap, and so is the last.
    pub is_capped: bool,
}

impl Round {
    /// A round of two states before its paid spin.
    #[inline(always)]
    pub fn new(game: &Game) -> Self {
        Self { won: 0, cap: game.cap, state: StateId::BASE, spins_left: 1, limits: FeatureLimits::NONE }
    }

    /// The state of the next spin, if one is left.
    #[inline(always)]
    pub fn next_state(&self) -> Option<StateId> {
        (self.spins_left > 0).then_some(self.state)
    }

    /// What can still be won.
    #[inline(always)]
    pub(super) fn room(&self) -> Option<Units> {
        self.cap.map(|cap| cap - self.won as Units)
    }

    /// Adds the win of a step, which is cut to the cap.
    #[inline(always)]
    pub(super) fn add(&mut self, mut step: Step) -> Step {
        if let Some(room) = self.room().filter(|&room| step.win >= room) {
            (step.win, step.is_capped, self.spins_left) = (room, true, 0);
        }
        self.won += u128::from(step.win);
        step
    }

    /// Takes the next spin of a game of two states, whose board has this score.
    #[inline(always)]
    pub fn settle(&mut self, game: &Game, score: Score) -> Step {
        let (state, scatters) = (game.state(self.state), usize::from(score.scatters));
        let win = score.pay * state.multiplier;
        let mut step = Step { state: self.state, kind: self.state.kind(), win, ..Step::default() };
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
        self.add(step)
    }
}
