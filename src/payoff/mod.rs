//! The odds of a spin's pay and awards. Analysis and the solver read these, and never a board or a rule.

mod limited;
mod moments;

use std::sync::Arc;

use crate::game::{Game, State, Units};
use crate::pay::Score;
pub(crate) use limited::{FeatureMoments, LimitedFeature};
pub(crate) use moments::{ASSUMED_FREE_PAY, Moments, RetriggerChain, check_expected_spins};

/// The chance of one score.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ScoreProbability {
    pub score: Score,
    pub probability: f64,
}

/// One thing that a spin can do, before the cap and the limits of a feature.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SpinResult {
    /// With every multiplier.
    pub pay: Units,
    pub triggers: bool,
    /// The spins that it wins.
    pub award: u32,
    pub probability: f64,
}

impl SpinResult {
    pub fn of(game: &Game, state: State, ScoreProbability { score, probability }: ScoreProbability) -> Self {
        let (rules, scatters) = (game.rules(state), usize::from(score.scatters));
        Self {
            pay: score.pay * game.multiplier(state),
            triggers: rules.triggers(scatters),
            award: rules.award(scatters) + score.more_spins,
            probability,
        }
    }
}

/// All that a spin can do: one of a state, or one that has drawn some outcome or reel set.
#[derive(Clone, Debug, Default)]
pub(crate) struct Payoff {
    results: Arc<[SpinResult]>,
    pub moments: Moments,
}

impl Payoff {
    /// Its results are in the order of the shares.
    pub fn of(game: &Game, state: State, shares: &[ScoreProbability]) -> Self {
        let results: Arc<[SpinResult]> = shares.iter().map(|&share| SpinResult::of(game, state, share)).collect();
        Self { moments: Moments::of(game, results.iter().copied()), results }
    }

    /// Of a mixture, whose moments follow faster from those of its parts than from its results.
    pub fn with_moments(results: Vec<SpinResult>, moments: Moments) -> Self {
        Self { results: results.into(), moments }
    }

    pub fn results(&self) -> impl DoubleEndedIterator<Item = SpinResult> + Clone {
        self.results.iter().copied()
    }

    pub fn is_empty(&self) -> bool {
        self.results.is_empty()
    }
}
