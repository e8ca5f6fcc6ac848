//! Checks of what cascades and their multipliers need of the rest of a game.

use super::{Game, State};
use crate::design::states::find_field;
use crate::error::{Code, Findings, Issue, msg};
use crate::mechanics::cascade::ScatterBoards;

pub(super) fn check(game: &Game, findings: &mut Findings) {
    let limits = game.state(State::Free).limits;
    for state in State::ALL.into_iter().filter(|&state| state == State::Base || game.can_trigger()) {
        for (index, set) in game.state(state).sets.iter().enumerate() {
            let (rules, path) = (&set.rules, |key| game.field_path(state, index, key));
            if let Some(place) = rules.modifiers.iter().position(|modifier| modifier.position_values().is_some()) {
                let path = format!("{}[{place}]", path("modifiers"));
                if state == State::Free {
                    let text = msg!(
                        "In free spins CELL_MULTIPLIERS last for the whole feature, and this release keeps nothing from one spin to the next. Give FREE modifiers without it."
                    );
                    add_once(&mut findings.errors, Issue::new(Code::Unsupported, path, text));
                } else if rules.cascade.is_none() {
                    let text = msg!("Without a cascade no board follows a win, so CELL_MULTIPLIERS has no effect.");
                    add_once(&mut findings.warnings, Issue::new(Code::Unused, path, text));
                }
            }
            // One spin can then give several awards, which are played as their sum. Only these limits could tell.
            let limit = limits
                .retriggers
                .map(|_| "maxRetriggers")
                .or(limits.spins.filter(|_| state == State::Base).map(|_| "maxSpins"));
            let counts_each = rules.cascade.as_ref().is_some_and(|cascade| cascade.scatters == ScatterBoards::Each);
            if let Some(limit) = limit.filter(|_| counts_each && rules.trigger.is_some()) {
                let text = msg!(
                    "With scatters counted on EACH board a {0} spin can give several awards, which this release cannot hold to {1}. Count them on the LAST board, or remove that limit.",
                    state,
                    limit
                );
                add_once(
                    &mut findings.errors,
                    Issue::new(Code::Unsupported, format_args!("{}.scatters", path("cascade")), text),
                );
            }
        }
    }
}

/// Reel sets can share the field at fault.
fn add_once(issues: &mut Vec<Issue>, issue: Issue) {
    if issues.iter().all(|known| known.path != issue.path) {
        issues.push(issue);
    }
}

impl Game {
    /// Where a field that a reel set of a state plays by is written.
    pub(crate) fn field_path(&self, state: State, set: usize, key: &str) -> String {
        find_field(self.design(), &self.state(state).name, set, key).map(|(_, path)| path).unwrap_or_default()
    }
}
