//! Checks and compiles `gameRules`: each state with its reel sets, its multiplier and its limits.

use std::sync::Arc;

use rustc_hash::FxHashSet;
use serde_json::Value;

use super::layers::Layers;
use super::{GameState, Money, ReelSet, Rules, State, Symbol, SymbolId, Table, Trigger, bounds, layout, trigger};
use crate::design::Design;
use crate::design::file::{GameRules, StateRules};
use crate::design::states::ancestry;
use crate::error::{Code, Findings, Issue, msg};
use crate::mechanics::feature_limits::FeatureLimits;
use crate::mechanics::reel_sets::{self, ReelSetConfig};
use crate::paytable::{Drawn, Paytable};
use crate::read::misspelt;

/// The states, without their outcome tables.
pub(super) fn compile(
    json: &Value,
    design: &Design,
    symbols: &[Symbol],
    money: Money,
    findings: &mut Findings,
) -> Option<[GameState; 2]> {
    let feature_multiplier = design.feature.as_ref().and_then(|feature| feature.multiplier);
    let free_multiplier = bounds::factor(feature_multiplier, "featureConfig.multiplier", findings);
    let scatter = trigger::scatter(design, symbols, findings);
    let [base_trigger, free_trigger] = trigger::compile(design, scatter.is_some(), findings);
    let mut compiler = Compiler { json, design, symbols, money, scatter, reported: FxHashSet::default() };
    let [base, free] = match &design.rules {
        // A file of patterns has no rules: nothing reads its boards.
        None => {
            let blank = Rules::blank(Paytable { symbols: symbols.to_vec(), wilds: 0, substitutable: 0 });
            [1, free_multiplier].map(|multiplier| Some(StateDraws::of_one(blank.clone(), multiplier)))
        }
        Some(config) => compiler.both(config, free_multiplier, findings),
    };
    Some([compiler.state(State::Base, base?, base_trigger), compiler.state(State::Free, free?, free_trigger)])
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

struct Compiler<'a> {
    json: &'a Value,
    design: &'a Design,
    symbols: &'a [Symbol],
    money: Money,
    scatter: Option<SymbolId>,
    /// A field is checked again for each state and set that inherits it, and each of its faults is told once.
    reported: FxHashSet<(String, String)>,
}

impl Compiler<'_> {
    fn both(&mut self, config: &GameRules, free_multiplier: u64, findings: &mut Findings) -> [Option<StateDraws>; 2] {
        check_extends(&self.json["gameRules"], config, findings);
        let base = self.spins(&Layers::of_state(self.json, config, "BASE"), 1, findings);
        let free = match &base {
            Some(StateDraws { sets, odds: None, limits }) if config.free.is_none() => {
                Some(StateDraws { limits: *limits, ..StateDraws::of_one(sets[0].1.clone(), free_multiplier) })
            }
            _ => self.spins(&Layers::of_state(self.json, config, "FREE"), free_multiplier, findings),
        };
        if config.free.as_ref().is_some_and(|free| free.multiplier.is_some()) && free_multiplier != 1 {
            let text =
                msg!("gameRules.FREE.multiplier takes the place of this one, so it has no effect. Remove one of them.");
            findings.warn(Code::Unused, "featureConfig.multiplier", text);
        }
        [base, free]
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
        self.report(layers, found, findings);
        Some(StateDraws { sets: sets?, odds, limits })
    }

    fn rules(&self, layers: &Layers, default_multiplier: u64, findings: &mut Findings) -> Option<Rules> {
        let multiplier = match layers.field("multiplier", |rules| &rules.multiplier) {
            (None, _) if layers.drops("multiplier") && layers.path().ends_with(']') => Drawn::always(1),
            (None, _) => Drawn::always(default_multiplier),
            (config, path) => Drawn::multiplier(config, &path, findings),
        };
        let rules = layout::compile(layers, (self.design, self.symbols), self.money, findings)?;
        let has_outcomes = self.design.outcomes().next().is_some();
        if !has_outcomes
            && layers.path() != "gameRules.BASE"
            && self.has_source()
            && rules.reels.is_none()
            && rules.cell_weights.is_none()
        {
            findings.error(Code::Missing, layers.path(), msg!("These spins have no boards. Add reels or cellWeights."));
        }
        Some(Rules { multiplier, ..rules })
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
        state: State,
        StateDraws { sets, odds, limits }: StateDraws,
        trigger: Option<Trigger>,
    ) -> GameState {
        let shared = sets[0]
            .1
            .multiplier
            .fixed()
            .filter(|&first| sets.iter().all(|set| set.1.multiplier.fixed() == Some(first)));
        let set = |(id, mut rules): (_, Rules)| {
            (rules.scatter, rules.trigger) = (self.scatter, trigger.clone());
            if shared.is_some() {
                rules.multiplier = Drawn::always(1);
            }
            ReelSet { id, rules: Arc::new(rules.finish()) }
        };
        let sets: Vec<ReelSet> = sets.into_iter().map(set).collect();
        GameState {
            name: state.to_string(),
            rules: sets[0].rules.clone(),
            sets,
            set_odds: odds.map(Arc::new),
            limits,
            table: Table::default(),
            multiplier: shared.unwrap_or(1),
        }
    }
}

fn as_state(set: &ReelSetConfig) -> StateRules {
    let ReelSetConfig { reels, stop_weights, cell_weights, modifiers, multiplier, symbols, cascade, .. } = set.clone();
    StateRules { reels, stop_weights, cell_weights, modifiers, multiplier, symbols, cascade, ..StateRules::default() }
}

/// Checks that FREE's `extends` leads through states that exist to BASE.
fn check_extends(json: &Value, config: &GameRules, findings: &mut Findings) {
    if config.base.extends.is_some() {
        findings.error(Code::Conflict, "gameRules.BASE.extends", msg!("BASE extends no other state. Remove extends."));
    }
    let names = ancestry(json, "FREE");
    let last = names[names.len() - 2];
    let Some(parent) = config.state(last).and_then(|rules| rules.extends.as_deref()).filter(|&parent| parent != "BASE")
    else {
        return;
    };
    let states = json.as_object().into_iter().flat_map(|states| states.keys().map(String::as_str));
    let text = match misspelt(parent, states) {
        _ if names.contains(&parent) => {
            msg!("{0} extends {1}, which leads back to it. End the chain at BASE.", last, parent)
        }
        Some(meant) if meant != parent => msg!("There is no state \"{0}\". Did you mean \"{1}\"?", parent, meant),
        _ => msg!("There is no state \"{0}\".", parent),
    };
    findings.error(Code::Conflict, format_args!("gameRules.{last}.extends"), text);
}
