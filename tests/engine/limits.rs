use serde_json::{Value, json};
use slotmath::{Code, PoolOptions, SuggestOptions, build_pools, suggest_ranges, validate};

use crate::common::{load, range};
use crate::validation::{design, expect};

fn many(count: usize, item: impl Fn(String) -> Value) -> Value {
    (0..count).map(|n| item(format!("N{n}"))).collect()
}

#[test]
fn one_past_each_limit_is_refused_as_limit() {
    let cases = [
        ("gameRules.BASE.grid.rows", json!(11), ""),
        ("gameRules.BASE.grid.cols", json!(1e300), ""),
        ("symbols", many(65, |id| json!({ "id": id, "type": "LOW" })), ""),
        ("gameRules.BASE.paylines", many(1_001, |_| json!([0, 0, 0, 0])), ""),
        ("gameRules.BASE.reels", json!([["K"], ["K"], ["K"], vec!["K"; 10_001]]), "gameRules.BASE.reels[3]"),
        ("#", many(10_001, |id| range(&id, 1.0, 0.0, 0.0)), ""),
        ("#", many(5_000, |id| range(&id, 1.0, 0.0, 0.0)), "poolConfig.size"),
        ("#", many(30_000, |_| json!({})), ""),
        ("poolConfig.size", json!(100_001), ""),
        ("featureConfig.freeSpinCount", json!({ "3": 1_001 }), "featureConfig.freeSpinCount.3"),
        ("featureConfig.multiplier", json!(10_001), ""),
        ("betConfig.coins", json!(10_001), ""),
        ("symbols[2].payouts.4", json!(1e12), ""),
        ("symbols[2].payouts.4", json!(5e11), "symbols"),
        ("#[5].weight", json!(2f64.powi(53)), "outcomeTables.BASE"),
    ];
    expect(cases.map(|(path, value, at)| (path, value, Code::Limit, at)), |validation| validation.errors);
}

#[test]
fn a_file_may_be_64_deep_and_16_megabytes() {
    let with = |comment: String| validate(design().to_string().replacen('{', &format!("{{\"_\":{comment},"), 1));
    let nested = |depth| with("[".repeat(depth) + &"]".repeat(depth));
    let padded = |bytes| with(format!("\"{}\"", "x".repeat(bytes)));
    let listed = |items| with(format!("[{}]", "0,".repeat(items)));
    assert!(listed(100_000).valid && listed(100_001).errors[0].code == Code::Limit);
    assert!(nested(63).valid && padded((16 << 20) - 2_000).valid);
    assert_eq!([nested(64).errors[0].code, padded(16 << 20).errors[0].code], [Code::Limit; 2]);
}

#[test]
fn a_pool_size_in_a_call_has_the_limits_of_one_in_a_design() {
    let code = |size| build_pools(&load(&design()), &PoolOptions::default().size(size)).unwrap_err().code;
    assert_eq!([code(0), code(100_001)], [Code::InvalidValue, Code::Limit]);
}

#[test]
fn one_call_gives_pools_of_up_to_12_million_cells() {
    // No board pays in these ranges, so a call within the limit ends at once, for want of boards.
    let game = load(&json!({
        "symbols": [{ "id": "A", "type": "LOW", "payouts": { "3": 1 } }, { "id": "B", "type": "LOW" }],
        "gameRules": { "BASE": { "grid": { "rows": 10, "cols": 10 }, "paylines": [vec![0; 10]] } },
        "outcomeTables": { "BASE": { "outcomes": many(10, |id| range(&id, 1.0, 5.0, 6.0)) } },
    }));
    let code = |size| build_pools(&game, &PoolOptions::default().size(size)).unwrap_err().code;
    // Ten pools of boards that count as 105 cells: 12,000,000 / 1,050 = 11,428.6.
    assert_eq!([code(11_428), code(11_429)], [Code::EmptyPool, Code::Limit]);
}

#[test]
fn a_limit_is_written_with_thousands_separators() {
    let message = |size: u64| {
        let mut design = design();
        design["poolConfig"] = json!({ "size": size });
        validate(design.to_string()).errors.remove(0).message
    };
    assert_eq!(message(100_001), "100,001 is past the limit of 100,000. Lower it.");
    assert!(message(1_234_567).starts_with("1,234,567 is") && message(12_345_678).starts_with("12,345,678 is"));
}

#[test]
fn tables_full_of_faults_do_not_hide_a_fault_of_the_paytable() {
    let design = json!({ "symbols": [], "outcomeTables": { "BASE": { "outcomes": many(10_000, |_| json!({})) } } });
    let error = suggest_ranges(design.to_string(), &SuggestOptions::default()).unwrap_err();
    assert_eq!((error.code, error.issues[0].path.as_str()), (Code::Missing, "symbols"));
}
