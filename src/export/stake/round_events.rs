//! Turns a whole round, with any features, into the events of its book.

use super::events::{Amount, BookEvent, BookRecord, HeldCoin, Position};
use super::rounds::{RoundBooks, ShownPlay, ShownSpin};
use super::writer::BookWriter;
use crate::error::Result;
use crate::game::{Game, Mode, Start, State};
use crate::mechanics::awards::{Award, Given};
use crate::mechanics::sticky;
use crate::paytable::CellSet;
use crate::runtime::{Coin, Play, play_without_board};

/// A feature of spins that has begun and not ended.
struct RunningSpins {
    /// How many features wait for it to end, which tells it from one that it has started.
    waiting: usize,
    played: usize,
    /// In units.
    won: u64,
}

struct RoundWriter<'a> {
    game: &'a Game,
    mode: &'a Mode,
    events: Vec<BookEvent<'a>>,
    running: Vec<RunningSpins>,
}

/// The book of an origin, as JSON.
pub(super) fn write(id: usize, origin: u32, books: &mut RoundBooks) -> Result<String> {
    let (game, mode, mut won) = (books.game.clone(), books.mode.clone(), 0);
    let mut writer = RoundWriter { game: &game, mode: &mode, events: Vec::new(), running: Vec::new() };
    if let Start::Awards(awards) = &mode.start {
        awards.iter().for_each(|&award| writer.award(&Given::without_board(award), 1, 0));
    }
    books.play(origin, &mut |play| {
        won = play.stack.round.won as u64;
        match &play.spin {
            Some(spin) => writer.spin(play, spin),
            None => writer.other(play)?,
        }
        // The cap ends every feature that is under way.
        while play.step.is_capped && !writer.running.is_empty() {
            writer.end_spins();
        }
        Ok(())
    })?;
    let payout = writer.amount(won).0 as u64;
    writer.events.push(BookEvent::FinalWin { amount: payout });
    Ok(BookRecord::json(id, writer.events, payout))
}

impl<'a> RoundWriter<'a> {
    fn amount(&self, units: u64) -> Amount {
        Amount::of(self.game, units, self.mode.cap)
    }

    fn spin(&mut self, play @ ShownPlay { stack, step, .. }: &ShownPlay, spin: &ShownSpin) {
        let (game, state, screen) = (self.game, self.game.state(step.state), &spin.shown.screen);
        let rules = &*state.sets[spin.shown.set].rules;
        let mut total = 0;
        if step.kind == State::Free {
            if self.running.last().is_none_or(|running| running.waiting != spin.waiting) {
                self.running.push(RunningSpins { waiting: spin.waiting, played: 0, won: 0 });
                self.events.push(BookEvent::EnterBonus { reason: &state.name });
                let book = screen.kept.book.filter(|_| rules.keeps);
                self.events.extend(book.map(|symbol| BookEvent::BookSymbol { name: &rules.symbol(symbol).id }));
            }
            let running = self.running.last_mut().expect("one was pushed if there was none");
            total = running.played as u32 + spin.spins_left as u32;
            self.events.push(BookEvent::UpdateFreeSpin { amount: running.played, total });
            (running.played, running.won) = (running.played + 1, running.won + step.win);
        }
        if rules.keeps_cells {
            let positions = positions(sticky::held(&screen.memory), rules.rows);
            self.events.push(BookEvent::StickyCells { positions });
        }
        let writer = BookWriter {
            game,
            rules,
            state: step.state,
            kind: step.kind,
            award_multiplier: stack.multiplier,
            cap: self.mode.cap,
            shown: spin.shown,
        };
        writer.boards(&mut |event| self.events.push(event));
        if rules.keeps && screen.kept.total > 0 {
            self.events.push(BookEvent::UpdateKeptMult { kept_mult: screen.kept.total });
        }
        for given in stack.granted.iter().filter(|given| given.award.pay() > 0) {
            let positions = positions(given.cells, rules.rows);
            self.events.push(BookEvent::AwardPay { amount: self.amount(given.award.pay()), positions });
        }
        self.totals(play);
        if !step.is_capped {
            if game.is_two_state && step.award > 0 {
                self.events.push(writer.trigger(total + step.award));
            }
            for given in &stack.granted {
                total += if let Award::Retrigger(spins) = given.award { spins } else { 0 };
                self.award(given, rules.rows, total);
            }
        }
        if step.kind == State::Free && stack.spins_after == 0 {
            self.end_spins();
        }
    }

    /// The event of an award that is no pay. `total` is the running feature's spins, with those of a retrigger.
    fn award(&mut self, given: &Given, rows: usize, total: u32) {
        let (game, positions) = (self.game, positions(given.cells, rows));
        let feature = given.award.feature().map(|feature| game.feature_name(feature));
        self.events.extend(match (game.within_limits(given.award), feature) {
            (Award::Retrigger(_), _) => Some(BookEvent::FreeSpinRetrigger { total_fs: total, positions }),
            (Award::Spins { spins, .. }, feature) => {
                Some(BookEvent::FreeSpinTrigger { total_fs: spins, positions, feature })
            }
            (_, feature) => feature.map(|feature| BookEvent::FeatureTrigger { feature, positions }),
        });
    }

    fn totals(&mut self, ShownPlay { stack, step, .. }: &ShownPlay) {
        let (win, won) = (self.amount(step.win), self.amount(stack.round.won as u64));
        self.events.extend(BookEvent::totals(win, won, step.is_capped));
    }

    fn end_spins(&mut self) {
        if let Some(RunningSpins { won, .. }) = self.running.pop() {
            self.events.push(BookEvent::end_of_spins(self.amount(won), Some(won) == self.mode.cap));
        }
    }

    fn other(&mut self, play @ ShownPlay { stack, step, .. }: &ShownPlay) -> Result<()> {
        let (game, amount) = (self.game, self.amount(step.win));
        let in_hundredths = |pay: f64| Amount::of(game, game.money.in_units(pay).round() as u64, None);
        let held = |coins: Vec<Coin>| {
            let coin = |Coin { row, col, prize_id, pay, .. }| HeldCoin {
                position: Position::new(col, row),
                name: prize_id,
                amount: in_hundredths(pay),
            };
            coins.into_iter().map(coin).collect()
        };
        let feature = stack.other.award.feature().map(|feature| game.feature_name(feature));
        self.events.extend(feature.map(|reason| BookEvent::EnterBonus { reason }));
        match play_without_board(game, stack, step)? {
            Play::Prizes(prizes) => self.events.push(BookEvent::Prizes { names: prizes.prize_ids, amount }),
            Play::HoldAndWin(hold) => {
                self.events.push(BookEvent::HoldStart {
                    heights: hold.heights,
                    coins: held(hold.coins),
                    left: hold.left,
                });
                let respins = hold.respins.into_iter();
                self.events
                    .extend(respins.map(|respin| BookEvent::Respin { coins: held(respin.coins), left: respin.left }));
                self.events.push(BookEvent::HoldEnd { amount, full_grid: hold.full_pay.map(in_hundredths) });
            }
            Play::Award(_) | Play::Spin(_) => self.events.push(BookEvent::AwardPay { amount, positions: Vec::new() }),
        }
        self.totals(play);
        stack.granted.iter().filter(|_| !step.is_capped).for_each(|given| self.award(given, 1, 0));
        Ok(())
    }
}

fn positions(cells: u128, rows: usize) -> Vec<Position> {
    cells.each().map(|cell| Position::of_cell(cell, rows)).collect()
}
