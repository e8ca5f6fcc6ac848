//! The analysis of a graph of features, with the errors of what was sampled.

use super::super::advice::{self, SampledSpins};
use super::super::analyze::add_sampling_errors;
use super::super::buy::{BonusBuy, bonus_by_spins};
use super::super::report::Preview;
use super::super::report::{Analysis, AnalyzeOptions, Rtp, Split};
use super::super::round_law::RoundLaw;
use super::super::std_errors::{Estimates, largest};
use super::odds::{self, Effort, GraphOdds};
use super::round::Solved;
use super::shares;
use super::table::Fineness;
use crate::error::{Code, Issue, Result, msg};
use crate::game::{Game, Mode, Start};
use crate::mechanics::awards::FeatureId;
use crate::pools::{Sampling, SpinOdds};
use crate::sample::{REPLICATES, refined_error};

/// For the figures that need a table only under a cap.
const FOR_FIGURES: Fineness = Fineness { binned: 1 << 16, ..Fineness::FULL };
const FOR_SAMPLED_FIGURES: Fineness = Fineness::of(1 << 13);
const FOR_SAMPLED_WINS: Fineness = Fineness::of(1 << 17);

/// Returns the chance that a paid spin of a mode's state wins a feature.
///
/// # Errors
/// `ENDLESS_FEATURE` or `LIMIT` if its rounds do not end.
pub(crate) fn check_playable(game: &Game, mode: &Mode) -> Result<f64> {
    let mode = &Mode { start: mode.paid_state().map_or(mode.start.clone(), Start::Spin), ..mode.clone() };
    let sampled = || GraphOdds::new(game, mode, &Sampling::default(), Effort::Pilot)?.solve(mode, None);
    Ok(odds::counted(game, mode, None)?.map_or_else(sampled, Ok)?.trigger_rate())
}

/// Whether no spin of a mode's rounds needs a sample.
pub(in crate::analysis) fn is_exact(game: &Game, mode: &Mode) -> bool {
    GraphOdds::new(game, mode, &Sampling::default(), Effort::Pilot).is_ok_and(|odds| !odds.is_sampled())
}

/// The figures that counts alone give.
pub(in crate::analysis) fn preview(game: &Game, mode: &Mode) -> Preview {
    let Ok(Some(counted)) = odds::counted(game, mode, None) else { return Preview::default() };
    let trigger_rate = Some(counted.trigger_rate());
    // The pay of a board that triggers takes the odds of whole boards.
    let rtp = counted.uncapped().filter(|_| mode.start != Start::Triggering).map(|_| counted_rtp(game, mode, &counted));
    Preview {
        rtp: rtp.filter(|_| mode.cap.is_none()),
        uncapped_rtp: rtp.map(|rtp| rtp.total),
        trigger_rate,
        ..Preview::default()
    }
}

fn counted_rtp(game: &Game, mode: &Mode, counted: &Solved) -> Split {
    let per_stake = |units: f64| game.money.in_bets(units) / mode.cost;
    let Some(means) = &counted.means else { return Split::new(0.0, 0.0) };
    let root = means.pay.len() - 1;
    let base = if counted.has_paid_spin { means.pay[root] } else { 0.0 };
    Split::new(per_stake(base), per_stake(means.win[root] - base))
}

/// A mode's process from the whole samples, then from each replicate; and from counts alone, if those reach.
struct Processes {
    all: Vec<Solved>,
    counted: Option<Solved>,
    is_sampled: bool,
    /// Whether the RTP is an estimate.
    has_sampled_rtp: bool,
}

impl Processes {
    fn new(odds: &mut GraphOdds, mode: &Mode) -> Result<Self> {
        let is_sampled = odds.is_sampled();
        let counted = if is_sampled { odds::counted(odds.game, mode, Some(odds))? } else { None };
        let mut all = vec![odds.solve(mode, None)?];
        for replicate in 0..if is_sampled { REPLICATES } else { 0 } {
            // A replicate fails if it has no trigger to buy, or its features never end. The whole sample stands in.
            all.push(odds.solve(mode, Some(replicate)).or_else(|_| odds.solve(mode, None))?);
        }
        let has_sampled_rtp =
            is_sampled && (counted.is_none() || mode.cap.is_some() || mode.start == Start::Triggering);
        Ok(Self { all, counted, is_sampled, has_sampled_rtp })
    }

    fn laws(&self, game: &Game, mode: &Mode, lists_wins: bool) -> Vec<RoundLaw> {
        let fineness = |index: usize| match (index, self.is_sampled, lists_wins) {
            (0, false, false) => FOR_FIGURES,
            (0, false, true) => Fineness::FULL,
            (0, true, false) => FOR_SAMPLED_FIGURES,
            (0, true, true) => FOR_SAMPLED_WINS,
            (_, _, false) => Fineness::REPLICATE,
            (_, _, true) => Fineness::of(FOR_SAMPLED_WINS.binned / 4),
        };
        let law = |(index, solved): (usize, &Solved)| {
            let mut law = solved.law(game, mode.cap, fineness(index), lists_wins);
            if let Some(counted) = self.counted.as_ref() {
                law.round.trigger = counted.trigger_rate();
                if !self.has_sampled_rtp {
                    let Split { base, free, .. } = counted_rtp(game, &Mode { cost: 1.0, ..mode.clone() }, counted);
                    (law.round.base, law.round.free) = (base, free);
                }
            }
            let is_cap = |top: &crate::Prize| mode.cap.is_some_and(|cap| game.money.in_bets(cap as f64) == top.win);
            let top_is_uncertain = self.is_sampled
                && law.top_win.filter(is_cap).is_none_or(|cap| cap.probability < super::super::top::RAREST_TRUSTED);
            RoundLaw {
                cost: mode.cost,
                is_sampled: self.is_sampled,
                has_sampled_mean: self.has_sampled_rtp,
                top_is_uncertain,
                ..law
            }
        };
        self.all.iter().enumerate().map(law).collect()
    }
}

/// The law of a mode's round or of one feature's own win, and then that of each replicate.
pub(in crate::analysis) fn laws(game: &Game, mode: &Mode, feature: Option<FeatureId>) -> Result<Vec<RoundLaw>> {
    let sampling = Sampling::default();
    let processes = Processes::new(&mut GraphOdds::new(game, mode, &sampling, Effort::Usual)?, mode)?;
    let Some(feature) = feature else { return Ok(processes.laws(game, mode, true)) };

    feature_laws(game, mode, feature, processes.all)
}

pub(in crate::analysis) fn two_state_feature_laws(
    game: &Game,
    mode: &Mode,
    feature: FeatureId,
    odds: &SpinOdds,
) -> Result<Vec<RoundLaw>> {
    let replicates = odds.replicates(game);
    let all = [odds].into_iter().chain(&replicates).map(|odds| odds::of_two_states(game, mode, odds));
    feature_laws(game, mode, feature, all.collect::<Result<_>>()?)
}

fn feature_laws(game: &Game, mode: &Mode, feature: FeatureId, all: Vec<Solved>) -> Result<Vec<RoundLaw>> {
    let own = all.iter().map(|solved| solved.of_feature(game, feature).or_else(|_| all[0].of_feature(game, feature)));
    // Even a feature that is counted is an estimate, if the mix of the awards that start it is sampled.
    let is_sampled = all.len() > 1;
    let processes =
        Processes { all: own.collect::<Result<_>>()?, counted: None, is_sampled, has_sampled_rtp: is_sampled };
    Ok(processes.laws(game, &Mode { cost: 1.0, cap: None, ..mode.clone() }, true))
}

/// The analysis, and the part of its RTP's error that comes from binned pays.
pub(in crate::analysis) fn analysis(
    game: &Game,
    mode: &Mode,
    odds: Result<&mut GraphOdds>,
    options: &AnalyzeOptions,
) -> Result<(Analysis, f64)> {
    odds.and_then(|odds| of_playable(odds, options)).or_else(|error| Ok((Analysis::of_error(game, mode, error)?, 0.0)))
}

fn of_playable(odds: &mut GraphOdds, options: &AnalyzeOptions) -> Result<(Analysis, f64)> {
    let (game, mode) = (odds.game, odds.mode);
    let processes = Processes::new(odds, mode)?;
    let mut all: Vec<Analysis> = processes
        .laws(game, mode, false)
        .iter()
        .zip(&processes.all)
        .map(|(law, solved)| figures(odds, &processes, solved, law))
        .collect();
    let mut analysis = all.remove(0);
    let binning = analysis.std_errors.get("rtp").copied().unwrap_or(0.0);
    let solved = &processes.all[0];
    let per_stake = |units: f64| game.money.in_bets(units) / mode.cost;
    let shares = solved.shares(game);
    let spins: Vec<SampledSpins> = shares
        .iter()
        .map(|share| {
            let (part, odds) = (share.part, &odds.parts[&share.part]);
            SampledSpins {
                state: part.unit.state,
                set: part.set,
                worth: per_stake(share.plays * share.multiplier),
                spins: if odds.replicates.is_empty() { 0.0 } else { odds.whole.spins as f64 },
                top: odds
                    .whole
                    .shares
                    .last()
                    .map(|top| {
                        (top.score.pay as f64).min(mode.cap.map_or(f64::MAX, |cap| cap as f64 / share.multiplier))
                    })
                    .unwrap_or(0.0),
                top_chance: odds.whole.shares.last().map_or(0.0, |top| top.probability),
                has_exact_means: odds.whole.has_exact_means || processes.counted.is_some(),
                has_awards: odds.whole.lists.len() > 1
                    || odds.whole.breakdown.as_ref().is_some_and(|sums| sums.retriggers > 0.0),
                breakdown: odds.whole.breakdown.clone(),
            }
        })
        .collect();
    analysis.spins_sampled = odds.spins_sampled();
    if processes.is_sampled {
        let influences = shares::influences(odds, solved);
        let is_linear = processes.counted.is_none() && solved.means.is_some() && mode.start != Start::Triggering;
        let refine =
            |error: f64| if is_linear { per_stake(refined_error(&influences, error / per_stake(1.0))) } else { error };
        add_sampling_errors(&mut analysis, &all, &refine, advice::unseen_part(game, &spins));
    }
    analysis.combinations = shares::combinations(game, mode, processes.counted.as_ref().unwrap_or(solved))
        .filter(|_| processes.counted.is_some() || !processes.is_sampled);
    analysis.breakdown = shares::breakdowns(odds, &processes.all);
    if let Some(error) =
        analysis.breakdown.as_ref().map(|breakdown| breakdown.largest_error()).filter(|&error| error > 0.0)
    {
        analysis.estimated.push("breakdown");
        analysis.std_errors.insert("breakdown", error);
    }
    if let Some(bonus) =
        bonus_by_spins(game).filter(|bonus| solved.trigger_rate() > 0.0 && mode.paid_state() == bonus.paid_state())
    {
        let laws = Processes::new(odds, bonus)?.laws(game, bonus, false);
        let buy =
            BonusBuy::of_replicates(&laws.iter().map(|law| (law.round, law.binning)).collect::<Vec<_>>(), bonus.cost);
        analysis.bonus_buy = Some(buy);
        if buy.estimated {
            analysis.estimated.push("bonusBuy");
            analysis.std_errors.insert("bonusBuy", buy.std_errors.rtp);
        }
    }
    analysis.issues = game.warnings().to_vec();
    if solved.uncapped().is_none() {
        let text = msg!(
            "Only the cap ends the features of this mode, so they have no figures before it. Make retriggers rarer, or set maxSpins."
        );
        analysis.issues.push(Issue::new(Code::Estimated, "gameRules", text));
    }
    analysis.issues.extend(advice::of_graph(game, mode, &analysis, &spins, options));
    Ok((analysis, binning))
}

/// Without lists of wins or issues, and with the errors from binning alone.
fn figures(odds: &GraphOdds, processes: &Processes, solved: &Solved, law: &RoundLaw) -> Analysis {
    let (game, mode, round, cost) = (odds.game, odds.mode, law.round, odds.mode.cost);
    let is_paid = |part: &odds::Part| {
        Some(part.unit.state) == mode.paid_state() && part.unit.spins == 0 && part.unit.book.is_none()
    };
    let is_paid_sampled = odds.sampled_parts().any(|part| is_paid(&part));
    let knows_paid_awards = odds.sampled_parts().filter(is_paid).all(|part| part.known(game).awards.is_some());
    let of_means = processes.counted.as_ref().unwrap_or(solved);
    let mut features = of_means.feature_rows(game, mode);
    // The counts of a feature with STICKY take its spins one by one, and so cannot tell how their awards go together.
    let has_joint_awards = odds.parts.iter().any(|(part, odds)| {
        part.unit.spins > 0 && odds.whole.lists.iter().flatten().any(|award| award.feature().is_some())
    });
    if has_joint_awards && processes.counted.is_some() {
        features
            .iter_mut()
            .zip(solved.feature_rows(game, mode))
            .for_each(|(row, sampled)| row.probability = sampled.probability);
    }
    let has_sampled_means = processes.is_sampled && processes.counted.is_none();
    let per_trigger = |figure: f64| (round.trigger > 0.0).then(|| figure / round.trigger);
    let is_rtp_estimated = processes.has_sampled_rtp || round.is_binned;

    let mut estimates = Estimates::default();
    estimates.add(is_rtp_estimated, "rtp", law.binning.mean() / cost);
    estimates.add(is_paid_sampled, "hitRate", 0.0);
    estimates.add(processes.is_sampled, "roundHitRate", 0.0);
    estimates.add(!knows_paid_awards && mode.start != Start::Triggering, "triggerRate", 0.0);
    estimates.add(has_sampled_means && round.trigger > 0.0, "expectedFreeSpins", 0.0);
    estimates.add(
        is_rtp_estimated && round.trigger > 0.0,
        "featureValue",
        per_trigger(law.binning.free).unwrap_or(0.0),
    );
    estimates.add(processes.is_sampled || round.is_binned, "stdDev", round.std_dev_error(&law.binning) / cost);
    estimates.add(
        law.top_win.is_some() && (law.top_error.is_some() || processes.is_sampled),
        "topWin",
        largest(law.top_error),
    );
    estimates.add(
        !features.is_empty() && (has_sampled_means || (has_joint_awards && processes.is_sampled)),
        "features",
        0.0,
    );
    Analysis {
        rtp: Rtp { target: None, actual: Some(Split::new(round.base / cost, round.free / cost)), std_errors: None },
        hit_rate: solved.has_paid_spin.then_some(round.hit),
        round_hit_rate: Some(law.hit_rate),
        trigger_rate: Some(round.trigger),
        expected_free_spins: of_means.uncapped().and_then(|means| per_trigger(means.spins[means.spins.len() - 1])),
        feature_value: per_trigger(round.free),
        std_dev: Some(round.std_dev() / cost),
        top_win: law.top_win,
        top_is_uncertain: law.top_is_uncertain,
        estimated: estimates.names,
        std_errors: estimates.errors,
        features,
        feature_links: of_means.feature_links(game, mode),
        ..Analysis::unknown(game, mode)
    }
}
