//! The standard error of a sampled mean, from the spread of its single spins.
//!
//! Eight replicates tell an error only to within a quarter of itself. For a figure that is linear in a spin's pay and
//! awards, as the RTP nearly is, the spins tell it far better (the delta method).

use std::sync::Arc;

use super::sums::Weights;
use crate::pay::Score;

/// What the variance of an estimate needs of its sample.
#[derive(Debug)]
pub(crate) struct Spread {
    /// Each stratum, or all spins as one if the chances of the strata are not known.
    pub(super) groups: Vec<Group>,
    /// Which parts are counted, and so have no error.
    pub(super) knows_mean: bool,
    pub(super) knows_first_wins: bool,
    pub(super) knows_awards: bool,
}

#[derive(Debug, Default)]
pub(super) struct Group {
    pub chance: f64,
    pub scores: Vec<(Score, Weights)>,
    /// With `w` a spin's weight and `f` its first board's wins: the sums of `w·f` and of `(w·f)²`.
    pub first_wins: f64,
    pub first_squares: f64,
}

/// How a figure depends on the spins of one sample.
pub(crate) struct Influence<'a> {
    pub spread: Arc<Spread>,
    /// For each unit of their mean pay.
    pub per_pay: f64,
    /// What the awards of a score would add if every spin had them.
    pub of_awards: Box<dyn Fn(Score) -> f64 + 'a>,
}

impl Spread {
    pub fn bytes(&self) -> usize {
        self.groups.iter().map(|group| size_of_val(&*group.scores)).sum()
    }

    fn variance(&self, per_pay: f64, of_awards: &dyn Fn(Score) -> f64) -> f64 {
        let per_pay = if self.knows_mean { 0.0 } else { per_pay };
        let per_first = if self.knows_first_wins { per_pay } else { 0.0 };
        let value = |score: Score| per_pay * score.pay as f64 + if self.knows_awards { 0.0 } else { of_awards(score) };
        let of_group = |group: &Group| {
            let total: f64 = group.scores.iter().map(|(_, weights)| weights.sum).sum();
            let sum: f64 = group.scores.iter().map(|&(score, weights)| weights.sum * value(score)).sum();
            let mean = (sum - per_first * group.first_wins) / total;
            let squares = group.scores.iter().map(|&(score, weights)| {
                let deviation = value(score) - mean;
                weights.squares * deviation * deviation - 2.0 * per_first * deviation * weights.squares_by_first
            });
            (squares.sum::<f64>() + per_first * per_first * group.first_squares).max(0.0)
                * (group.chance / total).powi(2)
        };
        self.groups.iter().map(of_group).sum()
    }
}

/// The standard error of a figure. `by_replicates` holds it in bounds, since a cap or a limit bends the figure.
pub(crate) fn refined_error(influences: &[Influence], by_replicates: f64) -> f64 {
    let of_sample = |(index, first): (usize, &Influence)| {
        // States and reel sets with the same rules share a sample, so their errors move together.
        let is_shared = |other: &&Influence| Arc::ptr_eq(&other.spread, &first.spread);
        if influences[..index].iter().any(|other| is_shared(&other)) {
            return 0.0;
        }
        let shared: Vec<&Influence> = influences.iter().filter(is_shared).collect();
        let per_pay = shared.iter().map(|other| other.per_pay).sum();
        first.spread.variance(per_pay, &|score| shared.iter().map(|other| (other.of_awards)(score)).sum())
    };
    let variances: Vec<f64> = influences.iter().enumerate().map(of_sample).collect();
    let independent = variances.iter().sum::<f64>().sqrt();
    let together: f64 = variances.iter().map(|variance| variance.sqrt()).sum();
    // All samples are dealt from the same random numbers, so those of similar strips can err together. Only the
    // replicates show how far they do.
    let by_spins = by_replicates.max(independent).min(together);
    by_spins.max(by_replicates / 1.5).min(by_replicates * 4.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Two spins that pay 0 and 4, whose mean has a variance of (2² + 2²) ÷ 2² = 2.
    fn sample() -> Influence<'static> {
        let weights = Weights { sum: 1.0, squares: 1.0, squares_by_first: 0.0 };
        let scores = [0, 4].map(|pay| (Score::new(pay, 0), weights)).into();
        let groups = vec![Group { chance: 1.0, scores, ..Group::default() }];
        let spread = Arc::new(Spread { groups, knows_mean: false, knows_first_wins: false, knows_awards: true });
        Influence { spread, per_pay: 1.0, of_awards: Box::new(|_| 0.0) }
    }

    #[test]
    fn the_errors_of_samples_add_up_as_far_as_the_replicates_show() {
        // Two such errors come to 2 if they are independent, and to √8 if they move together.
        let samples = [sample(), sample()];
        assert_eq!([1.0, 2.5, 3.0].map(|error| refined_error(&samples, error)), [2.0, 2.5, 8f64.sqrt()]);
    }
}
