//! Boards dealt at random and scored: the cheapest census, and enough for common ranges.

use rustc_hash::FxHashMap;

use super::{Census, Class, Estimate, near, totals};
use crate::boards::Chance;
use crate::feature::Share;
use crate::game::{Boards, Rules, SymbolId, Units};
use crate::pay::{Score, Scorer};
use crate::pools::cache::Cached;
use crate::pools::target::Target;
use crate::rng::Stream;

pub(super) struct Dealt {
    boards: Boards,
    /// Each score that came up, in order, with the places of its boards.
    classes: Vec<(Score, Vec<u32>)>,
    /// A bound on any board's pay.
    top: Units,
}

impl Dealt {
    pub fn new(rules: &Rules, chance: &Chance, scorer: &Scorer, count: usize, top: Units, stream: &mut Stream) -> Self {
        let mut boards = Boards::new(rules.rows, rules.cols);
        let mut board = vec![0; rules.cells()];
        let mut classes: FxHashMap<Score, Vec<u32>> = FxHashMap::default();
        for index in 0..count as u32 {
            chance.deal(stream, &mut board);
            boards.push(&board);
            classes.entry(scorer.score(&board)).or_default().push(index);
        }
        let mut classes: Vec<_> = classes.into_iter().collect();
        classes.sort_unstable_by_key(|&(score, _)| score);
        Self { boards, classes, top }
    }

    pub fn len(&self) -> usize {
        self.boards.len()
    }
}

impl Cached for Dealt {
    fn bytes(&self) -> usize {
        self.boards.bytes() + self.len() * 6 + self.classes.len() * 48
    }
}

impl Census for Dealt {
    fn is_exact(&self) -> bool {
        false
    }

    fn classes(&self, target: &Target) -> Vec<Class> {
        let inside =
            self.classes[near(&self.classes, target, |class| class.0)].iter().filter(|class| target.contains(class.0));
        let share = |(score, places): &(Score, Vec<u32>)| Share {
            score: *score,
            probability: places.len() as f64 / self.len() as f64,
        };
        inside.map(|class| Class { share: share(class), boards: f64::INFINITY }).collect()
    }

    fn estimate(&self, target: &Target) -> Estimate {
        let classes = self.classes(target);
        let shares = || classes.iter().map(|class| class.share);
        let (probability, pay) = totals(shares());
        if probability == 0.0 {
            return Estimate::default();
        }
        let (dealt, mean) = (self.len() as f64, pay / probability);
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
        let Ok(class) = self.classes.binary_search_by_key(&score, |class| class.0) else { return };
        // They are in random order already; a random start gives each outcome its own.
        let places = &self.classes[class].1;
        let (early, late) = places.split_at(stream.below(places.len()));
        let _ = late.iter().chain(early).all(|&place| take(self.boards.get(place as usize)));
    }
}
