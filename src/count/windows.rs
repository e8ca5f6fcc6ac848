//! What one reel can show, told apart only as far as one line, one symbol's ways or one count can see.

use std::rc::Rc;

use super::Map;
use crate::game::{Rules, SymbolId};
use crate::limits;
use crate::mechanics::Counting;
use crate::mechanics::add_symbols::AddSymbols;
use crate::mechanics::expand::Expand;
use crate::mechanics::full_reels::FullReels;
use crate::mechanics::multipliers::landings;
use crate::paytable::{BLANK, Cell, has};

/// Building a window takes about as long as this many steps along a chain.
const STEPS_PER_WINDOW: usize = 20;

/// What is looked at on a reel.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum View {
    /// A payline's cell. `beside` has its rows on the reels to the left and the right, as a bit each.
    Line { row: usize, beside: [u16; 2] },
    /// The cells of a symbol and of the wilds.
    Ways(SymbolId),
    /// The same with the multiplier of each wild, and not only its mean.
    Group(SymbolId),
    /// The cells of some symbols, a bit each, before any expands.
    Count(u64),
    /// The same with every cell in its place, and the others as blanks.
    Places(u64),
}

/// For each row, the largest multiplier that covers it; 0 where none does.
pub(super) type Cover = [u16; limits::GRID_SIDE];

/// The cells that one ADD_SYMBOLS could choose, and those of them that it did.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Added {
    pub open: u8,
    pub chosen: u8,
}

/// A reel after MYSTERY and ADD_SYMBOLS.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Window {
    /// Those that the view sees. One that it need not tell from others is a blank, and a multiplier that it needs only
    /// the mean of is 0.
    pub cells: Vec<Cell>,
    /// For each EXPAND.
    pub covers: Vec<Cover>,
    /// The symbol of all its cells, if they are one that a FULL_REELS counts.
    pub filled: Option<SymbolId>,
    /// For each ADD_SYMBOLS.
    pub added: Vec<Added>,
}

/// Each window with its weight. That is its chance, but for the choices of ADD_SYMBOLS, which depend on the whole board.
pub(super) type Windows = Rc<Vec<(Window, f64)>>;

/// The modifiers of some rules, given what each MYSTERY reveals.
pub(super) struct Counter<'a> {
    pub rules: &'a Rules,
    modifiers: Vec<Counting<'a>>,
    /// For each modifier that is a MYSTERY.
    revealed: Vec<SymbolId>,
    pub adds: Vec<&'a AddSymbols>,
    pub expands: Vec<&'a Expand>,
    pub full_reels: Vec<&'a FullReels>,
    known: Map<(usize, View), Windows>,
    steps_left: usize,
}

impl View {
    /// The rows that it sees on the reels to the left and the right, as a bit each.
    pub fn beside(self) -> [u16; 2] {
        match self {
            Self::Line { beside, .. } => beside,
            Self::Ways(_) | Self::Group(_) => [u16::MAX; 2],
            Self::Count(_) | Self::Places(_) => [0; 2],
        }
    }

    /// Whether it sees wins, and not only a count.
    pub fn sees_wins(self) -> bool {
        !matches!(self, Self::Count(_) | Self::Places(_))
    }

    fn sees_cover(self, expand: &Expand, covered: usize) -> bool {
        match self {
            Self::Line { row, beside } => {
                covered == row || (expand.spreads() && (beside[0] | beside[1]) >> covered & 1 != 0)
            }
            Self::Ways(_) | Self::Group(_) => true,
            Self::Count(_) | Self::Places(_) => false,
        }
    }
}

impl<'a> Counter<'a> {
    /// `None` if a modifier does not say how it is counted.
    pub fn new(rules: &'a Rules, steps: usize) -> Option<Self> {
        // Cells that count twice change no window. The counters of lines and ways write them out.
        let changing = rules.modifiers.iter().filter(|modifier| modifier.counts_twice().is_none());
        let modifiers: Vec<Counting> = changing.map(|modifier| modifier.counting()).collect::<Option<_>>()?;
        let (mut adds, mut expands, mut full_reels) = (Vec::new(), Vec::new(), Vec::new());
        for &modifier in &modifiers {
            match modifier {
                Counting::Mystery(_) | Counting::Book(_) | Counting::Sticky(_) => {}
                Counting::AddSymbols(add) => adds.push(add),
                Counting::Expand(expand) => expands.push(expand),
                Counting::FullReels(full) => full_reels.push(full),
            }
        }
        let revealed = vec![0; modifiers.len()];
        Some(Self { rules, modifiers, revealed, adds, expands, full_reels, known: Map::default(), steps_left: steps })
    }

    /// `None` once the steps are used up.
    pub fn spend(&mut self, steps: usize) -> Option<()> {
        self.steps_left = self.steps_left.checked_sub(steps)?;
        Some(())
    }

    /// Runs `count` for each combination of what the mysteries reveal, with its chance.
    pub fn for_each_reveal(&mut self, count: &mut dyn FnMut(&mut Self, f64) -> Option<()>) -> Option<()> {
        self.reveal_from(0, 1.0, count)
    }

    fn reveal_from(
        &mut self,
        first: usize,
        chance: f64,
        count: &mut dyn FnMut(&mut Self, f64) -> Option<()>,
    ) -> Option<()> {
        match self.modifiers.get(first) {
            None => {
                self.known.clear();
                self.spend(STEPS_PER_WINDOW)?;
                count(self, chance)
            }
            Some(&Counting::Mystery(mystery)) => mystery.revealed.each().try_for_each(|(symbol, given)| {
                self.revealed[first] = symbol;
                self.reveal_from(first + 1, chance * given, count)
            }),
            Some(_) => self.reveal_from(first + 1, chance, count),
        }
    }

    pub fn windows(&mut self, col: usize, view: View) -> Option<Windows> {
        if let Some(known) = self.known.get(&(col, view)) {
            return Some(known.clone());
        }
        let (rules, mut all) = (self.rules, Map::default());
        match (&rules.reels, &rules.cell_weights) {
            (Some(strips), _) => {
                let mut alike: Map<Vec<SymbolId>, f64> = Map::default();
                for (stop, chance) in rules.stop_chances(col).enumerate().filter(|&(_, chance)| chance > 0.0) {
                    let window =
                        (stop..stop + rules.heights.on_reel(col)).map(|at| strips[col][at % strips[col].len()]);
                    *alike.entry(self.as_seen(view, window.collect())).or_default() += chance;
                    self.spend(1)?;
                }
                for (window, chance) in alike {
                    self.grow(col, view, chance, &|row| vec![(window[row], 1.0)], &mut all)?;
                }
            }
            (_, Some(odds)) => self.grow(col, view, 1.0, &|_| odds[col].each().collect(), &mut all)?,
            (None, None) => return None,
        }
        let windows = Rc::new(all.into_iter().collect::<Vec<_>>());
        self.known.insert((col, view), windows.clone());
        Some(windows)
    }

    /// A bit for each symbol whose cells may join the ways of one.
    fn in_ways_of(&self, symbol: SymbolId) -> u64 {
        self.rules.counted_twice.iter().fold(self.rules.wilds | 1 << symbol, |symbols, (shown, _)| symbols | 1 << shown)
    }

    /// A window with blanks for the symbols that have no bearing on a view, so that fewer windows differ.
    fn as_seen(&self, view: View, mut window: Vec<SymbolId>) -> Vec<SymbolId> {
        let is_changed =
            self.modifiers.iter().any(|modifier| !matches!(modifier, Counting::Book(_) | Counting::Sticky(_)));
        for (row, symbol) in window.iter_mut().enumerate().filter(|_| !is_changed) {
            let is_seen = match view {
                View::Line { row: seen, .. } => row == seen,
                View::Ways(own) => has(self.in_ways_of(own), *symbol),
                View::Count(symbols) | View::Places(symbols) => has(symbols, *symbol),
                View::Group(_) => true,
            };
            *symbol = if is_seen { *symbol } else { BLANK };
        }
        window
    }

    /// Adds to `all` the windows of each height whose rows show `symbols`, merging equal ones after every cell.
    fn grow(
        &mut self,
        col: usize,
        view: View,
        weight: f64,
        symbols: &dyn Fn(usize) -> Vec<(SymbolId, f64)>,
        all: &mut Map<Window, f64>,
    ) -> Option<()> {
        let (covers, added) = (vec![Cover::default(); self.expands.len()], vec![Added::default(); self.adds.len()]);
        let mut front = vec![(Window { cells: Vec::new(), covers, filled: None, added }, weight)];
        let heights = &self.rules.heights.0[col];
        for row in 0..heights.largest() as usize {
            let mut longer: Map<Window, f64> = Map::default();
            for (symbol, chance) in symbols(row) {
                for (symbol, added) in self.changes(col, symbol) {
                    for (cell, given) in self.cells(view, row, symbol) {
                        self.spend(STEPS_PER_WINDOW * front.len())?;
                        for (window, weight) in &front {
                            let Some(window) = self.with_cell(window, view, row, cell, &added) else { continue };
                            *longer.entry(window).or_default() += weight * chance * given;
                        }
                    }
                }
            }
            front = longer.into_iter().collect();
            if let Some((_, chance)) = heights.each().find(|&(height, _)| height == row as u64 + 1) {
                front.iter().for_each(|(window, weight)| *all.entry(window.clone()).or_default() += weight * chance);
            }
        }
        Some(())
    }

    /// What a cell that is dealt as `symbol` can become, and what each ADD_SYMBOLS makes of it on the way.
    fn changes(&self, col: usize, symbol: SymbolId) -> Vec<(SymbolId, Vec<Added>)> {
        let mut all = vec![(symbol, Vec::new())];
        for (&modifier, &revealed) in self.modifiers.iter().zip(&self.revealed) {
            for index in 0..all.len() {
                let (symbol, added) = &mut all[index];
                match modifier {
                    Counting::Mystery(mystery) if *symbol == mystery.hidden => *symbol = revealed,
                    Counting::AddSymbols(add) if add.is_open(col, *symbol) => {
                        let chosen = [&added[..], &[Added { open: 1, chosen: 1 }]].concat();
                        added.push(Added { open: 1, chosen: 0 });
                        all.push((add.symbol, chosen));
                    }
                    Counting::AddSymbols(_) => added.push(Added::default()),
                    Counting::Mystery(_)
                    | Counting::Expand(_)
                    | Counting::FullReels(_)
                    | Counting::Book(_)
                    | Counting::Sticky(_) => {}
                }
            }
        }
        all
    }

    /// The cells that a symbol lands as. Its multiplier is drawn only where more than its mean matters.
    fn cells(&self, view: View, row: usize, symbol: SymbolId) -> Vec<(Cell, f64)> {
        let expands = view.sees_wins() && self.expands.iter().any(|expand| expand.symbol == symbol);
        let is_in_group = matches!(view, View::Group(_)) && self.rules.is_wild(symbol);
        if expands || is_in_group || matches!(view, View::Line { row: seen, .. } if seen == row) {
            landings(self.rules, symbol).collect()
        } else {
            vec![(Cell { symbol, multiplier: 0 }, 1.0)]
        }
    }

    /// A window with one more cell. `None` if an ADD_SYMBOLS never chooses that many.
    fn with_cell(&self, window: &Window, view: View, row: usize, cell: Cell, added: &[Added]) -> Option<Window> {
        let mut window = Window { added: self.joined(&window.added, added)?, ..window.clone() };
        let can_fill = view.sees_wins() && self.full_reels.iter().any(|full| has(full.symbols, cell.symbol));
        window.filled = Some(cell.symbol).filter(|&symbol| can_fill && (row == 0 || window.filled == Some(symbol)));
        for (expand, cover) in
            self.expands.iter().zip(&mut window.covers).filter(|(expand, _)| expand.symbol == cell.symbol)
        {
            for covered in expand.rows(row).filter(|&covered| view.sees_cover(expand, covered)) {
                cover[covered] = cover[covered].max(cell.multiplier);
            }
        }
        match view {
            View::Line { row: seen, .. } => window.cells.extend((row == seen).then_some(cell)),
            View::Count(symbols) => window.cells.extend(has(symbols, cell.symbol).then_some(Cell::BLANK)),
            View::Places(symbols) => {
                window.cells.push(if has(symbols, cell.symbol) { Cell { multiplier: 0, ..cell } } else { Cell::BLANK });
            }
            View::Ways(symbol) | View::Group(symbol) => {
                let matters =
                    self.expands.iter().fold(self.in_ways_of(symbol), |symbols, expand| symbols | expand.spared);
                let other = (!self.expands.is_empty()).then_some(Cell::BLANK);
                window.cells.extend(has(matters, cell.symbol).then_some(cell).or(other));
                if !self.expands.iter().any(|expand| expand.spreads()) {
                    tiny_sort::stable::sort(&mut window.cells);
                }
            }
        }
        Some(window)
    }

    /// The sums of two parts of a board. `None` if an ADD_SYMBOLS never chooses that many.
    pub fn joined(&self, first: &[Added], second: &[Added]) -> Option<Vec<Added>> {
        let sums = first.iter().zip(second).map(|(a, b)| Added { open: a.open + b.open, chosen: a.chosen + b.chosen });
        sums.zip(&self.adds).map(|(sum, add)| (u64::from(sum.chosen) <= add.count.largest()).then_some(sum)).collect()
    }
}
