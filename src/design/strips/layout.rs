//! Which way a table runs, and where its header ends. No cell that could be a stop is dropped on a guess.

use super::cells::{MOST_COLUMNS, Row};
use super::{StripOptions, headings};
use crate::error::{Code, Error, Findings, Message, Result, msg};
use crate::limits;

/// A table with a column per reel. A file with a row per reel is transposed into one.
pub(super) struct StripTable {
    pub header: Option<Row>,
    pub stops: Vec<Row>,
    /// If the table is transposed, the number of the file's row that each column was.
    file_rows: Option<Vec<usize>>,
}

impl StripTable {
    pub fn lay_out(
        rows: Vec<Row>,
        symbols: &[String],
        options: &StripOptions,
        findings: &mut Findings,
    ) -> Result<Self> {
        let is_by_row = options.row_per_reel.unwrap_or_else(|| has_row_per_reel(&rows, symbols, options.reels));
        let (mut rows, file_rows) = if is_by_row { transpose(rows, symbols)? } else { (rows, None) };
        if let Some(row) = rows.iter().find(|row| row.cells.len() > MOST_COLUMNS) {
            let text = msg!("Row {0} has far more cells than the limit of 10 reels.", row.number);
            return Err(Error::new(Code::Limit, "", text));
        }
        let (top, is_header) = match is_by_row {
            true => (0, options.header.unwrap_or_else(|| labels_rows(&rows[0], symbols, findings))),
            false => find_header(&rows, symbols, options.header)?,
        };
        let stops = rows.split_off(top + usize::from(is_header));
        let table = Self { header: rows.pop().filter(|_| is_header), stops, file_rows };
        if let Some(pair) = table.stops.windows(2).find(|pair| pair[0].number + 1 != pair[1].number) {
            let text = match is_by_row {
                true => msg!("Column {0} is blank, and was passed over.", pair[0].number + 1),
                false => msg!("Row {0} is blank or a comment, and was passed over.", pair[0].number + 1),
            };
            findings.warn(Code::Unused, "", text);
        }
        Ok(table)
    }

    pub fn is_transposed(&self) -> bool {
        self.file_rows.is_some()
    }

    pub fn heading(&self, column: usize) -> &str {
        self.header.as_ref().map_or("", |row| row.cell(column))
    }

    pub fn column(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.stops.iter().map(move |row| row.cell(column))
    }

    /// The file's column or row, from 0, that a column of this table is.
    pub fn source(&self, column: usize) -> usize {
        self.file_rows.as_ref().map_or(column, |numbers| numbers[column] - 1)
    }

    pub fn column_path(&self, column: usize) -> String {
        format!("{} {}", if self.is_transposed() { "row" } else { "column" }, self.source(column) + 1)
    }

    pub fn row_path(&self, row: &Row) -> String {
        format!("{} {}", if self.is_transposed() { "column" } else { "row" }, row.number)
    }

    pub fn cell_path(&self, row: &Row, column: usize) -> String {
        match self.is_transposed() {
            true => format!("{}, {}", self.column_path(column), self.row_path(row)),
            false => format!("{}, {}", self.row_path(row), self.column_path(column)),
        }
    }
}

/// Whether the rows are labelled as reels, or can be the reels where the columns cannot.
fn has_row_per_reel(rows: &[Row], symbols: &[String], reels: Option<u64>) -> bool {
    let is_label = |cell: &String| headings::is_reel(cell) && !symbols.contains(cell);
    if rows.iter().any(|row| row.filled().filter(|cell| is_label(cell)).count() > 1) {
        return false;
    }
    let strips: Vec<&Row> = rows.iter().filter(|row| row.count_symbols(symbols) > 0).collect();
    let labelled = strips.iter().filter(|row| row.filled().next().is_some_and(is_label)).count();
    if 2 * labelled > strips.len() {
        return true;
    }
    let lengths: Vec<usize> = strips.iter().map(|row| row.count_symbols(symbols)).collect();
    let longest = lengths.iter().copied().max().unwrap_or(0);
    if longest > limits::GRID_SIDE {
        return strips.len() <= limits::GRID_SIDE;
    }
    // As columns, a row that is longer than the one above it would leave a gap in a strip.
    let leaves_gap = strips.windows(2).any(|pair| {
        let mut added = pair[1].cells.iter().skip(pair[0].cells.len());
        added.any(|cell| symbols.contains(cell))
    });
    reels == Some(strips.len() as u64) && longest > strips.len() && (leaves_gap || strips.len() == 1)
}

/// The columns as rows, without the lines of a title, and the number of each row that is now a column.
fn transpose(mut rows: Vec<Row>, symbols: &[String]) -> Result<(Vec<Row>, Option<Vec<usize>>)> {
    let title = rows.iter().take_while(|row| row.filled().count() == 1 && row.count_symbols(symbols) == 0).count();
    rows.drain(..title);
    if rows.len() > MOST_COLUMNS {
        let text = msg!("The table has {0} strips, past the limit of 10 reels.", rows.len());
        return Err(Error::new(Code::Limit, "", text));
    }
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let columns = (0..width)
        .map(|column| Row { number: column + 1, cells: rows.iter().map(|row| row.cell(column).to_owned()).collect() })
        .filter(|column| column.filled().next().is_some());
    Ok((columns.collect(), Some(rows.iter().map(|row| row.number).collect())))
}

/// Whether the first cells of a table with a row per reel are labels rather than stops.
fn labels_rows(first: &Row, symbols: &[String], findings: &mut Findings) -> bool {
    let could_be_stops = first.count_symbols(symbols) == first.filled().count();
    if could_be_stops && first.counts_up() && first.filled().count() > 1 {
        let text = msg!("These cells were read as the first stops. If they number the reels, set the header option.");
        findings.warn(Code::Conflict, format_args!("column {}", first.number), text);
    }
    !could_be_stops && (first.names_reels() || first.counts_up())
}

/// The index of the first row below any title, and whether it is a header.
fn find_header(rows: &[Row], symbols: &[String], is_told: Option<bool>) -> Result<(usize, bool)> {
    let width = |row: &Row| row.filled().count();
    let widest = rows.iter().map(|row| row.count_symbols(symbols)).max().unwrap_or(0);
    let first_known = rows.iter().position(|row| row.count_symbols(symbols) > 0).unwrap_or(0);
    // A title is narrower than the table. A header may lack a cell for the stop numbers.
    let is_wide = |row: &Row| width(row) + 1 >= widest && (width(row) > 1 || width(&rows[first_known]) == 1);
    let labelled = rows[..first_known].iter().rposition(|row| is_wide(row) && row.names_reels());
    let top = labelled.or_else(|| rows[..first_known].iter().position(is_wide)).unwrap_or(first_known);
    let row = &rows[top];
    let unclear = |text: Message| Err(Error::new(Code::Conflict, format_args!("row {}", row.number), text));
    let is_header = |row: &Row| row.counts_up() || row.names_reels() || row.filled().any(|c| headings::is_weight(c));
    match is_told {
        Some(told) => Ok((top, told)),
        None if top < first_known => match rows[top..first_known].iter().position(is_header) {
            Some(below) => Ok((top + below, true)),
            None => unclear(msg!(
                "Row {0} holds none of the design's symbols. If it is a header, set the header option or name the columns Reel 1, Reel 2, and so on; if it holds stops, correct them.",
                row.number
            )),
        },
        None if row.counts_up() && widest > 1 && row.filled().all(|cell| cell.parse::<u8>().is_ok()) => unclear(msg!(
            "Row {0} could be a header or the first stops. Set the header option, or add a header of Reel 1, Reel 2, and so on.",
            row.number
        )),
        None => {
            let is_word = |cell: &String| {
                let is_reel = headings::is_reel(cell) && row.names_reels();
                !symbols.contains(cell) && (is_reel || headings::is_stop_number(cell) || headings::is_symbol(cell))
            };
            Ok((top, row.counts_up() && row.filled().any(is_word)))
        }
    }
}
