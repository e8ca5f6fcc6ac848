//! Blocks played in one worker and merged in another. A part is their tally, as 64-bit words.

use super::tally::Tally;
use super::{BLOCK, Simulation};
use crate::error::{Code, Error, Result, msg};

impl Simulation {
    pub fn blocks(&self) -> u64 {
        self.rounds.div_ceil(BLOCK)
    }

    /// Plays some blocks, leaving this simulation's own totals as they are.
    pub fn play_part(&mut self, blocks: std::ops::Range<u64>) -> Result<Vec<u8>> {
        let mut tally = Tally::new(&self.player.game, self.rounds);
        for block in blocks.start..blocks.end.min(self.blocks()) {
            self.player.play_block(block, self.rounds, &mut tally)?;
        }
        Ok(encode(blocks.start * BLOCK, tally).into_iter().flat_map(u64::to_le_bytes).collect())
    }

    /// Adds the part that follows the rounds so far, from a simulation of the same design and options.
    pub fn merge(&mut self, part: &[u8]) -> Result<()> {
        let mut words = part.as_chunks().0.iter().map(|&bytes| u64::from_le_bytes(bytes));
        let is_next = words.next() == Some(self.tally.rounds());
        is_next.then(|| absorb(&mut self.tally, &mut words)).flatten().ok_or_else(|| {
            Error::new(Code::InvalidValue, "", msg!("This part is not the next one of this simulation."))
        })
    }
}

fn encode(rounds_before: u64, mut tally: Tally) -> Vec<u64> {
    let halves = |n: u128| [n as u64, (n >> 64) as u64];
    let list = |words: &mut Vec<u64>, items: &[u64]| words.extend([&[items.len() as u64], items].concat());
    let mut words = vec![rounds_before, tally.hits, tally.triggers, tally.evaluations, tally.max_win];
    words.extend(halves(tally.max_round_win));
    tally.start_block();
    list(&mut words, &tally.earlier_squares.iter().map(|sum| sum.to_bits()).collect::<Vec<_>>());
    for row in tally.rows.iter().flatten() {
        words.push(row.count);
        words.extend(halves(row.won));
    }
    for gaps in &tally.gaps {
        words.extend([gaps.first, gaps.last, gaps.max]);
        list(&mut words, &gaps.listed);
        let used = (0..).zip(&gaps.bins).filter(|&(_, &count)| count > 0).flat_map(|(bin, &count)| [bin, count]);
        list(&mut words, &used.collect::<Vec<_>>());
    }
    words
}

fn absorb(tally: &mut Tally, words: &mut impl Iterator<Item = u64>) -> Option<()> {
    let whole = |low: u64, high: u64| u128::from(high) << 64 | u128::from(low);
    tally.hits += words.next()?;
    tally.triggers += words.next()?;
    tally.evaluations += words.next()?;
    tally.max_win = tally.max_win.max(words.next()?);
    tally.max_round_win = tally.max_round_win.max(whole(words.next()?, words.next()?));
    for _ in 0..words.next()? {
        tally.start_block();
        tally.squares = f64::from_bits(words.next()?);
    }
    tally.compact();
    for row in tally.rows.iter_mut().flatten() {
        row.count += words.next()?;
        row.won += whole(words.next()?, words.next()?);
    }
    for gaps in &mut tally.gaps {
        let (first, last, max) = (words.next()?, words.next()?, words.next()?);
        if first != 0 {
            gaps.hit(first);
            (gaps.last, gaps.max) = (last, gaps.max.max(max));
        }
        for _ in 0..words.next()? {
            gaps.listed.push(words.next()?);
        }
        for _ in 0..words.next()? / 2 {
            let (bin, count) = (words.next()?, words.next()?);
            *gaps.bins.get_mut(bin as usize)? += count;
        }
    }
    Some(())
}
