//! Seeds, the report, the win cap and the comparison with the exact RTP.

use serde_json::json;
use slotmath::{Code, CompareOptions, SimulateOptions, Spin, State, Verdict, compare_rtp, simulate, spins};

use crate::common::{list, load};
use crate::designs::{example, log, log_with, options, report};

#[test]
fn a_seed_repeats_a_run_and_without_one_each_run_is_new() {
    let design = example();
    let seeded = |seed: slotmath::Seed| log_with(&design, &options(500).seed(seed));
    assert_eq!(seeded(0.into()), seeded(0.into()));
    assert_eq!(seeded(12_345.into()), seeded("12345".into()));
    assert_ne!(seeded(0.into()), seeded(1.into()));
    let unseeded = || report(&design, &SimulateOptions::default());
    let first = unseeded();
    assert_ne!(first.seed, unseeded().seed);
    assert_eq!(report(&design, &SimulateOptions::default().seed(first.seed.clone())), first);
}

#[test]
fn boards_visuals_and_length_do_not_touch_the_math() {
    let design = example();
    let math =
        |options| -> Vec<_> { log_with(&design, &options).into_iter().map(|s| (s.outcome_id, s.win_amount)).collect() };
    let whole = math(options(3_000));
    assert_eq!(math(options(3_000).visual(false)), whole);
    assert_eq!(math(options(3_000).boards(false)), whole);
    assert!(log(&design, 3_000).starts_with(&log(&design, 777)));
}

#[test]
fn the_report_is_the_sum_of_the_log() {
    // Several blocks, and enough hits that the common outcomes keep only a window of their gaps.
    const ROUNDS: u64 = 100_000;
    let (design, options) = (example(), options(ROUNDS).boards(false));
    let mut run = spins(&load(&design), &options).unwrap();
    assert_eq!(run.report(), None);
    let all: Vec<Spin> = run.by_ref().map(Result::unwrap).collect();
    let report = report(&design, &options);
    assert_eq!(run.report().as_ref(), Some(&report));

    let is_close = |a: f64, b: f64| (a - b).abs() <= 1e-9 * b.abs();
    let won = |spins: &[Spin]| spins.iter().map(|spin| spin.win_amount).sum::<f64>();
    let rounds: Vec<f64> = all.chunk_by(|a, b| a.base_spin_index == b.base_spin_index).map(won).collect();
    let (n, paid) = (ROUNDS as f64, all.iter().filter(|spin| spin.state == State::Base));
    let mean = won(&all) / n;
    let deviation = (rounds.iter().map(|win| (win - mean).powi(2)).sum::<f64>() / n).sqrt();
    assert!(is_close(report.rtp, mean) && is_close(report.std_dev, deviation));
    assert!(is_close(report.confidence95[1], mean + 1.96 * deviation / n.sqrt()));
    assert!(is_close(report.base_rtp, paid.clone().map(|spin| spin.win_amount).sum::<f64>() / n));
    assert_eq!(report.hit_rate, paid.clone().filter(|spin| spin.win_amount > 0.0).count() as f64 / n);
    assert_eq!((report.free_spins, report.trigger_count * 10), (all.len() as u64 - ROUNDS, report.free_spins));
    assert_eq!(report.max_win, all.iter().map(|spin| spin.win_amount).fold(0.0, f64::max));
    assert!(is_close(report.max_round_win, rounds.iter().copied().fold(0.0, f64::max)));
    for row in &report.outcomes.base {
        let hits: Vec<u64> =
            paid.clone().filter(|s| s.outcome_id.as_ref() == Some(&row.id)).map(|s| s.base_spin_index).collect();
        let mut gaps: Vec<u64> = hits.windows(2).map(|pair| pair[1] - pair[0]).collect();
        gaps.sort_unstable();
        let expected = gaps.last().map(|&max| {
            let median = (gaps[(gaps.len() - 1) / 2] + gaps[gaps.len() / 2]) as f64 / 2.0;
            (gaps.iter().sum::<u64>() as f64 / gaps.len() as f64, median, max)
        });
        assert_eq!((row.count, row.gap.map(|gap| (gap.avg, gap.median, gap.max))), (hits.len() as u64, expected));
    }
    assert!(report.outcomes.free.iter().all(|row| row.count > 0 && row.gap.is_none()));
}

/// Each count lies within 5 standard errors, which a true sampler misses about once in 100,000 seeds.
#[test]
fn outcomes_come_as_often_as_their_weights_say() {
    let mut design = example();
    design["outcomeTables"]["BASE"]["outcomes"][1]["weight"] = json!(0);
    design["outcomeTables"]["BASE"]["outcomes"][2]["weight"] = json!(12.5);
    let run = report(&design, &options(2_000_000).boards(false));
    for (state, rows, spins) in
        [("BASE", &run.outcomes.base, run.base_spins), ("FREE", &run.outcomes.free, run.free_spins)]
    {
        let weights: Vec<f64> =
            list(&design["outcomeTables"][state]["outcomes"]).iter().map(|o| o["weight"].as_f64().unwrap()).collect();
        for (row, weight) in rows.iter().zip(&weights) {
            let p = weight / weights.iter().sum::<f64>();
            assert!((row.frequency - p).abs() <= 5.0 * (p * (1.0 - p) / spins as f64).sqrt(), "{row:?}");
        }
    }
}

#[test]
fn the_spin_that_reaches_the_cap_is_cut_to_it_and_ends_the_round() {
    let mut design = example();
    design["betConfig"]["maxWin"] = json!(5);
    design["outcomeTables"]["FREE"]["outcomes"] = json!([design["outcomeTables"]["FREE"]["outcomes"][4]]);
    let all = log(&design, 2_000);
    let features: Vec<_> =
        all.chunk_by(|a, b| a.base_spin_index == b.base_spin_index).filter(|r| r.len() > 1).collect();
    assert!(features.len() > 5);
    for round in features {
        let steps: Vec<_> = round.iter().map(|spin| (spin.win_amount, spin.free_remaining_after)).collect();
        assert_eq!(steps, [(0.0, 10), (2.0, 9), (2.0, 8), (1.0, 0)]);
    }
    let run = report(&design, &options(2_000));
    assert_eq!((run.max_win, run.max_round_win, run.evaluations), (5.0, 5.0, all.len() as u64));
}

#[test]
fn a_number_of_spins_out_of_range_is_refused() {
    let game = load(&example());
    let code = |rounds| simulate(&game, &options(rounds)).unwrap_err().code;
    assert_eq!((code(0), code(1_000_000_000_001)), (Code::InvalidOption, Code::Limit));
}

#[test]
fn a_verdict_goes_by_standard_errors_from_the_exact_rtp() {
    let game = load(&example());
    let compare = |rtp, rounds| compare_rtp(&game, rtp, rounds, &CompareOptions::default()).unwrap();
    assert!((compare(1.0, 1).exact_rtp.unwrap() - 0.96).abs() < 1e-12);
    let (long, short) = (compare(1.0, 1_000_000), compare(1.0, 1));
    let margin = 1.96 * short.standard_error.unwrap() / 1_000.0;
    assert!(long.band95.unwrap().iter().zip([0.96 - margin, 0.96 + margin]).all(|(a, b)| (a - b).abs() < 1e-12));
    assert_eq!(short.band95.unwrap()[0], 0.0);
    let verdict = |z: f64, rounds| compare(0.96 + z * compare(1.0, rounds).standard_error.unwrap(), rounds).verdict;
    let long = [-1.9, 2.0, -4.1].map(|z| verdict(z, 10_000_000));
    assert_eq!(long, [Verdict::Consistent, Verdict::Unusual, Verdict::Inconsistent]);
    assert_eq!([verdict(6.0, 10_000), verdict(0.0, 10)], [Verdict::Inconclusive; 2]);
}
