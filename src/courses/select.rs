//! Chooses and weights the entries of one pool.
//!
//! The pool holds fewer wins than occur. The chance of each other win is split between the two nearest that it holds, so
//! that the mean stays as it is.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::equal_pays;
use super::mutation::{Course, MetropolisChain};
use super::player::{CoursePlayer, Mark, Subject, Wanted};
use super::splitting::spread;
use super::survey::{Found, Survey};
use crate::game::Units;
use crate::rng::{Courses, Stream};

/// What the weights of a pool add up to, about.
const TOTAL_WEIGHT: f64 = 1e12;
/// The work, in draws, of the search for a range in which the survey has no course, and of adding entries to a pool.
const SEARCH_WORK: usize = 1_500_000;
const WORK_PER_ENTRY: usize = 1_500;
const SEARCHERS: usize = 24;
/// With fewer members in a range than this, the chain inside it tells its wins better than the survey does.
const FEWEST_MEMBERS: u32 = 200;
/// A chance that the rounding noise in a table of rounds stays well under.
const CLEAR_OF_NOISE: f64 = 1e-9;

/// The marks on either side of a range that has no entry.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct NearestMarks {
    pub below: Option<Mark>,
    pub above: Option<Mark>,
    /// Whether there can be none, as opposed to none having been found.
    pub is_proven: bool,
}

pub(crate) struct Selection {
    pub courses: Courses,
    /// Set if there are none.
    pub gap: Option<NearestMarks>,
}

/// Up to `size` entries. `exact` has the chance of every mark, where that is known. Classes that it does not tell apart
/// may stand under any one of them.
pub(crate) fn select(
    (player, stream): (CoursePlayer, Stream),
    survey: &[&Survey],
    exact: Option<&[(Mark, f64)]>,
    wanted: &Wanted,
    size: usize,
) -> Selection {
    let mut chain = MetropolisChain::new(player, stream);
    let exact_inside: Option<Vec<(Mark, f64)>> =
        exact.map(|all| all.iter().copied().filter(|entry| entry.0.is_in(wanted)).collect());
    if let Some(all) = exact.filter(|_| exact_inside.as_ref().is_some_and(Vec::is_empty)) {
        // A table of rounds leaves out the wins that are lost in rounding noise. So a range is known to be empty only
        // below the table's top, and between wins that are far likelier than that noise.
        let gap = gap(&mut all.iter().map(|entry| entry.0), wanted);
        let is_spin = matches!(chain.player.subject, Subject::Spin(_));
        let is_clear = |mark: Mark| is_spin || all.iter().any(|entry| entry.0 == mark && entry.1 > CLEAR_OF_NOISE);
        if gap.above.is_some_and(is_clear) && gap.below.is_none_or(is_clear) {
            return Selection { courses: Courses::default(), gap: Some(NearestMarks { is_proven: true, ..gap }) };
        }
    }
    let mut found = Survey::merged(survey.iter().copied(), &|mark| mark.is_in(wanted));
    if found.iter().all(|found| found.courses.is_empty()) {
        match search(&mut chain, survey, wanted) {
            Ok(course) => _ = note(&mut found, &course),
            Err(gap) => return Selection { courses: Courses::default(), gap: Some(gap) },
        }
    }
    // The visits of a chain inside a range give chances only in proportion.
    let are_true =
        !add_courses(&mut chain, &mut found, wanted, size) || exact_inside.as_ref().is_some_and(|all| !all.is_empty());
    let condition =
        if are_true { survey.iter().map(|part| part.condition).sum::<f64>() / survey.len() as f64 } else { 0.0 };
    let cap = chain.player.subject.cap();
    let chances = match exact_inside.filter(|inside| !inside.is_empty()) {
        Some(exact) => by_class(exact, &found),
        None => found.iter().map(|found| (found.mark, found.chance)).collect(),
    };
    found.retain(|found| !found.courses.is_empty());
    let own_chances = spread_over(&chances, &found.iter().collect::<Vec<_>>(), cap);
    let counts = counts(&found, &own_chances, size);
    let chosen: Vec<usize> = (0..found.len()).filter(|&index| counts[index] > 0).collect();
    let weights = spread_over(&chances, &chosen.iter().map(|&index| &found[index]).collect::<Vec<_>>(), cap);
    let total: f64 = weights.iter().sum();
    let mut entries = Vec::new();
    for (index, weight) in chosen.into_iter().zip(weights).filter(|(_, weight)| *weight > 0.0 || total == 0.0) {
        for (place, share) in
            equal_pays::entries(&mut chain, &found[index], own_chances[index] * condition, counts[index])
        {
            let weight = if total > 0.0 { (weight / total * TOTAL_WEIGHT * share).round().max(1.0) } else { 1.0 };
            entries.push((found[index].courses[place].clone(), weight));
        }
    }
    Selection { courses: Courses::new(entries), gap: None }
}

/// Each class can have other pays in the range, so marks are compared by how far they are from their own.
fn gap(marks: &mut dyn Iterator<Item = Mark>, wanted: &Wanted) -> NearestMarks {
    let (mut gap, mut under, mut over) = (NearestMarks::default(), Units::MAX, Units::MAX);
    for (mark, (least, most)) in marks.filter_map(|mark| Some((mark, wanted(mark.class)?))) {
        if mark.pay < least && least - mark.pay < under {
            (gap.below, under) = (Some(mark), least - mark.pay);
        } else if mark.pay > most && mark.pay - most < over {
            (gap.above, over) = (Some(mark), mark.pay - most);
        }
    }
    gap
}

/// Lets the courses nearest to a range wander, never further from it, until one is inside.
fn search(chain: &mut MetropolisChain, survey: &[&Survey], wanted: &Wanted) -> Result<Rc<Course>, NearestMarks> {
    let distance = |mark: Mark| {
        let ratio = |high: Units, low: Units| (high as f64 + 1.0) / (low as f64 + 1.0);
        wanted(mark.class)
            .map_or(f64::INFINITY, |(least, most)| ratio(least, mark.pay).max(ratio(mark.pay, most)).max(1.0))
    };
    let all = || survey.iter().flat_map(|part| &part.found);
    let mut nearest: Vec<&Found> =
        all().filter(|found| !found.courses.is_empty() && wanted(found.mark.class).is_some()).collect();
    nearest.sort_by_cached_key(|found| Mark { class: 0, pay: distance(found.mark).to_bits() });
    let mut courses: Vec<Rc<Course>> =
        nearest.iter().take(SEARCHERS).filter_map(|found| chain.of_draws(&found.courses[0])).collect();
    let mut gap = gap(&mut all().map(|found| found.mark), wanted);
    let is_past_cap = |course: &Rc<Course>| {
        wanted(course.mark.class).zip(chain.player.subject.cap()).is_some_and(|(range, cap)| range.0 > cap)
    };
    gap.is_proven = courses.first().is_some_and(is_past_cap);
    while chain.work < SEARCH_WORK && !courses.is_empty() && !gap.is_proven {
        for course in &mut courses {
            // A little slack lets a course leave a win that no single change improves.
            let furthest = distance(course.mark).max(1.05) * if chain.stream.below(16) == 0 { 1.5 } else { 1.0 };
            if chain.step(course, &|mark| distance(mark) <= furthest) {
                if course.mark.is_in(wanted) {
                    return Ok(course.clone());
                }
                let known = [gap.below, gap.above].into_iter().flatten();
                gap = self::gap(&mut known.chain([course.mark]), wanted);
            }
        }
    }
    Err(gap)
}

/// Adds a course to what is found of its mark, and returns the place of that.
fn note(found: &mut Vec<Found>, course: &Course) -> usize {
    let place = place_of(found, course.mark);
    found[place].courses.push(course.draws());
    place
}

fn place_of(found: &mut Vec<Found>, mark: Mark) -> usize {
    found.binary_search_by_key(&mark, |found| found.mark).unwrap_or_else(|place| {
        found.insert(place, Found { mark, ..Found::default() });
        place
    })
}

/// Drops courses that come twice, and lets a chain inside the range add more where there are too few. Returns whether
/// its visits have taken the place of the survey's chances.
fn add_courses(chain: &mut MetropolisChain, found: &mut Vec<Found>, wanted: &Wanted, size: usize) -> bool {
    let mut known = FxHashSet::default();
    found.iter_mut().for_each(|found| found.courses.retain(|draws| known.insert(draws.clone())));
    let is_thin = found.iter().map(|found| found.members).sum::<u32>() < FEWEST_MEMBERS;
    if known.len() >= size && !is_thin {
        return false;
    }
    let with_courses: Vec<&Found> = found.iter().filter(|found| !found.courses.is_empty()).collect();
    let seeds =
        spread(with_courses.iter().map(|found| found.chance + f64::MIN_POSITIVE), 64, 0.5).into_iter().enumerate();
    let draws = |(turn, index): (usize, usize)| &with_courses[index].courses[turn % with_courses[index].courses.len()];
    let mut courses: Vec<Rc<Course>> = seeds.filter_map(|seed| chain.of_draws(draws(seed))).collect();
    found.iter_mut().filter(|_| is_thin).for_each(|found| found.chance = 0.0);
    let (until, mut steps) = (chain.work + WORK_PER_ENTRY * size.max(200), 0);
    while chain.work < until
        && steps < 6 * size.max(200)
        && (known.len() < size || (is_thin && steps < 2_000))
        && !courses.is_empty()
    {
        for course in &mut courses {
            let class = course.mark.class;
            if chain.step(course, &|mark| mark.class == class && mark.is_in(wanted)) && known.insert(course.draws()) {
                note(found, course);
            }
            if is_thin {
                let place = place_of(found, course.mark);
                found[place].chance += 1.0;
            }
        }
        steps += courses.len();
    }
    is_thin
}

/// Exact chances, with those of a class that stands for several shared out among them as the survey found them.
fn by_class(exact: Vec<(Mark, f64)>, found: &[Found]) -> Vec<(Mark, f64)> {
    let is_named = |class: u32| exact.iter().any(|entry| entry.0.class == class);
    let classes = found.chunk_by(|a, b| a.mark.class == b.mark.class).map(|same| same[0].mark.class);
    let with_features: Vec<&Found> = found.iter().filter(|found| found.mark.class > 0 && found.chance > 0.0).collect();
    if classes.filter(|&class| class > 0).all(is_named) || with_features.is_empty() {
        return exact;
    }
    // Each found win takes the exact chance of the wins around it, and its classes keep their proportions.
    let mut by_pay = with_features.clone();
    by_pay.sort_by_cached_key(|found| Mark { class: 0, ..found.mark });
    let groups: Vec<&[&Found]> = by_pay.chunk_by(|a, b| a.mark.pay == b.mark.pay).collect();
    let share = |&(mark, chance): &(Mark, f64)| {
        let group = groups[groups.partition_point(|same| same[0].mark.pay < mark.pay).min(groups.len() - 1)];
        let total: f64 = group.iter().map(|found| found.chance).sum();
        let of_class = |found: &&Found| (Mark { class: found.mark.class, ..mark }, chance * found.chance / total);
        if mark.class == 0 { vec![(mark, chance)] } else { group.iter().map(of_class).collect() }
    };
    exact.iter().flat_map(share).collect()
}

/// The chance that each of `held` stands for. No win goes to a loss or to the cap, unless its class has nothing else.
fn spread_over(chances: &[(Mark, f64)], held: &[&Found], cap: Option<Units>) -> Vec<f64> {
    let mut weights = vec![0.0; held.len()];
    for &(mark, chance) in chances {
        let above = held.partition_point(|found| found.mark < mark);
        let sides = [above.checked_sub(1), Some(above)]
            .map(|place| place.filter(|&place| held.get(place).is_some_and(|found| found.mark.class == mark.class)));
        let is_alike = |&place: &usize| {
            [Some(0), cap].iter().all(|&end| (Some(held[place].mark.pay) == end) == (Some(mark.pay) == end))
        };
        match (sides.map(|place| place.filter(is_alike)), sides) {
            ([Some(low), Some(high)], _) => {
                let up = (mark.pay - held[low].mark.pay) as f64 / (held[high].mark.pay - held[low].mark.pay) as f64;
                weights[low] += chance * (1.0 - up);
                weights[high] += chance * up;
            }
            ([Some(only), None] | [None, Some(only)], _) | (_, [Some(only), _] | [None, Some(only)]) => {
                weights[only] += chance
            }
            _ => {}
        }
    }
    weights
}

/// How many entries each mark gets: by its chance and by its part of the mean, with the ends of each class among them.
fn counts(found: &[Found], chances: &[f64], size: usize) -> Vec<usize> {
    let available = |index: usize| found[index].courses.len();
    if (0..found.len()).map(available).sum::<usize>() <= size {
        return (0..found.len()).map(available).collect();
    }
    let differs = |index: usize, other: usize| {
        found.get(other).is_none_or(|other| other.mark.class != found[index].mark.class || other.mark.pay == 0)
    };
    let is_end = |index: usize| differs(index, index.wrapping_sub(1)) || differs(index, index + 1);
    let mut counts: Vec<usize> =
        (0..found.len()).map(|index| usize::from(found.len() <= size || is_end(index))).collect();
    if counts.iter().sum::<usize>() > size {
        counts.fill(0);
    }
    let of_mean = |index: usize| chances[index] * found[index].mark.pay as f64;
    let (total, mean) = (chances.iter().sum::<f64>(), (0..found.len()).map(of_mean).sum::<f64>());
    let importance = |index: usize| {
        chances[index] / total.max(f64::MIN_POSITIVE)
            + of_mean(index) / mean.max(f64::MIN_POSITIVE)
            + 0.3 / found.len() as f64
    };
    loop {
        let (before, open) = (counts.iter().sum::<usize>(), counts.clone());
        let weights =
            (0..found.len()).map(|index| if open[index] < available(index) { importance(index) } else { 0.0 });
        spread(weights, size - before, 0.5)
            .into_iter()
            .for_each(|index| counts[index] = (counts[index] + 1).min(available(index)));
        if counts.iter().sum::<usize>() == before {
            return counts;
        }
    }
}
