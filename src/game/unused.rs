//! Warnings on fields of format version 2 that can have no effect.

use serde_json::Value;

use super::{Game, Rules, StateId};
use crate::design::states::{ancestry, find_field};
use crate::error::{Code, Findings, Message, msg};
use crate::mechanics::cascade::RefillSource;
use crate::mechanics::{own_ways, past_reels, reel_sets};
use crate::paytable::has;

pub(super) fn check(game: &Game, findings: &mut Findings) {
    let states = game.played_states();
    let sets = states.iter().flat_map(|&state| {
        game.state(state).sets.iter().enumerate().map(move |(index, set)| (state, index, &*set.rules))
    });
    // Each field with what is wrong with it on one reel set. It is unused only if no set has a use for it.
    let mut fields: Vec<(String, Option<Message>)> = Vec::new();
    for (state, index, rules) in sets.clone() {
        let path = |key| game.field_path(state, index, key);
        for (place, modifier) in rules.modifiers.iter().enumerate() {
            let missing = modifier.acts_on().filter(|&symbol| !has(rules.shown_symbols(), symbol));
            let text = missing.map(|symbol| {
                msg!(
                    "No board shows \"{0}\", so this modifier has no effect. Put it on the reels.",
                    rules.symbol(symbol).id
                )
            });
            fields.push((format!("{}[{place}].symbolId", path("modifiers")), text));
        }
        for (place, trigger) in rules.listed_triggers.iter().enumerate().filter(|_| !path("triggers").is_empty()) {
            let text = || {
                msg!(
                    "No board shows \"{0}\", so this trigger is never met. Put it on the reels.",
                    rules.symbol(trigger.symbol).id
                )
            };
            let is_never_met = trigger.fewest > 0 && rules.shown_symbols() & trigger.counted == 0;
            fields.push((format!("{}[{place}].symbolId", path("triggers")), is_never_met.then(text)));
        }
        for (id, symbol) in
            rules.each_symbol().filter(|(_, symbol)| symbol.kind.is_regular() && game.design()["formatVersion"] == 2)
        {
            let is_past = rules.has_breakdown()
                && symbol.pays.iter().flatten().any(|&pay| pay > 0)
                && symbol.fewest_paid > rules.longest_win();
            let text = || {
                msg!(
                    "A win here has at most {0} of \"{1}\", which pays nothing for so few. Lower its counts.",
                    rules.longest_win(),
                    symbol.id
                )
            };
            fields.push((format!("symbols[{id}].payouts"), is_past.then(text)));
        }
        if rules.pays_own_ways {
            let text = || msg!("No wild has payouts, so paysOwnWays has no effect. Give one some, or remove it.");
            let is_paid = own_ways::wilds(rules).any(|wild| rules.symbol(wild).fewest_paid <= rules.cols);
            fields.push((format!("{}.paysOwnWays", path("wildConfig")), (!is_paid).then(text)));
        }
        for (place, mixed) in rules.mixed_pays.iter().enumerate() {
            let text =
                (mixed.pays.len() > rules.longest_win() + 1).then(|| past_reels(mixed.pays.len() - 1, rules.cols));
            fields.push((format!("{}[{place}].payouts", path("mixedPays")), text));
        }
    }
    warn_if_never_used(&fields, findings);
    ids_as_comments(game, findings);

    let (design, has_sets) = (game.design(), sets.clone().any(|(state, ..)| game.state(state).set_odds.is_some()));
    let written = states.iter().flat_map(|&state| ancestry(&design["gameRules"], &game.state(state).name));
    for name in written.filter(|_| has_sets).collect::<std::collections::BTreeSet<_>>() {
        for key in reel_sets::KEYS.into_iter().filter(|key| !design["gameRules"][name][key].is_null()) {
            let path = format!("gameRules.{name}.{key}");
            let plays_by_it = |(state, index, _): (StateId, usize, _)| {
                let state = &game.state(state).name;
                (key != "multiplier" || state == name)
                    && find_field(design, state, index, key).is_some_and(|(_, found)| found == path)
            };
            if !sets.clone().any(plays_by_it) {
                findings.warn(
                    Code::Unused,
                    &path,
                    msg!("Every one of the reelSets replaces {0}, so it has no effect. Remove it.", key),
                );
            }
        }
    }
}

/// Warns of an entry for a symbol or a mode, such as a blank named `_`, whose key is taken for a comment.
fn ids_as_comments(game: &Game, findings: &mut Findings) {
    let symbols = game.rules(StateId::BASE).symbols.iter().map(|symbol| ("gameRules", symbol.id.as_str()));
    let modes = game.mode_ids().map(|id| ("roundTables", id));
    for (field, id) in symbols.chain(modes).filter(|(_, id)| id.starts_with('_')) {
        if let Some(path) = path_of_key(&game.design()[field], id) {
            let text = msg!(
                "A key that starts with _ is a comment, so this entry for \"{0}\" has no effect. Use another id.",
                id
            );
            findings.warn(Code::Unused, format_args!("{field}{path}"), text);
        }
    }
}

/// The way from a value to the first field with a key, outside any comment.
fn path_of_key(value: &Value, key: &str) -> Option<String> {
    match value {
        Value::Object(fields) if fields.contains_key(key) => Some(format!(".{key}")),
        Value::Object(fields) => {
            let mut read = fields.iter().filter(|(name, _)| !name.starts_with('_'));
            read.find_map(|(name, inner)| Some(format!(".{name}{}", path_of_key(inner, key)?)))
        }
        Value::Array(items) => {
            items.iter().enumerate().find_map(|(index, inner)| Some(format!("[{index}]{}", path_of_key(inner, key)?)))
        }
        _ => None,
    }
}

/// `fields` has paths, each with what is wrong with it in one place where it is played.
pub(super) fn warn_if_never_used(fields: &[(String, Option<Message>)], findings: &mut Findings) {
    for (place, (path, text)) in fields.iter().enumerate() {
        let is_first = fields[..place].iter().all(|(other, _)| other != path);
        let is_unused = fields.iter().all(|(other, text)| other != path || text.is_some());
        if let Some(text) = text.as_ref().filter(|_| is_first && is_unused) {
            findings.warn(Code::Unused, path, text.clone());
        }
    }
}

impl Rules {
    /// A bit for each symbol that can come onto a board.
    pub fn shown_symbols(&self) -> u64 {
        let (strips, cells) = match self.cascade.as_ref().map(|cascade| &cascade.refill) {
            Some(RefillSource::Strips(strips)) => (Some(strips), None),
            Some(RefillSource::Cells(odds)) => (None, Some(odds)),
            Some(RefillSource::Own) | None => (None, None),
        };
        let on_strips = self.reels.iter().chain(strips).flatten().flatten();
        let by_weights = self.cell_weights.iter().chain(cells).flatten().flat_map(|odds| odds.values());
        let added = self.modifiers.iter().flat_map(|modifier| modifier.adds());
        on_strips.chain(by_weights).chain(added).fold(0, |symbols, symbol| symbols | 1 << symbol)
    }
}
