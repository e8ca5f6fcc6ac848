//! CELL_MULTIPLIERS: a position gains value with each win that it is in, and later wins are multiplied by the sum of the
//! values under their cells.
//!
//! ```json
//! { "type": "CELL_MULTIPLIERS", "ladder": [0, 2, 4, 8] }
//! ```

use super::{Context, Modifier};
use crate::digest::Digest;
use crate::error::{Findings, Message, listed, msg};
use crate::paytable::Paytable;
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
    pub fn compile(&self, Context { path, .. }: &Context, findings: &mut Findings) -> Option<CellMultipliers> {
        super::ladder(&self.ladder, &format!("{path}.ladder"), findings).map(CellMultipliers)
    }
}

impl Modifier for CellMultipliers {
    fn spans_boards(&self) -> bool {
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
