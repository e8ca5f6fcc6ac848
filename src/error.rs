//! What can go wrong, and how it is told: where, why, and what to change.

use std::fmt;

use serde::Serialize;

/// Builds a [`Message`] from an English template with `{0}`, `{1}`, … and its arguments.
///
/// The template doubles as the key by which a front end translates the message, so it must be a literal, and the
/// arguments must be names and numbers rather than English phrases.
macro_rules! msg {
    ($template:literal $(, $arg:expr)* $(,)?) => {
        $crate::error::Message::new($template, &[$(&$arg as &dyn ::std::fmt::Display),*])
    };
}
pub(crate) use msg;

/// Declares a result type: plain data with camelCase keys, to which a later release may add fields.
macro_rules! output {
    ($($(#[$meta:meta])* pub struct $name:ident $fields:tt)*) => {$(
        #[derive(Clone, Debug, PartialEq, serde::Serialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(rename_all = "camelCase")]
        #[non_exhaustive]
        $(#[$meta])*
        pub struct $name $fields
    )*};
}
pub(crate) use output;

/// The kind of an [`Issue`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
#[non_exhaustive]
#[expect(missing_docs, reason = "docs/design-format.md describes each code")]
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
}

output! {
    /// A text for people, in English and in parts that can be translated.
    pub struct Message {
        /// The whole text, in English.
        pub message: String,
        /// The text with `{0}`, `{1}`, … in place of `args`: the key for a translation.
        pub template: &'static str,
        /// The names and numbers in the text.
        pub args: Vec<String>,
    }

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

impl Message {
    pub(crate) fn new(template: &'static str, args: &[&dyn fmt::Display]) -> Self {
        let args: Vec<String> = args.iter().map(|arg| shorten(arg.to_string())).collect();
        let mut pieces = template.split('{');
        let mut message = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let filled = piece.split_once('}').and_then(|(n, rest)| Some((args.get(n.parse::<usize>().ok()?)?, rest)));
            match filled {
                Some((arg, rest)) => message.extend([arg, rest]),
                None => message.extend(["{", piece]),
            }
        }
        Self { message, template, args }
    }
}

/// Keeps a huge value from a file out of a message.
fn shorten(text: String) -> String {
    match text.char_indices().nth(200) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}

/// A figure for a message: at most `digits` significant digits, without trailing zeros.
pub(crate) fn figure(value: f64, digits: usize) -> f64 {
    format!("{value:.*e}", digits.saturating_sub(1)).parse().unwrap_or(value)
}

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

/// Gathers the errors and warnings of one design, so that all are reported at once.
#[derive(Debug, Default)]
pub(crate) struct Findings {
    pub errors: Vec<Issue>,
    pub warnings: Vec<Issue>,
    /// How many of `errors` are values that could not be read.
    unreadable: usize,
}

impl Findings {
    /// Enough for a fault in every outcome of two full tables; it bounds what a file of junk can cost.
    const MOST: usize = 20_000;
    /// With more unreadable values than this, a few follow-on errors are not worth a quadratic search.
    const MOST_COMPARED: usize = 200;

    /// Records an error, unless it may merely follow from a value at that place that could not be read.
    pub fn error(&mut self, code: Code, path: impl fmt::Display, text: Message) {
        let issue = Issue::new(code, path, text);
        let mut unreadable = self.errors.iter().take(self.unreadable.min(Self::MOST_COMPARED));
        let follows = unreadable.any(|e| contains(&e.path, &issue.path) || contains(&issue.path, &e.path));
        // A limit is named however many other faults there are.
        let room = if code == Code::Limit { 2 * Self::MOST } else { Self::MOST };
        if (!follows || code == Code::Limit) && self.errors.len() < room {
            self.errors.push(issue);
        }
    }

    pub fn warn(&mut self, code: Code, path: impl fmt::Display, text: Message) {
        if self.warnings.len() < Self::MOST {
            self.warnings.push(Issue::new(code, path, text));
        }
    }

    /// Marks the errors so far as values that could not be read.
    pub fn end_reading(&mut self) {
        self.unreadable = self.errors.len();
    }
}

/// Whether `inner` is the path `outer` or lies within it.
fn contains(outer: &str, inner: &str) -> bool {
    inner.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
}
