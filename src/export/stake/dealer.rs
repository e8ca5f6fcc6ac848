//! Plays features so that the rare ones come up too, and tells what each is worth as a sample of the real game.
//!
//! Half of the rounds are played at the game's own odds. The rest lean toward large wins, the cap or no win at all. A
//! round's weight is its real chance ÷ its chance under that whole mixture, so no weight is far above the mean.

use super::deck::{Card, Deck};
use crate::game::State;
use crate::rng::{Alias, Purpose, Seed, Stream};

/// Longer rounds are left out: a book of this many spins is some 30 MB.
const LONGEST: usize = 50_000;
/// The lean of each round, in turn.
const TURNS: [usize; 16] = [0, 1, 0, 2, 0, 1, 0, 2, 0, 1, 0, 2, 0, 1, 3, 4];
const LEANS: usize = 5;
/// Under a cap, the spins past the first award that lean too, since it may take retriggers to reach.
const EXTRA_LEANING: usize = 100;

/// Odds that differ from the real ones.
struct Lean {
    alias: Alias,
    /// For each card, its chance here ÷ its real chance.
    ratios: Vec<f64>,
}

impl Lean {
    /// With the chance `strength`, a card is drawn by its real chance × its `appeal`; otherwise by its real chance.
    fn new(cards: &[Card], strength: f64, appeal: &dyn Fn(&Card) -> f64) -> Self {
        let mass: f64 = cards.iter().map(|card| card.share.probability).sum();
        let mean = cards.iter().map(|card| card.share.probability * appeal(card)).sum::<f64>() / mass;
        let ratio = |card| if mean > 0.0 { 1.0 - strength + strength * appeal(card) / mean } else { 1.0 };
        let ratios: Vec<f64> = cards.iter().map(ratio).collect();
        let chances: Vec<f64> = cards.iter().zip(&ratios).map(|(card, ratio)| card.share.probability * ratio).collect();
        Self { alias: Alias::new(&chances), ratios }
    }
}

/// A round that was played.
pub(super) struct Round {
    /// In hundredths of the bet.
    pub payout: u64,
    pub weight: f64,
}

pub(super) struct Dealer {
    seed: Seed,
    label: &'static str,
    /// The BASE cards that win free spins.
    starts: Vec<usize>,
    start_lean: Lean,
    leans: [Lean; LEANS],
}

impl Dealer {
    /// `starts` must not be empty.
    pub fn new(deck: &Deck, starts: &[usize], seed: &Seed, label: &'static str) -> Self {
        let first: Vec<Card> = starts.iter().map(|&index| deck.cards(State::Base)[index]).collect();
        let free = deck.cards(State::Free);
        let worth = |card: &Card| (card.pay as f64 + f64::from(card.award) * deck.spin_worth).min(deck.cap as f64);
        let square = |card: &Card| worth(card) * worth(card);
        let once = 1.0 / f64::from(first.iter().map(|card| card.award).min().unwrap_or(1) + 1);
        Self {
            seed: seed.clone(),
            label,
            starts: starts.to_vec(),
            start_lean: Lean::new(&first, 0.4, &|card| square(card) / card.share.probability.sqrt()),
            leans: [
                Lean::new(free, 0.0, &worth),
                Lean::new(free, once, &worth),
                Lean::new(free, once, &square),
                Lean::new(free, if deck.cap == u64::MAX { (3.0 * once).min(0.9) } else { 0.9 }, &square),
                Lean::new(free, 1.0 - once / 4.0, &|card| f64::from(u8::from(card.pay == 0))),
            ],
        }
    }

    /// Plays the round with this number, which is the same every time, and lists its cards in `spins`: one of BASE,
    /// then those of FREE. `None` if it is too long.
    pub fn play(&self, deck: &Deck, number: u32, spins: &mut Vec<usize>) -> Option<Round> {
        let mut stream = Stream::new(&self.seed, Purpose::Books, self.label, number.into());
        let start = self.start_lean.alias.draw(&mut stream);
        let first = &deck.cards(State::Base)[self.starts[start]];
        spins.clear();
        spins.push(self.starts[start]);
        let lean = &self.leans[TURNS[number as usize % TURNS.len()]];
        let leaning = first.award as usize + if deck.cap == u64::MAX { 0 } else { EXTRA_LEANING };
        let (mut payout, mut remaining, mut ratios) = (first.pay, first.award, [1.0; LEANS]);
        while remaining > 0 && payout < deck.cap {
            if spins.len() > LONGEST {
                return None;
            }
            let leans = spins.len() <= leaning;
            let index = if leans { lean } else { &self.leans[0] }.alias.draw(&mut stream);
            if leans {
                ratios.iter_mut().zip(&self.leans).for_each(|(ratio, lean)| *ratio *= lean.ratios[index]);
            }
            let card = &deck.cards(State::Free)[index];
            spins.push(index);
            payout = (payout + card.pay).min(deck.cap);
            remaining = remaining - 1 + card.award;
        }
        let mixture: f64 = TURNS.iter().map(|&lean| ratios[lean]).sum();
        // The floor stands in for odds so long that they overflow. It is far below a weight of 1 in the table.
        Some(Round { payout, weight: (1.0 / (mixture * self.start_lean.ratios[start])).max(1e-40) })
    }
}
