//! What each outcome of a game really pays: the ground of every exact figure and of play.

use std::sync::Arc;

use super::blend::Blend;
use super::by_chance::{Sampling, SetOdds, StateOdds, awards_by_chance, check_free_spins_end};
use super::generated::GeneratedPools;
use super::pool_source::PoolSource;
use super::stored::StoredPools;
use super::target::Valuation;
use super::{BoardPool, Pools, cache};
use crate::error::{Error, Issue, Result, figure};
use crate::game::{Game, Outcome, State};
use crate::pay::Score;
use crate::payoff::{ASSUMED_FREE_PAY, LimitedFeature, Moments, Payoff, RetriggerChain, ScoreProbability, SpinResult};
use crate::sample::{Breakdown, REPLICATES, Spread};

/// Where the spins of one outcome come from, or in a game of chance those of one reel set.
#[derive(Clone, Debug)]
pub(crate) struct Source {
    /// The chance that a spin comes from here.
    pub probability: f64,
    /// The chance of each score, given that it does, in order of pay. Empty for a range without a board.
    pub shares: Arc<[ScoreProbability]>,
    /// The boards of a range outcome.
    pub pool: Option<Arc<BoardPool>>,
    /// Of a spin that comes from here.
    pub payoff: Payoff,
    /// Of a reel set whose rules are traced.
    pub breakdown: Option<Arc<Breakdown>>,
    /// Whether its shares are estimates.
    pub is_sampled: bool,
    /// 0 unless they come from a sample of spins, as those of the sweeps do not.
    pub spins_sampled: f64,
    /// The size of that sample, or of the one that goes with the sweeps.
    pub sample_size: u64,
    pub spread: Option<Arc<Spread>>,
}

/// The sources of both states.
#[derive(Clone, Debug, Default)]
pub(crate) struct SpinOdds {
    states: [Vec<Source>; 2],
    /// Over all a state's sources. A weight edit reads them many times.
    payoffs: [Payoff; 2],
    /// For a feature with limits: its graph, or why it has none.
    limited: Option<std::result::Result<Arc<LimitedFeature>, Issue>>,
    /// Where BASE is classed by pay plus feature value: the value that was used, × bet.
    pub feature_value: Option<f64>,
    /// In such a game, what that value would be if the design did not pin it.
    pub current_feature_value: Option<f64>,
    /// Whether a reel game was too large to count. Its means of pay and of awards are usually exact all the same.
    pub is_sampled: bool,
    /// Whether even those are estimates, because its modifiers combine in too many ways.
    pub has_sampled_means: bool,
    /// The states that were.
    sampled_states: Vec<State>,
    sampling: Sampling,
    /// Whether it is one of [`SpinOdds::replicates`]. Only their spread is used, so coarse tables do for them.
    pub is_replicate: bool,
    /// Whether its paid spins are given to trigger.
    pub is_bought: bool,
}

/// The spin odds of a game that can be played; `None` for a reel game, which needs none to be played.
///
/// Fails with `EMPTY_POOL`, `NO_FREE_OUTCOMES`, `ENDLESS_FEATURE` or `LIMIT`, or as [`SpinOdds::new`] does.
pub(crate) fn playable(game: &Game, pools: Option<&Pools>) -> Result<Option<SpinOdds>> {
    if !game.is_reel_game() {
        let spin_odds = SpinOdds::new(game, pools)?;
        Error::check(spin_odds.obstacles(game))?;
        return Ok(Some(spin_odds));
    }
    pool_source(game, pools)?.check(None)?;
    if game.is_two_state {
        check_free_spins_end(game)?;
    }
    Ok(None)
}

fn pool_source<'a>(game: &'a Game, pools: Option<&'a Pools>) -> Result<Box<dyn PoolSource + 'a>> {
    // Those of a round table say nothing of spins.
    pools
        .filter(|pools| pools.mode.is_some())
        .map(|pools| super::stored::is_of_mode(game, pools, &game.modes[0]))
        .transpose()?;
    Ok(match (pools.filter(|pools| pools.mode.is_none()), &game.pools.frozen) {
        (Some(pools), _) => Box::new(StoredPools::listed(game, pools)?),
        (None, Some(frozen)) => Box::new(StoredPools::frozen(game, frozen)),
        (None, None) => Box::new(GeneratedPools::new(game, None, None)),
    })
}

/// What a trigger adds to a BASE board's value, × bet, in a game that is classed by it. Builds no BASE pool.
pub(super) fn classing_value(game: &Game) -> Result<Option<f64>> {
    match game.pools.feature_value {
        _ if !game.classes_by_feature_value() => Ok(None),
        Some(pinned) => Ok(Some(pinned)),
        None => Ok(SpinOdds::free_only(game, &mut *pool_source(game, None)?)?.feature_value),
    }
}

impl Source {
    /// Its payoff is filled in by [`SpinOdds::set`].
    fn new(probability: f64, shares: Arc<[ScoreProbability]>, pool: Option<Arc<BoardPool>>) -> Self {
        Self {
            probability,
            shares,
            pool,
            payoff: Payoff::default(),
            breakdown: None,
            is_sampled: false,
            spins_sampled: 0.0,
            sample_size: 0,
            spread: None,
        }
    }

    fn of_set(
        probability: f64,
        SetOdds { shares, breakdown, is_exact, spins_sampled, sample_size, spread, .. }: SetOdds,
    ) -> Self {
        let spins_sampled = if probability > 0.0 { spins_sampled as f64 } else { 0.0 };
        Self {
            breakdown,
            spins_sampled,
            sample_size,
            spread,
            is_sampled: probability > 0.0 && !is_exact,
            ..Self::new(probability, shares, None)
        }
    }
}

impl SpinOdds {
    /// From the given pools, else the design's frozen ones, else its own through the cache.
    ///
    /// Fails with `STALE_POOLS` if stored pools do not belong to the design.
    pub fn new(game: &Game, pools: Option<&Pools>) -> Result<Self> {
        Self::by(game, pools, Sampling::default())
    }

    /// The same, with a game of chance sampled in another way.
    pub fn by(game: &Game, pools: Option<&Pools>, sampling: Sampling) -> Result<Self> {
        game.require_two_states()?;
        let mut pool_source = pool_source(game, pools)?;
        if !game.is_reel_game() {
            return Self::from_pools(game, &mut *pool_source);
        }
        pool_source.check(None)?;
        let mut spin_odds = Self::default();
        for state in State::ALL.into_iter().filter(|&state| state == State::Base || game.can_trigger()) {
            let (odds, mut sources, mut is_sampled) = (StateOdds::by(game, state, &sampling), Vec::new(), false);
            for index in 0..game.state(state).sets.len() {
                let (set, chance) = (odds.of_set(index)?, game.state(state).set_chance(index));
                is_sampled |= chance > 0.0 && !set.is_exact;
                spin_odds.has_sampled_means |= chance > 0.0 && !set.has_exact_means;
                sources.push(Source::of_set(chance, set));
            }
            spin_odds.is_sampled |= is_sampled;
            spin_odds.sampled_states.extend(is_sampled.then_some(state));
            spin_odds.set(game, state, sources);
        }
        Ok(Self { sampling, ..spin_odds })
    }

    /// Those of a bought round. Some paid spin must trigger.
    pub fn bought(mut self, game: &Game) -> Self {
        self.condition_on_trigger(game);
        // Only the mean pay of all paid spins is counted.
        self.has_sampled_means |= self.sampled_states.contains(&State::Base);
        Self { is_bought: true, ..self }
    }

    fn condition_on_trigger(&mut self, game: &Game) {
        let total = self.moments(State::Base).trigger;
        let given = |source: &Source| {
            let share = source.payoff.moments.trigger;
            let triggering =
                source.shares.iter().filter(|share| game.rules(State::Base).triggers(share.score.scatters.into()));
            let shares = triggering.map(|&one| ScoreProbability { probability: one.probability / share, ..one });
            let shares = if share > 0.0 { shares.collect() } else { source.shares.clone() };
            Source { probability: source.probability * share / total, shares, spread: None, ..source.clone() }
        };
        if total > 0.0 {
            self.set(game, State::Base, self.sources(State::Base).iter().map(given).collect());
        }
    }

    /// The spin odds of a reel game with free spins, as if it were too large to count.
    #[cfg(test)]
    pub fn sampled(game: &Game) -> Self {
        let mut spin_odds = Self { is_sampled: true, sampled_states: State::ALL.into(), ..Self::default() };
        for state in State::ALL {
            let shares = super::score_distribution::sampled(
                &super::score_distribution::planner(game, state, None, None).unwrap(),
                1,
            );
            spin_odds.set(game, state, vec![Source::new(1.0, shares.into(), None)]);
        }
        spin_odds
    }

    /// Independent estimates of sampled odds, which together take as many samples as those did. Their spread gives
    /// the standard error of any figure. Empty if it is not sampled.
    pub fn replicates(&self, game: &Game) -> Vec<Self> {
        let one = |index| -> Result<Self> {
            let mut spin_odds = Self { is_replicate: true, ..self.clone() };
            for &state in &self.sampled_states {
                let odds = StateOdds::by(game, state, &self.sampling);
                let source =
                    |set: usize| Ok(Source::of_set(game.state(state).set_chance(set), odds.replicate(set, index)?));
                spin_odds.set(game, state, (0..self.sources(state).len()).map(source).collect::<Result<_>>()?);
                if self.is_bought && state == State::Base {
                    spin_odds.condition_on_trigger(game);
                }
            }
            Ok(spin_odds)
        };
        let count = if self.is_sampled { REPLICATES } else { 0 };
        (0..count).map(|index| one(index).expect("the same rules gave these odds")).collect()
    }

    /// From the design's own pools, frozen or not, with a size and a seed in place of its own.
    pub fn generated(game: &Game, size: Option<usize>, seed: Option<&crate::rng::Seed>) -> Result<Self> {
        Self::from_pools(game, &mut GeneratedPools::new(game, size, seed))
    }

    fn from_pools(game: &Game, pool_source: &mut dyn PoolSource) -> Result<Self> {
        cache::begin_design(game);
        let mut spin_odds = Self::free_only(game, pool_source)?;
        pool_source.check(spin_odds.feature_value)?;
        spin_odds.add_outcomes(game, State::Base, pool_source)?;
        Ok(spin_odds)
    }

    /// FREE comes first, because its worth can class the boards of BASE.
    fn free_only(game: &Game, pool_source: &mut dyn PoolSource) -> Result<Self> {
        let mut spin_odds = Self::default();
        spin_odds.add_outcomes(game, State::Free, pool_source)?;
        if game.classes_by_feature_value() {
            // An endless feature has no worth to class by, but its pools must exist for the analysis to say so.
            let free = spin_odds
                .free_spin(game)
                .unwrap_or(RetriggerChain { mean: spin_odds.moments(State::Free).pay, ..RetriggerChain::default() });
            // The awards of boards by chance, since those of the pools would depend on BASE weights and on this value.
            let award = awards_by_chance(game, State::Base)?.moments.mean_award().unwrap_or(0.0);
            spin_odds.current_feature_value = Some(figure(award * free.mean, 12));
            spin_odds.feature_value = game.pools.feature_value.or(spin_odds.current_feature_value);
        }
        Ok(spin_odds)
    }

    fn add_outcomes(&mut self, game: &Game, state: State, pool_source: &mut dyn PoolSource) -> Result<()> {
        let table = game.table(state);
        let source = |outcome: &Outcome| {
            let probability = table.probability(outcome);
            let Some(range) = outcome.range() else {
                let scatters = if outcome.is_feature() { game.rules(state).min_scatters() as u8 } else { 0 };
                let score = Score::new(outcome.fixed_pay().unwrap_or(0), scatters);
                return Ok(Source::new(probability, Arc::new([ScoreProbability { score, probability: 1.0 }]), None));
            };
            let pool =
                pool_source.pool(outcome, &Valuation::of_outcome(game, outcome, self.feature_value).within(range))?;
            Ok(Source::new(probability, pool.shares.clone(), Some(pool)))
        };
        let sources = table.outcomes.iter().map(source).collect::<Result<_>>()?;
        self.set(game, state, sources);
        Ok(())
    }

    fn set(&mut self, game: &Game, state: State, mut sources: Vec<Source>) {
        let blend = Blend::of(game, state, sources.iter().map(|source| source.shares.clone()).collect());
        sources.iter_mut().zip(&blend.payoffs).for_each(|(source, payoff)| source.payoff = payoff.clone());
        self.payoffs[state as usize] = blend.weighted(sources.iter().map(|source| source.probability));
        if state == State::Free {
            self.limited = LimitedFeature::of(game, self.payoff(state)).transpose().map(|graph| graph.map(Arc::new));
        }
        self.states[state as usize] = sources;
    }

    /// One source per outcome, in the table's order. In a game of chance, one per reel set.
    pub fn sources(&self, state: State) -> &[Source] {
        &self.states[state as usize]
    }

    /// All that a spin of a state can do.
    pub fn payoff(&self, state: State) -> &Payoff {
        &self.payoffs[state as usize]
    }

    /// The moments of a spin in a state.
    pub fn moments(&self, state: State) -> Moments {
        self.payoff(state).moments
    }

    /// Whether every weighted outcome of a state has a board.
    pub fn is_filled(&self, state: State) -> bool {
        self.sources(state).iter().all(|source| source.probability == 0.0 || !source.payoff.is_empty())
    }

    /// What one free spin leads to. Without FREE outcomes it has the assumed pay.
    pub fn free_spin(&self, game: &Game) -> std::result::Result<RetriggerChain, Issue> {
        match (game.can_trigger(), self.sources(State::Free).is_empty()) {
            (false, _) => Ok(RetriggerChain::default()),
            (true, true) => Ok(RetriggerChain::flat(game, ASSUMED_FREE_PAY)),
            (true, false) => match &self.limited {
                Some(limited) => {
                    Ok(limited.clone()?.per_awarded_spin(game, self.payoff(State::Base), self.payoff(State::Free)))
                }
                None => RetriggerChain::new(&self.moments(State::Free)),
            },
        }
    }

    /// The graph of a feature that has limits.
    pub fn limited(&self) -> Option<&Arc<LimitedFeature>> {
        self.limited.as_ref()?.as_ref().ok()
    }

    /// All that a paid spin can do, given that it triggers. If none does, the fewest scatters with no pay stand in.
    pub fn triggering(&self, game: &Game) -> Vec<SpinResult> {
        let mut results: Vec<SpinResult> =
            self.payoff(State::Base).results().filter(|result| result.triggers).collect();
        if results.is_empty() {
            let score = Score::new(0, game.rules(State::Base).min_scatters() as u8);
            results.push(SpinResult::of(game, State::Base, ScoreProbability { score, probability: 1.0 }));
        }
        let total: f64 = results.iter().map(|result| result.probability).sum();
        results.iter_mut().for_each(|result| result.probability /= total);
        results
    }

    /// The spins that a trigger in BASE wins on average; the smallest award if no weighted board triggers.
    pub fn mean_award(&self, game: &Game) -> f64 {
        let rules = game.rules(State::Base);
        self.moments(State::Base).mean_award().unwrap_or_else(|| rules.award(rules.min_scatters()).into())
    }
}
