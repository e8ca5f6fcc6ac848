//! Checks of single numbers.

use std::fmt::Display;

use crate::error::{Code, Findings, grouped, msg};
use crate::limits;

/// A whole number of at least `least`. Above `limit` it is a `LIMIT` error.
pub(crate) fn within(n: u64, least: u64, limit: u64, path: impl Display, findings: &mut Findings) -> Option<u64> {
    if n < least {
        findings.error(Code::InvalidValue, path, msg!("Write {0} or more, not {1}.", least, n));
    } else if n > limit {
        findings.error(Code::Limit, path, msg!("{0} is past the limit of {1}. Lower it.", grouped(n), grouped(limit)));
    }
    (least..=limit).contains(&n).then_some(n)
}

/// Whether a list is within its limit.
pub(crate) fn at_most(length: usize, limit: usize, path: impl Display, findings: &mut Findings) -> bool {
    if length > limit {
        findings.error(
            Code::Limit,
            path,
            msg!("This list has {0} items, past the limit of {1}.", grouped(length), grouped(limit)),
        );
    }
    length <= limit
}

/// A number of coins or a multiplier; 1 by default.
pub(crate) fn factor(n: Option<u64>, path: impl Display, findings: &mut Findings) -> u64 {
    n.and_then(|n| within(n, 1, limits::FACTOR, path, findings)).unwrap_or(1)
}

pub(crate) fn positive(value: f64, path: impl Display, findings: &mut Findings) -> bool {
    if value <= 0.0 {
        findings.error(Code::InvalidValue, path, msg!("Write a number above 0, not {0}.", value));
    }
    value > 0.0
}

pub(crate) fn not_negative(value: f64, path: impl Display, findings: &mut Findings) -> bool {
    if value < 0.0 {
        findings.error(Code::InvalidValue, path, msg!("Write {0} or more, not {1}.", 0, value));
    }
    value >= 0.0
}
