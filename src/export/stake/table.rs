//! Chooses a mode's rounds and weights them.
//!
//! Rounds without free spins are listed in full, and features are sampled. Each of the two parts is subsampled to its
//! share of the books, and its weights are then calibrated to that part's exact figures.

use super::books::{Book, WeightedSums, calibrate, subsample};
use super::features::FeatureSampler;
use super::spins::{SpinClass, SpinDistribution};
use super::{PER_BET, StakeMode};
use crate::analysis::{Pricer, Spin, round_hit_rate};
use crate::error::{Code, Error, Result, figure, grouped, msg};
use crate::game::{Game, Mode, Start, State};
use crate::payoff::SpinResult;
use crate::pools::SpinOdds;
use crate::rng::Seed;

/// About the sum of a table's weights. Readers add them as doubles, so it must stay within 2^53.
const TOTAL_WEIGHT: f64 = 1e15;
/// How far a table may be from the analysis: in RTP and hit rate, and in deviation as a part of it.
const RATE_TOLERANCE: f64 = 1e-5;
const DEVIATION_TOLERANCE: f64 = 0.02;
pub(super) const FEWEST_BOOKS: usize = 100;
/// The least share of the books for either part.
const LEAST_SHARE: f64 = 0.1;
/// The most free spins in a mode's books: some 60 GB of text.
const MOST_SPINS: f64 = 1e8;

pub(super) struct LookupTable {
    /// In order of payout. In a table of spins, first the rounds without free spins, then those with.
    pub books: Vec<Book>,
    pub figures: StakeMode,
    /// Where the mode's price and its cap are written.
    pub cost_path: String,
    pub cap_path: String,
    sampler: Option<FeatureSampler>,
}

impl LookupTable {
    /// Gives books whole weights. They must have the figures of `whole`; `path` is the option that set their number.
    pub fn new(
        (name, mode): (&'static str, &Mode),
        mut books: Vec<Book>,
        (whole, cap): (&WeightedSums, u64),
        path: &str,
    ) -> Result<Self> {
        books.iter_mut().for_each(|book| book.weight = (book.weight / whole.mass * TOTAL_WEIGHT).round().max(1.0));
        let ([rtp, hit_rate, std_dev], wanted) =
            (WeightedSums::of(&books, cap).figures(mode.cost), whole.figures(mode.cost));
        // A deviation of 0 is a difference of squares, and keeps their rounding.
        let matches_game = (rtp - wanted[0]).abs() <= RATE_TOLERANCE
            && (hit_rate - wanted[1]).abs() <= RATE_TOLERANCE
            && (std_dev - wanted[2]).abs() <= DEVIATION_TOLERANCE * wanted[2] + RATE_TOLERANCE * rtp;
        if !matches_game {
            let text = msg!(
                "{0} books cannot match the game's RTP, hit rate and deviation: too much rests on very rare or very long rounds. Ask for more books, or set betConfig.maxWin.",
                grouped(books.len())
            );
            return Err(Error::new(Code::Limit, path, text));
        }
        let max_win = books.iter().map(|book| book.payout).max().unwrap_or(0) as f64 / PER_BET;
        let figures = StakeMode { name, cost: mode.cost, books: books.len(), rtp, hit_rate, std_dev, max_win };
        Ok(Self { books, figures, cost_path: mode.cost_path(), cap_path: mode.cap_path(), sampler: None })
    }

    /// The class of each spin of a book: one of BASE, then those of FREE.
    pub fn round(&self, book: &Book, game: &Game, spins: &SpinDistribution) -> Vec<usize> {
        let mut round = vec![book.origin as usize];
        if let Some(sampler) = self.sampler.as_ref().filter(|_| book.is_feature) {
            sampler.play(game, spins, book.origin, &mut round);
        }
        round
    }
}

pub(super) struct TableBuilder<'a> {
    pub game: &'a Game,
    pub spin_odds: &'a SpinOdds,
    pub pricer: &'a Pricer<'a>,
    pub spins: &'a SpinDistribution,
    pub seed: &'a Seed,
}

impl TableBuilder<'_> {
    /// With `count` books. `path` is the option that set their number.
    pub fn table(&self, (name, mode): (&'static str, &Mode), count: usize, path: &str) -> Result<LookupTable> {
        let (classes, cap) = (self.spins.classes(State::Base), self.spins.cap);
        let rules = self.game.rules(State::Base);
        let is_in_mode =
            |class: &SpinClass| mode.start != Start::Triggering || rules.triggers(class.share.score.scatters.into());
        let firsts = (0..classes.len()).filter(|&index| is_in_mode(&classes[index]));
        let (starts, singles): (Vec<usize>, Vec<usize>) = firsts.partition(|&index| classes[index].award > 0);
        let (whole, _) = self.exact(&is_in_mode);
        let (of_singles, _) = self.exact(&|class| is_in_mode(class) && class.award == 0);
        let (of_features, length) = self.exact(&|class| is_in_mode(class) && class.award > 0);

        let features = match (starts.is_empty(), singles.is_empty()) {
            (true, _) => 0,
            (_, true) => count,
            _ => {
                // Long features get fewer books, so that the file's size follows the number of books.
                let share = (of_features.mass / whole.mass).clamp(LEAST_SHARE, 1.0 - LEAST_SHARE).min(10.0 / length);
                ((share * count as f64) as usize).max(FEWEST_BOOKS / 2)
            }
        };
        if features as f64 * length > MOST_SPINS {
            let text = msg!(
                "These books would hold {0} free spins, past the limit of 100 million. Ask for fewer books.",
                grouped(figure(features as f64 * length, 3))
            );
            return Err(Error::new(Code::Limit, path, text));
        }

        let mut books = Vec::with_capacity(count);
        if !singles.is_empty() {
            let book = |&index: &usize| {
                let class = &classes[index];
                Book { payout: class.pay, weight: class.share.probability, origin: index as u32, is_feature: false }
            };
            let count = count - features;
            // Where there is room, every class gets a book, and so keeps its exact chance.
            let least = (0.8 * count as f64 / singles.len() as f64).min(1.0);
            subsample(singles.iter().map(book).collect(), count, (least, f64::MAX), cap, &mut books);
            calibrate(&mut books, &of_singles, cap);
        }
        let sampler = (features > 0).then(|| FeatureSampler::new(self.spins, &starts, self.seed, name));
        if let Some(sampler) = &sampler {
            let first = books.len();
            subsample(self.sample(sampler, features, length), features, (0.0, 1.0), cap, &mut books);
            calibrate(&mut books[first..], &of_features, cap);
        }
        Ok(LookupTable { sampler, ..LookupTable::new((name, mode), books, (&whole, cap), path)? })
    }

    /// The true sums over the rounds whose paid spin is selected, and the mean number of free spins in them.
    fn exact(&self, is_selected: &dyn Fn(&SpinClass) -> bool) -> (WeightedSums, f64) {
        let selected = self.spins.all_classes(State::Base).iter().filter(|class| is_selected(class));
        let mut results: Vec<SpinResult> =
            selected.map(|class| SpinResult::of(self.game, State::Base, class.share)).collect();
        let mass: f64 = results.iter().map(|result| result.probability).sum();
        results.iter_mut().for_each(|result| result.probability /= mass);
        let worth = self.pricer.moments(&mut results.iter().copied());
        let first: Vec<Spin> = results.iter().map(|&result| Spin::played(self.game, result)).collect();
        let sums = WeightedSums {
            mass,
            payout: mass * worth.mean() * PER_BET,
            square: mass * worth.square * PER_BET * PER_BET,
            blank: mass * (1.0 - round_hit_rate(self.game, self.spin_odds, &first)),
            capped: mass * worth.at_cap,
        };
        (sums, worth.spins)
    }

    /// More features than the `count` that is wanted, to choose from.
    fn sample(&self, sampler: &FeatureSampler, count: usize, length: f64) -> Vec<Book> {
        let size = count + count / 4 + (4e6 / length).min(2e5) as usize;
        let (mut books, mut classes) = (Vec::with_capacity(size), Vec::new());
        let play = |origin| {
            let round = sampler.play(self.game, self.spins, origin, &mut classes)?;
            Some(Book { payout: round.payout, weight: round.weight, origin, is_feature: true })
        };
        books.extend((0..).filter_map(play).take(size));
        books
    }
}
