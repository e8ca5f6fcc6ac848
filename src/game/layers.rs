//! A state's own fields, over those that it inherits.

use serde_json::Value;

use crate::design::file::{GameRules, StateRules};
use crate::design::states::{OWN_KEYS, ancestry, origin};
use crate::mechanics::reel_sets;

/// A reel set perhaps, then a state and those that it extends, and last BASE.
#[derive(Clone)]
pub(super) struct Layers<'a> {
    /// Where each is written.
    paths: Vec<String>,
    json: Vec<&'a Value>,
    rules: Vec<Option<&'a StateRules>>,
    nulls_drop: bool,
    /// The place of the state among them.
    state: usize,
}

impl<'a> Layers<'a> {
    /// `design` is the whole file.
    pub fn of_state(design: &'a Value, config: &'a GameRules, name: &'a str) -> Self {
        let names = ancestry(&design["gameRules"], name);
        Self {
            paths: names.iter().map(|name| format!("gameRules.{name}")).collect(),
            json: names.iter().map(|&name| &design["gameRules"][name]).collect(),
            rules: names.iter().map(|name| config.state(name)).collect(),
            nulls_drop: design["formatVersion"] == 2,
            state: 0,
        }
    }

    /// These under the fields of one of the state's reel sets.
    pub fn under_set(&self, index: usize, fields: &'a StateRules) -> Self {
        let mut layers = Self { state: 1, ..self.clone() };
        layers.paths.insert(0, format!("{}[{index}]", self.field("reelSets", |rules| &rules.reel_sets).1));
        layers.json.insert(0, &self.written("reelSets")[index]);
        layers.rules.insert(0, Some(fields));
        layers
    }

    /// Where the nearest layer is written.
    pub fn path(&self) -> &str {
        &self.paths[0]
    }

    fn origin(&self, key: &str) -> Option<usize> {
        // A reel set takes its state's multiplier, but a state takes no other's.
        let depth = if OWN_KEYS.contains(&key) { self.state + 1 } else { self.json.len() };
        // Any other field of a reel set has been refused.
        let first = if reel_sets::KEYS.contains(&key) { 0 } else { self.state };
        origin(&self.json[first..depth], key, self.nulls_drop).map(|depth| first + depth)
    }

    /// A field, and the path where it is written or else could be.
    pub fn field<T>(&self, key: &str, get: impl Fn(&'a StateRules) -> &'a Option<T>) -> (Option<&'a T>, String) {
        let depth = self.origin(key);
        let value = depth.and_then(|depth| get(self.rules[depth]?).as_ref());
        (value, format!("{}.{key}", self.paths[depth.unwrap_or(self.state)]))
    }

    pub fn list<T>(&self, key: &str, get: impl Fn(&'a StateRules) -> &'a Option<Vec<T>>) -> (Option<&'a [T]>, String) {
        let (list, path) = self.field(key, get);
        (list.map(Vec::as_slice), path)
    }

    /// A field as JSON; null if there is none.
    pub fn written(&self, key: &str) -> &'a Value {
        self.origin(key).map_or(&Value::Null, |depth| &self.json[depth][key])
    }

    /// Whether a field is written as null in the reel set or the state.
    pub fn drops(&self, key: &str) -> bool {
        self.nulls_drop && self.json[0].get(key).is_some_and(Value::is_null)
    }
}
