//! What a simulation found.

use super::player::Player;
use super::tally::{Tally, WinTotal};
use crate::error::Issue;
use crate::game::{Outcome, State};
use crate::output::output;
use crate::rng::Seed;

/// The standard errors on either side of a mean that hold 95% of a normal distribution.
pub(super) const Z_95: f64 = 1.96;

/// That span around an RTP, and not below 0.
pub(super) fn band95(rtp: f64, standard_error: f64) -> [f64; 2] {
    [(rtp - Z_95 * standard_error).max(0.0), rtp + Z_95 * standard_error]
}

output! {
    /// What a run paid. Rates are fractions, and amounts are multiples of the bet unless they say money.
    pub struct Report {
        /// The seed that repeats this run.
        pub seed: Seed,
        /// The bet mode.
        pub mode: String,
        /// The price of its round, × bet. RTPs and `stdDev` are per unit staked.
        pub cost: f64,
        /// The rounds, each with a paid spin unless the mode buys a feature.
        pub base_spins: u64,
        /// Free spins played.
        pub free_spins: u64,
        /// All bets, in money.
        pub total_bet: f64,
        /// All wins, in money.
        pub total_win: f64,
        /// All wins ÷ all bets.
        pub rtp: f64,
        /// The part of it won on paid spins.
        pub base_rtp: f64,
        /// The part of it won in features.
        pub free_rtp: f64,
        /// `rtp` ± 1.96 standard errors, and not below 0. It is too narrow until the rare large wins have come up.
        pub confidence95: [f64; 2],
        /// The share of paid spins whose own pay is above 0.
        pub hit_rate: f64,
        /// Rounds that began by winning a feature. Retriggers do not count.
        pub trigger_count: u64,
        /// Their share of the paid spins.
        pub trigger_rate: f64,
        /// The standard deviation of the rounds' wins.
        pub std_dev: f64,
        /// The largest win of one spin.
        pub max_win: f64,
        /// The largest win of one round.
        pub max_round_win: f64,
        /// The final boards that were evaluated: one per spin, but none for a pattern or without boards. Each is
        /// checked against its outcome. A reel game has no outcomes, so its boards are priced and not checked.
        pub evaluations: u64,
        /// The boards that contradicted their outcome: 0, since the first one stops the run with an error.
        pub mismatch_count: u64,
        /// What each outcome did; empty in a reel game.
        pub outcomes: OutcomeCounts,
        /// Each feature that the mode can start; empty in a game with outcomes.
        pub features: Vec<FeatureCount>,
        /// For each of the `thresholds`.
        pub big_wins: Vec<BigWinCount>,
        /// The warnings of `validate`.
        pub issues: Vec<Issue>,
    }

    /// The rounds that won one feature, once or more.
    pub struct FeatureCount {
        /// Its name.
        pub id: String,
        /// Their number.
        pub count: u64,
        /// Their share of all rounds.
        pub frequency: f64,
        /// Null with fewer than two.
        pub gap: Option<Gap>,
    }

    /// The rounds that won at least some amount.
    #[derive(Copy)]
    pub struct BigWinCount {
        /// × bet.
        pub at_least: f64,
        /// Their number.
        pub count: u64,
        /// Their share of all rounds.
        pub frequency: f64,
        /// Null with fewer than two.
        pub gap: Option<Gap>,
    }

    /// What the outcomes did, in the order of their tables.
    pub struct OutcomeCounts {
        /// Those of paid spins, or of the mode's round table.
        #[serde(rename = "BASE")]
        pub base: Vec<OutcomeCount>,
        /// Those of free spins.
        #[serde(rename = "FREE")]
        pub free: Vec<OutcomeCount>,
    }

    /// What one outcome did.
    pub struct OutcomeCount {
        /// The outcome.
        pub id: String,
        /// The spins that drew it.
        pub count: u64,
        /// Their share of its state's spins.
        pub frequency: f64,
        /// Their wins ÷ all bets.
        pub contribution: f64,
        /// Null for a FREE outcome, and with fewer than two hits.
        pub gap: Option<Gap>,
    }

    /// The differences between the numbers of the successive rounds that drew an outcome, a feature or a large win.
    #[derive(Copy)]
    pub struct Gap {
        /// Their mean.
        pub avg: f64,
        /// Their exact median; of an even count, the mean of the middle two.
        pub median: f64,
        /// The largest.
        pub max: u64,
    }

    /// How far a run has come.
    #[derive(Copy)]
    pub struct Progress {
        /// The rounds played so far.
        pub spins: u64,
        /// The rounds of the whole run.
        pub total: u64,
        /// The RTP so far.
        pub rtp: f64,
    }
}

/// Wins in units ÷ the bets of some rounds; 0 before the first.
fn rate(player: &Player, won: u128, rounds: u64) -> f64 {
    won as f64 / (rounds.max(1) as f64 * player.game.money.units_per_bet() as f64 * player.mode.cost)
}

impl Progress {
    pub(super) fn new(player: &Player, tally: &Tally, total: u64) -> Self {
        let [base, free] = State::ALL.map(|state| tally.total(state));
        Self { spins: base.count, total, rtp: rate(player, base.won + free.won, base.count) }
    }
}

impl Report {
    pub(super) fn new(player: &Player, tally: &Tally) -> Self {
        let Player { game, seed, mode, .. } = player;
        let money = game.money;
        let [base, free] = State::ALL.map(|state| tally.total(state));
        let (rounds, won) = (base.count as f64, base.won + free.won);
        let rtp = rate(player, won, base.count);
        let mean = won as f64 / rounds;
        let std_dev = money.in_bets((tally.sum_of_squares() / rounds - mean * mean).max(0.0).sqrt()) / mode.cost;
        let counts = |state: State, spins: u64| {
            let count = |(outcome, row): (&Outcome, &WinTotal)| OutcomeCount {
                id: outcome.id.clone(),
                count: row.count,
                frequency: row.count as f64 / spins.max(1) as f64,
                contribution: rate(player, row.won, base.count),
                gap: (state == State::Base).then(|| tally.gaps[outcome.index].summary(row.count)).flatten(),
            };
            let of_rounds = mode.table.outcomes.iter().zip(&tally.round_rows).filter(|_| state == State::Base);
            game.table(state).outcomes.iter().zip(&tally.rows[state as usize]).chain(of_rounds).map(count).collect()
        };
        Self {
            seed: seed.clone(),
            mode: mode.id.clone(),
            cost: mode.cost,
            features: player
                .features
                .iter()
                .zip(&tally.features)
                .map(|(&feature, gaps)| FeatureCount {
                    id: game.feature_name(feature).into(),
                    count: gaps.hits,
                    frequency: gaps.hits as f64 / rounds,
                    gap: gaps.summary(),
                })
                .collect(),
            big_wins: player
                .thresholds
                .iter()
                .zip(&tally.big_wins)
                .map(|(&at_least, gaps)| BigWinCount {
                    at_least,
                    count: gaps.hits,
                    frequency: gaps.hits as f64 / rounds,
                    gap: gaps.summary(),
                })
                .collect(),
            issues: game.warnings().to_vec(),
            base_spins: base.count,
            free_spins: free.count,
            total_bet: money.amount(rounds * money.in_units(mode.cost)),
            total_win: money.amount(won as f64),
            rtp,
            base_rtp: rate(player, base.won, base.count),
            free_rtp: rate(player, free.won, base.count),
            confidence95: band95(rtp, std_dev / rounds.sqrt()),
            hit_rate: tally.hits as f64 / rounds,
            trigger_count: tally.triggers,
            trigger_rate: tally.triggers as f64 / rounds,
            std_dev,
            max_win: money.in_bets(tally.max_win as f64),
            max_round_win: money.in_bets(tally.max_round_win as f64),
            evaluations: tally.evaluations,
            mismatch_count: 0,
            outcomes: OutcomeCounts { base: counts(State::Base, base.count), free: counts(State::Free, free.count) },
        }
    }
}
