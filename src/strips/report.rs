//! The options and the results of `solveStrips`.

use serde_json::Value;

use crate::analysis::Analysis;
use crate::output::output;
use crate::read::declare::{options_of, words};
use crate::rng::Seed;

words! {
    /// What the strip solver changes.
    #[non_exhaustive]
    pub enum StripMove {
        /// The symbols at some stops.
        #[default]
        Symbols = "SYMBOLS",
        /// `stopWeights` alone, so the physical strips stay.
        Weights = "WEIGHTS",
    }
}

options_of! {
    /// The targets of `solveStrips`, in any combination, and its locks.
    pub struct SolveStripsOptions {
        /// All wins ÷ all stakes, met within 0.00005, or within two standard errors where it is an estimate.
        "rtp" => rtp: f64,
        /// The share of paid spins that pay, met within 0.0025.
        "hitRate" => hit_rate: f64,
        /// The share of paid spins that win a feature, met within 2% of itself. Only this target adds or removes stops
        /// and moves scatters.
        "triggerRate" => trigger_rate: f64,
        /// Ids of symbols whose stops stay as they are.
        "lockedSymbols" => locked_symbols: Vec<String>,
        /// Reels that stay as they are, from 0.
        "lockedReels" => locked_reels: Vec<u64>,
        /// The states whose strips may change. Default: all that the mode plays.
        "states" => states: Vec<String>,
        /// The bet mode whose figures are met. Default `base`.
        "mode" => mode: String,
        /// Default: WEIGHTS where all those strips have `stopWeights`, and else SYMBOLS.
        "move" => moves: StripMove,
        /// Where the RTP is an estimate, its standard error. Default 0.002.
        "precision" => precision: f64,
        /// Chooses among changes that are as good. Default 0.
        "seed" => seed: Seed,
    }
}

output! {
    /// One stop that differs from the design that was given.
    pub struct StopChange {
        /// The state in which the strip is written.
        pub state: String,
        /// Its reel set, if it is in one.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub reel_set_id: Option<String>,
        /// From 0.
        pub reel: usize,
        /// From 0: its place on the old strip, or for a stop that was added, on the new one.
        pub stop: usize,
        /// The old symbol; null for a stop that was added.
        pub from: Option<String>,
        /// The new symbol; null for a stop that was removed.
        pub to: Option<String>,
    }

    /// One stop weight that differs from the design that was given.
    pub struct WeightChange {
        /// The state in which the weights are written.
        pub state: String,
        /// Their reel set, if they are in one.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub reel_set_id: Option<String>,
        /// From 0.
        pub reel: usize,
        /// From 0.
        pub stop: usize,
        /// The old weight.
        pub from: f64,
        /// The new weight.
        pub to: f64,
    }

    /// A design with other strips.
    pub struct StripDraft {
        /// The design, changed only in `reels` and `stopWeights`.
        #[cfg_attr(feature = "schema", schemars(with = "crate::design::Design"))]
        pub design: Value,
        /// Its stops that differ.
        pub changes: Vec<StopChange>,
        /// Its stop weights that differ.
        pub weight_changes: Vec<WeightChange>,
    }

    /// A design whose strips meet the targets.
    pub struct StripSolution {
        /// The design and its changes.
        #[serde(flatten)]
        pub draft: StripDraft,
        /// Its figures. An estimated RTP is from draws that the search never saw, and `issues` says so.
        pub analysis: Analysis,
        /// False if the search was cancelled first. The design is then the best so far.
        pub is_met: bool,
    }

    /// How far a search has come.
    pub struct StripProgress {
        /// The best design so far.
        #[serde(flatten)]
        pub draft: StripDraft,
        /// The RTP that is being sought, if there is one.
        pub target_rtp: Option<f64>,
        /// About what that design gives. Only `analyze` can vouch for these.
        pub rough_rtp: f64,
        /// Null unless a hit rate is sought.
        pub rough_hit_rate: Option<f64>,
        /// The changes that have been priced.
        pub candidates: usize,
    }
}
