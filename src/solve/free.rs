//! FREE weights for a feature value.
//!
//! A feature of `n` spins is worth n × pay ÷ (1 − spins), where `pay` and `spins` are what a free spin pays and awards
//! on average. So it is worth `v` exactly where the mean of n × pay + v × spins is `v`, which is linear in the odds.

use super::draft::Draft;
use super::explain;
use super::problem::{Problem, mean};
use super::whole;
use crate::analysis::{Pricer, Spin};
use crate::error::{Code, Error, Reachable, Result};
use crate::feature::Share;
use crate::game::State;
use crate::limits;
use crate::pools::Source;

pub(super) const TOLERANCE: f64 = 0.01;
/// The part of the tolerance that FREE may use. The rest is for rounding in BASE, which changes the mix of awards.
const OWN_TOLERANCE: f64 = 0.005;

/// The draft with FREE weights that give the feature this value; None if it has such weights already.
pub(super) fn solve<'a>(
    draft: &Draft<'a>,
    target: f64,
    locked: &[bool],
    total: Option<u64>,
) -> Result<Option<Draft<'a>>> {
    let Draft { game, supply, .. } = draft;
    if !game.can_trigger() {
        return if target <= TOLERANCE { Ok(None) } else { Err(explain::no_feature("options.featureValue")) };
    }
    let mut obstacles = supply.obstacles(game);
    // New weights can end an endless feature.
    obstacles.retain(|issue| !matches!(issue.code, Code::EndlessFeature | Code::Limit));
    Error::check(obstacles)?;
    if (value(draft) - target).abs() <= 0.9 * TOLERANCE && whole::is_whole(game.table(State::Free), total) {
        return Ok(None);
    }

    let table = FreeTable::new(draft, locked);
    let Some(uncut) = table.range() else { return Error::check(supply.obstacles(game)).map(|()| None) };
    let value_of =
        |weights: &[f64]| draft.with_weights(State::Free, weights).map_or(f64::INFINITY, |draft| value(&draft));
    let paid = |uncut: f64| if game.cap.is_some() { value_of(&table.odds_for(uncut).1) } else { uncut };
    let Some(aim) = invert(&paid, target, uncut) else {
        let reachable = Reachable {
            min: paid(uncut.min),
            max: paid(uncut.max).min(game.cap.map_or(f64::MAX, |cap| game.money.in_bets(cap as f64))),
        };
        return Err(explain::feature_value(draft, &table.problem, target, reachable));
    };
    let (problem, ideal) = table.odds_for(aim);
    let accept = |weights: &[f64]| (value_of(weights) - target).abs() <= 0.9 * TOLERANCE;
    draft.with_weights(State::Free, &whole::round(&problem, &ideal, (State::Free, total), &accept)?).map(Some)
}

/// The feature value as `analyze` gives it; infinite if the feature never ends.
pub(super) fn value(Draft { game, supply, .. }: &Draft) -> f64 {
    supply.free_spin(game).map_or(f64::INFINITY, |free| Pricer::new(game, supply, free).triggered(supply).free)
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
    fn new(Draft { game, supply, .. }: &Draft, locked: &[bool]) -> Self {
        let (award, sources) = (supply.mean_award(game), supply.sources(State::Free));
        let pay = |source: &Source| {
            let part = |&share: &Share| share.probability * Spin::played(game, State::Free, share).pay as f64;
            award * game.money.in_bets(source.shares.iter().map(part).sum())
        };
        Self {
            problem: Problem::new(game.table(State::Free), locked),
            award,
            pays: sources.iter().map(pay).collect(),
            spins: sources.iter().map(|source| source.moments.spins).collect(),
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
