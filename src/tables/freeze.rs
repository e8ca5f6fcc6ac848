//! Writes a design's pools into it.

use serde_json::{Value, json};

use crate::analysis::{RoundPools, StoredRounds};
use crate::courses;
use crate::error::{Code, Error, Result, msg};
use crate::game::{Game, Outcome, State};
use crate::limits;
use crate::pools::{self, Pools, Source, SpinOdds};
use crate::read::declare::options_of;
use crate::read::json::number_value;

options_of! {
    /// The options of `freezePools`.
    pub struct FreezeOptions {
        /// Pools from `buildPools`. Default: the design's own.
        "pools" => pools: Pools,
    }
}

/// The design with the boards of its range outcomes written into it, so that its RTP no longer depends on any sampler.
/// Its weights can still be changed. Pools that are frozen into it already are kept, unless they are stale.
///
/// # Errors
/// `EMPTY_POOL` if a weighted outcome has no board, or `LIMIT` if the file would be too large to open.
pub fn freeze_pools(game: &Game, options: &FreezeOptions) -> Result<Value> {
    let is_renewed = |error: &Error| error.code == Code::StalePools && options.pools.is_none();
    let spin_odds = match (!game.is_reel_game()).then(|| SpinOdds::new(game, options.pools.as_ref())) {
        None => SpinOdds::default(),
        Some(Err(error)) if is_renewed(&error) => SpinOdds::generated(game, None, None)?,
        Some(spin_odds) => spin_odds?,
    };
    Error::check(spin_odds.empty_pools(game))?;
    let [base, free] = State::ALL.map(|state| {
        let frozen = |(outcome, source): (&Outcome, &Source)| {
            let pool = source.pool.as_ref()?;
            let boards = if game.pools.algorithm == 2 {
                courses::stored::freeze(&pool.courses)
            } else {
                pools::freeze(&pool.boards)
            };
            Some(json!({ "outcomeId": outcome.id, "boards": boards }))
        };
        game.table(state).outcomes.iter().zip(spin_odds.sources(state)).filter_map(frozen).collect::<Value>()
    });
    let mut design = game.design().clone();
    if let Some(value) = spin_odds.feature_value {
        design["poolConfig"]["featureValue"] = number_value(value);
    }
    design["frozenPools"] =
        json!({ "fingerprint": game.pools_fingerprint(spin_odds.feature_value), "BASE": base, "FREE": free });
    for mode in game.modes.iter().filter(|mode| mode.has_table()) {
        let rounds = match RoundPools::new(game, mode, StoredRounds::Any(options.pools.as_ref())) {
            Err(error) if is_renewed(&error) => {
                RoundPools::new(game, mode, StoredRounds::None(game.pools.size, &game.pools.seed))
            }
            rounds => rounds,
        };
        let rounds = rounds?.playable(game, mode)?;
        let frozen = mode.table.outcomes.iter().zip(&rounds.0).map(
            |(outcome, pool)| json!({ "outcomeId": outcome.id, "boards": courses::stored::freeze(&pool.courses) }),
        );
        design["frozenPools"]["rounds"][&mode.id] = frozen.collect();
    }
    // With room to spare for indentation.
    let file = design.to_string();
    let room = limits::FILE_BYTES / 8 * 7;
    if file.len() > room {
        // Pools that hold all their range has do not shrink with the size, so this leaves a margin.
        let size = (0.8 * game.pools.size as f64 * room as f64 / file.len() as f64).max(1.0) as usize;
        let text = msg!(
            "With its pools, the design would be past the limit of 16 MB. Lower the pool size to about {0}.",
            size
        );
        return Err(Error::new(Code::Limit, "poolConfig.size", text));
    }
    let stamp = format!("slotmath {}, design {}", crate::VERSION, Game::load(file.as_bytes())?.fingerprint());
    design["frozenPools"]["_frozenBy"] = stamp.into();
    Ok(design)
}
