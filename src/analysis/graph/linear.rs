//! Expectations over a branching process, which are linear in those of the children.
//!
//! One pass over the nodes solves x = b + A·x, given the values of the few nodes that close cycles. Those come from a
//! small system of their own, whose pivots are all above 0 exactly if the process ends.

use super::process::Process;

/// A pivot under this is taken as 0, as a chance of 1 in 10 for 10 more spins must be.
const LEAST_PIVOT: f64 = 1e-12;

pub(super) struct Linear {
    /// For each node: its other children, each with the mean number of its plays.
    rows: Vec<Vec<(usize, f64)>>,
    /// For each node: 1 ÷ (1 − the mean number of plays of itself).
    repeats: Vec<f64>,
    feedback: Vec<usize>,
    /// The inverse of 1 − what one pass makes of each feedback node's value.
    inverse: Vec<Vec<f64>>,
}

impl Linear {
    /// Over the children that `follows` lets through. If those go on for ever on average, fails with a node that does.
    pub fn new(process: &Process, follows: &dyn Fn(usize) -> bool) -> Result<Self, usize> {
        let (mut rows, mut repeats) = (Vec::new(), Vec::new());
        for (index, node) in process.nodes.iter().enumerate() {
            let plays = node
                .terms
                .iter()
                .flat_map(|term| term.children.iter().map(|&(child, times)| (child, term.chance * f64::from(times))));
            let (own, others): (Vec<_>, Vec<_>) =
                plays.filter(|play| follows(play.0)).partition(|play| play.0 == index);
            let pivot = 1.0 - own.iter().map(|play| play.1).sum::<f64>();
            if pivot <= LEAST_PIVOT {
                return Err(index);
            }
            rows.push(others);
            repeats.push(1.0 / pivot);
        }
        let is_feedback = process.feedback();
        let feedback: Vec<usize> = (0..rows.len()).filter(|&node| is_feedback[node] && follows(node)).collect();
        let mut linear = Self { rows, repeats, feedback, inverse: Vec::new() };
        linear.inverse = linear.invert()?;
        Ok(linear)
    }

    /// By Gauss–Jordan elimination, which needs no pivoting for such a matrix.
    fn invert(&self) -> Result<Vec<Vec<f64>>, usize> {
        let (size, nothing) = (self.feedback.len(), vec![0.0; self.rows.len()]);
        let unit = |index: usize| -> Vec<f64> { (0..size).map(|other| f64::from(other == index)).collect() };
        let mut rows: Vec<Vec<f64>> = (0..size).map(|row| [unit(row), unit(row)].concat()).collect();
        for col in 0..size {
            let values = self.pass(&nothing, &unit(col));
            rows.iter_mut().zip(&self.feedback).for_each(|(row, &node)| row[col] -= values[node]);
        }
        for step in 0..size {
            let pivot = rows[step][step];
            if pivot <= LEAST_PIVOT || pivot.is_nan() {
                return Err(self.feedback[step]);
            }
            let scaled: Vec<f64> = rows[step].iter().map(|entry| entry / pivot).collect();
            for row in &mut rows {
                let factor = row[step];
                row.iter_mut().zip(&scaled).for_each(|(entry, by)| *entry -= factor * by);
            }
            rows[step] = scaled;
        }
        Ok(rows.into_iter().map(|row| row[size..].to_vec()).collect())
    }

    fn pass(&self, own: &[f64], feedback: &[f64]) -> Vec<f64> {
        let mut values = vec![0.0; own.len()];
        self.feedback.iter().zip(feedback).for_each(|(&node, &value)| values[node] = value);
        for (node, row) in self.rows.iter().enumerate() {
            values[node] =
                row.iter().fold(own[node], |sum, &(child, plays)| sum + plays * values[child]) * self.repeats[node];
        }
        values
    }

    /// For each node, the mean sum of `own` over it and all that descends from it.
    pub fn totals(&self, own: &[f64]) -> Vec<f64> {
        let first = self.pass(own, &[]);
        let solved = |row: &Vec<f64>| row.iter().zip(&self.feedback).map(|(entry, &node)| entry * first[node]).sum();
        self.pass(own, &self.inverse.iter().map(solved).collect::<Vec<f64>>())
    }

    /// The plays that flow down from the last node and from `injected`, and those that come round to feedback nodes.
    fn flow(&self, injected: &[f64]) -> (Vec<f64>, Vec<f64>) {
        let (mut visits, mut returned) = (vec![0.0; self.rows.len()], vec![0.0; self.rows.len()]);
        visits[self.rows.len() - 1] = 1.0;
        self.feedback.iter().zip(injected).for_each(|(&node, plays)| visits[node] += plays);
        for (node, row) in self.rows.iter().enumerate().rev() {
            visits[node] *= self.repeats[node];
            let parent = visits[node];
            row.iter().for_each(|&(child, plays)| {
                *if child > node { &mut returned[child] } else { &mut visits[child] } += parent * plays
            });
        }
        (visits, returned)
    }

    /// The mean number of times that a round plays each node.
    pub fn visits(&self) -> Vec<f64> {
        let returned = self.flow(&[]).1;
        let solved =
            |col: usize| self.inverse.iter().zip(&self.feedback).map(|(row, &node)| row[col] * returned[node]).sum();
        self.flow(&(0..self.feedback.len()).map(solved).collect::<Vec<f64>>()).0
    }
}

/// For each node of a process that ends, in units and before the cap.
pub(super) struct Means {
    pub visits: Vec<f64>,
    /// Of its own pay.
    pub pay: Vec<f64>,
    /// Of its win with all that descends from it; and the part of that variance that comes from its own draw.
    pub win: Vec<f64>,
    pub variance: Vec<f64>,
    pub own_variance: Vec<f64>,
    /// The spins that descend from it.
    pub spins: Vec<f64>,
}

impl Means {
    pub fn of(process: &Process) -> Result<Self, usize> {
        let linear = Linear::new(process, &|_| true)?;
        let nodes = || process.nodes.iter();
        let pay: Vec<f64> = nodes()
            .map(|node| node.terms.iter().map(|term| term.chance * process.pays[term.pays].mean).sum())
            .collect();
        let win = linear.totals(&pay);
        let own_variance = nodes().zip(&win).map(|(node, mean)| {
            let terms = node.terms.iter().map(|term| {
                let pays = &process.pays[term.pays];
                let given =
                    term.children.iter().fold(pays.mean, |sum, &(child, times)| sum + f64::from(times) * win[child]);
                term.chance * (pays.variance + (given - mean) * (given - mean))
            });
            terms.sum()
        });
        let own_variance: Vec<f64> = own_variance.collect();
        let spins = linear.totals(&nodes().map(|node| node.spins).collect::<Vec<_>>());
        Ok(Self { visits: linear.visits(), variance: linear.totals(&own_variance), pay, win, own_variance, spins })
    }
}
