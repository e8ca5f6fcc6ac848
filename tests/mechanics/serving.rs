//! Served rounds and Stake books of games that mix the rules.

use serde_json::{Value, json};
use slotmath::{
    Code, EvaluateOptions, GameOptions, Play, PlayRoundOptions, StakeExport, StakeOptions, create_game, evaluate,
};

use crate::common::{Dice, analysis, list, load, near};
use crate::games::{game, with};

#[test]
fn a_served_board_evaluates_to_its_win_and_replays() {
    let mut dice = Dice::new(51);
    for _ in 0..80 {
        let design = load(&dice.mixed_game());
        let game = create_game(&design, &GameOptions::default()).unwrap();
        for index in 0..25 {
            let round = game.play_round(&PlayRoundOptions::default().seed(1.into()).index(index)).unwrap();
            assert_eq!(game.replay(&round.replay).unwrap(), round);
            let Play::Spin(spin) = &round.plays[0] else { panic!("a spin") };
            let board = &spin.boards[0];
            let grid: Vec<Vec<String>> =
                board.grid.iter().map(|row| row.iter().map(|id| id.clone().unwrap_or_default()).collect()).collect();
            let mut options = EvaluateOptions::default().multipliers(board.multipliers.clone());
            options.reel_set_id.clone_from(&spin.reel_set_id);
            assert_eq!(evaluate(&design, &grid, &options).unwrap().pay * spin.multiplier as f64, round.win);
            for event in &board.events {
                let how = &event.metadata;
                let multipliers = how.multiplier.or(how.ways).unwrap_or(1.0)
                    * (how.board_multiplier.unwrap_or(1) * spin.multiplier) as f64;
                assert_eq!(how.pay.unwrap() / how.coins.unwrap() as f64 * multipliers, event.win_amount);
            }
        }
    }
}

fn drawn_everything() -> Value {
    let modifiers = json!([
        { "type": "MYSTERY", "symbolId": "X", "weights": { "B": 1, "A": 2 } },
        { "type": "ADD_SYMBOLS", "symbolId": "W", "count": { "0": 3, "1": 1 } },
        { "type": "EXPAND", "symbolId": "W", "over": "REEL" },
    ]);
    let sets = json!([{ "id": "never", "weight": 0 }, { "id": "usual", "weight": 0.5 }, { "id": "hot", "weight": 0.25, "multiplier": { "2": 1, "3": 4 } }]);
    let grid = json!({ "rows": [1, { "1": 1, "2": 5 }, 1], "cols": 3 });
    let rules = json!({ "grid": grid, "winCondition": "ways", "stopWeights": [[1, 2], [3, 0, 4], [5, 6]], "modifiers": modifiers, "reelSets": sets });
    let mut design = game(&["AX", "XBS", "AB"], rules);
    design["symbols"][2]["multiplier"] = json!({ "2": 6, "5": 1 });
    design
}

/// Tokens are stored, so neither this order nor this token may ever change.
#[test]
fn the_draws_come_in_their_documented_order() {
    let game = create_game(&load(&drawn_everything()), &GameOptions::default()).unwrap();
    // Each total with its result: the set, its multiplier, three stops, a height, MYSTERY, the count, the cell and its multiplier.
    let script = [(75, 50), (5, 1), (3, 1), (7, 0), (11, 0), (6, 1), (3, 0), (4, 3), (4, 2), (7, 6)];
    let mut draws = script.into_iter();
    let random = |n| draws.next().inspect(|&(total, _)| assert_eq!(n, total)).unwrap().1;
    let round = game.play_round_with(&PlayRoundOptions::default(), random).unwrap();
    // A, then A over a ×5 wild that covers it, then A: 10 ways of 10, ×3.
    assert_eq!(round.win, 300.0);
    let spin = serde_json::to_value(&round.plays[0]).unwrap();
    assert_eq!(spin["boards"][0]["grid"], json!([["A", "A", "A"], [null, "W", null]]));
    assert_eq!(spin["boards"][0]["dealt"], json!([["X", "X", "A"], [null, "B", null]]));
    assert_eq!(spin["boards"][0]["covered"], json!([{ "row": 0, "col": 1, "symbolId": "W", "multiplier": 5 }]));
    assert_eq!(round.replay, "1.70225a95b1279835.BGJhc2UACgIBAQAAAQABAgF_O-vC");
}

#[test]
fn a_set_its_stops_and_the_heights_can_be_forced() {
    let game = create_game(&load(&drawn_everything()), &GameOptions::default()).unwrap();
    let in_set = |id: &str| PlayRoundOptions::default().reel_set_id(id.into());
    let round = game.play_round(&in_set("hot").stops(vec![0, 2, 1]).heights(vec![1, 1, 1])).unwrap();
    let spin = serde_json::to_value(&round.plays[0]).unwrap();
    assert_eq!((&spin["reelSetId"], &spin["stops"]), (&json!("hot"), &json!([0, 2, 1])));
    assert_eq!(spin["boards"][0]["grid"][1], json!([null, null, null]));
    for (options, path) in [
        (PlayRoundOptions::default().stops(vec![0, 0, 0]), "options.reelSetId"),
        (in_set("never"), "options.reelSetId"),
        (in_set("hot").stops(vec![0, 1, 0]), "options.stops[1]"),
        (in_set("hot").heights(vec![1, 3, 1]), "options.heights[1]"),
    ] {
        let error = game.play_round(&options).unwrap_err();
        assert_eq!((error.code, &*error.issues[0].path), (Code::InvalidOption, path));
    }
}

/// A front end drops a reel's padding symbol in first, and every win must then stand on the cells that it shows.
#[test]
fn the_tumbles_of_a_stake_book_lead_to_its_wins() {
    let rules = json!({ "grid": { "rows": 2, "cols": 3 }, "winCondition": "cluster", "paylines": null });
    let mut tumbles = 0;
    for refill in [Value::Null, json!({ "cellWeights": { "A": 1, "B": 1 } })] {
        let cascade = json!({ "cascade": { "refill": refill, "maxBoards": 3 } });
        let design = game(&["AABXB", "ABBAX", "BAAXB"], with(rules.clone(), cascade));
        let mut export = StakeExport::new(&load(&design), &StakeOptions::default().books(300)).unwrap();
        let mut file = || {
            std::iter::from_fn(|| Some(export.next_chunk().unwrap()).filter(|text| !text.is_empty()))
                .collect::<String>()
        };
        let (_, books) = (file(), file());
        for book in books.lines().map(|book| serde_json::from_str::<Value>(book).unwrap()) {
            let place = |position: &Value| ["reel", "row"].map(|key| position[key].as_u64().unwrap() as usize);
            let (mut board, mut won) = (Vec::new(), 0.0);
            for event in list(&book["events"]) {
                if event["type"] == "reveal" {
                    board = list(&event["board"]).iter().map(|reel| list(reel).to_vec()).collect();
                }
                for win in list(&event["wins"]) {
                    won += win["win"].as_f64().unwrap();
                    let mut cells = list(&win["positions"]).iter().map(place);
                    assert!(cells.all(|[reel, row]| board[reel][row]["name"] == win["symbol"]), "{book}");
                }
                list(&event["explodingSymbols"])
                    .iter()
                    .rev()
                    .map(place)
                    .for_each(|[reel, row]| _ = board[reel].remove(row));
                for (reel, new) in board.iter_mut().zip(list(&event["newSymbols"])) {
                    reel.splice(..0, list(new).to_vec());
                    assert_eq!(reel.len(), 4);
                    tumbles += 1;
                }
            }
            assert_eq!(book["payoutMultiplier"], won);
        }
    }
    assert!(tumbles > 300, "{tumbles}");
}

#[test]
fn stake_books_add_up_to_the_games_rtp() {
    let mut dice = Dice::new(52);
    for _ in 0..8 {
        let feature = json!({ "freeSpinCount": { "2": 2 }, "retriggerSpins": { "2": 2 } });
        let mut design = with(dice.mixed_game(), json!({ "featureConfig": feature }));
        design["gameRules"]["FREE"] = json!({ "maxSpins": 5 });
        let mut export = StakeExport::new(&load(&design), &StakeOptions::default().books(1_000))
            .unwrap_or_else(|error| panic!("{error}: {design}"));
        let mut file = || {
            std::iter::from_fn(|| Some(export.next_chunk().unwrap()).filter(|text| !text.is_empty()))
                .collect::<String>()
        };
        let (table, books) = (file(), file());
        let (mut mass, mut paid) = (0.0, 0.0);
        for (row, book) in table.lines().zip(books.lines()) {
            let [_, weight, payout] = row.split(',').map(|cell| cell.parse::<f64>().unwrap()).collect::<Vec<_>>()[..]
            else {
                panic!("{row}")
            };
            (mass, paid) = (mass + weight, paid + weight * payout / 100.0);
            let book: Value = serde_json::from_str(book).unwrap();
            let wins = list(&book["events"]).iter().flat_map(|event| list(&event["wins"]));
            assert_eq!(wins.map(|win| win["win"].as_f64().unwrap()).sum::<f64>(), payout, "{book}");
            assert!(list(&book["events"]).iter().filter(|event| event["type"] == "reveal").count() <= 6);
        }
        near(paid / mass, analysis(&design).rtp.actual.unwrap().total, 1e-5);
    }
}
