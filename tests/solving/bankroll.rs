//! A player's session.

use std::collections::BTreeMap;

use slotmath::{BankrollOptions, Code, RoundMethod, bankroll};

use crate::brute::Rounds;
use crate::common::{Dice, capped, load, near, plain};

#[test]
fn a_session_is_that_of_every_way_to_play() {
    for seed in 0..12 {
        let mut dice = Dice::new(seed);
        let design = capped(dice.outcome_game(), 12.0);
        let (start, rounds) = (dice.roll(4, 60) as u64, dice.roll(1, 170) as u64);
        let options = BankrollOptions::default().bankroll(start as f64 / 4.0).rounds(rounds);
        let found = bankroll(&load(&design), &options).unwrap();
        assert_eq!(found.method, RoundMethod::Exact);

        let wins = Rounds::of(&design).wins;
        let mut balances = BTreeMap::from([(start, 1.0)]);
        let mut median = None;
        for round in 1..=rounds {
            for (balance, chance) in balances.split_off(&4) {
                wins.iter().for_each(|(win, odds)| *balances.entry(balance - 4 + win).or_default() += chance * odds);
            }
            let up_to = |quarters: f64| balances.range(..=quarters as u64).map(|(_, chance)| chance).sum::<f64>();
            median = median.or((up_to(3.0) >= 0.5).then_some(round));
            let Some(band) = found.bands.iter().find(|band| band.round == round) else { continue };
            near(band.bust, up_to(3.0), 1e-9);
            for (level, balance) in [(0.05, band.p5), (0.5, band.p50), (0.95, band.p95)] {
                assert!(up_to(4.0 * balance) >= level - 1e-9 && (balance == 0.0 || up_to(4.0 * balance - 1.0) < level));
            }
        }
        assert_eq!((found.bands.last().unwrap().round, found.median_rounds), (rounds, median.unwrap_or(rounds)));
        near(found.ahead_probability, balances.range(start + 1..).map(|(_, chance)| chance).sum(), 1e-9);
        near(found.mean_balance, balances.iter().map(|(&balance, chance)| balance as f64 / 4.0 * chance).sum(), 1e-7);
    }
}

#[test]
fn a_long_session_meets_the_gamblers_ruin() {
    // Even money at 55%: ruin from 10 bets has the chance (45 ÷ 55)^10.
    let game = load(&plain(&[("NONE", 45.0, 0.0), ("TWO", 55.0, 2.0)]));
    let found = bankroll(&game, &BankrollOptions::default().bankroll(10.0).rounds(10_000)).unwrap();
    near(found.bust_probability, (45.0f64 / 55.0).powi(10), 1e-9);
}

#[test]
fn the_longest_dry_spell_is_that_of_every_sequence() {
    for (hit, rounds) in [(0.3f64, 14), (0.02, 9), (0.9, 12), (1.0, 3), (0.0, 5)] {
        let spell = |wins: u32| {
            let longest = format!("{wins:0rounds$b}").split('1').map(str::len).max().unwrap();
            longest as f64
                * hit.powi(wins.count_ones() as i32)
                * (1.0 - hit).powi(rounds as i32 - wins.count_ones() as i32)
        };
        let game = load(&plain(&[("NONE", 1.0 - hit, 0.0), ("TWO", hit, 2.0)]));
        let found = bankroll(&game, &BankrollOptions::default().rounds(rounds as u64)).unwrap();
        near(found.longest_dry_spell, (0..1 << rounds).map(spell).sum(), 1e-9);
    }
    // For n fair flips it tends to log₂ n + γ ÷ ln 2 − 3/2.
    let fair = load(&plain(&[("NONE", 1.0, 0.0), ("TWO", 1.0, 2.0)]));
    near(bankroll(&fair, &BankrollOptions::default().rounds(4096)).unwrap().longest_dry_spell, 11.332_746, 1e-3);
}

#[test]
fn a_session_must_be_one_that_can_be_played() {
    let game = load(&plain(&[("TWO", 1.0, 2.0)]));
    let code = |options: BankrollOptions| bankroll(&game, &options).unwrap_err().code;
    assert_eq!(code(BankrollOptions::default().bankroll(0.5)), Code::InvalidOption);
    assert_eq!(code(BankrollOptions::default().rounds(0)), Code::InvalidOption);
    assert_eq!(code(BankrollOptions::default().rounds(100_001)), Code::Limit);
}
