//! The states of a game, by index.

use std::sync::Arc;

use super::{Rules, State, Table};

/// A state's place among those of its game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct StateId(pub usize);

impl StateId {
    pub const BASE: Self = Self(0);
    pub const FREE: Self = Self(1);

    /// Its column in results that keep paid spins apart from all others.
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
    pub rules: Arc<Rules>,
    /// Empty in a reel game, and in a FREE that the design leaves out.
    pub table: Table,
    /// On every pay.
    pub multiplier: u64,
}
