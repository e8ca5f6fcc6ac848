//! BASE weights for a trigger rate, hit rate, RTP and deviation. Given FREE, each is linear in the odds, under a cap too.

use super::explain::{self, Explainer};
use super::problem::{Problem, mean};
use super::reel_sets::{self, WeightSearch};
use super::weights::{self, WeightTable};
use super::working::WorkingDesign;
use super::{SolveOptions, free, whole};
use crate::analysis::search::{boundary, least};
use crate::analysis::{Pricer, RoundMoments};
use crate::error::{Reachable, Result};
use crate::game::State;

const TRIGGER_TOLERANCE: f64 = 1e-6;
pub(super) const RATE_TOLERANCE: f64 = 1e-5;
const DEVIATION_TOLERANCE: f64 = 0.01;

/// The design with BASE weights that meet the targets; None if it has such weights already.
pub(super) fn solve<'a>(
    design: &WorkingDesign<'a>,
    targets: &SolveOptions,
    locked: &[bool],
) -> Result<Option<WorkingDesign<'a>>> {
    let WorkingDesign { game, spin_odds, .. } = design;
    let pricer = Pricer::of_playable(game, spin_odds)?;
    let (table, now) =
        (&WeightTable::of(game, State::Base), pricer.moments(&mut spin_odds.payoff(State::Base).results()));
    let is_met = is_met(targets, &now);
    let is_left_alone = targets.feature_value.is_some()
        && targets.total_weight.is_none()
        && [targets.trigger_rate, targets.hit_rate, targets.rtp, targets.std_dev] == [None; 4];
    if is_left_alone || (is_met && whole::is_whole(table, targets.total_weight)) {
        return Ok(None);
    }

    let sources = spin_odds.sources(State::Base).iter();
    let moments: Vec<RoundMoments> = sources.map(|source| pricer.moments(&mut source.payoff.results())).collect();
    let column = |value: &dyn Fn(&RoundMoments) -> f64| moments.iter().map(value).collect::<Vec<f64>>();
    let mut problem = Problem::new(table, locked);
    let why = Explainer { game, mode: &game.modes[0], table, targets, moments: &moments, problem: &problem.clone() };

    // Outcomes can award different numbers of free spins, so a goal is needed to keep the feature value as FREE set it.
    let held = targets.feature_value.filter(|_| now.trigger > 0.0).map(|target| (target, now.free / now.trigger));
    if let Some((_, value)) = held {
        let excess = |round: &RoundMoments| {
            Some(round.free - value * round.trigger).filter(|excess| excess.abs() > 1e-9 * value)
        };
        // The current odds meet this goal, so it is in reach.
        let _ = problem.require(column(&|round| excess(round).unwrap_or(0.0)), 0.0, 1e-3 * now.trigger);
    }
    let holds = problem.goals.len();
    require_rates(&mut problem, &why)?;
    if let Some(target) = targets.rtp.filter(|_| weights::are_shared(game)) {
        let out_of_reach = &|reach| explain::rtp_of_sets(game, &problem, target, reach);
        let (state, tolerance, total) = (State::Base, RATE_TOLERANCE, targets.total_weight);
        let search = WeightSearch { state, figure: &reel_sets::rtp, target, tolerance, total, out_of_reach };
        return search.run(design, &problem).map(Some);
    }
    let mut problem = require_wins(problem, &why)?;
    let ideal = problem.nearest();
    if let Some(((target, value), goal)) = held.zip(problem.goals[..holds].first_mut()) {
        let room = 0.99 * free::TOLERANCE - (value - target).abs();
        goal.tolerance = 0.9 * room * mean(&ideal, &column(&|round| round.trigger)).max(1e-16);
    }
    let weights = whole::round(&problem, &ideal, (State::Base, targets.total_weight), &|_| true)?;
    design.with_weights(State::Base, &weights).map(Some)
}

pub(super) fn is_met(targets: &SolveOptions, now: &RoundMoments) -> bool {
    let figures = [
        (targets.trigger_rate, now.trigger, TRIGGER_TOLERANCE),
        (targets.hit_rate, now.hit, RATE_TOLERANCE),
        (targets.rtp, now.mean(), RATE_TOLERANCE),
        (targets.std_dev, now.std_dev(), DEVIATION_TOLERANCE),
    ];
    figures.iter().all(|(target, now, tolerance)| target.is_none_or(|target| (target - now).abs() <= *tolerance))
}

/// Adds the goals for the trigger rate and the hit rate.
pub(super) fn require_rates(problem: &mut Problem, why: &Explainer) -> Result<()> {
    let (targets, column) =
        (why.targets, |value: &dyn Fn(&RoundMoments) -> f64| why.moments.iter().map(value).collect::<Vec<f64>>());
    if let Some(rate) = targets.trigger_rate {
        problem
            .require(column(&|round| round.trigger), rate, TRIGGER_TOLERANCE)
            .map_err(|reach| why.trigger_rate(rate, reach))?;
    }
    if let Some(rate) = targets.hit_rate {
        problem.require(column(&|round| round.hit), rate, RATE_TOLERANCE).map_err(|reach| why.hit_rate(rate, reach))?;
    }
    Ok(())
}

/// Adds the goals for the RTP and the deviation.
pub(super) fn require_wins(mut problem: Problem, why: &Explainer) -> Result<Problem> {
    let Explainer { targets, moments, .. } = *why;
    if let Some(rtp) = targets.rtp {
        problem
            .require(moments.iter().map(RoundMoments::mean).collect(), rtp, RATE_TOLERANCE)
            .map_err(|reach| why.rtp(rtp, reach))?;
    }
    if let Some(std_dev) = targets.std_dev {
        let deviation = DeviationTarget { moments, std_dev };
        let solved = match targets.rtp {
            Some(rtp) => deviation.require(problem, rtp),
            None => deviation.require_at_any_rtp(&problem),
        };
        problem = solved.map_err(|reach| why.std_dev(std_dev, reach))?;
    }

    Ok(problem)
}

/// The target for the deviation. It is linear in the odds only once the RTP is fixed.
struct DeviationTarget<'a> {
    moments: &'a [RoundMoments],
    std_dev: f64,
}

impl DeviationTarget<'_> {
    /// Each outcome's mean squared distance from the RTP.
    fn squares(&self, rtp: f64) -> Vec<f64> {
        self.moments.iter().map(|round| (round.square - 2.0 * rtp * round.mean() + rtp * rtp).max(0.0)).collect()
    }

    /// Adds the goal to a problem whose RTP is fixed.
    fn require(&self, mut problem: Problem, rtp: f64) -> std::result::Result<Problem, Reachable> {
        let tolerance =
            0.95 * DEVIATION_TOLERANCE * (2.0 * self.std_dev - DEVIATION_TOLERANCE).max(DEVIATION_TOLERANCE);
        problem.require(self.squares(rtp), self.std_dev * self.std_dev, tolerance.min(f64::MAX)).map_err(deviations)?;
        Ok(problem)
    }

    /// Adds the RTP at which the deviation takes the smallest change of odds, and then the goal.
    fn require_at_any_rtp(&self, problem: &Problem) -> std::result::Result<Problem, Reachable> {
        // More than any relative entropy of doubles.
        const OUT_OF_REACH: f64 = 1e3;
        let means: Vec<f64> = self.moments.iter().map(RoundMoments::mean).collect();
        let at = |rtp: f64| {
            let mut problem = problem.clone();
            // Only RTPs in reach are tried.
            let _ = problem.require(means.clone(), rtp, RATE_TOLERANCE);
            problem
        };
        let best = |cost: &dyn Fn(f64) -> f64| lowest(problem.range(&means), mean(&problem.odds, &means), cost);
        let rtp = best(&|rtp| match self.require(at(rtp), rtp) {
            Ok(problem) => problem.distance(&problem.nearest()),
            Err(reach) => OUT_OF_REACH + (reach.min - self.std_dev).max(self.std_dev - reach.max),
        });
        if let Ok(problem) = self.require(at(rtp), rtp) {
            return Ok(problem);
        }

        // The search can miss a narrow dip. The range of deviations moves continuously with the RTP, so any target
        // between the two extremes is met at some RTP between theirs.
        let exact = problem.exact();
        let reach = |rtp: f64| deviations(at(rtp).exact().range(&self.squares(rtp)));
        let rtps = exact.range(&means);
        let calmest = self.calmest_rtp(&exact, &means);
        let wildest = lowest(rtps, rtps.min, &|rtp| -reach(rtp).max);
        let between = |share: f64| calmest + share * (wildest - calmest);
        let rtp = between(boundary(0.0, 1.0, &|share| reach(between(share)).max >= self.std_dev));
        self.require(at(rtp), rtp).map_err(|_| Reachable { min: reach(calmest).min, max: reach(wildest).max })
    }

    /// The RTP at which the deviation can be least. Variance is concave in the odds, so that is at a vertex of the lower
    /// convex hull of (mean, mean square). Each new vertex is the one furthest below the chord between two known ones.
    fn calmest_rtp(&self, problem: &Problem, means: &[f64]) -> f64 {
        let squares: Vec<f64> = self.moments.iter().map(|round| round.square).collect();
        let vertex = |slope: f64| {
            let costs = self.squares(slope / 2.0);
            (problem.mean_at_least_cost(means, &costs), problem.mean_at_least_cost(&squares, &costs))
        };
        let rtps = problem.range(means);
        let mut vertices = vec![vertex(2.0 * rtps.min), vertex(2.0 * rtps.max)];
        let mut chords = vec![(vertices[0], vertices[1])];
        while let Some((left, right)) = chords.pop() {
            let slope = (right.1 - left.1) / (right.0 - left.0);
            if let Some(found) = slope.is_finite().then(|| vertex(slope)).filter(|v| left.0 < v.0 && v.0 < right.0) {
                vertices.push(found);
                chords.extend([(left, found), (found, right)]);
            }
        }
        let variance = |(mean, square): &(f64, f64)| square - mean * mean;
        vertices.into_iter().min_by(|a, b| variance(a).total_cmp(&variance(b))).map_or(rtps.min, |(mean, _)| mean)
    }
}

fn deviations(variances: Reachable) -> Reachable {
    Reachable { min: variances.min.max(0.0).sqrt(), max: variances.max.max(0.0).sqrt() }
}

/// Where a cost is least, though it may have several dips: the best of a grid that is densest around `near`, refined.
fn lowest(range: Reachable, near: f64, cost: &dyn Fn(f64) -> f64) -> f64 {
    const SIDE: i32 = 12;
    let near = near.max(range.min).min(range.max);
    let point = |step: i32| {
        let share = libm::pow(f64::from(step.abs().min(SIDE)) / f64::from(SIDE), 4.0);
        near + share * (if step < 0 { range.min } else { range.max } - near)
    };
    let costs = (-SIDE..=SIDE).map(|step| (step, cost(point(step))));
    let (step, least_cost) = costs.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default();
    let refined = least(point(step - 1), point(step + 1), cost);
    if cost(refined) < least_cost { refined } else { point(step) }
}
