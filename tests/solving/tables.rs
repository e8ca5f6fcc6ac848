//! Suggested ranges, and the bridge from reels to outcomes.

use serde_json::json;
use slotmath::{BridgeOptions, Code, SolveOptions, SuggestOptions, solve, suggest_ranges, to_outcome_game};

use crate::brute::{self, Rounds};
use crate::common::{Dice, analysis, capped, load, near, plain};

#[test]
fn suggested_ranges_hold_every_board_once_and_can_be_solved() {
    for seed in 0..24 {
        let mut design = Dice::new(seed).paytable();
        design["betConfig"] = json!({ "coins": 1 + seed % 3 });
        design["gameRules"]["BASE"]["grid"]["rows"] = 2.into();
        design["gameRules"]["BASE"]["paylines"] = json!([[0, 0, 0], [1, 1, 1], [0, 1, 0]]);
        design["poolConfig"] = json!({ "size": 4096 });
        let count = 1 + seed % 8;
        let suggestion = suggest_ranges(design.to_string(), &SuggestOptions::default().count(count)).unwrap();
        assert!(suggestion.outcomes.base.len() <= count as usize + 2);

        // Pools this large hold all the boards of their ranges, of which there are 4^6.
        let found = analysis(&suggestion.design);
        for (rows, ranges) in
            [(&found.outcomes.base, &suggestion.outcomes.base), (&found.outcomes.free, &suggestion.outcomes.free)]
        {
            assert_eq!(rows.iter().map(|row| row.boards.unwrap()).sum::<usize>(), 4096, "seed {seed}");
            rows.iter()
                .zip(ranges)
                .for_each(|(row, range)| near(row.boards.unwrap() as f64, 4096.0 * range.probability, 1e-6));
            assert!(rows.iter().all(|row| row.boards > Some(0) && row.probability > 0.0));
        }
        solve(&load(&suggestion.design), &SolveOptions::default().rtp(0.96)).unwrap();
    }
}

#[test]
fn a_design_without_pays_gets_no_ranges() {
    let error = suggest_ranges(plain(&[]).to_string(), &SuggestOptions::default()).unwrap_err();
    assert_eq!(error.code, Code::Missing);
}

#[test]
fn the_bridge_takes_strips_that_never_trigger() {
    let mut reels = Dice::new(0).paytable();
    reels["gameRules"]["BASE"]["reels"] = json!([["A", "B"], ["A", "B", "C"], ["B", "A"]]);
    let bridged = to_outcome_game(&load(&reels), &BridgeOptions::default()).unwrap();
    near(bridged.analysis.rtp.actual.unwrap().total, Rounds::of(&reels).mean(), 1e-5);
}

#[test]
fn the_bridge_keeps_the_figures_of_the_reels() {
    for seed in 0..24 {
        let reels = Dice::new(seed).reel_game();
        let reels = if seed % 3 == 0 { capped(reels, 20.0) } else { reels };
        let bridged = to_outcome_game(&load(&reels), &BridgeOptions::default()).unwrap();
        let (before, after) = (analysis(&reels), analysis(&bridged.design));
        let trigger = brute::spins(&reels, "BASE").iter().filter(|spin| spin.award > 0).map(|spin| spin.chance).sum();
        near(after.rtp.actual.unwrap().total, Rounds::of(&reels).mean(), 1e-5);
        near(after.trigger_rate.unwrap(), trigger, 1e-6);
        near(after.hit_rate.unwrap(), before.hit_rate.unwrap(), 1e-5);
        assert_eq!(bridged.design["gameRules"], reels["gameRules"]);
        assert_eq!(
            to_outcome_game(&load(&bridged.design), &BridgeOptions::default()).unwrap_err().code,
            Code::Conflict
        );
    }
}
