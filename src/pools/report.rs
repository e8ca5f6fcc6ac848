//! Pools as users see and store them.

use std::borrow::Cow;

use serde_json::Value;

use crate::game::{Game, Grid, Units};
use crate::read::declare::records;
use crate::read::{self, Read, Reader};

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
    /// The same as a line of JSON each, in which JavaScript hands them over: as values, all pools at once would not fit in memory.
    #[serde(skip)]
    pub(crate) packed: Option<String>,
}

/// One board of a pool. With algorithm 2 it stands for a whole spin or round.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PoolBoard {
    /// Symbol ids, `grid[row][col]`, of its first board. Below a short reel a cell is null, or in Rust empty.
    #[serde(serialize_with = "with_null_blanks")]
    #[cfg_attr(feature = "schema", schemars(with = "Grid"))]
    pub grid: Grid,
    /// What it pays, × bet: a spin before its state's multiplier and the cap, and a round in all.
    pub pay: f64,
    /// Whether it wins free spins or a feature.
    pub triggers: bool,
    /// With algorithm 2: its share of the pool's total weight is its probability.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weight: Option<u64>,
    /// With algorithm 2: the token from which a game's `replay` shows it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replay: Option<String>,
}

fn with_null_blanks<S: serde::Serializer>(grid: &Grid, serializer: S) -> Result<S::Ok, S::Error> {
    serializer
        .collect_seq(grid.iter().map(|row| row.iter().map(|id| (!id.is_empty()).then_some(id)).collect::<Vec<_>>()))
}

impl Read for Pool {
    fn read(value: &mut Value, reader: &mut Reader) -> Option<Self> {
        let fields = reader.object(value)?;
        reader.other_keys(fields, &["outcomeId", "min", "max", "avg", "triggerShare", "boards"]);
        let packed = fields
            .get_mut("boards")
            .and_then(|boards| if let Value::String(text) = boards { Some(std::mem::take(text)) } else { None });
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

impl Read for PoolBoard {
    fn read(value: &mut Value, reader: &mut Reader) -> Option<Self> {
        let fields = reader.object(value)?;
        reader.other_keys(fields, &["grid", "pay", "triggers", "weight", "replay"]);
        let grid: Vec<Vec<Option<String>>> = reader.field(fields, "grid");
        Some(Self {
            grid: grid.into_iter().map(|row| row.into_iter().map(Option::unwrap_or_default).collect()).collect(),
            pay: reader.field(fields, "pay"),
            triggers: reader.field(fields, "triggers"),
            weight: reader.field(fields, "weight"),
            replay: reader.field(fields, "replay"),
        })
    }
}

impl Pool {
    /// Its boards, or the place of the first that cannot be read.
    pub(crate) fn entries(&self) -> Result<Cow<'_, [PoolBoard]>, usize> {
        let Some(text) = &self.packed else { return Ok(Cow::Borrowed(&self.boards)) };
        let boards = text.lines().enumerate().map(|(place, line)| read::options::<PoolBoard>(line).map_err(|_| place));
        boards.collect::<Result<_, _>>().map(Cow::Owned)
    }
}

impl PoolBoard {
    /// Whether it says what its board does.
    pub(crate) fn agrees(&self, game: &Game, pay: Units, triggers: bool) -> bool {
        let pay = game.money.in_bets(pay as f64);
        (self.pay - pay).abs() <= 1e-9 * pay && self.triggers == triggers
    }
}
