//! `solve` and `solveVariants`.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::odds_targets;
use super::problem::Problem;
use super::reel_sets::{self, WeightSearch};
use super::report::{Solution, SolveOptions, Variant, VariantOptions, Variants, Weights};
use super::strip_variants;
use super::weights::{self, WeightTable};
use super::working::WorkingDesign;
use super::{base, collapse, explain, free, rounds, whole};
use crate::analysis::{AnalyzeOptions, analysis_of, not_negative, of_round_table};
use crate::error::{Code, Error, Issue, Result, listed, msg};
use crate::game::{Game, Mode, State};
use crate::limits;
use crate::strips::{StripProgress, Watcher};

use crate::read::unknown_outcome;

const DEFAULT_VARIANTS: [f64; 3] = [0.92, 0.94, 0.96];
const MOST_VARIANTS: usize = 20;

/// For BASE and for FREE, whether each weight keeps its odds.
type Locks = [Vec<bool>; 2];

/// Finds the whole weights, nearest to the current ones, that meet the targets.
///
/// # Errors
/// `INFEASIBLE`, with what is in reach, for the first target that cannot be met. Also if an option is out of range, the
/// game is one of chance without reel sets, or it has no actual RTP.
pub fn solve(game: &Game, options: &SolveOptions) -> Result<Solution> {
    not_negative(options.rtp, "options.rtp")?;
    Prepared::new(game, options)?.finish(game, options)
}

/// A game with all solved that does not depend on the RTP, and its locks.
enum Prepared<'a> {
    Spins(Box<WorkingDesign<'a>>, Locks),
    Rounds(Box<Game>, Vec<bool>),
}

impl<'a> Prepared<'a> {
    fn new(game: &Game, options: &'a SolveOptions) -> Result<Self> {
        let mode = game.mode(options.mode.as_deref())?;
        let others = game.modes.iter().filter(|other| options.all_modes == Some(true) && other.id != mode.id);
        let is_unweighted =
            |other: &&Mode| !other.has_table() && (other.id != mode.id || mode.id != "base" || !game.is_two_state);
        if let Some(other) = [mode].into_iter().chain(others).find(is_unweighted) {
            let text = msg!(
                "The mode \"{0}\" has no round table to solve. Make one with toOutcomeGame or `slotmath bridge`, by the unit ROUND.",
                other.id
            );
            return Err(Error::new(Code::Unsupported, "roundTables", text));
        }
        check_targets(options)?;
        let names = options.locked.as_deref().unwrap_or_default();
        let tables: Vec<_> = if mode.has_table() {
            vec![WeightTable::of_rounds(mode)]
        } else {
            State::ALL.map(|state| WeightTable::of(game, state)).into()
        };
        let mut locked = locks(&tables, names)?;
        let mut changed = Cow::Borrowed(game);
        for (place, odds) in
            odds_targets::apply(&tables, options.outcome_odds.as_deref().unwrap_or_default(), &mut locked)?
                .into_iter()
                .enumerate()
        {
            if let Some(odds) = odds {
                changed = Cow::Owned(Game::load(tables[place].written(&changed, &odds).to_string())?);
            }
        }
        if mode.has_table() {
            return Ok(Self::Rounds(Box::new(changed.into_owned()), locked.swap_remove(0)));
        }
        let locked = [locked.swap_remove(0), locked.swap_remove(0)];
        Ok(Self::Spins(Box::new(with_free_solved(&changed, options, &locked[1])?), locked))
    }

    /// `given` is the game before any of its weights moved.
    fn finish(&self, given: &Game, targets: &SolveOptions) -> Result<Solution> {
        let (id, with_table) =
            (targets.mode.as_deref(), |game: &Game, mode: &Mode, targets: &SolveOptions, locked: &[bool]| {
                Game::load(
                    WeightTable::of_rounds(mode)
                        .written(game, &rounds::solve(game, mode, targets, locked)?)
                        .to_string(),
                )
            });
        let mut solution = match self {
            Self::Spins(design, locked) => finish(given, design, targets, locked)?,
            Self::Rounds(game, locked) => {
                of_rounds(given, &with_table(game, game.mode(id)?, targets, locked)?, targets)?
            }
        };
        if targets.all_modes != Some(true) {
            return Ok(solution);
        }
        let mut game = Game::load(solution.design.to_string())?;
        let rtp = targets.rtp.or(solution.analysis.rtp.actual.map(|rtp| rtp.total));
        let only_rtp = SolveOptions {
            rtp,
            total_weight: targets.total_weight,
            pools: targets.pools.clone(),
            ..SolveOptions::default()
        };
        for mode in given.modes.iter().filter(|mode| mode.id != solution.analysis.mode) {
            let locked: Vec<bool> = mode
                .table
                .outcomes
                .iter()
                .map(|outcome| targets.locked.iter().flatten().any(|name| *name == outcome.id))
                .collect();
            game = with_table(&game, mode, &only_rtp, &locked).map_err(|error| error.in_mode(&mode.id))?;
            solution.analysis.issues.extend(collapse::of_table(
                &WeightTable::of_rounds(mode),
                &WeightTable::of_rounds(game.mode(Some(&mode.id))?),
                State::Base,
            ));
        }
        solution.analysis.fingerprint = game.fingerprint();
        Ok(Solution { design: game.design().clone(), ..solution })
    }
}

impl Error {
    /// The same, saying which mode it is of.
    fn in_mode(mut self, id: &str) -> Self {
        let issue = Issue::new(self.code, format_args!("roundTables.{id}"), msg!("This is of the mode \"{0}\".", id));
        self.message = format!("{} {}", self.message, issue.message);
        self.issues.push(issue);
        self
    }
}

/// Of a game whose mode with a round table has been solved.
pub(super) fn of_rounds(given: &Game, game: &Game, targets: &SolveOptions) -> Result<Solution> {
    let id = targets.mode.as_deref();
    let (old, new) = (WeightTable::of_rounds(given.mode(id)?), WeightTable::of_rounds(game.mode(id)?));
    let mut analysis = of_round_table(
        game,
        game.mode(id)?,
        &AnalyzeOptions { pools: targets.pools.clone(), ..AnalyzeOptions::default() },
    )?;
    analysis.issues.extend(collapse::of_table(&old, &new, State::Base));
    let weights = Weights { base: new.weights, free: Vec::new() };
    Ok(Solution { design: game.design().clone(), analysis, weights, pool_feature_value: None, comparison: None })
}

/// Solves one game for several RTPs: by its weights, or if it has none, by its strips.
///
/// # Errors
/// As [`solve`], for the first variant that fails.
pub fn solve_variants(game: &Game, options: &VariantOptions) -> Result<Variants> {
    variants(game, options, None)
}

/// The same, telling `watch` of each step of a search for strips. Once that returns false, the variants that are
/// finished are the result.
///
/// # Errors
/// As [`solve_variants`].
pub fn solve_variants_with(
    game: &Game,
    options: &VariantOptions,
    mut watch: impl FnMut(&StripProgress) -> bool,
) -> Result<Variants> {
    variants(game, options, Some(&mut watch))
}

fn variants(game: &Game, options: &VariantOptions, watcher: Option<&mut Watcher>) -> Result<Variants> {
    let VariantOptions {
        rtps,
        hit_rate,
        trigger_rate,
        std_dev,
        feature_value,
        locked,
        total_weight,
        pools,
        outcome_odds,
        mode,
        all_modes,
        ..
    } = options.clone();
    let changes_strips = strip_variants::are_wanted(game, options);
    let rtps =
        rtps.unwrap_or(if changes_strips { strip_variants::DEFAULT_RTPS.into() } else { DEFAULT_VARIANTS.into() });
    if !(1..=MOST_VARIANTS).contains(&rtps.len()) {
        return Err(Error::new(
            Code::InvalidOption,
            "options.rtps",
            msg!("List from 1 to 20 RTPs, not {0}.", rtps.len()),
        ));
    }
    rtps.iter().try_for_each(|&rtp| not_negative(Some(rtp), "options.rtps"))?;
    if changes_strips {
        return strip_variants::solve(game, options, &rtps, watcher);
    }
    if let Some(name) = strip_variants::strip_option(options) {
        let text =
            msg!("The variants of this game differ in their weights, and {0} is for strips. Leave it out.", name);
        return Err(Error::new(Code::Unsupported, format_args!("options.{name}"), text));
    }
    let shared = SolveOptions {
        rtp: None,
        hit_rate,
        trigger_rate,
        std_dev,
        feature_value,
        locked,
        total_weight,
        pools,
        outcome_odds,
        mode,
        all_modes,
    };
    let prepared = Prepared::new(game, &shared)?;
    let variant = |rtp: f64| {
        Ok(Variant {
            rtp,
            solution: prepared.finish(game, &SolveOptions { rtp: Some(rtp), ..shared.clone() })?,
            changes: None,
            weight_changes: None,
        })
    };
    Ok(Variants { variants: rtps.into_iter().map(variant).collect::<Result<_>>()? })
}

/// Checks that a game of two states has weights for the targets, and meets the feature value.
fn with_free_solved<'a>(game: &Game, options: &'a SolveOptions, free_locks: &[bool]) -> Result<WorkingDesign<'a>> {
    if game.is_reel_game() && State::ALL.iter().all(|&state| WeightTable::of(game, state).keys().is_none()) {
        let text = msg!(
            "A game of chance has no weights to solve. Change its stops with solveStrips, give it reelSets, or turn it into a weighted game first, with toOutcomeGame or `slotmath bridge`."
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
    let mut design = WorkingDesign::new(game.clone(), options.pools.as_ref())?;
    if let Some(target) = options.feature_value
        && let Some(solved) = free::solve(&design, target, free_locks, options.total_weight)?
    {
        // New BASE pools have another mix of triggers, which can change the feature's value a little.
        design = match solved.reclassed()? {
            Some(new) => free::solve(&new, target, free_locks, options.total_weight)?.unwrap_or(new),
            None => solved,
        };
    }
    // FREE weights that a target for an outcome's odds has set must come out whole too.
    let free = WeightTable::of(&design.game, State::Free);
    if options.outcome_odds.is_some() && free.total() <= 1.0 + 1e-9 && free.can_move() {
        let weights =
            whole::round(&Problem::new(&free, free_locks), &free.odds(), (State::Free, options.total_weight), &|_| {
                true
            })?;
        design = design.with_weights(State::Free, &weights)?;
    }
    Ok(design)
}

fn check_targets(options: &SolveOptions) -> Result<()> {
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
    Ok(())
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
        comparison: None,
    })
}

/// For each table, which outcomes the names lock.
fn locks(tables: &[WeightTable], names: &[String]) -> Result<Vec<Vec<bool>>> {
    let wanted: FxHashSet<&str> = names.iter().map(String::as_str).collect();
    let mut found = FxHashSet::default();
    let locks = tables.iter().zip(State::ALL).map(|(table, state)| {
        let is_locked = |id: &str| {
            let named = [wanted.get(id), wanted.get(format!("{state}.{id}").as_str())];
            found.extend(named.into_iter().flatten().copied());
            named.iter().any(Option::is_some)
        };
        table.ids.iter().copied().map(is_locked).collect()
    });
    let locks = locks.collect();
    let Some(place) = names.iter().position(|name| !found.contains(name.as_str())) else { return Ok(locks) };
    let ids = tables.iter().filter(|table| table.keys().is_some()).flat_map(|table| table.ids.iter().copied());
    let text = match tables[0].is_of_sets() {
        true => msg!("There is no reel set \"{0}\". The design has: {1}.", names[place], listed(ids)),
        false => unknown_outcome(&names[place], ids),
    };
    Err(Error::new(Code::UnknownOutcome, format_args!("options.locked[{place}]"), text))
}
