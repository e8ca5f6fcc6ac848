//! One pass over the sites of a board.

use super::interner::Interner;
use super::paths::{END, Edge, Layer, Paths};
use super::pruner::{Ending, TargetPruner};
use super::remaining::{Runs, SiteEffect};
use super::thin::{Beam, BeamPriority, thin};
use super::tracker::Tracker;
use crate::pay::Score;
use crate::payoff::ScoreProbability;
use crate::pools::target::Target;
use crate::rng::Stream;

/// What a sweep may spend.
pub(crate) enum SweepBudget<'a> {
    /// Keep every node, but give up as soon as that looks like taking more steps than this.
    Steps(f64),
    /// Keep a random choice of the nodes.
    Beam(Beam, &'a mut Stream),
}

/// Bounds on the memory of an exact count: about 300 MB each.
const MOST_NODES: usize = 2_500_000;
const MOST_EDGES: usize = 8_000_000;
const MOST_LANES: usize = 30_000_000;

/// Up to this many options, a search is faster than a table.
const FEW_OPTIONS: usize = 16;

/// The result of a sweep.
pub(crate) struct Count {
    /// Each score of the target that was reached, in order.
    pub leaves: Vec<Leaf>,
    /// Whether no node was dropped by chance.
    pub is_exact: bool,
    /// Whether an exact count has room to keep its paths.
    pub has_room_for_paths: bool,
    /// Empty unless they were asked for.
    pub paths: Paths,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Leaf {
    pub share: ScoreProbability,
    /// How many different boards lead here.
    pub boards: f64,
}

/// Partial boards that have the same future.
#[derive(Clone, Copy)]
struct Node {
    /// Its place in [`Front::runs`]; for a candidate, the link that makes its runs from its parent's.
    runs: u32,
    scatters: u8,
    /// Without the pay of those scatters.
    pay: i64,
    mass: f64,
    boards: f64,
}

/// The nodes before a site. Those with the same runs stand together.
struct Front {
    nodes: Vec<Node>,
    runs: Vec<Runs>,
    lanes: Vec<u64>,
    /// Lanes per entry of `runs`.
    width: usize,
}

/// The options of a site that have one effect on some runs.
#[derive(Clone, Copy)]
struct Move {
    key: u64,
    first: u16,
    last: u16,
    options: u16,
    scatters: u8,
    probability: f64,
}

/// The nodes after a site, before any is dropped.
#[derive(Default)]
struct Candidates {
    nodes: Vec<Node>,
    runs: Vec<Runs>,
    priorities: Vec<BeamPriority>,
    edges: Vec<(u32, Edge)>,
    links: Vec<u16>,
    /// How many edges lead to them, whether or not those are kept.
    edge_count: usize,
}

/// Empties a list and gives it room for `most` items. A list that doubles leaves its old copies in WebAssembly's
/// memory, whereas room that is never written to costs nothing.
fn renew<T>(list: &mut Vec<T>, most: usize) {
    list.clear();
    if list.capacity() < most {
        *list = Vec::new();
        list.reserve_exact(most);
    }
}

struct Sweep<'a> {
    tracker: &'a Tracker,
    pruner: TargetPruner,
    keeps_paths: bool,
    /// Only a beam needs priorities.
    is_beam: bool,
    next: Candidates,
    known: Interner,
    steps: f64,
}

/// Counts the boards whose score is in the target; `None` if it gave up.
pub(crate) fn sweep(tracker: &Tracker, target: &Target, mut budget: SweepBudget, keeps_paths: bool) -> Option<Count> {
    let pruner = TargetPruner::new(tracker, target);
    let is_beam = matches!(budget, SweepBudget::Beam(..));
    let mut sweep = Sweep {
        tracker,
        pruner,
        keeps_paths,
        is_beam,
        next: Candidates::default(),
        known: Interner::default(),
        steps: 0.0,
    };
    let (lanes, runs) = tracker.start();
    let root = Node { runs: 0, scatters: 0, pay: 0, mass: 1.0, boards: 1.0 };
    let mut front = Front { nodes: vec![root], runs: vec![runs], width: lanes.len(), lanes };
    let mut count = Count { leaves: Vec::new(), is_exact: true, has_room_for_paths: true, paths: Paths::default() };
    let sites = &tracker.chance.sites;
    let score = |node: &Node| Score::new((node.pay + tracker.scatter.pay(node.scatters)) as u64, node.scatters);
    for site in 0..sites.len() {
        // Nodes seldom get fewer before the last sites, so their number foretells the steps that are left.
        let options_left: usize = sites[site + 1..].iter().map(|site| site.options.len()).sum();
        // In the first reels, where no run has ended yet, they are sure to grow.
        let growth = if 2 * (site + 1) < sites.len() { 5.0 } else { 1.0 };
        let most_nodes = match budget {
            SweepBudget::Steps(most) => {
                Some((((most - sweep.steps) / options_left as f64 / growth) as usize).min(MOST_NODES))
            }
            SweepBudget::Beam(..) => None,
        };
        sweep.expand(site, &front, most_nodes)?;
        count.has_room_for_paths &= sweep.next.edge_count <= MOST_EDGES;
        let mut kept: Vec<(u32, f64)> = match &mut budget {
            SweepBudget::Beam(beam, stream) if sweep.next.nodes.len() > beam.width && site + 1 < sites.len() => {
                count.is_exact = false;
                thin(&sweep.next.priorities, *beam, stream)
            }
            _ => (0..sweep.next.nodes.len() as u32).map(|index| (index, 1.0)).collect(),
        };
        if site + 1 == sites.len() {
            kept.sort_unstable_by_key(|&(index, _)| score(&sweep.next.nodes[index as usize]));
        }
        let places;
        (front, places) = sweep.advance(site, &front, &kept)?;
        if keeps_paths {
            let links = std::mem::take(&mut sweep.next.links);
            count.paths.0.push(Layer::new(&sweep.next.edges, &places, front.nodes.len(), links));
        }
    }
    let leaf = |node: &Node| Leaf {
        share: ScoreProbability { score: score(node), probability: node.mass },
        boards: node.boards,
    };
    count.leaves = front.nodes.iter().map(leaf).collect();
    Some(count)
}

/// The hash of some runs together with a pay and a number of scatters.
#[inline]
fn key(runs: &Runs, pay: i64, scatters: u8) -> u64 {
    let pay = (pay as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    runs.hash.wrapping_add(pay).wrapping_add(u64::from(scatters).wrapping_mul(0xD6E8_FEB8_6659_FD93))
}

impl Sweep<'_> {
    /// Takes every node across a site, into `self.next`. With `most_nodes` it gives up past those, or before memory runs short.
    // On its own it is optimised after the first sites, where a whole sweep would be only after it has ended.
    #[inline(never)]
    fn expand(&mut self, site: usize, front: &Front, most_nodes: Option<usize>) -> Option<()> {
        let probabilities = &self.tracker.chance.sites[site].probabilities;
        let options = probabilities.len();
        let Candidates { nodes, runs, priorities, edges, links, edge_count } = &mut self.next;
        let most_edges = front.nodes.len().saturating_mul(options);
        let room = most_nodes.map_or(0, |most| most_edges.min(most + options));
        renew(nodes, room);
        renew(runs, room);
        *edge_count = 0;
        priorities.clear();
        renew(edges, if self.keeps_paths && !self.is_beam { most_edges.min(MOST_EDGES + options) } else { 0 });
        links.clear();
        links.reserve(if self.keeps_paths { (front.runs.len() * options).min(MOST_EDGES) } else { 0 });
        self.known.reset(front.nodes.len() * 4);
        let mut effects = vec![SiteEffect::default(); options];
        let (mut moves, mut known_moves) = (Vec::<Move>::new(), Interner::default());
        let endings = self.pruner.endings(self.tracker, site + 1);
        let shown = self.tracker.scatter.shown_at(site);
        let mut parent = 0;
        for group in front.nodes.chunk_by(|a, b| a.runs == b.runs) {
            let index = group[0].runs as usize;
            self.tracker.expand(
                site,
                &front.lanes[index * front.width..][..front.width],
                &front.runs[index],
                &mut effects,
            );
            let row = if self.keeps_paths { index * options } else { 0 };
            self.next.links.truncate(row);
            moves.clear();
            if options > FEW_OPTIONS {
                known_moves.reset(options);
            }
            for (option, effect) in effects.iter().enumerate() {
                let (scatters, probability) = (shown[option], probabilities[option]);
                let key = key(&effect.after, effect.gain, scatters);
                let place = match options {
                    ..=FEW_OPTIONS => moves.iter().position(|known| known.key == key).unwrap_or(moves.len()),
                    _ => known_moves.number(key),
                };
                self.next.links.push(END);
                let option = option as u16;
                match moves.get_mut(place) {
                    Some(same) => {
                        self.next.links[row + usize::from(same.last)] = option;
                        *same = Move {
                            last: option,
                            options: same.options + 1,
                            probability: same.probability + probability,
                            ..*same
                        };
                    }
                    None => moves.push(Move { key, first: option, last: option, options: 1, scatters, probability }),
                }
            }
            for node in group {
                for step in &moves {
                    let link = (index * options + usize::from(step.first)) as u32;
                    self.follow(
                        &endings,
                        node,
                        Edge { parent, link, mass: node.mass * step.probability },
                        step,
                        &effects[usize::from(step.first)],
                    );
                }
                parent += 1;
                if most_nodes.is_some_and(|most| self.next.nodes.len() > most || self.next.edges.len() > MOST_EDGES) {
                    return None;
                }
            }
            self.steps += (options + group.len() * moves.len()) as f64;
        }
        Some(())
    }

    /// Adds the node that a move leads to, unless it can no longer end in the target.
    #[inline]
    fn follow(&mut self, endings: &[Ending], from: &Node, edge: Edge, step: &Move, effect: &SiteEffect) {
        let scatters = from.scatters + step.scatters;
        let ending = &endings[usize::from(scatters)];
        let pay = from.pay + effect.gain;
        let remaining = effect.after.remaining + ending.remaining;
        let suits = self.pruner.suits(pay, &remaining, ending);
        if suits == 0.0 {
            return;
        }
        let next = &mut self.next;
        let child = self.known.number(key(&effect.after, pay, scatters));
        if child == next.nodes.len() {
            next.nodes.push(Node { runs: edge.link, scatters, pay, mass: 0.0, boards: 0.0 });
            next.runs.push(effect.after);
            if self.is_beam {
                let projected_pay = self.pruner.projected_pay(pay, &remaining);
                next.priorities.push(BeamPriority { projected_pay, scatters, mass: 0.0 });
            }
        }
        next.nodes[child].mass += edge.mass;
        next.nodes[child].boards += from.boards * f64::from(step.options);
        if self.is_beam {
            next.priorities[child].mass += edge.mass * suits;
        }
        next.edge_count += 1;
        if self.keeps_paths {
            next.edges.push((child as u32, edge));
        }
    }

    /// Makes the next front of the candidates that were kept. Also returns each candidate's place in it.
    #[inline(never)]
    fn advance(&mut self, site: usize, old: &Front, kept: &[(u32, f64)]) -> Option<(Front, Vec<Option<u32>>)> {
        let options = self.tracker.chance.sites[site].options.len();
        let mut front = Front { nodes: Vec::new(), runs: Vec::new(), lanes: Vec::new(), width: old.width };
        // Where each group of nodes with the same runs starts, once the counts are added up.
        let mut starts = vec![0u32];
        // For each group, its first candidate and the link that made it.
        let mut firsts: Vec<(u32, u32)> = Vec::new();
        self.known.reset(kept.len());
        for &(index, _) in kept {
            let node = &mut self.next.nodes[index as usize];
            let number = self.known.number(self.next.runs[index as usize].hash);
            if number == firsts.len() {
                firsts.push((index, node.runs));
                starts.push(0);
            }
            node.runs = number as u32;
            starts[number + 1] += 1;
        }
        if firsts.len() * old.width > MOST_LANES {
            return None;
        }
        front.runs = firsts.iter().map(|&(index, _)| self.next.runs[index as usize]).collect();
        // The lanes can then reuse this memory.
        (self.next.runs, self.known) = Default::default();
        front.lanes.reserve_exact(firsts.len() * old.width);
        for (number, &(_, link)) in firsts.iter().enumerate() {
            let (parent, option) = (link as usize / options, link as usize % options);
            front.lanes.extend_from_slice(&old.lanes[parent * old.width..][..old.width]);
            self.tracker.apply(site, option, &mut front.lanes[number * old.width..]);
        }
        for number in 0..front.runs.len() {
            starts[number + 1] += starts[number];
        }
        let mut places = vec![None; self.next.nodes.len()];
        front.nodes = vec![Node { runs: 0, scatters: 0, pay: 0, mass: 0.0, boards: 0.0 }; kept.len()];
        for &(index, chance) in kept {
            let node = self.next.nodes[index as usize];
            let place = &mut starts[node.runs as usize];
            front.nodes[*place as usize] = Node { mass: node.mass / chance, ..node };
            places[index as usize] = Some(*place);
            *place += 1;
        }
        Some((front, places))
    }
}
