//! The odds of least relative entropy under linear targets.
//!
//! They are the current odds × e^(λ · values), for the λ that minimises the logarithm of the sum of those terms. That
//! function is convex, so Newton's method with a line search finds it.

/// One number per target: feature value, trigger rate, hit rate, RTP and deviation.
pub(crate) type Vector = [f64; 5];

pub(super) fn dot(a: &Vector, b: &Vector) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// `a` + `factor` × `b`.
pub(super) fn plus(a: &Vector, factor: f64, b: &Vector) -> Vector {
    std::array::from_fn(|index| a[index] + factor * b[index])
}

/// A sum of weighted outer products.
#[derive(Clone, Copy, Default)]
pub(super) struct Gram([Vector; 5]);

impl Gram {
    pub fn add(&mut self, weight: f64, vector: &Vector) {
        self.0.iter_mut().zip(vector).for_each(|(row, entry)| *row = plus(row, weight * entry, vector));
    }

    /// Solves (self + ridge) x = right. The matrix is positive definite, so no pivots are needed.
    pub fn solve(mut self, ridge: f64, mut right: Vector) -> Vector {
        for (index, row) in self.0.iter_mut().enumerate() {
            row[index] += ridge + 1e-13 * row[index];
        }
        for index in 0..right.len() {
            let pivot = self.0[index];
            for other in (0..right.len()).filter(|&other| other != index) {
                let factor = -self.0[other][index] / pivot[index];
                self.0[other] = plus(&self.0[other], factor, &pivot);
                right[other] += factor * right[index];
            }
        }
        std::array::from_fn(|index| right[index] / self.0[index][index])
    }
}

/// The odds nearest to `start` under which the mean of `misses` is 0. A miss of 1 is a target's tolerance.
pub(crate) fn nearest(start: &[f64], misses: &[Vector]) -> Vec<f64> {
    let mut logs: Vec<f64> = start.iter().map(|&chance| libm::log(chance)).collect();
    let mut odds = normalised(&mut logs);
    for _ in 0..400 {
        let mean = odds.iter().zip(misses).fold(Vector::default(), |sum, (&chance, miss)| plus(&sum, chance, miss));
        if dot(&mean, &mean) < 1e-14 {
            break;
        }
        let mut covariance = Gram::default();
        odds.iter().zip(misses).for_each(|(&chance, miss)| covariance.add(chance, &plus(miss, -1.0, &mean)));
        let direction = covariance.solve(1e-30, mean.map(|miss| -miss));
        let moves: Vec<f64> = misses.iter().map(|miss| dot(miss, &direction)).collect();
        // The sum's change is taken term by term, as near the end it is far below the rounding of the sum itself.
        let falls = |&length: &f64| {
            let change = |((&chance, log), step): ((&f64, &f64), &f64)| match length * step {
                step if step < 1.0 => chance * libm::expm1(step),
                step => libm::exp(log + step) - chance,
            };
            let change: f64 = odds.iter().zip(&logs).zip(&moves).map(change).sum();
            change < libm::expm1(1e-4 * length * dot(&mean, &direction))
        };
        let Some(length) = std::iter::successors(Some(1.0), |length| Some(length / 2.0)).take(150).find(falls) else {
            break;
        };
        logs.iter_mut().zip(&moves).for_each(|(log, step)| *log += length * step);
        odds = normalised(&mut logs);
    }
    odds
}

/// Shifts logarithms so that their chances add up to 1, and returns those.
fn normalised(logs: &mut [f64]) -> Vec<f64> {
    let top = logs.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    let shift = top + libm::log(logs.iter().map(|log| libm::exp(log - top)).sum());
    logs.iter_mut().for_each(|log| *log -= shift);
    logs.iter().map(|&log| libm::exp(log)).collect()
}
