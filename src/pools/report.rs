//! Pools as users see and store them.

use std::borrow::Cow;

use serde_json::Value;

use super::packed::PackedBoards;
use super::pool_board::PoolBoard;
use crate::game::Grid;
use crate::read::declare::records;
use crate::read::{Read, Reader};

records! {
/// The pool of every outcome, in the order of the tables.
#[derive(PartialEq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Pools {
    /// The version of this format: 1, or 2 for pools of algorithm 2.
    "formatVersion" => format_version: u64,
    /// Covers what decides which boards belong in each pool. Weights are no part of it.
    "fingerprint" => fingerprint: String,
    /// Of a round table: its bet mode. Its pools are then those under `BASE`.
    #[serde(skip_serializing_if = "Option::is_none")]
    "mode" => mode: Option<String>,
    /// The pools of paid spins.
    #[serde(rename = "BASE")]
    "BASE" => base: Vec<Pool>,
    /// The pools of free spins.
    #[serde(rename = "FREE")]
    "FREE" => free: Vec<Pool>,
}

}

/// The boards of one outcome, each as likely to be shown as any other unless they have weights.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Pool {
    /// The outcome.
    pub outcome_id: String,
    /// The lowest pay, × bet; null if there is no board.
    pub min: Option<f64>,
    /// The highest pay, × bet; null if there is no board.
    pub max: Option<f64>,
    /// The mean pay, × bet; null if there is no board.
    pub avg: Option<f64>,
    /// The share of the boards that trigger free spins.
    pub trigger_share: f64,
    /// The boards.
    pub boards: Vec<PoolBoard>,
    /// The same, if JavaScript handed them over.
    #[serde(skip)]
    pub(crate) packed: Option<PackedBoards>,
}

impl Read for Pool {
    fn read(value: &mut Value, reader: &mut Reader) -> Option<Self> {
        let fields = reader.object(value)?;
        reader.other_keys(fields, &["outcomeId", "min", "max", "avg", "triggerShare", "boards"]);
        let packed = fields.get_mut("boards").and_then(PackedBoards::take);
        Some(Self {
            outcome_id: reader.field(fields, "outcomeId"),
            min: reader.field(fields, "min"),
            max: reader.field(fields, "max"),
            avg: reader.field(fields, "avg"),
            trigger_share: reader.field(fields, "triggerShare"),
            boards: if packed.is_some() { Vec::new() } else { reader.field(fields, "boards") },
            packed,
        })
    }
}

impl Pool {
    /// Shows `fits` the grid of each board, and gives the boards without their grids, which are most of their size.
    /// Fails with the place of the first board that cannot be read or does not fit.
    pub(crate) fn entries(&self, mut fits: impl FnMut(&Grid) -> bool) -> Result<Vec<PoolBoard>, usize> {
        let listed = self.boards.iter().map(|board| Some(Cow::Borrowed(board)));
        let packed = self.packed.iter().flat_map(PackedBoards::boards).map(|board| board.map(Cow::Owned));
        let entry = |(place, board): (usize, Option<Cow<PoolBoard>>)| {
            let board = board.filter(|board| fits(&board.grid)).ok_or(place)?;
            Ok(PoolBoard { grid: Grid::new(), replay: board.replay.clone(), ..*board })
        };
        listed.chain(packed).enumerate().map(entry).collect()
    }
}
