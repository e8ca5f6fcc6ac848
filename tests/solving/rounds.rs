//! The distribution of a round, the cap and the bonus buy.

use serde_json::{Value, json};
use slotmath::{Code, PriceOptions, RoundDistribution, RoundMethod, RoundOptions, price_feature, round_distribution};

use crate::brute::{self, Rounds};
use crate::common::{Dice, analysis, capped, load, near, plain, wheel};

fn distribution(design: &Value) -> RoundDistribution {
    round_distribution(&load(design), &RoundOptions::default()).unwrap()
}

/// Every listed win occurs, with its chance right to three digits however small, and what is missing is owned up to.
fn assert_same_wins(found: &RoundDistribution, truth: &Rounds) {
    assert_eq!(found.method, RoundMethod::Exact);
    assert!(found.wins.is_sorted_by(|a, b| a.win < b.win) && found.omitted <= 1e-9);
    for prize in &found.wins {
        let chance = truth.chance_of(prize.win);
        near(prize.probability, chance, (2e-3 * chance + 1e-17).min(1e-12));
    }
    near(found.wins.iter().map(|prize| prize.probability).sum::<f64>() + found.omitted, 1.0, 1e-12);
}

#[test]
fn the_distribution_is_that_of_every_way_to_play() {
    for seed in 0..60 {
        let design = Dice::new(seed).game();
        let (found, truth) = (distribution(&design), Rounds::of(&design));
        assert_same_wins(&found, &truth);
        near(found.hit_rate, truth.chance(|win| win > 0.0), 1e-12);
        near(found.below_bet_share * found.hit_rate, truth.chance(|win| win > 0.0 && win < 1.0), 1e-12);
        near(found.odds[0].probability.unwrap(), truth.chance(|win| win >= 10.0), 1e-11);
        for band in &found.rtp_by_win {
            let inside = |win| win >= band.from && win < band.to.unwrap_or(f64::INFINITY);
            near(band.rtp, truth.mean_of(|win| if inside(win) { win } else { 0.0 }), 1e-9);
        }
        for point in &found.percentiles {
            assert!(truth.chance(|win| win <= point.win) >= point.level - 1e-9);
            assert!(truth.chance(|win| win < point.win) < point.level);
        }
    }
}

#[test]
fn the_analysis_is_that_of_every_way_to_play() {
    for seed in 100..180 {
        let design = Dice::new(seed).game();
        let (found, truth) = (analysis(&design), Rounds::of(&design));
        let (rtp, trigger) = (found.rtp.actual.unwrap(), found.trigger_rate.unwrap());
        near(rtp.total, truth.mean(), 1e-10);
        near(rtp.free, truth.paid[1].iter().sum(), 1e-10);
        near(found.std_dev.unwrap(), truth.std_dev(), 1e-9);
        near(found.expected_free_spins.unwrap() * trigger, truth.free_spins, 1e-10);
        near(found.feature_value.unwrap() * trigger, rtp.free, 1e-10);
        for (rows, paid) in [&found.outcomes.base, &found.outcomes.free].into_iter().zip(truth.paid) {
            rows.iter().zip(paid).for_each(|(row, paid)| near(row.contribution.unwrap(), paid, 1e-10));
        }
        let retriggers = !design["featureConfig"]["retriggerSpins"].is_null();
        let is_endless = design["betConfig"].is_null() && retriggers;
        assert_eq!(found.top_win.is_none(), is_endless && trigger > 0.0);
        if let Some(top) = found.top_win {
            assert!(top.probability > 0.0 && truth.chance(|win| win > top.win) == 0.0);
            near(
                top.probability,
                truth.chance_of(top.win),
                1e-6 * top.probability + if retriggers { 1e-17 } else { 0.0 },
            );
        }
        assert_eq!(found.estimated, [""; 0], "seed {seed}");
    }
}

#[test]
fn a_bought_round_is_a_paid_spin_given_that_it_triggers() {
    for seed in 200..215 {
        let mut design = capped(Dice::new(seed).reel_game(), 30.0);
        design["featureConfig"]["buyCost"] = 8.into();
        let mut first = brute::spins(&design, "BASE");
        first.retain(|spin| spin.award > 0);
        let trigger: f64 = first.iter().map(|spin| spin.chance).sum();
        first.iter_mut().for_each(|spin| spin.chance /= trigger);
        let (game, truth) = (load(&design), Rounds::starting_with(&design, first));

        let buy = analysis(&design).bonus_buy.unwrap();
        near(buy.rtp, truth.mean() / 8.0, 1e-10);
        near(buy.std_dev, truth.std_dev() / 8.0, 1e-9);
        near(price_feature(&game, &PriceOptions::default().rtp(0.9)).unwrap().cost, truth.mean() / 0.9, 1e-9);
        assert_same_wins(&round_distribution(&game, &RoundOptions::default().bonus_buy(true)).unwrap(), &truth);
    }
}

#[test]
fn nothing_can_be_bought_without_a_trigger_or_a_price() {
    let game = load(&plain(&[("NONE", 1.0, 0.0), ("TWO", 1.0, 2.0)]));
    assert_eq!(price_feature(&game, &PriceOptions::default()).unwrap_err().code, Code::Conflict);
    assert_eq!(round_distribution(&game, &RoundOptions::default().bonus_buy(true)).unwrap_err().code, Code::Missing);
}

/// One round in ten wins `spins` free spins, each of which pays 1 with the chance `hit`.
fn coin_flips(spins: u32, hit: f64) -> Value {
    let free = [("NONE", 1.0 - hit, 0.0), ("ONE", hit, 1.0)];
    wheel(&[("NONE", 9.0, 0.0), ("GO", 1.0, 0.0)], &free, json!({ "freeSpinCount": spins }))
}

#[test]
fn the_odds_of_a_far_cap_are_not_noise() {
    // 98 or more heads in 100 flips.
    let chance = 0.1 * (4950.0 + 100.0 + 1.0) / 2f64.powi(100);
    let found = analysis(&capped(coin_flips(100, 0.5), 98.0));
    near(found.top_win.unwrap().probability, chance, 1e-5 * chance);
    assert!(found.estimated.is_empty());
}

#[test]
fn odds_too_small_to_tell_are_null_and_impossible_ones_are_0() {
    let options = RoundOptions::default().thresholds(vec![50.0, 99.0, 101.0]);
    let odds = round_distribution(&load(&coin_flips(100, 0.5)), &options).unwrap().odds;
    near(odds[0].probability.unwrap(), 0.1 * 0.539_794_618_693_589_4, 1e-12);
    assert_eq!([odds[1].probability, odds[2].probability], [None, Some(0.0)]);
}

#[test]
fn the_volatility_index_is_z_deviations() {
    let found = distribution(&plain(&[("NONE", 1.0, 0.0), ("TWO", 1.0, 2.0)]));
    near(found.volatility.index, 1.959_963_984_540_054, 1e-12);
}

#[test]
fn pays_too_fine_to_table_are_binned_with_their_mean() {
    let free = [("NONE", 6.0, 0.0), ("ODD", 3.0, 1.0001), ("LARGE", 1.0, 700.0)];
    let design =
        wheel(&[("NONE", 8.0, 0.0), ("TINY", 1.0, 0.0003), ("GO", 1.0, 0.0)], &free, json!({ "freeSpinCount": 2 }));
    let found = distribution(&design);
    assert_eq!(found.method, RoundMethod::Binned);
    near(found.wins.iter().map(|prize| prize.win * prize.probability).sum(), 0.00003 + 0.2 * 70.30003, 1e-9);
    assert!(found.wins.iter().any(|prize| prize.win == 0.0003));

    // Only two large pays reach the cap, which takes 400 from them.
    let under_cap = analysis(&capped(design, 1000.0));
    near(under_cap.rtp.actual.unwrap().total, 0.00003 + 0.2 * 70.30003 - 0.1 * 0.01 * 400.0, 1e-8);
    assert!(under_cap.estimated.contains(&"rtp"));
}

#[test]
fn the_largest_legal_features_keep_their_mean() {
    let base = [("NONE", 1.0, 0.0), ("GO", 1.0, 0.0)];
    let huge = wheel(&base, &[("ODD", 1.0, 0.0001), ("HUGE", 1.0, 9e11)], json!({ "freeSpinCount": 1000 }));
    let long =
        wheel(&base, &[("ONE", 1001.0, 1.0), ("GO", 999.0, 0.0)], json!({ "freeSpinCount": 10, "retriggerSpins": 2 }));
    for (design, mean) in [(huge, 0.5 * 1000.0 * 4.5e11), (long, 0.5 * 10_000.0 * 0.5005)] {
        let found = distribution(&design);
        assert!(found.omitted <= 1e-9);
        near(found.wins.iter().map(|prize| prize.win * prize.probability).sum(), mean, 1e-3 * mean);
    }
}

#[test]
fn binning_does_not_lose_the_smallest_wins() {
    let free = [("NONE", 700_000.0, 0.0), ("TINY", 299_999.0, 1.0101), ("HUGE", 1.0, 5e6)];
    let design = crate::common::wheel(&[("NONE", 99.0, 0.0), ("GO", 1.0, 0.0)], &free, json!({ "freeSpinCount": 10 }));
    let round = round_distribution(&load(&design), &RoundOptions::default().thresholds(vec![1.0, 3.0])).unwrap();
    assert_eq!((round.method, round.below_bet_share, round.odds[1].probability), (RoundMethod::Binned, 0.0, None));
    near(round.odds[0].probability.unwrap(), 0.01 * (1.0 - 0.7_f64.powi(10)), 1e-12);
}
