//! The reels as a Markov chain.
//!
//! Reels are dealt independently, but modifiers tie them together: a symbol covers cells of its neighbours, ADD_SYMBOLS
//! chooses among the cells of all, and FULL_REELS looks for runs. A *context* holds what they carry from one reel to the
//! next. What the next reel covers on this one is not known yet, so a context assumes it, and the next reel's links
//! keep only the windows that agree.

use std::hash::Hash;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::Map;
use super::windows::{Added, Counter, Cover, View, Window};
use crate::mechanics::full_reels::FullRun;
use crate::paytable::Cell;

/// Making a link takes about as long as this many steps along one.
const STEPS_PER_LINK: usize = 8;

type Set<T> = IndexSet<T, FxBuildHasher>;

/// One way across a reel, from a context before it to one after.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub from: usize,
    pub to: usize,
    /// What the view sees on the reel, as an index into [`Chain::seen`].
    pub seen: usize,
    pub weight: f64,
}

#[derive(Clone)]
pub(super) struct Reel {
    pub links: Vec<Link>,
    pub contexts_after: usize,
}

/// What a context after the last reel gives the whole board.
#[derive(Clone, Copy)]
pub(super) struct End {
    /// The chance of the choices that ADD_SYMBOLS made.
    pub weight: f64,
    /// On the board's wins.
    pub multiplier: u64,
}

/// The chance of a board is the product of the weights along its path, from the one context before the first reel.
pub(super) struct Chain<Seen> {
    pub seen: Set<Seen>,
    pub reels: Vec<Reel>,
    pub ends: Vec<End>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Context {
    /// What the last reel covers on the next, and what the next is assumed to cover on the last. Both are indices.
    from_left: usize,
    assumed: usize,
    added: Vec<Added>,
    full_runs: Vec<FullRun>,
}

/// What a window covers on a neighbour's `rows`, for each EXPAND.
fn spread(counter: &Counter, window: &Window, rows: u16) -> Vec<Cover> {
    let of = |(expand, cover): (&&crate::mechanics::expand::Expand, &Cover)| {
        std::array::from_fn(|row| if expand.spreads() && rows >> row & 1 != 0 { cover[row] } else { 0 })
    };
    counter.expands.iter().zip(&window.covers).map(of).collect()
}

/// The cells that a view sees of a window, after each EXPAND has covered them.
fn expanded(counter: &Counter, view: View, window: &Window, beside: [&[Cover]; 2], cells: &mut Vec<Cell>) {
    let first_row = if let View::Line { row, .. } = view { row } else { 0 };
    cells.clone_from(&window.cells);
    for (index, expand) in counter.expands.iter().enumerate().filter(|_| view.sees_wins()) {
        for (cell, row) in cells.iter_mut().zip(first_row..) {
            *cell =
                expand.covered(*cell, window.covers[index][row].max(beside[0][index][row]).max(beside[1][index][row]));
        }
    }
}

impl<Seen: Hash + Eq> Chain<Seen> {
    /// `see` sums up the cells that the view of each reel sees. `None` if it takes too many steps.
    pub fn new(counter: &mut Counter, view: &dyn Fn(usize) -> View, see: &dyn Fn(&[Cell]) -> Seen) -> Option<Self> {
        let cols = counter.rules.cols;
        let windows = (0..cols).map(|col| counter.windows(col, view(col))).collect::<Option<Vec<_>>>()?;
        let mut covers = Set::from_iter([vec![Cover::default(); counter.expands.len()]]);
        // For each window of each reel: what it covers to the left and to the right.
        let mut of_reel = |col: usize| -> Vec<[usize; 2]> {
            let sides = view(col).beside();
            let beside = [if col == 0 { 0 } else { sides[0] }, if col + 1 == cols { 0 } else { sides[1] }];
            windows[col]
                .iter()
                .map(|(window, _)| beside.map(|rows| covers.insert_full(spread(counter, window, rows)).0))
                .collect()
        };
        let spreads: Vec<Vec<[usize; 2]>> = (0..cols).map(&mut of_reel).collect();

        let (added, full_runs) =
            (vec![Added::default(); counter.adds.len()], vec![FullRun::default(); counter.full_reels.len()]);
        let mut contexts = Set::from_iter([Context { from_left: 0, assumed: 0, added, full_runs }]);
        let (mut chain, mut cells) = (Self { seen: Set::default(), reels: Vec::new(), ends: Vec::new() }, Vec::new());
        for col in 0..cols {
            let from_right: Set<usize> =
                spreads.get(col + 1).map_or(Set::from_iter([0]), |next| next.iter().map(|sides| sides[0]).collect());
            let (mut next, mut links) = (Set::default(), Map::<_, f64>::default());
            for (from, context) in contexts.iter().enumerate() {
                counter.spend(windows[col].len() / 4)?;
                for ((window, weight), sides) in
                    windows[col].iter().zip(&spreads[col]).filter(|(_, sides)| sides[0] == context.assumed)
                {
                    let Some(added) = counter.joined(&context.added, &window.added) else { continue };
                    let runs = counter.full_reels.iter().zip(&context.full_runs);
                    let full_runs = runs.map(|(full, &run)| full.extend(run, col, window.filled)).collect();
                    let after = Context { from_left: sides[1], assumed: 0, added, full_runs };
                    counter.spend(STEPS_PER_LINK * from_right.len())?;
                    for &assumed in &from_right {
                        expanded(
                            counter,
                            view(col),
                            window,
                            [&covers[context.from_left], &covers[assumed]],
                            &mut cells,
                        );
                        let to = next.insert_full(Context { assumed, ..after.clone() }).0;
                        *links.entry((from, to, chain.seen.insert_full(see(&cells)).0)).or_default() += weight;
                    }
                }
            }
            let links = links.into_iter().map(|((from, to, seen), weight)| Link { from, to, seen, weight }).collect();
            chain.reels.push(Reel { links, contexts_after: next.len() });
            contexts = next;
        }
        let end = |context: &Context| End {
            weight: counter
                .adds
                .iter()
                .zip(&context.added)
                .map(|(add, added)| add.chance_of_choice(added.open.into(), added.chosen.into()))
                .product(),
            multiplier: counter
                .full_reels
                .iter()
                .zip(&context.full_runs)
                .fold(1, |product, (full, &run)| full.of_run(run).saturating_mul(product)),
        };
        chain.ends = contexts.iter().map(end).collect();
        Some(chain)
    }
}

/// The paths of a chain whose boards have one multiplier, in the order in which runs are read.
pub(super) struct Paths {
    pub multiplier: u64,
    /// The weight of each context before the first step.
    pub start: Vec<f64>,
    /// For each step and each context before it, the links that lead on to such a board.
    pub links: Vec<Vec<Vec<Link>>>,
    /// For each step and each context after it, the total weight of the ways to finish the board.
    pub rest: Vec<Vec<f64>>,
}

impl<Seen> Chain<Seen> {
    /// The paths for each multiplier above 0.
    pub fn paths(&self, from_right: bool) -> impl Iterator<Item = Paths> {
        let multipliers: Set<u64> =
            self.ends.iter().map(|end| end.multiplier).filter(|&multiplier| multiplier > 0).collect();
        multipliers.into_iter().map(move |multiplier| self.paths_of(multiplier, from_right))
    }

    fn paths_of(&self, multiplier: u64, from_right: bool) -> Paths {
        let ends = self.ends.iter().map(|end| if end.multiplier == multiplier { end.weight } else { 0.0 }).collect();
        let (start, mut later) = if from_right { (ends, vec![1.0]) } else { (vec![1.0], ends) };
        let mut paths = Paths { multiplier, start, links: Vec::new(), rest: Vec::new() };
        for step in (0..self.reels.len()).rev() {
            let col = if from_right { self.reels.len() - 1 - step } else { step };
            let reel = &self.reels[col];
            let on_left = col.checked_sub(1).map_or(1, |left| self.reels[left].contexts_after);
            let mut links = vec![Vec::new(); if from_right { reel.contexts_after } else { on_left }];
            let oriented = reel
                .links
                .iter()
                .map(|&link| if from_right { Link { from: link.to, to: link.from, ..link } } else { link });
            oriented.filter(|link| later[link.to] > 0.0).for_each(|link| links[link.from].push(link));
            let earlier =
                links.iter().map(|links| links.iter().map(|link| link.weight * later[link.to]).sum()).collect();
            paths.links.insert(0, links);
            paths.rest.insert(0, std::mem::replace(&mut later, earlier));
        }
        paths
    }
}
