//! Reads reel strips as people keep them: CSV or cells pasted from a spreadsheet, a column per reel.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::declare::options_of;
use super::read::unknown_symbol;
use super::text;
use crate::error::{Code, Error, Findings, Issue, Message, Result, msg};
use crate::limits;
use crate::output::output;

/// Far more than full strips with a title and some notes have.
const MOST_ROWS: usize = 5 * limits::STOPS;
const MOST_COLUMNS: usize = 64;
const MOST_ERRORS: usize = 100;

options_of! {
    /// The options of `readStrips`.
    pub struct StripOptions {
        /// The design's symbol ids. Required: they tell stops from a header.
        "symbols" => symbols: Vec<String>,
        /// Whether a header row stands above the stops. Needed only where the file leaves that open.
        "header" => header: bool,
        /// The number of reels to expect.
        "reels" => reels: u64,
    }
}

output! {
    /// Strips that were read from a table.
    pub struct Strips {
        /// One strip of symbol ids per reel, for `gameRules.BASE.reels` or `gameRules.FREE.reels`.
        pub reels: Vec<Vec<String>>,
        /// The heading of each reel, if the table has a header.
        pub header: Option<Vec<String>>,
        /// What was passed over.
        pub warnings: Vec<Issue>,
    }
}

/// A row that is not blank.
struct Row {
    /// From 1, as a spreadsheet shows it.
    number: usize,
    cells: Vec<String>,
}

impl Row {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn filled(&self) -> impl Iterator<Item = &String> + Clone {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }

    /// Whether its cells number the reels, as in `Reel 1, Reel 2` or `Stop, R1, R2`. Symbols can look like that too.
    fn numbers_reels(&self) -> bool {
        let split =
            |cell: &String| -> (String, String) { cell.to_ascii_lowercase().chars().partition(char::is_ascii_digit) };
        let counts_up = |skipped: usize| {
            let labels: Vec<(String, String)> = self.filled().skip(skipped).map(split).collect();
            let is_in_turn =
                |first: usize| (first..).zip(&labels).all(|(n, l)| l.0.parse() == Ok(n) && l.1 == labels[0].1);
            labels.len() > skipped && (is_in_turn(0) || is_in_turn(1))
        };
        counts_up(0) || counts_up(1)
    }

    fn names_reels(&self) -> bool {
        let is_label = |cell: &String| {
            ["reel", "strip", "軸", "輪", "轴", "轮"].iter().any(|word| cell.to_ascii_lowercase().contains(word))
        };
        2 * self.filled().filter(|cell| is_label(cell)).count() >= self.filled().count()
    }
}

/// Reads strips from a table with a column per reel. Commas, semicolons and tabs are told apart, and a title, a header,
/// a column of stop numbers, comments and blank lines are passed over.
///
/// # Errors
/// With the row and column of each unknown symbol or gap, or where the first row could be a header or stops.
pub fn read_strips(table: impl AsRef<[u8]>, options: &StripOptions) -> Result<Strips> {
    let symbols = options.symbols.as_deref().unwrap_or_default();
    if !(1..=limits::SYMBOLS).contains(&symbols.len()) {
        return Err(Error::new(
            Code::InvalidOption,
            "options.symbols",
            msg!("List the design's symbol ids, 1 to 64 of them."),
        ));
    }
    let text = text::decode(table.as_ref(), limits::FILE_BYTES)?.replace("\r\n", "\n");
    let known = |rows: &[Row]| rows.iter().flat_map(|row| &row.cells).filter(|cell| symbols.contains(cell)).count();
    let mut rows = Vec::new();
    for delimiter in *b"\t;," {
        let split = split(&text, delimiter, symbols)?;
        if known(&split) > known(&rows) {
            rows = split;
        }
    }
    if rows.is_empty() {
        let text = msg!(
            "No cell holds one of the design's symbols ({0}). Give a column per reel, apart by commas, semicolons or tabs.",
            symbols.join(", ")
        );
        return Err(Error::new(Code::UnknownSymbol, "", text));
    }

    let mut findings = Findings::default();
    let (header, stops) = find_header(&rows, symbols, options.header)?;
    if let Some(pair) = stops.windows(2).find(|pair| pair[0].number + 1 != pair[1].number) {
        findings.warn(
            Code::Unused,
            "",
            msg!("Row {0} is blank or a comment, and was passed over.", pair[0].number + 1),
        );
    }
    let width = stops.iter().chain(header).map(|row| row.cells.len()).max().unwrap_or(0);
    let is_used = |&column: &usize| stops.iter().chain(header).any(|row| !row.cell(column).is_empty());
    let mut columns: Vec<usize> = (0..width).filter(is_used).collect();
    if columns.len() > 1 && numbers_stops(header, stops, columns[0], symbols) {
        columns.remove(0);
    }
    let reels: Vec<Vec<String>> = columns.iter().map(|&column| strip(stops, column, symbols, &mut findings)).collect();
    if reels.len() > limits::GRID_SIDE {
        findings.error(
            Code::Limit,
            "",
            msg!(
                "The table has {0} columns, past the limit of 10 reels. Give a column per reel, not a row.",
                reels.len()
            ),
        );
    } else if let Some(expected) = options.reels.filter(|&expected| expected != reels.len() as u64) {
        findings.error(
            Code::Conflict,
            "",
            msg!("There are {0} strips. Give one for each of the {1} reels.", reels.len(), expected),
        );
    }
    let headings = header.map(|row| columns.iter().map(|&column| row.cell(column).to_owned()).collect::<Vec<_>>());
    if let Some((row, headings)) = header.zip(headings.as_deref()).filter(|(_, headings)| is_out_of_order(headings)) {
        let text = msg!("The columns are headed {0}. Put the reels in order, from the left.", headings.join(", "));
        findings.error(Code::Conflict, format_args!("row {}", row.number), text);
    }
    Error::check(findings.errors)?;
    Ok(Strips { reels, header: headings, warnings: findings.warnings })
}

fn is_comment(line: &str, symbols: &[String]) -> bool {
    let line = line.trim_start();
    (line.starts_with("//") || line.starts_with("# ")) && !symbols.iter().any(|id| line.starts_with(id))
}

fn split(text: &str, delimiter: u8, symbols: &[String]) -> Result<Vec<Row>> {
    let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
    let mut rows = Vec::new();
    for (number, line) in (1..).zip(text.split(['\n', '\r'])).filter(|(_, line)| !is_comment(line, symbols)) {
        reader.reset();
        let (mut input, mut field, mut length, mut cells) = (line.as_bytes(), vec![0; line.len() + 1], 0, Vec::new());
        loop {
            let (result, read, written) = reader.read_field(input, &mut field[length..]);
            (input, length) = (&input[read..], length + written);
            match result {
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::Field { .. } => {
                    let cell = String::from_utf8_lossy(&field[..std::mem::take(&mut length)]);
                    // A space after the delimiter hides a cell's quotes from the CSV reader.
                    let cell =
                        cell.trim_matches(|c: char| c.is_whitespace() || matches!(c, '"' | '\u{200B}' | '\u{FEFF}'));
                    if cells.len() < MOST_COLUMNS {
                        cells.push(cell.to_owned());
                    } else if !cell.is_empty() {
                        return Err(Error::new(
                            Code::Limit,
                            "",
                            msg!(
                                "Row {0} has more cells than the limit of 10 reels. Give a column per reel, not a row.",
                                number
                            ),
                        ));
                    }
                }
                ReadFieldResult::OutputFull | ReadFieldResult::End => break,
            }
        }
        if cells.iter().any(|cell| !cell.is_empty()) {
            rows.push(Row { number, cells });
        }
        if rows.len() > MOST_ROWS {
            return Err(too_long());
        }
    }
    Ok(rows)
}

fn too_long() -> Error {
    Error::new(Code::Limit, "", msg!("A strip is longer than the limit of 10,000 stops."))
}

/// The header, if there is one, and the rows of stops. No row that could be stops is ever dropped on a guess.
fn find_header<'a>(rows: &'a [Row], symbols: &[String], is_told: Option<bool>) -> Result<(Option<&'a Row>, &'a [Row])> {
    let width = |row: &Row| row.filled().count();
    let has_symbol = |row: &Row| row.filled().any(|cell| symbols.contains(cell));
    let widest = rows.iter().filter(|row| has_symbol(row)).map(width).max().unwrap_or(0);
    let first_known = rows.iter().position(has_symbol).unwrap_or(0);
    // A title is narrower than the table. A header may lack a cell for the stop numbers.
    let is_wide = |row: &Row| width(row) + 1 >= widest && (width(row) > 1 || widest == 1);
    let labelled = rows[..first_known].iter().rposition(|row| is_wide(row) && row.names_reels());
    let top = labelled.or_else(|| rows[..first_known].iter().position(is_wide)).unwrap_or(first_known);
    let row = &rows[top];
    let unclear = |text: Message| Err(Error::new(Code::Conflict, format_args!("row {}", row.number), text));
    let is_header = match is_told {
        Some(told) => told,
        None if top < first_known => {
            match rows[top..first_known].iter().position(|row| row.numbers_reels() || row.names_reels()) {
                Some(below) => return Ok((Some(&rows[top + below]), &rows[top + below + 1..])),
                None => {
                    return unclear(msg!(
                        "Row {0} holds none of the design's symbols. If it is a header, set the header option or name the columns Reel 1, Reel 2, and so on; if it holds stops, correct them.",
                        row.number
                    ));
                }
            }
        }
        None if row.numbers_reels() && widest > 1 && row.filled().all(|cell| cell.parse::<u8>().is_ok()) => {
            return unclear(msg!(
                "Row {0} could be a header or the first stops. Set the header option, or add a header of Reel 1, Reel 2, and so on.",
                row.number
            ));
        }
        None => row.numbers_reels() && row.names_reels() && !row.filled().all(|cell| symbols.contains(cell)),
    };
    Ok((is_header.then_some(row), &rows[top + usize::from(is_header)..]))
}

/// Whether every heading holds a number, and they do not rise from the left.
fn is_out_of_order(headings: &[String]) -> bool {
    let number = |heading: &String| heading.replace(|c: char| !c.is_ascii_digit(), "").parse::<u64>().ok();
    headings.iter().map(number).collect::<Option<Vec<_>>>().is_some_and(|numbers| !numbers.is_sorted())
}

/// Whether a column counts the rows from 0 or 1, and is no strip.
fn numbers_stops(header: Option<&Row>, stops: &[Row], column: usize, symbols: &[String]) -> bool {
    let counts_from = |first: usize| (first..).zip(stops).all(|(n, row)| row.cell(column).parse() == Ok(n));
    let heading = header.map(|row| row.cell(column).to_ascii_lowercase());
    let is_headed_so =
        heading.is_some_and(|text| !text.contains(|c: char| c.is_ascii_digit()) && !text.contains("reel"));
    (counts_from(0) || counts_from(1))
        && (is_headed_so || !stops.iter().all(|row| symbols.iter().any(|id| id == row.cell(column))))
}

fn strip(stops: &[Row], column: usize, symbols: &[String], findings: &mut Findings) -> Vec<String> {
    let length = stops.iter().rposition(|row| !row.cell(column).is_empty()).map_or(0, |last| last + 1);
    if length == 0 {
        findings.error(
            Code::Missing,
            format_args!("column {}", column + 1),
            msg!("This strip is empty. Add at least one stop."),
        );
    } else if length > limits::STOPS {
        findings.errors.extend(too_long().issues);
    }
    for row in &stops[..length] {
        let (cell, number, column) = (row.cell(column), row.number, column + 1);
        if findings.errors.len() >= MOST_ERRORS || symbols.iter().any(|id| id == cell) {
            continue;
        }
        let path = format_args!("row {number}, column {column}");
        if cell.is_empty() {
            findings.error(
                Code::Missing,
                path,
                msg!("This cell is blank, but the strip goes on below it. Fill it or close the gap."),
            );
        } else {
            findings.error(Code::UnknownSymbol, path, unknown_symbol(cell, symbols.iter().map(String::as_str)));
        }
    }
    stops[..length].iter().map(|row| row.cell(column).to_owned()).collect()
}
