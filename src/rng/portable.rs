//! ChaCha8 from `rand_chacha`, wherever WebAssembly's SIMD is not to be had.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::Words;
use crate::digest::Key;

#[derive(Clone)]
pub(super) struct ChaCha8(ChaCha8Rng);

impl ChaCha8 {
    pub fn new(key: Key, stream: u64) -> Self {
        let mut rng = ChaCha8Rng::from_seed(key);
        rng.set_stream(stream);
        Self(rng)
    }

    pub fn fill(&mut self, words: &mut Words) {
        words.fill_with(|| self.0.next_u32());
    }
}
