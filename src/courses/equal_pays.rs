//! Chooses and weights entries among courses with one mark, which can still differ much in their own chances.
//!
//! A course that is likely enough to be found for certain has its own chance. All others stand equally for the rest, as
//! in threshold sampling (VarOpt; Cohen and others, 2011).

use super::mutation::MetropolisChain;
use super::splitting::spread;
use super::survey::Found;

/// Where the shortest course is this much less likely than the mean share of one, none is likely enough to matter.
const NEGLIGIBLE: f64 = 1e-6;

/// The threshold at which the weights above it, and `count` less their number at it, add up to `total`; and that number.
/// `weights` are in falling order.
fn threshold(weights: &[f64], count: usize, mut total: f64) -> (f64, usize) {
    let mut above = 0;
    while above < count && weights[above] * (count - above) as f64 >= total {
        (total, above) = (total - weights[above], above + 1);
    }
    (total.max(0.0) / (count - above).max(1) as f64, above)
}

/// Up to `count` places among the courses that were found, each with its share of their mark. `chance` is that of the
/// mark, before any condition on the first spin.
pub(super) fn entries(chain: &mut MetropolisChain, found: &Found, chance: f64, count: usize) -> Vec<(usize, f64)> {
    let courses = &found.courses;
    let shortest = courses.iter().min_by_key(|draws| draws.len()).filter(|_| courses.len() > 1 && chance > 0.0);
    if shortest.is_none_or(|draws| chain.likelihood(draws) * (courses.len() as f64) < NEGLIGIBLE * chance) {
        return (0..count).map(|place| (place * courses.len() / count, 1.0 / count as f64)).collect();
    }
    let mut own: Vec<(usize, f64)> = courses.iter().map(|draws| chain.likelihood(draws) / chance).enumerate().collect();
    tiny_sort::stable::sort_by(&mut own, |a, b| b.1.total_cmp(&a.1));
    let mut weights: Vec<f64> = own.iter().map(|course| course.1).collect();
    let (least, _) = threshold(&weights, weights.len(), weights.iter().sum::<f64>().max(1.0));
    weights.iter_mut().for_each(|weight| *weight = weight.max(least));

    let total: f64 = weights.iter().sum();
    let (each, certain) = threshold(&weights, count, total);
    let mut sampled = spread(weights[certain..].iter().copied(), count - certain, chain.stream.unit());
    sampled.dedup();
    let kept = (0..certain).map(|index| (index, weights[index]));
    let chosen = kept.chain(sampled.into_iter().map(|index| (certain + index, each)));
    chosen.map(|(index, weight)| (own[index].0, weight / total)).collect()
}
