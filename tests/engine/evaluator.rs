use serde_json::{Value, json};
use slotmath::{Code, EvaluateOptions, Evaluation, State, evaluate};

use crate::common::{Dice, load};
use crate::oracle::Oracle;
use crate::random::{grid, one_line};

fn design() -> Value {
    one_line(
        5,
        json!([
            { "id": "K", "type": "HIGH", "payouts": { "3": 6, "4": 30, "5": 90 } },
            { "id": "J", "type": "LOW", "payouts": { "3": 2, "4": 5, "5": 11 } },
            { "id": "W", "type": "WILD" },
            { "id": "D", "type": "WILD", "multiplier": 2, "payouts": { "3": 9 } },
            { "id": "T", "type": "WILD", "multiplier": 3 },
            { "id": "S", "type": "SCATTER", "payouts": { "2": 1, "3": 4 } },
            { "id": "X", "type": "BONUS" },
        ]),
    )
}

fn evaluation(design: &Value, rows: &str) -> Evaluation {
    evaluate(&load(design), &grid(rows), &EvaluateOptions::default()).unwrap()
}

#[track_caller]
fn pays(design: &Value, cases: &[(&str, f64)]) {
    for &(rows, pay) in cases {
        assert_eq!(evaluation(design, rows).pay, pay, "{rows}");
    }
}

#[test]
fn a_run_ends_at_a_gap() {
    pays(&design(), &[("KKKJK", 6.0), ("KKJKK", 0.0), ("JKKKK", 0.0), ("KWXKK", 0.0), ("XXXXX", 0.0)]);
}

#[test]
fn only_the_largest_wild_multiplier_in_the_run_counts() {
    pays(&design(), &[("KDDJJ", 12.0), ("KDTKJ", 90.0), ("KKKJT", 6.0)]);
}

#[test]
fn readings_are_compared_after_the_multiplier() {
    // Four jacks doubled beat three wilds at 9, though 5 alone would not.
    pays(&design(), &[("DDDJK", 10.0), ("DDDXX", 9.0), ("DDDDD", 9.0)]);
}

#[test]
fn wilds_without_payouts_pay_as_the_best_symbol() {
    pays(&design(), &[("WWWWJ", 30.0), ("WTWXX", 18.0), ("WWWWW", 90.0)]);
    let event = &evaluation(&design(), "WWWWJ").events[0];
    assert_eq!((&*event.event_id, &*event.paid_symbol_id, &*event.display_symbol_id), ("LINE_0_K_4", "K", "W"));
}

#[test]
fn scatters_pay_by_the_whole_bet_and_lines_by_the_coin() {
    let mut design = design();
    design["betConfig"] = json!({ "coins": 20, "baseBet": 5 });
    pays(&design, &[("SSSSS", 4.0), ("SWSXX", 1.0), ("KKKSS", 1.3)]);
    let amounts: Vec<f64> = evaluation(&design, "KKKSS").events.iter().map(|event| event.win_amount).collect();
    assert_eq!(amounts, [1.5, 5.0]);
}

#[test]
fn a_full_line_pays_once_in_both_directions() {
    let mut design = design();
    design["gameRules"]["BASE"]["payDirection"] = "BOTH".into();
    pays(&design, &[("KKKKK", 90.0), ("KKWJJ", 8.0), ("WWWWJ", 30.0), ("JKKKK", 30.0)]);
    assert_eq!(evaluation(&design, "XXKKK").events[0].positions, [[0, 4], [0, 3], [0, 2]]);
}

#[test]
fn ways_multiply_and_leave_out_those_of_wilds_alone() {
    let mut design = design();
    design["gameRules"]["BASE"] = json!({ "grid": { "rows": 2, "cols": 5 }, "winCondition": "ways" });
    // Kings: 2 × (1 + 2) × 1 ways of three. Then (1 + 1) × 1 × 3 ways, less the 3 of wilds alone.
    pays(&design, &[("KKKXX/KDXXX", 36.0), ("KWTXX/WXXXX", 18.0), ("WWWXX/XXXXX", 0.0)]);
}

#[test]
fn scatters_trigger_in_free_spins_only_with_retriggers() {
    let mut design = design();
    design["featureConfig"] = json!({ "freeSpinCount": 8 });
    let triggers = |design: &Value, rows, state| {
        evaluate(&load(design), &grid(rows), &EvaluateOptions::default().state(state)).unwrap().triggers
    };
    assert!(triggers(&design, "SXSXS", State::Base));
    assert!(!triggers(&design, "SXSXW", State::Base) && !triggers(&design, "SXSXS", State::Free));
    design["featureConfig"]["retriggerSpins"] = 3.into();
    assert!(triggers(&design, "SXSXS", State::Free));
}

#[test]
fn an_event_that_only_an_outcome_prices_pays_nothing() {
    let symbols = json!([{ "id": "K", "type": "HIGH" }, { "id": "J", "type": "LOW" }, { "id": "P", "type": "ANY_POSITION" }, { "id": "W", "type": "WILD" }]);
    let events = |rows| {
        evaluation(&one_line(5, symbols.clone()), rows)
            .events
            .into_iter()
            .map(|e| (e.event_id, e.win_amount))
            .collect::<Vec<_>>()
    };
    assert_eq!(events("KWKJJ"), [("LINE_0_K_3".into(), 0.0)]);
    assert_eq!(events("PPPKP"), [("ANY_POS_P_4".into(), 0.0)]);
    assert_eq!(events("PWPKK"), []);
}

#[test]
fn a_wrong_grid_is_refused_at_its_cell() {
    let error = |rows| evaluate(&load(&design()), &grid(rows), &EvaluateOptions::default()).unwrap_err();
    assert_eq!((error("KKQKK").code, &*error("KKQKK").issues[0].path), (Code::UnknownSymbol, "grid[0][2]"));
    assert_eq!(error("KKK").code, Code::InvalidValue);
}

#[test]
fn random_boards_of_random_games_have_the_oracles_wins() {
    let (mut dice, mut winning) = (Dice::new(1), 0);
    for round in 0..150 {
        let design = dice.small_game(round % 3 != 0);
        let (game, oracle) = (load(&design), Oracle::new(&design));
        let boards = oracle.boards();
        for _ in 0..40 {
            let board = &boards[dice.below(boards.len())];
            let events = evaluate(&game, board, &EvaluateOptions::default()).unwrap().events;
            let wins: Vec<_> = events.into_iter().map(|e| (e.paid_symbol_id, e.match_count, e.win_amount)).collect();
            assert_eq!(wins, oracle.wins(board), "{board:?} in {design}");
            winning += usize::from(!wins.is_empty());
        }
    }
    assert!(winning > 2_000);
}
