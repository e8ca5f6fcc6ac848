//! Plays every course of a board once, with the code that plays real ones.

use crate::boards::Spinner;
use crate::game::Rules;
use crate::pay::{Score, Screen};
use crate::rng::{Draw, Odds, Purpose, Seed, Site, Stream};

/// Only cascades that all but never end come to this many: some seconds.
const MOST_BOARDS: usize = 30_000_000;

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

/// Follows one course at random, and multiplies the numbers of results that its draws had. The mean of that product is
/// the number of courses (Knuth's estimator).
struct Probe<'a> {
    stream: &'a mut Stream,
    product: f64,
}

impl Draw for Probe<'_> {
    fn even(&mut self, _: Site, count: usize) -> usize {
        self.product *= count as f64;
        self.stream.below(count)
    }

    fn weighted(&mut self, site: Site, odds: &Odds) -> usize {
        let mut possible = (0..odds.weights().len()).filter(|&result| odds.weights()[result] > 0.0);
        let chosen = self.even(site, possible.clone().count());
        possible.nth(chosen).unwrap_or(0)
    }
}

/// Whether a cascade's draws branch so widely that an enumeration would only be given up after long.
fn is_far_past(spinner: &Spinner, most: usize) -> bool {
    const PROBES: usize = 300;
    // By Markov's inequality, an estimate is this many times too high at most once in this many games.
    const MARGIN: f64 = 1e4;
    let (mut stream, mut screen) = (Stream::new(&Seed::default(), Purpose::Sample, "probe", 0), Screen::default());
    let probe = |_| {
        let mut probe = Probe { stream: &mut stream, product: 1.0 };
        spinner.spin_by(&mut probe, &mut screen);
        probe.product
    };
    spinner.rules.cascade.is_some() && (0..PROBES).map(probe).sum::<f64>() > PROBES as f64 * MARGIN * most as f64
}

/// Hands `visit` each course with its chance. Returns false, having visited only some, if there are more than `most`.
pub(crate) fn enumerate(spinner: &Spinner, most: usize, visit: &mut dyn FnMut(Score, f64, &Screen)) -> bool {
    let (mut enumerator, mut screen) = (Enumerator::default(), Screen::default());
    if fewest_courses(&spinner.rules) > most as f64 || is_far_past(spinner, most) {
        return false;
    }
    let mut boards = 0;
    for _ in 0..most {
        (enumerator.depth, enumerator.chance) = (0, 1.0);
        let score = spinner.spin_by(&mut enumerator, &mut screen);
        visit(score, enumerator.chance, &screen);
        boards += 1 + screen.trace.depth;
        if !enumerator.advance() {
            return true;
        }
        if boards > MOST_BOARDS {
            break;
        }
    }
    false
}
