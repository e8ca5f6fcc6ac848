//! The two older formats.

use serde_json::{Value, json};
use slotmath::{Code, validate};

use crate::common::{analysis, load, near, range};
use crate::pools::pools;

pub fn saved_state() -> Value {
    let pays = |three| json!({ "match3": three, "match4": 0, "match5": 0 });
    json!({
        "gameName": "Koi",
        "baseBet": 2,
        "balance": 500,
        "boardConfig": { "cols": 3, "rows": 2 },
        "symbols": [
            { "id": "KOI", "type": "normal", "category": "high", "payouts": pays(7), "ngWeight": 4, "fgWeight": 9 },
            { "id": "REED", "type": "normal", "category": "low", "payouts": pays(1), "appearanceWeight": 30 },
            {
                "id": "MOON", "type": "scatter", "category": "high", "payouts": pays(0),
                "scatterPayoutConfig": { "minCount": 5, "payoutByCount": { "4": 1, "5": 40 } },
                "fsTriggerConfig": {
                    "enabled": true, "triggerCount": 4, "freeSpinCount": 6, "enableRetrigger": false,
                    "retriggerSpinCount": 2, "enableMultiplier": true, "multiplierValue": 3,
                },
            },
        ],
        "linesConfig": { "count": 1, "patterns": [{ "id": 1, "positions": [[0, 1], [1, 0], [2, 1]] }] },
        "outcomeConfig": { "ngOutcomes": [range("none", 9.0, 0.0, 0.0), range("koi", 1.0, 7.0, 7.0)], "fgOutcomes": [range("reed", 1.0, 1.0, 1.0)] },
    })
}

#[test]
fn a_saved_state_becomes_a_design_and_loses_nothing() {
    let design = load(&saved_state()).design().clone();
    assert_eq!(design["gameRules"]["BASE"]["paylines"], json!([[[1, 0], [0, 1], [1, 2]]]));
    assert_eq!(design["symbols"][0]["visualWeights"], json!({ "BASE": 4, "FREE": 9 }));
    assert_eq!((&design["symbols"][1]["type"], &design["symbols"][2]["payouts"]), (&json!("LOW"), &json!({ "5": 40 })));
    assert_eq!(design["featureConfig"], json!({ "freeSpinCount": 6, "multiplier": 3 }));
    assert_eq!(
        (&design["scatterConfig"]["trigger"]["minCount"], &design["_ide"]),
        (&json!(4), &json!({ "balance": 500 }))
    );
    assert_eq!(load(&json!({ "state": saved_state(), "version": 0 })).design(), &design);
    assert_eq!(load(&design).design(), &design);
    assert_eq!(validate(design.to_string()).warnings, []);
    near(analysis(&design).rtp.actual.unwrap().total, 0.7, 1e-12);
    near(analysis(&design).feature_value.unwrap(), 18.0, 1e-12);
}

#[test]
fn a_fault_in_a_saved_state_is_reported_and_not_dropped() {
    let mut state = saved_state();
    state["symbols"][1]["payouts"]["match3"] = "lots".into();
    assert_eq!(validate(state.to_string()).errors[0].path, "symbols[1].payouts.3");
}

#[test]
fn a_file_of_patterns_has_its_math_and_shows_them_as_written() {
    let outcome = |id, weight, pay, kind| json!({ "id": id, "weight": weight, "payoutMultiplier": pay, "type": kind });
    let shown = |ids: [&str; 2]| json!([{ "symbols": ids }]);
    let mut design = json!({
        "featureConfig": { "freeSpinCount": 5 },
        "symbols": [{ "id": "A", "type": "HIGH" }, { "id": "B", "type": "LOW" }],
        "outcomeTables": {
            "BASE": {
                "outcomes": [outcome("PAIR", 2, 3, "WIN"), outcome("GO", 1, 0, "FEATURE"), outcome("MISS", 17, 0, "LOSS")],
                "patterns": { "PAIR": shown(["A", "A"]), "GO": shown(["B", "B"]), "MISS": shown(["A", "B"]) },
            },
            "FREE": { "outcomes": [outcome("PAIR", 1, 2, "WIN")], "patterns": { "PAIR": shown(["B", "A"]) } },
        },
    });
    near(analysis(&design).rtp.actual.unwrap().total, 0.1 * 3.0 + 0.05 * 5.0 * 2.0, 1e-12);
    assert_eq!(pools(&design).free[0].boards[0].grid, [["B", "A"]]);
    assert_eq!(
        validate(design.to_string()).warnings.iter().map(|issue| issue.code).collect::<Vec<_>>(),
        [Code::LegacyPatterns]
    );
    design["outcomeTables"]["BASE"]["patterns"].as_object_mut().unwrap().remove("MISS");
    assert_eq!(validate(design.to_string()).errors[0].path, "outcomeTables.BASE.outcomes[2]");
}
