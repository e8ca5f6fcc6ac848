//! Scores boards as fast as it can be done, where the events themselves are not needed.

use std::sync::Arc;

use super::Score;
use super::automaton::{Automaton, reading_order};
use crate::game::{Line, Pays, Rules, SymbolId, SymbolType};

/// Most lines are known to pay nothing after this many cells.
const OPENING: usize = 3;

/// Gives the same [`Score`] as [`super::score`], by table look-ups. Making one takes a fraction of a millisecond.
#[derive(Debug)]
pub(crate) struct Scorer {
    rules: Arc<Rules>,
    /// `None` for ways, and for lines too intricate to compile.
    automaton: Option<Automaton>,
    batches: Vec<Batch>,
    /// By the symbols of an opening, as the digits of a number: whether a line that opens so can pay.
    can_pay: Vec<bool>,
    /// The symbols that are counted anywhere and pay or trigger.
    counted: Vec<SymbolId>,
}

/// Up to 64 lines.
#[derive(Debug, Default)]
struct Batch {
    /// Each line's cells, in reading order.
    lines: Vec<Line>,
    /// The cells of each different opening, with a bit for each line that has it.
    openings: Vec<([u8; OPENING], u64)>,
}

impl Batch {
    fn new(rules: &Rules, lines: &[Line]) -> Self {
        let mut batch = Self::default();
        for (bit, line) in lines.iter().enumerate() {
            // Past the last reel a line stays on its last cell, which a dead state ignores.
            let line: Line = std::array::from_fn(|step| line[reading_order(rules, step.min(rules.cols - 1))]);
            let opening = std::array::from_fn(|step| line[step]);
            match batch.openings.iter_mut().find(|known| known.0 == opening) {
                Some(known) => known.1 |= 1 << bit,
                None => batch.openings.push((opening, 1 << bit)),
            }
            batch.lines.push(line);
        }
        batch
    }
}

impl Scorer {
    pub fn new(rules: &Arc<Rules>) -> Self {
        let automaton = matches!(rules.pays, Pays::Lines(_)).then(|| Automaton::new(rules).ok()).flatten();
        let symbols = rules.symbols.len();
        let can_pay = |automaton: &Automaton, opening: usize| {
            let cells = [opening / symbols / symbols, opening / symbols % symbols, opening % symbols];
            automaton.read(cells.map(|cell| cell as SymbolId)) != (0, Automaton::DEAD)
        };
        let counted = rules.each_symbol().filter(|&(id, symbol)| {
            let is_counted = matches!(symbol.kind, SymbolType::Scatter | SymbolType::AnyPosition);
            is_counted && (symbol.pays.is_some() || rules.scatter == Some(id))
        });
        Self {
            can_pay: automaton.iter().flat_map(|a| (0..symbols.pow(3)).map(|opening| can_pay(a, opening))).collect(),
            automaton,
            batches: rules.lines().chunks(64).map(|lines| Batch::new(rules, lines)).collect(),
            counted: counted.map(|(id, _)| id).collect(),
            rules: rules.clone(),
        }
    }

    #[inline]
    pub fn score(&self, board: &[SymbolId]) -> Score {
        let rules = &*self.rules;
        let Some(automaton) = &self.automaton else { return super::score(rules, board) };
        let cell = |index: u8| board[usize::from(index)];
        let mut pay = 0;
        for batch in &self.batches {
            let mut open = 0;
            for (cells, lines) in &batch.openings {
                let opening =
                    cells.iter().fold(0, |number, &index| number * rules.symbols.len() + usize::from(cell(index)));
                open |= lines * u64::from(self.can_pay[opening]);
            }
            while open != 0 {
                let line = &batch.lines[open.trailing_zeros() as usize];
                pay += automaton.read(line[..rules.cols].iter().map(|&index| cell(index))).0;
                open &= open - 1;
            }
        }
        let mut score = Score { pay: pay as u64, scatters: 0 };
        for &id in &self.counted {
            let count = board.iter().fold(0, |count, &cell| count + u8::from(cell == id));
            score.pay += rules.symbol(id).pay(count.into());
            if rules.scatter == Some(id) {
                score.scatters = count;
            }
        }
        score
    }
}
