//! The options and the result of `roundDistribution`.

use super::rtp_band::RtpBand;
use super::std_errors::StdErrors;
use super::top::Prize;
use crate::error::Issue;
use crate::output::output;
use crate::pools::Pools;
use crate::read::declare::{options_of, words};

options_of! {
    /// The options of `roundDistribution`.
    pub struct RoundOptions {
        /// Pools from `buildPools`. Default: the design's own.
        "pools" => pools: Pools,
        /// The bet mode. Default `base`. `bonus` is the same as `bonusBuy`.
 "mode" => mode: String,
 /// In place of a round: the own win of one such feature, before the cap, as the mode's rounds start it.
 "feature" => feature: String,
        /// Whether to describe a bought round, which needs `featureConfig.buyCost`. Default false.
        "bonusBuy" => bonus_buy: bool,
        /// The confidence of the volatility index and the RTP bands. Default 0.95.
        "confidence" => confidence: f64,
        /// The wins, × bet, whose odds are wanted. Default 10, 100 and 1,000.
        "thresholds" => thresholds: Vec<f64>,
    }
}

words! {
    /// How far the chances of a round's wins can be trusted.
    #[non_exhaustive]
    pub enum RoundMethod {
        /// Every win is one that can occur, with its own chance.
        #[default]
        Exact = "exact",
        /// The pays were too fine to table, so each was split between two steps in a way that keeps the mean.
        Binned = "binned",
        /// The reels were too large to count, so the chances of their pays are estimates.
        Sampled = "sampled",
    }
}

impl RoundMethod {
    pub(super) fn of(is_sampled: bool, is_binned: bool) -> Self {
        match (is_sampled, is_binned) {
            (true, _) => Self::Sampled,
            (false, true) => Self::Binned,
            (false, false) => Self::Exact,
        }
    }
}

output! {
    /// What one round wins, with its free spins and under the cap. Amounts are multiples of the bet.
    pub struct RoundDistribution {
        /// Whether `wins` is exact.
        pub method: RoundMethod,
        /// The step between wins. If binned, that of the rounds with free spins: the others stay exact.
        pub step: f64,
        /// Every win with its chance, in rising order.
        pub wins: Vec<Prize>,
        /// The chance of the wins too rare to list: at most 1e-9.
        pub omitted: f64,
        /// The mean win.
        pub mean: f64,
        /// Its standard deviation.
        pub std_dev: f64,
        /// The price of the round: that of its mode, or 1 for a feature.
        pub cost: f64,
        /// `mean` ÷ `cost`.
        pub rtp: f64,
        /// The chance of winning anything.
        pub hit_rate: f64,
        /// From the median to one in a million.
        pub percentiles: Vec<Percentile>,
        /// The chance of each threshold or more.
        pub odds: Vec<WinOdds>,
        /// The largest win; null where retriggers can add to it without end and there is no cap.
        pub top_win: Option<Prize>,
        /// Whether the sample says too little of the top wins. One below the cap is then only the largest that was found,
        /// and the chance of the cap may be far higher than it is given.
        pub top_is_uncertain: bool,
        /// The RTP by size of win, in bands from 0, 1, 2, 5, 10, 20 and so on.
        pub rtp_by_win: Vec<WinBand>,
        /// The share of winning rounds that win less than they cost.
        pub below_bet_share: f64,
        /// The volatility index.
        pub volatility: Volatility,
        /// Where the measured RTP falls, at that confidence, after a thousand to a hundred million rounds.
        pub rtp_bands: Vec<RtpBand>,
        /// The names of the figures that are not exact.
        pub estimated: Vec<&'static str>,
        /// The standard error of each of those, or a bound on its error where pays were binned. For a list it is the
        /// largest of its entries'; for `wins` it is of the chance of a band of `rtpByWin`, for `topWin` of the chance,
        /// and for `volatility` of the index.
        pub std_errors: StdErrors,
        /// The warnings of `validate`.
        pub issues: Vec<Issue>,
        /// The design's fingerprint.
        pub fingerprint: String,
    }

    /// The smallest win that a share of the rounds does not exceed.
    #[derive(Copy)]
    pub struct Percentile {
        /// That share.
        pub level: f64,
        /// × bet.
        pub win: f64,
        /// Its standard error; 0 if it is exact.
        pub std_error: f64,
    }

    /// The chance of a large win.
    #[derive(Copy)]
    pub struct WinOdds {
        /// × bet.
        pub at_least: f64,
        /// Null where the win may be possible but its chance is too small to tell, or the win too small for binned steps.
        pub probability: Option<f64>,
        /// Its standard error; 0 if it is exact.
        pub std_error: f64,
    }

    /// The winning rounds of one size.
    #[derive(Copy, Default)]
    pub struct WinBand {
        /// The smallest win of the band, × bet. The first band starts above 0.
        pub from: f64,
        /// Where the next band starts; null for the last.
        pub to: Option<f64>,
        /// The chance of such a round.
        pub probability: f64,
        /// Their part of the RTP.
        pub rtp: f64,
        /// The standard error of `probability`; 0 if it is exact.
        pub probability_std_error: f64,
        /// The standard error of `rtp`.
        pub rtp_std_error: f64,
    }

    /// The spread of a game in one number.
    #[derive(Copy)]
    pub struct Volatility {
        /// Two-sided.
        pub confidence: f64,
        /// The normal quantile for it.
        pub z: f64,
        /// z × `stdDev` ÷ `cost`.
        pub index: f64,
    }
}
