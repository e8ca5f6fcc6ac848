//! Features, memory and bet modes: each by hand, and all together against every round that a game can play.

use serde_json::{Value, json};
use slotmath::{
    Analysis, AnalyzeOptions, Code, GameOptions, ModeOptions, Play, PlayRoundOptions, PreviewOptions, analyze,
    compare_modes, create_game, validate,
};

use crate::common::{Dice, analysis, load, near};
use crate::feature_games::{all_rounds, awarding, reels, wins};
use crate::games::{game, with};

fn in_mode(design: &Value, mode: &str) -> Analysis {
    analyze(&load(design), &AnalyzeOptions::default().mode(mode.into())).unwrap()
}

/// By the analysis, and as it is played where the rounds are few enough to list.
#[track_caller]
fn pays(design: &Value, rtp: f64) {
    let found = analysis(design);
    assert!(!found.estimated.contains(&"rtp"), "{:?}", found.estimated);
    near(found.rtp.actual.unwrap().total, rtp, 1e-11);
    if let Some(rounds) = all_rounds(design, "base", 500) {
        near(rounds.iter().map(|(round, chance)| chance * round.win).sum(), rtp, 1e-11);
    }
}

fn spins(count: u32) -> Value {
    json!({ "feature": "FREE", "spins": count })
}

fn with_feature(award: Value, feature: Value) -> Value {
    with(awarding(award, json!({})), json!({ "features": { "F": feature } }))
}

/// Its paid spin shows `strips`, and any X starts it.
fn hold_and_win(strips: &[&str], respins: u32) -> Value {
    let design = game(strips, json!({ "triggers": [{ "symbolId": "X", "awards": { "1": { "feature": "F" } } }] }));
    let prizes = json!([{ "id": "coin", "weight": 1, "pay": 1 }]);
    let feature = json!({ "type": "HOLD_AND_WIN", "symbolId": "X", "prizes": prizes, "chance": 0.5, "respins": respins, "fullPay": 8 });
    with(design, json!({ "formatVersion": 2, "features": { "F": feature } }))
}

#[test]
fn an_award_multiplies_on_top_of_its_state_and_its_pay_does_not() {
    let award = json!([{ "feature": "FREE", "spins": 4, "multiplier": 3 }, { "pay": 6 }]);
    pays(&awarding(award, json!({ "multiplier": 2 })), (4.0 * 5.0 * 6.0 + 6.0) / 2.0);
}

#[test]
fn a_retrigger_has_its_own_count_and_limits() {
    // A spin pays 2.5, and gives two more once in four.
    let free = json!({ "reels": reels(&["ASXX", "A", "A"]), "triggers": [{ "symbolId": "S", "awards": { "1": { "spins": 2 } } }] });
    let limited = |limit: Value| awarding(spins(3), with(free.clone(), limit));
    pays(&limited(json!({})), 3.0 * 2.0 * 2.5 / 2.0);
    pays(&limited(json!({ "maxRetriggers": 0 })), 3.0 * 2.5 / 2.0);
    pays(&limited(json!({ "maxRetriggers": 1 })), (3.0 + 2.0 * 37.0 / 64.0) * 2.5 / 2.0);
    pays(&limited(json!({ "maxSpins": 4 })), (3.0 + 37.0 / 64.0) * 2.5 / 2.0);
}

#[test]
fn a_trigger_counts_cells_reels_or_lines() {
    // Three cells on two reels. One line has a run of two, and the other a run of one.
    let awards = json!({ "1": { "pay": 1 }, "2": { "pay": 5 }, "3": { "pay": 20 } });
    for (trigger, rtp) in [
        (json!({}), 20.0),
        (json!({ "count": "REELS" }), 5.0),
        (json!({ "count": "LINE" }), 6.0),
        (json!({ "reels": [1, 2] }), 1.0),
    ] {
        let triggers = [with(json!({ "symbolId": "S", "awards": awards }), trigger)];
        let rules =
            json!({ "grid": { "rows": 2, "cols": 3 }, "paylines": [[0, 0, 0], [1, 1, 1]], "triggers": triggers });
        pays(&with(game(&["SS", "SX", "X"], rules), json!({ "formatVersion": 2 })), rtp);
    }
    // A gap ends a line's run, and a wild does not fill it.
    let triggers = json!([{ "symbolId": "S", "count": "LINE", "awards": awards }]);
    pays(&game(&["S", "WX", "S"], json!({ "triggers": triggers })), 1.0);
}

#[test]
fn a_wheel_puts_its_prizes_back_and_a_pick_game_does_not() {
    let prizes =
        json!([{ "id": "cash", "weight": 3, "award": { "pay": 4 } }, { "id": "stop", "weight": 1, "ends": true }]);
    let design = |replace| {
        with_feature(
            json!({ "feature": "F", "draws": 4 }),
            json!({ "type": "PRIZES", "prizes": prizes, "replace": replace }),
        )
    };
    pays(&design(true), 4.0 * (0.75 + 0.5625 + 0.421875 + 0.31640625) / 2.0);
    // Each box of cash comes before the stop half of the time.
    pays(&design(false), 4.0 * 1.5 / 2.0);
    let row = analysis(&design(false)).features.into_iter().find(|row| row.id == "F").unwrap();
    assert_eq!(row.probability, Some(0.5));
    near(row.average_win.unwrap(), 6.0, 1e-12);
    near(row.prizes.unwrap()[0].per_round, 0.75, 1e-12);
}

#[test]
fn a_prize_can_start_a_feature() {
    let prizes = json!([{ "id": "spins", "weight": 1, "award": spins(2) }, { "id": "none", "weight": 3 }]);
    let design = with_feature(json!({ "feature": "F", "draws": 2 }), json!({ "type": "PRIZES", "prizes": prizes }));
    pays(&design, 2.0 * 10.0 / 4.0 / 2.0);
    let free = analysis(&design).features.into_iter().find(|row| row.id == "FREE").unwrap();
    near(free.probability.unwrap(), 7.0 / 16.0 / 2.0, 1e-12);
}

#[test]
fn a_coin_resets_the_respins() {
    pays(&hold_and_win(&["X", "X", "B"], 2), 2.0 + 0.75 * 9.0);
    // The first respin brings both coins once in four, and one in half of all; another respin then follows.
    pays(&hold_and_win(&["X", "A", "B"], 1), 1.0 + 0.25 * 10.0 + 0.5 * (1.0 + 0.5 * 9.0));
    // With two respins, either may bring them, and the last coin then has two more.
    pays(&hold_and_win(&["X", "A", "B"], 2), 1.0 + (1.0 + 0.25) * (0.25 * 10.0 + 0.5 * (1.0 + 0.75 * 9.0)));
}

#[test]
fn a_played_coin_gives_all_the_respins_back() {
    let mut resets = 0;
    let served = create_game(&load(&hold_and_win(&["X", "A", "B"], 3)), &GameOptions::default()).unwrap();
    for seed in 0..200_i64 {
        let round = served.play_round(&PlayRoundOptions::default().seed(seed.into())).unwrap();
        let Play::HoldAndWin(hold) = &round.plays[1] else { panic!("{round:?}") };
        let (mut coins, mut left) = (1, 3);
        for respin in &hold.respins {
            coins += respin.coins.len();
            resets += usize::from(left < 3 && coins < 3 && !respin.coins.is_empty());
            left = match (coins, respin.coins.len()) {
                (3, _) => 0,
                (_, 0) => left - 1,
                _ => 3,
            };
            assert_eq!(respin.left, left, "{round:?}");
        }
    }
    assert!(resets > 0);
}

#[test]
fn a_full_grid_plays_no_further() {
    for (round, _) in all_rounds(&hold_and_win(&["X", "X", "XB"], 3), "base", 1_000).unwrap() {
        let Play::HoldAndWin(hold) = &round.plays[1] else { panic!("{round:?}") };
        let landed = hold.respins.iter().position(|respin| !respin.coins.is_empty());
        assert_eq!(hold.respins.len(), if hold.coins.len() == 3 { 0 } else { landed.map_or(3, |respin| respin + 1) });
        assert_eq!(round.win, if hold.coins.len() == 3 || landed.is_some() { 11.0 } else { 2.0 });
    }
}

#[test]
fn sticky_cells_stay_for_their_feature_alone() {
    let free = json!({ "reels": reels(&["WX", "A", "A"]), "modifiers": [{ "type": "STICKY", "symbolId": "W" }] });
    pays(&awarding(spins(2), free.clone()), (5.0 + 7.5) / 2.0);
    let twice = awarding(json!([spins(2), spins(2)]), free);
    pays(&twice, 12.5);
    near(
        all_rounds(&twice, "base", 1_000).unwrap().iter().map(|(round, chance)| round.win * chance).sum(),
        12.5,
        1e-12,
    );
}

#[test]
fn a_kept_multiplier_grows_and_starts_again_in_the_next_feature() {
    let free = json!({ "reels": reels(&["W", "A", "A"]), "modifiers": [{ "type": "BOARD_MULTIPLIER", "symbolId": "X", "keep": true }],
        "grid": { "rows": 2, "cols": 3 } });
    let mut design = awarding(json!([spins(3), spins(1)]), free);
    design["gameRules"]["FREE"]["reels"] = reels(&["A", "A", "AX"]);
    design["gameRules"]["FREE"]["stopWeights"] = json!([[1], [1], [1, 0]]);
    design["symbols"][4]["multiplier"] = 2.into();
    let top = wins(&all_rounds(&design, "base", 100).unwrap()).into_keys().max();
    assert_eq!(top, Some(100 * 10 * (2 + 4 + 6 + 2)));
}

#[test]
fn the_book_pays_by_reels_and_is_one_symbol_for_the_whole_feature() {
    let free =
        json!({ "reels": reels(&["B", "B", "B"]), "modifiers": [{ "type": "BOOK", "weights": { "A": 3, "B": 1 } }] });
    let design = awarding(spins(2), free);
    pays(&design, (4.0 + 4.0 / 4.0) / 2.0);
    assert_eq!(wins(&all_rounds(&design, "base", 100).unwrap()).into_keys().collect::<Vec<_>>(), [0, 400, 800]);
    // A wild completes the line, but is no reel of the book's.
    let free = json!({ "reels": reels(&["B", "W", "B"]), "modifiers": [{ "type": "BOOK", "weights": { "B": 1 } }] });
    pays(&awarding(spins(1), free), 2.0 / 2.0);
}

#[test]
fn a_mode_has_its_own_cost_and_cap_and_wins_are_of_the_base_bet() {
    let modes = json!([{ "id": "buy", "cost": 8, "award": spins(2), "maxWin": 15 }, { "id": "ante", "cost": 2, "state": "FREE" }]);
    let design = with(awarding(spins(2), json!({})), json!({ "betModes": modes, "betConfig": { "maxWin": 4 } }));
    let rtp = |mode| in_mode(&design, mode).rtp.actual.unwrap().total;
    near(rtp("base"), 0.75 * 4.0 / 2.0, 1e-11);
    near(rtp("buy"), (0.5 * 10.0 + 0.25 * 15.0) / 8.0, 1e-11);
    near(rtp("ante"), 0.5 * 4.0 / 2.0, 1e-11);
    assert_eq!(wins(&all_rounds(&design, "buy", 100).unwrap()).into_keys().collect::<Vec<_>>(), [0, 1000, 1500]);
    let compared = compare_modes(&load(&design), &ModeOptions::default()).unwrap();
    assert_eq!(compared.issues.iter().map(|issue| issue.code).collect::<Vec<_>>(), [Code::ModesDiffer; 2]);
    let error = analyze(&load(&design), &AnalyzeOptions::default().mode("other".into())).unwrap_err();
    assert!(error.message.contains("base, buy, ante"), "{error}");
}

#[test]
fn the_play_that_reaches_the_cap_is_the_last() {
    let design = awarding(json!([spins(5), spins(5)]), json!({ "reels": reels(&["A"; 3]) }));
    let rounds = all_rounds(&with(design, json!({ "betConfig": { "maxWin": 25 } })), "base", 10).unwrap();
    let (round, _) = rounds.iter().find(|(round, _)| round.capped).unwrap();
    let won = round.plays.iter().map(|play| if let Play::Spin(spin) = play { spin.win } else { f64::NAN });
    assert_eq!(won.collect::<Vec<_>>(), [0.0, 10.0, 10.0, 5.0]);
}

#[test]
fn features_that_start_one_another_for_ever_are_refused() {
    let again = json!({ "triggers": [{ "symbolId": "A", "awards": { "1": { "feature": "F" } } }] });
    let wheel = json!({ "type": "PRIZES", "prizes": [{ "id": "spins", "weight": 1, "award": spins(1) }] });
    let design = with(awarding(spins(1), again), json!({ "features": { "F": wheel } }));
    assert_eq!(analysis(&design).issues[0].code, Code::EndlessFeature);
    assert_eq!(create_game(&load(&design), &GameOptions::default()).err().unwrap().code, Code::EndlessFeature);
    pays(&with(design, json!({ "betConfig": { "maxWin": 30 } })), 15.0);
}

#[test]
fn an_unknown_feature_is_an_error_and_an_unreached_one_a_warning() {
    let errors = validate(awarding(json!({ "feature": "FRE", "spins": 1 }), json!({})).to_string()).errors;
    assert_eq!(errors[0].code, Code::UnknownFeature);
    assert!(errors[0].message.contains("FREE"), "{errors:?}");
    let unreached = with_feature(spins(1), json!({ "type": "PRIZES", "prizes": [{ "id": "none", "weight": 1 }] }));
    assert!(validate(unreached.to_string()).warnings.iter().any(|issue| issue.path == "features.F"));
}

#[test]
fn the_graph_of_features_gives_the_figures_of_all_rounds() {
    let (mut dice, mut checked) = (Dice::new(41), [0; 2]);
    for _ in 0..120 {
        let design = dice.feature_game();
        for mode in ["base", "buy"] {
            let Some(rounds) = all_rounds(&design, mode, 3_000) else { continue };
            let mean = |of: &dyn Fn(&slotmath::Round) -> f64| {
                rounds.iter().map(|(round, chance)| chance * of(round)).sum::<f64>()
            };
            let (found, rtp) = (in_mode(&design, mode), mean(&|round| round.win / round.cost));
            let agrees = |name: &str, figure: Option<f64>, truth: f64| {
                let slack = 5.0 * found.std_errors.get(name).unwrap_or(&0.0) + 1e-6 * truth.max(1.0);
                assert!(
                    (figure.unwrap() - truth).abs() <= slack,
                    "{name} of {mode}: {figure:?}, not {truth}: {design}"
                );
            };
            agrees("rtp", found.rtp.actual.map(|rtp| rtp.total), rtp);
            agrees("stdDev", found.std_dev, mean(&|round| (round.win / round.cost - rtp).powi(2)).sqrt());
            agrees("roundHitRate", found.round_hit_rate, mean(&|round| f64::from(round.win > 0.0)));
            let served = create_game(&load(&design), &GameOptions::default()).unwrap();
            let counted = served.preview(&PreviewOptions::default().mode(mode.into())).unwrap().rtp;
            counted.into_iter().for_each(|counted| near(counted.total, rtp, 1e-9));
            checked[usize::from(found.estimated.contains(&"rtp"))] +=
                usize::from(rounds.iter().any(|(round, _)| round.plays.len() > 1));
        }
    }
    assert!(checked[0] > 60 && checked[1] > 10, "{checked:?}");
}
