//! Sampled figures against the truth, in games too large to count whose truth is known another way.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};
use slotmath::{DistributionMethod, DistributionOptions, PoolOptions, build_pools, estimate_distribution};

use crate::common::{analysis, load, near, range};
use crate::oracle::Oracle;
use crate::random::one_line;

const ROWS: usize = 7;

/// Seven straight lines. They share no cell, so a board's pay is the sum of seven independent ones, and a rare total
/// comes from different symbols on different rows.
fn seven_lines() -> (Value, BTreeMap<u64, f64>) {
    let symbol = |id, pays: [u32; 2]| json!({ "id": id, "type": "LOW", "payouts": { "3": pays[0], "4": pays[1] } });
    let mut symbols = vec![
        symbol("A", [20, 100]),
        symbol("B", [14, 90]),
        symbol("C", [9, 60]),
        symbol("D", [4, 26]),
        symbol("E", [2, 10]),
    ];
    symbols.extend([json!({ "id": "W", "type": "WILD" }), json!({ "id": "X", "type": "BONUS" })]);
    let mut design = one_line(4, symbols.into());
    let oracle = Oracle::new(&design);
    let mut line = BTreeMap::new();
    oracle.boards().iter().for_each(|board| *line.entry(oracle.pay(board) as u64).or_insert(0.0) += 1.0 / 2401.0);
    let mut truth = BTreeMap::from([(0, 1.0)]);
    for _ in 0..ROWS {
        let mut next = BTreeMap::new();
        for ((a, p), (b, q)) in truth.iter().flat_map(|sum| line.iter().map(move |more| (sum, more))) {
            *next.entry(a + b).or_insert(0.0) += p * q;
        }
        truth = next;
    }
    design["gameRules"]["BASE"] =
        json!({ "grid": { "rows": ROWS, "cols": 4 }, "paylines": (0..ROWS).map(|row| [row; 4]).collect::<Vec<_>>() });
    (design, truth)
}

/// The chance of a range, and its mean.
fn within(truth: &BTreeMap<u64, f64>, (min, max): (u64, u64)) -> (f64, f64) {
    let chance: f64 = truth.range(min..=max).map(|(_, p)| p).sum();
    (chance, truth.range(min..=max).map(|(&pay, p)| pay as f64 * p).sum::<f64>() / chance)
}

fn with_ranges(design: &Value, ranges: &[(u64, u64)]) -> Value {
    let mut design = design.clone();
    let outcome = |&(min, max): &(u64, u64)| range(&format!("{min}-{max}"), 1.0, min as f64, max as f64);
    design["outcomeTables"]["BASE"]["outcomes"] = ranges.iter().map(outcome).collect();
    design
}

/// With honest bars, 60 errors have a root mean square near 1 or under, and one past 4.5 comes once in some hundreds
/// of seeds. Bars that were much too wide would fail too.
#[test]
fn error_bars_are_honest_down_to_one_in_ten_billion() {
    let (design, truth) = seven_lines();
    let ranges = [(1, 50), (200, 260), (300, 380), (420, 530), (560, 700)];
    assert!((1e-11..1e-10).contains(&within(&truth, ranges[4]).0), "{:?}", within(&truth, ranges[4]));
    let game = load(&with_ranges(&design, &ranges));
    let mut errors = Vec::new();
    for seed in 0..12 {
        let options = DistributionOptions::default().seed(seed.into()).samples(100_000);
        let distribution = estimate_distribution(&game, &options).unwrap();
        assert_eq!(
            (distribution.method, distribution.min, distribution.max),
            (DistributionMethod::Sampled, 0.0, 700.0)
        );
        near(distribution.avg, within(&truth, (0, 700)).1, 1e-9);
        for (coverage, range) in distribution.coverage.iter().zip(ranges) {
            let chance = within(&truth, range).0;
            assert!(coverage.std_error < chance / 4.0, "{coverage:?}");
            errors.push((coverage.probability.unwrap() - chance) / coverage.std_error);
        }
    }
    let spread = (errors.iter().map(|z| z * z).sum::<f64>() / errors.len() as f64).sqrt();
    assert!((0.5..1.25).contains(&spread) && errors.iter().all(|z| z.abs() < 4.5), "{spread}: {errors:?}");
}

#[test]
fn rare_and_narrow_ranges_get_full_pools_with_the_right_mean() {
    let (design, truth) = seven_lines();
    let rarest_single = truth.iter().filter(|&(_, &p)| p >= 1e-6).min_by(|a, b| a.1.total_cmp(b.1)).unwrap().0;
    let ranges = [(1, 700), (101, 300), (560, 700), (700, 700), (*rarest_single, *rarest_single)];
    let design = with_ranges(&design, &ranges);
    for (pool, range) in build_pools(&load(&design), &PoolOptions::default()).unwrap().base.iter().zip(ranges) {
        let mean = within(&truth, range).1;
        near(pool.avg.unwrap(), mean, 0.02 * mean);
        assert_eq!(pool.boards.iter().map(|board| &board.grid).collect::<BTreeSet<_>>().len(), 1000);
        for board in &pool.boards {
            assert!(
                board.pay == Oracle::new(&design).pay(&board.grid) && (range.0..=range.1).contains(&(board.pay as u64))
            );
        }
        let top_rows: BTreeSet<_> = pool.boards.iter().map(|board| &board.grid[0]).collect();
        assert!(top_rows.len() >= 16, "{range:?} has {} different top rows", top_rows.len());
    }
}

#[test]
fn an_empty_range_is_told_impossible_with_its_neighbours() {
    let (design, truth) = seven_lines();
    let distribution = estimate_distribution(
        &load(&with_ranges(&design, &[(1, 1), (691, 699), (701, 900)])),
        &DistributionOptions::default(),
    )
    .unwrap();
    assert_eq!(truth.range(690..).map(|(pay, _)| *pay).collect::<Vec<_>>(), [690, 700]);
    let expected = [(Some(0.0), Some(2.0)), (Some(690.0), Some(700.0)), (Some(700.0), None)];
    for (coverage, nearest) in distribution.coverage.iter().zip(expected) {
        assert_eq!(coverage.nearest.map(|nearest| (nearest.below, nearest.above)), Some(nearest));
        assert!(coverage.explanation.as_ref().unwrap().message.contains("impossible"));
    }
    assert_eq!(distribution.coverage[0].suggestion.map(|range| (range.min, range.max)), Some((1.0, Some(2.0))));
}

#[test]
fn a_reel_game_too_large_to_count_keeps_an_exact_rtp() {
    let (mut design, truth) = seven_lines();
    // Each symbol is a seventh of every strip, so the mean is that of uniform cells, whatever the order.
    let ids = ["A", "B", "C", "D", "E", "W", "X"];
    let strip = |reel: u64| {
        let mut stops: Vec<u64> = (0..7_000).collect();
        stops.sort_by_key(|stop| (stop + reel).pow(3) * 2_654_435_761_u64.isqrt() % 1_000_003);
        stops.into_iter().map(|stop| ids[stop as usize % 7]).collect::<Value>()
    };
    design["gameRules"]["BASE"]["reels"] = (0..4).map(strip).collect();
    design["outcomeTables"].take();
    let analysis = analysis(&design);
    near(analysis.rtp.actual.unwrap().total, within(&truth, (0, 700)).1, 1e-9);
    assert!(
        analysis.estimated.contains(&"hitRate") && !analysis.estimated.contains(&"rtp"),
        "{:?}",
        analysis.estimated
    );
}
