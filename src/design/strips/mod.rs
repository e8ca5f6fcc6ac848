//! Reads reel strips as people keep them: CSV or cells pasted from a spreadsheet, with a column or a row per reel.

mod cells;
mod columns;
mod counts;
mod headings;
mod layout;

use crate::error::{Code, Error, Findings, Issue, Result, msg};
use crate::limits;
use crate::output::output;
use crate::read::declare::options_of;
use crate::read::text;
use crate::read::unknown_symbol;
use cells::Row;
pub use counts::{Counts, CountsOptions, read_counts};
use layout::StripTable;

const MOST_ERRORS: usize = 100;

/// What fills the cells past the end of a shorter strip, in lower case.
const PADDING: [&str; 10] = ["-1", "−1", "-1.0", "-", "–", "—", "#n/a", "n/a", "null", "nan"];

options_of! {
    /// The options of `readStrips`.
    pub struct StripOptions {
        /// The design's symbol ids. Required: they tell stops from a header.
        "symbols" => symbols: Vec<String>,
        /// Whether a heading comes before the stops of each reel. Needed only where the file leaves that open.
        "header" => header: bool,
        /// The number of reels to expect.
        "reels" => reels: u64,
        /// Whether each reel is a row rather than a column. Needed only where the file leaves that open.
        "rowPerReel" => row_per_reel: bool,
    }
}

output! {
    /// Strips that were read from a table.
    pub struct Strips {
        /// One strip of symbol ids per reel, for `gameRules.BASE.reels` or `gameRules.FREE.reels`.
        pub reels: Vec<Vec<String>>,
        /// The heading of each reel, if the table has a header.
        pub header: Option<Vec<String>>,
        /// Whether each reel was read from a row rather than a column.
        pub row_per_reel: bool,
        /// The column, or the row, that each reel was read from, counted from 0.
        pub sources: Vec<usize>,
        /// What was passed over or put in order, and what could also be read another way.
        pub warnings: Vec<Issue>,
    }
}

/// Reads strips from a table with a column or a row per reel. Commas, semicolons and tabs are told apart. A title, a
/// header, stop numbers, notes, padding, comments and blank lines are passed over.
///
/// # Errors
/// With the row and column of each unknown symbol or gap, for a table of counts or weights, and where the table can be
/// read in two ways.
pub fn read_strips(table: impl AsRef<[u8]>, options: &StripOptions) -> Result<Strips> {
    let symbols = options.symbols.as_deref().unwrap_or_default();
    if !(1..=limits::SYMBOLS).contains(&symbols.len()) {
        return Err(Error::new(
            Code::InvalidOption,
            "options.symbols",
            msg!("List the design's symbol ids, 1 to 64 of them."),
        ));
    }
    refuse_workbook(table.as_ref())?;
    let rows = cells::read(&text::decode(table.as_ref(), limits::FILE_BYTES)?, symbols)?;

    let mut findings = Findings::default();
    let table = StripTable::lay_out(rows, symbols, options, &mut findings)?;
    let columns = columns::of_reels(&table, symbols, options, &mut findings)?;
    let reels = columns.iter().map(|&column| strip(&table, column, symbols, &mut findings)).collect();
    Error::check(findings.errors)?;
    Ok(Strips {
        reels,
        header: table.header.as_ref().map(|row| columns.iter().map(|&column| row.cell(column).to_owned()).collect()),
        row_per_reel: table.is_transposed(),
        sources: columns.iter().map(|&column| table.source(column)).collect(),
        warnings: findings.warnings,
    })
}

fn refuse_workbook(bytes: &[u8]) -> Result<()> {
    let text = match bytes {
        [b'P', b'K', 3, 4, ..] => {
            msg!("The file is a workbook. Read it with readWorkbook, and give readStrips the table of one sheet.")
        }
        [0xD0, 0xCF, 0x11, 0xE0, ..] => {
            msg!("The file is an .xls workbook, or has a password. Save it as .xlsx or CSV, without one.")
        }
        _ => return Ok(()),
    };
    Err(Error::new(Code::Encoding, "", text))
}

fn too_long() -> Error {
    Error::new(Code::Limit, "", msg!("A strip is longer than the limit of 10,000 stops."))
}

fn strip(table: &StripTable, column: usize, symbols: &[String], findings: &mut Findings) -> Vec<String> {
    let is_symbol = |cell: &str| symbols.iter().any(|id| id == cell);
    let is_stop = |row: &Row| {
        let cell = row.cell(column);
        is_symbol(cell) || !(cell.is_empty() || PADDING.iter().any(|mark| mark.eq_ignore_ascii_case(cell)))
    };
    let (stops, rest) = table.stops.split_at(table.stops.iter().rposition(is_stop).map_or(0, |last| last + 1));
    if stops.is_empty() {
        findings.error(Code::Missing, table.column_path(column), msg!("This strip is empty. Add at least one stop."));
    } else if stops.len() > limits::STOPS {
        findings.errors.extend(too_long().issues);
    }
    if let Some(row) = rest.iter().find(|row| !row.cell(column).is_empty()) {
        let text = msg!("\"{0}\" was read as padding, so the strip ends at stop {1}.", row.cell(column), stops.len());
        findings.warn(Code::Unused, table.cell_path(row, column), text);
    }
    for row in stops.iter().filter(|row| !is_symbol(row.cell(column))) {
        if findings.errors.len() >= MOST_ERRORS {
            break;
        }
        let (cell, path) = (row.cell(column), table.cell_path(row, column));
        if is_stop(row) {
            findings.error(Code::UnknownSymbol, path, unknown_symbol(cell, symbols.iter().map(String::as_str)));
        } else {
            let text = msg!("This cell holds no stop, but the strip goes on after it. Fill it or close the gap.");
            findings.error(Code::Missing, path, text);
        }
    }
    stops.iter().map(|row| row.cell(column).to_owned()).collect()
}
