//! What the boards of one spin won, in brief.

use super::{Event, Score};
use crate::game::{Rules, Units};
use crate::limits;
use crate::mechanics::awards::Given;
use crate::paytable::{Reading, times};

/// One win or scatter pay of a spin.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TracedWin {
    /// The falls before its board.
    pub depth: u16,
    /// Its symbol, or the number of symbols plus the index of its mixed pay.
    pub payer: u8,
    /// Whether it is a win of the `winCondition`.
    pub is_win: bool,
    /// Before the final multiplier.
    pub pay: Units,
}

/// Its lists are reused from spin to spin, so that a round allocates nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Trace {
    pub wins: Vec<TracedWin>,
    /// The falls so far.
    pub depth: usize,
    /// The count of the symbol that triggers on the first board.
    pub first_scatters: u8,
    /// On all its wins.
    pub final_multiplier: u64,
    /// Whether the limit of boards ended it.
    pub is_cut_short: bool,
    /// What listed triggers gave, in order. It is kept for rules that leave no other trace too.
    pub given: Vec<Given>,
    /// Its scatters and awards so far.
    awards: Score,
}

impl Trace {
    #[inline(always)]
    pub fn start(&mut self) {
        self.wins.clear();
        self.given.clear();
        (self.depth, self.final_multiplier, self.is_cut_short, self.awards) = (0, 1, false, Score::default());
    }

    /// Takes an event of the present board, with the multipliers of that board.
    #[inline]
    pub fn add(&mut self, rules: &Rules, event: &Event) {
        let (depth, payer) = (self.depth as u16, Self::payer(rules, event));
        self.wins.push(TracedWin { depth, payer, is_win: event.rule.is_win(), pay: event.pay });
    }

    #[inline(always)]
    pub fn payer(rules: &Rules, event: &Event) -> u8 {
        match event.reading {
            Reading::Mixed(index) => rules.symbols.len() as u8 + index,
            Reading::Run | Reading::Anywhere => event.symbol,
        }
    }

    /// Takes the count of the symbol that triggers on a board where that counts.
    #[inline]
    pub fn add_scatters(&mut self, rules: &Rules, count: u8) {
        if self.depth > 0 && self.awards.scatters > 0 && rules.award(self.awards.scatters.into()) > 0 {
            self.awards.more_spins += rules.award(count.into());
        } else {
            self.awards.scatters = count;
        }
    }

    pub fn has_won(&self) -> bool {
        self.wins.iter().any(|win| win.is_win && win.pay > 0)
    }

    /// What a win comes to in the end.
    #[inline(always)]
    pub fn final_pay(&self, win: &TracedWin) -> Units {
        times(win.pay, if win.is_win { self.final_multiplier } else { 1 }).min(limits::SPIN_PAY)
    }

    #[inline]
    pub fn score(&self) -> Score {
        let pay = self.wins.iter().fold(0, |sum, win| (sum + self.final_pay(win)).min(limits::SPIN_PAY));
        Score { pay, ..self.awards }
    }
}
