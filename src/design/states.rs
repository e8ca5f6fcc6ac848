//! The states of a design, and what each takes from another.

use serde_json::Value;

use crate::limits;

/// A state, those that it extends in turn, and last BASE. It passes over a name that is unknown or comes round again.
pub(crate) fn ancestry<'a>(game_rules: &'a Value, state: &'a str) -> Vec<&'a str> {
    let is_state = |name: &&str| !name.starts_with('_') && game_rules[name].is_object();
    let mut names = Vec::new();
    let mut next = Some(state);
    while let Some(name) = next.filter(|name| *name != "BASE" && !names.contains(name) && names.len() <= limits::STATES)
    {
        names.push(name);
        next = game_rules[name]["extends"].as_str().filter(is_state);
    }
    names.push("BASE");
    names
}

/// The fields that a state takes from no other.
pub(crate) const OWN_KEYS: [&str; 2] = ["multiplier", "triggers"];

/// The fields that say where boards come from. They are inherited together or not at all.
const SOURCES: [&str; 4] = ["reels", "stopWeights", "cellWeights", "reelSets"];

/// Which of `layers` gives a field: a state and its [`ancestry`] as JSON, perhaps after one of its reel sets.
///
/// In format version 2, `nulls_drop`: a null hides the inherited field. In version 1 it is as if it were left out.
pub(crate) fn origin(layers: &[&Value], key: &str, nulls_drop: bool) -> Option<usize> {
    for (depth, layer) in layers.iter().enumerate() {
        match layer.get(key) {
            Some(Value::Null) if nulls_drop => return None,
            Some(Value::Null) | None => {}
            Some(_) => return Some(depth),
        }
        // Weights for stops are the one source that needs another: the inherited strips.
        let replaces = |source: &&str| !layer[source].is_null() && (*source, key) != ("stopWeights", "reels");
        if SOURCES.contains(&key) && SOURCES.iter().any(replaces) {
            return None;
        }
    }
    None
}

/// The state in which the field that a state plays by is written.
pub(crate) fn owner<'a>(design: &'a Value, state: &'a str, key: &str) -> Option<&'a str> {
    let mut names = ancestry(&design["gameRules"], state);
    names.truncate(if OWN_KEYS.contains(&key) { 1 } else { names.len() });
    let layers: Vec<&Value> = names.iter().map(|&name| &design["gameRules"][name]).collect();
    origin(&layers, key, design["formatVersion"] == 2).map(|depth| names[depth])
}

/// A field of a state, with the path where it is written. In a state with reel sets, that of the set with this index.
pub(crate) fn find_field<'a>(design: &'a Value, state: &str, set: usize, key: &str) -> Option<(&'a Value, String)> {
    let names = ancestry(&design["gameRules"], state);
    let mut layers: Vec<&Value> = names.iter().map(|&name| &design["gameRules"][name]).collect();
    let mut paths: Vec<String> = names.iter().map(|name| format!("gameRules.{name}")).collect();
    let nulls_drop = design["formatVersion"] == 2;
    if let Some(depth) = origin(&layers, "reelSets", nulls_drop) {
        layers.insert(0, &layers[depth]["reelSets"][set]);
        paths.insert(0, format!("{}.reelSets[{set}]", paths[depth]));
    }
    // A reel set stands before its state, and takes from it what no other state would.
    layers.truncate(if OWN_KEYS.contains(&key) { layers.len() + 1 - names.len() } else { layers.len() });
    origin(&layers, key, nulls_drop).map(|depth| (&layers[depth][key], format!("{}.{key}", paths[depth])))
}
