//! `solve` and its variants.

use serde_json::{Value, json};
use slotmath::{
    Code, FreezeOptions, PoolOptions, Solution, SolveOptions, VariantOptions, build_pools, freeze_pools, solve,
    solve_variants,
};

use crate::brute::{self, Rounds};
use crate::common::{Dice, analysis, capped, load, near, plain, wheel};

fn targets() -> SolveOptions {
    SolveOptions::default()
}

fn solved(design: &Value, options: &SolveOptions) -> Solution {
    solve(&load(design), options).unwrap()
}

fn three() -> Value {
    plain(&[("NONE", 75.0, 0.0), ("TWO", 20.0, 2.0), ("TEN", 5.0, 10.0)])
}

/// A game whose BASE is classed by the feature's value, which it does not pin.
fn classed() -> Value {
    (0..)
        .map(|seed| Dice::new(seed).outcome_game())
        .find(|design| analysis(design).pool_feature_value.is_some())
        .unwrap()
}

#[test]
fn any_targets_that_some_weights_meet_are_met_and_then_stay() {
    for seed in 0..96 {
        let mut dice = Dice::new(seed);
        let mut design = dice.outcome_game();
        design["poolConfig"]["featureValue"] = 5.into();
        if seed % 3 == 0 {
            design = capped(design, dice.roll(6, 30));
        }
        // Other weights for the same outcomes give targets that are surely in reach.
        let wanted = |bit: u32| seed >> bit & 1 == 1;
        let mut other = design.clone();
        let moves_free = wanted(4) && design["outcomeTables"]["BASE"]["outcomes"][4].is_object();
        for state in ["BASE", "FREE"].into_iter().take(1 + usize::from(moves_free && !wanted(3))) {
            for outcome in other["outcomeTables"][state]["outcomes"].as_array_mut().unwrap() {
                outcome["weight"] = (outcome["weight"].as_f64().unwrap() * dice.roll(2, 6)).into();
            }
        }
        let (goal, mut options) = (analysis(&other), targets());
        options.rtp = goal.rtp.actual.map(|rtp| rtp.total).filter(|_| wanted(0));
        options.hit_rate = goal.hit_rate.filter(|_| wanted(1));
        options.trigger_rate = goal.trigger_rate.filter(|_| wanted(2));
        options.std_dev = goal.std_dev.filter(|_| wanted(3));
        options.feature_value = goal.feature_value.filter(|_| moves_free);

        let solution = solve(&load(&design), &options).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        let truth = Rounds::of(&solution.design);
        let trigger: f64 =
            brute::spins(&solution.design, "BASE").iter().filter(|s| s.award > 0).map(|s| s.chance).sum();
        let figures = [
            (options.rtp, truth.mean(), 1e-5),
            (options.hit_rate, solution.analysis.hit_rate.unwrap(), 1e-5),
            (options.trigger_rate, trigger, 1e-6),
            (options.std_dev, truth.std_dev(), 0.01),
            (options.feature_value, truth.paid[1].iter().sum::<f64>() / trigger, 0.01),
        ];
        figures.into_iter().for_each(|(target, figure, tolerance)| near(figure, target.unwrap_or(figure), tolerance));
        assert!(
            solution
                .weights
                .base
                .iter()
                .chain(&solution.weights.free)
                .all(|&weight| weight >= 1.0 && weight.fract() == 0.0)
        );
        assert_eq!(solved(&solution.design, &options), solution);
    }
}

#[test]
fn the_answer_has_the_least_relative_entropy() {
    // With pays 0, 1 and 2 at equal weights the answer is 1 : r : r², and an RTP of 4/7 makes r a half.
    let design = plain(&[("NONE", 1.0, 0.0), ("ONE", 1.0, 1.0), ("TWO", 1.0, 2.0), ("OFF", 0.0, 50.0)]);
    let weights = solved(&design, &targets().rtp(4.0 / 7.0).total_weight(7_000_000)).weights.base;
    assert_eq!(weights, [4e6, 2e6, 1e6, 0.0]);
}

#[test]
fn a_deviation_alone_moves_the_odds_least() {
    let distance =
        |odds: [f64; 3]| odds.iter().zip([0.75, 0.2, 0.05]).map(|(new, old)| new * (new / old).ln()).sum::<f64>();
    for std_dev in [1.0f64, 3.5] {
        // For each RTP, two equations fix the odds of TWO and TEN.
        let at = |rtp: f64| {
            let ten = (std_dev * std_dev + rtp * rtp - 2.0 * rtp) / 80.0;
            let two = (rtp - 10.0 * ten) / 2.0;
            distance([1.0 - two - ten, two, ten])
        };
        let least = (1..10_000).map(|step| at(f64::from(step) / 1e3)).fold(f64::INFINITY, f64::min);
        let weights = solved(&three(), &targets().std_dev(std_dev).total_weight(1_000_000_000)).weights.base;
        near(distance([0, 1, 2].map(|index| weights[index] / 1e9)), least, 1e-6);
    }
}

#[test]
fn locks_hold_and_the_total_is_the_smallest_power_of_ten() {
    assert_eq!(solved(&three(), &targets().rtp(0.7).locked(vec!["TEN".into()])).weights.base, [85.0, 10.0, 5.0]);
    assert_eq!(
        solved(&three(), &targets().rtp(0.702).locked(vec!["BASE.TEN".into()])).weights.base,
        [849.0, 101.0, 50.0]
    );
}

#[test]
fn no_outcome_drops_to_zero_at_the_edge_of_reach() {
    let solution = solved(&three(), &targets().rtp(0.0));
    assert!(solution.weights.base.iter().all(|&weight| weight >= 1.0));
    near(solution.analysis.rtp.actual.unwrap().total, 0.0, 1e-5);
}

#[test]
fn the_first_target_out_of_reach_says_what_is_in_reach() {
    let free = [("NONE", 1.0, 0.0), ("THREE", 1.0, 3.0)];
    let feature =
        wheel(&[("NONE", 8.0, 0.0), ("TWO", 1.0, 2.0), ("GO", 1.0, 0.0)], &free, json!({ "freeSpinCount": 5 }));
    let cases = [
        (three(), targets().rtp(0.4).locked(vec!["TEN".into()]), "rtp", 0.5, 2.4),
        (three(), targets().rtp(0.5).hit_rate(0.3), "rtp", 0.6, 3.0),
        (three(), targets().rtp(50.0).hit_rate(0.01).locked(vec!["TEN".into()]), "hitRate", 0.05, 1.0),
        (three(), targets().rtp(1.0).std_dev(4.0), "stdDev", 1.0, 3.0),
        (three(), targets().std_dev(6.0), "stdDev", 0.0, 5.0),
        (three(), targets().trigger_rate(0.01), "triggerRate", 0.0, 0.0),
        (feature.clone(), targets().feature_value(16.0).rtp(99.0), "featureValue", 0.0, 15.0),
        (capped(feature.clone(), 10.0), targets().feature_value(11.0), "featureValue", 0.0, 10.0),
        (feature, targets().feature_value(10.0).trigger_rate(0.1).rtp(0.9), "rtp", 1.0, 2.8),
    ];
    for (design, options, target, min, max) in cases {
        let error = solve(&load(&design), &options).unwrap_err();
        assert_eq!((error.code, &error.issues[0].path), (Code::Infeasible, &format!("options.{target}")));
        near(error.reachable.unwrap().min, min, 5e-3);
        near(error.reachable.unwrap().max, max, 5e-3);
    }
    let message = solve(&load(&three()), &targets().rtp(0.5).hit_rate(0.3)).unwrap_err().message;
    assert!(message.contains("\"TWO\", averages 2x, so a 30% hit rate needs an RTP of at least 60%"), "{message}");
}

#[test]
fn a_feature_value_ends_an_endless_feature() {
    let free = [("ONE", 1.0, 1.0), ("GO", 1.0, 0.0)];
    let design =
        wheel(&[("NONE", 9.0, 0.0), ("GO", 1.0, 0.0)], &free, json!({ "freeSpinCount": 5, "retriggerSpins": 3 }));
    assert_eq!(solve(&load(&design), &targets().rtp(0.9)).unwrap_err().code, Code::EndlessFeature);
    // 5 × 0.8 ÷ (1 − 3 × 0.2) = 10.
    assert_eq!(solved(&design, &targets().feature_value(10.0)).weights.free, [8.0, 2.0]);
}

#[test]
fn bad_options_and_reel_games_are_refused() {
    let refusal = |design: &Value, options: SolveOptions| {
        let error = solve(&load(design), &options).unwrap_err();
        (error.code, error.issues[0].path.clone())
    };
    assert_eq!(
        refusal(&three(), targets().locked(vec!["TWO".into(), "TEM".into()])),
        (Code::UnknownOutcome, "options.locked[1]".into())
    );
    assert_eq!(refusal(&three(), targets().rtp(f64::NAN)), (Code::InvalidOption, "options.rtp".into()));
    assert_eq!(
        refusal(&three(), targets().rtp(0.9612).total_weight(100)),
        (Code::Infeasible, "options.totalWeight".into())
    );
    assert_eq!(refusal(&Dice::new(0).reel_game(), targets().rtp(0.96)).0, Code::Unsupported);
}

#[test]
fn variants_share_their_pools_and_their_free_weights() {
    let design = classed();
    let value = 1.3 * analysis(&design).feature_value.unwrap();
    let variants = solve_variants(&load(&design), &VariantOptions::default().feature_value(value)).unwrap().variants;
    let pools = |solution: &Solution| build_pools(&load(&solution.design), &PoolOptions::default()).unwrap();
    for (variant, rtp) in variants.iter().zip([0.92, 0.94, 0.96]) {
        near(Rounds::of(&variant.solution.design).mean(), rtp, 1e-5);
        near(variant.solution.analysis.feature_value.unwrap(), value, 0.01);
        assert_eq!(variant.solution.design["poolConfig"]["featureValue"].as_f64(), variant.solution.pool_feature_value);
        assert_eq!(variant.solution.weights.free, variants[0].solution.weights.free);
        assert_eq!(pools(&variant.solution), pools(&variants[0].solution));
    }
}

#[test]
fn frozen_pools_comments_and_key_order_are_kept() {
    let mut design = classed();
    design["_note"] = "kept".into();
    let frozen = json!(freeze_pools(&load(&design), &FreezeOptions::default()).unwrap());
    let value = 1.5 * analysis(&frozen).feature_value.unwrap();
    let mut solution = solved(&frozen, &targets().feature_value(value).rtp(0.96)).design;
    near(Rounds::of(&solution).mean(), 0.96, 1e-5);
    solution["outcomeTables"] = frozen["outcomeTables"].clone();
    assert_eq!(solution.to_string(), frozen.to_string());
}

#[test]
fn outcomes_whose_odds_move_a_hundredfold_are_named() {
    let collapsed = |solution: &Solution| {
        let issues = solution.analysis.issues.iter().filter(|issue| issue.code == Code::OutcomeCollapsed);
        issues.map(|issue| issue.args[0].clone()).collect::<Vec<_>>()
    };
    // At a hit rate of 25%, the RTP is 50% + 8 × the chance of TEN, which was 1 in 20.
    let options = VariantOptions::default().hit_rate(0.25).rtps(vec![0.508, 0.502]);
    let variants = solve_variants(&load(&three()), &options).unwrap().variants;
    assert!(collapsed(&variants[0].solution).is_empty());
    assert_eq!(collapsed(&variants[1].solution), ["TEN"]);

    // A feature of five spins that is worth 7.5 needs THREE in every other spin.
    let free = [("NONE", 999.0, 0.0), ("THREE", 1.0, 3.0)];
    let feature = wheel(&[("NONE", 9.0, 0.0), ("GO", 1.0, 0.0)], &free, json!({ "freeSpinCount": 5 }));
    assert_eq!(collapsed(&solved(&feature, &targets().feature_value(7.5))), ["THREE"]);
}

#[test]
fn a_target_at_the_edge_of_reach_does_not_shift_the_next_range() {
    // TWO is locked at 1 in 5, so a hit rate of 20% leaves nothing for TOP, and the RTP is 40%.
    let design = plain(&[("NONE", 80.0, 0.0), ("TWO", 20.0, 2.0), ("TOP", 1e-12, 5000.0)]);
    let edge = || targets().locked(vec!["TWO".into()]).hit_rate(0.2);
    let weights = solved(&design, &edge().rtp(0.4)).weights.base;
    near((2.0 * weights[1] + 5000.0 * weights[2]) / weights.iter().sum::<f64>(), 0.4, 1e-5);
    let reachable = solve(&load(&design), &edge().rtp(0.9)).unwrap_err().reachable.unwrap();
    near(reachable.min, 0.4, 1e-9);
    near(reachable.max, 0.4, 1e-9);
}

#[test]
fn every_deviation_in_a_reported_range_is_met() {
    for seed in 0..24 {
        let mut dice = Dice::new(seed);
        let mut win = |id| (id, 10f64.powf(2.0 - dice.roll(0, 6)), (2f64.powf(dice.roll(0, 12)) + dice.roll(0, 9)));
        let design = plain(&[("NONE", 700.0, 0.0), win("A"), win("B"), win("C"), win("D")]);
        let earlier = targets().locked(vec!["A".into()]).hit_rate(analysis(&design).hit_rate.unwrap());
        let reachable = solve(&load(&design), &earlier.clone().std_dev(1e9)).unwrap_err().reachable.unwrap();
        for share in [0.0, 0.001, 0.4, 1.0] {
            let std_dev = reachable.min + share * (reachable.max - reachable.min);
            near(solved(&design, &earlier.clone().std_dev(std_dev)).analysis.std_dev.unwrap(), std_dev, 0.01);
        }
    }
}

#[test]
fn every_capped_feature_value_in_a_reported_range_is_met() {
    // JUMP pays the cap of 20 at once. One feature in 32 misses it, and pays from 5 × 1 to 5 × 4.
    let free = [("ONE", 1.0, 1.0), ("FOUR", 1.0, 4.0), ("JUMP", 2.0, 20.0)];
    let design = capped(wheel(&[("NONE", 9.0, 0.0), ("GO", 1.0, 0.0)], &free, json!({ "freeSpinCount": 5 })), 20.0);
    let locked = || targets().locked(vec!["JUMP".into()]);
    let reachable = solve(&load(&design), &locked().feature_value(21.0)).unwrap_err().reachable.unwrap();
    near(reachable.min, 20.0 - 15.0 / 32.0, 1e-3);
    near(reachable.max, 20.0, 1e-3);
    for value in [reachable.min, 19.8, reachable.max] {
        near(solved(&design, &locked().feature_value(value)).analysis.feature_value.unwrap(), value, 0.01);
    }
}
