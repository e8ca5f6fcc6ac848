//! Checks and compiles `gameRules`: each state with its reel sets, its multiplier and its limits.

use std::sync::Arc;

use rustc_hash::FxHashSet;
use serde_json::Value;

use super::layers::Layers;
use super::{GameState, ReelSet, Rules, Symbol, SymbolId, SymbolType, Table, Trigger, bounds, layout, trigger};
use crate::design::Design;
use crate::design::file::{GameRules, StateRules};
use crate::design::states::ancestry;
use crate::error::{Code, Findings, Issue, msg};
use crate::mechanics::Counting;
use crate::mechanics::awards::{AwardTargets, unknown_name};
use crate::mechanics::cascade::ScatterBoards;
use crate::mechanics::feature_limits::FeatureLimits;
use crate::mechanics::reel_sets::{self, ReelSetConfig};
use crate::mechanics::triggers::{ListedTrigger, StateTrigger, TriggerContext, TriggerCount};
use crate::paytable::{Drawn, Paytable};

/// The states that `targets` names, without their outcome tables, and whether they make a game of two states.
pub(super) fn compile(
    json: &Value,
    design: &Design,
    symbols: &[Symbol],
    targets: &AwardTargets,
    findings: &mut Findings,
) -> Option<(Vec<GameState>, bool)> {
    let feature_multiplier = design.feature.as_ref().and_then(|feature| feature.multiplier);
    let free_multiplier = bounds::factor(feature_multiplier, "featureConfig.multiplier", findings);
    let scatter = trigger::scatter(design, symbols, findings);
    let lists_triggers = |name: &str| {
        design.rules.as_ref().and_then(|rules| rules.state(name)).is_some_and(|state| state.triggers.is_some())
    };
    let is_listed = !targets.features.is_empty()
        || design.bet_modes.as_ref().is_some_and(|modes| !modes.is_empty())
        || targets.states.iter().any(|name| lists_triggers(name));
    let mut short = trigger::compile(design, scatter.is_some(), is_listed, findings);
    for ((trigger, name), key) in short.iter_mut().zip(targets.states).zip(["freeSpinCount", "retriggerSpins"]) {
        if trigger.take_if(|_| lists_triggers(name)).is_some() {
            let text =
                msg!("gameRules.{0}.triggers takes the place of this, so it has no effect. Remove one of them.", name);
            findings.warn(Code::Unused, format_args!("featureConfig.{key}"), text);
        }
    }
    let mut compiler = StateCompiler { json, design, symbols, targets, scatter, reported: FxHashSet::default() };
    let all: Vec<StateDraws> = match &design.rules {
        // A file of patterns has no rules: nothing reads its boards.
        None => {
            let blank = Rules::blank(Paytable { symbols: symbols.to_vec(), wilds: 0, substitutable: 0 });
            [1, free_multiplier].map(|multiplier| StateDraws::of_one(blank.clone(), multiplier)).into()
        }
        Some(config) => compiler.all(config, free_multiplier, findings).into_iter().collect::<Option<_>>()?,
    };
    let is_two_state = !is_listed && has_closed_forms(&all, &short);
    let mut short = short.into_iter();
    let state = |(name, draws): (&String, _)| compiler.state(name, draws, short.next().flatten(), is_two_state);
    Some((targets.states.iter().zip(all).map(state).collect(), is_two_state))
}

/// Whether no free spin depends on an earlier one, and a spin's awards can be taken as one number of spins.
fn has_closed_forms(states: &[StateDraws], triggers: &[Option<Trigger>; 2]) -> bool {
    let rules = |state: usize| states[state].sets.iter().map(|set| &set.1);
    let counts_each = |state: usize| {
        let is_each =
            |rules: &Rules| rules.cascade.as_ref().is_some_and(|cascade| cascade.scatters == ScatterBoards::Each);
        triggers[state].is_some() && rules(state).any(is_each)
    };
    let FeatureLimits { retriggers, spins } = states[1].limits;
    let tells_awards_apart =
        (retriggers.is_some() && (counts_each(0) || counts_each(1))) || (spins.is_some() && counts_each(0));
    let free_keeps = triggers[0].is_some() && rules(1).any(|rules| rules.changes_memory() || rules.book().is_some());
    !(tells_awards_apart || free_keeps || rules(0).any(|rules| rules.book().is_some()))
}

/// What the spins of a state can draw.
struct StateDraws {
    /// Each with its whole multiplier.
    sets: Vec<(Option<String>, Rules)>,
    odds: Option<crate::rng::Odds>,
    limits: FeatureLimits,
}

impl StateDraws {
    fn of_one(rules: Rules, multiplier: u64) -> Self {
        let rules = Rules { multiplier: Drawn::always(multiplier), ..rules };
        Self { sets: vec![(None, rules)], odds: None, limits: FeatureLimits::NONE }
    }
}

struct StateCompiler<'a> {
    json: &'a Value,
    design: &'a Design,
    symbols: &'a [Symbol],
    targets: &'a AwardTargets<'a>,
    scatter: Option<SymbolId>,
    /// A field is checked again for each state and set that inherits it, and each of its faults is told once.
    reported: FxHashSet<(String, String)>,
}

impl StateCompiler<'_> {
    fn all(&mut self, config: &GameRules, free_multiplier: u64, findings: &mut Findings) -> Vec<Option<StateDraws>> {
        check_extends(&self.json["gameRules"], config, self.targets.states, findings);
        let base = self.spins(&Layers::of_state(self.json, config, "BASE"), 1, findings);
        let free = match &base {
            Some(StateDraws { sets, odds: None, limits }) if config.free.is_none() => {
                let rules = Rules { listed_triggers: Vec::new(), ..sets[0].1.clone() };
                Some(StateDraws { limits: *limits, ..StateDraws::of_one(rules, free_multiplier) })
            }
            _ => self.spins(&Layers::of_state(self.json, config, "FREE"), free_multiplier, findings),
        };
        if config.free.as_ref().is_some_and(|free| free.multiplier.is_some()) && free_multiplier != 1 {
            let text =
                msg!("gameRules.FREE.multiplier takes the place of this one, so it has no effect. Remove one of them.");
            findings.warn(Code::Unused, "featureConfig.multiplier", text);
        }
        let (json, others) = (self.json, &self.targets.states[2..]);
        let others = others.iter().map(|name| self.spins(&Layers::of_state(json, config, name), 1, findings));
        [base, free].into_iter().chain(others).collect()
    }

    fn spins(&mut self, layers: &Layers, multiplier: u64, findings: &mut Findings) -> Option<StateDraws> {
        let mut found = Findings::default();
        let limit = |key, get: fn(&StateRules) -> &Option<u64>| {
            let (limit, path) = layers.field(key, get);
            limit.zip(Some(path))
        };
        let (spins, retriggers) =
            (limit("maxSpins", |rules| &rules.max_spins), limit("maxRetriggers", |rules| &rules.max_retriggers));
        let limits = FeatureLimits::compile(spins, retriggers, &mut found);
        let (sets, odds) = match layers.list("reelSets", |rules| &rules.reel_sets) {
            (None, _) => (self.rules(layers, multiplier, &mut found).map(|rules| vec![(None, rules)]), None),
            (Some(configs), path) => {
                let odds = reel_sets::odds(configs, &path, &mut found);
                let set = |(index, config): (usize, &ReelSetConfig)| {
                    let rules = self.rules(&layers.under_set(index, &as_state(config)), multiplier, &mut found);
                    rules.map(|rules| (Some(config.id.clone()), rules))
                };
                let sets: Vec<_> = configs.iter().take(crate::limits::REEL_SETS).enumerate().map(set).collect();
                (sets.into_iter().collect::<Option<_>>().filter(|_| odds.is_some()), odds)
            }
        };
        let all = || sets.iter().flatten().map(|set: &(_, Rules)| &set.1);
        if all().any(holds_cells) && all().any(|rules| rules.cascade.is_some() && !holds_cells(rules)) {
            let text =
                msg!("STICKY cells stay through every reel set, and one of these has a cascade. Remove one of them.");
            found.error(Code::Conflict, layers.list("reelSets", |rules| &rules.reel_sets).1, text);
        }
        self.report(layers, found, findings);
        Some(StateDraws { sets: sets?, odds, limits })
    }

    fn rules(&self, layers: &Layers, default_multiplier: u64, findings: &mut Findings) -> Option<Rules> {
        let multiplier = match layers.field("multiplier", |rules| &rules.multiplier) {
            (None, _) if layers.drops("multiplier") && layers.path().ends_with(']') => Drawn::always(1),
            (None, _) => Drawn::always(default_multiplier),
            (config, path) => Drawn::multiplier(config, &path, findings),
        };
        let rules = layout::compile(layers, (self.design, self.symbols), self.targets.money, findings)?;
        let has_outcomes = self.design.outcomes().next().is_some();
        if !has_outcomes
            && layers.path() != "gameRules.BASE"
            && self.has_source()
            && rules.reels.is_none()
            && rules.cell_weights.is_none()
        {
            findings.error(Code::Missing, layers.path(), msg!("These spins have no boards. Add reels or cellWeights."));
        }
        Some(Rules { multiplier, listed_triggers: self.triggers(layers, &rules, findings), ..rules })
    }

    fn triggers(&self, layers: &Layers, rules: &Rules, findings: &mut Findings) -> Vec<ListedTrigger> {
        let (configs, path) = layers.list("triggers", |rules| &rules.triggers);
        let configs = configs.filter(|list| bounds::at_most(list.len(), crate::limits::TRIGGERS, &path, findings));
        let context = TriggerContext {
            paytable: rules,
            wilds_are_scatters: rules.wilds_are_scatters,
            grid: rules.trigger_grid(),
            fewest_cells: rules.heights.fewest_cells(),
            win_condition: &layers.field("winCondition", |rules| &rules.pay_type).0.copied().unwrap_or_default(),
            targets: self.targets,
        };
        let compile = |(index, config): (usize, &StateTrigger)| {
            config.compile(&context, &format_args!("{path}[{index}]"), findings)
        };
        configs.into_iter().flatten().enumerate().filter_map(compile).collect()
    }

    fn has_source(&self) -> bool {
        self.design.rules.as_ref().is_some_and(|rules| rules.base.deals_by_chance())
    }

    /// Passes on the issues of one state that are new.
    fn report(&mut self, layers: &Layers, found: Findings, findings: &mut Findings) {
        let mut is_new = |issue: &Issue| self.reported.insert((issue.path.clone(), issue.message.clone()));
        let is_free = layers.path() == "gameRules.FREE";
        for issue in found.errors.into_iter().filter(&mut is_new) {
            let inherited = issue.path.strip_prefix("gameRules.BASE.").filter(|_| is_free);
            let key = inherited
                .and_then(|path| ["paylines", "reels", "payDirection"].into_iter().find(|key| path.starts_with(key)));
            let issue = key.map_or(issue, |key| {
                let text =
                    msg!("FREE takes {0} from BASE, which does not fit its other rules. Give FREE its own.", key);
                Issue::new(Code::Conflict, format_args!("gameRules.FREE.{key}"), text)
            });
            if key.is_none() || findings.errors.last() != Some(&issue) {
                findings.add_error(issue);
            }
        }
        findings.warnings.extend(found.warnings.into_iter().filter(is_new));
    }

    fn state(
        &self,
        name: &str,
        StateDraws { sets, odds, limits }: StateDraws,
        trigger: Option<Trigger>,
        is_two_state: bool,
    ) -> GameState {
        let shared = sets[0]
            .1
            .multiplier
            .fixed()
            .filter(|&first| sets.iter().all(|set| set.1.multiplier.fixed() == Some(first)));
        let keeps = sets.iter().any(|set| set.1.changes_memory() || set.1.book().is_some());
        let keeps_cells = sets.iter().any(|set| holds_cells(&set.1));
        let set = |(id, mut rules): (_, Rules)| {
            (rules.keeps, rules.keeps_cells) = (keeps, keeps_cells);
            if is_two_state {
                (rules.scatter, rules.trigger) = (self.scatter, trigger.clone());
            } else {
                let short = trigger.as_ref().zip(self.scatter).map(|(trigger, symbol)| trigger.listed(symbol, &rules));
                rules.listed_triggers.extend(short);
                rules.scatter = main_scatter(&rules);
            }
            if shared.is_some() {
                rules.multiplier = Drawn::always(1);
            }
            ReelSet { id, rules: Arc::new(rules.finish()) }
        };
        let sets: Vec<ReelSet> = sets.into_iter().map(set).collect();
        GameState {
            name: name.into(),
            rules: sets[0].rules.clone(),
            sets,
            set_odds: odds.map(Arc::new),
            limits,
            table: Table::default(),
            multiplier: shared.unwrap_or(1),
        }
    }
}

fn holds_cells(rules: &Rules) -> bool {
    rules.modifiers.iter().any(|modifier| matches!(modifier.counting(), Some(Counting::Sticky(_))))
}

/// The symbol by whose count a sample is stratified and the log lists scatters: the first that a trigger counts by
/// cells. The fast paths of one board follow only a SCATTER.
fn main_scatter(rules: &Rules) -> Option<SymbolId> {
    let symbols = rules
        .listed_triggers
        .iter()
        .filter(|trigger| trigger.count == TriggerCount::Cells)
        .map(|trigger| trigger.symbol);
    let mut symbols =
        symbols.filter(|&symbol| rules.has_breakdown() || rules.symbol(symbol).kind == SymbolType::Scatter);
    symbols.next()
}

fn as_state(set: &ReelSetConfig) -> StateRules {
    let ReelSetConfig { reels, stop_weights, cell_weights, modifiers, multiplier, symbols, cascade, .. } = set.clone();
    StateRules { reels, stop_weights, cell_weights, modifiers, multiplier, symbols, cascade, ..StateRules::default() }
}

/// Checks that each state's `extends` leads through states that exist to BASE.
fn check_extends(json: &Value, config: &GameRules, states: &[String], findings: &mut Findings) {
    if config.base.extends.is_some() {
        findings.error(Code::Conflict, "gameRules.BASE.extends", msg!("BASE extends no other state. Remove extends."));
    }
    let mut reported = Vec::new();
    for state in &states[1..] {
        let names = ancestry(json, state);
        let last = names[names.len() - 2];
        let parent = config.state(last).and_then(|rules| rules.extends.as_deref());
        // FREE is a state even where the design does not write it.
        let is_known = |parent: &str| parent == "BASE" || (parent == "FREE" && config.free.is_none());
        let Some(parent) = parent.filter(|parent| !is_known(parent) && !reported.contains(&last)) else { continue };
        let known = json.as_object().into_iter().flat_map(|states| states.keys().map(String::as_str));
        let text = match names.contains(&parent) {
            true => msg!("{0} extends {1}, which leads back to it. End the chain at BASE.", last, parent),
            false => unknown_name(parent, known.filter(|&name| name != last && !name.starts_with('_'))),
        };
        findings.error(Code::Conflict, format_args!("gameRules.{last}.extends"), text);
        reported.extend(if names.contains(&parent) { &names[..] } else { std::slice::from_ref(&last) });
    }
}
