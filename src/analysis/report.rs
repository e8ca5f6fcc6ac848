//! The options and the result of `analyze`.

use super::breakdown::Breakdowns;
use super::buy::BonusBuy;
use super::combinations::Combinations;
use super::rows::OutcomeRows;
use super::std_errors::StdErrors;
use super::top::Prize;
use crate::error::Issue;
use crate::output::output;
use crate::pools::Pools;
use crate::read::declare::options_of;

options_of! {
    /// The options of `analyze`.
    pub struct AnalyzeOptions {
        /// Pools from `buildPools`. Default: the design's own.
        "pools" => pools: Pools,
        /// The bet mode: `base`, the default.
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
        /// All wins ÷ all bets.
        pub rtp: Rtp,
        /// The share of paid spins whose own pay is above 0.
        pub hit_rate: Option<f64>,
        /// The share of rounds that win anything.
        pub round_hit_rate: Option<f64>,
        /// The share of paid spins that win free spins.
        pub trigger_rate: Option<f64>,
        /// The mean length of a feature, retriggers included. Under a cap, only the spins that are played count.
        pub expected_free_spins: Option<f64>,
        /// The mean win of a feature's free spins. Under a cap, only what is paid counts.
        pub feature_value: Option<f64>,
        /// The standard deviation of a whole round's win.
        pub std_dev: Option<f64>,
        /// The largest win of a round and its chance; null where retriggers can add to it without end and there is no cap.
        pub top_win: Option<Prize>,
        /// The largest pay of one spin, multiplied and capped, and how many spins per round draw it.
        pub top_spin: Option<Prize>,
        /// Whether the sample says too little of the top wins. One below the cap is then only the largest that was found,
        /// and the chance of the cap may be far higher than it is given.
        pub top_is_uncertain: bool,
        /// A bought round; null without `featureConfig.buyCost` or a trigger.
        pub bonus_buy: Option<BonusBuy>,
        /// The number for `poolConfig.featureValue`; null where no board is classed by it.
        pub pool_feature_value: Option<f64>,
        /// The names of the figures that are not exact.
        pub estimated: Vec<&'static str>,
        /// The standard error of each of those, or a bound on its error where pays were binned. That of `rtp` holds for
        /// each of its parts. For `topWin` and `topSpin` it is of the chance, for `bonusBuy` of the RTP, and for
        /// `outcomes` and `breakdown` of any contribution.
        pub std_errors: StdErrors,
        /// Why a figure is null, then every warning of `validate`, then warnings on the pools, and advice.
        pub issues: Vec<Issue>,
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
        /// Weights × the ranges' midpoints. Null in a reel game.
        pub target: Option<Split>,
        /// Weights × what the boards really pay.
        pub actual: Option<Split>,
    }

    /// An RTP by the state that pays it.
    #[derive(Copy)]
    pub struct Split {
        /// From paid spins.
        pub base: f64,
        /// From free spins.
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
