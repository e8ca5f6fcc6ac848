//! The totals of successive rounds.

use serde::{Deserialize, Serialize};

use super::gaps::{CountedGaps, Gaps};
use crate::game::{State, Units};
use crate::play::Step;

/// The spins of one outcome, or of one state of a reel game.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct WinTotal {
    pub count: u64,
    pub won: u128,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Tally {
    pub rows: [Vec<WinTotal>; 2],
    /// For each outcome of a round table, with the wins of whole rounds.
    pub round_rows: Vec<WinTotal>,
    /// For each of those, or else for each BASE outcome.
    pub gaps: Vec<Gaps>,
    /// In a game of chance: for each feature of the mode, and for each size of win.
    pub features: Vec<CountedGaps>,
    pub big_wins: Vec<CountedGaps>,
    /// Paid spins that paid.
    pub hits: u64,
    /// Paid spins that triggered.
    pub triggers: u64,
    pub evaluations: u64,
    pub max_win: Units,
    pub max_round_win: u128,
    /// The sum of the squares of the rounds' wins, which is too large for an integer. So that rounding does not depend
    /// on who played which block, each block has its own sum and those are added in order: `squares` is the last.
    pub squares: f64,
    pub earlier_squares: Vec<f64>,
}

impl Tally {
    pub fn start_block(&mut self) {
        self.earlier_squares.push(std::mem::take(&mut self.squares));
    }

    /// Adds up the earlier blocks' squares. Only for a tally that starts with the run's first block.
    pub fn compact(&mut self) {
        let sum = self.earlier_squares.drain(..).sum();
        self.earlier_squares.push(sum);
    }

    #[inline(always)]
    pub fn add_spin(&mut self, &Step { kind, win, triggers, .. }: &Step, outcome: usize, round: u64) {
        let row = &mut self.rows[kind as usize][outcome];
        row.count += 1;
        row.won += u128::from(win);
        self.max_win = self.max_win.max(win);
        if kind == State::Base {
            self.hits += u64::from(win > 0);
            if triggers {
                self.triggers += 1;
            }
            if let Some(gaps) = self.gaps.get_mut(outcome).filter(|_| self.round_rows.is_empty()) {
                gaps.hit(round);
            }
        }
    }

    pub fn add_round_outcome(&mut self, outcome: usize, won: u128, round: u64) {
        self.round_rows[outcome].count += 1;
        self.round_rows[outcome].won += won;
        self.gaps[outcome].hit(round);
    }

    /// Takes the start of a round that has no paid spin.
    pub fn add_bought(&mut self, has_feature: bool) {
        self.rows[State::Base as usize][0].count += 1;
        self.triggers += u64::from(has_feature);
    }

    #[inline(always)]
    pub fn add_round(&mut self, won: u128) {
        // Converting 128 bits is a call, and a signed 64 is one instruction.
        let float = i64::try_from(won).map_or_else(|_| large_to_float(won), |won| won as f64);
        self.squares += float * float;
        if won > self.max_round_win {
            self.max_round_win = won;
        }
    }

    pub fn total(&self, state: State) -> WinTotal {
        let add = |sum: WinTotal, row: &WinTotal| WinTotal { count: sum.count + row.count, won: sum.won + row.won };
        self.rows[state as usize].iter().fold(WinTotal::default(), add)
    }

    /// The rounds that have begun.
    pub fn rounds(&self) -> u64 {
        self.total(State::Base).count
    }

    pub fn sum_of_squares(&self) -> f64 {
        self.earlier_squares.iter().sum::<f64>() + self.squares
    }
}

#[cold]
#[inline(never)]
fn large_to_float(n: u128) -> f64 {
    n as f64
}
