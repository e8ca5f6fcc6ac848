//! Stake Engine's publish format: for each mode, a finite table of whole rounds that pays what the game pays.
//!
//! [`modes`] chooses where a mode's rounds come from. With a round table they are its entries ([`rounds`]). Otherwise
//! [`spins`] lists what a spin can do, [`features`] samples free spins from that, and [`table`] chooses and weights the
//! rounds. [`round_events`] and [`spin_books`] turn either kind into [`events`].

mod boards;
mod books;
mod events;
mod features;
mod limits;
mod modes;
mod pay_steps;
mod round_events;
mod rounds;
mod spin_books;
mod spins;
mod table;
mod tumbles;
mod writer;

use std::fmt::Write;

use crate::error::{Code, Issue, Result, msg, percent};
use crate::game::Game;
use crate::output::output;
use crate::pools::Pools;
use crate::read::declare::options_of;
use crate::rng::Seed;
use modes::{ModeTables, SpinSource};
use table::LookupTable;

/// Amounts are written in hundredths of the bet.
const PER_BET: f64 = 100.0;

const CHUNK_BYTES: usize = 1 << 18;
/// Stake Engine's verifier warns of modes whose RTPs are further apart.
const RTP_SPREAD: f64 = 0.05;

options_of! {
    /// The options of the Stake Engine export.
    pub struct StakeOptions {
        /// The rounds in each mode that starts with a paid spin, from 100 to 5 million. Default 100,000. A round table
        /// gives no more than its pools hold.
        "books" => books: u64,
        /// The same for each mode that buys a feature. Default 10,000.
        "bonusBooks" => bonus_books: u64,
        /// Chooses the rounds and their boards. Default 0.
        "seed" => seed: Seed,
        /// Pools from `buildPools`. Default: the design's own.
        "pools" => pools: Pools,
    }
}

output! {
    /// What a Stake Engine export holds, and what it was made from.
    pub struct StakeSummary {
        /// The design's fingerprint.
        pub fingerprint: String,
        /// The version of slotmath.
        pub engine_version: &'static str,
        /// The seed that repeats the export.
        pub seed: Seed,
        /// One for each bet mode, `base` first.
        pub modes: Vec<StakeMode>,
        /// What to know before publishing: the limits of Stake Engine that the tables break, then the design's issues.
        pub warnings: Vec<Issue>,
    }

    /// One mode's figures, summed over its lookup table.
    pub struct StakeMode {
        /// The id of the bet mode.
        pub name: &'static str,
        /// The price of a round, × bet.
        pub cost: f64,
        /// The rounds in the table.
        pub books: usize,
        /// The mean win ÷ `cost`.
        pub rtp: f64,
        /// The chance that a round wins anything.
        pub hit_rate: f64,
        /// The standard deviation of the win ÷ `cost`.
        pub std_dev: f64,
        /// The largest win, × bet.
        pub max_win: f64,
    }
}

/// A game's lookup tables and books, as text that is made a chunk at a time. It holds 24 bytes per book.
pub struct StakeExport {
    game: Game,
    modes: ModeTables,
    summary: StakeSummary,
    /// The file being written, two to a mode, and its next row.
    file: usize,
    row: usize,
}

impl StakeExport {
    /// Chooses and weights the rounds.
    ///
    /// # Errors
    /// `UNSUPPORTED` for each pay that is no multiple of 0.1×; `LIMIT` if so few books cannot match the game's figures;
    /// and whatever keeps the game from being played.
    pub fn new(game: &Game, options: &StakeOptions) -> Result<Self> {
        let seed = options.seed.clone().unwrap_or_default();
        let all = ModeTables::new(game, options, &seed)?;
        let modes = all.tables.iter().map(|table| table.figures.clone()).collect();
        let warnings = [&limits::warnings(&all.tables)[..], &spread(&all.tables), &all.notes, &all.issues].concat();
        let summary =
            StakeSummary { fingerprint: game.fingerprint(), engine_version: crate::VERSION, seed, modes, warnings };
        Ok(Self { game: game.clone(), modes: all, summary, file: 0, row: 0 })
    }

    /// The modes and their figures.
    pub fn summary(&self) -> &StakeSummary {
        &self.summary
    }

    /// The next lines of the current file, or an empty string at its end, after which the next file begins. The files
    /// are each mode's lookup table and then its books, uncompressed.
    ///
    /// # Errors
    /// `BOARD_MISMATCH` if a board does not pay what its book says, which would be a bug in slotmath.
    pub fn next_chunk(&mut self) -> Result<String> {
        let mut text = String::with_capacity(2 * CHUNK_BYTES);
        let ModeTables { tables, rounds, spin_source, .. } = &mut self.modes;
        let Some(table) = tables.get(self.file / 2) else { return Ok(text) };
        while let Some(book) = table.books.get(self.row).filter(|_| text.len() < CHUNK_BYTES) {
            self.row += 1;
            if self.file.is_multiple_of(2) {
                let _ = writeln!(text, "{},{},{}", self.row, book.weight as u64, book.payout);
            } else {
                text += &match (&mut rounds[self.file / 2], &mut *spin_source) {
                    (Some(rounds), _) => round_events::write(self.row, book.origin, rounds)?,
                    (None, source) => {
                        let SpinSource { spins, boards } = source.as_mut().expect("a mode has rounds or spins");
                        spin_books::write(self.row, &table.round(book, &self.game, spins), &self.game, spins, boards)?
                    }
                };
                text.push('\n');
            }
        }
        if text.is_empty() {
            (self.file, self.row) = (self.file + 1, 0);
        }
        Ok(text)
    }

    /// How many books have been written, in all modes.
    pub fn books_written(&self) -> usize {
        let finished: usize = self.modes.tables.iter().take(self.file / 2).map(|table| table.books.len()).sum();
        finished + self.file % 2 * self.row
    }
}

/// A warning for each mode whose RTP is far from that of `base`.
fn spread(tables: &[LookupTable]) -> Vec<Issue> {
    let base = tables[0].figures.rtp;
    let issue = |LookupTable { figures, cost_path, .. }: &LookupTable| {
        let text = msg!(
            "A bought round returns {0}% and a paid one {1}%. Stake Engine warns of modes more than 5 points apart: change the price.",
            percent(figures.rtp),
            percent(base)
        );
        Issue::new(Code::Conflict, cost_path, text)
    };
    tables.iter().filter(|table| (table.figures.rtp - base).abs() > RTP_SPREAD).map(issue).collect()
}
