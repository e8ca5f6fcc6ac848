//! Small games, by hand and at random.

use serde_json::{Value, json};
use slotmath::{Analysis, AnalyzeOptions, Game, analyze};

use super::Dice;

pub fn load(design: &Value) -> Game {
    Game::load(design.to_string()).unwrap_or_else(|error| panic!("{error}\n{design}"))
}

/// The items of a list, or none if it is left out.
pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// What a table by count, or one number for all counts, gives for `count`.
pub fn by_count(table: &Value, count: usize) -> f64 {
    table.as_f64().or_else(|| (1..=count).rev().find_map(|n| table[n.to_string()].as_f64())).unwrap_or(0.0)
}

pub fn analysis(design: &Value) -> Analysis {
    analyze(&load(design), &AnalyzeOptions::default()).unwrap()
}

#[track_caller]
pub fn near(actual: f64, expected: f64, tolerance: f64) {
    assert!((actual - expected).abs() <= tolerance, "{actual}, expected {expected} ± {tolerance}");
}

/// Outcomes that each pay one amount: `(id, weight, pay)`. One whose id starts with GO triggers instead.
pub type Wheel<'a> = &'a [(&'a str, f64, f64)];

/// A game of fixed outcomes, with `feature` as its `featureConfig`.
pub fn wheel(base: Wheel, free: Wheel, feature: Value) -> Value {
    let table = |outcomes: Wheel| {
        let outcome = |&(id, weight, pay): &(&str, f64, f64)| match (id.starts_with("GO"), pay > 0.0) {
            (true, _) => json!({ "id": id, "weight": weight, "type": "FEATURE" }),
            (_, false) => json!({ "id": id, "weight": weight, "type": "LOSS" }),
            (_, true) => {
                json!({ "id": id, "weight": weight, "payoutMultiplier": pay, "winConfig": { "symbolId": "A", "matchCount": 3 } })
            }
        };
        json!({ "outcomes": outcomes.iter().map(outcome).collect::<Vec<_>>() })
    };
    json!({
        "symbols": [{ "id": "A", "type": "HIGH" }, { "id": "B", "type": "LOW" }, { "id": "C", "type": "LOW" }, { "id": "S", "type": "SCATTER" }],
        "gameRules": { "BASE": { "grid": { "rows": 1, "cols": 3 }, "winCondition": "payline", "paylines": [[0, 0, 0]] } },
        "featureConfig": feature,
        "outcomeTables": { "BASE": table(base), "FREE": table(free) },
    })
}

/// A game of fixed outcomes without free spins.
pub fn plain(base: Wheel) -> Value {
    wheel(base, &[], json!({}))
}

pub fn capped(mut design: Value, cap: f64) -> Value {
    design["betConfig"]["maxWin"] = cap.into();
    design
}

pub fn range(id: &str, weight: f64, min: f64, max: f64) -> Value {
    json!({ "id": id, "weight": weight, "multiplierRange": { "min": min, "max": max } })
}

impl Dice {
    /// One row of three reels, with pays in halves and awards by scatter count. It has neither strips nor tables yet.
    pub fn paytable(&mut self) -> Value {
        let mut design = json!({
            "symbols": [
                { "id": "A", "type": "HIGH", "payouts": { "2": self.roll(1, 4) / 2.0, "3": self.roll(5, 12) } },
                { "id": "B", "type": "LOW", "payouts": { "3": self.roll(1, 6) / 2.0 } },
                { "id": "C", "type": "LOW", "payouts": { "3": self.roll(1, 4) } },
                { "id": "S", "type": "SCATTER", "payouts": { "3": self.roll(1, 5) } },
            ],
            "gameRules": { "BASE": { "grid": { "rows": 1, "cols": 3 }, "winCondition": "payline", "paylines": [[0, 0, 0]] } },
            "featureConfig": { "freeSpinCount": { "2": self.roll(1, 3), "3": self.roll(3, 6) }, "multiplier": self.roll(1, 3) },
        });
        if self.one_in(2) {
            design["featureConfig"]["retriggerSpins"] = json!({ "2": 1, "3": self.roll(1, 3) });
        }
        design
    }

    pub fn reel_game(&mut self) -> Value {
        let mut design = self.paytable();
        let mut strip = || {
            let extra = (0..self.between(1, 4)).map(|_| *self.pick(&["A", "B", "C"])).collect::<Vec<_>>();
            [vec!["A", "S", "B", "C"], extra].concat()
        };
        design["gameRules"]["BASE"]["reels"] = json!([strip(), strip(), strip()]);
        design
    }

    /// BASE has a FEATURE outcome, or else classes its triggers by their value.
    pub fn outcome_game(&mut self) -> Value {
        let mut design = self.paytable();
        let mut table = |has_feature: bool| {
            let mut outcomes = vec![
                range("NONE", self.roll(40, 90), 0.0, 0.0),
                range("SMALL", self.roll(5, 30), 0.5, 2.0),
                range("MOST", self.roll(1, 10), 0.5, 4.0),
                range("LARGE", self.roll(1, 5), 4.5, 1000.0),
            ];
            if has_feature {
                outcomes.push(range("GO", self.roll(1, 12), 0.0, 100.0));
                outcomes[4]["type"] = "FEATURE".into();
            }
            json!({ "outcomes": outcomes })
        };
        let free = table(!design["featureConfig"]["retriggerSpins"].is_null());
        let (with, without) = (table(true), table(false));
        design["outcomeTables"] = json!({ "BASE": if self.one_in(2) { with } else { without }, "FREE": free });
        design
    }

    /// A reel game or an outcome game, half of them with a cap that need not be a multiple of any pay.
    pub fn game(&mut self) -> Value {
        let design = if self.one_in(2) { self.reel_game() } else { self.outcome_game() };
        if self.one_in(2) { capped(design, self.roll(1, 240) / 4.0) } else { design }
    }
}
