//! Every column of the spin log tells the truth about its spin.

use std::collections::HashSet;

use serde_json::{Value, json};
use slotmath::{OutcomeType, PatternSource, RuleType, State};

use crate::checker::Checker;
use crate::designs::{example, log, log_with, options, outcome_of, report};

#[test]
fn rows_follow_the_state_machine_and_describe_the_final_board() {
    let mut design = example();
    design["betConfig"]["baseBet"] = json!(2);
    let (checker, spins) = (Checker::new(&design), log(&design, 5_000));
    let (mut round, mut remaining) = (0, 0);
    for (index, spin) in (1..).zip(&spins) {
        let (outcome, grid) = (outcome_of(&design, spin), spin.grid.as_ref().unwrap());
        let state = |remaining| if remaining > 0 { State::Free } else { State::Base };
        assert_eq!((spin.state, spin.state_before), (state(remaining), state(remaining)));
        let multiplier = if remaining > 0 { 2.0 } else { 1.0 };
        (round, remaining) = if remaining > 0 { (round, remaining - 1) } else { (round + 1, 0) };
        let is_feature = outcome["type"] == "FEATURE";
        remaining += if is_feature { 10 } else { 0 };
        assert_eq!((spin.global_spin_index, spin.base_spin_index), (index, round));
        assert_eq!((spin.state_after, spin.free_remaining_after), (state(remaining), remaining));
        assert_eq!(spin.triggered_feature_id, if is_feature { "FREE_SPINS" } else { "" });
        assert_eq!(spin.scatter_guard_applied, is_feature);

        let win = outcome["payoutMultiplier"].as_f64().unwrap() * multiplier * 2.0;
        assert!(checker.shows(&checker.board(grid), outcome), "{grid:?}");
        assert_eq!((spin.win_amount, spin.expected_win_amount, spin.evaluated_win_amount), (win, win, Some(win)));
        assert_eq!((spin.evaluated_event_count, spin.evaluation_match), (Some(usize::from(win > 0.0)), Some(true)));
        assert_eq!(spin.scatter_count, Some(grid.iter().flatten().filter(|id| *id == "S").count()));
        let [event] = spin.win_events.as_slice() else {
            assert_eq!((win, spin.events_json.as_str(), spin.pattern_source), (0.0, "", PatternSource::None));
            continue;
        };
        assert_eq!(serde_json::from_str::<Value>(&spin.events_json).unwrap(), json!([event]));
        assert_eq!((event.win_amount, event.payline_index), (win, spin.generated_win_line));
        assert_eq!((Some(event.rule_type), event.match_count), (spin.win_condition_type, spin.anchors_count));
        assert_eq!(
            (spin.evaluated_rule_types.clone(), spin.pattern_source),
            (event.rule_type.to_string(), PatternSource::Generated)
        );
    }
    assert_eq!((round, remaining), (5_000, 0));
    assert_eq!(spins.iter().map(|spin| &spin.visual_seed).collect::<HashSet<_>>().len(), spins.len());
    assert_eq!(spins.iter().filter_map(|spin| spin.generated_win_line).collect::<HashSet<_>>().len(), 10);
    let has_wild = |spin: &&slotmath::Spin| spin.grid.iter().flatten().flatten().any(|id| id == "W");
    assert!(spins.iter().filter(has_wild).count() > 100);
}

#[test]
fn an_any_position_symbol_shows_on_its_own_outcome_alone() {
    let spins = log(&example(), 5_000);
    assert!(spins.iter().filter(|spin| spin.any_pos_guard_applied).count() > 10);
    for spin in spins {
        let grid = spin.grid.unwrap();
        let shown = grid.iter().flatten().filter(|id| *id == "A1").count();
        let target = (spin.outcome_id.unwrap() == "FIVE_PEARLS").then_some(5);
        assert_eq!(
            (shown, spin.any_pos_actual_count, spin.any_pos_target_count),
            (target.unwrap_or(0), Some(shown), target)
        );
        assert_eq!(spin.win_events.iter().any(|event| event.rule_type == RuleType::AnyPosition), target.is_some());
        if target.is_some() {
            let [event] = spin.win_events.as_slice() else { panic!("{grid:?} has other events too") };
            assert_eq!((event.event_id.as_str(), event.positions.len()), ("ANY_POS_A1_5", 5));
            assert!(event.positions.iter().all(|&[row, col]| grid[row][col] == "A1"));
        }
    }
    let mut on_a_line = example();
    on_a_line["outcomeTables"]["BASE"]["outcomes"][0]["winConfig"]["symbolId"] = json!("A1");
    assert!(!slotmath::validate(on_a_line.to_string()).valid);
}

#[test]
fn patterns_are_shown_as_written_and_not_evaluated() {
    let patterns = [["A", "A", "B"], ["B", "A", "B"]];
    let design = json!({
        "symbols": [{ "id": "A", "type": "HIGH" }, { "id": "B", "type": "LOW" }],
        "outcomeTables": { "BASE": {
            "outcomes": [{ "id": "WIN", "type": "WIN", "weight": 1, "payoutMultiplier": 3 }],
            "patterns": { "WIN": patterns.map(|symbols| json!({ "symbols": symbols })) },
        } },
    });
    let spins = log(&design, 50);
    let grids: HashSet<String> = spins.iter().map(|spin| spin.grid.as_ref().unwrap().concat().concat()).collect();
    assert_eq!(grids, patterns.map(|pattern| pattern.concat()).into());
    for spin in spins {
        assert_eq!((spin.pattern_source, spin.win_amount, spin.evaluation_match), (PatternSource::Legacy, 3.0, None));
    }
    assert_eq!(report(&design, &options(50)).evaluations, 0);
}

#[test]
fn boards_from_pools_pay_what_the_log_says() {
    let mut design = example();
    design["poolConfig"] = json!({ "size": 50 });
    let base = design["outcomeTables"]["BASE"]["outcomes"].as_array_mut().unwrap();
    base.push(json!({ "id": "RANGE", "weight": 50_000, "multiplierRange": { "min": 2, "max": 20 } }));
    let (checker, spins) = (Checker::new(&design), log(&design, 1_000));
    let pooled: Vec<_> = spins.iter().filter(|spin| spin.pattern_source == PatternSource::Pool).collect();
    assert!(pooled.len() > 250 && pooled.iter().any(|spin| spin.win_events.len() > 1));
    for spin in pooled {
        let pay: f64 = checker.events(&checker.board(spin.grid.as_ref().unwrap())).iter().map(|event| event.pay).sum();
        assert!((pay - spin.win_amount).abs() < 1e-9 && spin.kind == OutcomeType::Win && spin.visual_seed.is_empty());
    }
    let bare = log_with(&design, &options(1_000).boards(false));
    assert!(bare.iter().zip(&spins).all(|(bare, spin)| bare.grid.is_none() && bare.win_amount == spin.win_amount));
    assert_eq!(report(&design, &options(1_000)).evaluations, spins.len() as u64);
}
