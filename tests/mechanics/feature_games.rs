//! Games with features to test with, and every round that such a game can play.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use slotmath::{GameOptions, PlayRoundOptions, Round, create_game};

use crate::common::{Dice, load};
use crate::games::{game, with};

/// Half of its paid spins give `award`, and none pays. FREE has `free` for its rules, and by default pays 10 on half
/// of its spins.
pub fn awarding(award: Value, free: Value) -> Value {
    let mut design = game(&["SX", "S", "S"], json!({ "triggers": [{ "symbolId": "S", "awards": { "3": award } }] }));
    design["gameRules"]["FREE"] = with(json!({ "reels": reels(&["AX", "A", "A"]) }), free);
    with(design, json!({ "formatVersion": 2 }))
}

pub fn reels(strips: &[&str]) -> Value {
    json!(strips.iter().map(|strip| strip.chars().collect()).collect::<Vec<Vec<char>>>())
}

/// Each round of a mode with its chance, by giving the served game every answer to each of its draws. `None` if there
/// are over `most`.
pub fn all_rounds(design: &Value, mode: &str, most: usize) -> Option<Vec<(Round, f64)>> {
    let served = create_game(&load(design), &GameOptions::default()).ok()?;
    let (options, mut answers, mut rounds) =
        (PlayRoundOptions::default().mode(mode.into()), Vec::<(u64, u64)>::new(), Vec::new());
    while rounds.len() < most {
        let mut asked = 0;
        let round = served.play_round_with(&options, |choices| {
            answers.extend((asked == answers.len()).then_some((0, choices)));
            asked += 1;
            answers[asked - 1].0
        });
        rounds.push((round.unwrap(), answers.iter().map(|&(_, choices)| 1.0 / choices as f64).product()));
        while answers.pop_if(|(answer, choices)| *answer + 1 == *choices).is_some() {}
        match answers.last_mut() {
            Some((answer, _)) => *answer += 1,
            None => return Some(rounds),
        }
    }
    None
}

/// The chance of each win, in hundredths of the bet.
pub fn wins(rounds: &[(Round, f64)]) -> BTreeMap<u64, f64> {
    let mut wins = BTreeMap::new();
    rounds.iter().for_each(|(round, chance)| *wins.entry((100.0 * round.win).round() as u64).or_default() += chance);
    wins
}

impl Dice {
    fn strips(&mut self, symbols: &[char]) -> Value {
        let long = self.below(3);
        let strip =
            |col: usize| (0..if col == long { 3 } else { self.between(1, 2) }).map(|_| *self.pick(symbols)).collect();
        json!((0..3).map(strip).collect::<Vec<Vec<char>>>())
    }

    fn award(&mut self, features: &[&str]) -> Value {
        match *self.pick(features) {
            "pay" => json!({ "pay": self.between(1, 9) }),
            "spins" => json!({ "spins": 1 }),
            "WHEEL" => json!({ "feature": "WHEEL", "draws": self.between(1, 2) }),
            "HOLD" => json!({ "feature": "HOLD" }),
            state => json!({ "feature": state, "spins": self.between(1, 2), "multiplier": self.between(1, 2) }),
        }
    }

    fn triggers(&mut self, features: &[&str]) -> Value {
        let trigger = |_| {
            let awards: Vec<Value> = (0..self.between(1, 2)).map(|_| self.award(features)).collect();
            let count = *self.pick(&["CELLS", "REELS", "LINE"]);
            json!({ "symbolId": "S", "count": count, "awards": { self.between(1, 2).to_string(): awards } })
        };
        (0..1).map(trigger).collect()
    }

    /// A game of several features whose rounds are few enough to list, mostly.
    pub fn feature_game(&mut self) -> Value {
        let mut design = game(&["A"; 3], json!({ "reels": self.strips(&['A', 'A', 'W', 'S', 'S']) }));
        design["gameRules"]["BASE"]["triggers"] = self.triggers(&["pay", "FREE", "FREE", "LAST", "WHEEL", "HOLD"]);
        let memory = [
            json!({}),
            json!({ "modifiers": [{ "type": "STICKY", "symbolId": "W" }] }),
            json!({ "modifiers": [{ "type": "BOOK", "weights": { "A": 1, "B": 1 } }] }),
            json!({ "cascade": { "multipliers": [1, 2], "step": 1, "maxBoards": 2 } }),
        ];
        let free = json!({
            "reels": self.strips(&['A', 'A', 'W', 'B', 'S']),
            "triggers": self.triggers(&["pay", "spins", "spins", "LAST"]),
            "maxSpins": self.between(2, 3),
            "multiplier": self.between(1, 2),
        });
        design["gameRules"]["FREE"] = with(free, self.pick(&memory).clone());
        design["gameRules"]["LAST"] = json!({ "reels": reels(&["AB", "W", "A"]) });
        let prizes = json!([
            { "id": "small", "weight": 2, "award": { "pay": 1 } },
            { "id": "large", "weight": 1, "award": self.award(&["pay", "LAST"]), "ends": self.one_in(2) },
        ]);
        let coins = json!([{ "id": "coin", "weight": 1, "pay": self.between(1, 3) }]);
        let features = json!({
            "WHEEL": { "type": "PRIZES", "prizes": prizes, "replace": self.one_in(2) },
            "HOLD": { "type": "HOLD_AND_WIN", "symbolId": "S", "prizes": coins, "chance": 0.5, "respins": 1, "fullPay": 7 },
        });
        let buy = json!({ "id": "buy", "cost": 20, "award": self.award(&["FREE", "WHEEL"]), "maxWin": self.one_in(2).then_some(25) });
        let cap = json!({ "maxWin": self.one_in(2).then(|| self.between(5, 40)) });
        with(design, json!({ "formatVersion": 2, "features": features, "betModes": [buy], "betConfig": cap }))
    }
}
