//! The chance of each win of a spin or a round, with courses that show it.

use serde::{Deserialize, Serialize};

use super::first_spins::{Member, first_spins};
use super::mutation::MetropolisChain;
use super::player::{CoursePlayer, Mark, Subject};
use super::splitting::{self, Budget};
use crate::game::Game;
use crate::rng::{Purpose, Seed, Stream};

/// A survey is the mean of this many independent parts, which workers can share.
pub(crate) const SURVEY_PARTS: usize = 4;
/// The courses that each level of a part keeps.
const KEPT_COURSES: usize = 400;
/// For the first level of the rounds with features, on which the mean of a wide range rests.
const FEATURE_WORK: usize = 6_000_000;
const MOST_FEATURES: usize = 60_000;

/// All that was found of one mark.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Found {
    pub mark: Mark,
    pub chance: f64,
    /// The members that this rests on.
    pub(super) members: u32,
    /// The draws of some, each as likely as the others; perhaps of none.
    pub(super) courses: Vec<Box<[u32]>>,
}

/// One part of a survey.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Survey {
    /// In no order that can be relied on, and perhaps with a mark twice.
    pub found: Vec<Found>,
    /// The chance of the condition on a first spin, which all other chances are given.
    pub(super) condition: f64,
}

impl Survey {
    /// The part with a number. It is a pure function of the rules and the seed.
    pub fn part(game: &Game, subject: Subject, seed: &Seed, number: usize) -> Self {
        let mut chain = MetropolisChain::new(
            CoursePlayer::new(game, subject),
            Stream::new(seed, Purpose::Courses, "survey", number as u64),
        );
        let (mut first, condition) = first_spins(&mut chain);
        let mut survey = Self { found: Vec::new(), condition };
        splitting::sort(&mut first);
        let classes: Vec<&[Member]> = first.chunk_by(|a, b| a.0.mark.class == b.0.mark.class).collect();
        let chance = |members: &[Member]| members.iter().map(|member| member.1).sum::<f64>();
        let with_features = || classes.iter().filter(|members| members[0].0.mark.class > 0);
        let of_features: f64 = with_features().map(|members| chance(members)).sum();
        for &members in &classes {
            let is_plain = members[0].0.mark.class == 0;
            let share = if is_plain {
                1.0
            } else {
                (chance(members) / of_features + 1.0 / with_features().count() as f64) / 2.0
            };
            let is_unfinished = matches!(subject, Subject::Round(mode) if !is_plain || mode.paid_state().is_none());
            let members = if is_unfinished { finished(&mut chain, members, share) } else { members.to_vec() };
            let budget = budget(game, subject, is_plain, share);
            let offset = chain.stream.unit();
            splitting::split(&mut chain, members, budget, &mut |level| survey.keep(level, offset));
        }
        survey
    }

    /// Takes the members of a level, which are in order of pay and above all before them.
    fn keep(&mut self, members: &[Member], offset: f64) {
        let (same_marks, mut passed) = (members.chunk_by(|a, b| a.0.mark == b.0.mark), 0);
        let is_few = same_marks.clone().count() <= KEPT_COURSES;
        for same in same_marks {
            let due = |passed: usize| passed * KEPT_COURSES / members.len();
            let is_edge = passed == 0 || passed + same.len() == members.len();
            let count = (due(passed + same.len()) - due(passed)).max((is_few || is_edge).into()).min(same.len());
            passed += same.len();
            let mut courses: Vec<_> = splitting::spread(same.iter().map(|member| member.1), count, offset)
                .into_iter()
                .map(|index| same[index].0.draws())
                .collect();
            courses.dedup();
            self.found.push(Found {
                mark: same[0].0.mark,
                chance: same.iter().map(|member| member.1).sum(),
                members: same.len() as u32,
                courses,
            });
        }
    }

    pub fn with_classes(&self, class_of: &dyn Fn(u32) -> u32) -> Self {
        let renamed =
            |found: &Found| Found { mark: Mark { class: class_of(found.mark.class), ..found.mark }, ..found.clone() };
        Self { found: self.found.iter().map(renamed).collect(), condition: self.condition }
    }

    pub fn bytes(&self) -> usize {
        self.found
            .iter()
            .map(|found| {
                size_of::<Found>() + found.courses.iter().map(|draws| 24 + size_of_val(&**draws)).sum::<usize>()
            })
            .sum()
    }

    /// What some parts have found of the marks that `holds` lets through, with the mean of their chances.
    pub fn merged<'a>(parts: impl ExactSizeIterator<Item = &'a Self>, holds: &dyn Fn(Mark) -> bool) -> Vec<Found> {
        let count = parts.len() as f64;
        let mut all: Vec<&Found> = parts.flat_map(|part| &part.found).filter(|found| holds(found.mark)).collect();
        tiny_sort::stable::sort_by_key(&mut all, |found| found.mark);
        let merge = |same: &[&Found]| Found {
            mark: same[0].mark,
            chance: same.iter().map(|found| found.chance).sum::<f64>() / count,
            members: same.iter().map(|found| found.members).sum(),
            courses: same.iter().flat_map(|found| found.courses.iter().cloned()).collect(),
        };
        all.chunk_by(|a, b| a.mark == b.mark).map(merge).collect()
    }
}

/// Whole rounds that start as `first` do. `share` is their part of the work.
fn finished(chain: &mut MetropolisChain, first: &[Member], share: f64) -> Vec<Member> {
    const TRIED: usize = 50;
    let before = chain.work;
    splitting::resample(first, TRIED, 0.0, 0.5).iter().for_each(|(start, _)| _ = chain.finish(start));
    let count = (share * (FEATURE_WORK * TRIED / (chain.work - before).max(1)).min(MOST_FEATURES) as f64) as usize;
    let offset = chain.stream.unit();
    let starts = splitting::resample(first, count.max(TRIED), 0.1, offset);
    starts.into_iter().filter_map(|(start, weight)| Some((chain.finish(&start)?, weight))).collect()
}

fn budget(game: &Game, subject: Subject, is_plain: bool, share: f64) -> Budget {
    let is_traced =
        subject.first_state().is_some_and(|state| game.state(state).sets.iter().any(|set| set.rules.is_traced()));
    let (members, work, rarest) = match subject {
        // One board has a top pay, however rare.
        Subject::Spin(_) if is_plain => (6_000.0, 100_000.0, if is_traced { 1e-13 } else { 1e-40 }),
        Subject::Spin(_) => (3_000.0 * share, 50_000.0 * share, 1e-11),
        Subject::Round(_) if is_plain => (8_000.0, 150_000.0, 1e-13),
        Subject::Round(mode) => (12_000.0 * share, 1_000_000.0 * share, if mode.cap.is_some() { 1e-20 } else { 1e-11 }),
    };
    Budget { members: (members as usize).max(300), work: work as usize, rarest, levels: 60 }
}
