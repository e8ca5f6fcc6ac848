//! FREE weights for a feature value.
//!
//! A feature of `n` spins is worth n × pay ÷ (1 − spins), where `pay` and `spins` are what a free spin pays and awards
//! on average. So it is worth `v` exactly where the mean of n × pay + v × spins is `v`, which is linear in the odds.

use super::explain;
use super::problem::{Problem, mean};
use super::reel_sets::WeightSearch;
use super::weights::WeightTable;
use super::whole;
use super::working::WorkingDesign;
use crate::analysis::search::boundary;
use crate::analysis::{Pricer, Spin};
use crate::error::{Code, Error, Reachable, Result};
use crate::game::State;
use crate::limits;
use crate::payoff::SpinResult;
use crate::pools::Source;

pub(super) const TOLERANCE: f64 = 0.01;
/// The part of the tolerance that FREE may use. The rest is for rounding in BASE, which changes the mix of awards.
const OWN_TOLERANCE: f64 = 0.005;

/// The design with FREE weights that give the feature this value; None if it has such weights already.
pub(super) fn solve<'a>(
    design: &WorkingDesign<'a>,
    target: f64,
    locked: &[bool],
    total: Option<u64>,
) -> Result<Option<WorkingDesign<'a>>> {
    let WorkingDesign { game, spin_odds, .. } = design;
    if !game.can_trigger() {
        return if target <= TOLERANCE { Ok(None) } else { Err(explain::no_feature("options.featureValue")) };
    }
    let mut obstacles = spin_odds.obstacles(game);
    // New weights can end an endless feature.
    obstacles.retain(|issue| !matches!(issue.code, Code::EndlessFeature | Code::Limit));
    Error::check(obstacles)?;
    if (value(design) - target).abs() <= 0.9 * TOLERANCE && whole::is_whole(&WeightTable::of(game, State::Free), total)
    {
        return Ok(None);
    }

    let table = FreeTable::new(design, locked);
    // With limits, a feature is not linear in the odds of its spins.
    if game.is_reel_game() || game.state(State::Free).limits != crate::mechanics::feature_limits::FeatureLimits::NONE {
        let out_of_reach = &|reach| explain::feature_value(design, &table.problem, target, reach);
        let search =
            WeightSearch { state: State::Free, figure: &value, target, tolerance: OWN_TOLERANCE, total, out_of_reach };
        return search.run(design, &table.problem).map(Some);
    }
    let Some(uncut) = table.range() else { return Error::check(spin_odds.obstacles(game)).map(|()| None) };
    let value_of =
        |weights: &[f64]| design.with_weights(State::Free, weights).map_or(f64::INFINITY, |design| value(&design));
    let paid = |uncut: f64| if game.cap.is_some() { value_of(&table.odds_for(uncut).1) } else { uncut };
    let (problem, ideal) = match invert(&paid, target, uncut) {
        Some(aim) => table.odds_for(aim),
        None if game.cap.is_none() => return Err(explain::feature_value(design, &table.problem, target, uncut)),
        None => table
            .capped_odds_for(target, uncut, &value_of)
            .map_err(|reach| explain::feature_value(design, &table.problem, target, reach))?,
    };
    let accept = |weights: &[f64]| (value_of(weights) - target).abs() <= 0.9 * TOLERANCE;
    design.with_weights(State::Free, &whole::round(&problem, &ideal, (State::Free, total), &accept)?).map(Some)
}

/// The feature value as `analyze` gives it; infinite if the feature never ends.
pub(super) fn value(WorkingDesign { game, spin_odds, .. }: &WorkingDesign) -> f64 {
    spin_odds.free_spin(game).map_or(f64::INFINITY, |free| Pricer::new(game, spin_odds, free).triggered(spin_odds).free)
}

/// The uncut value at which `target` is paid. What is paid rises with that value and never exceeds it.
fn invert(paid: &dyn Fn(f64) -> f64, target: f64, range: Reachable) -> Option<f64> {
    let probe = |uncut: f64| (uncut, paid(uncut) - target);
    let mut low = probe(target.max(range.min).min(range.max));
    let mut high = low;
    let mut stride = -2.0 * low.1;
    while high.1 < -OWN_TOLERANCE / 10.0 && high.0 < range.max {
        (low, high) = (high, probe((high.0 + stride).min(range.max)));
        stride *= 4.0;
    }
    // False position, in the Illinois form.
    for _ in 0..40 {
        if high.1.abs() <= OWN_TOLERANCE / 10.0 || low.1 * high.1 >= 0.0 {
            break;
        }
        let share = if (high.1 - low.1).is_finite() { high.1 / (high.1 - low.1) } else { 0.5 };
        let next = probe(high.0 + share * (low.0 - high.0));
        low = if next.1 * high.1 < 0.0 { high } else { (low.0, low.1 / 2.0) };
        high = next;
    }
    (high.1.abs() <= OWN_TOLERANCE).then_some(high.0)
}

struct FreeTable {
    problem: Problem,
    /// The spins that a trigger wins.
    award: f64,
    /// Of each outcome: `award` × its pay, which the cap cuts, and the spins that it adds.
    pays: Vec<f64>,
    spins: Vec<f64>,
}

impl FreeTable {
    fn new(WorkingDesign { game, spin_odds, .. }: &WorkingDesign, locked: &[bool]) -> Self {
        let (award, sources) = (spin_odds.mean_award(game), spin_odds.sources(State::Free));
        let pay = |source: &Source| {
            let part = |result: SpinResult| result.probability * Spin::played(game, result).pay as f64;
            award * game.money.in_bets(source.payoff.results().map(part).sum())
        };
        Self {
            problem: Problem::new(&WeightTable::of(game, State::Free), locked),
            award,
            pays: sources.iter().map(pay).collect(),
            spins: sources.iter().map(|source| source.payoff.moments.spins).collect(),
        }
    }

    /// The uncut values in reach; None if every feature is too long. A ratio of linear terms has its extremes at the
    /// corners: where one outcome has all the movable weight, or the feature is as long as it may be.
    fn range(&self) -> Option<Reachable> {
        let most_spins = 1.0 - self.award / limits::EXPECTED_FREE_SPINS;
        let (problem, mass) = (&self.problem, self.problem.mass());
        let locked = (problem.locked_part(&self.pays), problem.locked_part(&self.spins));
        let alone = |&index: &usize| (locked.0 + mass * self.pays[index], locked.1 + mass * self.spins[index]);
        let mut corners: Vec<(f64, f64)> = problem.movable.iter().map(alone).collect();
        corners.extend(corners.is_empty().then_some(locked));
        let mut longest = problem.clone();
        if longest.require(self.spins.clone(), most_spins, 1e-9).is_ok() {
            let pays = longest.range(&self.pays);
            corners.extend([(pays.min, most_spins), (pays.max, most_spins)]);
        }
        let values = corners.iter().filter(|corner| corner.1 <= most_spins).map(|(pay, spins)| pay / (1.0 - spins));
        Some(Reachable { min: values.clone().reduce(f64::min)?, max: values.reduce(f64::max)? })
    }

    /// The uncut value under some odds.
    fn uncut_value(&self, odds: &[f64]) -> f64 {
        mean(odds, &self.pays) / (1.0 - mean(odds, &self.spins))
    }

    /// Odds for a capped value that none of [`Self::odds_for`] pay, or else the capped values in reach.
    ///
    /// A cap takes more from uneven pays, so the outcome with the highest mean need not pay the most. Each outcome is
    /// tried with all the movable weight, and the target is sought by bisection between the present odds and an extreme.
    fn capped_odds_for(
        &self,
        target: f64,
        uncut: Reachable,
        value_of: &dyn Fn(&[f64]) -> f64,
    ) -> std::result::Result<(Problem, Vec<f64>), Reachable> {
        let Problem { odds, movable, .. } = &self.problem;
        let alone = |&chosen: &usize| {
            let mut odds = odds.clone();
            movable.iter().for_each(|&index| odds[index] = 0.0);
            odds[chosen] = self.problem.mass();
            odds
        };
        let ends = [uncut.min, uncut.max].map(|value| self.odds_for(value).1);
        let tried = ends.into_iter().chain(movable.iter().map(alone)).map(|odds| (value_of(&odds), odds));
        let mut tried: Vec<(f64, Vec<f64>)> = tried.filter(|(value, _)| value.is_finite()).collect();
        tiny_sort::stable::sort_by(&mut tried, |a, b| a.0.total_cmp(&b.0));
        let (Some(least), Some(most)) = (tried.first(), tried.last()) else { return Err(uncut) };
        if !(least.0 - OWN_TOLERANCE..=most.0 + OWN_TOLERANCE).contains(&target) {
            return Err(Reachable { min: least.0, max: most.0 });
        }
        // The present odds serve as one end where they can, which keeps every outcome in play.
        let now = value_of(odds);
        let low = if now <= target { odds } else { &least.1 };
        let high = if now > target && now.is_finite() { odds } else { &most.1 };
        let mixed =
            |share: f64| low.iter().zip(high).map(|(low, high)| low + share * (high - low)).collect::<Vec<f64>>();
        let ideal = mixed(boundary(0.0, 1.0, &|share| value_of(&mixed(share)) >= target));
        Ok((self.odds_for(self.uncut_value(&ideal)).0, ideal))
    }

    /// The goal of an uncut value that is in reach, and the nearest odds that meet it.
    fn odds_for(&self, value: f64) -> (Problem, Vec<f64>) {
        let mut problem = self.problem.clone();
        let values = self.pays.iter().zip(&self.spins).map(|(pay, spins)| pay + value * spins).collect();
        let ending = |odds: &[f64]| (1.0 - mean(odds, &self.spins)).max(1.0 / limits::EXPECTED_FREE_SPINS);
        // A goal that rounding has put out of reach is left out, and the weights that result are not accepted.
        let _ = problem.require(values, value, OWN_TOLERANCE * ending(&problem.odds).min(0.1));
        let ideal = problem.nearest();
        problem.goals.iter_mut().for_each(|goal| goal.tolerance = OWN_TOLERANCE * ending(&ideal));
        (problem, ideal)
    }
}
