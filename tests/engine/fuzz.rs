//! Damaged files and extreme designs of format version 1.

use serde_json::Value;
use slotmath::*;

use crate::common::Dice;
use crate::common::fuzz::{NUMBERS, damage, fuzz, is_sane, mutate};

/// A design of any kind with up to three values changed, mostly to ones that are legal and extreme.
fn mutant(dice: &mut Dice) -> Value {
    let has_strips = dice.one_in(2);
    let mut design = match dice.below(6) {
        0 => crate::validation::design(),
        1 => crate::importing::saved_state(),
        2 => crate::pools::design(),
        3 => dice.small_game(has_strips),
        _ => dice.game(),
    };
    for (section, key) in [
        ("betConfig", "maxWin"),
        ("betConfig", "coins"),
        ("featureConfig", "buyCost"),
        ("featureConfig", "retriggerSpins"),
        ("poolConfig", "featureValue"),
    ] {
        if dice.one_in(8) {
            design[section][key] = NUMBERS[dice.below(NUMBERS.len())].into();
        }
    }
    mutate(dice, design, &["WILD", "SCATTER", "BONUS", "FEATURE", "LOSS", "BOTH", "RTL", "ways", "S", "W", ""])
}

#[test]
fn no_damaged_design_file_breaks_the_reader() {
    let make = |dice: &mut Dice| {
        let bytes = mutant(dice).to_string().into_bytes();
        if dice.one_in(3) { bytes } else { damage(dice, bytes) }
    };
    let check = |bytes: &[u8]| {
        let validation = validate(bytes);
        if let Ok(game) = Game::load(bytes) {
            assert_eq!(Game::load(game.design().to_string()).unwrap().fingerprint(), game.fingerprint());
        }
        validation.valid
    };
    assert!(fuzz(3_000, make, check) > 100);
}

#[test]
fn no_damaged_table_breaks_the_strip_reader() {
    let symbols = ["A", "10", "龍"].map(String::from).to_vec();
    let make =
        |dice: &mut Dice| damage(dice, "Title,,\r\nStop,Reel 1,\"Reel 2\"\r\n1,A,10\r\n2,龍,A\r\n3,10,\r\n".into());
    let check = |bytes: &[u8]| {
        let Ok(strips) = read_strips(bytes, &StripOptions::default().symbols(symbols.clone())) else { return false };
        assert!(strips.reels.iter().all(|strip| !strip.is_empty() && strip.iter().all(|id| symbols.contains(id))));
        true
    };
    assert!(fuzz(3_000, make, check) > 100);
}

#[test]
fn no_valid_design_breaks_any_function() {
    let check = |bytes: &[u8]| {
        let Ok(game) = Game::load(bytes) else { return false };
        let analysis = analyze(&game, &AnalyzeOptions::default());
        is_sane(&analysis);
        is_sane(&estimate_distribution(&game, &DistributionOptions::default()));
        is_sane(&build_pools(&game, &PoolOptions::default().size(3)));
        is_sane(&simulate(&game, &SimulateOptions::default().spins(100).seed(1.into())));
        is_sane(&round_distribution(&game, &RoundOptions::default()));
        is_sane(&bankroll(&game, &BankrollOptions::default().rounds(10).bankroll(5.0)));
        is_sane(&solve(&game, &SolveOptions::default().rtp(0.95)));
        is_sane(&suggest_ranges(bytes, &SuggestOptions::default()));
        is_sane(&to_outcome_game(&game, &BridgeOptions::default()));
        if let Ok(frozen) = freeze_pools(&game, &FreezeOptions::default()) {
            let thawed = analyze(&Game::load(frozen.to_string()).unwrap(), &AnalyzeOptions::default());
            assert_eq!(thawed.unwrap().rtp, analysis.unwrap().rtp);
        }
        true
    };
    assert!(fuzz(150, |dice| mutant(dice).to_string().into(), check) > 15);
}
