//! Whole spins or rounds, as the results of their draws.

use super::{Draw, Odds, Site};

/// The entries of a pool of algorithm 2.
#[derive(Debug, Default)]
pub(crate) struct Courses {
    draws: Vec<Box<[u32]>>,
    /// `None` if there are no entries.
    odds: Option<Odds>,
}

impl Courses {
    /// Each with its weight.
    pub fn new(entries: Vec<(Box<[u32]>, f64)>) -> Self {
        let (draws, weights): (Vec<_>, Vec<_>) = entries.into_iter().unzip();
        Self { odds: (!draws.is_empty()).then(|| Odds::new(weights)), draws }
    }

    pub fn len(&self) -> usize {
        self.draws.len()
    }

    pub fn get(&self, index: usize) -> &[u32] {
        self.draws.get(index).map_or(&[], |draws| draws)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&[u32], f64)> {
        self.draws.iter().map(|draws| &**draws).zip(self.odds.iter().flat_map(|odds| odds.weights()).copied())
    }

    pub fn probability(&self, index: usize) -> f64 {
        self.odds.as_ref().map_or(0.0, |odds| odds.probability(index))
    }

    /// The place of one, by weight.
    pub fn pick(&self, draw: &mut (impl Draw + ?Sized)) -> usize {
        self.odds.as_ref().map_or(0, |odds| draw.weighted(Site::PoolBoard, odds))
    }

    pub fn bytes(&self) -> usize {
        self.draws.iter().map(|draws| 48 + size_of_val(&**draws)).sum()
    }
}

/// Gives stored results in turn, and notes any that does not fit its draw.
pub(crate) struct Verifying<'a> {
    draws: std::slice::Iter<'a, u32>,
    pub has_failed: bool,
}

impl<'a> Verifying<'a> {
    pub fn new(draws: &'a [u32]) -> Self {
        Self { draws: draws.iter(), has_failed: false }
    }

    /// Whether all have fitted, and none is left.
    pub fn is_used_up(&self) -> bool {
        !self.has_failed && self.draws.len() == 0
    }
}

impl Draw for Verifying<'_> {
    fn even(&mut self, _: Site, count: usize) -> usize {
        let result = self.draws.next().map(|&result| result as usize).filter(|&result| result < count);
        self.has_failed |= result.is_none();
        result.unwrap_or(0)
    }

    fn weighted(&mut self, site: Site, odds: &Odds) -> usize {
        let result = self.even(site, odds.weights().len());
        // Only the weights of outcomes can have changed since the draws were made.
        self.has_failed |= site != Site::Outcome && odds.weights()[result] == 0.0;
        result
    }

    fn course(&mut self, _: &Courses) -> Option<usize> {
        None
    }
}
