//! Boards dealt at random and scored: the cheapest census, and enough for common ranges.

use super::{Census, Class, Estimate, Terrain, near, totals};
use crate::boards::Chance;
use crate::feature::Share;
use crate::game::{Boards, SymbolId, Units};
use crate::pay::Score;
use crate::pools::cache::Cached;
use crate::pools::count::{Interner, scramble};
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

impl Dealt {
    /// Deals until there are `count` boards with those of an `earlier` deal, and keeps those that are in the target.
    pub fn new(terrain: &Terrain, target: &Target, earlier: Option<&Self>, count: usize, stream: &mut Stream) -> Self {
        let (rules, chance, scorer) = (&terrain.rules, terrain.chance(), terrain.scorer());
        let (mut boards, mut board) = (Boards::new(rules.rows, rules.cols), vec![0; rules.cells()]);
        let (mut classes, mut class_of) = (Vec::<Tally>::new(), Vec::new());
        if *target == Target::ANY {
            boards.reserve(count);
            class_of.reserve(count);
        }
        let mut known = Interner::default();
        known.reset(1_000);
        let mut keep = |score: Score, board: &[SymbolId]| {
            if target.contains(score) {
                // A pay has 54 bits and a count of scatters 7, and scrambling loses none.
                let class = known.number(scramble(score.pay << 7 | u64::from(score.scatters)));
                classes.extend((class == classes.len()).then_some(Tally { score, count: 0, start: 0 }));
                classes[class].count += 1;
                class_of.push(class as u32);
                boards.push(board);
            }
        };
        for (earlier, tally) in
            earlier.iter().flat_map(|&earlier| earlier.classes.iter().map(move |tally| (earlier, tally)))
        {
            earlier.places(tally).iter().for_each(|&place| keep(tally.score, earlier.boards.get(place as usize)));
        }
        for _ in earlier.map_or(0, |earlier| earlier.count)..count {
            chance.deal(stream, &mut board);
            keep(scorer.score(&board), &board);
        }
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
