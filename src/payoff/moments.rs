//! What free spins are worth, in closed form. The pool builder and the analysis both use this, so they cannot differ.
//!
//! A free spin and the spins that it retriggers form a branching process. If one spin pays `X` and awards `A` more,
//! its whole family pays `Y = X + Y₁ + … + Y_A`, and the mean and variance of `Y` follow from those of `X` and `A`.

use super::{LimitedFeature, Payoff, SpinResult};
use crate::error::{Code, Issue, figure, grouped, msg};
use crate::game::{Game, State};
use crate::limits;

/// What a free spin is assumed to pay, × bet and before the multiplier, in a design without FREE outcomes.
pub(crate) const ASSUMED_FREE_PAY: f64 = 5.0;

/// Expectations over one spin, of its pay (× bet, with the state's multiplier, uncapped) and the spins that it awards.
/// All are linear in the outcomes' probabilities.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Moments {
    pub pay: f64,
    pub pay_squared: f64,
    pub spins: f64,
    pub spins_squared: f64,
    pub pay_times_spins: f64,
    /// The chance of a pay above 0.
    pub hit: f64,
    /// The chance of a trigger.
    pub trigger: f64,
}

impl Moments {
    pub fn of(game: &Game, results: impl IntoIterator<Item = SpinResult>) -> Self {
        let mut sum = Self::default();
        for result in results {
            let (pay, spins, probability) =
                (game.money.in_bets(result.pay as f64), f64::from(result.award), result.probability);
            sum.pay += probability * pay;
            sum.pay_squared += probability * pay * pay;
            sum.spins += probability * spins;
            sum.spins_squared += probability * spins * spins;
            sum.pay_times_spins += probability * pay * spins;
            sum.hit += if result.pay > 0 { probability } else { 0.0 };
            sum.trigger += if result.triggers { probability } else { 0.0 };
        }
        sum
    }

    /// These, plus `other` at some probability.
    pub fn plus(self, probability: f64, other: &Self) -> Self {
        Self {
            pay: self.pay + probability * other.pay,
            pay_squared: self.pay_squared + probability * other.pay_squared,
            spins: self.spins + probability * other.spins,
            spins_squared: self.spins_squared + probability * other.spins_squared,
            pay_times_spins: self.pay_times_spins + probability * other.pay_times_spins,
            hit: self.hit + probability * other.hit,
            trigger: self.trigger + probability * other.trigger,
        }
    }

    /// The mean square of the win of this spin and the free spins that it awards.
    pub fn square_with(&self, free: &RetriggerChain) -> f64 {
        self.pay_squared
            + 2.0 * self.pay_times_spins * free.mean
            + self.spins_squared * free.mean * free.mean
            + self.spins * free.variance
    }

    /// The mean award of the boards that trigger, if any does.
    pub fn mean_award(&self) -> Option<f64> {
        (self.trigger > 0.0).then(|| self.spins / self.trigger)
    }
}

/// One free spin together with all the spins that it leads to.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct RetriggerChain {
    /// How many spins that is, on average: 1 ÷ (1 − r·p).
    pub spins: f64,
    /// Their mean win, × bet.
    pub mean: f64,
    pub variance: f64,
}

impl RetriggerChain {
    /// From the moments of a spin in FREE. Fails with `ENDLESS_FEATURE` if a spin retriggers one spin or more on average.
    pub fn new(free: &Moments) -> Result<Self, Issue> {
        // Weights such as 1 in 10 for 10 spins must count as endless, though their product rounds to just under 1.
        if free.spins >= 1.0 - 1e-12 {
            let text = msg!(
                "Free spins never end: each one retriggers {0} more on average, which must be under 1. Make retriggers rarer or shorter.",
                figure(free.spins, 4)
            );
            return Err(Issue::new(Code::EndlessFeature, "featureConfig.retriggerSpins", text));
        }
        let spins = 1.0 / (1.0 - free.spins);
        let mean = free.pay * spins;
        let own_square = free.square_with(&Self { spins, mean, variance: 0.0 });
        Ok(Self { spins, mean, variance: ((own_square - mean * mean) * spins).max(0.0) })
    }

    /// Like [`RetriggerChain::new`], for a game whose feature may have limits.
    pub fn of(game: &Game, base: &Payoff, free: &Payoff) -> Result<Self, Issue> {
        LimitedFeature::of(game, free)?
            .map_or_else(|| Self::new(&free.moments), |limited| Ok(limited.per_awarded_spin(game, base, free)))
    }

    /// A free spin that pays `pay` × bet before the multiplier, and never retriggers.
    pub fn flat(game: &Game, pay: f64) -> Self {
        Self { spins: 1.0, mean: pay * game.multiplier(State::Free) as f64, variance: 0.0 }
    }

    /// Checks that a feature that starts with `award` spins is within the limit on its expected length.
    pub fn check_length(&self, award: f64) -> Result<(), Issue> {
        check_expected_spins(award * self.spins, "featureConfig.retriggerSpins")
    }
}

/// Checks the mean length of the feature that is written at `path`.
pub(crate) fn check_expected_spins(expected: f64, path: &str) -> Result<(), Issue> {
    if expected <= limits::EXPECTED_FREE_SPINS * (1.0 + 1e-9) {
        return Ok(());
    }
    let text = msg!(
        "A feature lasts {0} spins on average, past the limit of 10,000. Make retriggers rarer or shorter.",
        grouped(figure(expected, 6))
    );
    Err(Issue::new(Code::Limit, path, text))
}
