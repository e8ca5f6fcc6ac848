//! What a grid that a user gives pays.

use super::{Screen, WinEvent};
use crate::error::{Code, Error, Result, listed, msg};
use crate::game::{Game, Rules, State, SymbolId};
use crate::mechanics::multipliers::landings;
use crate::mechanics::{awards, book};
use crate::output::output;
use crate::paytable::Cell;
use crate::read::declare::options_of;

options_of! {
    /// The options of `evaluate`.
    pub struct EvaluateOptions {
        /// Whose rules apply. Default BASE.
        "state" => state: State,
        /// The same by name, for any state. In JavaScript, `state` takes any name too.
        "stateName" => state_name: String,
        /// The bet mode whose paid spin has the rules, where no state is given.
        "mode" => mode: String,
        /// In a state with BOOK: the symbol that it has drawn.
        "bookSymbolId" => book_symbol_id: String,
        /// In a state with several reel sets: whose rules apply.
        "reelSetId" => reel_set_id: String,
        /// In the shape of the grid: the multiplier of each cell that draws one.
        "multipliers" => multipliers: Vec<Vec<Option<u64>>>,
    }
}

output! {
    /// What a board pays by the paytable.
    pub struct Evaluation {
        /// The sum of the events and of the triggers' direct pays, × bet, before the cap and the multipliers of the spin, its cascade and its last board.
        pub pay: f64,
        /// Every win on the board.
        pub events: Vec<WinEvent>,
        /// Whether the board wins spins or a feature.
        pub triggers: bool,
    }

}

/// Evaluates a grid of symbol ids, `grid[row][col]`, with an empty id below a short reel. The grid is the board after
/// MYSTERY and ADD_SYMBOLS, and before EXPAND. An event that only an outcome prices pays 0 here.
///
/// # Errors
/// If the grid does not fit the state or holds an unknown id, or the options leave open a draw that bears on its pay.
pub fn evaluate(game: &Game, grid: &[Vec<String>], options: &EvaluateOptions) -> Result<Evaluation> {
    let state = game.state(game.chosen_state(options.state_name.as_deref(), options.state, options.mode.as_deref())?);
    let rules = &*state.sets[state.set_named(options.reel_set_id.as_deref())?].rules;
    let mut screen = Screen::default();
    screen.dealt.rows = rules.rows;
    screen.dealt.cells = cells(rules, grid, options.multipliers.as_deref())?;
    let mut events = Vec::new();
    let mut score = screen.price(rules, None, |event| events.push(event));
    if let Some(event) =
        book_symbol(rules, options)?.and_then(|id| book::win_on(rules, id, &screen.dealt, rules.lines().len()))
    {
        score.pay += event.pay;
        events.push(event);
    }
    let mut given = Vec::new();
    rules.give(&|symbols| screen.dealt.showing(symbols), 0, &mut given);
    let awards = given.iter().map(|given| given.award);
    score.pay = score.pay.saturating_add(awards::total_pay(awards.clone()));
    Ok(Evaluation {
        pay: game.money.in_bets(score.pay as f64),
        events: events.iter().map(|event| screen.describe(rules, event, game.money.amount(event.pay as f64))).collect(),
        triggers: rules.triggers(score.scatters.into()) || awards.clone().any(|award| award.pay() == 0),
    })
}

fn book_symbol(rules: &Rules, options: &EvaluateOptions) -> Result<Option<SymbolId>> {
    let possible = rules.book().map_or(&[][..], |book| book.0.values());
    let ids = possible.iter().map(|&id| &*rules.symbol(id).id);
    let text = match (ids.clone().position(|id| Some(id) == options.book_symbol_id.as_deref()), possible) {
        (Some(index), _) => return Ok(Some(possible[index])),
        (None, [] | [_]) if options.book_symbol_id.is_none() => return Ok(possible.first().copied()),
        (None, []) => msg!("This state has no BOOK. Leave this option out."),
        (None, _) => msg!("Give the symbol that BOOK has drawn, which is one of: {0}.", listed(ids)),
    };
    Err(Error::new(Code::InvalidOption, "options.bookSymbolId", text))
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
