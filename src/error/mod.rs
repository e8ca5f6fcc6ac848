//! What can go wrong, and how it is told: where, why, and what to change.

mod findings;
mod message;

use std::fmt;

use serde::Serialize;

use crate::output::output;
pub(crate) use findings::Findings;
pub use message::Message;
use message::shorten;
pub(crate) use message::{figure, grouped, listed, msg, one_in, percent};

/// The kind of an [`Issue`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
#[non_exhaustive]
#[expect(missing_docs, reason = "docs/issues.md describes each code")]
pub enum Code {
    Encoding,
    Syntax,
    DuplicateKey,
    UnsupportedVersion,
    Limit,
    Missing,
    InvalidValue,
    InvalidOption,
    UnknownKey,
    UnknownSymbol,
    UnknownOutcome,
    DuplicateId,
    Conflict,
    Unsupported,
    Unused,
    ImpossibleBoard,
    PayMismatch,
    LegacyPatterns,
    WildPaysNothing,
    NoFreeOutcomes,
    NoRetrigger,
    EmptyPool,
    ShortPool,
    SkewedPool,
    StalePools,
    StaleFeatureValue,
    EndlessFeature,
    Estimated,
    BoardMismatch,
    Infeasible,
    HighRtp,
    LowRtp,
    RareTopWin,
    UncoveredPays,
    PaytableOrder,
    RepeatingBoards,
    OutcomeCollapsed,
    StakeLimit,
    EndlessCascade,
    StaleReplay,
    UnknownFeature,
    ModesDiffer,
    Bridged,
}

output! {
    /// One fault of a design or of a call, or one piece of advice.
    pub struct Issue {
        /// The kind of issue.
        pub code: Code,
        /// The place, such as `outcomeTables.BASE.outcomes[3].weight`; empty for the file as a whole.
        pub path: String,
        /// What is wrong and what to change, in English.
        pub message: String,
        /// The message with `{0}`, `{1}`, … in place of `args`: the key for a translation.
        pub template: &'static str,
        /// The names and numbers in the message.
        pub args: Vec<String>,
    }

    /// The values that a target could take instead.
    #[derive(Copy)]
    pub struct Reachable {
        /// The lowest.
        pub min: f64,
        /// The highest.
        pub max: f64,
    }

    /// Why a call failed.
    pub struct Error {
        /// The code of the first issue.
        pub code: Code,
        /// The first few issues, a line each.
        pub message: String,
        /// Every fault that was found; never empty.
        pub issues: Vec<Issue>,
        /// With `INFEASIBLE`: what is in reach.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub reachable: Option<Reachable>,
    }
}

/// The result of any call that can fail.
pub type Result<T> = std::result::Result<T, Error>;

impl Issue {
    pub(crate) fn new(code: Code, path: impl fmt::Display, text: Message) -> Self {
        let Message { message, template, args } = text;
        Self { code, path: shorten(path.to_string()), message, template, args }
    }
}

impl fmt::Display for Issue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.path.is_empty() {
            write!(f, "{}: ", self.path)?;
        }
        f.write_str(&self.message)
    }
}

impl Error {
    /// An error with one issue.
    pub(crate) fn new(code: Code, path: impl fmt::Display, text: Message) -> Self {
        Issue::new(code, path, text).into()
    }

    /// Fails with all the issues, if there are any.
    pub(crate) fn check(issues: Vec<Issue>) -> Result<()> {
        const SHOWN: usize = 10;
        let Some(first) = issues.first() else { return Ok(()) };
        let mut lines: Vec<String> = issues.iter().take(SHOWN).map(Issue::to_string).collect();
        if issues.len() > SHOWN {
            lines.push(format!("… and {} more", issues.len() - SHOWN));
        }
        Err(Self { code: first.code, message: lines.join("\n"), issues, reachable: None })
    }
}

impl From<Issue> for Error {
    fn from(issue: Issue) -> Self {
        Self { code: issue.code, message: issue.to_string(), issues: vec![issue], reachable: None }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
