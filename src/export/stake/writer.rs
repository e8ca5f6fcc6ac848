//! Turns the spins of a round into the events of its book.

use super::PER_BET;
use super::boards::{BoardSource, ShownBoard};
use super::events::{
    Amount, BookEvent, BookRecord, Cell, ExpandedCell, GameType, IndexedEvent, Position, RuleMeta, Win, WinMeta,
};
use super::spins::SpinDistribution;
use crate::error::Result;
use crate::game::{Game, Rules, State, SymbolId};
use crate::pay::{Event, RuleType};
use crate::paytable::{self, has};
use crate::play::Round;

/// Where the win levels 2 to 9 start, in hundredths of the bet.
const SPIN_LEVELS: [u64; 8] = [10, 100, 200, 500, 1_500, 3_000, 5_000, 10_000];
const FEATURE_LEVELS: [u64; 8] = [100, 500, 1_000, 2_000, 5_000, 10_000, 50_000, 200_000];
const CAP_LEVEL: usize = 10;

fn level(starts: &[u64], amount: u64) -> usize {
    1 + starts.partition_point(|&start| start <= amount)
}

/// A book as JSON. `classes` lists the class of each spin: one of BASE, then those of FREE.
pub(super) fn write(
    id: usize,
    classes: &[usize],
    game: &Game,
    spins: &SpinDistribution,
    boards: &mut BoardSource,
) -> Result<String> {
    let mut events = Vec::new();
    let mut add = |event| events.push(IndexedEvent { index: events.len(), event });
    let (mut round, mut won_free, mut awarded) = (Round::new(), 0, 0);
    for (played, &index) in classes.iter().enumerate() {
        let state = if played == 0 { State::Base } else { State::Free };
        let (spin, shown) = (&spins.classes(state)[index], boards.show(game, spins, state, index)?);
        let writer = BookWriter { game, rules: &game.state(state).sets[shown.set].rules, state, shown };
        let step = round.settle(game, spin.share.score);
        let won = spins.payout(&round);
        if state == State::Free {
            add(BookEvent::UpdateFreeSpin { amount: played - 1, total: awarded });
            won_free = (won_free + spin.pay).min(spins.cap);
        }
        add(writer.reveal());
        writer.changes().for_each(&mut add);
        if spin.pay > 0 {
            add(BookEvent::WinInfo {
                total_win: spin.pay,
                wins: shown.events.iter().map(|event| writer.win(event)).collect(),
            });
            add(if step.is_capped {
                BookEvent::Wincap { amount: won }
            } else {
                BookEvent::SetWin { amount: spin.pay, win_level: level(&SPIN_LEVELS, spin.pay) }
            });
        }
        add(BookEvent::SetTotalWin { amount: won });
        if step.award > 0 && !step.is_capped {
            awarded += step.award;
            add(writer.trigger(awarded));
        }
    }
    if classes.len() > 1 {
        let win_level = if won_free == spins.cap { CAP_LEVEL } else { level(&FEATURE_LEVELS, won_free) };
        add(BookEvent::FreeSpinEnd { amount: won_free, win_level });
    }
    add(BookEvent::FinalWin { amount: spins.payout(&round) });
    let book = BookRecord { id, events, payout_multiplier: spins.payout(&round) };
    Ok(serde_json::to_string(&book).expect("a book holds only strings, numbers, lists and structs"))
}

/// Writes the events of one spin.
struct BookWriter<'a, 'b> {
    game: &'a Game,
    rules: &'a Rules,
    state: State,
    shown: &'b ShownBoard,
}

impl<'a> BookWriter<'a, '_> {
    fn cell(&self, cell: &paytable::Cell) -> Cell<'a> {
        Cell::new(self.rules.symbol(cell.symbol), cell.multiplier.into())
    }

    fn position(&self, cell: usize) -> Position {
        Position::of_cell(cell, self.shown.screen.dealt.rows)
    }

    fn is_scatter(&self, cell: &paytable::Cell) -> bool {
        self.rules.scatter.is_some_and(|scatter| has(self.rules.counted_as(scatter), cell.symbol))
    }

    fn global_multiplier(&self) -> u64 {
        self.game.multiplier(self.state) * self.shown.multiplier
    }

    fn reveal(&self) -> BookEvent<'a> {
        let rules = self.rules;
        // A padding symbol has not landed, so one that draws its multiplier has none yet.
        let padded = |id: SymbolId| {
            let symbol = rules.symbol(id);
            Cell::new(symbol, if symbol.multiplier_odds.is_some() { 1 } else { symbol.multiplier })
        };
        let (mut board, mut anticipation) = (Vec::new(), Vec::new());
        let (mut scatters, mut waited) = (0, 0);
        for (window, padding) in self.shown.screen.dealt.reels().zip(&self.shown.paddings) {
            let cells = window.iter().map(|cell| self.cell(cell));
            board.push([padded(padding.above)].into_iter().chain(cells).chain([padded(padding.below)]).collect());
            // The reels that are still turning when one more scatter would trigger count up from 1.
            waited += usize::from(scatters > 0 && rules.triggers(scatters + 1));
            anticipation.push(waited);
            scatters += window.iter().filter(|cell| self.is_scatter(cell)).count();
        }
        BookEvent::Reveal {
            board,
            padding_positions: self.shown.paddings.iter().map(|padding| padding.stop).collect(),
            game_type: if self.state == State::Base { GameType::BaseGame } else { GameType::FreeGame },
            anticipation,
        }
    }

    /// What comes between the board and its wins: expanding symbols, and a multiplier that differs between spins.
    fn changes(&self) -> impl Iterator<Item = BookEvent<'a>> {
        let covered = self
            .shown
            .screen
            .covered()
            .map(|(index, cell)| ExpandedCell { position: self.position(index), cell: self.cell(&cell) });
        let cells: Vec<ExpandedCell> = covered.collect();
        let is_drawn = self.game.state(self.state).sets.iter().any(|set| set.rules.multiplier.fixed() != Some(1));
        let multiplier = is_drawn.then(|| BookEvent::UpdateGlobalMult { global_mult: self.global_multiplier() });
        (!cells.is_empty()).then_some(BookEvent::ExpandSymbols { cells }).into_iter().chain(multiplier)
    }

    fn trigger(&self, total_fs: u32) -> BookEvent<'a> {
        let cells = self.shown.screen.dealt.cells.iter().enumerate();
        let positions =
            cells.filter(|(_, cell)| self.is_scatter(cell)).map(|(index, _)| self.position(index)).collect();
        match self.state {
            State::Base => BookEvent::FreeSpinTrigger { total_fs, positions },
            State::Free => BookEvent::FreeSpinRetrigger { total_fs, positions },
        }
    }

    fn win(&self, event: &Event) -> Win<'a> {
        let (game, screen) = (self.game, &self.shown.screen);
        let hundredth = game.money.units_per_bet() as f64 / PER_BET;
        let amount = |units: u64| Amount(units.min(game.cap.unwrap_or(u64::MAX)) as f64 / hundredth);
        let cells = screen.cells_of(self.rules, event);
        let (line_multiplier, board_multiplier) = match event.rule {
            RuleType::Line => (event.factor, screen.board_multiplier.unwrap_or(1)),
            RuleType::Ways => (1, screen.board_multiplier.unwrap_or(1)),
            RuleType::Scatter | RuleType::AnyPosition => (1, 1),
        };
        let global_mult = self.global_multiplier() * board_multiplier;
        let rule = match event.rule {
            RuleType::Line => {
                let multiplier = global_mult * line_multiplier;
                Some(RuleMeta::Line { line_index: event.line + 1, multiplier, line_multiplier })
            }
            RuleType::Ways => {
                // A wild's own ways are not multiplied.
                let wilds =
                    cells.iter().map(|&cell| screen.priced().cells[cell]).filter(|cell| cell.symbol != event.symbol);
                let multipliers = wilds.map(|cell| u64::from(cell.multiplier));
                Some(RuleMeta::Ways { ways: event.factor, symbol_mult: multipliers.filter(|&times| times > 1).sum() })
            }
            RuleType::Scatter | RuleType::AnyPosition => None,
        };
        let win_without_mult = amount(event.pay / (line_multiplier * board_multiplier * self.shown.multiplier));
        Win {
            symbol: event.paid_id(self.rules),
            kind: event.count,
            win: amount(event.pay * game.multiplier(self.state)),
            positions: cells.iter().map(|&cell| self.position(cell)).collect(),
            meta: WinMeta { win_without_mult, global_mult, rule },
        }
    }
}
