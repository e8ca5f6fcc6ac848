//! The part of adding up a state's sources that no weight changes. The last one of each state is kept.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use super::count::{Interner, score_key};
use crate::feature::{Moments, Share};
use crate::game::{Game, State, Trigger};
use crate::pay::Score;

pub(super) struct Blend {
    key: Key,
    /// Of a spin from each source.
    pub moments: Vec<Moments>,
    /// Every score of any source, once.
    scores: Vec<Score>,
    /// For each source, the place in `scores` of each of its shares.
    places: Vec<Vec<u32>>,
}

/// The sources' shares, and all else that their moments depend on.
struct Key {
    sources: Vec<Arc<[Share]>>,
    rules: (u64, u64, Option<Trigger>),
}

impl PartialEq for Key {
    fn eq(&self, other: &Self) -> bool {
        let mut pairs = self.sources.iter().zip(&other.sources);
        (&self.rules, self.sources.len()) == (&other.rules, other.sources.len())
            && pairs.all(|(own, others)| Arc::ptr_eq(own, others) || own == others)
    }
}

thread_local! {
    static LAST: RefCell<[Option<Rc<Blend>>; 2]> = const { RefCell::new([None, None]) };
}

impl Blend {
    pub fn of(game: &Game, state: State, sources: Vec<Arc<[Share]>>) -> Rc<Self> {
        let key = Key { sources, rules: (game.money.coins, game.multiplier(state), game.rules(state).trigger.clone()) };
        LAST.with_borrow_mut(|last| {
            let last = &mut last[state as usize];
            last.take_if(|last| last.key != key);
            Rc::clone(last.get_or_insert_with(|| Rc::new(Self::new(game, state, key))))
        })
    }

    fn new(game: &Game, state: State, key: Key) -> Self {
        let (mut scores, mut known) = (Vec::new(), Interner::with_room(1_000));
        let mut place = |share: &Share| {
            let place = known.number(score_key(share.score));
            scores.extend((place == scores.len()).then_some(share.score));
            place as u32
        };
        let places = key.sources.iter().map(|shares| shares.iter().map(&mut place).collect()).collect();
        let moments = key.sources.iter().map(|shares| Moments::of(game, state, shares.iter().copied())).collect();
        Self { key, moments, scores, places }
    }

    /// The chance of each score that can come up, given that of each source.
    pub fn weighted(&self, probabilities: &mut dyn Iterator<Item = f64>) -> Vec<Share> {
        let mut blended: Vec<Share> = self.scores.iter().map(|&score| Share { score, probability: 0.0 }).collect();
        for ((shares, places), probability) in self.key.sources.iter().zip(&self.places).zip(probabilities) {
            for (share, &place) in shares.iter().zip(places) {
                blended[place as usize].probability += share.probability * probability;
            }
        }
        blended.retain(|share| share.probability > 0.0);
        blended
    }
}
