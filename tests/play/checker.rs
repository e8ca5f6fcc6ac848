//! A slow, plain reading of the pay rules over a design's JSON. It shares no code with the engine.

use serde_json::Value;

use crate::common::{by_count, list};

#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    /// The symbol that players see.
    pub symbol: usize,
    pub count: usize,
    pub pay: f64,
    /// The payline, and whether it is read from the right.
    pub line: Option<(usize, bool)>,
}

struct Symbol {
    id: String,
    kind: String,
    multiplier: f64,
    /// By count.
    pays: Option<Vec<f64>>,
    is_substitutable: bool,
}

/// Boards are symbol indices, row by row.
pub struct Checker {
    symbols: Vec<Symbol>,
    pub rows: usize,
    pub cols: usize,
    /// None in a ways game.
    lines: Vec<Vec<usize>>,
    /// The ends that pay: `true` for the right.
    ends: Vec<bool>,
    /// Without a paytable, the shortest run that is an event.
    shortest: Option<usize>,
    /// Each fixed win's condition.
    conditions: Vec<Value>,
    /// The triggering scatter and how many it takes.
    trigger: Option<(usize, usize)>,
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

fn condition(outcome: &Value) -> &Value {
    outcome.get("winCondition").unwrap_or(&outcome["winConfig"])
}

fn declared_count(condition: &Value) -> Option<usize> {
    ["matchCount", "minCount", "targetCount"].iter().find_map(|key| condition.get(key)).map(number)
}

impl Symbol {
    fn pay(&self, count: usize) -> f64 {
        self.pays.as_ref().map_or(0.0, |pays| pays[count])
    }

    fn is_regular(&self) -> bool {
        ["HIGH", "MID", "LOW"].contains(&self.kind.as_str())
    }
}

impl Checker {
    pub fn new(design: &Value) -> Self {
        let rules = &design["gameRules"]["BASE"];
        let stands_for = rules["wildConfig"]["substitutableTypes"].as_array();
        let symbol = |symbol: &Value| {
            let mut read = Symbol {
                id: symbol["id"].as_str().unwrap().into(),
                kind: symbol["type"].as_str().unwrap().into(),
                multiplier: symbol["multiplier"].as_f64().unwrap_or(1.0),
                pays: symbol.get("payouts").map(|payouts| (0..=100).map(|count| by_count(payouts, count)).collect()),
                is_substitutable: false,
            };
            read.is_substitutable = read.is_regular() && stands_for.is_none_or(|kinds| kinds.contains(&symbol["type"]));
            read
        };
        let symbols: Vec<Symbol> = list(&design["symbols"]).iter().map(symbol).collect();
        let outcomes = ["BASE", "FREE"].iter().flat_map(|state| list(&design["outcomeTables"][state]["outcomes"]));
        let conditions: Vec<Value> = outcomes.map(condition).filter(|c| c.is_object()).cloned().collect();
        let has_paytable = symbols.iter().any(|symbol| symbol.pays.is_some());
        let mut directions = vec![rules["payDirection"].as_str().unwrap_or("LTR")];
        directions.extend(conditions.iter().filter_map(|condition| condition["payDirection"].as_str()));
        let pays_from = |&right: &bool| directions.iter().any(|&named| named != if right { "LTR" } else { "RTL" });
        let runs = conditions.iter().filter_map(|condition| condition.get("matchCount")).map(number);
        let scatter = symbols.iter().position(|symbol| symbol.kind == "SCATTER");
        let min_count = design["scatterConfig"]["trigger"].get("minCount").map_or(3, number);
        Self {
            rows: number(&rules["grid"]["rows"]),
            cols: number(&rules["grid"]["cols"]),
            lines: list(&rules["paylines"]).iter().map(|line| list(line).iter().map(number).collect()).collect(),
            ends: [false, true].into_iter().filter(pays_from).collect(),
            shortest: (!has_paytable).then(|| runs.fold(3, usize::min)),
            trigger: scatter.filter(|_| design.get("featureConfig").is_some()).map(|scatter| (scatter, min_count)),
            symbols,
            conditions,
        }
    }

    pub fn symbol_count(&self) -> usize {
        self.symbols.len()
    }

    fn index(&self, id: &str) -> usize {
        self.symbols.iter().position(|symbol| symbol.id == id).unwrap()
    }

    pub fn board(&self, grid: &[Vec<String>]) -> Vec<usize> {
        assert!(grid.len() == self.rows && grid.iter().all(|row| row.len() == self.cols));
        grid.iter().flatten().map(|id| self.index(id)).collect()
    }

    fn is_wild(&self, symbol: usize) -> bool {
        self.symbols[symbol].kind == "WILD"
    }

    fn is_event(&self, found: &Found) -> bool {
        found.pay > 0.0 || self.shortest.is_some_and(|shortest| found.count >= shortest)
    }

    fn line_cells(&self, board: &[usize], (line, from_right): (usize, bool)) -> Vec<usize> {
        let cols = (0..self.cols).map(|step| if from_right { self.cols - 1 - step } else { step });
        cols.map(|col| board[self.lines[line][col] * self.cols + col]).collect()
    }

    /// The best reading of a line from one end, and the length of its run.
    fn reading(&self, board: &[usize], line: (usize, bool)) -> (Option<Found>, usize) {
        let cells = self.line_cells(board, line);
        let multiplier = |count: usize| cells[..count].iter().map(|&c| self.symbols[c].multiplier).fold(1.0, f64::max);
        let wilds = cells.iter().take_while(|&&cell| self.is_wild(cell)).count();
        let (mut readings, mut length) = (Vec::new(), wilds);
        if let Some(&symbol) = cells.get(wilds) {
            let listed = &self.symbols[symbol];
            if listed.is_regular() {
                let joins = |&&cell: &&usize| cell == symbol || (self.is_wild(cell) && listed.is_substitutable);
                let count = cells.iter().take_while(joins).count();
                readings.push(Found { symbol, count, pay: listed.pay(count) * multiplier(count), line: Some(line) });
                length = length.max(count);
            }
        }
        if wilds > 0 {
            let best = self.symbols.iter().filter(|s| s.is_substitutable).map(|s| s.pay(wilds)).fold(0.0, f64::max);
            let wild = &self.symbols[cells[0]];
            let pay = if wild.pays.is_some() { wild.pay(wilds) } else { best * multiplier(wilds) };
            readings.push(Found { symbol: cells[0], count: wilds, pay, line: Some(line) });
        }
        (best(readings.into_iter().filter(|found| self.is_event(found))), length)
    }

    fn ways(&self, board: &[usize], symbol: usize) -> Option<Found> {
        let listed = &self.symbols[symbol];
        let (mut all, mut wild_only, mut count) = (1.0, 1.0, 0);
        for step in 0..self.cols {
            let reel = board.iter().skip(if self.ends[0] { self.cols - 1 - step } else { step }).step_by(self.cols);
            let wilds = reel.clone().filter(|&&cell| self.is_wild(cell) && listed.is_substitutable);
            let wild: f64 = wilds.map(|&cell| self.symbols[cell].multiplier).sum();
            let here = wild + reel.filter(|&&cell| cell == symbol).count() as f64;
            if here == 0.0 {
                break;
            }
            (all, wild_only, count) = (all * here, wild_only * wild, count + 1);
        }
        let found = Found { symbol, count, pay: (all - wild_only) * listed.pay(count), line: None };
        (listed.is_regular() && all > wild_only && self.is_event(&found)).then_some(found)
    }

    pub fn events(&self, board: &[usize]) -> Vec<Found> {
        let mut events = Vec::new();
        for line in 0..self.lines.len() {
            let readings: Vec<_> = self.ends.iter().map(|&end| self.reading(board, (line, end))).collect();
            let is_one_run = readings[0].1 == self.cols;
            let found = readings.into_iter().filter_map(|(found, _)| found);
            if is_one_run { events.extend(best(found)) } else { events.extend(found) }
        }
        for (symbol, listed) in self.symbols.iter().enumerate() {
            if self.lines.is_empty() {
                events.extend(self.ways(board, symbol));
            }
            let count = board.iter().filter(|&&cell| cell == symbol).count();
            let is_named = |c: &Value| c["symbolId"] == listed.id && declared_count(c).is_some_and(|n| n <= count);
            let triggers = self.trigger.is_some_and(|(scatter, least)| scatter == symbol && count >= least);
            let is_event = match listed.kind.as_str() {
                "ANY_POSITION" => count > 0,
                "SCATTER" if listed.pays.is_some() => listed.pay(count) > 0.0,
                "SCATTER" => !triggers && self.conditions.iter().any(is_named),
                _ => false,
            };
            events.extend(is_event.then(|| Found { symbol, count, pay: listed.pay(count), line: None }));
        }
        events
    }

    /// Whether a board shows a fixed outcome of BASE, and nothing else.
    pub fn shows(&self, board: &[usize], outcome: &Value) -> bool {
        let count = |symbol| board.iter().filter(|&&cell| cell == symbol).count();
        let (events, wanted) = (self.events(board), condition(outcome));
        if outcome["type"] == "FEATURE" {
            let (scatter, least) = self.trigger.unwrap();
            return count(scatter) == least && events.iter().all(|event| event.symbol == scatter);
        }
        if self.trigger.is_some_and(|(scatter, least)| count(scatter) >= least) {
            return false;
        }
        let ([event], Some(id)) = (events.as_slice(), wanted["symbolId"].as_str()) else {
            return events.is_empty() && wanted.is_null();
        };
        let is_in_place = event.line.is_none_or(|(line, from_right)| {
            let direction = wanted["payDirection"].as_str().map_or(self.ends == [true], |named| named == "RTL");
            let run = &self.line_cells(board, (line, from_right))[..event.count];
            (from_right == direction || event.count == self.cols)
                && wanted["eligiblePaylines"].as_array().is_none_or(|lines| lines.contains(&line.into()))
                && (outcome["winConfig"]["allowWild"] == true || run.iter().all(|&cell| cell == event.symbol))
        });
        (event.symbol, Some(event.count)) == (self.index(id), declared_count(wanted))
            && (event.pay == 0.0 || Some(event.pay) == outcome["payoutMultiplier"].as_f64())
            && is_in_place
    }
}

/// The reading that pays most; the first of equals.
fn best(readings: impl Iterator<Item = Found>) -> Option<Found> {
    readings.reduce(|best, next| if next.pay > best.pay { next } else { best })
}
