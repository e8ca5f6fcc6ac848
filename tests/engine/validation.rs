//! Each rule of the design format, at its path.

use serde_json::{Value, json};
use slotmath::{Code, Issue, validate};

pub fn design() -> Value {
    json!({
        "symbols": [
            { "id": "K", "type": "HIGH", "payouts": { "3": 6, "4": 30 } },
            { "id": "J", "type": "LOW", "payouts": { "3": 2 } },
            { "id": "Q", "type": "LOW", "payouts": { "3": 1 } },
            { "id": "W", "type": "WILD" },
            { "id": "S", "type": "SCATTER", "payouts": { "2": 1 } },
            { "id": "P", "type": "ANY_POSITION" },
        ],
        "gameRules": { "BASE": { "grid": { "rows": 2, "cols": 4 }, "paylines": [[0, 0, 0, 0], [[1, 0], [1, 1], [1, 2], [1, 3]]] } },
        "featureConfig": { "freeSpinCount": 5 },
        "outcomeTables": {
            "BASE": { "outcomes": [
                { "id": "LINE", "weight": 1, "payoutMultiplier": 6, "winCondition": { "type": "LINE", "symbolId": "K", "matchCount": 3 } },
                { "id": "PAIR", "weight": 1, "payoutMultiplier": 1, "winCondition": { "type": "SCATTER", "symbolId": "S", "minCount": 2 } },
                { "id": "ANY", "weight": 1, "payoutMultiplier": 9, "winCondition": { "type": "ANY_POSITION", "symbolId": "P", "targetCount": 4 } },
                { "id": "GO", "weight": 1, "type": "FEATURE" },
                { "id": "RANGE", "weight": 0.5, "multiplierRange": { "min": 1, "max": 8 } },
                { "id": "NONE", "weight": 30, "payoutMultiplier": 0 },
            ] },
            "FREE": { "outcomes": [{ "id": "NONE", "weight": 1, "type": "LOSS" }] },
        },
    })
}

/// Sets the value at a path such as `symbols[0].id`; `#` stands for the outcomes of BASE.
pub fn set(design: &mut Value, path: &str, value: Value) {
    let path = expand(path);
    let steps =
        path.split(['.', '[']).map(|step| (step, step.strip_suffix(']').map(|index| index.parse::<usize>().unwrap())));
    *steps.fold(design, |at, (key, index)| if let Some(index) = index { &mut at[index] } else { &mut at[key] }) = value;
}

fn expand(path: &str) -> String {
    path.replace('#', "outcomeTables.BASE.outcomes")
}

/// An edit, and the code and path of the issue that it must cause. An empty path means that of the edit.
type Case = (&'static str, Value, Code, &'static str);

#[track_caller]
pub fn expect(cases: impl IntoIterator<Item = Case>, issues: fn(slotmath::Validation) -> Vec<Issue>) {
    for (path, value, code, at) in cases {
        let mut design = design();
        set(&mut design, path, value);
        let (found, at) = (issues(validate(design.to_string())), expand(if at.is_empty() { path } else { at }));
        assert!(found.iter().any(|issue| issue.code == code && issue.path == at), "{path}: {found:#?}");
    }
}

#[test]
fn the_plain_design_has_no_issue() {
    let validation = validate(design().to_string());
    assert_eq!((validation.valid, validation.errors, validation.warnings), (true, vec![], vec![]));
}

#[test]
fn each_error_is_reported_at_its_place() {
    use Code::*;
    let cases = [
        ("betConfig.baseBet", json!(-1), InvalidValue, ""),
        ("betConfig.coins", json!(1.5), InvalidValue, ""),
        ("betConfig.maxWin", json!(0), InvalidValue, ""),
        ("betConfig.betLevels", json!([1, 0]), InvalidValue, "betConfig.betLevels[1]"),
        ("symbols[2].id", json!("J"), DuplicateId, ""),
        ("symbols[2].type", json!("MEDIUM"), InvalidValue, ""),
        ("symbols[2]", json!({ "id": "Q" }), Missing, "symbols[2].type"),
        ("symbols[2].payouts.3", json!(0.00005), InvalidValue, ""),
        ("symbols[2].payouts.0", json!(1), InvalidValue, ""),
        ("symbols[2].payouts.03", json!(1), DuplicateKey, ""),
        ("symbols[2].multiplier", json!(2), Conflict, ""),
        ("gameRules", Value::Null, Missing, ""),
        ("gameRules.BASE.grid.cols", json!(0), InvalidValue, ""),
        ("gameRules.BASE.paylines", json!([]), Missing, ""),
        ("gameRules.BASE.paylines[0]", json!([0, 0, 0]), InvalidValue, ""),
        ("gameRules.BASE.paylines[0][2]", json!(2), InvalidValue, ""),
        ("gameRules.BASE.paylines[1][2]", json!([2, 1]), InvalidValue, ""),
        ("gameRules.BASE.wildConfig.wildSymbolId", json!("K"), Conflict, ""),
        (
            "gameRules.BASE.wildConfig.substitutableTypes",
            json!(["BONUS"]),
            Unsupported,
            "gameRules.BASE.wildConfig.substitutableTypes[0]",
        ),
        ("gameRules.BASE.winCondition", json!("ways"), Conflict, "#[0].winCondition"),
        ("gameRules.BASE.reels", json!([["K"], ["K"], ["K", "Z"], ["K"]]), UnknownSymbol, "gameRules.BASE.reels[2][1]"),
        ("gameRules.BASE.reels", json!([["K"], ["K"], ["K"], ["K"]]), Unsupported, "#[0]"),
        ("gameRules.FREE.grid", json!({ "rows": 1, "cols": 4 }), Conflict, "gameRules.FREE.paylines"),
        ("featureConfig.freeSpinCount", json!(0), InvalidValue, ""),
        ("featureConfig.freeSpinCount", Value::Null, Conflict, "#[3].type"),
        ("scatterConfig.scatterSymbolId", json!("K"), Unsupported, "#[0]"),
        ("scatterConfig.trigger.minCount", json!(2), Conflict, "#[1].winCondition.minCount"),
        ("scatterConfig.trigger.minCount", json!(9), ImpossibleBoard, "#[3]"),
        ("scatterConfig.trigger.states", json!(["BASE", "FREE"]), Conflict, ""),
        ("scatterConfig.placement.mode", json!("REELS_2_3_4"), InvalidValue, ""),
        ("fsmConfig.initialState", json!("FREE"), Unsupported, ""),
        ("poolConfig.algorithm", json!(3), Unsupported, ""),
        ("visualConfig.safeFiller", json!("W"), Conflict, ""),
        ("visualConfig.tease.triggerChance", json!(12), InvalidValue, ""),
        ("visualConfig.nearMiss.multiLineCountRange", json!([3, 1]), InvalidValue, ""),
        ("outcomeTables.BASE", Value::Null, Missing, ""),
        ("outcomeTables.FREE.outcomes[0].weight", json!(0), InvalidValue, "outcomeTables.FREE"),
        ("outcomeTables.FREE.outcomes[0].type", json!("FEATURE"), Conflict, ""),
        ("#[0].payoutMultiplier", json!(7), PayMismatch, ""),
        ("#[0].winCondition.symbolId", json!("P"), Conflict, ""),
        ("#[0].winCondition.matchCount", json!(1), InvalidValue, ""),
        ("#[0].winCondition.payDirection", json!("RTL"), Conflict, ""),
        ("#[0].winCondition.eligiblePaylines", json!([2]), InvalidValue, ""),
        ("#[0].winConfig", json!({ "symbolId": "J", "matchCount": 3 }), Conflict, ""),
        ("#[0].winCondition", Value::Null, Missing, "#[0]"),
        ("#[1].winCondition.anyPosition", json!(false), Unsupported, ""),
        ("#[2].winCondition.targetCount", json!(9), InvalidValue, ""),
        ("#[3].payoutMultiplier", json!(0), PayMismatch, ""),
        ("#[4].multiplierRange.max", json!(0.5), InvalidValue, "#[4].multiplierRange"),
        ("#[4].payoutMultiplier", json!(2), Conflict, "#[4]"),
        ("#[4].type", json!("LOSS"), Conflict, ""),
        ("#[5].type", json!("WIN"), Conflict, "#[5].payoutMultiplier"),
    ];
    expect(cases, |validation| validation.errors);
}

#[test]
fn each_warning_is_given_at_its_place() {
    use Code::*;
    let cases = [
        ("symbols[3].payouts", json!({ "3": 0 }), WildPaysNothing, ""),
        ("featureConfig.retriggerSpins", json!(2), NoRetrigger, ""),
        ("featureConfig.multipler", json!(2), UnknownKey, ""),
        ("outcomeTables.FREE", Value::Null, NoFreeOutcomes, ""),
        (
            "visualConfig.tease.targetOutcomeIds",
            json!(["LINE", "LIME"]),
            UnknownOutcome,
            "visualConfig.tease.targetOutcomeIds[1]",
        ),
    ];
    expect(cases, |validation| if validation.valid { validation.warnings } else { Vec::new() });
}

#[test]
fn all_faults_come_at_once_and_each_only_once() {
    let faults = [
        ("#[0].weight", json!("heavy")),
        ("#[2].payoutMultiplier", json!([])),
        ("betConfig.baseBet", json!(0)),
        ("gameRules.BASE.paylines[0][1]", json!(5)),
        ("#[4].multiplierRange.min", json!(-1)),
        ("#[5].id", json!("GO")),
    ];
    let mut design = design();
    faults.iter().for_each(|(path, value)| set(&mut design, path, value.clone()));
    let paths: Vec<String> = validate(design.to_string()).errors.into_iter().map(|issue| issue.path).collect();
    assert_eq!(paths, faults.map(|(path, _)| expand(path)));
}

#[test]
fn settings_that_can_have_no_effect_are_pointed_out() {
    let mut design = crate::random::one_line(
        3,
        json!([{ "id": "K", "type": "HIGH" }, { "id": "W", "type": "WILD", "payouts": { "3": 9 } }]),
    );
    set(&mut design, "featureConfig.buyCost", json!(50));
    set(&mut design, "gameRules.BASE.winCondition", json!("ways"));
    set(&mut design, "#[0]", json!({ "id": "NEAR_MISS", "weight": 1, "type": "LOSS" }));
    let paths: Vec<String> = validate(design.to_string()).warnings.into_iter().map(|issue| issue.path).collect();
    assert_eq!(paths, ["featureConfig.buyCost", "outcomeTables.BASE.outcomes[0]", "symbols[1].payouts"]);
}
