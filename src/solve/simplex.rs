//! What a mean can be, over all the odds that meet some earlier targets: a linear program of a few rows.

/// A simplex tableau. Each row is an equation over the outcomes' chances, with its right-hand side last.
#[derive(Clone)]
pub(super) struct Simplex {
    rows: Vec<Vec<f64>>,
    /// The outcome that each row is solved for.
    basis: Vec<usize>,
}

impl Simplex {
    /// Far more than a few rows need. It only ends a cycle among equal vertices.
    const MOST_PIVOTS: usize = 1_000;

    /// All the ways to share out `mass` among `count` outcomes.
    pub fn new(count: usize, mass: f64) -> Self {
        let row = std::iter::repeat_n(1.0, count).chain([mass]).collect();
        if count == 0 { Self { rows: Vec::new(), basis: Vec::new() } } else { Self { rows: vec![row], basis: vec![0] } }
    }

    /// The least and the greatest sum of chance × value.
    pub fn range(&self, values: &[f64]) -> (f64, f64) {
        let [min, max] = [1.0, -1.0].map(|sign| sign * self.clone().descend(values, sign, f64::NEG_INFINITY));
        (min + 0.0, max + 0.0)
    }

    /// The sum of chance × value, where the sum of chance × cost is least.
    pub fn sum_at_minimum(&self, values: &[f64], costs: &[f64]) -> f64 {
        let mut lowest = self.clone();
        lowest.descend(costs, 1.0, f64::NEG_INFINITY);
        lowest.sum(values)
    }

    /// Keeps only the odds whose sum of chance × value is `target`, which is in the range.
    pub fn fix(&mut self, values: &[f64], target: f64) {
        let sign = if self.sum(values) > target { 1.0 } else { -1.0 };
        let rows = self.rows.len();
        self.descend(values, sign, sign * target);
        if self.rows.len() > rows {
            return;
        }
        // The target is the very end of the range, so every outcome that would move the sum away from it stays at 0.
        let mut costs = self.reduced_costs(values, sign);
        costs[values.len()] = 0.0;
        self.basis.iter().for_each(|&outcome| costs[outcome] = 0.0);
        if let Some(entering) =
            (0..values.len()).max_by(|&a, &b| costs[a].total_cmp(&costs[b])).filter(|&outcome| costs[outcome] > 0.0)
        {
            self.add_row(costs, entering);
        }
    }

    /// What each outcome adds to `sign` × the sum as it takes on weight, while all the equations hold.
    fn reduced_costs(&self, values: &[f64], sign: f64) -> Vec<f64> {
        let mut costs: Vec<f64> = values.iter().map(|value| sign * value).chain([0.0]).collect();
        for (row, &outcome) in self.rows.iter().zip(&self.basis) {
            subtract(&mut costs, row, sign * values[outcome]);
        }
        costs
    }

    fn add_row(&mut self, row: Vec<f64>, outcome: usize) {
        self.rows.push(row);
        self.basis.push(outcome);
        self.pivot(self.rows.len() - 1, outcome);
    }

    fn outcomes(&self) -> usize {
        self.rows.first().map_or(0, |row| row.len() - 1)
    }

    /// Each outcome's share of `mass` at the present vertex.
    pub fn vertex(&self, mass: f64) -> Vec<f64> {
        let mut shares = vec![0.0; self.outcomes()];
        for (row, &outcome) in self.rows.iter().zip(&self.basis) {
            shares[outcome] = row[self.outcomes()].max(0.0) / mass;
        }
        shares
    }

    /// For each outcome, how far each equation is from holding if that outcome has all of `mass`, in units of 1e-5 of
    /// the right-hand side. The largest equation is left out, since the others and the total imply it.
    pub fn misses(&self, mass: f64) -> Vec<Vec<f64>> {
        let count = self.outcomes();
        let mut rows: Vec<&Vec<f64>> = self.rows.iter().collect();
        tiny_sort::stable::sort_by(&mut rows, |a, b| a[count].total_cmp(&b[count]));
        rows.pop();
        let miss = |row: &[f64], outcome: usize| 1e5 * (mass * row[outcome] - row[count]) / row[count].max(1e-18);
        (0..count).map(|outcome| rows.iter().map(|row| miss(row, outcome)).collect()).collect()
    }

    fn sum(&self, values: &[f64]) -> f64 {
        self.rows.iter().zip(&self.basis).map(|(row, &outcome)| values[outcome] * row[values.len()]).sum()
    }

    /// Lowers `sign` × the sum as far as it goes. If it comes to `floor`, it stays there as a new equation.
    fn descend(&mut self, values: &[f64], sign: f64, floor: f64) -> f64 {
        let count = values.len();
        for _ in 0..Self::MOST_PIVOTS {
            let mut costs = self.reduced_costs(values, sign);
            let falling = (0..count).filter(|&outcome| costs[outcome] < 0.0 && !self.basis.contains(&outcome));
            let Some(entering) = falling.min_by(|&a, &b| costs[a].total_cmp(&costs[b])) else { break };
            let limits = self.rows.iter().enumerate().filter(|(_, row)| row[entering] > 0.0);
            let limits = limits.map(|(index, row)| (index, row[count] / row[entering]));
            let Some((leaving, step)) = limits.min_by(|a, b| a.1.total_cmp(&b.1)) else { break };
            costs[count] = floor - sign * self.sum(values);
            if step * costs[entering] <= costs[count] {
                self.add_row(costs, entering);
                break;
            }
            self.pivot(leaving, entering);
        }
        sign * self.sum(values)
    }

    fn pivot(&mut self, index: usize, outcome: usize) {
        let pivot: Vec<f64> = self.rows[index].iter().map(|entry| entry / self.rows[index][outcome]).collect();
        for row in &mut self.rows {
            let factor = row[outcome];
            subtract(row, &pivot, factor);
        }
        (self.rows[index], self.basis[index]) = (pivot, outcome);
    }
}

/// Takes `factor` × `other` from a row. Pays span too many powers of ten for a fixed tolerance, so an entry counts as 0
/// when all its digits cancel.
fn subtract(row: &mut [f64], other: &[f64], factor: f64) {
    for (entry, other) in row.iter_mut().zip(other) {
        let rest = *entry - factor * other;
        *entry = if rest.abs() < 1e-11 * entry.abs() { 0.0 } else { rest };
    }
}
