//! Designs to play, and seeded random ones.

use serde_json::{Value, json};
use slotmath::{Report, SimulateOptions, Spin};

use crate::common::{Dice, list, load};

pub fn example() -> Value {
    serde_json::from_str(include_str!("../../examples/fixed-outcomes.json")).unwrap()
}

pub fn options(rounds: u64) -> SimulateOptions {
    SimulateOptions::default().spins(rounds).seed(999.into())
}

pub fn log_with(design: &Value, options: &SimulateOptions) -> Vec<Spin> {
    slotmath::spins(&load(design), options)
        .unwrap()
        .map(|spin| spin.unwrap_or_else(|e| panic!("{e}\n{design}")))
        .collect()
}

pub fn log(design: &Value, rounds: u64) -> Vec<Spin> {
    log_with(design, &options(rounds))
}

pub fn report(design: &Value, options: &SimulateOptions) -> Report {
    slotmath::simulate(&load(design), options).unwrap()
}

/// The outcome that a spin drew.
pub fn outcome_of<'a>(design: &'a Value, spin: &Spin) -> &'a Value {
    let outcomes = list(&design["outcomeTables"][spin.state.to_string()]["outcomes"]);
    outcomes.iter().find(|outcome| outcome["id"].as_str() == spin.outcome_id.as_deref()).unwrap()
}

impl Dice {
    /// Pays that start at 1, 2 or 3 of a kind, and now and then fall back to nothing.
    fn payouts(&mut self, cols: usize) -> Value {
        let from = *self.pick(&[1, 2, 2, 3, 3, 3, 3, 3]);
        let pay = |count: usize| {
            (count.to_string(), json!(if self.one_in(25) { 0 } else { count * 10 + self.between(0, 9) }))
        };
        Value::Object((from..=cols.max(3)).map(pay).collect())
    }

    pub fn paylines(&mut self, count: usize, rows: usize, cols: usize) -> Vec<Vec<usize>> {
        let mut lines: Vec<Vec<usize>> =
            (0..count).map(|_| (0..cols).map(|_| self.between(0, rows - 1)).collect()).collect();
        lines.sort();
        lines.dedup();
        lines
    }

    /// Symbols and rules, without outcomes.
    pub fn rules(&mut self, rows: usize, cols: usize, most_regular: usize, has_paytable: bool) -> Value {
        let mut symbols = Vec::new();
        let (regular, wilds, scatters) =
            (self.between(1, most_regular), self.between(0, 4) / 2, self.between(1, 4) / 2);
        let kinds = (0..regular).map(|n| ["HIGH", "LOW", "MID"][n % 3]).chain(vec!["WILD"; wilds]);
        for (index, kind) in kinds.chain(vec!["SCATTER"; scatters]).chain(self.one_in(5).then_some("BONUS")).enumerate()
        {
            let mut symbol = json!({ "id": format!("{}{index}", &kind[..1]), "type": kind });
            if has_paytable && kind != "BONUS" && (index < regular || self.one_in(2)) {
                symbol["payouts"] = self.payouts(cols);
            }
            if kind == "WILD" && self.one_in(2) {
                symbol["multiplier"] = self.between(2, 3).into();
            }
            symbols.push(symbol);
        }
        let mut rules = json!({ "grid": { "rows": rows, "cols": cols } });
        if self.one_in(6) {
            (rules["winCondition"], rules["payDirection"]) = (json!("ways"), json!(self.pick(&["LTR", "RTL"])));
        } else {
            let count = *self.pick(&[1, 3, 5, 10, 25]);
            rules["paylines"] = json!(self.paylines(count, rows, cols));
            rules["payDirection"] = json!(self.pick(&["LTR", "LTR", "RTL", "BOTH"]));
        }
        if self.one_in(6) {
            rules["wildConfig"] = json!({ "substitutableTypes": ["HIGH", "MID"] });
        }
        json!({ "symbols": symbols, "gameRules": { "BASE": rules } })
    }
}
