//! Plays the spins of a sample, or of a full count, a part at a time.

use std::ops::Range;
use std::sync::Arc;

use super::Observer;
use super::proposal::Mixture;
use super::sums::SpinSums;
use crate::boards::Spinner;
use crate::game::Rules;
use crate::pay::Screen;
use crate::rng::{Purpose, Repeating, Seed, Stream};

/// A sample is made smaller where its spins have more boards than this on average.
const USUAL_BOARDS: f64 = 3.0;
const PILOT_SPINS: usize = 300;

pub(crate) struct Sampler {
    pub spinner: Spinner,
    mixture: Mixture,
    seed: Seed,
}

impl Sampler {
    pub fn new(rules: &Arc<Rules>, seed: &Seed) -> Self {
        Self { spinner: Spinner::new(rules), mixture: Mixture::new(rules), seed: seed.clone() }
    }

    /// The spins of these rules that take about as long as `usual` spins by the general rules.
    pub fn spins_for(&self, usual: usize) -> usize {
        let (mut stream, mut screen) = (Stream::new(&self.seed, Purpose::Sample, "pilot", 0), Screen::default());
        let boards_of = |_| {
            self.spinner.spin(&mut stream, &mut screen);
            1 + screen.trace.depth
        };
        let boards = (0..PILOT_SPINS).map(boards_of).sum::<usize>() as f64 / PILOT_SPINS as f64;
        let speed = if self.spinner.rules.is_traced() { self.spinner.speed() } else { 1 };
        let spins = (usual * speed) as f64 * (USUAL_BOARDS / boards).min(1.0);
        (spins.ceil() as usize).next_multiple_of(self.mixture.turns())
    }

    /// The part of a sample that has this number. Parts are independent.
    pub fn sample(&mut self, number: u64, spins: usize, observer: &mut dyn Observer) -> SpinSums {
        let (mut stream, mut screen) = (Stream::new(&self.seed, Purpose::Sample, "", number), Screen::default());
        let (mut sums, is_traced) = (SpinSums::default(), self.spinner.rules.is_traced());
        for turn in 0..spins {
            let (score, weight) = self.mixture.spin(&self.spinner, turn, &mut stream, &mut screen);
            sums.add(&self.spinner.rules, is_traced, score, weight, &screen.trace);
            observer.board(score, weight, &screen);
        }
        sums
    }

    /// For each reel, the stops that can come up, with their weights.
    fn stops(&self) -> Vec<Vec<(u32, f64)>> {
        let rules = &self.spinner.rules;
        let of_reel = |col: usize| {
            let weight = |stop: usize| rules.stop_weights.as_ref().map_or(1.0, |odds| odds[col].weights()[stop]);
            let stops = (0..rules.stop_chances(col).count()).map(|stop| (stop as u32, weight(stop)));
            stops.filter(|&(_, weight)| weight > 0.0).collect()
        };
        (0..rules.cols).map(of_reel).collect()
    }

    /// The ways in which the reels can stop.
    pub fn cycle(&self) -> f64 {
        self.stops().iter().map(|stops| stops.len() as f64).product()
    }

    /// Plays some of those once each. The rules must draw nothing but their stops.
    pub fn count(&self, positions: Range<u64>) -> SpinSums {
        let (reels, mut rest) = (self.stops(), positions.start);
        let digit = |stops: &Vec<_>| {
            let place = rest % stops.len() as u64;
            rest /= stops.len() as u64;
            place as usize
        };
        let mut places: Vec<usize> = reels.iter().map(digit).collect();
        let (mut sums, mut screen, mut stops) = (SpinSums::default(), Screen::default(), vec![0; reels.len()]);
        let is_traced = self.spinner.rules.is_traced();
        for _ in positions {
            let mut weight = 1.0;
            for ((stop, &place), reel) in stops.iter_mut().zip(&places).zip(&reels) {
                *stop = reel[place].0;
                weight *= reel[place].1;
            }
            let score = self.spinner.spin_by(&mut Repeating(stops.iter()), &mut screen);
            sums.add(&self.spinner.rules, is_traced, score, weight, &screen.trace);
            for (place, reel) in places.iter_mut().zip(&reels) {
                *place = if *place + 1 == reel.len() { 0 } else { *place + 1 };
                if *place > 0 {
                    break;
                }
            }
        }
        sums
    }
}
