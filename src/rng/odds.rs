//! Weights to draw by.

use std::sync::OnceLock;

use num_bigint::BigUint;

use super::Alias;

/// Weights that are not negative, with a finite sum above 0.
#[derive(Debug)]
pub(crate) struct Odds {
    weights: Vec<f64>,
    total: f64,
    pub(super) alias: Alias,
    running_totals: OnceLock<Vec<BigUint>>,
}

impl Odds {
    pub fn new(weights: Vec<f64>) -> Self {
        Self { alias: Alias::new(&weights), total: weights.iter().sum(), weights, running_totals: OnceLock::new() }
    }

    pub fn weights(&self) -> &[f64] {
        &self.weights
    }

    pub fn probability(&self, index: usize) -> f64 {
        self.weights[index] / self.total
    }

    /// The running totals of the weights as they are written in decimals, times the smallest power of ten that makes
    /// them all whole. No weight is rounded, however small it is beside the others.
    pub fn running_totals(&self) -> &[BigUint] {
        self.running_totals.get_or_init(|| {
            // Rust prints the shortest decimals that give the same number back, and never an exponent.
            let texts: Vec<String> = self.weights.iter().map(|weight| weight.abs().to_string()).collect();
            let parts = texts.iter().map(|text| text.split_once('.').unwrap_or((text, "")));
            let decimals = parts.clone().map(|(_, fraction)| fraction.len()).max().unwrap_or(0);
            let mut total = BigUint::ZERO;
            let add = |(whole, fraction): (&str, &str)| {
                let digits = format!("{whole}{fraction:0<decimals$}");
                total += digits.bytes().fold(BigUint::ZERO, |number, digit| number * 10u32 + u32::from(digit - b'0'));
                total.clone()
            };
            parts.map(add).collect()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decimals_become_whole_without_rounding() {
        let totals = |weights: &[f64]| -> Vec<String> {
            Odds::new(weights.to_vec()).running_totals().iter().map(BigUint::to_string).collect()
        };
        assert_eq!(totals(&[3.0, 0.0, 4.0]), ["3", "3", "7"]);
        assert_eq!(totals(&[0.1, 0.2, 1.25]), ["10", "30", "155"]);
        assert_eq!(totals(&[1e-30, 5.0]), ["1", "5000000000000000000000000000001"]);
    }
}
