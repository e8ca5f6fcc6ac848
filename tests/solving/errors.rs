//! The bands of an observed RTP, and the errors of binned figures, against binomial arithmetic.

use serde_json::json;
use slotmath::{BankrollOptions, RoundMethod, RoundOptions, bankroll, round_distribution};

use crate::common::{analysis, capped, load, near, plain, wheel};

/// The chance of each number of successes, up to `most`.
fn binomial(trials: f64, chance: f64, most: usize) -> Vec<f64> {
    let mut log = trials * (-chance).ln_1p();
    let next = |count: usize| {
        let here = log.exp();
        log += ((trials - count as f64) / (count + 1) as f64 * chance / (1.0 - chance)).ln();
        here
    };
    (0..=most.min(trials as usize)).map(next).collect()
}

fn quantile(chances: &[f64], level: f64) -> f64 {
    let mut sum = 0.0;
    let is_past = |chance: &f64| {
        sum += chance;
        sum >= level
    };
    chances.iter().position(is_past).unwrap() as f64
}

#[test]
fn the_band_of_a_game_with_one_prize_is_binomial() {
    for (odds, confidence) in [(2.0, 0.95), (50.0, 0.9), (1e3, 0.95), (1e4, 0.99), (3e5, 0.95), (100.0, 0.9999)] {
        let prize = 0.96 * odds;
        let design = plain(&[("NONE", odds - 1.0, 0.0), ("WIN", 1.0, prize)]);
        let round = round_distribution(&load(&design), &RoundOptions::default().confidence(confidence)).unwrap();
        for band in round.rtp_bands.iter().filter(|band| band.rounds / odds < 1e6) {
            let chances = binomial(band.rounds, 1.0 / odds, (2.0 * band.rounds / odds) as usize + 50);
            let end = |level: f64| quantile(&chances, level) * prize / band.rounds;
            let (low, high) = (end((1.0 - confidence) / 2.0), end((1.0 + confidence) / 2.0));
            near(band.low, low, band.std_error);
            near(band.high, high, band.std_error);
            assert!(band.std_error <= 0.6 * prize / band.rounds + 0.01 * (high - low), "{odds}: {band:?}");
        }
    }
}

#[test]
fn a_jackpot_that_few_runs_see_does_not_widen_their_band() {
    let design = plain(&[("NONE", 599_999.0, 0.0), ("TWO", 400_000.0, 2.0), ("JACKPOT", 1.0, 150_000.0)]);
    let bands = round_distribution(&load(&design), &RoundOptions::default()).unwrap().rtp_bands;
    // One run of a thousand rounds in a thousand has a jackpot, and is above the band whatever else it wins.
    let (chances, without) = (binomial(1e3, 0.4, 1000), (1.0 - 1e-6_f64).powi(1000));
    near(bands[0].low, quantile(&chances, 0.025 / without) * 2e-3, bands[0].std_error);
    near(bands[0].high, quantile(&chances, 0.975 / without) * 2e-3, bands[0].std_error);
    assert!(bands[0].std_error < 0.002);
    // Of runs of 100,000 rounds, 9.5% have a jackpot and 0.47% have two.
    near(bands[2].high, 0.8 + 1.5, 0.01);
}

#[test]
fn binned_figures_are_within_their_bounds() {
    for (small, large, cap) in [(1.0001, 99.9983, 500.0), (0.0037, 250.0011, 1000.0), (7.7777, 33.3331, 300.0)] {
        let free = [("SMALL", 7.0, small), ("LARGE", 3.0, large)];
        let feature = json!({ "freeSpinCount": 12, "buyCost": 100 });
        let design = capped(wheel(&[("NONE", 9.0, 0.0), ("GO", 1.0, 0.0)], &free, feature), cap);
        // The mean of something over the win of some spins.
        let mean = |spins: usize, of: &dyn Fn(f64) -> f64| -> f64 {
            let win = |count: usize| (count as f64 * large + (spins - count) as f64 * small).min(cap);
            binomial(spins as f64, 0.3, spins).iter().enumerate().map(|(count, chance)| chance * of(win(count))).sum()
        };
        let (value, found) = (mean(12, &|win| win), analysis(&design));
        let error = |name: &str| found.std_errors[name];
        assert!(found.estimated.iter().all(|name| found.std_errors.contains_key(name)));
        near(found.rtp.actual.unwrap().total, 0.1 * value, error("rtp"));
        assert!(error("rtp") < 1e-4 * value);
        near(found.feature_value.unwrap(), value, error("featureValue"));
        near(found.bonus_buy.unwrap().rtp, value / 100.0, error("bonusBuy"));
        near(found.std_dev.unwrap(), (0.1 * mean(12, &|win| win * win) - 0.01 * value * value).sqrt(), error("stdDev"));
        near(found.top_win.unwrap().probability, 0.1 * mean(12, &|win| (win >= cap).into()), error("topWin"));
        let played: f64 = (0..12).map(|spins| mean(spins, &|win| (win < cap).into())).sum();
        near(found.expected_free_spins.unwrap(), played, error("expectedFreeSpins"));

        // The last threshold is a win that binning splits.
        let thresholds = vec![100.0, 200.0, 2.0 * large + 10.0 * small - 1e-5];
        let round = round_distribution(&load(&design), &RoundOptions::default().thresholds(thresholds)).unwrap();
        assert_eq!(round.method, RoundMethod::Binned);
        for odds in round.odds {
            let truth = 0.1 * mean(12, &|win| (win >= odds.at_least).into());
            near(odds.probability.unwrap(), truth, odds.std_error + 1e-9);
        }
    }
}

#[test]
fn a_binned_session_is_within_its_errors() {
    let (prize, least, start, rounds) = (9.6137, 0.0011, 20.0, 1000);
    // The chance of each number of wins among the players who are not bust.
    let mut playing = vec![0.0; rounds + 2];
    playing[0] = 1.0;
    for round in 1..=rounds {
        for wins in (0..=round).rev() {
            let chance = 0.9 * playing[wins] + if wins > 0 { 0.1 * playing[wins - 1] } else { 0.0 };
            let balance = start - round as f64 + wins as f64 * prize + (round - wins) as f64 * least;
            playing[wins] = if balance >= 1.0 { chance } else { 0.0 };
        }
    }
    let design = plain(&[("LEAST", 9.0, least), ("WIN", 1.0, prize)]);
    let found = bankroll(&load(&design), &BankrollOptions::default().bankroll(start).rounds(1000)).unwrap();
    assert_eq!(found.method, RoundMethod::Binned);
    near(found.bust_probability, 1.0 - playing.iter().sum::<f64>(), found.std_errors["bustProbability"]);
    assert!(found.std_errors["bustProbability"] < 0.005);
}
