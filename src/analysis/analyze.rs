//! The headline figures, in closed form from what the pools or the strips really pay.

use super::advice::advice;
use super::breakdown::breakdowns;
use super::buy::BonusBuy;
use super::combinations::combinations;
use super::lattice::{Spin, feature_product};
use super::not_negative;
use super::pricer::{Pricer, RoundMoments, played};
use super::report::{Analysis, AnalyzeOptions, Rtp, Split};
use super::rows;
use super::std_errors::{Estimates, largest, sampling_error};
use super::top::{is_uncertain, prize_error, top_spin, top_win};
use crate::error::Result;
use crate::game::{Game, State};
use crate::payoff::{ASSUMED_FREE_PAY, Moments, RetriggerChain};
use crate::pools::SpinOdds;

/// Computes what a game pays. After a change of weights alone, no pool is rebuilt.
///
/// # Errors
/// If stored pools do not belong to the design. An empty pool or an endless feature is no error: `rtp.actual` is then
/// `None`, and `issues` says why.
pub fn analyze(game: &Game, options: &AnalyzeOptions) -> Result<Analysis> {
    options.check(game)?;
    Ok(analysis_of(game, &SpinOdds::new(game, options.pools.as_ref())?, options))
}

impl AnalyzeOptions {
    pub(super) fn check(&self, game: &Game) -> Result<()> {
        game.require_base_mode(self.mode.as_deref())?;
        not_negative(self.min_rtp, "options.minRtp")?;
        not_negative(self.max_top_win_odds, "options.maxTopWinOdds")
    }
}

pub(crate) fn analysis_of(game: &Game, spin_odds: &SpinOdds, options: &AnalyzeOptions) -> Analysis {
    let mut analysis = figures(game, spin_odds);
    let replicates = spin_odds.replicates(game);
    if spin_odds.is_sampled {
        add_sampling_errors(&mut analysis, &replicates.iter().map(|other| figures(game, other)).collect::<Vec<_>>());
    }
    if let Some(error) = analysis.std_errors.get_mut("rtp") {
        *error = error.max(part_of_top_pays(game, spin_odds, analysis.expected_free_spins.zip(analysis.trigger_rate)));
    }
    let free_spins = spin_odds.free_spin(game).ok().map(|free| spin_odds.moments(State::Base).spins * free.spins);
    // Means are sampled only where this count has failed already.
    analysis.combinations = (!spin_odds.has_sampled_means).then(|| combinations(game, free_spins)).flatten();
    analysis.breakdown = breakdowns(game, spin_odds, &replicates);
    if let Some(breakdown) = analysis.breakdown.as_ref().filter(|_| spin_odds.has_sampled_means) {
        analysis.estimated.push("breakdown");
        analysis.std_errors.insert("breakdown", breakdown.largest_error());
    }
    let obstacles = analysis.issues.clone();
    analysis.issues.extend(game.warnings().iter().filter(|warning| !obstacles.contains(warning)).cloned());
    analysis.issues.extend(spin_odds.warnings(game));
    analysis.issues.extend(advice(game, spin_odds, &analysis, options));
    analysis
}

/// What the largest pay that each sample found adds to the RTP. Replicates cannot show what they all have missed, so
/// the RTP's error allows for one more such pay.
fn part_of_top_pays(game: &Game, spin_odds: &SpinOdds, feature: Option<(f64, f64)>) -> f64 {
    let spins = [1.0, feature.map_or(0.0, |(length, chance)| length * chance)];
    largest(State::ALL.into_iter().flat_map(|state| {
        spin_odds.sources(state).iter().filter(|source| source.spins_sampled > 0.0).filter_map(move |source| {
            let top = Spin::played(game, source.payoff.results().next_back()?);
            let chance = source.probability * top.probability.min(1.0 / source.spins_sampled);
            Some(spins[state as usize] * chance * game.money.in_bets(top.pay as f64))
        })
    }))
}

fn add_sampling_errors(analysis: &mut Analysis, replicates: &[Analysis]) {
    let error =
        |figure: &dyn Fn(&Analysis) -> Option<f64>| sampling_error(replicates, &|other| figure(other).unwrap_or(0.0));
    let of_rtp = |part: fn(Split) -> f64| error(&|other| other.rtp.actual.map(part));
    if let Some(buy) = &mut analysis.bonus_buy {
        buy.add_sampling_errors(&replicates.iter().filter_map(|other| other.bonus_buy).collect::<Vec<_>>());
    }
    let errors = [
        ("rtp", largest([of_rtp(|rtp| rtp.total), of_rtp(|rtp| rtp.base), of_rtp(|rtp| rtp.free)])),
        ("hitRate", error(&|other| other.hit_rate)),
        ("triggerRate", error(&|other| other.trigger_rate)),
        ("roundHitRate", error(&|other| other.round_hit_rate)),
        ("expectedFreeSpins", error(&|other| other.expected_free_spins)),
        ("featureValue", error(&|other| other.feature_value)),
        ("stdDev", error(&|other| other.std_dev)),
        ("topWin", prize_error(analysis.top_win, &mut replicates.iter().map(|other| other.top_win))),
        ("topSpin", prize_error(analysis.top_spin, &mut replicates.iter().map(|other| other.top_spin))),
        ("bonusBuy", error(&|other| other.bonus_buy.map(|buy| buy.rtp))),
    ];
    for (name, error) in errors {
        if let Some(sum) = analysis.std_errors.get_mut(name) {
            *sum += error;
        }
    }
}

/// The analysis without its lists of wins, its warnings and its advice, and with the errors from binning alone.
pub(super) fn figures(game: &Game, spin_odds: &SpinOdds) -> Analysis {
    let issues = spin_odds.obstacles(game);
    let base = spin_odds.moments(State::Base);
    let known_base = spin_odds.is_filled(State::Base).then_some(base);
    let free = spin_odds.free_spin(game).ok().filter(|_| spin_odds.is_filled(State::Free));
    let pricer = free.map(|free| Pricer::new(game, spin_odds, free));
    let feature = pricer.as_ref().map(|pricer| pricer.triggered(spin_odds));
    let whole = pricer.as_ref().filter(|_| issues.is_empty());
    let round = whole.map(|pricer| pricer.moments(&mut spin_odds.payoff(State::Base).results()));
    let first: Vec<Spin> = played(game, spin_odds, State::Base).collect();
    let priced = whole.zip(round);
    let binning =
        priced.map(|(pricer, round)| pricer.binning_error(&round, &mut spin_odds.payoff(State::Base).results()));
    let binning = binning.unwrap_or_default();
    let feature_binning = match pricer.as_ref().zip(feature.filter(|feature| feature.is_binned)) {
        Some((pricer, feature)) => pricer.binning_error(&feature, &mut spin_odds.triggering(game).into_iter()),
        None => RoundMoments::default(),
    };
    let (top_win, top_error) =
        priced.map_or((None, None), |(pricer, round)| top_win(game, spin_odds, pricer, &first, &round, &binning));
    let bought = feature.filter(|_| whole.is_some() && base.trigger > 0.0).zip(game.buy_cost);
    let bonus_buy = bought.map(|(feature, cost)| BonusBuy::new(spin_odds, &feature, &feature_binning, cost));
    let (outcomes, rows_error) = rows::rows(game, spin_odds, priced);

    let is_sampled = spin_odds.is_sampled;
    let is_mean_sampled = spin_odds.has_sampled_means || (is_sampled && game.cap.is_some());
    let is_binned = round.is_some_and(|round| round.is_binned);
    let is_feature_estimated = feature.is_some_and(|feature| feature.is_binned) || is_mean_sampled;
    let mut estimates = Estimates::default();
    estimates.add(is_binned || is_mean_sampled, "rtp", binning.mean());
    for name in ["hitRate", "roundHitRate"] {
        estimates.add(is_sampled, name, 0.0);
    }
    estimates.add(spin_odds.has_sampled_means, "triggerRate", 0.0);
    // The top pay may be a free spin's, whose chance per round grows with the spins that are played.
    let top_spin = round.map(|round| top_spin(game, spin_odds, &round));
    let spins_error = round.filter(|round| round.spins > 0.0).map_or(0.0, |round| binning.spins / round.spins);
    estimates.add(is_sampled || is_binned, "topSpin", top_spin.map_or(0.0, |top| top.probability * spins_error));
    estimates.add(is_feature_estimated, "expectedFreeSpins", feature_binning.spins);
    estimates.add(is_feature_estimated, "featureValue", feature_binning.free);
    estimates.add(is_binned || is_sampled, "stdDev", round.map_or(0.0, |round| round.std_dev_error(&binning)));
    estimates.add(top_win.is_some() && (top_error.is_some() || is_sampled), "topWin", top_error.unwrap_or(0.0));
    estimates.add(
        bonus_buy.is_some_and(|buy| buy.estimated),
        "bonusBuy",
        bonus_buy.map_or(0.0, |buy| buy.std_errors.rtp),
    );
    estimates.add(rows_error.is_some(), "outcomes", rows_error.unwrap_or(0.0) + 2.0 * binning.mean());
    Analysis {
        rtp: Rtp {
            target: target(game, target_free_spins(game, spin_odds)),
            actual: round.map(|round| Split::new(round.base, round.free)),
        },
        hit_rate: known_base.map(|base| base.hit),
        round_hit_rate: whole.map(|_| round_hit_rate(game, spin_odds, &first)),
        trigger_rate: known_base.map(|base| base.trigger),
        expected_free_spins: feature.map(|feature| feature.spins),
        feature_value: feature.map(|feature| feature.free),
        std_dev: round.map(|round| round.std_dev()),
        top_is_uncertain: is_uncertain(game, spin_odds, top_win),
        top_win,
        top_spin,
        bonus_buy,
        pool_feature_value: spin_odds.current_feature_value,
        estimated: estimates.names,
        std_errors: estimates.errors,
        outcomes,
        combinations: None,
        breakdown: None,
        issues,
        fingerprint: game.fingerprint(),
    }
}

/// The spins that a state's spin is meant to award: those of its FEATURE outcomes, whether or not they have boards.
fn target_award(game: &Game, spin_odds: &SpinOdds, state: State) -> f64 {
    let rules = game.rules(state);
    let features = game.table(state).outcomes.iter().zip(spin_odds.sources(state)).filter(|(o, _)| o.is_feature());
    let smallest = f64::from(rules.award(rules.min_scatters()));
    features.map(|(_, source)| source.probability * source.payoff.moments.mean_award().unwrap_or(smallest)).sum()
}

/// The free spins per round that the target RTP counts; `None` if they never end.
fn target_free_spins(game: &Game, spin_odds: &SpinOdds) -> Option<f64> {
    if !game.table(State::Base).has_feature {
        return Some(0.0);
    }
    let free =
        RetriggerChain::new(&Moments { spins: target_award(game, spin_odds, State::Free), ..Moments::default() })
            .ok()?;
    Some(target_award(game, spin_odds, State::Base) * free.spins)
}

fn target(game: &Game, free_spins: Option<f64>) -> Option<Split> {
    let mean = |state| {
        let table = game.table(state);
        let parts = table.outcomes.iter().map(|outcome| table.probability(outcome) * rows::target_pay(game, outcome));
        parts.reduce(|sum, part| sum + part)
    };
    let free_pay = mean(State::Free).unwrap_or(ASSUMED_FREE_PAY) * game.multiplier(State::Free) as f64;
    Some(Split::new(mean(State::Base)?, free_spins? * free_pay + 0.0))
}

/// The chance that a round that starts with one of `first` pays anything.
pub(crate) fn round_hit_rate(game: &Game, spin_odds: &SpinOdds, first: &[Spin]) -> f64 {
    let blanks = played(game, spin_odds, State::Free).filter(|spin| spin.pay == 0);
    // The chance that no spin of a feature pays.
    let blanks: Vec<_> = blanks.map(|spin| (spin.award, spin.probability)).collect();
    let all_blank = feature_product(&blanks, spin_odds.limited().map(|graph| &**graph));
    let pays = |spin: &Spin| if spin.pay > 0 { 1.0 } else { 1.0 - all_blank(spin.award).min(1.0) };
    first.iter().fold(0.0, |sum, spin| sum + spin.probability * pays(spin)).min(1.0)
}
