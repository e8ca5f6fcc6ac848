//! The options and the results of `solve` and `solveVariants`.

use serde_json::Value;

use super::odds_targets::OutcomeOdds;
use crate::analysis::{Analysis, Character};
use crate::output::output;
use crate::pools::Pools;
use crate::read::declare::options_of;
use crate::rng::Seed;
use crate::strips::{StopChange, StripMove, WeightChange};

/// Declares options with the targets that `solve` and `solveVariants` share.
macro_rules! targets {
    ($(#[$meta:meta])* pub struct $name:ident { $($own:tt)* }) => {
        options_of! {
            $(#[$meta])*
            pub struct $name {
                $($own)*
                /// The share of paid spins that pay, met within 1e-5.
                "hitRate" => hit_rate: f64,
                /// The share of paid spins that win free spins, met within 1e-6.
                "triggerRate" => trigger_rate: f64,
                /// The standard deviation of a round's win, met within 0.01.
                "stdDev" => std_dev: f64,
                /// The mean win of a feature's free spins, met within 0.01. It alone moves FREE.
                "featureValue" => feature_value: f64,
                /// The outcomes or reel sets that keep their odds. An id holds in both tables; `BASE.id` or `FREE.id` in one.
                "locked" => locked: Vec<String>,
                /// The sum of a solved table's weights. Default: the smallest power of ten that is enough.
                "totalWeight" => total_weight: u64,
                /// Pools from `buildPools`. Default: the design's own.
                "pools" => pools: Pools,
                /// The odds of single outcomes, which are then locked.
                "outcomeOdds" => outcome_odds: Vec<OutcomeOdds>,
                /// The bet mode whose round table is solved. Default `base`.
                "mode" => mode: String,
                /// Whether every other mode's round table is brought to the same RTP. Default false.
                "allModes" => all_modes: bool,
            }
        }
    };
}

targets! {
    /// The targets of `solve`, in any combination.
    pub struct SolveOptions {
        /// All wins ÷ all bets, met within 1e-5.
        "rtp" => rtp: f64,
    }
}

targets! {
    /// The options of `solveVariants`.
    pub struct VariantOptions {
        /// The RTP of each variant: at most 20. Default 0.92, 0.94 and 0.96, and where strips change, 0.88 too.
        "rtps" => rtps: Vec<f64>,
        /// Where strips change: as in `solveStrips`. This or any of the next five has a game's reel sets keep their weights.
        "lockedSymbols" => locked_symbols: Vec<String>,
        /// As in `solveStrips`.
        "lockedReels" => locked_reels: Vec<u64>,
        /// As in `solveStrips`.
        "states" => states: Vec<String>,
        /// As in `solveStrips`.
        "move" => moves: StripMove,
        /// As in `solveStrips`.
        "precision" => precision: f64,
        /// As in `solveStrips`.
        "seed" => seed: Seed,
    }
}

output! {
    /// A design that meets the targets.
    pub struct Solution {
        /// The design, changed only in `weights` and `poolFeatureValue`.
        #[cfg_attr(feature = "schema", schemars(with = "crate::design::Design"))]
        pub design: Value,
        /// Its figures. `issues` has an `OUTCOME_COLLAPSED` for each outcome whose odds moved over a hundredfold.
        pub analysis: Analysis,
        /// Its weights.
        pub weights: Weights,
        /// Its `poolConfig.featureValue`; null where no board is classed by it.
        pub pool_feature_value: Option<f64>,
        /// Of `toOutcomeGame`: each mode as chance plays it, and as its tables do.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub comparison: Option<Vec<ModeCharacter>>,
    }

    /// One mode before and after it was given tables.
    pub struct ModeCharacter {
        /// Its id.
        pub mode: String,
        /// By chance.
        pub before: Character,
        /// By its tables.
        pub after: Character,
    }

    /// The weight of each outcome, or in a game of chance of each reel set, in their order.
    pub struct Weights {
        /// Of paid spins, or of the mode's round table.
 #[serde(rename = "BASE")]
        pub base: Vec<f64>,
        /// Of free spins.
        #[serde(rename = "FREE")]
        pub free: Vec<f64>,
    }

    /// Versions of one game. They differ only in their BASE weights, and so share their pools, or else in their strips.
    pub struct Variants {
        /// In the order of `rtps`.
        pub variants: Vec<Variant>,
    }

    /// One version of a game.
    pub struct Variant {
        /// The RTP that it was solved for.
        pub rtp: f64,
        /// The solution.
        #[serde(flatten)]
        pub solution: Solution,
        /// Where strips change: its stops that differ from the design that was given.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub changes: Option<Vec<StopChange>>,
        /// The same for stop weights.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub weight_changes: Option<Vec<WeightChange>>,
    }
}
