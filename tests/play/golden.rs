//! Seeded runs that every platform and every release must repeat. `tests/wasm.rs` runs this file as WebAssembly.

use serde_json::json;
use sha2::{Digest, Sha256};
use slotmath::{Game, SimulateOptions, simulate, spins};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

/// Those of the first release's report. Later ones may add more.
const RELEASED_FIELDS: &str = "seed baseSpins freeSpins totalBet totalWin rtp baseRtp freeRtp confidence95 hitRate \
    triggerCount triggerRate stdDev maxWin maxRoundWin evaluations mismatchCount outcomes";

/// The total win of a run of several blocks, and a hash of its report and of its first spins in full.
fn run(design: &str) -> (f64, String) {
    let (game, options) = (Game::load(design).unwrap(), SimulateOptions::default().spins(40_000).seed("golden".into()));
    let report = simulate(&game, &options).unwrap();
    let log: Vec<_> = spins(&game, &options).unwrap().take(2_000).map(Result::unwrap).collect();
    let mut fields = serde_json::to_value(&report).unwrap();
    fields.as_object_mut().unwrap().retain(|key, _| RELEASED_FIELDS.split(' ').any(|released| released == key));
    let hash = Sha256::digest(serde_json::to_string(&(fields, log)).unwrap());
    (report.total_win, hash[..8].iter().map(|byte| format!("{byte:02x}")).collect())
}

fn paytable() -> serde_json::Value {
    json!({
        "betConfig": { "coins": 3 },
        "symbols": [
            { "id": "A", "type": "HIGH", "payouts": { "3": 20, "4": 50, "5": 200 } },
            { "id": "B", "type": "MID", "payouts": { "3": 5, "4": 20, "5": 60 } },
            { "id": "C", "type": "LOW", "payouts": { "3": 2, "4": 5, "5": 20 } },
            { "id": "D", "type": "LOW", "payouts": { "3": 1, "4": 4, "5": 10 } },
            { "id": "W", "type": "WILD", "multiplier": 2 },
            { "id": "S", "type": "SCATTER", "payouts": { "3": 2 } },
        ],
        "gameRules": { "BASE": {
            "grid": { "rows": 3, "cols": 5 },
            "paylines": [[1, 1, 1, 1, 1], [0, 1, 2, 1, 0], [2, 1, 0, 1, 2]],
        } },
        "featureConfig": { "freeSpinCount": 5, "retriggerSpins": 2, "multiplier": 2 },
    })
}

#[test]
fn fixed_outcomes() {
    assert_eq!(run(include_str!("../../examples/fixed-outcomes.json")), (37_134.5, "bba8b5ba5ee5ab78".into()));
}

#[test]
fn range_outcomes() {
    let mut design = paytable();
    let outcomes = json!([
        { "id": "LOSS", "weight": 70, "multiplierRange": { "min": 0, "max": 0 } },
        { "id": "SMALL", "weight": 28.5, "multiplierRange": { "min": 0.1, "max": 5 } },
        { "id": "LARGE", "weight": 0.5, "multiplierRange": { "min": 50 } },
        { "id": "SPINS", "weight": 1, "multiplierRange": { "min": 0, "max": 10 }, "type": "FEATURE" },
    ]);
    design["outcomeTables"] = json!({ "BASE": { "outcomes": outcomes }, "FREE": { "outcomes": outcomes } });
    design["poolConfig"] = json!({ "size": 100 });
    assert_eq!(run(&design.to_string()), (52_110.666666666664, "6a5d883f7ae49621".into()));
}

#[test]
fn reels() {
    let mut design = paytable();
    let strips = ["ACDBSDCWBDC", "DCABDSCDWBCD", "CDWBACDSDBCDC", "BDCSADCBWDC", "DSCBDAWCDCB"];
    design["gameRules"]["BASE"]["reels"] = json!(strips.map(|strip| strip.chars().collect::<Vec<_>>()));
    assert_eq!(run(&design.to_string()), (143_832.33333333334, "fb83f65568efc39c".into()));
}
