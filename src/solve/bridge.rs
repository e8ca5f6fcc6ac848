//! From a reel game to an outcome game over the same strips.

use super::tiles::{self, SuggestedRange};
use super::{Solution, SolveOptions, solve};
use crate::analysis::Pricer;
use crate::error::{Code, Error, Result, msg};
use crate::game::{Game, State};
use crate::pools::SpinOdds;
use crate::read::declare::options_of;

/// Triggers are told apart by pay, which keeps the hit rate and, where scatters pay, the mix of awards.
const FEATURE_RANGES: usize = 4;
/// Large enough for the figures to agree far within the solver's tolerances.
const TOTAL_WEIGHT: u64 = 1_000_000_000;

options_of! {
    /// The options of `toOutcomeGame`.
    pub struct BridgeOptions {
        /// The most winning ranges in a table: 1 to 100. Default 8.
        "count" => count: u64,
    }
}

/// Gives a reel game outcome tables with the same RTP, hit rate and trigger rate. Their pools hold real windows of the
/// strips, and their weights start from the chances on the reels.
///
/// # Errors
/// If the game is no reel game or has no RTP, or `INFEASIBLE` if `count` ranges cannot match it.
pub fn to_outcome_game(game: &Game, options: &BridgeOptions) -> Result<Solution> {
    let count = tiles::count(options.count)?;
    if !game.is_reel_game() {
        let text = msg!("This game has outcome tables already. Only a reel game can be turned into an outcome game.");
        return Err(Error::new(Code::Conflict, "outcomeTables", text));
    }
    game.check_takes_outcomes()?;
    let spin_odds = SpinOdds::new(game, None)?;
    let reels = Pricer::of_playable(game, &spin_odds)?.moments(&mut spin_odds.payoff(State::Base).results());
    let ranges = |state| -> Result<Vec<SuggestedRange>> {
        Ok(tiles::tiles(game, state, count, FEATURE_RANGES)?.into_iter().map(|tile| tile.range).collect())
    };
    let unsolved = tiles::with_tables(game.design(), [&ranges(State::Base)?, &ranges(State::Free)?])?;
    let targets = SolveOptions::default().rtp(reels.mean()).hit_rate(reels.hit).trigger_rate(reels.trigger);
    let at = |targets: &SolveOptions| {
        solve(&unsolved, &targets.clone().total_weight(TOTAL_WEIGHT)).or_else(|_| solve(&unsolved, targets)).map_err(
            |error| {
                let text = msg!("No weights on {0} winning ranges match these reels. Raise the count.", count);
                if error.code == Code::Infeasible { Error::new(Code::Infeasible, "options.count", text) } else { error }
            },
        )
    };
    if reels.trigger == 0.0 {
        return at(&targets);
    }
    // The feature's value is kept as well, wherever the pools allow it.
    at(&targets.clone().feature_value(reels.free / reels.trigger)).or_else(|_| at(&targets))
}
