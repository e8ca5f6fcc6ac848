//! The entries of a frozen pool of algorithm 2, as text: apart by spaces, each its weight and draws in postcard and base 64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::limits;
use crate::rng::Courses;

pub(crate) fn freeze(courses: &Courses) -> String {
    let word = |(draws, weight): (&[u32], f64)| {
        URL_SAFE_NO_PAD.encode(postcard::to_allocvec(&(weight as u64, draws)).expect("these are plain numbers"))
    };
    courses.iter().map(word).collect::<Vec<_>>().join(" ")
}

/// The entries, or the place of the first that is none.
pub(crate) fn thaw(text: &str) -> Result<Courses, usize> {
    let entry = |word: &str| {
        let (weight, draws): (u64, Vec<u32>) = postcard::from_bytes(&URL_SAFE_NO_PAD.decode(word).ok()?).ok()?;
        Some((draws.into(), weight as f64))
    };
    checked(text.split_ascii_whitespace().map(entry))
}

/// Some entries with whole weights above 0, or the place of the first that is none.
pub(crate) fn checked(entries: impl Iterator<Item = Option<(Box<[u32]>, f64)>>) -> Result<Courses, usize> {
    let mut total = 0.0;
    let check = |(place, entry): (usize, Option<(_, f64)>)| {
        total += entry.as_ref().map_or(0.0, |entry| entry.1);
        entry.filter(|entry| entry.1 >= 1.0 && total < limits::EXACT as f64).ok_or(place)
    };
    entries.enumerate().map(check).collect::<Result<_, _>>().map(Courses::new)
}
