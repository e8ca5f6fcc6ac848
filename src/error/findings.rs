//! All the faults of one design.

use std::fmt;

use super::{Code, Issue, Message};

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
        if self.takes_errors() || code == Code::Limit {
            self.add_error(Issue::new(code, path, text));
        }
    }

    /// Like [`Findings::error`], for an issue that has been made already.
    pub fn add_error(&mut self, issue: Issue) {
        let code = issue.code;
        // A limit is named however many other faults there are.
        if self.errors.len() >= if code == Code::Limit { 2 * Self::MOST } else { Self::MOST } {
            return;
        }
        let mut unreadable = self.errors.iter().take(self.unreadable.min(Self::MOST_COMPARED));
        let follows = unreadable.any(|e| contains(&e.path, &issue.path) || contains(&issue.path, &e.path));
        if !follows || code == Code::Limit {
            self.errors.push(issue);
        }
    }

    pub fn warn(&mut self, code: Code, path: impl fmt::Display, text: Message) {
        if self.takes_warnings() {
            self.warnings.push(Issue::new(code, path, text));
        }
    }

    /// Whether another error would be kept. If not, it need not be looked for.
    pub fn takes_errors(&self) -> bool {
        self.errors.len() < Self::MOST
    }

    pub fn takes_warnings(&self) -> bool {
        self.warnings.len() < Self::MOST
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
