//! Real boards for the scores of a reel game, however rare.

use super::census::{Census, Terrain};
use super::target::Target;
use crate::error::Result;
use crate::game::{Game, State, SymbolId};
use crate::pay::Score;
use crate::rng::Stream;

pub(crate) struct Examples(Terrain);

pub(crate) fn boards_of(game: &Game, state: State) -> Result<Examples> {
    Terrain::new(game.rules(state), &game.pools.seed, Terrain::SAMPLES, true).map(Examples)
}

impl Examples {
    /// Draws a board with a score, each with its own chance. Returns false if none was found.
    pub fn draw(&self, score: Score, stream: &mut Stream, board: &mut [SymbolId]) -> bool {
        let mut draw_from = |census: &dyn Census| {
            let mut is_found = false;
            census.boards(self.0.chance(), score, 1, stream, &mut |found| {
                board.copy_from_slice(found);
                is_found = true;
                false
            });
            is_found
        };
        if let Some(count) = self.0.exact() {
            return draw_from(&*count);
        }
        let target = Target { plain: Some((score.pay, score.pay)), ..Target::ANY };
        draw_from(&*self.0.dealt().0) || self.0.findings(&target).any(|finding| draw_from(&*finding.census))
    }
}
