//! The odds of least relative entropy under linear targets.
//!
//! They are the current odds × e^(λ · values), for the λ that minimises the logarithm of the sum of those terms. That
//! function is convex, so Newton's method with a line search finds it.

pub(super) fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// `a` + `factor` × `b`.
pub(super) fn plus(a: &[f64], factor: f64, b: &[f64]) -> Vec<f64> {
    a.iter().zip(b).map(|(a, b)| a + factor * b).collect()
}

/// Adds `factor` × `b` to `a`.
fn add_scaled(a: &mut [f64], factor: f64, b: &[f64]) {
    a.iter_mut().zip(b).for_each(|(a, b)| *a += factor * b);
}

/// A Gram matrix: a sum of weighted outer products, with a row and a column for each goal.
#[derive(Clone)]
pub(super) struct Gram(Vec<Vec<f64>>);

impl Gram {
    pub fn new(goals: usize) -> Self {
        Self(vec![vec![0.0; goals]; goals])
    }

    pub fn add(&mut self, weight: f64, vector: &[f64]) {
        self.0.iter_mut().zip(vector).for_each(|(row, entry)| add_scaled(row, weight * entry, vector));
    }

    /// Solves (self + ridge) x = right by Gauss–Jordan elimination. The matrix is positive definite, so it needs no
    /// pivoting.
    pub fn solve(&self, ridge: f64, mut right: Vec<f64>) -> Vec<f64> {
        let mut rows = self.0.clone();
        for (index, row) in rows.iter_mut().enumerate() {
            row[index] += ridge + 1e-13 * row[index];
        }
        for index in 0..right.len() {
            let pivot = rows[index].clone();
            for other in (0..right.len()).filter(|&other| other != index) {
                let factor = -rows[other][index] / pivot[index];
                add_scaled(&mut rows[other], factor, &pivot);
                right[other] += factor * right[index];
            }
        }
        right.iter().enumerate().map(|(index, entry)| entry / rows[index][index]).collect()
    }
}

/// The odds nearest to `start` under which the mean of `misses` is 0. Each outcome has one miss for each goal, of which
/// there may be any number. A miss of 1 is that goal's tolerance.
pub(crate) fn nearest(start: &[f64], misses: &[Vec<f64>]) -> Vec<f64> {
    let goals = misses.first().map_or(0, Vec::len);
    let mut logs: Vec<f64> = start.iter().map(|&chance| libm::log(chance)).collect();
    let mut odds = normalised(&mut logs);
    for _ in 0..400 {
        let mut mean = vec![0.0; goals];
        odds.iter().zip(misses).for_each(|(&chance, miss)| add_scaled(&mut mean, chance, miss));
        if dot(&mean, &mean) < 1e-14 {
            break;
        }
        let mut covariance = Gram::new(goals);
        odds.iter().zip(misses).for_each(|(&chance, miss)| covariance.add(chance, &plus(miss, -1.0, &mean)));
        let direction = covariance.solve(1e-30, mean.iter().map(|miss| -miss).collect());
        let moves: Vec<f64> = misses.iter().map(|miss| dot(miss, &direction)).collect();
        // Armijo's test. The sum's change is added up term by term, because near the optimum it is smaller than the
        // rounding error of the sum itself.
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

#[cfg(test)]
mod tests {
    #[test]
    fn any_number_of_goals_is_met() {
        // Seven goals each fix the chance of one of eight outcomes: 1, 2, … 7 in 100.
        let wanted = |goal: usize| (goal + 1) as f64 / 100.0;
        let misses = |outcome| (0..7).map(|goal| (f64::from(u8::from(goal == outcome)) - wanted(goal)) * 1e5).collect();
        let odds = super::nearest(&[0.125; 8], &(0..8).map(misses).collect::<Vec<_>>());
        assert!((0..7).all(|goal| (odds[goal] - wanted(goal)).abs() < 1e-9), "{odds:?}");
    }
}
