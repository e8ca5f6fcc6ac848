//! Adjusts sampled odds to what is known exactly.

use crate::pay::Score;
use crate::payoff::ScoreProbability;

/// The count of scatters, or with listed triggers the number of the list of awards. A score has only one of them.
pub(super) fn group(score: Score) -> usize {
    usize::from(score.scatters) + usize::from(score.awards)
}

/// Scales the shares of each scatter count to its exact chance. A count that was never found is so rare that its
/// chance can go to the nearest that was.
pub(crate) fn match_scatters(exact: &[f64], shares: &mut [ScoreProbability]) {
    let (mut found, mut due) = (vec![0.0; exact.len()], vec![0.0; exact.len()]);
    shares.iter().for_each(|share| found[group(share.score)] += share.probability);
    for (count, chance) in exact.iter().enumerate() {
        if let Some(nearest) =
            (0..found.len()).filter(|&other| found[other] > 0.0).min_by_key(|other| other.abs_diff(count))
        {
            due[nearest] += chance;
        }
    }
    for ScoreProbability { score, probability } in shares {
        *probability *= due[group(*score)] / found[group(*score)];
    }
}

/// Tilts the shares toward higher or lower pays until their mean is exact, keeping each scatter count's chance.
/// Tells whether it got there.
pub(crate) fn match_mean(mean: f64, shares: &mut [ScoreProbability]) -> bool {
    let mean_of = |shares: &[ScoreProbability]| {
        shares.iter().fold(0.0, |sum, share| sum + share.probability * share.score.pay as f64)
    };
    // From 0 to 1, so that no share can turn negative.
    let height = |share: &ScoreProbability| share.score.pay as f64 / (share.score.pay as f64 + 10.0 * mean);
    for _ in 0..if mean > 0.0 { 20 } else { 0 } {
        let mut groups = vec![(0.0, 0.0); shares.iter().map(|share| group(share.score) + 1).max().unwrap_or(0)];
        for share in &*shares {
            let sums = &mut groups[group(share.score)];
            *sums = (sums.0 + share.probability, sums.1 + share.probability * height(share));
        }
        let centred = |share: &ScoreProbability| {
            let (probability, heights) = groups[group(share.score)];
            height(share) - heights / probability
        };
        let slope: f64 = shares.iter().map(|share| share.probability * share.score.pay as f64 * centred(share)).sum();
        let tilt = (mean - mean_of(shares)) / slope;
        if !tilt.is_finite() || tilt.abs() < 1e-13 {
            break;
        }
        for share in &mut *shares {
            share.probability *= 1.0 + tilt.clamp(-0.5, 0.5) * centred(share);
        }
    }
    (mean_of(shares) - mean).abs() <= 1e-11 * mean
}
