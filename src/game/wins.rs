//! The event that a fixed WIN declares, and its price.

use std::fmt::Display;

use super::{Money, OutcomeType, PayDirection, Pays, Rules, Symbol, SymbolId, SymbolType, Units};
use crate::design::Design;
use crate::design::file::{EligiblePaylines, OutcomeConfig, WinCondition, WinType};
use crate::error::{Code, Findings, msg};
use crate::paytable::symbols::{find, find_typed, lookup};
use crate::read::required;

/// The count from which a run or an any-position symbol is an event, unless an outcome names a smaller one.
const USUAL_EVENT: usize = 3;

/// The one event on a fixed WIN's board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Win {
    Line(LineWin),
    /// Exactly `count` of a scatter, too few to trigger.
    Scatter {
        symbol: SymbolId,
        count: usize,
    },
    /// Exactly `count` of an any-position symbol.
    AnyPosition {
        symbol: SymbolId,
        count: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct LineWin {
    pub symbol: SymbolId,
    pub count: usize,
    pub from_right: bool,
    /// The paylines that may show it, sorted and distinct; `None` for any.
    pub lines: Option<Vec<usize>>,
    pub allow_wild: bool,
}

impl Win {
    pub fn symbol_and_count(&self) -> (SymbolId, usize) {
        match *self {
            Self::Line(LineWin { symbol, count, .. })
            | Self::Scatter { symbol, count }
            | Self::AnyPosition { symbol, count } => (symbol, count),
        }
    }
}

/// The condition of an outcome, with a lone `winConfig` spelt out.
fn condition(config: &OutcomeConfig) -> Option<WinCondition> {
    config.condition.clone().or_else(|| {
        let line = config.line.as_ref()?;
        Some(WinCondition {
            symbol: line.symbol.clone(),
            match_count: Some(line.match_count),
            ..WinCondition::default()
        })
    })
}

/// A condition's count, and the key that holds it.
fn count(condition: &WinCondition) -> (Option<u64>, &'static str) {
    match condition.kind {
        WinType::Line => (condition.match_count, "matchCount"),
        WinType::Scatter => (condition.min_count, "minCount"),
        WinType::AnyPosition => (condition.target_count, "targetCount"),
    }
}

/// The conditions of all the design's fixed wins.
fn conditions(design: &Design) -> impl Iterator<Item = WinCondition> {
    design.outcomes().filter(|outcome| matches!(outcome.kind, None | Some(OutcomeType::Win))).filter_map(condition)
}

fn has_paytable(symbols: &[Symbol]) -> bool {
    symbols.iter().any(|symbol| symbol.pays.is_some())
}

/// Sets from which count each symbol is an event that its outcome prices.
pub(super) fn mark_unpriced_events(design: &Design, symbols: &mut [Symbol]) {
    let mut smallest: Vec<Option<usize>> = vec![None; symbols.len()];
    let mut shortest_run = USUAL_EVENT;
    for condition in conditions(design) {
        let Some(count) = count(&condition).0.filter(|count| (1..=100).contains(count)).map(|n| n as usize) else {
            continue;
        };
        if let Some(index) = lookup(symbols, &condition.symbol).map(usize::from) {
            smallest[index] = Some(smallest[index].map_or(count, |least| least.min(count)));
        }
        if condition.kind == WinType::Line {
            shortest_run = shortest_run.min(count.max(2));
        }
    }
    let has_paytable = has_paytable(symbols);
    for (symbol, named) in symbols.iter_mut().zip(smallest).filter(|(symbol, _)| symbol.pays.is_none()) {
        symbol.unpriced_from = match symbol.kind {
            SymbolType::Bonus => None,
            SymbolType::Scatter => named,
            SymbolType::AnyPosition => Some(named.map_or(USUAL_EVENT, |count| count.min(USUAL_EVENT))),
            _ if has_paytable => named.map(|count| count.min(USUAL_EVENT)),
            _ => Some(shortest_run),
        };
    }
}

/// The directions that pay: the rules' own, and without a paytable also those that outcomes name.
pub(super) fn directions_used(design: &Design, symbols: &[Symbol], own: PayDirection) -> PayDirection {
    let names_other = || conditions(design).any(|c| c.kind == WinType::Line && c.direction.is_some_and(|d| d != own));
    if !has_paytable(symbols) && names_other() { PayDirection::Both } else { own }
}

pub(super) fn compile(
    config: &OutcomeConfig,
    rules: &Rules,
    path: &dyn Display,
    findings: &mut Findings,
) -> Option<Win> {
    let Some(condition) = condition(config) else {
        findings.error(
            Code::Missing,
            path,
            msg!("Say what this WIN shows: add a winCondition, or make it a multiplierRange."),
        );
        return None;
    };
    let (listed, count_key) = count(&condition);
    if let Some(line) = &config.line
        && (condition.kind == WinType::AnyPosition
            || line.symbol != condition.symbol
            || listed.is_some_and(|n| n != line.match_count))
    {
        let text =
            msg!("winConfig and winCondition must name the same symbol and count. Correct one, or remove winConfig.");
        findings.error(Code::Conflict, format_args!("{path}.winConfig"), text);
    }
    let path = format_args!("{path}.{}", if config.condition.is_some() { "winCondition" } else { "winConfig" });
    let (symbol_path, count_path) = (format_args!("{path}.symbolId"), format_args!("{path}.{count_key}"));
    let symbol = match condition.kind {
        WinType::Line => line_symbol(&condition.symbol, rules, &symbol_path, findings),
        WinType::Scatter => find_typed(&rules.symbols, &condition.symbol, SymbolType::Scatter, symbol_path, findings),
        WinType::AnyPosition => {
            find_typed(&rules.symbols, &condition.symbol, SymbolType::AnyPosition, symbol_path, findings)
        }
    };
    let (least, most) = if condition.kind == WinType::Line { (2, rules.cols) } else { (1, rules.cells()) };
    let count = listed.filter(|count| (least..=most as u64).contains(count)).map(|count| count as usize);
    match listed {
        None => findings.error(Code::Missing, count_path, required(count_key)),
        Some(n) if count.is_none() => {
            findings.error(
                Code::InvalidValue,
                count_path,
                msg!("On this grid the count runs from {0} to {1}, not {2}.", least, most, n),
            );
        }
        Some(_) => {}
    }
    match condition.kind {
        WinType::Line => {
            let (from_right, lines) = line_options(&condition, rules, &path, findings)?;
            let allow_wild = config.line.as_ref().is_some_and(|line| line.allow_wild == Some(true));
            Some(Win::Line(LineWin { symbol: symbol?, count: count?, from_right, lines, allow_wild }))
        }
        WinType::Scatter => {
            if condition.any_position == Some(false) {
                let text = msg!("Scatters always count in any position. Write true.");
                findings.error(Code::Unsupported, format_args!("{path}.anyPosition"), text);
            }
            if symbol == rules.scatter && rules.triggers(count?) {
                let text =
                    msg!("{0} scatters trigger free spins. Lower the count, or make this outcome a FEATURE.", count?);
                findings.error(Code::Conflict, count_path, text);
                return None;
            }
            Some(Win::Scatter { symbol: symbol?, count: count? })
        }
        WinType::AnyPosition => Some(Win::AnyPosition { symbol: symbol?, count: count? }),
    }
}

fn line_symbol(id: &str, rules: &Rules, path: &dyn Display, findings: &mut Findings) -> Option<SymbolId> {
    let symbol = find(&rules.symbols, id, path, findings)?;
    let kind = rules.symbol(symbol).kind;
    if !kind.makes_runs() {
        let text = msg!(
            "\"{0}\" has the type {1}, which never pays on a line. Name a HIGH, MID, LOW or WILD symbol.",
            id,
            kind
        );
        findings.error(Code::Conflict, path, text);
        return None;
    }
    Some(symbol)
}

/// Whether a line win runs from the right, and the paylines that may show it.
fn line_options(
    condition: &WinCondition,
    rules: &Rules,
    path: &dyn Display,
    findings: &mut Findings,
) -> Option<(bool, Option<Vec<usize>>)> {
    let Pays::Lines(lines) = &rules.pays else {
        findings.error(
            Code::Conflict,
            path,
            msg!("A LINE win needs paylines. In a ways game, give this outcome a multiplierRange."),
        );
        return None;
    };
    let direction = condition.direction.unwrap_or(if rules.direction == PayDirection::Rtl {
        PayDirection::Rtl
    } else {
        PayDirection::Ltr
    });
    let fault = if direction == PayDirection::Both {
        Some(msg!("One win runs in one direction. Write LTR or RTL."))
    } else {
        let is_paid = rules.direction == direction || rules.direction == PayDirection::Both;
        (!is_paid)
            .then(|| msg!("The game pays {0} only. Change this, or the payDirection in gameRules.", rules.direction))
    };
    let mut valid = fault.is_none();
    if let Some(text) = fault {
        findings.error(Code::Conflict, format_args!("{path}.payDirection"), text);
    }
    let mut eligible = None;
    if let Some(EligiblePaylines::Listed(listed)) = &condition.lines {
        if listed.is_empty() || listed.iter().any(|&index| index >= lines.len() as u64) {
            let text = msg!(
                "List at least one of the {0} paylines, or write \"ANY\". A file counts them from 0: write 0 to {1}.",
                lines.len(),
                lines.len() - 1
            );
            findings.error(Code::InvalidValue, format_args!("{path}.eligiblePaylines"), text);
            valid = false;
        }
        let mut is_listed = vec![false; lines.len()];
        listed.iter().filter(|&&index| index < lines.len() as u64).for_each(|&index| is_listed[index as usize] = true);
        eligible = Some((0..lines.len()).filter(|&index| is_listed[index]).collect());
    }
    valid.then_some((direction == PayDirection::Rtl, eligible))
}

/// What a built outcome pays: what it declares, which must be the paytable's price where there is one.
pub(super) fn price(
    kind: OutcomeType,
    win: Option<&Win>,
    declared: Option<Units>,
    rules: &Rules,
    money: Money,
    path: &dyn Display,
    findings: &mut Findings,
) -> Option<Units> {
    let pay_path = format_args!("{path}.payoutMultiplier");
    let in_bets = |pay: Units| money.in_bets(pay as f64);
    if kind == OutcomeType::Feature {
        let price = rules.scatter.map_or(0, |scatter| rules.symbol(scatter).pay(rules.min_scatters()));
        if rules.min_scatters() > rules.cells() {
            let text = msg!(
                "It takes {0} scatters to trigger, and the grid has {1} cells. Lower minCount.",
                rules.min_scatters(),
                rules.cells()
            );
            findings.error(Code::ImpossibleBoard, path, text);
            return None;
        }
        if declared.is_some_and(|pay| pay != price) {
            findings.error(
                Code::PayMismatch,
                pay_path,
                msg!("A FEATURE pays what its scatters pay, {0}x. Write that.", in_bets(price)),
            );
        }
        return Some(price);
    }
    let pay = declared.unwrap_or(0);
    let Some((symbol, count)) = win.map(Win::symbol_and_count) else { return Some(0) };
    let listed = rules.symbol(symbol);
    let price = match listed.pays {
        Some(_) => Some(listed.pay(count)),
        None if rules.is_wild(symbol) => {
            rules.best_for_wilds(count).map(|(_, pay)| pay.saturating_mul(listed.multiplier))
        }
        None => None,
    };
    if let Some(price) = price.filter(|&price| price != pay) {
        let text = msg!(
            "The paytable gives {0}x for {1} of \"{2}\", not {3}x. Change one of them.",
            in_bets(price),
            count,
            listed.id,
            in_bets(pay)
        );
        findings.error(Code::PayMismatch, pay_path, text);
        return None;
    }
    (pay > 0).then_some(pay)
}
