//! Cells that are each drawn by themselves, in place of strips.
//!
//! ```json
//! { "cellWeights": { "A": 1, "B": 4 } }
//! { "cellWeights": [{ "A": 1, "B": 4 }, { "A": 1, "B": 4, "W": 1 }, { "A": 1, "B": 4 }] }
//! ```

use crate::error::{Code, Findings, msg};
use crate::paytable::{Drawn, Symbol, SymbolId};
use crate::read::Keyed;
use crate::read::declare::either;

either! {
    /// Odds by symbol id: the same on every reel, or a list with those of each.
    CellWeightsConfig { PerReel(Vec<Keyed<f64>>) if is_array, Same(Keyed<f64>) }
}

/// The odds of a cell on each reel.
pub(crate) type CellWeights = Vec<Drawn<SymbolId>>;

pub(crate) fn compile(
    config: &CellWeightsConfig,
    symbols: &[Symbol],
    cols: usize,
    path: &str,
    findings: &mut Findings,
) -> Option<CellWeights> {
    match config {
        CellWeightsConfig::Same(odds) => Some(vec![Drawn::symbol(odds, symbols, &path, findings)?; cols]),
        CellWeightsConfig::PerReel(reels) if reels.len() != cols => {
            let text = msg!("grid.cols is {0}. Give cellWeights the odds of each reel, not of {1}.", cols, reels.len());
            findings.error(Code::Conflict, path, text);
            None
        }
        CellWeightsConfig::PerReel(reels) => {
            let reel = |(col, odds)| Drawn::symbol(odds, symbols, &format_args!("{path}[{col}]"), findings);
            Some(reels.iter().enumerate().filter_map(reel).collect::<Vec<_>>()).filter(|reels| reels.len() == cols)
        }
    }
}
