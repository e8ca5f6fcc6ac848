//! Plays every course of a board once, with the code that plays real ones.

use crate::boards::Spinner;
use crate::game::Rules;
use crate::pay::{Score, Screen};
use crate::rng::{Draw, Odds, Site};

/// Walks the tree of draws depth first: each board repeats the last one's draws but for the last that has another result.
#[derive(Default)]
struct Enumerator {
    /// The result of each draw so far, and the one that comes after it.
    path: Vec<(usize, Option<usize>)>,
    depth: usize,
    chance: f64,
}

impl Enumerator {
    /// `first_from` gives the first possible result from some result on.
    #[inline]
    fn take(&mut self, first_from: impl Fn(usize) -> Option<usize>) -> usize {
        if self.depth == self.path.len() {
            self.path.push((first_from(0).unwrap_or(0), None));
        }
        let (result, next) = &mut self.path[self.depth];
        *next = first_from(*result + 1);
        self.depth += 1;
        *result
    }

    /// Moves to the next course, and tells whether there is one.
    fn advance(&mut self) -> bool {
        while let Some((_, next)) = self.path.pop() {
            if let Some(next) = next {
                self.path.push((next, None));
                return true;
            }
        }
        false
    }
}

impl Draw for Enumerator {
    fn even(&mut self, _: Site, count: usize) -> usize {
        self.chance /= count as f64;
        self.take(|result| (result < count).then_some(result))
    }

    fn weighted(&mut self, _: Site, odds: &Odds) -> usize {
        let result = self.take(|from| (from..odds.weights().len()).find(|&result| odds.weights()[result] > 0.0));
        self.chance *= odds.probability(result);
        result
    }
}

/// A bound that the number of courses cannot be under.
pub(crate) fn fewest_courses(rules: &Rules) -> f64 {
    let on_reel = |col: usize| -> f64 {
        let of_height = |&height: &u64| match &rules.cell_weights {
            Some(odds) => libm::pow(odds[col].values().len() as f64, height as f64),
            None => rules.stop_chances(col).filter(|&chance| chance > 0.0).count() as f64,
        };
        rules.heights.0[col].values().iter().map(of_height).sum()
    };
    (0..rules.cols).map(on_reel).product()
}

/// Hands `visit` each course with its chance. Returns false, having visited only some, if there are more than `most`.
pub(crate) fn enumerate(spinner: &Spinner, most: usize, visit: &mut dyn FnMut(Score, f64, &Screen)) -> bool {
    let (mut enumerator, mut screen) = (Enumerator::default(), Screen::default());
    fewest_courses(&spinner.rules) <= most as f64
        && (0..most).any(|_| {
            (enumerator.depth, enumerator.chance) = (0, 1.0);
            let score = spinner.spin(&mut enumerator, &mut screen);
            visit(score, enumerator.chance, &screen);
            !enumerator.advance()
        })
}
