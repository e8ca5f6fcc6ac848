//! Each limit of format version 2 takes a design that is at it, and refuses by name one that is just past it.

use serde_json::{Value, json};
use slotmath::{Code, GameOptions, PlayRoundOptions, create_game, validate};

use crate::common::{analysis, load, near};
use crate::games::{game, with};

fn base(rules: Value) -> Value {
    game(&["AS"; 3], rules)
}

/// Three S, which come one time in eight, give this award.
fn awarding(award: Value) -> Value {
    base(json!({ "triggers": [{ "symbolId": "S", "awards": { "3": award } }] }))
}

fn list(count: usize, item: impl Fn(usize) -> Value) -> Value {
    (0..count).map(item).collect()
}

fn wheel(prizes: usize, award: Value) -> Value {
    json!({ "type": "PRIZES", "prizes": list(prizes, |index| json!({ "id": format!("P{index}"), "weight": 1, "award": award })) })
}

/// Three A pay 10, one time in eight, so `rtp` is in eighths of the bet.
#[track_caller]
fn holds(limit: usize, place: &str, eighths: f64, design: impl Fn(usize) -> Value) {
    near(analysis(&design(limit)).rtp.actual.unwrap().total, eighths / 8.0, 1e-9);
    let errors = validate(design(limit + 1).to_string()).errors;
    let names_it = |message: &str| message.replace(',', "").contains(&limit.to_string());
    assert!(
        errors
            .first()
            .is_some_and(|first| (first.code, &*first.path) == (Code::Limit, place) && names_it(&first.message)),
        "{errors:?}"
    );
}

#[test]
fn states_and_features() {
    // Each state's one spin shows three S, which pay 1 and start the next.
    holds(32, "gameRules", 10.0 + 31.0, |count| {
        let start = |next: usize| (next < count).then(|| json!({ "feature": format!("F{next}"), "spins": 1 }));
        let mut design = awarding(start(1).into());
        for index in 1..count {
            let awards: Vec<Value> = start(index + 1).into_iter().chain([json!({ "pay": 1 })]).collect();
            design["gameRules"][format!("F{index}")] =
                json!({ "reels": [["S"], ["S"], ["S"]], "triggers": [{ "symbolId": "S", "awards": { "3": awards } }] });
        }
        design
    });
    holds(32, "features", 10.0 + 7.0, |count| {
        let mut design = awarding(json!({ "feature": "W0" }));
        for index in 0..count {
            let next =
                if index + 1 < count { json!({ "feature": format!("W{}", index + 1) }) } else { json!({ "pay": 7 }) };
            design["features"][format!("W{index}")] = wheel(1, next);
        }
        design
    });
}

#[test]
fn lists() {
    holds(16, "betModes", 10.0, |count| {
        with(
            base(json!({})),
            json!({ "formatVersion": 2, "betModes": list(count, |index| json!({ "id": format!("m{index}"), "cost": 2 })) }),
        )
    });
    holds(64, "gameRules.BASE.reelSets", 10.0, |count| {
        base(json!({ "reelSets": list(count, |index| json!({ "id": format!("s{index}"), "weight": 1 })) }))
    });
    holds(16, "gameRules.BASE.modifiers", 10.0 * 65_536.0, |count| {
        base(json!({ "modifiers": list(count, |_| json!({ "type": "FULL_REELS", "multipliers": { "3": 2 } })) }))
    });
    holds(16, "gameRules.BASE.triggers", 10.0 + 16.0, |count| {
        base(json!({ "triggers": list(count, |_| json!({ "symbolId": "S", "awards": { "3": { "pay": 1 } } })) }))
    });
    holds(1_000, "features.W.prizes", 10.0 + 3.0, |count| {
        with(awarding(json!({ "feature": "W" })), json!({ "features": { "W": wheel(count, json!({ "pay": 3 })) } }))
    });
    holds(1_000, "gameRules.BASE.multiplier", 10.0 * 500.5, |count| {
        base(json!({ "multiplier": Value::Object((1..=count).map(|value| (value.to_string(), json!(1))).collect()) }))
    });
}

#[test]
fn boards_of_a_spin() {
    holds(1_000, "gameRules.BASE.cascade.maxBoards", 8.0 * 10.0 * 1_000.0, |count| {
        game(&["A"; 3], json!({ "cascade": { "maxBoards": count } }))
    });
}

#[test]
fn a_round_past_the_limit_of_plays_is_refused_and_never_paid_short() {
    // A prize feature of 1,000 draws, each of which starts 1,000 spins that pay nothing.
    let prizes = with(wheel(1, json!({ "feature": "FREE", "spins": 1_000 })), json!({ "draws": 1_000 }));
    let modes = json!([{ "id": "buy", "cost": 1, "award": { "feature": "W" } }]);
    let design = with(game(&["X"; 3], json!({})), json!({ "features": { "W": prizes }, "betModes": modes }));
    let served = create_game(&load(&design), &GameOptions::default());
    let refusal =
        served.and_then(|game| game.play_round(&PlayRoundOptions::default().mode("buy".into()).seed(1.into())));
    assert_eq!(refusal.err().map(|error| error.code), Some(Code::Limit));
}

#[test]
fn the_wilds_of_a_refill_count_towards_the_largest_ways_win() {
    let errors = |multiplier: u64, refill: &Value| {
        let rules = json!({
            "winCondition": "ways",
            "symbols": { "W": { "multiplier": multiplier } },
            "cascade": { "refill": refill, "maxBoards": 2 },
        });
        let errors = validate(game(&["AX"; 3], rules).to_string()).errors;
        errors.iter().map(|error| error.code).collect::<Vec<_>>()
    };
    // A way pays 12 bets for A and B together, or 120,000 units, and 2^53 is 9e15: 1e9 ways fit, and 1e12 do not.
    for refill in [json!({ "reels": vec![["A", "W"]; 3] }), json!({ "cellWeights": { "A": 1, "W": 1 } })] {
        assert!(errors(1_000, &refill).is_empty());
        assert_eq!(errors(10_000, &refill), [Code::Limit]);
    }
}
