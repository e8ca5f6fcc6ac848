//! The state machine: a paid spin in BASE, then spins in FREE until they are used up or the cap is reached.

use super::deck::{Deal, Deck};
use super::stage::Stage;
use super::tally::Tally;
use super::{BLOCK, SimulateOptions};
use crate::error::{Code, Error, Result, msg};
use crate::game::{Game, State, Units};
use crate::pools::playable;
use crate::rng::{Purpose, Seed, Stream};

/// A round under way.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Round {
    /// Its place in the run, from 1.
    pub number: u64,
    pub won: u128,
    /// The free spins still to play.
    pub remaining: u64,
}

/// One spin's result.
#[derive(Clone, Copy, Debug)]
pub(super) struct Played {
    pub deal: Deal,
    /// After the free multiplier and the cap.
    pub win: Units,
}

pub(super) struct Player {
    pub game: Game,
    pub seed: Seed,
    decks: [Deck; 2],
    stream: Stream,
    /// `None` without boards.
    pub stage: Option<Box<Stage>>,
}

impl Player {
    pub fn new(game: Game, options: &SimulateOptions, keeps_events: bool) -> Result<Self> {
        let supply = playable(&game, options.pools.as_ref())?;
        let seed = options.seed.clone().unwrap_or_else(Seed::draw);
        let stage = || Box::new(Stage::new(&game, &seed, options.visual.unwrap_or(true), keeps_events));
        Ok(Self {
            decks: State::ALL.map(|state| Deck::new(&game, state, supply.as_ref())),
            stream: Stream::new(&seed, Purpose::Outcomes, "", 0),
            stage: options.boards.unwrap_or(true).then(stage),
            game,
            seed,
        })
    }

    /// Moves to the streams of a block.
    pub fn start_block(&mut self, block: u64, tally: &mut Tally) {
        self.stream = Stream::new(&self.seed, Purpose::Outcomes, "", block);
        if let Some(stage) = &mut self.stage {
            stage.presenter.start_block(block);
        }
        tally.start_block();
    }

    /// Plays one block of a run of `rounds`.
    pub fn play_block(&mut self, block: u64, rounds: u64, tally: &mut Tally) -> Result<()> {
        self.start_block(block, tally);
        for before in block * BLOCK..rounds.min((block + 1) * BLOCK) {
            let mut round = Round { number: before + 1, ..Round::default() };
            self.spin(State::Base, &mut round, tally)?;
            while round.remaining > 0 {
                self.spin(State::Free, &mut round, tally)?;
            }
        }
        Ok(())
    }

    /// Plays the next spin of a round: in BASE if it is the first.
    #[inline(always)]
    pub fn spin(&mut self, state: State, round: &mut Round, tally: &mut Tally) -> Result<Played> {
        let deck = &mut self.decks[state as usize];
        let deal = deck.deal(&mut self.stream);
        if let Some(stage) = &mut self.stage {
            match stage.show(&self.game, state, deck, deal) {
                Some(true) => tally.evaluations += 1,
                Some(false) => return Err(self.mismatch(state, deal, round.number)),
                None => {}
            }
        }

        let rules = self.game.rules(state);
        round.remaining -= u64::from(state == State::Free);
        if rules.triggers(deal.score.scatters.into()) {
            round.remaining += u64::from(rules.award(deal.score.scatters.into()));
            tally.triggers += u64::from(state == State::Base);
        }
        let mut win = deal.score.pay * self.game.multiplier(state);
        if let Some(room) = self.game.cap.map(|cap| cap - round.won as Units).filter(|&room| win >= room) {
            (win, round.remaining) = (room, 0);
        }
        round.won += u128::from(win);
        tally.add_spin(state, deal.outcome, win, round.number);
        if round.remaining == 0 {
            tally.add_round(round.won);
        }
        Ok(Played { deal, win })
    }

    #[cold]
    fn mismatch(&self, state: State, deal: Deal, round: u64) -> Error {
        let outcome = self.game.table(state).outcomes.get(deal.outcome);
        let text = msg!(
            "With seed {0}, a {1} board of paid spin {2} does not show its outcome \"{3}\". This is a bug in slotmath: please report it with the design.",
            self.seed,
            state,
            round,
            outcome.map_or("", |outcome| &outcome.id)
        );
        Error::new(Code::BoardMismatch, outcome.map(|outcome| outcome.path()).unwrap_or_default(), text)
    }
}
