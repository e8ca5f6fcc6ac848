//! The crate's API as release 0.1.0 had it. This file must keep compiling, so never edit a line of it: a later release
//! adds a file of its own.
#![expect(dead_code, reason = "the compiler is the test")]

use std::convert::identity;
use std::fmt::{Debug, Display};
use std::panic::{RefUnwindSafe, UnwindSafe};

use serde::Serialize;
use serde_json::Value;
use slotmath::*;

fn functions<Bytes: AsRef<[u8]>>() {
    let _: fn(&Game, &AnalyzeOptions) -> Result<Analysis> = analyze;
    let _: fn(&Game, &BankrollOptions) -> Result<Bankroll> = bankroll;
    let _: fn(&Game, &PoolOptions) -> Result<Pools> = build_pools;
    let _: fn(&Game, f64, u64, &CompareOptions) -> Result<RtpComparison> = compare_rtp;
    let _: fn(&Game, &DistributionOptions) -> Result<Distribution> = estimate_distribution;
    let _: fn(&Game, &[Vec<String>], &EvaluateOptions) -> Result<Evaluation> = evaluate;
    let _: fn(&Game, &FreezeOptions) -> Result<Value> = freeze_pools;
    let _: fn(&Game, &PriceOptions) -> Result<BonusBuy> = price_feature;
    let _: fn(Bytes, &StripOptions) -> Result<Strips> = read_strips;
    let _: fn(&Game, &RoundOptions) -> Result<RoundDistribution> = round_distribution;
    let _: fn(&Game, &SimulateOptions) -> Result<Report> = simulate;
    let _: fn(&Game, &SolveOptions) -> Result<Solution> = solve;
    let _: fn(&Game, &VariantOptions) -> Result<Variants> = solve_variants;
    let _: fn(&Game, &SimulateOptions) -> Result<Spins> = spins;
    let _: fn(Bytes, &SuggestOptions) -> Result<Suggestion> = suggest_ranges;
    let _: fn(&Game, &BridgeOptions) -> Result<Solution> = to_outcome_game;
    let _: fn(Bytes) -> Validation = validate;
}

fn methods<Bytes: AsRef<[u8]>>() {
    let _: fn(AnalyzeOptions, Pools) -> AnalyzeOptions = AnalyzeOptions::pools;
    let _: fn(AnalyzeOptions, f64) -> AnalyzeOptions = AnalyzeOptions::min_rtp;
    let _: fn(AnalyzeOptions, f64) -> AnalyzeOptions = AnalyzeOptions::max_top_win_odds;
    let _: fn(BankrollOptions, f64) -> BankrollOptions = BankrollOptions::bankroll;
    let _: fn(BankrollOptions, u64) -> BankrollOptions = BankrollOptions::rounds;
    let _: fn(BankrollOptions, Pools) -> BankrollOptions = BankrollOptions::pools;
    let _: fn(BridgeOptions, u64) -> BridgeOptions = BridgeOptions::count;
    let _: fn(CompareOptions, Pools) -> CompareOptions = CompareOptions::pools;
    let _: fn(DistributionOptions, State) -> DistributionOptions = DistributionOptions::state;
    let _: fn(DistributionOptions, u64) -> DistributionOptions = DistributionOptions::samples;
    let _: fn(DistributionOptions, Seed) -> DistributionOptions = DistributionOptions::seed;
    let _: fn(EvaluateOptions, State) -> EvaluateOptions = EvaluateOptions::state;
    let _: fn(FreezeOptions, Pools) -> FreezeOptions = FreezeOptions::pools;
    let _: fn(&Game) -> String = Game::fingerprint;
    let _: fn(&Game) -> &Value = Game::design;
    let _: fn(&Game) -> &[Issue] = Game::warnings;
    let _: fn(Bytes) -> Result<Game> = Game::load;
    let _: fn(PoolOptions, u64) -> PoolOptions = PoolOptions::size;
    let _: fn(PoolOptions, Seed) -> PoolOptions = PoolOptions::seed;
    let _: fn(PoolOptions, State) -> PoolOptions = PoolOptions::state;
    let _: fn(PoolOptions, String) -> PoolOptions = PoolOptions::outcome_id;
    let _: fn(PriceOptions, f64) -> PriceOptions = PriceOptions::rtp;
    let _: fn(PriceOptions, Pools) -> PriceOptions = PriceOptions::pools;
    let _: fn(RoundOptions, Pools) -> RoundOptions = RoundOptions::pools;
    let _: fn(RoundOptions, bool) -> RoundOptions = RoundOptions::bonus_buy;
    let _: fn(RoundOptions, f64) -> RoundOptions = RoundOptions::confidence;
    let _: fn(RoundOptions, Vec<f64>) -> RoundOptions = RoundOptions::thresholds;
    let _: fn(SimulateOptions, u64) -> SimulateOptions = SimulateOptions::spins;
    let _: fn(SimulateOptions, Seed) -> SimulateOptions = SimulateOptions::seed;
    let _: fn(SimulateOptions, Pools) -> SimulateOptions = SimulateOptions::pools;
    let _: fn(SimulateOptions, bool) -> SimulateOptions = SimulateOptions::boards;
    let _: fn(SimulateOptions, bool) -> SimulateOptions = SimulateOptions::visual;
    let _: fn(SolveOptions, f64) -> SolveOptions = SolveOptions::rtp;
    let _: fn(SolveOptions, f64) -> SolveOptions = SolveOptions::hit_rate;
    let _: fn(SolveOptions, f64) -> SolveOptions = SolveOptions::trigger_rate;
    let _: fn(SolveOptions, f64) -> SolveOptions = SolveOptions::std_dev;
    let _: fn(SolveOptions, f64) -> SolveOptions = SolveOptions::feature_value;
    let _: fn(SolveOptions, Vec<String>) -> SolveOptions = SolveOptions::locked;
    let _: fn(SolveOptions, u64) -> SolveOptions = SolveOptions::total_weight;
    let _: fn(SolveOptions, Pools) -> SolveOptions = SolveOptions::pools;
    let _: fn(&Spins) -> &Seed = Spins::seed;
    let _: fn(&Spins) -> Progress = Spins::progress;
    let _: fn(&Spins) -> Option<Report> = Spins::report;
    let _: fn(&Game, &StakeOptions) -> Result<StakeExport> = StakeExport::new;
    let _: fn(&StakeExport) -> &StakeSummary = StakeExport::summary;
    let _: fn(&mut StakeExport) -> Result<String> = StakeExport::next_chunk;
    let _: fn(&StakeExport) -> usize = StakeExport::books_written;
    let _: fn(StakeOptions, u64) -> StakeOptions = StakeOptions::books;
    let _: fn(StakeOptions, u64) -> StakeOptions = StakeOptions::bonus_books;
    let _: fn(StakeOptions, Seed) -> StakeOptions = StakeOptions::seed;
    let _: fn(StakeOptions, Pools) -> StakeOptions = StakeOptions::pools;
    let _: fn(StripOptions, Vec<String>) -> StripOptions = StripOptions::symbols;
    let _: fn(StripOptions, bool) -> StripOptions = StripOptions::header;
    let _: fn(StripOptions, u64) -> StripOptions = StripOptions::reels;
    let _: fn(SuggestOptions, u64) -> SuggestOptions = SuggestOptions::count;
    let _: fn(VariantOptions, Vec<f64>) -> VariantOptions = VariantOptions::rtps;
    let _: fn(VariantOptions, f64) -> VariantOptions = VariantOptions::hit_rate;
    let _: fn(VariantOptions, f64) -> VariantOptions = VariantOptions::trigger_rate;
    let _: fn(VariantOptions, f64) -> VariantOptions = VariantOptions::std_dev;
    let _: fn(VariantOptions, f64) -> VariantOptions = VariantOptions::feature_value;
    let _: fn(VariantOptions, Vec<String>) -> VariantOptions = VariantOptions::locked;
    let _: fn(VariantOptions, u64) -> VariantOptions = VariantOptions::total_weight;
    let _: fn(VariantOptions, Pools) -> VariantOptions = VariantOptions::pools;
}

/// Each field is public and has exactly this type. A struct may gain fields.
macro_rules! fields {
    ($($name:ident { $($field:ident: $type:ty),* $(,)? })*) => {
        $(const _: fn(&mut $name) = |value| { $(let _: *mut $type = &raw mut value.$field;)* };)*
    };
}

fields! {
    Analysis {
        rtp: Rtp, hit_rate: Option<f64>, round_hit_rate: Option<f64>, trigger_rate: Option<f64>,
        expected_free_spins: Option<f64>, feature_value: Option<f64>, std_dev: Option<f64>, top_win: Option<Prize>,
        top_spin: Option<Prize>, bonus_buy: Option<BonusBuy>, pool_feature_value: Option<f64>,
        estimated: Vec<&'static str>, issues: Vec<Issue>, outcomes: OutcomeRows, combinations: Option<Combinations>,
        fingerprint: String,
    }
    AnalyzeOptions { pools: Option<Pools>, min_rtp: Option<f64>, max_top_win_odds: Option<f64> }
    BalanceBand { round: u64, p5: f64, p25: f64, p50: f64, p75: f64, p95: f64, bust: f64 }
    Bankroll {
        method: RoundMethod, bankroll: f64, rounds: u64, bust_probability: f64, ahead_probability: f64,
        median_rounds: u64, mean_balance: f64, bands: Vec<BalanceBand>, longest_dry_spell: f64, fingerprint: String,
    }
    BankrollOptions { bankroll: Option<f64>, rounds: Option<u64>, pools: Option<Pools> }
    BonusBuy { cost: f64, rtp: f64, average_win: f64, std_dev: f64, estimated: bool }
    BridgeOptions { count: Option<u64> }
    Combination {
        rule_type: RuleType, symbol_id: String, count: usize, multiplier: u64, pay: f64, hits: f64, cycle_hits: f64,
        ways: Option<f64>, rtp: f64, contribution: Option<f64>,
    }
    Combinations { base: Vec<Combination>, free: Vec<Combination> }
    CommonValue { value: f64, probability: f64 }
    CompareOptions { pools: Option<Pools> }
    Coverage {
        outcome_id: String, status: CoverageStatus, probability: Option<f64>, std_error: f64, avg: Option<f64>,
        nearest: Option<Nearest>, suggestion: Option<WidenedRange>, explanation: Option<Message>,
    }
    Distribution {
        method: DistributionMethod, min: f64, max: f64, avg: f64, std_dev: f64, histogram: Vec<HistogramBin>,
        most_common: Vec<CommonValue>, coverage: Vec<Coverage>,
    }
    DistributionOptions { state: Option<State>, samples: Option<u64>, seed: Option<Seed> }
    Error { code: Code, message: String, issues: Vec<Issue>, reachable: Option<Reachable> }
    EvaluateOptions { state: Option<State> }
    Evaluation { pay: f64, events: Vec<WinEvent>, triggers: bool }
    EventMetadata { direction: Option<&'static str>, multiplier: Option<f64>, ways: Option<f64> }
    FreezeOptions { pools: Option<Pools> }
    Gap { avg: f64, median: f64, max: u64 }
    HistogramBin { from: f64, to: f64, probability: f64 }
    Issue { code: Code, path: String, message: String, template: &'static str, args: Vec<String> }
    Message { message: String, template: &'static str, args: Vec<String> }
    Nearest { below: Option<f64>, above: Option<f64> }
    OutcomeCount { id: String, count: u64, frequency: f64, contribution: f64, gap: Option<Gap> }
    OutcomeCounts { base: Vec<OutcomeCount>, free: Vec<OutcomeCount> }
    OutcomeRow {
        id: String, kind: OutcomeType, probability: f64, target_avg: f64, actual_avg: Option<f64>,
        actual_value: Option<f64>, contribution: Option<f64>, difference: Option<f64>, boards: Option<usize>,
        trigger_share: f64, min_pay: Option<f64>, max_pay: Option<f64>,
    }
    OutcomeRows { base: Vec<OutcomeRow>, free: Vec<OutcomeRow> }
    Percentile { level: f64, win: f64 }
    Pool {
        outcome_id: String, min: Option<f64>, max: Option<f64>, avg: Option<f64>, trigger_share: f64,
        boards: Vec<PoolBoard>,
    }
    PoolBoard { grid: Grid, pay: f64, triggers: bool }
    PoolOptions { size: Option<u64>, seed: Option<Seed>, state: Option<State>, outcome_id: Option<String> }
    Pools { format_version: u64, fingerprint: String, base: Vec<Pool>, free: Vec<Pool> }
    PriceOptions { rtp: Option<f64>, pools: Option<Pools> }
    Prize { win: f64, probability: f64 }
    Progress { spins: u64, total: u64, rtp: f64 }
    Reachable { min: f64, max: f64 }
    Report {
        seed: Seed, base_spins: u64, free_spins: u64, total_bet: f64, total_win: f64, rtp: f64, base_rtp: f64,
        free_rtp: f64, confidence95: [f64; 2], hit_rate: f64, trigger_count: u64, trigger_rate: f64, std_dev: f64,
        max_win: f64, max_round_win: f64, evaluations: u64, mismatch_count: u64, outcomes: OutcomeCounts,
    }
    RoundDistribution {
        method: RoundMethod, step: f64, wins: Vec<Prize>, omitted: f64, mean: f64, std_dev: f64, cost: f64, rtp: f64,
        hit_rate: f64, percentiles: Vec<Percentile>, odds: Vec<WinOdds>, top_win: Option<Prize>,
        rtp_by_win: Vec<WinBand>, below_bet_share: f64, volatility: Volatility, rtp_bands: Vec<RtpBand>,
        estimated: Vec<&'static str>, fingerprint: String,
    }
    RoundOptions {
        pools: Option<Pools>, bonus_buy: Option<bool>, confidence: Option<f64>, thresholds: Option<Vec<f64>>,
    }
    Rtp { target: Option<Split>, actual: Option<Split> }
    RtpBand { rounds: f64, low: f64, high: f64 }
    RtpComparison {
        exact_rtp: Option<f64>, standard_error: Option<f64>, band95: Option<[f64; 2]>, z: Option<f64>, verdict: Verdict,
    }
    SimulateOptions {
        spins: Option<u64>, seed: Option<Seed>, pools: Option<Pools>, boards: Option<bool>, visual: Option<bool>,
    }
    Solution { design: Value, analysis: Analysis, weights: Weights, pool_feature_value: Option<f64> }
    SolveOptions {
        rtp: Option<f64>, hit_rate: Option<f64>, trigger_rate: Option<f64>, std_dev: Option<f64>,
        feature_value: Option<f64>, locked: Option<Vec<String>>, total_weight: Option<u64>, pools: Option<Pools>,
    }
    Spin {
        global_spin_index: u64, base_spin_index: u64, state: State, outcome_id: Option<String>, kind: OutcomeType,
        win_amount: f64, triggered_feature_id: String, pattern_source: PatternSource,
        win_condition_type: Option<RuleType>, generated_win_line: Option<usize>, anchors_count: usize,
        visual_requested_type: Effect, visual_applied_type: Effect, visual_applied: bool,
        visual_paylines_chosen: String, visual_attempts_used: usize, visual_guard_fail_reason: String,
        visual_seed: String, tease_eligible: bool, tease_chance_used: Option<f64>, tease_roll: Option<f64>,
        tease_blocked_by: TeaseBlock, visual_guard_fail_detail: String, visual_attempt_reasons: String,
        expected_win_amount: f64, evaluated_win_amount: Option<f64>, evaluation_match: Option<bool>,
        evaluated_event_count: Option<usize>, evaluated_rule_types: String, events_json: String, state_before: State,
        state_after: State, free_remaining_after: u64, scatter_count: Option<usize>, scatter_guard_applied: bool,
        scatter_attempts_used: u32, scatter_fallback_used: bool, any_pos_symbol_id: String,
        any_pos_target_count: Option<usize>, any_pos_actual_count: Option<usize>, any_pos_guard_applied: bool,
        any_pos_attempts_used: u32, any_pos_fallback_used: bool, grid: Option<Grid>, win_events: Vec<WinEvent>,
    }
    Split { base: f64, free: f64, total: f64 }
    StakeMode { name: &'static str, cost: f64, books: usize, rtp: f64, hit_rate: f64, std_dev: f64, max_win: f64 }
    StakeOptions { books: Option<u64>, bonus_books: Option<u64>, seed: Option<Seed>, pools: Option<Pools> }
    StakeSummary {
        fingerprint: String, engine_version: &'static str, seed: Seed, modes: Vec<StakeMode>, warnings: Vec<Issue>,
    }
    StripOptions { symbols: Option<Vec<String>>, header: Option<bool>, reels: Option<u64> }
    Strips { reels: Vec<Vec<String>>, header: Option<Vec<String>>, warnings: Vec<Issue> }
    SuggestOptions { count: Option<u64> }
    SuggestedOutcomes { base: Vec<SuggestedRange>, free: Vec<SuggestedRange> }
    SuggestedRange { id: String, kind: OutcomeType, min: f64, max: Option<f64>, weight: f64, probability: f64 }
    Suggestion { design: Value, outcomes: SuggestedOutcomes }
    Validation { valid: bool, errors: Vec<Issue>, warnings: Vec<Issue> }
    Variant { rtp: f64, solution: Solution }
    VariantOptions {
        rtps: Option<Vec<f64>>, hit_rate: Option<f64>, trigger_rate: Option<f64>, std_dev: Option<f64>,
        feature_value: Option<f64>, locked: Option<Vec<String>>, total_weight: Option<u64>, pools: Option<Pools>,
    }
    Variants { variants: Vec<Variant> }
    Volatility { confidence: f64, z: f64, index: f64 }
    Weights { base: Vec<f64>, free: Vec<f64> }
    WidenedRange { min: f64, max: Option<f64> }
    WinBand { from: f64, to: Option<f64>, probability: f64, rtp: f64 }
    WinEvent {
        event_id: String, rule_type: RuleType, win_amount: f64, paid_symbol_id: String, display_symbol_id: String,
        positions: Vec<[usize; 2]>, match_count: usize, payline_index: Option<usize>, metadata: EventMetadata,
    }
    WinOdds { at_least: f64, probability: Option<f64> }
}

/// These enums may gain variants.
fn open_enums() {
    let _ = [
        Code::Encoding,
        Code::Syntax,
        Code::DuplicateKey,
        Code::UnsupportedVersion,
        Code::Limit,
        Code::Missing,
        Code::InvalidValue,
        Code::InvalidOption,
        Code::UnknownKey,
        Code::UnknownSymbol,
        Code::UnknownOutcome,
        Code::DuplicateId,
        Code::Conflict,
        Code::Unsupported,
        Code::Unused,
        Code::ImpossibleBoard,
        Code::PayMismatch,
        Code::LegacyPatterns,
        Code::WildPaysNothing,
        Code::NoFreeOutcomes,
        Code::NoRetrigger,
        Code::EmptyPool,
        Code::ShortPool,
        Code::SkewedPool,
        Code::StalePools,
        Code::StaleFeatureValue,
        Code::EndlessFeature,
        Code::Estimated,
        Code::BoardMismatch,
        Code::Infeasible,
        Code::HighRtp,
        Code::LowRtp,
        Code::RareTopWin,
        Code::UncoveredPays,
        Code::PaytableOrder,
        Code::RepeatingBoards,
    ];
    let _ = [CoverageStatus::Ok, CoverageStatus::Low, CoverageStatus::None];
    let _ = [DistributionMethod::Exact, DistributionMethod::Sampled];
    let _ = [Effect::None, Effect::NearMiss, Effect::Tease];
    let _ = [OutcomeType::Win, OutcomeType::Loss, OutcomeType::Feature];
    let _ = [
        PatternSource::Generated,
        PatternSource::Legacy,
        PatternSource::Pool,
        PatternSource::Reels,
        PatternSource::None,
    ];
    let _ = [RoundMethod::Exact, RoundMethod::Binned, RoundMethod::Sampled];
    let _ = [RuleType::Line, RuleType::Ways, RuleType::Scatter, RuleType::AnyPosition];
    let _ = [
        TeaseBlock::None,
        TeaseBlock::NotEligible,
        TeaseBlock::ChanceMiss,
        TeaseBlock::Cooldown,
        TeaseBlock::RateLimit,
    ];
    let _ = [Verdict::Consistent, Verdict::Unusual, Verdict::Inconsistent, Verdict::Inconclusive];
}

/// These may not, since a program can match them without a wildcard.
fn exhaustive_enums(state: State, seed: Seed) {
    match state {
        State::Base | State::Free => {}
    }
    match seed {
        Seed::Number(number) => _ = identity::<i64>(number),
        Seed::Text(text) => _ = identity::<String>(text),
    }
}

fn aliases(grid: Grid, result: Result<u8>) -> (Vec<Vec<String>>, std::result::Result<u8, Error>) {
    (grid, result)
}

trait AutoTraits: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}
impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> AutoTraits for T {}

macro_rules! implemented {
    ($([$($bounds:tt)*]: $($name:ident),*;)*) => {$(
        const _: () = {
            const fn implements<T: $($bounds)*>() {}
            $(implements::<$name>();)*
        };
    )*};
}

implemented! {
    [Clone + Debug + PartialEq + Serialize + AutoTraits]:
        Analysis, Bankroll, Combination, Combinations, Coverage, Distribution, Evaluation, EventMetadata, Message,
        OutcomeCount, OutcomeCounts, OutcomeRow, OutcomeRows, Report, RoundDistribution, Solution, StakeMode,
        StakeSummary, Strips, SuggestedOutcomes, SuggestedRange, Suggestion, Validation, Variant, Variants, Weights,
        WinEvent;
    [Clone + Debug + Default + AutoTraits]:
        AnalyzeOptions, BankrollOptions, BridgeOptions, CompareOptions, DistributionOptions, EvaluateOptions,
        FreezeOptions, PoolOptions, PriceOptions, RoundOptions, SimulateOptions, SolveOptions, StakeOptions,
        StripOptions, SuggestOptions, VariantOptions;
    [Clone + Copy + Debug + PartialEq + Serialize + AutoTraits]:
        BalanceBand, BonusBuy, CommonValue, Gap, HistogramBin, Nearest, Percentile, Prize, Progress, Reachable, Rtp,
        RtpBand, RtpComparison, Split, Volatility, WidenedRange, WinBand, WinOdds;
    [Clone + Copy + Debug + PartialEq + Eq + Serialize + AutoTraits]:
        Code;
    [Clone + Copy + Debug + Default + Display + PartialEq + Eq + Serialize + AutoTraits]:
        CoverageStatus, DistributionMethod, Effect, OutcomeType, PatternSource, RoundMethod, RuleType, State,
        TeaseBlock, Verdict;
    [Clone + Debug + Display + PartialEq + Serialize + AutoTraits]:
        Error, Issue;
    [Clone + Debug + AutoTraits]:
        Game;
    [Clone + Debug + Default + PartialEq + Serialize + AutoTraits]:
        Pool, PoolBoard, Pools, Spin;
    [Clone + Debug + Default + Display + PartialEq + Eq + Serialize + AutoTraits]:
        Seed;
    [AutoTraits]:
        Spins;
    [Send + Unpin + UnwindSafe]:
        StakeExport;
    [std::error::Error + From<Issue>]:
        Error;
    [From<i64> + for<'a> From<&'a str>]:
        Seed;
    [Iterator<Item = Result<Spin>>]:
        Spins;
}
