//! What one payline pays.

use super::unfolded::LONGEST;
use super::{Event, RuleType};
use crate::game::{PayDirection, Rules, SymbolId};
use crate::mechanics::{adjacent, anywhere_on_line};
use crate::paytable::{Cell, CellLike, better, has};

/// The run at one end of a line. It holds all that decides the pay from that end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Run {
    /// The first symbol that is no wild, if the run includes it.
    pub symbol: Option<SymbolId>,
    /// Cells in the run, leading wilds included.
    pub length: u8,
    /// What the multipliers in the run give together.
    pub multiplier: u64,
    /// Leading wilds.
    pub wilds: u8,
    /// The first of them.
    pub first_wild: SymbolId,
    /// What their multipliers give together.
    pub wilds_multiplier: u64,
}

impl Run {
    /// Reads the run at the start of `length` cells.
    #[inline]
    pub fn read<C: CellLike>(rules: &Rules, length: usize, cell: impl Fn(usize) -> C) -> Self {
        let mut run = Self { multiplier: 1, wilds_multiplier: 1, ..Self::default() };
        for cell in (0..length).map(cell) {
            let id = cell.symbol();
            if rules.is_wild(id) {
                if run.symbol.is_some_and(|symbol| !rules.is_substitutable(symbol)) {
                    break;
                }
                run.multiplier = rules.combine.with(run.multiplier, cell.multiplier(rules));
                if run.symbol.is_none() {
                    run.first_wild = if run.wilds == 0 { id } else { run.first_wild };
                    run.wilds += 1;
                    run.wilds_multiplier = run.multiplier;
                }
            } else if run.symbol.is_none() {
                let starts =
                    if run.wilds > 0 { rules.is_substitutable(id) } else { rules.symbol(id).kind.makes_runs() };
                if !starts {
                    break;
                }
                run.symbol = Some(id);
            } else if run.symbol != Some(id) {
                break;
            }
            run.length += 1;
        }
        run
    }

    /// The better of the run's two readings, compared after multipliers: as its symbol, or its leading wilds alone.
    #[inline]
    pub fn event(self, rules: &Rules) -> Option<Event> {
        let as_symbol = self.symbol.and_then(|id| reading(rules, id, id, self.length, self.multiplier));
        if self.wilds == 0 {
            return as_symbol;
        }
        let wild = self.first_wild;
        let stands_in = rules.symbol(wild).pays.is_none().then(|| rules.best_for_wilds(self.wilds.into())).flatten();
        let as_wilds = match stands_in {
            Some((best, _)) => reading(rules, best, wild, self.wilds, self.wilds_multiplier),
            None => reading(rules, wild, wild, self.wilds, 1),
        };
        better(as_symbol, as_wilds)
    }
}

#[inline]
fn reading(rules: &Rules, symbol: SymbolId, shown: SymbolId, count: u8, factor: u64) -> Option<Event> {
    let (listed, count) = (rules.symbol(symbol), usize::from(count));
    let pay = listed.pay(count).saturating_mul(factor);
    let is_event = pay > 0 || listed.is_unpriced_event(count);
    is_event.then_some(Event { rule: RuleType::Line, pay, symbol, shown, count, factor, ..Event::default() })
}

/// Hands `found` the events of a line of `length` cells, in each direction that pays.
#[inline]
pub(crate) fn scan<C: CellLike>(rules: &Rules, length: usize, cell: impl Fn(usize) -> C, mut found: impl FnMut(Event)) {
    if rules.has_more_readings {
        let mut cells = [Cell::BLANK; LONGEST];
        (0..length).for_each(|col| cells[col] = cell(col).to_cell(rules));
        return of_all_readings(rules, &cells[..length]).into_iter().flatten().for_each(found);
    }
    let left = (rules.direction != PayDirection::Rtl).then(|| Run::read(rules, length, &cell));
    let mut first = left.and_then(|run| run.event(rules));
    if rules.direction != PayDirection::Ltr {
        let right = Run::read(rules, length, |col| cell(length - 1 - col));
        let second = right.event(rules).map(|event| Event { from_right: true, ..event });
        if left.is_some_and(|run| usize::from(run.length) == length) {
            first = better(first, second);
        } else if let Some(second) = second {
            first.replace(second).into_iter().for_each(&mut found);
        }
    }
    first.into_iter().for_each(found);
}

/// The best reading of some cells from the first on: the symbol's own run, its leading wilds, or a mixed pay.
pub(crate) fn best_from_start(rules: &Rules, cells: &[Cell]) -> Option<Event> {
    let mixed =
        rules.mixed_pays.iter().enumerate().map(|(index, pay)| pay.event(index, pay.run(rules, rules.combine, cells)));
    mixed.fold(Run::read(rules, cells.len(), |step| cells[step]).event(rules), better)
}

/// The events of a line, by every rule that there is for one. [`scan`] does without those that most games lack.
pub(super) fn of_all_readings(rules: &Rules, cells: &[Cell]) -> [Option<Event>; 2] {
    let from_right = || {
        let mut reversed = [Cell::BLANK; LONGEST];
        reversed.iter_mut().zip(cells.iter().rev()).for_each(|(place, &cell)| *place = cell);
        best_from_start(rules, &reversed[..cells.len()]).map(|event| Event { from_right: true, ..event })
    };
    let runs = match rules.direction {
        PayDirection::Ltr => [best_from_start(rules, cells), None],
        PayDirection::Rtl => [from_right(), None],
        PayDirection::Adjacent => [adjacent::best(cells, |rest| best_from_start(rules, rest)), None],
        PayDirection::Both => {
            let ends = [best_from_start(rules, cells), from_right()];
            let covers_line = ends.iter().flatten().any(|event| event.count == cells.len());
            if covers_line || is_one_symbol(rules, cells) { [better(ends[0], ends[1]), None] } else { ends }
        }
    };
    let anywhere = anywhere_on_line::best(&rules.anywhere_on_line, rules, rules.combine, cells);
    let of_runs = runs.iter().flatten().fold(0, |sum, event| event.pay.saturating_add(sum));
    if anywhere.is_some_and(|event| event.pay > of_runs) { [anywhere, None] } else { runs }
}

/// Whether all the cells are one symbol or wilds that stand for it.
pub(crate) fn is_one_symbol(rules: &Rules, cells: &[Cell]) -> bool {
    cells.iter().map(|cell| cell.symbol).find(|&symbol| !rules.is_wild(symbol)).is_none_or(|symbol| {
        cells.iter().all(|cell| rules.counts_as(cell.symbol, symbol) || has(rules.counted_as(symbol), cell.symbol))
    })
}
