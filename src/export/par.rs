//! What a PAR sheet shows besides the analysis: the rules as they are played, and the inputs of its formulas.
//!
//! This is no public format. Its one reader, `pkg-template/export/par/facts.ts`, describes each field.

use serde::Serialize;

use crate::error::{Error, Result};
use crate::game::{Game, Line, Outcome, PayDirection, Pays, Role, Shape, State, SymbolId, SymbolType, Win};
use crate::pools::{Pools, Source, Supply, scatter_counts};
use crate::read::declare::records;
use crate::rng::Seed;

records! {
    pub(crate) struct FactOptions {
        "pools" => pools: Option<Pools>,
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
    free_spins: f64,
    symbols: Vec<SymbolFacts<'a>>,
    states: Vec<StateFacts<'a>>,
}

#[derive(Serialize)]
struct SymbolFacts<'a> {
    id: &'a str,
    name: Option<&'a str>,
    kind: SymbolType,
    multiplier: u64,
    pays: Vec<f64>,
}

#[derive(Serialize)]
struct StateFacts<'a> {
    state: State,
    grid: Option<[usize; 2]>,
    paylines: Option<Vec<Vec<usize>>>,
    direction: PayDirection,
    wilds: Vec<SymbolId>,
    substitutable: Vec<SymbolId>,
    scatter: Option<SymbolId>,
    multiplier: u64,
    reels: Option<&'a Vec<Vec<SymbolId>>>,
    awards: Vec<u32>,
    scatters: Vec<f64>,
    outcomes: Vec<OutcomeFacts<'a>>,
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

/// Fails unless the game can be played.
pub(crate) fn facts<'a>(game: &'a Game, options: &FactOptions) -> Result<Facts<'a>> {
    let supply = Supply::new(game, options.pools.as_ref())?;
    Error::check(supply.obstacles(game))?;
    let in_bets = |&units: &u64| game.money.in_bets(units as f64);
    let symbols = game.rules(State::Base).symbols.iter().map(|symbol| SymbolFacts {
        id: &symbol.id,
        name: symbol.name.as_deref(),
        kind: symbol.kind,
        multiplier: symbol.multiplier,
        pays: symbol.pays.iter().flatten().map(in_bets).collect(),
    });
    let states = State::ALL.into_iter().filter(|&state| state == State::Base || game.can_trigger());
    Ok(Facts {
        engine_version: crate::VERSION,
        name: game.name.as_deref(),
        coins: game.money.coins,
        max_win: game.cap.as_ref().map(in_bets),
        pool_seed: &game.pools.seed,
        is_frozen: game.pools.frozen.is_some(),
        free_spins: supply.moments(State::Base).spins * supply.free_spin(game)?.spins,
        symbols: symbols.collect(),
        states: states.map(|state| of_state(game, &supply, state)).collect(),
    })
}

fn of_state<'a>(game: &'a Game, supply: &Supply, state: State) -> StateFacts<'a> {
    let rules = game.rules(state);
    let among = |bits: u64| rules.each_symbol().map(|(id, _)| id).filter(|id| bits >> id & 1 != 0).collect();
    let rows = |line: &Line| line[..rules.cols].iter().map(|&cell| usize::from(cell) % rules.rows).collect();
    let scatter = rules.scatter.filter(|_| game.is_reel_game());
    let outcomes = game.table(state).outcomes.iter().zip(supply.sources(state));
    StateFacts {
        state,
        grid: game.design().get("gameRules").map(|_| [rules.rows, rules.cols]),
        paylines: match &rules.pays {
            Pays::Lines(lines) => Some(lines.iter().map(rows).collect()),
            Pays::Ways => None,
        },
        direction: rules.direction,
        wilds: among(rules.wilds),
        substitutable: among(rules.substitutable),
        scatter: rules.scatter,
        multiplier: game.multiplier(state),
        reels: rules.reels.as_ref(),
        awards: (0..=rules.cells().max(rules.min_scatters())).map(|count| rules.award(count)).collect(),
        scatters: scatter.and_then(|_| scatter_counts(game, state)).unwrap_or_default(),
        outcomes: outcomes.map(|(outcome, source)| of_outcome(game, outcome, source)).collect(),
    }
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
