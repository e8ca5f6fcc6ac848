//! The weights that the solver can move in a state: those of its outcomes, or in a game of chance of its reel sets.

use crate::design::states::owner;
use crate::game::{Game, Mode, State};
use crate::read::json::number_value;
use serde_json::Value;

pub(super) struct WeightTable<'a> {
    pub ids: Vec<&'a str>,
    pub weights: Vec<f64>,
    /// The keys that lead to the list in the design; `None` for the one set of a state that lists none.
    keys: Option<[String; 3]>,
}

impl<'a> WeightTable<'a> {
    pub fn of(game: &'a Game, state: State) -> Self {
        let in_state = game.state(state);
        if !game.is_reel_game() {
            let (ids, weights) = in_state.table.outcomes.iter().map(|outcome| (&*outcome.id, outcome.weight)).unzip();
            return Self { ids, weights, keys: Some(["outcomeTables", &in_state.name, "outcomes"].map(String::from)) };
        }
        match &in_state.set_odds {
            Some(odds) if state == State::Base || game.can_trigger() => Self {
                ids: in_state.sets.iter().filter_map(|set| set.id.as_deref()).collect(),
                weights: odds.weights().to_vec(),
                keys: owner(game.design(), &in_state.name, "reelSets")
                    .map(|owner| ["gameRules", owner, "reelSets"].map(String::from)),
            },
            _ => Self { ids: vec![&in_state.name], weights: vec![1.0], keys: None },
        }
    }

    /// Those of a mode's round table.
    pub fn of_rounds(mode: &'a Mode) -> Self {
        let (ids, weights) = mode.table.outcomes.iter().map(|outcome| (&*outcome.id, outcome.weight)).unzip();
        Self { ids, weights, keys: Some(["roundTables", &mode.id, "outcomes"].map(String::from)) }
    }

    /// The design of a game with other weights in this table.
    pub fn written(&self, game: &Game, weights: &[f64]) -> Value {
        let mut json = game.design().clone();
        if let Some([section, state, list]) = self.keys() {
            let entries = json[section][state][list].as_array_mut().into_iter().flatten();
            entries.zip(weights).for_each(|(entry, &weight)| entry["weight"] = number_value(weight));
        }
        json
    }

    pub fn keys(&self) -> Option<&[String; 3]> {
        self.keys.as_ref()
    }

    /// Those that the design lists.
    pub fn listed_weights(self) -> Vec<f64> {
        if self.keys.is_some() { self.weights } else { Vec::new() }
    }

    pub fn is_of_sets(&self) -> bool {
        self.keys.as_ref().is_none_or(|keys| keys[0] == "gameRules")
    }

    pub fn total(&self) -> f64 {
        self.weights.iter().sum()
    }

    pub fn odds(&self) -> Vec<f64> {
        let total = self.total();
        self.weights.iter().map(|weight| weight / total).collect()
    }

    pub fn can_move(&self) -> bool {
        self.weights.iter().filter(|&&weight| weight > 0.0).count() > 1
    }

    /// The place of a weight in the design.
    pub fn path(&self, index: usize) -> String {
        format!("{}[{index}].weight", self.keys.as_ref().map(|keys| keys.join(".")).unwrap_or_default())
    }
}

/// Whether free spins draw by the very weights of BASE's reel sets, so that moving those moves both states.
pub(super) fn are_shared(game: &Game) -> bool {
    let [base, free] = State::ALL.map(|state| WeightTable::of(game, state).keys);
    base.is_some() && base == free
}
