//! Games of chance to test with: short ones by hand, and random ones that mix the rules.

use serde_json::{Map, Value, json};

use crate::common::Dice;

/// A game of A (3 pay 10), B (3 pay 2), the wild W, the scatter S and the blank X. Each strip is a word, and `rules`
/// replace those of one row with one line.
pub fn game(strips: &[&str], rules: Value) -> Value {
    let reels: Vec<Vec<char>> = strips.iter().map(|strip| strip.chars().collect()).collect();
    let mut base =
        json!({ "grid": { "rows": 1, "cols": strips.len() }, "paylines": [vec![0; strips.len()]], "reels": reels });
    merge(&mut base, rules);
    json!({
        "symbols": [
            { "id": "A", "type": "HIGH", "payouts": { "3": 10 } },
            { "id": "B", "type": "LOW", "payouts": { "3": 2 } },
            { "id": "W", "type": "WILD" },
            { "id": "S", "type": "SCATTER" },
            { "id": "X", "type": "BONUS" },
        ],
        "gameRules": { "BASE": base },
    })
}

/// Sets each of some fields, and removes those that are null.
pub fn merge(object: &mut Value, fields: Value) {
    for (key, value) in fields.as_object().unwrap() {
        match value {
            Value::Null => drop(object.as_object_mut().unwrap().remove(key)),
            _ => object[key] = value.clone(),
        }
    }
}

pub fn with(mut design: Value, fields: Value) -> Value {
    merge(&mut design, fields);
    design
}

const IDS: [&str; 7] = ["A", "B", "C", "W", "V", "S", "M"];

impl Dice {
    fn odds(&mut self, keys: &[&str], most: usize) -> Value {
        let entries = (0..self.between(1, most)).map(|_| (self.pick(keys).to_string(), json!(self.roll(1, 9) / 2.0)));
        Value::Object(entries.collect())
    }

    fn multiplier(&mut self) -> Value {
        if self.one_in(3) { self.odds(&["1", "2", "5"], 2) } else { self.between(1, 3).into() }
    }

    fn pays(&mut self, cols: usize) -> Value {
        Value::Object(
            (self.between(1, cols)..=cols)
                .map(|count| (count.to_string(), json!(self.between(0, 9) * count)))
                .collect(),
        )
    }

    fn modifier(&mut self, cols: usize) -> Value {
        let symbol = *self.pick(&["W", "W", "V", "A", "S"]);
        match self.below(5) {
            0 => json!({ "type": "MYSTERY", "symbolId": "M", "weights": self.odds(&IDS[..6], 2) }),
            1 => {
                let reels = self.one_in(2).then(|| [self.below(cols), self.below(cols)]);
                json!({ "type": "ADD_SYMBOLS", "symbolId": symbol, "count": self.odds(&["0", "1", "1", "2"], 2), "reels": reels })
            }
            2 | 3 => {
                json!({ "type": "EXPAND", "symbolId": symbol, "over": self.pick(&["REEL", "NEIGHBOURS"]), "keepScatters": self.one_in(2) })
            }
            _ => json!({
                "type": "FULL_REELS",
                "multipliers": { self.between(0, 1).to_string(): self.between(0, 2), "2": self.between(0, 4) },
                "symbolIds": self.one_in(2).then_some(["A", "W"]),
                "fromLeft": self.one_in(2),
            }),
        }
    }

    /// Strips, weighted strips or cell weights.
    fn source(&mut self, cols: usize) -> Value {
        if self.one_in(5) {
            return json!({ "cellWeights": (0..cols).map(|_| self.odds(&IDS, 2)).collect::<Vec<_>>() });
        }
        let reels: Vec<Vec<&str>> =
            (0..cols).map(|_| (0..self.between(1, 4)).map(|_| *self.pick(&IDS)).collect()).collect();
        let weights = |strip: &Vec<&str>| {
            (0..strip.len()).map(|stop| self.between(usize::from(stop == 0), 3)).collect::<Vec<_>>()
        };
        let weights: Vec<_> = reels.iter().map(weights).collect();
        json!({ "reels": reels, "stopWeights": self.one_in(2).then_some(weights) })
    }

    /// A [`Dice::mixed_game`] that pays anywhere or by clusters.
    pub fn group_game(&mut self, win_condition: &str) -> Value {
        let mut design = self.mixed_game();
        let lineless =
            json!({ "winCondition": win_condition, "paylines": null, "payDirection": null, "mixedPays": null });
        merge(&mut design["gameRules"]["BASE"], lineless);
        let wilds = json!({ "paysOwnWays": null, "combine": self.pick(&["MAX", "ADD", "MULTIPLY"]) });
        merge(&mut design["gameRules"]["BASE"]["wildConfig"], wilds);
        design["symbols"]
            .as_array_mut()
            .unwrap()
            .iter_mut()
            .for_each(|symbol| merge(symbol, json!({ "anywhereOnLine": null })));
        design
    }

    /// A short cascade over any kind of win. Half of them have only what the fast path takes.
    pub fn cascade_game(&mut self) -> Value {
        let mut design = match *self.pick(&["", "", "anywhere", "cluster"]) {
            "" => self.mixed_game(),
            win_condition => self.group_game(win_condition),
        };
        let cols = design["gameRules"]["BASE"]["grid"]["cols"].as_u64().unwrap() as usize;
        let refill = self.one_in(3).then(|| with(self.source(cols), json!({ "stopWeights": null })));
        let cascade = json!({
            "multipliers": [self.between(1, 2), self.between(0, 3)],
            "step": self.below(2),
            "refill": refill,
            "scatters": self.pick(&["LAST", "EACH"]),
            "maxBoards": self.between(1, 4),
        });
        let rules = &mut design["gameRules"]["BASE"];
        rules["cascade"] = cascade;
        if self.one_in(2) {
            merge(rules, json!({ "modifiers": null, "mixedPays": null, "grid": { "rows": 3, "cols": cols } }));
            [3, 4].into_iter().for_each(|wild| design["symbols"][wild]["multiplier"] = self.between(1, 3).into());
        } else if self.one_in(2) {
            let late = [
                json!({ "type": "BOARD_MULTIPLIER", "symbolId": "W" }),
                json!({ "type": "CELL_MULTIPLIERS", "ladder": [2, 3] }),
            ];
            rules["modifiers"].as_array_mut().unwrap().push(self.pick(&late).clone());
        }
        design
    }

    /// A game of one state that is small enough to enumerate.
    pub fn mixed_game(&mut self) -> Value {
        let (cols, is_ways) = (self.between(2, 4), self.one_in(3));
        let mut symbols: Vec<Value> = IDS
            .iter()
            .zip(["HIGH", "MID", "LOW", "WILD", "WILD", "SCATTER", "BONUS"])
            .map(|(id, kind)| json!({ "id": id, "type": kind }))
            .collect();
        for (index, symbol) in symbols.iter_mut().enumerate().take(6) {
            let is_wild = symbol["type"] == "WILD";
            merge(
                symbol,
                json!({
                    "payouts": (!is_wild || self.one_in(2)).then(|| self.pays(cols)),
                    "multiplier": is_wild.then(|| self.multiplier()),
                    "scatterPayouts": (index < 5 && self.one_in(8)).then(|| self.pays(cols)),
                    "anywhereOnLine": (index < 5 && !is_ways && self.one_in(8)).then_some(true),
                }),
            );
        }
        let heights: Vec<usize> = if self.one_in(2) {
            vec![self.between(1, 3); cols]
        } else {
            (0..cols).map(|_| self.between(1, 3)).collect()
        };
        let rows: Vec<Value> = heights
            .iter()
            .map(|&rows| if is_ways && self.one_in(3) { self.odds(&["1", "2", "3"], 2) } else { rows.into() })
            .collect();
        let lines: Vec<Vec<usize>> =
            (0..self.between(1, 3)).map(|_| heights.iter().map(|&rows| self.below(rows)).collect()).collect();
        let directions: &[&str] = if is_ways { &["LTR", "RTL"] } else { &["LTR", "RTL", "BOTH", "ADJACENT"] };
        let types = [&["HIGH", "MID", "LOW"][..], &["HIGH", "LOW"], &["HIGH", "MID", "LOW", "SCATTER"]];
        let mut rules = json!({
            "grid": { "rows": rows, "cols": cols },
            "winCondition": if is_ways { "ways" } else { "payline" },
            "paylines": lines,
            "payDirection": self.pick(directions),
            "wildConfig": {
                "wildSymbolId": self.one_in(6).then_some("W"),
                "substitutableTypes": self.pick(&types),
                "combine": (!is_ways).then(|| *self.pick(&["MAX", "ADD", "MULTIPLY"])),
                "paysOwnWays": is_ways && self.one_in(2),
            },
            "mixedPays": (!is_ways && self.one_in(3)).then(|| json!([{ "id": "ANY", "symbolIds": [self.pick(&["A", "B"]), "C"], "payouts": self.pays(cols) }])),
            "modifiers": (0..self.below(4)).map(|_| self.modifier(cols)).collect::<Vec<_>>(),
            "multiplier": self.one_in(4).then(|| self.multiplier()),
        });
        merge(&mut rules, self.source(cols));
        if self.one_in(4) {
            let mut other = Map::from_iter([("id".into(), "other".into()), ("weight".into(), 2.into())]).into();
            merge(&mut other, self.source(cols));
            merge(
                &mut other,
                json!({ "multiplier": self.multiplier(), "symbols": { "A": { "payouts": self.pays(cols) } } }),
            );
            rules["reelSets"] = json!([{ "id": "usual", "weight": 3 }, other]);
        }
        json!({ "formatVersion": 2, "symbols": symbols, "gameRules": { "BASE": rules } })
    }
}
