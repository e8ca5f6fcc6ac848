//! The weights of a round table. Every target is linear in them.

use super::base;
use super::explain::{self, Explainer};
use super::problem::Problem;
use super::weights::WeightTable;
use super::{SolveOptions, whole};
use crate::analysis::{RoundMoments, RoundPools, StoredRounds};
use crate::error::{Code, Error, Result, msg};
use crate::game::{Game, Mode, State};

/// The weight that the rarest outcome gets at least, where a total can be that large, so that a cap keeps its odds.
const LEAST_WEIGHT: f64 = 100.0;

/// Whole weights for a mode's table that meet the targets. `locked` has an entry for each outcome.
pub(super) fn solve(game: &Game, mode: &Mode, targets: &SolveOptions, locked: &[bool]) -> Result<Vec<f64>> {
    let pools = RoundPools::new(game, mode, StoredRounds::Any(targets.pools.as_ref()))?.playable(game, mode)?;
    if targets.hit_rate.is_some() && mode.paid_state().is_none() {
        let text = msg!("The mode \"{0}\" has no paid spin, and so no hit rate. Leave out this target.", mode.id);
        return Err(Error::new(Code::InvalidOption, "options.hitRate", text));
    }
    let per_stake = |round: RoundMoments| RoundMoments {
        base: round.base / mode.cost,
        free: round.free / mode.cost,
        square: round.square / (mode.cost * mode.cost),
        ..round
    };
    let (table, now) = (WeightTable::of_rounds(mode), pools.moments(mode, None));
    let has_value =
        targets.feature_value.is_none_or(|value| (now.free - value * now.trigger).abs() <= 0.005 * now.trigger);
    if base::is_met(targets, &per_stake(now)) && has_value && whole::is_whole(&table, targets.total_weight) {
        return Ok(table.weights);
    }
    let moments: Vec<RoundMoments> = pools.0.iter().map(|pool| per_stake(pool.moments)).collect();
    let mut problem = Problem::new(&table, locked);
    let why = Explainer { game, mode, table: &table, targets, moments: &moments, problem: &problem.clone() };
    base::require_rates(&mut problem, &why)?;
    if let Some(value) = targets.feature_value {
        let excess = pools.0.iter().map(|pool| pool.moments.free - value * pool.moments.trigger).collect();
        let tolerance = 0.002 * targets.trigger_rate.unwrap_or(now.trigger);
        let is_met = now.trigger > 0.0 && problem.require(excess, 0.0, tolerance).is_ok();
        let values = pools
            .0
            .iter()
            .filter(|pool| pool.moments.trigger > 0.0)
            .map(|pool| pool.moments.free / pool.moments.trigger);
        is_met.then_some(()).ok_or_else(|| explain::value_of_rounds(value, values))?;
    }
    let problem = base::require_wins(problem, &why)?;
    let ideal = problem.nearest();
    let rarest = ideal.iter().copied().filter(|&chance| chance > 0.0).fold(1.0, f64::min);
    let fine = 10u64.pow(libm::log10(LEAST_WEIGHT / rarest).ceil().clamp(7.0, 15.0) as u32);
    let at = |total| whole::round(&problem, &ideal, (State::Base, total), &|_| true);
    match targets.total_weight {
        Some(total) => at(Some(total)),
        None => at(Some(fine)).or_else(|_| at(Some(10u64.pow(15)))).or_else(|_| at(None)),
    }
}
