//! Round tables, pools of algorithm 2 and the bridge, against every round that a small game can play.

use serde_json::{Value, json};
use slotmath::{
    AnalyzeOptions, BridgeOptions, Code, Distribution, DistributionMethod, DistributionOptions, FreezeOptions,
    GameOptions, OutcomeOdds, Pool, PoolOptions, PreviewOptions, PreviewWeights, SimulateOptions, SolveOptions,
    TableUnit, analyze, build_pools, create_game, estimate_distribution, freeze_pools, simulate, solve,
    to_outcome_game,
};

use crate::common::{Dice, analysis, load, near};
use crate::feature_games::{all_rounds, awarding, reels, wins};
use crate::games::{game, with};

fn range(id: &str, kind: &str, weight: f64, min: f64, max: Option<f64>) -> Value {
    json!({ "id": id, "type": kind, "weight": weight, "multiplierRange": { "min": min, "max": max } })
}

fn with_table(design: Value, outcomes: Value) -> Value {
    with(design, json!({ "roundTables": { "base": { "outcomes": outcomes } }, "poolConfig": { "size": 30 } }))
}

fn mean(pool: &Pool) -> f64 {
    let sum =
        |of: fn(f64) -> f64| pool.boards.iter().map(|entry| entry.weight.unwrap() as f64 * of(entry.pay)).sum::<f64>();
    sum(|pay| pay) / sum(|_| 1.0)
}

/// Four free spins, of which each pays 10 half of the time.
fn four_spins() -> Value {
    awarding(json!({ "feature": "FREE", "spins": 4 }), json!({}))
}

#[test]
fn a_round_table_is_a_weighted_sum_of_its_ranges() {
    // 0, 1 or 2 wins come 1, 4 and 6 times in 16; 3 or 4 wins 4 times and once.
    let outcomes = [
        range("LOSS", "LOSS", 97.0, 0.0, Some(0.0)),
        range("LOW", "FEATURE", 2.0, 0.0, Some(20.0)),
        range("HIGH", "FEATURE", 1.0, 21.0, None),
    ];
    let design = with_table(four_spins(), json!(outcomes));
    let (found, rtp) = (analysis(&design), 0.02 * 160.0 / 11.0 + 0.01 * 32.0);
    assert_eq!(found.estimated, [""; 0]);
    near(found.rtp.actual.unwrap().total, rtp, 1e-9);
    near(found.trigger_rate.unwrap(), 0.03, 1e-12);
    let weights = PreviewOptions::default().weights(PreviewWeights::default().base(vec![1.0, 0.0, 1.0]));
    near(
        create_game(&load(&design), &GameOptions::default()).unwrap().preview(&weights).unwrap().rtp.unwrap().total,
        16.0,
        1e-9,
    );
    let run = simulate(&load(&design), &SimulateOptions::default().spins(200_000).seed(1.into())).unwrap();
    assert!((run.rtp - rtp).abs() < 5.0 * found.std_dev.unwrap() / 200_000f64.sqrt(), "{}", run.rtp);
    let frozen = freeze_pools(&load(&design), &FreezeOptions::default()).unwrap();
    assert_eq!(analysis(&frozen).rtp, found.rtp);
}

#[test]
fn pools_of_rounds_mirror_chance_and_replay_to_their_pays() {
    let (mut dice, mut checked) = (Dice::new(42), 0);
    while checked < 8 {
        let design = dice.feature_game();
        let Some(wins) = all_rounds(&design, "base", 2_000).map(|rounds| wins(&rounds)).filter(|wins| wins.len() > 4)
        else {
            continue;
        };
        let cut = *wins.keys().nth(wins.len() / 2).unwrap();
        let outcomes = [
            range("LOW", "WIN", 3.0, 0.0, Some((cut - 1) as f64 / 100.0)),
            range("HIGH", "WIN", 1.0, cut as f64 / 100.0, None),
        ];
        let weighted = load(&with_table(design.clone(), json!(outcomes)));
        let served = create_game(&weighted, &GameOptions::default()).unwrap();
        for (pool, part) in build_pools(&weighted, &PoolOptions::default())
            .unwrap()
            .base
            .iter()
            .zip([wins.range(..cut), wins.range(cut..)])
        {
            let (mass, sum) =
                part.fold((0.0, 0.0), |(mass, sum), (&win, chance)| (mass + chance, sum + chance * win as f64 / 100.0));
            assert!(
                (mean(pool) - sum / mass).abs() <= 0.02 * sum / mass,
                "{}, not {}: {design}",
                mean(pool),
                sum / mass
            );
            pool.boards
                .iter()
                .for_each(|entry| assert_eq!(served.replay(entry.replay.as_ref().unwrap()).unwrap().win, entry.pay));
        }
        checked += 1;
    }
}

#[test]
fn a_cap_that_chance_reaches_once_in_a_trillion_rounds_gets_an_outcome_that_solve_keeps() {
    // All ten spins must win, each once in sixteen.
    let design = awarding(json!({ "feature": "FREE", "spins": 10 }), json!({ "reels": reels(&["AXXX", "AXXX", "A"]) }));
    let bridged =
        to_outcome_game(&load(&with(design, json!({ "betConfig": { "maxWin": 100 } }))), &BridgeOptions::default())
            .unwrap();
    let solved = solve(&load(&bridged.design), &SolveOptions::default().rtp(0.962)).unwrap().analysis;
    near(solved.rtp.actual.unwrap().total, 0.962, 1e-5);
    let cap = solved.outcomes.base.iter().find(|row| row.id == "CAP").unwrap();
    assert!(cap.probability > 0.0 && cap.min_pay == Some(100.0), "{cap:?}");
}

#[test]
fn the_bridge_keeps_each_mode_and_solve_brings_all_to_one_rtp() {
    let design = with(
        four_spins(),
        json!({ "betModes": [{ "id": "buy", "cost": 25, "award": { "feature": "FREE", "spins": 4 } }] }),
    );
    let bridged = to_outcome_game(&load(&design), &BridgeOptions::default()).unwrap();
    for (mode, (rtp, std_dev)) in bridged.comparison.unwrap().iter().zip([(10.0, 150f64.sqrt()), (0.8, 0.4)]) {
        for character in [&mode.before, &mode.after] {
            near(character.rtp, rtp, 1e-5);
            near(character.std_dev, std_dev, 1e-3);
        }
    }
    let top = bridged.analysis.outcomes.base.last().unwrap().id.clone();
    let odds = vec![OutcomeOdds::new(top.clone(), 0.001)];
    let solved =
        solve(&load(&bridged.design), &SolveOptions::default().rtp(0.96).all_modes(true).outcome_odds(odds)).unwrap();
    near(solved.analysis.outcomes.base.iter().find(|row| row.id == top).unwrap().probability, 0.001, 1e-6);
    for mode in ["base", "buy"] {
        let found = analyze(&load(&solved.design), &AnalyzeOptions::default().mode(mode.into())).unwrap();
        near(found.rtp.actual.unwrap().total, 0.96, 1e-5);
    }
    let refused = to_outcome_game(&load(&design), &BridgeOptions::default().unit(TableUnit::Spin)).unwrap_err();
    assert_eq!((refused.code, &*refused.issues[0].path), (Code::Unsupported, "options.unit"));
}

#[test]
fn a_pool_of_spins_has_the_odds_of_short_strips() {
    // Two boards win: AAA for 10 once, and BBB for 2 eight times.
    let outcomes = json!({ "BASE": { "outcomes": [range("WIN", "WIN", 1.0, 1.0, None)] } });
    let design =
        with(game(&["ABB"; 3], json!({})), json!({ "outcomeTables": outcomes, "poolConfig": { "algorithm": 2 } }));
    near(analysis(&design).rtp.actual.unwrap().total, 26.0 / 9.0, 1e-9);
}

#[test]
fn a_range_that_no_round_reaches_names_the_nearest_wins() {
    let found = analysis(&with_table(four_spins(), json!([range("GAP", "WIN", 1.0, 12.0, Some(18.0))])));
    assert_eq!((found.rtp.actual, found.issues[0].code), (None, Code::EmptyPool));
    assert!(["10x", "20x"].iter().all(|win| found.issues[0].message.contains(win)), "{:?}", found.issues);
}

#[test]
fn rounds_of_equal_pay_keep_their_own_odds_in_a_pool() {
    // Three A and three B both pay 10, and B comes 27 times as often.
    let rules = json!({ "reels": null, "cellWeights": { "A": 1, "B": 3, "X": 4 } });
    let mut design = with_table(game(&["X"; 3], rules), json!([range("TEN", "WIN", 1.0, 10.0, Some(10.0))]));
    design["symbols"][1]["payouts"] = json!({ "3": 10 });
    let pools = build_pools(&load(&design), &PoolOptions::default()).unwrap();
    let weight_of = |id: &str| -> f64 {
        pools.base[0]
            .boards
            .iter()
            .filter(|entry| entry.grid[0][0] == id)
            .map(|entry| entry.weight.unwrap() as f64)
            .sum()
    };
    near(weight_of("B") / weight_of("A"), 27.0, 1e-6);
}

#[test]
fn a_bonus_buy_with_a_round_table_is_not_priced_by_chance() {
    // By chance its two free spins win 2.5 on average, and by its table always 10.
    let tables = json!({ "bonus": { "outcomes": [range("TEN", "FEATURE", 1.0, 10.0, Some(10.0))] } });
    let feature = json!({ "freeSpinCount": 2, "buyCost": 10 });
    let by_chance = with(game(&["SA"; 3], json!({})), json!({ "featureConfig": feature }));
    near(analysis(&by_chance).bonus_buy.unwrap().rtp, 0.25, 1e-12);
    let design = with(by_chance, json!({ "roundTables": tables, "poolConfig": { "size": 30 } }));
    assert!(analysis(&design).bonus_buy.is_none());
    let bought = analyze(&load(&design), &AnalyzeOptions::default().mode("bonus".into())).unwrap();
    near(bought.rtp.actual.unwrap().total, 1.0, 1e-12);
}

#[test]
fn a_target_out_of_reach_names_wins_in_bets_whatever_the_mode_costs() {
    let outcomes = [range("TEN", "FEATURE", 1.0, 10.0, Some(10.0)), range("TOP", "FEATURE", 1.0, 40.0, Some(40.0))];
    let more = json!({
        "betModes": [{ "id": "buy", "cost": 25, "award": { "feature": "FREE", "spins": 4 } }],
        "roundTables": { "buy": { "outcomes": outcomes } },
        "poolConfig": { "size": 30 },
    });
    let options = SolveOptions::default().mode("buy".into()).rtp(2.0);
    let message = solve(&load(&with(four_spins(), more)), &options).unwrap_err().message;
    assert!(message.contains("from 40% to 160%") && message.contains("\"TOP\", averages 40x"), "{message}");
}

/// Half of its rounds have two free spins. Each wins 1,000.0001 once in eight, and as often 2.0003, which takes too
/// many steps to table.
fn finely_paying() -> Value {
    let mut design = awarding(json!({ "feature": "FREE", "spins": 2 }), json!({ "reels": reels(&["AB"; 3]) }));
    design["symbols"][0]["payouts"] = json!({ "3": 1000.0001 });
    design["symbols"][1]["payouts"] = json!({ "3": 2.0003 });
    with(design, json!({ "poolConfig": { "size": 30 } }))
}

#[test]
fn the_bridge_bounds_the_error_of_binned_odds() {
    let comparison = to_outcome_game(&load(&finely_paying()), &BridgeOptions::default()).unwrap().comparison.unwrap();
    let (before, error) = (&comparison[0].before, comparison[0].before.std_errors["atLeast1000"]);
    assert!(error > 0.0, "{before:?}");
    near(before.at_least_1000, 0.5 * 15.0 / 64.0, error);
}

fn distribution_of_rounds(design: Value) -> Distribution {
    let design = with_table(design, json!([range("ALL", "WIN", 1.0, 0.0, None)]));
    estimate_distribution(&load(&design), &DistributionOptions::default()).unwrap()
}

#[test]
fn a_distribution_of_binned_rounds_is_not_called_exact() {
    let found = distribution_of_rounds(finely_paying());
    assert_eq!((found.method, &found.estimated[..]), (DistributionMethod::Sampled, &["histogram", "mostCommon"][..]));
    assert!(found.std_errors["mostCommon"] > 0.0);
    near(found.avg, 1002.0004 / 8.0, 1e-9);
}

#[test]
fn the_mean_of_sampled_sticky_rounds_is_counted() {
    // The wild has landed by the first, second and third spin 4, 6 and 7 times in 8, and then the spin pays 10.
    let free = json!({ "reels": reels(&["WX", "A", "A"]), "modifiers": [{ "type": "STICKY", "symbolId": "W" }] });
    let found = distribution_of_rounds(awarding(json!({ "feature": "FREE", "spins": 3 }), free));
    assert!(!found.estimated.contains(&"avg"));
    near(found.avg, 0.5 * 10.0 * 17.0 / 8.0, 1e-9);
}

#[test]
fn the_value_of_a_spin_that_triggers_holds_its_feature_by_any_rules() {
    // Once in 27 each: three B are worth 2, three A 10, and three S their own 20 and the feature's 50.
    let table = |min, max| json!({ "outcomes": [range("ONLY", "WIN", 1.0, min, Some(max))] });
    let more = json!({
        "featureConfig": { "freeSpinCount": 5 },
        "poolConfig": { "algorithm": 2, "featureValue": 50, "size": 30 },
        "outcomeTables": { "BASE": table(60.0, 61.0), "FREE": table(10.0, 10.0) },
    });
    let mut design = with(game(&["SAB"; 3], json!({ "stopWeights": [[2, 2, 2], [1, 1, 1], [1, 1, 1]] })), more);
    design["symbols"][3]["payouts"] = json!({ "3": 20 });
    let found = estimate_distribution(&load(&design), &DistributionOptions::default()).unwrap();
    near(found.avg, 82.0 / 27.0, 1e-12);
    let nearest = found.coverage[0].nearest.unwrap();
    assert_eq!((found.max, nearest.below, nearest.above), (70.0, Some(10.0), Some(70.0)));
    assert!(analysis(&design).issues[0].message.contains("10x / 70x"));
}

#[test]
fn a_range_of_very_rare_rounds_is_not_called_impossible() {
    // 14 of the 16 free spins can win 10 each, once in 32.
    let more = json!({ "featureConfig": { "freeSpinCount": 16 }, "betConfig": { "maxWin": 160 } });
    let outcomes = [range("LOW", "WIN", 1.0, 0.0, Some(10.0)), range("HIGH", "WIN", 1.0, 140.0, Some(150.0))];
    let found = analysis(&with_table(with(game(&["SAXX", "SAXX", "SA"], json!({})), more), json!(outcomes)));
    assert!(found.issues.iter().all(|issue| !issue.message.contains("impossible")), "{:?}", found.issues);
}

/// A cap that takes all of a feature's spins to win 10, each once in sixteen. The mode `buy` buys that feature.
fn rarely_capped(spins: u32) -> Value {
    let award = json!({ "feature": "FREE", "spins": spins });
    let more = json!({
        "betConfig": { "maxWin": 10 * spins },
        "betModes": [{ "id": "buy", "cost": 10, "award": award }],
        "poolConfig": { "size": 20 },
    });
    with(awarding(award, json!({ "reels": reels(&["AXXX", "AXXX", "A"]) })), more)
}

#[test]
fn the_bridge_gives_the_odds_of_a_cap_however_rare() {
    let comparison = to_outcome_game(&load(&rarely_capped(10)), &BridgeOptions::default()).unwrap().comparison.unwrap();
    near(comparison[0].before.at_cap.unwrap() * 16f64.powi(10), 0.5, 1e-9);
}

#[test]
fn the_bridge_warns_of_a_cap_whose_odds_collapse_in_any_mode() {
    // The cap comes once in 16^16 features, and no whole weight is rarer than 1 in 10^15.
    let issues = to_outcome_game(&load(&rarely_capped(16)), &BridgeOptions::default()).unwrap().analysis.issues;
    for table in ["roundTables.base.", "roundTables.buy."] {
        let is_warned =
            issues.iter().any(|issue| issue.code == Code::OutcomeCollapsed && issue.path.starts_with(table));
        assert!(is_warned, "{table} {issues:?}");
    }
}
