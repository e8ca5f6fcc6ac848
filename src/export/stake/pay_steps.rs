//! Finds the pays that Stake Engine cannot express: those that are no multiple of a tenth of the bet.

use super::boards::BoardSource;
use super::rounds::{RoundBooks, ShownPlay, ShownSpin};
use super::spins::SpinDistribution;
use crate::error::{Code, Issue, Result, figure, msg};
use crate::game::{Game, State, Units};
use crate::paytable::times;
use crate::pools::SpinOdds;

/// Boards of this many faulty scores of a state are read for the pays to blame.
const MOST_READ: usize = 20_000;

/// An issue for each pay at fault.
struct Faults<'a> {
    game: &'a Game,
    issues: Vec<Issue>,
}

impl Faults<'_> {
    fn is_faulty(&self, pay: Units) -> bool {
        !pay.is_multiple_of(self.game.money.units_per_bet() / 10)
    }

    fn blame(&mut self, path: String, pay: Units) {
        if self.is_faulty(pay) && self.issues.iter().all(|issue| issue.path != path) {
            let text = msg!(
                "This can pay {0}x the bet, and Stake Engine takes only multiples of 0.1x. Nothing is rounded: change the pay.",
                figure(self.game.money.in_bets(pay as f64), 12)
            );
            self.issues.push(Issue::new(Code::Unsupported, path, text));
        }
    }
}

/// Of a round table.
pub(super) fn faults_of_rounds(books: &mut RoundBooks) -> Result<Vec<Issue>> {
    let (game, mode) = (books.game.clone(), books.mode.clone());
    let mut faults = Faults { game: &game, issues: Vec::new() };
    let faulty: Vec<(u32, Units)> = (0..).zip(books.pays()).filter(|&(_, pay)| faults.is_faulty(pay)).collect();
    for (origin, pay) in faulty.into_iter().take(MOST_READ) {
        if Some(pay) == mode.cap {
            faults.blame(mode.cap_path(), pay);
            continue;
        }
        books.play(origin, &mut |ShownPlay { stack, step, spin }| {
            let Some(ShownSpin { shown, .. }) = spin else {
                let of_mode = || format!("betModes[{}].award", mode.place.unwrap_or(0));
                faults.blame(stack.other.award.feature().map_or_else(of_mode, |id| game.feature_path(id)), step.win);
                return Ok(());
            };
            for event in shown.boards().flat_map(|(_, events)| events) {
                let pay = times(event.pay, game.multiplier(step.state) * stack.multiplier);
                faults.blame(game.entry_path(step.state, shown.set, event), pay);
            }
            for given in &stack.granted {
                faults.blame(format!("{}.triggers", game.feature_path(step.state.feature())), given.award.pay());
            }
            Ok(())
        })?;
    }
    Ok(faults.issues)
}

/// Of a game of two states. `cap` is the win cap × bet, if a round can reach it.
pub(super) fn faults(
    game: &Game,
    spin_odds: &SpinOdds,
    spins: &SpinDistribution,
    boards: &mut BoardSource,
    cap: Option<f64>,
) -> Result<Vec<Issue>> {
    let (tenth, mut faults) = (game.money.units_per_bet() / 10, Faults { game, issues: Vec::new() });
    let mut blame = |path: String, pay: Units| faults.blame(path, pay);
    for state in State::ALL.into_iter().filter(|&state| !spins.classes(state).is_empty()) {
        let multiplier = game.multiplier(state);
        let is_faulty = |pay: Units| !pay.is_multiple_of(tenth) && game.cap.is_none_or(|cap| pay < cap);
        let classes = spins.classes(state).iter().enumerate();
        for (index, class) in classes.filter(|(_, class)| is_faulty(class.share.score.pay * multiplier)).take(MOST_READ)
        {
            match game.table(state).outcomes.get(class.source).filter(|outcome| outcome.range().is_none()) {
                Some(fixed) => blame(format!("{}.payoutMultiplier", fixed.path()), class.share.score.pay * multiplier),
                None => {
                    let shown = boards.show(game, spins, state, index)?;
                    for event in shown.boards().flat_map(|(_, events)| events) {
                        blame(game.entry_path(state.into(), shown.set, event), event.pay * multiplier);
                    }
                }
            }
        }
        // Where the boards that were read are only a sample, any entry of the paytable may be to blame.
        let all = spins.all_classes(state);
        let has_unread = all.len() > spins.classes(state).len()
            && all.iter().any(|class| is_faulty(class.share.score.pay * multiplier));
        for (index, set, _) in game.state(state).drawn_sets().filter(|_| spin_odds.is_sampled || has_unread) {
            let multiplier = multiplier * set.rules.multiplier.values().iter().copied().fold(0, num_integer::gcd);
            set.rules
                .entries()
                .for_each(|entry| blame(game.entry_path(state.into(), index, &entry), entry.pay * multiplier));
        }
    }
    if let Some(units) = cap.and(game.cap) {
        blame("betConfig.maxWin".into(), units);
    }
    Ok(faults.issues)
}
