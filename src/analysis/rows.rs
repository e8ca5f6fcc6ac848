//! Each outcome's part of the RTP, and of the difference between the actual RTP and the target.

use super::lattice::Spin;
use super::pricer::{Pricer, RoundMoments};
use crate::game::{Game, Outcome, OutcomeType, State};
use crate::output::output;
use crate::payoff::SpinResult;
use crate::pools::{Source, SpinOdds};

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

    /// One outcome's figures. Pays are × bet, before the free multiplier and the cap.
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

/// The rows, and the error from [`Pricer::free_pays`] if they are approximate. `priced` has the worth of a round, where the game has an actual RTP.
pub(super) fn rows(
    game: &Game,
    spin_odds: &SpinOdds,
    priced: Option<(&Pricer, RoundMoments)>,
) -> (OutcomeRows, Option<f64>) {
    let free_pays = priced.filter(|_| !game.is_reel_game()).map(|(pricer, round)| pricer.free_pays(spin_odds, &round));
    let free_spins = priced.map(|(pricer, _)| pricer.uncut_spins(spin_odds));
    let [base, free] = State::ALL.map(|state| {
        let paid = |outcome: &Outcome, source: &Source| match state {
            State::Base => Paid::in_base(game, source, priced.map(|(pricer, _)| pricer)),
            State::Free => Paid {
                draws: free_spins,
                own: free_pays.as_ref().map(|(pays, _)| pays[outcome.index]),
                feature: Some(0.0),
            },
        };
        let outcomes = game.table(state).outcomes.iter().zip(spin_odds.sources(state));
        outcomes.map(|(outcome, source)| row(game, outcome, source, paid(outcome, source))).collect()
    });
    (OutcomeRows { base, free }, free_pays.and_then(|(_, error)| error).filter(|_| !game.is_reel_game()))
}

/// What an outcome would come to per round, under the cap, if every spin of its state drew it.
#[derive(Clone, Copy)]
struct Paid {
    /// The number of those spins, were there no cap.
    draws: Option<f64>,
    /// Their pay, with the multiplier.
    own: Option<f64>,
    /// The win of the features that they trigger, where that counts as part of their value.
    feature: Option<f64>,
}

impl Paid {
    fn in_base(game: &Game, source: &Source, pricer: Option<&Pricer>) -> Self {
        let results = || source.payoff.results();
        let cut = |result: SpinResult| result.probability * Spin::played(game, result).pay as f64;
        let is_cut = game.cap.zip(results().next_back()).is_some_and(|(cap, top)| top.pay > cap);
        let own = if is_cut { game.money.in_bets(results().map(cut).sum()) } else { source.payoff.moments.pay };
        let feature = if game.classes_by_feature_value() && source.payoff.moments.trigger > 0.0 {
            pricer.map(|pricer| pricer.moments(&mut results()).free)
        } else {
            Some(0.0)
        };
        Self { draws: Some(1.0), own: Some(own), feature }
    }
}

fn row(game: &Game, outcome: &Outcome, source: &Source, paid: Paid) -> OutcomeRow {
    let moments = source.payoff.moments;
    let multiplier = game.multiplier(outcome.state) as f64;
    let actual_avg = (!source.payoff.is_empty()).then_some(moments.pay / multiplier);
    let actual_value = actual_avg.zip(paid.feature).map(|(own, feature)| own + feature);
    // An outcome that is never drawn has no part, even if it has no board either.
    let part = |pay: Option<f64>| {
        let pay = if source.probability == 0.0 { paid.draws.and(Some(0.0)) } else { actual_avg.and(pay) };
        Some(source.probability * pay? + 0.0)
    };
    let target_avg = target_pay(game, outcome);
    // Where BASE midpoints hold the feature, FREE has no target of its own to differ from.
    let has_target = outcome.state == State::Base || !game.classes_by_feature_value();
    let excess = || {
        Some(if has_target {
            paid.own? + paid.feature? - paid.draws? * multiplier * target_avg
        } else {
            paid.draws? * 0.0
        })
    };
    let in_bets = |result: SpinResult| game.money.in_bets((result.pay / game.multiplier(outcome.state)) as f64);
    OutcomeRow {
        id: outcome.id.clone(),
        kind: outcome.kind,
        probability: source.probability,
        target_avg,
        actual_avg,
        actual_value,
        contribution: part(paid.own),
        difference: part(excess()),
        boards: source.pool.as_ref().map(|pool| pool.scores.len()),
        trigger_share: moments.trigger.min(1.0),
        min_pay: source.payoff.results().next().map(in_bets),
        max_pay: source.payoff.results().next_back().map(in_bets),
    }
}
