//! `describeRules`: what each modifier does, and what each reel set pays. Nothing is sampled.

use super::combinations::mean_pay_of_set;
use crate::count;
use crate::design::states::{find_field, owner};
use crate::error::Message;
use crate::game::{Game, State};
use crate::mechanics::awards::{self, Award};
use crate::output::output;
use crate::payoff::{Payoff, RetriggerChain};
use crate::pools::{awards_of_counts, scatter_counts_of_set};

output! {
    /// A design's modifiers and reel sets.
    pub struct RulesDescription {
        /// Each modifier that is played, once.
        pub modifiers: Vec<ModifierDescription>,
        /// The reel sets of each state that is played.
        pub reel_sets: Vec<ReelSetRow>,
    }

    /// A modifier in a sentence.
    pub struct ModifierDescription {
        /// Where it is written, such as `gameRules.BASE.modifiers[0]`.
        pub path: String,
        /// The sentence.
        #[serde(flatten)]
        pub text: Message,
    }

    /// One reel set of a state. Its figures are exact and before the cap, or null where the count is out of reach.
    pub struct ReelSetRow {
        /// The state that draws it.
        pub state: String,
        /// Its id.
        pub id: String,
        /// The chance that a spin of the state draws it.
        pub probability: f64,
        /// The mean pay of a spin on it, × bet, with its multipliers.
        pub pay: Option<f64>,
        /// The chance that a spin on it triggers.
        pub trigger_rate: Option<f64>,
        /// The game's RTP if this set had all the weight of its list; null too if the feature would never end, or the
        /// game has listed triggers, bet modes or memory.
        pub rtp: Option<f64>,
    }
}

/// The mean pay of a spin, and the chance of each count of the symbol that triggers.
#[derive(Clone, Default)]
struct SpinMeans {
    pay: f64,
    scatters: Vec<f64>,
}

impl SpinMeans {
    fn of_set(game: &Game, state: State, set: usize) -> Option<Self> {
        let rules = &game.state(state).sets[set].rules;
        Some(Self { pay: mean_pay_of_set(game, state.into(), rules)?, scatters: scatter_counts_of_set(rules)? })
    }

    fn mixed(game: &Game, state: State, sets: &[Option<Self>]) -> Option<Self> {
        let mut all = Self::default();
        for (index, _, chance) in game.state(state).drawn_sets() {
            let Self { pay, scatters } = sets.get(index)?.as_ref()?;
            all.pay += chance * pay;
            all.scatters.resize(scatters.len(), 0.0);
            all.scatters.iter_mut().zip(scatters).for_each(|(sum, given)| *sum += chance * given);
        }
        Some(all)
    }

    fn awards(&self, game: &Game, state: State) -> Payoff {
        awards_of_counts(game, state, &self.scatters)
    }

    /// The RTP of a game with these paid spins.
    fn rtp(&self, game: &Game, free: Option<&Self>) -> Option<f64> {
        let base = self.awards(game, State::Base);
        if base.moments.spins == 0.0 {
            return Some(self.pay);
        }
        let family = RetriggerChain::of(game, &base, &free?.awards(game, State::Free)).ok()?;
        Some(self.pay + base.moments.spins * family.spins * free?.pay)
    }
}

fn played_states(game: &Game) -> impl Iterator<Item = State> + Clone {
    State::ALL.into_iter().filter(|&state| state == State::Base || game.can_trigger())
}

/// Puts each modifier of a game in a sentence, and prices each of its reel sets.
pub fn describe_rules(game: &Game) -> RulesDescription {
    RulesDescription {
        modifiers: modifiers(game),
        reel_sets: if game.is_two_state { reel_sets(game) } else { of_any_states(game) },
    }
}

fn modifiers(game: &Game) -> Vec<ModifierDescription> {
    let mut all: Vec<ModifierDescription> = Vec::new();
    for state in &game.states {
        for (index, set) in state.sets.iter().enumerate() {
            let Some((_, list)) = find_field(game.design(), &state.name, index, "modifiers") else { continue };
            for (place, modifier) in set.rules.modifiers.iter().enumerate() {
                let path = format!("{list}[{place}]");
                if all.iter().all(|known| known.path != path) {
                    all.push(ModifierDescription { path, text: modifier.describe(&set.rules) });
                }
            }
        }
    }
    all
}

fn reel_sets(game: &Game) -> Vec<ReelSetRow> {
    let listing = played_states(game).filter(|&state| game.state(state).set_odds.is_some());
    if listing.clone().next().is_none() {
        return Vec::new();
    }
    let mut sets: [Vec<Option<SpinMeans>>; 2] = Default::default();
    for state in played_states(game) {
        sets[state as usize] =
            (0..game.state(state).sets.len()).map(|set| SpinMeans::of_set(game, state, set)).collect();
    }
    let whole = State::ALL.map(|state| SpinMeans::mixed(game, state, &sets[state as usize]));
    let list_of = |state: State| owner(game.design(), &game.state(state).name, "reelSets");
    let row = |state: State, index: usize| {
        let [base, free] = State::ALL.map(|other| match list_of(other) == list_of(state) {
            true => sets[other as usize].get(index)?.as_ref(),
            false => whole[other as usize].as_ref(),
        });
        let own = sets[state as usize][index].as_ref();
        ReelSetRow {
            state: state.to_string(),
            id: game.state(state).sets[index].id.clone().unwrap_or_default(),
            probability: game.state(state).set_chance(index),
            pay: own.map(|own| own.pay),
            trigger_rate: own.map(|own| own.awards(game, state).moments.trigger),
            rtp: base.and_then(|base| base.rtp(game, free)),
        }
    };
    listing.flat_map(|state| (0..game.state(state).sets.len()).map(move |index| row(state, index))).collect()
}

fn of_any_states(game: &Game) -> Vec<ReelSetRow> {
    let mut rows = Vec::new();
    for (id, state) in
        game.played_states().into_iter().map(|id| (id, game.state(id))).filter(|(_, state)| state.set_odds.is_some())
    {
        let is_counted = state.sets.iter().all(|set| !set.rules.changes_memory());
        for (index, set) in state.sets.iter().enumerate() {
            let awards = count::award_odds(&set.rules).filter(|_| is_counted);
            let mean = |of: &dyn Fn(&[Award]) -> f64| {
                Some(awards.as_ref()?.iter().fold(0.0, |sum, (list, chance)| sum + chance * of(list)))
            };
            let direct = mean(&|list| game.money.in_bets(awards::total_pay(list.iter().copied()) as f64));
            rows.push(ReelSetRow {
                state: state.name.clone(),
                id: set.id.clone().unwrap_or_default(),
                probability: state.set_chance(index),
                pay: direct.and_then(|direct| Some(direct + mean_pay_of_set(game, id, &set.rules)?)),
                trigger_rate: mean(&|list| list.iter().any(|award| award.pay() == 0).into()),
                rtp: None,
            });
        }
    }
    rows
}
