//! The generating function of a feature's win, as values around a circle.
//!
//! Let f_a(z) sum chance × z^pay over the free spins that award `a` more. One free spin with all that it retriggers
//! then has the generating function G = Σ f_a·G^a, and `n` free spins have G^n. That equation is solved at each point
//! of a circle, and an inverse Fourier transform gives the chances.
//!
//! A feature with limits is no power of one spin. Its generating function comes from a pass over its graph at each point.
//!
//! The circle's radius is e^tilt. A tilt below 0 damps the large wins, which would otherwise wrap around onto the small
//! ones. A tilt above 0 lifts a far tail out of the rounding noise.

use super::fourier::{Complex, Fourier};
use super::lattice::{Lattice, Spin, Spins};
use crate::payoff::LimitedFeature;

/// The generating functions of one kind of spin, by award.
type Spectra = Vec<(u32, Vec<Complex>)>;

pub(super) struct Series<'a> {
    fourier: &'a Fourier,
    tilt: f64,
    free: Spectra,
    /// G at each point. Empty for a feature with limits.
    family: Vec<Complex>,
    limited: Option<&'a LimitedFeature>,
}

impl<'a> Series<'a> {
    pub fn new(fourier: &'a Fourier, tilt: f64, lattice: &'a Lattice) -> Self {
        let mut series =
            Self { fourier, tilt, free: Vec::new(), family: Vec::new(), limited: lattice.limited.as_deref() };
        series.free = series.spectra(&lattice.free);
        if series.limited.is_none() {
            series.family = (0..fourier.roots().len()).map(|point| series.solve(point)).collect();
        }
        series
    }

    /// At one point, for each node of a feature with limits: `per_spin` for each spin from there on, times the
    /// generating function of the win before that spin, plus `at_end` times that of the whole win.
    fn pass(&self, limited: &LimitedFeature, point: usize, (per_spin, at_end): (f64, f64)) -> Vec<Complex> {
        let terms: Vec<(usize, Complex)> =
            self.free.iter().map(|(award, spectrum)| (limited.class(*award), spectrum[point])).collect();
        let mut values = Vec::with_capacity(limited.size() + 1);
        limited.pass(&mut values, at_end.into(), |after| {
            terms.iter().fold(per_spin.into(), |sum: Complex, &(class, term)| sum + term * after.get(class))
        });
        values
    }

    /// At one point, the generating function of a feature's win, by the spins that start it.
    fn features(&self, point: usize) -> impl Fn(u32) -> Complex {
        let nodes = self.limited.map(|limited| (limited, self.pass(limited, point, (0.0, 1.0))));
        move |award| {
            nodes
                .as_ref()
                .map_or_else(|| self.family[point].powu(award), |(limited, values)| limited.at_start(values, award))
        }
    }

    fn spectra(&self, spins: &Spins) -> Spectra {
        let spectrum = |same: &[Spin]| {
            let mut cells = vec![0.0; self.fourier.len()];
            for spin in same {
                cells[(spin.pay % self.fourier.len() as u64) as usize] +=
                    spin.probability * libm::exp(self.tilt * spin.pay as f64);
            }
            (same[0].award, self.fourier.forward(&cells))
        };
        spins.by_award().map(spectrum).collect()
    }

    /// Newton's method from 0. Its iterates are power series whose terms rise to G's, so it finds the right root.
    fn solve(&self, point: usize) -> Complex {
        let mut family = Complex::ZERO;
        for _ in 0..60 {
            let (mut value, mut slope) = (Complex::ZERO, Complex::ZERO);
            for (award, spectrum) in &self.free {
                if *award == 0 {
                    value += spectrum[point];
                } else {
                    let term = spectrum[point] * family.powu(award - 1);
                    value += term * family;
                    slope += term * f64::from(*award);
                }
            }
            let step = (value - family) / (1.0 - slope);
            family += step;
            if step.norm_sqr() <= 1e-26 * family.norm_sqr() {
                break;
            }
        }
        family
    }

    /// The chance of each win of a `first` spin and its feature, × e^(tilt × win).
    pub fn tilted_wins(&self, first: &Spins) -> Vec<f64> {
        let first = self.spectra(first);
        self.invert(&|point| {
            let feature = self.features(point);
            first.iter().map(|(award, spectrum)| spectrum[point] * feature(*award)).sum()
        })
    }

    /// For each of the first `cells` wins, the chance that `award` free spins win more than it.
    pub fn survival(&self, award: u32, cells: usize) -> Vec<f64> {
        let (radius, roots) = (libm::exp(self.tilt), self.fourier.roots());
        self.untilted(cells, &|point| (1.0 - self.features(point)(award)) / (1.0 - roots[point] * radius))
    }

    /// For each of the first `cells` wins, the mean number of spins that start with it won, in a feature of `award`.
    pub fn visits(&self, award: u32, cells: usize) -> Vec<f64> {
        self.untilted(cells, &|point| {
            if let Some(limited) = self.limited {
                return limited.at_start(&self.pass(limited, point, (1.0, 0.0)), award);
            }
            let family = self.family[point];
            let again = self.free.iter().map(|(award, spectrum)| spectrum[point] * geometric_sum(family, *award));
            geometric_sum(family, award) / (1.0 - again.sum::<Complex>())
        })
    }

    fn invert(&self, value: &dyn Fn(usize) -> Complex) -> Vec<f64> {
        self.fourier.inverse((0..self.fourier.roots().len()).map(value).collect())
    }

    fn untilted(&self, cells: usize, value: &dyn Fn(usize) -> Complex) -> Vec<f64> {
        let terms = self.invert(value);
        terms.iter().take(cells).enumerate().map(|(cell, term)| term * libm::exp(-self.tilt * cell as f64)).collect()
    }
}

/// 1 + ratio + … + ratio^(terms − 1), without a division that would fail near 1.
fn geometric_sum(ratio: Complex, terms: u32) -> Complex {
    let (mut sum, mut power) = (Complex::ZERO, Complex::ONE);
    for bit in (0..u32::BITS - terms.leading_zeros()).rev() {
        (sum, power) = (sum + sum * power, power * power);
        if terms >> bit & 1 == 1 {
            (sum, power) = (sum + power, power * ratio);
        }
    }
    sum
}
