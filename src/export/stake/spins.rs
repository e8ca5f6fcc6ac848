//! The distribution of one spin in each state, in the amounts of the books.

use super::PER_BET;
use crate::analysis::Spin;
use crate::error::Result;
use crate::game::{Game, State};
use crate::payoff::{ScoreProbability, SpinResult};
use crate::play::Round;
use crate::pools::{Examples, SpinExamples, SpinOdds, boards_of};

/// The spins that have one score and come from one outcome, or from the reels.
#[derive(Clone, Copy, Debug)]
pub(super) struct SpinClass {
    /// Its place among the sources of its state.
    pub source: usize,
    pub share: ScoreProbability,
    /// In hundredths of the bet, multiplied, and at most the cap.
    pub pay: u64,
    /// The free spins that it wins; none if it reaches the cap alone.
    pub award: u32,
}

/// What the books can use of one state.
#[derive(Default)]
struct StateSpins {
    /// Every class of the game.
    all: Vec<SpinClass>,
    /// In a reel game, the classes that books are made of. On large reels they lack the scores without a known board.
    showable: Option<Vec<SpinClass>>,
    /// In a reel game, their boards. FREE has none of its own where those of BASE serve.
    examples: Option<ReelExamples>,
}

pub(super) enum ReelExamples {
    /// Of a plain state.
    Boards(Box<Examples>),
    Spins(SpinExamples),
}

pub(super) struct SpinDistribution {
    /// FREE is empty if no paid spin leads there.
    states: [StateSpins; 2],
    /// In hundredths of the bet; `u64::MAX` for none.
    pub cap: u64,
    /// The units in a hundredth of the bet.
    hundredth: u64,
    /// The mean uncapped win of a free spin and those that it retriggers, in hundredths of the bet.
    pub free_spin_mean: f64,
}

impl SpinDistribution {
    /// The amounts are true only if [`super::pay_steps::faults`] finds nothing.
    pub fn new(game: &Game, spin_odds: &SpinOdds) -> Result<Self> {
        let hundredth = game.money.units_per_bet() / PER_BET as u64;
        let cap = game.cap.map_or(u64::MAX, |cap| cap.div_ceil(hundredth));
        let mut states: [StateSpins; 2] = Default::default();
        for state in State::ALL {
            let class = |source: usize, share: ScoreProbability| {
                let Spin { pay, award, .. } = Spin::played(game, SpinResult::of(game, state, share));
                (share.probability > 0.0).then(|| SpinClass { source, share, pay: pay.div_ceil(hundredth), award })
            };
            let mut all = Vec::new();
            for (index, source) in spin_odds.sources(state).iter().enumerate() {
                let of_state = |share: &ScoreProbability| ScoreProbability {
                    probability: share.probability * source.probability,
                    ..*share
                };
                all.extend(source.shares.iter().filter_map(|share| class(index, of_state(share))));
            }
            let has_base_boards = state != State::Base
                && game.rules(state).key == game.rules(State::Base).key
                && [State::Base, state].iter().all(|&state| game.state(state).is_plain());
            let examples = match game.state(state).is_plain() {
                _ if !game.is_reel_game() || has_base_boards => None,
                true => Some(ReelExamples::Boards(Box::new(boards_of(game, state)?))),
                false => Some(ReelExamples::Spins(SpinExamples::new(game, state))),
            };
            let showable =
                examples.as_ref().or(states[State::Base as usize].examples.as_ref()).map(|examples| match examples {
                    ReelExamples::Boards(boards) => {
                        boards.shares().iter().filter_map(|&share| class(0, share)).collect()
                    }
                    ReelExamples::Spins(spins) => {
                        spins.shares().into_iter().filter_map(|share| class(0, share)).collect()
                    }
                });
            let leads_on = all.iter().any(|class| class.award > 0);
            states[state as usize] = StateSpins { all, showable, examples };
            if !leads_on {
                break;
            }
        }
        Ok(Self { states, cap, hundredth, free_spin_mean: spin_odds.free_spin(game)?.mean * PER_BET })
    }

    /// What a round has won, in hundredths of the bet.
    pub fn payout(&self, round: &Round) -> u64 {
        (round.won as u64).div_ceil(self.hundredth)
    }

    /// The classes that books are made of.
    pub fn classes(&self, state: State) -> &[SpinClass] {
        let StateSpins { all, showable, .. } = &self.states[state as usize];
        showable.as_ref().unwrap_or(all)
    }

    /// Every class of the game, from which a table's true figures are taken.
    pub fn all_classes(&self, state: State) -> &[SpinClass] {
        &self.states[state as usize].all
    }

    pub fn examples(&self, state: State) -> Option<&ReelExamples> {
        self.states[state as usize].examples.as_ref().or(self.states[State::Base as usize].examples.as_ref())
    }
}
