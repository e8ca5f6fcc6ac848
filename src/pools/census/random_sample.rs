//! Boards dealt at random and scored: the cheapest census, and enough for common ranges.

use super::{Census, CensusPlanner, Class, TargetEstimate, near, totals};
use crate::boards::BoardDistribution;
use crate::game::{Boards, SymbolId, Units};
use crate::pay::Score;
use crate::payoff::ScoreProbability;
use crate::pools::cache::Cached;
use crate::pools::count::{Interner, score_key};
use crate::pools::target::Target;
use crate::rng::Stream;

pub(super) struct RandomSample {
    /// How many boards were dealt.
    pub count: usize,
    /// Those that were kept.
    boards: Boards,
    /// Their places, class by class.
    places: Vec<u32>,
    /// In order of score.
    classes: Vec<ScoreCount>,
    /// A bound on any board's pay.
    top: Units,
}

struct ScoreCount {
    score: Score,
    count: u32,
    /// Where its boards start in `places`.
    start: u32,
}

/// A deal under way: the boards so far that are in the target, and the class of each.
struct SampleBuilder<'a> {
    planner: &'a CensusPlanner,
    target: &'a Target,
    boards: Boards,
    classes: Vec<ScoreCount>,
    class_of: Vec<u32>,
    known: Interner,
}

impl SampleBuilder<'_> {
    /// WebAssembly engines optimise a function between its calls, so one long loop would stay slow on a first visit.
    const BATCH: usize = 256;

    /// Counts a board that is about to be kept.
    #[inline(always)]
    fn count(&mut self, score: Score) {
        let class = self.known.number(score_key(score));
        if class == self.classes.len() {
            self.classes.push(ScoreCount { score, count: 0, start: 0 });
        }
        self.classes[class].count += 1;
        self.class_of.push(class as u32);
    }

    #[inline(never)]
    fn take_over(&mut self, earlier: &RandomSample, class_count: &ScoreCount) {
        for &place in earlier.places(class_count) {
            self.count(class_count.score);
            self.boards.push(earlier.boards.get(place as usize));
        }
    }

    /// Deals `count` boards, at most a batch, for which `cells` has room.
    #[inline(never)]
    fn deal(&mut self, count: usize, cells: &mut [SymbolId], stream: &mut Stream) {
        let (chance, scorer, size) = (self.planner.chance(), self.planner.scorer(), self.planner.rules.cells());
        let mut kept = 0;
        for _ in 0..count {
            let board = &mut cells[kept..kept + size];
            chance.deal(stream, board);
            let scatters = scorer.scatters(board);
            if self.target.band(scatters).is_none() {
                continue;
            }
            let score = Score::new(scorer.pay(board, scatters), scatters);
            if self.target.contains(score) {
                self.count(score);
                kept += size;
            }
        }
        self.boards.push(&cells[..kept]);
    }
}

impl RandomSample {
    /// Deals until there are `count` boards with those of an `earlier` deal, and keeps those that are in the target.
    pub fn new(
        planner: &CensusPlanner,
        target: &Target,
        earlier: Option<&Self>,
        count: usize,
        stream: &mut Stream,
    ) -> Self {
        let (rules, known) = (&planner.rules, Interner::with_room(1_000));
        let boards = Boards::new(rules.rows, rules.cols);
        let mut sampler = SampleBuilder { planner, target, boards, classes: Vec::new(), class_of: Vec::new(), known };
        if *target == Target::ANY {
            sampler.boards.reserve(count);
            sampler.class_of.reserve(count);
        }
        if let Some(earlier) = earlier {
            for class_count in earlier.classes.iter().filter(|class_count| target.contains(class_count.score)) {
                sampler.take_over(earlier, class_count);
            }
        }
        let mut cells = vec![0; SampleBuilder::BATCH * rules.cells()];
        for dealt in (earlier.map_or(0, |earlier| earlier.count)..count).step_by(SampleBuilder::BATCH) {
            sampler.deal(SampleBuilder::BATCH.min(count - dealt), &mut cells, stream);
        }

        let SampleBuilder { boards, mut classes, class_of, .. } = sampler;
        classes.iter_mut().fold(0, |end, class_count| {
            class_count.start = end + class_count.count;
            class_count.start
        });
        let mut places = vec![0; class_of.len()];
        for (place, class) in (0..).zip(class_of) {
            let class_count = &mut classes[class as usize];
            class_count.start -= 1;
            places[class_count.start as usize] = place;
        }
        tiny_sort::stable::sort_by_key(&mut classes, |class_count| class_count.score);
        Self { count, boards, places, classes, top: planner.top_pay() }
    }

    fn places(&self, class_count: &ScoreCount) -> &[u32] {
        &self.places[class_count.start as usize..][..class_count.count as usize]
    }
}

impl Cached for RandomSample {
    const IS_SAMPLE: bool = true;

    fn bytes(&self) -> usize {
        self.boards.bytes() + size_of_val(&*self.places) + size_of_val(&*self.classes)
    }
}

impl Census for RandomSample {
    fn is_exact(&self) -> bool {
        false
    }

    fn classes(&self, target: &Target) -> Vec<Class> {
        let counts = &self.classes[near(&self.classes, target, |class_count| class_count.score)];
        let share = |class_count: &ScoreCount| ScoreProbability {
            score: class_count.score,
            probability: f64::from(class_count.count) / self.count as f64,
        };
        let inside = counts.iter().filter(|class_count| target.contains(class_count.score));
        inside.map(|class_count| Class { share: share(class_count), boards: f64::INFINITY }).collect()
    }

    fn estimate(&self, target: &Target) -> TargetEstimate {
        let classes = self.classes(target);
        let shares = || classes.iter().map(|class| class.share);
        let (probability, pay) = totals(shares());
        if probability == 0.0 {
            return TargetEstimate::default();
        }
        let (dealt, mean) = (self.count as f64, pay / probability);
        let hits = probability * dealt;
        let variance = shares().map(|s| s.probability * (s.score.pay as f64 - mean).powi(2)).sum::<f64>() / probability;
        // A pay too rare to have come up can still hold part of the mean: allow for one board at the very top.
        let unseen = (target.most().min(self.top) as f64 - mean) / hits;
        TargetEstimate {
            probability,
            error: (probability * (1.0 - probability).max(1.0 / dealt) / dealt).sqrt(),
            mean_error: (variance / hits + unseen * unseen).sqrt() / mean.max(1.0),
            support: hits,
        }
    }

    fn boards(
        &self,
        _: &BoardDistribution,
        score: Score,
        _: usize,
        stream: &mut Stream,
        take: &mut dyn FnMut(&[SymbolId]) -> bool,
    ) {
        let Ok(class) = self.classes.binary_search_by_key(&score, |class_count| class_count.score) else { return };
        // They are in random order already; a random start gives each outcome its own.
        let places = self.places(&self.classes[class]);
        let (early, late) = places.split_at(stream.below(places.len()));
        late.iter().chain(early).all(|&place| take(self.boards.get(place as usize)));
    }
}
