//! Writes the events of one spin's boards.

use super::boards::ShownBoard;
use super::events::{Amount, BookCell, BookEvent, BookWin, ExpandedCell, GameType, Position, RuleMeta, WinMeta};
use super::tumbles::{IncomingSymbols, not_landed};
use crate::game::{Game, Rules, State, StateId, Units};
use crate::pay::{Event, RuleType, Screen};
use crate::paytable::{Cell, CellSet, has, times};

pub(super) struct BookWriter<'a, 'b> {
    pub game: &'a Game,
    pub rules: &'a Rules,
    pub state: StateId,
    /// Whether it is the paid spin.
    pub kind: State,
    /// That of the award that started its feature.
    pub award_multiplier: u64,
    pub cap: Option<Units>,
    pub shown: &'b ShownBoard,
}

impl<'a> BookWriter<'a, '_> {
    fn cell(&self, cell: &Cell) -> BookCell<'a> {
        BookCell::new(self.rules.symbol(cell.symbol), cell.multiplier.into())
    }

    fn position(&self, cell: usize) -> Position {
        Position::of_cell(cell, self.shown.screen.dealt.rows)
    }

    fn is_scatter(&self, cell: &Cell) -> bool {
        self.rules.scatter.is_some_and(|scatter| has(self.rules.counted_as(scatter), cell.symbol))
    }

    /// What all spins of its feature share.
    fn shared_multiplier(&self) -> u64 {
        self.game.multiplier(self.state) * self.award_multiplier
    }

    fn global_multiplier(&self) -> u64 {
        self.shared_multiplier() * self.shown.multiplier
    }

    fn amount(&self, units: u64) -> Amount {
        Amount::of(self.game, units, self.cap)
    }

    /// Each board with its wins.
    pub fn boards(&self, add: &mut dyn FnMut(BookEvent<'a>)) {
        let (mut incoming, mut so_far) = (IncomingSymbols::new(self.rules, self.shown), 0u64);
        add(self.reveal(&incoming));
        for (screen, events) in self.shown.boards() {
            self.changes(screen).for_each(&mut *add);
            let pays = events.iter().map(|event| event.pay).chain([self.shown.pattern_pay]);
            let won = times(pays.fold(0, u64::saturating_add), self.shared_multiplier());
            so_far = so_far.saturating_add(won);
            let wins = || events.iter().map(|event| self.win(screen, event)).collect();
            if won > 0 {
                add(BookEvent::WinInfo { total_win: self.amount(won), wins: wins() });
                if self.rules.cascade.is_some() {
                    add(BookEvent::UpdateTumbleWin { amount: self.amount(so_far) });
                }
            }
            if let Some(removed) = screen.in_spin.as_ref().map(|board| board.removed).filter(|&removed| removed != 0) {
                let new_symbols =
                    incoming.fall(screen).iter().map(|new| new.iter().map(|cell| self.cell(cell)).collect()).collect();
                add(BookEvent::TumbleBoard {
                    new_symbols,
                    exploding_symbols: removed.each().map(|cell| self.position(cell)).collect(),
                });
            }
        }
    }

    fn reveal(&self, incoming: &IncomingSymbols) -> BookEvent<'a> {
        let rules = self.rules;
        let (mut board, mut anticipation) = (Vec::new(), Vec::new());
        let (mut scatters, mut waited) = (0, 0);
        for (col, (window, padding)) in self.shown.screen.dealt.reels().zip(&self.shown.paddings).enumerate() {
            let cells = window.iter().map(|cell| self.cell(cell));
            let (above, below) = (self.cell(&incoming.padding(col)), self.cell(&not_landed(rules, padding.below)));
            board.push([above].into_iter().chain(cells).chain([below]).collect());
            // The reels that are still turning when one more scatter would trigger count up from 1.
            waited += usize::from(scatters > 0 && rules.triggers(scatters + 1));
            anticipation.push(waited);
            scatters += window.iter().filter(|cell| self.is_scatter(cell)).count();
        }
        BookEvent::Reveal {
            board,
            padding_positions: self.shown.paddings.iter().map(|padding| padding.stop).collect(),
            game_type: if self.kind == State::Base { GameType::BaseGame } else { GameType::FreeGame },
            anticipation,
        }
    }

    /// What comes between a board and its wins: expanding symbols, and multipliers that can differ from the last board's.
    fn changes(&self, screen: &Screen) -> impl Iterator<Item = BookEvent<'a>> {
        let covered = screen
            .covered()
            .map(|(index, cell)| ExpandedCell { position: self.position(index), cell: self.cell(&cell) });
        let cells: Vec<ExpandedCell> = covered.collect();
        let varies = |rules: &Rules| {
            let has_ladder =
                rules.cascade.as_ref().is_some_and(|cascade| cascade.multipliers != [1] || cascade.step > 0);
            has_ladder || rules.multiplier.fixed() != Some(1)
        };
        let global_mult =
            self.global_multiplier() * screen.in_spin.as_ref().map_or(1, |board| board.cascade_multiplier);
        let multiplier = (self.award_multiplier > 1
            || self.game.state(self.state).sets.iter().any(|set| varies(&set.rules)))
        .then_some(BookEvent::UpdateGlobalMult { global_mult });
        let values = screen.in_spin.iter().map(|board| &board.position_values).find(|values| !values.is_empty());
        let grid = values.map(|values| BookEvent::UpdateGrid {
            grid_multipliers: values.chunks(self.rules.rows).map(Vec::from).collect(),
        });
        (!cells.is_empty()).then_some(BookEvent::ExpandSymbols { cells }).into_iter().chain(multiplier).chain(grid)
    }

    /// In a game of two states.
    pub fn trigger(&self, total_fs: u32) -> BookEvent<'a> {
        let gives = |screen: &&Screen| screen.in_spin.as_ref().is_none_or(|board| board.award > 0);
        let screen = self.shown.boards().map(|(screen, _)| screen).find(gives).unwrap_or(&self.shown.screen);
        let cells = screen.dealt.cells.iter().enumerate();
        let positions =
            cells.filter(|(_, cell)| self.is_scatter(cell)).map(|(index, _)| self.position(index)).collect();
        match self.kind {
            State::Base => BookEvent::FreeSpinTrigger { total_fs, positions, feature: None },
            State::Free => BookEvent::FreeSpinRetrigger { total_fs, positions },
        }
    }

    fn win(&self, screen: &Screen, event: &Event) -> BookWin<'a> {
        let cells = screen.cells_of(self.rules, event);
        let [board, cascade, positions, last] = screen.multipliers(self.rules, event);
        let global_mult = [board, cascade, last].into_iter().fold(self.global_multiplier(), times);
        let line_multiplier = times(event.factor, positions);
        let rule = match event.rule {
            RuleType::Line | RuleType::Book => {
                let multiplier = times(global_mult, line_multiplier);
                Some(RuleMeta::Line { line_index: event.line + 1, multiplier, line_multiplier })
            }
            RuleType::Ways => {
                // A wild's own ways are not multiplied.
                let wilds =
                    cells.iter().map(|&cell| screen.priced().cells[cell]).filter(|cell| cell.symbol != event.symbol);
                let multipliers = wilds.map(|cell| u64::from(cell.multiplier));
                Some(RuleMeta::Ways { ways: event.factor, symbol_mult: multipliers.filter(|&times| times > 1).sum() })
            }
            RuleType::Anywhere | RuleType::Cluster => Some(RuleMeta::Group { cluster_mult: line_multiplier }),
            RuleType::Scatter | RuleType::AnyPosition => None,
        };
        let ways = if event.rule == RuleType::Ways { event.factor } else { 1 };
        // What the paytable does not price has the pay of its outcome.
        let entry = Some(self.rules.entry(event)).filter(|&pay| pay > 0).unwrap_or(event.pay / event.factor);
        let win_without_mult = self.amount(times(entry, ways));
        BookWin {
            symbol: event.paid_id(self.rules),
            kind: event.count,
            cluster_size: (event.rule == RuleType::Cluster).then_some(event.count),
            win: self.amount(times(event.pay, self.shared_multiplier())),
            positions: cells.iter().map(|&cell| self.position(cell)).collect(),
            meta: WinMeta { win_without_mult, global_mult, rule },
        }
    }
}
