//! Where the pools of a round table come from: given by the caller, frozen into the design, or its own.

use std::sync::Arc;

use super::super::chance;
use super::pool::RoundPool;
use crate::courses::{Mark, Subject, stored};
use crate::digest::{Digest, Key};
use crate::error::{Code, Error, Issue, Result};
use crate::game::{Game, Mode, Outcome};
use crate::pools::{self, NearestValues, Pools, Surveyed, cache};
use crate::rng::Seed;

/// The pool of each outcome of a mode's round table.
#[derive(Clone)]
pub(crate) struct RoundPools(pub Vec<Arc<RoundPool>>);

/// Which pools to take.
#[derive(Clone, Copy)]
pub(crate) enum StoredRounds<'a> {
    /// These if they are of the mode, else the frozen ones, else the design's own.
    Any(Option<&'a Pools>),
    /// The design's own, with a size and a seed.
    None(usize, &'a Seed),
}

/// Fails if the mode's rounds by chance do not end.
pub(crate) fn surveyed_rounds<'a>(game: &'a Game, mode: &'a Mode, seed: &'a Seed) -> Result<Surveyed<'a>> {
    chance::check_ends(game, mode)?;
    let first_class = game.first_features(mode).first().copied().map_or(1, Mark::class_of);
    let marks = |(class, wins): (u32, Vec<(f64, f64)>)| {
        wins.into_iter().map(move |(win, chance)| (Mark { class, pay: win as u64 }, chance))
    };
    let exact = chance::exact_wins(game, mode)
        .map(|[plain, featured]| [(0, plain), (first_class, featured)].into_iter().flat_map(marks).collect());
    Ok(Surveyed::new(game, Subject::Round(mode), seed, exact))
}

fn pool_key(subject: &Key, mode: &Mode, outcome: &Outcome) -> Digest {
    let mut digest = Digest::default();
    outcome.digest(digest.bytes(subject).bytes("rounds").number(mode.table.has_feature.into()));
    digest
}

impl RoundPools {
    /// Fails with `STALE_POOLS`, or if the mode's rounds do not end.
    pub fn new(game: &Game, mode: &Mode, stored: StoredRounds) -> Result<Self> {
        cache::begin_design(game);
        let (subject, outcomes) = (Subject::Round(mode).key(game), &mode.table.outcomes);
        let (size, seed) = match (stored, &game.pools.frozen) {
            (StoredRounds::Any(Some(pools)), _) if pools::is_of_mode(game, pools, mode)? => {
                return Self::listed(game, mode, pools);
            }
            (StoredRounds::Any(_), Some(frozen)) => {
                let lists = frozen
                    .rounds
                    .iter()
                    .flat_map(|modes| &modes.0)
                    .filter(|_| frozen.fingerprint == game.pools_fingerprint(game.pinned_feature_value()));
                let list =
                    lists.into_iter().find(|(id, _)| *id == mode.id).ok_or_else(|| pools::stale("frozenPools"))?;
                let thaw = |outcome: &Outcome| {
                    let (place, pool) = list
                        .1
                        .iter()
                        .enumerate()
                        .find(|(_, pool)| pool.outcome_id == outcome.id)
                        .ok_or_else(|| pools::stale("frozenPools"))?;
                    cache::get(pool_key(&subject, mode, outcome).bytes(&pool.boards).key(), || {
                        let verified = stored::thaw(&pool.boards)
                            .and_then(|courses| RoundPool::verify(game, mode, outcome, courses));
                        verified.map_err(|entry| {
                            pools::misfit(
                                outcome,
                                format_args!("frozenPools.rounds.{}[{place}].boards[{entry}]", mode.id),
                            )
                        })
                    })
                };
                return outcomes.iter().map(thaw).collect::<Result<_>>().map(Self);
            }
            (StoredRounds::Any(_), None) => (game.pools.size, &game.pools.seed),
            (StoredRounds::None(size, seed), _) => (size, seed),
        };
        let mut surveyed = None;
        let generate = |outcome: &Outcome| {
            cache::get(own_key(&subject, mode, outcome, (size, seed)), || {
                let surveyed = match &mut surveyed {
                    Some(surveyed) => surveyed,
                    none => none.insert(surveyed_rounds(game, mode, seed)?),
                };
                let names_feature = outcome.feature.is_some() && game.first_features(mode).len() > 1;
                let selection =
                    surveyed.select(outcome, &|class| mode.table.wanted(outcome, class), names_feature, size);
                let pool = RoundPool::verify(game, mode, outcome, selection.courses)
                    .expect("a survey's courses have the marks that it gives");
                Ok(RoundPool { gap: selection.gap, ..pool })
            })
        };
        outcomes.iter().map(generate).collect::<Result<_>>().map(Self)
    }

    /// Whether the design's own pools for a mode are all kept, so that it needs no survey.
    #[cfg(target_arch = "wasm32")]
    pub fn are_kept(game: &Game, mode: &Mode) -> bool {
        let subject = Subject::Round(mode).key(game);
        mode.table.outcomes.iter().all(|outcome| {
            cache::holds::<RoundPool>(&own_key(&subject, mode, outcome, (game.pools.size, &game.pools.seed)))
        })
    }

    fn listed(game: &Game, mode: &Mode, pools: &Pools) -> Result<Self> {
        let verify = |outcome: &Outcome| {
            let (place, pool) = pools
                .base
                .iter()
                .enumerate()
                .find(|(_, pool)| pool.outcome_id == outcome.id)
                .ok_or_else(|| pools::stale("options.pools"))?;
            let misfit =
                |entry: usize| pools::misfit(outcome, format_args!("options.pools.BASE[{place}].boards[{entry}]"));
            let listed = pool.entries(|_| true).map_err(misfit)?;
            let verified = pools::courses_of(&listed)
                .and_then(|courses| RoundPool::verify(game, mode, outcome, courses))
                .map_err(misfit)?;
            let differs = listed
                .iter()
                .zip(&verified.marks)
                .position(|(entry, mark)| !entry.agrees(game, mark.pay, mark.class > 0));
            differs.map_or(Ok(Arc::new(verified)), |entry| Err(misfit(entry)))
        };
        mode.table.outcomes.iter().map(verify).collect::<Result<_>>().map(Self)
    }

    /// An issue for each weighted outcome without a round.
    pub fn obstacles(&self, game: &Game, mode: &Mode) -> Vec<Issue> {
        let empty = mode
            .table
            .outcomes
            .iter()
            .zip(&self.0)
            .filter(|(outcome, pool)| outcome.weight > 0.0 && pool.marks.is_empty());
        let issue = |(outcome, pool): (&Outcome, &Arc<RoundPool>)| {
            Issue::new(
                Code::EmptyPool,
                format_args!("{}.multiplierRange", outcome.path()),
                NearestValues::of_marks(pool.gap.unwrap_or_default(), 0.0).explain(game, outcome),
            )
        };
        empty.map(issue).collect()
    }

    /// These, if the mode can be played with them.
    pub fn playable(self, game: &Game, mode: &Mode) -> Result<Self> {
        Error::check(self.obstacles(game, mode)).map(|()| self)
    }
}

fn own_key(subject: &Key, mode: &Mode, outcome: &Outcome, (size, seed): (usize, &Seed)) -> Key {
    pool_key(subject, mode, outcome).bytes("own").number(size as u64).bytes(seed.to_string()).key()
}
