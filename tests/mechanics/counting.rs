//! The counter that goes reel by reel, against the enumeration of every course, on random games that mix the rules.

use serde_json::json;
use slotmath::{GameOptions, PreviewOptions, SimulateOptions, create_game, simulate, spins};

use crate::common::{Dice, analysis, load, near};
use crate::games::with;

#[test]
fn the_counter_gives_the_rtp_and_the_trigger_rate_of_the_enumeration() {
    let (mut dice, mut paying) = (Dice::new(31), 0);
    for index in 0..750 {
        let game = if index < 600 { dice.mixed_game() } else { dice.group_game("anywhere") };
        let feature = json!({ "freeSpinCount": { "2": 1, "3": 4 } });
        let design = with(game, json!({ "featureConfig": feature }));
        let enumerated = analysis(&design);
        if !enumerated.estimated.is_empty() {
            continue;
        }
        let counted =
            create_game(&load(&design), &GameOptions::default()).unwrap().preview(&PreviewOptions::default()).unwrap();
        let rtp = enumerated.rtp.actual.unwrap().total;
        assert!((counted.rtp.unwrap().total - rtp).abs() <= 1e-10 * rtp, "{counted:?}, not {rtp}: {design}");
        near(counted.trigger_rate.unwrap(), enumerated.trigger_rate.unwrap(), 1e-10);
        paying += usize::from(rtp > 0.0);
    }
    assert!(paying > 620, "{paying}");
}

/// The log evaluates each board by the general rules, and stops if a fast path has scored it otherwise.
#[test]
fn each_kind_of_win_comes_as_often_as_it_is_counted() {
    const ROUNDS: u64 = 2_000;
    let mut dice = Dice::new(32);
    for _ in 0..60 {
        let design = dice.mixed_game();
        let (game, options) = (load(&design), SimulateOptions::default().spins(ROUNDS).seed(1.into()));
        let log: Vec<_> = spins(&game, &options).unwrap().map(Result::unwrap).collect();
        assert_eq!(simulate(&game, &options).unwrap().total_win, log.iter().map(|spin| spin.win_amount).sum::<f64>());
        let combinations = analysis(&design).combinations.unwrap().base;
        for row in &combinations {
            let kind = (row.rule_type, &row.symbol_id, row.count);
            let alike = combinations.iter().filter(|other| (other.rule_type, &other.symbol_id, other.count) == kind);
            let expected = ROUNDS as f64 * alike.map(|other| other.hits).sum::<f64>();
            let events = log.iter().flat_map(|spin| &spin.win_events);
            let seen =
                events.filter(|event| (event.rule_type, &event.paid_symbol_id, event.match_count) == kind).count();
            // A board has at most six such wins, which bounds the variance of their number.
            assert!(
                (seen as f64 - expected).abs() <= 5.0 * (6.0 * expected).sqrt() + 6.0,
                "{row:?}: {seen} in {design}"
            );
        }
    }
}

/// The log lays out each cascade again by the general loop, and stops if the bit boards have scored it otherwise.
#[test]
fn bit_boards_play_a_cascade_as_the_general_loop_does() {
    let (mut dice, mut falls) = (Dice::new(33), 0);
    for _ in 0..300 {
        let mut design = dice.cascade_game();
        if !design.to_string().contains("CELL_MULTIPLIERS") {
            design["featureConfig"] = json!({ "freeSpinCount": { "2": 1, "4": 2 } });
        }
        for spin in spins(&load(&design), &SimulateOptions::default().spins(60).seed(1.into())).unwrap() {
            let spin = spin.unwrap_or_else(|error| panic!("{error}: {design}"));
            assert_eq!(spin.evaluation_match, Some(true), "{design}");
            falls += spin.later_grids.len();
        }
    }
    assert!(falls > 5_000, "{falls}");
}
