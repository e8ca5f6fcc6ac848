//! The headline figures, in closed form from what the pools or the strips really pay.

use super::rows::{self, OutcomeRows};
use crate::design::read::options_of;
use crate::error::{Code, Error, Issue, Result, msg, output};
use crate::feature::{ASSUMED_FREE_PAY, FreeSpin, Moments};
use crate::game::{Game, State};
use crate::pools::{Pools, Supply};

options_of! {
    /// The options of `analyze`.
    pub struct AnalyzeOptions {
        /// Pools from `buildPools`. Default: the design's own.
        "pools" => pools: Pools,
    }
}

output! {
    /// What a game pays. Rates are fractions and amounts are multiples of the bet. A figure is null where it cannot
    /// be known, and `issues` then says why.
    pub struct Analysis {
        /// All wins ÷ all bets.
        pub rtp: Rtp,
        /// The share of paid spins whose own pay is above 0.
        pub hit_rate: Option<f64>,
        /// The share of rounds that win anything.
        pub round_hit_rate: Option<f64>,
        /// The share of paid spins that win free spins.
        pub trigger_rate: Option<f64>,
        /// The mean length of a feature, retriggers included.
        pub expected_free_spins: Option<f64>,
        /// The mean win of a feature's free spins.
        pub feature_value: Option<f64>,
        /// The standard deviation of a whole round's win.
        pub std_dev: Option<f64>,
        /// The number for `poolConfig.featureValue`; null where no board is classed by it.
        pub pool_feature_value: Option<f64>,
        /// The names of the figures that are not exact.
        pub estimated: Vec<&'static str>,
        /// Why a figure is null, then warnings and advice.
        pub issues: Vec<Issue>,
        /// Each outcome's part.
        pub outcomes: OutcomeRows,
        /// The design's fingerprint.
        pub fingerprint: String,
    }

    /// The RTP that is meant and the RTP that is paid.
    #[derive(Copy)]
    pub struct Rtp {
        /// Weights × the ranges' midpoints. Null in a reel game.
        pub target: Option<Split>,
        /// Weights × what the boards really pay.
        pub actual: Option<Split>,
    }

    /// An RTP by the state that pays it.
    #[derive(Copy)]
    pub struct Split {
        /// From paid spins.
        pub base: f64,
        /// From free spins.
        pub free: f64,
        /// Their sum.
        pub total: f64,
    }
}

impl Split {
    pub(super) fn new(base: f64, free: f64) -> Self {
        Self { base, free, total: base + free }
    }
}

/// Computes what a game pays. After a change of weights alone, no pool is rebuilt.
///
/// # Errors
/// If stored pools do not belong to the design. An empty pool or an endless feature is no error: `rtp.actual` is then
/// `None`, and `issues` says why.
pub fn analyze(game: &Game, options: &AnalyzeOptions) -> Result<Analysis> {
    let supply = Supply::new(game, options.pools.as_ref())?;
    let issues = supply.obstacles(game);
    let base = supply.moments(game, State::Base);
    let known_base = supply.is_filled(State::Base).then_some(base);
    let free = supply.free_spin(game).ok();
    let known_free = free.filter(|_| supply.is_filled(State::Free));
    let whole = known_free.filter(|_| issues.is_empty());
    let award = supply.mean_award(game);
    let target_spins = target_free_spins(game, &supply);
    Ok(Analysis {
        rtp: Rtp {
            target: target(game, target_spins),
            actual: whole.map(|free| Split::new(base.pay, base.spins * free.mean)),
        },
        hit_rate: known_base.map(|base| base.hit),
        round_hit_rate: whole.map(|_| round_hit_rate(game, &supply)),
        trigger_rate: known_base.map(|base| base.trigger),
        expected_free_spins: known_free.map(|free| award * free.spins),
        feature_value: known_free.map(|free| award * free.mean),
        std_dev: whole.map(|free| base.std_dev_with(&free)),
        pool_feature_value: supply.current_feature_value,
        estimated: if supply.is_sampled { vec!["hitRate", "roundHitRate", "stdDev"] } else { Vec::new() },
        outcomes: rows::rows(game, &supply, whole.map(|free| (base.spins * free.spins, free))),
        issues,
        fingerprint: game.fingerprint(),
    })
}

/// The spins that a state's spin is meant to award: those of its FEATURE outcomes, whether or not they have boards.
fn target_award(game: &Game, supply: &Supply, state: State) -> f64 {
    let rules = game.rules(state);
    let features = game.table(state).outcomes.iter().zip(supply.sources(state)).filter(|(o, _)| o.is_feature());
    let smallest = f64::from(rules.award(rules.min_scatters()));
    features.map(|(_, source)| source.probability * source.moments(game, state).mean_award().unwrap_or(smallest)).sum()
}

/// The free spins per round that the target RTP counts; `None` if they never end.
fn target_free_spins(game: &Game, supply: &Supply) -> Option<f64> {
    if !game.table(State::Base).has_feature {
        return Some(0.0);
    }
    let free = FreeSpin::new(&Moments { spins: target_award(game, supply, State::Free), ..Moments::default() }).ok()?;
    Some(target_award(game, supply, State::Base) * free.spins)
}

fn target(game: &Game, free_spins: Option<f64>) -> Option<Split> {
    let mean = |state| {
        let table = game.table(state);
        let parts = table.outcomes.iter().map(|outcome| table.probability(outcome) * rows::target_pay(game, outcome));
        parts.reduce(|sum, part| sum + part)
    };
    let free_pay = mean(State::Free).unwrap_or(ASSUMED_FREE_PAY) * game.free_multiplier as f64;
    Some(Split::new(mean(State::Base)?, free_spins? * free_pay + 0.0))
}

/// One less the chance that a round pays nothing at all.
fn round_hit_rate(game: &Game, supply: &Supply) -> f64 {
    let misses = |state| -> Vec<(i32, f64)> {
        let blanks = supply.shares(state).filter(|share| share.score.pay == 0);
        blanks.map(|share| (game.rules(state).award(share.score.scatters.into()) as i32, share.probability)).collect()
    };
    // The chance that a spin pays nothing, and neither does any spin that it awards; and its slope.
    let all_blank = |misses: &[(i32, f64)], q: f64| {
        let terms =
            misses.iter().map(|&(spins, p)| (p * q.powi(spins), p * f64::from(spins) * q.powi((spins - 1).max(0))));
        terms.fold((0.0, 0.0), |sum, term| (sum.0 + term.0, sum.1 + term.1))
    };
    // Newton's method from 0 climbs to the fixed point, since the function is convex with a slope under 1.
    let free = misses(State::Free);
    let mut blank_family = 0.0;
    for _ in 0..100 {
        let (value, slope) = all_blank(&free, blank_family);
        let step = (value - blank_family) / (1.0 - slope);
        if !step.is_finite() || step < 1e-17 {
            break;
        }
        blank_family = (blank_family + step).min(1.0);
    }
    let later = misses(State::Base).into_iter().map(|(spins, p)| p * (1.0 - blank_family.powi(spins)));
    supply.moments(game, State::Base).hit + later.sum::<f64>()
}
