//! Draws by weight in constant time: Walker's alias method, with a comparison that is exact to the last bit.

use super::Stream;

const WORD: f64 = (1u64 << 32) as f64;

/// Draws an index with a chance in proportion to its weight, however small. A weight of 0 is never drawn.
///
/// A draw costs one word: its high bits choose a column and the rest are compared with the column's share. Only
/// where they tie, less than once in 250,000 draws, are further words compared.
#[derive(Debug)]
pub(crate) struct Alias {
    /// As many as a power of two.
    columns: Vec<Column>,
    /// The bits of a word that choose the column.
    bits: u32,
    /// For each column, the part of its share that `threshold` leaves out, from 0 up to 1.
    remainders: Vec<f64>,
}

#[derive(Clone, Copy, Debug)]
struct Column {
    /// Words below this draw the column's own index, and words above it draw `alias`.
    threshold: u32,
    alias: u32,
}

impl Alias {
    /// The weights must not be negative, and their sum must be finite and above 0.
    pub fn new(weights: &[f64]) -> Self {
        let size = weights.len().next_power_of_two().max(2);
        let total: f64 = weights.iter().sum();
        let mut shares: Vec<f64> = weights.iter().map(|weight| weight / total * size as f64).collect();
        shares.resize(size, 0.0);
        // A column that rounding leaves without a partner is its own alias: it is full to within that rounding.
        let mut aliases: Vec<usize> = (0..size).collect();
        let (mut short, mut tall): (Vec<usize>, Vec<usize>) = (0..size).partition(|&index| shares[index] < 1.0);
        while let (Some(taker), Some(&giver)) = (short.pop(), tall.last()) {
            aliases[taker] = giver;
            shares[giver] -= 1.0 - shares[taker];
            if shares[giver] < 1.0 {
                short.extend(tall.pop());
            }
        }
        let bits = size.trailing_zeros();
        let steps = WORD / size as f64;
        let column = |index: usize| {
            let share = if aliases[index] == index { 0.0 } else { shares[index] * steps };
            let threshold = (index as u32) << (32 - bits) | share as u32;
            (Column { threshold, alias: aliases[index] as u32 }, share - share.trunc())
        };
        let (columns, remainders) = (0..size).map(column).unzip();
        Self { columns, bits, remainders }
    }

    #[inline]
    pub fn draw(&self, stream: &mut Stream) -> usize {
        let word = stream.word();
        let index = (word >> (32 - self.bits)) as usize;
        let Column { threshold, alias } = self.columns[index];
        let is_own = if word == threshold { happens(self.remainders[index], stream) } else { word < threshold };
        std::hint::select_unpredictable(is_own, index, alias as usize)
    }
}

/// True with exactly the given chance: compares its binary digits with random ones until they differ.
#[cold]
fn happens(mut chance: f64, stream: &mut Stream) -> bool {
    while chance > 0.0 {
        let (digits, word) = ((chance * WORD).trunc(), f64::from(stream.word()));
        if word != digits {
            return word < digits;
        }
        chance = chance * WORD - digits;
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::{Purpose, Seed};

    /// The chance of each index, read off the table.
    fn chances(alias: &Alias) -> Vec<f64> {
        let steps = WORD / alias.columns.len() as f64;
        let mut chances = vec![0.0; alias.columns.len()];
        for (index, column) in alias.columns.iter().enumerate() {
            let own = f64::from(column.threshold) - index as f64 * steps + alias.remainders[index];
            chances[index] += own / WORD;
            chances[column.alias as usize] += (steps - own) / WORD;
        }
        chances
    }

    #[test]
    fn the_table_is_true_to_tiny_decimal_and_zero_weights() {
        let many: Vec<f64> = (0..10_000).map(|n| f64::from(n % 7) * 0.1).collect();
        for weights in [&[9_007_199_254_740_990.0, 1.0, 0.0][..], &[0.1, 0.0, 0.2, 1e-30, 0.7], &[5.0], &many] {
            let total: f64 = weights.iter().sum();
            for (index, chance) in chances(&Alias::new(weights)).into_iter().enumerate() {
                let wanted = weights.get(index).map_or(0.0, |weight| weight / total);
                assert!((chance - wanted).abs() <= wanted * 1e-9, "{index}: {chance}, not {wanted}");
            }
        }
    }

    /// Each count lies within 5 standard errors, which a true sampler misses about once in 300,000 seeds.
    #[test]
    fn draws_and_ties_follow_their_chances() {
        const DRAWS: usize = 200_000;
        let is_near = |count: usize, p: f64| {
            (count as f64 - p * DRAWS as f64).abs() <= 5.0 * (DRAWS as f64 * p * (1.0 - p)).sqrt()
        };
        let mut stream = Stream::new(&Seed::default(), Purpose::Outcomes, "", 0);
        let weights = [0.5, 0.0, 0.299, 0.001, 0.2];
        let (alias, mut counts) = (Alias::new(&weights), [0; 5]);
        (0..DRAWS).for_each(|_| counts[alias.draw(&mut stream)] += 1);
        assert!(counts.iter().zip(weights).all(|(&count, p)| is_near(count, p)), "{counts:?}");
        assert!(is_near((0..DRAWS).filter(|_| happens(0.3, &mut stream)).count(), 0.3));
        assert!(!happens(0.0, &mut stream));
    }
}
