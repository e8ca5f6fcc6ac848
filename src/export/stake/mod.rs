//! Stake Engine's publish format: for each mode, a finite table of whole rounds that pays what the game pays.
//!
//! [`spins`] lists what a spin can do, [`features`] samples free spins from that, and [`table`] chooses and weights the
//! rounds. [`boards`] finds a board for each spin, and [`writer`] turns them into [`events`].

mod boards;
mod books;
mod events;
mod features;
mod limits;
mod pay_steps;
mod spins;
mod table;
mod tumbles;
mod writer;

use std::fmt::Write;

use crate::analysis::{AnalyzeOptions, Pricer, analysis_of, bought_spins};
use crate::error::{Code, Error, Issue, Result, msg, percent};
use crate::game::Game;
use crate::output::output;
use crate::pools::{Pools, SpinOdds};
use crate::read::declare::options_of;
use crate::rng::Seed;
use boards::BoardSource;
use spins::SpinDistribution;
use table::Table;

/// Amounts are written in hundredths of the bet.
const PER_BET: f64 = 100.0;
const FEWEST_BOOKS: u64 = 100;
const MOST_BOOKS: u64 = 5_000_000;
const CHUNK_BYTES: usize = 1 << 18;
/// Stake Engine's verifier warns of modes whose RTPs are further apart.
const RTP_SPREAD: f64 = 0.05;

options_of! {
    /// The options of the Stake Engine export.
    pub struct StakeOptions {
        /// The rounds in the base mode, from 100 to 5 million. Default 100,000.
        "books" => books: u64,
        /// The rounds in the bonus mode, which `featureConfig.buyCost` adds. Default 10,000.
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
        /// `base`, then `bonus` if the feature can be bought.
        pub modes: Vec<StakeMode>,
        /// What to know before publishing: the limits of Stake Engine that the tables break, then the design's issues.
        pub warnings: Vec<Issue>,
    }

    /// One mode's figures, summed over its lookup table.
    pub struct StakeMode {
        /// `base` or `bonus`.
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
    spins: SpinDistribution,
    boards: BoardSource,
    tables: Vec<Table>,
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
        let books = book_count(options.books.unwrap_or(100_000), "options.books")?;
        let bonus_books = book_count(options.bonus_books.unwrap_or(10_000), "options.bonusBooks")?;
        let seed = options.seed.clone().unwrap_or_default();
        let spin_odds = SpinOdds::new(game, options.pools.as_ref())?;
        let pricer = Pricer::of_playable(game, &spin_odds)?;
        let analysis = analysis_of(game, &spin_odds, &AnalyzeOptions::default());
        let top_win = analysis.top_win.map(|top| top.win);
        let cap = game.cap.map(|cap| game.money.in_bets(cap as f64)).filter(|&cap| Some(cap) == top_win);
        let spins = SpinDistribution::new(game, &spin_odds)?;
        let mut boards = BoardSource::new(game, &spin_odds, &spins, &seed);
        Error::check(pay_steps::faults(game, &spin_odds, &spins, &mut boards, cap)?)?;

        let mut modes = vec![table::Mode { name: "base", cost: 1.0, is_bought: false, books }];
        if let Some(cost) = game.buy_cost {
            bought_spins(game, &spin_odds)?;
            modes.push(table::Mode { name: "bonus", cost, is_bought: true, books: bonus_books });
        }
        let builder = table::TableBuilder { game, spin_odds: &spin_odds, pricer: &pricer, spins: &spins, seed: &seed };
        let tables = modes.iter().map(|mode| builder.table(mode)).collect::<Result<Vec<_>>>()?;
        let modes: Vec<StakeMode> = tables.iter().map(|table| table.figures.clone()).collect();
        let warnings = [limits::warnings(&tables), warnings(&modes, cap), analysis.issues].concat();
        let summary =
            StakeSummary { fingerprint: game.fingerprint(), engine_version: crate::VERSION, seed, modes, warnings };
        Ok(Self { game: game.clone(), spins, boards, tables, summary, file: 0, row: 0 })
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
        let Some(table) = self.tables.get(self.file / 2) else { return Ok(text) };
        while let Some(book) = table.books.get(self.row).filter(|_| text.len() < CHUNK_BYTES) {
            self.row += 1;
            if self.file.is_multiple_of(2) {
                let _ = writeln!(text, "{},{},{}", self.row, book.weight as u64, book.payout);
            } else {
                let round = table.round(book, &self.game, &self.spins);
                text += &writer::write(self.row, &round, &self.game, &self.spins, &mut self.boards)?;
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
        let finished: usize = self.tables.iter().take(self.file / 2).map(|table| table.books.len()).sum();
        finished + self.file % 2 * self.row
    }
}

fn book_count(books: u64, path: &str) -> Result<usize> {
    let code = if books > MOST_BOOKS { Code::Limit } else { Code::InvalidOption };
    let refusal = || Error::new(code, path, msg!("A mode holds from 100 to 5,000,000 books, not {0}.", books));
    (FEWEST_BOOKS..=MOST_BOOKS).contains(&books).then_some(books as usize).ok_or_else(refusal)
}

/// `cap` is the win cap, if a round can reach it.
fn warnings(modes: &[StakeMode], cap: Option<f64>) -> Vec<Issue> {
    let mut warnings = Vec::new();
    if let [base, bonus] = modes
        && (base.rtp - bonus.rtp).abs() > RTP_SPREAD
    {
        let text = msg!(
            "A bought round returns {0}% and a paid one {1}%. Stake Engine warns of modes more than 5 points apart: change the price.",
            percent(bonus.rtp),
            percent(base.rtp)
        );
        warnings.push(Issue::new(Code::Conflict, "featureConfig.buyCost", text));
    }
    for mode in modes.iter().filter(|mode| cap.is_some_and(|cap| mode.max_win < cap)) {
        let text = msg!(
            "The cap is so rare that no book of the mode \"{0}\" reaches it: the largest wins {1}x. Lower the cap, or do not advertise it.",
            mode.name,
            mode.max_win
        );
        warnings.push(Issue::new(Code::RareTopWin, "betConfig.maxWin", text));
    }
    warnings
}
