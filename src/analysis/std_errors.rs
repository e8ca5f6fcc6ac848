//! How far a figure that is not exact may be off.
//!
//! A sampled figure gets its standard error from replicates: the same figure, computed again from independent samples.
//! A binned figure gets a bound on its error. A figure that is both gets their sum.

use std::collections::BTreeMap;

pub(super) use crate::sample::sampling_error;

/// The standard error of each figure that is not exact, by its name.
pub type StdErrors = BTreeMap<&'static str, f64>;

/// The figures that are not exact, in the order in which they were added.
#[derive(Default)]
pub(super) struct Estimates {
    pub names: Vec<&'static str>,
    pub errors: StdErrors,
}

impl Estimates {
    pub fn add(&mut self, is_estimated: bool, name: &'static str, error: f64) {
        if is_estimated {
            self.names.push(name);
            self.errors.insert(name, error);
        }
    }
}

/// Binning spreads a win near the cap to both sides of it, and the tables show only the lower side. This many times that
/// side covers both, unless over four fifths of such wins were moved up.
pub(super) const BOTH_SIDES: f64 = 5.0;

/// How far binning can move the win of a feature of `spins`, in steps. Each pay moves by less than a step, with a
/// mean of 0 and a deviation of at most half a step, so this is over four deviations of their sum.
pub(super) fn binning_reach(spins: f64) -> f64 {
    1.0 + 2.0 * spins.sqrt()
}

pub(super) fn largest(errors: impl IntoIterator<Item = f64>) -> f64 {
    errors.into_iter().fold(0.0, f64::max)
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::super::analysis_of;
    use crate::game::Game;
    use crate::pools::SpinOdds;
    use crate::{Analysis, AnalyzeOptions, analyze};

    /// A game that can be counted is sampled under many seeds, and held against its count.
    #[test]
    fn standard_errors_cover_the_counted_figures_as_often_as_they_claim() {
        const SEEDS: usize = 20;
        let mut design: Value = serde_json::from_str(include_str!("../../examples/reels-ways.json")).unwrap();
        design["betConfig"]["maxWin"] = json!(100);
        let truth = analyze(&Game::load(design.to_string()).unwrap(), &AnalyzeOptions::default()).unwrap();
        assert_eq!(truth.estimated, [""; 0]);
        let sampled = |seed: usize| {
            design["poolConfig"] = json!({ "seed": seed });
            let game = Game::load(design.to_string()).unwrap();
            analysis_of(&game, &SpinOdds::sampled(&game), &AnalyzeOptions::default())
        };
        let estimates: Vec<Analysis> = (0..SEEDS).map(sampled).collect();
        let check = |name: &str, figure: fn(&Analysis) -> Option<f64>| {
            let z = |found: &Analysis| (figure(found).unwrap() - figure(&truth).unwrap()) / found.std_errors[name];
            let missed = estimates.iter().filter(|found| z(found).abs() > 1.96).count();
            let spread = (estimates.iter().map(|found| z(found).powi(2)).sum::<f64>() / SEEDS as f64).sqrt();
            // Honest errors miss 1 time in 20, and so more than 4 of 20 once in 400.
            assert!(missed <= 4 && spread > 0.4, "{name}: {missed} missed, and z has a spread of {spread}");
        };
        check("rtp", |found| found.rtp.actual.map(|rtp| rtp.total));
        check("hitRate", |found| found.hit_rate);
        check("roundHitRate", |found| found.round_hit_rate);
        check("stdDev", |found| found.std_dev);
        check("featureValue", |found| found.feature_value);
        check("expectedFreeSpins", |found| found.expected_free_spins);
        check("topWin", |found| found.top_win.map(|top| top.probability));
    }
}
