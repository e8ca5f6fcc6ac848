//! Reels of different heights, fixed or drawn for each spin. They hang from the top.
//!
//! ```json
//! { "grid": { "cols": 3, "rows": [3, 4, { "2": 3, "7": 1 }] } }
//! ```

use crate::error::{Code, Findings, msg};
use crate::limits;
use crate::paytable::{Drawn, NumberOrOdds, bounds};
use crate::read::declare::either;

either! {
    /// The height of every reel, or a list with that of each: a number, or odds that are drawn for each spin.
    GridRows { PerReel(Vec<NumberOrOdds>) if is_array, Same(u64) }
}

/// The height of each reel.
#[derive(Clone, Debug)]
pub(crate) struct Heights(pub Vec<Drawn<u64>>);

impl Heights {
    pub fn same(rows: usize, cols: usize) -> Self {
        Self(vec![Drawn::always(rows as u64); cols])
    }

    /// Without `cols`, which is faulty, it only checks.
    pub fn compile(config: &GridRows, cols: Option<usize>, path: &str, findings: &mut Findings) -> Option<Self> {
        const MOST: u64 = limits::GRID_SIDE as u64;
        match config {
            GridRows::Same(rows) => Some(Self::same(bounds::within(*rows, 1, MOST, path, findings)? as usize, cols?)),
            GridRows::PerReel(reels) if reels.len() != cols? => {
                let text =
                    msg!("grid.cols is {0}. Give grid.rows the height of each reel, not of {1}.", cols?, reels.len());
                findings.error(Code::Conflict, path, text);
                None
            }
            GridRows::PerReel(reels) => {
                let reel = |(col, rows)| Drawn::number(rows, 1, MOST, &format_args!("{path}[{col}]"), findings);
                Some(Self(reels.iter().enumerate().filter_map(reel).collect()))
                    .filter(|heights| heights.0.len() == reels.len())
            }
        }
    }

    /// The most rows that a reel can have.
    pub fn on_reel(&self, col: usize) -> usize {
        self.0[col].largest() as usize
    }

    pub fn tallest(&self) -> usize {
        (0..self.0.len()).map(|col| self.on_reel(col)).max().unwrap_or(1)
    }

    /// The cells of the smallest board.
    pub fn fewest_cells(&self) -> usize {
        self.0.iter().map(|height| height.values()[0] as usize).sum()
    }

    pub fn are_drawn(&self) -> bool {
        self.0.iter().any(|height| height.fixed().is_none())
    }

    /// Whether every board is a full rectangle.
    pub fn are_even(&self) -> bool {
        self.0.iter().all(|height| height.fixed() == Some(self.tallest() as u64))
    }
}
