//! A mode's rounds as chance would play them, whatever tables the design has.

use super::graph;
use super::law;
use super::round_errors::BinnedWins;
use super::round_law::RoundLaw;
use crate::error::Result;
use crate::game::{Game, Mode, State};
use crate::pay::Score;
use crate::payoff::ScoreProbability;
use crate::pools::{Distribution, StateOdds, check_free_spins_end, exact_shares};

/// Fails with `ENDLESS_FEATURE` or `LIMIT` unless they end.
pub(super) fn check_ends(game: &Game, mode: &Mode) -> Result<()> {
    if game.is_two_state { check_free_spins_end(game) } else { graph::check_playable(game, mode).map(|_| ()) }
}

/// Their law, and that of each replicate.
fn laws(game: &Game, mode: &Mode) -> Result<Vec<RoundLaw>> {
    let game = game.by_chance();
    law::laws(&game, None, game.mode(Some(&mode.id))?, None)
}

/// The chance of each win in units, without a feature and with one, where nothing is sampled or binned.
pub(super) fn exact_wins(game: &Game, mode: &Mode) -> Option<[Vec<(f64, f64)>; 2]> {
    let is_counted = |state: State| exact_shares(&StateOdds::new(game, state, None, None)).is_some();
    let is_exact = if game.is_two_state { State::ALL.into_iter().all(is_counted) } else { graph::is_exact(game, mode) };
    let law = is_exact.then(|| laws(game, mode).ok())??.swap_remove(0);
    (!law.wins.is_binned).then(|| law.by_kind())
}

/// The distribution of their wins, without the coverage of any table.
pub(crate) fn distribution_by_chance(game: &Game, mode: &Mode) -> Result<Distribution> {
    let laws = laws(game, mode)?;
    let share = |&(win, probability): &(f64, f64)| ScoreProbability { score: Score::new(win as u64, 0), probability };
    let all: Vec<Vec<_>> = laws.iter().map(|law| law.wins.entries.iter().map(share).collect()).collect();
    let law = &laws[0];
    let mut found = Distribution::of_rounds(game, &all[0], &all[1..], !law.has_sampled_mean);
    // The moments can be counted even where the table of wins is sampled or binned.
    (found.avg, found.std_dev) = (law.round.mean(), law.round.std_dev());
    if law.round.is_binned {
        found.mark("avg", law.binning.mean());
        found.mark("stdDev", law.round.std_dev_error(&law.binning));
    }
    let (wins, tails) = law.prizes(game.money);
    if let Some(binned) = BinnedWins::new(game.money, law, &wins, &tails) {
        found.add_errors_between(&|from, to| binned.across(from) + if to > from { binned.across(to) } else { 0.0 });
    }
    Ok(found)
}
