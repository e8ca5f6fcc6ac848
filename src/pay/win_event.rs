//! The evaluator's findings as users see them.

use std::ops::Range;

use super::{Event, RuleType, Screen, unfolded};
use crate::game::{Pays, Rules};
use crate::output::output;
use crate::paytable::{CellSet, Reading};

output! {
    /// One win on a board.
    pub struct WinEvent {
        /// Such as `LINE_1_H1_5` or `ANY_POS_A1_5`; unique on its board.
        pub event_id: String,
        /// The rule by which it pays.
        pub rule_type: RuleType,
        /// What it pays, in money.
        pub win_amount: f64,
        /// The symbol or the mixed pay whose pay it is.
        pub paid_symbol_id: String,
        /// The symbol that players see: the wild, where leading wilds pay as another symbol.
        pub display_symbol_id: String,
        /// Its cells as `[row, col]`; for a run, from the reel where it starts.
        pub positions: Vec<[usize; 2]>,
        /// Cells in the run or the cluster, reels in the ways, or symbols anywhere.
        pub match_count: usize,
        /// The payline of a line win, from 0.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub payline_index: Option<usize>,
        /// How the pay came about.
        pub metadata: EventMetadata,
    }

    /// How an event's pay came about.
    pub struct EventMetadata {
        /// For lines and ways: LTR or RTL.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub direction: Option<&'static str>,
        /// For lines, anywhere and clusters: the wild multiplier that applied.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub multiplier: Option<f64>,
        /// For ways: how many paid, each counted with its wilds' multipliers. For BOOK: the paylines.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub ways: Option<f64>,
        /// The multiplier that FULL_REELS gives the board, if it is not 1.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub board_multiplier: Option<u64>,
        /// The cascade's multiplier on its board, if it is not 1.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub cascade_multiplier: Option<u64>,
        /// The sum of the CELL_MULTIPLIERS under its cells, if it is above 1.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub cell_multiplier: Option<u64>,
        /// The multiplier that BOARD_MULTIPLIER gives the spin, if it is not 1.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub final_multiplier: Option<u64>,
        /// In a cascade: the falls before its board.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub depth: Option<usize>,
        /// In a served round: the paytable's entry, in `coins` of the bet. The win is bet × `pay` ÷ `coins` ×
        /// `ways` × each multiplier here × the spin's multiplier.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub pay: Option<f64>,
        /// In a served round: the design's coins for a win of the `winCondition`, and 1 for a pay that is a multiple of the bet.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub coins: Option<u64>,
    }
}

impl Event {
    /// The id of the symbol or the mixed pay whose pay it is.
    pub(crate) fn paid_id<'a>(&self, rules: &'a Rules) -> &'a str {
        match self.reading {
            Reading::Mixed(index) => &rules.mixed_pays[usize::from(index)].id,
            Reading::Run | Reading::Anywhere => &rules.symbol(self.symbol).id,
        }
    }
}

impl Screen {
    /// The cells of an event.
    pub(crate) fn cell_set(&self, rules: &Rules, event: &Event) -> u128 {
        let (board, symbols) = match event.rule.is_win() {
            true => {
                let wilds = if rules.is_substitutable(event.symbol) { rules.wilds } else { 0 };
                (self.priced(), unfolded::as_shown(rules, 1 << event.symbol | wilds))
            }
            false => (&self.dealt, rules.counted_as(event.symbol)),
        };
        let joining = || board.showing(symbols);
        let skipped = usize::from(event.skipped);
        let first_reel = || if event.from_right { rules.cols - event.count - skipped } else { skipped };
        let on_line =
            |cols: Range<usize>| cols.map(|col| u128::of_cell(rules.lines()[event.line][col].into())).sum::<u128>();
        match (event.rule, &rules.pays) {
            (RuleType::Book, _) => self.dealt.showing(1 << event.symbol),
            (RuleType::Line, _) if event.reading == Reading::Anywhere => on_line(0..rules.cols) & joining(),
            (RuleType::Line, _) if !rules.counted_twice.is_empty() => unfolded::run_cells(rules, board, event),
            (RuleType::Line, _) => on_line(first_reel()..first_reel() + event.count),
            (RuleType::Ways, _) => {
                joining() & (u128::of_cell(event.count * rules.rows) - 1) << (first_reel() * rules.rows)
            }
            (RuleType::Cluster, Pays::Clusters(adjacency)) => adjacency.group(event.line, joining()),
            (RuleType::Anywhere | RuleType::Cluster | RuleType::Scatter | RuleType::AnyPosition, _) => joining(),
        }
    }

    /// Their board indices; for a run, from the reel where it starts.
    pub(crate) fn cells_of(&self, rules: &Rules, event: &Event) -> Vec<usize> {
        let cells: Vec<usize> = self.cell_set(rules, event).each().collect();
        let reels = cells.chunk_by(|a, b| a / rules.rows == b / rules.rows);
        if event.from_right { reels.rev().flatten().copied().collect() } else { cells }
    }

    /// The multipliers on a win from its board, its cascade, its positions and its spin's last board.
    pub(crate) fn multipliers(&self, rules: &Rules, event: &Event) -> [u64; 4] {
        let board = self.board_multiplier.unwrap_or(1);
        match &self.in_spin {
            _ if !event.rule.is_win() => [1; 4],
            None if event.rule == RuleType::Book => [1; 4],
            Some(spin) if event.rule == RuleType::Book => [1, 1, 1, spin.final_multiplier],
            None => [board, 1, 1, 1],
            Some(spin) => {
                [board, spin.cascade_multiplier, spin.under(self.cell_set(rules, event)), spin.final_multiplier]
            }
        }
    }

    /// One of its events in full, paying `win_amount`.
    pub(crate) fn describe(&self, rules: &Rules, event: &Event, win_amount: f64) -> WinEvent {
        let (id, count) = (event.paid_id(rules), event.count);
        let (is_line, is_ways) = (event.rule == RuleType::Line, event.rule == RuleType::Ways);
        let counts_ways = is_ways || event.rule == RuleType::Book;
        let has_direction = (is_line || is_ways) && event.reading != Reading::Anywhere;
        let cells = self.cells_of(rules, event).into_iter();
        let [board, cascade, positions, last] = self.multipliers(rules, event).map(|n| (n != 1).then_some(n));
        WinEvent {
            event_id: match event.rule {
                RuleType::Line => {
                    format!("LINE_{}_{id}_{count}{}", event.line, if event.from_right { "_RTL" } else { "" })
                }
                RuleType::AnyPosition => format!("ANY_POS_{id}_{count}"),
                RuleType::Cluster => format!("CLUSTER_{}_{id}_{count}", event.line),
                rule => format!("{rule}_{id}_{count}"),
            },
            rule_type: event.rule,
            win_amount,
            paid_symbol_id: id.into(),
            display_symbol_id: rules.symbol(event.shown).id.clone(),
            positions: cells.map(|cell| [cell % rules.rows, cell / rules.rows]).collect(),
            match_count: count,
            payline_index: is_line.then_some(event.line),
            metadata: EventMetadata {
                direction: has_direction.then_some(if event.from_right { "RTL" } else { "LTR" }),
                multiplier: (event.rule.is_win() && !counts_ways).then_some(event.factor as f64),
                ways: counts_ways.then_some(event.factor as f64),
                board_multiplier: board,
                cascade_multiplier: cascade,
                cell_multiplier: positions,
                final_multiplier: last,
                depth: self.in_spin.as_ref().filter(|_| rules.cascade.is_some()).map(|spin| spin.depth),
                pay: None,
                coins: None,
            },
        }
    }
}
