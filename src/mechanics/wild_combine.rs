//! How the multipliers of several wilds in one line, anywhere or cluster win come together.
//!
//! ```json
//! { "wildConfig": { "combine": "MULTIPLY" } }
//! ```

use crate::paytable::{BitBoard, Cell, CellSet, Paytable, has};
use crate::read::declare::words;

words! {
    /// What the multipliers of the wilds in a win give. In ways they always multiply.
    pub(crate) enum WildCombine {
        /// Their largest.
        #[default]
        Max = "MAX",
        /// The sum of those above 1, or 1 if there is none.
        Add = "ADD",
        /// Their product.
        Multiply = "MULTIPLY",
    }
}

impl WildCombine {
    /// The multiplier after one more wild. That of no wilds is 1.
    #[inline]
    pub fn with(self, so_far: u64, wild: u64) -> u64 {
        match self {
            Self::Add if so_far > 1 && wild > 1 => so_far + wild,
            Self::Max | Self::Add => so_far.max(wild),
            Self::Multiply => so_far.saturating_mul(wild),
        }
    }

    /// The multiplier of some `wilds` on a board.
    #[inline]
    pub fn of_cells<B: BitBoard>(self, board: &B, wilds: B::Set) -> u64 {
        wilds.each().fold(1, |so_far, wild| self.with(so_far, board.multiplier(wild)))
    }

    /// The multiplier of the wilds among some cells.
    pub fn of(self, paytable: &Paytable, cells: &[Cell]) -> u64 {
        let wilds = cells.iter().filter(|cell| has(paytable.wilds, cell.symbol));
        wilds.fold(1, |so_far, wild| self.with(so_far, wild.multiplier.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::WildCombine::{Add, Max, Multiply};

    #[test]
    fn wilds_without_a_multiplier_add_nothing() {
        let all = |wilds: &[u64]| {
            [Max, Add, Multiply].map(|combine| wilds.iter().fold(1, |sum, &wild| combine.with(sum, wild)))
        };
        assert_eq!(all(&[1, 1]), [1, 1, 1]);
        assert_eq!(all(&[1, 2, 1, 3]), [3, 5, 6]);
    }
}
