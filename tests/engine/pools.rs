//! Which boards go to which pool, and what moves a pool.

use serde_json::{Value, json};
use slotmath::{Code, Pool, PoolOptions, Pools, build_pools};

use crate::common::{analysis, load, near, range, wheel};
use crate::random::one_line;

/// Of its 81 boards, 9 trigger. A free spin pays 3 and is doubled, so the feature's 4 spins are worth 24.
pub fn design() -> Value {
    let symbols = json!([
        { "id": "A", "type": "HIGH", "payouts": { "3": 3, "4": 10 } },
        { "id": "B", "type": "LOW", "payouts": { "3": 1 } },
        { "id": "S", "type": "SCATTER", "payouts": { "4": 5 } },
    ]);
    let mut design = one_line(4, symbols);
    design["featureConfig"] = json!({ "freeSpinCount": 4, "multiplier": 2 });
    design["outcomeTables"] = json!({
        "BASE": { "outcomes": [range("NONE", 90.0, 0.0, 0.0), range("SMALL", 8.0, 1.0, 5.0), range("BIG", 2.0, 10.0, 26.0)] },
        "FREE": { "outcomes": [range("THREE", 1.0, 2.0, 3.0), range("TEN", 0.0, 10.0, 10.0)] },
    });
    design
}

pub fn pools(design: &Value) -> Pools {
    build_pools(&load(design), &PoolOptions::default()).unwrap()
}

fn rows(pool: &Pool) -> Vec<String> {
    let mut rows: Vec<String> = pool.boards.iter().map(|board| board.grid[0].concat()).collect();
    rows.sort();
    rows
}

fn codes(design: &Value) -> Vec<Code> {
    analysis(design).issues.iter().map(|issue| issue.code).collect()
}

#[test]
fn without_a_feature_outcome_a_trigger_is_classed_by_pay_plus_the_features_worth() {
    // Four scatters are worth 5 + 24, which is past the range.
    let big = &pools(&design()).base[2];
    assert_eq!(rows(big), ["AAAA", "ASSS", "BSSS", "SASS", "SBSS", "SSAS", "SSBS", "SSSA", "SSSB"]);
    near(big.trigger_share, 8.0 / 9.0, 1e-12);

    let analysis = analysis(&design());
    let (target, actual) = (analysis.rtp.target.unwrap(), analysis.rtp.actual.unwrap());
    near(actual.base, 0.08 * 9.0 / 5.0 + 0.02 * 10.0 / 9.0, 1e-12);
    near(actual.free, 0.02 * 8.0 / 9.0 * 24.0, 1e-12);
    assert_eq!((target.free, analysis.pool_feature_value), (0.0, Some(24.0)));
    near(target.total, 0.08 * 3.0 + 0.02 * 18.0, 1e-12);
    let differences = analysis.outcomes.base.iter().chain(&analysis.outcomes.free).map(|row| row.difference.unwrap());
    near(differences.sum(), actual.total - target.total, 1e-12);
}

#[test]
fn a_feature_outcome_takes_every_trigger() {
    let mut design = design();
    design["outcomeTables"]["BASE"]["outcomes"][1] =
        json!({ "id": "GO", "weight": 8, "type": "FEATURE", "multiplierRange": { "min": 0 } });
    let base = pools(&design).base;
    assert_eq!((base[1].boards.len(), base[1].trigger_share, rows(&base[2])), (9, 1.0, vec!["AAAA".to_owned()]));
    near(analysis(&design).trigger_rate.unwrap(), 0.08, 1e-12);
    near(analysis(&design).rtp.target.unwrap().free, 0.08 * 4.0 * 2.0 * 2.5, 1e-12);
}

#[test]
fn retriggers_and_the_deviation_follow_from_the_weights() {
    let mut design = design();
    let go =
        |weight| json!({ "id": "GO", "weight": weight, "type": "FEATURE", "multiplierRange": { "min": 0, "max": 0 } });
    design["outcomeTables"]["BASE"]["outcomes"] = json!([range("NONE", 3.0, 0.0, 0.0), go(1)]);
    // A round wins 24 one time in four, and all of its deviation is whether it triggers.
    near(analysis(&design).std_dev.unwrap(), 24.0 * (0.25_f64 * 0.75).sqrt(), 1e-12);
    near(analysis(&design).round_hit_rate.unwrap(), 0.25, 1e-12);

    design["featureConfig"]["retriggerSpins"] = 2.into();
    design["outcomeTables"]["FREE"]["outcomes"] = json!([range("THREE", 3.0, 3.0, 3.0), go(1)]);
    near(analysis(&design).expected_free_spins.unwrap(), 8.0, 1e-12);
    near(analysis(&design).feature_value.unwrap(), 8.0 * 0.75 * 6.0, 1e-12);
    design["outcomeTables"]["FREE"]["outcomes"][1] = go(3);
    assert_eq!((analysis(&design).rtp.actual, codes(&design)[0]), (None, Code::EndlessFeature));
}

#[test]
fn a_pinned_feature_value_holds_the_pools_until_it_is_renewed() {
    let mut design = design();
    design["poolConfig"] = json!({ "featureValue": 24 });
    let before = pools(&design).base;
    assert!(!codes(&design).contains(&Code::StaleFeatureValue));
    design["outcomeTables"]["FREE"]["outcomes"][1]["weight"] = 1.into();
    assert_eq!(pools(&design).base, before);
    assert!(codes(&design).contains(&Code::StaleFeatureValue));
    design["poolConfig"].take();
    assert_eq!(rows(&pools(&design).base[2]), ["AAAA"]);
}

#[test]
fn a_pool_depends_on_its_own_id_and_the_seed_and_on_no_other_outcome() {
    let mut design = design();
    design["poolConfig"] = json!({ "size": 10 });
    let before = pools(&design).base.remove(0);
    design["outcomeTables"]["BASE"]["outcomes"] = json!([range("OTHER", 5.0, 0.0, 0.0), range("NONE", 0.0, 0.0, 0.0)]);
    // Another thread has another cache.
    let after = std::thread::scope(|scope| scope.spawn(|| pools(&design).base).join().unwrap());
    assert_eq!(after[1], before);
    assert_ne!(after[0].boards, before.boards);
    design["poolConfig"]["seed"] = "other".into();
    assert_ne!(pools(&design).base[1], before);
}

#[test]
fn figures_follow_each_edit_that_leaves_the_boards_as_they_are() {
    let mut design =
        wheel(&[("NONE", 3.0, 0.0), ("GO", 1.0, 0.0)], &[("WIN", 1.0, 2.0)], json!({ "freeSpinCount": 4 }));
    let rtp = |design: &Value| analysis(design).rtp.actual.unwrap().total;
    assert_eq!(rtp(&design), 0.25 * 4.0 * 2.0);
    design["featureConfig"]["multiplier"] = 3.into();
    assert_eq!(rtp(&design), 0.25 * 4.0 * 6.0);
    design["featureConfig"]["freeSpinCount"] = 5.into();
    assert_eq!(rtp(&design), 0.25 * 5.0 * 6.0);
    design["outcomeTables"]["FREE"]["outcomes"][0]["payoutMultiplier"] = 1.into();
    assert_eq!(rtp(&design), 0.25 * 5.0 * 3.0);
}

#[test]
fn an_empty_range_is_never_priced_unless_it_is_never_drawn() {
    let mut design = design();
    design["outcomeTables"]["BASE"]["outcomes"][1] = range("HOLE", 1.0, 4.0, 9.0);
    let error = build_pools(&load(&design), &PoolOptions::default()).unwrap_err();
    assert_eq!(
        (error.code, &*error.issues[0].path),
        (Code::EmptyPool, "outcomeTables.BASE.outcomes[1].multiplierRange")
    );
    assert!(error.message.contains("HOLE") && error.message.contains("3x / 10x"), "{error}");
    assert_eq!((analysis(&design).rtp.actual, analysis(&design).outcomes.base[1].actual_avg), (None, None));
    design["outcomeTables"]["BASE"]["outcomes"][1]["weight"] = 0.into();
    assert!(analysis(&design).rtp.actual.is_some() && pools(&design).base[1].boards.is_empty());
}

#[test]
fn decimal_pays_and_ninths_are_exact() {
    let mut design = one_line(
        2,
        json!([{ "id": "A", "type": "LOW", "payouts": { "1": 0.7 } }, { "id": "S", "type": "SCATTER", "payouts": { "1": 0.1 } }]),
    );
    design["outcomeTables"]["BASE"]["outcomes"] = json!([range("SUM", 1.0, 0.8, 0.8)]);
    assert_eq!(rows(&pools(&design).base[0]), ["AS"]);
    design["betConfig"] = json!({ "coins": 9 });
    design["outcomeTables"]["BASE"]["outcomes"] = json!([range("NINTH", 1.0, 0.7 / 9.0, 0.7 / 9.0)]);
    assert_eq!(rows(&pools(&design).base[0]), ["AA"]);
}

#[test]
fn a_pool_too_small_to_follow_its_strips_says_so() {
    let mut design = one_line(
        1,
        json!([{ "id": "A", "type": "HIGH", "payouts": { "1": 9 } }, { "id": "B", "type": "LOW", "payouts": { "1": 1 } }]),
    );
    assert!(!codes(&design).contains(&Code::SkewedPool));
    design["gameRules"]["BASE"]["reels"] = json!([["A", "B", "B", "B"]]);
    let issue = analysis(&design).issues.into_iter().find(|issue| issue.code == Code::SkewedPool).unwrap();
    assert_eq!(issue.args, ["ALL", "5", "3"]);
}
