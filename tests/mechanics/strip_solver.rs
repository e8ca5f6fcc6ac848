//! The strip solver. Its prices come from the counters, and each answer here is held to a full analysis.

use serde_json::{Value, json};
use slotmath::{
    Code, Keyed, SetCountsOptions, SimulateOptions, SolveStripsOptions, StopChange, VariantOptions, set_counts,
    simulate, solve_strips, solve_strips_with, solve_variants,
};

use crate::common::{analysis, load, near};
use crate::feature_games::reels;
use crate::games::with;

const STRIP: &str = "HHHACBDMCDSBCMDWBCDAMDCBHHHDBCAMDCSDBMCWDCBMADBC";

/// Three reels of 48 stops, each with two stacks of H, and free spins for three S. Its coins bring the RTP near 1.
fn design(rules: Value) -> Value {
    let paying =
        [("H", "HIGH", 40), ("A", "HIGH", 25), ("M", "MID", 17), ("B", "LOW", 11), ("C", "LOW", 7), ("D", "LOW", 5)];
    let mut symbols: Vec<Value> = paying
        .map(|(id, kind, pay)| json!({ "id": id, "type": kind, "payouts": { "2": pay / 7, "3": 2 * pay } }))
        .into();
    symbols.extend([json!({ "id": "W", "type": "WILD" }), json!({ "id": "S", "type": "SCATTER" })]);
    let base =
        json!({ "grid": { "rows": 3, "cols": 3 }, "paylines": [[1, 1, 1], [0, 1, 2]], "reels": reels(&[STRIP; 3]) });
    let coins = if rules["winCondition"] == "ways" { 35 } else { 3 };
    json!({
        "formatVersion": 2,
        "symbols": symbols,
        "gameRules": { "BASE": with(base, rules) },
        "featureConfig": { "freeSpinCount": 8 },
        "betConfig": { "coins": coins },
    })
}

fn rtp_of(design: &Value) -> f64 {
    analysis(design).rtp.actual.unwrap().total
}

fn strips(design: &Value) -> Vec<String> {
    let strip = |strip: &Value| strip.as_array().unwrap().iter().map(|id| id.as_str().unwrap()).collect();
    design["gameRules"]["BASE"]["reels"].as_array().unwrap().iter().map(strip).collect()
}

/// The strips that some changes make of those of [`design`].
fn applied(changes: &[StopChange]) -> Vec<String> {
    let strip = |reel: usize| {
        let own = || changes.iter().filter(|change| change.reel == reel);
        let mut stops: Vec<Option<String>> = STRIP.chars().map(|id| Some(id.into())).collect();
        own().filter(|change| change.from.is_some()).for_each(|change| stops[change.stop] = change.to.clone());
        stops.retain(Option::is_some);
        own().filter(|change| change.from.is_none()).for_each(|change| stops.insert(change.stop, change.to.clone()));
        stops.into_iter().flatten().collect()
    };
    (0..3).map(strip).collect()
}

#[track_caller]
fn keeps_its_feel(solved: &Value) {
    for strip in strips(solved) {
        let (count, ring) = (|id: char| strip.matches(id).count(), format!("{strip}{}", &strip[..2]));
        assert!(STRIP.chars().all(|id| count(id) > 0) && ring.contains("HH"), "{strip}");
        assert!(
            ["H", "A", "M"].concat().chars().all(|high| "BCD".chars().all(|low| count(high) <= count(low))),
            "{strip}"
        );
        assert!(
            ring.as_bytes().windows(3).all(|window| window.iter().filter(|&&id| id == b'S').count() < 2),
            "{strip}"
        );
    }
}

#[test]
fn an_rtp_is_met_by_few_changes_whatever_the_rules() {
    let kinds = [
        json!({}),
        json!({ "winCondition": "ways", "paylines": null }),
        json!({ "modifiers": [{ "type": "EXPAND", "symbolId": "W", "over": "REEL" }] }),
        json!({ "reelSets": [{ "id": "usual", "weight": 3 }, { "id": "double", "weight": 1, "multiplier": 2 }] }),
    ];
    for (rules, cap) in kinds.into_iter().map(|rules| (rules, None)).chain([(json!({}), Some(20))]) {
        let mut given = design(rules);
        given["betConfig"]["maxWin"] = json!(cap);
        let options = SolveStripsOptions::default().rtp(0.98 * rtp_of(&given));
        let solved = solve_strips(&load(&given), &options).unwrap_or_else(|error| panic!("{error}: {given}")).draft;
        assert!((rtp_of(&solved.design) - options.rtp.unwrap()).abs() <= 5e-5, "{given}");
        assert!((analysis(&solved.design).trigger_rate.unwrap() - 1.0 / 512.0).abs() < 1e-12);
        // Few moves are allowed on strips this short, so it can take a tenth of the stops.
        assert!(solved.changes.len() <= 14, "{:?}", solved.changes);
        assert_eq!(applied(&solved.changes), strips(&solved.design));
        assert_eq!(solve_strips(&load(&given), &options).unwrap().draft, solved);
        keeps_its_feel(&solved.design);
    }
}

#[test]
fn three_targets_are_met_under_locks() {
    let given = design(json!({}));
    let (rtp, hit_rate) = (0.97 * rtp_of(&given), analysis(&given).hit_rate.unwrap());
    let options = SolveStripsOptions::default().rtp(rtp).hit_rate(hit_rate).trigger_rate(1.0 / 350.0);
    let solved =
        solve_strips(&load(&given), &options.locked_symbols(vec!["W".into()]).locked_reels(vec![2])).unwrap().draft;
    let found = analysis(&solved.design);
    assert!(
        (found.rtp.actual.unwrap().total - rtp).abs() <= 5e-5 && (found.hit_rate.unwrap() - hit_rate).abs() <= 0.0025
    );
    assert!((found.trigger_rate.unwrap() * 350.0 - 1.0).abs() <= 0.02);
    assert!(
        solved
            .changes
            .iter()
            .all(|change| change.reel != 2 && ![&change.from, &change.to].contains(&&Some("W".into())))
    );
    assert_eq!(applied(&solved.changes), strips(&solved.design));
    keeps_its_feel(&solved.design);
}

#[test]
fn stop_weights_move_and_the_strips_stay() {
    let given = design(json!({ "stopWeights": vec![[10; 48].as_slice(); 3] }));
    let rtp = 0.96 * rtp_of(&given);
    let solved = solve_strips(&load(&given), &SolveStripsOptions::default().rtp(rtp)).unwrap().draft;
    assert!((rtp_of(&solved.design) - rtp).abs() <= 5e-5);
    assert!((analysis(&solved.design).trigger_rate.unwrap() - 1.0 / 512.0).abs() < 1e-12);
    assert_eq!((strips(&solved.design), solved.changes.len()), (strips(&given), 0));
    assert!(solved.weight_changes.iter().all(|change| change.from == 10.0 && change.to > 0.0));
    assert!(solved.weight_changes.iter().map(|change| change.to - change.from).sum::<f64>().abs() < 1e-9);
    let rarer = solve_strips(&load(&given), &SolveStripsOptions::default().trigger_rate(1.0 / 700.0)).unwrap().draft;
    assert!((analysis(&rarer.design).trigger_rate.unwrap() * 700.0 - 1.0).abs() <= 0.02 && rarer.changes.is_empty());
}

#[test]
fn an_estimated_rtp_is_met_within_its_error_by_a_simulation() {
    let rules = json!({ "grid": { "rows": 1, "cols": 5 }, "paylines": [[0, 0, 0, 0, 0]], "reels": reels(&[STRIP; 5]), "cascade": {} });
    let given = with(design(rules), json!({ "featureConfig": null }));
    let rtp = 0.85 * rtp_of(&given);
    let solved = solve_strips(&load(&given), &SolveStripsOptions::default().rtp(rtp).precision(0.006)).unwrap();
    assert!(
        solved.analysis.issues.iter().any(|issue| (issue.code, &*issue.path) == (Code::Estimated, "options.precision"))
    );
    let run =
        simulate(&load(&solved.draft.design), &SimulateOptions::default().spins(1_000_000).seed(3.into())).unwrap();
    near(run.rtp, rtp, 4.0 * solved.analysis.std_errors["rtp"].hypot(run.std_dev / 1e3));
}

#[test]
fn variants_share_their_paytable_and_feature_odds() {
    let given = design(json!({}));
    let rtps = [0.92, 0.96, 0.98].map(|part| part * rtp_of(&given));
    let variants = solve_variants(&load(&given), &VariantOptions::default().rtps(rtps.into())).unwrap().variants;
    assert_eq!(variants.len(), 3);
    for (variant, rtp) in variants.iter().zip(rtps) {
        let solved = &variant.solution.design;
        assert!((rtp_of(solved) - rtp).abs() <= 5e-5 && solved["symbols"] == given["symbols"]);
        assert!((analysis(solved).trigger_rate.unwrap() - 1.0 / 512.0).abs() < 1e-12);
        assert_eq!(applied(variant.changes.as_ref().unwrap()), strips(solved));
    }
}

#[test]
fn a_target_out_of_reach_gives_the_nearest_and_a_cancel_the_best_so_far() {
    let (given, own) = (load(&design(json!({}))), rtp_of(&design(json!({}))));
    let error = solve_strips(&given, &SolveStripsOptions::default().rtp(0.1).locked_reels(vec![0, 1, 2])).unwrap_err();
    assert!(error.code == Code::Infeasible && (error.reachable.unwrap().min - own).abs() < 1e-12, "{error}");
    let cancelled = solve_strips_with(&given, &SolveStripsOptions::default().rtp(0.6 * own), |progress| {
        progress.draft.changes.is_empty()
    })
    .unwrap();
    assert!(!cancelled.is_met && cancelled.draft.changes.len() == 1);
    assert!(cancelled.analysis.rtp.actual.unwrap().total < own);
    let unknown =
        solve_strips(&given, &SolveStripsOptions::default().rtp(0.9).states(vec!["FREE".into()])).unwrap_err();
    assert!(unknown.message.contains("plays the strips of BASE"), "{unknown}");
}

#[test]
fn a_mode_keeps_to_its_own_strips_and_other_modes_that_move_are_named() {
    let mut given = with(design(json!({})), json!({ "betModes": [{ "id": "ante", "cost": 1, "state": "ANTE" }] }));
    let triggers = json!([{ "symbolId": "S", "awards": { "3": { "feature": "FREE", "spins": 8 } } }]);
    given["gameRules"]["ANTE"] = json!({ "reels": reels(&[STRIP; 3]), "triggers": triggers });
    let solved = |mode: &str| {
        let options = SolveStripsOptions::default().rtp(0.98 * rtp_of(&given)).mode(mode.into());
        let found = solve_strips(&load(&given), &options).unwrap();
        let names_ante = |issue: &&slotmath::Issue| issue.path == "options.states" && issue.message.contains("ante");
        (
            found.draft.changes[0].state.clone(),
            strips(&found.draft.design) == strips(&given),
            found.analysis.issues.iter().filter(names_ante).count(),
        )
    };
    assert_eq!([solved("ante"), solved("base")], [("ANTE".into(), true, 0), ("BASE".into(), false, 1)]);
}

#[test]
fn counts_for_a_state_that_inherits_its_strips_leave_the_others_alone() {
    let given = design(json!({}));
    let counts = Keyed(vec![("W".into(), vec![3, 2, 2])]);
    let edited = set_counts(&load(&given), &SetCountsOptions::default().counts(counts).state("FREE".into())).unwrap();
    assert_eq!(strips(&edited.design), strips(&given));
    let first = edited.design["gameRules"]["FREE"]["reels"][0].as_array().unwrap();
    assert_eq!((first.len(), first.iter().filter(|&id| id == "W").count()), (49, 3));
}
