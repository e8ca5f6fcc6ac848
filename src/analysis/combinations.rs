//! The hits and the RTP of each symbol and run length in a reel game, as a PAR sheet lists them.
//!
//! Expectations add up whether or not lines are independent, so these are exact for a game of any size.

use crate::count::{self, Hits};
use crate::game::{Game, Rules, State, StateId};
use crate::output::output;
use crate::pay::RuleType;
use crate::rng::Odds;

output! {
    /// Every paying combination of a reel game, by symbol, longest first. The win cap is left out.
    pub struct Combinations {
        /// Of paid spins.
        #[serde(rename = "BASE")]
        pub base: Vec<Combination>,
        /// Of free spins, state by state; empty if there are none.
        #[serde(rename = "FREE")]
        pub free: Vec<Combination>,
    }

    /// The wins of one symbol at one count and wild multiplier.
    pub struct Combination {
        /// The rule by which it pays.
        pub rule_type: RuleType,
        /// The symbol or the mixed pay whose pay it is.
        pub symbol_id: String,
        /// In a game with listed triggers or bet modes: the state of its spins.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub state: Option<String>,
        /// In a state with reel sets: the one on which it comes. Its other figures allow for that set's chance.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub reel_set_id: Option<String>,
        /// Cells in the run, reels in the ways, or scatters.
        pub count: usize,
        /// The multiplier of the wilds on a line, times any that FULL_REELS gives the board.
        pub multiplier: u64,
        /// What one line, one way or the scatters pay, × bet, with `multiplier` and before the free multiplier.
        pub pay: f64,
        /// The mean number of these wins in a spin of the state, over all lines.
        pub hits: f64,
        /// Their number in a full cycle of the reels, which has as many boards as the product of the strips' lengths
        /// or total weights. It is of one reel set alone, and a mean where more than the stops is drawn.
        pub cycle_hits: f64,
        /// For ways: the mean number that pay in a spin, each counted with its wilds' multipliers.
        pub ways: Option<f64>,
        /// Its mean pay in a spin of the state, × bet, with the free multiplier.
        pub rtp: f64,
        /// Its part of the game's RTP; null if the feature never ends.
        pub contribution: Option<f64>,
    }
}

/// `free_spins` is the mean number in a round, uncapped, if it is finite. `None` for a game with outcome tables, and
/// where the count is out of reach.
pub(super) fn combinations(game: &Game, free_spins: Option<f64>) -> Option<Combinations> {
    let base = game.is_reel_game().then(|| of_state(game, StateId::BASE, Some(1.0)))??;
    Some(Combinations {
        base,
        free: if game.can_trigger() { of_state(game, StateId::FREE, free_spins)? } else { Vec::new() },
    })
}

/// The mean pay of a spin of a reel game, × bet, with its multipliers. `None` where the count is out of reach.
pub(super) fn mean_pay(game: &Game, state: State) -> Option<f64> {
    Some(of_state(game, state.into(), None)?.iter().fold(0.0, |sum, combination| sum + combination.rtp))
}

/// The same for the spins that draw one reel set.
pub(super) fn mean_pay_of_set(game: &Game, state: StateId, rules: &Rules) -> Option<f64> {
    Some(game.money.in_bets(count::mean_pay(rules)?) * spin_multiplier(game, state, rules))
}

pub(super) fn spin_multiplier(game: &Game, state: StateId, rules: &Rules) -> f64 {
    game.multiplier(state) as f64 * rules.multiplier.mean()
}

pub(super) fn of_state(game: &Game, state: StateId, spins_per_round: Option<f64>) -> Option<Vec<Combination>> {
    let mut all = Vec::new();
    for (_, set, chance) in game.state(state).drawn_sets() {
        let rules = &*set.rules;
        let (cycle, spin_multiplier) = (cycle(rules), spin_multiplier(game, state, rules));
        all.extend(count::hits(rules)?.iter().map(|&Hits { event, hits, ways }| {
            let pay = game.money.in_bets(event.pay as f64);
            let rtp = chance * ways.unwrap_or(hits) * pay * spin_multiplier;
            Combination {
                rule_type: event.rule,
                symbol_id: event.paid_id(rules).into(),
                state: (!game.is_two_state).then(|| game.state(state).name.clone()),
                reel_set_id: set.id.clone(),
                count: event.count,
                multiplier: event.factor,
                pay,
                hits: chance * hits,
                cycle_hits: in_cycle(hits, cycle),
                ways: ways.map(|ways| chance * ways),
                rtp,
                contribution: spins_per_round.map(|spins| spins * rtp),
            }
        }));
    }
    Some(all)
}

/// The number in a cycle of what comes `per_spin` times on average.
pub(crate) fn in_cycle(per_spin: f64, cycle: f64) -> f64 {
    // Only a draw besides the stops can make it a fraction. Otherwise that is rounding.
    let (number, whole) = (per_spin * cycle, (per_spin * cycle).round());
    if (number - whole).abs() <= 1e-12 * whole { whole } else { number }
}

/// The product of the reels' numbers of stops or total weights. With cell weights, of every cell's total weight.
pub(crate) fn cycle(rules: &Rules) -> f64 {
    let total = |odds: &Odds| odds.weights().iter().sum::<f64>();
    let of_reel = |col: usize| match (&rules.cell_weights, &rules.stop_weights) {
        (Some(odds), _) => libm::pow(odds[col].odds().map_or(1.0, total), rules.heights.on_reel(col) as f64),
        (_, Some(odds)) => total(&odds[col]),
        _ => rules.stop_chances(col).count() as f64,
    };
    (0..rules.cols).map(of_reel).product()
}
