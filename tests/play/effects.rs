//! The visual layer: near misses, teases, their limits, and filler that looks natural.

use serde_json::{Value, json};
use slotmath::{Effect, Spin, TeaseBlock};

use crate::checker::Checker;
use crate::designs::{example, log, log_with, options, outcome_of};

fn with_visuals(visuals: Value) -> Value {
    let mut design = example();
    design["visualConfig"] = visuals;
    design
}

fn chosen(spin: &Spin) -> Vec<usize> {
    spin.visual_paylines_chosen.split_terminator(',').map(|line| line.parse().unwrap()).collect()
}

fn cells(spins: &[Spin], wanted: impl Fn(&str) -> bool) -> usize {
    spins.iter().flat_map(|spin| spin.grid.iter().flatten().flatten()).filter(|id| wanted(id)).count()
}

#[test]
fn requested_effects_stand_on_the_final_board() {
    let targets = ["SMALL_WIN", "HIGH_THREE", "FIVE_PEARLS"];
    let mut design = with_visuals(json!({
        "nearMiss": { "multiLineCountRange": [2, 4] },
        "tease": { "targetOutcomeIds": targets, "triggerChance": 1 },
    }));
    // A pair of H2 pays, so only H1 can start the shape.
    design["symbols"][1]["payouts"]["2"] = json!(1);
    let (checker, spins) = (Checker::new(&design), log(&design, 10_000));
    for (effect, counts) in [(Effect::NearMiss, vec![2, 3, 4]), (Effect::Tease, vec![1, 2])] {
        let asked: Vec<_> = spins.iter().filter(|spin| spin.visual_requested_type == effect).collect();
        let shown: Vec<_> = asked.iter().filter(|spin| spin.visual_applied_type == effect).collect();
        assert!(asked.len() > 500 && shown.len() * 100 >= asked.len() * 99, "{} of {}", shown.len(), asked.len());
        assert!(counts.iter().all(|&count| shown.iter().any(|spin| chosen(spin).len() == count)));
        for spin in shown {
            let grid = spin.grid.as_ref().unwrap();
            assert!(checker.shows(&checker.board(grid), outcome_of(&design, spin)));
            assert!(counts.contains(&chosen(spin).len()) && spin.visual_attempt_reasons.ends_with("SUCCESS"));
            for line in chosen(spin) {
                let at = |col: usize| {
                    &grid[design["gameRules"]["BASE"]["paylines"][line][col].as_u64().unwrap() as usize][col]
                };
                assert!(at(0) == "H1" && at(1) == "H1" && at(2).starts_with('L'), "{grid:?}");
                assert_ne!(Some(line), spin.generated_win_line);
            }
        }
    }
}

#[test]
fn a_tease_passes_chance_cooldown_and_rate_limit_in_that_order_over_the_whole_run() {
    let design = with_visuals(json!({ "tease": {
        "targetOutcomeIds": ["SMALL_WIN", "FREE_SMALL_WIN", "LOSS"], "triggerChance": 0.9,
        "chanceByOutcomeId": { "FREE_SMALL_WIN": 0.4 }, "cooldownSpins": 6, "maxTriggersPer100Spins": 5,
    } }));
    let (mut requests, mut blocks) = (Vec::<u64>::new(), Vec::new());
    // Long enough to cross from one block of rounds into the next.
    for spin in log(&design, 20_000) {
        let chance = match spin.outcome_id.as_deref() {
            Some("SMALL_WIN") => Some(0.9),
            Some("FREE_SMALL_WIN") => Some(0.4),
            _ => None,
        };
        let ago = |back: usize| requests.iter().rev().nth(back).map_or(u64::MAX, |at| spin.global_spin_index - at);
        let expected = match chance {
            None => TeaseBlock::NotEligible,
            Some(chance) if spin.tease_roll.unwrap() >= chance => TeaseBlock::ChanceMiss,
            _ if ago(0) <= 6 => TeaseBlock::Cooldown,
            _ if ago(4) < 100 => TeaseBlock::RateLimit,
            _ => TeaseBlock::None,
        };
        assert_eq!(
            (spin.tease_blocked_by, spin.tease_chance_used, spin.tease_eligible),
            (expected, chance, chance.is_some())
        );
        assert_eq!(spin.visual_requested_type == Effect::Tease, expected == TeaseBlock::None);
        requests.extend((expected == TeaseBlock::None).then_some(spin.global_spin_index));
        blocks.push(expected);
    }
    for block in [TeaseBlock::None, TeaseBlock::ChanceMiss, TeaseBlock::Cooldown, TeaseBlock::RateLimit] {
        assert!(blocks.iter().filter(|&&seen| seen == block).count() > 100, "{block}");
    }
}

#[test]
fn an_effect_that_cannot_stand_is_given_up_with_its_reasons() {
    // With the win on the top row, a HIGH pair on the bottom row makes payline 2 win as well.
    let design = json!({
        "symbols": [{ "id": "H", "type": "HIGH" }, { "id": "M", "type": "MID" }, { "id": "L", "type": "LOW" }],
        "gameRules": { "BASE": { "grid": { "rows": 2, "cols": 3 }, "paylines": [[0, 0, 0], [1, 1, 1], [1, 1, 0]] } },
        "visualConfig": { "tease": { "triggerChance": 1, "maxAttempts": 2 } },
        "outcomeTables": { "BASE": { "outcomes": [{
            "id": "SMALL_WIN", "type": "WIN", "weight": 1, "payoutMultiplier": 2,
            "winCondition": { "type": "LINE", "symbolId": "H", "matchCount": 3, "eligiblePaylines": [0] },
        }] } },
    });
    let checker = Checker::new(&design);
    for spin in log(&design, 20) {
        assert!(checker.shows(&checker.board(spin.grid.as_ref().unwrap()), outcome_of(&design, &spin)));
        assert_eq!((spin.visual_requested_type, spin.visual_applied_type), (Effect::Tease, Effect::None));
        assert_eq!((spin.visual_attempts_used, spin.visual_guard_fail_reason.as_str()), (2, "MAX_RETRIES"));
        assert_eq!(spin.visual_attempt_reasons, "ACCIDENTAL_WIN_PAYLINE_2;ACCIDENTAL_WIN_PAYLINE_2;MAX_RETRIES");
        assert_eq!(serde_json::from_str::<Value>(&spin.visual_guard_fail_detail).unwrap()["paylineIndex"], 2);
    }
}

#[test]
fn filler_leans_low_and_has_no_row_or_reel_of_one_symbol() {
    let is_plain = |spin: &Spin| {
        let grid = spin.grid.as_ref().unwrap();
        grid.iter().any(|row| row.iter().all(|id| *id == row[0]))
            || (0..5).any(|col| grid.iter().all(|row| row[col] == grid[0][col]))
    };
    let losses = |visual| -> Vec<Spin> {
        let spins = log_with(&example(), &options(5_000).visual(visual));
        spins.into_iter().filter(|spin| spin.kind == slotmath::OutcomeType::Loss).collect()
    };
    let polished = losses(true);
    assert!(!polished.iter().any(is_plain) && losses(false).iter().any(is_plain));
    assert!(cells(&polished, |id| id.starts_with('L')) > 2 * cells(&polished, |id| id.starts_with('H')));
}

#[test]
fn each_setting_has_its_effect() {
    let play = |visuals| log(&with_visuals(visuals), 3_000);
    let requests = |spins: &[Spin], effect| spins.iter().any(|spin| spin.visual_requested_type == effect);
    let both = |spins: &[Spin]| [Effect::NearMiss, Effect::Tease].map(|effect| requests(spins, effect));
    let usual = play(json!({}));
    assert_eq!(both(&usual), [true, true]);
    assert_eq!(both(&play(json!({ "nearMiss": { "enabled": false } }))), [false, true]);
    assert_eq!(both(&play(json!({ "tease": { "enabled": false } }))), [true, false]);
    assert_eq!(play(json!({ "enabled": false })), log_with(&example(), &options(3_000).visual(false)));
    assert!(play(json!({ "maxRetries": 0 })).iter().all(|spin| spin.visual_applied_type != Effect::NearMiss));
    assert!(cells(&play(json!({ "safeFiller": "M1" })), |id| id == "M1") > cells(&usual, |id| id == "M1") + 200);

    let patched = play(json!({ "patchVersion": "2" }));
    assert!(usual.iter().zip(&patched).all(|(a, b)| a.outcome_id == b.outcome_id && a.visual_seed != b.visual_seed));
    assert!(usual.iter().zip(&patched).any(|(a, b)| a.grid != b.grid));
}
