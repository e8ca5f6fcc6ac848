//! Cascades: the cells of every win are removed, those above fall, new ones fill the gaps, and the board is priced again.
//!
//! ```json
//! { "cascade": { "multipliers": [1, 2, 3, 5], "scatters": "LAST", "maxBoards": 100 } }
//! ```

use super::cell_weights::{self, CellWeights, CellWeightsConfig};
use crate::digest::Digest;
use crate::error::{Code, Findings, msg};
use crate::limits;
use crate::paytable::{Symbol, SymbolId, bounds, strips};
use crate::read::declare::{records, words};
use crate::rng::{Draw, Site};

const DEFAULT_MAX_BOARDS: u64 = 100;

records! {
    /// Wins are removed and new cells fall in, until a board wins nothing.
    pub(crate) struct CascadeConfig {
        /// On the wins of each board, from the first. Default [1].
        "multipliers" => multipliers: Option<Vec<u64>>,
        /// What each board past that list adds to its last multiplier. Default 0.
        "step" => step: Option<u64>,
        /// Whether the multiplier goes on through a whole feature. Default false.
        "keep" => keep: Option<bool>,
        /// Where new cells come from. Default: upward on the spin's own strips, or by its own cell weights.
        "refill" => refill: Option<RefillConfig>,
        /// On which boards scatter pays and triggers are counted. Default LAST.
        "scatters" => scatters: Option<ScatterBoards>,
        /// A spin ends after this many boards, from 1 to 1,000. Default 100.
        "maxBoards" => max_boards: Option<u64>,
    }

    /// Where the new cells of a cascade come from: one of the two.
    pub(crate) struct RefillConfig {
        /// A strip per reel, on which a stop is drawn evenly once per spin. Cells come from above that stop.
        "reels" => reels: Option<Vec<Vec<String>>>,
        /// The odds of each new cell's symbol.
        "cellWeights" => cell_weights: Option<CellWeightsConfig>,
    }
}

words! {
    /// On which boards of a cascade scatter pays and triggers are counted.
    pub(crate) enum ScatterBoards {
        /// Once, on the last.
        #[default]
        Last = "LAST",
        /// On every board. Cells that pay or give an award that way are removed too.
        Each = "EACH",
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Cascade {
    pub multipliers: Vec<u64>,
    pub step: u64,
    pub keep: bool,
    pub refill: RefillSource,
    pub scatters: ScatterBoards,
    pub max_boards: usize,
    /// Whether the design leaves `max_boards` to the default, and so should be warned of reaching it.
    pub has_default_limit: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum RefillSource {
    /// The spin's own strips or cell weights.
    Own,
    Strips(Vec<Vec<SymbolId>>),
    Cells(CellWeights),
}

impl CascadeConfig {
    pub fn compile(&self, symbols: &[Symbol], cols: usize, path: &str, findings: &mut Findings) -> Option<Cascade> {
        let multipliers =
            super::ladder(self.multipliers.as_deref().unwrap_or(&[1]), &format!("{path}.multipliers"), findings);
        let step = bounds::within(self.step.unwrap_or(0), 0, limits::FACTOR, format_args!("{path}.step"), findings);
        let most = self.max_boards.unwrap_or(DEFAULT_MAX_BOARDS);
        let max_boards = bounds::within(most, 1, limits::BOARDS, format_args!("{path}.maxBoards"), findings);
        let refill = match &self.refill {
            None => RefillSource::Own,
            Some(refill) => refill.compile(symbols, cols, &format!("{path}.refill"), findings)?,
        };
        Some(Cascade {
            multipliers: multipliers?,
            step: step?,
            keep: self.keep == Some(true),
            refill,
            scatters: self.scatters.unwrap_or_default(),
            max_boards: max_boards? as usize,
            has_default_limit: self.max_boards.is_none(),
        })
    }
}

impl RefillConfig {
    fn compile(&self, symbols: &[Symbol], cols: usize, path: &str, findings: &mut Findings) -> Option<RefillSource> {
        match (&self.reels, &self.cell_weights) {
            (Some(reels), None) => {
                strips::compile(reels, cols, symbols, &format!("{path}.reels"), findings).map(RefillSource::Strips)
            }
            (None, Some(odds)) => cell_weights::compile(odds, symbols, cols, &format!("{path}.cellWeights"), findings)
                .map(RefillSource::Cells),
            (reels, _) => {
                let text = msg!("Give refill either reels or cellWeights. Leave it out to refill from the spin's own.");
                findings.error(if reels.is_some() { Code::Conflict } else { Code::Missing }, path, text);
                None
            }
        }
    }
}

impl Cascade {
    /// The rules of a spin that is one board.
    pub const NONE: Self = Self {
        multipliers: Vec::new(),
        step: 0,
        keep: false,
        refill: RefillSource::Own,
        scatters: ScatterBoards::Last,
        max_boards: 1,
        has_default_limit: false,
    };

    /// On the wins of the board after `depth` falls, which with `keep` are those of the whole feature.
    #[inline]
    pub fn multiplier(&self, depth: usize) -> u64 {
        let past_end =
            || self.multipliers.last().map_or(1, |last| last + self.step * (depth + 1 - self.multipliers.len()) as u64);
        self.multipliers.get(depth).copied().unwrap_or_else(past_end)
    }

    pub fn digest(&self, digest: &mut Digest) {
        digest.bytes("cascade").numbers(&self.multipliers).number(self.step);
        digest.number(self.scatters as u64).number(self.max_boards as u64);
        if self.keep {
            digest.bytes("keep");
        }
        match &self.refill {
            RefillSource::Own => {}
            RefillSource::Strips(strips) => strips.iter().for_each(|strip| _ = digest.bytes("reels").bytes(strip)),
            RefillSource::Cells(reels) => reels.iter().for_each(|odds| odds.digest(digest.bytes("cellWeights"))),
        }
    }
}

/// Lets the cells of a reel fall into the places of those that are `removed`, a bit for each row. Returns the number of
/// gaps that this leaves at the top.
#[inline(always)]
pub(crate) fn fall<C: Copy>(reel: &mut [C], removed: u32) -> usize {
    let mut gaps = 0;
    for row in (0..reel.len()).rev() {
        // A removed cell is written too, and then written over, which is faster than a test.
        reel[row + gaps] = reel[row];
        gaps += (removed >> row & 1) as usize;
    }
    gaps
}

/// The new symbols of one spin.
pub(crate) enum Refill<'a> {
    /// With the stop of each reel's last symbol; `None` until it has been drawn.
    Strips(&'a [Vec<SymbolId>], [Option<u16>; limits::GRID_SIDE]),
    Cells(&'a CellWeights),
}

impl Refill<'_> {
    /// The next symbol to fall into a reel. The first of a refill lands lowest.
    #[inline(always)]
    pub fn next(&mut self, col: usize, draw: &mut (impl Draw + ?Sized)) -> SymbolId {
        match self {
            Self::Strips(strips, stops) => {
                let strip = &strips[col];
                let below = stops[col].map_or_else(|| draw.even(Site::Refill, strip.len()), usize::from);
                let stop = if below == 0 { strip.len() } else { below } - 1;
                stops[col] = Some(stop as u16);
                strip[stop]
            }
            Self::Cells(odds) => odds[col].draw(Site::Refill, draw),
        }
    }
}
