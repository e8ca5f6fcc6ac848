//! Warns where meeting the targets changes the game beyond recognition.

use super::SolveOptions;
use super::weights::{self, WeightTable};
use crate::error::{Code, Issue, msg, one_in};
use crate::game::{Game, State};

/// Odds that move by more than this factor, up or down, are warned of.
const MOST_FACTOR: f64 = 100.0;

fn has_collapsed(before: f64, after: f64) -> bool {
    before.max(after) > MOST_FACTOR * before.min(after)
}

/// A warning for each outcome or reel set whose odds in `solved` are far from those in `given`.
pub(super) fn of_outcomes(given: &Game, solved: &Game) -> Vec<Issue> {
    let states = State::ALL.into_iter().filter(|&state| state == State::Base || !weights::are_shared(given));
    states.flat_map(|state| of_table(&WeightTable::of(given, state), &WeightTable::of(solved, state), state)).collect()
}

/// The same for one table. A round table counts as BASE.
pub(super) fn of_table(old: &WeightTable, new: &WeightTable, state: State) -> Vec<Issue> {
    let mut issues = Vec::new();
    for (index, (before, after)) in old.odds().into_iter().zip(new.odds()).enumerate() {
        if !has_collapsed(before, after) {
            continue;
        }
        let text = match state {
            State::Base => msg!(
                "The odds of \"{0}\" move from 1 in {1} to 1 in {2}. Give it the odds that you want and lock it, or steer it with targets for the hit rate and the deviation.",
                old.ids[index],
                one_in(before),
                one_in(after)
            ),
            State::Free => msg!(
                "In free spins, the odds of \"{0}\" move from 1 in {1} to 1 in {2}. Give it the odds that you want and lock it, or ask for a feature value nearer to the present one.",
                old.ids[index],
                one_in(before),
                one_in(after)
            ),
        };
        issues.push(Issue::new(Code::OutcomeCollapsed, old.path(index), text));
    }
    issues
}

/// A warning if the trigger rate moved far without being asked to.
pub(super) fn of_feature(game: &Game, before: f64, after: f64, targets: &SolveOptions) -> Option<Issue> {
    (targets.trigger_rate.is_none() && has_collapsed(before, after)).then(|| {
        let text = msg!(
            "The odds of the feature move from 1 in {0} to 1 in {1}. Set a target for how often it triggers, and lower its value if the RTP has no room for it.",
            one_in(before),
            one_in(after)
        );
        Issue::new(Code::OutcomeCollapsed, if game.is_reel_game() { "gameRules.BASE" } else { "outcomeTables.BASE" }, text)
    })
}
