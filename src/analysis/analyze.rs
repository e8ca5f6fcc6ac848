//! The headline figures, in closed form from what the pools or the strips really pay.

use rustc_hash::FxHashMap;

use super::advice::{self, SampledSpins};
use super::breakdown::breakdowns;
use super::buy::{BonusBuy, bonus_by_spins, bought_spins};
use super::combinations::combinations;
use super::features;
use super::graph::{self, Effort, GraphOdds};
use super::lattice::{Spin, feature_product};
use super::not_negative;
use super::pricer::{Pricer, RoundMoments, played};
use super::report::{Analysis, AnalyzeOptions, Rtp, Split};
use super::round_table::{self, RoundPools, StoredRounds};
use super::rows;
use super::std_errors::{Estimates, sampling_error};
use super::top::{is_uncertain, prize_error, top_spin, top_win};
use crate::error::Result;
use crate::game::{Game, Mode, Start, State};
use crate::mechanics::feature_limits::FeatureLimits;
use crate::pay::Score;
use crate::payoff::{ASSUMED_FREE_PAY, Moments, RetriggerChain};
use crate::pools::{Sampling, SpinOdds, playable};
use crate::sample::{Influence, refined_error};

/// Computes what a game pays. After a change of weights alone, no pool is rebuilt.
///
/// # Errors
/// If stored pools do not belong to the design. An empty pool or an endless feature is no error: `rtp.actual` is then
/// `None`, and `issues` says why.
pub fn analyze(game: &Game, options: &AnalyzeOptions) -> Result<Analysis> {
    let mode = options.check(game)?;
    if mode.has_table() {
        return of_round_table(game, mode, options);
    }
    if !game.is_two_state {
        let sampling = Sampling::default();
        let mut odds = GraphOdds::new(game, mode, &sampling, Effort::Usual);
        return Ok(graph::analysis(game, mode, odds.as_mut().map_err(|error| error.clone()), options)?.0);
    }
    Ok(analysis_of(game, &odds_of_mode(game, mode, SpinOdds::new(game, options.pools.as_ref())?)?, options))
}

pub(crate) fn of_round_table(game: &Game, mode: &Mode, options: &AnalyzeOptions) -> Result<Analysis> {
    match RoundPools::new(game, mode, StoredRounds::Any(options.pools.as_ref())) {
        Ok(pools) => Ok(round_table::analysis(game, mode, &pools, options)),
        Err(error) => Analysis::of_error(game, mode, error),
    }
}

impl AnalyzeOptions {
    pub(super) fn check<'a>(&self, game: &'a Game) -> Result<&'a Mode> {
        not_negative(self.min_rtp, "options.minRtp")?;
        not_negative(self.max_top_win_odds, "options.maxTopWinOdds")?;
        let mode = game.mode(self.mode.as_deref())?;
        if !game.is_two_state && !mode.has_table() {
            playable(game, self.pools.as_ref())?;
        }
        Ok(mode)
    }
}

/// In a game of two states.
pub(super) fn odds_of_mode(game: &Game, mode: &Mode, spin_odds: SpinOdds) -> Result<SpinOdds> {
    if mode.start != Start::Triggering {
        return Ok(spin_odds);
    }
    bought_spins(game, &spin_odds)?;
    Ok(spin_odds.bought(game))
}

fn mode_of<'a>(game: &'a Game, spin_odds: &SpinOdds) -> &'a Mode {
    &game.modes[if spin_odds.is_bought { game.modes.len() - 1 } else { 0 }]
}

/// Of a game of two states.
pub(crate) fn analysis_of(game: &Game, spin_odds: &SpinOdds, options: &AnalyzeOptions) -> Analysis {
    let (mut analysis, mode) = (figures(game, spin_odds), mode_of(game, spin_odds));
    let replicates = spin_odds.replicates(game);
    let free = spin_odds.free_spin(game).ok();
    let free_spins = free.map(|free| spin_odds.moments(State::Base).spins * free.spins);
    let spins = sampled_spins(game, spin_odds, [1.0, free_spins.unwrap_or(0.0)].map(|spins| spins / mode.cost));
    // Reel sets with the same rules share one sample.
    let sample_of = |own: &SampledSpins| {
        (game.state(own.state).sets[own.set].rules.key, spin_odds.sources(own.state.kind())[own.set].sample_size)
    };
    analysis.spins_sampled = spins.iter().map(sample_of).collect::<FxHashMap<_, _>>().values().sum::<u64>() as f64;
    if spin_odds.is_sampled {
        let influences = influences(game, spin_odds, &spins, free.map_or(0.0, |free| free.mean));
        let is_linear = spin_odds.has_sampled_means && !spin_odds.is_bought;
        let refine = |error| if is_linear { refined_error(&influences, error) } else { error };
        let others: Vec<Analysis> = replicates.iter().map(|other| figures(game, other)).collect();
        add_sampling_errors(&mut analysis, &others, &refine, advice::unseen_part(game, &spins));
    }
    if !spin_odds.is_bought {
        // Sampled means show that the count of combinations is out of reach, so it is not tried again.
        analysis.combinations = (!spin_odds.has_sampled_means).then(|| combinations(game, free_spins)).flatten();
        analysis.breakdown = breakdowns(game, spin_odds, &replicates);
    }
    if let Some(breakdown) = analysis.breakdown.as_ref().filter(|_| spin_odds.has_sampled_means) {
        analysis.estimated.push("breakdown");
        analysis.std_errors.insert("breakdown", breakdown.largest_error());
    }
    let obstacles = analysis.issues.clone();
    analysis.issues.extend(game.warnings().iter().filter(|warning| !obstacles.contains(warning)).cloned());
    analysis.issues.extend(spin_odds.warnings(game));
    analysis.issues.extend(advice::of_two_states(game, mode, spin_odds, &analysis, &spins, options));
    analysis
}

/// Each reel set that a game of chance draws. `spins` has those of each state in a round, per unit staked.
fn sampled_spins(game: &Game, spin_odds: &SpinOdds, spins: [f64; 2]) -> Vec<SampledSpins> {
    let mut all = Vec::new();
    for state in State::ALL.into_iter().filter(|_| game.is_reel_game()) {
        for (set, source) in spin_odds.sources(state).iter().enumerate().filter(|(_, source)| source.probability > 0.0)
        {
            let multiplier = game.multiplier(state) as f64 * game.state(state).sets[set].rules.multiplier.mean();
            let top = source.payoff.results().next_back().map(|top| Spin::played(game, top));
            all.push(SampledSpins {
                state: state.into(),
                set,
                worth: game.money.in_bets(spins[state as usize] * source.probability * multiplier),
                spins: source.spins_sampled,
                top: top.map_or(0.0, |top| top.pay as f64 / multiplier),
                top_chance: top.map_or(0.0, |top| top.probability),
                has_exact_means: !spin_odds.has_sampled_means,
                has_awards: source.payoff.moments.trigger > 0.0,
                breakdown: source.breakdown.clone(),
            });
        }
    }
    all
}

/// How the RTP depends on each sample. `free_mean` is what a spin that is won leads to, × bet.
fn influences<'a>(game: &'a Game, spin_odds: &SpinOdds, spins: &[SampledSpins], free_mean: f64) -> Vec<Influence<'a>> {
    let of_set = |&SampledSpins { state, set, worth, .. }: &SampledSpins| {
        let rules = &game.state(state).sets[set].rules;
        let plays = worth / game.money.in_bets(game.multiplier(state) as f64 * rules.multiplier.mean());
        let of_awards = Box::new(move |score: Score| {
            plays * free_mean * f64::from(rules.award(score.scatters.into()) + score.more_spins)
        });
        Some(Influence { spread: spin_odds.sources(state.kind())[set].spread.clone()?, per_pay: worth, of_awards })
    };
    spins.iter().filter_map(of_set).collect()
}

/// `refine` improves on the replicates' error of the RTP. `unseen` has the least errors of the RTP and of a rate.
pub(super) fn add_sampling_errors(
    analysis: &mut Analysis,
    replicates: &[Analysis],
    refine: &dyn Fn(f64) -> f64,
    unseen: (f64, f64),
) {
    let error =
        |figure: &dyn Fn(&Analysis) -> Option<f64>| sampling_error(replicates, &|other| figure(other).unwrap_or(0.0));
    let of_rtp = |part: fn(Split) -> f64| error(&|other| other.rtp.actual.map(part));
    if let Some(buy) = &mut analysis.bonus_buy {
        buy.add_sampling_errors(&replicates.iter().filter_map(|other| other.bonus_buy).collect::<Vec<_>>());
    }
    let total = refine(of_rtp(|rtp| rtp.total)).max(unseen.0);
    if let Some(binning) = analysis.std_errors.get("rtp") {
        let (base, free) = (of_rtp(|rtp| rtp.base), of_rtp(|rtp| rtp.free));
        // What the sample has missed may belong to either part.
        let [base, free] =
            [base, free].map(|error| if total == unseen.0 && error > 0.0 { total } else { error.min(total) });
        analysis.rtp.std_errors = Some(Split { base, free: free + binning, total: total + binning });
    }
    let of_features = match analysis.std_errors.contains_key("features") {
        true => {
            let others: Vec<_> =
                replicates.iter().map(|other| (&other.features[..], &other.feature_links[..])).collect();
            features::add_sampling_errors(&mut analysis.features, &mut analysis.feature_links, &others)
        }
        false => 0.0,
    };
    let never = |rate: Option<f64>| if rate == Some(0.0) { unseen.1 } else { 0.0 };
    analysis.features.iter_mut().for_each(|row| row.std_errors.probability += never(row.probability));
    let errors = [
        ("rtp", total),
        ("features", of_features),
        ("hitRate", error(&|other| other.hit_rate)),
        ("triggerRate", error(&|other| other.trigger_rate) + never(analysis.trigger_rate)),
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
    let (issues, mode) = (spin_odds.obstacles(game), mode_of(game, spin_odds));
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
    let bought = feature.filter(|_| whole.is_some() && base.trigger > 0.0).zip(bonus_by_spins(game));
    let bonus_buy =
        bought.map(|(feature, bonus)| BonusBuy::new(spin_odds.is_sampled, &feature, &feature_binning, bonus.cost));
    let (mut outcomes, rows_error) = rows::rows(game, spin_odds, priced);
    for row in outcomes.base.iter_mut().chain(&mut outcomes.free) {
        [row.contribution, row.difference] =
            [row.contribution, row.difference].map(|part| part.map(|part| part / mode.cost));
    }
    let (features, feature_links) =
        features::of_two_states(game, spin_odds, free.filter(|_| whole.is_some()), mode.cost);

    let is_sampled = spin_odds.is_sampled;
    let is_mean_sampled = spin_odds.has_sampled_means || (is_sampled && game.cap.is_some());
    let is_binned = round.is_some_and(|round| round.is_binned);
    let is_feature_estimated = feature.is_some_and(|feature| feature.is_binned) || is_mean_sampled;
    let mut estimates = Estimates::default();
    estimates.add(is_binned || is_mean_sampled, "rtp", binning.mean() / mode.cost);

    for name in ["hitRate", "roundHitRate"] {
        estimates.add(is_sampled, name, 0.0);
    }
    estimates.add(spin_odds.has_sampled_means && !spin_odds.is_bought, "triggerRate", 0.0);
    estimates.add(spin_odds.has_sampled_means && !features.is_empty(), "features", 0.0);
    // The top pay may be a free spin's, whose chance per round grows with the spins that are played.
    let top_spin = round.map(|round| top_spin(game, spin_odds, &round));
    let spins_error = round.filter(|round| round.spins > 0.0).map_or(0.0, |round| binning.spins / round.spins);
    estimates.add(is_sampled || is_binned, "topSpin", top_spin.map_or(0.0, |top| top.probability * spins_error));
    estimates.add(is_feature_estimated, "expectedFreeSpins", feature_binning.spins);
    estimates.add(is_feature_estimated, "featureValue", feature_binning.free);
    estimates.add(
        is_binned || is_sampled,
        "stdDev",
        round.map_or(0.0, |round| round.std_dev_error(&binning) / mode.cost),
    );
    estimates.add(top_win.is_some() && (top_error.is_some() || is_sampled), "topWin", top_error.unwrap_or(0.0));
    estimates.add(
        bonus_buy.is_some_and(|buy| buy.estimated),
        "bonusBuy",
        bonus_buy.map_or(0.0, |buy| buy.std_errors.rtp),
    );
    estimates.add(rows_error.is_some(), "outcomes", rows_error.unwrap_or(0.0) + 2.0 * binning.mean());
    Analysis {
        rtp: Rtp {
            target: target(game, target_free_spins(game, spin_odds))
                .filter(|_| !spin_odds.is_bought && !game.is_bridged()),
            actual: round.map(|round| Split::new(round.base / mode.cost, round.free / mode.cost)),
            std_errors: None,
        },
        hit_rate: known_base.map(|base| base.hit),
        round_hit_rate: whole.map(|_| round_hit_rate(game, spin_odds, &first)),
        trigger_rate: known_base.map(|base| base.trigger),
        expected_free_spins: feature.map(|feature| feature.spins),
        feature_value: feature.map(|feature| feature.free),
        std_dev: round.map(|round| round.std_dev() / mode.cost),
        top_is_uncertain: is_uncertain(game, spin_odds, top_win),
        top_win,
        top_spin,
        bonus_buy,
        pool_feature_value: spin_odds.current_feature_value,
        estimated: estimates.names,
        std_errors: estimates.errors,
        outcomes,
        features,
        feature_links,
        issues,
        ..Analysis::unknown(game, mode)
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
    if game.state(State::Free).limits != FeatureLimits::NONE {
        // A feature with limits has no closed form, so its length is taken from its graph.
        return Some(target_award(game, spin_odds, State::Base) * spin_odds.free_spin(game).ok()?.spins);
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
