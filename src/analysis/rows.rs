//! Each outcome's part of the RTP, and of the difference between the actual RTP and the target.

use crate::error::output;
use crate::feature::FreeSpin;
use crate::game::{Game, Outcome, OutcomeType, State};
use crate::pools::{Source, Supply};

output! {
    /// One row per outcome, in the order of the tables.
    pub struct OutcomeRows {
        /// Of paid spins.
        #[serde(rename = "BASE")]
        pub base: Vec<OutcomeRow>,
        /// Of free spins.
        #[serde(rename = "FREE")]
        pub free: Vec<OutcomeRow>,
    }

    /// One outcome's figures. Pays are × bet, before the free multiplier.
    pub struct OutcomeRow {
        /// The outcome.
        pub id: String,
        /// WIN, LOSS or FEATURE.
        #[serde(rename = "type")]
        pub kind: OutcomeType,
        /// Its share of the table's weight.
        pub probability: f64,
        /// Its fixed pay, its range's midpoint, or an open range's minimum.
        pub target_avg: f64,
        /// The mean pay of its boards; null if it has none.
        pub actual_avg: Option<f64>,
        /// What `targetAvg` is compared with: `actualAvg`, plus the triggered features' worth where that classes boards.
        pub actual_value: Option<f64>,
        /// Its part of `rtp.actual.base` or `rtp.actual.free`.
        pub contribution: Option<f64>,
        /// Its part of the actual RTP less the target RTP.
        pub difference: Option<f64>,
        /// The number of boards in its pool; null for a fixed outcome.
        pub boards: Option<usize>,
        /// The share of its boards that trigger free spins.
        pub trigger_share: f64,
        /// The lowest pay of its boards.
        pub min_pay: Option<f64>,
        /// The highest pay of its boards.
        pub max_pay: Option<f64>,
    }
}

/// What an outcome is meant to pay, × bet.
pub(super) fn target_pay(game: &Game, outcome: &Outcome) -> f64 {
    let fixed = || outcome.fixed_pay().unwrap_or(0) as f64;
    game.money.in_bets(outcome.range().map_or_else(fixed, |range| range.target()))
}

/// `feature` is the free spins per round and what each leads to, where the game has an actual RTP.
pub(super) fn rows(game: &Game, supply: &Supply, feature: Option<(f64, FreeSpin)>) -> OutcomeRows {
    let [base, free] = State::ALL.map(|state| {
        let outcomes = game.table(state).outcomes.iter().zip(supply.sources(state));
        outcomes.map(|(outcome, source)| row(game, outcome, source, feature)).collect()
    });
    OutcomeRows { base, free }
}

fn row(game: &Game, outcome: &Outcome, source: &Source, feature: Option<(f64, FreeSpin)>) -> OutcomeRow {
    let moments = source.moments(game, outcome.state);
    let multiplier = game.multiplier(outcome.state) as f64;
    let actual_avg = (!source.shares.is_empty()).then_some(moments.pay / multiplier);
    let by_value = game.classes_by_feature_value();
    let actual_value = match outcome.state {
        State::Base if by_value && moments.trigger > 0.0 => feature.map(|(_, free)| moments.mean_with(&free)),
        _ => actual_avg,
    };
    let spins_per_round = if outcome.state == State::Base { Some(1.0) } else { feature.map(|(spins, _)| spins) };
    // An outcome that is never drawn has no part, even if it has no board either.
    let part = |pay: Option<f64>| {
        let pay = if source.probability == 0.0 { 0.0 } else { pay? };
        Some(spins_per_round? * source.probability * multiplier * pay + 0.0)
    };
    let target_avg = target_pay(game, outcome);
    // Where BASE midpoints hold the feature, FREE has no target of its own to differ from.
    let excess =
        actual_value.map(|value| if by_value && outcome.state == State::Free { 0.0 } else { value - target_avg });
    let in_bets = |share: &crate::feature::Share| game.money.in_bets(share.score.pay as f64);
    OutcomeRow {
        id: outcome.id.clone(),
        kind: outcome.kind,
        probability: source.probability,
        target_avg,
        actual_avg,
        actual_value,
        contribution: part(actual_avg),
        difference: part(excess),
        boards: source.pool.as_ref().map(|pool| pool.boards.len()),
        trigger_share: moments.trigger.min(1.0),
        min_pay: source.shares.first().map(in_bets),
        max_pay: source.shares.last().map(in_bets),
    }
}
