//! FULL_REELS: a board's wins are multiplied by its longest run of adjacent reels that are wholly one symbol.
//!
//! ```json
//! { "type": "FULL_REELS", "multipliers": { "3": 3, "4": 4, "5": 5 }, "symbolIds": ["PLUM", "PEAR"], "fromLeft": true }
//! ```

use std::collections::BTreeMap;

use super::{Context, Counting, Modifier};
use crate::digest::Digest;
use crate::error::{Code, Findings, Message, listed, msg};
use crate::limits;
use crate::paytable::symbols::find;
use crate::paytable::{Board, Paytable, SymbolId, bounds, has};
use crate::read::Keyed;
use crate::read::declare::{records, tag};

tag!(FullReelsType = "FULL_REELS");

records! {
    /// A multiplier on a board's wins, by its adjacent reels that are wholly one and the same symbol, unexpanded.
    pub(crate) struct FullReelsConfig {
        /// FULL_REELS.
        #[allow(dead_code, reason = "the reader goes by it")]
        "type" => kind: FullReelsType,
        /// By the length of the longest run. The count 0 and the multiplier 0 are allowed.
        "multipliers" => multipliers: Keyed<u64>,
        /// The symbols that count. Default: all.
        "symbolIds" => symbols: Option<Vec<String>>,
        /// Whether the run must start on the first reel. Default false.
        "fromLeft" => from_left: Option<bool>,
    }
}

#[derive(Debug)]
pub(crate) struct FullReels {
    /// For each length of run, from 0 to the number of reels.
    pub multipliers: Vec<u64>,
    /// A bit for each symbol that counts.
    pub symbols: u64,
    pub from_left: bool,
}

/// The full reels among the first reels of a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct FullRun {
    /// The symbol and the length of the run that reaches the last of them.
    open: Option<(SymbolId, u8)>,
    longest: u8,
}

impl FullReelsConfig {
    pub fn compile(
        &self,
        &Context { paytable, cols, path, .. }: &Context,
        findings: &mut Findings,
    ) -> Option<FullReels> {
        let mut by_count = BTreeMap::new();
        for (key, multiplier) in &self.multipliers.0 {
            let path = format_args!("{path}.multipliers.{key}");
            let multiplier = bounds::within(*multiplier, 0, limits::FACTOR, path, findings).unwrap_or(1);
            match key.trim().parse::<usize>() {
                Ok(count) if count > cols => findings.warn(Code::Unused, path, super::past_reels(count, cols)),
                Ok(count) if by_count.insert(count, multiplier).is_none() => {}
                Ok(count) => {
                    findings.error(Code::DuplicateKey, path, msg!("The count {0} is listed twice. Keep one.", count))
                }
                Err(_) => findings.error(
                    Code::InvalidValue,
                    path,
                    msg!("The key \"{0}\" is no number of reels. Write a whole number from 0.", key),
                ),
            }
        }
        if self.multipliers.0.is_empty() {
            findings.error(
                Code::Missing,
                format_args!("{path}.multipliers"),
                msg!("List the multiplier for at least one number of reels."),
            );
        }
        if self.symbols.as_ref().is_some_and(Vec::is_empty) {
            findings.error(Code::Missing, format_args!("{path}.symbolIds"), msg!("List at least one symbol."));
        }
        let mut bit = |(index, id): (usize, &String)| {
            find(&paytable.symbols, id, format_args!("{path}.symbolIds[{index}]"), findings).map_or(0, |id| 1 << id)
        };
        let named = self.symbols.as_ref().map(|ids| ids.iter().enumerate().fold(0, |bits, id| bits | bit(id)));
        Some(FullReels {
            multipliers: (0..=cols)
                .map(|count| by_count.range(..=count).next_back().map_or(1, |entry| *entry.1))
                .collect(),
            symbols: named.unwrap_or(paytable.symbols_where(|_| true)),
            from_left: self.from_left == Some(true),
        })
    }
}

impl FullReels {
    /// The run after the reel `col`, which is wholly the symbol `filled` if it is full.
    pub fn extend(&self, run: FullRun, col: usize, filled: Option<SymbolId>) -> FullRun {
        let open = filled.filter(|&symbol| has(self.symbols, symbol)).and_then(|symbol| match run.open {
            Some((same, length)) if same == symbol => Some((symbol, length + 1)),
            _ => (col == 0 || !self.from_left).then_some((symbol, 1)),
        });
        FullRun { open, longest: open.map_or(run.longest, |(_, length)| length.max(run.longest)) }
    }

    /// The multiplier of a whole board.
    pub fn of_run(&self, run: FullRun) -> u64 {
        self.multipliers[usize::from(run.longest)]
    }
}

impl Modifier for FullReels {
    fn multiplier(&self, dealt: &Board) -> u64 {
        self.of_run(dealt.reels().enumerate().fold(FullRun::default(), |run, (col, reel)| {
            self.extend(run, col, Some(reel[0].symbol).filter(|&top| reel.iter().all(|cell| cell.symbol == top)))
        }))
    }

    fn largest_multiplier(&self) -> u64 {
        self.multipliers.iter().copied().fold(1, u64::max)
    }

    fn counting(&self) -> Option<Counting<'_>> {
        Some(Counting::FullReels(self))
    }

    fn digest(&self, digest: &mut Digest) {
        digest.bytes("FULL_REELS").numbers(&self.multipliers).number(self.symbols).number(self.from_left.into());
    }

    fn describe(&self, paytable: &Paytable) -> Message {
        let counting = paytable.each_symbol().filter(|&(id, _)| has(self.symbols, id));
        let symbols = listed(counting.map(|(_, symbol)| &symbol.id));
        let entries = self.multipliers.iter().enumerate().filter(|&(_, &multiplier)| multiplier != 1);
        let table = listed(entries.map(|(count, multiplier)| format!("{count}: ×{multiplier}")));
        if self.from_left {
            msg!(
                "Wins are multiplied by the number of reels from the left that are full of one symbol ({0}). The symbols that count: {1}.",
                table,
                symbols
            )
        } else {
            msg!(
                "Wins are multiplied by the number of adjacent reels that are full of one symbol ({0}). The symbols that count: {1}.",
                table,
                symbols
            )
        }
    }
}
