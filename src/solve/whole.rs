//! Whole weights that still meet the goals.
//!
//! Outcomes are rounded from the rarest to the commonest. Each first takes its share of the error made so far, by least
//! squares among those still to come, and the commonest takes what is left of the total. If that misses, nearby weights
//! for the last few are tried.

use super::entropy::{Gram, dot, plus};
use super::problem::{Problem, mean};
use super::weights::WeightTable;
use crate::error::{Code, Error, Result, grouped, msg};
use crate::game::State;

/// How far a locked outcome's odds may move.
const LOCK_TOLERANCE: f64 = 0.0099;
/// A total that is chosen for the user keeps the shape: each chance is within this share, or this much, of the ideal.
const SHAPE_TOLERANCE: (f64, f64) = (0.02, 1e-7);
/// How many outcomes are searched, and by how many steps in all: for a total that is chosen, and for one that is given.
const SEARCHED: usize = 6;
const STEPS: (i32, i32) = (2, 9);

/// The totals to choose from.
fn powers_of_ten() -> impl Iterator<Item = f64> {
    (0..=15).map(|power| 10u64.pow(power) as f64)
}

/// Whether a table's weights are as [`round`] would give them: whole, and at `total` or else a power of ten.
pub(super) fn is_whole(table: &WeightTable, total: Option<u64>) -> bool {
    let sum = table.total();
    let has_total = total.map_or(powers_of_ten().any(|power| power == sum), |total| total as f64 == sum);
    has_total && table.weights.iter().all(|weight| weight.fract() == 0.0)
}

/// Weights near the `ideal` odds that meet the goals and that `accept` takes, at `total` or the smallest power of ten.
pub(super) fn round(
    problem: &Problem,
    ideal: &[f64],
    (state, total): (State, Option<u64>),
    accept: &dyn Fn(&[f64]) -> bool,
) -> Result<Vec<f64>> {
    let rounding = Rounding::new(problem, ideal);
    let at = |total: f64, keeps_shape| rounding.at(total, keeps_shape).filter(|weights| accept(weights));
    if let Some(weights) = total.and_then(|total| at(total as f64, false)) {
        return Ok(weights);
    }
    let mut larger = powers_of_ten().filter(|&power| power > total.unwrap_or(0) as f64);
    let text = match (larger.find_map(|power| Some((power, at(power, total.is_none())?))), total) {
        (Some((_, weights)), None) => return Ok(weights),
        (Some((enough, _)), Some(total)) => msg!(
            "No whole weights for {0} were found that add up to {1} and meet the targets and locks. A total of {2} is enough.",
            state,
            grouped(total),
            grouped(enough)
        ),
        (None, _) => msg!(
            "No whole weights for {0} were found that meet the targets and locks. Move the targets away from the edge of what is in reach, or unlock very rare outcomes.",
            state
        ),
    };
    Err(Error::new(Code::Infeasible, if total.is_some() { "options.totalWeight" } else { "options" }, text))
}

/// An outcome that has a weight.
struct WeightedOutcome {
    index: usize,
    ideal: f64,
    is_locked: bool,
    /// What a unit of weight, taken from the commonest outcome, does to each goal's sum, in tolerances.
    sensitivity: Vec<f64>,
    /// How much weight it takes on for each goal's error.
    correction: Vec<f64>,
}

struct Rounding {
    /// In the order of rounding.
    order: Vec<WeightedOutcome>,
    outcomes: usize,
    /// How far the ideal odds are from each target, in tolerances.
    offset: Vec<f64>,
}

/// One try at a total.
struct Attempt {
    total: f64,
    keeps_shape: bool,
    weights: Vec<f64>,
}

struct Progress {
    /// The weight given out so far.
    used: f64,
    /// What rounding has added to each goal's sum, in tolerances.
    errors: Vec<f64>,
}

impl Rounding {
    /// A ridge penalty, which keeps an outcome's weight from moving far to remove an error that is within tolerance.
    const RIDGE: f64 = 100.0;

    fn new(problem: &Problem, ideal: &[f64]) -> Self {
        let is_locked = |index: usize| problem.movable.binary_search(&index).is_err();
        let mut indices: Vec<usize> = (0..ideal.len()).filter(|&index| problem.odds[index] > 0.0).collect();
        tiny_sort::stable::sort_by_key(&mut indices, |&index| (!is_locked(index), ideal[index].to_bits(), index));
        let last = indices.last().copied().unwrap_or(0);
        let mut later = Gram::new(problem.goals.len());
        let outcome = |&index: &usize| {
            let sensitivity = problem.per_goal(|_, goal| (goal.values[index] - goal.values[last]) / goal.tolerance);
            let freedom = if is_locked(index) { 0.0 } else { ideal[index] };
            later.add(freedom, &sensitivity);
            let correction =
                later.solve(Self::RIDGE, sensitivity.clone()).iter().map(|correction| -correction * freedom).collect();
            WeightedOutcome { index, ideal: ideal[index], is_locked: is_locked(index), sensitivity, correction }
        };
        let mut order: Vec<WeightedOutcome> = indices.iter().rev().map(outcome).collect();
        order.reverse();
        let offset = problem.per_goal(|_, goal| (mean(ideal, &goal.values) - goal.target) / goal.tolerance);
        Self { order, outcomes: ideal.len(), offset }
    }

    fn at(&self, total: f64, keeps_shape: bool) -> Option<Vec<f64>> {
        let mut attempt = Attempt { total, keeps_shape, weights: vec![0.0; self.outcomes] };
        let (first, searched) = self.order.split_at(self.order.len().saturating_sub(SEARCHED + 1));
        let start = Progress { used: 0.0, errors: vec![0.0; self.offset.len()] };
        let progress = first.iter().try_fold(start, |progress, outcome| attempt.place(outcome, 0, &progress))?;
        let mut steps = 0..=if keeps_shape { STEPS.0 } else { STEPS.1 };
        steps.any(|steps| self.search(&mut attempt, searched, steps, &progress)).then_some(attempt.weights)
    }

    /// Places the remaining outcomes, up to `steps` away from their best weights in all.
    fn search(&self, attempt: &mut Attempt, outcomes: &[WeightedOutcome], steps: i32, progress: &Progress) -> bool {
        match outcomes {
            [] => false,
            [last] => {
                let meets =
                    plus(&self.offset, 1.0 / attempt.total, &progress.errors).iter().all(|miss| miss.abs() <= 0.995);
                meets && attempt.set(last, attempt.total - progress.used)
            }
            [outcome, rest @ ..] => (-steps..=steps).any(|step| {
                attempt
                    .place(outcome, step, progress)
                    .is_some_and(|progress| self.search(attempt, rest, steps - step.abs(), &progress))
            }),
        }
    }
}

impl Attempt {
    fn place(
        &mut self,
        outcome: &WeightedOutcome,
        step: i32,
        Progress { used, errors }: &Progress,
    ) -> Option<Progress> {
        let ideal = outcome.ideal * self.total;
        let weight = (ideal + dot(&outcome.correction, errors)).round().max(1.0) + f64::from(step);
        self.set(outcome, weight)
            .then(|| Progress { used: used + weight, errors: plus(errors, weight - ideal, &outcome.sensitivity) })
    }

    /// Gives an outcome a weight, and tells whether it may have it.
    fn set(&mut self, outcome: &WeightedOutcome, weight: f64) -> bool {
        let allowed = match (outcome.is_locked, self.keeps_shape) {
            (true, _) => LOCK_TOLERANCE * outcome.ideal,
            (false, true) => (SHAPE_TOLERANCE.0 * outcome.ideal).max(SHAPE_TOLERANCE.1),
            (false, false) => 1.0,
        };
        self.weights[outcome.index] = weight;
        weight >= 1.0 && (weight / self.total - outcome.ideal).abs() <= allowed
    }
}
