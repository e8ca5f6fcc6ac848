//! Reads a table of counts: a row per symbol and a column per reel, or the other way round.

use super::cells::{self, Row};
use super::headings::number_and_stem;
use super::refuse_workbook;
use crate::error::{Code, Error, Findings, Issue, Result, listed, msg};
use crate::limits;
use crate::output::output;
use crate::read::declare::options_of;
use crate::read::{Keyed, text, unknown_symbol};

/// How the heading of a row or a column of sums begins, in lower case.
const SUMS: [&str; 9] = ["total", "sum", "length", "stops", "cycle", "合計", "總計", "總數", "总计"];
/// What stands for a count of 0.
const NONE: [&str; 4] = ["", "-", "–", "—"];

options_of! {
    /// The options of `readCounts`.
    pub struct CountsOptions {
        /// The design's symbol ids. With them, any other symbol is an error, and letter case does not matter.
        "symbols" => symbols: Vec<String>,
        /// The number of reels to expect.
        "reels" => reels: u64,
        /// Whether each reel is a row rather than a column. Needed only where the file leaves that open.
        "rowPerReel" => row_per_reel: bool,
    }
}

output! {
    /// Counts that were read from a table.
    pub struct Counts {
        /// By symbol id, in the order of the table: its stops on each reel.
        pub counts: Keyed<Vec<u64>>,
        /// The heading of each reel, if the table has any.
        pub header: Option<Vec<String>>,
        /// Whether each reel was read from a row rather than a column.
        pub row_per_reel: bool,
        /// What was passed over.
        pub warnings: Vec<Issue>,
    }
}

/// A table with a line per symbol, whichever way it was written.
struct Lines {
    cells: Vec<Vec<String>>,
    /// The spreadsheet's number of each row that is not blank.
    numbers: Vec<usize>,
    is_transposed: bool,
}

/// A whole number as a spreadsheet may write it: 4, 4.0, 4,00, 4E+00 or in full-width digits.
fn count(cell: &str) -> Option<u64> {
    let narrow = |digit: char| match digit {
        '０'..='９' => char::from(b'0' + (u32::from(digit) - u32::from('０')) as u8),
        ',' => '.',
        other => other,
    };
    let text: String = cell.chars().map(narrow).collect();
    // 1.000 is a thousand in some countries, and 1E2 could be a symbol.
    let is_plain = text.split_once('.').is_none_or(|(_, decimals)| decimals.len() < 3) && !text.contains(['e', 'E']);
    let number: f64 = text.parse().ok().filter(|_| is_plain || text.contains("E+"))?;
    (number >= 0.0 && number.fract() == 0.0).then_some(number as u64)
}

fn no_counts() -> Error {
    let text = msg!(
        "No row holds a symbol and its counts. Give a row per symbol and a column per reel, apart by commas, semicolons or tabs."
    );
    Error::new(Code::Missing, "", text)
}

fn is_sum(heading: &str) -> bool {
    let first = heading.to_lowercase();
    SUMS.contains(&first.split([' ', ':']).next().unwrap_or_default().trim_end_matches('s')) || first == "stops"
}

/// Whether a heading names a reel, as "Reel 2" or "R2" does.
fn is_reel(heading: &str) -> bool {
    let name = heading.to_lowercase();
    let word = name.trim_matches(|letter: char| letter.is_ascii_digit() || " _#-".contains(letter));
    name.contains(|letter: char| letter.is_ascii_digit())
        && ["r", "reel", "strip", "轉輪", "转轮", "walze", "rodillo"].contains(&word)
}

/// Reads counts from a table. Commas, semicolons and tabs are told apart. A title, a header, a column of names, sums
/// and blank lines are passed over, and an empty cell or a dash is 0.
///
/// # Errors
/// With the row and column of each cell that is no count, of an unknown or repeated symbol, and of a sum that is wrong.
pub fn read_counts(table: impl AsRef<[u8]>, options: &CountsOptions) -> Result<Counts> {
    refuse_workbook(table.as_ref())?;
    let text = text::decode(table.as_ref(), limits::FILE_BYTES)?;
    let symbols = options.symbols.as_deref().unwrap_or_default();
    let counts_in = |row: &Row| row.filled().filter(|cell| count(cell).is_some()).count();
    let mut rows = cells::split_by(&text, symbols, &|row| if row.cells.len() > 1 { counts_in(row) } else { 0 })?;
    // A title, or a note, has one cell, and that is no symbol.
    rows.retain(|row| row.filled().count() > 1 || row.count_symbols(symbols) > 0);
    if rows.is_empty() {
        return Err(no_counts());
    }
    if rows.len() > 4 * limits::SYMBOLS || rows.iter().any(|row| row.cells.len() > 4 * limits::SYMBOLS) {
        return Err(Error::new(Code::Limit, "", msg!("Give counts for 1 to 64 symbols, each on 1 to 10 reels.")));
    }
    let is_known = |cell: &&String| symbols.iter().any(|id| id.to_lowercase() == cell.to_lowercase());
    let has_symbols_across =
        rows.iter().any(|row| row.filled().filter(is_known).count() > 2 && counts_in(row) < row.filled().count() - 1);
    let has_reels_down =
        rows.iter().filter(|row| row.filled().next().is_some_and(|first| is_reel(first) && !is_known(&first))).count()
            > 1;
    let is_transposed = options.row_per_reel.unwrap_or(has_symbols_across || has_reels_down);
    let (width, numbers) =
        (rows.iter().map(|row| row.cells.len()).max().unwrap_or(0), rows.iter().map(|row| row.number).collect());
    let cells = match is_transposed {
        true => (0..width).map(|column| rows.iter().map(|row| row.cell(column).to_owned()).collect()).collect(),
        false => rows.iter().map(|row| (0..width).map(|column| row.cell(column).to_owned()).collect()).collect(),
    };
    Lines { cells, numbers, is_transposed }.read(symbols, options.reels)
}

impl Lines {
    fn path(&self, line: usize, field: usize) -> String {
        let (row, column) = if self.is_transposed { (field, line) } else { (line, field) };
        format!("row {}, column {}", self.numbers[row], column + 1)
    }

    /// Whether a line names the reels: in words, or as 1, 2, 3 after a first cell that is no symbol.
    fn is_header(&self, line: &[String], key: usize, symbols: &[String]) -> bool {
        let after = &line[key + 1..];
        let cells = if after.iter().all(String::is_empty) { &line[..key] } else { after };
        let rest = || cells.iter().filter(|cell| !cell.is_empty());
        let numbers: Vec<u64> = rest().filter_map(|cell| count(cell)).collect();
        let is_numbered = numbers.len() > 1 && numbers[0] <= 1 && numbers.windows(2).all(|pair| pair[1] == pair[0] + 1);
        let is_label =
            ["", "symbol", "symbols", "id", "reel", "reels", "name", "符號"].contains(&&*line[key].to_lowercase());
        !symbols.contains(&line[key]) && (numbers.is_empty() || (is_numbered && (is_label || !symbols.is_empty())))
    }

    fn read(&self, symbols: &[String], reels: Option<u64>) -> Result<Counts> {
        let (mut findings, fields) = (Findings::default(), self.cells[0].len());
        let id_of = |cell: &str| {
            let mut alike = symbols.iter().filter(|id| id.to_lowercase() == cell.to_lowercase());
            symbols.iter().find(|id| *id == cell).or(alike.next().filter(|_| alike.next().is_none()))
        };
        let in_field =
            |field: usize, test: &dyn Fn(&str) -> bool| self.cells.iter().filter(|line| test(&line[field])).count();
        let is_word = |cell: &str| count(cell).is_none() && !NONE.contains(&cell);
        let by_ids = (0..fields).rev().max_by_key(|&field| {
            (
                in_field(field, &|cell| id_of(cell).is_some()),
                2 * in_field(field, &is_word) > self.cells.len(),
                in_field(field, &|cell| !cell.is_empty()) > 0,
            )
        });
        let key = by_ids.unwrap_or(0);
        let first = self.cells.iter().position(|line| !self.is_header(line, key, symbols)).unwrap_or(self.cells.len());
        let heading = |field: usize| first.checked_sub(1).map_or("", |line| &*self.cells[line][field]);
        let body: Vec<usize> =
            (first..self.cells.len()).filter(|&line| self.cells[line].iter().any(|cell| !cell.is_empty())).collect();
        let (sums, lines): (Vec<usize>, Vec<usize>) = body.iter().partition(|&&line| {
            let label = &self.cells[line][key];
            id_of(label).is_none() && (is_sum(label) || (label.is_empty() && Some(&line) == body.last()))
        });
        let names_reels = (0..fields).any(|field| field != key && is_reel(heading(field)));
        let (mut columns, is_key_last) =
            (Vec::new(), (key + 1..fields).all(|field| in_field(field, &|cell| count(cell).is_some()) == 0));
        // Before the symbols there is often a running number, so only a heading makes a reel there, unless nothing follows them.
        for field in
            (0..fields).filter(|&field| field > key || (field < key && (is_key_last || is_reel(heading(field)))))
        {
            let cells = || lines.iter().map(|&line| &*self.cells[line][field]);
            let has_counts = cells().any(|cell| count(cell).is_some());
            if is_reel(heading(field)) || (has_counts && !names_reels && !is_sum(heading(field))) {
                columns.push(field);
            } else if cells().any(|cell| !cell.is_empty()) && !is_sum(heading(field)) {
                findings.warn(
                    Code::Unused,
                    self.path(lines[0], field),
                    msg!("These cells are not a reel's counts, and were passed over."),
                );
            }
        }
        let number_of = |field: usize| number_and_stem(heading(field)).0;
        if names_reels {
            let written = columns.clone();
            tiny_sort::stable::sort_by(&mut columns, |&a, &b| number_of(a).cmp(&number_of(b)));
            let first_number =
                columns.first().and_then(|&field| number_of(field)).filter(|&number| number == 0).unwrap_or(1);
            if let Some((number, &field)) =
                (first_number..).zip(&columns).find(|&(number, &field)| number_of(field) != Some(number))
            {
                let text = msg!(
                    "The reels are not numbered in turn: \"{0}\" stands where reel {1} should. Give each reel one heading, and keep one set of strips in a table.",
                    heading(field),
                    number
                );
                return Err(Error::new(Code::Conflict, self.path(first - 1, field), text));
            }
            if written != columns {
                let order = listed(columns.iter().map(|&field| heading(field)));
                findings.warn(
                    Code::Unused,
                    self.path(first - 1, written[0]),
                    msg!("The reels were put in the order of their headings: {0}.", order),
                );
            }
        }
        if lines.is_empty() || columns.is_empty() {
            return Err(no_counts());
        }
        if let Some(reels) = reels.filter(|&reels| reels != columns.len() as u64) {
            let text = msg!(
                "The table has counts for {0} reels, and the grid has {1}. Head each reel's counts \"Reel 1\", \"Reel 2\" and so on.",
                columns.len(),
                reels
            );
            findings.error(Code::Conflict, "", text);
        }
        let mut counts: Vec<(String, Vec<u64>)> = Vec::new();
        for &line in &lines {
            let (label, path) = (&self.cells[line][key], self.path(line, key));
            let id = id_of(label).unwrap_or(label);
            if label.is_empty() {
                findings.error(Code::Missing, path, msg!("These counts have no symbol. Write its id here."));
            } else if !symbols.is_empty() && id_of(label).is_none() {
                findings.error(Code::UnknownSymbol, path, unknown_symbol(label, symbols.iter().map(String::as_str)));
            } else if counts.iter().any(|(known, _)| known == id) {
                findings.error(
                    Code::DuplicateId,
                    path,
                    msg!("\"{0}\" has counts already. Keep one set of strips in a table.", id),
                );
            }
            let read = |&field: &usize| {
                let cell = &*self.cells[line][field];
                count(cell).or(NONE.contains(&cell).then_some(0)).unwrap_or_else(|| {
                    findings.error(
                        Code::InvalidValue,
                        self.path(line, field),
                        msg!("A count is a whole number from 0, not \"{0}\".", cell),
                    );
                    0
                })
            };
            counts.push((id.clone(), columns.iter().map(read).collect()));
        }
        Error::check(findings.errors)?;
        for (line, (reel, &field)) in
            sums.into_iter().flat_map(|line| columns.iter().enumerate().map(move |column| (line, column)))
        {
            let sum = counts.iter().fold(0u64, |sum, (_, own)| sum.saturating_add(own[reel]));
            if let Some(written) = count(&self.cells[line][field]).filter(|&written| written != sum) {
                let text = msg!(
                    "This reads as the sum of reel {0}, but is {1} where the counts add up to {2}. Correct it, or give it a symbol.",
                    reel + 1,
                    written,
                    sum
                );
                return Err(Error::new(Code::Conflict, self.path(line, field), text));
            }
        }
        let absent: Vec<&String> = symbols.iter().filter(|id| counts.iter().all(|(known, _)| known != *id)).collect();
        let mut warnings = findings.warnings;
        warnings.extend(
            (!absent.is_empty())
                .then(|| Issue::new(Code::Missing, "", msg!("The table has no counts for: {0}.", listed(absent)))),
        );
        let header = (first > 0).then(|| columns.iter().map(|&field| heading(field).to_owned()).collect());
        Ok(Counts { counts: Keyed(counts), header, row_per_reel: self.is_transposed, warnings })
    }
}
