//! A Markov chain over courses that leaves their odds as chance has them (single-site Metropolis–Hastings).
//!
//! A step draws one choice, one play or all plays from some play on anew, and plays the course again. Every other
//! choice keeps its result wherever it is still drawn from the same odds. Since new results come at their true odds,
//! only the numbers of choices and plays enter the chance of accepting the step.

use std::rc::Rc;

use super::player::{CoursePlayer, Mark, PlayDraw};
use crate::rng::{Draw, Odds, Repeating, Site, Stream};

/// A longer round is left out of every pool.
pub(super) const MOST_PLAYS: usize = 20_000;

/// One result, with what tells its odds from all others: their count if they are even, and else their address.
#[derive(Clone, Copy)]
struct Choice {
    result: u32,
    odds: u32,
    ends_play: bool,
}

#[derive(Clone, Default)]
pub(super) struct Course {
    choices: Vec<Choice>,
    plays: usize,
    pub mark: Mark,
}

impl Course {
    pub fn draws(&self) -> Box<[u32]> {
        self.choices.iter().filter(|choice| !choice.ends_play).map(|choice| choice.result).collect()
    }

    /// About the time that it takes to play.
    pub fn work(&self) -> usize {
        self.choices.len() + 4 * self.plays
    }

    /// The places of one play's choices.
    fn play(&self, index: usize) -> std::ops::Range<usize> {
        let mut ends = self.choices.iter().enumerate().filter(|(_, choice)| choice.ends_play).map(|(place, _)| place);
        let start = index.checked_sub(1).and_then(|earlier| ends.nth(earlier)).map_or(0, |end| end + 1);
        start..ends.next().unwrap_or(start)
    }
}

/// Gives the results of an old course where it can, and those of `fresh` elsewhere. It records the new course.
pub(super) struct Reusing<'a, D> {
    old: &'a [Choice],
    /// The next of those.
    place: usize,
    /// The places of those that are drawn anew.
    renewed: std::ops::Range<usize>,
    fresh: &'a mut D,
    new: &'a mut Course,
}

impl<D> Reusing<'_, D> {
    #[inline(always)]
    fn choose(&mut self, odds: u32, count: usize, fresh: impl FnOnce(&mut D) -> usize) -> usize {
        let old = self.old.get(self.place).filter(|old| !old.ends_play);
        let kept =
            old.filter(|old| old.odds == odds && (old.result as usize) < count && !self.renewed.contains(&self.place));
        self.place += usize::from(old.is_some());
        let result = kept.map_or_else(|| fresh(self.fresh), |old| old.result as usize);
        self.new.choices.push(Choice { result: result as u32, odds, ends_play: false });
        result
    }
}

impl<D: Draw> Draw for Reusing<'_, D> {
    fn even(&mut self, site: Site, count: usize) -> usize {
        self.choose(2 * count as u32 + 1, count, |fresh| fresh.even(site, count))
    }

    fn weighted(&mut self, site: Site, odds: &Odds) -> usize {
        self.choose(std::ptr::from_ref(odds) as usize as u32, odds.weights().len(), |fresh| fresh.weighted(site, odds))
    }
}

impl<D: Draw> PlayDraw for Reusing<'_, D> {
    fn end_play(&mut self) {
        self.place += self.old[self.place..].iter().position(|old| old.ends_play).map_or(0, |end| end + 1);
        self.new.choices.push(Choice { result: 0, odds: 0, ends_play: true });
        self.new.plays += 1;
    }
}

/// Plays up to `most` plays into `new`, with the choices of `old` but for those at the places `renewed`.
pub(super) fn play_into(
    player: &mut CoursePlayer,
    (old, renewed): (&Course, std::ops::Range<usize>),
    fresh: &mut impl Draw,
    most: usize,
    new: &mut Course,
) -> Option<()> {
    new.choices.clear();
    new.plays = 0;
    let mark =
        player.play(&mut Reusing { old: &old.choices, place: 0, renewed, fresh, new }, most, &mut |_, _, _, _| {});
    new.mark = mark?;
    Some(())
}

/// Repeats some draws, and multiplies their chances.
struct Likelihood<'a> {
    draws: Repeating<'a>,
    chance: f64,
}

impl Draw for Likelihood<'_> {
    fn even(&mut self, site: Site, count: usize) -> usize {
        self.chance /= count as f64;
        self.draws.even(site, count)
    }

    fn weighted(&mut self, site: Site, odds: &Odds) -> usize {
        let result = self.draws.weighted(site, odds);
        self.chance *= odds.probability(result);
        result
    }
}

pub(super) struct MetropolisChain<'a> {
    pub player: CoursePlayer<'a>,
    pub stream: Stream,
    proposed: Course,
    /// So far.
    pub work: usize,
}

impl<'a> MetropolisChain<'a> {
    pub fn new(player: CoursePlayer<'a>, stream: Stream) -> Self {
        Self { player, stream, proposed: Course::default(), work: 0 }
    }

    fn propose(&mut self, old: &Course, renewed: std::ops::Range<usize>) -> Option<()> {
        let played = play_into(&mut self.player, (old, renewed), &mut self.stream, MOST_PLAYS, &mut self.proposed);
        self.work += self.proposed.work();
        played.filter(|()| self.player.is_over())
    }

    /// A whole course that starts as `start` does.
    pub fn finish(&mut self, start: &Course) -> Option<Rc<Course>> {
        self.propose(start, 0..0).map(|()| Rc::new(self.proposed.clone()))
    }

    /// The course of some draws.
    pub fn of_draws(&mut self, draws: &[u32]) -> Option<Rc<Course>> {
        let mut course = Course::default();
        let mut repeating: &mut dyn Draw = &mut Repeating(draws.iter());
        play_into(&mut self.player, (&Course::default(), 0..0), &mut repeating, MOST_PLAYS, &mut course)
            .map(|()| Rc::new(course))
    }

    /// The chance that a course has just these draws.
    pub fn likelihood(&mut self, draws: &[u32]) -> f64 {
        let mut counted = Likelihood { draws: Repeating(draws.iter()), chance: 1.0 };
        let mut draw: &mut dyn Draw = &mut counted;
        play_into(&mut self.player, (&Course::default(), 0..0), &mut draw, MOST_PLAYS, &mut self.proposed);
        counted.chance
    }

    /// Takes one step within the courses that `is_allowed` lets through, and tells whether it has moved.
    pub fn step(&mut self, course: &mut Rc<Course>, is_allowed: &dyn Fn(Mark) -> bool) -> bool {
        let index = self.stream.below(course.plays);
        let (play, kind) = (course.play(index), self.stream.below(20));
        let is_single = kind < if course.plays == 1 { 18 } else { 11 } && !play.is_empty();
        let renewed = match kind {
            _ if is_single => Some(play.start + self.stream.below(play.len())).map_or(0..0, |place| place..place + 1),
            ..18 => play.clone(),
            _ => play.start..usize::MAX,
        };
        if self.propose(course, renewed).is_none() || !is_allowed(self.proposed.mark) {
            return false;
        }
        let choices = if is_single { play.len() as f64 / self.proposed.play(index).len() as f64 } else { 1.0 };
        let ratio = choices * course.plays as f64 / self.proposed.plays as f64;
        let is_accepted = ratio >= 1.0 || self.stream.unit() < ratio;
        if is_accepted {
            *course = Rc::new(self.proposed.clone());
        }
        is_accepted
    }
}
