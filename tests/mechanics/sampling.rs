//! Games too large to enumerate: the RTP stays exact, and the other figures have honest errors.

use serde_json::{Value, json};
use slotmath::{DistributionMethod, DistributionOptions, estimate_distribution};

use crate::common::{analysis, load, near};
use crate::games::{game, with};

/// Five reels of three cells, each an A 1 time in 5, and an S 1 time in 50: 3^15 boards.
fn large() -> Value {
    let rules = json!({ "grid": { "rows": 3, "cols": 5 }, "winCondition": "ways", "reels": null, "cellWeights": { "A": 10, "S": 1, "X": 39 } });
    let mut design = game(&["X"; 5], rules);
    design["symbols"][0]["payouts"] = json!({ "5": 10 });
    design
}

/// The mean and the mean square of a reel's number of A are 0.6 and 0.84.
fn truth() -> (f64, f64) {
    let mean = 10.0 * 0.6f64.powi(5);
    (mean, (100.0 * 0.84f64.powi(5) - mean * mean).sqrt())
}

#[test]
fn the_rtp_and_the_trigger_rate_are_exact_and_the_rest_is_marked() {
    let found = analysis(&with(large(), json!({ "featureConfig": { "freeSpinCount": { "1": 2 } } })));
    let trigger = 1.0 - 0.98f64.powi(15);
    near(found.trigger_rate.unwrap(), trigger, 1e-12);
    near(found.rtp.actual.unwrap().total, truth().0 * (1.0 + 2.0 * trigger), 1e-10);
    assert!(!found.estimated.contains(&"rtp") && found.estimated.contains(&"hitRate"));
    assert!(found.top_is_uncertain);
    near(found.hit_rate.unwrap(), (1.0 - 0.8f64.powi(3)).powi(5), 4.0 * found.std_errors["hitRate"]);
}

#[test]
fn errors_cover_the_truth_as_often_as_they_claim() {
    const SEEDS: i64 = 60;
    let game = load(&large());
    let z = |seed: i64| {
        let found =
            estimate_distribution(&game, &DistributionOptions::default().samples(8_000).seed(seed.into())).unwrap();
        assert_eq!(found.method, DistributionMethod::Sampled);
        near(found.avg, truth().0, 1e-10);
        let losses = found.histogram[0];
        [
            (found.std_dev - truth().1) / found.std_errors["stdDev"],
            (losses.probability - 1.0 + (1.0 - 0.8f64.powi(3)).powi(5)) / losses.std_error,
        ]
    };
    let all: Vec<[f64; 2]> = (0..SEEDS).map(z).collect();
    for figure in 0..2 {
        // Honest errors miss 3 times in 60, and more than 9 times once in 1,000.
        let missed = all.iter().filter(|z| z[figure].abs() > 1.96).count();
        let spread = (all.iter().map(|z| z[figure].powi(2)).sum::<f64>() / SEEDS as f64).sqrt();
        assert!(missed <= 9 && spread > 0.5, "figure {figure}: {missed} missed, and z has a spread of {spread}");
    }
}
