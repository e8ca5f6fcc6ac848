//! Hands pools to users: as data, or frozen into their design.

use std::borrow::Cow;

use serde_json::{Value, json};

use super::generated::{self, GeneratedPools};
use super::spin_odds::SpinOdds;
use super::{Pool, PoolBoard, Pools, Source, stored};
use crate::boards::built;
use crate::error::{Code, Error, Result, msg};
use crate::game::{Boards, Game, Outcome, Shape, State};
use crate::limits;
use crate::read::declare::options_of;
use crate::read::json::number_value;
use crate::read::unknown_outcome;
use crate::rng::Seed;

/// As JavaScript data, a cell takes about 40 bytes.
const MOST_CELLS: usize = 30_000_000;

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
    }

    /// The options of `freezePools`.
    pub struct FreezeOptions {
        /// Pools from `buildPools`. Default: the design's own.
        "pools" => pools: Pools,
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
    let all = || State::ALL.into_iter().flat_map(|state| &game.table(state).outcomes);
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
    if all().filter(|o| is_wanted(o)).map(|o| game.rules(o.state).cells() as u64 * size as u64).sum::<u64>()
        > MOST_CELLS as u64
    {
        let text = msg!(
            "As data, these pools are past the limit of 30 million cells. Ask for one outcomeId at a time, or for a smaller size."
        );
        return Err(Error::new(Code::Limit, "options.size", text));
    }
    let mut pools =
        Pools { format_version: stored::FORMAT_VERSION, fingerprint: game.pools_fingerprint(None), ..Pools::default() };
    if game.is_reel_game() {
        return Ok(pools);
    }

    let spin_odds = match (options.size, &options.seed) {
        (None, None) => SpinOdds::new(game, None)?,
        (_, seed) => SpinOdds::from_pools(game, &mut GeneratedPools::new(game, Some(size), seed.as_ref()))?,
    };
    if options.state.is_none() && options.outcome_id.is_none() {
        Error::check(spin_odds.empty_pools(game))?;
    }
    let seed = options.seed.as_ref().unwrap_or(&game.pools.seed);
    for state in State::ALL {
        let outcomes = game.table(state).outcomes.iter().zip(spin_odds.sources(state));
        for (outcome, source) in outcomes.filter(|(outcome, _)| is_wanted(outcome)) {
            take(state, describe(game, outcome, source, size, seed));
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
        (None, _) => Cow::Owned(built::pool(game, outcome, size, &mut generated::stream(seed, outcome))),
    };
    let score = |place: usize| source.pool.as_ref().map_or_else(|| source.shares[0].score, |pool| pool.scores[place]);
    let board = |(place, board)| PoolBoard {
        grid: Boards::grid(board, boards.rows, &rules.symbols),
        pay: game.money.in_bets(score(place).pay as f64),
        triggers: rules.triggers(score(place).scatters.into()),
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
    }
}

/// The design with the boards of its range outcomes written into it, so that its RTP no longer depends on any sampler.
/// Its weights can still be changed. Pools that are frozen into it already are kept, unless they are stale.
///
/// # Errors
/// `EMPTY_POOL` if a weighted outcome has no board, or `LIMIT` if the file would be too large to open.
pub fn freeze_pools(game: &Game, options: &FreezeOptions) -> Result<Value> {
    let spin_odds = match SpinOdds::new(game, options.pools.as_ref()) {
        Err(error) if error.code == Code::StalePools && options.pools.is_none() => {
            SpinOdds::from_pools(game, &mut GeneratedPools::new(game, None, None))?
        }
        spin_odds => spin_odds?,
    };
    Error::check(spin_odds.empty_pools(game))?;
    let [base, free] = State::ALL.map(|state| {
        let frozen = |(outcome, source): (&Outcome, &Source)| {
            Some(json!({ "outcomeId": outcome.id, "boards": stored::freeze(&source.pool.as_ref()?.boards) }))
        };
        game.table(state).outcomes.iter().zip(spin_odds.sources(state)).filter_map(frozen).collect::<Value>()
    });
    let mut design = game.design().clone();
    if let Some(value) = spin_odds.feature_value {
        design["poolConfig"]["featureValue"] = number_value(value);
    }
    design["frozenPools"] =
        json!({ "fingerprint": game.pools_fingerprint(spin_odds.feature_value), "BASE": base, "FREE": free });
    // With room to spare for indentation.
    let file = design.to_string();
    if file.len() > limits::FILE_BYTES / 8 * 7 {
        let text = msg!("With its pools, the design would be past the limit of 16 MB. Lower the pool size.");
        return Err(Error::new(Code::Limit, "poolConfig.size", text));
    }
    let stamp = format!("slotmath {}, design {}", crate::VERSION, Game::load(file.as_bytes())?.fingerprint());
    design["frozenPools"]["_frozenBy"] = stamp.into();
    Ok(design)
}
