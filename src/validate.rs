//! Gathers the issues of every layer that can be checked without building pools.

use crate::boards::built;
use crate::design;
use crate::error::{Error, Findings, Issue, Result, output};
use crate::game::Game;

output! {
    /// Everything that is wrong with a design, or doubtful.
    pub struct Validation {
        /// Whether there is no error.
        pub valid: bool,
        /// What must change before the design can be used.
        pub errors: Vec<Issue>,
        /// What is legal but may not be meant.
        pub warnings: Vec<Issue>,
    }
}

/// Checks a design file and reports all its faults at once. It never fails, and builds no pools.
pub fn validate(design: impl AsRef<[u8]>) -> Validation {
    let (_, Findings { errors, warnings, .. }) = check(design.as_ref(), Scope::All);
    Validation { valid: errors.is_empty(), errors, warnings }
}

impl Game {
    /// Reads and checks a design file: JSON in UTF-8 or UTF-16, in the current format or an imported one.
    ///
    /// # Errors
    /// With every fault that [`validate`] finds.
    pub fn load(design: impl AsRef<[u8]>) -> Result<Self> {
        Self::checked(check(design.as_ref(), Scope::All))
    }

    /// Loads the symbols and rules of a design whose outcome tables are missing or about to be replaced. The game has
    /// no outcomes, and serves only to look at its boards.
    pub(crate) fn load_paytable(design: impl AsRef<[u8]>) -> Result<Self> {
        Self::checked(check(design.as_ref(), Scope::Paytable))
    }

    fn checked((game, findings): (Option<Self>, Findings)) -> Result<Self> {
        Error::check(findings.errors)?;
        let mut game = game.expect("a design without errors compiles");
        game.warnings = findings.warnings;
        Ok(game)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Scope {
    All,
    Paytable,
}

fn check(bytes: &[u8], scope: Scope) -> (Option<Game>, Findings) {
    let mut findings = Findings::default();
    let game = design::read(bytes, &mut findings).and_then(|(json, mut design)| {
        if scope == Scope::Paytable {
            (design.tables, design.frozen) = (None, None);
        }
        Game::compile(json, design, &mut findings)
    });
    if let Some(game) = &game {
        built::check(game, &mut findings);
    }
    if scope == Scope::Paytable {
        findings.errors.retain(|issue| !issue.path.starts_with("outcomeTables"));
    }
    (game, findings)
}
