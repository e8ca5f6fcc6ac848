//! What free spins are worth, in closed form. The pool builder and the analysis both use this, so they cannot differ.
//!
//! A free spin and the spins that it retriggers form a branching process. If one spin pays `X` and awards `A` more,
//! its whole family pays `Y = X + Y₁ + … + Y_A`, and the mean and variance of `Y` follow from those of `X` and `A`.

use crate::error::{Code, Issue, figure, grouped, msg};
use crate::game::{Game, State};
use crate::limits;
use crate::pay::Score;

/// What a free spin is assumed to pay, × bet and before the multiplier, in a design without FREE outcomes.
pub(crate) const ASSUMED_FREE_PAY: f64 = 5.0;

/// The chance of one score.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Share {
    pub score: Score,
    pub probability: f64,
}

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
    pub fn of(game: &Game, state: State, shares: impl IntoIterator<Item = Share>) -> Self {
        let rules = game.rules(state);
        let mut sum = Self::default();
        for Share { score, probability } in shares {
            let pay = game.money.in_bets((score.pay * game.multiplier(state)) as f64);
            let spins = f64::from(rules.award(score.scatters.into()));
            sum.pay += probability * pay;
            sum.pay_squared += probability * pay * pay;
            sum.spins += probability * spins;
            sum.spins_squared += probability * spins * spins;
            sum.pay_times_spins += probability * pay * spins;
            sum.hit += if score.pay > 0 { probability } else { 0.0 };
            sum.trigger += if rules.triggers(score.scatters.into()) { probability } else { 0.0 };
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
    pub fn square_with(&self, free: &FreeSpin) -> f64 {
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
pub(crate) struct FreeSpin {
    /// How many spins that is, on average: 1 ÷ (1 − r·p).
    pub spins: f64,
    /// Their mean win, × bet.
    pub mean: f64,
    pub variance: f64,
}

impl FreeSpin {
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

    /// A free spin that pays `pay` × bet before the multiplier, and never retriggers.
    pub fn flat(game: &Game, pay: f64) -> Self {
        Self { spins: 1.0, mean: pay * game.free_multiplier as f64, variance: 0.0 }
    }

    /// Checks that a feature that starts with `award` spins is within the limit on its expected length.
    pub fn check_length(&self, award: f64) -> Result<(), Issue> {
        let expected = award * self.spins;
        if expected <= limits::EXPECTED_FREE_SPINS * (1.0 + 1e-9) {
            return Ok(());
        }
        let text = msg!(
            "A feature lasts {0} spins on average, past the limit of 10,000. Make retriggers rarer or shorter.",
            grouped(figure(expected, 6))
        );
        Err(Issue::new(Code::Limit, "featureConfig.retriggerSpins", text))
    }
}
