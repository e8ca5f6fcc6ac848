//! Tells from a line's first three cells, without a branch, that it has no event. Most lines end there.

use crate::game::{PayDirection, Rules, SymbolId, SymbolType};

#[derive(Debug)]
pub(crate) struct Openings {
    /// By symbol: whether it is a wild or an event all alone, so that unequal cells may be an event.
    is_touchy: [bool; 256],
    /// By symbol: whether two of it are an event.
    wins_as_pair: [bool; 256],
    /// For each payline, its first cells from the first end that pays, and from the other if both do.
    lines: Vec<([u8; 3], Option<[u8; 3]>)>,
}

/// The reels of a line's first three cells from one end. On a shorter line the last one repeats.
#[inline]
pub(crate) fn opening_reels(rules: &Rules, from_right: bool) -> [usize; 3] {
    let last = rules.cols - 1;
    let (second, third) = (last.min(1), last.min(2));
    if from_right { [last, last - second, last - third] } else { [0, second, third] }
}

impl Openings {
    pub fn new(rules: &Rules) -> Self {
        let lines = rules.lines().iter().map(|line| {
            let from = |right| opening_reels(rules, right).map(|col| line[col]);
            (from(rules.direction == PayDirection::Rtl), (rules.direction == PayDirection::Both).then(|| from(true)))
        });
        let mut openings = Self { is_touchy: [false; 256], wins_as_pair: [false; 256], lines: lines.collect() };
        for (id, symbol) in rules.each_symbol().filter(|(_, s)| s.kind.is_regular() || s.kind == SymbolType::Wild) {
            openings.is_touchy[usize::from(id)] = rules.is_wild(id) || symbol.is_event(1);
            openings.wins_as_pair[usize::from(id)] = symbol.is_event(2);
        }
        openings
    }

    #[inline]
    pub fn is_touchy(&self, symbol: SymbolId) -> bool {
        self.is_touchy[usize::from(symbol)]
    }

    /// False only if no run that opens so is an event. Any byte that is no symbol ends a run.
    #[inline(always)]
    pub fn may_win(&self, [a, b, c]: [SymbolId; 3]) -> bool {
        let pair_counts = (b == c) | self.is_touchy(c) | self.wins_as_pair[usize::from(a)];
        self.is_touchy(a) | self.is_touchy(b) | ((a == b) & pair_counts)
    }

    /// False only if a payline has no event from any end that pays.
    #[inline(always)]
    pub fn line_may_win(&self, board: &[SymbolId], line: usize) -> bool {
        let (first, other) = &self.lines[line];
        self.may_win(shown(board, first)) || other.as_ref().is_some_and(|cells| self.may_win(shown(board, cells)))
    }
}

/// The symbols in an opening's cells.
#[inline(always)]
pub(crate) fn shown(board: &[SymbolId], cells: &[u8; 3]) -> [SymbolId; 3] {
    [board[usize::from(cells[0])], board[usize::from(cells[1])], board[usize::from(cells[2])]]
}
