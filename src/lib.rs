//! Tells a slot-game designer exactly what their game pays.
#![allow(dead_code, unused_imports, reason = "the layers that use these are being added")]

mod analysis;
mod boards;
mod design;
mod digest;
mod error;
mod export;
mod feature;
mod game;
mod limits;
mod pay;
mod pools;
mod present;
mod rng;
#[cfg(feature = "schema")]
pub mod schema;
mod simulate;
mod solve;
mod validate;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use analysis::{
    Analysis, AnalyzeOptions, BalanceBand, Bankroll, BankrollOptions, BonusBuy, OutcomeRow, OutcomeRows, Percentile,
    PriceOptions, Prize, RoundDistribution, RoundMethod, RoundOptions, Rtp, RtpBand, Split, Volatility, WinBand,
    WinOdds, analyze, bankroll, price_feature, round_distribution,
};
pub use analysis::{Combination, Combinations};
pub use design::file::{OutcomeType, State};
pub use design::strips::{StripOptions, Strips, read_strips};
pub use error::{Code, Error, Issue, Message, Reachable, Result};
pub use export::{StakeExport, StakeMode, StakeOptions, StakeSummary};
pub use game::{Game, Grid};
pub use pay::{EvaluateOptions, Evaluation, EventMetadata, RuleType, WinEvent, evaluate};
pub use pools::{
    CommonValue, Coverage, CoverageStatus, Distribution, DistributionMethod, DistributionOptions, FreezeOptions,
    HistogramBin, Nearest, Pool, PoolBoard, PoolOptions, Pools, WidenedRange, build_pools, estimate_distribution,
    freeze_pools,
};
pub use present::{Effect, TeaseBlock};
pub use rng::Seed;
pub use simulate::{
    CompareOptions, Gap, OutcomeCount, OutcomeCounts, PatternSource, Progress, Report, RtpComparison, SimulateOptions,
    Spin, Spins, Verdict, compare_rtp, simulate, spins,
};
pub use solve::{
    BridgeOptions, Solution, SolveOptions, SuggestOptions, SuggestedOutcomes, SuggestedRange, Suggestion, Variant,
    VariantOptions, Variants, Weights, solve, solve_variants, suggest_ranges, to_outcome_game,
};
pub use validate::{Validation, validate};
