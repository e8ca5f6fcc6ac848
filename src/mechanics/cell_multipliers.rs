//! CELL_MULTIPLIERS: a position gains value with each win that it is in, and later wins are multiplied by the sum of the
//! values under their cells. Positions keep their values for a paid spin, or for a whole feature.
//!
//! ```json
//! { "type": "CELL_MULTIPLIERS", "ladder": [0, 2, 4, 8] }
//! ```

use super::memory::Memory;
use super::{Context, Modifier};
use crate::digest::Digest;
use crate::error::{Code, Findings, Message, listed, msg};
use crate::paytable::{CellSet, Paytable};
use crate::read::declare::{records, tag};

tag!(CellMultipliersType = "CELL_MULTIPLIERS");

records! {
    /// A position gains value with each win that it is in, and later wins are multiplied by the sum under their cells.
    pub(crate) struct CellMultipliersConfig {
        /// CELL_MULTIPLIERS.
        #[allow(dead_code, reason = "the reader goes by it")]
        "type" => kind: CellMultipliersType,
        /// What a position is worth after a win on one earlier board, on two, and so on. The last repeats.
        "ladder" => ladder: Vec<u64>,
    }
}

#[derive(Debug)]
pub(crate) struct CellMultipliers(Vec<u64>);

impl CellMultipliersConfig {
    pub fn compile(&self, Context { path, earlier, .. }: &Context, findings: &mut Findings) -> Option<CellMultipliers> {
        if earlier.iter().any(|modifier| modifier.position_values().is_some()) {
            findings.error(Code::Conflict, path, msg!("These modifiers have a CELL_MULTIPLIERS already. Keep one."));
        }
        super::ladder(&self.ladder, &format!("{path}.ladder"), findings).map(CellMultipliers)
    }
}

/// What a position is worth after wins on this many earlier boards.
#[inline]
pub(crate) fn value(ladder: &[u64], wins: u16) -> u64 {
    usize::from(wins).min(ladder.len()).checked_sub(1).map_or(0, |step| ladder[step])
}

/// The multiplier on a win from the positions of its cells.
pub(crate) fn under(ladder: &[u64], memory: &Memory, cells: u128) -> u64 {
    cells.each().map(|cell| value(ladder, memory.wins_at[cell])).sum::<u64>().max(1)
}

/// Counts a board's win at each of its cells.
pub(crate) fn raise(memory: &mut Memory, won: u128) {
    won.each().for_each(|cell| memory.wins_at[cell] = memory.wins_at[cell].saturating_add(1));
}

impl Modifier for CellMultipliers {
    fn spans_boards(&self) -> bool {
        true
    }

    fn keeps(&self) -> bool {
        true
    }

    fn position_values(&self) -> Option<&[u64]> {
        Some(&self.0)
    }

    fn digest(&self, digest: &mut Digest) {
        digest.bytes("CELL_MULTIPLIERS").numbers(&self.0);
    }

    fn describe(&self, _: &Paytable) -> Message {
        msg!(
            "With each win that a position is in, it becomes worth: {0}. A later win is multiplied by the sum under its cells, if that is above 0.",
            listed(&self.0)
        )
    }
}
