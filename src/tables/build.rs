//! Hands pools to users as data.

use std::borrow::Cow;

use super::entries;
use crate::analysis::{RoundPools, StoredRounds};
use crate::boards::built;
use crate::courses::{CoursePlayer, Subject};
use crate::error::{Code, Error, Result, msg};
use crate::game::{Boards, Game, Outcome, Shape, State};
use crate::pools::{Pool, PoolBoard, Pools, Source, SpinOdds, outcome_stream};
use crate::read::declare::options_of;
use crate::read::unknown_outcome;
use crate::rng::Seed;
use crate::runtime::token_fingerprint;

/// As JavaScript data a cell takes about 25 bytes, and as much again while it is saved or read back.
const MOST_CELLS: u64 = 12_000_000;
/// What the rest of a board takes, and the token of an entry, in cells.
const BOARD_CELLS: u64 = 5;
const TOKEN_CELLS: u64 = 20;

options_of! {
/// The options of `buildPools`.
pub struct PoolOptions {
    /// Boards per pool. Default: `poolConfig.size`.
    "size" => size: u64,
    /// Default: `poolConfig.seed`.
    "seed" => seed: Seed,
    /// Gives only this state's pools, for looking at. An empty pool is then no error.
    "state" => state: State,
    /// Gives only this outcome's pool, likewise.
    "outcomeId" => outcome_id: String,
    /// The bet mode. If it has a round table, the pools are those of that. Default `base`.
    "mode" => mode: String,
}

}

/// The pool of every outcome. A design with frozen pools gives those, unless a size or a seed is asked for.
///
/// # Errors
/// `EMPTY_POOL` if a weighted outcome has no board.
pub fn build_pools(game: &Game, options: &PoolOptions) -> Result<Pools> {
    let mut built = [Vec::new(), Vec::new()];
    let head = build_each(game, options, &mut |state, pool| built[state as usize].push(pool))?;
    let [base, free] = built;
    Ok(Pools { base, free, ..head })
}

/// Hands `take` one pool after another, so that a caller need not hold them all, and returns the rest of the result.
pub(crate) fn build_each(game: &Game, options: &PoolOptions, take: &mut dyn FnMut(State, Pool)) -> Result<Pools> {
    let mode = game.mode(options.mode.as_deref())?;
    let tables = if mode.has_table() { vec![&*mode.table] } else { State::ALL.map(|state| game.table(state)).into() };
    let all = || tables.iter().flat_map(|table| &table.outcomes);
    let is_weighted = mode.has_table() || (game.pools.algorithm == 2 && !game.is_reel_game());
    let is_wanted = |outcome: &Outcome| {
        options.state.is_none_or(|state| state == outcome.state)
            && options.outcome_id.as_ref().is_none_or(|id| *id == outcome.id)
    };
    if let Some(id) = options.outcome_id.as_ref().filter(|_| !all().any(is_wanted)) {
        let ids = all().filter(|o| options.state.is_none_or(|state| state == o.state)).map(|o| o.id.as_str());
        return Err(Error::new(Code::UnknownOutcome, "options.outcomeId", unknown_outcome(id, ids)));
    }
    let size = options.size.unwrap_or(game.pools.size as u64);
    game.check_pool_size(size, all().count(), "options.size")?;
    let size = size as usize;
    let cells = |outcome: &Outcome| {
        game.rules(outcome.state).cells() as u64 + BOARD_CELLS + if is_weighted { TOKEN_CELLS } else { 0 }
    };
    if all().filter(|o| is_wanted(o)).map(|o| cells(o) * size as u64).sum::<u64>() > MOST_CELLS {
        let text = msg!(
            "As data, these pools are past the limit of 12 million cells. Ask for one outcomeId at a time or for a smaller size, or freeze them."
        );
        return Err(Error::new(Code::Limit, "options.size", text));
    }
    let format_version = if is_weighted { 2 } else { 1 };
    let mut pools = Pools { format_version, fingerprint: game.pools_fingerprint(None), ..Pools::default() };
    let (is_own, is_whole) =
        (options.size.is_some() || options.seed.is_some(), options.state.is_none() && options.outcome_id.is_none());
    let seed = options.seed.as_ref().unwrap_or(&game.pools.seed);
    let fingerprint = if is_weighted { token_fingerprint(game, None) } else { String::new() };
    if mode.has_table() {
        let rounds =
            RoundPools::new(game, mode, if is_own { StoredRounds::None(size, seed) } else { StoredRounds::Any(None) })?;
        Error::check(if is_whole { rounds.obstacles(game, mode) } else { Vec::new() })?;
        let mut player = CoursePlayer::new(game, Subject::Round(mode));
        for (outcome, pool) in mode.table.outcomes.iter().zip(&rounds.0).filter(|(outcome, _)| is_wanted(outcome)) {
            take(State::Base, entries::describe(&mut player, outcome, &pool.courses, &fingerprint));
        }
        return Ok(Pools { mode: Some(mode.id.clone()), ..pools });
    }
    if game.is_reel_game() {
        return Ok(pools);
    }

    let spin_odds =
        if is_own { SpinOdds::generated(game, Some(size), Some(seed))? } else { SpinOdds::new(game, None)? };
    if is_whole {
        Error::check(spin_odds.empty_pools(game))?;
    }
    for state in State::ALL {
        let mut player = CoursePlayer::new(game, Subject::Spin(state.into()));
        let outcomes = game.table(state).outcomes.iter().zip(spin_odds.sources(state));
        for (outcome, source) in outcomes.filter(|(outcome, _)| is_wanted(outcome)) {
            take(
                state,
                match source.pool.as_ref().filter(|_| is_weighted) {
                    Some(pool) => entries::describe(&mut player, outcome, &pool.courses, &fingerprint),
                    None => describe(game, outcome, source, size, seed),
                },
            );
        }
    }
    pools.fingerprint = game.pools_fingerprint(spin_odds.feature_value);
    Ok(pools)
}

fn describe(game: &Game, outcome: &Outcome, source: &Source, size: usize, seed: &Seed) -> Pool {
    let rules = game.rules(outcome.state);
    let boards = match (&source.pool, &outcome.shape) {
        (Some(pool), _) => Cow::Borrowed(&pool.boards),
        (None, Shape::Written { boards, .. }) => Cow::Borrowed(boards),
        (None, _) => Cow::Owned(built::pool(game, outcome, size, &mut outcome_stream(seed, outcome))),
    };
    let score = |place: usize| source.pool.as_ref().map_or_else(|| source.shares[0].score, |pool| pool.scores[place]);
    let board = |(place, board)| PoolBoard {
        grid: Boards::grid(board, boards.rows, &rules.symbols),
        pay: game.money.in_bets(score(place).pay as f64),
        triggers: rules.triggers(score(place).scatters.into()),
        weight: (game.pools.algorithm == 2).then_some(1),
        replay: None,
    };
    let listed: Vec<PoolBoard> = boards.iter().enumerate().map(board).collect();
    let total: u128 = (0..listed.len()).map(|place| u128::from(score(place).pay)).sum();
    Pool {
        outcome_id: outcome.id.clone(),
        min: listed.iter().map(|board| board.pay).reduce(f64::min),
        max: listed.iter().map(|board| board.pay).reduce(f64::max),
        avg: (!listed.is_empty()).then(|| game.money.in_bets(total as f64 / listed.len() as f64)),
        trigger_share: listed.iter().filter(|board| board.triggers).count() as f64 / listed.len().max(1) as f64,
        boards: listed,
        packed: None,
    }
}
