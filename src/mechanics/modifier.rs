//! What a modifier can do to a spin.

use std::fmt::{Debug, Display};
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::add_symbols::AddSymbols;
use super::book::Book;
use super::expand::Expand;
use super::full_reels::FullReels;
use super::memory::Memory;
use super::mystery::Mystery;
use crate::digest::Digest;
use crate::error::{Message, msg};
use crate::paytable::{Board, Paytable, SymbolId};
use crate::rng::Draw;

/// Hooks into a spin, which run in this order. Each runs for all of a state's modifiers before the next.
pub(crate) trait Modifier: Debug + Send + Sync + RefUnwindSafe {
    /// Changes the board that was dealt.
    fn change(&self, _paytable: &Paytable, _board: &mut Board, _draw: &mut dyn Draw) {}

    /// Changes a board whose gaps a cascade has filled.
    fn change_again(&self, _paytable: &Paytable, _board: &mut Board, _draw: &mut dyn Draw) {}

    /// Changes the copy of the board on which wins are read. Scatters are counted on `dealt`.
    fn cover(&self, _dealt: &Board, _priced: &mut Board) {}

    /// For lines and ways, once the board is covered: a symbol, and the one of which each of its cells counts as two.
    fn counts_twice(&self) -> Option<(SymbolId, SymbolId)> {
        None
    }

    /// The multiplier on the board's wins.
    fn multiplier(&self, _dealt: &Board) -> u64 {
        1
    }

    /// A bound on [`Modifier::multiplier`].
    fn largest_multiplier(&self) -> u64 {
        1
    }

    /// What a position is worth after a win on one earlier board, on two, and so on.
    fn position_values(&self) -> Option<&[u64]> {
        None
    }

    /// The multiplier on all the wins of a spin that has any, by the cells on its last board that it [acts on](Modifier::acts_on).
    fn final_multiplier(&self, _last: &Board, _memory: &mut Memory) -> u64 {
        1
    }

    /// Whether it uses one of the two hooks above, which look past a single board.
    fn spans_boards(&self) -> bool {
        false
    }

    /// Keeps something of a spin's last board for the next spin of its feature.
    fn keep(&self, _last: &Board, _memory: &mut Memory) {}

    /// Whether it reads or changes the [`Memory`].
    fn keeps(&self) -> bool {
        false
    }

    /// The symbol without which it does nothing.
    fn acts_on(&self) -> Option<SymbolId> {
        None
    }

    /// The symbols that it can put on a board.
    fn adds(&self) -> &[SymbolId] {
        &[]
    }

    /// Whether it takes draws.
    fn draws(&self) -> bool {
        false
    }

    /// How it is counted reel by reel. Without that, a game too large to enumerate is sampled.
    fn counting(&self) -> Option<Counting<'_>> {
        None
    }

    /// Adds its type and all its settings to a fingerprint, which replay tokens store.
    fn digest(&self, digest: &mut Digest);

    /// The rule in a sentence.
    fn describe(&self, paytable: &Paytable) -> Message;
}

/// The modifiers that the exact counter can follow.
#[derive(Clone, Copy)]
pub(crate) enum Counting<'a> {
    Mystery(&'a Mystery),
    AddSymbols(&'a AddSymbols),
    Expand(&'a Expand),
    FullReels(&'a FullReels),
    Book(&'a Book),
    /// It does nothing to a feature's first spin.
    Sticky(SymbolId),
}

/// What a modifier is checked against.
pub(crate) struct Context<'a> {
    pub paytable: &'a Paytable,
    pub cols: usize,
    pub has_drawn_heights: bool,
    /// The `winCondition`, as it is written.
    pub win_condition: &'a str,
    /// Where its state's cascade is written, if there is one.
    pub cascade: Option<&'a str>,
    /// The modifiers that are listed before it.
    pub earlier: &'a [Arc<dyn Modifier>],
    /// Where the modifier is written.
    pub path: &'a dyn Display,
}

impl Context<'_> {
    /// The message that a modifier of this type cannot be played with the cascade, if there is one.
    pub fn cascade_conflict(&self, name: &str) -> Option<Message> {
        self.cascade.map(|cascade| msg!("{0} cannot be played with {1}. Remove one of them.", name, cascade))
    }
}

/// Declares the modifiers of a design file by their `type`, with their reader and their compiler.
macro_rules! register {
    ($($word:literal => $variant:ident($config:ty),)*) => {
        /// A rule that changes a board or what it pays.
        #[derive(Clone, Debug, Default)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(untagged))]
        pub(crate) enum ModifierConfig {
            $($variant($config),)*
            /// Stands in for one that could not be read.
            #[default]
            #[cfg_attr(feature = "schema", schemars(skip))]
            Faulty,
        }

        impl $crate::read::Read for ModifierConfig {
            fn read(value: &mut serde_json::Value, reader: &mut $crate::read::Reader) -> Option<Self> {
                match reader.tag(value, &[$($word),*])? {
                    $($word => $crate::read::Read::read(value, reader).map(Self::$variant),)*
                    _ => None,
                }
            }
        }

        impl ModifierConfig {
            pub fn compile(
                &self,
                context: &Context,
                findings: &mut $crate::error::Findings,
            ) -> Option<std::sync::Arc<dyn Modifier>> {
                match self {
                    $(Self::$variant(config) => Some(std::sync::Arc::new(config.compile(context, findings)?)),)*
                    Self::Faulty => None,
                }
            }
        }
    };
}
pub(super) use register;
