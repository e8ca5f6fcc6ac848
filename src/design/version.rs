//! Which version of the format a design needs.
//!
//! A design is saved as version 2 only if it uses a field of that version. The first release then refuses it instead
//! of mispricing it, and can still open every other.

use serde_json::Value;

use super::states::ancestry;
use crate::error::{Code, Findings, msg};
use crate::mechanics::reel_sets;
use crate::read::number;

/// The latest version, which this release reads.
pub(crate) const LATEST: u64 = 2;

pub(super) const STATE_KEYS_1: [&str; 6] = ["grid", "winCondition", "paylines", "payDirection", "wildConfig", "reels"];
pub(super) const STATE_KEYS_2: [&str; 12] = [
    "stopWeights",
    "cellWeights",
    "reelSets",
    "symbols",
    "multiplier",
    "mixedPays",
    "modifiers",
    "cascade",
    "maxSpins",
    "maxRetriggers",
    "extends",
    "triggers",
];

const DESIGN_KEYS_2: [&str; 3] = ["features", "betModes", "roundTables"];

fn items(list: &Value) -> impl Iterator<Item = (usize, &Value)> + Clone {
    list.as_array().into_iter().flatten().enumerate()
}

fn is_set(value: &Value) -> bool {
    let is_empty =
        value.as_array().is_some_and(Vec::is_empty) || value.as_object().is_some_and(|fields| fields.is_empty());
    !(value.is_null() || *value == false || is_empty)
}

fn says_2(design: &Value) -> bool {
    number(&design["formatVersion"]) == Some(2.0)
}

/// Whether a design has one of [`DESIGN_KEYS_2`]. A file of version 1 may have a key of that name for its own notes.
fn has_field(design: &Value, key: &str) -> bool {
    let has = |entry: &Value, key| entry.get(key).is_some();
    is_set(&design[key])
        && match &design[key] {
            _ if says_2(design) => true,
            Value::Object(entries) => {
                key != "betModes"
                    && entries.values().any(|entry| has(entry, if key == "features" { "prizes" } else { "outcomes" }))
            }
            modes => {
                key == "betModes"
                    && items(modes).any(|(_, mode)| has(mode, "id") && (has(mode, "state") || has(mode, "award")))
            }
        }
}

/// Leaves a null in place of each such key that is no field, and returns what they held.
pub(super) fn take_strays(design: &mut Value) -> serde_json::Map<String, Value> {
    let is_empty = |value: &Value, key: &str| {
        *value == if key != "betModes" { Value::Object(Default::default()) } else { Value::Array(Vec::new()) }
    };
    let strays = DESIGN_KEYS_2.map(|key| {
        let is_stray =
            !(design[key].is_null() || is_empty(&design[key], key) || says_2(design) || has_field(design, key));
        is_stray.then(|| (key.into(), design[key].take()))
    });
    strays.into_iter().flatten().collect()
}

/// BASE, FREE, and then any other states in the order of the file. In version 1 another key is no state.
pub(crate) fn state_names(design: &Value) -> Vec<&str> {
    let rules = &design["gameRules"];
    let has_any = says_2(design)
        || DESIGN_KEYS_2.into_iter().any(|key| has_field(design, key))
        || ["BASE", "FREE"].into_iter().any(|name| rules[name]["triggers"].is_array());
    let extended = ancestry(rules, "FREE");
    let is_state = |name: &&str| !["BASE", "FREE"].contains(name) && !name.starts_with('_') && rules[name].is_object();
    let others = rules.as_object().into_iter().flat_map(|states| states.keys().map(String::as_str)).filter(is_state);
    let others = others.filter(|name| has_any || extended.contains(name)).take(crate::limits::STATES);
    ["BASE", "FREE"].into_iter().chain(others).collect()
}

/// The path of the first field that a design uses of version 2. Its values must be in their standard spelling.
pub(crate) fn first_new_field(design: &Value) -> Option<String> {
    let in_symbol = |(index, symbol): (usize, &Value)| {
        let is_trigger = symbol["id"] == design["scatterConfig"]["scatterSymbolId"];
        let uses = [
            ("multiplier", symbol["multiplier"].is_object()),
            ("scatterPayouts", symbol["scatterPayouts"].is_object()),
            ("anywhereOnLine", is_set(&symbol["anywhereOnLine"])),
        ];
        let own = uses.into_iter().find(|&(_, is_used)| is_used).map(|(key, _)| format!("symbols[{index}].{key}"));
        own.or_else(|| (is_trigger && symbol["type"] != "SCATTER").then(|| "scatterConfig.scatterSymbolId".into()))
    };
    let (rules, says_2) = (&design["gameRules"], says_2(design));
    let in_state = |name: &str| {
        let (state, wilds) = (&rules[name], &rules[name]["wildConfig"]);
        let drops = |key: &&str| says_2 && state.get(key).is_some_and(Value::is_null) && is_set(&rules["BASE"][key]);
        let uses = [
            ("grid.rows", state["grid"]["rows"].is_array()),
            ("cascade", state["cascade"].is_object()),
            ("triggers", state["triggers"].is_array()),
            ("winCondition", state["winCondition"] == "anywhere" || state["winCondition"] == "cluster"),
            ("payDirection", state["payDirection"] == "ADJACENT"),
            ("wildConfig.combine", is_set(&wilds["combine"]) && wilds["combine"] != "MAX"),
            ("wildConfig.paysOwnWays", is_set(&wilds["paysOwnWays"])),
            ("wildConfig.substitutableTypes", items(&wilds["substitutableTypes"]).any(|(_, kind)| kind == "SCATTER")),
        ];
        let key =
            STATE_KEYS_2.into_iter().find(|key| is_set(&state[key])).or_else(|| STATE_KEYS_1.into_iter().find(drops));
        let key = key.or_else(|| uses.into_iter().find(|&(_, is_used)| is_used).map(|(key, _)| key))?;
        Some(format!("gameRules.{name}.{key}"))
    };
    let in_design = || DESIGN_KEYS_2.into_iter().find(|key| has_field(design, key)).map(String::from);
    let other_state = || state_names(design).get(2).map(|name| format!("gameRules.{name}"));
    let in_states = ["BASE", "FREE"].into_iter().find_map(in_state);
    in_states
        .or_else(|| items(&design["symbols"]).find_map(in_symbol))
        .or_else(in_design)
        .or_else(other_state)
        .or_else(|| (design["poolConfig"]["algorithm"] == 2).then(|| "poolConfig.algorithm".into()))
}

/// The same among the fields that bear on a spin's boards, which pools of algorithm 1 cannot hold.
pub(crate) fn first_new_rule(design: &Value) -> Option<String> {
    let of_rules = |key: &str| (key.into(), design[key].clone());
    let keys = ["formatVersion", "symbols", "gameRules", "scatterConfig", "features", "betModes"];
    (design["formatVersion"] == 2).then(|| first_new_field(&Value::Object(keys.into_iter().map(of_rules).collect())))?
}

/// Refuses the fields of a version 2 design that would otherwise pass as unknown keys, and have no effect.
pub(super) fn refuse_unsupported(design: &Value, findings: &mut Findings) {
    let mut refuse = |path: String, text| {
        findings.warnings.retain(|warning| warning.path != path);
        findings.error(Code::Unsupported, path, text);
    };
    for name in state_names(design) {
        let (state, path) = (&design["gameRules"][name], format!("gameRules.{name}"));
        let sets = items(&state["reelSets"]).map(|(index, set)| (set, format!("{path}.reelSets[{index}]")));
        for (set, path) in sets {
            let keys = STATE_KEYS_1.into_iter().chain(STATE_KEYS_2).filter(|key| !reel_sets::KEYS.contains(key));
            for key in keys.filter(|key| set.get(key).is_some()) {
                refuse(
                    format!("{path}.{key}"),
                    msg!("One of the reelSets cannot have its own {0}. Move it to the state.", key),
                );
            }
        }
    }
}

/// Writes the version that a design needs. One that names none and needs only the first is left so.
pub(crate) fn stamp(design: &mut Value, version: u64) {
    let Some(fields) = design.as_object_mut() else { return };
    match fields.get_mut("formatVersion") {
        Some(written) if written.as_u64() == Some(0) || (written.is_null() && version == 1) => {}
        Some(written) => *written = version.into(),
        None if version > 1 => {
            fields.shift_insert(
                usize::from(fields.keys().next().is_some_and(|key| key == "$schema")),
                "formatVersion".into(),
                version.into(),
            );
        }
        None => {}
    }
}
