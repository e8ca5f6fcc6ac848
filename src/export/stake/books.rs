//! Weighted rounds: subsampled to a number, and calibrated to exact figures.

use super::PER_BET;
use crate::analysis::search::boundary;
use crate::solve::entropy::nearest;

/// One round, small enough to keep millions.
#[derive(Clone, Copy, Debug)]
pub(super) struct Book {
    /// In hundredths of the bet.
    pub payout: u64,
    /// A whole number once it is in a table.
    pub weight: f64,
    /// The number from which the sampler replays a feature, or else the class of the paid spin.
    pub origin: u32,
    pub is_feature: bool,
}

/// Sums over some rounds, each by its weight. Payouts are in hundredths of the bet.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct WeightedSums {
    pub mass: f64,
    pub payout: f64,
    pub square: f64,
    /// The weight of the rounds that win nothing, and of those that reach the cap.
    pub blank: f64,
    pub capped: f64,
}

impl WeightedSums {
    pub fn of(books: &[Book], cap: u64) -> Self {
        let mut sums = Self::default();
        for &Book { payout, weight, .. } in books {
            sums.mass += weight;
            sums.payout += weight * payout as f64;
            sums.square += weight * payout as f64 * payout as f64;
            sums.blank += if payout == 0 { weight } else { 0.0 };
            sums.capped += if payout == cap { weight } else { 0.0 };
        }
        sums
    }

    /// The RTP, hit rate and deviation at a price.
    pub fn figures(&self, cost: f64) -> [f64; 3] {
        let (mean, price) = (self.payout / self.mass, cost * PER_BET);
        [mean / price, 1.0 - self.blank / self.mass, (self.square / self.mass - mean * mean).max(0.0).sqrt() / price]
    }
}

/// Adds to `chosen` `count` books that stand for all the candidates, by systematic sampling in order of payout
/// with Horvitz–Thompson weights. `copies` bounds the books that one candidate can expect.
pub(super) fn subsample(mut candidates: Vec<Book>, count: usize, copies: (f64, f64), cap: u64, chosen: &mut Vec<Book>) {
    tiny_sort::stable::sort_by_key(&mut candidates, |book| (book.payout, book.origin));
    let sums = WeightedSums::of(&candidates, cap);
    let part = |value: f64, sum: f64| if sum > 0.0 { value / sum } else { 0.0 };
    let extremes = (3.0 / count as f64).max(0.001);
    // A round is sampled in proportion to its share of the chance, the RTP and the variance. Blank and capped rounds get
    // a little more, so that they are never left out.
    let size = |book: &Book| {
        let payout = book.payout as f64;
        let extreme = if book.payout == 0 { sums.blank } else { f64::from(u8::from(book.payout == cap)) * sums.capped };
        let spread = 0.6 / sums.mass + part(0.3 * payout, sums.payout) + part(0.1 * payout * payout, sums.square);
        book.weight * (spread + part(extremes, extreme))
    };
    let sizes: Vec<f64> = candidates.iter().map(size).collect();
    let expected = |size: f64, scale: f64| (size * scale).clamp(copies.0, copies.1);
    let is_enough = |log: f64| {
        let scale = libm::exp(log);
        sizes.iter().map(|&size| expected(size, scale)).sum::<f64>() >= count as f64
    };
    let scale = libm::exp(boundary(-10.0, 200.0, &is_enough));
    let mut due = 0.5;
    for (book, &size) in candidates.iter().zip(&sizes) {
        let expected = expected(size, scale);
        due += expected;
        let taken = due.floor();
        due -= taken;
        let weight = book.weight / if expected < 1.0 { expected } else { taken };
        chosen.extend(std::iter::repeat_n(Book { weight, ..*book }, taken as usize));
    }
}

/// Reweights books, which are in order of payout, to have the `wanted` sums, or as near as they can, by the
/// change of least relative entropy.
pub(super) fn calibrate(books: &mut [Book], wanted: &WeightedSums, cap: u64) {
    let found = WeightedSums::of(books, cap);
    // A chance of the cap that is far from the sample's is rounding noise in a very small number.
    let is_cap_known = (0.25..4.0).contains(&(wanted.capped / wanted.mass / (found.capped / found.mass)));
    let blank = if found.blank > 0.0 { wanted.blank.max(0.0) } else { 0.0 };
    let capped = if is_cap_known { wanted.capped } else { 0.0 };
    let mass = (wanted.mass - blank - capped).max(f64::MIN_POSITIVE);
    let mean = (wanted.payout - capped * cap as f64) / mass;
    let square = (wanted.square - capped * cap as f64 * cap as f64) / mass;

    let mut groups = Vec::new();
    for group in books.chunk_by_mut(|a, b| a.payout == b.payout) {
        match group[0].payout {
            0 => set_weight(group, blank),
            payout if payout == cap && is_cap_known => set_weight(group, capped),
            _ => groups.push(group),
        }
    }
    let start: Vec<f64> = groups.iter().map(|group| WeightedSums::of(group, cap).mass).collect();
    let fit = |square_scale: f64| {
        let miss = |group: &&mut [Book]| {
            let payout = group[0].payout as f64;
            vec![(payout / mean - 1.0) * 1e5, (payout * payout / square - 1.0) * square_scale]
        };
        let misses: Vec<_> = groups.iter().map(miss).collect();
        let odds = nearest(&start, &misses);
        (odds.iter().zip(&misses).map(|(chance, miss)| chance * miss[0]).sum::<f64>().abs() < 1e-3).then_some(odds)
    };
    // The mean comes first: the square is given up if both cannot be met.
    let odds = fit(1e3).or_else(|| fit(0.0)).unwrap_or(start);
    let total: f64 = odds.iter().sum();
    groups.into_iter().zip(odds).for_each(|(group, chance)| set_weight(group, mass * chance / total));
}

/// Scales books to a total weight.
fn set_weight(books: &mut [Book], total: f64) {
    let before: f64 = books.iter().map(|book| book.weight).sum();
    books.iter_mut().for_each(|book| book.weight = book.weight / before * total);
}
