//! Plays a game: rounds, their statistics and the spin log.
//!
//! Rounds fall into blocks of a fixed size, each with streams of its own, and every total is kept so that blocks add
//! up exactly. So blocks can be played anywhere, and a longer run starts with the shorter one.

mod compare;
#[cfg(target_arch = "wasm32")]
mod csv;
mod gaps;
mod log;
mod notes;
#[cfg(target_arch = "wasm32")]
mod parts;
mod player;
mod report;
mod spin;
mod tally;

use crate::error::{Code, Error, Result, grouped, msg};
use crate::game::Game;
use crate::limits;
use crate::pools::Pools;
use crate::read::declare::options_of;
use crate::rng::Seed;
pub use compare::{CompareOptions, RtpComparison, Verdict, compare_rtp};
pub use log::{Spins, spins};
use player::Player;
pub use report::{BigWinCount, FeatureCount, Gap, OutcomeCount, OutcomeCounts, Progress, Report};
pub use spin::{PatternSource, Spin};
use tally::Tally;

/// The rounds in a block. It is part of every seeded result.
const BLOCK: u64 = 1 << 14;
const DEFAULT_SPINS: u64 = 10_000;

options_of! {
    /// The options of `simulate` and `spins`.
    pub struct SimulateOptions {
        /// How many rounds to play: paid spins, each with the free spins that it wins. Default 10,000.
        "spins" => spins: u64,
        /// The bet mode. Default `base`.
 "mode" => mode: String,
 /// In a game of chance: the wins, × bet, whose gaps are reported; at most 16. Default 10, 100 and 1,000.
 "thresholds" => thresholds: Vec<f64>,
        /// Without one, a seed is drawn and reported.
        "seed" => seed: Seed,
        /// Stored pools, in place of the design's own.
        "pools" => pools: Pools,
        /// Whether to make and check each spin's board. Default true. The wins are the same without.
        "boards" => boards: bool,
        /// Whether to add near misses, teases and polish. Default true. The wins are the same without.
        "visual" => visual: bool,
        /// Whether each spin of the log gives its stops, in a game with strips. Default false.
        "stops" => stops: bool,
    }
}

/// Plays a game and reports what it paid, in memory that does not grow with the number of spins.
///
/// ```
/// let game = slotmath::Game::load(include_str!("../../examples/fixed-outcomes.json"))?;
/// let report = slotmath::simulate(&game, &slotmath::SimulateOptions::default().spins(50_000).seed(7.into()))?;
/// let [low, high] = report.confidence95;
/// println!("RTP {:.4}, between {low:.4} and {high:.4}", report.rtp);
/// # Ok::<(), slotmath::Error>(())
/// ```
///
/// # Errors
/// If an option is out of range, or the game cannot be played: a weighted outcome has no board, free spins have no
/// outcomes or never end, or stored pools belong to another design.
pub fn simulate(game: &Game, options: &SimulateOptions) -> Result<Report> {
    let mut simulation = Simulation::new(game.clone(), options, false)?;
    while simulation.advance()? {}
    Ok(simulation.report())
}

/// A run, and the totals of its first rounds.
pub(crate) struct Simulation {
    player: Player,
    tally: Tally,
    /// The rounds of the whole run.
    rounds: u64,
}

impl Simulation {
    /// With `keeps_events`, each spin's board and events are kept for the log until the next.
    pub fn new(game: Game, options: &SimulateOptions, keeps_events: bool) -> Result<Self> {
        let rounds = check_rounds(options.spins.unwrap_or(DEFAULT_SPINS))?;
        let player = Player::new(game, options, keeps_events)?;
        Ok(Self { tally: player.tally(rounds), player, rounds })
    }

    pub fn seed(&self) -> &Seed {
        &self.player.seed
    }

    pub fn is_finished(&self) -> bool {
        self.tally.rounds() == self.rounds
    }

    /// Plays the next block, and tells whether there are more.
    pub fn advance(&mut self) -> Result<bool> {
        if !self.is_finished() {
            self.player.play_block(self.tally.rounds() / BLOCK, self.rounds, &mut self.tally)?;
            self.tally.compact();
        }
        Ok(!self.is_finished())
    }

    pub fn progress(&self) -> Progress {
        Progress::new(&self.player, &self.tally, self.rounds)
    }

    /// The report of a finished run.
    pub fn report(&self) -> Report {
        Report::new(&self.player, &self.tally)
    }
}

fn check_rounds(rounds: u64) -> Result<u64> {
    const PATH: &str = "options.spins";
    match rounds {
        0 => Err(Error::new(Code::InvalidOption, PATH, msg!("Write {0} or more, not {1}.", 1, 0))),
        1..=limits::SPINS => Ok(rounds),
        _ => Err(Error::new(
            Code::Limit,
            PATH,
            msg!("{0} is past the limit of {1}. Lower it.", grouped(rounds), grouped(limits::SPINS)),
        )),
    }
}
