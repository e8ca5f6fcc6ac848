//! Which columns of a table are reels, and in what order.

use super::layout::StripTable;
use super::{StripOptions, headings};
use crate::error::{Code, Error, Findings, Result, msg};
use crate::limits;

/// The columns that hold strips, in the order of the reels.
pub(super) fn of_reels(
    table: &StripTable,
    symbols: &[String],
    options: &StripOptions,
    findings: &mut Findings,
) -> Result<Vec<usize>> {
    let width = table.stops.iter().chain(&table.header).map(|row| row.cells.len()).max().unwrap_or(0);
    let is_used = |&column: &usize| !table.heading(column).is_empty() || filled(table, column).next().is_some();
    let mut columns: Vec<usize> = (0..width).filter(is_used).collect();
    refuse_counts(table, &columns, symbols)?;
    pass_over_stop_numbers(table, &mut columns, symbols)?;
    pass_over_notes(table, &mut columns, symbols, options.reels, findings);
    check_number(table, columns.len(), options, findings);
    put_in_order(table, &mut columns, findings);
    Ok(columns)
}

fn filled(table: &StripTable, column: usize) -> impl Iterator<Item = &str> + Clone {
    table.column(column).filter(|cell| !cell.is_empty())
}

fn is_among(symbols: &[String], cell: &str) -> bool {
    symbols.iter().any(|id| id == cell)
}

fn is_number(cell: &str) -> bool {
    cell.trim_end_matches('%').replace(',', ".").parse::<f64>().is_ok()
}

/// Refuses a table that says how often symbols occur. Reading it as stops, or without its weights, gives another game.
fn refuse_counts(table: &StripTable, columns: &[usize], symbols: &[String]) -> Result<()> {
    let lists_symbols = |&at: &usize| {
        let is_total =
            |cell: &&str| ["total", "sum", "合計", "總計"].iter().any(|word| word.eq_ignore_ascii_case(cell));
        let listed: Vec<&str> = filled(table, columns[at]).filter(|cell| !is_total(cell)).collect();
        let is_new_symbol = |(i, cell): (usize, &&str)| is_among(symbols, cell) && !listed[..i].contains(cell);
        if listed.len() < 2 || !listed.iter().enumerate().all(is_new_symbol) {
            return false;
        }
        let mut beside = columns[at + 1..].iter().flat_map(|&column| filled(table, column));
        let numbers = beside.clone().filter(|cell| is_number(cell)).count();
        if numbers < listed.len() || beside.clone().any(|cell| is_among(symbols, cell) && !is_number(cell)) {
            return false;
        }
        let heading = table.heading(columns[at]);
        let is_unexplained =
            table.header.is_some() && headings::is_other(heading) && !headings::is_stop_number(heading);
        // With numbers for ids, only the heading or a full list of the symbols tells counts from stops.
        headings::is_symbol(heading)
            || (is_unexplained && listed.len() == symbols.len())
            || (listed.iter().any(|cell| !is_number(cell))
                && !headings::is_reel(heading)
                && beside.any(|cell| is_number(cell) && !is_among(symbols, cell)))
    };
    if let Some(at) = (0..columns.len()).find(lists_symbols) {
        let text = msg!(
            "This lists symbols with numbers beside them, so it is a table of counts. Counts do not give the order of the stops: list each reel stop by stop."
        );
        return Err(Error::new(Code::Unsupported, table.column_path(columns[at]), text));
    }
    let holds_weights = |&&column: &&usize| {
        let heading = table.heading(column);
        let is_strip = headings::is_reel(heading) && filled(table, column).all(|cell| is_among(symbols, cell));
        headings::is_weight(heading) && !is_strip && filled(table, column).any(is_number)
    };
    columns.iter().find(holds_weights).map_or(Ok(()), |&column| {
        let text = msg!(
            "\"{0}\" gives the stops weights or counts, but every stop of a strip is as likely. Write each stop as often as it counts, or remove these cells.",
            table.heading(column)
        );
        Err(Error::new(Code::Unsupported, table.column_path(column), text))
    })
}

/// Drops the columns that count the rows from 0 or 1: the first, or any that is headed so.
fn pass_over_stop_numbers(table: &StripTable, columns: &mut Vec<usize>, symbols: &[String]) -> Result<()> {
    let mut numbering = Vec::new();
    for &column in columns.iter().filter(|_| columns.len() > 1) {
        let heading = table.heading(column);
        let is_other = table.header.is_some() && headings::is_other(heading);
        let is_headed_so = is_other && headings::is_stop_number(heading);
        let could_be_strip = filled(table, column).all(|cell| is_among(symbols, cell));
        let first = u32::from(table.column(column).next().and_then(|cell| cell.parse().ok()) != Some(0.0));
        match (first..).zip(&table.stops).find(|(n, row)| row.cell(column).parse() != Ok(f64::from(*n))) {
            None if is_headed_so || (column == columns[0] && (is_other || !could_be_strip)) => numbering.push(column),
            // The sheet may have been sorted, or have lost a row.
            Some((n, row)) if is_headed_so && !could_be_strip && filled(table, column).any(is_number) => {
                let text = msg!(
                    "The stop numbers should go on with {0} here. Put the stops in order, or remove the numbers.",
                    n
                );
                return Err(Error::new(Code::Conflict, table.cell_path(row, column), text));
            }
            _ => {}
        }
    }
    columns.retain(|column| !numbering.contains(column));
    Ok(())
}

/// Drops the columns of notes. One without a heading could be a misspelt strip, so it goes only if it is one too many.
fn pass_over_notes(
    table: &StripTable,
    columns: &mut Vec<usize>,
    symbols: &[String],
    reels: Option<u64>,
    findings: &mut Findings,
) {
    // A column of numbers could be weights, which must not be lost.
    let is_prose = |column: usize| {
        let mut cells = filled(table, column).peekable();
        cells.peek().is_none() || !cells.clone().all(is_number) && !cells.any(|cell| is_among(symbols, cell))
    };
    let has_named_reels = columns.iter().any(|&column| !headings::is_other(table.heading(column)));
    let could_be_notes = |column: usize| headings::is_other(table.heading(column)) && is_prose(column);
    let is_headed_so = |column: usize| {
        let heading = table.heading(column);
        headings::is_notes(heading) || (has_named_reels && !heading.is_empty() && could_be_notes(column))
    };
    let strips = columns.iter().filter(|&&column| !is_headed_so(column) && !could_be_notes(column)).count();
    if strips == 0 {
        return;
    }
    columns.retain(|&column| {
        let is_notes = is_headed_so(column) || (reels == Some(strips as u64) && could_be_notes(column));
        if is_notes {
            let first = Some(table.heading(column)).filter(|heading| !heading.is_empty());
            let first = first.or_else(|| filled(table, column).next()).unwrap_or_default();
            let text = msg!("The cells that start with \"{0}\" were read as notes, and passed over.", first);
            findings.warn(Code::Unused, table.column_path(column), text);
        }
        !is_notes
    });
}

fn check_number(table: &StripTable, strips: usize, options: &StripOptions, findings: &mut Findings) {
    let could_be_rows = options.row_per_reel.is_none() && !table.is_transposed() && table.header.is_none();
    let rows = table.stops.len();
    match options.reels {
        _ if strips > limits::GRID_SIDE => {
            findings.error(Code::Limit, "", msg!("The table has {0} strips, past the limit of 10 reels.", strips));
        }
        Some(reels) if reels != strips as u64 && could_be_rows && reels == rows as u64 => {
            let text = msg!(
                "The table has {0} columns, and the game {1} reels. If each row is a reel, set the row-per-reel option or start the rows with Reel 1, Reel 2, and so on.",
                strips,
                reels
            );
            findings.error(Code::Conflict, "", text);
        }
        Some(reels) if reels != strips as u64 => {
            let text = msg!("There are {0} strips. Give one for each of the {1} reels.", strips, reels);
            findings.error(Code::Conflict, "", text);
        }
        _ if could_be_rows && rows == strips && rows > 1 => {
            let text = msg!(
                "The table has as many rows as columns, and each column was read as a reel. If each row is one, set the row-per-reel option."
            );
            findings.warn(Code::Conflict, "", text);
        }
        _ => {}
    }
}

/// Sorts columns by the numbers in their headings, if all have one.
fn put_in_order(table: &StripTable, columns: &mut [usize], findings: &mut Findings) {
    let Some(header) = &table.header else { return };
    let label = |column: usize| headings::number_and_stem(header.cell(column));
    let Some(mut numbers) = columns.iter().map(|&column| label(column).0).collect::<Option<Vec<_>>>() else { return };
    let listed = columns.iter().map(|&column| header.cell(column)).collect::<Vec<_>>().join(", ");
    let (path, was_sorted) = (table.row_path(header), numbers.is_sorted());
    tiny_sort::stable::sort(&mut numbers);
    let is_run = numbers.windows(2).all(|pair| pair[1] - pair[0] == 1);
    let is_alike = columns.iter().all(|&column| label(column).1 == label(columns[0]).1);
    if was_sorted && !is_run {
        let text =
            msg!("The reels are headed {0}, which skips or repeats a number. They were kept in this order.", listed);
        findings.warn(Code::Conflict, path, text);
    } else if !was_sorted && is_run && is_alike {
        tiny_sort::stable::sort_by_key(columns, |&column| label(column).0);
        findings.warn(
            Code::Conflict,
            path,
            msg!("The reels are headed {0}, and were sorted by those numbers.", listed),
        );
    } else if !was_sorted {
        let text = msg!("The reels are headed {0}, which gives no order. Number them 1, 2, 3, and so on.", listed);
        findings.error(Code::Conflict, path, text);
    }
}
