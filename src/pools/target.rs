//! The scores that belong to an outcome.

use crate::digest::Digest;
use crate::game::{Game, Outcome, Range, Rules, State, Units};
use crate::pay::Score;

/// An inclusive range of pays.
pub(crate) type Band = (Units, Units);

/// A set of scores: one band of pays for boards that do not trigger, and one for boards that do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Target {
    pub plain: Option<Band>,
    pub trigger: Option<Band>,
    /// The fewest scatters that trigger; more than any board has where nothing does.
    pub min_scatters: u8,
}

impl Target {
    pub const ANY: Self = Self { plain: Some((0, Units::MAX)), trigger: None, min_scatters: u8::MAX };

    #[inline(always)]
    pub fn contains(&self, score: Score) -> bool {
        self.band(score.scatters).is_some_and(|(least, most)| least <= score.pay && score.pay <= most)
    }

    /// The pays that it holds of boards with this many scatters.
    #[inline(always)]
    pub fn band(&self, scatters: u8) -> Option<Band> {
        if scatters >= self.min_scatters { self.trigger } else { self.plain }
    }

    #[inline]
    pub fn triggers(&self, score: Score) -> bool {
        score.scatters >= self.min_scatters
    }

    pub fn bands(&self) -> impl Iterator<Item = Band> {
        self.plain.into_iter().chain(self.trigger)
    }

    /// The highest pay that it can hold.
    pub fn most(&self) -> Units {
        self.bands().map(|(_, most)| most).max().unwrap_or(0)
    }

    pub fn digest<'d>(&self, digest: &'d mut Digest) -> &'d mut Digest {
        for band in [self.plain, self.trigger] {
            digest.optional(band.map(|band| band.0)).optional(band.map(|band| band.1));
        }
        digest.number(self.min_scatters.into())
    }
}

/// Which boards a table or an outcome takes, and the value by which it compares them with a range.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Valuation {
    takes_plain: bool,
    takes_triggers: bool,
    /// What a trigger adds to a board's value, in units.
    pub bonus: f64,
    min_scatters: u8,
}

impl Valuation {
    /// Every board by its pay, whatever it triggers.
    pub const ANY: Self = Self { takes_plain: true, takes_triggers: true, bonus: 0.0, min_scatters: u8::MAX };

    /// Every board, by its pay.
    pub fn of_pay(rules: &Rules) -> Self {
        let min_scatters = rules.trigger.as_ref().map_or(u8::MAX, |trigger| trigger.min_count as u8);
        Self { takes_plain: true, takes_triggers: rules.trigger.is_some(), bonus: 0.0, min_scatters }
    }

    /// Every board of a state. `feature_value`, × bet, is set where BASE is classed by it.
    pub fn of_state(game: &Game, state: State, feature_value: Option<f64>) -> Self {
        let bonus = feature_value.filter(|_| state == State::Base).map_or(0.0, |value| game.money.in_units(value));
        Self { bonus, ..Self::of_pay(game.rules(state)) }
    }

    /// The boards that an outcome may hold.
    pub fn of_outcome(game: &Game, outcome: &Outcome, feature_value: Option<f64>) -> Self {
        let all = Self::of_state(game, outcome.state, feature_value);
        let takes_both = outcome.state == State::Base && game.classes_by_feature_value();
        Self { takes_plain: !outcome.is_feature(), takes_triggers: outcome.is_feature() || takes_both, ..all }
    }

    /// A board's value in units; `None` if it is not taken.
    pub fn value(&self, score: Score) -> Option<f64> {
        match score.scatters >= self.min_scatters {
            true => self.takes_triggers.then_some(score.pay as f64 + self.bonus),
            false => self.takes_plain.then_some(score.pay as f64),
        }
    }

    /// The boards whose value lies in a range.
    pub fn within(&self, range: Range) -> Target {
        self.target(range.min - Self::NOISE, range.max.unwrap_or(f64::INFINITY) + Self::NOISE)
    }

    /// The boards whose value lies strictly between two values, or beyond one.
    pub fn between(&self, low: Option<f64>, high: Option<f64>) -> Target {
        let step = |value: f64| Self::NOISE.max(value * 4.0 * f64::EPSILON);
        self.target(low.map_or(0.0, |low| low + step(low)), high.map_or(f64::INFINITY, |high| high - step(high)))
    }

    /// More than the rounding error of a feature's value, and far less than a unit.
    const NOISE: f64 = 1e-6;

    fn target(&self, low: f64, high: f64) -> Target {
        let band = |bonus: f64| {
            let (least, most) = ((low - bonus).ceil().max(0.0), (high - bonus).floor());
            (least <= most).then_some((least as Units, most as Units))
        };
        Target {
            plain: band(0.0).filter(|_| self.takes_plain),
            trigger: band(self.bonus).filter(|_| self.takes_triggers),
            min_scatters: self.min_scatters,
        }
    }
}
