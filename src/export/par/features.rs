//! The triggers, awards, prizes and bet modes of a graph of features, as they are played.

use serde::Serialize;

use crate::game::{Game, Mode, Start, SymbolId};
use crate::limits;
use crate::mechanics::awards::{Award, FeatureId};
use crate::mechanics::features::ListedFeature;
use crate::mechanics::triggers::{ListedTrigger, TriggerCount};

#[derive(Serialize)]
pub(super) struct AwardFacts<'a> {
    kind: &'static str,
    feature: Option<&'a str>,
    amount: Option<f64>,
    multiplier: u32,
}

#[derive(Serialize)]
pub(super) struct TriggerFacts<'a> {
    symbol: SymbolId,
    count: TriggerCount,
    reels: u32,
    awards: Vec<Vec<AwardFacts<'a>>>,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct FeatureFacts<'a> {
    id: &'a str,
    prizes: Vec<PrizeFacts<'a>>,
    replace: bool,
    chances: Vec<f64>,
    respins: u32,
    full_pay: f64,
}

#[derive(Serialize)]
struct PrizeFacts<'a> {
    id: &'a str,
    weight: f64,
    awards: Vec<AwardFacts<'a>>,
    ends: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct ModeFacts<'a> {
    id: &'a str,
    state: Option<&'a str>,
    always_triggers: bool,
    has_table: bool,
    cost: f64,
    awards: Vec<AwardFacts<'a>>,
}

fn of_awards<'a>(game: &'a Game, awards: &[Award]) -> Vec<AwardFacts<'a>> {
    let facts = |&award: &Award| {
        let (kind, amount, multiplier) = match award {
            Award::Pay(units) => ("PAY", Some(game.money.in_bets(units as f64)), 1),
            Award::Retrigger(spins) => ("RETRIGGER", Some(spins.into()), 1),
            Award::Spins { spins, multiplier, .. } => ("SPINS", Some(spins.into()), multiplier),
            Award::Prizes { draws, .. } => ("PRIZES", Some(draws.into()), 1),
            Award::HoldAndWin { held, .. } => ("HOLD_AND_WIN", held.map(f64::from), 1),
        };
        AwardFacts { kind, feature: award.feature().map(|feature| game.feature_name(feature)), amount, multiplier }
    };
    awards.iter().map(facts).collect()
}

pub(super) fn of_trigger<'a>(game: &'a Game, trigger: &ListedTrigger) -> TriggerFacts<'a> {
    let awards = trigger.awards.iter().map(|awards| of_awards(game, awards)).collect();
    TriggerFacts { symbol: trigger.symbol, count: trigger.count, reels: trigger.reels.into(), awards }
}

/// `None` for a feature of spins, whose rules are those of its state.
pub(super) fn of_feature(game: &Game, feature: FeatureId) -> Option<FeatureFacts<'_>> {
    let FeatureId::Listed(index) = feature else { return None };
    let mut facts = FeatureFacts { id: game.feature_name(feature), replace: true, ..FeatureFacts::default() };
    let mut add = |id, weight, awards: &[Award], ends| {
        facts.prizes.push(PrizeFacts { id, weight, awards: of_awards(game, awards), ends });
    };
    match game.feature(index) {
        ListedFeature::Prizes(rules) => {
            for (prize, &weight) in rules.prizes.iter().zip(rules.odds.weights()) {
                add(&prize.id, weight, &prize.awards, prize.ends);
            }
            facts.replace = rules.replace;
        }
        ListedFeature::HoldAndWin(rules) => {
            for ((id, pay), &weight) in rules.prizes.iter().zip(rules.odds.weights()) {
                add(id, weight, &[Award::Pay(*pay)], false);
            }
            facts.chances = (0..limits::CELLS).map(|held| rules.chance(held)).collect();
            (facts.respins, facts.full_pay) = (rules.respins, game.money.in_bets(rules.full_pay as f64));
        }
    }
    Some(facts)
}

pub(super) fn of_mode<'a>(game: &'a Game, mode: &'a Mode) -> ModeFacts<'a> {
    ModeFacts {
        id: &mode.id,
        state: mode.paid_state().map(|state| &*game.state(state).name),
        always_triggers: matches!(mode.start, Start::Triggering),
        has_table: mode.has_table(),
        cost: mode.cost,
        awards: of_awards(game, if let Start::Awards(awards) = &mode.start { awards } else { &[] }),
    }
}
