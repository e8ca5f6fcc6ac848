//! Numbers distinct hashes in the order in which they first appear.

use crate::pay::Score;

/// An open-addressing table for keys that are hashes already. A sweep spends a third of its time here, and this is
/// about twice as fast as a general hash map in WebAssembly.
#[derive(Default)]
pub(crate) struct Interner {
    /// One more than an index into `keys`; 0 for a free slot. The length is a power of two.
    slots: Vec<u32>,
    keys: Vec<u64>,
}

/// Spreads a number's bits over a word (the finaliser of SplitMix64). Only 0 gives 0.
pub(super) fn scramble(n: u64) -> u64 {
    let mut x = n.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    x = (x ^ x >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    x = (x ^ x >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    x ^ x >> 31
}

/// A key that no other score of plain rules has: a pay has 54 bits and a count of scatters 7, and scrambling loses none.
#[inline(always)]
pub(crate) fn score_key(score: Score) -> u64 {
    scramble(score.pay << 7 | u64::from(score.scatters))
}

impl Interner {
    pub fn with_room(expected: usize) -> Self {
        let mut interner = Self::default();
        interner.reset(expected);
        interner
    }

    /// Forgets every key, and makes room for about `expected`.
    pub fn reset(&mut self, expected: usize) {
        self.keys.clear();
        self.slots.clear();
        self.slots.resize((expected.max(4) * 2 + 1).next_power_of_two(), 0);
    }

    /// The key's number. It is new if it equals the number of distinct keys seen before.
    #[inline(always)]
    pub fn number(&mut self, key: u64) -> usize {
        let slot = self.slot(key);
        if self.slots[slot] == 0 { self.add(key, slot) } else { self.slots[slot] as usize - 1 }
    }

    fn add(&mut self, key: u64, slot: usize) -> usize {
        self.keys.push(key);
        self.slots[slot] = self.keys.len() as u32;
        if self.keys.len() * 2 > self.slots.len() {
            self.grow();
        }
        self.keys.len() - 1
    }

    #[inline(always)]
    fn slot(&self, key: u64) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = (key >> 32) as usize & mask;
        while self.slots[slot] != 0 && self.keys[self.slots[slot] as usize - 1] != key {
            slot = (slot + 1) & mask;
        }
        slot
    }

    #[cold]
    fn grow(&mut self) {
        self.slots = vec![0; self.slots.len() * 4];
        for index in 0..self.keys.len() {
            let slot = self.slot(self.keys[index]);
            self.slots[slot] = index as u32 + 1;
        }
    }
}
