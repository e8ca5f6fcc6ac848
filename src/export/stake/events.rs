//! Writes a round as the line of JSON that Stake Engine's front ends play back.

use std::fmt::{Arguments, Write};

use super::PER_BET;
use super::boards::{BoardSource, Shown};
use super::deck::Deck;
use crate::error::Result;
use crate::game::{Game, Rules, State, Symbol, SymbolType};
use crate::pay::{Event, RuleType};

/// Where the win levels 2 to 9 start, in hundredths of the bet.
const SPIN_LEVELS: [u64; 8] = [10, 100, 200, 500, 1_500, 3_000, 5_000, 10_000];
const FEATURE_LEVELS: [u64; 8] = [100, 500, 1_000, 2_000, 5_000, 10_000, 50_000, 200_000];
const CAP_LEVEL: usize = 10;

fn level(starts: &[u64], amount: u64) -> usize {
    1 + starts.partition_point(|&start| start <= amount)
}

pub(super) struct Scribe {
    /// Each symbol's id as a JSON string, and the symbol as a cell.
    names: Vec<String>,
    cells: Vec<String>,
}

/// A book being written.
struct Page<'a> {
    text: &'a mut String,
    events: usize,
}

impl Page<'_> {
    fn add(&mut self, text: Arguments) {
        // Writing to a string cannot fail.
        let _ = self.text.write_fmt(text);
    }

    /// Starts an event and leaves it open for its fields.
    fn open(&mut self, kind: &str) {
        let (comma, index) = (if self.events == 0 { "" } else { "," }, self.events);
        self.events += 1;
        self.add(format_args!(r#"{comma}{{"index":{index},"type":"{kind}","#));
    }

    fn event(&mut self, kind: &str, fields: Arguments) {
        self.open(kind);
        self.add(fields);
        self.text.push('}');
    }

    /// A JSON array with one entry for each of `0..count`.
    fn list(&mut self, count: usize, entry: &mut dyn FnMut(&mut Self, usize)) {
        self.text.push('[');
        for index in 0..count {
            self.text.push_str(if index == 0 { "" } else { "," });
            entry(self, index);
        }
        self.text.push(']');
    }

    /// Rows count from the padding above the board.
    fn positions(&mut self, cells: &[usize], rows: usize) {
        self.text.push_str(r#""positions":"#);
        self.list(cells.len(), &mut |page, index| {
            page.add(format_args!(r#"{{"reel":{},"row":{}}}"#, cells[index] / rows, cells[index] % rows + 1));
        });
    }
}

impl Scribe {
    pub fn new(rules: &Rules) -> Self {
        let name = |symbol: &Symbol| serde_json::to_string(&symbol.id).unwrap_or_default();
        let cell = |symbol: &Symbol| match (symbol.kind, symbol.multiplier) {
            (SymbolType::Wild, 1) => format!(r#"{{"name":{},"wild":true}}"#, name(symbol)),
            (SymbolType::Wild, times) => format!(r#"{{"name":{},"wild":true,"multiplier":{times}}}"#, name(symbol)),
            (SymbolType::Scatter, _) => format!(r#"{{"name":{},"scatter":true}}"#, name(symbol)),
            _ => format!(r#"{{"name":{}}}"#, name(symbol)),
        };
        Self { names: rules.symbols.iter().map(name).collect(), cells: rules.symbols.iter().map(cell).collect() }
    }

    /// `spins` are the round's cards: one of BASE, then those of FREE.
    pub fn write(
        &self,
        text: &mut String,
        id: usize,
        spins: &[usize],
        game: &Game,
        deck: &Deck,
        boards: &mut BoardSource,
    ) -> Result<()> {
        let mut page = Page { text, events: 0 };
        page.add(format_args!(r#"{{"id":{id},"events":["#));
        let (mut won, mut awarded) = (0, 0);
        for (played, &index) in spins.iter().enumerate() {
            let state = if played == 0 { State::Base } else { State::Free };
            let (rules, card) = (game.rules(state), &deck.cards(state)[index]);
            let shown = boards.show(game, state, index, card)?;
            if state == State::Free {
                page.event("updateFreeSpin", format_args!(r#""amount":{},"total":{awarded}"#, played - 1));
            }
            self.reveal(&mut page, rules, state, shown);
            won = (won + card.pay).min(deck.cap);
            if card.pay > 0 {
                page.open("winInfo");
                page.add(format_args!(r#""totalWin":{},"wins":"#, card.pay));
                page.list(shown.events.len(), &mut |page, win| self.win(page, game, state, shown, &shown.events[win]));
                page.text.push('}');
                if won == deck.cap {
                    page.event("wincap", format_args!(r#""amount":{won}"#));
                } else {
                    let level = level(&SPIN_LEVELS, card.pay);
                    page.event("setWin", format_args!(r#""amount":{},"winLevel":{level}"#, card.pay));
                }
            }
            page.event("setTotalWin", format_args!(r#""amount":{won}"#));
            if card.award > 0 && won < deck.cap {
                awarded += card.award;
                page.open(if state == State::Base { "freeSpinTrigger" } else { "freeSpinRetrigger" });
                page.add(format_args!(r#""totalFs":{awarded},"#));
                let cells = (0..shown.board.len()).filter(|&cell| Some(shown.board[cell]) == rules.scatter);
                page.positions(&cells.collect::<Vec<_>>(), shown.rows);
                page.text.push('}');
            }
        }
        if let [first, _, ..] = spins {
            let amount = won - deck.cards(State::Base)[*first].pay;
            let level = if won == deck.cap { CAP_LEVEL } else { level(&FEATURE_LEVELS, amount) };
            page.event("freeSpinEnd", format_args!(r#""amount":{amount},"winLevel":{level}"#));
        }
        page.event("finalWin", format_args!(r#""amount":{won}"#));
        page.add(format_args!("],\"payoutMultiplier\":{won}}}\n"));
        Ok(())
    }

    fn reveal(&self, page: &mut Page, rules: &Rules, state: State, shown: &Shown) {
        let window = |reel: usize| &shown.board[reel * shown.rows..][..shown.rows];
        page.open("reveal");
        page.text.push_str(r#""board":"#);
        page.list(shown.reels.len(), &mut |page, reel| {
            let (_, above, below) = shown.reels[reel];
            page.list(shown.rows + 2, &mut |page, row| {
                let id = if row == 0 { above } else { window(reel).get(row - 1).copied().unwrap_or(below) };
                page.text.push_str(&self.cells[usize::from(id)]);
            });
        });
        page.text.push_str(r#","paddingPositions":"#);
        page.list(shown.reels.len(), &mut |page, reel| page.add(format_args!("{}", shown.reels[reel].0)));
        let kind = if state == State::Base { "basegame" } else { "freegame" };
        page.add(format_args!(r#","gameType":"{kind}","anticipation":"#));
        // The reels that are still turning when one more scatter would trigger count up from 1.
        let (mut scatters, mut tension) = (0, 0);
        page.list(shown.reels.len(), &mut |page, reel| {
            tension += usize::from(scatters > 0 && rules.triggers(scatters + 1));
            page.add(format_args!("{tension}"));
            scatters += window(reel).iter().filter(|&&cell| Some(cell) == rules.scatter).count();
        });
        page.text.push('}');
    }

    fn win(&self, page: &mut Page, game: &Game, state: State, shown: &Shown, event: &Event) {
        let (rules, global) = (game.rules(state), game.multiplier(state));
        let hundredth = game.money.units_per_bet() as f64 / PER_BET;
        let amount = |units: u64| units.min(game.cap.unwrap_or(u64::MAX)) as f64 / hundredth;
        let (name, cells) = (&self.names[usize::from(event.symbol)], event.cells(rules, &shown.board));
        page.add(format_args!(r#"{{"symbol":{name},"kind":{},"win":{},"#, event.count, amount(event.pay * global)));
        page.positions(&cells, shown.rows);
        let line_factor = if event.rule == RuleType::Line { event.factor } else { 1 };
        let plain = amount(event.pay / line_factor);
        page.add(format_args!(r#","meta":{{"winWithoutMult":{plain},"globalMult":{global}"#));
        match event.rule {
            RuleType::Line => page.add(format_args!(
                r#","lineIndex":{},"multiplier":{},"lineMultiplier":{line_factor}"#,
                event.line + 1,
                global * line_factor
            )),
            RuleType::Ways => {
                let multipliers = cells.iter().map(|&cell| rules.symbol(shown.board[cell]).multiplier);
                let sum: u64 = multipliers.filter(|&multiplier| multiplier > 1).sum();
                page.add(format_args!(r#","ways":{},"symbolMult":{sum}"#, event.factor));
            }
            RuleType::Scatter | RuleType::AnyPosition => {}
        }
        page.text.push_str("}}");
    }
}
