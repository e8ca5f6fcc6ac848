//! The headline figures, in closed form from what the pools or the strips really pay.

use super::advice::advice;
use super::buy::BonusBuy;
use super::combinations::{Combinations, combinations};
use super::lattice::{Spin, feature_product};
use super::not_negative;
use super::rows::{self, OutcomeRows};
use super::std_errors::{Estimates, StdErrors, largest, sampling_error};
use super::top::{Prize, prize_error, top_spin, top_win};
use super::worth::{Pricer, Worth, played};
use crate::error::{Issue, Result};
use crate::game::{Game, State};
use crate::output::output;
use crate::payoff::{ASSUMED_FREE_PAY, FreeSpin, Moments};
use crate::pools::{Pools, Supply};
use crate::read::declare::options_of;

options_of! {
    /// The options of `analyze`.
    pub struct AnalyzeOptions {
        /// Pools from `buildPools`. Default: the design's own.
        "pools" => pools: Pools,
        /// An RTP under this gets a warning. Default 0.75.
        "minRtp" => min_rtp: f64,
        /// A top win rarer than one in this many rounds gets a warning. Default 100 million.
        "maxTopWinOdds" => max_top_win_odds: f64,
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
        /// The mean length of a feature, retriggers included. Under a cap, only the spins that are played count.
        pub expected_free_spins: Option<f64>,
        /// The mean win of a feature's free spins. Under a cap, only what is paid counts.
        pub feature_value: Option<f64>,
        /// The standard deviation of a whole round's win.
        pub std_dev: Option<f64>,
        /// The largest win of a round and its chance; null where retriggers can add to it without end and there is no cap.
        pub top_win: Option<Prize>,
        /// The largest pay of one spin, multiplied and capped, and how many spins per round draw it.
        pub top_spin: Option<Prize>,
        /// A bought round; null without `featureConfig.buyCost` or a trigger.
        pub bonus_buy: Option<BonusBuy>,
        /// The number for `poolConfig.featureValue`; null where no board is classed by it.
        pub pool_feature_value: Option<f64>,
        /// The names of the figures that are not exact.
        pub estimated: Vec<&'static str>,
        /// The standard error of each of those, or a bound on its error where pays were binned. That of `rtp` holds for
        /// each of its parts. For `topWin` and `topSpin` it is of the chance, for `bonusBuy` of the RTP, and for
        /// `outcomes` of any contribution.
        pub std_errors: StdErrors,
        /// Why a figure is null, then every warning of `validate`, then warnings on the pools, and advice.
        pub issues: Vec<Issue>,
        /// Each outcome's part.
        pub outcomes: OutcomeRows,
        /// Hits and RTP by symbol and run length; null unless it is a reel game, and where its modifiers put them out of reach.
        pub combinations: Option<Combinations>,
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
    not_negative(options.min_rtp, "options.minRtp")?;
    not_negative(options.max_top_win_odds, "options.maxTopWinOdds")?;
    Ok(analysis_of(game, &Supply::new(game, options.pools.as_ref())?, options))
}

pub(crate) fn analysis_of(game: &Game, supply: &Supply, options: &AnalyzeOptions) -> Analysis {
    let mut analysis = figures(game, supply);
    if supply.is_sampled {
        let replicates: Vec<Analysis> = supply.replicates(game).iter().map(|other| figures(game, other)).collect();
        add_sampling_errors(&mut analysis, &replicates);
    }
    let obstacles = analysis.issues.clone();
    analysis.issues.extend(game.warnings().iter().filter(|warning| !obstacles.contains(warning)).cloned());
    analysis.issues.extend(supply.warnings(game));
    analysis.issues.extend(advice(game, supply, &analysis, options));
    analysis
}

fn add_sampling_errors(analysis: &mut Analysis, replicates: &[Analysis]) {
    let error =
        |figure: &dyn Fn(&Analysis) -> Option<f64>| sampling_error(replicates, &|other| figure(other).unwrap_or(0.0));
    let of_rtp = |part: fn(Split) -> f64| error(&|other| other.rtp.actual.map(part));
    if let Some(buy) = &mut analysis.bonus_buy {
        buy.add_sampling_errors(&replicates.iter().filter_map(|other| other.bonus_buy).collect::<Vec<_>>());
    }
    let errors = [
        ("rtp", largest([of_rtp(|rtp| rtp.total), of_rtp(|rtp| rtp.base), of_rtp(|rtp| rtp.free)])),
        ("hitRate", error(&|other| other.hit_rate)),
        ("triggerRate", error(&|other| other.trigger_rate)),
        ("roundHitRate", error(&|other| other.round_hit_rate)),
        ("expectedFreeSpins", error(&|other| other.expected_free_spins)),
        ("featureValue", error(&|other| other.feature_value)),
        ("stdDev", error(&|other| other.std_dev)),
        ("topWin", prize_error(analysis.top_win, &mut replicates.iter().map(|other| other.top_win))),
        ("topSpin", prize_error(analysis.top_spin, &mut replicates.iter().map(|other| other.top_spin))),
        ("bonusBuy", error(&|other| other.bonus_buy.map(|buy| buy.rtp))),
    ];
    for (name, error) in errors {
        if let Some(sum) = analysis.std_errors.get_mut(name) {
            *sum += error;
        }
    }
}

/// The analysis without its warnings and advice, and with the errors from binning alone.
fn figures(game: &Game, supply: &Supply) -> Analysis {
    let issues = supply.obstacles(game);
    let base = supply.moments(State::Base);
    let known_base = supply.is_filled(State::Base).then_some(base);
    let free = supply.free_spin(game).ok().filter(|_| supply.is_filled(State::Free));
    let pricer = free.map(|free| Pricer::new(game, supply, free));
    let feature = pricer.as_ref().map(|pricer| pricer.triggered(supply));
    let whole = pricer.as_ref().filter(|_| issues.is_empty());
    let round = whole.map(|pricer| pricer.worth(&mut supply.payoff(State::Base).results()));
    let first: Vec<Spin> = played(game, supply, State::Base).collect();
    let priced = whole.zip(round);
    let binning = priced.map(|(pricer, round)| pricer.binning_error(&round, &mut supply.payoff(State::Base).results()));
    let binning = binning.unwrap_or_default();
    let feature_binning = match pricer.as_ref().zip(feature.filter(|feature| feature.is_binned)) {
        Some((pricer, feature)) => pricer.binning_error(&feature, &mut supply.triggering(game).into_iter()),
        None => Worth::default(),
    };
    let (top_win, top_error) =
        priced.map_or((None, None), |(pricer, round)| top_win(game, supply, pricer, &first, &round, &binning));
    let bought = feature.filter(|_| whole.is_some() && base.trigger > 0.0).zip(game.buy_cost);
    let bonus_buy = bought.map(|(feature, cost)| BonusBuy::new(supply, &feature, &feature_binning, cost));
    let (outcomes, rows_error) = rows::rows(game, supply, priced);

    let is_sampled = supply.is_sampled;
    let is_mean_sampled = supply.has_sampled_means || (is_sampled && game.cap.is_some());
    let is_binned = round.is_some_and(|round| round.is_binned);
    let is_feature_estimated = feature.is_some_and(|feature| feature.is_binned) || is_mean_sampled;
    let mut estimates = Estimates::default();
    estimates.add(is_binned || is_mean_sampled, "rtp", binning.mean());
    for name in ["hitRate", "roundHitRate"] {
        estimates.add(is_sampled, name, 0.0);
    }
    estimates.add(supply.has_sampled_means, "triggerRate", 0.0);
    // The top pay may be a free spin's, whose chance per round grows with the spins that are played.
    let top_spin = round.map(|round| top_spin(game, supply, &round));
    let spins_error = round.filter(|round| round.spins > 0.0).map_or(0.0, |round| binning.spins / round.spins);
    estimates.add(is_sampled || is_binned, "topSpin", top_spin.map_or(0.0, |top| top.probability * spins_error));
    estimates.add(is_feature_estimated, "expectedFreeSpins", feature_binning.spins);
    estimates.add(is_feature_estimated, "featureValue", feature_binning.free);
    estimates.add(is_binned || is_sampled, "stdDev", round.map_or(0.0, |round| round.std_dev_error(&binning)));
    estimates.add(top_win.is_some() && (top_error.is_some() || is_sampled), "topWin", top_error.unwrap_or(0.0));
    estimates.add(
        bonus_buy.is_some_and(|buy| buy.estimated),
        "bonusBuy",
        bonus_buy.map_or(0.0, |buy| buy.std_errors.rtp),
    );
    estimates.add(rows_error.is_some(), "outcomes", rows_error.unwrap_or(0.0) + 2.0 * binning.mean());
    Analysis {
        rtp: Rtp {
            target: target(game, target_free_spins(game, supply)),
            actual: round.map(|round| Split::new(round.base, round.free)),
        },
        hit_rate: known_base.map(|base| base.hit),
        round_hit_rate: whole.map(|_| round_hit_rate(game, supply, &first)),
        trigger_rate: known_base.map(|base| base.trigger),
        expected_free_spins: feature.map(|feature| feature.spins),
        feature_value: feature.map(|feature| feature.free),
        std_dev: round.map(|round| round.std_dev()),
        top_win,
        top_spin,
        bonus_buy,
        pool_feature_value: supply.current_feature_value,
        estimated: estimates.names,
        std_errors: estimates.errors,
        outcomes,
        combinations: combinations(game, free.map(|free| base.spins * free.spins)),
        issues,
        fingerprint: game.fingerprint(),
    }
}

/// The spins that a state's spin is meant to award: those of its FEATURE outcomes, whether or not they have boards.
fn target_award(game: &Game, supply: &Supply, state: State) -> f64 {
    let rules = game.rules(state);
    let features = game.table(state).outcomes.iter().zip(supply.sources(state)).filter(|(o, _)| o.is_feature());
    let smallest = f64::from(rules.award(rules.min_scatters()));
    features.map(|(_, source)| source.probability * source.payoff.moments.mean_award().unwrap_or(smallest)).sum()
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
    let free_pay = mean(State::Free).unwrap_or(ASSUMED_FREE_PAY) * game.multiplier(State::Free) as f64;
    Some(Split::new(mean(State::Base)?, free_spins? * free_pay + 0.0))
}

/// The chance that a round that starts with one of `first` pays anything.
pub(crate) fn round_hit_rate(game: &Game, supply: &Supply, first: &[Spin]) -> f64 {
    let blanks = played(game, supply, State::Free).filter(|spin| spin.pay == 0);
    // The chance that no spin of a feature pays.
    let blanks: Vec<_> = blanks.map(|spin| (spin.award, spin.probability)).collect();
    let all_blank = feature_product(&blanks, supply.limited().map(|graph| &**graph));
    let pays = |spin: &Spin| if spin.pay > 0 { 1.0 } else { 1.0 - all_blank(spin.award).min(1.0) };
    first.iter().fold(0.0, |sum, spin| sum + spin.probability * pays(spin)).min(1.0)
}
