//! Gathers the issues of every layer that can be checked without building pools.

use crate::analysis::{RoundPools, StoredRounds};
use crate::design::Scope;
use crate::error::{Findings, Issue};
use crate::load::check;
use crate::output::output;
use crate::pools::SpinOdds;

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
    let (game, Findings { mut errors, warnings, .. }) = check(design.as_ref(), Scope::All);
    // Stale frozen pools do not stop a design from loading, so that it can be frozen again.
    if let Some(game) = game.filter(|game| errors.is_empty() && game.pools.frozen.is_some()) {
        let of_spins = (!game.is_reel_game()).then(|| SpinOdds::new(&game, None).err()).flatten();
        let mut modes = game.modes.iter().filter(|mode| mode.has_table());
        let stale =
            of_spins.or_else(|| modes.find_map(|mode| RoundPools::new(&game, mode, StoredRounds::Any(None)).err()));
        errors.extend(stale.into_iter().flat_map(|error| error.issues));
    }
    Validation { valid: errors.is_empty(), errors, warnings }
}
