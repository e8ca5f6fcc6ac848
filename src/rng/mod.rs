//! Seeds, and the one place where random streams are derived from them.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde::Serialize;

use crate::digest::Digest;
use crate::limits;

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
}

/// A ChaCha8 stream.
#[derive(Clone)]
pub(crate) struct Stream(ChaCha8Rng);

impl Stream {
    /// The stream numbered `index` among those for a seed, a purpose and a label such as an outcome's id.
    pub fn new(seed: &Seed, purpose: Purpose, label: &str, index: u64) -> Self {
        let key = Digest::default().bytes(seed.to_string()).number(purpose as u64).bytes(label).key();
        let mut rng = ChaCha8Rng::from_seed(key);
        rng.set_stream(index);
        Self(rng)
    }

    #[inline]
    pub fn word(&mut self) -> u32 {
        self.0.next_u32()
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
