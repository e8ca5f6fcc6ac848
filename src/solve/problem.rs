//! The odds of one table under targets that are linear in them.

use super::entropy;
use super::simplex::Simplex;
use super::weights::WeightTable;
use crate::error::Reachable;

/// A goal is kept inside what is in reach by its tolerance ÷ the first of these at which all goals can be met.
const MARGIN_DIVISORS: [f64; 6] = [1e2, 1e4, 1e6, 1e8, 1e10, f64::INFINITY];

/// A mean over the outcomes that is to come near a target.
#[derive(Clone)]
pub(super) struct Goal {
    /// Each outcome's value.
    pub values: Vec<f64>,
    pub target: f64,
    pub tolerance: f64,
    /// The target, moved inside what is in reach so that no outcome must drop to 0. None if the mean cannot move.
    aim: Option<f64>,
}

#[derive(Clone)]
pub(super) struct Problem {
    /// The current chance of each outcome.
    pub odds: Vec<f64>,
    /// The outcomes that have a weight and no lock.
    pub movable: Vec<usize>,
    pub goals: Vec<Goal>,
    simplex: Simplex,
    /// The one of [`MARGIN_DIVISORS`] that the goals use.
    margin_divisor: f64,
}

pub(super) fn mean(odds: &[f64], values: &[f64]) -> f64 {
    odds.iter().zip(values).fold(0.0, |sum, (chance, value)| sum + chance * value)
}

impl Problem {
    pub fn new(table: &WeightTable, locked: &[bool]) -> Self {
        let odds = table.odds();
        let movable: Vec<usize> = (0..odds.len()).filter(|&index| odds[index] > 0.0 && !locked[index]).collect();
        let simplex = Simplex::new(movable.len(), movable.iter().map(|&index| odds[index]).sum());
        Self { odds, movable, goals: Vec::new(), simplex, margin_divisor: MARGIN_DIVISORS[0] }
    }

    /// The chance that the movable outcomes share.
    pub fn mass(&self) -> f64 {
        self.of_movable(&self.odds).iter().sum()
    }

    fn of_movable(&self, values: &[f64]) -> Vec<f64> {
        self.movable.iter().map(|&index| values[index]).collect()
    }

    /// The part of a mean that the locked outcomes make.
    pub fn locked_part(&self, values: &[f64]) -> f64 {
        let mut odds = self.odds.clone();
        self.movable.iter().for_each(|&index| odds[index] = 0.0);
        mean(&odds, values)
    }

    /// The same goals at another margin; `None` if they cannot all be met there.
    fn with_margin(&self, margin_divisor: f64) -> Option<Self> {
        let simplex = Simplex::new(self.movable.len(), self.mass());
        let (odds, movable) = (self.odds.clone(), self.movable.clone());
        let mut problem = Self { odds, movable, goals: Vec::new(), simplex, margin_divisor };
        self.goals.iter().try_for_each(|goal| problem.add(&goal.values, goal.target, goal.tolerance).ok())?;
        Some(problem)
    }

    /// The same goals without a margin. Its ranges are all that is in reach.
    pub fn exact(&self) -> Self {
        self.with_margin(f64::INFINITY).unwrap_or_else(|| self.clone())
    }

    /// The mean of `values` under the odds that meet the goals and have the least mean of `costs`.
    pub fn mean_at_least_cost(&self, values: &[f64], costs: &[f64]) -> f64 {
        self.locked_part(values) + self.simplex.sum_at_minimum(&self.of_movable(values), &self.of_movable(costs))
    }

    /// What the mean of some values can be, given the goals so far and their margins.
    pub fn range(&self, values: &[f64]) -> Reachable {
        let (locked, (min, max)) = (self.locked_part(values), self.simplex.range(&self.of_movable(values)));
        Reachable { min: locked + min, max: locked + max.max(min) }
    }

    /// Adds a goal, or says what is in reach instead.
    pub fn require(&mut self, values: Vec<f64>, target: f64, tolerance: f64) -> Result<(), Reachable> {
        if self.add(&values, target, tolerance).is_ok() {
            return Ok(());
        }
        // A margin on one mean can move another by far more than its tolerance, where an outcome pays a great deal.
        let mut exact = self.exact();
        exact.add(&values, target, tolerance)?;
        *self = MARGIN_DIVISORS.into_iter().find_map(|divisor| exact.with_margin(divisor)).unwrap_or(exact);
        Ok(())
    }

    /// Adds a goal at the present margin.
    fn add(&mut self, values: &[f64], target: f64, tolerance: f64) -> Result<(), Reachable> {
        let reachable @ Reachable { min, max } = self.range(values);
        let is_fixed = max - min <= tolerance * 1e-4;
        let slack = tolerance * if is_fixed { 0.99 } else { 0.9 };
        if !(min - slack..=max + slack).contains(&target) {
            return Err(reachable);
        }
        let margin = (tolerance / self.margin_divisor).min((max - min) / 4.0);
        let aim = (!is_fixed).then(|| target.max(min + margin).min(max - margin));
        if let Some(aim) = aim {
            self.simplex.fix(&self.of_movable(values), aim - self.locked_part(values));
        }
        self.goals.push(Goal { values: values.to_vec(), target, tolerance, aim });
        Ok(())
    }

    /// One number per goal.
    pub fn per_goal(&self, number: impl Fn(usize, &Goal) -> f64) -> Vec<f64> {
        self.goals.iter().enumerate().map(|(index, goal)| number(index, goal)).collect()
    }

    /// Of the odds that meet the goals, those of least relative entropy to the current ones.
    pub fn nearest(&self) -> Vec<f64> {
        let mass = self.mass();
        let wanted = self.per_goal(|_, goal| goal.aim.map_or(0.0, |aim| aim - self.locked_part(&goal.values)));
        let miss = |&outcome: &usize| {
            self.per_goal(|index, goal| {
                goal.aim.map_or(0.0, |_| (mass * goal.values[outcome] - wanted[index]) / goal.tolerance)
            })
        };
        let start = self.of_movable(&self.odds);
        let odds = self.with_shares(&entropy::nearest(&start, &self.movable.iter().map(miss).collect::<Vec<_>>()));
        if self.is_met_by(&odds) {
            return odds;
        }
        // Newton's method stalls where goals are nearly collinear. The simplex tableau states the same goals in a
        // well-conditioned form, and its vertex meets them if all else fails.
        let odds = self.with_shares(&entropy::nearest(&start, &self.simplex.misses(mass)));
        if self.is_met_by(&odds) { odds } else { self.with_shares(&self.simplex.vertex(mass)) }
    }

    /// The odds of all outcomes, given each movable one's share of their mass.
    fn with_shares(&self, shares: &[f64]) -> Vec<f64> {
        let (mut odds, mass) = (self.odds.clone(), self.mass());
        self.movable.iter().zip(shares).for_each(|(&index, share)| odds[index] = mass * share);
        odds
    }

    fn is_met_by(&self, odds: &[f64]) -> bool {
        self.goals.iter().all(|goal| (mean(odds, &goal.values) - goal.target).abs() <= 0.995 * goal.tolerance)
    }

    /// The relative entropy of some odds to the current ones.
    pub fn distance(&self, odds: &[f64]) -> f64 {
        odds.iter().zip(&self.odds).filter(|(new, _)| **new > 0.0).map(|(new, old)| new * libm::log(new / old)).sum()
    }
}
