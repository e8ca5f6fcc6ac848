//! DOUBLE: a symbol that counts as two.

use serde_json::{Value, json};
use slotmath::{
    Code, EvaluateOptions, Evaluation, GameOptions, PreviewOptions, RenameOptions, create_game, evaluate,
    rename_symbol, validate,
};

use crate::common::{Dice, analysis, load, near};
use crate::games::{game, merge};

/// X counts as two of A, which pays 10 for three, 30 for four and 100 for six.
fn with_doubles(strips: &[&str], rules: Value) -> Value {
    let mut design = game(strips, json!({ "modifiers": [{ "type": "DOUBLE", "symbolId": "X", "asSymbolId": "A" }] }));
    merge(&mut design["gameRules"]["BASE"], rules);
    design["symbols"][0]["payouts"] = json!({ "3": 10, "4": 30, "6": 100 });
    design
}

/// Each word is a row.
fn board(design: &Value, rows: &[&str]) -> Evaluation {
    let grid: Vec<Vec<String>> = rows.iter().map(|row| row.chars().map(String::from).collect()).collect();
    evaluate(&load(design), &grid, &EvaluateOptions::default()).unwrap()
}

#[test]
fn a_line_pays_by_its_symbols_and_shows_its_cells() {
    let design = with_doubles(&["AXBW"; 3], json!({}));
    let pays = ["XBB", "XAB", "XXB", "XWA", "XXA", "XXX", "BXX", "WWB"].map(|line| board(&design, &[line]).pay);
    assert_eq!(pays, [0.0, 10.0, 30.0, 30.0, 30.0, 100.0, 0.0, 2.0]);
    let event = &board(&design, &["XXB"]).events[0];
    assert_eq!((event.match_count, &*event.paid_symbol_id, &event.positions[..]), (4, "A", &[[0, 0], [0, 1]][..]));

    let from_right = with_doubles(&["AXBW"; 3], json!({ "payDirection": "RTL" }));
    assert_eq!(board(&from_right, &["BAX"]).events[0].positions, [[0, 2], [0, 1]]);
    let adjacent = with_doubles(&["AXBW"; 4], json!({ "payDirection": "ADJACENT" }));
    assert_eq!(board(&adjacent, &["BXXB"]).events[0].positions, [[0, 1], [0, 2]]);
}

#[test]
fn the_rtp_is_that_of_every_line_by_hand() {
    // Of 27 lines: AXB, XAB and AAA show three; XXB, three with one X and three with two show four or five; XXX six.
    let found = analysis(&with_doubles(&["AXB"; 3], json!({})));
    near(found.rtp.actual.unwrap().total, (3.0 * 10.0 + 7.0 * 30.0 + 100.0 + 2.0) / 27.0, 1e-12);
    assert!(found.estimated.is_empty());
}

#[test]
fn in_ways_it_is_two_cells_of_its_reel() {
    let ways = json!({ "grid": { "rows": 2, "cols": 3 }, "winCondition": "ways", "paylines": null });
    let design = with_doubles(&["AXBS"; 3], ways);
    let found = board(&design, &["XAS", "ASX"]);
    assert_eq!((found.pay, found.events[0].metadata.ways), (60.0, Some(3.0 * 1.0 * 2.0)));
    assert_eq!(found.events[0].positions, [[0, 0], [1, 0], [0, 1], [1, 2]]);
    assert_eq!(board(&design, &["XXS", "XXS"]).pay, 0.0);
}

#[test]
fn a_cascade_removes_the_cells_of_its_run() {
    // Only XX on the first two reels wins, 30, and then B falls on both and the third reel's B makes a line.
    let found = analysis(&with_doubles(&["BX", "BX", "B"], json!({ "cascade": { "maxBoards": 2 } })));
    // BBB pays 2, and then XXB 30.
    near(found.rtp.actual.unwrap().total, (32.0 + 32.0) / 4.0, 1e-12);
}

#[test]
fn a_line_pays_what_it_would_with_each_double_written_out() {
    let mut dice = Dice::new(19);
    for _ in 0..300 {
        let line: String = (0..4).map(|_| *dice.pick(&['A', 'X', 'X', 'W', 'B'])).collect();
        let rules = json!({
            "payDirection": dice.pick(&["LTR", "RTL", "BOTH", "ADJACENT"]),
            "mixedPays": dice.one_in(2).then(|| json!([{ "id": "ANY", "symbolIds": ["A", "B"], "payouts": { "5": 40 } }])),
        });
        let written = line.replace('X', "AA");
        let mut plain = with_doubles(&vec!["ABW"; written.len()], rules.clone());
        plain["gameRules"]["BASE"]["modifiers"] = Value::Null;
        assert_eq!(board(&with_doubles(&["AXBW"; 4], rules), &[&line]).pay, board(&plain, &[&written]).pay, "{line}");
    }
}

#[test]
fn what_it_cannot_mean_is_refused() {
    let double = |shown, counted| json!({ "type": "DOUBLE", "symbolId": shown, "asSymbolId": counted });
    for (rules, place) in [
        (json!({ "winCondition": "cluster", "paylines": null }), 0),
        (json!({ "modifiers": [double("X", "S")] }), 0),
        (json!({ "modifiers": [double("X", "W")], "symbols": { "W": { "multiplier": 2 } } }), 0),
        (json!({ "modifiers": [double("X", "A"), double("X", "B")] }), 1),
        (json!({ "modifiers": [double("X", "B"), double("B", "A")] }), 1),
        (json!({ "modifiers": [double("B", "A"), double("X", "B")] }), 1),
    ] {
        let errors = validate(with_doubles(&["AXBWS"; 3], rules).to_string()).errors;
        let found: Vec<_> = errors.iter().map(|error| (error.code, error.path.clone())).collect();
        assert_eq!(found, [(Code::Conflict, format!("gameRules.BASE.modifiers[{place}]"))]);
    }
}

#[test]
fn it_follows_a_symbol_that_is_renamed() {
    let design = with_doubles(&["AX"; 3], json!({})).to_string();
    let renamed = rename_symbol(design, &RenameOptions::default().index(0).id("CAT".into())).unwrap();
    assert_eq!(renamed["gameRules"]["BASE"]["modifiers"][0]["asSymbolId"], "CAT");
}

#[test]
fn the_counter_gives_the_rtp_of_the_enumeration() {
    let (mut dice, mut moved) = (Dice::new(23), 0);
    for _ in 0..300 {
        let mut design = dice.mixed_game();
        design["symbols"][3]["multiplier"] = json!(1);
        design["symbols"][0]["payouts"]["6"] = json!(77);
        let without = analysis(&design).rtp.actual;
        let (shown, counted) = *dice.pick(&[("M", "A"), ("M", "W"), ("A", "A"), ("W", "W"), ("S", "B"), ("C", "A")]);
        let modifiers = design["gameRules"]["BASE"]["modifiers"].as_array_mut().unwrap();
        modifiers.push(json!({ "type": "DOUBLE", "symbolId": shown, "asSymbolId": counted }));
        let enumerated = analysis(&design);
        if enumerated.estimated.is_empty() {
            let served = create_game(&load(&design), &GameOptions::default()).unwrap();
            let (counted, rtp) = (served.preview(&PreviewOptions::default()).unwrap().rtp, enumerated.rtp.actual);
            assert!((counted.unwrap().total - rtp.unwrap().total).abs() <= 1e-10 * rtp.unwrap().total, "{design}");
            moved += usize::from(rtp != without);
        }
    }
    assert!(moved > 80, "{moved}");
}
