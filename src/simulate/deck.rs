//! Draws what one spin pays. All of it comes from the outcome stream, so boards and visuals cannot touch it.

use std::sync::Arc;

use crate::game::{Game, State};
use crate::pay::Score;
use crate::pay::strips::{Stops, Strips};
use crate::pools::{BoardPool, Supply};
use crate::rng::{Alias, Stream};

/// What a spin drew.
#[derive(Clone, Copy, Debug)]
pub(super) struct Deal {
    /// The outcome's place in its table; 0 in a reel game.
    pub outcome: usize,
    /// For a range outcome, the board's place in its pool.
    pub pick: usize,
    pub score: Score,
}

/// Where the spins of one state come from.
pub(super) enum Deck {
    Outcomes { alias: Alias, cards: Vec<Card> },
    Reels { strips: Strips, stops: Stops },
}

/// What one outcome pays.
pub(super) enum Card {
    Fixed(Score),
    Pool(Arc<BoardPool>),
}

impl Deck {
    /// `supply` is that of a playable game, or `None` for a reel game.
    pub fn new(game: &Game, state: State, supply: Option<&Supply>) -> Self {
        let rules = game.rules(state);
        let Some(supply) = supply else {
            let strips = rules.reels.as_deref().expect("both states of a reel game have strips");
            return Self::Reels { strips: Strips::new(rules, strips), stops: Stops::default() };
        };
        let outcomes = &game.table(state).outcomes;
        let cards = outcomes.iter().zip(supply.sources(state)).map(|(outcome, source)| match &source.pool {
            Some(pool) if outcome.range().is_some() => Card::Pool(pool.clone()),
            _ => Card::Fixed(source.shares.first().map(|share| share.score).unwrap_or_default()),
        });
        let weights: Vec<f64> = outcomes.iter().map(|outcome| outcome.weight).collect();
        Self::Outcomes { alias: Alias::new(&weights), cards: cards.collect() }
    }

    #[inline(always)]
    pub fn deal(&mut self, stream: &mut Stream) -> Deal {
        match self {
            Self::Outcomes { alias, cards } => {
                let outcome = alias.draw(stream);
                match &cards[outcome] {
                    &Card::Fixed(score) => Deal { outcome, pick: 0, score },
                    Card::Pool(pool) => {
                        let pick = stream.below(pool.scores.len());
                        Deal { outcome, pick, score: pool.scores[pick] }
                    }
                }
            }
            Self::Reels { strips, stops } => Deal { outcome: 0, pick: 0, score: spin_reels(strips, stops, stream) },
        }
    }
}

#[inline(never)]
fn spin_reels(strips: &Strips, stops: &mut Stops, stream: &mut Stream) -> Score {
    strips.spin(stream, stops);
    strips.score(stops)
}
