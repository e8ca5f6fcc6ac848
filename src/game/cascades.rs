//! Checks of what cascades and memory need of the rest of a game.

use super::{Game, StateId};
use crate::design::states::find_field;
use crate::error::{Findings, Message, msg};
use crate::mechanics::Counting;

pub(super) fn check(game: &Game, findings: &mut Findings) {
    let features = game.features_of(&game.modes);
    // Each field with what is wrong with it in one state. A paid spin may inherit what only a feature has a use for.
    let mut fields: Vec<(String, Option<Message>)> = Vec::new();
    for state in game.played_states() {
        let is_feature = features.contains(&state.feature());
        let once = |name: &str| {
            (!is_feature).then(|| {
                msg!(
                    "A paid spin keeps nothing for the next, so {0} has no effect. Move it to the state of a feature.",
                    name
                )
            })
        };
        for (index, set) in game.state(state).sets.iter().enumerate() {
            let (rules, path) = (&set.rules, |key| game.field_path(state, index, key));
            for (place, modifier) in rules.modifiers.iter().enumerate().filter(|(_, modifier)| modifier.keeps()) {
                let text = match modifier.counting() {
                    Some(Counting::Book(_)) => None,
                    Some(Counting::Sticky(_)) => once("STICKY"),
                    _ if modifier.position_values().is_none() => once("keep"),
                    _ => (rules.cascade.is_none() && !is_feature)
                        .then(|| msg!("Without a cascade no board follows a win, so CELL_MULTIPLIERS has no effect.")),
                };
                fields.push((format!("{}[{place}]", path("modifiers")), text));
            }
            if rules.cascade.as_ref().is_some_and(|cascade| cascade.keep) {
                fields.push((format!("{}.keep", path("cascade")), once("keep")));
            }
        }
    }
    super::unused::warn_if_never_used(&fields, findings);
}

impl Game {
    /// Where a field that a reel set of a state plays by is written.
    pub(crate) fn field_path(&self, state: impl Into<StateId>, set: usize, key: &str) -> String {
        find_field(self.design(), &self.state(state).name, set, key).map(|(_, path)| path).unwrap_or_default()
    }
}
