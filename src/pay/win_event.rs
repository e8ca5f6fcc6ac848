//! The evaluator's findings as users see them.

use super::{Event, RuleType, Screen};
use crate::game::Rules;
use crate::output::output;
use crate::paytable::{Reading, has};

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
        /// Cells in the run, reels in the ways, or symbols anywhere.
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
        /// For lines: the wild multiplier that applied.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub multiplier: Option<f64>,
        /// For ways: how many paid, each counted with its wilds' multipliers.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub ways: Option<f64>,
        /// For lines and ways: the multiplier that FULL_REELS gives the board, if it is not 1.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub board_multiplier: Option<u64>,
        /// In a served round: the paytable's entry, in `coins` of the bet. The win is bet × `pay` ÷ `coins` ×
        /// `multiplier` × `ways` × `boardMultiplier` × the spin's multiplier.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub pay: Option<f64>,
        /// In a served round: the design's coins for a line or ways, and 1 for a pay that is a multiple of the bet.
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
    /// The board indices of an event's cells.
    pub(crate) fn cells_of(&self, rules: &Rules, event: &Event) -> Vec<usize> {
        let steps = (0..event.count).map(|step| step + usize::from(event.skipped));
        let reels = steps.map(|step| if event.from_right { rules.cols - 1 - step } else { step });
        let joins = |&cell: &usize| rules.counts_as(self.priced().cells[cell].symbol, event.symbol);
        let on_line = |col: usize| usize::from(rules.lines()[event.line][col]);
        match event.rule {
            RuleType::Line if event.reading == Reading::Anywhere => {
                (0..rules.cols).map(on_line).filter(joins).collect()
            }
            RuleType::Line => reels.map(on_line).collect(),
            RuleType::Ways => reels.flat_map(|col| col * rules.rows..(col + 1) * rules.rows).filter(joins).collect(),
            RuleType::Scatter | RuleType::AnyPosition => {
                let counted = rules.counted_as(event.symbol);
                (0..self.dealt.cells.len()).filter(|&cell| has(counted, self.dealt.cells[cell].symbol)).collect()
            }
        }
    }

    /// One of its events in full, paying `win_amount`.
    pub(crate) fn describe(&self, rules: &Rules, event: &Event, win_amount: f64) -> WinEvent {
        let (id, count) = (event.paid_id(rules), event.count);
        let (is_line, is_ways) = (event.rule == RuleType::Line, event.rule == RuleType::Ways);
        let has_direction = (is_line || is_ways) && event.reading != Reading::Anywhere;
        let cells = self.cells_of(rules, event).into_iter();
        WinEvent {
            event_id: match event.rule {
                RuleType::Line => {
                    format!("LINE_{}_{id}_{count}{}", event.line, if event.from_right { "_RTL" } else { "" })
                }
                RuleType::AnyPosition => format!("ANY_POS_{id}_{count}"),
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
                multiplier: is_line.then_some(event.factor as f64),
                ways: is_ways.then_some(event.factor as f64),
                board_multiplier: self.board_multiplier.filter(|_| is_line || is_ways),
                pay: None,
                coins: None,
            },
        }
    }
}
