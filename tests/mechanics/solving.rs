//! `solve` on reel sets, and what each set pays alone.

use serde_json::{Value, json};
use slotmath::{Code, SolveOptions, VariantOptions, describe_rules, solve, solve_variants};

use crate::common::{load, near};
use crate::games::{game, with};

/// Three of A pay 10. The first reel shows it once in 20 stops on the cold set, and once in 4 on the hot one; half of
/// the other stops are scatters.
fn sets() -> Value {
    let set = |id: &str, weights: [u32; 3]| json!({ "id": id, "weight": 1, "stopWeights": [weights, [1], [1]] });
    json!([set("cold", [1, 17, 2]), set("hot", [5, 13, 2])])
}

fn with_free_spins(design: Value) -> Value {
    with(design, json!({ "featureConfig": { "freeSpinCount": { "1": 2 } } }))
}

fn chance_of_hot(weights: &[f64]) -> f64 {
    assert!(weights.iter().all(|weight| weight.fract() == 0.0), "{weights:?}");
    weights[1] / (weights[0] + weights[1])
}

/// The mean pay of a spin.
fn pay(hot: f64) -> f64 {
    0.5 * (1.0 - hot) + 2.5 * hot
}

const STRIPS: [&str; 3] = ["AXS", "A", "A"];

#[test]
fn variants_differ_in_the_weights_of_their_sets() {
    let design = load(&game(&STRIPS, json!({ "reelSets": sets() })));
    for variant in solve_variants(&design, &VariantOptions::default()).unwrap().variants {
        near(pay(chance_of_hot(&variant.solution.weights.base)), variant.rtp, 1.1e-5);
        assert!(variant.solution.design.get("outcomeTables").is_none());
    }
    let error = solve(&design, &SolveOptions::default().rtp(0.4)).unwrap_err();
    assert_eq!(error.code, Code::Infeasible);
    assert!(error.message.contains("from 50% to 250%") && error.message.contains("reel set"), "{error}");
}

#[test]
fn weights_that_free_spins_inherit_move_both_states() {
    let design = load(&with_free_spins(game(&STRIPS, json!({ "reelSets": sets() }))));
    let solved = solve(&design, &SolveOptions::default().rtp(0.96)).unwrap();
    // One paid spin in ten wins two more.
    near(1.2 * pay(chance_of_hot(&solved.weights.base)), 0.96, 1.1e-5);
    let reach = solve(&design, &SolveOptions::default().rtp(0.55)).unwrap_err().reachable.unwrap();
    near(reach.min, 0.6, 1e-6);
    near(reach.max, 3.0, 1e-6);
    assert_eq!(solve(&design, &SolveOptions::default().std_dev(3.0)).unwrap_err().code, Code::Unsupported);
    let alone: Vec<f64> = describe_rules(&design).reel_sets.iter().filter_map(|set| set.rtp).collect();
    alone.iter().zip([0.6, 3.0, 0.6, 3.0]).for_each(|(&rtp, expected)| near(rtp, expected, 1e-12));
    assert_eq!(alone.len(), 4);
}

#[test]
fn the_sets_of_free_spins_move_where_paid_spins_have_none() {
    let mut design = with_free_spins(game(&STRIPS, json!({ "stopWeights": [[1, 17, 2], [1], [1]] })));
    let strips = design["gameRules"]["BASE"]["reels"].clone();
    let own = sets().as_array().unwrap().iter().map(|set| with(set.clone(), json!({ "reels": strips }))).collect();
    design["gameRules"]["FREE"] = json!({ "reelSets": Value::Array(own) });
    let design = load(&design);
    let solved = solve(&design, &SolveOptions::default().rtp(0.94)).unwrap();
    assert!(solved.weights.base.is_empty());
    near(0.5 + 0.2 * pay(chance_of_hot(&solved.weights.free)), 0.94, 1.1e-5);
    let solved = solve(&design, &SolveOptions::default().feature_value(4.0)).unwrap();
    near(2.0 * pay(chance_of_hot(&solved.weights.free)), 4.0, 0.0025);
}
