//! Random games that use every pay rule, small enough to walk board by board.

use serde_json::{Map, Value, json};

use crate::common::{Dice, range};

impl Dice {
    /// Pays in quarters, which need not rise with the count and can start at one of a kind.
    fn payouts(&mut self, most: usize) -> Value {
        let mut pays = Map::new();
        for count in 1..=most + 1 {
            if !self.one_in(3) && (count > 1 || self.one_in(4)) {
                pays.insert(count.to_string(), (self.below(12 * count) as f64 / 4.0).into());
            }
        }
        pays.into()
    }

    /// A game of at most some thousands of boards, with one outcome that takes them all.
    pub fn small_game(&mut self, has_strips: bool) -> Value {
        let sizes: &[_] = if has_strips {
            &[(3, 3), (2, 4), (3, 5), (1, 5), (4, 2)]
        } else {
            &[(1, 5), (1, 4), (2, 2), (1, 1), (2, 3)]
        };
        let (rows, cols) = sizes[self.below(sizes.len())];
        let mut symbols = vec![json!({ "id": "A", "type": "HIGH" }), json!({ "id": "B", "type": "LOW" })];
        let others = [("W", "WILD"), ("S", "SCATTER"), ("V", "WILD"), ("T", "SCATTER"), ("X", "BONUS"), ("C", "MID")];
        for (place, (id, kind)) in others.into_iter().enumerate() {
            if self.one_in(2) != (place < 2 && self.one_in(2))
                && (has_strips || symbols.len() < 10 - (rows * cols).max(4))
            {
                symbols.push(json!({ "id": id, "type": kind }));
            }
        }
        for symbol in symbols.iter_mut().filter(|symbol| symbol["type"] != "BONUS") {
            let is_wild = symbol["type"] == "WILD";
            if !is_wild || self.one_in(2) {
                symbol["payouts"] = self.payouts(cols);
            }
            if is_wild {
                symbol["multiplier"] = (1 + self.below(3)).into();
            }
        }
        let mut rules = json!({ "grid": { "rows": rows, "cols": cols } });
        let is_ways = self.one_in(3);
        rules["winCondition"] = if is_ways { "ways" } else { "payline" }.into();
        rules["payDirection"] = ["LTR", "RTL", "BOTH"][self.below(if is_ways { 2 } else { 3 })].into();
        rules["paylines"] =
            (0..=self.below(5)).map(|_| (0..cols).map(|_| self.below(rows)).collect::<Value>()).collect();
        if self.one_in(4) {
            rules["wildConfig"] = json!({ "substitutableTypes": ["LOW", "MID"] });
        }
        if has_strips {
            let strip = |_| {
                (0..2 + self.below(9 - cols))
                    .map(|_| symbols[self.below(symbols.len())]["id"].clone())
                    .collect::<Value>()
            };
            rules["reels"] = (0..cols).map(strip).collect();
        }
        symbols.push(json!({ "id": "P", "type": "ANY_POSITION" }));
        json!({
            "betConfig": { "coins": 1 << self.below(3) },
            "symbols": symbols,
            "gameRules": { "BASE": rules },
            "outcomeTables": { "BASE": { "outcomes": [range("ALL", 1.0, 0.0, 1e9)] } },
        })
    }
}

/// One row and one line over the given symbols, with one outcome that takes every board.
pub fn one_line(cols: usize, symbols: Value) -> Value {
    json!({
        "symbols": symbols,
        "gameRules": { "BASE": { "grid": { "rows": 1, "cols": cols }, "paylines": [vec![0; cols]] } },
        "outcomeTables": { "BASE": { "outcomes": [range("ALL", 1.0, 0.0, 1e9)] } },
    })
}

/// A grid from rows of one-letter ids, such as `"AAB/CCW"`.
pub fn grid(rows: &str) -> Vec<Vec<String>> {
    rows.split('/').map(|row| row.chars().map(String::from).collect()).collect()
}
