//! Finds the law of a round, for any game and mode.

use super::analyze::round_hit_rate;
use super::buy::bought_spins;
use super::graph;
use super::lattice::{Spin, Spins};
use super::pricer::{Pricer, played};
use super::round_law::RoundLaw;
use super::round_table::{self, RoundPools, StoredRounds};
use super::top::{is_uncertain, top_win};
use super::wins::Wins;
use crate::error::Result;
use crate::game::{Game, Mode, Start, State};
use crate::mechanics::awards::FeatureId;
use crate::pools::{Pools, SpinOdds, playable};

/// The law of a mode's round or of one feature's own win, and then that of each replicate if it is sampled.
pub(super) fn laws(
    game: &Game,
    pools: Option<&Pools>,
    mode: &Mode,
    feature: Option<FeatureId>,
) -> Result<Vec<RoundLaw>> {
    if mode.has_table() {
        if feature.is_some() {
            let text = crate::error::msg!(
                "A round table weighs whole rounds, so a feature has no distribution of its own. Ask the game of chance."
            );
            return Err(crate::Error::new(crate::Code::Unsupported, "options.feature", text));
        }
        return Ok(vec![round_table::law(
            game,
            mode,
            &RoundPools::new(game, mode, StoredRounds::Any(pools))?.playable(game, mode)?,
        )]);
    }
    if !game.is_two_state {
        playable(game, pools)?;
        return graph::laws(game, mode, feature);
    }
    let spin_odds = SpinOdds::new(game, pools)?;
    if let Some(feature) = feature {
        crate::Error::check(spin_odds.obstacles(game))?;
        return graph::two_state_feature_laws(game, mode, feature, &spin_odds);
    }
    let whole = of_two_states(game, mode, &spin_odds)?;
    [Ok(whole)]
        .into_iter()
        .chain(spin_odds.replicates(game).iter().map(|odds| of_two_states(game, mode, odds)))
        .collect()
}

fn of_two_states(game: &Game, mode: &Mode, spin_odds: &SpinOdds) -> Result<RoundLaw> {
    let pricer = Pricer::of_playable(game, spin_odds)?;
    let is_bought = mode.start == Start::Triggering;
    let results =
        if is_bought { bought_spins(game, spin_odds)? } else { spin_odds.payoff(State::Base).results().collect() };
    let round = pricer.moments(&mut results.iter().copied());
    let binning = pricer.binning_error(&round, &mut results.iter().copied());
    let first: Spins = results.iter().map(|&result| Spin::played(game, result)).collect();
    let (top_win, top_error) = top_win(game, spin_odds, &pricer, &first, &round, &binning);
    let pays = first.iter().copied().chain(played(game, spin_odds, State::Free)).map(|spin| spin.pay);
    Ok(RoundLaw {
        wins: Wins::new(game, spin_odds, &first, round.at_cap),
        hit_rate: round_hit_rate(game, spin_odds, &first),
        least_pay: pays.filter(|&pay| pay > 0).min(),
        top_is_uncertain: is_uncertain(game, spin_odds, top_win),
        cap: game.cap,
        cost: mode.cost,
        is_sampled: spin_odds.is_sampled,
        has_sampled_mean: spin_odds.has_sampled_means || (spin_odds.is_sampled && (game.cap.is_some() || is_bought)),
        round,
        binning,
        first,
        top_win,
        top_error,
    })
}
