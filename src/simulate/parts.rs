//! Blocks played in one worker and merged in another. A part is the number of rounds before them, and their tally.

use super::tally::Tally;
use super::{BLOCK, Simulation};
use crate::error::{Code, Error, Result, msg};

impl Simulation {
    pub fn blocks(&self) -> u64 {
        self.rounds.div_ceil(BLOCK)
    }

    /// Plays some blocks, leaving this simulation's own totals as they are.
    pub fn play_part(&mut self, blocks: std::ops::Range<u64>) -> Result<Vec<u8>> {
        let mut tally = self.player.tally(self.rounds);
        for block in blocks.start..blocks.end.min(self.blocks()) {
            self.player.play_block(block, self.rounds, &mut tally)?;
        }
        Ok(postcard::to_allocvec(&(blocks.start * BLOCK, tally)).expect("a tally is plain numbers and lists"))
    }

    /// Adds the part that follows the rounds so far, from a simulation of the same design and options.
    pub fn merge(&mut self, part: &[u8]) -> Result<()> {
        match postcard::from_bytes::<(u64, Tally)>(part) {
            Ok((before, later)) if before == self.tally.rounds() => {
                self.tally.append(later);
                Ok(())
            }
            _ => Err(Error::new(Code::InvalidValue, "", msg!("This part is not the next one of this simulation."))),
        }
    }
}

impl Tally {
    /// Adds the totals of the blocks that follow these.
    fn append(&mut self, later: Self) {
        self.hits += later.hits;
        self.triggers += later.triggers;
        self.evaluations += later.evaluations;
        self.max_win = self.max_win.max(later.max_win);
        self.max_round_win = self.max_round_win.max(later.max_round_win);
        for squares in later.earlier_squares.into_iter().chain([later.squares]) {
            self.start_block();
            self.squares = squares;
        }
        self.compact();
        for (row, more) in self
            .rows
            .iter_mut()
            .flatten()
            .chain(&mut self.round_rows)
            .zip(later.rows.iter().flatten().chain(&later.round_rows))
        {
            row.count += more.count;
            row.won += more.won;
        }
        let (own, more) =
            (self.features.iter_mut().chain(&mut self.big_wins), later.features.into_iter().chain(later.big_wins));
        own.zip(more).for_each(|(gaps, more)| gaps.append(more));
        for (gaps, more) in self.gaps.iter_mut().zip(later.gaps).filter(|(_, more)| more.first != 0) {
            gaps.hit(more.first);
            (gaps.last, gaps.max) = (more.last, gaps.max.max(more.max));
            gaps.listed.extend(more.listed);
            gaps.bins.iter_mut().zip(more.bins).for_each(|(count, more)| *count += more);
        }
    }
}
