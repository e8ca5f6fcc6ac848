//! A state's `triggers`: awards by a symbol's count of cells, of reels, or along each payline.
//!
//! ```json
//! { "triggers": [{ "symbolId": "S", "count": "CELLS", "awards": { "3": { "feature": "FREE", "spins": 10 } } }] }
//! ```

use std::fmt::Display;

use super::anywhere_on_line::needs_paylines;
use super::awards::{self, Award, AwardList, AwardTargets, Given, Giver};
use crate::digest::Digest;
use crate::error::{Code, Findings, msg};
use crate::limits;
use crate::paytable::symbols::find;
use crate::paytable::{CellSet, Paytable, SymbolId};
use crate::read::Keyed;
use crate::read::declare::{records, words};

records! {
    /// Awards by the count of a symbol.
    pub(crate) struct StateTrigger {
        /// The symbol, of any type.
        "symbolId" => symbol: String,
        /// What is counted. Default CELLS.
        "count" => count: Option<TriggerCount>,
        /// The only reels on which cells or reels count, from 0. Default: all.
        "reels" => reels: Option<Vec<u64>>,
        /// By count, from 0: the entry of the largest listed count that is not above it.
        "awards" => awards: Keyed<AwardList>,
    }
}

words! {
    /// What a trigger counts.
    pub(crate) enum TriggerCount {
        /// The cells that show the symbol.
        #[default]
        Cells = "CELLS",
        /// The reels that show it.
        Reels = "REELS",
        /// Its run from the left on each payline, without wilds. Each line gives its own award.
        Line = "LINE",
    }
}

#[derive(Clone, Debug)]
pub(crate) struct ListedTrigger {
    pub symbol: SymbolId,
    /// A bit for each symbol that counts.
    pub counted: u64,
    pub count: TriggerCount,
    /// A bit for each reel that counts, and for each of their cells.
    pub reels: u16,
    cells: u128,
    /// For each count, up to the last that is listed.
    pub awards: Vec<Vec<Award>>,
    /// The lowest count that gives anything.
    pub fewest: usize,
}

/// The grid on which a trigger is read.
#[derive(Clone, Copy)]
pub(crate) struct TriggerGrid<'a> {
    pub rows: usize,
    pub cols: usize,
    /// For each payline, the board index of its cell on each reel.
    pub lines: &'a [[u8; limits::GRID_SIDE]],
}

/// What a trigger is checked against.
pub(crate) struct TriggerContext<'a> {
    pub paytable: &'a Paytable,
    pub wilds_are_scatters: bool,
    pub grid: TriggerGrid<'a>,
    pub fewest_cells: usize,
    pub win_condition: &'a dyn Display,
    pub targets: &'a AwardTargets<'a>,
}

impl StateTrigger {
    pub fn compile(
        &self,
        context: &TriggerContext,
        path: &dyn Display,
        findings: &mut Findings,
    ) -> Option<ListedTrigger> {
        let (count, grid) = (self.count.unwrap_or_default(), context.grid);
        if count == TriggerCount::Line && grid.lines.is_empty() {
            findings.error(
                Code::Conflict,
                format_args!("{path}.count"),
                needs_paylines(&"count LINE", context.win_condition),
            );
        }
        let reels = self.reels(count, grid.cols, path, findings);
        let most = if count == TriggerCount::Cells { grid.rows } else { 1 } * reels.count_ones() as usize;
        let awards = self.awards(context, most, path, findings);
        let symbol = find(&context.paytable.symbols, &self.symbol, format_args!("{path}.symbolId"), findings)?;
        let counted = match count {
            TriggerCount::Cells => super::scatter_wilds::counted(context.paytable, context.wilds_are_scatters, symbol),
            TriggerCount::Reels | TriggerCount::Line => 1 << symbol,
        };
        Some(ListedTrigger::new((symbol, counted), count, reels, grid, awards))
    }

    fn reels(&self, count: TriggerCount, cols: usize, path: &dyn Display, findings: &mut Findings) -> u16 {
        let Some(listed) = &self.reels else { return (1 << cols) - 1 };
        if count == TriggerCount::Line {
            let text = msg!("With count LINE a run starts on the first reel, so it takes no reels. Remove them.");
            findings.error(Code::Conflict, format_args!("{path}.reels"), text);
        } else if listed.is_empty() {
            findings.error(
                Code::Missing,
                format_args!("{path}.reels"),
                msg!("List at least one reel, or leave this out for all."),
            );
        }
        let mut reels = 0;
        for (index, &reel) in listed.iter().enumerate() {
            if reel < cols as u64 {
                reels |= 1 << reel;
            } else {
                let text = msg!("A file counts reels from 0: write 0 to {0}, not {1}.", cols - 1, reel);
                findings.error(Code::InvalidValue, format_args!("{path}.reels[{index}]"), text);
            }
        }
        reels
    }

    fn awards(
        &self,
        context: &TriggerContext,
        most: usize,
        path: &dyn Display,
        findings: &mut Findings,
    ) -> Vec<Vec<Award>> {
        if self.awards.0.is_empty() {
            findings.error(Code::Missing, format_args!("{path}.awards"), msg!("List an award for at least one count."));
        }
        let mut listed: Vec<Option<Vec<Award>>> = vec![None];
        for (key, list) in &self.awards.0 {
            let path = format_args!("{path}.awards.{key}");
            let awards = list.compile(context.targets, Giver::Board(context.fewest_cells), &path, findings);
            match key.trim().parse::<usize>() {
                Err(_) => findings.error(
                    Code::InvalidValue,
                    path,
                    msg!("The key \"{0}\" is no count. Write a whole number from 0.", key),
                ),
                Ok(count) if count > most => {
                    findings.warn(
                        Code::Unused,
                        path,
                        msg!("This trigger counts up to {0}, so the award for {1} is never given.", most, count),
                    );
                }
                Ok(count) => {
                    listed.resize(listed.len().max(count + 1), None);
                    if listed[count].replace(awards).is_some() {
                        findings.error(
                            Code::DuplicateKey,
                            path,
                            msg!("The count {0} is listed twice. Keep one.", count),
                        );
                    }
                }
            }
        }
        let mut last = Vec::new();
        let spread = |awards: Option<Vec<Award>>| {
            last = awards.unwrap_or_else(|| last.clone());
            last.clone()
        };
        listed.into_iter().map(spread).collect()
    }
}

impl ListedTrigger {
    pub fn new(
        (symbol, counted): (SymbolId, u64),
        count: TriggerCount,
        reels: u16,
        grid: TriggerGrid,
        awards: Vec<Vec<Award>>,
    ) -> Self {
        let on_reel = |col: usize| (u128::of_cell(grid.rows) - 1) << (col * grid.rows);
        let cells = u64::from(reels).each().map(on_reel).sum();
        let fewest = awards.iter().position(|awards| !awards.is_empty()).unwrap_or(limits::CELLS + 1);
        Self { symbol, counted, count, reels, cells, awards, fewest }
    }

    pub fn awards_for(&self, count: usize) -> &[Award] {
        &self.awards[count.min(self.awards.len() - 1)]
    }

    /// Adds what a board gives to `given`. `showing` has the board's cells of some symbols, a bit each.
    pub fn give(&self, grid: TriggerGrid, showing: &dyn Fn(u64) -> u128, given: &mut Vec<Given>) {
        let shown = showing(self.counted) & self.cells;
        if shown.size() < self.fewest {
            return;
        }
        let mut give = |count: usize, cells: u128| {
            given.extend(self.awards_for(count).iter().map(|&award| Given::by_board(award, cells, grid.rows, showing)));
        };
        match self.count {
            TriggerCount::Cells => give(shown.size(), shown),
            TriggerCount::Reels => {
                let shows = |col: &usize| shown >> (col * grid.rows) & (u128::of_cell(grid.rows) - 1) != 0;
                give((0..grid.cols).filter(shows).count(), shown);
            }
            TriggerCount::Line => {
                for line in grid.lines {
                    let cells = line[..grid.cols].iter().map(|&cell| u128::of_cell(cell.into()));
                    let run: u128 = cells.take_while(|cell| shown & cell != 0).sum();
                    give(run.size(), run);
                }
            }
        }
    }

    pub fn digest(&self, digest: &mut Digest) {
        digest.bytes("trigger").number(self.counted).number(self.count as u64).number(self.reels.into());
        self.awards.iter().for_each(|list| awards::digest(list, digest));
    }
}
