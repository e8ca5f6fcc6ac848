//! The rules of format version 2, a file each: its fields, its checks and how it is played.
//!
//! A new modifier is a file that implements [`Modifier`], and a line in the list below. It is then played, replayed,
//! sampled and shown. It is counted exactly only if it also says how.

pub(crate) mod add_symbols;
pub(crate) mod adjacent;
pub(crate) mod anywhere_on_line;
pub(crate) mod cell_weights;
pub(crate) mod expand;
pub(crate) mod feature_limits;
pub(crate) mod full_reels;
pub(crate) mod heights;
pub(crate) mod mixed_pays;
mod modifier;
pub(crate) mod multipliers;
pub(crate) mod mystery;
pub(crate) mod own_ways;
pub(crate) mod reel_sets;
pub(crate) mod scatter_wilds;
pub(crate) mod state_symbols;
pub(crate) mod stop_weights;
pub(crate) mod wild_combine;

pub(crate) use modifier::{Context, Counting, Modifier};

modifier::register! {
    "MYSTERY" => Mystery(mystery::MysteryConfig),
    "ADD_SYMBOLS" => AddSymbols(add_symbols::AddSymbolsConfig),
    "EXPAND" => Expand(expand::ExpandConfig),
    "FULL_REELS" => FullReels(full_reels::FullReelsConfig),
}
