//! Symbols and their paytable.

use std::fmt::Display;

use super::money::whole_units;
use super::{Drawn, Money, NumberOrOdds, Units, bounds};
use crate::error::{Code, Findings, Message, msg};
use crate::limits;
use crate::read::declare::{records, words};
use crate::read::{Keyed, unknown_symbol};

records! {
    /// One symbol.
    pub(crate) struct SymbolConfig {
        /// Its unique id.
        "id" => id: String,
        /// Its name for people.
        "name" => name: Option<String>,
        /// How it pays.
        "type" => kind: SymbolType,
        /// Pays by count. A count pays the entry of the largest listed count not above it.
        "payouts" => payouts: Option<Keyed<f64>>,
        /// The multiplier of a wild or of the symbol of a BOARD_MULTIPLIER, or odds by which each of its cells draws one. Default 1.
        "multiplier" => multiplier: Option<NumberOrOdds>,
        /// Pays by its count anywhere on the board, × bet. On a SCATTER they replace `payouts`.
        "scatterPayouts" => scatter_payouts: Option<Keyed<f64>>,
        /// Whether it pays by its count on a payline, adjacent or not. Default false.
        "anywhereOnLine" => anywhere_on_line: Option<bool>,
        /// Weights for the spinning-reel animation. They never touch the math.
        "visualWeights" => visual_weights: Option<VisualWeights>,
    }

    /// How often a symbol passes by while the reels spin.
    pub(crate) struct VisualWeights {
        /// In paid spins.
        "BASE" => base: Option<f64>,
        /// In free spins.
        "FREE" => free: Option<f64>,
    }
}

words! {
    /// How a symbol pays.
    pub(crate) enum SymbolType {
        #[default]
        High = "HIGH",
        Mid = "MID",
        Low = "LOW",
        Wild = "WILD",
        Scatter = "SCATTER",
        AnyPosition = "ANY_POSITION",
        Bonus = "BONUS",
    }
}

impl SymbolType {
    /// Whether it pays in runs and a wild can stand for it.
    pub fn is_regular(self) -> bool {
        matches!(self, Self::High | Self::Mid | Self::Low)
    }

    /// Whether it can start a run on a payline.
    pub fn makes_runs(self) -> bool {
        self.is_regular() || self == Self::Wild
    }
}

/// A symbol's place in the design's list.
pub(crate) type SymbolId = u8;

#[derive(Clone, Debug)]
pub(crate) struct Symbol {
    pub id: String,
    pub name: Option<String>,
    pub kind: SymbolType,
    /// 1 for all but a multiplying wild or the symbol of a BOARD_MULTIPLIER. Where its cells draw theirs, the largest.
    pub multiplier: u64,
    pub multiplier_odds: Option<Drawn<u64>>,
    /// Of a symbol that is no SCATTER: what it pays by its count anywhere, in the form of `pays`.
    pub scatter_pays: Option<Vec<Units>>,
    pub is_anywhere_on_line: bool,
    /// The pay for each count from 0 to the largest listed one, if the symbol has `payouts`.
    pub pays: Option<Vec<Units>>,
    /// The smallest count for which `pays` has more than 0.
    pub fewest_paid: usize,
    /// The smallest count that is an event without a paytable price: the outcome that shows it sets its pay.
    pub unpriced_from: Option<usize>,
}

impl Symbol {
    /// What the paytable gives for `count` of this symbol.
    #[inline]
    pub fn pay(&self, count: usize) -> Units {
        self.pays.as_deref().map_or(0, |pays| by_count(pays, count))
    }

    /// What `count` of this symbol pay anywhere on the board.
    #[inline]
    pub fn pay_anywhere(&self, count: usize) -> Units {
        match self.kind {
            SymbolType::Scatter | SymbolType::AnyPosition => self.pay(count),
            _ => self.scatter_pays.as_deref().map_or(0, |pays| by_count(pays, count)),
        }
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
pub(crate) fn by_count(table: &[u64], count: usize) -> u64 {
    table.get(count).or(table.last()).copied().unwrap_or(0)
}

/// Spreads entries such as `{"3": 5, "5": 20}` over every count up to the last. No board shows more than 100 of a
/// symbol, so later counts are left out.
pub(crate) fn count_table<T: Copy>(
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
pub(crate) fn mask(symbols: &[Symbol], test: &dyn Fn(&Symbol) -> bool) -> u64 {
    symbols.iter().enumerate().filter(|(_, symbol)| test(symbol)).map(|(index, _)| 1 << index).sum()
}

/// The place of the symbol with an id.
pub(crate) fn lookup(symbols: &[Symbol], id: &str) -> Option<SymbolId> {
    symbols.iter().position(|symbol| symbol.id == id).map(|index| index as SymbolId)
}

/// The message that no symbol has an id.
pub(crate) fn unknown(symbols: &[Symbol], id: &str) -> Message {
    unknown_symbol(id, symbols.iter().map(|symbol| symbol.id.as_str()))
}

pub(crate) fn find(symbols: &[Symbol], id: &str, path: impl Display, findings: &mut Findings) -> Option<SymbolId> {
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
pub(crate) fn find_typed(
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

/// `multiplying` are the ids that a BOARD_MULTIPLIER names.
pub(crate) fn compile(
    configs: &[SymbolConfig],
    multiplying: &[&str],
    money: Money,
    findings: &mut Findings,
) -> Option<Vec<Symbol>> {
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
        compile_one(config, multiplying, &path, money, findings)
    };
    Some(configs.iter().enumerate().map(symbol).collect())
}

/// Checks the id of a symbol or an outcome.
pub(crate) fn check_id(id: &str, is_taken: bool, path: &dyn Display, findings: &mut Findings) {
    let path = format_args!("{path}.id");
    if id.trim().is_empty() {
        findings.error(Code::InvalidValue, path, msg!("The id is empty. Write one."));
    } else if is_taken {
        findings.error(Code::DuplicateId, path, msg!("The id \"{0}\" is used twice. Rename one.", id));
    }
}

pub(crate) fn compile_one(
    config: &SymbolConfig,
    multiplying: &[&str],
    path: &dyn Display,
    money: Money,
    findings: &mut Findings,
) -> Symbol {
    let kind = config.kind;
    let scale = if kind.makes_runs() { Money::UNITS_PER_COIN } else { money.units_per_bet() };
    let pays_path = format_args!("{path}.payouts");
    let mut pays = config.payouts.as_ref().map(|entries| pay_table(entries, scale, &pays_path, findings));
    let scatter_path = format_args!("{path}.scatterPayouts");
    let in_bets = |entries| pay_table(entries, money.units_per_bet(), &scatter_path, findings);
    let mut scatter_pays = config.scatter_payouts.as_ref().map(in_bets);
    if kind == SymbolType::Scatter
        && scatter_pays.is_some()
        && std::mem::replace(&mut pays, scatter_pays.take()).is_some()
    {
        findings.warn(
            Code::Unused,
            pays_path,
            msg!("On a SCATTER, scatterPayouts replaces payouts. Remove one of them."),
        );
    }
    let pays_something = pays.iter().flatten().any(|&pay| pay > 0);
    // An empty list says on purpose that the wild pays nothing.
    if kind == SymbolType::Wild && pays.as_ref().is_some_and(|pays| !pays.is_empty()) && !pays_something {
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
    let drawn = Drawn::multiplier(config.multiplier.as_ref(), &multiplier_path, findings);
    let mut multiplier = drawn.largest();
    if multiplier > 1 && kind != SymbolType::Wild && !multiplying.contains(&config.id.as_str()) {
        findings.error(
            Code::Conflict,
            multiplier_path,
            msg!("Only a WILD or the symbol of a BOARD_MULTIPLIER has a multiplier. Remove it or change the type."),
        );
        multiplier = 1;
    }
    if let Some(weights) = &config.visual_weights {
        for (state, weight) in [("BASE", weights.base), ("FREE", weights.free)] {
            bounds::not_negative(weight.unwrap_or(0.0), format_args!("{path}.visualWeights.{state}"), findings);
        }
    }
    Symbol {
        id: config.id.clone(),
        name: config.name.clone(),
        kind,
        multiplier,
        multiplier_odds: drawn.fixed().is_none().then_some(drawn),
        scatter_pays,
        is_anywhere_on_line: config.anywhere_on_line == Some(true),
        fewest_paid: pays.iter().flatten().position(|&pay| pay > 0).unwrap_or(usize::MAX),
        pays,
        unpriced_from: None,
    }
}

/// A [`count_table`] of pays, in units of which `scale` make one of the pays as written.
pub(crate) fn pay_table(entries: &Keyed<f64>, scale: Units, path: &dyn Display, findings: &mut Findings) -> Vec<Units> {
    count_table(entries, path, findings, |pay, at, findings| whole_units(pay, scale, at, findings))
}
