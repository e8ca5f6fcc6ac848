//! The options and the result of `analyze`.

use super::breakdown::Breakdowns;
use super::buy::BonusBuy;
use super::combinations::Combinations;
use super::features::{FeatureLink, FeatureRow};
use super::rows::OutcomeRows;
use super::std_errors::StdErrors;
use super::top::Prize;
use crate::error::{Code, Error, Issue, Result};
use crate::game::{Game, Mode};
use crate::output::output;
use crate::pools::Pools;
use crate::read::declare::options_of;

options_of! {
    /// The options of `analyze`.
    pub struct AnalyzeOptions {
        /// Pools from `buildPools`. Default: the design's own.
        "pools" => pools: Pools,
        /// The bet mode. Default `base`.
        "mode" => mode: String,
        /// An RTP under this gets a warning. Default 0.75.
        "minRtp" => min_rtp: f64,
        /// A top win rarer than one in this many rounds gets a warning. Default 100 million.
        "maxTopWinOdds" => max_top_win_odds: f64,
    }
}

output! {
    /// What a game pays. Rates are fractions and amounts are multiples of the bet. A figure is null where it cannot
    /// be known, and `issues` then says why.
    pub struct Analysis {
        /// The bet mode.
        pub mode: String,
        /// The price of its round, × bet. RTPs and `stdDev` are per unit staked, and wins stay multiples of the bet.
        pub cost: f64,
        /// Its cap, × bet.
        pub max_win: Option<f64>,
        /// All wins ÷ all bets.
        pub rtp: Rtp,
        /// The share of paid spins whose own pay is above 0; null for a mode without a paid spin.
        pub hit_rate: Option<f64>,
        /// The share of rounds that win anything.
        pub round_hit_rate: Option<f64>,
        /// The share of rounds whose paid spin wins a feature.
        pub trigger_rate: Option<f64>,
        /// The mean length of a feature, retriggers included. Under a cap, only the spins that are played count.
        /// With listed triggers, bet modes or memory: all the free spins of a round that has a feature, before the cap.
        pub expected_free_spins: Option<f64>,
        /// The mean win after the paid spin, in a round that has a feature. Under a cap, only what is paid counts.
        pub feature_value: Option<f64>,
        /// The standard deviation of a whole round's win.
        pub std_dev: Option<f64>,
        /// The largest win of a round and its chance; null where retriggers can add to it without end and there is no cap.
        pub top_win: Option<Prize>,
        /// The largest pay of one spin, multiplied and capped, and how many spins per round draw it. Null in a game
        /// with listed triggers, bet modes or memory.
        pub top_spin: Option<Prize>,
        /// Whether the sample says too little of the top wins. One below the cap is then only the largest that was found,
        /// and the chance of the cap may be far higher than it is given.
        pub top_is_uncertain: bool,
        /// A bought round; null without `featureConfig.buyCost` or a trigger, and where this mode or `bonus` has a
/// round table.
        pub bonus_buy: Option<BonusBuy>,
        /// The number for `poolConfig.featureValue`; null where no board is classed by it.
        pub pool_feature_value: Option<f64>,
        /// The names of the figures that are not exact.
        pub estimated: Vec<&'static str>,
        /// The standard error of each of those, or a bound on its error where pays were binned. That of `rtp` holds for
        /// each of its parts. For `topWin` and `topSpin` it is of the chance, for `bonusBuy` of the RTP, and for
        /// `outcomes`, `features` and `breakdown` of any contribution.
        pub std_errors: StdErrors,
        /// The spins behind the estimates, over all states, drawn from `poolConfig.seed`. 0 where none were sampled.
        pub spins_sampled: f64,
        /// Why a figure is null, then every warning of `validate`, then warnings on the pools, and advice.
        pub issues: Vec<Issue>,
        /// Each feature that a round can start: states, and then those under `features`.
        pub features: Vec<FeatureRow>,
        /// How a round gets to each.
        pub feature_links: Vec<FeatureLink>,
        /// Each outcome's part.
        pub outcomes: OutcomeRows,
        /// Hits and RTP by symbol and run length; null unless it is a reel game, and where clusters, cascades or modifiers put them out of reach.
        pub combinations: Option<Combinations>,
        /// The RTP by symbol and by the depth of a cascade; null unless it has cascades, clusters or pays anywhere.
        pub breakdown: Option<Breakdowns>,
        /// The design's fingerprint.
        pub fingerprint: String,
    }

    /// The RTP that is meant and the RTP that is paid.
    #[derive(Copy)]
    pub struct Rtp {
        /// Weights × the ranges' midpoints. Null in a reel game, a round table and a table made by `toOutcomeGame`.
        pub target: Option<Split>,
        /// Weights × what the boards really pay.
        pub actual: Option<Split>,
        /// The standard error of each part of `actual`; absent where that is exact.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub std_errors: Option<Split>,
    }

    /// An RTP by the state that pays it.
    #[derive(Copy)]
    pub struct Split {
        /// From paid spins.
        pub base: f64,
        /// From free spins and all other features.
        pub free: f64,
        /// Their sum.
        pub total: f64,
    }
}

impl Split {
    pub(super) fn new(base: f64, free: f64) -> Self {
        Self { base, free, total: base + free }
    }
}

impl Analysis {
    /// Of a mode whose rounds never end or pass a limit: no figure, and the issues that say so. Other errors pass on.
    pub(super) fn of_error(game: &Game, mode: &Mode, error: Error) -> Result<Self> {
        if !matches!(error.code, Code::EndlessFeature | Code::Limit) {
            return Err(error);
        }
        let mut issues = error.issues;
        issues.extend_from_slice(game.warnings());
        Ok(Self { issues, ..Self::unknown(game, mode) })
    }

    /// Without any figure.
    pub(super) fn unknown(game: &Game, mode: &Mode) -> Self {
        Self {
            mode: mode.id.clone(),
            cost: mode.cost,
            max_win: mode.cap.map(|cap| game.money.in_bets(cap as f64)),
            rtp: Rtp { target: None, actual: None, std_errors: None },
            hit_rate: None,
            round_hit_rate: None,
            trigger_rate: None,
            expected_free_spins: None,
            feature_value: None,
            std_dev: None,
            top_win: None,
            top_spin: None,
            top_is_uncertain: false,
            bonus_buy: None,
            pool_feature_value: None,
            estimated: Vec::new(),
            std_errors: StdErrors::new(),
            spins_sampled: 0.0,
            issues: Vec::new(),
            features: Vec::new(),
            feature_links: Vec::new(),
            outcomes: OutcomeRows { base: Vec::new(), free: Vec::new() },
            combinations: None,
            breakdown: None,
            fingerprint: game.fingerprint(),
        }
    }
}

output! {
    /// The figures that take no more than a sum. Each is exact, or null where it would take more: ask `analyze` then.
    #[derive(Copy, Default)]
    pub struct Preview {
        /// All wins ÷ all stakes. Null where the cap may cut a feature, or a spin of a reel game.
        pub rtp: Option<Split>,
        /// The RTP if there were no cap. Null where a round table has rounds at the cap.
        pub uncapped_rtp: Option<f64>,
        /// The share of paid spins whose own pay is above 0. Null in a reel game.
        pub hit_rate: Option<f64>,
        /// The share of paid spins that win free spins.
        pub trigger_rate: Option<f64>,
        /// The standard deviation of a round's win ÷ its cost. Null in a reel game, and where `rtp` is.
        pub std_dev: Option<f64>,
    }
}
