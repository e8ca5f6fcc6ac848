//! One row of the spin log.

use crate::game::{Grid, OutcomeType, State};
use crate::pay::{RuleType, WinEvent};
use crate::present::{Effect, TeaseBlock};
use crate::read::declare::words;

words! {
    /// Where a spin's board comes from.
    #[non_exhaustive]
    pub enum PatternSource {
        /// Built around the outcome's `winCondition` or `winConfig`.
        Generated = "GENERATED",
        /// The outcome has patterns: one is shown as written, or stands in for a board built from its `winConfig`.
        Legacy = "LEGACY",
        /// Drawn from the pool of a range outcome.
        Pool = "POOL",
        /// The window of reels that stopped at random.
        Reels = "REELS",
        /// No win had to be placed (a fixed LOSS or FEATURE), or boards are off.
        #[default]
        None = "NONE",
    }
}

fn with_null_blanks<S: serde::Serializer>(grid: &Option<Grid>, serializer: S) -> Result<S::Ok, S::Error> {
    let rows =
        grid.as_ref().map(|grid| grid.iter().map(|row| row.iter().map(|id| (!id.is_empty()).then_some(id)).collect()));
    serde::Serialize::serialize(&rows.map(Iterator::collect::<Vec<Vec<_>>>), serializer)
}

/// Declares the log's columns once, for the struct and for the CSV.
macro_rules! columns {
    ($($(#[doc = $doc:literal])* $name:literal => $field:ident: $type:ty,)*) => {
        /// One spin: the columns of the log, its board and its wins. Amounts are money.
        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(rename_all = "camelCase")]
        #[non_exhaustive]
        pub struct Spin {
            $($(#[doc = $doc])* #[serde(rename = $name)] pub $field: $type,)*
            /// The final board, `grid[row][col]`; null with boards off. Below a short reel a cell is null, or in Rust empty.
            #[serde(serialize_with = "with_null_blanks")]
            #[cfg_attr(feature = "schema", schemars(with = "Option<Grid>"))]
            pub grid: Option<Grid>,
            /// In a cascade: the boards that follow it.
            #[serde(skip_serializing_if = "Vec::is_empty")]
            pub later_grids: Vec<Grid>,
            /// The wins on all its boards, with the free multiplier and before the cap.
            pub win_events: Vec<WinEvent>,
            /// In a state with reel sets: the one that it drew.
            #[serde(skip_serializing_if = "Option::is_none")]
            pub reel_set_id: Option<String>,
            /// In a game with listed triggers, bet modes or memory: the name of its state, or of the feature that is no spins.
            /// `state` is then BASE for a paid spin and FREE for any other play.
            #[serde(skip_serializing_if = "Option::is_none")]
            pub feature: Option<String>,
            /// Of a feature that is no spins: the prizes that it drew.
            #[serde(skip_serializing_if = "Vec::is_empty")]
            pub prize_ids: Vec<String>,
            /// With the option `stops`, in a state with strips: each reel's stop, from 0.
            #[serde(skip_serializing_if = "Option::is_none")]
            pub stops: Option<Vec<usize>>,
        }

        #[cfg(target_arch = "wasm32")]
        impl Spin {
            pub(super) const COLUMNS: &[&dyn super::csv::CsvField] = &[$(&$name),*];

            pub(super) fn cells(&self) -> [&dyn super::csv::CsvField; Self::COLUMNS.len()] {
                [$(&self.$field),*]
            }
        }
    };
}

columns! {
    /// Its place among all spins, from 1.
    "globalSpinIndex" => global_spin_index: u64,
    /// The place of its round, from 1.
    "baseSpinIndex" => base_spin_index: u64,
    /// The state in which it was played.
    "state" => state: State,
    /// The outcome that it drew, or with a round table that of its round; null in a reel game.
    "outcomeId" => outcome_id: Option<String>,
    /// The outcome's type. In a reel game: FEATURE if it triggers, else WIN if it pays.
    "type" => kind: OutcomeType,
    /// What it won, after the free multiplier and the cap.
    "winAmount" => win_amount: f64,
    /// The outcome's id if the spin triggers; else empty.
    "triggeredFeatureId" => triggered_feature_id: String,
    /// Where its board comes from.
    "patternSource" => pattern_source: PatternSource,
    /// The kind of win that a fixed outcome declares.
    "winConditionType" => win_condition_type: Option<RuleType>,
    /// The payline on which a declared line win stands, from 0.
    "generatedWinLine" => generated_win_line: Option<usize>,
    /// The cells that were placed for a declared win.
    "anchorsCount" => anchors_count: usize,
    /// The effect that the visual layer set out to show.
    "visualRequestedType" => visual_requested_type: Effect,
    /// The effect that is on the final board.
    "visualAppliedType" => visual_applied_type: Effect,
    /// Whether there is one.
    "visualApplied" => visual_applied: bool,
    /// The paylines on which it stands, joined with commas.
    "visualPaylinesChosen" => visual_paylines_chosen: String,
    /// The attempts at the effect.
    "visualAttemptsUsed" => visual_attempts_used: usize,
    /// MAX_RETRIES if a requested effect was given up; else empty.
    "visualGuardFailReason" => visual_guard_fail_reason: String,
    /// The visual layer's key, block and place in that block's stream, joined with dashes; empty where it did not run.
    "visualSeed" => visual_seed: String,
    /// Whether the outcome can have a tease.
    "teaseEligible" => tease_eligible: bool,
    /// Its chance of one, if so.
    "teaseChanceUsed" => tease_chance_used: Option<f64>,
    /// The roll, from 0 up to 1, that must be below that chance.
    "teaseRoll" => tease_roll: Option<f64>,
    /// The first check that kept it from a tease.
    "teaseBlockedBy" => tease_blocked_by: TeaseBlock,
    /// For an effect that was given up, JSON with `effect`, `attempts`, `lastReason` and `paylineIndex`; else empty.
    "visualGuardFailDetail" => visual_guard_fail_detail: String,
    /// How each attempt ended, joined with semicolons; the last is SUCCESS or MAX_RETRIES.
    "visualAttemptReasons" => visual_attempt_reasons: String,
    /// What the outcome pays, with the free multiplier and before the cap.
    "expectedWinAmount" => expected_win_amount: f64,
    /// What the events on the final board pay, on the same terms; null if it was not evaluated.
    "evaluatedWinAmount" => evaluated_win_amount: Option<f64>,
    /// Whether the board shows its outcome; null if it was not evaluated.
    "evaluationMatch" => evaluation_match: Option<bool>,
    /// The events on it; null if it was not evaluated.
    "evaluatedEventCount" => evaluated_event_count: Option<usize>,
    /// Their different rule types, joined with commas.
    "evaluatedRuleTypes" => evaluated_rule_types: String,
    /// The events as JSON; empty if there are none.
    "eventsJson" => events_json: String,
    /// The state before the spin.
    "stateBefore" => state_before: State,
    /// The state of the next spin.
    "stateAfter" => state_after: State,
    /// The free spins left after it.
    "freeRemainingAfter" => free_remaining_after: u64,
    /// How many of the triggering scatter the final board shows; null with boards off.
    "scatterCount" => scatter_count: Option<usize>,
    /// Whether scatters were placed to order.
    "scatterGuardApplied" => scatter_guard_applied: bool,
    /// The attempts that this took.
    "scatterAttemptsUsed" => scatter_attempts_used: u32,
    /// Whether they all failed, so that a known board was varied instead.
    "scatterFallbackUsed" => scatter_fallback_used: bool,
    /// The any-position symbol that the outcome declares; else empty.
    "anyPosSymbolId" => any_pos_symbol_id: String,
    /// How many of it the outcome declares.
    "anyPosTargetCount" => any_pos_target_count: Option<usize>,
    /// How many any-position symbols the final board shows; null with boards off.
    "anyPosActualCount" => any_pos_actual_count: Option<usize>,
    /// Whether any-position symbols were placed to order.
    "anyPosGuardApplied" => any_pos_guard_applied: bool,
    /// The attempts that this took.
    "anyPosAttemptsUsed" => any_pos_attempts_used: u32,
    /// Whether they all failed, so that a known board was varied instead.
    "anyPosFallbackUsed" => any_pos_fallback_used: bool,
}
