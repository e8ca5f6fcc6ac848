//! The distribution of a board's value.

use std::collections::BTreeMap;

use super::by_chance::StateOdds;
use super::census::CensusPlanner;
use super::coverage::{Coverage, coverage};
use super::generated::GeneratedPools;
use super::pool_source::PoolSource;
use super::score_distribution::{ScoreDistribution, Side, TAIL, planner};
use super::target::Valuation;
use super::{spin_courses, spin_odds};

use crate::error::{Code, Error, Issue, Result, msg};
use crate::game::{Game, Range, State, StateId};
use crate::output::output;
use crate::payoff::ScoreProbability;
use crate::read::declare::{options_of, words};
use crate::rng::Seed;
use crate::sample::{REPLICATES, sampling_error};

const MOST_SAMPLES: u64 = 5_000_000;
/// With no more different values than this, each is a bin of its own.
const MOST_SINGLE_BINS: usize = 24;
const BINS_PER_DECADE: f64 = 8.0;
const MOST_COMMON: usize = 5;

options_of! {
    /// The options of `estimateDistribution`.
    pub struct DistributionOptions {
        /// Whose boards. Default BASE.
        "state" => state: State,
        /// The same by name, for any state. In JavaScript, `state` takes any name too.
        "stateName" => state_name: String,
        /// The bet mode whose paid spin deals them, where no state is given.
        "mode" => mode: String,
        /// The effort where boards cannot be counted, as boards to deal; up to 5,000,000. Default 500,000.
        "samples" => samples: u64,
        /// The seed for sampling. Default: the pools' seed.
        "seed" => seed: Seed,
    }
}

words! {
    /// How a distribution was found.
    #[non_exhaustive]
    pub enum DistributionMethod {
        /// Every board was counted.
        #[default]
        Exact = "exact",
        /// Boards were sampled, or the wins of whole rounds were binned.
        Sampled = "sampled",
    }
}

output! {
    /// The value of a board by chance, × bet: its pay, plus the feature's worth where that classes boards.
    pub struct Distribution {
        /// Whether it was counted or sampled.
        pub method: DistributionMethod,
        /// The lowest value of a board that was found.
        pub min: f64,
        /// The highest value of a board that was found.
        pub max: f64,
        /// The mean, which is exact by either method unless `estimated` names it.
        pub avg: f64,
        /// The standard deviation.
        pub std_dev: f64,
        /// Bins that do not overlap, in order, on a logarithmic scale. Empty ones are left out.
        pub histogram: Vec<HistogramBin>,
        /// The likeliest values, likeliest first.
        pub most_common: Vec<CommonValue>,
        /// One row per outcome, in the table's order.
        pub coverage: Vec<Coverage>,
        /// The names of the figures that are not exact. Each row of `coverage` tells its own error.
        pub estimated: Vec<&'static str>,
        /// The standard error of each of those; for a list, the largest of its entries'.
        pub std_errors: BTreeMap<&'static str, f64>,
        /// The warnings of `validate`.
        pub issues: Vec<Issue>,
    }

    /// The boards with a value from `from` to `to`, both included.
    #[derive(Copy)]
    pub struct HistogramBin {
        /// The lowest value in the bin.
        pub from: f64,
        /// The highest value in the bin.
        pub to: f64,
        /// The share of all boards.
        pub probability: f64,
        /// The standard error of that share; 0 if it is exact.
        pub std_error: f64,
    }

    /// The boards with one value.
    #[derive(Copy)]
    pub struct CommonValue {
        /// The value.
        pub value: f64,
        /// The share of all boards.
        pub probability: f64,
        /// The standard error of that share; 0 if it is exact.
        pub std_error: f64,
    }
}

/// Of the spins of a state.
pub(crate) fn of_spins(game: &Game, options: &DistributionOptions) -> Result<Distribution> {
    if let Some(samples) = options.samples.filter(|samples| !(1..=MOST_SAMPLES).contains(samples)) {
        let code = if samples == 0 { Code::InvalidOption } else { Code::Limit };
        return Err(Error::new(code, "options.samples", msg!("Ask for 1 to 5,000,000 samples, not {0}.", samples)));
    }
    let state = game.chosen_state(options.state_name.as_deref(), options.state, options.mode.as_deref())?;
    if !(game.is_two_state && game.state(state).is_plain()) {
        return of_any_rules(game, state, options);
    }
    let state = state.kind();
    let feature_value = if state == State::Base { spin_odds::classing_value(game)? } else { None };
    let planner = planner(game, state, options.seed.as_ref(), options.samples.map(|samples| samples as usize))?;
    let scores = ScoreDistribution::of(&planner);
    let valuation = Valuation::of_state(game, state, feature_value);

    let mut shares = scores.shares.to_vec();
    if !scores.is_exact && valuation.bonus > 0.0 {
        shares.extend(Side::Above.explore(&planner, &valuation, Side::Above.extreme(&valuation, shares.iter())));
    }
    let outcomes = game.table(state).outcomes.iter();
    let coverage = match game.pools.algorithm {
        2 => weighted_coverage(game, state, options)?,
        _ => outcomes.map(|outcome| coverage(game, &planner, outcome, feature_value)).collect(),
    };
    let mut distribution = Distribution { coverage, ..summary(game, &values(game, &shares, &valuation)) };
    if !scores.is_exact {
        add_errors(&mut distribution, game, &planner, &valuation);
    }
    Ok(distribution)
}

/// Of a state with reel sets, drawn multipliers or rules that are not plain. Its errors come from replicates.
fn of_any_rules(game: &Game, state: StateId, options: &DistributionOptions) -> Result<Distribution> {
    let odds = StateOdds::new(game, state, options.seed.as_ref(), options.samples.map(|samples| samples as usize));
    let sets = game.state(state).drawn_sets().map(|(index, ..)| odds.of_set(index)).collect::<Result<Vec<_>>>()?;
    let replicates = (0..if sets.iter().all(|set| set.is_exact) { 0 } else { REPLICATES })
        .map(|replicate| odds.mixed(&|index| Ok(odds.replicate(index, replicate)?.shares)))
        .collect::<Result<Vec<_>>>()?;
    let whole = odds.mixed(&|index| Ok(odds.of_set(index)?.shares))?;
    let feature_value =
        if game.is_two_state && state == StateId::BASE { spin_odds::classing_value(game)? } else { None };
    let valuation = feature_value.map_or(Valuation::ANY, |value| Valuation::of_state(game, State::Base, Some(value)));
    let mut distribution = of_shares(game, &valuation, &whole, &replicates, sets.iter().all(|set| set.has_exact_means));
    if game.state(state).sets.iter().any(|set| set.rules.changes_memory())
        && game.features_of(&game.modes).contains(&state.feature())
    {
        let name = &game.state(state).name;
        let text = msg!(
            "These are the odds of the first spin of a feature in {0}. What it keeps changes the later ones.",
            name
        );
        distribution.issues.push(Issue::new(Code::Unsupported, format_args!("gameRules.{name}"), text));
    }
    if !game.table(state).outcomes.is_empty() {
        distribution.coverage = weighted_coverage(game, state.kind(), options)?;
    }
    Ok(distribution)
}

/// Of a table whose pools are of algorithm 2.
fn weighted_coverage(game: &Game, state: State, options: &DistributionOptions) -> Result<Vec<Coverage>> {
    let seed = options.seed.as_ref().unwrap_or(&game.pools.seed);
    let feature_value = if state == State::Base { spin_odds::classing_value(game)? } else { None };
    let (surveyed, mut pools) =
        (spin_courses::surveyed(game, state, seed), GeneratedPools::new(game, None, Some(seed)));
    let of_outcome = |outcome: &crate::game::Outcome| {
        let Some(range) = outcome.range() else { return Ok(Coverage::built(game, outcome)) };
        let valuation = Valuation::of_outcome(game, outcome, feature_value);
        let target = valuation.within(range);
        Ok(surveyed.coverage(
            outcome,
            &|class| target.wanted(class),
            valuation.bonus,
            pools.pool(outcome, &target)?.gap,
        ))
    };
    game.table(state).outcomes.iter().map(of_outcome).collect()
}

/// Of some scores, and the same from each replicate if they are sampled.
fn of_shares(
    game: &Game,
    valuation: &Valuation,
    shares: &[ScoreProbability],
    replicates: &[Vec<ScoreProbability>],
    has_exact_mean: bool,
) -> Distribution {
    let mut distribution = summary(game, &values(game, shares, valuation));
    if replicates.is_empty() {
        return distribution;
    }
    let replicates: Vec<Vec<CommonValue>> = replicates.iter().map(|shares| values(game, shares, valuation)).collect();
    let summaries: Vec<Distribution> = replicates.iter().map(|values| summary(game, values)).collect();
    if !has_exact_mean {
        distribution.mark("avg", sampling_error(&summaries, &|other| other.avg));
    }
    distribution.mark("stdDev", sampling_error(&summaries, &|other| other.std_dev));
    distribution.add_errors_between(&|from, to| {
        sampling_error(&replicates, &|values| {
            let inside = values.partition_point(|own| own.value < from)..values.partition_point(|own| own.value <= to);
            values[inside].iter().map(|own| own.probability).sum()
        })
    });
    distribution
}

impl Distribution {
    /// Of the wins of whole rounds, as [`of_shares`] takes them.
    pub(crate) fn of_rounds(
        game: &Game,
        wins: &[ScoreProbability],
        replicates: &[Vec<ScoreProbability>],
        has_exact_mean: bool,
    ) -> Self {
        of_shares(game, &Valuation::ANY, wins, replicates, has_exact_mean)
    }

    /// Names a figure as an estimate. If it is one already, the larger error holds.
    pub(crate) fn mark(&mut self, name: &'static str, error: f64) {
        let known = self.std_errors.get(name).copied();
        self.estimated.extend(known.is_none().then_some(name));
        self.std_errors.insert(name, known.map_or(error, |known| known.max(error)));
    }

    /// Adds to each entry of the lists the `error` of the chance of the values from one to another.
    pub(crate) fn add_errors_between(&mut self, error: &dyn Fn(f64, f64) -> f64) {
        self.histogram.iter_mut().for_each(|bin| bin.std_error += error(bin.from, bin.to));
        self.most_common.iter_mut().for_each(|common| common.std_error += error(common.value, common.value));
        self.mark_lists();
    }

    /// Names the lists as estimates. Their entries have their errors already.
    fn mark_lists(&mut self) {
        self.method = DistributionMethod::Sampled;
        self.mark("histogram", self.histogram.iter().map(|bin| bin.std_error).fold(0.0, f64::max));
        self.mark("mostCommon", self.most_common.iter().map(|common| common.std_error).fold(0.0, f64::max));
    }
}

/// Each value of some scores once, in order, with its chance.
fn values(game: &Game, shares: &[ScoreProbability], valuation: &Valuation) -> Vec<CommonValue> {
    let common = |share: &ScoreProbability| {
        Some(CommonValue {
            value: game.money.in_bets(valuation.value(share.score)?),
            probability: share.probability,
            std_error: 0.0,
        })
    };
    let mut values: Vec<CommonValue> = shares.iter().filter_map(common).collect();
    tiny_sort::stable::sort_by(&mut values, |a, b| a.value.total_cmp(&b.value));
    values
        .chunk_by(|a, b| a.value == b.value)
        .map(|same| CommonValue { probability: bin(same).probability, ..same[0] })
        .collect()
}

/// The figures of some values, as if they were exact.
fn summary(game: &Game, values: &[CommonValue]) -> Distribution {
    let avg: f64 = values.iter().map(|common| common.value * common.probability).sum();
    let variance: f64 = values.iter().map(|common| (common.value - avg).powi(2) * common.probability).sum();
    let place = |common: &CommonValue| (libm::log10(common.value) * BINS_PER_DECADE + 1e-9).floor();
    let mut most_common = values.to_vec();
    tiny_sort::stable::sort_by(&mut most_common, |a, b| b.probability.total_cmp(&a.probability));
    most_common.truncate(MOST_COMMON);
    Distribution {
        method: DistributionMethod::Exact,
        min: values.first().map_or(0.0, |common| common.value),
        max: values.last().map_or(0.0, |common| common.value),
        avg,
        std_dev: variance.sqrt(),
        histogram: values.chunk_by(|a, b| values.len() > MOST_SINGLE_BINS && place(a) == place(b)).map(bin).collect(),
        most_common,
        coverage: Vec::new(),
        issues: game.warnings().to_vec(),
        estimated: Vec::new(),
        std_errors: BTreeMap::new(),
    }
}

/// Gives a sampled distribution its standard errors: binomial ones where the deal found the shares, and the spread of
/// the sweeps in the tail.
fn add_errors(distribution: &mut Distribution, game: &Game, planner: &CensusPlanner, valuation: &Valuation) {
    let Distribution { histogram, most_common, avg, std_dev, .. } = distribution;
    let dealt = planner.dealt().1 as f64;
    let binomial = |share: f64| (share * (1.0 - share).max(1.0 / dealt) / dealt).sqrt();
    // The errors of the variance: those of the deal are independent, and those of the sweeps move together.
    let (mut above, mut independent, mut together) = (0.0, 0.0, 0.0);
    for bin in histogram.iter_mut().rev() {
        let square = ((bin.from + bin.to) / 2.0 - *avg).powi(2);
        above += bin.probability;
        if above * dealt >= TAIL {
            bin.std_error = binomial(bin.probability);
            independent += (bin.std_error * square).powi(2);
        } else {
            let range = Range { min: game.money.in_units(bin.from), max: Some(game.money.in_units(bin.to)) };
            let swept = planner.survey().estimate(&valuation.within(range));
            bin.std_error = swept.error + (swept.probability - bin.probability).abs();
            together += bin.std_error * square;
        }
    }
    most_common.iter_mut().for_each(|common| common.std_error = binomial(common.probability));
    let std_dev_error = (*std_dev * *std_dev + independent.sqrt() + together).sqrt() - *std_dev;
    distribution.mark("stdDev", std_dev_error);
    distribution.mark_lists();
}

fn bin(values: &[CommonValue]) -> HistogramBin {
    let probability = values.iter().map(|common| common.probability).sum::<f64>().min(1.0);
    HistogramBin { from: values[0].value, to: values[values.len() - 1].value, probability, std_error: 0.0 }
}
