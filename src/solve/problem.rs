//! The odds of one table under targets that are linear in them.

use super::entropy::{self, Vector};
use super::simplex::Simplex;
use crate::error::Reachable;
use crate::game::Table;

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
}

pub(super) fn mean(odds: &[f64], values: &[f64]) -> f64 {
    odds.iter().zip(values).fold(0.0, |sum, (chance, value)| sum + chance * value)
}

impl Problem {
    pub fn new(table: &Table, locked: &[bool]) -> Self {
        let odds: Vec<f64> = table.outcomes.iter().map(|outcome| table.probability(outcome)).collect();
        let movable: Vec<usize> = (0..odds.len()).filter(|&index| odds[index] > 0.0 && !locked[index]).collect();
        let simplex = Simplex::new(movable.len(), movable.iter().map(|&index| odds[index]).sum());
        Self { odds, movable, goals: Vec::new(), simplex }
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

    /// What the mean of some values can be, given the goals so far.
    pub fn range(&self, values: &[f64]) -> Reachable {
        let (locked, (min, max)) = (self.locked_part(values), self.simplex.range(&self.of_movable(values)));
        Reachable { min: locked + min, max: locked + max.max(min) }
    }

    /// Adds a goal, or says what is in reach instead.
    pub fn require(&mut self, values: Vec<f64>, target: f64, tolerance: f64) -> Result<(), Reachable> {
        let reachable @ Reachable { min, max } = self.range(&values);
        let is_fixed = max - min <= tolerance * 1e-4;
        let slack = tolerance * if is_fixed { 0.99 } else { 0.9 };
        if !(min - slack..=max + slack).contains(&target) {
            return Err(reachable);
        }
        let margin = (tolerance / 100.0).min((max - min) / 4.0);
        let aim = (!is_fixed).then(|| target.max(min + margin).min(max - margin));
        if let Some(aim) = aim {
            self.simplex.fix(&self.of_movable(&values), aim - self.locked_part(&values));
        }
        self.goals.push(Goal { values, target, tolerance, aim });
        Ok(())
    }

    /// One number per goal.
    pub fn per_goal(&self, number: impl Fn(usize, &Goal) -> f64) -> Vector {
        std::array::from_fn(|index| self.goals.get(index).map_or(0.0, |goal| number(index, goal)))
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
        let moved = entropy::nearest(&self.of_movable(&self.odds), &self.movable.iter().map(miss).collect::<Vec<_>>());
        let mut odds = self.odds.clone();
        self.movable.iter().zip(moved).for_each(|(&index, chance)| odds[index] = mass * chance);
        odds
    }

    /// The relative entropy of some odds to the current ones.
    pub fn distance(&self, odds: &[f64]) -> f64 {
        odds.iter().zip(&self.odds).filter(|(new, _)| **new > 0.0).map(|(new, old)| new * libm::log(new / old)).sum()
    }
}
