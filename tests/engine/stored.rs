//! Pools that are handed back, or frozen into a design.

use serde_json::{Value, json};
use slotmath::{AnalyzeOptions, Code, FreezeOptions, PoolOptions, Pools, analyze, build_pools, freeze_pools, validate};

use crate::common::{analysis, load, near};
use crate::pools::{design, pools};

fn refusal(design: &Value, pools: Option<Pools>) -> (Code, String) {
    let mut options = AnalyzeOptions::default();
    options.pools = pools;
    let error = analyze(&load(design), &options).unwrap_err();
    (error.code, error.issues[0].path.clone())
}

#[test]
fn given_pools_are_used_whatever_their_size() {
    let small = build_pools(&load(&design()), &PoolOptions::default().size(2)).unwrap();
    let expected = 0.08 * small.base[1].avg.unwrap() + 0.02 * small.base[2].avg.unwrap();
    let analysis = analyze(&load(&design()), &AnalyzeOptions::default().pools(small)).unwrap();
    near(analysis.rtp.actual.unwrap().base, expected, 1e-12);
    assert_eq!(analysis.outcomes.base[0].boards, Some(2));
}

#[test]
fn pools_of_another_paytable_or_with_an_edited_board_are_refused() {
    let mut repriced = design();
    repriced["symbols"][1]["payouts"]["4"] = 2.into();
    assert_eq!(refusal(&repriced, Some(pools(&design()))), (Code::StalePools, "options.pools".into()));
    let mut edited = pools(&design());
    edited.base[1].boards[3].pay = 2.0;
    assert_eq!(refusal(&design(), Some(edited)), (Code::StalePools, "options.pools.BASE[1].boards[3]".into()));
}

#[test]
fn frozen_pools_outlast_pool_settings_weights_and_order_but_not_pays() {
    let mut frozen = freeze_pools(&load(&design()), &FreezeOptions::default()).unwrap();
    frozen["poolConfig"]["size"] = 1.into();
    assert_eq!(pools(&frozen), pools(&design()));

    frozen["outcomeTables"]["BASE"]["outcomes"].as_array_mut().unwrap().reverse();
    frozen["outcomeTables"]["BASE"]["outcomes"][0]["weight"] = 0.into();
    frozen["outcomeTables"]["FREE"]["outcomes"][1]["weight"] = 7.into();
    near(analysis(&frozen).rtp.actual.unwrap().total, 8.0 / 98.0 * 9.0 / 5.0, 1e-12);

    let mut damaged = frozen.clone();
    damaged["frozenPools"]["BASE"][1]["boards"] = json!("AAAB AAA!");
    assert_eq!(refusal(&damaged, None), (Code::StalePools, "frozenPools.BASE[1].boards[1]".into()));
    frozen["symbols"][1]["payouts"]["4"] = 2.into();
    assert_eq!(refusal(&frozen, None), (Code::StalePools, "frozenPools".into()));
    for unusable in [&damaged, &frozen] {
        assert_eq!(validate(unusable.to_string()).errors[0].code, Code::StalePools);
        assert!(validate(freeze_pools(&load(unusable), &FreezeOptions::default()).unwrap().to_string()).valid);
    }
}

#[test]
fn a_fingerprint_follows_the_math_and_nothing_else() {
    let edited = |pointer: &str, key: &str, value: Value| {
        let mut design = design();
        design.pointer_mut(pointer).unwrap()[key] = value;
        load(&design).fingerprint()
    };
    let plain = load(&design()).fingerprint();
    assert_eq!(edited("/symbols/0", "name", "Ace".into()), plain);
    assert_eq!(edited("/symbols/0", "visualWeights", json!({ "BASE": 9 })), plain);
    assert_ne!(edited("/outcomeTables/FREE/outcomes/1", "weight", 1.into()), plain);
    assert_ne!(edited("/featureConfig", "freeSpinCount", 5.into()), plain);
    assert_ne!(edited("", "betConfig", json!({ "maxWin": 20 })), plain);
}
