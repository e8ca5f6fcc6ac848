//! A feature with `maxSpins` or `maxRetriggers`, as a graph.
//!
//! Without limits, each free spin's retriggers are independent of the others', and a feature is a power of one spin.
//! With them it is not. A node here is the spins that are left to play and what is left of the limits. Each spin leads
//! to a node further on, so any figure of a feature is one pass over the nodes from the end.

use std::collections::BTreeMap;

use super::{Payoff, RetriggerChain, SpinResult};
use crate::error::{Code, Issue, msg};
use crate::game::{Game, State};
use crate::mechanics::feature_limits::FeatureLimits;

/// A graph of up to this many nodes is kept whole.
const ALWAYS_WHOLE: usize = 3_000;
/// In a larger one, a node that is reached less often than this has no retriggers.
const NEGLIGIBLE: f64 = 1e-19;
const MOST_NODES: usize = 500_000;

/// What a feature comes to, × bet and uncapped.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct FeatureMoments {
    pub spins: f64,
    pub mean: f64,
    pub square: f64,
}

#[derive(Debug, PartialEq)]
pub(crate) struct LimitedFeature {
    /// The spins that each class of free spins wins. In a game of two states they differ, and rise from 0.
    awards: Vec<u32>,
    /// For each node and each of those awards, the node that follows, which has a lower number. Node 0 is the end.
    next: Vec<u32>,
    /// Each award of a paid spin, with the node at which its feature starts.
    starts: Vec<(u32, u32)>,
    /// Whether no node was left out.
    pub is_whole: bool,
}

/// The retriggers and the spins that may still be given, and the spins to play. Every spin lowers it, in this order.
type Node = (u32, u32, u32);

fn node(limits: FeatureLimits, left: u32) -> Node {
    if limits.is_used_up() || left == 0 {
        return (0, 0, left);
    }
    (limits.retriggers.unwrap_or(u32::MAX), limits.spins.unwrap_or(u32::MAX), left)
}

/// The node after a spin that wins some retriggers.
fn after((retriggers, spins, left): Node, awards: &[u32]) -> Node {
    let [retriggers, spins] = [retriggers, spins].map(|limit| (limit != u32::MAX).then_some(limit));
    let mut limits = FeatureLimits { retriggers, spins };
    let added: u32 = awards.iter().map(|&award| limits.retrigger(award)).sum();
    node(limits, left - 1 + added)
}

impl LimitedFeature {
    /// `None` for a game whose feature has no limits. `free` is the payoff of its free spin.
    pub fn of(game: &Game, free: &Payoff) -> Result<Option<Self>, Issue> {
        let limits = game.state(State::Free).limits;
        if limits == FeatureLimits::NONE || !game.can_trigger() {
            return Ok(None);
        }
        let mut chances = BTreeMap::from([(0, 0.0)]);
        free.results()
            .filter(|spin| spin.probability > 0.0)
            .for_each(|spin| *chances.entry(spin.award).or_default() += spin.probability);
        let classes: Vec<(Vec<u32>, f64)> = chances.into_iter().map(|(award, chance)| (vec![award], chance)).collect();
        Self::new(limits, &game.rules(State::Base).awards(), &classes, "gameRules.FREE").map(Some)
    }

    /// Of features that start with each of `awards`. A class of spins has its retriggers and its chance. The feature is
    /// written at `path`.
    pub fn new(limits: FeatureLimits, awards: &[u32], classes: &[(Vec<u32>, f64)], path: &str) -> Result<Self, Issue> {
        let start = |&award: &u32| {
            let mut limits = limits;
            let given = limits.give(award);
            (award, node(limits, given))
        };
        let starts: Vec<(u32, Node)> = awards.iter().map(start).collect();
        let graph = Self::explore(&starts, classes, 0.0, ALWAYS_WHOLE)
            .or_else(|| Self::explore(&starts, classes, NEGLIGIBLE, MOST_NODES));
        let text = || {
            msg!(
                "With these limits a feature can run in too many ways to count. Lower maxSpins or maxRetriggers, or make retriggers rarer."
            )
        };
        graph.ok_or_else(|| Issue::new(Code::Limit, path, text()))
    }

    /// Visits the nodes from the first on, each with the chance of reaching it. `None` past `most` of them.
    fn explore(starts: &[(u32, Node)], chances: &[(Vec<u32>, f64)], negligible: f64, most: usize) -> Option<Self> {
        let mut open: BTreeMap<Node, f64> = starts.iter().map(|&(_, node)| (node, 1.0)).collect();
        let (mut visited, mut is_whole) = (Vec::new(), true);
        while let Some((node, reached)) = open.pop_last().filter(|&(node, _)| node.2 > 0) {
            let is_dropped = reached < negligible && node.0 > 0;
            is_whole &= !is_dropped;
            let from = if is_dropped { (0, 0, node.2) } else { node };
            for (award, chance) in chances {
                *open.entry(after(from, award)).or_default() += reached * chance;
            }
            visited.push((node, from));
            if visited.len() > most {
                return None;
            }
        }
        visited.push(((0, 0, 0), (0, 0, 0)));
        visited.reverse();
        let number = |node: Node| visited.partition_point(|&(known, _)| known < node) as u32;
        let next = visited[1..]
            .iter()
            .flat_map(|&(_, from)| chances.iter().map(move |(award, _)| after(from, award)))
            .map(number);
        Some(Self {
            awards: chances.iter().map(|(awards, _)| awards.iter().sum()).collect(),
            next: next.collect(),
            starts: starts.iter().map(|&(award, node)| (award, number(node))).collect(),
            is_whole,
        })
    }

    /// The steps of one pass.
    pub fn size(&self) -> usize {
        self.next.len()
    }

    /// For each node from 1 on, the node that follows each class of spins.
    pub fn successors(&self) -> impl Iterator<Item = &[u32]> {
        self.next.chunks_exact(self.awards.len())
    }

    /// The node at which a feature of `award` spins starts.
    pub fn start(&self, award: u32) -> usize {
        self.starts.iter().find(|start| start.0 == award).map_or(0, |start| start.1 as usize)
    }

    /// The place of a free spin's award among a node's successors.
    pub fn class(&self, award: u32) -> usize {
        self.awards.partition_point(|&known| known < award)
    }

    /// Sets the value of each node: `end` at the end, and otherwise what `step` makes of the values that follow it.
    #[inline]
    pub fn pass<T: Copy>(&self, values: &mut Vec<T>, end: T, step: impl Fn(Successors<T>) -> T) {
        values.clear();
        values.push(end);
        for next in self.successors() {
            values.push(step(Successors { values, next }));
        }
    }

    /// Of the values of a pass, that of a feature that starts with `award` spins.
    pub fn at_start<T: Copy>(&self, values: &[T], award: u32) -> T {
        values[self.start(award)]
    }

    /// For each node, the mean of the product of one factor per spin. `terms` has awards, each with chance × factor.
    pub fn products(&self, terms: &[(u32, f64)]) -> Vec<f64> {
        let mut by_class = vec![0.0; self.awards.len()];
        terms.iter().for_each(|&(award, term)| by_class[self.class(award)] += term);
        let mut values = Vec::new();
        self.pass(&mut values, 1.0, |after| {
            by_class
                .iter()
                .enumerate()
                .filter(|&(_, &term)| term > 0.0)
                .map(|(class, term)| term * after.get(class))
                .sum()
        });
        values
    }

    /// The moments of the feature from each node on.
    pub fn moments(&self, game: &Game, free: &Payoff) -> Vec<FeatureMoments> {
        // For each award: its chance, and that times the mean pay and the mean squared pay that go with it.
        let mut classes = vec![(0.0, 0.0, 0.0); self.awards.len()];
        for SpinResult { pay, award, probability, .. } in free.results().filter(|spin| spin.probability > 0.0) {
            let (class, pay) = (&mut classes[self.class(award)], game.money.in_bets(pay as f64));
            *class = (class.0 + probability, class.1 + probability * pay, class.2 + probability * pay * pay);
        }
        let mut values = Vec::new();
        self.pass(&mut values, FeatureMoments::default(), |after| {
            classes.iter().enumerate().fold(
                FeatureMoments { spins: 1.0, ..FeatureMoments::default() },
                |sum, (class, &(chance, pay, square))| {
                    let rest = after.get(class);
                    FeatureMoments {
                        spins: sum.spins + chance * rest.spins,
                        mean: sum.mean + pay + chance * rest.mean,
                        square: sum.square + square + 2.0 * pay * rest.mean + chance * rest.square,
                    }
                },
            )
        });
        values
    }

    /// What each spin that a paid spin wins leads to, on average over its awards. It has no variance of its own.
    pub fn per_awarded_spin(&self, game: &Game, base: &Payoff, free: &Payoff) -> RetriggerChain {
        let moments = self.moments(game, free);
        let spins_of = |award| self.at_start(&moments, award).spins;
        let played: f64 = base.results().map(|spin| spin.probability * spins_of(spin.award)).sum();
        let smallest = game.rules(State::Base).award(game.rules(State::Base).min_scatters());
        let spins = if base.moments.spins > 0.0 {
            played / base.moments.spins
        } else {
            spins_of(smallest) / f64::from(smallest.max(1))
        };
        RetriggerChain { spins, mean: spins * free.moments.pay, variance: 0.0 }
    }
}

/// The values of the nodes that follow one.
pub(crate) struct Successors<'a, T> {
    values: &'a [T],
    next: &'a [u32],
}

impl<T: Copy> Successors<'_, T> {
    /// After a spin of a [`LimitedFeature::class`].
    #[inline]
    pub fn get(&self, class: usize) -> T {
        self.values[self.next[class] as usize]
    }
}
