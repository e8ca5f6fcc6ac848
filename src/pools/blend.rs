//! The part of adding up a state's sources that no weight changes. The last one of each state is kept.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::game::{Game, State, Trigger};
use crate::payoff::{Moments, Payoff, ScoreProbability, SpinResult};

pub(super) struct Blend {
    key: Key,
    /// Of a spin from each source.
    pub payoffs: Vec<Payoff>,
    /// The result of every score of any source, once, with no chance yet.
    results: Vec<SpinResult>,
    /// For each source, the place in `results` of each of its shares.
    places: Vec<Vec<u32>>,
}

/// The sources' shares, and all else that their payoffs depend on.
struct Key {
    sources: Vec<Arc<[ScoreProbability]>>,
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
    pub fn of(game: &Game, state: State, sources: Vec<Arc<[ScoreProbability]>>) -> Rc<Self> {
        let key = Key { sources, rules: (game.money.coins, game.multiplier(state), game.rules(state).trigger.clone()) };
        LAST.with_borrow_mut(|last| {
            let last = &mut last[state as usize];
            last.take_if(|last| last.key != key);
            Rc::clone(last.get_or_insert_with(|| Rc::new(Self::new(game, state, key))))
        })
    }

    fn new(game: &Game, state: State, key: Key) -> Self {
        let (mut results, mut known) = (Vec::new(), FxHashMap::default());
        let mut place = |share: &ScoreProbability| {
            let place = *known.entry(share.score).or_insert(results.len());
            results.extend(
                (place == results.len())
                    .then(|| SpinResult::of(game, state, ScoreProbability { probability: 0.0, ..*share })),
            );
            place as u32
        };
        let places = key.sources.iter().map(|shares| shares.iter().map(&mut place).collect()).collect();
        let payoffs = key.sources.iter().map(|shares| Payoff::of(game, state, shares)).collect();
        Self { key, payoffs, results, places }
    }

    /// The payoff of a spin, given the chance of each source.
    pub fn weighted(&self, probabilities: impl Iterator<Item = f64>) -> Payoff {
        let (mut results, mut moments) = (self.results.clone(), Moments::default());
        for ((payoff, places), probability) in self.payoffs.iter().zip(&self.places).zip(probabilities) {
            moments = moments.plus(probability, &payoff.moments);
            for (result, &place) in payoff.results().zip(places) {
                results[place as usize].probability += result.probability * probability;
            }
        }
        results.retain(|result| result.probability > 0.0);
        Payoff::with_moments(results, moments)
    }
}
