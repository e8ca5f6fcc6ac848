//! A design's own pools: a pure function of its rules, the pool settings and each outcome's id and range.

use std::sync::Arc;

use super::BoardPool;
use super::cache::{self, Cached};
use super::census::CensusPlanner;
use super::fill::fill;
use super::pool_source::PoolSource;
use super::score_distribution::planner;
use super::target::Target;
use crate::digest::Digest;
use crate::error::Result;
use crate::game::{Game, Outcome};
use crate::rng::{Purpose, Seed, Stream};

pub(super) struct GeneratedPools<'a> {
    game: &'a Game,
    size: usize,
    seed: &'a Seed,
    /// By state; prepared only once a pool is missing from the cache.
    planners: [Option<CensusPlanner>; 2],
}

impl Cached for BoardPool {
    const IS_POOL: bool = true;

    fn bytes(&self) -> usize {
        self.boards.bytes() + size_of_val(&*self.scores) + size_of_val(&*self.shares)
    }
}

impl<'a> GeneratedPools<'a> {
    /// The size and the seed default to the design's.
    pub fn new(game: &'a Game, size: Option<usize>, seed: Option<&'a Seed>) -> Self {
        let (size, seed) = (size.unwrap_or(game.pools.size), seed.unwrap_or(&game.pools.seed));
        Self { game, size, seed, planners: [None, None] }
    }
}

/// The stream from which an outcome's boards are chosen or built.
pub(super) fn stream(seed: &Seed, outcome: &Outcome) -> Stream {
    Stream::new(seed, Purpose::Pool, &outcome.id, outcome.state as u64)
}

impl PoolSource for GeneratedPools<'_> {
    fn pool(&mut self, outcome: &Outcome, target: &Target) -> Result<Arc<BoardPool>> {
        let mut key = Digest::default();
        key.bytes(self.game.rules(outcome.state).key).bytes("pool").bytes(self.seed.to_string());
        target.digest(&mut key).number(self.size as u64).number(outcome.state as u64).bytes(&outcome.id);
        cache::get(key.key(), || {
            let planner = match &mut self.planners[outcome.state as usize] {
                Some(planner) => planner,
                none => none.insert(planner(self.game, outcome.state, Some(self.seed), None)?),
            };
            Ok(fill(planner, target, self.size, &stream(self.seed, outcome)))
        })
    }
}
