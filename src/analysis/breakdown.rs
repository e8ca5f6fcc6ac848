//! The RTP by symbol and by the depth of a cascade, and the odds of each length of cascade.

use super::std_errors::{largest, sampling_error};
use crate::count;
use crate::game::{Game, Rules, State};
use crate::output::output;
use crate::pools::SpinOdds;
use crate::sample::Breakdown;

output! {
    /// Where the RTP of a game with cascades, clusters or pays anywhere comes from. The win cap is left out.
    pub struct Breakdowns {
        /// Of paid spins.
        #[serde(rename = "BASE")]
        pub base: StateBreakdown,
        /// Of all free spins, in any state; its lists are empty if there are none.
        #[serde(rename = "FREE")]
        pub free: StateBreakdown,
    }

    /// Each list adds up to what those spins' boards pay of the RTP. A standard error is 0 where its figure is exact.
    #[derive(Default)]
    pub struct StateBreakdown {
        /// From the first board on, as far as any cascade went.
        pub depths: Vec<DepthRow>,
        /// The symbols and mixed pays that pay anything.
        pub symbols: Vec<SymbolRow>,
    }

    /// The boards that come after some number of falls.
    pub struct DepthRow {
        /// The falls: 0 for a spin's first board.
        pub depth: usize,
        /// The chance that a spin of the state has exactly this many.
        pub probability: f64,
        /// Its standard error.
        pub probability_std_error: f64,
        /// The part of the game's RTP that such boards pay, with every multiplier. Scatters pay where they are counted.
        pub rtp: f64,
        /// Its standard error.
        pub rtp_std_error: f64,
    }

    /// What one symbol or mixed pay pays.
    pub struct SymbolRow {
        /// Its id.
        pub id: String,
        /// Its part of the game's RTP.
        pub rtp: f64,
        /// Its standard error.
        pub rtp_std_error: f64,
    }
}

impl Breakdowns {
    /// The largest standard error of a part of the RTP.
    pub(super) fn largest_error(&self) -> f64 {
        let states = || [&self.base, &self.free].into_iter();
        let of_depths = states().flat_map(|state| &state.depths).map(|row| row.rtp_std_error);
        largest(of_depths.chain(states().flat_map(|state| &state.symbols).map(|row| row.rtp_std_error)))
    }
}

/// `None` unless some rules of the game are traced and its free spins end.
pub(super) fn breakdowns(game: &Game, odds: &SpinOdds, replicates: &[SpinOdds]) -> Option<Breakdowns> {
    State::ALL.iter().flat_map(|&state| odds.sources(state)).find(|source| source.breakdown.is_some())?;
    Some(Breakdowns {
        base: of_state(game, State::Base, odds, replicates)?,
        free: of_state(game, State::Free, odds, replicates)?,
    })
}

fn payers(rules: &Rules) -> impl Iterator<Item = &str> {
    rules.symbols.iter().map(|symbol| &*symbol.id).chain(rules.mixed_pays.iter().map(|mixed| &*mixed.id))
}

fn of_state(game: &Game, state: State, odds: &SpinOdds, replicates: &[SpinOdds]) -> Option<StateBreakdown> {
    let sets = &game.state(state).sets;
    let count = |rules: &Rules| Some(Breakdown::of_hits(rules, count::hits(rules)?.iter()));
    let counted: Vec<Option<Breakdown>> =
        odds.sources(state).iter().zip(sets).map(|(_, set)| count(&set.rules)).collect();
    let whole = |odds: &SpinOdds| {
        let spins = match state {
            State::Base => 1.0,
            State::Free => odds.moments(State::Base).spins * odds.free_spin(game).ok()?.spins,
        };
        let mut sum = Breakdown::default();
        for ((source, set), counted) in
            odds.sources(state).iter().zip(sets).zip(&counted).filter(|((source, _), _)| source.probability > 0.0)
        {
            let multiplier = game.multiplier(state) as f64 * set.rules.multiplier.mean();
            sum.add(
                source.probability,
                game.money.in_bets(spins * multiplier),
                counted.as_ref().or(source.breakdown.as_deref())?,
            );
        }
        Some(sum)
    };
    Some(StateBreakdown::new(
        game.rules(state),
        &whole(odds)?,
        &replicates.iter().filter_map(whole).collect::<Vec<_>>(),
    ))
}

impl StateBreakdown {
    /// From the sums of all spins, as parts of the RTP, and the same of each replicate.
    pub(super) fn new(rules: &Rules, all: &Breakdown, others: &[Breakdown]) -> Self {
        let at = |list: fn(&Breakdown) -> &Vec<f64>, index: usize| {
            let figure = |breakdown: &Breakdown| list(breakdown).get(index).copied().unwrap_or(0.0);
            let is_exact = others.iter().all(|other| (figure(other) - figure(all)).abs() <= 1e-12 * figure(all).abs());
            (figure(all), if is_exact || others.len() < 2 { 0.0 } else { sampling_error(others, &figure) })
        };
        let depth_row = |depth| {
            let (probability, probability_std_error) = at(|breakdown| &breakdown.lengths, depth);
            let (rtp, rtp_std_error) = at(|breakdown| &breakdown.by_depth, depth);
            DepthRow { depth, probability, probability_std_error, rtp, rtp_std_error }
        };
        let symbol_row = |(index, id): (usize, &str)| {
            let (rtp, rtp_std_error) = at(|breakdown| &breakdown.by_payer, index);
            (rtp > 0.0).then(|| SymbolRow { id: id.into(), rtp, rtp_std_error })
        };
        Self {
            depths: (0..all.lengths.len()).map(depth_row).collect(),
            symbols: payers(rules).enumerate().filter_map(symbol_row).collect(),
        }
    }
}
