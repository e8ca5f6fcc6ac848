//! Features with `maxSpins` and `maxRetriggers`, against a walk over every course of a round.

use std::collections::BTreeMap;

use serde_json::json;
use slotmath::{RoundOptions, SimulateOptions, round_distribution, simulate};

use crate::common::{Dice, analysis, load, near, wheel};
use crate::games::{game, with};

/// Of the strips AS, AS, AS: the pay and the number of scatters, with their chance.
const BOARDS: [(u32, u32, f64); 4] = [(10, 0, 0.125), (0, 1, 0.375), (1, 2, 0.375), (3, 3, 0.125)];

struct Limits {
    spins: u32,
    retriggers: u32,
    cap: u32,
}

/// The chance of each win, and the mean number of free spins.
fn walk(limits: &Limits) -> (BTreeMap<u32, f64>, f64) {
    let (mut wins, mut free_spins) = (BTreeMap::new(), 0.0);
    // By the win so far, the spins left, the spins given and the retriggers taken.
    let mut open = BTreeMap::new();
    for (pay, scatters, chance) in BOARDS {
        let spins = [0, 0, 2, 4][scatters as usize].min(limits.spins);
        open.insert((pay, spins, spins, 0), chance);
    }
    while !open.is_empty() {
        for ((won, left, given, taken), chance) in std::mem::take(&mut open) {
            if left == 0 || won >= limits.cap {
                *wins.entry(won.min(limits.cap)).or_default() += chance;
                continue;
            }
            free_spins += chance;
            for (pay, scatters, step) in BOARDS {
                let award = if taken < limits.retriggers { [0, 0, 1, 3][scatters as usize] } else { 0 };
                let added = award.min(limits.spins - given);
                *open.entry((won + pay, left - 1 + added, given + added, taken + u32::from(award > 0))).or_default() +=
                    chance * step;
            }
        }
    }
    (wins, free_spins)
}

#[test]
fn every_figure_of_a_limited_feature_is_that_of_the_walk() {
    let mut dice = Dice::new(41);
    for round in 0..40 {
        let mut limit = |is_set: bool, least, most| is_set.then(|| dice.between(least, most) as u32);
        let (spins, retriggers) = (limit(round % 3 != 0, 1, 14), limit(round % 3 != 1, 0, 4));
        let cap = limit(round % 2 == 0, 2, 60);
        let feature = json!({ "freeSpinCount": { "2": 2, "3": 4 }, "retriggerSpins": { "2": 1, "3": 3 } });
        let mut design =
            with(game(&["AS"; 3], json!({})), json!({ "featureConfig": feature, "betConfig": { "maxWin": cap } }));
        design["symbols"][3]["payouts"] = json!({ "2": 1, "3": 3 });
        design["gameRules"]["FREE"] = json!({ "maxSpins": spins, "maxRetriggers": retriggers });
        let [spins, retriggers, cap] = [spins, retriggers, cap].map(|limit| limit.unwrap_or(1_000_000));
        let (wins, free_spins) = walk(&Limits { spins, retriggers, cap });
        let mean = |of: &dyn Fn(f64) -> f64| wins.iter().map(|(&win, chance)| chance * of(win.into())).sum::<f64>();
        let (rtp, found) = (mean(&|win| win), analysis(&design));
        near(found.rtp.actual.unwrap().total, rtp, 1e-9);
        near(found.std_dev.unwrap(), mean(&|win| (win - rtp).powi(2)).sqrt(), 1e-8);
        near(found.round_hit_rate.unwrap(), 1.0 - wins[&0], 1e-12);
        near(found.expected_free_spins.unwrap(), free_spins / 0.5, 1e-8);
        let (&top, &chance) = wins.last_key_value().unwrap();
        assert_eq!(found.top_win.unwrap().win, f64::from(top), "{design}");
        near(found.top_win.unwrap().probability, chance, 1e-6 * chance + 1e-12);
        let listed = round_distribution(&load(&design), &RoundOptions::default()).unwrap().wins;
        for (&win, &chance) in &wins {
            near(
                listed.iter().find(|prize| prize.win == f64::from(win)).map_or(0.0, |prize| prize.probability),
                chance,
                1e-9,
            );
        }
        let run = simulate(&load(&design), &SimulateOptions::default().spins(40_000).seed(1.into())).unwrap();
        near(run.rtp, rtp, 5.0 * run.std_dev / 200.0);
    }
}

#[test]
fn a_limit_ends_a_feature_that_would_never_end() {
    let feature = json!({ "freeSpinCount": 5, "retriggerSpins": 5 });
    let mut design = with(game(&["S"; 3], json!({})), json!({ "featureConfig": feature }));
    design["symbols"][3]["payouts"] = json!({ "3": 1 });
    for (limits, spins) in [(json!({ "maxSpins": 9_999 }), 9_999.0), (json!({ "maxRetriggers": 700 }), 3_505.0)] {
        design["gameRules"]["FREE"] = limits;
        near(analysis(&design).rtp.actual.unwrap().total, 1.0 + spins, 1e-9);
    }
}

#[test]
fn the_target_rtp_counts_only_the_spins_that_the_limits_allow() {
    let feature = json!({ "freeSpinCount": 10, "retriggerSpins": 1 });
    let mut design = wheel(&[("LOSS", 9.0, 0.0), ("GO", 1.0, 0.0)], &[("TWO", 1.0, 2.0), ("GO_ON", 1.0, 0.0)], feature);
    design["gameRules"]["FREE"] = json!({ "maxSpins": 4 });
    // One round in ten has four free spins, which pay 1 each on average.
    let rtp = analysis(&design).rtp;
    near(rtp.actual.unwrap().total, 0.4, 1e-12);
    near(rtp.target.unwrap().total, 0.4, 1e-12);
}
