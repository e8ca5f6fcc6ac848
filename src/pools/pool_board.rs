//! One board of a pool, as users see and store it.

use serde_json::Value;

use crate::game::{Game, Grid, Units};
use crate::read::{Read, Reader};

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

impl PoolBoard {
    /// Whether it says what its board does.
    pub(crate) fn agrees(&self, game: &Game, pay: Units, triggers: bool) -> bool {
        let pay = game.money.in_bets(pay as f64);
        (self.pay - pay).abs() <= 1e-9 * pay && self.triggers == triggers
    }
}
