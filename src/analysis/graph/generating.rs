//! The generating function of a branching process at one point.
//!
//! A node's value is the sum over its terms of chance × the value of the pays × the values of the children. With cycles
//! that is a system of equations, whose least solution counts the rounds that end. Iteration from 0 finds it.

use super::super::fourier::Complex;
use super::process::{Process, Term};

/// Near the limit on a feature's length, a pass gains only a part in ten thousand.
const MOST_PASSES: usize = 400_000;

pub(super) struct Generating<'a> {
    process: &'a Process,
    /// The nodes whose values depend on a cycle of several.
    looping: Vec<usize>,
    repeats_itself: Vec<bool>,
    values: Vec<Complex>,
    pub most_passes: usize,
}

impl<'a> Generating<'a> {
    pub fn new(process: &'a Process) -> Self {
        let mut is_looping = vec![false; process.nodes.len()];
        for (index, node) in process.nodes.iter().enumerate() {
            is_looping[index] = node.children().any(|child| child > index || is_looping[child]);
        }
        Self {
            process,
            looping: (0..is_looping.len()).filter(|&node| is_looping[node]).collect(),
            repeats_itself: process
                .nodes
                .iter()
                .enumerate()
                .map(|(index, node)| node.children().any(|child| child == index))
                .collect(),
            values: vec![Complex::ZERO; process.nodes.len()],
            most_passes: MOST_PASSES,
        }
    }

    /// About how many passes a point takes.
    pub fn usual_passes(&self) -> usize {
        if self.looping.is_empty() { 1 } else { 8 }
    }

    /// Solves for all nodes, given the value of each of the pays. A node that `is_barred` has the value 0. Returns
    /// false if the values have no bound.
    pub fn solve(&mut self, pays: &[Complex], is_barred: &dyn Fn(usize) -> bool) -> bool {
        self.values.fill(Complex::ZERO);
        for node in 0..self.values.len() {
            self.values[node] = if is_barred(node) { Complex::ZERO } else { self.of_node(node, pays) };
        }
        for _ in 0..self.most_passes {
            let mut change: f64 = 0.0;
            for index in (0..self.looping.len()).filter(|&index| !is_barred(self.looping[index])) {
                let (node, value) = (self.looping[index], self.of_node(self.looping[index], pays));
                change += (value - self.values[node]).norm_sqr() / value.norm_sqr().max(1.0);
                self.values[node] = value;
            }
            if change <= 1e-30 * self.looping.len() as f64 || !change.is_finite() {
                return change.is_finite() && self.values[self.values.len() - 1].is_finite();
            }
        }
        false
    }

    /// Of the last solution: the sum over the round's terms that have children, or over all.
    pub fn of_round(&self, pays: &[Complex], with_plain: bool) -> Complex {
        let terms = self.process.root().terms.iter().filter(|term| with_plain || !term.children.is_empty());
        terms.map(|term| self.of_term(term, usize::MAX, pays).0).sum()
    }

    /// A term's value without the plays of the node `own`, and their number.
    #[inline(always)]
    fn of_term(&self, term: &Term, own: usize, pays: &[Complex]) -> (Complex, u32) {
        let (mut value, mut own_times) = (pays[term.pays] * term.chance, 0);
        for &(child, times) in &term.children {
            match times {
                _ if child == own => own_times += times,
                1 => value *= self.values[child],
                _ => value *= self.values[child].powu(times),
            }
        }
        (value, own_times)
    }

    fn of_node(&self, node: usize, pays: &[Complex]) -> Complex {
        let terms = || self.process.nodes[node].terms.iter().map(|term| self.of_term(term, node, pays));
        if !self.repeats_itself[node] {
            return terms().map(|term| term.0).sum();
        }
        // Newton's iterates from 0 are power series whose terms rise to the least root's.
        let mut root = Complex::ZERO;
        for _ in 0..100 {
            let (mut value, mut slope) = (Complex::ZERO, Complex::ZERO);
            for (factor, times) in terms() {
                let lower = factor * root.powu(times.saturating_sub(1));
                value += if times == 0 { factor } else { lower * root };
                slope += lower * f64::from(times);
            }
            if (value - root).norm_sqr() <= 1e-31 * value.norm_sqr() {
                break;
            }
            // On the real line, a slope of 1 under the diagonal means that there is no root.
            if slope.im == 0.0 && slope.re >= 1.0 {
                return Complex::new(f64::INFINITY, 0.0);
            }
            let step = (value - root) / (1.0 - slope);
            root += step;
            if step.norm_sqr() <= 1e-26 * root.norm_sqr() {
                break;
            }
        }
        root
    }
}
