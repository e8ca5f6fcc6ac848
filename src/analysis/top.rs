//! The largest wins and their odds.

use super::lattice::{Spin, Spins};
use super::pricer::{Pricer, RoundMoments, played};
use super::std_errors::sampling_error;
use crate::game::{Game, State};
use crate::output::output;
use crate::payoff::LimitedFeature;
use crate::pools::SpinOdds;

/// The rarest cap whose chance a sample of spins is trusted with.
pub(super) const RAREST_TRUSTED: f64 = 1e-6;

output! {
    /// A win and its chance.
    #[derive(Copy)]
    pub struct Prize {
        /// × bet.
        pub win: f64,
        /// Per round.
        pub probability: f64,
    }
}

/// The largest of some wins in units, with the sum of its chances.
fn largest(wins: &mut dyn Iterator<Item = (u64, f64)>) -> (u64, f64) {
    wins.fold((0, 0.0), |top, (win, chance)| match win.cmp(&top.0) {
        std::cmp::Ordering::Less => top,
        std::cmp::Ordering::Equal => (win, top.1 + chance),
        std::cmp::Ordering::Greater => (win, chance),
    })
}

fn prize(game: &Game, (win, probability): (u64, f64)) -> Prize {
    Prize { win: game.money.in_bets(win as f64), probability }
}

/// The largest pay of one spin, and how many spins per round draw it.
pub(super) fn top_spin(game: &Game, spin_odds: &SpinOdds, round: &RoundMoments) -> Prize {
    let base = played(game, spin_odds, State::Base).map(|spin| (spin.pay, spin.probability));
    let free = played(game, spin_odds, State::Free).filter(|_| round.spins > 0.0);
    prize(game, largest(&mut base.chain(free.map(|spin| (spin.pay, spin.probability * round.spins)))))
}

/// The largest win of a round that starts with one of `first`, and the error of its chance if the cap's tables only estimate it. There is
/// none where retriggers can add to it without end.
pub(super) fn top_win(
    game: &Game,
    spin_odds: &SpinOdds,
    pricer: &Pricer,
    first: &[Spin],
    round: &RoundMoments,
    binning: &RoundMoments,
) -> (Option<Prize>, Option<f64>) {
    let (top, is_endless) = match spin_odds.limited() {
        Some(graph) => (limited_top(game, spin_odds, graph, first), !graph.is_whole),
        None => unlimited_top(game, spin_odds, first),
    };
    match game.cap {
        Some(cap) if is_endless || top.0 > cap => {
            // Lost in the noise, the chance is given as the most that it can be.
            let doubt = pricer.doubt(first);
            let chance = round.at_cap.max(doubt).min(1.0);
            let is_estimated = round.is_binned || doubt > 1e-3 * round.at_cap;
            (Some(prize(game, (cap, chance))), is_estimated.then_some((doubt + binning.at_cap).min(1.0)))
        }
        _ => ((!is_endless).then(|| prize(game, top)), None),
    }
}

/// Whether the top wins rest on a sample of spins that cannot be trusted with them. The sweeps search for theirs.
pub(super) fn is_uncertain(game: &Game, spin_odds: &SpinOdds, top: Option<Prize>) -> bool {
    let is_cap = |top: &Prize| game.cap.is_some_and(|cap| game.money.in_bets(cap as f64) == top.win);
    State::ALL.iter().flat_map(|&state| spin_odds.sources(state)).any(|source| source.spins_sampled > 0.0)
        && top.filter(is_cap).is_none_or(|cap| cap.probability < RAREST_TRUSTED)
}

/// The standard error of a sampled top prize's chance. If the replicates do not all find that prize, it rests on a
/// single search, and is known to no better than its own size.
pub(super) fn prize_error(top: Option<Prize>, replicates: &mut dyn Iterator<Item = Option<Prize>>) -> f64 {
    let Some(top) = top else { return 0.0 };
    let same = replicates.map(|other| other.filter(|other| other.win == top.win).map(|other| other.probability));
    same.collect::<Option<Vec<f64>>>().map_or(top.probability, |chances| sampling_error(&chances, &|&chance| chance))
}

/// The largest uncapped win with its chance, and whether retriggers can add to it without end.
fn unlimited_top(game: &Game, spin_odds: &SpinOdds, first: &[Spin]) -> ((u64, f64), bool) {
    let free = || played(game, spin_odds, State::Free);
    // A retrigger that pays nothing and adds one spin only plays its own spin again.
    let is_replay = |spin: &Spin| spin.award == 1 && spin.pay == 0;
    let replayed: f64 = free().filter(is_replay).map(|spin| spin.probability).sum();
    let counted = || free().filter(|spin| !is_replay(spin));
    let (free_pay, free_chance) = largest(&mut counted().map(|spin| (spin.pay, spin.probability / (1.0 - replayed))));
    let is_endless = free_pay > 0 && counted().any(|spin| spin.award > 0) && first.iter().any(|spin| spin.award > 0);
    let best = |spin: &Spin| {
        let chance = if spin.award > 0 { libm::pow(free_chance, spin.award.into()) } else { 1.0 };
        (spin.pay.saturating_add(free_pay.saturating_mul(spin.award.into())), spin.probability * chance)
    };
    (largest(&mut first.iter().map(best)), is_endless)
}

/// The largest uncapped win of a round whose feature has limits, with its chance.
fn limited_top(game: &Game, spin_odds: &SpinOdds, graph: &LimitedFeature, first: &[Spin]) -> (u64, f64) {
    let free: Spins = played(game, spin_odds, State::Free).collect();
    let best: Vec<&Spin> = free.by_award().filter_map(<[Spin]>::last).collect();
    let then = |spin: &Spin, (win, chance): (u64, f64)| (spin.pay.saturating_add(win), spin.probability * chance);
    let mut tops = Vec::new();
    graph.pass(&mut tops, (0, 1.0), |after| {
        largest(&mut best.iter().map(|spin| then(spin, after.get(graph.class(spin.award)))))
    });
    largest(&mut first.iter().map(|spin| then(spin, graph.at_start(&tops, spin.award))))
}
