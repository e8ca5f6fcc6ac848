//! The line evaluator compiled to a table, for work that scores millions of boards.
//!
//! The table is made by running [`line::scan`] itself, so it holds no rule of its own.

use rustc_hash::FxHashMap;

use super::line::{self, Run};
use crate::error::{Code, Error, Result, msg};
use crate::game::{PayDirection, Pays, Rules, SymbolId};
use crate::limits;

/// The first cells of a line, in reading order.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Prefix {
    cells: [SymbolId; limits::GRID_SIDE],
    length: usize,
}

/// Prefixes with equal keys gain the same from any further cells.
pub(crate) type PrefixKey = (Option<Run>, Option<Run>);

impl Prefix {
    pub fn with(mut self, cell: SymbolId) -> Self {
        self.cells[self.length] = cell;
        self.length += 1;
        self
    }

    /// The run that starts the line, and whether it can still grow.
    pub fn leading_run(&self, rules: &Rules) -> (Run, bool) {
        let run = Run::read(rules, self.length, |step| self.cells[step]);
        (run, usize::from(run.length) == self.length)
    }

    pub fn key(&self, rules: &Rules) -> PrefixKey {
        let (leading, is_open) = self.leading_run(rules);
        // The next cell becomes the first of the run from the far end, so its present first wild does not matter.
        let trailing =
            || Run { first_wild: 0, ..Run::read(rules, self.length, |step| self.cells[self.length - 1 - step]) };
        (is_open.then_some(leading), (rules.direction == PayDirection::Both).then(trailing))
    }

    /// Hands `found` the events of a prefix that is a whole line.
    pub fn scan(&self, rules: &Rules, found: impl FnMut(super::Event)) {
        line::scan(rules, rules.cols, |col| self.cells[rules.reading_order(col)], found);
    }

    /// The pay so far: that of the leading run, or of the whole line once it is complete.
    fn pay(&self, rules: &Rules) -> i64 {
        let mut pay = 0;
        if self.length == rules.cols {
            self.scan(rules, |event| pay += event.pay);
        } else if let Some(event) = self.leading_run(rules).0.event(rules) {
            pay = event.pay;
        }
        pay as i64
    }
}

/// What reading one cell does to a line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Transition {
    /// The change in the line's pay, in units. It is negative where a longer run pays less.
    pub gain: i64,
    pub next: u32,
}

/// A minimal automaton that reads a line's cells in [`reading_order`]; its gains add up to the line's pay.
///
/// A state is the index of its first transition, so a step is one addition and one load.
#[derive(Debug)]
pub(crate) struct Automaton {
    pub transitions: Vec<Transition>,
    pub start: u32,
    /// For each step, the states that can be met before it, apart from `DEAD`.
    pub layers: Vec<std::ops::Range<u32>>,
}

impl Automaton {
    /// The state of a line whose pay can no longer change.
    pub const DEAD: u32 = 0;
    /// A usual game has about a thousand; it takes a dozen wilds with different multipliers to come near this.
    const MOST_TRANSITIONS: usize = 8 << 20;

    /// `None` for rules that pay otherwise, and for lines too intricate to compile.
    pub fn of_paylines(rules: &Rules) -> Option<Self> {
        match rules.pays {
            Pays::Lines(_) => Self::new(rules).ok(),
            Pays::Ways | Pays::Anywhere | Pays::Clusters(_) => None,
        }
    }

    pub fn new(rules: &Rules) -> Result<Self> {
        debug_assert!(rules.pays_plainly());
        let symbols = rules.symbols.len();
        let mut tables: Vec<Vec<Transition>> = Vec::new();
        let mut prefixes = vec![Prefix::default()];
        for step in 0..rules.cols {
            if tables.iter().map(Vec::len).sum::<usize>() + prefixes.len() * symbols > Self::MOST_TRANSITIONS {
                let text =
                    msg!("The wilds combine in too many ways to count. Use fewer different wilds or multipliers.");
                return Err(Error::new(Code::Limit, "symbols", text));
            }
            let mut known: FxHashMap<PrefixKey, u32> = FxHashMap::default();
            let mut longer = Vec::new();
            let mut table = Vec::with_capacity(prefixes.len() * symbols);
            for prefix in &prefixes {
                let before = prefix.pay(rules);
                for (id, _) in rules.each_symbol() {
                    let prefix = prefix.with(id);
                    let key = if step + 1 == rules.cols { PrefixKey::default() } else { prefix.key(rules) };
                    let next = *known.entry(key).or_insert_with(|| {
                        longer.push(prefix);
                        longer.len() as u32 - 1
                    });
                    table.push(Transition { gain: prefix.pay(rules) - before, next });
                }
            }
            tables.push(table);
            prefixes = longer;
        }
        Ok(Self::minimal(tables, symbols))
    }

    /// Merges, from the last step back, the states that have the same transitions.
    fn minimal(tables: Vec<Vec<Transition>>, symbols: usize) -> Self {
        let dead = vec![Transition::default(); symbols];
        let mut transitions = dead.clone();
        let mut layers = Vec::new();
        let mut states = vec![Self::DEAD];
        for mut table in tables.into_iter().rev() {
            table.iter_mut().for_each(|transition| transition.next = states[transition.next as usize]);
            let first = transitions.len() as u32;
            let mut known = FxHashMap::from_iter([(dead.as_slice(), Self::DEAD)]);
            states.clear();
            for row in table.chunks_exact(symbols) {
                states.push(*known.entry(row).or_insert_with(|| {
                    transitions.extend_from_slice(row);
                    (transitions.len() - symbols) as u32
                }));
            }
            layers.insert(0, first..transitions.len() as u32);
        }
        Self { transitions, start: states[0], layers }
    }

    #[inline]
    pub fn step(&self, state: u32, cell: SymbolId) -> Transition {
        self.transitions[state as usize + usize::from(cell)]
    }

    /// The pay so far and the state after the first cells of a line.
    #[inline]
    pub fn read(&self, cells: impl IntoIterator<Item = SymbolId>) -> (i64, u32) {
        cells.into_iter().fold((0, self.start), |(pay, state), cell| {
            let transition = self.step(state, cell);
            (pay + transition.gain, transition.next)
        })
    }
}
