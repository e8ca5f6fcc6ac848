//! Multilevel splitting (subset simulation): from a sample of courses to ever larger and rarer wins.
//!
//! The members of a sample that win most are the seeds of the next, which a Markov chain spreads out over all courses
//! that win at least that much. Each level's chance is the part of the last that its seeds had, so no weight is guessed.

use super::first_spins::Member;
use super::mutation::MetropolisChain;
use crate::game::Units;

/// The part of a level that goes on to the next.
const KEPT: f64 = 0.15;
/// How often a level at which nothing larger was found is run again.
const PATIENCE: usize = 2;

#[derive(Clone, Copy)]
pub(super) struct Budget {
    /// The members of a level, and its work in draws.
    pub members: usize,
    pub work: usize,
    /// No level is rarer than this.
    pub rarest: f64,
    pub levels: usize,
}

pub(super) fn sort(members: &mut [Member]) {
    members.sort_by_cached_key(|member| member.0.mark);
}

/// Positions spread evenly over the running total of some weights (systematic sampling). `offset` is from 0 to 1.
pub(super) fn spread(weights: impl Iterator<Item = f64> + Clone, count: usize, offset: f64) -> Vec<usize> {
    let (total, mut passed, mut picks) = (weights.clone().sum::<f64>(), 0.0, Vec::with_capacity(count));
    for (index, weight) in weights.enumerate() {
        passed += weight;
        while picks.len() < count && (picks.len() as f64 + offset) * total < passed * count as f64 {
            picks.push(index);
        }
    }
    picks
}

/// `count` members that stand for all. A share `even` of them is taken whatever the weights, which keeps the rare
/// kinds of course that importance sampling has found.
pub(super) fn resample(members: &[Member], count: usize, even: f64, offset: f64) -> Vec<Member> {
    let total: f64 = members.iter().map(|member| member.1).sum();
    let chance = |member: &Member| (1.0 - even) * member.1 / total + even / members.len() as f64;
    let picks = spread(members.iter().map(chance), count, offset).into_iter().map(|index| &members[index]);
    let mut picked: Vec<Member> = picks.map(|member| (member.0.clone(), member.1 / chance(member))).collect();
    let sum: f64 = picked.iter().map(|member| member.1).sum();
    picked.iter_mut().for_each(|member| member.1 *= total / sum);
    picked
}

/// Hands `keep` the members of each level that stay below the next, in order of pay. All of them are of one class.
pub(super) fn split(
    chain: &mut MetropolisChain,
    mut members: Vec<Member>,
    budget: Budget,
    keep: &mut dyn FnMut(&[Member]),
) {
    let (cap, mut patience) = (chain.player.subject.cap(), PATIENCE);
    for _ in 0..budget.levels {
        sort(&mut members);
        let Some(&super::Mark { class, pay: lowest }) = members.first().map(|member| &member.0.mark) else { return };
        let total: f64 = members.iter().map(|member| member.1).sum();
        let level = next_level(&members, total).unwrap_or(lowest);
        patience = if level == lowest { patience - 1 } else { PATIENCE };
        if patience == 0 || Some(lowest) == cap || total < budget.rarest || lowest == 0 && level == 0 {
            break;
        }
        let (below, above) = members.split_at(members.partition_point(|member| member.0.mark.pay < level));
        keep(below);
        let work = above.iter().map(|member| member.0.work()).sum::<usize>() / above.len();
        // No accuracy is promised for wins this rare, so they get a part of the work.
        let size = (budget.work / work).clamp(200, budget.members) / if total * KEPT < 1e-7 { 3 } else { 1 };
        let (offset, length) = (chain.stream.unit(), (1.0 / KEPT) as usize);
        let seeds = resample(above, size.div_ceil(length), 0.2, offset);
        members.clear();
        for (mut course, weight) in seeds {
            members.push((course.clone(), weight / length as f64));
            for _ in 1..length {
                chain.step(&mut course, &|mark| mark.class == class && mark.pay >= level);
                members.push((course.clone(), weight / length as f64));
            }
        }
    }
    sort(&mut members);
    keep(&members);
}

/// The pay from which about [`KEPT`] of the chance is left, and above the lowest; `None` if all pay the same.
fn next_level(members: &[Member], total: f64) -> Option<Units> {
    let mut above = 0.0;
    let reaches = |member: &&Member| {
        above += member.1;
        above >= KEPT * total
    };
    let (lowest, level) = (members[0].0.mark.pay, members.iter().rev().find(reaches)?.0.mark.pay);
    members.iter().map(|member| member.0.mark.pay).find(|&pay| pay >= level && pay > lowest)
}
