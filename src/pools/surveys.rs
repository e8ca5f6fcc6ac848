//! The surveys behind pools of algorithm 2, kept part by part, and what they say of a range.

use std::sync::Arc;

use super::cache::{self, Cached};
use super::coverage::{Coverage, NearestValues};
use crate::courses::{self, CoursePlayer, Mark, NearestMarks, SURVEY_PARTS, Selection, Subject, Survey, Wanted};
use crate::digest::{Digest, Key};
use crate::game::{Game, Outcome};
use crate::rng::{Purpose, Seed, Stream};

impl Cached for Survey {
    const IS_SAMPLE: bool = true;

    fn bytes(&self) -> usize {
        self.bytes()
    }
}

fn part_key(game: &Game, subject: Subject, seed: &Seed, number: usize) -> Key {
    Digest::default().bytes(subject.key(game)).bytes("survey").bytes(seed.to_string()).number(number as u64).key()
}

/// One part of a survey. If it is not kept, it is `given` by another worker, or else made here.
pub(crate) fn survey_part(
    game: &Game,
    subject: Subject,
    seed: &Seed,
    number: usize,
    given: Option<Survey>,
) -> Arc<Survey> {
    cache::get_or(part_key(game, subject, seed, number), || {
        given.unwrap_or_else(|| Survey::part(game, subject, seed, number))
    })
}

#[cfg(target_arch = "wasm32")]
pub(crate) fn has_survey_part(game: &Game, subject: Subject, number: usize) -> bool {
    cache::holds::<Survey>(&part_key(game, subject, &game.pools.seed, number))
}

/// A whole survey, with the exact chance of each mark where that is known.
pub(crate) struct Surveyed<'a> {
    game: &'a Game,
    subject: Subject<'a>,
    seed: &'a Seed,
    parts: Vec<Arc<Survey>>,
    exact: Option<Vec<(Mark, f64)>>,
}

impl<'a> Surveyed<'a> {
    pub fn new(game: &'a Game, subject: Subject<'a>, seed: &'a Seed, exact: Option<Vec<(Mark, f64)>>) -> Self {
        Self {
            game,
            subject,
            seed,
            parts: (0..SURVEY_PARTS).map(|number| survey_part(game, subject, seed, number, None)).collect(),
            exact,
        }
    }

    /// The same courses as those of another subject, in which each class becomes another.
    pub fn for_subject(self, subject: Subject<'a>, class_of: &dyn Fn(u32) -> u32) -> Self {
        let parts = self.parts.iter().map(|part| Arc::new(part.with_classes(class_of))).collect();
        Self { subject, parts, ..self }
    }

    /// In order. Exact chances may name one class for several.
    pub fn chances(&self) -> Vec<(Mark, f64)> {
        self.exact.clone().unwrap_or_else(|| self.found())
    }

    /// The same by the survey alone.
    pub fn found(&self) -> Vec<(Mark, f64)> {
        let mut all: Vec<(Mark, f64)> = self
            .parts
            .iter()
            .flat_map(|part| &part.found)
            .map(|found| (found.mark, found.chance / SURVEY_PARTS as f64))
            .collect();
        tiny_sort::stable::sort_by_key(&mut all, |entry| entry.0);
        all.chunk_by(|a, b| a.0 == b.0).map(|same| (same[0].0, same.iter().map(|entry| entry.1).sum())).collect()
    }

    /// The entries of an outcome's pool. One that `names_feature` takes a class that exact chances do not tell apart.
    pub fn select(&self, outcome: &Outcome, wanted: &Wanted, names_feature: bool, size: usize) -> Selection {
        let stream = Stream::new(self.seed, Purpose::Courses, &format!("pool {}", outcome.id), outcome.state as u64);
        let parts: Vec<&Survey> = self.parts.iter().map(|part| &**part).collect();
        let exact = self.exact.as_deref().filter(|_| !names_feature);
        courses::select((CoursePlayer::new(self.game, self.subject), stream), &parts, exact, wanted, size)
    }

    /// `bonus` is what a feature adds to a spin's value, in units. `gap` is that of its pool.
    pub fn coverage(&self, outcome: &Outcome, wanted: &Wanted, bonus: f64, gap: Option<NearestMarks>) -> Coverage {
        let sums = |chances: &mut dyn Iterator<Item = (Mark, f64)>| {
            chances
                .filter(|entry| entry.0.is_in(wanted))
                .fold((0.0, 0.0), |sums, (mark, chance)| (sums.0 + chance, sums.1 + chance * mark.value(bonus)))
        };
        let of_parts: Vec<(f64, f64)> = self
            .parts
            .iter()
            .map(|part| sums(&mut part.found.iter().map(|found| (found.mark, found.chance))))
            .collect();
        let count = SURVEY_PARTS as f64;
        let found = of_parts.iter().fold((0.0, 0.0), |mean, part| (mean.0 + part.0 / count, mean.1 + part.1 / count));
        // Student's t over the normal quantile, both at 95%, for so few parts.
        let error = 3.18 / 1.96
            * (of_parts.iter().map(|part| (part.0 - found.0).powi(2)).sum::<f64>() / (count * (count - 1.0))).sqrt();
        let exact = self
            .exact
            .as_ref()
            .filter(|_| outcome.feature.is_none())
            .map(|exact| sums(&mut exact.iter().copied()))
            .filter(|sums| sums.0 > 0.0);
        let (chance, mean) = exact.unwrap_or(found);
        Coverage::of(
            self.game,
            outcome,
            (chance, if exact.is_some() { 0.0 } else { error }),
            (chance > 0.0).then(|| mean / chance),
            gap.map(|gap| NearestValues::of_marks(gap, bonus)),
        )
    }
}

impl NearestValues {
    /// `bonus` is what a feature adds to a pay, in units.
    pub(crate) fn of_marks(NearestMarks { below, above, is_proven }: NearestMarks, bonus: f64) -> Self {
        let [below, above] = [below, above].map(|mark| mark.map(|mark| mark.value(bonus)));
        Self { below, above, is_proven }
    }
}
