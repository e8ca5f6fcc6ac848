//! The RTP before the cap and the trigger rate of one set of strips after another. Only rules that are new are counted.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::combinations::spin_multiplier;
use super::graph;
use crate::count;
use crate::digest::Key;
use crate::game::{Game, Mode, Rules, Start, State};
use crate::payoff::{Payoff, RetriggerChain};
use crate::pools::{awards_of_counts, scatter_counts_of_set};

#[derive(Default)]
pub(crate) struct RtpCounter {
    /// By the key of a set's rules: the mean pay of a board in units, and the chance of each count of its scatter. The
    /// key leaves out the multiplier of the spin, so the pay does too.
    sets: FxHashMap<Key, (f64, Vec<f64>)>,
}

impl RtpCounter {
    /// `None` where that is out of reach, or features never end. Of a paid spin that is bought to trigger, it leaves
    /// out the spin's own pay.
    pub fn rtp(&mut self, game: &Game, mode: &Mode) -> Option<f64> {
        if !game.is_two_state {
            return graph::preview(game, mode).uncapped_rtp;
        }
        let (pay, base) = self.state(game, State::Base)?;
        if base.moments.trigger == 0.0 {
            return Some(pay);
        }
        let (free_pay, free) = self.state(game, State::Free)?;
        let chain = RetriggerChain::of(game, &base, &free).ok()?;
        chain.check_length(base.moments.mean_award()?).ok()?;
        let of_features = base.moments.spins * chain.spins * free_pay;
        Some(
            if mode.start == Start::Triggering { of_features / base.moments.trigger } else { pay + of_features }
                / mode.cost,
        )
    }

    fn state(&mut self, game: &Game, state: State) -> Option<(f64, Payoff)> {
        let (mut pay, mut counts) = (0.0, Vec::new());
        for (_, set, chance) in game.state(state).drawn_sets() {
            let (own_pay, own_counts) = match self.sets.entry(set.rules.key) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(place) => {
                    place.insert((count::mean_pay(&set.rules)?, scatter_counts_of_set(&set.rules)?))
                }
            };
            pay += chance * (game.money.in_bets(*own_pay) * spin_multiplier(game, state.into(), &set.rules));
            counts.resize(own_counts.len(), 0.0);
            counts.iter_mut().zip(own_counts).for_each(|(sum, given)| *sum += chance * *given);
        }
        Some((pay, awards_of_counts(game, state, &counts)))
    }
}

/// The chance that the first board of a mode's paid spin wins a feature. `None` where that is out of reach.
pub(crate) fn first_board_trigger_rate(game: &Game, mode: &Mode) -> Option<f64> {
    let of_set = |rules: &Rules| -> Option<f64> {
        if rules.listed_triggers.is_empty() {
            let counts = scatter_counts_of_set(rules)?.into_iter().enumerate();
            return Some(counts.filter(|&(count, _)| rules.triggers(count)).map(|(_, chance)| chance).sum());
        }
        let lists = count::award_odds(rules)?.into_iter();
        Some(
            lists
                .filter(|(list, _)| list.iter().any(|award| award.feature().is_some()))
                .map(|(_, chance)| chance)
                .sum(),
        )
    };
    let sets = game.state(mode.paid_state()?).drawn_sets();
    sets.map(|(_, set, chance)| Some(chance * of_set(&set.rules.first_board())?)).sum()
}
