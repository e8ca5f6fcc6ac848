//! From the bytes of a file to a game.

use crate::boards::built;
use crate::design::{self, Scope};
use crate::error::{Error, Findings, Result};
use crate::game::Game;

impl Game {
    /// Reads and checks a design file: JSON in UTF-8 or UTF-16, in the current format or an imported one.
    ///
    /// # Errors
    /// With every fault that [`validate`](crate::validate) finds, but for stale frozen pools.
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

/// Reads and compiles as much as it can, and finds every fault.
pub(crate) fn check(bytes: &[u8], scope: Scope) -> (Option<Game>, Findings) {
    let mut findings = Findings::default();
    let read = design::read(bytes, scope, &mut findings);
    let game = read.and_then(|(json, design)| Game::compile(json, design, &mut findings));
    if let Some(game) = &game {
        built::check(game, &mut findings);
    }
    if scope == Scope::Paytable {
        findings.errors.retain(|issue| !issue.path.starts_with("outcomeTables"));
    }
    (game, findings)
}
