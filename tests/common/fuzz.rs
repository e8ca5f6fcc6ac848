//! Seeded mutation of files and designs. Each test makes a short run; with `FUZZ_SECONDS` set it runs that long, from
//! `FUZZ_SEED`. Overflow checks are on, so an overflow fails as a panic does.

use std::fmt::Debug;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use slotmath::Result;

use super::Dice;

pub const NUMBERS: [f64; 16] =
    [0.0, 1.0, 2.0, 3.0, 4.0, 7.0, 10.0, 0.5, 0.0001, 1e-300, 999.0, 1e4, 1e9, 9e11, 4e15, -1.0];

fn setting(name: &str) -> Option<u64> {
    std::env::var(name).ok().map(|text| text.parse().unwrap())
}

/// Runs `check` on input after input. Returns how many of them it accepted.
pub fn fuzz(quick_cases: u64, make: impl Fn(&mut Dice) -> Vec<u8>, check: impl Fn(&[u8]) -> bool) -> usize {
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

pub fn damage(dice: &mut Dice, mut bytes: Vec<u8>) -> Vec<u8> {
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

/// Changes up to three values of a design, mostly to ones that are legal and extreme. Texts become one of `words`.
pub fn mutate(dice: &mut Dice, mut design: Value, words: &[&str]) -> Value {
    for _ in 0..=dice.below(3) {
        let mut all = Vec::new();
        places(&design, String::new(), &mut all);
        let [place, other] = [(); 2].map(|()| &all[dice.below(all.len())]);
        let (old, other) = (design.pointer(place).unwrap(), design.pointer(other).unwrap().clone());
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
pub fn is_sane<T: Debug>(result: &Result<T>) {
    let text = format!("{result:?}");
    let flaw = ["NaN", " inf", "(inf", "-inf", "BoardMismatch"].into_iter().find_map(|flaw| text.find(flaw));
    assert!(flaw.is_none(), "{:.300}", String::from_utf8_lossy(&text.as_bytes()[flaw.unwrap().saturating_sub(150)..]));
}
