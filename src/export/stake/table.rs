//! Chooses a mode's rounds and weights them.
//!
//! Rounds without free spins are listed in full, and features are sampled. Each of the two parts is thinned to its
//! share of the books, then its weights are moved as little as can be until it has the part's exact figures.

use super::dealer::Dealer;
use super::deck::Deck;
use super::{PER_BET, StakeMode};
use crate::analysis::search::boundary;
use crate::analysis::{Pricer, Spin, round_hit_rate};
use crate::error::{Code, Error, Result, figure, msg};
use crate::feature::Share;
use crate::game::{Game, State};
use crate::pools::Supply;
use crate::rng::Seed;
use crate::solve::entropy::nearest;

/// About the sum of a table's weights. Readers add them as doubles, so it must stay within 2^53.
const TOTAL_WEIGHT: f64 = 1e15;
/// How far a table may be from the analysis: in RTP and hit rate, and in deviation as a part of it.
const RATE_TOLERANCE: f64 = 1e-5;
const DEVIATION_TOLERANCE: f64 = 0.02;
/// The least share of the books for either part.
const LEAST_SHARE: f64 = 0.1;
/// The most free spins in a mode's books: some 60 GB of text.
const MOST_SPINS: f64 = 1e8;

/// A table that is wanted.
pub(super) struct Mode {
    pub name: &'static str,
    pub cost: f64,
    pub is_bought: bool,
    pub books: usize,
}

/// One round, small enough to keep millions.
#[derive(Clone, Copy, Debug)]
pub(super) struct Book {
    /// In hundredths of the bet.
    pub payout: u64,
    /// A whole number once it is in a [`Table`].
    pub weight: f64,
    /// A feature's number with the dealer, or else the BASE card.
    origin: u32,
    is_feature: bool,
}

pub(super) struct Table {
    /// In order of payout: first the rounds without free spins, then those with.
    pub books: Vec<Book>,
    pub figures: StakeMode,
    dealer: Option<Dealer>,
}

impl Table {
    /// A book's cards: one of BASE, then those of FREE.
    pub fn spins(&self, book: &Book, deck: &Deck) -> Vec<usize> {
        let mut spins = vec![book.origin as usize];
        if let Some(dealer) = self.dealer.as_ref().filter(|_| book.is_feature) {
            dealer.play(deck, book.origin, &mut spins);
        }
        spins
    }
}

/// Sums over some rounds, each by its weight. Payouts are in hundredths of the bet.
#[derive(Clone, Copy, Debug, Default)]
struct Sums {
    mass: f64,
    payout: f64,
    square: f64,
    /// The weight of the rounds that win nothing, and of those that reach the cap.
    blank: f64,
    capped: f64,
}

impl Sums {
    fn of(books: &[Book], cap: u64) -> Self {
        let mut sums = Self::default();
        for &Book { payout, weight, .. } in books {
            sums.mass += weight;
            sums.payout += weight * payout as f64;
            sums.square += weight * payout as f64 * payout as f64;
            sums.blank += if payout == 0 { weight } else { 0.0 };
            sums.capped += if payout == cap { weight } else { 0.0 };
        }
        sums
    }

    /// The RTP, hit rate and deviation at a price.
    fn figures(&self, cost: f64) -> [f64; 3] {
        let (mean, price) = (self.payout / self.mass, cost * PER_BET);
        [mean / price, 1.0 - self.blank / self.mass, (self.square / self.mass - mean * mean).max(0.0).sqrt() / price]
    }
}

pub(super) struct Maker<'a> {
    pub game: &'a Game,
    pub supply: &'a Supply,
    pub pricer: &'a Pricer<'a>,
    pub deck: &'a Deck,
    pub seed: &'a Seed,
}

impl Maker<'_> {
    pub fn table(&self, mode: &Mode) -> Result<Table> {
        let (cards, cap) = (self.deck.cards(State::Base), self.deck.cap);
        let triggers = |&index: &usize| self.game.rules(State::Base).triggers(cards[index].share.score.scatters.into());
        let firsts: Vec<usize> = (0..cards.len()).filter(|index| !mode.is_bought || triggers(index)).collect();
        let (starts, singles): (Vec<usize>, Vec<usize>) = firsts.iter().partition(|&&index| cards[index].award > 0);
        let (whole, (of_features, length)) = (self.exact(&firsts).0, self.exact(&starts));
        let path = if mode.is_bought { "options.bonusBooks" } else { "options.books" };

        let features = match (starts.is_empty(), singles.is_empty()) {
            (true, _) => 0,
            (_, true) => mode.books,
            _ => {
                // Long features get fewer books, so that the file's size follows the number of books.
                let share = (of_features.mass / whole.mass).clamp(LEAST_SHARE, 1.0 - LEAST_SHARE).min(10.0 / length);
                ((share * mode.books as f64) as usize).max(super::FEWEST_BOOKS as usize / 2)
            }
        };
        if features as f64 * length > MOST_SPINS {
            let text = msg!(
                "These books would hold {0} free spins, past the limit of 100 million. Ask for fewer books.",
                figure(features as f64 * length, 3)
            );
            return Err(Error::new(Code::Limit, path, text));
        }

        let mut books = Vec::with_capacity(mode.books);
        if !singles.is_empty() {
            let book = |&index: &usize| {
                let card = &cards[index];
                Book { payout: card.pay, weight: card.share.probability, origin: index as u32, is_feature: false }
            };
            let count = mode.books - features;
            // Where there is room, every card gets a book, and so keeps its exact chance.
            let least = (0.8 * count as f64 / singles.len() as f64).min(1.0);
            thin(singles.iter().map(book).collect(), count, (least, f64::MAX), cap, &mut books);
            calibrate(&mut books, &self.exact(&singles).0, cap);
        }
        let dealer = (features > 0).then(|| Dealer::new(self.deck, &starts, self.seed, mode.name));
        if let Some(dealer) = &dealer {
            let first = books.len();
            thin(self.sample(dealer, features, length), features, (0.0, 1.0), cap, &mut books);
            calibrate(&mut books[first..], &of_features, cap);
        }
        books.iter_mut().for_each(|book| book.weight = (book.weight / whole.mass * TOTAL_WEIGHT).round().max(1.0));

        let ([rtp, hit_rate, std_dev], wanted) = (Sums::of(&books, cap).figures(mode.cost), whole.figures(mode.cost));
        // A deviation of 0 is a difference of squares, and keeps their rounding.
        let is_true = (rtp - wanted[0]).abs() <= RATE_TOLERANCE
            && (hit_rate - wanted[1]).abs() <= RATE_TOLERANCE
            && (std_dev - wanted[2]).abs() <= DEVIATION_TOLERANCE * wanted[2] + RATE_TOLERANCE * rtp;
        if !is_true {
            let text = msg!(
                "{0} books cannot match the game's RTP, hit rate and deviation: too much rests on very rare or very long rounds. Ask for more books, or set betConfig.maxWin.",
                mode.books
            );
            return Err(Error::new(Code::Limit, path, text));
        }
        let max_win = books.iter().map(|book| book.payout).max().unwrap_or(0) as f64 / PER_BET;
        let figures =
            StakeMode { name: mode.name, cost: mode.cost, books: books.len(), rtp, hit_rate, std_dev, max_win };
        Ok(Table { books, figures, dealer })
    }

    /// The true sums over the rounds that start with these cards, and the free spins in such a round.
    fn exact(&self, firsts: &[usize]) -> (Sums, f64) {
        let mut shares: Vec<Share> = firsts.iter().map(|&index| self.deck.cards(State::Base)[index].share).collect();
        let mass: f64 = shares.iter().map(|share| share.probability).sum();
        shares.iter_mut().for_each(|share| share.probability /= mass);
        let worth = self.pricer.worth(&mut shares.iter().copied());
        let first: Vec<Spin> = shares.iter().map(|&share| Spin::played(self.game, State::Base, share)).collect();
        let sums = Sums {
            mass,
            payout: mass * worth.mean() * PER_BET,
            square: mass * worth.square * PER_BET * PER_BET,
            blank: mass * (1.0 - round_hit_rate(self.game, self.supply, &first)),
            capped: mass * worth.at_cap,
        };
        (sums, worth.spins)
    }

    /// More features than the `count` that is wanted, to choose from.
    fn sample(&self, dealer: &Dealer, count: usize, length: f64) -> Vec<Book> {
        let size = count + count / 4 + (4e6 / length).min(2e5) as usize;
        let (mut books, mut spins) = (Vec::with_capacity(size), Vec::new());
        let play = |origin| {
            let round = dealer.play(self.deck, origin, &mut spins)?;
            Some(Book { payout: round.payout, weight: round.weight, origin, is_feature: true })
        };
        books.extend((0..).filter_map(play).take(size));
        books
    }
}

/// Adds to `chosen` `count` books that stand for all the candidates, by systematic sampling in order of payout.
/// `copies` bounds the books that one candidate can expect.
fn thin(mut candidates: Vec<Book>, count: usize, copies: (f64, f64), cap: u64, chosen: &mut Vec<Book>) {
    candidates.sort_unstable_by_key(|book| (book.payout, book.origin));
    let sums = Sums::of(&candidates, cap);
    let part = |value: f64, sum: f64| if sum > 0.0 { value / sum } else { 0.0 };
    let extremes = (3.0 / count as f64).max(0.001);
    // Books go where the chance, the RTP and the variance are, and a few to the blank and the capped rounds.
    let merit = |book: &Book| {
        let payout = book.payout as f64;
        let extreme = if book.payout == 0 { sums.blank } else { f64::from(u8::from(book.payout == cap)) * sums.capped };
        let spread = 0.6 / sums.mass + part(0.3 * payout, sums.payout) + part(0.1 * payout * payout, sums.square);
        book.weight * (spread + part(extremes, extreme))
    };
    let merits: Vec<f64> = candidates.iter().map(merit).collect();
    let expected = |merit: f64, scale: f64| (merit * scale).clamp(copies.0, copies.1);
    let is_enough = |log: f64| {
        let scale = libm::exp(log);
        merits.iter().map(|&merit| expected(merit, scale)).sum::<f64>() >= count as f64
    };
    let scale = libm::exp(boundary(-10.0, 200.0, &is_enough));
    let mut due = 0.5;
    for (book, &merit) in candidates.iter().zip(&merits) {
        let expected = expected(merit, scale);
        due += expected;
        let taken = due.floor();
        due -= taken;
        let weight = book.weight / if expected < 1.0 { expected } else { taken };
        chosen.extend(std::iter::repeat_n(Book { weight, ..*book }, taken as usize));
    }
}

/// Reweights books, which are in order of payout, to have the `wanted` sums. Where they cannot, they get near.
fn calibrate(books: &mut [Book], wanted: &Sums, cap: u64) {
    let found = Sums::of(books, cap);
    // A chance of the cap that is far from the sample's is rounding noise in a very small number.
    let is_cap_known = (0.25..4.0).contains(&(wanted.capped / wanted.mass / (found.capped / found.mass)));
    let blank = if found.blank > 0.0 { wanted.blank.max(0.0) } else { 0.0 };
    let capped = if is_cap_known { wanted.capped } else { 0.0 };
    let mass = (wanted.mass - blank - capped).max(f64::MIN_POSITIVE);
    let mean = (wanted.payout - capped * cap as f64) / mass;
    let square = (wanted.square - capped * cap as f64 * cap as f64) / mass;

    let mut groups = Vec::new();
    for group in books.chunk_by_mut(|a, b| a.payout == b.payout) {
        match group[0].payout {
            0 => set_weight(group, blank),
            payout if payout == cap && is_cap_known => set_weight(group, capped),
            _ => groups.push(group),
        }
    }
    let start: Vec<f64> = groups.iter().map(|group| Sums::of(group, cap).mass).collect();
    let fit = |square_scale: f64| {
        let miss = |group: &&mut [Book]| {
            let payout = group[0].payout as f64;
            [(payout / mean - 1.0) * 1e5, (payout * payout / square - 1.0) * square_scale, 0.0, 0.0, 0.0]
        };
        let misses: Vec<_> = groups.iter().map(miss).collect();
        let odds = nearest(&start, &misses);
        (odds.iter().zip(&misses).map(|(chance, miss)| chance * miss[0]).sum::<f64>().abs() < 1e-3).then_some(odds)
    };
    // The mean comes first: the square is given up if both cannot be met.
    let odds = fit(1e3).or_else(|| fit(0.0)).unwrap_or(start);
    let total: f64 = odds.iter().sum();
    groups.into_iter().zip(odds).for_each(|(group, chance)| set_weight(group, mass * chance / total));
}

/// Scales books to a total weight.
fn set_weight(books: &mut [Book], total: f64) {
    let before: f64 = books.iter().map(|book| book.weight).sum();
    books.iter_mut().for_each(|book| book.weight = book.weight / before * total);
}
