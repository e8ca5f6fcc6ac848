//! What must hold before a game is played.

use super::graph;
use super::round_table::{RoundPools, StoredRounds};
use crate::error::{Code, Error, Result, msg};
use crate::game::{Game, Mode, Start, State};
use crate::pools::{Pools, SpinOdds, awards_by_chance, playable};

/// A bought round deals paid spins until one triggers, which must be at least this likely.
const RAREST_BOUGHT_TRIGGER: f64 = 1e-5;

/// A game whose rounds in some modes can be dealt, and end.
pub(crate) struct Playable {
    /// `None` for a game of chance, which needs none to be played.
    pub spin_odds: Option<SpinOdds>,
    /// For each of those modes that has a round table.
    rounds: Vec<(String, RoundPools)>,
    /// The chance that a paid spin triggers, if one of those modes is bought that way.
    trigger_rate: f64,
}

impl Playable {
    /// Fails with `EMPTY_POOL`, `NO_FREE_OUTCOMES`, `ENDLESS_FEATURE`, `LIMIT` or `STALE_POOLS`.
    pub fn new(game: &Game, pools: Option<&Pools>, modes: &[Mode]) -> Result<Self> {
        let of_table = |mode: &Mode| {
            Ok((mode.id.clone(), RoundPools::new(game, mode, StoredRounds::Any(pools))?.playable(game, mode)?))
        };
        let rounds = modes.iter().filter(|mode| mode.has_table()).map(of_table).collect::<Result<Vec<_>>>()?;
        let (spin_odds, mut trigger_rate) =
            (if rounds.len() < modes.len() { playable(game, pools)? } else { None }, 1.0);
        for mode in modes.iter().filter(|mode| !mode.has_table()) {
            let rate = match &spin_odds {
                _ if !game.is_two_state => graph::check_playable(game, mode)?,
                _ if mode.start != Start::Triggering => 0.0,
                Some(odds) => odds.moments(State::Base).trigger,
                None => awards_by_chance(game, State::Base)?.moments.trigger,
            };
            trigger_rate = if mode.start == Start::Triggering { rate } else { trigger_rate };
        }
        Ok(Self { spin_odds, rounds, trigger_rate })
    }

    pub fn rounds(&self, mode: &Mode) -> Option<&RoundPools> {
        self.rounds.iter().find(|(id, _)| *id == mode.id && mode.has_table()).map(|(_, pools)| pools)
    }

    pub fn trigger_rate(&self) -> f64 {
        self.trigger_rate
    }
}

impl Mode {
    /// How many paid spins to deal for one that suits it, where each triggers with `chance`. A true generator needs more
    /// once in e^50 rounds.
    pub(crate) fn attempts(&self, chance: f64) -> Result<u64> {
        let chance = if self.start == Start::Triggering { chance } else { 1.0 };
        if chance < RAREST_BOUGHT_TRIGGER {
            let text = msg!(
                "A bought round needs a paid spin that triggers at least once in 100,000. Make the trigger likelier."
            );
            return Err(Error::new(Code::Limit, "options.mode", text));
        }
        Ok((50.0 / chance) as u64)
    }
}
