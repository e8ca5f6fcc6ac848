//! The main figures of other weights, from moments that no weight changes. Nothing is sampled or transformed.

use super::combinations::mean_pay;
use super::lattice::Spin;
use super::report::Preview;
use super::round_table::{self, RoundPools};
use super::{Split, graph};
use crate::error::{Code, Error, Result, figure, msg};
use crate::game::{Game, Mode, Start, State, Units};
use crate::limits;
use crate::mechanics::feature_limits::FeatureLimits;
use crate::payoff::{Moments, Payoff, RetriggerChain, SpinResult};
use crate::pools::{SpinOdds, exact_awards};
use crate::read::declare::options_of;

options_of! {
    /// The options of a game's `preview`.
    pub struct PreviewOptions {
        /// The bet mode. Default `base`.
        "mode" => mode: String,
        /// Outcome weights in place of the design's.
        "weights" => weights: PreviewWeights,
    }

    /// A weight for each outcome, in the order of its table. A table that is left out keeps its weights.
    pub struct PreviewWeights {
        /// Of paid spins, or of the mode's round table.
 "BASE" => base: Vec<f64>,
        /// Of free spins.
        "FREE" => free: Vec<f64>,
    }
}

/// What a preview needs of some spins: those of an outcome, or of a whole state.
#[derive(Clone, Copy, Default)]
struct SpinSummary {
    /// Uncapped.
    moments: Moments,
    /// The mean and the mean square of the pay, × bet, when it is cut to the cap.
    cut: (f64, f64),
    /// Bounds on the multiplied pay and on the award.
    top_pay: Units,
    top_award: u32,
    /// Whether a spin can come up whose pay is not known, as that of an outcome without boards is not.
    is_unknown: bool,
}

impl SpinSummary {
    fn of(game: &Game, results: impl Iterator<Item = SpinResult> + Clone) -> Self {
        let mut summary = Self { moments: Moments::of(game, results.clone()), ..Self::default() };
        for result in results.filter(|result| result.probability > 0.0) {
            let (chance, cut) = (result.probability, game.money.in_bets(Spin::played(game, result).pay as f64));
            summary.cut = (summary.cut.0 + chance * cut, summary.cut.1 + chance * cut * cut);
            summary.top_pay = summary.top_pay.max(result.pay);
            summary.top_award = summary.top_award.max(result.award);
        }
        summary
    }

    /// Of a state of a reel game, whose `awards` are known. Of its pay only the mean is, and `None` if not even that.
    fn of_reels(game: &Game, state: State, awards: &Payoff) -> Option<Self> {
        let mut summary = Self::of(game, awards.results());
        summary.moments.pay = mean_pay(game, state)?;
        let is_traced = game.state(state).sets.iter().any(|set| set.rules.is_traced());
        summary.top_pay = if is_traced { limits::EXACT } else { game.largest_pay(state) as Units };
        Some(summary)
    }

    /// These, plus `other` at a probability above 0.
    fn plus(self, probability: f64, other: &Self) -> Self {
        Self {
            moments: self.moments.plus(probability, &other.moments),
            cut: (self.cut.0 + probability * other.cut.0, self.cut.1 + probability * other.cut.1),
            top_pay: self.top_pay.max(other.top_pay),
            top_award: self.top_award.max(other.top_award),
            is_unknown: self.is_unknown || other.is_unknown,
        }
    }
}

/// The summaries of a game's outcomes, which serve every preview of it.
#[derive(Default)]
pub(crate) struct Previewer {
    /// For each outcome; in a reel game, one for the state.
    base: Vec<SpinSummary>,
    free: Vec<SpinSummary>,
    /// For each BASE outcome, the part of its summary that comes from boards that trigger.
    triggering: Vec<SpinSummary>,
    /// Where BASE boards are classed by the feature's current worth: the worth of a free spin that they were classed by.
    classed_by: Option<f64>,
    /// In a reel game: the spins that are played for each that a paid spin wins, within the feature's limits.
    spins_per_award: Option<f64>,
}

impl Previewer {
    /// `spin_odds` is that of a playable game, or `None` for a reel game.
    pub fn new(game: &Game, spin_odds: Option<&SpinOdds>) -> Self {
        let Some(spin_odds) = spin_odds else {
            let unknown = vec![SpinSummary { is_unknown: true, ..SpinSummary::default() }];
            return game
                .is_two_state
                .then(|| Self::of_reels(game))
                .flatten()
                .unwrap_or(Self { base: unknown, ..Self::default() });
        };
        let summaries = |state: State, must_trigger: bool| {
            let sources = spin_odds.sources(state).iter().map(|source| SpinSummary {
                is_unknown: source.payoff.is_empty(),
                ..SpinSummary::of(game, source.payoff.results().filter(|result| !must_trigger || result.triggers))
            });
            sources.collect()
        };
        let follows_weights = game.classes_by_feature_value() && game.pools.feature_value.is_none();
        Self {
            base: summaries(State::Base, false),
            free: summaries(State::Free, false),
            triggering: summaries(State::Base, true),
            classed_by: spin_odds.free_spin(game).ok().filter(|_| follows_weights).map(|free| figure(free.mean, 12)),
            spins_per_award: None,
        }
    }

    /// `None` where the count is out of reach.
    fn of_reels(game: &Game) -> Option<Self> {
        let base = exact_awards(game, State::Base)?;
        let mut previewer = Self { base: vec![SpinSummary::of_reels(game, State::Base, &base)?], ..Self::default() };
        if base.moments.trigger > 0.0 {
            let free = exact_awards(game, State::Free)?;
            previewer.free.push(SpinSummary::of_reels(game, State::Free, &free)?);
            previewer.spins_per_award = Some(RetriggerChain::of(game, &base, &free).ok()?.spins);
        }
        Some(previewer)
    }

    /// Of a mode with a round table.
    pub fn of_rounds(mode: &Mode, pools: &RoundPools, options: &PreviewOptions) -> Result<Preview> {
        let PreviewWeights { base, free } =
            options.weights.as_ref().unwrap_or(&PreviewWeights { base: None, free: None });
        base.as_ref().map(|weights| total(State::Base, weights, mode.table.outcomes.len())).transpose()?;
        free.as_ref().map(|weights| total(State::Free, weights, 0)).transpose()?;
        Ok(round_table::preview(mode, pools, base.as_deref()))
    }

    pub fn preview(&self, game: &Game, mode: &Mode, options: &PreviewOptions) -> Result<Preview> {
        let weights = options.weights.as_ref();
        let base_weights = weights.and_then(|weights| weights.base.as_deref());
        let is_bought = mode.start == Start::Triggering;
        let mut base = mix(game, State::Base, if is_bought { &self.triggering } else { &self.base }, base_weights)?;
        let free = mix(game, State::Free, &self.free, weights.and_then(|weights| weights.free.as_deref()))?;
        if !game.is_two_state {
            return Ok(graph::preview(game, mode));
        }
        let family = match self.spins_per_award {
            Some(spins) => Some(RetriggerChain { spins, mean: spins * free.moments.pay, variance: 0.0 }),
            // With limits, a feature is no sum over its spins.
            None if game.can_trigger() && game.state(State::Free).limits != FeatureLimits::NONE => None,
            None if game.can_trigger() => RetriggerChain::new(&free.moments).ok(),
            None => Some(RetriggerChain::default()),
        };
        // Such FREE weights would move the BASE pools, and only an analysis builds pools.
        let moves_pools = self.classed_by.is_some_and(|old| family.is_none_or(|new| figure(new.mean, 12) != old));
        if is_bought && game.is_reel_game() {
            // The pay of a board that triggers takes the odds of whole boards.
            let triggers = self.base.first().is_some_and(|base| base.moments.trigger > 0.0);
            return Ok(Preview { trigger_rate: triggers.then_some(1.0), ..Preview::default() });
        }
        if base.is_unknown || moves_pools || (is_bought && base.moments.trigger == 0.0) {
            return Ok(Preview::default());
        }
        if is_bought {
            base = SpinSummary::default().plus(1.0 / base.moments.trigger, &base);
        }

        let has_odds_of_pays = !game.is_reel_game();
        let rates = Preview {
            hit_rate: has_odds_of_pays.then_some(base.moments.hit),
            trigger_rate: Some(base.moments.trigger),
            ..Preview::default()
        };
        let ends = |family: &RetriggerChain| family.check_length(base.moments.mean_award().unwrap_or(0.0)).is_ok();
        let Some(family) = family.filter(|family| ends(family) && !free.is_unknown) else { return Ok(rates) };
        let uncut = (base.moments.pay, base.moments.spins * family.mean, base.moments.square_with(&family));
        let paid = match game.cap.filter(|&cap| may_pass(cap, &base, &free)) {
            None => Some(uncut),
            Some(_) if has_odds_of_pays && base.top_award == 0 => Some((base.cut.0, 0.0, base.cut.1)),
            Some(_) => None,
        };
        let cost = mode.cost;
        let std_dev = |(base, free, square): (f64, f64, f64)| (square - (base + free).powi(2)).max(0.0).sqrt() / cost;
        Ok(Preview {
            rtp: paid.map(|(base, free, _)| Split::new(base / cost, free / cost)),
            uncapped_rtp: Some((uncut.0 + uncut.1) / cost),
            std_dev: paid.filter(|_| has_odds_of_pays).map(std_dev),
            ..rates
        })
    }
}

/// False only if no round could win more than the cap.
fn may_pass(cap: Units, base: &SpinSummary, free: &SpinSummary) -> bool {
    let is_unbounded = base.top_award > 0 && free.top_award > 0 && free.top_pay > 0;
    is_unbounded || u128::from(base.top_pay) + u128::from(base.top_award) * u128::from(free.top_pay) > cap.into()
}

/// The summary of a spin in a state, with the given weights or else the design's.
fn mix(game: &Game, state: State, summaries: &[SpinSummary], weights: Option<&[f64]>) -> Result<SpinSummary> {
    let outcomes = &game.table(state).outcomes;
    let total = weights.map_or(Ok(game.table(state).total_weight), |weights| total(state, weights, outcomes.len()))?;
    if game.is_reel_game() {
        return Ok(summaries.first().copied().unwrap_or_default());
    }
    let weight = |index: usize| weights.map_or(outcomes[index].weight, |weights| weights[index]);
    let weighted = summaries.iter().enumerate().filter(|&(index, _)| weight(index) > 0.0);
    Ok(weighted.fold(SpinSummary::default(), |sum, (index, summary)| sum.plus(weight(index) / total, summary)))
}

/// Checks the weights of a table of `count` outcomes, and adds them up.
fn total(state: State, weights: &[f64], count: usize) -> Result<f64> {
    let refuse = |code, place: &str, text| Err(Error::new(code, format_args!("options.weights.{state}{place}"), text));
    if count == 0 && !weights.is_empty() {
        return refuse(Code::InvalidOption, "", msg!("{0} has no outcomes to weigh. Leave these weights out.", state));
    }
    if weights.len() != count {
        let text = msg!("Give a weight for each of the {0} outcomes of {1}, not {2}.", count, state, weights.len());
        return refuse(Code::InvalidOption, "", text);
    }
    if let Some(index) = weights.iter().position(|&weight| weight < 0.0 || weight.is_nan()) {
        return refuse(
            Code::InvalidOption,
            &format!("[{index}]"),
            msg!("Write {0} or more, not {1}.", 0, weights[index]),
        );
    }
    match weights.iter().sum::<f64>() {
        total if total >= limits::EXACT as f64 => {
            refuse(Code::Limit, "", msg!("The weights add up past the limit of 2^53. Scale them down."))
        }
        total if total == 0.0 && count > 0 => {
            refuse(Code::InvalidOption, "", msg!("The weights add up to 0. Give an outcome a weight above 0."))
        }
        total => Ok(total),
    }
}
