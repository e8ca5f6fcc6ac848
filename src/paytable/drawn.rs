//! A value that is fixed, or drawn by odds such as `{"2": 60, "3": 30, "10": 1}`.

use std::fmt::Display;
use std::sync::Arc;

use super::symbols::{check_id, find};
use super::{Symbol, SymbolId, SymbolType, bounds};
use crate::digest::Digest;
use crate::error::{Code, Findings, listed, msg, percent};
use crate::limits;
use crate::read::Keyed;
use crate::read::declare::either;
use crate::rng::{Draw, Odds, Site};

either! {
    /// A whole number, or odds: an object from each number to its weight.
    NumberOrOdds { Odds(Keyed<f64>) if is_object, Number(u64) }
}

#[derive(Clone, Debug)]
pub(crate) struct Drawn<T> {
    /// Those with a weight above 0, in rising order, so that the order of a file's keys has no effect on a draw.
    values: Vec<T>,
    /// `None` for a fixed value, which takes no draw.
    odds: Option<Arc<Odds>>,
}

/// Whether weights can be drawn by. If not, says why.
pub(crate) fn check_weights(weights: &[f64], path: &dyn Display, findings: &mut Findings) -> bool {
    let total: f64 = weights.iter().map(|weight| weight.max(0.0)).sum();
    if total >= limits::EXACT as f64 {
        findings.error(Code::Limit, path, msg!("The weights add up past the limit of 2^53. Scale them down."));
    } else if total == 0.0 {
        findings.error(Code::InvalidValue, path, msg!("The weights add up to 0. Give one a weight above 0."));
    }
    total > 0.0 && total < limits::EXACT as f64 && weights.iter().all(|&weight| weight >= 0.0)
}

/// Checks a list of at most `limit` entries that each have an id and a weight, and returns their odds.
pub(crate) fn odds_of_list(
    entries: &[(&str, f64)],
    limit: usize,
    path: &dyn Display,
    findings: &mut Findings,
) -> Option<Odds> {
    if !bounds::at_most(entries.len(), limit, path, findings) {
        return None;
    }
    for (index, &(id, weight)) in entries.iter().enumerate() {
        let path = format_args!("{path}[{index}]");
        check_id(id, entries[..index].iter().any(|other| other.0 == id), &path, findings);
        bounds::not_negative(weight, format_args!("{path}.weight"), findings);
    }
    let weights: Vec<f64> = entries.iter().map(|entry| entry.1).collect();
    check_weights(&weights, path, findings).then(|| Odds::new(weights))
}

impl<T: Copy + Ord + Into<u64>> Drawn<T> {
    pub fn always(value: T) -> Self {
        Self { values: vec![value], odds: None }
    }

    /// `entries` are in rising order, and some weight is above 0.
    pub fn by_weights(entries: impl Iterator<Item = (T, f64)>) -> Self {
        let (values, weights) = entries.filter(|&(_, weight)| weight > 0.0).unzip();
        Self { values, odds: Some(Arc::new(Odds::new(weights))) }
    }

    fn compile(
        entries: &Keyed<f64>,
        path: &dyn Display,
        findings: &mut Findings,
        value_of: &dyn Fn(&str, &dyn Display, &mut Findings) -> Option<T>,
    ) -> Option<Self> {
        if !bounds::at_most(entries.0.len(), limits::ODDS, path, findings) {
            return None;
        }
        let mut by_value = std::collections::BTreeMap::new();
        for (key, weight) in &entries.0 {
            let path = format_args!("{path}.{key}");
            bounds::not_negative(*weight, path, findings);
            if value_of(key, &path, findings).is_some_and(|value| by_value.insert(value, *weight).is_some()) {
                findings.error(Code::DuplicateKey, path, msg!("The value {0} is listed twice. Keep one.", key));
            }
        }
        let weights: Vec<f64> = entries.0.iter().map(|entry| entry.1).collect();
        if !check_weights(&weights, path, findings) || by_value.len() < weights.len() {
            return None;
        }
        Some(Self::by_weights(by_value.into_iter()))
    }

    /// The value, unless it is drawn.
    pub fn fixed(&self) -> Option<T> {
        self.odds.is_none().then(|| self.values[0])
    }

    pub fn odds(&self) -> Option<&Odds> {
        self.odds.as_deref()
    }

    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn largest(&self) -> T {
        self.values[self.values.len() - 1]
    }

    #[inline(always)]
    pub fn draw(&self, site: Site, draw: &mut (impl Draw + ?Sized)) -> T {
        match &self.odds {
            Some(odds) => self.values[draw.weighted(site, odds)],
            None => self.values[0],
        }
    }

    /// Each value with its chance.
    pub fn each(&self) -> impl Iterator<Item = (T, f64)> + Clone {
        let chance = |index| self.odds.as_ref().map_or(1.0, |odds| odds.probability(index));
        self.values.iter().enumerate().map(move |(index, &value)| (value, chance(index)))
    }

    pub fn mean(&self) -> f64 {
        self.each().map(|(value, chance)| value.into() as f64 * chance).sum()
    }

    pub fn digest(&self, digest: &mut Digest) {
        self.values.iter().fold(digest.number(self.values.len() as u64), |digest, &value| digest.number(value.into()));
        digest.weights(self.odds().map_or(&[], Odds::weights));
    }
}

impl Drawn<u64> {
    /// Whole numbers from `least` to `limit`.
    pub fn number(
        config: &NumberOrOdds,
        least: u64,
        limit: u64,
        path: &dyn Display,
        findings: &mut Findings,
    ) -> Option<Self> {
        match config {
            NumberOrOdds::Number(n) => bounds::within(*n, least, limit, path, findings).map(Self::always),
            NumberOrOdds::Odds(entries) => Self::compile(entries, path, findings, &|key, path, findings| {
                let Ok(n) = key.trim().trim_matches(['x', 'X', '×']).parse() else {
                    findings.error(
                        Code::InvalidValue,
                        path,
                        msg!("The key \"{0}\" is no whole number. Write one, with its weight as the value.", key),
                    );
                    return None;
                };
                bounds::within(n, least, limit, path, findings)
            }),
        }
    }

    /// A multiplier; 1 by default.
    pub fn multiplier(config: Option<&NumberOrOdds>, path: &dyn Display, findings: &mut Findings) -> Self {
        config.and_then(|config| Self::number(config, 1, limits::FACTOR, path, findings)).unwrap_or(Self::always(1))
    }
}

impl Drawn<SymbolId> {
    /// Odds by symbol id.
    pub fn symbol(
        entries: &Keyed<f64>,
        symbols: &[Symbol],
        path: &dyn Display,
        findings: &mut Findings,
    ) -> Option<Self> {
        Self::compile(entries, path, findings, &|id, path, findings| dealt_symbol(symbols, id, path, findings))
    }

    /// Each id with its chance, for a message.
    pub fn describe(&self, symbols: &[Symbol]) -> String {
        listed(self.each().map(|(id, chance)| format!("{} {}%", symbols[usize::from(id)].id, percent(chance))))
    }
}

/// The symbol with an id, at a place from which chance puts it on the board.
pub(crate) fn dealt_symbol(
    symbols: &[Symbol],
    id: &str,
    path: &dyn Display,
    findings: &mut Findings,
) -> Option<SymbolId> {
    let symbol = find(symbols, id, path, findings)?;
    if symbols[usize::from(symbol)].kind == SymbolType::AnyPosition {
        let text =
            msg!("\"{0}\" is an ANY_POSITION symbol, which only its own outcome may show. Make it a SCATTER.", id);
        findings.error(Code::Conflict, path, text);
    }
    Some(symbol)
}
