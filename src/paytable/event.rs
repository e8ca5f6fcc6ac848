//! One win on a board.

use super::{SymbolId, Units};
use crate::read::declare::words;

words! {
    /// The rule by which an event pays.
    #[derive(Hash)]
    #[non_exhaustive]
    pub enum RuleType {
        /// A run on a payline.
        #[default]
        Line = "LINE",
        /// A run of reels.
        Ways = "WAYS",
        /// Scatters, counted anywhere.
        Scatter = "SCATTER",
        /// An any-position symbol, counted anywhere.
        AnyPosition = "ANY_POSITION",
        /// A symbol and its wilds, counted over the whole board.
        Anywhere = "ANYWHERE",
        /// A symbol and its wilds, joined side to side.
        Cluster = "CLUSTER",
        /// The symbol that BOOK has drawn, by the reels that show it.
        Book = "BOOK",
    }
}

impl RuleType {
    /// Whether it is a win of the `winCondition` or of BOOK. Scatter pays are none, and take only the multiplier of the spin.
    pub(crate) fn is_win(self) -> bool {
        match self {
            Self::Line | Self::Ways | Self::Anywhere | Self::Cluster | Self::Book => true,
            Self::Scatter | Self::AnyPosition => false,
        }
    }
}

/// One win on a board, without the strings and positions of a `WinEvent`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Event {
    pub rule: RuleType,
    /// Before the free multiplier; 0 for an event that its outcome prices.
    pub pay: Units,
    /// The symbol whose pay it is.
    pub symbol: SymbolId,
    /// The symbol that players see: the wild, where leading wilds pay as another symbol.
    pub shown: SymbolId,
    /// Cells in the run, reels in the ways, or symbols anywhere.
    pub count: usize,
    /// The payline of a line win, or the first cell of a cluster that shows its symbol.
    pub line: usize,
    pub from_right: bool,
    /// The multiplier of its wilds, or the number of ways with their multipliers; else 1.
    pub factor: u64,
    /// The reels before the first cell of an adjacent run.
    pub skipped: u8,
    pub reading: Reading,
}

/// How the cells of a payline make a win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Reading {
    /// A run of one symbol, or of wilds.
    #[default]
    Run,
    /// A run of the mixed pay with this index.
    Mixed(u8),
    /// The symbol's cells anywhere on the line.
    Anywhere,
}

/// The event that pays more; the first of equals.
#[inline]
pub(crate) fn better(first: Option<Event>, second: Option<Event>) -> Option<Event> {
    match (first, second) {
        (Some(first), Some(second)) if second.pay > first.pay => Some(second),
        _ => first.or(second),
    }
}
