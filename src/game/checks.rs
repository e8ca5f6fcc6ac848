//! Checks of rules that span the whole design.

use super::{
    Game, GameState, PayDirection, Pays, Rules, Shape, State, StateId, Symbol, SymbolId, SymbolType, Units, cascades,
    features, unused,
};
use crate::design::Design;
use crate::design::file::TransitionEvent;
use crate::design::states::owner;
use crate::error::{Code, Findings, Issue, grouped, msg};
use crate::limits;
use crate::mechanics::awards::Award;
use crate::mechanics::cascade::RefillSource;
use crate::paytable::bounds::within;
use crate::paytable::symbols::by_count;

/// The format's version, and that `fsmConfig` describes the one state machine there is.
pub(super) fn format_and_states(design: &Design, findings: &mut Findings) {
    if let Some(version) = design.format_version {
        within(version, 1, crate::design::version::LATEST, "formatVersion", findings);
    }
    let Some(fsm) = &design.fsm else { return };
    if fsm.initial == Some(State::Free) {
        findings.error(Code::Unsupported, "fsmConfig.initialState", msg!("A game starts in BASE. Write BASE."));
    }
    let has_feature = design.feature.as_ref().is_some_and(|feature| feature.spins.is_some());
    if fsm.states.as_ref().is_some_and(|s| !s.contains(&State::Base) || (has_feature && !s.contains(&State::Free))) {
        findings.error(Code::Unsupported, "fsmConfig.states", msg!("List both BASE and FREE."));
    }
    let retriggers = design.feature.as_ref().is_some_and(|feature| feature.retrigger.is_some());
    for (index, transition) in fsm.transitions.iter().flatten().enumerate() {
        let known = match (transition.from, transition.on, transition.to) {
            (from, TransitionEvent::TriggerFree, State::Free) => from == State::Base || retriggers,
            (from, TransitionEvent::FreeSpinsEnd, State::Base) => from == State::Free,
            _ => false,
        };
        if !known {
            let text = msg!(
                "The only transitions are BASE to FREE on TRIGGER_FREE and back on FREE_SPINS_END. Remove this one."
            );
            findings.error(Code::Unsupported, format_args!("fsmConfig.transitions[{index}]"), text);
        }
    }
}

pub(super) fn whole_game(game: &Game, design: &Design, findings: &mut Findings) {
    let outcomes: usize = State::ALL
        .iter()
        .map(|&state| game.table(state).outcomes.len())
        .chain(game.modes.iter().map(|mode| mode.table.outcomes.len()))
        .sum();
    if let Err(error) = game.check_pool_size(game.pools.size as u64, outcomes, "poolConfig.size") {
        findings.errors.extend(error.issues);
    }
    if let Some(state) = game.state_ids().find(|&state| game.largest_pay(state) > limits::EXACT as f64) {
        let state = &game.state(state).name;
        let text = msg!("A {0} spin could pay past the limit of 2^53 units. Lower the pays or the multipliers.", state);
        findings.error(Code::Limit, "symbols", text);
    }
    if !findings.errors.is_empty() {
        return;
    }
    free_spins(game, findings);
    features::check(game, findings);
    cascades::check(game, findings);
    unused::check(game, findings);
    unused_settings(game, findings);
    let is_written = |state| game.table(state).outcomes.iter().any(|o| matches!(o.shape, Shape::Written { .. }));
    if State::ALL.into_iter().any(is_written) {
        let text = msg!(
            "Patterns are shown as written and are not checked. Add gameRules and a winCondition to each WIN to have boards built."
        );
        findings.warn(Code::LegacyPatterns, "outcomeTables", text);
    }
    let feature_id = design.scatter.as_ref().and_then(|scatter| scatter.trigger.as_ref()?.feature_id.as_ref());
    let mut features = game.table(State::Base).outcomes.iter().filter(|o| o.is_feature());
    if let Some(id) = feature_id.filter(|&id| !features.any(|outcome| outcome.id == *id)) {
        let text = msg!("No FEATURE outcome in BASE has the id \"{0}\". Correct it or remove it.", id);
        findings.warn(Code::UnknownOutcome, "scatterConfig.trigger.featureId", text);
    }
}

fn free_spins(game: &Game, findings: &mut Findings) {
    let free = game.table(State::Free);
    if game.is_reel_game() {
        return;
    }
    if !game.can_trigger() {
        if !free.outcomes.is_empty() {
            let text = msg!(
                "Nothing triggers free spins, so this table is never played. It takes featureConfig.freeSpinCount, a SCATTER symbol, and a FEATURE or range outcome in BASE."
            );
            findings.warn(Code::Unused, "outcomeTables.FREE", text);
        }
    } else if free.outcomes.is_empty() {
        let text = msg!(
            "Free spins can trigger, but FREE has no outcomes, so 5x per free spin is assumed. Add a FREE table to get an actual RTP."
        );
        findings.warn(Code::NoFreeOutcomes, "outcomeTables.FREE", text);
    } else if game.rules(State::Free).trigger.is_some() && !free.has_feature {
        let text =
            msg!("Retriggers never happen, because FREE has no FEATURE outcome. Add one, or remove retriggerSpins.");
        findings.warn(Code::NoRetrigger, "featureConfig.retriggerSpins", text);
    }
}

fn unused_settings(game: &Game, findings: &mut Findings) {
    if game.modes.last().is_some_and(|mode| {
        mode.start == super::Start::Triggering && game.features_of(std::slice::from_ref(mode)).is_empty()
    }) {
        findings.warn(
            Code::Unused,
            "featureConfig.buyCost",
            msg!("Nothing triggers free spins, so there is no feature to buy."),
        );
    }
    for state in State::ALL.into_iter().filter(|_| game.visuals.enabled) {
        let rules = game.rules(state);
        let is_quiet_high = |symbol: &Symbol| symbol.kind == SymbolType::High && !symbol.is_event(2);
        let has_low = rules.symbols.iter().any(|symbol| symbol.kind == SymbolType::Low);
        let has_shape =
            rules.symbols.iter().any(is_quiet_high) && has_low && rules.cols >= 3 && !rules.lines().is_empty();
        let mut outcomes = game.table(state).outcomes.iter();
        if let Some(outcome) = outcomes.find(|outcome| !has_shape && game.visuals.role(outcome).has_effect()) {
            let text = msg!(
                "Near misses and teases will never show. They need paylines of 3 reels or more, a LOW symbol, and a HIGH symbol that pays nothing for two."
            );
            findings.warn(Code::Unused, outcome.path(), text);
        }
    }
    let all_rules = || game.states.iter().flat_map(|state| &state.sets).map(|set| &set.rules);
    let wilds_never_pay = |rules: &Rules| match rules.pays {
        Pays::Lines(_) | Pays::Anywhere => false,
        Pays::Clusters(_) => true,
        Pays::Ways => !rules.pays_own_ways,
    };
    for (id, symbol) in
        game.rules(State::Base).each_symbol().filter(|_| all_rules().all(|rules| wilds_never_pay(rules)))
    {
        if symbol.kind == SymbolType::Wild && symbol.pays.iter().flatten().any(|&pay| pay > 0) {
            let text = match game.rules(State::Base).pays {
                Pays::Clusters(_) => {
                    msg!("A cluster of wilds alone never pays, so these payouts have no effect. Remove them.")
                }
                _ => msg!("Ways of wilds alone never pay, so these payouts have no effect. Remove them."),
            };
            findings.warn(Code::Unused, format_args!("symbols[{id}].payouts"), text);
        }
    }
    unused_limits(game, findings);
}

fn unused_limits(game: &Game, findings: &mut Findings) {
    let features = game.features_of(&game.modes);
    let played = || game.state_ids().filter(|state| features.contains(&state.feature())).map(|state| game.state(state));
    let retriggers = |state: &GameState| {
        state.rules.trigger.is_some() || state.awards().any(|award| matches!(award, Award::Retrigger(_)))
    };
    for name in game.states.iter().map(|state| &*state.name) {
        let is_written = |key: &str| !game.design()["gameRules"][name][key].is_null();
        let under = |key| played().filter(move |state| owner(game.design(), &state.name, key) == Some(name));
        if is_written("maxRetriggers") && !under("maxRetriggers").any(retriggers) {
            let text = msg!("No feature with this limit retriggers, so maxRetriggers has no effect. Remove it.");
            findings.warn(Code::Unused, format_args!("gameRules.{name}.maxRetriggers"), text);
        }
        if is_written("maxSpins") && under("maxSpins").next().is_none() {
            let text = msg!("No feature is played with this limit, so maxSpins has no effect. Remove it.");
            findings.warn(Code::Unused, format_args!("gameRules.{name}.maxSpins"), text);
        }
    }
}

/// A bound on what one board can pay, in units. Traced rules can multiply past it, and are checked as they are played.
fn largest_pay(rules: &Rules) -> f64 {
    let top = |pay: &dyn Fn(usize) -> u64, most: usize| (0..=most).map(pay).max().unwrap_or(0) as f64;
    let of_runs = |kinds: fn(SymbolType) -> bool| {
        let symbols = rules.symbols.iter().filter(move |symbol| kinds(symbol.kind));
        symbols.map(|symbol| top(&|count| symbol.pay(count), rules.longest_win()))
    };
    let of_wilds = || of_runs(|kind| kind == SymbolType::Wild);
    let of_wild = |symbol: &Symbol| if symbol.kind == SymbolType::Wild { symbol.multiplier } else { 1 };
    let top_multiplier = rules.symbols.iter().map(of_wild).max().unwrap_or(1);
    let top_of = |symbols: &[SymbolId]| symbols.iter().map(|&id| of_wild(rules.symbol(id))).fold(1, u64::max);
    let on_reel = |col: usize| match &rules.reels {
        Some(reels) if rules.modifiers.is_empty() => top_of(&reels[col]),
        _ => top_multiplier,
    };
    let wins = match &rules.pays {
        Pays::Lines(lines) => {
            let sides = if rules.direction == PayDirection::Both { 2.0 } else { 1.0 };
            // The line automaton prices every symbol on every reel, so plain rules must allow for that.
            let wilds = (0..rules.cols)
                .map(on_reel)
                .fold(1, |so_far, wild| rules.combine.with(so_far, wild))
                .max(top_multiplier);
            let mixed =
                rules.mixed_pays.iter().map(|mixed| top(&|count| by_count(&mixed.pays, count), rules.longest_win()));
            let multiplied = of_runs(SymbolType::is_regular).chain(mixed).fold(0.0, f64::max) * wilds as f64;
            of_wilds().fold(multiplied, f64::max) * sides * lines.len() as f64
        }
        Pays::Ways => {
            // Ways that overflow cannot be told from ways of wilds alone, so the bound covers a cascade's later boards too.
            let in_refill = |col: usize| match rules.cascade.as_ref().map(|cascade| &cascade.refill) {
                Some(RefillSource::Strips(strips)) => top_of(&strips[col]),
                Some(RefillSource::Cells(odds)) => top_of(odds[col].values()),
                Some(RefillSource::Own) | None => 1,
            };
            let least = if rules.counted_twice.is_empty() { 1 } else { 2 };
            let of_cell = |col: usize| on_reel(col).max(in_refill(col)).max(least) as f64;
            let ways: f64 = (0..rules.cols).map(|col| of_cell(col) * rules.heights.on_reel(col) as f64).product();
            ways * of_runs(SymbolType::is_regular).chain(of_wilds().filter(|_| rules.pays_own_ways)).sum::<f64>()
        }
        // Their wilds can multiply without a useful bound, so each spin is held to the limit as it is played.
        Pays::Anywhere | Pays::Clusters(_) => of_runs(SymbolType::makes_runs).sum(),
    };
    let modifiers: f64 = rules.modifiers.iter().map(|modifier| modifier.largest_multiplier() as f64).product();
    let anywhere: f64 =
        rules.symbols.iter().map(|symbol| top(&|count| symbol.pay_anywhere(count), rules.cells())).sum();
    (wins * modifiers + anywhere) * rules.multiplier.largest() as f64
}

impl Game {
    /// A bound on what one spin of a state can pay, in units and with its multiplier.
    pub(crate) fn largest_pay(&self, state: impl Into<StateId> + Copy) -> f64 {
        let fixed = self.table(state).outcomes.iter().filter_map(|outcome| outcome.fixed_pay()).max().unwrap_or(0);
        self.state(state).sets.iter().map(|set| largest_pay(&set.rules)).fold(fixed as f64, f64::max)
            * self.multiplier(state) as f64
    }

    /// Fails if a spin of a state has reached the limit of what it can pay, and so would be paid short.
    pub(crate) fn check_spin_pay(
        &self,
        state: StateId,
        win: Units,
        cap: Option<Units>,
    ) -> std::result::Result<(), Issue> {
        let is_held_to_it = !self.is_two_state || self.state(state).sets.iter().any(|set| set.rules.is_traced());
        if is_held_to_it && win >= limits::SPIN_PAY && cap.is_none_or(|cap| cap > limits::SPIN_PAY) {
            let state = &self.state(state).name;
            let text =
                msg!("A {0} spin pays past the limit of 2^50 units. Set a maxWin, or lower the multipliers.", state);
            return Err(Issue::new(Code::Limit, format_args!("gameRules.{state}"), text));
        }
        Ok(())
    }

    /// Checks that `outcomes` pools of `size` boards are within the limits.
    pub(crate) fn check_pool_size(&self, size: u64, outcomes: usize, path: &str) -> crate::Result<()> {
        let mut findings = Findings::default();
        if within(size, 1, limits::POOL_BOARDS, path, &mut findings).is_some()
            && size * outcomes as u64 > limits::ALL_BOARDS
        {
            let text = msg!(
                "{0} pools of {1} boards are past the limit of 5 million boards in all. Lower the pool size to {2}.",
                grouped(outcomes),
                grouped(size),
                limits::ALL_BOARDS / outcomes as u64
            );
            findings.error(Code::Limit, path, text);
        }
        crate::Error::check(findings.errors)
    }
}
