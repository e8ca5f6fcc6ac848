//! What the rounds that start with some BASE spins are worth, with or without a cap.

use std::rc::Rc;
use std::sync::Arc;

use super::cap::{CapTables, Feature};
use super::lattice::{Spin, Spins};
use crate::error::{Error, Result};
use crate::game::{Game, State, Units};
use crate::payoff::{FeatureMoments, LimitedFeature, RetriggerChain, SpinResult};
use crate::pools::SpinOdds;

/// Expectations over a round, in multiples of the bet. Each is linear in the chances of the BASE spins.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct RoundMoments {
    /// The pay of the paid spin.
    pub base: f64,
    /// The win of the free spins.
    pub free: f64,
    /// The square of the whole win.
    pub square: f64,
    /// The free spins that are played.
    pub spins: f64,
    /// The chance that the paid spin pays.
    pub hit: f64,
    /// The chance that it triggers.
    pub trigger: f64,
    /// The chance of reaching the cap.
    pub at_cap: f64,
    /// Whether binned pays went into these.
    pub is_binned: bool,
}

impl RoundMoments {
    pub fn mean(&self) -> f64 {
        self.base + self.free
    }

    /// These, plus `other` at some probability.
    pub fn plus(self, probability: f64, other: &Self) -> Self {
        Self {
            base: self.base + probability * other.base,
            free: self.free + probability * other.free,
            square: self.square + probability * other.square,
            spins: self.spins + probability * other.spins,
            hit: self.hit + probability * other.hit,
            trigger: self.trigger + probability * other.trigger,
            at_cap: self.at_cap + probability * other.at_cap,
            is_binned: self.is_binned || other.is_binned,
        }
    }

    pub fn std_dev(&self) -> f64 {
        (self.square - self.mean() * self.mean()).max(0.0).sqrt()
    }

    /// The error of the standard deviation, from the `errors` of the moments.
    pub(super) fn std_dev_error(&self, errors: &Self) -> f64 {
        let variance = self.std_dev() * self.std_dev();
        (variance + errors.square + 2.0 * self.mean() * errors.mean()).sqrt() - variance.sqrt()
    }
}

/// Prices BASE spins by the free spins that follow them.
pub(crate) struct Pricer<'a> {
    game: &'a Game,
    free: RetriggerChain,
    /// For a feature with limits: its graph, and the moments at each node.
    limited: Option<(Arc<LimitedFeature>, Vec<FeatureMoments>)>,
    tables: Option<Rc<CapTables>>,
}

impl<'a> Pricer<'a> {
    /// Fails as [`SpinOdds::obstacles`] says, unless the game can be played.
    pub fn of_playable(game: &'a Game, spin_odds: &SpinOdds) -> Result<Self> {
        Error::check(spin_odds.obstacles(game))?;
        Ok(Self::new(game, spin_odds, spin_odds.free_spin(game)?))
    }

    /// `free` is that of `spin_odds`.
    pub fn new(game: &'a Game, spin_odds: &SpinOdds, free: RetriggerChain) -> Self {
        let is_cut = game.cap.is_some() && game.can_trigger() && !spin_odds.sources(State::Free).is_empty();
        let limited =
            spin_odds.limited().map(|graph| (graph.clone(), graph.moments(game, spin_odds.payoff(State::Free))));
        Self { game, free, limited, tables: is_cut.then(|| CapTables::of(game, spin_odds)) }
    }

    /// A feature of `award` spins after a paid spin of `pay`, and whether it comes from binned pays.
    fn feature(&self, Spin { award, pay, .. }: Spin) -> (Feature, bool) {
        if let Some((tables, cap)) = self.tables.as_ref().zip(self.game.cap)
            && let Some(feature) = tables.feature(award, cap - pay)
        {
            return (feature, tables.is_binned);
        }
        let bet = self.game.money.units_per_bet() as f64;
        if let Some((graph, moments)) = &self.limited {
            let FeatureMoments { spins, mean, square } = graph.at_start(moments, award);
            return (Feature { mean: mean * bet, square: square * bet * bet, spins, at_cap: 0.0 }, false);
        }
        let award = f64::from(award);
        let mean = award * self.free.mean * bet;
        let square = award * self.free.variance * bet * bet + mean * mean;
        (Feature { mean, square, spins: award * self.free.spins, at_cap: 0.0 }, false)
    }

    /// The worth of the rounds that start with these spins.
    pub fn moments(&self, results: &mut dyn Iterator<Item = SpinResult>) -> RoundMoments {
        let money = self.game.money;
        let mut sum = RoundMoments::default();
        for result in results {
            let spin = Spin::played(self.game, result);
            let (pay, chance) = (spin.pay as f64, spin.probability);
            sum.base += chance * pay;
            sum.square += chance * pay * pay;
            sum.hit += if spin.pay > 0 { chance } else { 0.0 };
            sum.trigger += if result.triggers { chance } else { 0.0 };
            sum.at_cap += if Some(spin.pay) == self.game.cap { chance } else { 0.0 };
            if spin.award > 0 {
                let (feature, is_binned) = self.feature(spin);
                sum.free += chance * feature.mean;
                sum.square += chance * (2.0 * pay * feature.mean + feature.square);
                sum.spins += chance * feature.spins;
                sum.at_cap += chance * feature.at_cap;
                sum.is_binned |= is_binned;
            }
        }
        let in_bets = |units| money.in_bets(units);
        RoundMoments { base: in_bets(sum.base), free: in_bets(sum.free), square: in_bets(in_bets(sum.square)), ..sum }
    }

    /// Bounds on what binning does to each figure of `round`, the worth of the rounds that start with these spins.
    pub(super) fn binning_error(
        &self,
        round: &RoundMoments,
        results: &mut dyn Iterator<Item = SpinResult>,
    ) -> RoundMoments {
        let mut sum = RoundMoments::default();
        let Some((tables, cap)) = self.tables.as_ref().zip(self.game.cap).filter(|_| round.is_binned) else {
            return sum;
        };
        let in_bets = |units| self.game.money.in_bets(units);
        for spin in results.map(|result| Spin::played(self.game, result)).filter(|spin| spin.award > 0) {
            let error = tables.binning_error(spin.award, cap - spin.pay);
            sum.free += spin.probability * in_bets(error.mean);
            sum.square += spin.probability * in_bets(in_bets(2.0 * spin.pay as f64 * error.mean + error.square));
            sum.spins += spin.probability * error.spins;
            sum.at_cap += spin.probability * error.at_cap;
        }
        sum
    }

    /// The chance that a round that starts with `spin` wins at least `win`, which is under the cap. It is 0 where the
    /// free spins would have to do it and there are no tables to tell.
    pub(super) fn chance_of(&self, spin: &Spin, win: Units) -> f64 {
        if spin.pay >= win {
            return 1.0;
        }
        let tables = self.tables.as_ref().filter(|_| spin.award > 0);
        tables.and_then(|tables| tables.feature(spin.award, win - spin.pay)).map_or(0.0, |feature| feature.at_cap)
    }

    /// The worth of a round, given that it triggers.
    pub fn triggered(&self, spin_odds: &SpinOdds) -> RoundMoments {
        self.moments(&mut spin_odds.triggering(self.game).into_iter())
    }

    /// The free spins per round, were there no cap.
    pub(super) fn uncut_spins(&self, spin_odds: &SpinOdds) -> f64 {
        spin_odds.moments(State::Base).spins * self.free.spins
    }

    /// A bound on the error of [`RoundMoments::at_cap`], for rounds that start with one of `first`.
    pub(super) fn doubt(&self, first: &[Spin]) -> f64 {
        let Some((tables, cap)) = self.tables.as_ref().zip(self.game.cap) else { return 0.0 };
        let starts = first.iter().filter(|spin| spin.award > 0);
        starts.map(|spin| spin.probability * tables.doubt(spin.award, cap - spin.pay)).sum()
    }

    /// For each FREE outcome, what it would pay per round if every free spin drew it, each cut to the room that it
    /// finds; and, if that is approximate, how far standing in for starts can move any outcome's part of the RTP.
    pub(super) fn free_pays(&self, spin_odds: &SpinOdds, round: &RoundMoments) -> (Vec<f64>, Option<f64>) {
        let (game, sources) = (self.game, spin_odds.sources(State::Free));
        let Some(tables) = &self.tables else {
            let pays = sources.iter().map(|source| source.payoff.moments.pay);
            return (pays.map(|pay| pay * round.spins).collect(), None);
        };
        // Every start of a feature meets every free pay. Where those pairs are too many, neighbouring starts stand in.
        // Pools of algorithm 2 hold more different pays.
        let most_pairs: usize = if game.pools.algorithm == 2 { 1 << 24 } else { 1 << 20 };
        let results = sources.iter().flat_map(|source| source.payoff.results());
        let mut offers: Vec<u64> = results.map(|result| Spin::played(game, result).pay).collect();
        offers.dedup();
        let starts: Spins = played(game, spin_odds, State::Base).filter(|spin| spin.award > 0).collect();
        let width = starts.len().div_ceil((most_pairs / offers.len().max(1)).max(1)).max(1);
        let stand_in =
            |near: &[Spin]| Spin { probability: near.iter().map(|s| s.probability).sum(), ..near[near.len() / 2] };
        let paid = tables.paid(&starts.chunks(width).map(stand_in).collect::<Vec<_>>(), &offers, self.free.spins);
        let mut place = 0;
        let mut part = |result: SpinResult| {
            place += usize::from(offers[place] != Spin::played(game, result).pay);
            result.probability * paid[place]
        };
        let mut pays: Vec<f64> = sources.iter().map(|source| source.payoff.results().map(&mut part).sum()).collect();
        let total: f64 = pays.iter().zip(sources).map(|(pay, source)| pay * source.probability).sum();
        let scale = if total > 0.0 { round.free / total } else { game.money.in_bets(1.0) };
        pays.iter_mut().for_each(|pay| *pay *= scale);
        let moved = |near: &[Spin]| {
            let stood_in = self.feature(stand_in(near)).0.mean;
            near.iter().map(|&start| start.probability * (self.feature(start).0.mean - stood_in).abs()).sum::<f64>()
        };
        // Once for the pays themselves, and once for scaling them.
        let error = || 2.0 * game.money.in_bets(starts.chunks(width).map(moved).sum());
        (pays, (width > 1 || round.is_binned).then(error))
    }
}

/// The spins of a state as they are played.
pub(super) fn played(game: &Game, spin_odds: &SpinOdds, state: State) -> impl Iterator<Item = Spin> + Clone {
    spin_odds.payoff(state).results().map(|result| Spin::played(game, result))
}
