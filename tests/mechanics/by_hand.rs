//! Each rule alone, on strips short enough to work out by hand.

use serde_json::{Value, json};
use slotmath::{EvaluateOptions, evaluate};

use crate::common::{analysis, load, near};
use crate::games::{game, merge, with};

/// The RTP from the enumeration, which the counter must give too.
#[track_caller]
fn pays(design: &Value, rtp: f64) {
    let found = analysis(design);
    assert_eq!(found.estimated, [""; 0]);
    near(found.rtp.actual.unwrap().total, rtp, 1e-12);
    let combinations = found.combinations.unwrap();
    near(combinations.base.iter().chain(&combinations.free).filter_map(|row| row.contribution).sum(), rtp, 1e-12);
}

fn symbol(mut design: Value, index: usize, fields: Value) -> Value {
    merge(&mut design["symbols"][index], fields);
    design
}

const B: usize = 1;
const W: usize = 2;
const S: usize = 3;

#[test]
fn a_stop_weight_is_for_the_top_of_the_window() {
    // The lower row shows A when the top one shows X: 3 times in 4 on each reel.
    let rules = json!({ "grid": { "rows": 2, "cols": 3 }, "paylines": [[1, 1, 1]], "stopWeights": vec![[1, 3]; 3] });
    pays(&game(&["AX"; 3], rules), 10.0 * 27.0 / 64.0);
}

#[test]
fn cells_are_drawn_one_by_one() {
    // Each reel of two cells has half an A on average.
    let rules = json!({ "grid": { "rows": 2, "cols": 3 }, "winCondition": "ways", "reels": null, "cellWeights": { "A": 1, "X": 3 } });
    pays(&game(&["X"; 3], rules), 10.0 / 8.0);
}

#[test]
fn a_reel_set_replaces_only_what_it_gives() {
    let sets = json!([
        { "id": "usual", "weight": 6 },
        { "id": "weighted", "weight": 1, "stopWeights": vec![[1, 0]; 3] },
        { "id": "other", "weight": 1, "reels": vec![["B"]; 3], "multiplier": 5 },
    ]);
    pays(&game(&["AX"; 3], json!({ "multiplier": 2, "reelSets": sets })), (6.0 * 20.0 / 8.0 + 20.0 + 10.0) / 8.0);
}

#[test]
fn heights_are_drawn_for_each_reel() {
    let rules =
        json!({ "grid": { "rows": [{ "1": 1, "3": 1 }, 2, { "1": 3, "5": 1 }], "cols": 3 }, "winCondition": "ways" });
    pays(&game(&["A"; 3], rules), 10.0 * 2.0 * 2.0 * 2.0);
}

#[test]
fn a_drawn_multiplier_is_on_scatter_pays_too_and_is_not_inherited() {
    let design =
        symbol(game(&["S"; 3], json!({ "multiplier": { "1": 1, "3": 1 } })), S, json!({ "payouts": { "3": 5 } }));
    pays(&design, 10.0);
    pays(&with(design, json!({ "featureConfig": { "freeSpinCount": 4 } })), 10.0 + 4.0 * 5.0);
}

#[test]
fn wild_multipliers_combine() {
    // Each of two wilds is ×1 or ×3.
    for (combine, mean) in [("MAX", 10.0), ("ADD", 13.0), ("MULTIPLY", 16.0)] {
        let design = game(&["A", "W", "W"], json!({ "wildConfig": { "combine": combine } }));
        pays(&symbol(design, W, json!({ "multiplier": { "1": 1, "3": 1 } })), 10.0 * mean / 4.0);
    }
}

#[test]
fn a_wild_pays_its_own_ways_unmultiplied() {
    let rules =
        json!({ "grid": { "rows": 2, "cols": 3 }, "winCondition": "ways", "wildConfig": { "paysOwnWays": true } });
    // Its own 2 × 2 × 1 ways at 7, and A's 6 × 6 × 1 at 10.
    pays(&symbol(game(&["W", "W", "WA"], rules), W, json!({ "multiplier": 3, "payouts": { "3": 7 } })), 28.0 + 360.0);
}

#[test]
fn wilds_and_scatters_stand_in_for_each_other() {
    pays(&symbol(game(&["WX", "X", "W"], json!({})), W, json!({ "scatterPayouts": { "2": 6 } })), 3.0);
    let design = game(&["W", "WX", "WS"], json!({ "wildConfig": { "substitutableTypes": ["SCATTER"] } }));
    let design =
        with(symbol(design, S, json!({ "payouts": { "3": 4 } })), json!({ "featureConfig": { "freeSpinCount": 2 } }));
    pays(&design, 2.0 + 0.5 * 2.0 * 2.0);
}

#[test]
fn a_line_pays_only_its_best_reading() {
    let mixed = json!({ "mixedPays": [{ "id": "ANY", "symbolIds": ["A", "B"], "payouts": { "3": 3 } }] });
    // AAA pays 10, and the other seven, BBB too, pay 3.
    pays(&game(&["AB"; 3], mixed), (10.0 + 7.0 * 3.0) / 8.0);
    let cherries = json!({ "anywhereOnLine": true, "payouts": { "1": 1, "2": 4 } });
    // X B W is two with a doubling wild, and X X W has no real one.
    let design = symbol(symbol(game(&["X", "BX", "W"], json!({})), B, cherries), W, json!({ "multiplier": 2 }));
    pays(&design, 8.0 / 2.0);
    pays(&game(&["X", "A", "A", "AX", "B"], json!({ "payDirection": "ADJACENT" })), 5.0);
}

#[test]
fn a_mixed_run_over_the_whole_line_pays_one_end_only() {
    let rules = json!({ "payDirection": "BOTH", "mixedPays": [{ "id": "ANY", "symbolIds": ["A", "B"], "payouts": { "3": 3 } }] });
    pays(&game(&["A", "B", "A"], rules), 3.0);
}

#[test]
fn one_mystery_draw_serves_all_its_cells() {
    let rules = json!({ "modifiers": [{ "type": "MYSTERY", "symbolId": "X", "weights": { "A": 1, "B": 3 } }] });
    pays(&game(&["X"; 3], rules), (10.0 + 3.0 * 2.0) / 4.0);
}

#[test]
fn added_symbols_spare_scatters_and_their_own_kind() {
    let add = |count| json!({ "modifiers": [{ "type": "ADD_SYMBOLS", "symbolId": "W", "count": count }] });
    pays(&game(&["A", "W", "X"], add(1)), 10.0 / 2.0);
    pays(&game(&["A", "A", "S"], add(3)), 0.0);
    pays(&game(&["B", "X", "X"], add(9)), 10.0);
}

#[test]
fn an_expanding_wild_covers_scatters_for_wins_only() {
    let design = |keep| {
        let expand = json!({ "type": "EXPAND", "symbolId": "W", "over": "REEL", "keepScatters": keep });
        let rules = json!({ "grid": { "rows": 2, "cols": 3 }, "modifiers": [expand] });
        symbol(game(&["A", "WS", "A"], rules), S, json!({ "payouts": { "1": 1 } }))
    };
    pays(&design(false), 11.0);
    pays(&design(true), 6.0);
}

#[test]
fn a_covered_cell_takes_the_largest_multiplier_beside_it() {
    let rules = json!({ "wildConfig": { "combine": "MULTIPLY" }, "modifiers": [{ "type": "EXPAND", "symbolId": "W", "over": "NEIGHBOURS" }] });
    // Three wilds pay as A, at 1 × 1 × 1, 1 × 2 × 2 twice, and 2 × 2 × 2.
    pays(&symbol(game(&["W", "X", "W"], rules), W, json!({ "multiplier": { "1": 1, "2": 1 } })), 10.0 * 17.0 / 4.0);
}

#[test]
fn full_reels_multiply_wins_but_not_scatter_pays() {
    let design = |from_left| {
        let full = json!({ "type": "FULL_REELS", "multipliers": { "2": 5 }, "fromLeft": from_left });
        let rules = json!({ "grid": { "rows": 2, "cols": 3 }, "winCondition": "ways", "modifiers": [full] });
        symbol(game(&["AS", "A", "A"], rules), S, json!({ "payouts": { "1": 1 } }))
    };
    pays(&design(false), 5.0 * 40.0 + 1.0);
    pays(&design(true), 40.0 + 1.0);
}

#[test]
fn a_state_has_its_own_paytable_and_can_extend_another() {
    let mut design = game(&["S", "A", "A"], json!({}));
    merge(&mut design, json!({ "featureConfig": { "freeSpinCount": { "1": 3 } } }));
    design["gameRules"]["WILD_SCATTERS"] =
        json!({ "symbols": { "S": { "type": "WILD" }, "A": { "payouts": { "3": 7 } } }, "multiplier": 9 });
    design["gameRules"]["FREE"] = json!({ "extends": "WILD_SCATTERS" });
    pays(&design, 3.0 * 7.0);
}

#[test]
fn null_drops_an_inherited_field() {
    let full = json!({ "modifiers": [{ "type": "FULL_REELS", "multipliers": { "1": 5 } }] });
    let mut design =
        with(game(&["A", "A", "A", "S"], full), json!({ "featureConfig": { "freeSpinCount": { "1": 1 } } }));
    pays(&design, 100.0);
    design["gameRules"]["FREE"] = json!({ "modifiers": null });
    pays(&design, 60.0);
}

#[test]
fn evaluate_names_the_cells_of_each_reading() {
    let mixed = json!([{ "id": "ANY", "symbolIds": ["A", "B"], "payouts": { "3": 3 } }]);
    let design = game(&["X"; 4], json!({ "payDirection": "ADJACENT", "mixedPays": mixed }));
    let design = symbol(
        symbol(design, B, json!({ "anywhereOnLine": true, "payouts": { "2": 1 } })),
        W,
        json!({ "multiplier": { "2": 1, "3": 1 } }),
    );
    let events = |line: &str, options: EvaluateOptions| {
        let found = evaluate(&load(&design), &[line.chars().map(String::from).collect()], &options)?;
        Ok::<_, slotmath::Error>(
            found
                .events
                .into_iter()
                .map(|event| (event.event_id, event.win_amount, event.positions))
                .collect::<Vec<_>>(),
        )
    };
    let plain = EvaluateOptions::default;
    assert_eq!(events("XABA", plain()).unwrap(), [("LINE_0_ANY_3".into(), 3.0, vec![[0, 1], [0, 2], [0, 3]])]);
    let tripled = plain().multipliers(vec![vec![None, None, None, Some(3)]]);
    assert_eq!(events("BXXW", tripled).unwrap(), [("LINE_0_B_2".into(), 3.0, vec![[0, 0], [0, 3]])]);
    assert_eq!(events("BXXW", plain()).unwrap_err().issues[0].path, "options.multipliers[0][3]");
}
