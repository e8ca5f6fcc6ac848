//! The books of a mode with a round table: each entry of a weighted pool is one book, at its exact chance.

use std::sync::Arc;

use super::PER_BET;
use super::boards::ShownBoard;
use super::books::{Book, WeightedSums, calibrate, subsample};
use super::table::LookupTable;
use crate::analysis::RoundPools;
use crate::error::Result;
use crate::game::{Game, Mode};
use crate::rng::{Purpose, Repeating, Seed, Stream};
use crate::round::{ChanceSpins, Deal, FeatureStack, Next, Step};

/// One play of a round, once it is settled.
pub(super) struct ShownPlay<'a> {
    pub stack: &'a FeatureStack,
    pub step: Step,
    /// `None` for a play that is no spin.
    pub spin: Option<ShownSpin<'a>>,
}

pub(super) struct ShownSpin<'a> {
    pub shown: &'a ShownBoard,
    /// Before it: the spins that its feature had left, and how many features waited for that one to end.
    pub spins_left: u64,
    pub waiting: usize,
}

pub(super) struct RoundBooks {
    pub game: Arc<Game>,
    pub mode: Mode,
    pools: RoundPools,
    /// For each origin of a book, its pool and its place there.
    entries: Vec<(u32, u32)>,
    spins: Vec<ChanceSpins>,
    /// Chooses the symbols around a board that has no strips.
    stream: Stream,
}

impl RoundBooks {
    pub fn new(game: Arc<Game>, mode: &Mode, pools: RoundPools, seed: &Seed) -> Self {
        let weighted = (0..).zip(&pools.0).filter(|&(index, _)| mode.table.outcomes[index as usize].weight > 0.0);
        let entries = weighted.flat_map(|(index, pool)| (0..pool.marks.len() as u32).map(move |place| (index, place)));
        Self {
            entries: entries.collect(),
            spins: game.state_ids().map(|state| ChanceSpins::new(&game, state)).collect(),
            stream: Stream::new(seed, Purpose::Books, &mode.id, 0),
            mode: mode.clone(),
            game,
            pools,
        }
    }

    /// The win of each origin, in units.
    pub fn pays(&self) -> impl Iterator<Item = u64> {
        self.entries.iter().map(|&(pool, place)| self.pools.0[pool as usize].marks[place as usize].pay)
    }

    /// Every entry, or if there are more than `most`, that many with the same figures.
    pub fn table(&self, name: &'static str, most: usize, path: &str) -> Result<LookupTable> {
        let hundredth = self.game.money.units_per_bet() / PER_BET as u64;
        let book = |(origin, (&(pool, place), pay)): (u32, (&(u32, u32), u64))| {
            let (table, pool) = (&self.mode.table, pool as usize);
            let weight =
                table.probability(&table.outcomes[pool]) * self.pools.0[pool].courses.probability(place as usize);
            Book { payout: pay / hundredth, weight, origin, is_feature: false }
        };
        let mut books: Vec<Book> = (0..).zip(self.entries.iter().zip(self.pays())).map(book).collect();
        let cap = self.mode.cap.map_or(u64::MAX, |cap| cap.div_ceil(hundredth));
        let whole = WeightedSums::of(&books, cap);
        if books.len() > most {
            subsample(std::mem::take(&mut books), most, (0.0, 1.0), cap, &mut books);
            calibrate(&mut books, &whole, cap);
        }
        tiny_sort::stable::sort_by_key(&mut books, |book| (book.payout, book.origin));
        LookupTable::new((name, &self.mode), books, (&whole, cap), path)
    }

    /// Plays the round of an origin again.
    pub fn play(&mut self, origin: u32, visit: &mut dyn FnMut(&ShownPlay) -> Result<()>) -> Result<()> {
        let (game, (pool, place)) = (&*self.game, self.entries[origin as usize]);
        let mut draws = Repeating(self.pools.0[pool as usize].courses.get(place as usize).iter());
        let (mut stack, mut deal, mut shown) = (FeatureStack::default(), Deal::default(), ShownBoard::default());
        stack.start(game, &self.mode);
        while let Some(next) = stack.next(game, &mut deal) {
            let (spins_left, waiting) = (stack.round.spins_left, stack.waiting());
            let (step, spin) = match next {
                Next::Other => (stack.play_other(game, &mut draws)?, None),
                Next::Spin(state) => {
                    self.spins[state.0].deal_by(&mut draws, &mut deal);
                    shown.lay_out(&self.spins[state.0], &deal, &mut self.stream);
                    (stack.settle(game, &mut deal), Some(ShownSpin { shown: &shown, spins_left, waiting }))
                }
            };
            visit(&ShownPlay { stack: &stack, step, spin })?;
        }
        Ok(())
    }
}
