//! A round as a multi-type branching process.
//!
//! Each node chooses one of its terms by chance. A term pays from a distribution, and has children, which are played
//! independently. The cap is left out: it only cuts the sum.

use crate::game::{StateId, SymbolId};
use crate::mechanics::awards::FeatureId;

/// Pays in units, each with its chance. Those add up to 1.
#[derive(Clone, Debug, Default)]
pub(super) struct Pays {
    pub entries: Vec<(f64, f64)>,
    pub mean: f64,
    pub variance: f64,
    /// The largest, with its chance.
    pub top: (f64, f64),
}

impl Pays {
    /// `entries` has chances that add up to `total`.
    pub fn new(mut entries: Vec<(f64, f64)>, total: f64) -> Self {
        entries.iter_mut().for_each(|entry| entry.1 /= total);
        let mean: f64 = entries.iter().map(|(pay, chance)| pay * chance).sum();
        let variance = entries.iter().map(|(pay, chance)| (pay - mean) * (pay - mean) * chance).sum();
        let top = entries.iter().copied().fold((-1.0, 0.0), larger);
        Self { entries, mean, variance, top }
    }

    pub fn chance_of_nothing(&self) -> f64 {
        self.entries.iter().filter(|entry| entry.0 == 0.0).map(|entry| entry.1).sum()
    }
}

/// Of two wins with their chances, the larger. The chances of equal ones add up.
pub(super) fn larger(first: (f64, f64), second: (f64, f64)) -> (f64, f64) {
    if first.0 == second.0 {
        (first.0, first.1 + second.1)
    } else if first.0 > second.0 {
        first
    } else {
        second
    }
}

#[derive(Clone, Debug)]
pub(super) struct Term {
    pub chance: f64,
    /// An index into [`Process::pays`], whose first entry pays nothing.
    pub pays: usize,
    /// Nodes, each with how many times it is played.
    pub children: Vec<(usize, u32)>,
}

impl Term {
    /// One that pays nothing itself.
    pub fn of(chance: f64, children: &[(usize, u32)]) -> Self {
        Self { chance, pays: 0, children: children.iter().copied().filter(|child| child.1 > 0).collect() }
    }
}

/// What is counted or sampled as one: a spin of a state, or a whole feature in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Unit {
    pub state: StateId,
    /// The symbol that BOOK has drawn for the feature.
    pub book: Option<SymbolId>,
    /// The spins with which a whole feature starts; 0 for a single spin.
    pub spins: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Node {
    pub terms: Vec<Term>,
    /// The feature whose own win its pays are; `None` for the start of the round.
    pub owner: Option<FeatureId>,
    /// Whether each play of it is a new feature.
    pub is_start: bool,
    /// What its terms are the odds of, with the multiplier of the award.
    pub unit: Option<(Unit, u32)>,
    /// For each play of it: the mean spins of a feature, their retriggers, and the chance of each prize.
    pub spins: f64,
    pub retriggers: f64,
    pub prizes: Vec<(usize, f64)>,
}

/// Children come before their parents, but for those that close a cycle. The round is the last node.
#[derive(Clone, Debug)]
pub(super) struct Process {
    pub nodes: Vec<Node>,
    pub pays: Vec<Pays>,
    /// Whether no course was left out as too rare.
    pub is_whole: bool,
}

impl Node {
    pub fn children(&self) -> impl Iterator<Item = usize> {
        self.terms.iter().flat_map(|term| term.children.iter().map(|child| child.0))
    }
}

impl Process {
    /// Orders the nodes that `root` can reach, and drops the others. Also returns the new place of each node.
    pub fn new(mut nodes: Vec<Node>, root: usize, pays: Vec<Pays>, is_whole: bool) -> (Self, Vec<usize>) {
        let (mut places, mut order, mut is_seen) =
            (vec![usize::MAX; nodes.len()], Vec::new(), vec![false; nodes.len()]);
        let mut open = vec![(root, false)];
        while let Some((node, is_done)) = open.pop() {
            if is_done {
                places[node] = order.len();
                order.push(node);
            } else if !std::mem::replace(&mut is_seen[node], true) {
                open.push((node, true));
                open.extend(nodes[node].children().filter(|&child| !is_seen[child]).map(|child| (child, false)));
            }
        }
        let mut nodes: Vec<Node> = order.into_iter().map(|node| std::mem::take(&mut nodes[node])).collect();
        let children = nodes.iter_mut().flat_map(|node| &mut node.terms).flat_map(|term| &mut term.children);
        children.for_each(|child| child.0 = places[child.0]);
        (Self { nodes, pays, is_whole }, places)
    }

    pub fn root(&self) -> &Node {
        &self.nodes[self.nodes.len() - 1]
    }

    /// The steps of one pass over it.
    pub fn size(&self) -> usize {
        self.nodes.iter().flat_map(|node| &node.terms).map(|term| 1 + term.children.len()).sum()
    }

    /// Whether each node is the child of one that comes before it.
    pub fn feedback(&self) -> Vec<bool> {
        let mut is_feedback = vec![false; self.nodes.len()];
        for (index, node) in self.nodes.iter().enumerate() {
            node.children().filter(|&child| child > index).for_each(|child| is_feedback[child] = true);
        }
        is_feedback
    }

    /// The own win of one feature, without those that it starts. `visits` has the plays of each node in a round.
    pub fn of_feature(&self, feature: FeatureId, visits: &[f64]) -> Option<Self> {
        let starts = (0..self.nodes.len())
            .filter(|&index| self.nodes[index].is_start && self.nodes[index].owner == Some(feature));
        let total: f64 = starts.clone().map(|start| visits[start]).sum();
        let mut nodes = self.nodes.clone();
        nodes
            .iter_mut()
            .flat_map(|node| &mut node.terms)
            .for_each(|term| term.children.retain(|child| !self.nodes[child.0].is_start));
        nodes.push(Node {
            terms: starts.map(|start| Term::of(visits[start] / total, &[(start, 1)])).collect(),
            ..Node::default()
        });
        (total > 0.0).then(|| Self::new(nodes, self.nodes.len(), self.pays.clone(), self.is_whole).0)
    }
}
