//! Turns the spins of a round into the events of its book.

use super::PER_BET;
use super::boards::{BoardSource, ShownBoard};
use super::events::{Amount, BookEvent, BookRecord, Cell, GameType, IndexedEvent, Position, RuleMeta, Win, WinMeta};
use super::spins::SpinDistribution;
use crate::error::Result;
use crate::game::{Game, Rules, State, SymbolId};
use crate::pay::{Event, RuleType};

/// Where the win levels 2 to 9 start, in hundredths of the bet.
const SPIN_LEVELS: [u64; 8] = [10, 100, 200, 500, 1_500, 3_000, 5_000, 10_000];
const FEATURE_LEVELS: [u64; 8] = [100, 500, 1_000, 2_000, 5_000, 10_000, 50_000, 200_000];
const CAP_LEVEL: usize = 10;

fn level(starts: &[u64], amount: u64) -> usize {
    1 + starts.partition_point(|&start| start <= amount)
}

pub(super) struct BookWriter {
    /// By symbol.
    cells: Vec<Cell>,
}

impl BookWriter {
    pub fn new(rules: &Rules) -> Self {
        Self { cells: rules.symbols.iter().map(Cell::new).collect() }
    }

    /// A book as JSON. `round` lists the class of each spin: one of BASE, then those of FREE.
    pub fn write(
        &self,
        id: usize,
        round: &[usize],
        game: &Game,
        spins: &SpinDistribution,
        boards: &mut BoardSource,
    ) -> Result<String> {
        let mut events = Vec::new();
        let mut add = |event| events.push(IndexedEvent { index: events.len(), event });
        let (mut won, mut won_free, mut awarded) = (0, 0, 0);
        for (played, &index) in round.iter().enumerate() {
            let state = if played == 0 { State::Base } else { State::Free };
            let (rules, spin) = (game.rules(state), &spins.classes(state)[index]);
            let shown = boards.show(game, spins, state, index)?;
            if state == State::Free {
                add(BookEvent::UpdateFreeSpin { amount: played - 1, total: awarded });
                won_free = (won_free + spin.pay).min(spins.cap);
            }
            add(self.reveal(rules, state, shown));
            won = (won + spin.pay).min(spins.cap);
            if spin.pay > 0 {
                let wins = shown.events.iter().map(|event| self.win(game, state, shown, event)).collect();
                add(BookEvent::WinInfo { total_win: spin.pay, wins });
                add(if won == spins.cap {
                    BookEvent::Wincap { amount: won }
                } else {
                    BookEvent::SetWin { amount: spin.pay, win_level: level(&SPIN_LEVELS, spin.pay) }
                });
            }
            add(BookEvent::SetTotalWin { amount: won });
            if spin.award > 0 && won < spins.cap {
                awarded += spin.award;
                let scatters = (0..shown.board.len()).filter(|&cell| Some(shown.board[cell]) == rules.scatter);
                let positions = scatters.map(|cell| Position::of_cell(cell, shown.rows)).collect();
                add(match state {
                    State::Base => BookEvent::FreeSpinTrigger { total_fs: awarded, positions },
                    State::Free => BookEvent::FreeSpinRetrigger { total_fs: awarded, positions },
                });
            }
        }
        if round.len() > 1 {
            let win_level = if won_free == spins.cap { CAP_LEVEL } else { level(&FEATURE_LEVELS, won_free) };
            add(BookEvent::FreeSpinEnd { amount: won_free, win_level });
        }
        add(BookEvent::FinalWin { amount: won });
        let book = BookRecord { id, events, payout_multiplier: won };
        Ok(serde_json::to_string(&book).expect("a book holds only strings, numbers, lists and structs"))
    }

    fn reveal(&self, rules: &Rules, state: State, shown: &ShownBoard) -> BookEvent<'_> {
        let cell = |id: &SymbolId| &self.cells[usize::from(*id)];
        let (mut board, mut anticipation) = (Vec::new(), Vec::new());
        let (mut scatters, mut waited) = (0, 0);
        for (window, padding) in shown.board.chunks_exact(shown.rows).zip(&shown.paddings) {
            board.push([&padding.above].into_iter().chain(window).chain([&padding.below]).map(cell).collect());
            // The reels that are still turning when one more scatter would trigger count up from 1.
            waited += usize::from(scatters > 0 && rules.triggers(scatters + 1));
            anticipation.push(waited);
            scatters += window.iter().filter(|&&id| Some(id) == rules.scatter).count();
        }
        BookEvent::Reveal {
            board,
            padding_positions: shown.paddings.iter().map(|padding| padding.stop).collect(),
            game_type: if state == State::Base { GameType::BaseGame } else { GameType::FreeGame },
            anticipation,
        }
    }

    fn win(&self, game: &Game, state: State, shown: &ShownBoard, event: &Event) -> Win<'_> {
        let (rules, global_mult) = (game.rules(state), game.multiplier(state));
        let hundredth = game.money.units_per_bet() as f64 / PER_BET;
        let amount = |units: u64| Amount(units.min(game.cap.unwrap_or(u64::MAX)) as f64 / hundredth);
        let cells = event.cells(rules, &shown.board);
        let line_multiplier = if event.rule == RuleType::Line { event.factor } else { 1 };
        let rule = match event.rule {
            RuleType::Line => {
                let multiplier = global_mult * line_multiplier;
                Some(RuleMeta::Line { line_index: event.line + 1, multiplier, line_multiplier })
            }
            RuleType::Ways => {
                let multipliers = cells.iter().map(|&cell| rules.symbol(shown.board[cell]).multiplier);
                Some(RuleMeta::Ways { ways: event.factor, symbol_mult: multipliers.filter(|&times| times > 1).sum() })
            }
            RuleType::Scatter | RuleType::AnyPosition => None,
        };
        Win {
            symbol: &self.cells[usize::from(event.symbol)].name,
            kind: event.count,
            win: amount(event.pay * global_mult),
            positions: cells.iter().map(|&cell| Position::of_cell(cell, shown.rows)).collect(),
            meta: WinMeta { win_without_mult: amount(event.pay / line_multiplier), global_mult, rule },
        }
    }
}
