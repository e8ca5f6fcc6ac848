//! Pays anywhere, clusters and cascades, on boards small enough to work out by hand.

use serde_json::{Value, json};
use slotmath::{Code, EvaluateOptions, GameOptions, Play, PlayRoundOptions, SimulateOptions, SpinPlay};
use slotmath::{create_game, evaluate, simulate, validate};

use crate::common::{analysis, load, near};
use crate::games::{game, merge, with};

/// A grid that pays by `win_condition`, with a strip for each word.
fn grid_game(win_condition: &str, rows: usize, strips: &[&str], rules: Value) -> Value {
    let grid =
        json!({ "grid": { "rows": rows, "cols": strips.len() }, "winCondition": win_condition, "paylines": null });
    let mut design = game(strips, grid);
    merge(&mut design["gameRules"]["BASE"], rules);
    design
}

/// What a board pays. Each word is a row.
fn pay(design: &Value, rows: &[&str]) -> f64 {
    let grid: Vec<Vec<String>> = rows.iter().map(|row| row.chars().map(String::from).collect()).collect();
    evaluate(&load(design), &grid, &EvaluateOptions::default()).unwrap().pay
}

/// The paid spin at some stops. Serving it holds the fast path to the general loop.
fn spin(design: &Value, stops: &[u64]) -> SpinPlay {
    let game = create_game(&load(design), &GameOptions::default()).unwrap();
    let round = game.play_round(&PlayRoundOptions::default().stops(stops.into()).seed(1.into())).unwrap();
    let Play::Spin(spin) = round.plays[0].clone() else { panic!("a spin") };
    near(spin.boards.iter().map(|board| board.win).sum(), spin.win, 1e-12);
    spin
}

/// Each board as its rows, joined by slashes.
fn boards(spin: &SpinPlay) -> Vec<String> {
    let row = |cells: &Vec<Option<String>>| cells.iter().flatten().cloned().collect::<String>();
    spin.boards.iter().map(|board| board.grid.iter().map(row).collect::<Vec<_>>().join("/")).collect()
}

#[test]
fn a_second_tumble_goes_on_up_the_strip_and_wraps_above_stop_0() {
    let design = game(&["BXXA"; 3], json!({ "cascade": { "multipliers": [1, 3] } }));
    let played = spin(&design, &[0, 0, 0]);
    assert_eq!(boards(&played), ["BBB", "AAA", "XXX"]);
    assert_eq!(played.win, 2.0 + 3.0 * 10.0);
    // Of 64 positions, that one and the one that starts with AAA.
    let found = analysis(&design);
    near(found.rtp.actual.unwrap().total, (32.0 + 10.0) / 64.0, 1e-12);
    let breakdown = found.breakdown.unwrap().base;
    let depths: Vec<_> = breakdown.depths.iter().map(|row| (row.probability * 64.0, row.rtp * 64.0)).collect();
    assert_eq!(depths, [(62.0, 12.0), (1.0, 30.0), (1.0, 0.0)]);
    let symbols: Vec<_> = breakdown.symbols.iter().map(|row| (&*row.id, row.rtp * 64.0)).collect();
    assert_eq!(symbols, [("A", 40.0), ("B", 2.0)]);
}

#[test]
fn a_ladder_steps_on_past_its_end() {
    let design = game(&["XBBBB"; 3], json!({ "cascade": { "multipliers": [1, 3], "step": 2 } }));
    assert_eq!(spin(&design, &[4, 4, 4]).win, 2.0 * (1.0 + 3.0 + 5.0 + 7.0));
}

#[test]
fn a_scatter_that_falls_in_counts() {
    let mut design =
        with(game(&["SAX"; 3], json!({ "cascade": {} })), json!({ "featureConfig": { "freeSpinCount": 4 } }));
    design["symbols"][3]["payouts"] = json!({ "3": 5 });
    let played = spin(&design, &[1, 1, 1]);
    assert_eq!((played.win, played.awards[0].spins), (15.0, Some(4)));
    near(analysis(&design).trigger_rate.unwrap(), 2.0 / 27.0, 1e-12);
}

#[test]
fn scatters_on_each_board_are_removed_and_each_give_their_award() {
    let rules = json!({ "cascade": { "scatters": "EACH" } });
    let design = with(game(&["XSS"; 3], rules), json!({ "featureConfig": { "freeSpinCount": 4 } }));
    let played = spin(&design, &[2, 2, 2]);
    assert_eq!(boards(&played), ["SSS", "SSS", "XXX"]);
    assert_eq!((played.awards.len(), played.spins_left), (2, 8));
    // Of the eight positions that trigger, one does so twice.
    near(analysis(&design).expected_free_spins.unwrap(), (8.0 + 4.0 * 7.0) / 8.0, 1e-12);
}

#[test]
fn spins_that_differ_only_in_their_later_awards_are_priced_apart() {
    let rules = json!({ "cascade": { "scatters": "EACH" } });
    let mut design = with(game(&["XSSS"; 3], rules), json!({ "featureConfig": { "freeSpinCount": 1 } }));
    design["gameRules"]["FREE"] = json!({ "reels": vec![["B"]; 3], "cascade": null });
    // The lowest stop is the number of awards: at least 1 in 27 positions, 2 in 8, and 3 in one.
    near(analysis(&design).rtp.actual.unwrap().total, 2.0 * (27.0 + 8.0 + 1.0) / 64.0, 1e-12);
}

#[test]
fn a_cluster_that_pays_nothing_stays() {
    let design = grid_game("cluster", 2, &["XAB", "XAB", "XAX"], json!({ "cascade": {} }));
    let played = spin(&design, &[1, 1, 1]);
    assert_eq!(boards(&played), ["AAA/BBX", "XXX/BBX"]);
    assert_eq!(played.boards[0].removed, [[0, 0], [0, 1], [0, 2]]);
}

#[test]
fn a_cluster_pays_the_largest_size_listed_and_has_no_diagonals() {
    let design = grid_game("cluster", 3, &["A"; 3], json!({}));
    assert_eq!(pay(&design, &["AAA", "AAA", "AAA"]), 10.0);
    assert_eq!(pay(&design, &["AXA", "XAX", "AXA"]), 0.0);
    // The last cell of a reel does not touch the first of the next.
    assert_eq!(pay(&design, &["XAA", "XXX", "AXX"]), 0.0);
    assert_eq!(pay(&design, &["AAA", "XXX", "AAA"]), 20.0);
    assert_eq!(pay(&design, &["WWW", "XXX", "AXX"]), 0.0);
}

#[test]
fn every_wild_counts() {
    for win_condition in ["cluster", "anywhere"] {
        let mut design = grid_game(win_condition, 1, &["A"; 3], json!({ "wildConfig": { "combine": "MULTIPLY" } }));
        design["symbols"][2]["multiplier"] = json!(3);
        assert_eq!(pay(&design, &["WAW"]), 90.0);
    }
    let mut anywhere = grid_game("anywhere", 2, &["A"; 3], json!({}));
    anywhere["symbols"][2]["payouts"] = json!({ "2": 7 });
    assert_eq!(pay(&anywhere, &["WXA", "BXW"]), 10.0 + 2.0 + 7.0);
}

#[test]
fn a_wild_in_two_clusters_pays_in_both_and_is_removed_once() {
    let design = grid_game("cluster", 2, &["XSAA", "BXWX", "XSBB"], json!({ "cascade": {} }));
    let played = spin(&design, &[2, 2, 2]);
    assert_eq!(boards(&played), ["AWB/AXB", "XXX/SXS"]);
    assert_eq!((played.win, played.boards[0].removed.len()), (12.0, 5));
}

#[test]
fn new_cells_can_come_from_other_strips_or_by_weights() {
    let refill = |refill: Value| game(&["B"; 3], json!({ "cascade": { "refill": refill, "maxBoards": 3 } }));
    // One time in 8 all three show A, and then X follows.
    let strips = refill(json!({ "reels": vec![["A", "X"]; 3] }));
    near(analysis(&strips).rtp.actual.unwrap().total, 2.0 + 10.0 / 8.0, 1e-12);
    let weights = refill(json!({ "cellWeights": { "A": 1, "X": 1 } }));
    near(analysis(&weights).rtp.actual.unwrap().total, 2.0 + 10.0 / 8.0 + 10.0 / 64.0, 1e-12);
}

#[test]
fn the_last_boards_multipliers_are_on_wins_and_not_on_scatter_pays() {
    for (combine, multiplier) in [("ADD", 6.0), ("MULTIPLY", 9.0)] {
        let modifiers = json!([{ "type": "BOARD_MULTIPLIER", "symbolId": "X", "combine": combine }]);
        let mut design = game(&["XA", "XA", "SA"], json!({ "cascade": {}, "modifiers": modifiers }));
        design["symbols"][3]["payouts"] = json!({ "1": 1 });
        design["symbols"][4]["multiplier"] = json!(3);
        assert_eq!(spin(&design, &[1, 1, 1]).win, 10.0 * multiplier + 1.0);
    }
}

#[test]
fn positions_gain_value_with_each_win() {
    let modifiers = json!([{ "type": "CELL_MULTIPLIERS", "ladder": [0, 2, 4] }]);
    let design = game(&["XBBBBB"; 3], json!({ "cascade": {}, "modifiers": modifiers }));
    assert_eq!(spin(&design, &[5, 5, 5]).win, 2.0 * (1.0 + 1.0 + 6.0 + 12.0 + 12.0));
}

#[test]
fn a_cascade_that_never_ends_stops_with_a_warning() {
    let warns = |found: &slotmath::Analysis| found.issues.iter().any(|issue| issue.code == Code::EndlessCascade);
    let endless = analysis(&game(&["B"; 3], json!({ "cascade": {} })));
    assert!(endless.rtp.actual.unwrap().total == 200.0 && warns(&endless));
    let limited = analysis(&game(&["B"; 3], json!({ "cascade": { "maxBoards": 7 } })));
    assert!(limited.rtp.actual.unwrap().total == 14.0 && !warns(&limited));
}

#[test]
fn a_pay_that_would_overflow_is_refused_unless_a_cap_cuts_it() {
    let modifiers = json!([{ "type": "BOARD_MULTIPLIER", "symbolId": "X", "combine": "MULTIPLY" }]);
    let mut design = grid_game("anywhere", 3, &["AXX"; 3], json!({ "modifiers": modifiers }));
    design["symbols"][4]["multiplier"] = json!(10_000);
    let run = |design: &Value| simulate(&load(design), &SimulateOptions::default().spins(10));
    assert_eq!(run(&design).unwrap_err().code, Code::Limit);
    assert_eq!(analysis(&design).rtp.actual, None);
    design["betConfig"] = json!({ "maxWin": 5_000 });
    assert_eq!((run(&design).unwrap().rtp, analysis(&design).rtp.actual.unwrap().total), (5_000.0, 5_000.0));
}

#[test]
fn each_fault_is_one_error_at_its_place() {
    let cascade = |cascade: Value| game(&["AX"; 3], json!({ "cascade": cascade }));
    let positions = json!({ "type": "CELL_MULTIPLIERS", "ladder": [2] });
    for (design, path, words) in [
        (cascade(json!({ "multipliers": [] })), "cascade.multipliers", "at least one"),
        (cascade(json!({ "maxBoards": 1_001 })), "cascade.maxBoards", "limit"),
        (cascade(json!({ "refill": {} })), "cascade.refill", "either reels or cellWeights"),
        (cascade(json!({ "refill": { "reels": [["A"]] } })), "cascade.refill.reels", "1 strips"),
        (game(&["AX"; 3], json!({ "cascade": {}, "modifiers": [positions, positions] })), "modifiers[1]", "already"),
        (grid_game("cluster", 2, &["AX"; 3], json!({ "payDirection": "BOTH" })), "payDirection", "\"cluster\""),
        (
            grid_game("anywhere", 2, &["AX"; 3], json!({ "wildConfig": { "paysOwnWays": true } })),
            "wildConfig.paysOwnWays",
            "\"anywhere\"",
        ),
    ] {
        let errors = validate(design.to_string()).errors;
        let is_right = matches!(&errors[..], [only] if only.path == format!("gameRules.BASE.{path}") && only.message.contains(words));
        assert!(is_right, "{path}: {errors:?}");
    }
}
