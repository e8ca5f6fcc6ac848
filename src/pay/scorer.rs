//! Scores boards as fast as it can be done, where the events themselves are not needed.

use std::sync::Arc;

use super::Score;
use super::automaton::{Automaton, reading_order};
use crate::game::{Line, Pays, Rules, SymbolId, SymbolType};

/// Gives the same [`Score`] as [`super::score`], by table look-ups and without a branch that depends on the board.
/// Making one takes a fraction of a millisecond.
#[derive(Debug)]
pub(crate) struct Scorer {
    rules: Arc<Rules>,
    /// `None` for ways, and for lines too intricate to compile.
    automaton: Option<Automaton>,
    /// Each line's cells, in reading order.
    cells: Vec<u8>,
    /// The symbols that are counted anywhere and pay or trigger.
    counted: Vec<SymbolId>,
}

impl Scorer {
    pub fn new(rules: &Arc<Rules>) -> Self {
        let in_order = |&line: &Line| (0..rules.cols).map(move |step| line[reading_order(rules, step)]);
        let counted = rules.each_symbol().filter(|&(id, symbol)| {
            let is_counted = matches!(symbol.kind, SymbolType::Scatter | SymbolType::AnyPosition);
            is_counted && (symbol.pays.is_some() || rules.scatter == Some(id))
        });
        Self {
            automaton: matches!(rules.pays, Pays::Lines(_)).then(|| Automaton::new(rules).ok()).flatten(),
            cells: rules.lines().iter().flat_map(in_order).collect(),
            counted: counted.map(|(id, _)| id).collect(),
            rules: rules.clone(),
        }
    }

    #[inline]
    pub fn score(&self, board: &[SymbolId]) -> Score {
        let rules = &*self.rules;
        let Some(automaton) = &self.automaton else { return super::score(rules, board) };
        // A constant length lets the compiler unroll the walk along a line.
        let lines = match rules.cols {
            3 => self.lines(automaton, board, 3),
            5 => self.lines(automaton, board, 5),
            6 => self.lines(automaton, board, 6),
            cols => self.lines(automaton, board, cols),
        };
        let mut score = Score { pay: lines as u64, scatters: 0 };
        for &id in &self.counted {
            let count = board.iter().fold(0, |count, &cell| count + u8::from(cell == id));
            score.pay += rules.symbol(id).pay(count.into());
            if rules.scatter == Some(id) {
                score.scatters = count;
            }
        }
        score
    }

    #[inline(always)]
    fn lines(&self, automaton: &Automaton, board: &[SymbolId], cols: usize) -> i64 {
        let mut pay = 0;
        for line in self.cells.chunks_exact(cols) {
            let mut state = automaton.start;
            for &cell in line {
                let transition = automaton.step(state, board[usize::from(cell)]);
                pay += transition.gain;
                state = transition.next;
            }
        }
        pay
    }
}
