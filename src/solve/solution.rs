//! `solve` and `solveVariants`.

use std::borrow::Cow;

use rustc_hash::FxHashSet;
use serde_json::Value;

use super::problem::Problem;
use super::reel_sets::{self, WeightSearch};
use super::weights::{self, WeightTable};
use super::working::WorkingDesign;
use super::{base, collapse, explain, free};
use crate::analysis::{Analysis, AnalyzeOptions, analysis_of, not_negative};
use crate::error::{Code, Error, Result, listed, msg};
use crate::game::{Game, State};
use crate::limits;
use crate::output::output;
use crate::pools::Pools;
use crate::read::declare::options_of;
use crate::read::unknown_outcome;

const DEFAULT_VARIANTS: [f64; 3] = [0.92, 0.94, 0.96];
const MOST_VARIANTS: usize = 20;

/// For BASE and for FREE, whether each weight keeps its odds.
type Locks = [Vec<bool>; 2];

/// Declares options with the targets that `solve` and `solveVariants` share.
macro_rules! targets {
    ($(#[$meta:meta])* pub struct $name:ident { $($own:tt)* }) => {
        options_of! {
            $(#[$meta])*
            pub struct $name {
                $($own)*
                /// The share of paid spins that pay, met within 1e-5.
                "hitRate" => hit_rate: f64,
                /// The share of paid spins that win free spins, met within 1e-6.
                "triggerRate" => trigger_rate: f64,
                /// The standard deviation of a round's win, met within 0.01.
                "stdDev" => std_dev: f64,
                /// The mean win of a feature's free spins, met within 0.01. It alone moves FREE.
                "featureValue" => feature_value: f64,
                /// The outcomes or reel sets that keep their odds. An id holds in both tables; `BASE.id` or `FREE.id` in one.
                "locked" => locked: Vec<String>,
                /// The sum of a solved table's weights. Default: the smallest power of ten that is enough.
                "totalWeight" => total_weight: u64,
                /// Pools from `buildPools`. Default: the design's own.
                "pools" => pools: Pools,
            }
        }
    };
}

targets! {
    /// The targets of `solve`, in any combination.
    pub struct SolveOptions {
        /// All wins ÷ all bets, met within 1e-5.
        "rtp" => rtp: f64,
    }
}

targets! {
    /// The options of `solveVariants`.
    pub struct VariantOptions {
        /// The RTP of each variant: at most 20. Default 0.92, 0.94 and 0.96.
        "rtps" => rtps: Vec<f64>,
    }
}

output! {
    /// A design that meets the targets.
    pub struct Solution {
        /// The design, changed only in `weights` and `poolFeatureValue`.
        #[cfg_attr(feature = "schema", schemars(with = "crate::design::Design"))]
        pub design: Value,
        /// Its figures. `issues` has an `OUTCOME_COLLAPSED` for each outcome whose odds moved over a hundredfold.
        pub analysis: Analysis,
        /// Its weights.
        pub weights: Weights,
        /// Its `poolConfig.featureValue`; null where no board is classed by it.
        pub pool_feature_value: Option<f64>,
    }

    /// The weight of each outcome, or in a game of chance of each reel set, in their order.
    pub struct Weights {
        /// Of paid spins.
        #[serde(rename = "BASE")]
        pub base: Vec<f64>,
        /// Of free spins.
        #[serde(rename = "FREE")]
        pub free: Vec<f64>,
    }

    /// Versions of one game that differ only in their BASE weights, and so share their pools.
    pub struct Variants {
        /// In the order of `rtps`.
        pub variants: Vec<Variant>,
    }

    /// One version of a game.
    pub struct Variant {
        /// The RTP that it was solved for.
        pub rtp: f64,
        /// The solution.
        #[serde(flatten)]
        pub solution: Solution,
    }
}

/// Finds the whole weights, nearest to the current ones, that meet the targets.
///
/// # Errors
/// `INFEASIBLE`, with what is in reach, for the first target that cannot be met. Also if an option is out of range, the
/// game is one of chance without reel sets, or it has no actual RTP.
pub fn solve(game: &Game, options: &SolveOptions) -> Result<Solution> {
    not_negative(options.rtp, "options.rtp")?;
    let (design, locked) = with_free_solved(game, options)?;
    finish(game, &design, options, &locked)
}

/// Solves one game for several RTPs.
///
/// # Errors
/// As [`solve`], for the first variant that fails.
pub fn solve_variants(game: &Game, options: &VariantOptions) -> Result<Variants> {
    let VariantOptions { rtps, hit_rate, trigger_rate, std_dev, feature_value, locked, total_weight, pools } =
        options.clone();
    let rtps = rtps.unwrap_or(DEFAULT_VARIANTS.into());
    if !(1..=MOST_VARIANTS).contains(&rtps.len()) {
        return Err(Error::new(
            Code::InvalidOption,
            "options.rtps",
            msg!("List from 1 to 20 RTPs, not {0}.", rtps.len()),
        ));
    }
    rtps.iter().try_for_each(|&rtp| not_negative(Some(rtp), "options.rtps"))?;
    let shared =
        SolveOptions { rtp: None, hit_rate, trigger_rate, std_dev, feature_value, locked, total_weight, pools };
    let (design, locked) = with_free_solved(game, &shared)?;
    let variant = |rtp: f64| {
        let targets = SolveOptions { rtp: Some(rtp), locked: None, pools: None, ..shared };
        Ok(Variant { rtp, solution: finish(game, &design, &targets, &locked)? })
    };
    Ok(Variants { variants: rtps.into_iter().map(variant).collect::<Result<_>>()? })
}

/// Checks the options and meets the feature value. Returns the locks too.
fn with_free_solved<'a>(game: &Game, options: &'a SolveOptions) -> Result<(WorkingDesign<'a>, Locks)> {
    if game.is_reel_game() && State::ALL.iter().all(|&state| WeightTable::of(game, state).keys().is_none()) {
        let text = msg!(
            "A reel game has no weights to solve. Give it reelSets, or turn it into an outcome game first, with toOutcomeGame or `slotmath bridge`."
        );
        return Err(Error::new(Code::Unsupported, "outcomeTables", text));
    }
    let moved_with_free = [("stdDev", options.std_dev), ("featureValue", options.feature_value)];
    if let Some((name, _)) = moved_with_free.iter().find(|(_, target)| target.is_some() && weights::are_shared(game)) {
        let text = msg!(
            "Free spins draw by the weights of BASE's reelSets, so {0} cannot be solved for. Give FREE reel sets of its own, or leave out this target.",
            name
        );
        return Err(Error::new(Code::Unsupported, format_args!("options.{name}"), text));
    }
    not_negative(options.hit_rate, "options.hitRate")?;
    not_negative(options.trigger_rate, "options.triggerRate")?;
    not_negative(options.std_dev, "options.stdDev")?;
    not_negative(options.feature_value, "options.featureValue")?;
    if let Some(total) = options.total_weight.filter(|total| !(1..limits::EXACT).contains(total)) {
        let code = if total == 0 { Code::InvalidOption } else { Code::Limit };
        return Err(Error::new(
            code,
            "options.totalWeight",
            msg!("The total weight is from 1 to under the limit of 2^53."),
        ));
    }
    let [base_locks, free_locks] = locks(game, options.locked.as_deref().unwrap_or_default())?;
    let mut design = WorkingDesign::new(game.clone(), options.pools.as_ref())?;
    if let Some(target) = options.feature_value
        && let Some(solved) = free::solve(&design, target, &free_locks, options.total_weight)?
    {
        // New BASE pools have another mix of triggers, which can change the feature's value a little.
        design = match solved.reclassed()? {
            Some(new) => free::solve(&new, target, &free_locks, options.total_weight)?.unwrap_or(new),
            None => solved,
        };
    }
    Ok((design, [base_locks, free_locks]))
}

/// Where only free spins have reel sets to move, those meet the RTP.
fn with_rtp_from_free<'a, 'b>(
    design: &'b WorkingDesign<'a>,
    targets: &SolveOptions,
    locked: &[bool],
) -> Result<Cow<'b, WorkingDesign<'a>>> {
    let (game, state, tolerance) = (&design.game, State::Free, base::RATE_TOLERANCE);
    let (base, free) = (WeightTable::of(game, State::Base), WeightTable::of(game, state));
    let is_for_free = game.is_reel_game() && !base.can_move() && free.can_move() && targets.feature_value.is_none();
    let is_missed = |target: &f64| is_for_free && (reel_sets::rtp(design) - target).abs() > tolerance;
    let Some(target) = targets.rtp.filter(is_missed) else { return Ok(Cow::Borrowed(design)) };
    let problem = Problem::new(&free, locked);
    let out_of_reach = &|reach| explain::rtp_of_sets(game, &problem, target, reach);
    let search =
        WeightSearch { state, figure: &reel_sets::rtp, target, tolerance, total: targets.total_weight, out_of_reach };
    search.run(design, &problem).map(Cow::Owned)
}

/// Solves BASE. `given` is the game before any of its weights moved.
fn finish(given: &Game, design: &WorkingDesign, targets: &SolveOptions, locks: &Locks) -> Result<Solution> {
    let design = &*with_rtp_from_free(design, targets, &locks[1])?;
    let solved = base::solve(design, targets, &locks[0])?;
    let WorkingDesign { game, spin_odds, .. } = solved.as_ref().unwrap_or(design);
    Error::check(spin_odds.obstacles(game))?;
    let [base, free] = State::ALL.map(|state| WeightTable::of(game, state).listed_weights());
    let mut analysis = analysis_of(game, spin_odds, &AnalyzeOptions::default());
    let [before, after] = [&design.spin_odds, spin_odds].map(|spin_odds| spin_odds.moments(State::Base).trigger);
    analysis.issues.extend(collapse::of_outcomes(given, game));
    analysis.issues.extend(collapse::of_feature(game, before, after, targets));
    Ok(Solution {
        design: game.design().clone(),
        analysis,
        weights: Weights { base, free },
        pool_feature_value: spin_odds.feature_value,
    })
}

/// For each table, which outcomes the names lock.
fn locks(game: &Game, names: &[String]) -> Result<Locks> {
    let wanted: FxHashSet<&str> = names.iter().map(String::as_str).collect();
    let mut found = FxHashSet::default();
    let locks = State::ALL.map(|state| {
        let is_locked = |id: &str| {
            let named = [wanted.get(id), wanted.get(format!("{state}.{id}").as_str())];
            found.extend(named.into_iter().flatten().copied());
            named.iter().any(Option::is_some)
        };
        WeightTable::of(game, state).ids.into_iter().map(is_locked).collect()
    });
    let Some(place) = names.iter().position(|name| !found.contains(name.as_str())) else { return Ok(locks) };
    let tables = State::ALL.into_iter().map(|state| WeightTable::of(game, state));
    let ids = tables.filter(|table| table.keys().is_some()).flat_map(|table| table.ids);
    let text = match game.is_reel_game() {
        true => msg!("There is no reel set \"{0}\". The design has: {1}.", names[place], listed(ids)),
        false => unknown_outcome(&names[place], ids),
    };
    Err(Error::new(Code::UnknownOutcome, format_args!("options.locked[{place}]"), text))
}
