//! A game that is loaded once and then served: real rounds, their replay, and previews of other weights.

mod bet;
mod forced;
mod generator;
mod report;
mod token;

use std::sync::{Mutex, OnceLock};

use crate::analysis::{Preview, PreviewOptions, Previewer};
use crate::error::{Code, Error, Result, grouped, msg};
use crate::game::{Game, Mode, Shape, StateId};
use crate::limits;
use crate::output::output;
use crate::play::{self, BoardChecker, Deal, Dealer};
use crate::pools::{Pools, SpinOdds, awards_by_chance, playable};
use crate::read::declare::options_of;
use crate::rng::{Draw, Odds, Seed, Site};
use bet::Bet;
use forced::Forced;
#[cfg(target_arch = "wasm32")]
pub(crate) use generator::out_of_range;
use generator::{FallibleDraw, Generator, Random};
pub use report::{Award, CoveredCell, Play, PlayedBoard, Round, SpinPlay};
use token::{Replay, Token};

/// How many looks a board that is built to order can have.
const LAYOUTS: usize = 1 << 31;
/// A bought round deals paid spins until one triggers, which must be at least this likely.
const RAREST_BOUGHT_TRIGGER: f64 = 1e-5;

options_of! {
    /// The options of `createGame`.
    pub struct GameOptions {
        /// Pools from `buildPools`. Default: the design's own.
        "pools" => pools: Pools,
    }

    /// The options of a game's `playRound`.
    pub struct PlayRoundOptions {
        /// `base` (the default), or `bonus` in a game whose feature can be bought.
        "mode" => mode: String,
        /// Makes the round repeatable, for tests. Never serve real rounds from a seed.
        "seed" => seed: Seed,
        /// Which of the seed's rounds to play. Default 0.
        "index" => index: u64,
        /// The base bet, as a whole number of minor units. Every amount of the round is then whole too.
        "bet" => bet: u64,
        /// Forces the paid spin's stops: for each reel, the place on its strip of the window's top cell, from 0.
        "stops" => stops: Vec<u64>,
        /// Forces the paid spin's reel set. `stops` needs it in a game that has several.
        "reelSetId" => reel_set_id: String,
        /// Forces the height of each reel in the paid spin.
        "heights" => heights: Vec<u64>,
        /// Forces the paid spin's outcome.
        "outcomeId" => outcome_id: String,
    }
}

output! {
    /// A round with the calls to the generator that gave it.
    pub struct TestVector {
        /// Each call `random(n)` as `[n, result]`, in order.
        pub draws: Vec<[u64; 2]>,
        /// The round that these results give.
        pub round: Round,
    }
}

/// A game that is ready to be served. It can be shared between threads.
///
/// ```
/// use slotmath::{Game, GameOptions, PlayRoundOptions, create_game};
///
/// let design = Game::load(include_str!("../../examples/reels-lines.json"))?;
/// let game = create_game(&design, &GameOptions::default())?;
/// let round = game.play_round(&PlayRoundOptions::default().bet(100))?;
/// assert_eq!(game.replay(&round.replay)?, round);
/// # Ok::<(), slotmath::Error>(())
/// ```
pub struct ServedGame {
    game: Game,
    spin_odds: Option<SpinOdds>,
    // A caller that only previews, or only plays, pays for nothing else.
    previewer: OnceLock<Previewer>,
    prepared: OnceLock<Prepared>,
    /// Those that no round is using.
    checkers: Mutex<Vec<BoardChecker>>,
}

/// What every round needs.
struct Prepared {
    dealer: Dealer,
    fingerprint: String,
    /// Every bet must be a multiple of this.
    bet_step: u64,
    /// In a game with outcomes, the BASE weights without the outcomes that never trigger.
    bought_odds: Option<Odds>,
    /// The chance that a paid spin of a bought round triggers at one attempt.
    bought_chance: f64,
}

/// Loads a game for serving.
///
/// # Errors
/// If the game cannot be played: a weighted outcome has no board, free spins have no outcomes or never end, or stored
/// pools belong to another design.
pub fn create_game(game: &Game, options: &GameOptions) -> Result<ServedGame> {
    let spin_odds = playable(game, options.pools.as_ref())?;
    let mut game = game.clone();
    // A cooldown or a rate limit counts earlier rounds, which a round that stands alone cannot know.
    game.visuals.tease.take_if(|tease| tease.cooldown > 0 || tease.rate_limit.is_some());
    Ok(ServedGame {
        game,
        spin_odds,
        previewer: OnceLock::new(),
        prepared: OnceLock::new(),
        checkers: Mutex::default(),
    })
}

impl Prepared {
    fn new(game: &Game, spin_odds: Option<&SpinOdds>) -> Self {
        let dealer = Dealer::new(game, spin_odds);
        let (bought_odds, bought_chance) = match spin_odds {
            Some(spin_odds) => {
                let outcomes = game.table(StateId::BASE).outcomes.iter().zip(spin_odds.sources(StateId::BASE.kind()));
                let triggering = outcomes.map(|(outcome, source)| (outcome.weight, source.payoff.moments.trigger));
                let weights: Vec<f64> =
                    triggering.clone().map(|(w, share)| if share > 0.0 { w } else { 0.0 }).collect();
                let (total, hits) = (weights.iter().sum::<f64>(), triggering.map(|(w, share)| w * share).sum::<f64>());
                if total > 0.0 { (Some(Odds::new(weights)), hits / total) } else { (None, 0.0) }
            }
            None if game.buy_cost.is_none() => (None, 0.0),
            None => (None, awards_by_chance(game, StateId::BASE.kind()).map_or(0.0, |awards| awards.moments.trigger)),
        };
        Self {
            fingerprint: token::fingerprint(game, &dealer),
            bet_step: bet::step(game),
            bought_odds,
            bought_chance,
            dealer,
        }
    }
}

impl ServedGame {
    /// Plays a round with the platform's secure generator, or from `seed`.
    ///
    /// # Errors
    /// `INVALID_OPTION` for a mode, a bet, a stop or an outcome that the game cannot take, before anything is drawn.
    pub fn play_round(&self, options: &PlayRoundOptions) -> Result<Round> {
        self.play(options, &mut *generator::built_in(options)?)
    }

    /// Plays a round whose only source of chance is `random`. Given `n`, which is below 2^48, it returns a whole number
    /// from 0 to `n` − 1, each as likely.
    ///
    /// # Errors
    /// As [`play_round`](Self::play_round), and `INVALID_OPTION` if `random` returns `n` or more.
    pub fn play_round_with(&self, options: &PlayRoundOptions, mut random: impl FnMut(u64) -> u64) -> Result<Round> {
        self.play_with_operator(options, &mut |n| Ok(random(n)))
    }

    pub(crate) fn play_with_operator(&self, options: &PlayRoundOptions, random: &mut Random) -> Result<Round> {
        if options.seed.is_some() || options.index.is_some() {
            let text = msg!("A round has one source of chance. Give random or seed, not both.");
            return Err(Error::new(Code::InvalidOption, "options.seed", text));
        }
        self.play(options, random)
    }

    /// Plays as [`play_round`](Self::play_round) does, and lists what was drawn.
    ///
    /// # Errors
    /// As [`play_round`](Self::play_round).
    pub fn test_vector(&self, options: &PlayRoundOptions) -> Result<TestVector> {
        let (mut random, mut draws) = (generator::built_in(options)?, Vec::new());
        let round = self.play(options, &mut |n| random(n).inspect(|&result| draws.push([n, result])))?;
        Ok(TestVector { draws, round })
    }

    /// The round of a token, again.
    ///
    /// # Errors
    /// `STALE_REPLAY` if the token is of other rules or pools, and `INVALID_OPTION` if it is no token or is damaged.
    pub fn replay(&self, token: &str) -> Result<Round> {
        self.show(&Token::read(token, &self.prepared().fingerprint)?)
    }

    /// The exact figures of the game with other outcome weights, or with its own.
    ///
    /// # Errors
    /// `INVALID_OPTION` for weights that do not fit the tables, or a mode that the game lacks.
    pub fn preview(&self, options: &PreviewOptions) -> Result<Preview> {
        self.previewer.get_or_init(|| Previewer::new(&self.game, self.spin_odds.as_ref())).preview(&self.game, options)
    }

    /// About the memory that its pools take.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn pool_bytes(&self) -> usize {
        let sources =
            self.spin_odds.iter().flat_map(|spin_odds| crate::State::ALL.map(|state| spin_odds.sources(state)));
        let pools = sources.flatten().filter_map(|source| source.pool.as_ref());
        pools.map(|pool| pool.boards.bytes() + size_of_val(&*pool.scores)).sum()
    }

    fn prepared(&self) -> &Prepared {
        self.prepared.get_or_init(|| Prepared::new(&self.game, self.spin_odds.as_ref()))
    }

    /// Makes all the draws, and then shows the round as a replay of them does, so the two cannot differ.
    fn play(&self, options: &PlayRoundOptions, random: &mut Random) -> Result<Round> {
        let (game, prepared) = (&self.game, self.prepared());
        let mode = game.mode(options.mode.as_deref())?;
        Bet::new(game, options.bet, prepared.bet_step, mode)?;
        let forced = Forced::new(game, &prepared.dealer, options)?;
        let bought_odds = prepared.bought_odds.as_ref().filter(|_| mode != Mode::Base);
        let mut generator = Generator::new(random);
        let mut deal = Deal::default();

        let mut attempts = self.attempts(mode)?;
        loop {
            generator.results.clear();
            self.deal(StateId::BASE, &mut forced.over(&mut generator, bought_odds), &mut deal);
            generator.check()?;
            if self.suits(mode, &deal) {
                break;
            }
            attempts -= 1;
            if attempts == 0 || forced.excludes_trigger(game, &prepared.dealer) {
                return Err(forced.no_trigger());
            }
        }
        let mut round = play::Round::new();
        round.settle(game, deal.score);
        let mut plays = 1;
        while let Some(state) = round.next_state() {
            plays = one_more(plays)?;
            self.deal(state, &mut generator, &mut deal);
            generator.check()?;
            round.settle(game, deal.score);
        }
        self.show(&Token { mode: mode.id().into(), bet: options.bet, draws: generator.results })
    }

    /// How many paid spins to deal for one that suits the mode. A true generator needs more once in e^50 rounds.
    fn attempts(&self, mode: Mode) -> Result<u64> {
        let chance = if mode == Mode::Base { 1.0 } else { self.prepared().bought_chance };
        if chance < RAREST_BOUGHT_TRIGGER {
            let text = msg!(
                "A bought round needs a paid spin that triggers at least once in 100,000. Make the trigger likelier."
            );
            return Err(Error::new(Code::Limit, "options.mode", text));
        }
        Ok((50.0 / chance) as u64)
    }

    fn suits(&self, mode: Mode, paid_spin: &Deal) -> bool {
        mode == Mode::Base || self.game.rules(StateId::BASE).triggers(paid_spin.score.scatters.into())
    }

    /// Deals a spin. For a board that is built to order or is one of some patterns, also draws and returns its look.
    fn deal(&self, state: StateId, mut draw: &mut dyn Draw, deal: &mut Deal) -> Option<usize> {
        self.prepared().dealer.deal(state, &mut draw, deal);
        let outcome = self.game.table(state).outcomes.get(deal.outcome)?;
        (!matches!(outcome.shape, Shape::Range(_))).then(|| draw.even(Site::Layout, LAYOUTS))
    }

    fn show(&self, token: &Token) -> Result<Round> {
        let idle = || self.checkers.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        let spare = idle().pop();
        let mut checker = spare.unwrap_or_else(|| BoardChecker::new(&self.game, &Seed::default(), true, true));
        let round = self.show_with(token, &mut checker);
        idle().push(checker);
        round
    }

    fn show_with(&self, token: &Token, checker: &mut BoardChecker) -> Result<Round> {
        let (game, prepared) = (&self.game, self.prepared());
        let mode = game.mode(Some(&token.mode)).map_err(|_| token::damaged())?;
        let bet = Bet::new(game, token.bet, prepared.bet_step, mode)?;
        let (mut replay, mut deal) = (Replay::new(&token.draws), Deal::default());
        let (mut round, mut plays, mut is_capped) = (play::Round::new(), Vec::new(), false);
        while let Some(state) = round.next_state() {
            one_more(plays.len())?;
            let layout = self.deal(state, &mut replay, &mut deal);
            replay.check()?;
            if plays.is_empty() && !self.suits(mode, &deal) {
                return Err(token::damaged());
            }
            if let Some(layout) = layout {
                checker.presenter.start_layout(layout);
            }
            if checker.show(game, state, &prepared.dealer, &deal) == Some(false) {
                let text = msg!(
                    "A board does not show its outcome. This is a bug in slotmath: please report it with the design."
                );
                return Err(Error::new(Code::BoardMismatch, "", text));
            }
            let step = round.settle(game, deal.score);
            game.check_spin_pay(state.kind(), step.win)?;
            is_capped = step.is_capped;
            let spin = report::ShownSpin { game, dealer: &prepared.dealer, checker, deal: &deal, bet: &bet };
            plays.push(Play::Spin(spin.describe(&step, round.spins_left)?));
        }
        replay.finish()?;
        Ok(Round {
            mode: mode.id().into(),
            cost: mode.cost(),
            bet: bet.amount(game.money.units_per_bet().into())?,
            win: game.money.in_bets(round.won as f64),
            win_amount: bet.amount(round.won)?,
            capped: is_capped,
            outcome_id: plays.first().and_then(|Play::Spin(spin)| spin.outcome_id.clone()),
            replay: token.write(&prepared.fingerprint),
            plays,
        })
    }
}

fn one_more(plays: usize) -> Result<usize> {
    if plays < limits::PLAYS {
        return Ok(plays + 1);
    }
    let text = msg!(
        "This round runs past the limit of {0} plays. Make retriggers rarer, or set a maxWin.",
        grouped(limits::PLAYS)
    );
    Err(Error::new(Code::Limit, "featureConfig.retriggerSpins", text))
}
