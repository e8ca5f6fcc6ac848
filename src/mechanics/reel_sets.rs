//! Reel sets: each spin draws one by weight, and its fields replace the state's for that spin.
//!
//! ```json
//! { "reelSets": [{ "id": "usual", "weight": 19 }, { "id": "hot", "weight": 1, "reels": [["A"], ["A"]], "multiplier": 2 }] }
//! ```

use super::ModifierConfig;
use super::cascade::CascadeConfig;
use super::cell_weights::CellWeightsConfig;
use super::state_symbols::SymbolOverride;
use crate::error::Findings;
use crate::limits;
use crate::paytable::{NumberOrOdds, odds_of_list};
use crate::read::Keyed;
use crate::read::declare::records;
use crate::rng::Odds;

records! {
    /// One of the sets of reels that a spin can draw. What it does not give stays as in its state.
    pub(crate) struct ReelSetConfig {
        /// Its id, unique in its state.
        "id" => id: String,
        /// Its share of the sets' total weight is its probability.
        "weight" => weight: f64,
        /// One strip of symbol ids per reel.
        "reels" => reels: Option<Vec<Vec<String>>>,
        /// A weight for each stop of each strip.
        "stopWeights" => stop_weights: Option<Vec<Vec<f64>>>,
        /// In place of strips: the odds of each cell's symbol.
        "cellWeights" => cell_weights: Option<CellWeightsConfig>,
        /// In place of the state's.
        "modifiers" => modifiers: Option<Vec<ModifierConfig>>,
        /// In place of the state's.
        "multiplier" => multiplier: Option<NumberOrOdds>,
        /// In place of the state's.
        "symbols" => symbols: Option<Keyed<SymbolOverride>>,
        /// In place of the state's.
        "cascade" => cascade: Option<CascadeConfig>,
    }
}

/// The fields of a state that a reel set can replace.
pub(crate) const KEYS: [&str; 7] =
    ["reels", "stopWeights", "cellWeights", "modifiers", "multiplier", "symbols", "cascade"];

/// Checks the ids and the weights of some sets, and returns their odds.
pub(crate) fn odds(sets: &[ReelSetConfig], path: &str, findings: &mut Findings) -> Option<Odds> {
    let weights: Vec<_> = sets.iter().map(|set| (&*set.id, set.weight)).collect();
    odds_of_list(&weights, limits::REEL_SETS, &path, findings)
}
