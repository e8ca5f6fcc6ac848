//! The boards that a first-generation file spells out: in a table's map by outcome id, or on the outcome itself.

use std::fmt::Display;

use rustc_hash::FxHashMap;
use serde_json::Value;

use super::{Boards, OutcomeType, State, Symbol};
use crate::design::file::{OutcomeConfig, OutcomeTable, Pattern};
use crate::error::{Code, Findings, msg};
use crate::limits;
use crate::paytable::symbols::find;

pub(super) struct Patterns<'a> {
    state: State,
    symbols: &'a [Symbol],
    by_id: FxHashMap<&'a str, &'a [Pattern]>,
}

impl<'a> Patterns<'a> {
    pub fn new(table: &'a OutcomeTable, state: State, symbols: &'a [Symbol]) -> Self {
        let entries = table.patterns.iter().flat_map(|map| &map.0);
        Self { state, symbols, by_id: entries.map(|(id, list)| (id.as_str(), list.as_slice())).collect() }
    }

    pub fn has_any(&self, config: &OutcomeConfig) -> bool {
        config.pattern.is_some() || config.patterns.is_some() || self.by_id.contains_key(config.id.as_str())
    }

    /// An outcome's patterns as boards of one row.
    pub fn boards(
        &self,
        config: &OutcomeConfig,
        kind: OutcomeType,
        path: &dyn Display,
        findings: &mut Findings,
    ) -> Option<Boards> {
        let map_path = format_args!("outcomeTables.{}.patterns.{}", self.state, config.id);
        let mut rows: Vec<(String, Option<Vec<&str>>)> = Vec::new();
        for (index, pattern) in self.by_id.get(config.id.as_str()).copied().unwrap_or_default().iter().enumerate() {
            if kind == OutcomeType::Win && pattern.is_win == Some(false) {
                let text = msg!("This pattern of a WIN is marked as no win. Check that it belongs here.");
                findings.warn(Code::Conflict, format_args!("{map_path}[{index}].isWin"), text);
            }
            rows.push((
                format!("{map_path}[{index}].symbols"),
                Some(pattern.symbols.iter().map(String::as_str).collect()),
            ));
        }
        rows.extend(config.pattern.iter().map(|pattern| (format!("{path}.pattern"), pattern_ids(pattern))));
        let listed =
            config.patterns.iter().flat_map(|list| list.as_array().map_or(std::slice::from_ref(list), Vec::as_slice));
        rows.extend(
            listed.enumerate().map(|(index, pattern)| (format!("{path}.patterns[{index}]"), pattern_ids(pattern))),
        );

        let Some((_, first)) = rows.first() else {
            findings.error(
                Code::Missing,
                path,
                msg!("Without gameRules every outcome needs a pattern. Add one for \"{0}\".", config.id),
            );
            return None;
        };
        let mut boards = Boards::new(1, first.as_ref().map_or(1, Vec::len).clamp(1, limits::GRID_SIDE));
        for (path, ids) in &rows {
            let Some(ids) = ids.as_ref().filter(|ids| ids.len() == boards.cols) else {
                let text = msg!("A pattern is a list of 1 to 10 symbol ids, as long as the outcome's other patterns.");
                findings.error(Code::InvalidValue, path, text);
                continue;
            };
            let cell = |(col, id): (usize, &&str)| {
                find(self.symbols, id, format_args!("{path}[{col}]"), findings).unwrap_or(0)
            };
            boards.push(&ids.iter().enumerate().map(cell).collect::<Vec<_>>());
        }
        (boards.len() == rows.len()).then_some(boards)
    }
}

/// The ids of a pattern on an outcome: a list, or an object with the list under `symbols`.
fn pattern_ids(pattern: &Value) -> Option<Vec<&str>> {
    pattern.get("symbols").unwrap_or(pattern).as_array()?.iter().map(Value::as_str).collect()
}
