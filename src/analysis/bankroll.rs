//! What happens to a player's balance over a session.

use super::dry_spell::longest_dry_spell;
use super::law::laws;
use super::round_law::RoundLaw;
use super::round_report::RoundMethod;
use super::std_errors::{Estimates, StdErrors, largest, sampling_error};
use super::walk::Walk;

use crate::error::{Code, Error, Issue, Result, msg};
use crate::game::Game;
use crate::output::output;
use crate::pools::Pools;
use crate::read::declare::options_of;

const MOST_ROUNDS: u64 = 100_000;
const MOST_BANKROLL: f64 = 1e9;
/// The most bands after the first.
const BANDS: usize = 50;

options_of! {
    /// The options of `bankroll`.
    pub struct BankrollOptions {
        /// The starting balance, in bets: at least 1. Default 100.
        "bankroll" => bankroll: f64,
        /// The rounds that the player means to play: at most 100,000. Default 1,000.
        "rounds" => rounds: u64,
        /// Pools from `buildPools`. Default: the design's own.
        "pools" => pools: Pools,
        /// The bet mode. Each round costs its price. Default `base`.
        "mode" => mode: String,
    }
}

output! {
    /// A session in one mode, which ends after `rounds` or once the balance cannot pay for a round. Amounts are in bets.
    pub struct Bankroll {
        /// Whether the wins were taken as they are.
        pub method: RoundMethod,
        /// The starting balance.
        pub bankroll: f64,
        /// The most rounds.
        pub rounds: u64,
        /// The chance that the balance falls under the price of a round, in the last round too.
        pub bust_probability: f64,
        /// The chance of ending with more than the starting balance.
        pub ahead_probability: f64,
        /// The median length of a session.
        pub median_rounds: u64,
        /// The mean balance at the end.
        pub mean_balance: f64,
        /// The balance at the start and at up to 50 later rounds, the last included.
        pub bands: Vec<BalanceBand>,
        /// The mean of the longest run of rounds without a win, if all `rounds` are played.
        pub longest_dry_spell: f64,
        /// The names of the figures that are not exact.
        pub estimated: Vec<&'static str>,
        /// The standard error of each of those. Where wins were binned, it holds the change that coarser bins make, which
        /// is more than these bins are off. That of `bands` is of any balance in them.
        pub std_errors: StdErrors,
        /// The warnings of `validate`.
        pub issues: Vec<Issue>,
        /// The design's fingerprint.
        pub fingerprint: String,
    }

    /// Percentiles of the balance after some rounds. A player who went bust keeps what was left.
    #[derive(Copy)]
    pub struct BalanceBand {
        /// The rounds since the start.
        pub round: u64,
        /// The 5th percentile.
        pub p5: f64,
        /// The 25th.
        pub p25: f64,
        /// The median.
        pub p50: f64,
        /// The 75th.
        pub p75: f64,
        /// The 95th.
        pub p95: f64,
        /// The chance of having gone bust by then.
        pub bust: f64,
    }
}

/// Computes a player's chances over a session, from the distribution of a round.
///
/// # Errors
/// If an option is out of range, or the game has no actual RTP.
pub fn bankroll(game: &Game, options: &BankrollOptions) -> Result<Bankroll> {
    let (bankroll, rounds) = (options.bankroll.unwrap_or(100.0), options.rounds.unwrap_or(1_000));
    if !(1.0..=MOST_BANKROLL).contains(&bankroll) {
        let code = if bankroll > MOST_BANKROLL { Code::Limit } else { Code::InvalidOption };
        let text = msg!("The bankroll is from 1 bet to the limit of a billion bets, not {0}.", bankroll);
        return Err(Error::new(code, "options.bankroll", text));
    }
    if !(1..=MOST_ROUNDS).contains(&rounds) {
        let code = if rounds > MOST_ROUNDS { Code::Limit } else { Code::InvalidOption };
        let text = msg!("A session has from 1 round to the limit of 100,000 rounds, not {0}.", rounds);
        return Err(Error::new(code, "options.rounds", text));
    }
    let mode = game.mode(options.mode.as_deref())?;
    if bankroll < mode.cost {
        let text =
            msg!("A round of the mode \"{0}\" costs {1} bets. Give a bankroll of at least that.", mode.id, mode.cost);
        return Err(Error::new(Code::InvalidOption, "options.bankroll", text));
    }
    let laws = laws(game, options.pools.as_ref(), mode, None)?;
    let session = Session { game, law: &laws[0] };
    let (mut found, walk) = session.play(bankroll, rounds, 0.0);
    if found.method == RoundMethod::Exact {
        return Ok(found);
    }

    // One coarser step can agree by chance, so there are two.
    let step = walk.step.max(if session.law.wins.is_binned { session.law.wins.step } else { 0.0 });
    let factors: &[f64] = if walk.is_binned { &[2.0, 5.0] } else { &[] };
    let coarser: Vec<Bankroll> = factors.iter().map(|factor| session.play(bankroll, rounds, factor * step).0).collect();
    let replicates: Vec<Bankroll> =
        laws[1..].iter().map(|law| Session { game, law }.play(bankroll, rounds, 5.0 * step).0).collect();
    let error = |figure: &dyn Fn(&Bankroll) -> f64| {
        largest(coarser.iter().map(|other| (figure(other) - figure(&found)).abs()))
            + sampling_error(&replicates, figure)
    };
    let of_band = |index: usize| largest((0..5).map(|level| error(&|other| other.bands[index].balances()[level])));
    let mut estimates = Estimates::default();
    estimates.add(true, "bustProbability", error(&|other| other.bust_probability));
    estimates.add(true, "aheadProbability", error(&|other| other.ahead_probability));
    estimates.add(true, "medianRounds", error(&|other| other.median_rounds as f64));
    estimates.add(true, "meanBalance", error(&|other| other.mean_balance));
    estimates.add(true, "bands", largest((0..found.bands.len()).map(of_band)) + game.money.in_bets(step));
    estimates.add(session.law.is_sampled, "longestDrySpell", error(&|other| other.longest_dry_spell));
    (found.estimated, found.std_errors) = (estimates.names, estimates.errors);
    Ok(found)
}

/// What a session needs to know of a round.
struct Session<'a> {
    game: &'a Game,
    law: &'a RoundLaw,
}

impl Session<'_> {
    /// The figures without their errors, with the balance in steps of at least `least_step` units.
    fn play(&self, bankroll: f64, rounds: u64, least_step: f64) -> (Bankroll, Walk) {
        let interval = (rounds as usize).div_ceil(BANDS);
        let mut walk = Walk::new(
            self.game.money,
            &self.law.wins,
            (bankroll, self.law.cost),
            rounds as usize,
            interval,
            least_step,
        );
        let mut bands = vec![band(&walk)];
        while walk.round() < rounds as usize {
            walk.advance(interval.min(rounds as usize - walk.round()));
            bands.push(band(&walk));
        }
        let before_last = &walk.bust[..rounds as usize];
        let mean_rounds: f64 = before_last.iter().map(|bust| 1.0 - bust).sum();
        let found = Bankroll {
            method: RoundMethod::of(self.law.is_sampled, walk.is_binned),
            bankroll,
            rounds,
            bust_probability: settled(walk.bust[rounds as usize]),
            ahead_probability: settled(walk.ahead()),
            median_rounds: before_last
                .iter()
                .position(|&bust| bust >= 0.5 - 1e-12)
                .map_or(rounds, |round| round as u64),
            // Wald's identity: each round that is played costs the house edge.
            mean_balance: (bankroll + (self.law.round.mean() - self.law.cost) * mean_rounds).max(0.0),
            bands,
            longest_dry_spell: longest_dry_spell(self.law.hit_rate, rounds as usize),
            estimated: Vec::new(),
            issues: self.game.warnings().to_vec(),
            std_errors: StdErrors::new(),
            fingerprint: self.game.fingerprint(),
        };
        (found, walk)
    }
}

impl BalanceBand {
    fn balances(&self) -> [f64; 5] {
        [self.p5, self.p25, self.p50, self.p75, self.p95]
    }
}

fn band(walk: &Walk) -> BalanceBand {
    let [p5, p25, p50, p75, p95] = [0.05, 0.25, 0.5, 0.75, 0.95].map(|level| walk.percentile(level));
    BalanceBand { round: walk.round() as u64, p5, p25, p50, p75, p95, bust: settled(walk.bust[walk.round()]) }
}

/// A chance without the digits that are rounding noise.
fn settled(chance: f64) -> f64 {
    (chance.clamp(0.0, 1.0) * 1e10).round() / 1e10 + 0.0
}
