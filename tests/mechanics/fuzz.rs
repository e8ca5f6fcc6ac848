//! Damaged files and extreme designs of format version 2.

use serde_json::{Value, json};
use slotmath::*;

use crate::common::fuzz::{damage, fuzz, is_sane, mutate};
use crate::common::{Dice, range};

const WORDS: [&str; 18] = [
    "BASE", "FREE", "LAST", "WHEEL", "HOLD", "STICKY", "BOOK", "DOUBLE", "EACH", "LINE", "WILD", "SCATTER", "cluster",
    "ways", "S", "W", "base", "",
];

fn mutant(dice: &mut Dice) -> Value {
    let mut design = match dice.below(4) {
        0 => dice.mixed_game(),
        1 => dice.cascade_game(),
        _ => dice.feature_game(),
    };
    if dice.one_in(6) {
        let outcomes = [range("NONE", 3.0, 0.0, 0.0), range("SOME", 1.0, 0.01, 50.0)];
        design["roundTables"] = json!({ "base": { "outcomes": outcomes } });
        design["poolConfig"] = json!({ "size": 3 });
    }
    mutate(dice, design, &WORDS)
}

#[test]
fn no_damaged_design_file_breaks_the_reader() {
    let make = |dice: &mut Dice| {
        let bytes = mutant(dice).to_string().into_bytes();
        if dice.one_in(2) { bytes } else { damage(dice, bytes) }
    };
    let check = |bytes: &[u8]| {
        is_sane(&resolve_states(bytes).map(drop));
        let Ok(game) = Game::load(bytes) else { return false };
        assert_eq!(Game::load(game.design().to_string()).unwrap().fingerprint(), game.fingerprint());
        true
    };
    assert!(fuzz(3_000, make, check) > 100);
}

#[test]
fn no_valid_design_breaks_any_function() {
    let check = |bytes: &[u8]| {
        let Ok(game) = Game::load(bytes) else { return false };
        assert_eq!(validate(bytes).warnings.is_empty(), validate(game.design().to_string()).warnings.is_empty());
        is_sane(&Ok(describe_rules(&game)));
        is_sane(&analyze(&game, &AnalyzeOptions::default()));
        is_sane(&simulate(&game, &SimulateOptions::default().spins(20).seed(1.into())));
        is_sane(&round_distribution(&game, &RoundOptions::default()));
        if let Ok(served) = create_game(&game, &GameOptions::default()) {
            is_sane(&served.preview(&PreviewOptions::default()));
            if let Ok(round) = served.play_round(&PlayRoundOptions::default().seed(1.into())) {
                assert!(served.replay(&round.replay).unwrap() == round);
            }
        }
        true
    };
    assert!(fuzz(60, |dice| mutant(dice).to_string().into(), check) > 10);
}

#[test]
fn no_damaged_table_breaks_the_reader_of_counts() {
    let make = |dice: &mut Dice| {
        damage(dice, "Counts,,\r\nSymbol,Reel 1,\"Reel 2\",Total\r\nA,4,10,14\r\n龍,3,,3\r\nTotal,7,10,17\r\n".into())
    };
    let check = |bytes: &[u8]| {
        let Ok(read) = read_counts(bytes, &CountsOptions::default()) else { return false };
        let reels = read.counts.0[0].1.len();
        assert!(reels > 0 && read.counts.0.iter().all(|(id, counts)| !id.is_empty() && counts.len() == reels));
        true
    };
    assert!(fuzz(3_000, make, check) > 100);
}
