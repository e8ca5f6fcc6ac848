//! `resolveStates`: which fields each state plays by. It serves an editor, so it takes a design that has faults.

use std::collections::BTreeMap;

use serde_json::Value;

use super::file::GridSize;
use super::states::{ancestry, origin, owner};
use super::version::{STATE_KEYS_1, STATE_KEYS_2, first_new_field, state_names};
use crate::error::{Findings, Result};
use crate::limits;
use crate::mechanics::heights::Heights;
use crate::output::output;
use crate::read::{Read, Reader, json};

output! {
    /// Where the rules of each state are written.
    pub struct ResolvedStates {
        /// The format version that the design needs.
        pub format_version: u64,
        /// Of paid spins.
        #[serde(rename = "BASE")]
        pub base: ResolvedState,
        /// Of free spins.
        #[serde(rename = "FREE")]
        pub free: ResolvedState,
        /// Any other states, by name.
        pub others: BTreeMap<String, ResolvedState>,
    }

    /// Where the rules of one state are written.
    pub struct ResolvedState {
        /// For each field that it plays by, the state under `gameRules` that gives it.
        pub owners: BTreeMap<String, String>,
        /// For each of its reel sets, those of these fields that still hold on that set.
        pub kept_by_sets: Vec<Vec<String>>,
        /// The fewest and the most ways across its grid; null if the grid is faulty.
        pub ways: Option<[f64; 2]>,
    }
}

/// Says which state gives each field of every state, by the rules of inheritance.
///
/// # Errors
/// Only if the design is no JSON.
pub fn resolve_states(design: impl AsRef<[u8]>) -> Result<ResolvedStates> {
    let design = json::parse(design.as_ref(), limits::FILE_BYTES)?;
    Ok(ResolvedStates {
        format_version: if first_new_field(&design).is_some() { 2 } else { 1 },
        base: resolve(&design, "BASE"),
        free: resolve(&design, "FREE"),
        others: state_names(&design)[2..].iter().map(|&name| (name.into(), resolve(&design, name))).collect(),
    })
}

fn resolve(design: &Value, state: &str) -> ResolvedState {
    let rules = &design["gameRules"];
    let keys = STATE_KEYS_1.into_iter().chain(STATE_KEYS_2).filter(|&key| key != "extends");
    let owners: BTreeMap<String, String> =
        keys.filter_map(|key| Some((key.into(), owner(design, state, key)?.into()))).collect();
    let field = |key: &str| owners.get(key).map_or(&Value::Null, |owner| &rules[owner][key]);
    let kept_by = |set: &Value| {
        let states = ancestry(rules, state).into_iter().map(|name| &rules[name]);
        let layers: Vec<&Value> = [set].into_iter().chain(states).collect();
        let is_kept = |key: &&String| origin(&layers, key, design["formatVersion"] == 2).is_some_and(|depth| depth > 0);
        owners.keys().filter(is_kept).filter(|&key| key != "reelSets").cloned().collect()
    };
    let kept_by_sets = field("reelSets").as_array().into_iter().flatten().map(kept_by).collect();
    ResolvedState { kept_by_sets, ways: ways(field("grid").clone()), owners }
}

fn ways(mut grid: Value) -> Option<[f64; 2]> {
    let findings = &mut Findings::default();
    let GridSize { rows, cols } = GridSize::read(&mut grid, &mut Reader::of_design(findings))?;
    let cols = usize::try_from(cols).ok().filter(|cols| (1..=limits::GRID_SIDE).contains(cols));
    let Heights(reels) = Heights::compile(&rows, cols, "", findings)?;
    let fewest = reels.iter().map(|height| height.values()[0] as f64).product();
    Some([fewest, reels.iter().map(|height| height.largest() as f64).product()])
}
