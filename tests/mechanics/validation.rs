//! What makes no sense is refused by name, and a design is saved in the version that it needs.

use serde_json::{Value, json};
use slotmath::validate;

use crate::common::{load, range};
use crate::games::{game, with};

fn base(rules: Value) -> Value {
    with(game(&["AX"; 3], rules), json!({ "formatVersion": 2 }))
}

fn free(rules: Value) -> Value {
    let mut design = base(json!({}));
    design["gameRules"]["FREE"] = rules;
    design
}

#[test]
fn each_fault_is_one_error_at_its_place() {
    let modifier = |fields: Value| base(json!({ "modifiers": [fields] }));
    let mixed = json!([{ "id": "ANY", "symbolIds": ["A", "B"], "payouts": { "3": 1 } }]);
    let cherry = json!({ "B": { "anywhereOnLine": true } });
    let sets = |set: Value| {
        base(json!({ "reelSets": [{ "id": "one", "weight": 1 }, with(json!({ "id": "two", "weight": 1 }), set)] }))
    };
    let mut extends_comment = free(json!({ "extends": "_old" }));
    extends_comment["gameRules"]["_old"] = json!({ "maxSpins": 5 });
    let cases = [
        (base(json!({ "cellWeights": { "A": 1 } })), "BASE.cellWeights", "cellWeights takes the place of reels"),
        (
            base(json!({ "stopWeights": [[1, 1], [1], [1, 1]] })),
            "BASE.stopWeights[1]",
            "Reel 2 of gameRules.BASE.reels has 2 stops",
        ),
        (base(json!({ "stopWeights": [[1, 1], [0, 0], [1, 1]] })), "BASE.stopWeights[1]", "add up to 0"),
        (
            base(json!({ "grid": { "rows": [1, { "1": 1, "2": 1 }, 1], "cols": 3 } })),
            "BASE.grid.rows",
            "paylines need fixed",
        ),
        (
            base(json!({ "grid": { "rows": [2, 1, 2], "cols": 3 }, "paylines": [[1, 1, 1]] })),
            "BASE.paylines[0][1]",
            "the reel has 1",
        ),
        (base(json!({ "grid": { "rows": [1, 1], "cols": 3 } })), "BASE.grid.rows", "grid.cols is 3"),
        (base(json!({ "winCondition": "ways", "payDirection": "ADJACENT" })), "BASE.payDirection", "winCondition"),
        (base(json!({ "winCondition": "ways", "mixedPays": mixed })), "BASE.mixedPays", "winCondition"),
        (base(json!({ "winCondition": "ways", "symbols": cherry })), "BASE.symbols.B.anywhereOnLine", "winCondition"),
        (base(json!({ "wildConfig": { "paysOwnWays": true } })), "BASE.wildConfig.paysOwnWays", "winCondition"),
        (base(json!({ "multiplier": { "two": 1 } })), "BASE.multiplier.two", "no whole number"),
        (base(json!({ "symbols": { "Q": {} } })), "BASE.symbols.Q", "no symbol"),
        (modifier(json!({ "type": "WALKING", "symbolId": "W" })), "BASE.modifiers[0].type", "STICKY"),
        (modifier(json!({ "type": "EXPAND", "symbolId": "W" })), "BASE.modifiers[0].over", "required"),
        (
            modifier(json!({ "type": "MYSTERY", "symbolId": "X", "weights": { "X": 1 } })),
            "BASE.modifiers[0].weights.X",
            "symbolId",
        ),
        (
            modifier(json!({ "type": "ADD_SYMBOLS", "symbolId": "W", "count": 1, "reels": [3] })),
            "BASE.modifiers[0].reels",
            "grid.cols",
        ),
        (sets(json!({ "paylines": [[0, 0, 0]] })), "BASE.reelSets[1].paylines", "reelSets"),
        (sets(json!({ "id": "one" })), "BASE.reelSets[1].id", "twice"),
        (sets(json!({ "reels": [["A"], ["A"]] })), "BASE.reelSets[1].reels", "2 strips"),
        (free(json!({ "reels": null })), "FREE", "no boards"),
        (free(json!({ "extends": "SUPER" })), "FREE.extends", "Choose from: BASE"),
        (extends_comment, "FREE.extends", "Choose from: BASE"),
        (free(json!({ "extends": "FREE" })), "FREE.extends", "leads back"),
        (free(json!({ "maxSpins": 0 })), "FREE.maxSpins", "1 or more"),
    ];
    for (design, path, words) in cases {
        let errors = validate(design.to_string()).errors;
        let is_right =
            matches!(&errors[..], [only] if only.path == format!("gameRules.{path}") && only.message.contains(words));
        assert!(is_right, "{path}: {errors:?}");
    }
}

#[test]
fn pool_algorithm_1_refuses_a_new_rule_by_its_name() {
    let weighted = json!({
        "outcomeTables": { "BASE": { "outcomes": [range("NONE", 1.0, 0.0, 0.0)] } },
        "poolConfig": { "algorithm": 1 },
    });
    let errors = validate(with(base(json!({ "stopWeights": vec![[1, 2]; 3] })), weighted).to_string()).errors;
    assert!(
        matches!(&errors[..], [only] if format!("{} {}", only.path, only.message).contains("stopWeights")),
        "{errors:?}"
    );
}

#[test]
fn a_design_is_saved_as_version_2_only_if_it_needs_it() {
    let version = |design: Value| load(&design).design()["formatVersion"].clone();
    assert_eq!(version(game(&["AX"; 3], json!({}))), Value::Null);
    assert_eq!(version(base(json!({ "modifiers": [] }))), 1);
    assert_eq!(version(game(&["AX"; 3], json!({ "payDirection": "adjacent" }))), 2);
    assert_eq!(version(with(base(json!({ "multiplier": 2 })), json!({ "formatVersion": 1 }))), 2);
    // In version 1 a null is as if the field were left out.
    assert_eq!(version(with(free(json!({ "reels": null })), json!({ "formatVersion": 1 }))), 1);
}

#[test]
fn every_new_rule_changes_the_fingerprint() {
    let sets = |weight| json!({ "reelSets": [{ "id": "one", "weight": 1 }, { "id": "two", "weight": weight, "multiplier": 2 }] });
    let expand = |over| json!({ "modifiers": [{ "type": "EXPAND", "symbolId": "W", "over": over }] });
    let variants = [
        json!({}),
        json!({ "multiplier": 2 }),
        json!({ "multiplier": { "1": 1, "2": 1 } }),
        json!({ "stopWeights": vec![[1, 2]; 3] }),
        json!({ "stopWeights": vec![[1, 3]; 3] }),
        json!({ "grid": { "rows": [1, 2, 1], "cols": 3 } }),
        json!({ "grid": { "rows": [1, 1, 2], "cols": 3 } }),
        json!({ "wildConfig": { "combine": "ADD" } }),
        json!({ "symbols": { "W": { "scatterPayouts": { "3": 1 } } } }),
        json!({ "symbols": { "B": { "anywhereOnLine": true } } }),
        json!({ "maxSpins": 5 }),
        json!({ "maxRetriggers": 5 }),
        sets(1),
        sets(2),
        expand("REEL"),
        expand("NEIGHBOURS"),
    ];
    let fingerprints: std::collections::BTreeSet<String> =
        variants.iter().map(|rules| load(&base(rules.clone())).fingerprint()).collect();
    assert_eq!(fingerprints.len(), variants.len());
}

#[test]
fn a_field_that_can_have_no_effect_gets_one_warning() {
    let set = |id: &str| json!({ "id": id, "weight": 1, "multiplier": 3 });
    let rules = |rules: Value| game(&["AB"; 3], rules);
    let mut with_blank = rules(json!({ "reels": null, "cellWeights": vec![json!({ "A": 1, "B": 1, "_": 8 }); 3] }));
    with_blank["symbols"][4]["id"] = "_".into();
    for (design, path) in [
        (with_blank, "cellWeights[0]._"),
        (rules(json!({ "multiplier": 2, "reelSets": [set("one"), set("two")] })), "multiplier"),
        (
            rules(json!({ "modifiers": [{ "type": "MYSTERY", "symbolId": "X", "weights": { "A": 1 } }] })),
            "modifiers[0].symbolId",
        ),
        (
            rules(json!({ "modifiers": [{ "type": "FULL_REELS", "multipliers": { "9": 2 } }] })),
            "modifiers[0].multipliers.9",
        ),
        (
            rules(json!({ "mixedPays": [{ "id": "ANY", "symbolIds": ["A", "B"], "payouts": { "7": 3 } }] })),
            "mixedPays[0].payouts",
        ),
        (rules(json!({ "winCondition": "ways", "wildConfig": { "paysOwnWays": true } })), "wildConfig.paysOwnWays"),
    ] {
        let warnings = validate(design.to_string()).warnings;
        assert!(
            matches!(&warnings[..], [only] if only.path == format!("gameRules.BASE.{path}")),
            "{path}: {warnings:?}"
        );
    }
}

#[test]
fn a_round_table_whose_key_is_a_comment_gets_a_warning() {
    let table = json!({ "outcomes": [{ "id": "ALL", "weight": 1, "multiplierRange": { "min": 0, "max": 10 } }] });
    let fields = json!({ "betModes": [{ "id": "_ante", "cost": 2 }], "roundTables": { "_ante": table } });
    let warnings = validate(with(base(json!({})), fields).to_string()).warnings;
    assert!(warnings.iter().any(|warning| warning.path == "roundTables._ante"), "{warnings:?}");
}
