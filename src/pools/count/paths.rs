//! The ways in which a sweep reached each of its nodes. Walking them backwards gives real boards.

use crate::boards::{BoardDistribution, BoardSite};
use crate::game::SymbolId;
use crate::rng::Stream;

/// Ends a list of options.
pub(super) const END: u16 = u16::MAX;

/// One way into a node: from a node of the site before, by any of a list of options that have the same effect.
#[derive(Clone, Copy, Default)]
pub(super) struct Edge {
    pub parent: u32,
    /// The list's first place in `links`.
    pub link: u32,
    /// Its mass; in a [`Layer`], added to that of the edges before it into the same node.
    pub mass: f64,
}

/// The edges across one site.
pub(super) struct Layer {
    /// Where each node's edges start, and the last node's end.
    starts: Vec<u32>,
    edges: Vec<Edge>,
    /// In rows of one entry per option: the next option with the same effect.
    links: Vec<u16>,
}

impl Layer {
    /// Groups the edges by node. `places` gives each candidate's place among the `nodes` that were kept, if it was.
    pub fn new(edges: &[(u32, Edge)], places: &[Option<u32>], nodes: usize, links: Vec<u16>) -> Self {
        let kept = || edges.iter().filter_map(|&(child, edge)| Some((places[child as usize]? as usize, edge)));
        let mut starts = vec![0u32; nodes + 1];
        kept().for_each(|(node, _)| starts[node + 1] += 1);
        for node in 0..nodes {
            starts[node + 1] += starts[node];
        }
        let mut ends = starts.clone();
        let mut grouped = vec![Edge::default(); starts[nodes] as usize];
        for (node, edge) in kept() {
            let place = ends[node] as usize;
            let before = if ends[node] == starts[node] { 0.0 } else { grouped[place - 1].mass };
            grouped[place] = Edge { mass: before + edge.mass, ..edge };
            ends[node] += 1;
        }
        Self { starts, edges: grouped, links }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.starts) + size_of_val(&*self.edges) + size_of_val(&*self.links)
    }

    fn edges_into(&self, node: usize) -> &[Edge] {
        &self.edges[self.starts[node] as usize..self.starts[node + 1] as usize]
    }

    fn options(&self, edge: &Edge, site: &BoardSite) -> impl Iterator<Item = usize> + Clone {
        let first = edge.link as usize % site.options.len();
        let row = &self.links[edge.link as usize - first..];
        std::iter::successors(Some(first), |&option| (row[option] != END).then(|| row[option].into()))
    }
}

/// A layer for each site.
#[derive(Default)]
pub(crate) struct Paths(pub(super) Vec<Layer>);

impl Paths {
    pub fn bytes(&self) -> usize {
        self.0.iter().map(Layer::bytes).sum()
    }

    /// Draws one of a leaf's boards, each with its own chance.
    pub fn draw(&self, chance: &BoardDistribution, leaf: usize, stream: &mut Stream, board: &mut [SymbolId]) {
        let mut node = leaf;
        for (layer, site) in self.0.iter().zip(&chance.sites).rev() {
            let edges = layer.edges_into(node);
            let at = stream.unit() * edges[edges.len() - 1].mass;
            let edge = &edges[edges.partition_point(|edge| edge.mass <= at).min(edges.len() - 1)];
            let options = layer.options(edge, site).map(|option| (option, site.probabilities[option]));
            site.show(weighted(options, stream), board);
            node = edge.parent as usize;
        }
    }

    /// Hands `take` each board of a leaf, until it returns false. Returns whether it never did.
    pub fn each(
        &self,
        chance: &BoardDistribution,
        leaf: usize,
        board: &mut [SymbolId],
        take: &mut dyn FnMut(&[SymbolId]) -> bool,
    ) -> bool {
        self.walk(&chance.sites, leaf, board, take)
    }

    fn walk(
        &self,
        sites: &[BoardSite],
        node: usize,
        board: &mut [SymbolId],
        take: &mut dyn FnMut(&[SymbolId]) -> bool,
    ) -> bool {
        let Some((site, before)) = sites.split_last() else { return take(board) };
        let layer = &self.0[before.len()];
        layer.edges_into(node).iter().all(|edge| {
            layer.options(edge, site).all(|option| {
                site.show(option, board);
                self.walk(before, edge.parent as usize, board, take)
            })
        })
    }
}

/// One of a few items, each with a chance in proportion to its weight.
pub(crate) fn weighted(items: impl Iterator<Item = (usize, f64)> + Clone, stream: &mut Stream) -> usize {
    let mut left = stream.unit() * items.clone().map(|(_, weight)| weight).sum::<f64>();
    let mut chosen = 0;
    for (item, weight) in items {
        chosen = item;
        left -= weight;
        if left < 0.0 {
            break;
        }
    }
    chosen
}
