//! The first spins of a survey, by importance sampling, so that rare triggers and rare boards are among them.

use std::rc::Rc;

use super::mutation::{self, Course, MetropolisChain};
use crate::rng::{Draw, Site};
use crate::sample::Mixture;

/// The work of one part's first spins, in draws, and the most spins that it buys.
const WORK: usize = 700_000;
const MOST_SPINS: usize = 40_000;

/// A course with the chance that it stands for.
pub(super) type Member = (Rc<Course>, f64);

/// Draws the reel set that it is told to.
struct OnSet<'a>(usize, &'a mut dyn Draw);

impl Draw for OnSet<'_> {
    fn even(&mut self, site: Site, count: usize) -> usize {
        self.1.even(site, count)
    }

    fn weighted(&mut self, site: Site, odds: &crate::rng::Odds) -> usize {
        if site == Site::ReelSet { self.0 } else { self.1.weighted(site, odds) }
    }
}

/// Courses of one play each, whose chances add up to 1. Without a paid spin there is one, of none. With them comes
/// the chance that a first spin is allowed, which is under 1 where it is bought to trigger.
pub(super) fn first_spins(chain: &mut MetropolisChain) -> (Vec<Member>, f64) {
    let (game, nothing) = (chain.player.game, Course::default());
    let Some(state) = chain.player.subject.first_state() else {
        let mut start = Course::default();
        let played = mutation::play_into(&mut chain.player, (&nothing, 0..0), &mut chain.stream, 0, &mut start);
        return (played.map(|()| (Rc::new(start), 1.0)).into_iter().collect(), 1.0);
    };
    let (mut members, mut course, sets) = (Vec::<Member>::new(), Course::default(), game.state(state).drawn_sets());
    for (set, _, chance) in sets.clone() {
        let mut mixture = Mixture::new(&chain.player.spins(state).sets[set].rules);
        // A rare set may hold the rare wins, so half of the work is spread evenly.
        let share = (chance + 1.0 / sets.clone().count() as f64) / 2.0;
        let (first, mut work, mut total) = (members.len(), 0, 0.0);
        for turn in 0.. {
            let is_done = work as f64 > share * WORK as f64 || turn as f64 > share * MOST_SPINS as f64;
            if is_done && turn % mixture.turns() == 0 {
                break;
            }
            let (played, weight) = mixture.with_draws(turn, &mut chain.stream, |draw| {
                let mut on_set: &mut dyn Draw = &mut OnSet(set, draw);
                mutation::play_into(&mut chain.player, (&nothing, 0..0), &mut on_set, 1, &mut course)
            });
            (work, total) = (work + course.work(), total + weight);
            members.extend(played.map(|()| (Rc::new(course.clone()), weight)));
        }
        members[first..].iter_mut().for_each(|member| member.1 *= chance / total);
    }
    let total: f64 = members.iter().map(|member| member.1).sum();
    members.iter_mut().for_each(|member| member.1 /= total);
    (members, total)
}
