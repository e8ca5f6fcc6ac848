//! Exact figures against a walk over every board.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;
use slotmath::{
    CoverageStatus, DistributionMethod, DistributionOptions, PoolOptions, build_pools, estimate_distribution,
};

use crate::common::{Dice, analysis, load, near, range};
use crate::oracle::{Oracle, count};
use crate::random::one_line;

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let length = values.len();
    values.sum::<f64>() / length as f64
}

#[test]
fn the_distribution_coverage_and_pools_are_those_of_every_board() {
    let (mut dice, mut empty, mut whole) = (Dice::new(2), 0, 0);
    for round in 0..120 {
        let mut design = dice.small_game(round % 2 == 0);
        let boards = Oracle::new(&design).boards();
        let pays: Vec<f64> = boards.iter().map(|board| Oracle::new(&design).pay(board)).collect();
        let low = pays[dice.below(pays.len())] + dice.below(2) as f64 / 16.0;
        let high = low + dice.below(6) as f64 / 2.0;
        design["outcomeTables"]["BASE"]["outcomes"] =
            json!([range("ALL", 1.0, 0.0, 1e9), range("SOME", 0.0, low, high)]);
        let game = load(&design);

        let distribution = estimate_distribution(&game, &DistributionOptions::default()).unwrap();
        let share = |from: f64, to: f64| mean(pays.iter().map(|pay| f64::from((from..=to).contains(pay))));
        let avg = mean(pays.iter().copied());
        assert_eq!(distribution.method, DistributionMethod::Exact);
        assert_eq!(distribution.min, pays.iter().copied().fold(f64::MAX, f64::min), "{design}");
        assert_eq!(distribution.max, pays.iter().copied().fold(0.0, f64::max), "{design}");
        near(distribution.avg, avg, 1e-9);
        near(distribution.std_dev, mean(pays.iter().map(|pay| (pay - avg).powi(2))).sqrt(), 1e-8);
        distribution.histogram.iter().for_each(|bin| near(bin.probability, share(bin.from, bin.to), 1e-12));
        near(distribution.histogram.iter().map(|bin| bin.probability).sum(), 1.0, 1e-12);

        let coverage = &distribution.coverage[1];
        near(coverage.probability.unwrap(), share(low, high), 1e-12);
        if let Some(nearest) = coverage.nearest {
            assert_eq!(coverage.status, CoverageStatus::None);
            assert_eq!(nearest.below, pays.iter().copied().filter(|&pay| pay < low).reduce(f64::max));
            assert_eq!(nearest.above, pays.iter().copied().filter(|&pay| pay > high).reduce(f64::min));
            assert!(coverage.explanation.as_ref().unwrap().message.contains("impossible"));
            empty += 1;
        }

        let inside: BTreeMap<_, _> = boards.iter().zip(&pays).filter(|(_, pay)| (low..=high).contains(pay)).collect();
        let pool = &build_pools(&game, &PoolOptions::default().size(60)).unwrap().base[1];
        assert_eq!(
            pool.boards.iter().map(|board| &board.grid).collect::<BTreeSet<_>>().len(),
            inside.len().min(60),
            "{design}"
        );
        assert!(
            pool.boards.len() <= 60 && pool.boards.iter().all(|board| inside.get(&board.grid) == Some(&&board.pay))
        );
        whole += usize::from((1..60).contains(&inside.len()));
    }
    assert!(empty > 5 && whole > 5, "{empty} empty ranges, {whole} whole pools");
}

#[test]
fn a_reel_game_has_the_figures_and_combinations_of_every_stop() {
    let mut dice = Dice::new(3);
    for _ in 0..100 {
        let mut design = dice.small_game(true);
        design["outcomeTables"].take();
        let oracle = Oracle::new(&design);
        let boards = oracle.boards();
        let mut tally: BTreeMap<(String, usize), [f64; 2]> = BTreeMap::new();
        for (symbol, count, pay) in boards.iter().flat_map(|board| oracle.wins(board)) {
            let sums = tally.entry((symbol, count)).or_default();
            *sums = [sums[0] + 1.0, sums[1] + pay / boards.len() as f64];
        }
        let analysis = analysis(&design);
        near(analysis.rtp.actual.unwrap().total, tally.values().map(|sums| sums[1]).sum(), 1e-9);
        near(analysis.hit_rate.unwrap(), mean(boards.iter().map(|board| f64::from(oracle.pay(board) > 0.0))), 1e-12);
        for row in analysis.combinations.unwrap().base {
            let sums = tally.get_mut(&(row.symbol_id, row.count)).unwrap();
            *sums = [sums[0] - row.cycle_hits, sums[1] - row.rtp];
        }
        assert!(tally.values().flatten().all(|left| left.abs() < 1e-9), "{tally:?} in {design}");
    }
}

#[test]
fn awards_by_scatter_count_and_retriggers_on_strips() {
    let mut design = one_line(
        2,
        json!([{ "id": "A", "type": "HIGH", "payouts": { "2": 4 } }, { "id": "S", "type": "SCATTER", "payouts": { "2": 8 } }]),
    );
    design["gameRules"]["BASE"]["reels"] = json!([["A", "A", "A", "S"], ["A", "A", "A", "S"]]);
    design["outcomeTables"].take();
    design["featureConfig"] = json!({ "freeSpinCount": { "1": 2, "2": 4 }, "retriggerSpins": 1, "multiplier": 3 });
    // A spin pays (9 × 4 + 8) ÷ 16 and wins (6 × 2 + 4) ÷ 16 spins; each of those becomes 1 ÷ (1 − 7/16).
    let analysis = analysis(&design);
    near(analysis.rtp.actual.unwrap().base, 2.75, 1e-12);
    near(analysis.rtp.actual.unwrap().free, 16.0 / 9.0 * 3.0 * 2.75, 1e-12);
    near(analysis.trigger_rate.unwrap(), 7.0 / 16.0, 1e-12);
    near(analysis.expected_free_spins.unwrap(), 16.0 / 7.0 * 16.0 / 9.0, 1e-12);
    let combinations = analysis.combinations.unwrap();
    near(combinations.free.iter().map(|row| row.contribution.unwrap()).sum(), 16.0 / 9.0 * 3.0 * 2.75, 1e-12);
}

#[test]
fn a_pool_mirrors_the_mean_and_the_scatters_of_its_range() {
    let symbols = json!([
        { "id": "A", "type": "HIGH", "payouts": { "2": 1, "3": 9, "4": 70, "5": 600, "6": 3000 } },
        { "id": "B", "type": "LOW", "payouts": { "2": 0.5, "3": 2, "5": 30 } },
        { "id": "C", "type": "LOW", "payouts": { "3": 1 } },
        { "id": "X", "type": "BONUS" },
        { "id": "S", "type": "SCATTER", "payouts": { "3": 2 } },
    ]);
    let mut design = one_line(6, symbols);
    design["outcomeTables"]["BASE"]["outcomes"] = json!([range("WIN", 1.0, 0.5, 1e9)]);
    let oracle = Oracle::new(&design);
    let winning: Vec<_> = oracle.boards().into_iter().filter(|board| oracle.pay(board) > 0.0).collect();
    let pool = &build_pools(&load(&design), &PoolOptions::default()).unwrap().base[0];
    let truth = mean(winning.iter().map(|board| oracle.pay(board)));
    near(pool.avg.unwrap(), truth, 0.002 * truth);
    for scatters in 0..4 {
        let share = mean(pool.boards.iter().map(|board| f64::from(count(&board.grid, "S") == scatters)));
        near(share, mean(winning.iter().map(|board| f64::from(count(board, "S") == scatters))), 0.02);
    }
}
