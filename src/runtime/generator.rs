//! Draws from the operator's generator, without bias. docs/serving.md states the method for those who port it.

use num_bigint::BigUint;

use super::PlayRoundOptions;
use crate::error::{Code, Error, Result, msg};
use crate::rng::{Courses, Draw, Odds, Purpose, SecureWords, Site, Stream};

/// Given `n`, a whole number below it.
pub(crate) type Random<'a> = dyn FnMut(u64) -> Result<u64> + 'a;

/// One call takes an `n` below this, as Node's `crypto.randomInt` does.
const RANGE: u64 = 1 << 48;
/// A number of several calls is refused less than half of the time, so a true generator never gets this far.
const MOST_REFUSALS: usize = 200;

/// The seeded generator of the options, or else the platform's secure one.
pub(super) fn built_in(options: &PlayRoundOptions) -> Result<Box<Random<'static>>> {
    Ok(match (&options.seed, options.index) {
        (Some(seed), index) => {
            let mut stream = Stream::new(seed, Purpose::Rounds, "", index.unwrap_or(0));
            Box::new(move |n| Ok(below(n, || u64::from(stream.word()) << 32 | u64::from(stream.word()))))
        }
        (None, None) => {
            let mut words = SecureWords::default();
            Box::new(move |n| Ok(below(n, || words.next())))
        }
        (None, Some(_)) => {
            let text = msg!("An index counts the rounds of a seed. Give a seed too.");
            return Err(Error::new(Code::InvalidOption, "options.index", text));
        }
    })
}

/// An exactly uniform number below `n`. Words past the last whole multiple of `n` are drawn again.
fn below(n: u64, mut word: impl FnMut() -> u64) -> u64 {
    let end = u64::MAX - u64::MAX % n;
    loop {
        let word = word();
        if word < end {
            return word % n;
        }
    }
}

/// The error for a generator that returned `result` when it was given `n`.
pub(crate) fn out_of_range(n: u64, result: &dyn std::fmt::Display) -> Error {
    let text = msg!("random({0}) returned {1}. It must return a whole number from 0 to {2}.", n, result, n - 1);
    Error::new(Code::InvalidOption, "options.random", text)
}

/// The error for a generator whose results no random one would give.
pub(super) fn not_random() -> Error {
    let text = msg!("The generator keeps returning numbers that cannot be used. Check that it is random.");
    Error::new(Code::InvalidOption, "options.random", text)
}

/// Turns calls of a generator into draws, and keeps their results for the token.
pub(super) struct Generator<'a, 'b> {
    random: &'a mut Random<'b>,
    pub results: Vec<u32>,
    failure: Option<Error>,
}

impl<'a, 'b> Generator<'a, 'b> {
    pub fn new(random: &'a mut Random<'b>) -> Self {
        Self { random, results: Vec::new(), failure: None }
    }

    /// Takes a result as drawn.
    pub fn keep(&mut self, result: usize) -> usize {
        self.results.push(result as u32);
        result
    }

    /// Takes an entry as drawn. The token holds its draws, so that it replays whatever becomes of the pool.
    pub fn keep_course(&mut self, courses: &Courses, pick: usize) -> usize {
        self.results.extend(courses.get(pick));
        pick
    }

    /// A generator that fails gives 0 from then on, and says so here.
    pub fn check(&mut self) -> Result<()> {
        self.failure.take().map_or(Ok(()), Err)
    }

    fn call(&mut self, n: u64) -> u64 {
        if self.failure.is_some() {
            return 0;
        }
        let result =
            (self.random)(n).and_then(|result| if result < n { Ok(result) } else { Err(out_of_range(n, &result)) });
        result.unwrap_or_else(|error| {
            self.failure = Some(error);
            0
        })
    }

    /// A uniform number below `total`. A large one is drawn digit by digit in base 2^32, and again if it is too high.
    fn below(&mut self, total: &BigUint) -> BigUint {
        if let Some(total) = u64::try_from(total).ok().filter(|&total| total < RANGE) {
            return self.call(total).into();
        }
        let digits = total.to_u32_digits();
        for _ in 0..MOST_REFUSALS {
            let top = BigUint::from(self.call(u64::from(digits[digits.len() - 1]) + 1));
            let number = (1..digits.len()).fold(top, |number, _| (number << 32u32) + self.call(1 << 32));
            if number < *total {
                return number;
            }
        }
        self.failure = Some(not_random());
        BigUint::ZERO
    }
}

impl Draw for Generator<'_, '_> {
    fn even(&mut self, _: Site, count: usize) -> usize {
        let result = self.call(count as u64);
        self.keep(result as usize)
    }

    fn weighted(&mut self, _: Site, odds: &Odds) -> usize {
        let totals = odds.running_totals();
        let number = self.below(&totals[totals.len() - 1]);
        self.keep(totals.partition_point(|total| *total <= number))
    }

    fn course(&mut self, courses: &Courses) -> Option<usize> {
        let earlier = self.results.len();
        let pick = courses.pick(self);
        self.results.truncate(earlier);
        Some(self.keep_course(courses, pick))
    }
}
