//! Checks and compiles the outcome tables.

use std::fmt::Display;

use rustc_hash::FxHashSet;

use super::patterns::Patterns;
use super::{GameState, Money, Outcome, OutcomeType, Range, Rules, Shape, State, Symbol, Table, bounds, wins};
use crate::design::Design;
use crate::design::file::{MultiplierRange, OutcomeConfig, OutcomeTable, RoundOutcomeConfig, RoundTable};
use crate::error::{Code, Findings, msg};
use crate::limits;
use crate::paytable::symbols::check_id;
use crate::read::required;

/// Without `rules`, which were faulty, only the checks that do not need them are made.
pub(super) fn compile(
    design: &Design,
    symbols: &[Symbol],
    states: Option<&[GameState]>,
    money: Money,
    findings: &mut Findings,
) -> [Table; 2] {
    let listed = |state| design.table(state).filter(|table| !table.outcomes.is_empty());
    let has_reels = design.rules.as_ref().is_some_and(|rules| rules.base.deals_by_chance());
    if listed(State::Base).is_none() && (!has_reels || listed(State::Free).is_some()) {
        let text = msg!(
            "Add outcomes for BASE. Only a game of chance, with reels, cellWeights or reelSets in gameRules.BASE and no outcomes at all, does without."
        );
        findings.error(Code::Missing, "outcomeTables.BASE", text);
    }
    let has_patterns = listed(State::Base).is_some_and(|table| {
        table.patterns.is_some() || table.outcomes.iter().any(|o| o.pattern.is_some() || o.patterns.is_some())
    });
    let mut states = states;
    if design.rules.is_none() && !has_patterns {
        findings.error(Code::Missing, "gameRules", required("gameRules"));
        states = None;
    }
    State::ALL.map(|state| {
        let Some(config) = listed(state) else { return Table::default() };
        let patterns = Patterns::new(config, state, symbols);
        let rules = states.map(|states| &*states[state as usize].rules);
        let builds = states
            .is_none_or(|states| states[state as usize].is_plain() && states[state as usize].rules.reels.is_none());
        let has_rules = design.rules.is_some();
        TableCompiler { state, rules, has_rules, builds, money, patterns }.table(
            config,
            &format!("outcomeTables.{state}"),
            findings,
        )
    })
}

/// The table that is written at `path`, without the features that its outcomes name.
pub(super) fn of_rounds(config: &RoundTable, path: &str, money: Money, findings: &mut Findings) -> Table {
    let outcome = |RoundOutcomeConfig { id, name, weight, kind, range, .. }| OutcomeConfig {
        id,
        name,
        weight,
        kind,
        range: Some(range),
        ..OutcomeConfig::default()
    };
    let config = OutcomeTable { outcomes: config.outcomes.iter().cloned().map(outcome).collect(), patterns: None };
    let patterns = Patterns::new(&config, State::Base, &[]);
    let mut table = TableCompiler { state: State::Base, rules: None, has_rules: true, builds: false, money, patterns }
        .table(&config, path, findings);
    let path: std::sync::Arc<str> = path.into();
    table.outcomes.iter_mut().for_each(|outcome| outcome.round_table = Some(path.clone()));
    table
}

struct TableCompiler<'a> {
    state: State,
    rules: Option<&'a Rules>,
    /// False for a file of patterns.
    has_rules: bool,
    /// Whether boards can be built to order, as they can by plain rules without strips.
    builds: bool,
    money: Money,
    patterns: Patterns<'a>,
}

impl TableCompiler<'_> {
    fn table(&self, config: &OutcomeTable, path: &str, findings: &mut Findings) -> Table {
        if !bounds::at_most(config.outcomes.len(), limits::OUTCOMES, format_args!("{path}.outcomes"), findings) {
            return Table::default();
        }
        let mut ids = FxHashSet::default();
        let mut outcomes = Vec::with_capacity(config.outcomes.len());
        for (index, outcome) in config.outcomes.iter().enumerate() {
            let path = format_args!("{path}.outcomes[{index}]");
            check_id(&outcome.id, !ids.insert(outcome.id.as_str()), &path, findings);
            bounds::not_negative(outcome.weight, format_args!("{path}.weight"), findings);
            if let Some((kind, shape)) = self.outcome(outcome, &path, findings) {
                let (id, name) = (outcome.id.clone(), outcome.name.clone());
                outcomes.push(Outcome {
                    state: self.state,
                    index,
                    id,
                    name,
                    kind,
                    weight: outcome.weight,
                    shape,
                    round_table: None,
                    feature: None,
                });
            }
        }
        for (id, _) in config.patterns.iter().flat_map(|map| &map.0).filter(|(id, _)| !ids.contains(id.as_str())) {
            let text = msg!("No outcome has the id \"{0}\". Correct it or remove it.", id);
            findings.warn(Code::UnknownOutcome, format_args!("{path}.patterns.{id}"), text);
        }
        let total_weight: f64 = config.outcomes.iter().map(|outcome| outcome.weight.max(0.0)).sum();
        if total_weight >= limits::EXACT as f64 {
            findings.error(Code::Limit, path, msg!("The weights add up past the limit of 2^53. Scale them down."));
        } else if total_weight == 0.0 {
            findings.error(
                Code::InvalidValue,
                path,
                msg!("The weights add up to 0. Give an outcome a weight above 0."),
            );
        }
        Table { has_feature: outcomes.iter().any(Outcome::is_feature), outcomes, total_weight }
    }

    fn outcome(
        &self,
        config: &OutcomeConfig,
        path: &dyn Display,
        findings: &mut Findings,
    ) -> Option<(OutcomeType, Shape)> {
        if config.kind == Some(OutcomeType::Feature) && self.rules.is_some_and(|rules| rules.trigger.is_none()) {
            let text = match self.state {
                State::Base => {
                    msg!("A FEATURE outcome needs featureConfig.freeSpinCount and a SCATTER symbol. Add them.")
                }
                State::Free => msg!(
                    "A FEATURE outcome in FREE is a retrigger. Add featureConfig.retriggerSpins, or change the type."
                ),
            };
            findings.error(Code::Conflict, format_args!("{path}.type"), text);
            return None;
        }
        match &config.range {
            Some(range) => self.ranged(config, range, path, findings),
            None => self.fixed(config, path, findings),
        }
    }

    fn ranged(
        &self,
        config: &OutcomeConfig,
        range: &MultiplierRange,
        path: &dyn Display,
        findings: &mut Findings,
    ) -> Option<(OutcomeType, Shape)> {
        let range_path = format_args!("{path}.multiplierRange");
        let mut valid = bounds::not_negative(range.min, format_args!("{range_path}.min"), findings);
        let pays_nothing = range.max == Some(0.0);
        let mut fault = |code, path: &dyn Display, text| {
            findings.error(code, path, text);
            valid = false;
        };
        if let Some(max) = range.max.filter(|&max| max < range.min) {
            fault(
                Code::InvalidValue,
                &range_path,
                msg!("The max of {0} is below the min of {1}. Swap them.", max, range.min),
            );
        }
        if config.pay.is_some() || config.condition.is_some() || config.line.is_some() {
            let text = msg!(
                "An outcome is a range or fixed, not both. Remove multiplierRange, or payoutMultiplier, winCondition and winConfig."
            );
            fault(Code::Conflict, path, text);
        }
        if config.kind == Some(OutcomeType::Loss) && !pays_nothing {
            fault(
                Code::Conflict,
                &format_args!("{path}.type"),
                msg!("A LOSS pays nothing. Make its range 0 to 0, or change the type."),
            );
        }
        if !self.has_rules && self.rules.is_some() {
            fault(Code::Missing, &range_path, msg!("A range needs gameRules and a paytable. Add them."));
        }
        if self.money.in_units(range.max.unwrap_or(range.min)) > 1e30 {
            fault(
                Code::Limit,
                &range_path,
                msg!("This is far past any pay. Lower it, or leave out max for an open range."),
            );
        }
        let kind = config.kind.unwrap_or(if pays_nothing { OutcomeType::Loss } else { OutcomeType::Win });
        let range = Range { min: self.money.in_units(range.min), max: range.max.map(|max| self.money.in_units(max)) };
        valid.then_some((kind, Shape::Range(range)))
    }

    fn fixed(
        &self,
        config: &OutcomeConfig,
        path: &dyn Display,
        findings: &mut Findings,
    ) -> Option<(OutcomeType, Shape)> {
        let pay_path = format_args!("{path}.payoutMultiplier");
        if config.pay.is_none() && matches!(config.kind, None | Some(OutcomeType::Win)) {
            findings.error(
                Code::Missing,
                path,
                msg!("Say what this outcome pays: add payoutMultiplier or multiplierRange."),
            );
            return None;
        }
        let pay = config.pay.map(|pay| self.money.units(pay, pay_path, findings));
        let pays = config.pay.is_some_and(|pay| pay != 0.0);
        let kind = config.kind.unwrap_or(if pays { OutcomeType::Win } else { OutcomeType::Loss });
        if pay != Some(None) && kind != OutcomeType::Feature && pays != (kind == OutcomeType::Win) {
            findings.error(
                Code::Conflict,
                pay_path,
                msg!("A WIN pays more than 0 and a LOSS pays 0. Change the pay or the type."),
            );
        }
        let declares_win = config.condition.is_some() || config.line.is_some();
        if declares_win && kind != OutcomeType::Win {
            findings.warn(
                Code::Unused,
                path,
                msg!("Only a WIN shows its winCondition or winConfig. Remove them or change the type."),
            );
        }

        let rules = self.rules?;
        let has_pattern = self.patterns.has_any(config);
        if !self.builds && kind == OutcomeType::Win && (rules.reels.is_none() || !rules.is_plain()) {
            findings.error(
                Code::Unsupported,
                path,
                msg!("A win cannot be built to order by these rules. Give this outcome a multiplierRange instead."),
            );
            return None;
        }
        if !self.has_rules || (kind == OutcomeType::Win && !declares_win && has_pattern) {
            let boards = self.patterns.boards(config, kind, path, findings);
            if kind == OutcomeType::Feature && pays {
                findings.error(
                    Code::PayMismatch,
                    pay_path,
                    msg!("A FEATURE pays what its scatters pay, {0}x. Write that.", 0),
                );
            }
            return Some((kind, Shape::Written { pay: pay.unwrap_or(Some(0))?, boards: boards? }));
        }
        let win = if kind == OutcomeType::Win { Some(wins::compile(config, rules, path, findings)?) } else { None };
        let pay = wins::price(
            kind,
            win.as_ref(),
            pay.map_or(Some(None), |pay| pay.map(Some))?,
            rules,
            self.money,
            path,
            findings,
        )?;
        if self.builds {
            return Some((kind, Shape::Built { pay, win, legacy: has_pattern && win_is_short(config) }));
        }
        // Over strips every board is a real window, which only a pool can promise.
        if win.is_some() {
            let text =
                msg!("A win cannot be built to order on reel strips. Give this outcome a multiplierRange instead.");
            findings.error(Code::Unsupported, path, text);
        }
        Some((kind, Shape::Range(Range { min: pay as f64, max: Some(pay as f64) })))
    }
}

/// Whether a win is declared by `winConfig` alone.
fn win_is_short(config: &OutcomeConfig) -> bool {
    config.line.is_some() && config.condition.is_none()
}
