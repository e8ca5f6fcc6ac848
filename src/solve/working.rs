//! A design whose weights are being solved, with what its outcomes pay.

use serde_json::Value;

use super::weights::WeightTable;
use crate::error::Result;
use crate::game::{Game, State};
use crate::pools::{Pools, SpinOdds};
use crate::read::json::number_value;

#[derive(Clone)]
pub(super) struct WorkingDesign<'a> {
    pub game: Game,
    pub spin_odds: SpinOdds,
    pools: Option<&'a Pools>,
}

impl<'a> WorkingDesign<'a> {
    /// Where BASE boards are classed by the feature's value, that value is pinned, so that no weight moves a pool.
    pub fn new(game: Game, pools: Option<&'a Pools>) -> Result<Self> {
        let design = Self { spin_odds: SpinOdds::new(&game, pools)?, game, pools };
        match design.spin_odds.feature_value {
            Some(value) if design.game.pools.feature_value.is_none() => design.pinned(value),
            _ => Ok(design),
        }
    }

    fn edited(&self, edit: &dyn Fn(&mut Value)) -> Result<Self> {
        let mut json = self.game.design().clone();
        edit(&mut json);
        Self::new(Game::load(json.to_string())?, self.pools)
    }

    pub fn with_weights(&self, state: State, weights: &[f64]) -> Result<Self> {
        let table = WeightTable::of(&self.game, state);
        if table.keys().is_none() {
            return Ok(self.clone());
        }
        Self::new(Game::load(table.written(&self.game, weights).to_string())?, self.pools)
    }

    fn pinned(&self, value: f64) -> Result<Self> {
        self.edited(&|json| json["poolConfig"]["featureValue"] = number_value(value))
    }

    /// With BASE boards classed by what the feature is worth now. None if none are, or the pools are stored ones.
    pub fn reclassed(&self) -> Result<Option<Self>> {
        let is_stored = self.pools.is_some() || self.game.pools.frozen.is_some();
        self.spin_odds.current_feature_value.filter(|_| !is_stored).map(|value| self.pinned(value)).transpose()
    }
}
