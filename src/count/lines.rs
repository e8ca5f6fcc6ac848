//! The chance of each win of one payline.
//!
//! Prefixes of a line that gain the same from any further cells are merged, and one of them stands for all. It is priced
//! by the evaluator itself, so no rule is stated again here.

use super::chain::Chain;
use super::windows::{Counter, View};
use super::{HitTable, Map};
use crate::game::{Line, PayDirection, Rules, SymbolId};
use crate::mechanics::mixed_pays::MixedRun;
use crate::pay::line::{self, Run};
use crate::pay::{Event, unfolded};
use crate::paytable::{Cell, Reading, better};

/// Making a prefix takes about as long as this many steps from a known one.
const STEPS_PER_PREFIX: usize = 30;

/// The runs that start at one cell.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Runs {
    own: Run,
    mixed: Vec<MixedRun>,
}

/// All that decides what a prefix can become.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Key {
    /// Its reels, and its symbols, of which a cell can count as two.
    reels: usize,
    length: usize,
    /// The best win of the starts whose runs have all ended.
    best: Option<Event>,
    /// The starts with a run that reaches the last cell.
    open: Vec<Runs>,
    /// Where both ends pay: the runs from the last cell back, and whether the line is one symbol so far.
    from_far_end: Option<(Runs, Option<Option<SymbolId>>)>,
    /// Where symbols pay anywhere on the line: the count of each, and the count and the multiplier of the wilds.
    anywhere: Vec<u64>,
}

struct Prefix {
    /// In reading order.
    cells: Vec<Cell>,
    /// Its wins, once no further cell can change them.
    wins: Option<Vec<Event>>,
}

/// The prefixes that have come up, on any line. The first is the empty one.
pub(super) struct Prefixes<'a> {
    rules: &'a Rules,
    known: Map<Key, Prefix>,
    next: Map<(usize, Cell), usize>,
}

/// An event without what tells it from others of its kind.
fn kind_of(event: Event, rules: &Rules) -> Event {
    let (symbol, reading) = match event.reading {
        Reading::Mixed(index) => {
            (rules.mixed_pays[usize::from(index)].symbols.trailing_zeros() as SymbolId, event.reading)
        }
        Reading::Run | Reading::Anywhere => (event.symbol, Reading::Run),
    };
    Event { symbol, shown: symbol, reading, line: 0, from_right: false, skipped: 0, ..event }
}

impl Runs {
    fn of(rules: &Rules, cells: &[Cell]) -> Self {
        let of_mixed = |pay: &crate::mechanics::mixed_pays::MixedPay| {
            let mut run = pay.run(rules, rules.combine, cells);
            run.shown = run.shown.and(Some(0));
            run
        };
        Self {
            own: Run::read(rules, cells.len(), |step| cells[step]),
            mixed: rules.mixed_pays.iter().map(of_mixed).collect(),
        }
    }

    fn reach(&self, length: usize) -> bool {
        usize::from(self.own.length) == length || self.mixed.iter().any(|run| run.length == length)
    }
}

impl Key {
    fn of(rules: &Rules, reels: usize, cells: &[Cell]) -> Self {
        let mut key = Self { reels, length: cells.len(), ..Self::default() };
        let starts = if rules.direction == PayDirection::Adjacent { cells.len() } else { 1 };
        for rest in (0..starts).map(|start| &cells[start..]) {
            match Runs::of(rules, rest) {
                runs if runs.reach(rest.len()) || !key.open.is_empty() => key.open.push(runs),
                _ => key.best = better(key.best, line::best_from_start(rules, rest).map(|event| kind_of(event, rules))),
            }
        }
        if rules.direction == PayDirection::Both {
            let reversed: Vec<Cell> = cells.iter().rev().copied().collect();
            let symbol = || cells.iter().map(|cell| cell.symbol).find(|&symbol| !rules.is_wild(symbol));
            key.from_far_end = Some((Runs::of(rules, &reversed), line::is_one_symbol(rules, cells).then(symbol)));
        }
        if !rules.anywhere_on_line.is_empty() {
            let count = |test: &dyn Fn(SymbolId) -> bool| cells.iter().filter(|cell| test(cell.symbol)).count() as u64;
            key.anywhere.extend(rules.anywhere_on_line.iter().map(|&flagged| count(&|symbol| symbol == flagged)));
            key.anywhere.extend([count(&|symbol| rules.is_wild(symbol)), rules.combine.of(rules, cells)]);
        }
        key
    }

    /// Whether no further cell can change the line's wins.
    fn is_settled(&self, rules: &Rules) -> bool {
        let reads_one_end = matches!(rules.direction, PayDirection::Ltr | PayDirection::Rtl);
        self.reels == rules.cols || (reads_one_end && self.open.is_empty() && self.anywhere.is_empty())
    }
}

impl<'a> Prefixes<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        let empty = Prefix { cells: Vec::new(), wins: None };
        Self { rules, known: Map::from_iter([(Key::default(), empty)]), next: Map::default() }
    }

    /// The prefix that one more cell makes of another.
    fn with(&mut self, prefix: usize, cell: Cell, counter: &mut Counter) -> Option<usize> {
        if let Some(&longer) = self.next.get(&(prefix, cell)) {
            return Some(longer);
        }
        let (rules, (shorter, Prefix { cells, .. })) = (self.rules, self.known.get_index(prefix)?);
        let cells: Vec<Cell> = cells.iter().copied().chain(unfolded::symbols_of(rules, cell)).collect();
        counter.spend(STEPS_PER_PREFIX)?;
        let key = Key::of(rules, shorter.reels + 1, &cells);
        let is_settled = key.is_settled(rules);
        let entry = self.known.entry(key);
        let longer = entry.index();
        entry.or_insert_with(|| {
            let wins = is_settled.then(|| {
                let (mut wins, last) = (Vec::new(), cells.len() - 1);
                let on_reel = |col: usize| cells[if rules.direction == PayDirection::Rtl { last - col } else { col }];
                line::scan(rules, cells.len(), on_reel, |event| wins.push(kind_of(event, rules)));
                wins
            });
            Prefix { cells, wins }
        });
        self.next.insert((prefix, cell), longer);
        Some(longer)
    }
}

/// Lines that stand for all, each with how many it stands for. Where nothing expands, rows of a reel that show the same
/// with the same odds can take one another's place.
pub(super) fn distinct(counter: &mut Counter, lines: &[Line]) -> Option<Map<Line, f64>> {
    let (rules, mut all) = (counter.rules, Map::default());
    let mut stand_ins: Map<u8, u8> = Map::default();
    for line in lines {
        let mut line = *line;
        for (col, cell) in line.iter_mut().enumerate().take(if counter.expands.is_empty() { rules.cols } else { 0 }) {
            if !stand_ins.contains_key(cell) {
                let mut windows = |row: usize| counter.windows(col, View::Line { row, beside: [0; 2] });
                let (own, first) = (windows(usize::from(*cell) % rules.rows)?, windows(0)?);
                let first: Map<_, f64> = first.iter().map(|(window, weight)| (window, *weight)).collect();
                let is_alike = own.len() == first.len()
                    && own.iter().all(|(window, weight)| {
                        first.get(window).is_some_and(|other| (other - weight).abs() <= 1e-14 * weight)
                    });
                stand_ins.insert(*cell, if is_alike { (col * rules.rows) as u8 } else { *cell });
            }
            *cell = stand_ins[&*cell];
        }
        *all.entry(line).or_default() += 1.0;
    }
    Some(all)
}

pub(super) fn count(
    counter: &mut Counter,
    line: &Line,
    prefixes: &mut Prefixes,
    chance: f64,
    table: &mut HitTable,
) -> Option<()> {
    let rules = counter.rules;
    let spreads = counter.expands.iter().any(|expand| expand.spreads());
    let row_on = |col: usize| usize::from(line[col]) % rules.rows;
    let view = |col: usize| {
        let beside =
            [col.wrapping_sub(1), col + 1].map(|col| if spreads && col < rules.cols { 1 << row_on(col) } else { 0 });
        View::Line { row: row_on(col), beside }
    };
    let chain = Chain::new(counter, &view, &|cells| cells[0])?;
    for paths in chain.paths(rules.direction == PayDirection::Rtl) {
        let mut settled: Map<usize, f64> = Map::default();
        let mut front: Map<(usize, usize), f64> =
            paths.start.iter().enumerate().map(|(context, &weight)| ((context, 0), weight)).collect();
        for (links, rest) in paths.links.iter().zip(&paths.rest) {
            let mut next = Map::default();
            for ((context, prefix), weight) in front.into_iter().filter(|&(_, weight)| weight > 0.0) {
                counter.spend(links[context].len())?;
                for link in &links[context] {
                    let longer = prefixes.with(prefix, chain.seen[link.seen], counter)?;
                    match prefixes.known[longer].wins.as_deref() {
                        None => *next.entry((link.to, longer)).or_default() += weight * link.weight,
                        Some([]) => {}
                        Some(_) => *settled.entry(longer).or_default() += weight * link.weight * rest[link.to],
                    }
                }
            }
            front = next;
        }
        for (prefix, weight) in settled {
            for event in prefixes.known[prefix].wins.iter().flatten() {
                let [pay, factor] = [event.pay, event.factor].map(|number| number.saturating_mul(paths.multiplier));
                table.add(Event { pay, factor, ..*event }, chance * weight, None);
            }
        }
    }
    Some(())
}
