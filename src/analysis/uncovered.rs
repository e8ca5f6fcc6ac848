//! Pays of the paytable that no outcome can show.

use crate::error::{Code, Issue, figure, msg};
use crate::game::{Game, Outcome, Range, Rules, State, SymbolType};
use crate::pay;
use crate::payoff::ScoreProbability;
use crate::pools::{SpinOdds, common_scores};

/// Warns if some winning boards fall into none of the outcomes of a table of ranges, whatever their weights.
pub(super) fn uncovered_pays(game: &Game, spin_odds: &SpinOdds, state: State, issues: &mut Vec<Issue>) {
    let (table, rules) = (game.table(state), game.rules(state));
    // Frozen pools of algorithm 2 spare a design its survey.
    let is_spared = game.pools.algorithm == 2 && game.pools.frozen.is_some();
    let Some(common) = table.ranges().next().filter(|_| !is_spared).and_then(|_| common_scores(game, state).ok())
    else {
        return;
    };
    let rare = full_screens(rules).filter(|share| common.last().is_none_or(|top| share.score.pay > top.score.pay));
    let by_value = spin_odds.feature_value.filter(|_| state == State::Base).map(|v| game.money.in_units(v));
    let mut covers = [false, true].map(|features| Cover::of(&table.outcomes, features));
    for ScoreProbability { score, probability } in common.iter().copied().chain(rare) {
        let pay = score.pay as f64;
        match (rules.triggers(score.scatters.into()), by_value) {
            (false, _) => covers[0].check(pay, probability),
            (true, Some(feature)) => covers[0].check(pay + feature, probability),
            (true, None) if table.has_feature => covers[1].check(pay, probability),
            // Without a FEATURE, FREE means to show no trigger at all.
            (true, None) => {}
        }
    }
    for (cover, is_feature) in covers.iter().zip([false, true]).filter(|(cover, _)| cover.missed > 0.0) {
        let [lowest, highest] = [cover.lowest, cover.highest].map(|value| figure(game.money.in_bets(value), 8));
        let share = 100.0 * cover.missed;
        let share = if share < 1e-4 { "<0.0001".into() } else { figure(share, 2).to_string() };
        let text = if is_feature {
            msg!(
                "No FEATURE outcome covers some trigger boards that pay from {0}x to {1}x, so players never see them: {2}% of all boards. Add or widen a range.",
                lowest,
                highest,
                share
            )
        } else {
            msg!(
                "No range covers some pays from {0}x to {1}x, so players never see them: {2}% of all boards. Add or widen a range.",
                lowest,
                highest,
                share
            )
        };
        issues.push(Issue::new(Code::UncoveredPays, format_args!("outcomeTables.{state}"), text));
    }
}

/// The boards of one symbol throughout, where cells are uniform. They pay most, and are too rare for a sample to hold.
fn full_screens(rules: &Rules) -> impl Iterator<Item = ScoreProbability> {
    let dealt = rules
        .each_symbol()
        .filter(|(_, symbol)| symbol.kind != SymbolType::AnyPosition && rules.reels.is_none() && rules.is_plain());
    let probability = libm::pow(dealt.clone().count() as f64, -(rules.cells() as f64));
    dealt.map(move |(id, _)| ScoreProbability { score: pay::score(rules, &vec![id; rules.cells()]), probability })
}

/// The values that some outcomes hold, and those found outside them.
struct Cover {
    /// Each range's minimum in rising order, with the highest value that it or an earlier range holds.
    ranges: Vec<(f64, f64)>,
    recent: (f64, f64),
    lowest: f64,
    highest: f64,
    missed: f64,
}

impl Cover {
    fn of(outcomes: &[Outcome], features: bool) -> Self {
        let bounds = |outcome: &Outcome| {
            let pay = outcome.fixed_pay().unwrap_or(0) as f64;
            outcome.range().map_or((pay, pay), |Range { min, max }| (min, max.unwrap_or(f64::INFINITY)))
        };
        let mut ranges: Vec<(f64, f64)> =
            outcomes.iter().filter(|outcome| outcome.is_feature() == features).map(bounds).collect();
        tiny_sort::stable::sort_by_key(&mut ranges, |range| range.0.to_bits());
        for index in 1..ranges.len() {
            ranges[index].1 = ranges[index].1.max(ranges[index - 1].1);
        }
        Self { ranges, recent: (0.0, 0.0), lowest: f64::INFINITY, highest: 0.0, missed: 0.0 }
    }

    #[inline(always)]
    fn check(&mut self, value: f64, probability: f64) {
        // Values come mostly in rising order, so the last range that held one is tried first.
        if value == 0.0 || (self.recent.0..=self.recent.1).contains(&value) {
            return;
        }
        let below = &self.ranges[..self.ranges.partition_point(|range| range.0 <= value)];
        if let Some(&range) = below.last().filter(|range| value <= range.1) {
            self.recent = range;
        } else {
            (self.lowest, self.highest) = (self.lowest.min(value), self.highest.max(value));
            self.missed += probability;
        }
    }
}
