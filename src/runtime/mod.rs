//! A game that is loaded once and then served: real rounds, their replay, and previews of other weights.

mod award;
mod bet;
mod feature_play;
mod forced;
mod generator;
mod report;
mod tokens;

use std::borrow::Cow;
use std::sync::{Mutex, OnceLock};

use crate::analysis::{Playable, Preview, PreviewOptions, Previewer};
use crate::error::{Code, Error, Result, msg};
use crate::game::{Game, Mode, Shape, Start, StateId};
use crate::mechanics::sticky;
use crate::output::output;
use crate::play::{BoardChecker, Deal, Dealer, FeatureStack, Next};
use crate::pools::Pools;
use crate::read::declare::options_of;
use crate::rng::{Draw, Odds, Seed, Site, Verifying};
use crate::round::token::{self, Token};
pub use award::Award;
use bet::Bet;
pub(crate) use feature_play::play_without_board;
pub use feature_play::{AwardPlay, Coin, HoldAndWinPlay, PrizesPlay, Respin};
use forced::Forced;
#[cfg(target_arch = "wasm32")]
pub(crate) use generator::out_of_range;
use generator::{Generator, Random};
pub use report::{CoveredCell, Play, PlayedBoard, Round, SpinPlay};
use tokens::JUMP;
pub(crate) use tokens::{entry_token, token_fingerprint};

/// How many looks a board that is built to order can have.
const LAYOUTS: usize = 1 << 31;
options_of! {
    /// The options of `createGame`.
    pub struct GameOptions {
        /// Pools from `buildPools`. Default: the design's own.
        "pools" => pools: Pools,
    }

    /// The options of a game's `playRound`.
    pub struct PlayRoundOptions {
        /// The bet mode. Default `base`.
        "mode" => mode: String,
        /// For tests and previews: starts with this feature, by the first award that gives it, and with no paid spin.
        "feature" => feature: String,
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
    playable: Playable,
    // A caller that only previews, or only plays, pays for nothing else.
    previewer: OnceLock<Previewer>,
    prepared: OnceLock<Prepared>,
    /// Those that no round is using.
    checkers: Mutex<Vec<BoardChecker>>,
}

/// What every round needs.
struct Prepared {
    dealer: Dealer,
    /// For the rounds of a round table, in a game whose other rounds come from spin tables.
    by_chance: Option<(Game, Dealer)>,
    /// For each mode, the odds of its round table.
    table_odds: Vec<Option<Odds>>,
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
    let playable = Playable::new(game, options.pools.as_ref(), &game.modes)?;
    let mut game = game.clone();
    // A cooldown or a rate limit counts earlier rounds, which a round that stands alone cannot know.
    game.visuals.tease.take_if(|tease| tease.cooldown > 0 || tease.rate_limit.is_some());
    Ok(ServedGame { game, playable, previewer: OnceLock::new(), prepared: OnceLock::new(), checkers: Mutex::default() })
}

impl Prepared {
    fn new(game: &Game, playable: &Playable) -> Self {
        let spin_odds = playable.spin_odds.as_ref();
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
            None => (None, playable.trigger_rate()),
        };
        Self {
            fingerprint: token_fingerprint(game, Some(&dealer)),
            by_chance: (!game.is_reel_game() && game.modes.iter().any(Mode::has_table))
                .then(|| (game.by_chance(), Dealer::new(game, None))),
            table_odds: game.modes.iter().map(|mode| mode.has_table().then(|| mode.table.odds())).collect(),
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
        let (game, mode) = (&self.game, self.game.mode(options.mode.as_deref())?);
        if let Some(pools) = self.playable.rounds(mode) {
            return Previewer::of_rounds(mode, pools, options);
        }
        self.previewer
            .get_or_init(|| Previewer::new(game, self.playable.spin_odds.as_ref()))
            .preview(game, mode, options)
    }

    /// About the memory that its pools take.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn pool_bytes(&self) -> usize {
        let sources = self
            .playable
            .spin_odds
            .iter()
            .flat_map(|spin_odds| crate::State::ALL.map(|state| spin_odds.sources(state)));
        let pools = sources.flatten().filter_map(|source| source.pool.as_ref());
        let rounds = self.game.modes.iter().filter_map(|mode| self.playable.rounds(mode)).flat_map(|pools| &pools.0);
        pools
            .map(|pool| pool.boards.bytes() + pool.courses.bytes() + size_of_val(&*pool.scores))
            .chain(rounds.map(|pool| pool.courses.bytes()))
            .sum()
    }

    fn prepared(&self) -> &Prepared {
        self.prepared.get_or_init(|| Prepared::new(&self.game, &self.playable))
    }

    /// Makes all the draws, and then shows the round as a replay of them does, so the two cannot differ.
    fn play(&self, options: &PlayRoundOptions, random: &mut Random) -> Result<Round> {
        let (game, prepared) = (&self.game, self.prepared());
        let mode = &*self.mode(options.mode.as_deref(), options.feature.as_deref())?;
        Bet::new(game, options.bet, prepared.bet_step, mode)?;
        let forced = Forced::new(game, &prepared.dealer, mode, options)?;
        let bought_odds = prepared.bought_odds.as_ref().filter(|_| mode.start == Start::Triggering);
        let (mut generator, mut deal, mut stack) = (Generator::new(random), Deal::default(), FeatureStack::default());
        let odds = game
            .modes
            .iter()
            .zip(&prepared.table_odds)
            .find_map(|(known, odds)| odds.as_ref().filter(|_| known.id == mode.id));
        if let Some((pools, odds)) = self.playable.rounds(mode).zip(odds) {
            let outcome = forced.over(&mut generator, None).weighted(Site::Outcome, odds);
            generator.course(&pools.0[outcome].courses);
            generator.check()?;
            return self.show(&Token { mode: mode.id.clone(), bet: options.bet, draws: generator.results });
        }
        stack.start(game, mode);
        if let Some(state) = mode.paid_state() {
            let mut attempts = mode.attempts(prepared.bought_chance)?;
            loop {
                generator.results.clear();
                deal_spin(game, &prepared.dealer, state, &mut forced.over(&mut generator, bought_odds), &mut deal);
                generator.check()?;
                if self.suits(mode, &deal) {
                    break;
                }
                attempts -= 1;
                if attempts == 0 || forced.excludes_trigger(game, &prepared.dealer) {
                    return Err(forced.no_trigger());
                }
            }
            stack.settle(game, &mut deal);
        }
        while let Some(next) = stack.next(game, &mut deal) {
            stack.check_length(game)?;
            if let Next::Spin(state) = next {
                deal_spin(game, &prepared.dealer, state, &mut generator, &mut deal);
                stack.settle(game, &mut deal);
            } else {
                stack.play_other(game, &mut generator)?;
            }
            generator.check()?;
        }
        let mode = options.feature.as_ref().map_or(mode.id.clone(), |feature| format!("{}{JUMP}{feature}", mode.id));
        self.show(&Token { mode, bet: options.bet, draws: generator.results })
    }

    /// The mode with an id, which starts with `feature` if that is given.
    fn mode(&self, id: Option<&str>, feature: Option<&str>) -> Result<Cow<'_, Mode>> {
        let mode = self.game.mode(id)?;
        let Some(name) = feature else { return Ok(Cow::Borrowed(mode)) };
        Ok(Cow::Owned(Mode {
            start: Start::Awards(vec![self.game.jump_to(mode, name)?]),
            table: Default::default(),
            ..mode.clone()
        }))
    }

    fn suits(&self, mode: &Mode, paid_spin: &Deal) -> bool {
        mode.start != Start::Triggering || paid_spin.starts_feature(&self.game, StateId::BASE)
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
        let jump = token.mode.split_once(JUMP).filter(|_| game.mode(Some(&token.mode)).is_err());
        let lone_spin = jump.and_then(|jump| tokens::lone_spin(game, jump.1));
        let id = jump.map_or(&*token.mode, |jump| jump.0);
        let feature = jump.map(|jump| jump.1).filter(|_| lone_spin.is_none());
        let mut mode = self.mode(Some(id), feature).map_err(|_| token::damaged())?;
        if let Some(state) = lone_spin {
            mode = Cow::Owned(Mode { start: Start::Spin(state), table: Default::default(), ..mode.into_owned() });
        }
        let mode = &*mode;
        let bet = Bet::new(game, token.bet, prepared.bet_step, mode)?;
        let (mut replay, mut deal) = (Verifying::new(&token.draws), Deal::default());
        let outcome =
            mode.has_table().then(|| &mode.table.outcomes[replay.even(Site::Outcome, mode.table.outcomes.len())]);
        let (game, dealer) = prepared
            .by_chance
            .as_ref()
            .filter(|_| outcome.is_some())
            .map_or((game, &prepared.dealer), |(game, dealer)| (game, dealer));
        let check = |replay: &Verifying| if replay.has_failed { Err(token::damaged()) } else { Ok(()) };
        let (mut stack, mut plays, mut is_capped) = (FeatureStack::default(), Vec::new(), false);
        stack.start(game, mode);
        while let Some(next) = stack.next(game, &mut deal) {
            stack.check_length(game)?;
            let Next::Spin(state) = next else {
                let step = stack.play_other(game, &mut replay)?;
                check(&replay)?;
                is_capped = step.is_capped;
                plays.push(feature_play::describe(game, &stack, &step, &bet)?);
                continue;
            };
            let layout = deal_spin(game, dealer, state, &mut replay, &mut deal);
            check(&replay)?;
            if plays.is_empty() && !self.suits(mode, &deal) {
                return Err(token::damaged());
            }
            if let Some(layout) = layout {
                checker.presenter.start_layout(layout);
            }
            if checker.show(game, state, dealer, &deal) == Some(false) {
                let text = msg!(
                    "A board does not show its outcome. This is a bug in slotmath: please report it with the design."
                );
                return Err(Error::new(Code::BoardMismatch, "", text));
            }
            let held = if game.rules(state).keeps_cells { sticky::held(&deal.screen.memory) } else { 0 };
            let step = stack.settle(game, &mut deal);
            game.check_spin_pay(state, step.win, mode.cap)?;
            is_capped = step.is_capped;
            let spin = report::SpinReporter { game, dealer, checker, deal: &deal, bet: &bet, stack: &stack };
            plays.push(Play::Spin(spin.describe(&step, held)?));
            if lone_spin.is_some() {
                break;
            }
        }
        if !replay.is_used_up() {
            return Err(token::damaged());
        }
        let first = plays
            .first()
            .filter(|_| feature.is_none())
            .and_then(|play| if let Play::Spin(spin) = play { spin.outcome_id.clone() } else { None });
        Ok(Round {
            mode: mode.id.clone(),
            cost: mode.cost,
            forced_feature: feature.map(String::from),
            bet: bet.amount(game.money.units_per_bet().into())?,
            win: game.money.in_bets(stack.round.won as f64),
            win_amount: bet.amount(stack.round.won)?,
            capped: is_capped,
            outcome_id: outcome.map(|outcome| outcome.id.clone()).or(first),
            replay: token.write(&prepared.fingerprint),
            plays,
        })
    }
}

/// Deals a spin. For a board that is built to order or is one of some patterns, also draws and returns its look.
fn deal_spin(game: &Game, dealer: &Dealer, state: StateId, mut draw: &mut dyn Draw, deal: &mut Deal) -> Option<usize> {
    dealer.deal(state, &mut draw, deal);
    let outcome = game.table(state).outcomes.get(deal.outcome)?;
    (!matches!(outcome.shape, Shape::Range(_))).then(|| draw.even(Site::Layout, LAYOUTS))
}
