//! Plays the rounds of a run from its streams, and adds them up.

use super::gaps::{CountedGaps, Gaps};
use super::tally::{Tally, WinTotal};
use super::{BLOCK, SimulateOptions};
use crate::analysis::{Playable, RoundPools, not_negative};
use crate::error::{Code, Error, Result, msg};
use crate::game::{Game, Mode, Outcome, Start, State, StateId};
use crate::limits;
use crate::mechanics::awards::FeatureId;
use crate::play::{BoardChecker, Deal, Dealer, FeatureStack, Next, Round, Step};
use crate::rng::{Draw, Odds, Purpose, Repeating, Seed, Site, Stream};

const DEFAULT_THRESHOLDS: [f64; 3] = [10.0, 100.0, 1000.0];
const MOST_THRESHOLDS: usize = 16;

pub(super) struct Player {
    pub game: Game,
    pub mode: Mode,
    pub seed: Seed,
    pub dealer: Dealer,
    stream: Stream,
    pub stack: FeatureStack,
    /// The last spin's.
    pub deal: Deal,
    /// `None` without boards.
    pub checker: Option<Box<BoardChecker>>,
    /// The chance of each BASE outcome in this mode.
    outcome_chances: Vec<f64>,
    /// The features whose gaps are counted.
    pub features: Vec<FeatureId>,
    /// The wins whose gaps are counted, × bet.
    pub thresholds: Vec<f64>,
    /// The least of those, in units.
    least_big_win: u128,
    /// Of a mode with a round table.
    table: Option<TablePlay>,
}

/// A round table, with the entry that is being played.
struct TablePlay {
    pools: RoundPools,
    odds: Odds,
    outcome: usize,
    entry: usize,
    /// The draws of that entry that have been used.
    used: usize,
}

impl TablePlay {
    #[inline(never)]
    fn start(&mut self, stream: &mut Stream) {
        self.outcome = stream.weighted(Site::Outcome, &self.odds);
        (self.entry, self.used) = (self.pools.0[self.outcome].courses.pick(stream), 0);
    }

    fn play<T>(&mut self, play: impl FnOnce(&mut dyn Draw) -> T) -> T {
        let draws = self.pools.0[self.outcome].courses.get(self.entry);
        let mut repeating = Repeating(draws[self.used..].iter());
        let played = play(&mut repeating);
        self.used = draws.len() - repeating.0.len();
        played
    }
}

impl Player {
    pub fn new(game: Game, options: &SimulateOptions, keeps_events: bool) -> Result<Self> {
        let mode = game.mode(options.mode.as_deref())?.clone();
        let mut thresholds = options.thresholds.clone().unwrap_or(DEFAULT_THRESHOLDS.into());
        thresholds.iter().try_for_each(|&win| not_negative(Some(win), "options.thresholds"))?;
        if thresholds.len() > MOST_THRESHOLDS {
            let text = msg!("This list has {0} items, past the limit of {1}.", thresholds.len(), MOST_THRESHOLDS);
            return Err(Error::new(Code::Limit, "options.thresholds", text));
        }
        thresholds.retain(|_| game.is_reel_game() || mode.has_table() || options.thresholds.is_some());
        let playable = Playable::new(&game, options.pools.as_ref(), std::slice::from_ref(&mode))?;
        mode.attempts(playable.trigger_rate())?;
        let table = playable.rounds(&mode).map(|pools| TablePlay {
            pools: pools.clone(),
            odds: mode.table.odds(),
            outcome: 0,
            entry: 0,
            used: 0,
        });
        let game = if table.is_some() { game.by_chance() } else { game };
        let of_rounds = mode.table.outcomes.iter().map(|outcome| mode.table.probability(outcome));
        let given =
            |trigger: f64| if mode.start == Start::Triggering { trigger / playable.trigger_rate() } else { 1.0 };
        let sources = playable.spin_odds.iter().flat_map(|odds| odds.sources(State::Base));
        let seed = options.seed.clone().unwrap_or_else(Seed::draw);
        let checker = || Box::new(BoardChecker::new(&game, &seed, options.visual.unwrap_or(true), keeps_events));
        Ok(Self {
            dealer: Dealer::new(&game, playable.spin_odds.as_ref()),
            stream: Stream::new(&seed, Purpose::Outcomes, "", 0),
            stack: FeatureStack::default(),
            deal: Deal::default(),
            checker: options.boards.unwrap_or(true).then(checker),
            outcome_chances: sources
                .map(|source| source.probability * given(source.payoff.moments.trigger))
                .chain(of_rounds)
                .collect(),
            table,
            features: if game.is_reel_game() { game.features_of(std::slice::from_ref(&mode)) } else { Vec::new() },
            least_big_win: thresholds.iter().map(|&win| game.money.in_units(win) as u128).min().unwrap_or(u128::MAX),
            thresholds,
            game,
            mode,
            seed,
        })
    }

    /// An empty tally for some blocks of a run of `rounds`.
    pub fn tally(&self, rounds: u64) -> Tally {
        Tally {
            rows: State::ALL.map(|state| vec![WinTotal::default(); self.game.table(state).outcomes.len().max(1)]),
            gaps: self.outcome_chances.iter().map(|&chance| Gaps::new(chance, rounds)).collect(),
            features: vec![CountedGaps::default(); self.features.len()],
            round_rows: vec![WinTotal::default(); self.mode.table.outcomes.len()],
            big_wins: vec![CountedGaps::default(); self.thresholds.len()],
            ..Tally::default()
        }
    }

    /// That of the round, in a mode with a round table.
    pub fn round_outcome(&self) -> Option<&Outcome> {
        self.table.as_ref().map(|table| &self.mode.table.outcomes[table.outcome])
    }

    /// Moves to the streams of a block.
    pub fn start_block(&mut self, block: u64, tally: &mut Tally) {
        self.stream = Stream::new(&self.seed, Purpose::Outcomes, "", block);
        if let Some(checker) = &mut self.checker {
            checker.presenter.start_block(block);
        }
        tally.start_block();
    }

    /// Plays one block of a run of `rounds`.
    pub fn play_block(&mut self, block: u64, rounds: u64, tally: &mut Tally) -> Result<()> {
        self.start_block(block, tally);
        let numbers = block * BLOCK + 1..rounds.min((block + 1) * BLOCK) + 1;
        if self.game.is_two_state && self.mode.start != Start::Triggering && self.table.is_none() {
            return self.play_two_states(numbers, tally);
        }
        for number in numbers {
            self.start(tally);
            while self.play(number, tally)?.is_some() {}
        }
        Ok(())
    }

    /// The same rounds as [`Player::play`] gives, for a game in which nothing ever waits.
    #[inline(never)]
    fn play_two_states(&mut self, numbers: std::ops::Range<u64>, tally: &mut Tally) -> Result<()> {
        for number in numbers {
            let mut round = Round::new(&self.game);
            // The paid spin stands apart so that it is compiled for its known state.
            if self.spin(StateId::BASE, &mut round, number, tally)?.triggers {
                tally.features.iter_mut().for_each(|gaps| gaps.hit(number));
                while let Some(state) = round.next_state() {
                    self.spin(state, &mut round, number, tally)?;
                }
            }
            self.finish(round.won, number, tally);
        }
        Ok(())
    }

    #[inline(always)]
    fn spin(&mut self, state: StateId, round: &mut Round, number: u64, tally: &mut Tally) -> Result<Step> {
        self.dealer.deal(state, &mut self.stream, &mut self.deal);
        self.check_board(state, number, tally)?;
        let step = round.settle(&self.game, self.deal.score);
        self.add_spin(&step, number, tally)?;
        Ok(step)
    }

    #[inline(always)]
    pub fn start(&mut self, tally: &mut Tally) {
        self.stack.start(&self.game, &self.mode);
        if let Some(table) = &mut self.table {
            table.start(&mut self.stream);
        }
        if self.mode.paid_state().is_none() {
            tally.add_bought(!self.stack.won_features.is_empty());
        }
    }

    /// Plays what comes next in the round with this number, if it is not over.
    #[inline(always)]
    pub fn play(&mut self, number: u64, tally: &mut Tally) -> Result<Option<(Next, Step)>> {
        let Some(next) = self.stack.next(&self.game, &mut self.deal) else { return Ok(None) };
        let step = match &next {
            &Next::Spin(state) => {
                let must_trigger = self.stack.is_paid && matches!(self.mode.start, Start::Triggering);
                loop {
                    match &mut self.table {
                        Some(table) => table.play(|mut draw| self.dealer.deal(state, &mut draw, &mut self.deal)),
                        None => self.dealer.deal(state, &mut self.stream, &mut self.deal),
                    }
                    if !must_trigger || self.deal.starts_feature(&self.game, state) {
                        break;
                    }
                }
                self.check_board(state, number, tally)?;
                let step = self.stack.settle(&self.game, &mut self.deal);
                self.add_spin(&step, number, tally)?;
                step
            }
            Next::Other => {
                let step = match &mut self.table {
                    Some(table) => table.play(|draw| self.stack.play_other(&self.game, draw))?,
                    None => self.stack.play_other(&self.game, &mut self.stream)?,
                };
                tally.rows[State::Free as usize][0].won += u128::from(step.win);
                step
            }
        };
        if self.stack.is_over() {
            for feature in &self.stack.won_features {
                if let Some(place) = self.features.iter().position(|known| known == feature) {
                    tally.features[place].hit(number);
                }
            }
            if let Some(table) = &self.table {
                tally.add_round_outcome(table.outcome, self.stack.round.won, number);
            }
            self.finish(self.stack.round.won, number, tally);
        } else if !self.game.is_two_state {
            self.stack.check_length(&self.game)?;
        }
        Ok(Some((next, step)))
    }

    #[inline(always)]
    fn check_board(&mut self, state: StateId, number: u64, tally: &mut Tally) -> Result<()> {
        if let Some(checker) = &mut self.checker {
            match checker.show(&self.game, state, &self.dealer, &self.deal) {
                Some(true) => tally.evaluations += 1,
                Some(false) => return Err(self.mismatch(state, number)),
                None => {}
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn add_spin(&self, step: &Step, number: u64, tally: &mut Tally) -> Result<()> {
        if step.win >= limits::SPIN_PAY {
            self.game.check_spin_pay(step.state, step.win, self.mode.cap)?;
        }
        tally.add_spin(step, self.deal.outcome, number);
        Ok(())
    }

    #[inline(always)]
    fn finish(&self, won: u128, number: u64, tally: &mut Tally) {
        tally.add_round(won);
        if won >= self.least_big_win {
            self.add_big_win(won, number, tally);
        }
    }

    #[inline(never)]
    fn add_big_win(&self, won: u128, number: u64, tally: &mut Tally) {
        let reached = self
            .thresholds
            .iter()
            .zip(&mut tally.big_wins)
            .filter(|&(&win, _)| won as f64 >= self.game.money.in_units(win));
        reached.for_each(|(_, gaps)| gaps.hit(number));
    }

    #[cold]
    fn mismatch(&self, state: StateId, round: u64) -> Error {
        let outcome = self.game.table(state).outcomes.get(self.deal.outcome);
        let text = msg!(
            "With seed {0}, a {1} board of paid spin {2} does not show its outcome \"{3}\". This is a bug in slotmath: please report it with the design.",
            self.seed,
            self.game.state(state).name,
            round,
            outcome.map_or("", |outcome| &outcome.id)
        );
        Error::new(Code::BoardMismatch, outcome.map(|outcome| outcome.path()).unwrap_or_default(), text)
    }
}
