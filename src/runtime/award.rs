//! An award of a served round.

use crate::game::Game;
use crate::mechanics::awards::{self, Given};
use crate::output::output;
use crate::paytable::CellSet;

output! {
    /// What a trigger or a prize gives: a pay, more spins, or a feature.
    #[derive(Default)]
    pub struct Award {
        /// The state or the feature that it starts. Absent for a pay, and for a retrigger, which adds to the running feature.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub feature: Option<String>,
        /// The spins, within the feature's limits.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub spins: Option<u32>,
        /// On those spins, if it is not 1.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub multiplier: Option<u32>,
        /// The most draws of a prize feature.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub draws: Option<u32>,
        /// The coins with which a hold-and-win starts.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub held: Option<u32>,
        /// A pay, × bet and before the cap. It is part of the play's win.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub pay: Option<f64>,
        /// Of one of a state's `triggers`: the cells that gave it, as `[row, col]`.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub positions: Option<Vec<[usize; 2]>>,
        /// With those: the index of their board in the spin.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub board: Option<usize>,
    }
}

impl Award {
    /// `rows` is the height of the board that gave it, if one did.
    pub(super) fn of(game: &Game, given: &Given, rows: Option<usize>) -> Self {
        let mut award = Self {
            feature: given.award.feature().map(|feature| game.feature_name(feature).into()),
            positions: rows.map(|rows| positions(given.cells, rows)),
            board: rows.map(|_| given.depth.into()),
            ..Self::default()
        };
        match game.within_limits(given.award) {
            awards::Award::Retrigger(spins) => award.spins = Some(spins),
            awards::Award::Pay(pay) => award.pay = Some(game.money.in_bets(pay as f64)),
            awards::Award::Spins { spins, multiplier, .. } => {
                (award.spins, award.multiplier) = (Some(spins), Some(multiplier).filter(|&by| by != 1))
            }
            awards::Award::Prizes { draws, .. } => award.draws = Some(draws),
            awards::Award::HoldAndWin { held, .. } => award.held = held.map(u32::from),
        }
        award
    }
}

/// Some cells of a board of this height, as `[row, col]`.
pub(super) fn positions(cells: u128, rows: usize) -> Vec<[usize; 2]> {
    cells.each().map(|cell| [cell % rows, cell / rows]).collect()
}
