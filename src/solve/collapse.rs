//! Warns where meeting the targets changes the game beyond recognition.

use super::SolveOptions;
use crate::error::{Code, Issue, msg, one_in};
use crate::game::{Game, State};

/// Odds that move by more than this factor, up or down, are warned of.
const MOST_FACTOR: f64 = 100.0;

fn has_collapsed(before: f64, after: f64) -> bool {
    before.max(after) > MOST_FACTOR * before.min(after)
}

/// A warning for each outcome whose odds in `solved` are far from those in `given`.
pub(super) fn of_outcomes(given: &Game, solved: &Game) -> Vec<Issue> {
    let mut issues = Vec::new();
    for state in State::ALL {
        let (old, new) = (given.table(state), solved.table(state));
        for (outcome, moved) in old.outcomes.iter().zip(&new.outcomes) {
            let (before, after) = (old.probability(outcome), new.probability(moved));
            if !has_collapsed(before, after) {
                continue;
            }
            let text = match state {
                State::Base => msg!(
                    "The odds of \"{0}\" move from 1 in {1} to 1 in {2}. Give it the odds that you want and lock it, or steer it with targets for the hit rate and the deviation.",
                    outcome.id,
                    one_in(before),
                    one_in(after)
                ),
                State::Free => msg!(
                    "In free spins, the odds of \"{0}\" move from 1 in {1} to 1 in {2}. Give it the odds that you want and lock it, or ask for a feature value nearer to the present one.",
                    outcome.id,
                    one_in(before),
                    one_in(after)
                ),
            };
            issues.push(Issue::new(Code::OutcomeCollapsed, format_args!("{}.weight", outcome.path()), text));
        }
    }
    issues
}

/// A warning if the trigger rate moved far without being asked to.
pub(super) fn of_feature(before: f64, after: f64, targets: &SolveOptions) -> Option<Issue> {
    (targets.trigger_rate.is_none() && has_collapsed(before, after)).then(|| {
        let text = msg!(
            "The odds of the feature move from 1 in {0} to 1 in {1}. Set a target for how often it triggers, and lower its value if the RTP has no room for it.",
            one_in(before),
            one_in(after)
        );
        Issue::new(Code::OutcomeCollapsed, "outcomeTables.BASE", text)
    })
}
