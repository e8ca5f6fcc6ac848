//! Decides how many boards of each score a pool gets.
//!
//! Independent draws would miss a range's mean by several per cent. Here the range is cut into as many equally likely
//! slices as the pool has boards, and each slice gives the score that keeps the running total nearest to the truth.

use super::census::{Class, totals};
use super::target::Target;
use crate::rng::Stream;

/// A pool whose mean is further off than this part of the true one is mended, at some cost to its mix of pays.
const TOLERANCE: f64 = 0.001;

struct Quota<'a> {
    classes: &'a [Class],
    target: &'a Target,
    counts: Vec<usize>,
    /// The class of each board so far.
    picks: Vec<usize>,
    /// The pay of the slices so far, less that of their picks.
    owed: f64,
}

/// The number of boards for each class: `size` in all, or every board if there are no more than that.
pub(super) fn quota(classes: &[Class], target: &Target, size: usize, stream: &mut Stream) -> Vec<usize> {
    if classes.iter().map(|class| class.boards).sum::<f64>() <= size as f64 {
        return classes.iter().map(|class| class.boards as usize).collect();
    }
    let (probability, pay) = totals(classes.iter().map(|class| class.share));
    let mut quota = Quota { classes, target, counts: vec![0; classes.len()], picks: Vec::new(), owed: 0.0 };
    // Systematic sampling in order of scatter count gives each count its share of the pool. Pays fall in one count and
    // rise in the next, so that a slice that spans two counts still holds similar pays.
    let mut order: Vec<usize> = (0..classes.len()).collect();
    tiny_sort::stable::sort_by_key(&mut order, |&class| {
        let score = classes[class].share.score;
        (score.scatters, if score.scatters.is_multiple_of(2) { !score.pay } else { score.pay })
    });

    let slices_of = |place: usize| classes[order[place]].share.probability / probability * size as f64;
    let (mut place, mut left) = (0, slices_of(0));
    for _ in 0..size {
        let (first, mut needed) = (if left > 1e-9 { place } else { (place + 1).min(order.len() - 1) }, 1.0);
        while needed > left + 1e-9 && place + 1 < order.len() {
            quota.owed += left * quota.pay(order[place]);
            needed -= left;
            place += 1;
            left = slices_of(place);
        }
        quota.owed += needed * quota.pay(order[place]);
        left -= needed;
        quota.pick(&order[first.min(place)..=place]);
    }
    quota.mend(TOLERANCE * pay / probability * size as f64, stream);
    quota.counts
}

impl Quota<'_> {
    fn pay(&self, class: usize) -> f64 {
        self.classes[class].share.score.pay as f64
    }

    fn has_room(&self, class: usize) -> bool {
        (self.counts[class] as f64) < self.classes[class].boards
    }

    fn triggers(&self, class: usize) -> bool {
        self.target.triggers(self.classes[class].share.score)
    }

    /// Takes a board from one of a slice's classes or, if they have none left, from the class that is most like them.
    fn pick(&mut self, slice: &[usize]) {
        let distance = |class: usize, pay: f64| (self.pay(class) - pay).abs().to_bits();
        let within =
            slice.iter().copied().filter(|&class| self.has_room(class)).min_by_key(|&class| distance(class, self.owed));
        let elsewhere = || {
            let open = (0..self.classes.len()).filter(|&class| self.has_room(class));
            open.min_by_key(|&class| {
                (self.triggers(class) != self.triggers(slice[0]), distance(class, self.pay(slice[0])))
            })
        };
        if let Some(class) = within.or_else(elsewhere) {
            self.counts[class] += 1;
            self.picks.push(class);
            self.owed -= self.pay(class);
        }
    }

    /// Swaps random picks for random boards of the range wherever that brings the total nearer.
    fn mend(&mut self, tolerance: f64, stream: &mut Stream) {
        let mut total = 0.0;
        let add = |class: &Class| {
            total += class.share.probability;
            total
        };
        let cumulative: Vec<f64> = self.classes.iter().map(add).collect();
        for _ in 0..20 * self.picks.len() + 200 {
            if self.owed.abs() <= tolerance {
                return;
            }
            let at = stream.unit() * total;
            let new = cumulative.partition_point(|&sum| sum <= at).min(self.classes.len() - 1);
            let slot = stream.below(self.picks.len());
            let old = self.picks[slot];
            let owed = self.owed + self.pay(old) - self.pay(new);
            if owed.abs() < self.owed.abs() && self.has_room(new) && self.triggers(new) == self.triggers(old) {
                self.counts[old] -= 1;
                self.counts[new] += 1;
                (self.picks[slot], self.owed) = (new, owed);
            }
        }
    }
}
