//! All that a spin can do, in the amounts of the books.

use super::PER_BET;
use crate::analysis::Spin;
use crate::error::Result;
use crate::feature::Share;
use crate::game::{Game, State};
use crate::pools::Supply;

/// One score of one outcome, or of the reels.
#[derive(Clone, Copy, Debug)]
pub(super) struct Card {
    /// Its place among the supply's sources.
    pub source: usize,
    pub share: Share,
    /// In hundredths of the bet, multiplied, and at most the cap.
    pub pay: u64,
    /// The free spins that it wins; none if it reaches the cap alone.
    pub award: u32,
}

pub(super) struct Deck {
    /// FREE has none if no paid spin leads there.
    cards: [Vec<Card>; 2],
    /// In hundredths of the bet; `u64::MAX` for none.
    pub cap: u64,
    /// The mean uncapped win of a free spin and those that it retriggers, in hundredths of the bet.
    pub spin_worth: f64,
}

impl Deck {
    /// The amounts are true only if [`super::steps::faults`] finds nothing.
    pub fn new(game: &Game, supply: &Supply) -> Result<Self> {
        let hundredth = game.money.units_per_bet() / PER_BET as u64;
        let cap = game.cap.map_or(u64::MAX, |cap| cap.div_ceil(hundredth));
        let mut cards = [Vec::new(), Vec::new()];
        for state in State::ALL {
            for (index, source) in supply.sources(state).iter().enumerate() {
                for &Share { score, probability } in source.shares.iter() {
                    let share = Share { score, probability: probability * source.probability };
                    let Spin { pay, award, .. } = Spin::played(game, state, share);
                    if share.probability > 0.0 {
                        cards[state as usize].push(Card { source: index, share, pay: pay.div_ceil(hundredth), award });
                    }
                }
            }
            if cards[State::Base as usize].iter().all(|card| card.award == 0) {
                break;
            }
        }
        Ok(Self { cards, cap, spin_worth: supply.free_spin(game)?.mean * PER_BET })
    }

    pub fn cards(&self, state: State) -> &[Card] {
        &self.cards[state as usize]
    }
}
