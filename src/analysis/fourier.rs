//! The fast Fourier transform of real sequences.
//!
//! It is written here because the libraries that take `f64` would add a third to the size of the wasm file, and choose
//! their arithmetic by the processor, while these results must be the same everywhere.

use std::f64::consts::TAU;

pub(super) type Complex = num_complex::Complex<f64>;

/// Transforms sequences of one length, a power of two. Only half of a spectrum is kept, as the rest mirrors it.
pub(super) struct Fourier {
    /// e^(−2πij ÷ length), for j from 0 to half the length.
    roots: Vec<Complex>,
}

impl Fourier {
    /// For the shortest length that is `at_least`.
    pub fn new(at_least: usize) -> Self {
        let len = at_least.max(4).next_power_of_two();
        let root = |j: usize| libm::sincos(-TAU * j as f64 / len as f64);
        let mut roots: Vec<Complex> = (0..len / 4).map(root).map(|(sin, cos)| Complex::new(cos, sin)).collect();
        for j in 0..=len / 4 {
            roots.push(Complex::new(roots[j].im, -roots[j].re));
        }
        Self { roots }
    }

    pub fn len(&self) -> usize {
        2 * (self.roots.len() - 1)
    }

    /// The points at which a spectrum gives the value of its sequence's polynomial.
    pub fn roots(&self) -> &[Complex] {
        &self.roots
    }

    /// The spectrum at a point of the sequence that is 1 at `index`.
    #[inline]
    pub fn root(&self, point: usize, index: usize) -> Complex {
        // The length is a power of two, so an overflow leaves the remainder as it is.
        let (turn, half) = (point.wrapping_mul(index) & (self.len() - 1), self.len() / 2);
        if turn > half { -self.roots[turn - half] } else { self.roots[turn] }
    }

    /// The spectrum of `values`, padded with zeros.
    pub fn forward(&self, values: &[f64]) -> Vec<Complex> {
        let half = self.len() / 2;
        let at = |index: usize| values.get(index).copied().unwrap_or(0.0);
        let mut data: Vec<Complex> = (0..=half).map(|j| Complex::new(at(2 * j), at(2 * j + 1))).collect();
        self.transform(&mut data[..half]);
        data[half] = data[0];
        self.untangle(&mut data, |root| root * -Complex::I);
        data
    }

    /// The sequence that has this spectrum.
    pub fn inverse(&self, mut spectrum: Vec<Complex>) -> Vec<f64> {
        let half = self.len() / 2;
        self.untangle(&mut spectrum, |root| root.conj() * Complex::I);
        spectrum.truncate(half);
        spectrum.iter_mut().for_each(|value| *value = value.conj() / half as f64);
        self.transform(&mut spectrum);
        spectrum.iter().flat_map(|value| [value.re, -value.im]).collect()
    }

    /// The cyclic convolution of `values` with the sequence that has this spectrum.
    pub fn convolve(&self, values: &[f64], spectrum: &[Complex]) -> Vec<f64> {
        let mut product = self.forward(values);
        product.iter_mut().zip(spectrum).for_each(|(value, factor)| *value *= factor);
        self.inverse(product)
    }

    /// Converts between the spectrum of a real sequence and that of its even and odd terms packed as complex numbers.
    fn untangle(&self, data: &mut [Complex], turn: fn(Complex) -> Complex) {
        let half = self.len() / 2;
        for j in 0..=half / 2 {
            let (low, high) = (data[j], data[half - j].conj());
            let (even, odd) = ((low + high) * 0.5, (low - high) * 0.5 * turn(self.roots[j]));
            data[j] = even + odd;
            data[half - j] = (even - odd).conj();
        }
    }

    /// The complex transform of half the length, in place.
    fn transform(&self, data: &mut [Complex]) {
        let shift = data.len().leading_zeros() + 1;
        for index in 0..data.len() {
            let mirror = index.reverse_bits() >> shift;
            if index < mirror {
                data.swap(index, mirror);
            }
        }
        let mut roots: Vec<Complex> = Vec::with_capacity(data.len() / 2);
        for width in (0..data.len().ilog2()).map(|level| 1 << level) {
            roots.clear();
            roots.extend(self.roots.iter().step_by(data.len() / width).take(width));
            for block in data.chunks_exact_mut(2 * width) {
                let (low, high) = block.split_at_mut(width);
                for ((low, high), root) in low.iter_mut().zip(high).zip(&roots) {
                    let turned: Complex = *high * root;
                    (*low, *high) = (*low + turned, *low - turned);
                }
            }
        }
    }
}
