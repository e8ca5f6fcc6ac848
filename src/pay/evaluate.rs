//! The evaluator's findings as users see them.

use super::{Event, RuleType, scan};
use crate::design::declare::options_of;
use crate::error::Result;
use crate::game::{Game, Rules, State, SymbolId};
use crate::output::output;

options_of! {
    /// The options of `evaluate`.
    pub struct EvaluateOptions {
        /// Whose rules apply. Default BASE.
        "state" => state: State,
    }
}

output! {
    /// What a board pays by the paytable.
    pub struct Evaluation {
        /// The sum of the events, × bet, before the free multiplier and the cap.
        pub pay: f64,
        /// Every win on the board.
        pub events: Vec<WinEvent>,
        /// Whether the board wins free spins.
        pub triggers: bool,
    }

    /// One win on a board.
    pub struct WinEvent {
        /// Such as `LINE_1_H1_5` or `ANY_POS_A1_5`; unique on its board.
        pub event_id: String,
        /// The rule by which it pays.
        pub rule_type: RuleType,
        /// What it pays, in money.
        pub win_amount: f64,
        /// The symbol whose pay it is.
        pub paid_symbol_id: String,
        /// The symbol that players see: the wild, where leading wilds pay as another symbol.
        pub display_symbol_id: String,
        /// Its cells as `[row, col]`; for a run, from the reel where it starts.
        pub positions: Vec<[usize; 2]>,
        /// Cells in the run, reels in the ways, or symbols anywhere.
        pub match_count: usize,
        /// The payline of a line win, from 0.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub payline_index: Option<usize>,
        /// How the pay came about.
        pub metadata: EventMetadata,
    }

    /// How an event's pay came about.
    pub struct EventMetadata {
        /// For lines and ways: LTR or RTL.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub direction: Option<&'static str>,
        /// For lines: the wild multiplier that applied.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub multiplier: Option<f64>,
        /// For ways: how many paid, each counted with its wilds' multipliers.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub ways: Option<f64>,
        /// In a served round: the paytable's entry, in `coins` of the bet. The win is bet × `pay` ÷ `coins` ×
        /// `multiplier` × `ways` × the spin's multiplier.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub pay: Option<f64>,
        /// In a served round: the design's coins for a line or ways, and 1 for a pay that is a multiple of the bet.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub coins: Option<u64>,
    }
}

/// Evaluates a grid of symbol ids, `grid[row][col]`. An event that only an outcome prices pays 0 here.
///
/// # Errors
/// If the grid is not of the state's size, or holds an unknown id.
pub fn evaluate(game: &Game, grid: &[Vec<String>], options: &EvaluateOptions) -> Result<Evaluation> {
    let rules = game.rules(options.state.unwrap_or_default());
    let board = rules.board(grid, &"grid")?;
    let mut events = Vec::new();
    let score =
        scan(rules, &board, |event| events.push(event.describe(rules, &board, game.money.amount(event.pay as f64))));
    Ok(Evaluation {
        pay: game.money.in_bets(score.pay as f64),
        events,
        triggers: rules.triggers(score.scatters.into()),
    })
}

impl Event {
    /// The board indices of the event's cells.
    pub(crate) fn cells(&self, rules: &Rules, board: &[SymbolId]) -> Vec<usize> {
        let reels = (0..self.count).map(|step| if self.from_right { rules.cols - 1 - step } else { step });
        match self.rule {
            RuleType::Line => reels.map(|col| usize::from(rules.lines()[self.line][col])).collect(),
            RuleType::Ways => {
                let joins = |id| id == self.symbol || (rules.is_wild(id) && rules.is_substitutable(self.symbol));
                reels
                    .flat_map(|col| col * rules.rows..(col + 1) * rules.rows)
                    .filter(|&cell| joins(board[cell]))
                    .collect()
            }
            RuleType::Scatter | RuleType::AnyPosition => {
                (0..board.len()).filter(|&cell| board[cell] == self.symbol).collect()
            }
        }
    }

    /// The event in full, paying `win_amount`.
    pub(crate) fn describe(&self, rules: &Rules, board: &[SymbolId], win_amount: f64) -> WinEvent {
        let (id, count) = (&rules.symbol(self.symbol).id, self.count);
        let (is_line, is_ways) = (self.rule == RuleType::Line, self.rule == RuleType::Ways);
        WinEvent {
            event_id: match self.rule {
                RuleType::Line => {
                    format!("LINE_{}_{id}_{count}{}", self.line, if self.from_right { "_RTL" } else { "" })
                }
                RuleType::AnyPosition => format!("ANY_POS_{id}_{count}"),
                rule => format!("{rule}_{id}_{count}"),
            },
            rule_type: self.rule,
            win_amount,
            paid_symbol_id: id.clone(),
            display_symbol_id: rules.symbol(self.shown).id.clone(),
            positions: self
                .cells(rules, board)
                .into_iter()
                .map(|cell| [cell % rules.rows, cell / rules.rows])
                .collect(),
            match_count: count,
            payline_index: is_line.then_some(self.line),
            metadata: EventMetadata {
                direction: (is_line || is_ways).then_some(if self.from_right { "RTL" } else { "LTR" }),
                multiplier: is_line.then_some(self.factor as f64),
                ways: is_ways.then_some(self.factor as f64),
                pay: None,
                coins: None,
            },
        }
    }
}
