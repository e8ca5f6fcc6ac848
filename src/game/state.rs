//! The states of a game, by index.

use std::sync::Arc;

use super::{Rules, State, Table};
use crate::error::{Code, Error, listed, msg};
use crate::mechanics::awards::FeatureId;
use crate::mechanics::feature_limits::FeatureLimits;
use crate::rng::Odds;

/// A state's place among those of its game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct StateId(pub usize);

impl StateId {
    pub const BASE: Self = Self(0);
    pub const FREE: Self = Self(1);

    /// As a feature.
    pub fn feature(self) -> FeatureId {
        FeatureId::State(self.0 as u8)
    }

    /// In a game of two states, which of them it is.
    #[inline(always)]
    pub fn kind(self) -> State {
        if self == Self::BASE { State::Base } else { State::Free }
    }
}

impl From<State> for StateId {
    #[inline(always)]
    fn from(state: State) -> Self {
        Self(state as usize)
    }
}

/// All that decides the spins of one state.
#[derive(Clone, Debug)]
pub(crate) struct GameState {
    pub name: String,
    /// Those of its first reel set. The grid, the paylines and the trigger are the same in all.
    pub rules: Arc<Rules>,
    /// A state that lists none has one, without an id.
    pub sets: Vec<ReelSet>,
    /// `None` unless it lists sets.
    pub set_odds: Option<Arc<Odds>>,
    /// Of a feature that is played in it.
    pub limits: FeatureLimits,
    /// Empty in a reel game, and in a FREE that the design leaves out.
    pub table: Table,
    /// On every pay of every spin. One that differs between spins is in the rules of each set instead.
    pub multiplier: u64,
}

/// The rules that a spin can draw.
#[derive(Clone, Debug)]
pub(crate) struct ReelSet {
    pub id: Option<String>,
    pub rules: Arc<Rules>,
}

impl GameState {
    /// Each set that can be drawn, with its index and its chance.
    pub fn drawn_sets(&self) -> impl Iterator<Item = (usize, &ReelSet, f64)> + Clone {
        self.sets.iter().enumerate().map(|(index, set)| (index, set, self.set_chance(index))).filter(|set| set.2 > 0.0)
    }

    pub fn set_chance(&self, index: usize) -> f64 {
        self.set_odds.as_ref().map_or(1.0, |odds| odds.probability(index))
    }

    /// Whether a spin is one board of plain rules, and draws nothing else.
    pub fn is_plain(&self) -> bool {
        self.set_odds.is_none() && self.rules.is_plain() && self.rules.multiplier.fixed() == Some(1)
    }

    /// The set with an id. Without one, the only set there is.
    pub fn set_named(&self, id: Option<&str>) -> crate::Result<usize> {
        let ids = || listed(self.sets.iter().filter_map(|set| set.id.as_deref()));
        let text = match (self.sets.iter().position(|set| set.id.as_deref() == id), id) {
            (Some(index), _) => return Ok(index),
            (None, None) if self.sets.len() == 1 => return Ok(0),
            _ if self.set_odds.is_none() => msg!("{0} has no reel sets. Leave this option out.", self.name),
            _ => msg!("Name one of the reel sets of {0}: {1}.", self.name, ids()),
        };
        Err(Error::new(Code::InvalidOption, "options.reelSetId", text))
    }
}
