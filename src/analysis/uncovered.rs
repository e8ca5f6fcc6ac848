//! Pays of the paytable that no outcome can show.

use super::advice::percent;
use crate::error::{Code, Issue, figure, msg};
use crate::feature::Share;
use crate::game::{Game, Outcome, Range, State};
use crate::pools::{Supply, common_scores};

/// A warning if some winning boards of a table of ranges fall into none of its outcomes, whatever their weights.
pub(super) fn uncovered_pays(game: &Game, supply: &Supply, state: State) -> Option<Issue> {
    let (table, rules) = (game.table(state), game.rules(state));
    table.ranges().next()?;
    let by_value =
        supply.feature_value.filter(|_| state == State::Base).map(|value| game.money.in_units(value).round());
    let triggers = |share: &Share| rules.triggers(share.score.scatters.into());
    let (plain, features) = (Cover::of(&table.outcomes, false), Cover::of(&table.outcomes, true));
    // The value of a board that no outcome holds. Without a FEATURE, FREE means to show no trigger at all.
    let missed = |share: &Share| {
        let pay = share.score.pay as f64;
        let (cover, value) = match (triggers(share), by_value) {
            (false, _) => (&plain, pay),
            (true, Some(feature)) => (&plain, pay + feature),
            (true, None) => (table.has_feature.then_some(&features)?, pay),
        };
        (value > 0.0 && !cover.holds(value)).then_some((value, share.probability))
    };
    let (mut lowest, mut highest, mut chance) = (f64::INFINITY, 0.0f64, 0.0);
    for (value, probability) in common_scores(game, state).ok()?.iter().filter_map(missed) {
        (lowest, highest, chance) = (lowest.min(value), highest.max(value), chance + probability);
    }
    let [lowest, highest] = [lowest, highest].map(|value| figure(game.money.in_bets(value), 8));
    let text = || {
        msg!(
            "No range covers some pays from {0}x to {1}x, so players never see them: about {2}% of all boards. Add or widen a range.",
            lowest,
            highest,
            percent(figure(chance, 2))
        )
    };
    (chance > 0.0).then(|| Issue::new(Code::UncoveredPays, format_args!("outcomeTables.{state}"), text()))
}

/// Each range's minimum in rising order, with the highest value that it or an earlier range holds.
struct Cover(Vec<(f64, f64)>);

impl Cover {
    fn of(outcomes: &[Outcome], features: bool) -> Self {
        let bounds = |outcome: &Outcome| {
            let pay = outcome.fixed_pay().unwrap_or(0) as f64;
            outcome.range().map_or((pay, pay), |Range { min, max }| (min, max.unwrap_or(f64::INFINITY)))
        };
        let mut ranges: Vec<(f64, f64)> =
            outcomes.iter().filter(|outcome| outcome.is_feature() == features).map(bounds).collect();
        ranges.sort_unstable_by_key(|range| range.0.to_bits());
        for index in 1..ranges.len() {
            ranges[index].1 = ranges[index].1.max(ranges[index - 1].1);
        }
        Self(ranges)
    }

    fn holds(&self, value: f64) -> bool {
        self.0[..self.0.partition_point(|range| range.0 <= value)].last().is_some_and(|range| value <= range.1)
    }
}
