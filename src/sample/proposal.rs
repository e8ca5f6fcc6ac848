//! Importance sampling of boards, so that rare large wins come up too.
//!
//! Half of the boards are dealt at their true odds. Each of the others favours one symbol. A board's weight is its true
//! chance ÷ its chance under that whole mixture (the balance heuristic), so no weight is above twice the mean.

use crate::boards::Spinner;
use crate::game::{Rules, SymbolId, SymbolType};
use crate::mechanics::Counting;
use crate::mechanics::cascade::RefillSource;
use crate::pay::{Score, Screen};
use crate::paytable::has;
use crate::rng::{Draw, Odds, Site, Stream};

/// The most symbols that are favoured, the best paying first.
const MOST_FAVOURED: usize = 20;
/// The share of a reel's chance that goes to the stops with the symbol, and of a cell's that goes to the symbol.
const STOP_STRENGTH: f64 = 0.85;
const CELL_STRENGTH: f64 = 0.3;
/// The part of those that a cascade uses. Its first boards should often be a scatter short, as more can fall in.
const CASCADE_STRENGTH: f64 = 0.45;
/// A symbol above the window of a strip can fall in, and so is favoured too: by this factor less for each stop.
const APPEAL_PER_STOP_ABOVE: f64 = 0.85;

/// The odds by which one reel is dealt when a symbol is favoured.
struct ImportanceProposal {
    odds: Odds,
    /// For each stop or symbol, its chance here ÷ its true chance.
    ratios: Vec<f64>,
}

impl ImportanceProposal {
    /// With the chance `strength`, a result is drawn by its true chance × its appeal; otherwise by its true chance.
    fn new(results: impl Iterator<Item = (f64, f64)> + Clone, strength: f64) -> Self {
        let mean: f64 = results.clone().map(|(chance, appeal)| chance * appeal).sum();
        let ratio = |appeal: f64| if mean > 0.0 { 1.0 - strength + strength * appeal / mean } else { 1.0 };
        let odds = Odds::new(results.clone().map(|(chance, appeal)| chance * ratio(appeal)).collect());
        Self { odds, ratios: results.map(|(_, appeal)| ratio(appeal)).collect() }
    }
}

pub(crate) struct Mixture {
    /// For each favoured symbol, a proposal for each reel.
    proposals: Vec<Vec<ImportanceProposal>>,
    /// For each of them, the chance of the draws so far there ÷ their true chance.
    ratios: Vec<f64>,
}

impl Mixture {
    pub fn new(rules: &Rules) -> Self {
        let hidden = rules.modifiers.iter().fold(0, |symbols, modifier| match modifier.counting() {
            Some(Counting::Mystery(mystery)) => symbols | 1 << mystery.hidden,
            _ => symbols,
        });
        let mut favoured: Vec<SymbolId> = rules.each_symbol().map(|(id, _)| id).collect();
        let is_listed = |id| rules.listed_triggers.iter().any(|trigger| trigger.symbol == id);
        let is_counted = |id| has(rules.paid_anywhere, id) || rules.scatter == Some(id) || is_listed(id);
        favoured.retain(|&id| rules.symbol(id).kind != SymbolType::Bonus || is_counted(id) || has(hidden, id));
        // A cascade's large wins come from long chains, which no first board makes likely.
        favoured.retain(|&id| {
            rules.cascade.is_none() || is_listed(id) || (rules.scatter == Some(id) && rules.trigger.is_some())
        });
        tiny_sort::stable::sort_by_key(&mut favoured, |&id| {
            (rules.symbol(id).kind.is_regular(), std::cmp::Reverse(rules.symbol(id).pay(rules.cols)))
        });
        favoured.truncate(MOST_FAVOURED);
        let proposals = favoured.iter().map(|&id| {
            let helpers = if rules.is_substitutable(id) { rules.wilds | hidden } else { 0 };
            (0..rules.cols).map(|col| on_reel(rules, col, rules.counted_as(id) | helpers)).collect()
        });
        Self { proposals: proposals.collect(), ratios: vec![1.0; favoured.len()] }
    }

    /// The number of boards after which every part of the mixture has had its share.
    pub fn turns(&self) -> usize {
        (2 * self.proposals.len()).max(1)
    }

    /// Deals the board with this number, and returns its score and its weight.
    pub fn spin(&mut self, spinner: &Spinner, turn: usize, stream: &mut Stream, screen: &mut Screen) -> (Score, f64) {
        match self.proposals.is_empty() {
            true => (spinner.spin(stream, screen), 1.0),
            false => self.with_draws(turn, stream, |draw| spinner.spin_by(draw, screen)),
        }
    }

    /// Lets `deal` make the draws of the board with this number, and also returns its weight.
    pub fn with_draws<T>(
        &mut self,
        turn: usize,
        stream: &mut Stream,
        deal: impl FnOnce(&mut dyn Draw) -> T,
    ) -> (T, f64) {
        self.ratios.fill(1.0);
        let favoured = Some(turn % self.turns()).filter(|&index| index < self.proposals.len());
        let dealt = deal(&mut Favouring { mixture: self, favoured, stream });
        (dealt, 1.0 / (self.ratios.iter().sum::<f64>() + self.ratios.len().max(1) as f64))
    }
}

fn on_reel(rules: &Rules, col: usize, favoured: u64) -> ImportanceProposal {
    let part = if rules.cascade.is_some() { CASCADE_STRENGTH } else { 1.0 };
    if let Some(odds) = &rules.cell_weights {
        let symbols = odds[col].each().map(|(symbol, chance)| (chance, f64::from(u8::from(has(favoured, symbol)))));
        return ImportanceProposal::new(symbols, part * part * CELL_STRENGTH);
    }
    let strip = rules.reels.as_ref().map_or(&[][..], |strips| &strips[col]);
    // The cube favours stacks, which fill several lines at once.
    let (rows, shows) = (rules.heights.on_reel(col), |at: usize| has(favoured, strip[at % strip.len()]));
    let falls_in = rules.cascade.as_ref().is_some_and(|cascade| matches!(cascade.refill, RefillSource::Own));
    let appeal = |stop: usize| {
        let above = (1..=2 * rows).filter(|&height| falls_in && shows(stop + 2 * rows * strip.len() - height));
        let fall: f64 = above.map(|height| libm::pow(APPEAL_PER_STOP_ABOVE, height as f64)).sum();
        (stop..stop + rows).filter(|&at| shows(at)).count().pow(3) as f64 + fall
    };
    ImportanceProposal::new(
        rules.stop_chances(col).enumerate().map(|(stop, chance)| (chance, appeal(stop))),
        part * STOP_STRENGTH,
    )
}

/// The draws of one board.
struct Favouring<'a> {
    mixture: &'a mut Mixture,
    /// `None` for the true odds.
    favoured: Option<usize>,
    stream: &'a mut Stream,
}

impl Favouring<'_> {
    #[inline(always)]
    fn on_reel(&mut self, site: Site, col: usize, truly: impl FnOnce(&mut Stream) -> usize) -> usize {
        let Mixture { proposals, ratios } = &mut *self.mixture;
        let result = match self.favoured {
            Some(index) => self.stream.weighted(site, &proposals[index][col].odds),
            None => truly(self.stream),
        };
        ratios.iter_mut().zip(&*proposals).for_each(|(ratio, reels)| *ratio *= reels[col].ratios[result]);
        result
    }
}

impl Draw for Favouring<'_> {
    fn even(&mut self, site: Site, count: usize) -> usize {
        match site {
            Site::Stop(col) => self.on_reel(site, col, |stream| stream.below(count)),
            _ => self.stream.below(count),
        }
    }

    fn stops(&mut self, lengths: &[usize], stops: &mut [usize]) {
        let Mixture { proposals, ratios } = &mut *self.mixture;
        match self.favoured {
            Some(index) => {
                for (col, (stop, reel)) in stops.iter_mut().zip(&proposals[index]).enumerate() {
                    *stop = self.stream.weighted(Site::Stop(col), &reel.odds);
                }
            }
            None => self.stream.stops(lengths, stops),
        }
        for (ratio, reels) in ratios.iter_mut().zip(&*proposals) {
            *ratio = reels.iter().zip(&*stops).fold(*ratio, |ratio, (reel, &stop)| ratio * reel.ratios[stop]);
        }
    }

    fn weighted(&mut self, site: Site, odds: &Odds) -> usize {
        if let Site::Stop(col) | Site::Cell(col) = site {
            return self.on_reel(site, col, |stream| stream.weighted(site, odds));
        }
        if site == Site::Refill {
            return self.stream.weighted(site, odds);
        }
        // Whichever symbol is favoured, half of the other draws take all results as equally likely, the rare ones too.
        let count = odds.weights().len();
        let is_even = self.favoured.is_some() && self.stream.below(2) == 0;
        let result = if is_even { self.stream.below(count) } else { self.stream.weighted(site, odds) };
        let ratio = 0.5 + 0.5 / (count as f64 * odds.probability(result));
        self.mixture.ratios.iter_mut().for_each(|known| *known *= ratio);
        result
    }
}
