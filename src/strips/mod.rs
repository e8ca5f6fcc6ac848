//! Strips to order: laid out from counts, and changed a few stops at a time until they meet targets.
//!
//! A [`reel`] knows which changes keep its feel, and a [`draft`] is a game with some of them made. [`moves`] lists the
//! changes that the locks allow, [`price`] says what each does, and [`search`] chooses among them, after
//! [`feature_rate`] has set how often the feature comes.

mod counts;
mod draft;
mod feature_rate;
mod make;
mod moves;
mod price;
mod reel;
mod report;
mod search;
mod side_effects;
mod solver;

pub use counts::{CountOptions, CountRow, SetCountsOptions, StripCounts, set_counts, strip_counts};
pub use make::{MadeStrips, MakeStripsOptions, make_strips};
pub use report::{SolveStripsOptions, StopChange, StripDraft, StripMove, StripProgress, StripSolution, WeightChange};
pub(crate) use solver::{Watcher, solve_in_turn};
pub use solver::{solve_strips, solve_strips_with};
