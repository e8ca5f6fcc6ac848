//! Whether the paytable has boards for an outcome, and what to do if it has none.

use super::cache::{self, Cached};
use super::census::CensusPlanner;
use super::score_distribution::{ScoreDistribution, Side};
use super::target::Valuation;
use crate::error::{Message, figure, msg};
use crate::game::{Game, Outcome, Range};
use crate::output::output;
use crate::read::declare::words;

/// From this share of all boards, a range is `ok`.
const PLENTY: f64 = 0.05;

words! {
    /// How many boards there are for an outcome.
    #[non_exhaustive]
    pub enum CoverageStatus {
        /// 5% of all boards or more, or boards built to order.
        #[default]
        Ok = "ok",
        /// Some, however rare.
        Low = "low",
        /// None was found.
        None = "none",
    }
}

output! {
    /// The boards that there are for one outcome.
    pub struct Coverage {
        /// The outcome.
        pub outcome_id: String,
        /// How many there are.
        pub status: CoverageStatus,
        /// Their share of all boards; null for a fixed outcome, whose boards are built to order, and where only a search
        /// has found any.
        pub probability: Option<f64>,
        /// The standard error of `probability`; 0 where it was counted.
        pub std_error: f64,
        /// Their mean value, × bet; null if there is none.
        pub avg: Option<f64>,
        /// For `none`: the closest values that do occur.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub nearest: Option<Nearest>,
        /// For `none`: the range, stretched to hold the closest value.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub suggestion: Option<WidenedRange>,
        /// For `none`: whether there can be no board or none was found, and what to change.
        #[serde(flatten)]
        pub explanation: Option<Message>,
    }

    /// The values, × bet, closest to an empty range.
    #[derive(Copy)]
    pub struct Nearest {
        /// The highest below it, if any.
        pub below: Option<f64>,
        /// The lowest above it, if any.
        pub above: Option<f64>,
    }

    /// A range that holds boards.
    #[derive(Copy)]
    pub struct WidenedRange {
        /// Its lowest value, × bet.
        pub min: f64,
        /// Its highest; left out of an open range.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub max: Option<f64>,
    }
}

/// `feature_value`, × bet, is set where BASE is classed by it.
pub(super) fn coverage(
    game: &Game,
    planner: &CensusPlanner,
    outcome: &Outcome,
    feature_value: Option<f64>,
) -> Coverage {
    let Some(range) = outcome.range() else { return Coverage::built(game, outcome) };
    let valuation = Valuation::of_outcome(game, outcome, feature_value);
    let finding = planner.summary(&valuation.within(range));
    let probability = finding.estimate.probability;
    let gap = (probability == 0.0).then(|| NearestValues::of(planner, &valuation, range, finding.is_exact));
    let shares = finding.shares.iter();
    let value: f64 =
        shares.filter_map(|share| Some(valuation.value(share.score)? * (share.probability / probability))).sum();
    Coverage::of(game, outcome, (probability, finding.estimate.error), Some(value), gap)
}

impl Coverage {
    pub(super) fn built(game: &Game, outcome: &Outcome) -> Self {
        Self {
            outcome_id: outcome.id.clone(),
            status: CoverageStatus::Ok,
            probability: None,
            std_error: 0.0,
            avg: outcome.fixed_pay().map(|pay| game.money.in_bets(pay as f64)),
            nearest: None,
            suggestion: None,
            explanation: None,
        }
    }

    /// Of a range with a chance and its error, and a mean value in units; or with a `gap`, of one without a board.
    pub(super) fn of(
        game: &Game,
        outcome: &Outcome,
        (probability, std_error): (f64, f64),
        mean: Option<f64>,
        gap: Option<NearestValues>,
    ) -> Self {
        let built = Self::built(game, outcome);
        match gap.zip(outcome.range()) {
            Some((gap, range)) => Self {
                status: CoverageStatus::None,
                probability: Some(0.0),
                nearest: Some(gap.nearest(game)),
                suggestion: gap.suggestion(game, range),
                explanation: Some(gap.explain(game, outcome)),
                ..built
            },
            None => Self {
                status: if probability >= PLENTY - 1e-12 { CoverageStatus::Ok } else { CoverageStatus::Low },
                probability: (probability > 0.0).then(|| probability.min(1.0)),
                std_error,
                avg: mean.map(|mean| game.money.in_bets(mean)),
                ..built
            },
        }
    }
}

/// The values, in units, on either side of a range without a board.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct NearestValues {
    pub(super) below: Option<f64>,
    pub(super) above: Option<f64>,
    /// Whether there can be no board, as opposed to none having been found.
    pub(super) is_proven: bool,
}

impl Cached for NearestValues {
    fn bytes(&self) -> usize {
        size_of::<Self>()
    }
}

impl NearestValues {
    pub(super) fn of(planner: &CensusPlanner, valuation: &Valuation, range: Range, is_proven: bool) -> Self {
        let mut key = planner.key("gap");
        valuation.within(range).digest(&mut key).number(valuation.bonus.to_bits()).number(is_proven.into());
        valuation
            .between(None, None)
            .digest(&mut key)
            .number(range.min.to_bits())
            .optional(range.max.map(f64::to_bits));
        *cache::get_or(key.key(), || Self::search(planner, valuation, range, is_proven))
    }

    fn search(planner: &CensusPlanner, valuation: &Valuation, range: Range, is_proven: bool) -> Self {
        const MOST_PROBES: usize = 3;
        let scores = ScoreDistribution::of(planner);
        // A single sweep over the whole gap would spend itself on the range's own emptiness, so each side has its own.
        let nearest = |toward: Side, edge: f64| {
            let beyond = |known: Option<f64>| match toward {
                Side::Above => valuation.between(known, Some(edge)),
                Side::Below => valuation.between(Some(edge), known),
            };
            let side = beyond(None);
            let mut known = toward.extreme(valuation, scores.shares.iter().filter(|share| side.contains(share.score)));
            for _ in 0..if scores.is_exact { 0 } else { MOST_PROBES } {
                let Some(closer) = toward.extreme(valuation, planner.probe(&beyond(known)).iter()) else { break };
                known = Some(closer);
            }
            known
        };
        Self {
            below: nearest(Side::Above, range.min),
            above: range.max.and_then(|max| nearest(Side::Below, max)),
            is_proven,
        }
    }

    fn nearest(&self, game: &Game) -> Nearest {
        let [below, above] = [self.below, self.above].map(|value| value.map(|value| game.money.in_bets(value)));
        Nearest { below, above }
    }

    /// The range stretched to the closer side, though never from a win down to a loss if it can be helped.
    fn suggestion(&self, game: &Game, range: Range) -> Option<WidenedRange> {
        let below = self.below.filter(|&below| below > 0.0 || self.above.is_none());
        let up = self
            .above
            .zip(range.max)
            .filter(|&(above, max)| below.is_none_or(|below| above - max <= range.min - below));
        let (min, max) = match up {
            Some((above, _)) => (range.min, Some(above)),
            None => (below?, range.max),
        };
        // Outwards to 4 decimals, which is what a person would type.
        let outwards = |units: f64, round: fn(f64) -> f64| round(units / game.money.coins as f64) / 1e4;
        Some(WidenedRange { min: outwards(min, f64::floor), max: max.map(|max| outwards(max, f64::ceil)) })
    }

    pub fn explain(&self, game: &Game, outcome: &Outcome) -> Message {
        let Nearest { below, above } = self.nearest(game);
        let values: Vec<String> =
            below.into_iter().chain(above).map(|value| format!("{}x", figure(value, 10))).collect();
        let (id, values) = (&outcome.id, values.join(" / "));
        match (self.is_proven, values.is_empty()) {
            (_, true) if outcome.round_table.is_some() => {
                msg!("No round of the kind that \"{0}\" takes was found. Change its type or its feature.", id)
            }
            (true, _) if outcome.round_table.is_some() => {
                msg!(
                    "\"{0}\" is impossible: no round wins an amount in its range. The nearest is {1}. Widen the range or change the pays.",
                    id,
                    values
                )
            }
            (false, _) if outcome.round_table.is_some() => {
                msg!(
                    "A round for \"{0}\" was not found, though a very rare one may exist. The nearest win is {1}. Widen the range or change the pays.",
                    id,
                    values
                )
            }
            (_, true) if outcome.is_feature() => {
                msg!("\"{0}\" is impossible: no board triggers free spins. Add scatters, or lower minCount.", id)
            }
            (_, true) => {
                msg!("\"{0}\" is impossible: every board triggers free spins. Add symbols, or raise minCount.", id)
            }
            (true, _) => msg!(
                "\"{0}\" is impossible: no board has a value in its range. The nearest is {1}. Widen the range or change the pays.",
                id,
                values
            ),
            (false, _) => msg!(
                "A board for \"{0}\" was not found, though a very rare one may exist. The nearest value is {1}. Widen the range or change the pays.",
                id,
                values
            ),
        }
    }
}
