//! Where the boards of a reel set come from, and what a full cycle of them wins.

use serde::Serialize;

use super::Estimator;
use crate::analysis::{cycle, in_cycle};
use crate::count::{self, Hits};
use crate::error::Result;
use crate::game::{Game, Rules, State, SymbolId};
use crate::pay::RuleType;
use crate::payoff::Moments;
use crate::pools::{StateOdds, scatter_counts_of_set};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct ReelFacts<'a> {
    strips: Option<&'a Vec<Vec<SymbolId>>>,
    stop_weights: Option<Vec<&'a [f64]>>,
    counts: Vec<Vec<Vec<f64>>>,
    cycle: Option<f64>,
}

#[derive(Serialize)]
pub(super) struct CycleFacts<'a> {
    combinations: Option<Vec<CombinationFacts<'a>>>,
    triggers: Option<Vec<ScatterCountFacts>>,
    pay: (f64, f64),
    trigger: (f64, f64),
    spins: (f64, f64),
}

#[derive(Serialize)]
struct CombinationFacts<'a> {
    id: &'a str,
    rule: RuleType,
    count: usize,
    multiplier: u64,
    pay: f64,
    hits: f64,
    ways: Option<f64>,
}

#[derive(Serialize)]
struct ScatterCountFacts {
    count: usize,
    hits: f64,
    spins: u32,
}

/// `None` for rules with neither strips nor cell weights.
pub(super) fn of_reels(rules: &Rules) -> Option<ReelFacts<'_>> {
    // Only stop weights give the rows of a window different odds.
    let rows = if rules.stop_weights.is_some() { rules.rows } else { 1 };
    let of_row = |row| (0..rules.cols).map(|col| symbol_weights(rules, col, row)).collect();
    (rules.reels.is_some() || rules.cell_weights.is_some()).then(|| ReelFacts {
        strips: rules.reels.as_ref(),
        stop_weights: rules.stop_weights.as_ref().map(|reels| reels.iter().map(|odds| odds.weights()).collect()),
        counts: (0..rows).map(of_row).collect(),
        cycle: listed_cycle(rules),
    })
}

/// `None` where its hits could overflow a spreadsheet's numbers. They are then listed per spin.
fn listed_cycle(rules: &Rules) -> Option<f64> {
    Some(cycle(rules)).filter(|cycle| (1e-200..1e200).contains(cycle))
}

/// The weight with which each symbol is dealt to a cell.
fn symbol_weights(rules: &Rules, col: usize, row: usize) -> Vec<f64> {
    let mut weights = vec![0.0; rules.symbols.len()];
    if let Some(odds) = &rules.cell_weights {
        super::rules::weighted(&odds[col]).into_iter().for_each(|(symbol, weight)| weights[symbol as usize] = weight);
    } else if let Some(strips) = &rules.reels {
        let strip = &strips[col];
        for stop in 0..strip.len() {
            let weight = rules.stop_weights.as_ref().map_or(1.0, |odds| odds[col].weights()[stop]);
            weights[usize::from(strip[(stop + row) % strip.len()])] += weight;
        }
    }
    weights
}

/// Of a reel set in a game of chance.
pub(super) fn of_cycle<'a>(game: &'a Game, estimator: &Estimator, state: State, set: usize) -> Result<CycleFacts<'a>> {
    let rules = &*game.state(state).sets[set].rules;
    // Where the analysis samples a set's means, so does the sheet, or their totals would differ.
    let is_counted = StateOdds::new(game, state, None, None).of_set(set)?.has_exact_means;
    let mean = |of: &dyn Fn(Moments) -> f64| {
        let (value, error) = estimator.estimate(&|odds| of(odds.sources(state)[set].payoff.moments));
        (value, if is_counted { 0.0 } else { error })
    };
    Ok(CycleFacts {
        combinations: is_counted.then(|| combinations(game, rules)).flatten(),
        triggers: is_counted.then(|| triggers(rules)).flatten(),
        pay: mean(&|moments| moments.pay / game.multiplier(state) as f64),
        trigger: mean(&|moments| moments.trigger),
        spins: mean(&|moments| moments.spins),
    })
}

fn combinations<'a>(game: &Game, rules: &'a Rules) -> Option<Vec<CombinationFacts<'a>>> {
    let cycle = listed_cycle(rules).unwrap_or(1.0);
    let facts = |Hits { event, hits, ways }| CombinationFacts {
        id: event.paid_id(rules),
        rule: event.rule,
        count: event.count,
        multiplier: event.factor,
        pay: game.money.in_bets(event.pay as f64),
        hits: in_cycle(hits, cycle),
        ways: ways.map(|ways| in_cycle(ways, cycle)),
    };
    Some(count::hits(rules)?.into_iter().map(facts).collect())
}

fn triggers(rules: &Rules) -> Option<Vec<ScatterCountFacts>> {
    let cycle = listed_cycle(rules).unwrap_or(1.0);
    let counts = scatter_counts_of_set(rules)?.into_iter().enumerate();
    let facts = |(count, chance)| ScatterCountFacts { count, hits: in_cycle(chance, cycle), spins: rules.award(count) };
    Some(counts.map(facts).filter(|row| row.spins > 0 && row.hits > 0.0).collect())
}
