//! Gathers the issues of every layer that can be checked without building pools.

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
    let (_, Findings { errors, warnings, .. }) = check(design.as_ref());
    Validation { valid: errors.is_empty(), errors, warnings }
}

impl Game {
    /// Reads and checks a design file: JSON in UTF-8 or UTF-16, in the current format or an imported one.
    ///
    /// # Errors
    /// With every fault that [`validate`] finds.
    pub fn load(design: impl AsRef<[u8]>) -> Result<Self> {
        let (game, findings) = check(design.as_ref());
        Error::check(findings.errors)?;
        let mut game = game.expect("a design without errors compiles");
        game.warnings = findings.warnings;
        Ok(game)
    }
}

fn check(bytes: &[u8]) -> (Option<Game>, Findings) {
    let mut findings = Findings::default();
    let game = design::read(bytes, &mut findings).and_then(|(json, design)| Game::compile(json, design, &mut findings));
    (game, findings)
}
