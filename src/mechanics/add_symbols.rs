//! ADD_SYMBOLS: some different cells become a symbol, chosen evenly among those that show neither it nor a SCATTER.
//!
//! ```json
//! { "type": "ADD_SYMBOLS", "symbolId": "W", "count": { "0": 18, "2": 1, "5": 1 }, "reels": [1, 2, 3] }
//! ```

use super::multipliers::land;
use super::{Context, Counting, Modifier};
use crate::digest::Digest;
use crate::error::{Code, Findings, Message, listed, msg, percent};
use crate::limits;
use crate::paytable::{BLANK, Board, CellSet, Drawn, NumberOrOdds, Paytable, SymbolId, SymbolType, dealt_symbol, has};
use crate::read::declare::{records, tag};
use crate::rng::{Draw, Site};

tag!(AddSymbolsType = "ADD_SYMBOLS");

records! {
    /// Some cells, chosen at random, become a symbol.
    pub(crate) struct AddSymbolsConfig {
        /// ADD_SYMBOLS.
        #[allow(dead_code, reason = "the reader goes by it")]
        "type" => kind: AddSymbolsType,
        /// The symbol that is added.
        "symbolId" => symbol: String,
        /// How many cells, or the odds of each number.
        "count" => count: NumberOrOdds,
        /// The reels that can get it, counted from 0. Default: all.
        "reels" => reels: Option<Vec<u64>>,
    }
}

#[derive(Debug)]
pub(crate) struct AddSymbols {
    pub symbol: SymbolId,
    pub count: Drawn<u64>,
    /// A bit for each reel that can get it.
    reels: u64,
    /// A bit for each symbol that it never replaces.
    spared: u64,
}

impl AddSymbolsConfig {
    pub fn compile(
        &self,
        &Context { paytable, cols, path, .. }: &Context,
        findings: &mut Findings,
    ) -> Option<AddSymbols> {
        let symbol = dealt_symbol(&paytable.symbols, &self.symbol, &format_args!("{path}.symbolId"), findings);
        let count = Drawn::number(&self.count, 0, limits::CELLS as u64, &format_args!("{path}.count"), findings);
        let reels = self.reels.clone().unwrap_or_else(|| (0..cols as u64).collect());
        if reels.is_empty() || reels.iter().any(|&col| col >= cols as u64) {
            let text = msg!(
                "grid.cols is {0}. List at least one of those reels. A file counts them from 0: write 0 to {1}.",
                cols,
                cols - 1
            );
            findings.error(Code::InvalidValue, format_args!("{path}.reels"), text);
            return None;
        }
        let spared = paytable.symbols_where(|symbol| symbol.kind == SymbolType::Scatter) | 1 << symbol?;
        Some(AddSymbols {
            symbol: symbol?,
            count: count?,
            reels: reels.iter().fold(0, |bits, col| bits | 1 << col),
            spared,
        })
    }
}

impl AddSymbols {
    /// Whether a cell on a reel can be chosen.
    pub fn is_open(&self, col: usize, cell: SymbolId) -> bool {
        self.reels >> col & 1 != 0 && cell != BLANK && !has(self.spared, cell)
    }

    /// The chance that one particular choice of `chosen` cells is made, among `open` that could be.
    pub fn chance_of_choice(&self, open: u64, chosen: u64) -> f64 {
        let counts = self.count.each().filter(|&(count, _)| count.min(open) == chosen);
        let choices: f64 = (0..chosen).map(|taken| (open - taken) as f64 / (taken + 1) as f64).product();
        counts.fold(0.0, |sum, (_, chance)| sum + chance) / choices
    }
}

impl Modifier for AddSymbols {
    fn change(&self, paytable: &Paytable, board: &mut Board, draw: &mut dyn Draw) {
        let rows = board.rows;
        for _ in 0..self.count.draw(Site::Modifier, draw) {
            // A cell that has been chosen shows the symbol, and so is no longer open.
            let mut open = (0..board.cells.len()).filter(|&cell| self.is_open(cell / rows, board.cells[cell].symbol));
            let count = open.clone().count();
            let Some(cell) = (count > 0).then(|| open.nth(draw.even(Site::Modifier, count))).flatten() else { return };
            board.cells[cell] = land(paytable, self.symbol, draw);
        }
    }

    fn adds(&self) -> &[SymbolId] {
        std::slice::from_ref(&self.symbol)
    }

    fn draws(&self) -> bool {
        true
    }

    fn counting(&self) -> Option<Counting<'_>> {
        Some(Counting::AddSymbols(self))
    }

    fn digest(&self, digest: &mut Digest) {
        self.count.digest(digest.bytes("ADD_SYMBOLS").number(self.symbol.into()).number(self.reels));
    }

    fn describe(&self, paytable: &Paytable) -> Message {
        let odds = self.count.each().map(|(count, chance)| format!("{count} ({}%)", percent(chance)));
        msg!(
            "Cells on the reels {0} that show no scatter become {1}, chosen at random. Their number is {2}.",
            listed(self.reels.each().map(|col| col + 1)),
            paytable.symbol(self.symbol).id,
            self.count.fixed().map_or_else(|| listed(odds), |count| count.to_string())
        )
    }
}
