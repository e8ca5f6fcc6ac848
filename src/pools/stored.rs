//! Pools that users stored: the result of `buildPools`, or those frozen into a design.
//!
//! Nothing stored is trusted. Every board is evaluated again and must belong to its outcome.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::pool_source::PoolSource;
use super::target::Target;
use super::{BoardPool, Pool, PoolBoard, Pools, cache, spin_courses};
use crate::boards::BoardDistribution;
use crate::courses::{self, Subject};
use crate::design::file::FrozenPools;
use crate::digest::Digest;
use crate::error::{Code, Error, Result, msg};
use crate::game::{Boards, Game, Mode, Outcome, Rules, State};
use crate::pay::Scorer;
use crate::rng::Courses;
use crate::round::token::Token;

/// A frozen board has one of these for each cell.
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

enum Entry<'a> {
    Listed(&'a Pool),
    Frozen(&'a str),
}

pub(super) struct StoredPools<'a> {
    game: &'a Game,
    /// Where the pools are, for an issue.
    path: &'static str,
    fingerprint: &'a str,
    /// By state and outcome id: the pool's place and its boards.
    entries: [FxHashMap<&'a str, (usize, Entry<'a>)>; 2],
    readers: [Option<(BoardDistribution, Scorer)>; 2],
}

impl<'a> StoredPools<'a> {
    pub fn listed(game: &'a Game, pools: &'a Pools) -> Result<Self> {
        check_version(pools)?;
        let entry = |(place, pool): (usize, &'a Pool)| (pool.outcome_id.as_str(), (place, Entry::Listed(pool)));
        let entries = [&pools.base, &pools.free].map(|pools| pools.iter().enumerate().map(entry).collect());
        Ok(Self { game, path: "options.pools", fingerprint: &pools.fingerprint, entries, readers: [None, None] })
    }

    pub fn frozen(game: &'a Game, pools: &'a FrozenPools) -> Self {
        let entries = [&pools.base, &pools.free].map(|pools| {
            pools
                .iter()
                .enumerate()
                .map(|(place, pool)| (pool.outcome_id.as_str(), (place, Entry::Frozen(&pool.boards))))
                .collect()
        });
        Self { game, path: "frozenPools", fingerprint: &pools.fingerprint, entries, readers: [None, None] }
    }

    /// Scores the boards. Returns the place of the first that does not belong, if one does not.
    fn verify(&mut self, state: State, boards: Boards, target: &Target) -> std::result::Result<BoardPool, usize> {
        let rules = self.game.rules(state);
        let (chance, scorer) =
            self.readers[state as usize].get_or_insert_with(|| (BoardDistribution::new(rules), Scorer::new(rules)));
        let score = |(place, board)| {
            Some(scorer.score(board)).filter(|&score| target.contains(score) && chance.can_show(board)).ok_or(place)
        };
        let scores = boards.iter().enumerate().map(score).collect::<std::result::Result<_, _>>()?;
        Ok(BoardPool::new(boards, scores, true))
    }
}

impl PoolSource for StoredPools<'_> {
    fn pool(&mut self, outcome: &Outcome, target: &Target) -> Result<Arc<BoardPool>> {
        let (game, state) = (self.game, outcome.state);
        let rules = game.rules(state);
        let (place, entry) =
            self.entries[state as usize].remove(outcome.id.as_str()).ok_or_else(|| stale(self.path))?;
        let (path, is_weighted) = (self.path, game.pools.algorithm == 2);
        let misfit = |board: usize| misfit(outcome, format_args!("{path}.{state}[{place}].boards[{board}]"));
        match entry {
            Entry::Frozen(text) => {
                let rules_key = if is_weighted { Subject::Spin(state.into()).key(game) } else { rules.key };
                cache::get(target.digest(Digest::default().bytes(rules_key).bytes("frozen").bytes(text)).key(), || {
                    match is_weighted {
                        true => courses::stored::thaw(text)
                            .and_then(|courses| spin_courses::verify(game, state, courses, target)),
                        false => thaw(text, rules).and_then(|boards| self.verify(state, boards, target)),
                    }
                    .map_err(misfit)
                })
            }
            Entry::Listed(listed) => {
                let mut boards = Boards::new(rules.rows, rules.cols);
                let listed = listed
                    .entries(|grid| is_weighted || rules.board(grid, &"").map(|board| boards.push(&board)).is_ok())
                    .map_err(misfit)?;
                let pool = if is_weighted {
                    courses_of(&listed).and_then(|courses| spin_courses::verify(game, state, courses, target))
                } else {
                    self.verify(state, boards, target)
                };
                let pool = pool.map_err(misfit)?;
                let differs = listed
                    .iter()
                    .zip(&pool.scores)
                    .position(|(board, &score)| !board.agrees(game, score.pay, target.triggers(score)));
                differs.map_or(Ok(Arc::new(pool)), |place| Err(misfit(place)))
            }
        }
    }

    fn check(&self, feature_value: Option<f64>) -> Result<()> {
        if self.fingerprint == self.game.pools_fingerprint(feature_value) { Ok(()) } else { Err(stale(self.path)) }
    }
}

fn check_version(pools: &Pools) -> Result<()> {
    if (1..=2).contains(&pools.format_version) {
        return Ok(());
    }
    let text = msg!(
        "This file has format version {0}, and this release reads up to version 2. Update slotmath.",
        pools.format_version
    );
    Err(Error::new(Code::UnsupportedVersion, "options.pools.formatVersion", text))
}

/// Whether pools are those of a mode's round table. Those of the design's spins or of another of its modes are not.
pub(crate) fn is_of_mode(game: &Game, pools: &Pools, mode: &Mode) -> Result<bool> {
    check_version(pools)?;
    let is_current = match &pools.mode {
        Some(id) => game.mode(Some(id)).is_ok_and(Mode::has_table) && pools.fingerprint == game.pools_fingerprint(None),
        None => !game.is_reel_game(),
    };
    if is_current { Ok(pools.mode.as_ref() == Some(&mode.id)) } else { Err(stale("options.pools")) }
}

pub(crate) fn stale(path: &str) -> Error {
    let text = msg!(
        "These pools were made for another paytable, grid, set of ranges or feature value. Undo that change, or build or freeze the pools again."
    );
    Error::new(Code::StalePools, path, text)
}

pub(crate) fn misfit(outcome: &Outcome, path: impl std::fmt::Display) -> Error {
    let text = msg!(
        "This board does not fit the outcome \"{0}\": the design or the pools have changed. Undo that change, or build or freeze the pools again.",
        outcome.id
    );
    Error::new(Code::StalePools, path, text)
}

/// The entries of algorithm 2 that some boards stand for, or the place of the first that stands for none.
pub(crate) fn courses_of(boards: &[PoolBoard]) -> std::result::Result<Courses, usize> {
    // A token's first draw is its outcome.
    let draws = |board: &PoolBoard| Some(Token::parse(board.replay.as_ref()?).ok()?.0.draws.get(1..)?.into());
    courses::stored::checked(boards.iter().map(|board| Some((draws(board)?, board.weight? as f64))))
}

/// The text of a frozen pool.
pub(crate) fn freeze(boards: &Boards) -> String {
    let digits = |board: &[u8]| board.iter().map(|&cell| char::from(DIGITS[usize::from(cell)])).collect::<String>();
    boards.iter().map(digits).collect::<Vec<_>>().join(" ")
}

/// The boards of a frozen pool, or the place of the first that is none.
fn thaw(text: &str, rules: &Rules) -> std::result::Result<Boards, usize> {
    let mut boards = Boards::new(rules.rows, rules.cols);
    let digits = &DIGITS[..rules.symbols.len()];
    for (place, word) in text.split_ascii_whitespace().enumerate() {
        let board: Option<Vec<u8>> =
            word.bytes().map(|digit| Some(digits.iter().position(|&known| known == digit)? as u8)).collect();
        boards.push(&board.filter(|board| board.len() == rules.cells()).ok_or(place)?);
    }
    Ok(boards)
}
