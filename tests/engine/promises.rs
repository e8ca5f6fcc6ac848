//! What users of a release have stored must open whole, and give the same figures, in every later one.
//!
//! Never edit a fixture or a pinned value here. A new format version adds files; a better sampler gets a new number.

use serde_json::Value;
use slotmath::{AnalyzeOptions, FreezeOptions, Game, analyze, freeze_pools, validate};

use crate::common::near;
use crate::oracle::{Oracle, count};
use crate::pools::pools;

const DESIGN: &str = include_str!("../fixtures/design-v1.json");
const FROZEN: &str = include_str!("../fixtures/frozen-pools-v1.json");

fn rtp(design: &str) -> f64 {
    analyze(&Game::load(design).unwrap(), &AnalyzeOptions::default()).unwrap().rtp.actual.unwrap().total
}

/// Of the stamp "slotmath 0.1.0, design 519a…", only the design's fingerprint is promised.
fn without_version(mut frozen: Value) -> Value {
    let stamp = &mut frozen["frozenPools"]["_frozenBy"];
    *stamp = stamp.as_str().unwrap().split_once(", ").unwrap().1.into();
    frozen
}

#[test]
fn stored_designs_open_whole() {
    for file in [DESIGN, FROZEN] {
        assert_eq!(validate(file).warnings, []);
        assert_eq!(Game::load(file).unwrap().design(), &serde_json::from_str::<Value>(file).unwrap());
    }
    assert_eq!(Game::load(DESIGN).unwrap().fingerprint(), "b45cb16dc4c8ce71");
}

/// Its ranges take their boards from the deal, from more deals, from shared sweeps, from their own and from a count.
#[test]
fn algorithm_1_builds_the_pools_that_were_frozen() {
    let frozen = freeze_pools(&Game::load(DESIGN).unwrap(), &FreezeOptions::default()).unwrap();
    let released = serde_json::from_str(FROZEN).unwrap();
    assert!(without_version(frozen) == without_version(released), "the pools have changed");
}

#[test]
fn frozen_pools_pay_what_their_boards_show() {
    let design: Value = serde_json::from_str(FROZEN).unwrap();
    let pools = pools(&design);
    let mean = |state: &str, of: &dyn Fn(&Vec<Vec<String>>) -> f64| {
        let outcomes = design["outcomeTables"][state]["outcomes"].as_array().unwrap();
        let weights = outcomes.iter().map(|outcome| outcome["weight"].as_f64().unwrap());
        let pools = if state == "BASE" { &pools.base } else { &pools.free };
        let means = pools
            .iter()
            .map(|pool| pool.boards.iter().map(|board| of(&board.grid)).sum::<f64>() / pool.boards.len() as f64);
        weights.clone().zip(means).map(|(weight, mean)| weight * mean).sum::<f64>() / weights.sum::<f64>()
    };
    let pay = |state| mean(state, &|grid| Oracle::new(&design).pay(grid));
    let triggers = |state| mean(state, &|grid| f64::from(count(grid, "S") >= 3));
    near(rtp(FROZEN), pay("BASE") + triggers("BASE") * 8.0 * 2.0 * pay("FREE") / (1.0 - 4.0 * triggers("FREE")), 1e-12);
}
