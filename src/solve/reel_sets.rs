//! Reel-set weights for a figure that is not linear in them: one that the sets of free spins bear on.
//!
//! Each set is valued by the figure that it would give alone. Odds of least relative entropy for a mean of those values
//! make a path from the lowest set to the highest, and bisection along it finds the target.

use super::problem::Problem;
use super::whole;
use super::working::WorkingDesign;
use crate::analysis::Pricer;
use crate::analysis::search::boundary;
use crate::error::{Error, Reachable, Result};
use crate::game::State;

pub(super) struct WeightSearch<'a> {
    /// The state whose weights move.
    pub state: State,
    /// Infinite where the feature never ends.
    pub figure: &'a dyn Fn(&WorkingDesign) -> f64,
    pub target: f64,
    pub tolerance: f64,
    pub total: Option<u64>,
    pub out_of_reach: &'a dyn Fn(Reachable) -> Error,
}

/// The RTP as `analyze` gives it; infinite if the feature never ends.
pub(super) fn rtp(WorkingDesign { game, spin_odds, .. }: &WorkingDesign) -> f64 {
    let price = |pricer: Pricer| pricer.moments(&mut spin_odds.payoff(State::Base).results()).mean();
    Pricer::of_playable(game, spin_odds).map_or(f64::INFINITY, price)
}

impl WeightSearch<'_> {
    /// The design with weights that give the target and meet the goals of `problem`.
    pub fn run<'a>(&self, design: &WorkingDesign<'a>, problem: &Problem) -> Result<WorkingDesign<'a>> {
        let figure_of =
            |weights: &[f64]| design.with_weights(self.state, weights).map_or(f64::INFINITY, |new| (self.figure)(&new));
        let sets = 0..problem.odds.len();
        let alone = |set| figure_of(&sets.clone().map(|other| f64::from(other == set)).collect::<Vec<_>>());
        let mut values: Vec<f64> = sets.clone().map(alone).collect();
        let highest = values.iter().copied().filter(|value| value.is_finite()).fold(self.target, f64::max);
        values.iter_mut().for_each(|value| *value = value.min(10.0 * highest + 1.0));

        let with_mean = |mean: f64| {
            let mut problem = problem.clone();
            // Only means in reach are tried.
            let _ = problem.require(values.clone(), mean, self.tolerance);
            problem
        };
        let figure_at = |mean: f64| figure_of(&with_mean(mean).nearest());
        let means = problem.range(&values);
        let reach = Reachable { min: figure_at(means.min).min(f64::MAX), max: figure_at(means.max).min(f64::MAX) };
        let slack = 0.9 * self.tolerance;
        if !(reach.min - slack..=reach.max + slack).contains(&self.target) {
            return Err((self.out_of_reach)(reach));
        }
        let solved = with_mean(boundary(means.min, means.max, &|mean| figure_at(mean) >= self.target));
        let accept = |weights: &[f64]| (figure_of(weights) - self.target).abs() <= 0.99 * self.tolerance;
        design.with_weights(self.state, &whole::round(&solved, &solved.nearest(), (self.state, self.total), &accept)?)
    }
}
