//! Boards dealt at random and scored: the cheapest census, and enough for common ranges.

use super::{Census, Class, Estimate, Terrain, near, totals};
use crate::boards::Chance;
use crate::game::{Boards, SymbolId, Units};
use crate::pay::Score;
use crate::payoff::Share;
use crate::pools::cache::Cached;
use crate::pools::count::{Interner, score_key};
use crate::pools::target::Target;
use crate::rng::Stream;

pub(super) struct Dealt {
    /// How many boards were dealt.
    pub count: usize,
    /// Those that were kept.
    boards: Boards,
    /// Their places, class by class.
    places: Vec<u32>,
    /// In order of score.
    classes: Vec<Tally>,
    /// A bound on any board's pay.
    top: Units,
}

struct Tally {
    score: Score,
    count: u32,
    /// Where its boards start in `places`.
    start: u32,
}

/// A deal under way: the boards so far that are in the target, and the class of each.
struct Dealing<'a> {
    terrain: &'a Terrain,
    target: &'a Target,
    boards: Boards,
    classes: Vec<Tally>,
    class_of: Vec<u32>,
    known: Interner,
}

impl Dealing<'_> {
    /// WebAssembly engines optimise a function between its calls, so one long loop would stay slow on a first visit.
    const BATCH: usize = 256;

    /// Counts a board that is about to be kept.
    #[inline(always)]
    fn count(&mut self, score: Score) {
        let class = self.known.number(score_key(score));
        if class == self.classes.len() {
            self.classes.push(Tally { score, count: 0, start: 0 });
        }
        self.classes[class].count += 1;
        self.class_of.push(class as u32);
    }

    #[inline(never)]
    fn take_over(&mut self, earlier: &Dealt, tally: &Tally) {
        for &place in earlier.places(tally) {
            self.count(tally.score);
            self.boards.push(earlier.boards.get(place as usize));
        }
    }

    /// Deals `count` boards, at most a batch, for which `cells` has room.
    #[inline(never)]
    fn deal(&mut self, count: usize, cells: &mut [SymbolId], stream: &mut Stream) {
        let (chance, scorer, size) = (self.terrain.chance(), self.terrain.scorer(), self.terrain.rules.cells());
        let mut kept = 0;
        for _ in 0..count {
            let board = &mut cells[kept..kept + size];
            chance.deal(stream, board);
            let scatters = scorer.scatters(board);
            if self.target.band(scatters).is_none() {
                continue;
            }
            let score = Score { pay: scorer.pay(board, scatters), scatters };
            if self.target.contains(score) {
                self.count(score);
                kept += size;
            }
        }
        self.boards.push(&cells[..kept]);
    }
}

impl Dealt {
    /// Deals until there are `count` boards with those of an `earlier` deal, and keeps those that are in the target.
    pub fn new(terrain: &Terrain, target: &Target, earlier: Option<&Self>, count: usize, stream: &mut Stream) -> Self {
        let (rules, known) = (&terrain.rules, Interner::with_room(1_000));
        let boards = Boards::new(rules.rows, rules.cols);
        let mut dealing = Dealing { terrain, target, boards, classes: Vec::new(), class_of: Vec::new(), known };
        if *target == Target::ANY {
            dealing.boards.reserve(count);
            dealing.class_of.reserve(count);
        }
        if let Some(earlier) = earlier {
            for tally in earlier.classes.iter().filter(|tally| target.contains(tally.score)) {
                dealing.take_over(earlier, tally);
            }
        }
        let mut cells = vec![0; Dealing::BATCH * rules.cells()];
        for dealt in (earlier.map_or(0, |earlier| earlier.count)..count).step_by(Dealing::BATCH) {
            dealing.deal(Dealing::BATCH.min(count - dealt), &mut cells, stream);
        }

        let Dealing { boards, mut classes, class_of, .. } = dealing;
        classes.iter_mut().fold(0, |end, tally| {
            tally.start = end + tally.count;
            tally.start
        });
        let mut places = vec![0; class_of.len()];
        for (place, class) in (0..).zip(class_of) {
            let tally = &mut classes[class as usize];
            tally.start -= 1;
            places[tally.start as usize] = place;
        }
        classes.sort_unstable_by_key(|tally| tally.score);
        Self { count, boards, places, classes, top: terrain.top_pay() }
    }

    fn places(&self, tally: &Tally) -> &[u32] {
        &self.places[tally.start as usize..][..tally.count as usize]
    }
}

impl Cached for Dealt {
    const IS_SAMPLE: bool = true;

    fn bytes(&self) -> usize {
        self.boards.bytes() + size_of_val(&*self.places) + size_of_val(&*self.classes)
    }
}

impl Census for Dealt {
    fn is_exact(&self) -> bool {
        false
    }

    fn classes(&self, target: &Target) -> Vec<Class> {
        let tallies = &self.classes[near(&self.classes, target, |tally| tally.score)];
        let share =
            |tally: &Tally| Share { score: tally.score, probability: f64::from(tally.count) / self.count as f64 };
        let inside = tallies.iter().filter(|tally| target.contains(tally.score));
        inside.map(|tally| Class { share: share(tally), boards: f64::INFINITY }).collect()
    }

    fn estimate(&self, target: &Target) -> Estimate {
        let classes = self.classes(target);
        let shares = || classes.iter().map(|class| class.share);
        let (probability, pay) = totals(shares());
        if probability == 0.0 {
            return Estimate::default();
        }
        let (dealt, mean) = (self.count as f64, pay / probability);
        let hits = probability * dealt;
        let variance = shares().map(|s| s.probability * (s.score.pay as f64 - mean).powi(2)).sum::<f64>() / probability;
        // A pay too rare to have come up can still hold part of the mean: allow for one board at the very top.
        let unseen = (target.most().min(self.top) as f64 - mean) / hits;
        Estimate {
            probability,
            error: (probability * (1.0 - probability).max(1.0 / dealt) / dealt).sqrt(),
            mean_error: (variance / hits + unseen * unseen).sqrt() / mean.max(1.0),
            support: hits,
        }
    }

    fn boards(
        &self,
        _: &Chance,
        score: Score,
        _: usize,
        stream: &mut Stream,
        take: &mut dyn FnMut(&[SymbolId]) -> bool,
    ) {
        let Ok(class) = self.classes.binary_search_by_key(&score, |tally| tally.score) else { return };
        // They are in random order already; a random start gives each outcome its own.
        let places = self.places(&self.classes[class]);
        let (early, late) = places.split_at(stream.below(places.len()));
        late.iter().chain(early).all(|&place| take(self.boards.get(place as usize)));
    }
}
