//! Cascades too large to enumerate: their estimates, their refinement and their full count.

use serde_json::{Value, json};
use slotmath::{
    Analysis, Code, DistributionOptions, PriceOptions, RefineOptions, analyze_to_precision, estimate_distribution,
    price_feature,
};

use crate::common::{analysis, load, near};
use crate::games::{game, with};

/// One row of three cells, each an A half of the time. So each board wins 10 with chance 1/8, and is then dealt anew.
fn geometric() -> Value {
    let rules = json!({ "reels": null, "cellWeights": { "A": 5, "S": 2, "X": 3 }, "cascade": { "multipliers": [1], "step": 1 } });
    with(game(&["X"; 3], rules), json!({ "featureConfig": { "freeSpinCount": 10 } }))
}

/// A spin pays 10 Σ k/8^k, and its last board, which is no win, has three scatters with chance 0.008 ÷ (7/8).
fn truth() -> (f64, f64) {
    let (pay, trigger) = (10.0 * 8.0 / 49.0, 0.008 * 8.0 / 7.0);
    (pay * (1.0 + 10.0 * trigger), trigger)
}

/// The same with twelve kinds of blank, which make the courses too many to enumerate.
fn large() -> Value {
    let mut design = geometric();
    let blanks = ["X1", "X2", "X3", "X4", "X5", "X6", "X7", "X8", "X9", "X10", "X11", "X12"];
    for id in blanks {
        design["symbols"].as_array_mut().unwrap().push(json!({ "id": id, "type": "BONUS" }));
        design["gameRules"]["BASE"]["cellWeights"][id] = json!(0.25);
    }
    design["gameRules"]["BASE"]["cellWeights"]["X"] = json!(0);
    design["gameRules"]["BASE"]["cascade"]["maxBoards"] = json!(1_000);
    design
}

#[test]
fn errors_cover_the_truth_as_often_as_they_claim() {
    const SEEDS: i64 = 200;
    let game = load(&large());
    let z = |seed: i64| {
        let options = DistributionOptions::default().samples(4_000).seed(seed.into());
        let found = estimate_distribution(&game, &options).unwrap();
        (found.avg - 80.0 / 49.0) / found.std_errors["avg"]
    };
    let all: Vec<f64> = (0..SEEDS).map(z).collect();
    // Honest errors miss 10 times in 200, and more than 21 times once in 2,000.
    let missed = all.iter().filter(|z| z.abs() > 1.96).count();
    let spread = (all.iter().map(|z| z * z).sum::<f64>() / SEEDS as f64).sqrt();
    assert!(missed <= 21 && spread > 0.7, "{missed} missed, and z has a spread of {spread}");
}

fn holds_the_truth(found: &Analysis) {
    near(found.rtp.actual.unwrap().total, truth().0, 4.0 * found.std_errors["rtp"]);
    near(found.trigger_rate.unwrap(), truth().1, 4.0 * found.std_errors["triggerRate"]);
}

#[test]
fn the_first_board_is_counted_and_only_the_rest_is_sampled() {
    let found = analysis(&large());
    holds_the_truth(&found);
    let breakdown = found.breakdown.unwrap();
    near(breakdown.base.depths[0].rtp, 10.0 / 8.0, 1e-12);
    let second = &breakdown.base.depths[1];
    near(second.rtp, 20.0 / 64.0, 4.0 * second.rtp_std_error);
    near(second.probability, 7.0 / 64.0, 4.0 * second.probability_std_error);
    let by_symbol: f64 =
        [&breakdown.base, &breakdown.free].iter().flat_map(|state| &state.symbols).map(|row| row.rtp).sum();
    near(by_symbol, found.rtp.actual.unwrap().total, 1e-9);
}

#[test]
fn an_estimate_is_refined_to_the_precision_asked() {
    let game = load(&large());
    let precision = analysis(&large()).std_errors["rtp"] / 2.0;
    let found = analyze_to_precision(&game, &RefineOptions::default().precision(precision)).unwrap();
    assert!(found.std_errors["rtp"] <= precision);
    holds_the_truth(&found);
    let refusal = |precision| analyze_to_precision(&game, &RefineOptions::default().precision(precision)).unwrap_err();
    assert_eq!((refusal(1e-9).code, refusal(0.0).code), (Code::Limit, Code::Unsupported));
}

#[test]
fn a_full_count_gives_every_figure_exactly() {
    // 129^3 positions, of which one shows BBB over AAA, and another AAA alone.
    let strip = format!("AB{}", "X".repeat(127));
    let design = game(&[&*strip; 3], json!({ "cascade": { "multipliers": [1, 3] } }));
    assert!(analysis(&design).estimated.contains(&"rtp"));
    let found = analyze_to_precision(&load(&design), &RefineOptions::default().precision(0.0)).unwrap();
    assert_eq!(found.estimated, [""; 0]);
    near(found.rtp.actual.unwrap().total * 129f64.powi(3), 10.0 + 2.0 + 30.0, 1e-9);
    near(found.hit_rate.unwrap() * 129f64.powi(3), 2.0, 1e-9);
}

#[test]
fn a_price_for_an_estimated_rtp_is_an_estimate() {
    let design = with(large(), json!({ "betModes": [{ "id": "buy", "cost": 5, "award": { "pay": 5 } }] }));
    let priced = price_feature(&load(&design), &PriceOptions::default().mode("buy".into())).unwrap();
    assert!(priced.estimated && priced.std_errors.cost > 0.0, "{priced:?}");
    near(priced.cost, 5.0 / truth().0, 5.0 * priced.std_errors.cost);
}
