//! Money as integers.

use std::fmt::Display;

use super::bounds;
use crate::error::{Code, Findings, msg};
use crate::limits;
use crate::read::declare::records;

records! {
    /// The bet.
    pub(crate) struct BetConfig {
        /// Money per round. Default 1.
        "baseBet" => base_bet: Option<f64>,
        /// The bets on offer.
        "betLevels" => levels: Option<Vec<f64>>,
        /// Coins in one bet. Line and ways pays are in coins. Default 1.
        "coins" => coins: Option<u64>,
        /// The most that a round can win, × bet.
        "maxWin" => max_win: Option<f64>,
    }
}

/// An amount in units of 1 ÷ (10,000 × coins) of the bet. One spin pays at most 2^53; totals need a `u128`.
pub(crate) type Units = u64;

/// A saturating product. WebAssembly needs a call to detect overflow, which small factors can do without.
#[inline]
pub(crate) fn times(a: u64, b: u64) -> u64 {
    #[cold]
    #[inline(never)]
    fn large(a: u64, b: u64) -> u64 {
        a.saturating_mul(b)
    }
    if (a | b) >> 32 == 0 { a * b } else { large(a, b) }
}

/// Converts between units, multiples of the bet, and money.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Money {
    pub base_bet: f64,
    pub coins: u64,
}

impl Money {
    pub const UNITS_PER_COIN: Units = 10_000;

    pub fn compile(config: Option<&BetConfig>, findings: &mut Findings) -> Self {
        let config = config.cloned().unwrap_or_default();
        for (index, &level) in config.levels.iter().flatten().enumerate() {
            bounds::positive(level, format_args!("betConfig.betLevels[{index}]"), findings);
        }
        let base_bet = config.base_bet.filter(|&bet| bounds::positive(bet, "betConfig.baseBet", findings));
        if base_bet.is_some_and(|bet| bet > limits::EXACT as f64) {
            findings.error(Code::Limit, "betConfig.baseBet", msg!("The bet is past the limit of 2^53."));
        }
        Self { base_bet: base_bet.unwrap_or(1.0), coins: bounds::factor(config.coins, "betConfig.coins", findings) }
    }

    pub fn units_per_bet(self) -> Units {
        Self::UNITS_PER_COIN * self.coins
    }

    /// Units, or a total or mean of them, as a multiple of the bet.
    pub fn in_bets(self, units: f64) -> f64 {
        units / self.units_per_bet() as f64
    }

    /// Units as money.
    pub fn amount(self, units: f64) -> f64 {
        // Multiplying first keeps 3 × 0.1 at 0.3 wherever the bet has few decimals.
        let bet = snap(self.base_bet * Self::UNITS_PER_COIN as f64);
        units * bet / (self.units_per_bet() * Self::UNITS_PER_COIN) as f64
    }

    /// A multiple of the bet in units, which need not be whole.
    pub fn in_units(self, bets: f64) -> f64 {
        snap(bets * self.units_per_bet() as f64)
    }

    /// A multiple of the bet as whole units.
    pub fn units(self, bets: f64, path: impl Display, findings: &mut Findings) -> Option<Units> {
        whole_units(bets, self.units_per_bet(), path, findings)
    }

    /// A number of coins as whole units.
    pub fn coin_units(coins: f64, path: impl Display, findings: &mut Findings) -> Option<Units> {
        whole_units(coins, Self::UNITS_PER_COIN, path, findings)
    }

    pub fn positive_units(self, bets: f64, path: &str, findings: &mut Findings) -> Option<Units> {
        bounds::positive(bets, path, findings).then(|| self.units(bets, path, findings))?
    }
}

/// Removes the error of binary fractions from a product that is meant to be whole.
fn snap(product: f64) -> f64 {
    let whole = product.round();
    if (product - whole).abs() <= whole.abs() * 8.0 * f64::EPSILON { whole } else { product }
}

/// `value × scale` where that is a whole number within the limit.
pub(super) fn whole_units(value: f64, scale: Units, path: impl Display, findings: &mut Findings) -> Option<Units> {
    let units = snap(value * scale as f64);
    if !bounds::not_negative(value, &path, findings) {
        None
    } else if units > limits::EXACT as f64 {
        findings.error(Code::Limit, path, msg!("This is past the limit of 2^53 units for one spin. Lower it."));
        None
    } else if units != units.trunc() {
        findings.error(Code::InvalidValue, path, msg!("{0} has more than 4 decimals. Round it.", value));
        None
    } else {
        Some(units as Units)
    }
}
