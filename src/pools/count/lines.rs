//! Follows paylines: a lane for each line holds its state in the line automaton.

use std::sync::Arc;

use super::interner::scramble;
use super::remaining::{RemainingPay, Runs, SiteEffect};
use crate::boards::{BoardDistribution, BoardSite};
use crate::error::Result;
use crate::game::{Line, Rules, SymbolId};
use crate::pay::automaton::Automaton;

pub(super) struct LineTracker {
    automaton: Automaton,
    /// For each of the automaton's transitions.
    changes: Vec<Change>,
    /// By site: the lines that cross it.
    crossings: Vec<Vec<Crossing>>,
    lines: usize,
    start: Runs,
}

#[derive(Clone, Copy, Default)]
struct Change {
    gain: i64,
    /// The hash of the state that it leads to.
    hash: u64,
    remaining: RemainingPay,
}

struct Crossing {
    line: usize,
    /// The line's cell among the site's.
    offset: usize,
    /// The symbol in that cell, by option; shared by the site's lines that cross the same cell.
    shown: Arc<[SymbolId]>,
    /// What the line's state is multiplied by in the hash, before the site and after it. It depends only on the cells
    /// still to come, so lines that end alike can swap states without making a new node.
    keys: (u64, u64),
}

impl LineTracker {
    pub fn new(rules: &Rules, chance: &BoardDistribution) -> Result<Self> {
        let automaton = Automaton::new(rules)?;
        let symbols = rules.symbols.len();
        let mut remaining_pays = vec![RemainingPay::default(); automaton.transitions.len() / symbols];
        let mut changes = vec![Change::default(); automaton.transitions.len()];
        for (step, layer) in automaton.layers.iter().enumerate().rev() {
            let chances = chance.on_reel(rules, rules.reading_order(step));
            for state in layer.clone().step_by(symbols).map(|state| state as usize) {
                let transitions = &automaton.transitions[state..][..symbols];
                let after = |next: u32| remaining_pays[next as usize / symbols];
                let before =
                    RemainingPay::before(transitions.iter().zip(&chances).map(|(t, &p)| (p, t.gain, after(t.next))));
                for (change, t) in changes[state..].iter_mut().zip(transitions) {
                    *change = Change { gain: t.gain, hash: scramble(t.next.into()), remaining: after(t.next) - before };
                }
                remaining_pays[state / symbols] = before;
            }
        }

        let key = |line: &Line, step: usize| {
            (step..rules.cols).fold(1, |key: u64, step| scramble(key ^ u64::from(line[rules.reading_order(step)]) << 8))
                | 1
        };
        let crossings_of = |site: &BoardSite| {
            let (col, cells) = (site.first / rules.rows, site.cells());
            let step = rules.reading_order(col);
            let crossing = rules.lines().iter().enumerate().filter(|(_, line)| cells.contains(&line[col].into()));
            let in_cell = |offset| site.options.iter().map(|cells| cells[offset]).collect();
            let shown: Vec<Arc<[SymbolId]>> = (0..cells.len()).map(in_cell).collect();
            let offset = |line: &Line| usize::from(line[col]) - site.first;
            crossing
                .map(|(i, line)| Crossing {
                    line: i,
                    offset: offset(line),
                    shown: shown[offset(line)].clone(),
                    keys: (key(line, step), key(line, step + 1)),
                })
                .collect()
        };
        let mut start = Runs::default();
        for line in rules.lines() {
            start.hash = start.hash.wrapping_add(key(line, 0).wrapping_mul(scramble(automaton.start.into())));
            start.remaining = start.remaining + remaining_pays[automaton.start as usize / symbols];
        }
        let crossings = chance.sites.iter().map(crossings_of).collect();
        Ok(Self { automaton, changes, crossings, lines: rules.lines().len(), start })
    }

    pub fn start(&self) -> (Vec<u64>, Runs) {
        (vec![self.automaton.start.into(); self.lines], self.start)
    }

    pub fn bytes(&self) -> usize {
        2 * size_of_val(&*self.changes) + self.crossings.iter().map(|site| size_of_val(&**site)).sum::<usize>()
    }

    /// How many lines cross a site.
    pub fn crossing(&self, site: usize) -> usize {
        self.crossings[site].len()
    }

    #[inline]
    pub fn expand(&self, site: usize, lanes: &[u64], effects: &mut [SiteEffect]) {
        for crossing in &self.crossings[site] {
            let state = lanes[crossing.line];
            if state == u64::from(Automaton::DEAD) {
                continue;
            }
            let before = crossing.keys.0.wrapping_mul(scramble(state));
            let changes = &self.changes[state as usize..];
            for (effect, &cell) in effects.iter_mut().zip(&*crossing.shown) {
                let change = &changes[usize::from(cell)];
                let hash = crossing.keys.1.wrapping_mul(change.hash).wrapping_sub(before);
                effect.gain += change.gain;
                effect.after = Runs {
                    hash: effect.after.hash.wrapping_add(hash),
                    remaining: effect.after.remaining + change.remaining,
                };
            }
        }
    }

    #[inline]
    pub fn apply(&self, site: usize, cells: &[SymbolId], lanes: &mut [u64]) {
        for crossing in &self.crossings[site] {
            let lane = &mut lanes[crossing.line];
            *lane = self.automaton.step(*lane as u32, cells[crossing.offset]).next.into();
        }
    }
}
