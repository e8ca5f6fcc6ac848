//! What a grid that a user gives pays.

use super::{Screen, WinEvent};
use crate::error::{Code, Error, Result, listed, msg};
use crate::game::{Game, Rules, State};
use crate::mechanics::multipliers::landings;
use crate::output::output;
use crate::paytable::Cell;
use crate::read::declare::options_of;

options_of! {
    /// The options of `evaluate`.
    pub struct EvaluateOptions {
        /// Whose rules apply. Default BASE.
        "state" => state: State,
        /// In a state with several reel sets: whose rules apply.
        "reelSetId" => reel_set_id: String,
        /// In the shape of the grid: the multiplier of each cell that draws one.
        "multipliers" => multipliers: Vec<Vec<Option<u64>>>,
    }
}

output! {
    /// What a board pays by the paytable.
    pub struct Evaluation {
        /// The sum of the events, × bet, before the cap and the multipliers of the spin, its cascade and its last board.
        pub pay: f64,
        /// Every win on the board.
        pub events: Vec<WinEvent>,
        /// Whether the board wins free spins.
        pub triggers: bool,
    }

}

/// Evaluates a grid of symbol ids, `grid[row][col]`, with an empty id below a short reel. The grid is the board after
/// MYSTERY and ADD_SYMBOLS, and before EXPAND. An event that only an outcome prices pays 0 here.
///
/// # Errors
/// If the grid does not fit the state or holds an unknown id, or the options leave open a draw that bears on its pay.
pub fn evaluate(game: &Game, grid: &[Vec<String>], options: &EvaluateOptions) -> Result<Evaluation> {
    let state = game.state(options.state.unwrap_or_default());
    let rules = &*state.sets[state.set_named(options.reel_set_id.as_deref())?].rules;
    let mut screen = Screen::default();
    screen.dealt.rows = rules.rows;
    screen.dealt.cells = cells(rules, grid, options.multipliers.as_deref())?;
    let mut events = Vec::new();
    let score = screen.price(rules, None, |event| events.push(event));
    Ok(Evaluation {
        pay: game.money.in_bets(score.pay as f64),
        events: events.iter().map(|event| screen.describe(rules, event, game.money.amount(event.pay as f64))).collect(),
        triggers: rules.triggers(score.scatters.into()),
    })
}

/// The cells of a user's grid, reel by reel.
fn cells(rules: &Rules, grid: &[Vec<String>], multipliers: Option<&[Vec<Option<u64>>]>) -> Result<Vec<Cell>> {
    let has_rows = grid.len() == rules.rows || (rules.heights.are_drawn() && grid.len() < rules.rows);
    if !has_rows || grid.iter().any(|row| row.len() != rules.cols) {
        let text = msg!("Give a grid of {0} rows, each of {1} symbol ids.", rules.rows, rules.cols);
        return Err(Error::new(Code::InvalidValue, "grid", text));
    }
    let mut cells = vec![Cell::BLANK; rules.cells()];
    for (col, (reel, heights)) in cells.chunks_exact_mut(rules.rows).zip(&rules.heights.0).enumerate() {
        let height = grid.iter().rposition(|row| !row[col].is_empty()).map_or(0, |last| last + 1);
        if !heights.values().contains(&(height as u64)) {
            let text = msg!(
                "Reel {0} shows {1} cells, and can show {2}. Write null only below a short reel.",
                col + 1,
                height,
                listed(heights.values())
            );
            return Err(Error::new(Code::InvalidValue, "grid", text));
        }
        for (row, cell) in reel[..height].iter_mut().enumerate() {
            let symbol = rules.symbol_id(&grid[row][col], format_args!("grid[{row}][{col}]"))?;
            let given = multipliers.and_then(|rows| *rows.get(row)?.get(col)?);
            let possible: Vec<u64> = landings(rules, symbol).map(|(cell, _)| cell.multiplier.into()).collect();
            let multiplier =
                given.or((possible.len() == 1).then(|| possible[0])).filter(|given| possible.contains(given));
            let multiplier = multiplier.ok_or_else(|| {
                let text = msg!(
                    "Give the multiplier of this \"{0}\", which is one of: {1}.",
                    grid[row][col],
                    listed(&possible)
                );
                Error::new(Code::InvalidOption, format_args!("options.multipliers[{row}][{col}]"), text)
            })?;
            *cell = Cell { symbol, multiplier: multiplier as u16 };
        }
    }
    Ok(cells)
}
