//! A hash that is the same on every platform and in every release, for fingerprints and stream keys.

use sha2::{Digest as _, Sha256};

/// SHA-256 over a sequence of numbers and texts, each delimited so that no two sequences run together.
#[derive(Clone, Default)]
pub(crate) struct Digest(Sha256);

/// The value of a [`Digest`].
pub(crate) type Key = [u8; 32];

impl Digest {
    /// Adds a number, in LEB128: most are small, and hashing is on the path of every weight edit.
    pub fn number(&mut self, mut n: u64) -> &mut Self {
        let (mut bytes, mut last) = ([0; 10], 0);
        while n >= 0x80 {
            (bytes[last], n, last) = (n as u8 | 0x80, n >> 7, last + 1);
        }
        bytes[last] = n as u8;
        self.0.update(&bytes[..=last]);
        self
    }

    pub fn optional(&mut self, n: Option<u64>) -> &mut Self {
        self.number(n.is_some().into()).number(n.unwrap_or(0))
    }

    pub fn bytes(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self {
        self.number(bytes.as_ref().len() as u64);
        self.0.update(bytes);
        self
    }

    pub fn numbers(&mut self, numbers: &[u64]) -> &mut Self {
        numbers.iter().fold(self.number(numbers.len() as u64), |digest, &n| digest.number(n))
    }

    pub fn weights(&mut self, weights: &[f64]) -> &mut Self {
        weights.iter().fold(self.number(weights.len() as u64), |digest, weight| digest.number(weight.to_bits()))
    }

    pub fn key(&self) -> Key {
        self.0.clone().finalize().into()
    }

    /// The first 64 bits, as the 16 hexadecimal digits that users see.
    pub fn fingerprint(&self) -> String {
        self.key()[..8].iter().map(|byte| format!("{byte:02x}")).collect()
    }
}
