//! BOOK: one symbol is drawn for a whole feature, and pays on every payline by the number of reels that show it.
//!
//! ```json
//! { "type": "BOOK", "weights": { "A": 1, "B": 3 } }
//! ```

use super::anywhere_on_line::needs_paylines;
use super::{Context, Counting, Modifier};
use crate::digest::Digest;
use crate::error::{Code, Findings, Message, msg};
use crate::paytable::{Board, Drawn, Event, Paytable, RuleType, SymbolId};
use crate::read::Keyed;
use crate::read::declare::{records, tag};

tag!(BookType = "BOOK");

records! {
    /// One symbol is drawn for a whole feature, and pays on every payline by the number of reels that show it.
    pub(crate) struct BookConfig {
        /// BOOK.
        #[allow(dead_code, reason = "the reader goes by it")]
        "type" => kind: BookType,
        /// The odds of the symbol, by id.
        "weights" => weights: Keyed<f64>,
    }
}

#[derive(Debug)]
pub(crate) struct Book(pub Drawn<SymbolId>);

impl BookConfig {
    pub fn compile(&self, context: &Context, findings: &mut Findings) -> Option<Book> {
        let &Context { paytable, path, win_condition, earlier, .. } = context;
        let symbols = Drawn::symbol(&self.weights, &paytable.symbols, &format_args!("{path}.weights"), findings)?;
        for symbol in symbols.values().iter().map(|&id| paytable.symbol(id)).filter(|symbol| !symbol.kind.makes_runs())
        {
            let text = msg!(
                "\"{0}\" is a {1} symbol, which has no line pays for BOOK to give. Remove it.",
                symbol.id,
                symbol.kind
            );
            findings.error(Code::Conflict, format_args!("{path}.weights.{}", symbol.id), text);
        }
        let is_second = earlier.iter().any(|modifier| matches!(modifier.counting(), Some(Counting::Book(_))));
        let conflict = context
            .cascade_conflict("BOOK")
            .or_else(|| (win_condition != "payline").then(|| needs_paylines(&"BOOK", &win_condition)))
            .or_else(|| is_second.then(|| msg!("These modifiers have a BOOK already. Keep one.")));
        if let Some(text) = conflict {
            findings.error(Code::Conflict, path, text);
        }
        Some(Book(symbols))
    }
}

/// What the symbol wins on `lines` paylines, where `count` reels show it. Its pay may be 0.
pub(crate) fn win(paytable: &Paytable, symbol: SymbolId, count: usize, lines: usize) -> Event {
    let (pay, factor) = (paytable.symbol(symbol).pay(count).saturating_mul(lines as u64), lines as u64);
    Event { rule: RuleType::Book, pay, symbol, shown: symbol, count, factor, ..Event::default() }
}

pub(crate) fn win_on(paytable: &Paytable, symbol: SymbolId, board: &Board, lines: usize) -> Option<Event> {
    let reels = board.reels().filter(|reel| reel.iter().any(|cell| cell.symbol == symbol)).count();
    Some(win(paytable, symbol, reels, lines)).filter(|event| event.pay > 0)
}

impl Modifier for Book {
    fn keeps(&self) -> bool {
        true
    }

    fn counting(&self) -> Option<Counting<'_>> {
        Some(Counting::Book(self))
    }

    fn digest(&self, digest: &mut Digest) {
        self.0.digest(digest.bytes("BOOK"));
    }

    fn describe(&self, paytable: &Paytable) -> Message {
        msg!(
            "One symbol is drawn for the whole feature, and pays on every payline by the number of reels that show it: {0}.",
            self.0.describe(&paytable.symbols)
        )
    }
}
