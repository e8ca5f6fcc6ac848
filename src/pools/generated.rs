//! A design's own pools: a pure function of its rules, the pool settings and each outcome's id and range.

use std::sync::Arc;

use super::BoardPool;
use super::cache::{self, Cached};
use super::census::CensusPlanner;
use super::fill::fill;
use super::pool_source::PoolSource;
use super::score_distribution::planner;
use super::spin_courses;
use super::surveys::Surveyed;
use super::target::Target;
use crate::courses::Subject;
use crate::digest::{Digest, Key};
use crate::error::Result;
use crate::game::{Game, Outcome};
use crate::rng::{Purpose, Seed, Stream};

pub(crate) struct GeneratedPools<'a> {
    game: &'a Game,
    size: usize,
    seed: &'a Seed,
    /// By state; prepared only once a pool is missing from the cache.
    planners: [Option<CensusPlanner>; 2],
    surveys: [Option<Surveyed<'a>>; 2],
}

impl Cached for BoardPool {
    const IS_POOL: bool = true;

    fn bytes(&self) -> usize {
        self.boards.bytes() + self.courses.bytes() + size_of_val(&*self.scores) + size_of_val(&*self.shares)
    }
}

impl<'a> GeneratedPools<'a> {
    /// The size and the seed default to the design's.
    pub fn new(game: &'a Game, size: Option<usize>, seed: Option<&'a Seed>) -> Self {
        let (size, seed) = (size.unwrap_or(game.pools.size), seed.unwrap_or(&game.pools.seed));
        Self { game, size, seed, planners: [None, None], surveys: [None, None] }
    }

    fn key(&self, outcome: &Outcome, target: &Target) -> Key {
        let (game, mut key) = (self.game, Digest::default());
        let rules = if game.pools.algorithm == 2 {
            Subject::Spin(outcome.state.into()).key(game)
        } else {
            game.rules(outcome.state).key
        };
        key.bytes(rules).bytes("pool").bytes(self.seed.to_string());
        target.digest(&mut key).number(self.size as u64).number(outcome.state as u64).bytes(&outcome.id).key()
    }
}

/// The stream from which an outcome's boards are chosen or built.
pub(crate) fn stream(seed: &Seed, outcome: &Outcome) -> Stream {
    Stream::new(seed, Purpose::Pool, &outcome.id, outcome.state as u64)
}

impl PoolSource for GeneratedPools<'_> {
    fn pool(&mut self, outcome: &Outcome, target: &Target) -> Result<Arc<BoardPool>> {
        cache::get(self.key(outcome, target), || {
            if self.game.pools.algorithm == 2 {
                let surveyed = self.surveys[outcome.state as usize]
                    .get_or_insert_with(|| spin_courses::surveyed(self.game, outcome.state, self.seed));
                return Ok(spin_courses::generate(self.game, surveyed, outcome, target, self.size));
            }
            let planner = match &mut self.planners[outcome.state as usize] {
                Some(planner) => planner,
                none => none.insert(planner(self.game, outcome.state, Some(self.seed), None)?),
            };
            Ok(fill(planner, target, self.size, &stream(self.seed, outcome)))
        })
    }
}

/// Whether the design's own pools for a state are all kept, as far as can be told without building any.
#[cfg(target_arch = "wasm32")]
pub(crate) fn spin_pools_are_kept(game: &Game, state: crate::State) -> bool {
    let pools = GeneratedPools::new(game, None, None);
    let target =
        |outcome, range| super::target::Valuation::of_outcome(game, outcome, game.pinned_feature_value()).within(range);
    game.table(state)
        .ranges()
        .all(|(outcome, range)| cache::holds::<BoardPool>(&pools.key(outcome, &target(outcome, range))))
}
