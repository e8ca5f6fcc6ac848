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
use crate::error::{Code, Error, Findings, msg};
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
        let pools = PoolSettings::compile(&mut design, findings);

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
        if let Some(error) = design.outcomes().next().and_then(|_| weights_refusal(&json)) {
            error.issues.into_iter().for_each(|issue| findings.add_error(issue));
            return None;
        }
        let rules = states.as_ref().map(|(states, _)| [&*states[0].rules, &*states[1].rules]);
        let tables = tables::compile(&design, &symbols, rules, money, findings);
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

    /// Fails if outcome tables cannot be laid over these rules.
    pub(crate) fn check_takes_outcomes(&self) -> crate::Result<()> {
        weights_refusal(&self.json).map_or(Ok(()), Err)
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

/// Pools hold boards of format version 1 only.
fn weights_refusal(design: &Value) -> Option<Error> {
    let path = (design["formatVersion"] == 2).then(|| version::first_new_field(design))??;
    let text = msg!(
        "outcomeTables cannot be used with {0} in this release. Keep it a game of chance, or remove that field.",
        path
    );
    Some(Error::new(Code::Unsupported, path, text))
}

impl PoolSettings {
    const DEFAULT_SIZE: u64 = 1_000;

    fn compile(design: &mut Design, findings: &mut Findings) -> Self {
        let config = design.pool.take().unwrap_or_default();
        let size = config.size.unwrap_or(Self::DEFAULT_SIZE);
        if let Some(algorithm) = config.algorithm.filter(|&algorithm| algorithm != 1) {
            let text = msg!("This release has pool algorithm 1 only, not {0}. Update slotmath or write 1.", algorithm);
            findings.error(Code::Unsupported, "poolConfig.algorithm", text);
        }
        Self {
            size: bounds::within(size, 1, limits::POOL_BOARDS, "poolConfig.size", findings).unwrap_or(1) as usize,
            seed: config.seed.unwrap_or_default(),
            feature_value: config
                .feature_value
                .filter(|&v| bounds::not_negative(v, "poolConfig.featureValue", findings)),
            frozen: design.frozen.take(),
        }
    }
}
