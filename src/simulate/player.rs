//! Plays the rounds of a run from its streams, and adds them up.

use super::tally::Tally;
use super::{BLOCK, SimulateOptions};
use crate::error::{Code, Error, Result, msg};
use crate::game::{Game, StateId};
use crate::limits;
use crate::play::{BoardChecker, Deal, Dealer, Round, Step};
use crate::pools::playable;
use crate::rng::{Purpose, Seed, Stream};

pub(super) struct Player {
    pub game: Game,
    pub seed: Seed,
    pub dealer: Dealer,
    stream: Stream,
    /// The last spin's.
    pub deal: Deal,
    /// `None` without boards.
    pub checker: Option<Box<BoardChecker>>,
}

impl Player {
    pub fn new(game: Game, options: &SimulateOptions, keeps_events: bool) -> Result<Self> {
        let spin_odds = playable(&game, options.pools.as_ref())?;
        let seed = options.seed.clone().unwrap_or_else(Seed::draw);
        let checker = || Box::new(BoardChecker::new(&game, &seed, options.visual.unwrap_or(true), keeps_events));
        Ok(Self {
            dealer: Dealer::new(&game, spin_odds.as_ref()),
            stream: Stream::new(&seed, Purpose::Outcomes, "", 0),
            deal: Deal::default(),
            checker: options.boards.unwrap_or(true).then(checker),
            game,
            seed,
        })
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
        for before in block * BLOCK..rounds.min((block + 1) * BLOCK) {
            let mut round = Round::new();
            // The paid spin stands apart so that it is compiled for its known state.
            self.spin(StateId::BASE, &mut round, before + 1, tally)?;
            while let Some(state) = round.next_state() {
                self.spin(state, &mut round, before + 1, tally)?;
            }
        }
        Ok(())
    }

    /// Plays the next spin of the round with this number, which is in `state`.
    #[inline(always)]
    pub fn spin(&mut self, state: StateId, round: &mut Round, number: u64, tally: &mut Tally) -> Result<Step> {
        self.dealer.deal(state, &mut self.stream, &mut self.deal);
        let (outcome, score) = (self.deal.outcome, self.deal.score);
        if let Some(checker) = &mut self.checker {
            match checker.show(&self.game, state, &self.dealer, &self.deal) {
                Some(true) => tally.evaluations += 1,
                Some(false) => return Err(self.mismatch(state, number)),
                None => {}
            }
        }
        let step = round.settle(&self.game, score);
        if step.win >= limits::SPIN_PAY {
            self.game.check_spin_pay(state.kind(), step.win)?;
        }
        tally.add_spin(&step, outcome, number);
        if round.next_state().is_none() {
            tally.add_round(round.won);
        }
        Ok(step)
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
