//! What a PAR sheet shows besides the analysis: the rules as they are played, and the inputs of its formulas.
//!
//! This is no public format. Its one reader, `pkg-template/export/par/facts.ts`, describes each field.

mod features;
mod reels;
mod rules;

use serde::Serialize;

use crate::design::file::PayType;
use crate::error::{Error, Result};
use crate::game::{Game, Line, Outcome, PayDirection, Pays, Role, Shape, State, StateId, SymbolId, Win};
use crate::mechanics::wild_combine::WildCombine;
use crate::pools::{Pools, Source, SpinOdds};
use crate::read::declare::records;
use crate::rng::Seed;
use crate::sample::sampling_error;
use features::{FeatureFacts, ModeFacts, TriggerFacts};
use reels::{CycleFacts, ReelFacts};
use rules::{RuleFacts, Weighted};

records! {
    pub(crate) struct FactOptions {
        "pools" => pools: Option<Pools>,
        "mode" => mode: Option<String>,
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Facts<'a> {
    engine_version: &'static str,
    name: Option<&'a str>,
    coins: u64,
    max_win: Option<f64>,
    pool_seed: &'a Seed,
    is_frozen: bool,
    free_spins: (f64, f64),
    played_per_spin_won: (f64, f64),
    is_two_state: bool,
    states: Vec<StateFacts<'a>>,
    features: Vec<FeatureFacts<'a>>,
    modes: Vec<ModeFacts<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct StateFacts<'a> {
    state: &'a str,
    grid: Option<[usize; 2]>,
    heights: Option<Vec<Weighted>>,
    paylines: Option<Vec<Vec<usize>>>,
    win_condition: PayType,
    direction: PayDirection,
    combine: WildCombine,
    pays_own_ways: bool,
    wilds_are_scatters: bool,
    scatter: Option<SymbolId>,
    multiplier: u64,
    awards: Vec<u32>,
    triggers: Vec<TriggerFacts<'a>>,
    max_spins: Option<u32>,
    max_retriggers: Option<u32>,
    sets: Vec<SetFacts<'a>>,
    outcomes: Vec<OutcomeFacts<'a>>,
}

#[derive(Serialize)]
struct SetFacts<'a> {
    id: Option<&'a str>,
    weight: f64,
    #[serde(flatten)]
    rules: RuleFacts<'a>,
    reels: Option<ReelFacts<'a>>,
    wins: Option<CycleFacts<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct OutcomeFacts<'a> {
    name: Option<&'a str>,
    weight: f64,
    range: Option<(f64, Option<f64>)>,
    win: Option<(SymbolId, usize)>,
    hit_share: f64,
    spins: f64,
    effect: Option<&'static str>,
}

/// A game's odds, with their replicates if its means are sampled.
struct Estimator {
    odds: SpinOdds,
    replicates: Vec<SpinOdds>,
}

impl Estimator {
    /// A figure that depends only on a spin's means, and its standard error.
    fn estimate(&self, figure: &dyn Fn(&SpinOdds) -> f64) -> (f64, f64) {
        (figure(&self.odds), if self.replicates.is_empty() { 0.0 } else { sampling_error(&self.replicates, figure) })
    }
}

/// Fails if a game of two states cannot be played. A graph of features, and a mode with a round table, get only their
/// rules here.
pub(crate) fn facts<'a>(game: &'a Game, options: &FactOptions) -> Result<Facts<'a>> {
    let (mut estimator, mut free_spins, mut played_per_spin_won) = (None, (0.0, 0.0), (0.0, 0.0));
    let mut states = game.played_states();
    if game.is_two_state {
        states = [StateId::BASE, StateId::FREE][..1 + usize::from(game.can_trigger())].into();
    }
    if game.is_two_state && !game.mode(options.mode.as_deref())?.has_table() {
        let odds = SpinOdds::new(game, options.pools.as_ref())?;
        Error::check(odds.obstacles(game))?;
        let played = odds.free_spin(game)?.spins;
        let played_in = |odds: &SpinOdds| odds.free_spin(game).map_or(played, |free| free.spins);
        let replicates = if odds.has_sampled_means { odds.replicates(game) } else { Vec::new() };
        let estimator = estimator.insert(Estimator { odds, replicates });
        free_spins = estimator.estimate(&|odds| odds.moments(State::Base).spins * played_in(odds));
        played_per_spin_won = estimator.estimate(&played_in);
    }
    let listed = game.features_of(&game.modes).into_iter().filter_map(|feature| features::of_feature(game, feature));
    Ok(Facts {
        engine_version: crate::VERSION,
        name: game.name.as_deref(),
        coins: game.money.coins,
        max_win: game.cap.map(|units| game.money.in_bets(units as f64)),
        pool_seed: &game.pools.seed,
        is_frozen: game.pools.frozen.is_some(),
        free_spins,
        played_per_spin_won,
        is_two_state: game.is_two_state,
        states: states.into_iter().map(|state| of_state(game, estimator.as_ref(), state)).collect::<Result<_>>()?,
        features: listed.collect(),
        modes: game.modes.iter().map(|mode| features::of_mode(game, mode)).collect(),
    })
}

fn of_state<'a>(game: &'a Game, estimator: Option<&Estimator>, state: StateId) -> Result<StateFacts<'a>> {
    let rules = game.rules(state);
    let rows = |line: &Line| line[..rules.cols].iter().map(|&cell| usize::from(cell) % rules.rows).collect();
    let sets = (0..game.state(state).sets.len()).map(|index| of_set(game, estimator, state, index));
    let sources = estimator.map_or(&[][..], |estimator| estimator.odds.sources(state.kind()));
    let outcomes = game.table(state).outcomes.iter().zip(sources);
    Ok(StateFacts {
        state: &game.state(state).name,
        grid: game.design().get("gameRules").map(|_| [rules.rows, rules.cols]),
        heights: (!rules.heights.are_even()).then(|| rules.heights.0.iter().map(rules::weighted).collect()),
        paylines: match &rules.pays {
            Pays::Lines(lines) => Some(lines.iter().map(rows).collect()),
            Pays::Ways | Pays::Anywhere | Pays::Clusters(_) => None,
        },
        win_condition: match rules.pays {
            Pays::Lines(_) => PayType::Payline,
            Pays::Ways => PayType::Ways,
            Pays::Anywhere => PayType::Anywhere,
            Pays::Clusters(_) => PayType::Cluster,
        },
        direction: rules.direction,
        combine: rules.combine,
        pays_own_ways: rules.pays_own_ways,
        wilds_are_scatters: rules.wilds_are_scatters,
        scatter: rules.scatter,
        multiplier: game.multiplier(state),
        awards: (0..=rules.cells().max(rules.min_scatters())).map(|count| rules.award(count)).collect(),
        triggers: rules.listed_triggers.iter().map(|trigger| features::of_trigger(game, trigger)).collect(),
        max_spins: game.state(state).limits.spins,
        max_retriggers: game.state(state).limits.retriggers,
        sets: sets.collect::<Result<_>>()?,
        outcomes: outcomes.map(|(outcome, source)| of_outcome(game, outcome, source)).collect(),
    })
}

fn of_set<'a>(game: &'a Game, estimator: Option<&Estimator>, state: StateId, index: usize) -> Result<SetFacts<'a>> {
    let set = &game.state(state).sets[index];
    let of_chance = estimator.filter(|_| game.is_reel_game());
    Ok(SetFacts {
        id: set.id.as_deref(),
        weight: game.state(state).set_odds.as_ref().map_or(1.0, |odds| odds.weights()[index]),
        rules: rules::of_rules(game, &set.rules),
        reels: reels::of_reels(&set.rules),
        wins: of_chance.map(|estimator| reels::of_cycle(game, estimator, state.kind(), index)).transpose()?,
    })
}

fn of_outcome<'a>(game: &Game, outcome: &'a Outcome, source: &Source) -> OutcomeFacts<'a> {
    let moments = source.payoff.moments;
    let in_bets = |units| game.money.in_bets(units);
    let win =
        if let Shape::Built { win, .. } = &outcome.shape { win.as_ref().map(Win::symbol_and_count) } else { None };
    let role = game.visuals.role(outcome);
    let is_shown = role.has_effect() && game.visuals.enabled && outcome.weight > 0.0;
    OutcomeFacts {
        name: outcome.name.as_deref(),
        weight: outcome.weight,
        range: outcome.range().map(|range| (in_bets(range.min), range.max.map(in_bets))),
        win,
        hit_share: moments.hit.min(1.0),
        spins: moments.spins,
        effect: is_shown.then_some(if matches!(role, Role::NearMiss { .. }) { "NEAR_MISS" } else { "TEASE" }),
    }
}
