//! Seeded mutation of files and designs. Each test makes a short run; with `FUZZ_SECONDS` set it runs that long, from
//! `FUZZ_SEED`. Overflow checks are on, so an overflow fails as a panic does.

use std::fmt::Debug;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use slotmath::*;

use crate::common::Dice;

fn setting(name: &str) -> Option<u64> {
    std::env::var(name).ok().map(|text| text.parse().unwrap())
}

/// Runs `check` on input after input. Returns how many of them it accepted.
fn fuzz(quick_cases: u64, make: impl Fn(&mut Dice) -> Vec<u8>, check: impl Fn(&[u8]) -> bool) -> usize {
    let (first, start) = (setting("FUZZ_SEED").unwrap_or(0), Instant::now());
    let goes_on = |&seed: &u64| {
        setting("FUZZ_SECONDS").map_or(seed < first + quick_cases, |most| start.elapsed().as_secs() < most)
    };
    let (mut cases, mut accepted, mut slowest) = (0, 0, (Duration::ZERO, 0));
    for seed in (first..).take_while(goes_on) {
        let (input, begun) = (make(&mut Dice::new(seed)), Instant::now());
        let outcome = catch_unwind(AssertUnwindSafe(|| check(&input)));
        accepted += usize::from(outcome.unwrap_or_else(|_| panic!("seed {seed}: {}", String::from_utf8_lossy(&input))));
        (cases, slowest) = (cases + 1, slowest.max((begun.elapsed(), seed)));
    }
    println!("{cases} inputs, {accepted} accepted; the slowest took {:?}, with seed {}", slowest.0, slowest.1);
    accepted
}

fn damage(dice: &mut Dice, mut bytes: Vec<u8>) -> Vec<u8> {
    const PIECES: [&[u8]; 22] = [
        b"\"",
        b"{",
        b"}",
        b"[",
        b"]",
        b",",
        b";",
        b"\t",
        b":",
        b"\\u",
        b"\\ud800",
        b"/*",
        b"//",
        b"\r",
        b"\n",
        b"\0",
        b"\xFF\xFE",
        b"\xE9",
        b"1e999",
        b"-",
        b"0.",
        "龍".as_bytes(),
    ];
    for _ in 0..=dice.below(3) {
        let at = dice.below(bytes.len() + 1);
        let end = (at + dice.below(12)).min(bytes.len());
        match dice.below(5) {
            0 => drop(bytes.drain(at..end)),
            1 => drop(bytes.splice(at..at, bytes[at..end].to_vec())),
            2 if dice.one_in(4) => bytes.truncate(at),
            _ => drop(bytes.splice(at..at, PIECES[dice.below(PIECES.len())].to_vec())),
        }
    }
    bytes
}

/// The JSON pointers of everything in a value.
fn places(value: &Value, at: String, all: &mut Vec<String>) {
    value.as_object().into_iter().flatten().for_each(|(key, inner)| places(inner, format!("{at}/{key}"), all));
    value
        .as_array()
        .into_iter()
        .flatten()
        .enumerate()
        .for_each(|(index, inner)| places(inner, format!("{at}/{index}"), all));
    all.push(at);
}

/// A design of any kind with up to three values changed, mostly to ones that are legal and extreme.
fn mutant(dice: &mut Dice) -> Value {
    const NUMBERS: [f64; 16] =
        [0.0, 1.0, 2.0, 3.0, 4.0, 7.0, 10.0, 0.5, 0.0001, 1e-300, 999.0, 1e4, 1e9, 9e11, 4e15, -1.0];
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
    for _ in 0..=dice.below(3) {
        let mut all = Vec::new();
        places(&design, String::new(), &mut all);
        let [place, other] = [(); 2].map(|()| &all[dice.below(all.len())]);
        let (old, other) = (design.pointer(place).unwrap(), design.pointer(other).unwrap().clone());
        let words = ["WILD", "SCATTER", "BONUS", "FEATURE", "LOSS", "BOTH", "RTL", "ways", "S", "W", ""];
        let new = match old {
            _ if dice.one_in(8) => [other, json!([]), json!({})][dice.below(3)].clone(),
            Value::Number(_) => NUMBERS[dice.below(NUMBERS.len())].into(),
            Value::String(_) => words[dice.below(words.len())].into(),
            Value::Array(items) if !items.is_empty() => items[..=dice.below(items.len())].into(),
            _ => Value::Null,
        };
        *design.pointer_mut(place).unwrap() = new;
    }
    design
}

/// A call may refuse, but not because a board lied, and no figure may be infinite or not a number.
#[track_caller]
fn is_sane<T: Debug>(result: &Result<T>) {
    let text = format!("{result:?}");
    let flaw = ["NaN", " inf", "(inf", "-inf", "BoardMismatch"].into_iter().find_map(|flaw| text.find(flaw));
    assert!(flaw.is_none(), "{:.300}", String::from_utf8_lossy(&text.as_bytes()[flaw.unwrap().saturating_sub(150)..]));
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
