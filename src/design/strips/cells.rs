//! Splits text into rows of cells.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::too_long;
use crate::error::{Code, Error, Result, msg};
use crate::limits;

/// Far more than full strips with a title and some notes have.
const MOST_ROWS: usize = 5 * limits::STOPS;
pub(super) const MOST_COLUMNS: usize = 64;

/// A row that is not blank.
pub(super) struct Row {
    /// From 1, as a spreadsheet shows it.
    pub number: usize,
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &String> + Clone {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }

    pub fn count_symbols(&self, symbols: &[String]) -> usize {
        self.filled().filter(|cell| symbols.contains(cell)).count()
    }
}

/// The rows of `text`, split by the delimiter that gives the highest score; none if that is 0.
pub(super) fn split_by(text: &str, symbols: &[String], score: &dyn Fn(&Row) -> usize) -> Result<Vec<Row>> {
    let text = text.replace("\r\n", "\n");
    let (mut rows, mut most) = (Vec::new(), 0);
    for delimiter in *b"\t;," {
        let split = split(&text, delimiter, symbols)?;
        let known: usize = split.iter().map(score).sum();
        if known > most {
            (rows, most) = (split, known);
        }
    }
    Ok(rows)
}

/// The rows of `text`, split by the delimiter that shows the most symbols.
pub(super) fn read(text: &str, symbols: &[String]) -> Result<Vec<Row>> {
    let rows = split_by(text, symbols, &|row| row.count_symbols(symbols))?;
    if rows.is_empty() {
        let text = msg!(
            "No cell holds one of the design's symbols ({0}). Give a column per reel, apart by commas, semicolons or tabs.",
            symbols.join(", ")
        );
        return Err(Error::new(Code::UnknownSymbol, "", text));
    }
    Ok(rows)
}

fn is_comment(line: &str, symbols: &[String]) -> bool {
    let line = line.trim_start();
    (line.starts_with("//") || line.starts_with("# ")) && !symbols.iter().any(|id| line.starts_with(id))
}

fn split(text: &str, delimiter: u8, symbols: &[String]) -> Result<Vec<Row>> {
    let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
    let (mut rows, mut cell_count) = (Vec::new(), 0);
    for (number, line) in (1..).zip(text.split(['\n', '\r'])).filter(|(_, line)| !is_comment(line, symbols)) {
        reader.reset();
        let (mut input, mut field, mut length) = (line.as_bytes(), vec![0; line.len() + 1], 0);
        let (mut cells, mut column) = (Vec::new(), 0);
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
                    if !cell.is_empty() {
                        if column > MOST_ROWS {
                            return Err(too_long());
                        }
                        cells.resize(column, String::new());
                        cells.push(cell.to_owned());
                    }
                    column += 1;
                }
                ReadFieldResult::OutputFull | ReadFieldResult::End => break,
            }
        }
        cell_count += cells.len();
        if !cells.is_empty() {
            rows.push(Row { number, cells });
        }
        if rows.len() > MOST_ROWS || cell_count > MOST_ROWS * MOST_COLUMNS {
            return Err(too_long());
        }
    }
    Ok(rows)
}
