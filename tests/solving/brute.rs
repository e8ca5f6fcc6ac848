//! Plays out every way that a round can go, spin by spin. Amounts are in quarters of the bet. With retriggers,
//! a way is given up once its chance is under 1e-19.

use std::collections::BTreeMap;

use serde_json::Value;
use slotmath::{EvaluateOptions, PoolOptions, build_pools, evaluate};

use crate::common::load;

pub struct Spin {
    outcome: usize,
    pay: u64,
    pub award: u64,
    pub chance: f64,
}

/// Every board of a state, from the strips or from the pools.
pub fn spins(design: &Value, state: &str) -> Vec<Spin> {
    let (game, feature) = (load(design), &design["featureConfig"]);
    let is_free = state == "FREE";
    let spin = |outcome, row: &[String], chance| {
        let scatters = row.iter().filter(|id| *id == "S").count();
        let award = feature[if is_free { "retriggerSpins" } else { "freeSpinCount" }][scatters.to_string()].as_f64();
        let multiplier = if is_free { feature["multiplier"].as_f64().unwrap() } else { 1.0 };
        let pay = evaluate(&game, &[row.to_vec()], &EvaluateOptions::default()).unwrap().pay;
        Spin { outcome, pay: (4.0 * pay * multiplier) as u64, award: award.unwrap_or(0.0) as u64, chance }
    };
    let Some(outcomes) = design["outcomeTables"][state]["outcomes"].as_array() else {
        let strips: Vec<Vec<String>> = serde_json::from_value(design["gameRules"]["BASE"]["reels"].clone()).unwrap();
        let extend = |rows: Vec<Vec<String>>, strip: &Vec<String>| {
            rows.iter().flat_map(|row| strip.iter().map(|id| [row.clone(), vec![id.clone()]].concat())).collect()
        };
        let rows = strips.iter().fold(vec![vec![]], extend);
        return rows.iter().map(|row| spin(0, row, 1.0 / rows.len() as f64)).collect();
    };
    let weights: Vec<f64> = outcomes.iter().map(|outcome| outcome["weight"].as_f64().unwrap()).collect();
    let pools = build_pools(&game, &PoolOptions::default()).unwrap();
    let mut spins = Vec::new();
    for (outcome, pool) in (if is_free { pools.free } else { pools.base }).iter().enumerate() {
        let chance = weights[outcome] / weights.iter().sum::<f64>() / pool.boards.len() as f64;
        spins.extend(pool.boards.iter().map(|board| spin(outcome, &board.grid[0], chance)));
    }
    spins
}

#[derive(Default)]
pub struct Rounds {
    pub wins: BTreeMap<u64, f64>,
    pub free_spins: f64,
    /// What each outcome pays per round, × bet: in BASE and in FREE.
    pub paid: [[f64; 5]; 2],
}

impl Rounds {
    pub fn of(design: &Value) -> Self {
        Self::starting_with(design, spins(design, "BASE"))
    }

    pub fn starting_with(design: &Value, first: Vec<Spin>) -> Self {
        let cap = design["betConfig"]["maxWin"].as_f64().map_or(u64::MAX, |cap| (4.0 * cap) as u64);
        let states = [merged(first), merged(spins(design, "FREE"))];
        let is_finite = states[1].iter().all(|spin| spin.award == 0);
        let mut rounds = Self::default();
        // The chance of each total won and number of spins left.
        let mut playing = BTreeMap::from([((0, 1), 1.0)]);
        let mut state = 0;
        while !playing.is_empty() {
            for ((total, left), chance) in std::mem::take(&mut playing) {
                rounds.free_spins += state as f64 * chance;
                for spin in &states[state] {
                    let (won, left, chance) =
                        ((total + spin.pay).min(cap), left - 1 + spin.award, chance * spin.chance);
                    rounds.paid[state][spin.outcome] += chance * (won - total) as f64 / 4.0;
                    if won == cap || left == 0 {
                        *rounds.wins.entry(won).or_default() += chance;
                    } else {
                        *playing.entry((won, left)).or_default() += chance;
                    }
                }
            }
            playing.retain(|_, chance| is_finite || *chance > 1e-19);
            state = 1;
        }
        rounds
    }

    pub fn mean_of(&self, value: impl Fn(f64) -> f64) -> f64 {
        self.wins.iter().map(|(&win, chance)| chance * value(win as f64 / 4.0)).sum()
    }

    pub fn mean(&self) -> f64 {
        self.mean_of(|win| win)
    }

    pub fn std_dev(&self) -> f64 {
        let mean = self.mean();
        self.mean_of(|win| (win - mean).powi(2)).sqrt()
    }

    pub fn chance_of(&self, win: f64) -> f64 {
        self.wins.get(&((4.0 * win) as u64)).copied().unwrap_or(0.0)
    }

    pub fn chance(&self, holds: impl Fn(f64) -> bool) -> f64 {
        self.mean_of(|win| f64::from(u8::from(holds(win))))
    }
}

fn merged(spins: Vec<Spin>) -> Vec<Spin> {
    let mut chances = BTreeMap::new();
    spins.iter().for_each(|spin| *chances.entry((spin.outcome, spin.pay, spin.award)).or_default() += spin.chance);
    chances.into_iter().map(|((outcome, pay, award), chance)| Spin { outcome, pay, award, chance }).collect()
}
