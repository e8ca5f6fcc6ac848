//! A design checked and compiled to integers and indices. Nothing that uses a [`Game`] needs to check it again.

mod board;
mod cascades;
mod checks;
mod entries;
mod features;
mod fingerprint;
mod layers;
mod layout;
mod mode;
mod outcomes;
mod patterns;
mod round_tables;
mod rules;
mod state;
mod states;
mod tables;
mod trigger;
mod unused;
mod visuals;
mod wins;

use std::sync::Arc;

use serde_json::Value;

pub(crate) use crate::design::file::{OutcomeType, PayDirection, State};
use crate::design::{Design, file::FrozenPools, version};
use crate::error::{Code, Findings, msg};
use crate::limits;
use crate::mechanics::awards::Giver;
pub(crate) use crate::paytable::{Money, Symbol, SymbolId, SymbolType, Units};
use crate::paytable::{bounds, symbols};
use crate::rng::Seed;
pub(crate) use board::Boards;
pub use board::Grid;
pub(crate) use mode::{Mode, Start};
pub(crate) use outcomes::{Outcome, Range, Shape, Table};
pub(crate) use rules::{Line, Pays, Rules};
pub(crate) use state::{GameState, ReelSet, StateId};
pub(crate) use trigger::Trigger;
pub(crate) use visuals::{Role, Visuals};
pub(crate) use wins::{LineWin, Win};

/// A valid design, ready for every calculation. Make one with [`Game::load`].
#[derive(Clone, Debug)]
pub struct Game {
    /// The file, imported and normalised, with its comments and unknown keys.
    json: Arc<Value>,
    pub(crate) name: Option<String>,
    pub(crate) money: Money,
    /// The most that a round can win, unless its mode says otherwise.
    pub(crate) cap: Option<Units>,
    /// The price of the feature, × bet.
    pub(crate) buy_cost: Option<f64>,
    pub(crate) pools: PoolSettings,
    pub(crate) visuals: Visuals,
    pub(crate) warnings: Vec<crate::Issue>,
    pub(crate) states: Vec<GameState>,
    pub(crate) features: Arc<[features::Feature]>,
    /// `base` is the first.
    pub(crate) modes: Vec<Mode>,
    /// Whether a round is a paid spin in BASE and free spins in FREE that keep nothing, joined by `featureConfig`. Closed
    /// forms, pools and the solver serve such a game. Any other has listed triggers, and is priced as a graph.
    pub(crate) is_two_state: bool,
}

/// How the game's pools are made.
#[derive(Clone, Debug)]
pub(crate) struct PoolSettings {
    pub size: usize,
    /// Of the pools of spins. Those of rounds are always of algorithm 2.
    pub algorithm: u64,
    pub seed: Seed,
    /// What a trigger adds to a BASE board's value, × bet, if the design pins it.
    pub feature_value: Option<f64>,
    pub frozen: Option<FrozenPools>,
}

impl Game {
    /// Compiles what it can of a design. With errors in `findings`, the game lacks its faulty outcomes and serves only
    /// to look for further faults; without usable symbols and rules there is none.
    pub(crate) fn compile(json: Value, mut design: Design, findings: &mut Findings) -> Option<Self> {
        checks::format_and_states(&design, findings);
        let money = Money::compile(design.bet.as_ref(), findings);
        let max_win = design.bet.as_ref().and_then(|bet| bet.max_win);
        let cap = max_win.and_then(|cap| money.positive_units(cap, "betConfig.maxWin", findings));
        let feature = design.feature.clone().unwrap_or_default();
        let buy_cost = feature.buy_cost.filter(|&cost| bounds::positive(cost, "featureConfig.buyCost", findings));
        let pools = PoolSettings::compile(&json, &mut design, findings);

        let mut symbols = symbols::compile(&design.symbols, &design.multiplying_symbols(), money, findings)?;
        wins::mark_unpriced_events(&design, &mut symbols);
        let visuals = Visuals::compile(&design, &symbols, findings);
        let names: Vec<String> = version::state_names(&json).into_iter().map(String::from).collect();
        let targets = features::targets(&design, (&names, &symbols), money, findings);
        let states = states::compile(&json, &design, &symbols, &targets, findings);
        let base_heights = states.as_ref().map(|(states, _)| &states[0].rules.heights);
        let giver = Giver::Other(
            base_heights.map_or(Some(limits::CELLS), |heights| (!heights.are_drawn()).then(|| heights.fewest_cells())),
        );
        let features = features::compile(&design, &targets, giver, findings);
        let modes = mode::compile(&design, (cap, buy_cost), (&targets, giver), findings);
        if design.outcomes().next().is_some() && states.as_ref().is_some_and(|(_, is_two_state)| !is_two_state) {
            let text = msg!(
                "Spin tables take only BASE and FREE, joined by featureConfig, with nothing kept between spins. Use roundTables for this game."
            );
            findings.error(Code::Unsupported, "outcomeTables", text);
            return None;
        }
        let tables =
            tables::compile(&design, &symbols, states.as_ref().map(|(states, _)| &states[..]), money, findings);
        let (mut states, is_two_state) = states?;
        states.iter_mut().zip(tables).for_each(|(state, table)| state.table = table);
        let mut game = Self {
            json: Arc::new(json),
            name: design.meta.take().and_then(|meta| meta.name),
            money,
            cap,
            buy_cost,
            pools,
            visuals,
            warnings: Vec::new(),
            states,
            features: features?.into(),
            modes,
            is_two_state,
        };
        round_tables::compile(&mut game, &design, findings);
        checks::whole_game(&game, &design, findings);
        if is_two_state {
            // Any others only lend their fields to FREE.
            game.states.truncate(State::ALL.len());
        }
        Some(game)
    }

    #[inline(always)]
    pub(crate) fn state(&self, state: impl Into<StateId>) -> &GameState {
        &self.states[state.into().0]
    }

    pub(crate) fn state_ids(&self) -> impl Iterator<Item = StateId> + Clone + use<> {
        (0..self.states.len()).map(StateId)
    }

    #[inline(always)]
    pub(crate) fn rules(&self, state: impl Into<StateId>) -> &Arc<Rules> {
        &self.state(state).rules
    }

    /// A state's outcomes: none in a reel game, nor in a FREE that the design leaves out.
    pub(crate) fn table(&self, state: impl Into<StateId>) -> &Table {
        &self.state(state).table
    }

    /// Whether the reels stop at random, with no outcome table.
    pub(crate) fn is_reel_game(&self) -> bool {
        self.table(State::Base).outcomes.is_empty()
    }

    /// The multiplier on a state's pays.
    #[inline(always)]
    pub(crate) fn multiplier(&self, state: impl Into<StateId>) -> u64 {
        self.state(state).multiplier
    }

    /// Whether BASE boards that trigger go to any range, by their pay plus the feature's value.
    pub(crate) fn classes_by_feature_value(&self) -> bool {
        let table = self.table(State::Base);
        self.rules(State::Base).trigger.is_some() && !table.has_feature && table.ranges().next().is_some()
    }

    /// Whether the rules and the table let a paid spin trigger, whatever the weights.
    pub(crate) fn can_trigger(&self) -> bool {
        let has_source = self.is_reel_game() || self.table(State::Base).has_feature;
        self.classes_by_feature_value() || (has_source && self.rules(State::Base).trigger.is_some())
    }

    /// The design as JSON in the current format, with its comment keys, unknown keys and key order.
    pub fn design(&self) -> &Value {
        &self.json
    }

    /// What is legal in the design but may not be meant.
    pub fn warnings(&self) -> &[crate::Issue] {
        &self.warnings
    }
}

impl PoolSettings {
    const DEFAULT_SIZE: u64 = 1_000;

    fn compile(json: &Value, design: &mut Design, findings: &mut Findings) -> Self {
        let config = design.pool.take().unwrap_or_default();
        let size = config.size.unwrap_or(Self::DEFAULT_SIZE);
        let new_rule = version::first_new_rule(json);
        let text = match (config.algorithm, &new_rule) {
            (Some(1), Some(path)) if design.outcomes().next().is_some() => {
                Some(msg!("Pools of algorithm 1 cannot hold the boards of {0}. Write 2.", path))
            }
            (Some(algorithm), _) if !(1..=2).contains(&algorithm) => Some(msg!(
                "This release has the pool algorithms 1 and 2, not {0}. Update slotmath, or write one of those.",
                algorithm
            )),
            _ => None,
        };
        if let Some(text) = text {
            findings.error(Code::Unsupported, "poolConfig.algorithm", text);
        }
        Self {
            size: bounds::within(size, 1, limits::POOL_BOARDS, "poolConfig.size", findings).unwrap_or(1) as usize,
            seed: config.seed.unwrap_or_default(),
            algorithm: if new_rule.is_some() || config.algorithm == Some(2) { 2 } else { 1 },
            feature_value: config
                .feature_value
                .filter(|&v| bounds::not_negative(v, "poolConfig.featureValue", findings)),
            frozen: design.frozen.take(),
        }
    }
}
