//! The advice on a top win that players will not see.

use super::pricer::{Pricer, played};
use super::report::Analysis;
use crate::error::{Code, Issue, figure, grouped, msg, one_in};
use crate::game::{Game, State, Units};
use crate::pools::SpinOdds;

/// Odds beyond these tell a designer nothing more than "never".
const NEVER: f64 = 1e15;

/// The issue, if the prize that the game would advertise is rarer than one in `limit` rounds. `weights` is the path of
/// the game's weights or strips.
pub(super) fn rare_top_win(
    game: &Game,
    spin_odds: &SpinOdds,
    analysis: &Analysis,
    limit: f64,
    weights: &str,
) -> Option<Issue> {
    let top_win = analysis.top_win.filter(|_| !analysis.top_is_uncertain)?;
    // Where no cap cuts it, the top win of a feature is every free spin at its best, which nobody advertises.
    let is_cap = game.cap.is_some_and(|cap| game.money.in_bets(cap as f64) == top_win.win);
    let top = if is_cap { top_win } else { analysis.top_spin? };
    if top.probability * limit >= 1.0 - 1e-9 {
        return None;
    }
    let (win, odds, most) = (figure(top.win, 10), one_in(top.probability), grouped(limit));
    let cap = reachable_cap(game, spin_odds, top.win, limit)?;
    let text = match (is_cap, top.probability * NEVER < 1.0) {
        (true, true) => msg!(
            "The maxWin of {0}x is practically never reached. Add larger wins, or lower it: {1}x comes within the limit of 1 in {2} rounds.",
            win,
            cap,
            most
        ),
        (true, false) => msg!(
            "The maxWin of {0}x comes once in {1} rounds, beyond the limit of 1 in {2}. Make it likelier, or lower it: {3}x is within the limit.",
            win,
            odds,
            most,
            cap
        ),
        (false, true) => msg!(
            "The top pay of one spin, {0}x, practically never comes. Make it likelier, or set a maxWin: {1}x comes within the limit of 1 in {2} rounds.",
            win,
            cap,
            most
        ),
        (false, false) => msg!(
            "The top pay of one spin, {0}x, comes once in {1} rounds, beyond the limit of 1 in {2}. Make it likelier, or set a maxWin: {3}x is within the limit.",
            win,
            odds,
            most,
            cap
        ),
    };
    Some(Issue::new(Code::RareTopWin, if game.cap.is_some() { "betConfig.maxWin" } else { weights }, text))
}

/// The largest of 1, 2, 5, 10, 20, … ten-thousandths of the bet, under `top`, that a round is known to reach once in
/// `limit`; 0 if there is none.
fn reachable_cap(game: &Game, spin_odds: &SpinOdds, top: f64, limit: f64) -> Option<f64> {
    let pricer = Pricer::of_playable(game, spin_odds).ok()?;
    let is_reached = |&cap: &f64| {
        let win = game.money.in_units(cap) as Units;
        let at_once: f64 =
            played(game, spin_odds, State::Free).filter(|spin| spin.pay >= win).map(|spin| spin.probability).sum();
        // Without a cap there are no tables, but the first free spin alone gives a floor.
        let chances = played(game, spin_odds, State::Base).map(|spin| {
            spin.probability * pricer.chance_of(&spin, win).max(if spin.award > 0 { at_once } else { 0.0 })
        });
        chances.sum::<f64>() * limit >= 1.0
    };
    let caps = (-4..15).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * libm::exp10(power.into())));
    let caps: Vec<f64> = caps.take_while(|&cap| cap < top).collect();
    Some(caps[..caps.partition_point(is_reached)].last().map_or(0.0, |&cap| figure(cap, 1)))
}
