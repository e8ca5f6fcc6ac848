//! Tells a slot-game designer exactly what their game pays.
//!
//! Load a design once with [`Game::load`], then ask it anything. The functions, options and results are those of the
//! npm package, in snake case.
//!
//! # The RTP of a design
//!
//! ```
//! use slotmath::{AnalyzeOptions, Game, analyze};
//!
//! let game = Game::load(r#"{
//!     "symbols": [{ "id": "GEM", "type": "HIGH", "payouts": { "3": 8 } }, { "id": "BLANK", "type": "BONUS" }],
//!     "gameRules": { "BASE": { "grid": { "rows": 1, "cols": 3 }, "paylines": [[0, 0, 0]] } },
//!     "outcomeTables": { "BASE": { "outcomes": [
//!         { "id": "LOSS", "weight": 7, "multiplierRange": { "min": 0, "max": 0 } },
//!         { "id": "WIN", "weight": 1, "multiplierRange": { "min": 2, "max": 10 } }
//!     ] } }
//! }"#)?;
//! let rtp = analyze(&game, &AnalyzeOptions::default())?.rtp;
//! // The range's midpoint is 6, but its only board pays 8.
//! assert_eq!(rtp.target.unwrap().total, 0.75);
//! assert_eq!(rtp.actual.unwrap().total, 1.0);
//! # Ok::<(), slotmath::Error>(())
//! ```
//!
//! # Weights for an RTP, and a simulation of the result
//!
//! ```
//! use slotmath::{Game, SimulateOptions, SolveOptions, simulate, solve};
//!
//! let game = Game::load(std::fs::read("examples/fixed-outcomes.json")?)?;
//! let solution = solve(&game, &SolveOptions::default().rtp(0.94))?;
//! let solved = Game::load(solution.design.to_string())?;
//! let report = simulate(&solved, &SimulateOptions::default().spins(100_000).seed(7.into()))?;
//! assert_eq!(report.base_spins, 100_000);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod boards;
mod count;
mod courses;
mod design;
mod digest;
mod error;
mod export;
mod game;
mod limits;
mod load;
mod mechanics;
mod output;
mod pay;
mod payoff;
mod paytable;
mod play;
mod pools;
mod present;
mod read;
mod rng;
mod round;
mod runtime;
mod sample;
#[cfg(feature = "schema")]
pub mod schema;
mod simulate;
mod solve;
mod strips;
mod tables;
mod validate;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use analysis::Character;
pub use analysis::{
    Analysis, AnalyzeOptions, BalanceBand, Bankroll, BankrollOptions, BonusBuy, BuyErrors, Combination, Combinations,
    OutcomeRow, OutcomeRows, Percentile, PriceOptions, Prize, RoundDistribution, RoundMethod, RoundOptions, Rtp,
    RtpBand, Split, StdErrors, Volatility, WinBand, WinOdds, analyze, bankroll, price_feature, round_distribution,
};
pub use analysis::{Breakdowns, DepthRow, RefineOptions, StateBreakdown, SymbolRow, analyze_to_precision};
pub use analysis::{
    FeatureErrors, FeatureLink, FeatureRow, FeatureType, ModeComparison, ModeOptions, ModeRow, PrizeRow, compare_modes,
};
pub use analysis::{
    ModifierDescription, Preview, PreviewOptions, PreviewWeights, ReelSetRow, RulesDescription, describe_rules,
};
pub use design::file::{OutcomeType, State};
pub use design::rename::{RenameOptions, rename_symbol};
pub use design::resolve::{ResolvedState, ResolvedStates, resolve_states};
pub use design::strips::{Counts, CountsOptions, read_counts};
pub use design::strips::{StripOptions, Strips, read_strips};
pub use error::{Code, Error, Issue, Message, Reachable, Result};
pub use export::{StakeExport, StakeMode, StakeOptions, StakeSummary};
pub use game::{Game, Grid};
pub use pay::{EvaluateOptions, Evaluation, EventMetadata, RuleType, WinEvent, evaluate};
pub use pools::{
    CommonValue, Coverage, CoverageStatus, Distribution, DistributionMethod, DistributionOptions, HistogramBin,
    Nearest, Pool, PoolBoard, Pools, WidenedRange,
};
pub use present::{Effect, TeaseBlock};
pub use read::Keyed;
pub use rng::Seed;
pub use runtime::{
    Award, CoveredCell, GameOptions, Play, PlayRoundOptions, PlayedBoard, Round, ServedGame, SpinPlay, TestVector,
    create_game,
};
pub use runtime::{AwardPlay, Coin, HoldAndWinPlay, PrizesPlay, Respin};
pub use simulate::{BigWinCount, FeatureCount};
pub use simulate::{
    CompareOptions, Gap, OutcomeCount, OutcomeCounts, PatternSource, Progress, Report, RtpComparison, SimulateOptions,
    Spin, Spins, Verdict, compare_rtp, simulate, spins,
};
pub use solve::{
    BridgeOptions, Solution, SolveOptions, SuggestOptions, SuggestedOutcomes, SuggestedRange, Suggestion, Variant,
    VariantOptions, Variants, Weights, solve, solve_variants, suggest_ranges, to_outcome_game,
};
pub use solve::{ModeCharacter, OutcomeOdds, TableUnit, solve_variants_with};
pub use strips::{
    CountOptions, CountRow, MadeStrips, MakeStripsOptions, SetCountsOptions, SolveStripsOptions, StopChange,
    StripCounts, StripDraft, StripMove, StripProgress, StripSolution, WeightChange, make_strips, set_counts,
    solve_strips, solve_strips_with, strip_counts,
};
pub use tables::{FreezeOptions, PoolOptions, build_pools, estimate_distribution, freeze_pools};
pub use validate::{Validation, validate};

/// What every export is stamped with, beside the design's fingerprint.
const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Runs the samples of the manual's Rust page.
#[cfg(doctest)]
#[doc = include_str!("../docs/rust.md")]
struct RustPage;
