//! What the spins and features of a game do: counted, enumerated or sampled.

use std::rc::Rc;
use std::sync::Arc;

use super::allocation;
use super::builder::{self, Map, Results, too_large};
use super::process::Unit;
use super::round::Solved;
use super::sampler::FeatureSampler;
use crate::count;
use crate::digest::{Digest, Key};
use crate::error::Result;
use crate::game::{Game, Mode, Rules, State, StateId, SymbolType, Units};
use crate::mechanics::awards::{self, Award};
use crate::mechanics::triggers::TriggerCount;
use crate::pay::Score;
use crate::payoff::ScoreProbability;
use crate::pools::{self, Sampling, SpinOdds, StateOdds, cache};
use crate::sample::{AwardLists, BoardOdds, Estimate, Known, REPLICATES};

/// The spins of a unit's first, small sample, which tells how large the real one should be.
const PILOT_SPINS: usize = 8_000;
/// The fewest spins in the sample of a part.
pub(super) const FEWEST_SPINS: usize = 2_000;

/// What has a sample of its own: one reel set's spins, or whole features.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Part {
    pub unit: Unit,
    pub set: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Effort {
    /// Enough to tell whether features end.
    Pilot,
    /// A fraction of a second.
    FirstLook,
    Usual,
}

impl Part {
    pub fn new(state: StateId, book: Option<u8>, spins: u32, set: usize) -> Self {
        Self { unit: Unit { state, book, spins }, set }
    }

    pub fn rules(&self, game: &Game) -> Arc<Rules> {
        let rules = &game.state(self.unit.state).sets[self.set].rules;
        self.unit.book.map_or_else(|| rules.clone(), |symbol| Arc::new(rules.with_book(symbol)))
    }

    /// Equal for parts that have the same odds.
    pub fn key(&self, game: &Game, cap: Option<Units>) -> Key {
        if self.unit.spins == 0 {
            return self.rules(game).key;
        }
        let mut digest = Digest::default();
        game.state(self.unit.state).digest(digest.bytes("features").number(self.unit.spins.into()).optional(cap));
        digest.key()
    }

    pub fn known(&self, game: &Game) -> Arc<Known> {
        if self.unit.spins == 0 { pools::known(&self.rules(game)) } else { Arc::new(Known::nothing(&self.rules(game))) }
    }

    /// The number of features whose spins add up to about `spins`, in a sample of `size` spins.
    pub fn features_in(&self, game: &Game, cap: Option<Units>, size: usize) -> Result<usize> {
        const TRIED: usize = 20;
        let mut tried =
            FeatureSampler::new(game, self.unit.state, cap).sample(game, self.unit.spins, u32::MAX.into(), TRIED)?;
        let boards: f64 = tried
            .feature_breakdown()
            .lengths
            .iter()
            .zip(1..)
            .map(|(spins, boards)| spins * f64::from(boards).max(3.0))
            .sum();
        let speed = crate::boards::Spinner::new(&self.rules(game)).speed();
        Ok(((size * speed * TRIED) as f64 * 3.0 / boards).ceil().max(4.0) as usize)
    }
}

impl Unit {
    /// Its parts, each with its chance.
    pub(super) fn parts(self, game: &Game) -> Vec<(Part, f64)> {
        let sets = game.state(self.state).drawn_sets().map(|(set, _, chance)| (Part { unit: self, set }, chance));
        if self.spins == 0 { sets.collect() } else { vec![(Part { unit: self, set: 0 }, 1.0)] }
    }
}

/// The odds of all that a mode's rounds can play.
pub(crate) struct GraphOdds<'a> {
    pub(super) game: &'a Game,
    pub(super) mode: &'a Mode,
    sampling: &'a Sampling,
    pub(super) parts: Map<Part, Arc<BoardOdds>>,
    /// Of each sample, in spins by the general rules.
    pub sizes: Map<Part, usize>,
}

impl<'a> GraphOdds<'a> {
    pub fn new(game: &'a Game, mode: &'a Mode, sampling: &'a Sampling, effort: Effort) -> Result<Self> {
        let mut odds = Self { game, mode, sampling, parts: Map::default(), sizes: Map::default() };
        let pilot = odds.solve(mode, None)?;
        if effort != Effort::Pilot && odds.is_sampled() {
            odds.sizes = allocation::sizes(&odds, &pilot, effort);
            odds.parts.clear();
            odds.solve(mode, None)?;
        }
        Ok(odds)
    }

    pub fn is_sampled(&self) -> bool {
        self.sampled_parts().next().is_some()
    }

    pub fn sampled_parts(&self) -> impl Iterator<Item = Part> {
        self.parts.iter().filter(|(_, odds)| !odds.replicates.is_empty()).map(|(&part, _)| part)
    }

    /// The spins in all the samples. Parts with the same rules share one.
    pub(super) fn spins_sampled(&self) -> f64 {
        let of_part = |part: Part| {
            let whole = &self.parts[&part].whole;
            let each = whole.breakdown.as_ref().filter(|_| part.unit.spins > 0).map(|sums| sums.lengths.iter().sum());
            (part.key(self.game, self.mode.cap), (whole.spins as f64 * each.unwrap_or(1.0)).round())
        };
        self.sampled_parts().map(of_part).collect::<Map<Key, f64>>().values().sum()
    }

    pub fn size(&self, part: Part) -> usize {
        let state = self.game.state(part.unit.state);
        let books = state.sets[part.set]
            .rules
            .book()
            .filter(|_| part.unit.book.is_some())
            .map_or(1, |book| book.0.values().len());
        self.sizes
            .get(&part)
            .copied()
            .unwrap_or((PILOT_SPINS / (books * part.unit.parts(self.game).len())).max(FEWEST_SPINS))
    }

    /// From the whole of each sample, or from one of its replicates.
    pub(super) fn solve(&mut self, mode: &Mode, replicate: Option<usize>) -> Result<Solved> {
        let (game, mut known) = (self.game, Map::<Unit, Rc<Results>>::default());
        let built = builder::build(game, mode, &mut |unit| {
            if !known.contains_key(&unit) {
                known.insert(unit, Rc::new(self.results(unit, replicate)?));
            }
            Ok(vec![known[&unit].clone()])
        })?;
        let is_cut = self
            .parts
            .values()
            .any(|odds| odds.whole.lists.iter().flatten().any(|&award| award == Award::Retrigger(0)));
        Solved::new(game, mode, built, is_cut)
    }

    fn results(&mut self, unit: Unit, replicate: Option<usize>) -> Result<Results> {
        let (game, mut results) = (self.game, Results::default());
        for (part, chance) in unit.parts(game) {
            if !self.parts.contains_key(&part) {
                self.parts.insert(part, self.of_part(part)?);
            }
            let odds = &self.parts[&part];
            let estimate = replicate.and_then(|index| odds.replicates.get(index)).unwrap_or(&odds.whole);
            if estimate.lists.len() > AwardLists::MOST {
                return Err(too_large(game.feature_path(unit.state.feature())));
            }
            let mut by_list = vec![Vec::new(); estimate.lists.len()];
            for (multiplier, given) in multipliers(game, part) {
                for ScoreProbability { score, probability } in estimate.shares.iter() {
                    by_list[usize::from(score.awards)]
                        .push((score.pay as f64 * multiplier, chance * given * probability));
                }
                let top = estimate
                    .shares
                    .last()
                    .filter(|_| unit.spins == 0)
                    .map_or(0.0, |share| share.score.pay as f64 * multiplier);
                game.check_spin_pay(unit.state, top as Units, self.mode.cap)?;
            }
            for (list, pays) in estimate.lists.iter().zip(by_list) {
                results.by_awards.entry(list.clone()).or_default().extend(pays);
            }
            if let Some(breakdown) = &estimate.breakdown {
                (results.spins, results.retriggers) = (breakdown.lengths.iter().sum(), breakdown.retriggers);
            }
        }
        Ok(results)
    }

    fn of_part(&self, part: Part) -> Result<Arc<BoardOdds>> {
        let (game, cap, size) = (self.game, self.mode.cap, self.size(part));
        let (key, rules) = (part.key(game, cap), part.rules(game));
        if let Some(refined) = self.sampling.refined.get(&key) {
            return Ok(refined.clone());
        }
        if part.unit.spins == 0 {
            let courses = StateOdds::new(game, part.unit.state, None, None).budget().courses;
            let exact = swept(game, &rules).or_else(|| pools::enumerated(&rules, courses));
            return Ok(exact.unwrap_or_else(|| pools::sampled(&rules, &game.pools.seed, size)));
        }
        cache::get(Digest::default().bytes(key).bytes(game.pools.seed.to_string()).number(size as u64).key(), || {
            let (sampler, features) =
                (FeatureSampler::new(game, part.unit.state, cap), part.features_in(game, cap, size / REPLICATES)?);
            let mut sums: [_; REPLICATES] = Default::default();
            for (number, sums) in (0..).zip(&mut sums) {
                *sums = sampler.sample(game, part.unit.spins, number, features)?;
            }
            Ok(BoardOdds::sampled(&part.known(game), &sums))
        })
    }
}

/// Each multiplier that the odds of a part leave out, with its chance.
pub(super) fn multipliers(game: &Game, Part { unit, set }: Part) -> Vec<(f64, f64)> {
    let state = game.state(unit.state);
    let drawn = state.sets[set]
        .rules
        .multiplier
        .each()
        .map(|(multiplier, chance)| ((multiplier * state.multiplier) as f64, chance));
    if unit.spins == 0 { drawn.collect() } else { vec![(1.0, 1.0)] }
}

/// By the sweeps, for plain rules whose triggers go by one scatter's count alone.
fn swept(game: &Game, rules: &Rules) -> Option<Arc<BoardOdds>> {
    let goes_by_scatters = rules.listed_triggers.iter().all(|trigger| {
        (Some(trigger.symbol), trigger.count, trigger.reels.count_ones())
            == (rules.scatter, TriggerCount::Cells, rules.cols as u32)
            && rules.symbol(trigger.symbol).kind == SymbolType::Scatter
            && !trigger.awards.iter().flatten().any(|award| matches!(award, Award::HoldAndWin { .. }))
    });
    (goes_by_scatters && rules.deals_plainly()).then_some(())?;
    let (shares, mut lists) =
        (pools::swept(game, &Arc::new(rules.with(|rules| rules.listed_triggers.clear())))?, AwardLists::default());
    let number = |count| {
        let mut list = rules.listed_triggers.iter().flat_map(|trigger| trigger.awards_for(count)).copied().collect();
        awards::canonical(&mut list);
        lists.number(list)
    };
    let numbers: Vec<u16> = (0..=rules.cells()).map(number).collect();
    let listed = |share: &ScoreProbability| ScoreProbability {
        score: Score { awards: numbers[usize::from(share.score.scatters)], ..Score::new(share.score.pay, 0) },
        ..*share
    };
    let whole = Estimate {
        shares: shares.iter().map(listed).collect(),
        lists: lists.all(),
        breakdown: None,
        has_exact_means: true,
        spins: 0,
    };
    Some(Arc::new(BoardOdds { whole, replicates: Vec::new(), spread: None }))
}

/// A mode's process in which each spin pays its exact mean. It has the round's means and its features' odds, and no
/// other figure. `None` where a count is out of reach.
pub(super) fn counted(game: &Game, mode: &Mode, exact: Option<&GraphOdds>) -> Result<Option<Solved>> {
    let mut is_out_of_reach = false;
    let built = builder::build(game, mode, &mut |unit| {
        let results = if unit.spins == 0 {
            counted_spin(game, unit, exact).map(|one| vec![one])
        } else {
            counted_feature(game, unit)
        };
        is_out_of_reach = results.is_none();
        results.ok_or_else(|| too_large(String::new()))
    });
    if is_out_of_reach { Ok(None) } else { Solved::new(game, mode, built?, false).map(Some) }
}

fn add_counted(results: &mut Results, rules: &Arc<Rules>, multiplier: f64, chance: f64) -> Option<()> {
    rules.cascade.is_none().then_some(())?;
    let known = pools::known(rules);
    let pay = known.mean? * multiplier * rules.multiplier.mean();
    known
        .awards
        .as_ref()?
        .iter()
        .for_each(|(list, given)| results.by_awards.entry(list.clone()).or_default().push((pay, chance * given)));
    Some(())
}

fn counted_spin(game: &Game, unit: Unit, exact: Option<&GraphOdds>) -> Option<Rc<Results>> {
    let mut results = Results::default();
    for (part, chance) in unit.parts(game) {
        let (rules, multiplier) = (part.rules(game), game.multiplier(unit.state) as f64);
        match exact.and_then(|odds| odds.parts.get(&part)).filter(|odds| odds.replicates.is_empty()) {
            None => add_counted(&mut results, &rules, multiplier, chance)?,
            Some(odds) => odds.whole.shares.iter().for_each(|ScoreProbability { score, probability }| {
                let pays = results.by_awards.entry(odds.whole.lists[usize::from(score.awards)].clone()).or_default();
                pays.push((score.pay as f64 * multiplier * rules.multiplier.mean(), chance * probability));
            }),
        }
    }
    Some(Rc::new(results))
}

/// Spin by spin, where STICKY is all that a feature keeps and its length is fixed.
fn counted_feature(game: &Game, unit: Unit) -> Option<Vec<Rc<Results>>> {
    const MOST_SPINS: u32 = 200;
    let state = game.state(unit.state);
    let retriggers =
        state.limits.retriggers != Some(0) && state.awards().any(|award| matches!(award, Award::Retrigger(_)));
    let (spins, sets) =
        (state.limits.spins.map_or(unit.spins, |most| most.min(unit.spins)), state.drawn_sets().collect::<Vec<_>>());
    let [(_, set, _)] = sets[..] else { return None };
    let of_spin = |rules: Option<Rules>| {
        let mut results = Results { spins: 1.0, ..Results::default() };
        add_counted(&mut results, &Arc::new(rules?), state.multiplier as f64, 1.0).map(|_| Rc::new(results))
    };
    (!retriggers && spins <= MOST_SPINS).then_some(())?;
    count::sticky_spins(&set.rules)?.take(spins as usize).map(of_spin).collect()
}

/// The process of a game of two states, from the odds that its closed forms use.
pub(super) fn of_two_states(game: &Game, mode: &Mode, spin_odds: &SpinOdds) -> Result<Solved> {
    let built = builder::build(game, mode, &mut |unit| {
        let mut results = Results::default();
        for result in spin_odds.payoff(unit.state.kind()).results() {
            let award = match (result.award, unit.state.kind()) {
                (0, _) => None,
                (spins, State::Base) => Some(Award::Spins { state: StateId::FREE.0 as u8, spins, multiplier: 1 }),
                (spins, State::Free) => Some(Award::Retrigger(spins)),
            };
            results
                .by_awards
                .entry(award.into_iter().collect())
                .or_default()
                .push((result.pay as f64, result.probability));
        }
        Ok(vec![Rc::new(results)])
    })?;
    Solved::new(game, mode, built, false)
}
