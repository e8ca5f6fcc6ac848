//! Exact figures of a game.

mod advice;
mod analyze;
mod bankroll;
mod breakdown;
mod buy;
mod cap;
mod chance;
mod character;
mod combinations;
mod counted_rtp;
mod describe;
mod dry_spell;
mod features;
mod fourier;
mod graph;
mod lattice;
mod law;
mod modes;
mod playable;
mod preview;
mod price;
mod pricer;
mod rare_top;
mod refine;
mod report;
mod round;
mod round_errors;
mod round_law;
mod round_report;
mod round_table;
mod rows;
mod rtp_band;
pub(crate) mod search;
mod series;
mod std_errors;
mod top;
mod uncovered;
mod walk;
mod wins;

pub use analyze::analyze;
pub(crate) use analyze::of_round_table;
pub(crate) use analyze::{analysis_of, round_hit_rate};
pub use bankroll::{BalanceBand, Bankroll, BankrollOptions, bankroll};
pub use breakdown::{Breakdowns, DepthRow, StateBreakdown, SymbolRow};
pub(crate) use buy::bought_spins;
pub use buy::{BonusBuy, BuyErrors};
pub(crate) use chance::distribution_by_chance;
pub use character::Character;
pub(crate) use character::RoundOdds;
pub use combinations::{Combination, Combinations};
pub(crate) use combinations::{cycle, in_cycle};
pub(crate) use counted_rtp::{RtpCounter, first_board_trigger_rate};
pub use describe::{ModifierDescription, ReelSetRow, RulesDescription, describe_rules};
pub use features::{FeatureErrors, FeatureLink, FeatureRow, FeatureType, PrizeRow};
pub(crate) use lattice::{Spin, common_step};
pub use modes::{ModeComparison, ModeOptions, ModeRow, compare_modes};
pub(crate) use playable::Playable;
pub(crate) use preview::Previewer;
pub use preview::{PreviewOptions, PreviewWeights};
pub use price::{PriceOptions, price_feature};
pub(crate) use pricer::{Pricer, RoundMoments};
#[cfg(target_arch = "wasm32")]
pub(crate) use refine::{Job, Refinement};
pub use refine::{RefineOptions, analyze_to_precision};
pub use report::Preview;
pub use report::{Analysis, AnalyzeOptions, Rtp, Split};
pub use round::round_distribution;
pub use round_report::{Percentile, RoundDistribution, RoundMethod, RoundOptions, Volatility, WinBand, WinOdds};
pub(crate) use round_table::{RoundPools, StoredRounds, surveyed_rounds};
pub use rows::{OutcomeRow, OutcomeRows};
pub use rtp_band::RtpBand;
pub use std_errors::StdErrors;
pub use top::Prize;

use crate::error::{Code, Error, Result, msg};

/// Checks an option that is a rate or an amount.
pub(crate) fn not_negative(option: Option<f64>, path: &str) -> Result<()> {
    match option {
        Some(value) if !(value >= 0.0 && value.is_finite()) => {
            Err(Error::new(Code::InvalidOption, path, msg!("Write a number that is not negative, not {0}.", value)))
        }
        _ => Ok(()),
    }
}
