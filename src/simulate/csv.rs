//! The spin log as CSV.

use std::fmt::Write;

use super::{PatternSource, Spin, Spins};
use crate::error::Result;
use crate::game::{OutcomeType, State};
use crate::pay::RuleType;
use crate::present::{Effect, TeaseBlock};

/// A chunk ends with the row that takes it past this many bytes.
const CHUNK: usize = 256 << 10;

impl Spins {
    /// The next rows, after the header if they are the first; empty at the end.
    pub(crate) fn next_csv(&mut self) -> Result<String> {
        let mut text = String::with_capacity(CHUNK + CHUNK / 16);
        if self.spins == 0 {
            write_cells(Spin::COLUMNS, &mut text);
            (0..self.stop_columns).for_each(|col| write_cells(&[&format!("stop{col}")], &mut text));
            write_cells(if self.has_set_column() { &[&"reelSetId"] } else { &[] }, &mut text);
            write_cells(if self.has_feature_columns() { &[&"feature", &"prizeIds"] } else { &[] }, &mut text);
            end_row(&mut text);
        }
        while text.len() < CHUNK
            && let Some(spin) = self.next_spin(false)
        {
            let spin = spin?;
            write_cells(&spin.cells(), &mut text);
            for col in 0..self.stop_columns {
                write_cells(&[&spin.stops.as_ref().and_then(|stops| stops.get(col).copied())], &mut text);
            }
            if self.has_set_column() {
                write_cells(&[&spin.reel_set_id], &mut text);
            }
            if self.has_feature_columns() {
                write_cells(&[&spin.feature, &spin.prize_ids.join(",")], &mut text);
            }
            end_row(&mut text);
        }
        Ok(text)
    }

    fn has_feature_columns(&self) -> bool {
        !self.simulation.player.game.is_two_state
    }

    /// Stops mean nothing without the set whose strips they are on.
    fn has_set_column(&self) -> bool {
        self.stop_columns > 0 && self.simulation.player.game.states.iter().any(|state| state.set_odds.is_some())
    }
}

fn write_cells(cells: &[&dyn CsvField], text: &mut String) {
    for cell in cells {
        cell.write(text);
        text.push(',');
    }
}

fn end_row(text: &mut String) {
    text.pop();
    text.push('\n');
}

/// A value that can stand in a column.
pub(super) trait CsvField {
    fn write(&self, text: &mut String);
}

impl CsvField for &str {
    /// A spreadsheet would run a text such as `=1+1` as a formula; after an apostrophe it stays text. Quotes keep a
    /// text whole for a reader that splits on semicolons or tabs as well.
    fn write(&self, text: &mut String) {
        let is_formula = self.starts_with(['\t', '\r']) || self.trim_start().starts_with(['=', '+', '-', '@']);
        let guard = if is_formula { "'" } else { "" };
        // The log's own lists of codes, such as ACCIDENTAL_WIN_PAYLINE_1;SUCCESS, need no quotes.
        let is_codes = || self.bytes().all(|byte| matches!(byte, b'A'..=b'Z' | b'0'..=b'9' | b'_' | b';'));
        if self.bytes().any(|byte| matches!(byte, b',' | b';' | b'\t' | b'"' | b'\n' | b'\r')) && !is_codes() {
            text.extend(["\"", guard, &self.replace('"', "\"\""), "\""]);
        } else {
            text.extend([guard, self]);
        }
    }
}

impl CsvField for String {
    fn write(&self, text: &mut String) {
        if !self.is_empty() {
            self.as_str().write(text);
        }
    }
}

impl CsvField for bool {
    fn write(&self, text: &mut String) {
        text.push_str(if *self { "true" } else { "false" });
    }
}

impl<T: CsvField> CsvField for Option<T> {
    fn write(&self, text: &mut String) {
        self.iter().for_each(|value| value.write(text));
    }
}

macro_rules! as_displayed {
    ($($type:ty),*) => {$(
        impl CsvField for $type {
            fn write(&self, text: &mut String) {
                // Writing to a `String` cannot fail.
                let _ = write!(text, "{self}");
            }
        }
    )*};
}
as_displayed!(u32, u64, usize, f64, State, OutcomeType, PatternSource, RuleType, Effect, TeaseBlock);
