//! The entries of a frozen pool of algorithm 2, as text: apart by spaces, each its weight and draws in postcard and base 64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::limits;
use crate::rng::Courses;

/// Starts an entry whose draws are all under 16, as those of cell weights are. They follow its weight and their number,
/// two to a byte with the first in the low bits.
const PACKED: char = '~';

pub(crate) fn freeze(courses: &Courses) -> String {
    let word = |(draws, weight): (&[u32], f64)| {
        let is_packed = draws.len() > 8 && draws.iter().all(|&draw| draw < 16);
        let bytes = match is_packed {
            true => postcard::to_allocvec(&(weight as u64, draws.len() as u64)).map(|mut bytes| {
                bytes.extend(draws.chunks(2).map(|pair| (pair[0] | pair.get(1).map_or(0, |high| high << 4)) as u8));
                bytes
            }),
            false => postcard::to_allocvec(&(weight as u64, draws)),
        };
        let mut word = String::from_iter(is_packed.then_some(PACKED));
        URL_SAFE_NO_PAD.encode_string(bytes.expect("these are plain numbers"), &mut word);
        word
    };
    courses.iter().map(word).collect::<Vec<_>>().join(" ")
}

/// The entries, or the place of the first that is none.
pub(crate) fn thaw(text: &str) -> Result<Courses, usize> {
    let entry = |word: &str| {
        let bytes = URL_SAFE_NO_PAD.decode(word.strip_prefix(PACKED).unwrap_or(word)).ok()?;
        let (weight, draws): (u64, Vec<u32>) = if word.starts_with(PACKED) {
            let ((weight, count), pairs) = postcard::take_from_bytes::<(u64, u64)>(&bytes).ok()?;
            (count.div_ceil(2) == pairs.len() as u64).then_some(())?;
            (weight, pairs.iter().flat_map(|pair| [pair & 15, pair >> 4]).take(count as usize).map(u32::from).collect())
        } else {
            postcard::from_bytes(&bytes).ok()?
        };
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_draws_are_stored_two_to_a_byte() {
        // The bytes 5, 9, 0x21, 0x43, 0x65, 0x87, 0x0F, and 7, 2, 16, 3.
        let (text, entries) = ("~BQkhQ2WHDw BwIQAw", [(&[1, 2, 3, 4, 5, 6, 7, 8, 15][..], 5.0), (&[16, 3][..], 7.0)]);
        let courses = thaw(text).unwrap();
        assert_eq!(courses.iter().collect::<Vec<_>>(), entries);
        assert_eq!(freeze(&courses), text);
        assert_eq!(thaw("BwIQAw ~BQkhQ2WH").err(), Some(1));
    }
}
