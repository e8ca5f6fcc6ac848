//! The figures of a round table.

use super::super::advice;
use super::super::features::{FeatureLink, FeatureRow, PrizeRow};
use super::super::lattice::{Spin, Spins, common_step};
use super::super::pricer::RoundMoments;
use super::super::report::{Analysis, AnalyzeOptions, Preview, Split};
use super::super::round_law::RoundLaw;
use super::super::rows::OutcomeRow;
use super::super::top::Prize;
use super::super::wins::Wins;
use super::pool::{FeatureSums, RoundPool};
use super::source::RoundPools;
use crate::game::{Game, Mode, Outcome, Units};
use crate::mechanics::awards::FeatureId;

impl RoundPools {
    /// Each pool that can be drawn, with its chance. `weights` stand in for those of the table.
    fn drawn<'a>(
        &'a self,
        mode: &'a Mode,
        weights: Option<&'a [f64]>,
    ) -> impl Iterator<Item = (&'a RoundPool, f64)> + Clone {
        let total = weights.map_or(mode.table.total_weight, |weights| weights.iter().sum());
        let weight = move |outcome: &Outcome| weights.map_or(outcome.weight, |weights| weights[outcome.index]);
        self.0
            .iter()
            .zip(&mode.table.outcomes)
            .map(move |(pool, outcome)| (&**pool, weight(outcome) / total))
            .filter(|drawn| drawn.1 > 0.0)
    }

    pub fn moments(&self, mode: &Mode, weights: Option<&[f64]>) -> RoundMoments {
        self.drawn(mode, weights).fold(RoundMoments::default(), |sum, (pool, chance)| sum.plus(chance, &pool.moments))
    }

    fn round_hit_rate(&self, mode: &Mode) -> f64 {
        self.drawn(mode, None).fold(0.0, |sum, (pool, chance)| sum + chance * pool.round_hit).min(1.0)
    }

    fn top_win(&self, game: &Game, mode: &Mode) -> Option<Prize> {
        let top = self.drawn(mode, None).map(|(pool, _)| pool.top.0).max()?;
        let probability = self
            .drawn(mode, None)
            .filter(|(pool, _)| pool.top.0 == top)
            .map(|(pool, chance)| chance * pool.top.1)
            .sum();
        Some(Prize { win: game.money.in_bets(top as f64), probability })
    }
}

pub(in crate::analysis) fn preview(mode: &Mode, pools: &RoundPools, weights: Option<&[f64]>) -> Preview {
    if pools.drawn(mode, weights).any(|(pool, _)| pool.marks.is_empty()) {
        return Preview::default();
    }
    let round = pools.moments(mode, weights);
    let rtp = Split::new(round.base / mode.cost, round.free / mode.cost);
    Preview {
        rtp: Some(rtp),
        // A round that has reached the cap was played no further.
        uncapped_rtp: (round.at_cap == 0.0).then_some(rtp.total),
        hit_rate: mode.paid_state().map(|_| round.hit),
        trigger_rate: Some(round.trigger.min(1.0)),
        std_dev: Some(round.std_dev() / mode.cost),
    }
}

/// The pools must be playable.
pub(in crate::analysis) fn law(game: &Game, mode: &Mode, pools: &RoundPools) -> RoundLaw {
    let entries = pools.drawn(mode, None).flat_map(|(pool, chance)| {
        pool.marks.iter().enumerate().map(move |(index, mark)| Spin {
            award: 0,
            pay: mark.pay,
            probability: chance * pool.courses.probability(index),
        })
    });
    let first: Spins = entries.collect();
    let (entries, step) = (
        first.iter().map(|spin| (spin.pay as f64, spin.probability)).collect(),
        common_step(first.iter().map(|spin| spin.pay)),
    );
    RoundLaw {
        wins: Wins { entries, step: step as f64, ..Wins::default() },
        round: pools.moments(mode, None),
        hit_rate: pools.round_hit_rate(mode),
        least_pay: first.iter().map(|spin| spin.pay).find(|&pay| pay > 0),
        top_win: pools.top_win(game, mode),
        cap: mode.cap,
        cost: mode.cost,
        first,
        ..RoundLaw::default()
    }
}

pub(in crate::analysis) fn analysis(
    game: &Game,
    mode: &Mode,
    pools: &RoundPools,
    options: &AnalyzeOptions,
) -> Analysis {
    let mut analysis = Analysis { issues: pools.obstacles(game, mode), ..Analysis::unknown(game, mode) };
    let is_playable = analysis.issues.is_empty();
    analysis.outcomes.base =
        mode.table.outcomes.iter().zip(&pools.0).map(|(outcome, pool)| row(game, mode, outcome, pool)).collect();
    analysis.issues.extend(game.warnings().iter().cloned());
    if !is_playable {
        return analysis;
    }
    let (round, Preview { rtp, hit_rate, trigger_rate, std_dev, .. }) =
        (pools.moments(mode, None), preview(mode, pools, None));
    let per_trigger = |figure: f64| (round.trigger > 0.0).then(|| figure / round.trigger);
    (analysis.rtp.actual, analysis.hit_rate, analysis.trigger_rate, analysis.std_dev) =
        (rtp, hit_rate, trigger_rate, std_dev);
    (analysis.expected_free_spins, analysis.feature_value) = (per_trigger(round.spins), per_trigger(round.free));
    (analysis.round_hit_rate, analysis.top_win) = (Some(pools.round_hit_rate(mode)), pools.top_win(game, mode));
    (analysis.features, analysis.feature_links) = features(game, mode, pools);
    analysis.issues.extend(advice::of_graph(game, mode, &analysis, &[], options));
    analysis
}

fn row(game: &Game, mode: &Mode, outcome: &Outcome, pool: &RoundPool) -> OutcomeRow {
    let (probability, is_filled) = (mode.table.probability(outcome), !pool.marks.is_empty());
    let (mean, in_bets) =
        (is_filled.then(|| pool.moments.mean()), |units: Units| is_filled.then(|| game.money.in_bets(units as f64)));
    OutcomeRow {
        id: outcome.id.clone(),
        kind: outcome.kind,
        probability,
        target_avg: super::super::rows::target_pay(game, outcome),
        actual_avg: mean,
        actual_value: mean,
        contribution: mean.or((probability == 0.0).then_some(0.0)).map(|mean| probability * mean / mode.cost),
        difference: None,
        boards: Some(pool.marks.len()),
        trigger_share: pool.moments.trigger.min(1.0),
        min_pay: in_bets(pool.least),
        max_pay: in_bets(pool.top.0),
    }
}

fn features(game: &Game, mode: &Mode, pools: &RoundPools) -> (Vec<FeatureRow>, Vec<FeatureLink>) {
    let ids = game.features_of(std::slice::from_ref(mode));
    let mut all = vec![FeatureSums::default(); ids.len()];
    for (pool, chance) in pools.drawn(mode, None) {
        for (sums, more) in all.iter_mut().zip(&pool.features) {
            (sums.probability, sums.starts) =
                (sums.probability + chance * more.probability, sums.starts + chance * more.starts);
            (sums.win, sums.spins) = (sums.win + chance * more.win, sums.spins + chance * more.spins);
            sums.prizes.resize(sums.prizes.len().max(more.prizes.len()), 0.0);
            sums.prizes.iter_mut().zip(&more.prizes).for_each(|(sum, times)| *sum += chance * times);
            more.links.iter().for_each(|&(key, times)| sums.add_link(key, chance * times));
        }
    }
    let plays = |from: Option<FeatureId>| match (from, ids.iter().position(|&id| Some(id) == from)) {
        (Some(FeatureId::State(_)), Some(place)) => all[place].spins,
        (_, place) => place.map_or(1.0, |place| all[place].starts),
    };
    let (mut rows, mut links) = (Vec::new(), Vec::new());
    for (&id, sums) in ids.iter().zip(&all) {
        let mut row = FeatureRow::new(game, id);
        row.set(sums.probability.min(1.0), sums.starts, (sums.win, sums.spins), mode.cost);
        if let FeatureId::Listed(index) = id {
            let prize = |(place, id): (usize, &str)| PrizeRow {
                id: id.into(),
                per_round: sums.prizes.get(place).copied().unwrap_or(0.0),
                std_error: 0.0,
            };
            row.prizes = Some(game.feature(index).prize_ids().into_iter().enumerate().map(prize).collect());
        }
        // A feature's wins are not told apart by what started it.
        let has_one_start = sums.links.iter().filter(|link| !link.0.1).count() == 1;
        for &((from, is_retrigger), times) in &sums.links {
            let link = FeatureLink::new(
                game,
                (from, id),
                (times, plays(from)),
                row.rtp.filter(|_| has_one_start && !is_retrigger),
            );
            links.push(FeatureLink { is_retrigger, ..link });
        }
        rows.push(row);
    }
    (rows, links)
}
