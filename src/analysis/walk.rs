//! The distribution of a player's balance, round by round.
//!
//! What is tracked is the total won, in cells. A player is bust once that total is under a barrier, which rises by one
//! bet a round. Rounds are taken in blocks: one convolution moves everyone as if nobody went bust, and then the few
//! cells that the barrier passed are taken out again, with all that they would have become.

use super::fourier::{Complex, Fourier};
use super::lattice::{common_step, round_step};
use super::wins::Wins;
use crate::game::Money;

/// Bounds on the work, which choose the step: cells, cells × rounds, and cells × cells passed by the barrier.
const MOST_CELLS: f64 = 65_536.0;
const MOST_CELL_ROUNDS: f64 = 2e8;
const MOST_PRODUCTS: f64 = 5e8;
/// However long the session, it gets this many cells.
const FEWEST_CELLS: f64 = 16_384.0;
const LONGEST_BLOCK: usize = 100;
/// What a player has left when bust is kept to this many parts of a bet.
const CHANGE: usize = 10_000;

pub(super) struct Walk {
    /// The price of a round in bets.
    cost: f64,
    /// That price in units, as are `bankroll` and `step`. Balances are tracked in multiples of it.
    bet: f64,
    bankroll: f64,
    pub step: f64,
    pub is_binned: bool,
    fourier: Fourier,
    /// The distribution of the total of 0, 1, 2, … rounds, up to a block.
    totals: Vec<Vec<f64>>,
    /// The spectrum of the last of those.
    block: Vec<Complex>,
    /// The chance of each total from the barrier up, of those who still play. A player who passes the last cell is
    /// too far ahead to come back into any figure, and is dropped.
    playing: Vec<f64>,
    /// The chance of being bust after each round so far, from round 0.
    pub bust: Vec<f64>,
    /// The chance of being bust with each amount of change.
    change: Vec<f64>,
}

impl Walk {
    /// A session of `rounds` that will be advanced by `interval` at a time. Its step is at least `least_step` units.
    pub fn new(
        money: Money,
        wins: &Wins,
        (bankroll, cost): (f64, f64),
        rounds: usize,
        interval: usize,
        least_step: f64,
    ) -> Self {
        let bet = money.in_units(cost);
        let span = (bankroll / cost).min(rounds as f64) + headroom(wins, bet, rounds as f64) + 2.0;
        let most = (MOST_CELL_ROUNDS / rounds as f64).clamp(FEWEST_CELLS, MOST_CELLS);
        let finest = bet * (span / most).max((span * rounds as f64 / MOST_PRODUCTS).sqrt().min(1.0));
        let finest = finest.max(least_step);
        let exact = common_step(wins.entries.iter().map(|entry| entry.0 as u64)) as f64;
        let step = if exact >= finest { exact } else { round_step(money, finest) };
        let cells = (span * bet / step) as usize + 2;

        let mut one = vec![0.0; cells + 1];
        for &(win, chance) in wins.entries.iter().take_while(|entry| entry.0 / step < cells as f64) {
            let (cell, up) = ((win / step) as usize, (win / step).fract());
            one[cell] += chance * (1.0 - up);
            one[cell + 1] += chance * up;
        }
        let fourier = Fourier::new(2 * cells);
        let one = fourier.forward(&one[..cells]);
        let mut playing = vec![0.0; cells];
        playing[0] = 1.0;
        let mut totals = vec![playing.clone()];
        for last in 0..interval.div_ceil(interval.div_ceil(LONGEST_BLOCK)) {
            totals.push(fourier.convolve(&totals[last], &one)[..cells].to_vec());
        }
        Self {
            cost,
            bet,
            bankroll: money.in_units(bankroll),
            step,
            is_binned: wins.is_binned || (step > exact && wins.entries.iter().any(|entry| entry.0 > 0.0)),
            block: fourier.forward(&totals[totals.len() - 1]),
            fourier,
            totals,
            playing,
            bust: vec![0.0],
            change: vec![0.0; CHANGE],
        }
    }

    /// The rounds played so far.
    pub fn round(&self) -> usize {
        self.bust.len() - 1
    }

    /// The first cell that can pay for another round after `round`.
    fn barrier(&self, round: usize) -> usize {
        (((round + 1) as f64 * self.bet - self.bankroll) / self.step).ceil() as usize
    }

    /// In prices of a round.
    fn balance(&self, round: usize, cell: usize) -> f64 {
        (self.bankroll - round as f64 * self.bet + cell as f64 * self.step) / self.bet
    }

    pub fn advance(&mut self, rounds: usize) {
        let end = self.round() + rounds;
        while self.round() < end {
            self.play_block((end - self.round()).min(self.totals.len() - 1));
        }
    }

    fn play_block(&mut self, rounds: usize) {
        let (start, cells) = (self.round(), self.playing.len());
        let origin = self.barrier(start);
        let passed = |walk: &Self, round: usize| (walk.barrier(start + round) - origin).min(cells);
        // The round, cell and chance of each way to go bust in this block.
        let mut exits: Vec<(usize, usize, f64)> = Vec::new();
        for round in 1..=rounds {
            let (earlier, mut bust) = (exits.len(), self.bust[self.round()]);
            for cell in passed(self, round - 1)..passed(self, round) {
                let arrivals = self.playing[..=cell].iter().zip(self.totals[round][..=cell].iter().rev());
                let gone = exits[..earlier]
                    .iter()
                    .map(|&(when, from, chance)| chance * self.totals[round - when][cell - from]);
                let chance = arrivals.map(|(here, win)| here * win).sum::<f64>() - gone.sum::<f64>();
                let change = (self.balance(start + round, origin + cell) * CHANGE as f64).round() as usize;
                self.change[change.min(CHANGE - 1)] += chance;
                bust += chance;
                exits.push((round, cell, chance));
            }
            self.bust.push(bust);
        }

        let mut moved = if rounds + 1 == self.totals.len() {
            self.fourier.convolve(&self.playing, &self.block)
        } else {
            self.fourier.convolve(&self.playing, &self.fourier.forward(&self.totals[rounds]))
        };
        for (when, from, chance) in exits {
            moved[from..cells].iter_mut().zip(&self.totals[rounds - when]).for_each(|(sum, win)| *sum -= chance * win);
        }
        self.playing = moved[passed(self, rounds)..cells].to_vec();
        self.playing.resize(cells, 0.0);
    }

    /// Each balance that is tracked, in rising order, with its chance.
    fn balances(&self) -> impl Iterator<Item = (f64, f64)> {
        let (round, origin) = (self.round(), self.barrier(self.round()));
        let bust = self.change.iter().enumerate().map(|(change, &chance)| (change as f64 / CHANGE as f64, chance));
        bust.chain(
            self.playing.iter().enumerate().map(move |(cell, &chance)| (self.balance(round, origin + cell), chance)),
        )
    }

    /// In bets: the smallest balance that a share of the players does not exceed.
    pub fn percentile(&self, level: f64) -> f64 {
        let (mut below, mut found) = (0.0, 0.0);
        for (balance, chance) in self.balances() {
            (below, found) = (below + chance, balance);
            if below >= level - 1e-11 {
                break;
            }
        }
        found * self.cost
    }

    /// The chance of a balance above the starting one.
    pub fn ahead(&self) -> f64 {
        let start = self.bankroll / self.bet;
        // A binned total stands for those around it, half of which are above.
        let even = if self.is_binned { 0.5 } else { 1.0 };
        let behind = self.balances().take_while(|&(balance, _)| balance <= start);
        1.0 - behind.map(|(balance, chance)| if balance == start { even * chance } else { chance }).sum::<f64>()
    }
}

/// How many bets ahead a player must be to stay above the 95th percentile and the starting balance to the end.
fn headroom(wins: &Wins, bet: f64, rounds: f64) -> f64 {
    // At most 1% of sessions have a win above `large`. Cut to that, Cantelli's inequality bounds all but another 4%.
    let mut tail = 0.0;
    let is_common = |entry: &&(f64, f64)| {
        tail += entry.1;
        tail * rounds > 0.01
    };
    let large = wins.entries.iter().rev().find(is_common).map_or(0.0, |entry| entry.0);
    let (mut mean, mut square) = (0.0, 0.0);
    for &(win, chance) in &wins.entries {
        let win = win.min(large) / bet;
        (mean, square) = (mean + chance * win, square + chance * win * win);
    }
    let rise = rounds * (mean - 1.0).max(0.0) + 4.9 * (rounds * (square - mean * mean).max(0.0)).sqrt();
    // Wins are never negative, so the chance of falling seven of these deviations short is under e^−24.
    let fall = rounds * (1.0 - mean).max(0.0) + 7.0 * (rounds * square).sqrt();
    rise + fall.min(rounds) + LONGEST_BLOCK as f64
}
