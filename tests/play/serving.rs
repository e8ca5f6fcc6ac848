//! Served rounds: the operator's generator, whole money, forced spins, replay and previews.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use slotmath::{
    Code, GameOptions, Play, PlayRoundOptions, PreviewOptions, PreviewWeights, Round, RoundOptions, ServedGame,
    SpinPlay, create_game, round_distribution,
};

use crate::checker::Checker;
use crate::common::{Dice, analysis, capped, list, load, near, plain, wheel};
use crate::designs::example;

fn served(design: &Value) -> ServedGame {
    create_game(&load(design), &GameOptions::default()).unwrap()
}

fn seeded(index: u64) -> PlayRoundOptions {
    PlayRoundOptions::default().seed(5.into()).index(index)
}

fn spins(round: &Round) -> impl Iterator<Item = &SpinPlay> {
    round.plays.iter().filter_map(|play| if let Play::Spin(spin) = play { Some(spin) } else { None })
}

/// Plays with a generator that gives these results, and returns the round with each `n` that it was asked for.
fn scripted(game: &ServedGame, results: &[u64]) -> (Round, Vec<u64>) {
    let mut asked = Vec::new();
    let random = |n| {
        asked.push(n);
        results.get(asked.len() - 1).copied().unwrap_or(0)
    };
    (game.play_round_with(&PlayRoundOptions::default(), random).unwrap(), asked)
}

fn three_reels() -> Value {
    json!({
        "betConfig": { "coins": 3 },
        "symbols": [{ "id": "A", "type": "HIGH", "payouts": { "3": 5 } }, { "id": "S", "type": "SCATTER" }, { "id": "X", "type": "BONUS" }],
        "gameRules": { "BASE": { "grid": { "rows": 1, "cols": 3 }, "paylines": [[0, 0, 0]], "reels": vec![["A", "S", "X"]; 3] } },
        "featureConfig": { "freeSpinCount": 2, "multiplier": 2, "buyCost": 1.5 },
    })
}

#[test]
fn each_outcome_has_exactly_its_share_of_the_generator() {
    let game = served(&plain(&[("A", 0.1, 0.0), ("NEVER", 0.0, 0.0), ("B", 0.2, 0.0), ("C", 1.25, 0.0)]));
    let mut counts = BTreeMap::new();
    for result in 0..155 {
        let (round, asked) = scripted(&game, &[result]);
        assert_eq!(asked[0], 155);
        *counts.entry(round.outcome_id.unwrap()).or_insert(0) += 1;
    }
    assert_eq!(counts, BTreeMap::from([("A".into(), 10), ("B".into(), 20), ("C".into(), 125)]));
}

#[test]
fn a_total_past_the_range_of_one_call_takes_several() {
    // The total is 2^50 + 1: the digits 2^18 and 1 in base 2^32.
    let game = served(&plain(&[("COMMON", (1u64 << 50) as f64, 0.0), ("RARE", 1.0, 0.0)]));
    let outcome = |results: &[u64]| scripted(&game, results).0.outcome_id.unwrap();
    assert_eq!(scripted(&game, &[0, 0]).1[..2], [(1 << 18) + 1, 1 << 32]);
    assert_eq!(outcome(&[(1 << 18) - 1, (1 << 32) - 1]), "COMMON");
    assert_eq!(outcome(&[1 << 18, 0]), "RARE");
    assert_eq!(outcome(&[1 << 18, 1, 0, 7]), "COMMON", "a number past the total is drawn again");
    let stuck = game.play_round_with(&PlayRoundOptions::default(), |n| n - 1).unwrap_err();
    assert_eq!((stuck.code, &*stuck.issues[0].path), (Code::InvalidOption, "options.random"));
}

#[test]
fn rounds_of_random_games_follow_the_exact_distribution_and_replay() {
    const ROUNDS: u64 = 3_000;
    let mut dice = Dice::new(21);
    for _ in 0..25 {
        let design = dice.game();
        let Ok(game) = create_game(&load(&design), &GameOptions::default()) else { continue };
        let (again, checker) = (served(&design), Checker::new(&design));
        let exact = round_distribution(&load(&design), &RoundOptions::default()).unwrap();
        let rounds: Vec<Round> = (0..ROUNDS).map(|index| game.play_round(&seeded(index)).unwrap()).collect();
        for level in [0.0, 1.0, 5.0, 20.0] {
            let chance: f64 = exact.wins.iter().filter(|odds| odds.win > level).map(|odds| odds.probability).sum();
            let count = rounds.iter().filter(|round| round.win > level).count() as f64;
            near(count, chance * ROUNDS as f64, 5.0 * (chance * ROUNDS as f64).sqrt() + 2.0);
        }
        for round in &rounds[..200] {
            assert_eq!(&again.replay(&round.replay).unwrap(), round);
            near(spins(round).map(|spin| spin.win).sum(), round.win, 1e-9);
            assert_eq!(round.capped, design["betConfig"]["maxWin"].as_f64() == Some(round.win));
            for spin in spins(round) {
                let grid: Vec<Vec<String>> =
                    spin.boards[0].grid.iter().map(|row| row.iter().flatten().cloned().collect()).collect();
                let pay: f64 = checker.events(&checker.board(&grid)).iter().map(|event| event.pay).sum();
                assert_eq!(spin.boards[0].win, pay * spin.multiplier as f64);
            }
        }
    }
}

#[test]
fn built_boards_replay_in_another_instance_and_in_any_order() {
    let (game, other) = (served(&example()), served(&example()));
    let rounds: Vec<Round> = (0..600).map(|index| game.play_round(&seeded(index)).unwrap()).collect();
    assert!(rounds.iter().flat_map(spins).any(|spin| !spin.effect_paylines.is_empty()));
    for round in rounds.iter().rev() {
        assert_eq!(&other.replay(&round.replay).unwrap(), round);
    }
}

#[test]
fn a_round_by_hand() {
    // Three scatters, then three A at twice 5 coins of 3, then a loss.
    let game = served(&three_reels());
    let mut results = [1, 1, 1, 0, 0, 0, 2, 0, 1].into_iter();
    let round = game.play_round_with(&PlayRoundOptions::default().bet(30), |_| results.next().unwrap()).unwrap();
    assert_eq!((round.win, round.win_amount, round.capped), (10.0 / 3.0, 100.0, false));
    let shown: Vec<_> = spins(&round).map(|spin| (&*spin.state, spin.win_amount, spin.spins_left)).collect();
    assert_eq!(shown, [("BASE", 0.0, 2), ("FREE", 100.0, 1), ("FREE", 0.0, 0)]);
    let json = serde_json::to_value(&round).unwrap();
    assert_eq!(json["plays"][0]["awards"], json!([{ "feature": "FREE", "spins": 2 }]));
    assert_eq!((&json["plays"][2]["type"], &json["plays"][2]["stops"]), (&json!("SPIN"), &json!([2, 0, 1])));
    let arithmetic = json!({ "direction": "LTR", "multiplier": 1.0, "pay": 5.0, "coins": 3 });
    assert_eq!(json["plays"][1]["boards"][0]["events"][0]["metadata"], arithmetic);
}

#[test]
fn what_the_game_cannot_take_is_refused_before_any_draw() {
    let (reels, table) = (served(&three_reels()), served(&example()));
    let options = PlayRoundOptions::default;
    for (game, options, path) in [
        (&reels, options().bet(100), "options.bet"),
        (&reels, options().bet(0), "options.bet"),
        (&reels, options().bet(3).mode("bonus".into()), "options.bet"),
        (&reels, options().mode("ante".into()), "options.mode"),
        (&reels, options().stops(vec![0, 0]), "options.stops"),
        (&reels, options().stops(vec![0, 3, 0]), "options.stops[1]"),
        (&reels, options().stops(vec![0, 0, 0]).mode("bonus".into()), "options.stops"),
        (&reels, options().outcome_id("WIN".into()), "options.outcomeId"),
        (&reels, options().seed(1.into()), "options.seed"),
        (&table, options().outcome_id("WIN".into()), "options.outcomeId"),
        (&table, options().stops(vec![0; 5]), "options.stops"),
    ] {
        let error = game.play_round_with(&options, |_| panic!("a draw")).unwrap_err();
        assert_eq!((error.code, &*error.issues[0].path), (Code::InvalidOption, path));
    }
    assert_eq!(reels.play_round_with(&options(), |n| n).unwrap_err().code, Code::InvalidOption);
    assert_eq!(reels.play_round(&options().stops(vec![0, 0, 0]).bet(3)).unwrap().win_amount, 5.0);
}

#[test]
fn a_bought_round_always_triggers() {
    let game = served(&three_reels());
    let rounds: Vec<Round> =
        (0..2_000).map(|index| game.play_round(&seeded(index).mode("bonus".into())).unwrap()).collect();
    assert!(rounds.iter().all(|round| round.plays.len() == 3 && round.cost == 1.5));
    assert_eq!(game.replay(&rounds[0].replay).unwrap(), rounds[0]);
    // 4,000 free spins win once in 27.
    near(rounds.iter().flat_map(spins).filter(|spin| spin.win > 0.0).count() as f64, 4_000.0 / 27.0, 60.0);
}

#[test]
fn a_token_outlives_weights_but_not_rules() {
    let design = wheel(&[("NONE", 1.0, 0.0), ("GO", 1.0, 0.0)], &[("TWO", 1.0, 2.0)], json!({ "freeSpinCount": 3 }));
    let round = served(&design).play_round(&PlayRoundOptions::default().outcome_id("GO".into())).unwrap();
    let replayed = |edit: &dyn Fn(&mut Value)| {
        let mut changed = design.clone();
        edit(&mut changed);
        served(&changed).replay(&round.replay).map_err(|error| error.code)
    };
    assert_eq!(replayed(&|d| d["outcomeTables"]["BASE"]["outcomes"][1]["weight"] = 0.into()), Ok(round.clone()));
    assert_eq!(replayed(&|d| d["featureConfig"]["multiplier"] = 2.into()), Err(Code::StaleReplay));
    assert_eq!(replayed(&|d| d["featureConfig"]["freeSpinCount"] = 2.into()), Err(Code::StaleReplay));
    assert_eq!(replayed(&|d| d["betConfig"]["maxWin"] = 5.into()), Err(Code::StaleReplay));
    assert_eq!(
        replayed(&|d| d["outcomeTables"]["BASE"]["outcomes"].as_array_mut().unwrap().reverse()),
        Err(Code::StaleReplay)
    );
    for place in 2..round.replay.len() {
        let mut mistyped = round.replay.clone();
        mistyped.replace_range(place..=place, if &round.replay[place..=place] == "a" { "b" } else { "a" });
        for token in [&mistyped, &round.replay[..place]] {
            assert_eq!(served(&design).replay(token).unwrap_err().code, Code::InvalidOption, "{token}");
        }
    }
}

#[test]
fn a_preview_is_the_analysis_of_those_weights_or_null() {
    let (mut dice, mut known) = (Dice::new(22), 0);
    for _ in 0..150 {
        let mut design = dice.game();
        design["featureConfig"]["buyCost"] = 7.into();
        let Ok(game) = create_game(&load(&design), &GameOptions::default()) else { continue };
        let mut weights = PreviewWeights::default();
        for state in ["BASE", "FREE"].into_iter().take(dice.between(1, 2)) {
            let new: Vec<f64> =
                list(&design["outcomeTables"][state]["outcomes"]).iter().map(|_| dice.roll(1, 9) / 2.0).collect();
            for (index, &weight) in new.iter().enumerate() {
                design["outcomeTables"][state]["outcomes"][index]["weight"] = weight.into();
            }
            weights = if state == "BASE" { weights.base(new) } else { weights.free(new) };
        }
        let options = PreviewOptions::default().weights(weights);
        let (preview, bought) = (game.preview(&options).unwrap(), game.preview(&options.mode("bonus".into())).unwrap());
        let exact = analysis(&design);
        design["betConfig"]["maxWin"].take();
        for (figure, truth) in [
            (preview.rtp.map(|rtp| rtp.total), exact.rtp.actual.map(|rtp| rtp.total)),
            (preview.uncapped_rtp, analysis(&design).rtp.actual.map(|rtp| rtp.total)),
            (preview.hit_rate, exact.hit_rate),
            (preview.trigger_rate, exact.trigger_rate),
            (preview.std_dev, exact.std_dev),
            (bought.rtp.map(|rtp| rtp.total), exact.bonus_buy.map(|buy| buy.rtp)),
            (bought.std_dev, exact.bonus_buy.map(|buy| buy.std_dev)),
        ] {
            figure.inspect(|&figure| near(figure, truth.unwrap(), 1e-9 * figure.max(1.0)));
            known += usize::from(figure.is_some());
        }
    }
    assert!(known > 300, "{known}");
}

#[test]
fn a_cap_without_a_feature_is_previewed() {
    let game = served(&capped(plain(&[("NONE", 9.0, 0.0), ("TEN", 1.0, 10.0)]), 4.0));
    let preview =
        game.preview(&PreviewOptions::default().weights(PreviewWeights::default().base(vec![3.0, 1.0]))).unwrap();
    assert_eq!(
        (preview.rtp.unwrap().total, preview.uncapped_rtp, preview.std_dev),
        (1.0, Some(2.5), Some(3f64.sqrt()))
    );
    for weights in [vec![1.0], vec![0.0, 0.0], vec![-1.0, 2.0]] {
        let error =
            game.preview(&PreviewOptions::default().weights(PreviewWeights::default().base(weights))).unwrap_err();
        assert_eq!(error.code, Code::InvalidOption);
    }
}

#[test]
fn a_served_game_can_be_shared_between_threads() {
    let game = served(&example());
    let play = || (0..50).map(|index| game.play_round(&seeded(index)).unwrap()).collect::<Vec<_>>();
    std::thread::scope(|scope| {
        let other = scope.spawn(play);
        assert!(play() == other.join().unwrap())
    });
}
