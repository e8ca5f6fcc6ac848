//! Pools as users see and store them.

use crate::game::Grid;
use crate::read::declare::records;

records! {
    /// The pool of every outcome, in the order of the tables.
    #[derive(PartialEq, serde::Serialize)]
    #[serde(rename_all = "camelCase")]
    #[non_exhaustive]
    pub struct Pools {
        /// The version of this format: 1.
        "formatVersion" => format_version: u64,
        /// Covers what decides which boards belong in each pool. Weights are no part of it.
        "fingerprint" => fingerprint: String,
        /// The pools of paid spins.
        #[serde(rename = "BASE")]
        "BASE" => base: Vec<Pool>,
        /// The pools of free spins.
        #[serde(rename = "FREE")]
        "FREE" => free: Vec<Pool>,
    }

    /// The boards of one outcome, each as likely to be shown as any other.
    #[derive(PartialEq, serde::Serialize)]
    #[serde(rename_all = "camelCase")]
    #[non_exhaustive]
    pub struct Pool {
        /// The outcome.
        "outcomeId" => outcome_id: String,
        /// The lowest pay, × bet; null if there is no board.
        "min" => min: Option<f64>,
        /// The highest pay, × bet; null if there is no board.
        "max" => max: Option<f64>,
        /// The mean pay, × bet; null if there is no board.
        "avg" => avg: Option<f64>,
        /// The share of the boards that trigger free spins.
        "triggerShare" => trigger_share: f64,
        /// The boards.
        "boards" => boards: Vec<PoolBoard>,
    }

    /// One board of a pool.
    #[derive(PartialEq, serde::Serialize)]
    #[non_exhaustive]
    pub struct PoolBoard {
        /// Symbol ids, `grid[row][col]`.
        "grid" => grid: Grid,
        /// What it pays, × bet, before the free multiplier and the cap.
        "pay" => pay: f64,
        /// Whether it wins free spins.
        "triggers" => triggers: bool,
    }
}
