//! Boards by chance: cells uniform over the symbols, or windows on the reel strips.

use rustc_hash::FxHashMap;

use crate::game::{Boards, Rules, SymbolId, SymbolType};
use crate::rng::Stream;

/// All the boards of a state, as sites that are filled independently.
#[derive(Clone, Debug)]
pub(crate) struct BoardDistribution {
    /// In the order in which runs are read.
    pub sites: Vec<BoardSite>,
    /// Without strips: the symbols that a cell can show.
    symbols: Vec<SymbolId>,
    /// How many cells one word fills, and in how many ways.
    batch: (usize, u32),
}

/// A part of the board that is drawn at once: one cell, or one reel's window.
#[derive(Clone, Debug)]
pub(crate) struct BoardSite {
    /// The board index of its first cell.
    pub first: usize,
    /// The different things that it can show.
    pub options: Boards,
    /// The chance of each option.
    pub probabilities: Vec<f64>,
    /// The option at each of the equally likely stops.
    stops: Vec<u16>,
}

impl BoardSite {
    /// Merges the stops that show the same.
    fn new(first: usize, height: usize, shown: impl Iterator<Item = Vec<SymbolId>>) -> Self {
        let mut options = Boards::new(height, 1);
        let mut known = FxHashMap::default();
        let option = |cells: Vec<SymbolId>| {
            *known.entry(cells).or_insert_with_key(|cells| {
                options.push(cells);
                options.len() as u16 - 1
            })
        };
        let stops: Vec<u16> = shown.map(option).collect();
        let mut counts = vec![0.0; options.len()];
        stops.iter().for_each(|&option| counts[usize::from(option)] += 1.0);
        Self { first, options, probabilities: counts.iter().map(|count| count / stops.len() as f64).collect(), stops }
    }

    /// The board indices of its cells.
    pub fn cells(&self) -> std::ops::Range<usize> {
        self.first..self.first + self.options.rows
    }

    /// Each option's cells, with its chance.
    pub fn each_option(&self) -> impl Iterator<Item = (&[SymbolId], f64)> {
        self.options.iter().zip(self.probabilities.iter().copied())
    }

    #[inline]
    pub fn show(&self, option: usize, board: &mut [SymbolId]) {
        // A loop, as a call to `memcpy` costs more than these few bytes.
        for (cell, &symbol) in board[self.first..].iter_mut().zip(self.options.get(option)) {
            *cell = symbol;
        }
    }

    /// Fills the site at random, for one word of the stream.
    #[inline]
    pub fn deal(&self, stream: &mut Stream, board: &mut [SymbolId]) {
        self.show(self.stops[stream.below(self.stops.len())].into(), board);
    }
}

impl BoardDistribution {
    /// The rules must be plain: any others go through [`super::Spinner`] and `count`.
    pub fn new(rules: &Rules) -> Self {
        assert!(rules.deals_plainly(), "rules that are not plain have no equally likely stops");
        let reels = (0..rules.cols).map(|step| rules.reading_order(step));
        let sites: Vec<BoardSite> = match &rules.reels {
            Some(strips) => {
                let reel = |col: usize| {
                    let strip = &strips[col];
                    let window = |stop| (stop..stop + rules.rows).map(|at| strip[at % strip.len()]).collect();
                    BoardSite::new(col * rules.rows, rules.rows, (0..strip.len()).map(window))
                };
                reels.map(reel).collect()
            }
            None => {
                let dealt = rules.each_symbol().filter(|(_, symbol)| symbol.kind != SymbolType::AnyPosition);
                let cell = |cell| BoardSite::new(cell, 1, dealt.clone().map(|(id, _)| vec![id]));
                reels.flat_map(|col| col * rules.rows..(col + 1) * rules.rows).map(cell).collect()
            }
        };
        let symbols: Vec<SymbolId> =
            sites[0].options.iter().map(|cell| cell[0]).filter(|_| rules.reels.is_none()).collect();
        let choices = symbols.len().max(2) as u32;
        let cells = (1u32 << 27).ilog(choices);
        Self { sites, symbols, batch: (cells as usize, choices.pow(cells)) }
    }

    /// How many different boards there are.
    pub fn boards(&self) -> f64 {
        self.sites.iter().map(|site| site.options.len() as f64).product()
    }

    /// Fills a board at random.
    #[inline]
    pub fn deal(&self, stream: &mut Stream, board: &mut [SymbolId]) {
        if self.symbols.len() < 2 {
            return self.sites.iter().for_each(|site| site.deal(stream, board));
        }
        // Lemire's method, with the word's digits taken one by one. The fraction that they leave decides on a redraw.
        let ((cells, ways), symbols) = (self.batch, &self.symbols[..]);
        let mut first = 0;
        while first < board.len() {
            let mut fraction = stream.word();
            let left = fraction.wrapping_mul(ways);
            if left < ways && left < ways.wrapping_neg() % ways {
                continue;
            }
            let end = board.len().min(first + cells);
            for cell in &mut board[first..end] {
                let product = u64::from(fraction) * symbols.len() as u64;
                (fraction, *cell) = (product as u32, symbols[(product >> 32) as usize]);
            }
            first = end;
        }
    }

    /// Whether a board can come up.
    pub fn can_show(&self, board: &[SymbolId]) -> bool {
        self.sites.iter().all(|site| site.options.iter().any(|option| option == &board[site.cells()]))
    }

    /// The chance of each symbol in a cell of one reel. It is the same in every row, since all stops are equally likely.
    pub fn on_reel(&self, rules: &Rules, col: usize) -> Vec<f64> {
        let mut chances = vec![0.0; rules.symbols.len()];
        for site in self.sites.iter().filter(|site| site.first == col * rules.rows) {
            site.each_option().for_each(|(cells, chance)| chances[usize::from(cells[0])] += chance);
        }
        chances
    }

    /// The exact chance of each number of one symbol on the board, from 0.
    pub fn counts(&self, symbol: SymbolId) -> Vec<f64> {
        let mut chances = vec![1.0];
        for site in &self.sites {
            let mut next = vec![0.0; chances.len() + site.options.rows];
            for (cells, probability) in site.each_option() {
                let here = cells.iter().filter(|&&cell| cell == symbol).count();
                next[here..].iter_mut().zip(&chances).for_each(|(sum, chance)| *sum += chance * probability);
            }
            chances = next;
        }
        chances
    }

    /// The chance of each number of the triggering scatter, from 0.
    pub fn scatter_counts(&self, rules: &Rules) -> Vec<f64> {
        rules.scatter.map_or_else(|| vec![1.0], |scatter| self.counts(scatter))
    }
}
