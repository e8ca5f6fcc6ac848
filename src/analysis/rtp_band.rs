//! Where the RTP of many rounds falls, from the distribution of one.
//!
//! A normal curve is far off for a skewed game, even after thousands of rounds. The total of n rounds has the Laplace
//! transform φ^n, where φ is that of one round. A Fourier series of it gives the total's distribution function (the
//! method of Abate and Whitt), in which the band's ends are found by bisection.

use std::f64::consts::TAU;

use super::fourier::Complex;
use super::search::boundary;
use super::top::Prize;
use crate::output::output;

const ROUNDS: [f64; 6] = [1e3, 1e4, 1e5, 1e6, 1e7, 1e8];
/// Wins that agree in this many leading bits are taken together.
const GROUP_BITS: u32 = 6;
/// The most that this grouping moves an end, as a share of the band's width.
const GROUPING_ERROR: f64 = 0.002;
/// What wraps around the series' period is damped by e^−DAMPING.
const DAMPING: f64 = 18.0;
const MOST_TERMS: usize = 2048;
/// A term of the series this small is noise.
const NEGLIGIBLE: f64 = 1e-11;
/// The series cannot tell a tail smaller than this.
const SMALLEST_TAIL: f64 = 1e-6;

output! {
    /// Where the RTP of some rounds falls, from the round's own distribution. It is as likely to be under `low` as over
    /// `high`.
    #[derive(Copy)]
    pub struct RtpBand {
        /// Rounds played.
        pub rounds: f64,
        /// Not below 0.
        pub low: f64,
        /// The upper end.
        pub high: f64,
        /// How far either end may be off. The ends are found numerically, so it is 0 only if every round wins the same.
        pub std_error: f64,
    }
}

/// The bands of a round with these `wins`, which are multiples of `step` and have this `mean`.
pub(super) fn rtp_bands(wins: &[Prize], step: f64, mean: f64, cost: f64, confidence: f64) -> Vec<RtpBand> {
    let groups = grouped(wins);
    // The wins too rare to list still count toward the mean.
    let unlisted = mean - groups.iter().map(|prize| prize.win * prize.probability).sum::<f64>();
    let band = |rounds: f64| {
        if wins.len() < 2 {
            return RtpBand { rounds, low: mean / cost, high: mean / cost, std_error: 0.0 };
        }
        let (low, high, error) = quantiles(&groups, rounds, (1.0 - confidence) / 2.0);
        let rtp = |total: f64| (total / rounds + unlisted).max(0.0) / cost;
        let error = error + step / 2.0 + GROUPING_ERROR * (high - low);
        RtpBand { rounds, low: rtp(low), high: rtp(high), std_error: error / rounds / cost }
    };
    ROUNDS.map(band).into()
}

/// The wins above 0, with each group of close ones replaced by two that have its mean and variance.
fn grouped(wins: &[Prize]) -> Vec<Prize> {
    let group = |prize: &Prize| prize.win.to_bits() >> (f64::MANTISSA_DIGITS - 1 - GROUP_BITS);
    let mut groups = Vec::new();
    for close in wins[wins.partition_point(|prize| prize.win == 0.0)..].chunk_by(|a, b| group(a) == group(b)) {
        if close.len() <= 2 {
            groups.extend(close);
            continue;
        }
        let chance: f64 = close.iter().map(|prize| prize.probability).sum();
        let mean = close.iter().map(|prize| prize.probability * prize.win).sum::<f64>() / chance;
        let variance = close.iter().map(|prize| prize.probability * (prize.win - mean).powi(2)).sum::<f64>() / chance;
        let ends = [mean - variance.sqrt(), mean + variance.sqrt()];
        groups.extend(ends.map(|win| Prize { win, probability: chance / 2.0 }));
    }
    groups
}

/// The totals of `rounds` that have the chance `tail` below and above them, and how far smoothing may have moved them.
fn quantiles(wins: &[Prize], rounds: f64, tail: f64) -> (f64, f64, f64) {
    let (least, most) = limits(wins, rounds, tail);
    if most <= least || tail < SMALLEST_TAIL {
        return (least, most, (most - least) / 2.0);
    }
    let period = 2.0 * (most - least);
    let point = |term: usize| Complex::new(DAMPING / period, TAU * term as f64 / period);
    let mut terms = transform(wins, rounds, least, &point);
    // Where single totals stand out the terms never die away, so the total is blurred by a narrow normal curve.
    let blur = if terms.len() == MOST_TERMS { 7.0 / point(MOST_TERMS).im } else { 0.0 };
    for (index, term) in terms.iter_mut().enumerate() {
        let z = point(index);
        *term *= exp(z * z * (blur * blur / 2.0)) / z * (if index == 0 { 1.0 } else { 2.0 } / period);
    }
    let chance_up_to = |total: f64| {
        let turn = exp(Complex::new(0.0, point(1).im * (total - least)));
        terms.iter().rev().fold(Complex::ZERO, |sum, term| sum * turn + term).re
            * libm::exp(point(0).re * (total - least))
    };
    let quantile = |level: f64| boundary(least, most, &|total| chance_up_to(total) >= level);
    (quantile(tail), quantile(1.0 - tail), 3.0 * blur)
}

/// A total that `rounds` all but never stay under, and one that they pass with at most the chance `tail`.
fn limits(wins: &[Prize], rounds: f64, tail: f64) -> (f64, f64) {
    // Half the tail is for runs that have a win above `large`, and half for the others.
    let mut above = 0.0;
    let is_common = |prize: &&Prize| {
        above += prize.probability;
        above * rounds > tail / 2.0
    };
    let large = wins.iter().rev().find(is_common).map_or(0.0, |prize| prize.win);
    let (mut mean, mut square) = (0.0, 0.0);
    for prize in wins {
        let win = prize.win.min(large);
        (mean, square) = (mean + prize.probability * win, square + prize.probability * win * win);
    }
    let (deviation, log_odds) = ((rounds * square).sqrt(), libm::log(2.0 / tail));
    let cantelli = deviation * (2.0 / tail).sqrt();
    let bernstein = deviation * (2.0 * log_odds).sqrt() + log_odds * large * 2.0 / 3.0;
    // Wins are never negative, so the chance of falling d deviations short is under e^(−d² ÷ 2).
    let fall = deviation * (2.0 * log_odds.max(24.0)).sqrt();
    ((rounds * mean - fall).max(0.0), rounds * mean + cantelli.min(bernstein))
}

/// E[e^(−z × (total − origin))] at each point z, for as long as it matters.
fn transform(wins: &[Prize], rounds: f64, origin: f64, point: &dyn Fn(usize) -> Complex) -> Vec<Complex> {
    // Each win keeps e^(−z × win) − 1 and its factor from point to point less 1. With the 1 in them they would lose
    // the digits that a hundred million rounds bring out.
    let start = |prize: &Prize| {
        let (sin, cos) = libm::sincos(point(1).im * prize.win / 2.0);
        (Complex::from(libm::expm1(-point(0).re * prize.win)), Complex::new(-2.0 * sin * sin, -2.0 * sin * cos))
    };
    let mut powers: Vec<(Complex, Complex)> = wins.iter().map(start).collect();
    let (mut terms, mut needed) = (Vec::new(), 1);
    // A jackpot makes the terms die away and come back, so they are followed well past the last that mattered.
    while terms.len() < MOST_TERMS.min(4 * needed) {
        let mut sum = Complex::ZERO;
        for ((power, factor), prize) in powers.iter_mut().zip(wins) {
            sum += *power * prize.probability;
            *power += *factor + *power * *factor;
        }
        let log_size = libm::log1p((2.0 * sum.re + sum.norm_sqr()).max(-1.0)) / 2.0;
        let log = Complex::new(log_size, libm::atan2(sum.im, 1.0 + sum.re));
        let term = exp(log * rounds + point(terms.len()) * origin);
        terms.push(term);
        if term.norm_sqr() > NEGLIGIBLE * NEGLIGIBLE {
            needed = terms.len();
        }
    }
    if 8 * needed < 7 * MOST_TERMS {
        terms.truncate(needed);
    }
    terms
}

fn exp(z: Complex) -> Complex {
    let (sin, cos) = libm::sincos(z.im);
    Complex::new(cos, sin) * libm::exp(z.re)
}
