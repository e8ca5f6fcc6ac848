//! Boards built to order show their outcome and nothing else, and are refused only where there is none.

use std::collections::HashSet;

use serde_json::{Value, json};
use slotmath::{Code, PoolOptions, build_pools, validate};

use crate::checker::Checker;
use crate::common::{Dice, by_count, list, load};
use crate::designs::{example, log, outcome_of};

/// What the paytable gives for a run or a count, or any price if the outcome is to set it.
fn price(design: &Value, symbol: &Value, count: usize) -> f64 {
    let stands_for = design["gameRules"]["BASE"]["wildConfig"]["substitutableTypes"].as_array();
    let is_stood_for = |s: &&Value| match stands_for {
        Some(kinds) => kinds.contains(&s["type"]),
        None => ["HIGH", "MID", "LOW"].iter().any(|kind| s["type"] == *kind),
    };
    let pays = list(&design["symbols"]).iter().filter(is_stood_for).map(|s| by_count(&s["payouts"], count));
    match symbol.get("payouts") {
        Some(payouts) => by_count(payouts, count),
        None if symbol["type"] == "WILD" && design["symbols"][0].get("payouts").is_some() => {
            pays.fold(0.0, f64::max) * symbol["multiplier"].as_f64().unwrap_or(1.0)
        }
        None => 7.0,
    }
}

fn random_design(dice: &mut Dice, rows: usize, cols: usize, most_regular: usize) -> Value {
    let has_paytable = !dice.one_in(3);
    let mut design = dice.rules(rows, cols, most_regular, has_paytable);
    let rules = design["gameRules"]["BASE"].clone();
    let mut outcomes = vec![json!({ "id": "LOSS", "type": "LOSS" }), json!({ "id": "NEAR_MISS", "type": "LOSS" })];
    if dice.one_in(3) {
        design["symbols"].as_array_mut().unwrap().push(json!({ "id": "A", "type": "ANY_POSITION" }));
    }
    let has_feature = list(&design["symbols"]).iter().any(|symbol| symbol["type"] == "SCATTER");
    if has_feature {
        design["featureConfig"] = json!({ "freeSpinCount": 1 });
        outcomes.push(json!({ "id": "FEATURE", "type": "FEATURE" }));
    }
    for index in 0..6 {
        let symbol = dice.pick(list(&design["symbols"]));
        let mut outcome = json!({ "id": format!("WIN{index}"), "type": "WIN" });
        let (kind, key, count) = match symbol["type"].as_str().unwrap() {
            "SCATTER" => ("SCATTER", "minCount", dice.between(1, 2)),
            "ANY_POSITION" => ("ANY_POSITION", "targetCount", dice.between(1, rows * cols)),
            "BONUS" => continue,
            _ if rules["winCondition"] == "ways" => continue,
            _ => ("LINE", "matchCount", dice.between(2, cols).max(dice.between(2, cols))),
        };
        outcome["winCondition"] = json!({ "type": kind, "symbolId": symbol["id"], key: count });
        if kind == "LINE" {
            let own = rules["payDirection"].as_str().unwrap();
            let is_free = own == "BOTH" || (!has_paytable && dice.one_in(6));
            outcome["winCondition"]["payDirection"] = json!(if is_free { dice.pick(&["LTR", "RTL"]) } else { own });
            outcome["winConfig"] = json!({ "symbolId": symbol["id"], key: count, "allowWild": dice.one_in(2) });
            if dice.one_in(3) {
                outcome["winCondition"]["eligiblePaylines"] =
                    json!([dice.between(0, list(&rules["paylines"]).len() - 1)]);
            }
        }
        outcome["payoutMultiplier"] = json!(price(&design, symbol, count));
        outcomes.extend((outcome["payoutMultiplier"] != 0.0).then_some(outcome));
    }
    outcomes.iter_mut().for_each(|outcome| outcome["weight"] = json!(1));
    design["outcomeTables"] = json!({ "BASE": { "outcomes": outcomes } });
    design["visualConfig"] = json!({ "tease": { "targetOutcomeIds": ["WIN0", "WIN1", "WIN2"], "triggerChance": 0.5 } });
    design
}

/// Removes the outcomes that have no board, showing each to `refused` first. Then plays what is left, if anything,
/// and returns how many boards were checked.
fn check_design(mut design: Value, mut refused: impl FnMut(&Checker, &Value, &Value)) -> usize {
    while let Some(error) = validate(design.to_string()).errors.first() {
        if list(&design["outcomeTables"]["BASE"]["outcomes"]).is_empty() {
            return 0;
        }
        assert_eq!(error.code, Code::ImpossibleBoard, "{error}\n{design}");
        let index: usize = error.path.split(['[', ']']).nth(1).unwrap().parse().unwrap();
        refused(&Checker::new(&design), &design["outcomeTables"]["BASE"]["outcomes"][index], &design);
        design["outcomeTables"]["BASE"]["outcomes"].as_array_mut().unwrap().remove(index);
    }
    let checker = Checker::new(&design);
    let outcomes = list(&design["outcomeTables"]["BASE"]["outcomes"]).to_vec();
    let pools = build_pools(&load(&design), &PoolOptions::default().size(8)).unwrap().base;
    let mut boards: Vec<_> = pools
        .into_iter()
        .zip(&outcomes)
        .flat_map(|(pool, o)| pool.boards.into_iter().map(move |b| (b.grid, o)))
        .collect();
    assert_eq!(boards.len(), 8 * outcomes.len());
    let mut played = design.clone();
    if let Some(plain) = outcomes.iter().find(|outcome| outcome["type"] != "FEATURE") {
        played["outcomeTables"]["FREE"] = json!({ "outcomes": [plain] });
        let paid = log(&played, 80).into_iter().filter(|spin| spin.state == slotmath::State::Base);
        boards.extend(paid.map(|spin| (spin.grid.clone().unwrap(), outcome_of(&design, &spin))));
    }
    for (grid, outcome) in &boards {
        assert!(checker.shows(&checker.board(grid), outcome), "{grid:?} for {outcome} in {design}");
    }
    boards.len()
}

#[test]
fn every_board_of_a_random_design_shows_its_outcome() {
    let mut dice = Dice::new(1);
    let check = |_| {
        let (rows, cols) = (dice.between(1, 4), dice.between(3, 6));
        check_design(random_design(&mut dice, rows, cols, 8), |_, _, _| {})
    };
    assert!((0..150).map(check).sum::<usize>() > 10_000);
}

#[test]
fn an_outcome_is_refused_only_if_no_board_shows_it() {
    let (mut dice, mut refusals) = (Dice::new(2), 0);
    for _ in 0..150 {
        let (rows, cols) = *dice.pick(&[(1, 3), (1, 4), (1, 5), (2, 2), (2, 3)]);
        check_design(random_design(&mut dice, rows, cols, 2), |checker, outcome, design| {
            let (symbols, cells) = (checker.symbol_count(), (rows * cols) as u32);
            for code in 0..symbols.pow(cells) {
                let board: Vec<usize> = (0..cells).map(|cell| code / symbols.pow(cell) % symbols).collect();
                assert!(!checker.shows(&board, outcome), "{board:?} shows {outcome} in {design}");
            }
            refusals += 1;
        });
    }
    assert!(refusals > 100, "{refusals}");
}

#[test]
fn a_thousand_paylines_on_the_largest_grid_still_give_varied_boards() {
    let mut design = example();
    let mut lines = Dice::new(3).paylines(999, 10, 10);
    // One payline has a start of its own, so that short runs can stand alone.
    lines.retain(|line| line[..3] != [0, 0, 0]);
    lines.push(vec![0; 10]);
    design["gameRules"]["BASE"] = json!({ "grid": { "rows": 10, "cols": 10 }, "paylines": lines });
    let (checker, spins) = (Checker::new(&design), log(&design, 100));
    assert!(
        spins.iter().all(|spin| checker.shows(&checker.board(spin.grid.as_ref().unwrap()), outcome_of(&design, spin)))
    );
    assert_eq!(spins.iter().map(|spin| &spin.grid).collect::<HashSet<_>>().len(), spins.len());
    assert!(spins.iter().all(|spin| spin.visual_applied_type == spin.visual_requested_type));
}

#[test]
fn a_pool_repeats_a_board_only_once_it_holds_them_all() {
    let design = json!({
        "symbols": [{ "id": "A", "type": "HIGH" }, { "id": "B", "type": "LOW" }, { "id": "W", "type": "WILD" }],
        "gameRules": { "BASE": { "grid": { "rows": 1, "cols": 3 }, "paylines": [[0, 0, 0]] } },
        "outcomeTables": { "BASE": { "outcomes": [{ "id": "LOSS", "type": "LOSS", "weight": 1 }] } },
    });
    let boards = build_pools(&load(&design), &PoolOptions::default().size(50)).unwrap().base.remove(0).boards;
    // Of 27 boards, 8 have no B and 8 no A, and WWW is among both.
    assert_eq!((boards.len(), boards.iter().map(|board| &board.grid).collect::<HashSet<_>>().len()), (50, 27 - 15));
}

#[test]
fn a_win_that_two_paylines_would_share_is_refused_by_name() {
    let mut design = example();
    design["outcomeTables"]["BASE"]["outcomes"][8]["winCondition"] =
        json!({ "type": "LINE", "symbolId": "L1", "matchCount": 3, "eligiblePaylines": [0] });
    assert!(validate(design.to_string()).valid);
    design["gameRules"]["BASE"]["paylines"].as_array_mut().unwrap().push(json!([1, 1, 1, 0, 0]));
    let errors = validate(design.to_string()).errors;
    let found: Vec<_> = errors.iter().map(|error| (error.code, error.path.as_str())).collect();
    assert_eq!(found, [(Code::ImpossibleBoard, "outcomeTables.BASE.outcomes[8]")]);
}
