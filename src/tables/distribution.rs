//! `estimateDistribution`, for spins and for the rounds of a mode with a round table.

use crate::analysis::{RoundPools, StoredRounds, distribution_by_chance, surveyed_rounds};
use crate::error::Result;
use crate::game::Game;
use crate::pools::{self, Distribution, DistributionOptions};

/// Finds what the paytable's boards are worth, and which outcomes they can serve. For a mode with a round table, and
/// without a state, it does so for whole rounds.
///
/// # Errors
/// If `samples` is out of bounds, or the design's frozen pools are stale.
pub fn estimate_distribution(game: &Game, options: &DistributionOptions) -> Result<Distribution> {
    let mode = game.mode(options.mode.as_deref())?;
    if !mode.has_table() || options.state.is_some() || options.state_name.is_some() {
        return pools::of_spins(game, options);
    }
    let seed = options.seed.as_ref().unwrap_or(&game.pools.seed);
    let (surveyed, own) =
        (surveyed_rounds(game, mode, seed)?, RoundPools::new(game, mode, StoredRounds::None(game.pools.size, seed))?);
    let coverage =
        mode.table.outcomes.iter().zip(&own.0).map(|(outcome, pool)| {
            surveyed.coverage(outcome, &|class| mode.table.wanted(outcome, class), 0.0, pool.gap)
        });

    Ok(Distribution { coverage: coverage.collect(), ..distribution_by_chance(game, mode)? })
}
