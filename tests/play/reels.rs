//! Reel games in play.

use serde_json::json;
use slotmath::State;

use crate::checker::Checker;
use crate::common::{Dice, list};
use crate::designs::{log, options, report};

#[test]
fn every_spin_of_a_random_reel_game_is_a_real_window_and_pays_by_the_paytable() {
    let (mut dice, mut wins) = (Dice::new(4), 0);
    for game in 0..100 {
        let (rows, cols) = (dice.between(1, 4), dice.between(1, 6));
        let mut design = dice.rules(rows, cols, if game % 4 == 0 { 40 } else { 6 }, true);
        if game % 20 == 0 && design["gameRules"]["BASE"].get("paylines").is_some() {
            design["gameRules"]["BASE"]["paylines"] = json!(dice.paylines(300, rows, cols));
        }
        let ids: Vec<String> = list(&design["symbols"]).iter().map(|s| s["id"].as_str().unwrap().into()).collect();
        let strip = |_| (0..dice.between(1, 12)).map(|_| dice.pick(&ids).clone()).collect();
        let strips: Vec<Vec<String>> = (0..cols).map(strip).collect();
        design["gameRules"]["BASE"]["reels"] = json!(strips);
        let (checker, spins) = (Checker::new(&design), log(&design, 100));
        for spin in &spins {
            let grid = spin.grid.as_ref().unwrap();
            let pay: f64 = checker.events(&checker.board(grid)).iter().map(|event| event.pay).sum();
            assert_eq!(spin.win_amount, pay, "{grid:?} in {design}");
            for (col, strip) in strips.iter().enumerate() {
                let shows = |stop| (0..rows).all(|row| grid[row][col] == strip[(stop + row) % strip.len()]);
                assert!((0..strip.len()).any(shows));
            }
            wins += usize::from(pay > 0.0);
        }
        assert_eq!(report(&design, &options(100)).total_win, spins.iter().map(|spin| spin.win_amount).sum::<f64>());
    }
    assert!(wins > 2_500, "{wins}");
}

#[test]
fn awards_go_by_the_count_of_scatters() {
    let design = json!({
        "symbols": [{ "id": "X", "type": "BONUS" }, { "id": "S", "type": "SCATTER", "payouts": { "2": 1 } }],
        "gameRules": { "BASE": { "grid": { "rows": 1, "cols": 3 }, "winCondition": "ways", "reels": vec![["S", "X", "X"]; 3] } },
        "featureConfig": { "freeSpinCount": { "2": 3, "3": 7 }, "retriggerSpins": { "2": 1, "3": 2 }, "multiplier": 5 },
    });
    let mut remaining = 0;
    for spin in log(&design, 2_000) {
        let scatters = spin.scatter_count.unwrap();
        remaining =
            if spin.state == State::Base { [0, 0, 3, 7][scatters] } else { remaining - 1 + [0, 0, 1, 2][scatters] };
        assert_eq!(spin.free_remaining_after, remaining);
    }
    // Two scatters come 6 times in 27 and three once. A paid spin wins 25/27 free ones, and each of those 8/27 more.
    let (hit, free_spins) = (7.0 / 27.0, 25.0 / 19.0);
    let run = report(&design, &options(200_000));
    assert!((run.rtp - hit * (1.0 + 5.0 * free_spins)).abs() < 5.0 * run.std_dev / 200_000f64.sqrt());
}
