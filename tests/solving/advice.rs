//! The advice in `analyze`.

use serde_json::{Value, json};
use slotmath::{AnalyzeOptions, Code, Issue, analyze};

use crate::common::{analysis, capped, load, near, plain, range, wheel};

fn find(design: &Value, code: Code) -> Option<Issue> {
    analysis(design).issues.into_iter().find(|issue| issue.code == code)
}

fn codes(design: &Value, options: &AnalyzeOptions) -> Vec<Code> {
    analyze(&load(design), options).unwrap().issues.iter().map(|issue| issue.code).collect()
}

/// Of 27 boards, one pays 10, one pays 2 and the rest nothing.
fn three_symbols(outcomes: &[Value]) -> Value {
    let mut design = plain(&[]);
    design["symbols"] = json!([
        { "id": "A", "type": "HIGH", "payouts": { "3": 10 } },
        { "id": "B", "type": "LOW", "payouts": { "3": 2 } },
        { "id": "X", "type": "BONUS" },
    ]);
    design["outcomeTables"] = json!({ "BASE": { "outcomes": outcomes } });
    design
}

#[test]
fn an_rtp_over_100_percent_or_under_the_floor() {
    let paying = |rtp: f64| plain(&[("NONE", 1.0, 0.0), ("WIN", 1.0, 2.0 * rtp)]);
    let usual = AnalyzeOptions::default();
    assert_eq!(
        [0.74, 0.75, 1.0, 1.01].map(|rtp| codes(&paying(rtp), &usual)),
        [vec![Code::LowRtp], vec![], vec![], vec![Code::HighRtp]]
    );
    assert_eq!(codes(&paying(0.85), &usual.min_rtp(0.9)), [Code::LowRtp]);
}

#[test]
fn a_top_win_beyond_the_limit() {
    let once_in = |rounds: f64| plain(&[("MOST", rounds - 1.0, 0.9), ("TOP", 1.0, 500.0)]);
    assert_eq!(find(&once_in(1e8), Code::RareTopWin), None);
    assert_eq!(find(&once_in(2e8), Code::RareTopWin).unwrap().args, ["500", "200,000,000", "100,000,000", "0.5"]);
    assert_eq!(codes(&once_in(1e6), &AnalyzeOptions::default().max_top_win_odds(1e5)), [Code::RareTopWin]);
}

#[test]
fn a_rare_top_win_is_one_that_a_game_would_advertise() {
    let free = [("NONE", 9.0, 0.0), ("TEN", 1.0, 10.0)];
    let design = wheel(&[("NONE", 9.0, 0.0), ("GO", 1.0, 0.0)], &free, json!({ "freeSpinCount": 100 }));
    assert_eq!(find(&design, Code::RareTopWin), None, "100 wins in 100 spins is no prize");
    assert_eq!(find(&capped(design.clone(), 5000.0), Code::RareTopWin), None, "nor under a cap that cuts nothing");
    // 20 or more wins in 100 spins have a chance of 0.002, and 50 or more of 6e-24.
    assert_eq!(find(&capped(design, 900.0), Code::RareTopWin).unwrap().args, ["900", "200", "100,000,000"]);
}

#[test]
fn every_warning_of_validate_is_an_issue_once() {
    let mut design =
        wheel(&[("NONE", 9.0, 0.0), ("GO", 1.0, 0.0)], &[("ONE", 1.0, 1.0)], json!({ "freeSpinCount": 9 }));
    design["betConfig"]["maxwin"] = json!(5);
    design["featureConfig"]["retrigerSpins"] = json!(5);
    let mut without_free = design.clone();
    without_free["outcomeTables"].as_object_mut().unwrap().remove("FREE");
    for design in [design, without_free] {
        let (warnings, issues) = (slotmath::validate(design.to_string()).warnings, analysis(&design).issues);
        assert!(warnings.len() >= 2);
        for warning in warnings {
            assert_eq!(issues.iter().filter(|&issue| *issue == warning).count(), 1, "{warning}");
        }
    }
}

#[test]
fn a_retrigger_that_only_replays_its_spin_leaves_the_top_win_finite() {
    let free = [("NONE", 40.0, 0.0), ("WIN", 50.0, 2.0), ("GO", 10.0, 0.0)];
    let adding = |spins: u32| {
        wheel(&[("NONE", 99.0, 0.0), ("GO", 1.0, 0.0)], &free, json!({ "freeSpinCount": 5, "retriggerSpins": spins }))
    };
    for design in [adding(1), capped(adding(1), 5000.0)] {
        let top = analysis(&design).top_win.unwrap();
        assert_eq!(top.win, 10.0);
        near(top.probability, 0.01 * (5.0f64 / 9.0).powi(5), 1e-15);
    }
    assert_eq!(analysis(&adding(2)).top_win, None);
}

#[test]
fn pays_that_no_range_covers() {
    let some = [range("NONE", 9.0, 0.0, 0.0), range("TWO", 1.0, 1.0, 9.9)];
    assert_eq!(find(&three_symbols(&some), Code::UncoveredPays).unwrap().args, ["10", "10", "3.7"]);
    assert_eq!(find(&three_symbols(&[range("ALL", 1.0, 0.0, 10.0), some[1].clone()]), Code::UncoveredPays), None);
}

#[test]
fn a_top_pay_too_rare_to_be_sampled_is_uncovered_too() {
    let mut design = three_symbols(&[range("MOST", 1.0, 0.0, 999.0)]);
    let lines: Vec<Vec<u32>> =
        (0..100).map(|line| (0..6).map(|col| (line * (col + 1) / 7 + col * col) % 6).collect()).collect();
    let lines = std::collections::BTreeSet::from_iter(lines);
    design["symbols"][0]["payouts"] = json!({ "6": 1000 / lines.len() + 1 });
    design["gameRules"]["BASE"] = json!({ "grid": { "rows": 6, "cols": 6 }, "paylines": lines });
    let top = (1000 / lines.len() + 1) * lines.len();
    assert_eq!(find(&design, Code::UncoveredPays).unwrap().args[1..], [top.to_string(), "<0.0001".into()]);
}

#[test]
fn a_longer_run_that_pays_less() {
    let mut design = three_symbols(&[range("ALL", 1.0, 0.0, 10.0)]);
    design["symbols"][1]["payouts"] = json!({ "3": 2, "4": 1 });
    assert_eq!(find(&design, Code::PaytableOrder), None, "three reels have no run of four");
    design["symbols"][1]["payouts"] = json!({ "2": 3, "3": 2 });
    assert_eq!(find(&design, Code::PaytableOrder).unwrap().path, "symbols[1].payouts.3");
}

#[test]
fn a_pool_that_repeats_its_boards() {
    let issues = analysis(&three_symbols(&[range("NONE", 9999.0, 0.0, 0.0), range("TEN", 1.0, 10.0, 10.0)])).issues;
    let repeats: Vec<_> =
        issues.iter().filter(|issue| issue.code == Code::RepeatingBoards).map(|issue| &issue.args).collect();
    assert_eq!(repeats, [&["NONE", "25", "25"]]);
}
