//! The rules of format version 2, a file each: its fields, its checks and how it is played.
//!
//! A new modifier is a file that implements [`Modifier`], and a line in the list below. It is then played, replayed,
//! sampled and shown. It is counted exactly only if it also says how.

pub(crate) mod add_symbols;
pub(crate) mod adjacent;
pub(crate) mod anywhere;
pub(crate) mod anywhere_on_line;
pub(crate) mod awards;
pub(crate) mod bet_modes;
pub(crate) mod board_multiplier;
pub(crate) mod book;
pub(crate) mod cascade;
pub(crate) mod cell_multipliers;
pub(crate) mod cell_weights;
pub(crate) mod clusters;
pub(crate) mod double;
pub(crate) mod expand;
pub(crate) mod feature_limits;
pub(crate) mod features;
pub(crate) mod full_reels;
pub(crate) mod heights;
pub(crate) mod hold_and_win;
pub(crate) mod memory;
pub(crate) mod mixed_pays;
mod modifier;
pub(crate) mod multipliers;
pub(crate) mod mystery;
pub(crate) mod own_ways;
pub(crate) mod prizes;
pub(crate) mod reel_sets;
pub(crate) mod scatter_wilds;
pub(crate) mod state_symbols;
pub(crate) mod sticky;
pub(crate) mod stop_weights;
pub(crate) mod triggers;
pub(crate) mod wild_combine;

use crate::error::{Code, Findings, Message, msg};
use crate::limits;
use crate::paytable::bounds;
pub(crate) use modifier::{Context, Counting, Modifier};

modifier::register! {
    "MYSTERY" => Mystery(mystery::MysteryConfig),
    "ADD_SYMBOLS" => AddSymbols(add_symbols::AddSymbolsConfig),
    "EXPAND" => Expand(expand::ExpandConfig),
    "FULL_REELS" => FullReels(full_reels::FullReelsConfig),
    "BOARD_MULTIPLIER" => BoardMultiplier(board_multiplier::BoardMultiplierConfig),
    "CELL_MULTIPLIERS" => CellMultipliers(cell_multipliers::CellMultipliersConfig),
    "STICKY" => Sticky(sticky::StickyConfig),
    "BOOK" => Book(book::BookConfig),
    "DOUBLE" => Double(double::DoubleConfig),
}

/// Checks a list of multipliers with one for each step, from the first.
fn ladder(multipliers: &[u64], path: &str, findings: &mut Findings) -> Option<Vec<u64>> {
    if multipliers.is_empty() {
        findings.error(Code::Missing, path, msg!("List at least one multiplier."));
    }
    if multipliers.is_empty() || !bounds::at_most(multipliers.len(), limits::BOARDS as usize, path, findings) {
        return None;
    }
    let checked = |(step, &n)| bounds::within(n, 0, limits::FACTOR, format_args!("{path}[{step}]"), findings);
    multipliers.iter().enumerate().map(checked).collect()
}

pub(crate) fn past_reels(count: usize, cols: usize) -> Message {
    msg!("grid.cols is {0}, so the entry for {1} has no effect. Remove it.", cols, count)
}
