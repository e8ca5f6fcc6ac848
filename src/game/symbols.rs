//! Symbols and their paytable.

use std::fmt::Display;

use super::money::whole_units;
use super::{Money, SymbolType, Units, bounds};
use crate::design::file::SymbolConfig;
use crate::design::read::{Keyed, unknown_symbol};
use crate::error::{Code, Findings, Message, msg};
use crate::limits;

/// A symbol's place in the design's list.
pub(crate) type SymbolId = u8;

#[derive(Clone, Debug)]
pub(crate) struct Symbol {
    pub id: String,
    pub name: Option<String>,
    pub kind: SymbolType,
    /// 1 for all but a multiplying wild.
    pub multiplier: u64,
    /// The pay for each count from 0 to the largest listed one, if the symbol has `payouts`.
    pub pays: Option<Vec<Units>>,
    /// The smallest count that is an event without a paytable price: the outcome that shows it sets its pay.
    pub unpriced_from: Option<usize>,
}

impl Symbol {
    /// What the paytable gives for `count` of this symbol.
    #[inline]
    pub fn pay(&self, count: usize) -> Units {
        self.pays.as_deref().map_or(0, |pays| by_count(pays, count))
    }

    /// Whether `count` of this symbol are an event, priced or not.
    #[inline]
    pub fn is_event(&self, count: usize) -> bool {
        self.pay(count) > 0 || self.is_unpriced_event(count)
    }

    /// Whether `count` of this symbol are an event even if the paytable gives nothing for them.
    #[inline]
    pub fn is_unpriced_event(&self, count: usize) -> bool {
        self.unpriced_from.is_some_and(|from| count >= from)
    }
}

/// The entry for a count in a table made by [`count_table`].
#[inline]
pub(super) fn by_count(table: &[u64], count: usize) -> u64 {
    table.get(count).or(table.last()).copied().unwrap_or(0)
}

/// Spreads entries such as `{"3": 5, "5": 20}` over every count up to the last. No board shows more than 100 of a
/// symbol, so later counts are left out.
pub(super) fn count_table<T: Copy>(
    entries: &Keyed<T>,
    path: &dyn Display,
    findings: &mut Findings,
    convert: impl Fn(T, &dyn Display, &mut Findings) -> Option<u64>,
) -> Vec<u64> {
    let mut listed: Vec<Option<u64>> = Vec::new();
    for (key, value) in &entries.0 {
        let path = format_args!("{path}.{key}");
        let Some(count) = key.trim().parse::<u64>().ok().filter(|&count| count > 0) else {
            findings.error(
                Code::InvalidValue,
                path,
                msg!("The key \"{0}\" is no count. Write a whole number from 1.", key),
            );
            continue;
        };
        let value = convert(*value, &path, findings);
        if count <= limits::CELLS as u64 {
            listed.resize(listed.len().max(count as usize + 1), None);
            if std::mem::replace(&mut listed[count as usize], value).is_some() {
                findings.error(Code::DuplicateKey, path, msg!("The count {0} is listed twice. Keep one.", count));
            }
        }
    }
    let mut last = 0;
    let carry = |entry: Option<u64>| {
        last = entry.unwrap_or(last);
        last
    };
    listed.into_iter().map(carry).collect()
}

/// A bit for each symbol that passes a test.
pub(super) fn mask(symbols: &[Symbol], test: &dyn Fn(&Symbol) -> bool) -> u64 {
    symbols.iter().enumerate().filter(|(_, symbol)| test(symbol)).map(|(index, _)| 1 << index).sum()
}

/// The place of the symbol with an id.
pub(super) fn lookup(symbols: &[Symbol], id: &str) -> Option<SymbolId> {
    symbols.iter().position(|symbol| symbol.id == id).map(|index| index as SymbolId)
}

/// The message that no symbol has an id.
pub(super) fn unknown(symbols: &[Symbol], id: &str) -> Message {
    unknown_symbol(id, symbols.iter().map(|symbol| symbol.id.as_str()))
}

pub(super) fn find(symbols: &[Symbol], id: &str, path: impl Display, findings: &mut Findings) -> Option<SymbolId> {
    // A suggestion takes a search, which strips full of unknown ids cannot afford.
    const MOST_SUGGESTED: usize = 200;
    let found = lookup(symbols, id);
    if found.is_none() && findings.takes_errors() {
        let suggests = findings.errors.len() < MOST_SUGGESTED;
        let text = if suggests { unknown(symbols, id) } else { msg!("There is no symbol \"{0}\".", id) };
        findings.error(Code::UnknownSymbol, path, text);
    }
    found
}

/// Like [`find`], for a place that takes symbols of one type only.
pub(super) fn find_typed(
    symbols: &[Symbol],
    id: &str,
    kind: SymbolType,
    path: impl Display,
    findings: &mut Findings,
) -> Option<SymbolId> {
    let found = find(symbols, id, &path, findings)?;
    let actual = symbols[usize::from(found)].kind;
    if actual != kind {
        findings.error(
            Code::Conflict,
            path,
            msg!("\"{0}\" has the type {1}. Name a {2} symbol here.", id, actual, kind),
        );
    }
    (actual == kind).then_some(found)
}

pub(super) fn compile(configs: &[SymbolConfig], money: Money, findings: &mut Findings) -> Option<Vec<Symbol>> {
    if !bounds::at_most(configs.len(), limits::SYMBOLS, "symbols", findings) {
        return None;
    }
    if configs.iter().all(|config| config.kind == SymbolType::AnyPosition) {
        findings.error(Code::Missing, "symbols", msg!("Add at least one symbol that is not ANY_POSITION."));
        return None;
    }
    let symbol = |(index, config): (usize, &SymbolConfig)| {
        let path = format_args!("symbols[{index}]");
        check_id(&config.id, configs[..index].iter().any(|other| other.id == config.id), &path, findings);
        compile_one(config, &path, money, findings)
    };
    Some(configs.iter().enumerate().map(symbol).collect())
}

/// Checks the id of a symbol or an outcome.
pub(super) fn check_id(id: &str, is_taken: bool, path: &dyn Display, findings: &mut Findings) {
    let path = format_args!("{path}.id");
    if id.trim().is_empty() {
        findings.error(Code::InvalidValue, path, msg!("The id is empty. Write one."));
    } else if is_taken {
        findings.error(Code::DuplicateId, path, msg!("The id \"{0}\" is used twice. Rename one.", id));
    }
}

fn compile_one(config: &SymbolConfig, path: &dyn Display, money: Money, findings: &mut Findings) -> Symbol {
    let kind = config.kind;
    let scale = if kind.makes_runs() { Money::UNITS_PER_COIN } else { money.units_per_bet() };
    let pays_path = format_args!("{path}.payouts");
    let table = |entries| count_table(entries, &pays_path, findings, |pay, at, f| whole_units(pay, scale, at, f));
    let mut pays = config.payouts.as_ref().map(table);
    let pays_something = pays.iter().flatten().any(|&pay| pay > 0);
    if kind == SymbolType::Wild && pays.is_some() && !pays_something {
        let text = msg!(
            "The wild \"{0}\" lists only zeros, so a line of wilds pays nothing. Remove its payouts to have it pay as the best symbol.",
            config.id
        );
        findings.warn(Code::WildPaysNothing, pays_path, text);
    }
    if kind == SymbolType::Bonus && pays.take().is_some() && pays_something {
        findings.warn(
            Code::Unused,
            pays_path,
            msg!("A BONUS symbol never pays. Remove its payouts or change its type."),
        );
    }

    let multiplier_path = format_args!("{path}.multiplier");
    let mut multiplier = bounds::factor(config.multiplier, multiplier_path, findings);
    if multiplier > 1 && kind != SymbolType::Wild {
        findings.error(
            Code::Conflict,
            multiplier_path,
            msg!("Only a WILD has a multiplier. Remove it or change the type."),
        );
        multiplier = 1;
    }
    if let Some(weights) = &config.visual_weights {
        for (state, weight) in [("BASE", weights.base), ("FREE", weights.free)] {
            bounds::not_negative(weight.unwrap_or(0.0), format_args!("{path}.visualWeights.{state}"), findings);
        }
    }
    Symbol { id: config.id.clone(), name: config.name.clone(), kind, multiplier, pays, unpriced_from: None }
}
