//! Seeds, and the one place where random streams are derived from them.

mod alias;
#[cfg_attr(all(target_arch = "wasm32", target_feature = "simd128"), path = "simd.rs")]
#[cfg_attr(not(all(target_arch = "wasm32", target_feature = "simd128")), path = "portable.rs")]
mod chacha;
mod courses;
mod draw;
mod odds;
mod secure;

use serde::Serialize;

use crate::digest::Digest;
use crate::limits;
pub(crate) use alias::Alias;
use chacha::ChaCha8;
pub(crate) use courses::{Courses, Verifying};
pub(crate) use draw::{Draw, Recording, Repeating, Site};
pub(crate) use odds::Odds;
pub(crate) use secure::SecureWords;

/// A seed: an integer or any text. `999` and `"999"` are the same seed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Seed {
    /// An integer.
    Number(i64),
    /// Any other text.
    Text(String),
}

impl Seed {
    /// A new seed below 2^53, from the system's source of randomness.
    pub(crate) fn draw() -> Self {
        Self::Number((SecureWords::default().next() % limits::EXACT) as i64)
    }
}

impl Default for Seed {
    fn default() -> Self {
        Self::Number(0)
    }
}

impl From<i64> for Seed {
    fn from(n: i64) -> Self {
        n.to_string().as_str().into()
    }
}

impl From<&str> for Seed {
    fn from(text: &str) -> Self {
        match text.parse::<i64>() {
            Ok(n) if n.unsigned_abs() < limits::EXACT && n.to_string() == text => Self::Number(n),
            _ => Self::Text(text.to_owned()),
        }
    }
}

impl std::fmt::Display for Seed {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Number(n) => n.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

/// What a stream is for. Streams for different purposes are independent. The numbers are part of every seeded result.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Purpose {
    /// Sampling a paytable's boards.
    Census = 1,
    /// Choosing or building the boards of one outcome's pool.
    Pool = 2,
    /// All that decides what a round pays: outcomes, boards from pools, and reel stops.
    Outcomes = 3,
    /// Building the boards of fixed outcomes in play.
    Boards = 4,
    /// Near misses, teases and polish.
    Visuals = 5,
    /// The rounds and boards of exported books.
    Books = 6,
    /// The generator of a round that is served with a seed.
    Rounds = 7,
    /// Sampling the boards of rules that are too large to count.
    Sample = 8,
    /// The spins and rounds of pools of algorithm 2.
    Courses = 9,
    /// The layout of strips, and the search for changes to them.
    Strips = 10,
}

/// Four ChaCha blocks, which are made at once.
type Words = [u32; 64];

/// A ChaCha8 stream.
#[derive(Clone)]
pub(crate) struct Stream {
    generator: ChaCha8,
    words: Words,
    position: u64,
}

impl Purpose {
    /// What the streams for this purpose, a seed and a label are keyed with.
    pub fn digest(self, seed: &Seed, label: &str) -> Digest {
        Digest::default().bytes(seed.to_string()).number(self as u64).bytes(label).clone()
    }
}

impl Stream {
    /// The stream numbered `index` among those for a seed, a purpose and a label such as an outcome's id.
    pub fn new(seed: &Seed, purpose: Purpose, label: &str, index: u64) -> Self {
        Self { generator: ChaCha8::new(purpose.digest(seed, label).key(), index), words: [0; 64], position: 0 }
    }

    /// How many words have been taken.
    pub fn position(&self) -> u64 {
        self.position
    }

    #[inline]
    pub fn word(&mut self) -> u32 {
        let at = self.position as usize % self.words.len();
        if at == 0 {
            self.refill();
        }
        self.position += 1;
        self.words[at]
    }

    #[cold]
    #[inline(never)]
    fn refill(&mut self) {
        self.generator.fill(&mut self.words);
    }

    /// An exactly uniform integer below `n`, which must not be 0 (Lemire's method). Costs one word, rarely more.
    #[inline]
    pub fn below(&mut self, n: usize) -> usize {
        let n = n as u32;
        loop {
            let product = u64::from(self.word()) * u64::from(n);
            if product as u32 >= n || product as u32 >= n.wrapping_neg() % n {
                return (product >> 32) as usize;
            }
        }
    }

    /// The same as [`Stream::below`] for each of some `limits` in turn.
    #[inline(always)]
    pub fn each_below(&mut self, limits: &[usize], results: &mut [usize]) {
        // Nearly always the words are there and none is refused. A loop without calls then keeps all in registers.
        let at = self.position as usize % self.words.len();
        if let Some(words) = self.words.get(at..at + limits.len()).filter(|_| at > 0) {
            let mut are_taken = true;
            for ((result, &n), &word) in results.iter_mut().zip(limits).zip(words) {
                let product = u64::from(word) * u64::from(n as u32);
                *result = (product >> 32) as usize;
                are_taken &= product as u32 >= n as u32;
            }
            if are_taken {
                self.position += limits.len() as u64;
                return;
            }
        }
        self.each_below_in_turn(limits, results);
    }

    #[inline(never)]
    fn each_below_in_turn(&mut self, limits: &[usize], results: &mut [usize]) {
        results.iter_mut().zip(limits).for_each(|(result, &n)| *result = self.below(n));
    }

    /// A uniform number from 0 up to but not including 1, with 53 bits. Costs two words.
    #[inline]
    pub fn unit(&mut self) -> f64 {
        let bits = u64::from(self.word()) << 32 | u64::from(self.word());
        (bits >> 11) as f64 / limits::EXACT as f64
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
