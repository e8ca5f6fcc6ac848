//! Bet modes: an ante bet starts with a paid spin in another state, and a bought feature with an award.
//!
//! ```json
//! { "betModes": [{ "id": "ante", "cost": 1.25, "state": "ANTE" },
//!                { "id": "buy", "cost": 100, "award": { "feature": "FREE", "spins": 10 }, "maxWin": 2000 }] }
//! ```

use super::awards::AwardList;
use crate::read::declare::records;

records! {
    /// One way to start a round.
    pub(crate) struct BetModeConfig {
        /// Its id. The mode `base` exists without being listed.
        "id" => id: String,
        /// The price of a round, × bet. Wins stay multiples of the bet. Default 1.
        "cost" => cost: Option<f64>,
        /// The state of its paid spin. Default BASE.
        "state" => state: Option<String>,
        /// In place of a paid spin: what the round starts with.
        "award" => award: Option<AwardList>,
        /// The most that a round can win, × bet. Default, and with null: the design's cap.
        "maxWin" => max_win: Option<f64>,
    }
}
