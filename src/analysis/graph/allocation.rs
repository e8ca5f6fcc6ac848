//! How large each sample is: in proportion to what it adds to the RTP's error (Neyman allocation).

use super::builder::Map;
use super::odds::{Effort, FEWEST_SPINS, GraphOdds, Part};
use super::process::Unit;
use super::round::Solved;

/// The standard error of the RTP that the usual effort aims for, within the bounds below on its spins.
const AIMED_ERROR: f64 = 0.005;
const FEWEST_IN_ALL: f64 = 300_000.0;
const MOST_IN_ALL: f64 = 1_200_000.0;
const FIRST_LOOK: f64 = 60_000.0;
/// A pilot can miss the large wins of a part, so this much of the sample is spread evenly.
const EVEN_SHARE: f64 = 0.1;

/// For each part that is sampled, in spins by the general rules.
pub(super) fn sizes(odds: &GraphOdds, pilot: &Solved, effort: Effort) -> Map<Part, usize> {
    // For each unit: its plays in a round, the spins of those, and their variance.
    let mut units: Map<Unit, (f64, f64)> = Map::default();
    for (index, node) in pilot.process.nodes.iter().enumerate() {
        let Some((unit, _)) = node.unit else { continue };
        let (visits, variance) =
            pilot.means.as_ref().map_or((1.0, 1.0), |means| (means.visits[index], means.own_variance[index]));
        let sums = units.entry(unit).or_default();
        *sums = (sums.0 + visits * node.spins.max(1.0), sums.1 + visits * variance);
    }
    // With n spins, a part adds the square of this ÷ n to the variance of a round's mean.
    let deviation = |part: Part| {
        let (spins, variance) = units.get(&part.unit).copied().unwrap_or_default();
        let chance = if part.unit.spins == 0 { odds.game.state(part.unit.state).set_chance(part.set) } else { 1.0 };
        chance * (spins * variance).sqrt()
    };
    let (total, count) = (odds.sampled_parts().map(deviation).sum::<f64>(), odds.sampled_parts().count() as f64);
    let needed = (odds.game.money.in_bets(total) / odds.mode.cost / AIMED_ERROR).powi(2);
    let is_counted = odds.parts.values().all(|odds| odds.whole.has_exact_means);
    let all = match effort {
        Effort::Usual if is_counted || pilot.means.is_none() => 2.0 * FEWEST_IN_ALL,
        Effort::Usual => needed.clamp(FEWEST_IN_ALL, MOST_IN_ALL),
        Effort::Pilot | Effort::FirstLook => FIRST_LOOK,
    };
    let size = |part: Part| {
        let share =
            EVEN_SHARE / count + (1.0 - EVEN_SHARE) * if total > 0.0 { deviation(part) / total } else { 1.0 / count };
        // Coarse sizes let an edit of one state keep the samples of the others.
        let rounded = libm::exp2((2.0 * libm::log2(all * share)).round() / 2.0);
        (part, (rounded as usize).max(FEWEST_SPINS))
    };
    odds.sampled_parts().map(size).collect()
}
