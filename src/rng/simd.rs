//! ChaCha8 in 128-bit SIMD, four blocks at a time. It gives the words of `rand_chacha`, which has no such backend.

use core::arch::wasm32::{
    i8x16_shuffle, u32x4, u32x4_add, u32x4_extract_lane, u32x4_shl, u32x4_shr, u32x4_splat, v128, v128_or, v128_xor,
};

use super::Words;
use crate::digest::Key;

#[derive(Clone)]
pub(super) struct ChaCha8 {
    /// The constant, the key, a place for the block counter, and the stream's number.
    input: [u32; 16],
    block: u64,
}

impl ChaCha8 {
    pub fn new(key: Key, stream: u64) -> Self {
        let bytes = [b"expand 32-byte k".as_slice(), &key, &[0; 8], &stream.to_le_bytes()].concat();
        Self { input: std::array::from_fn(|i| u32::from_le_bytes(bytes.as_chunks().0[i])), block: 0 }
    }

    pub fn fill(&mut self, words: &mut Words) {
        // Lane `n` of every vector belongs to block `n`. The counter is a multiple of 4, so adding never carries.
        let mut input = self.input.map(|word| u32x4_splat(word));
        input[12] = u32x4_add(u32x4_splat(self.block as u32), u32x4(0, 1, 2, 3));
        input[13] = u32x4_splat((self.block >> 32) as u32);
        self.block += 4;
        let mut x = input;
        for _ in 0..4 {
            quarter_round(&mut x, [0, 4, 8, 12]);
            quarter_round(&mut x, [1, 5, 9, 13]);
            quarter_round(&mut x, [2, 6, 10, 14]);
            quarter_round(&mut x, [3, 7, 11, 15]);
            quarter_round(&mut x, [0, 5, 10, 15]);
            quarter_round(&mut x, [1, 6, 11, 12]);
            quarter_round(&mut x, [2, 7, 8, 13]);
            quarter_round(&mut x, [3, 4, 9, 14]);
        }
        for index in 0..16 {
            let sum = u32x4_add(x[index], input[index]);
            words[index] = u32x4_extract_lane::<0>(sum);
            words[index + 16] = u32x4_extract_lane::<1>(sum);
            words[index + 32] = u32x4_extract_lane::<2>(sum);
            words[index + 48] = u32x4_extract_lane::<3>(sum);
        }
    }
}

#[inline(always)]
fn quarter_round(x: &mut [v128; 16], [a, b, c, d]: [usize; 4]) {
    let mut step = |sum: usize, term: usize, mixed: usize, rotate: fn(v128) -> v128| {
        x[sum] = u32x4_add(x[sum], x[term]);
        x[mixed] = rotate(v128_xor(x[mixed], x[sum]));
    };
    step(a, b, d, |v| i8x16_shuffle::<2, 3, 0, 1, 6, 7, 4, 5, 10, 11, 8, 9, 14, 15, 12, 13>(v, v));
    step(c, d, b, rotate::<12>);
    step(a, b, d, rotate::<8>);
    step(c, d, b, rotate::<7>);
}

#[inline(always)]
fn rotate<const BITS: u32>(v: v128) -> v128 {
    v128_or(u32x4_shl(v, BITS), u32x4_shr(v, 32 - BITS))
}

#[cfg(test)]
mod tests {
    use rand_chacha::ChaCha8Rng;
    use rand_chacha::rand_core::{Rng, SeedableRng};
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::ChaCha8;

    #[wasm_bindgen_test]
    fn gives_the_words_of_rand_chacha() {
        // The last start lies just before the block counter's carry into its high word.
        for (salt, stream, block) in [(0, 0, 0), (37, 1, 0), (101, u64::MAX - 5, 0), (7, 1 << 32, (1 << 32) - 8)] {
            let key = std::array::from_fn(|index| (index as u8).wrapping_mul(salt));
            let mut reference = ChaCha8Rng::from_seed(key);
            reference.set_stream(stream);
            reference.set_word_pos(u128::from(block) * 16);
            let (mut generator, mut words) = (ChaCha8 { block, ..ChaCha8::new(key, stream) }, [0; 64]);
            for _ in 0..100 {
                generator.fill(&mut words);
                assert_eq!(words, std::array::from_fn(|_| reference.next_u32()));
            }
        }
    }
}
