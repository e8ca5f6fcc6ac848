//! Fills the columns of the log that describe a spin's board, and how it was made.

use super::{PatternSource, Spin};
use crate::boards::built::{BuildAttempts, Fault, RequiredWin};
use crate::game::{Game, Outcome, OutcomeType, Rules, Shape, SymbolType, Units, Win};
use crate::pay::{Event, RuleType, Screen};
use crate::paytable::has;
use crate::play::BoardChecker;
use crate::present::{Effect, Showing};

/// A pay as money, with a multiplier and then some direct pays.
pub(super) fn amount(game: &Game, pay: Units, (multiplier, direct): (u64, Units)) -> f64 {
    game.money.amount(pay.saturating_mul(multiplier).saturating_add(direct) as f64)
}

fn joined(items: impl Iterator<Item = impl ToString>, separator: &str) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

fn reason(fault: &Fault) -> String {
    match fault {
        Fault::LineWins(line) => format!("ACCIDENTAL_WIN_PAYLINE_{line}"),
        Fault::WaysWin => "ACCIDENTAL_WIN_WAYS".into(),
        Fault::NoRoom => "SHAPE_DOES_NOT_FIT".into(),
    }
}

impl Spin {
    pub(super) fn note_declared(&mut self, win: &Win, rules: &Rules) {
        self.win_condition_type = Some(match *win {
            Win::Line(_) => RuleType::Line,
            Win::Scatter { .. } => RuleType::Scatter,
            Win::AnyPosition { symbol, count } => {
                (self.any_pos_symbol_id, self.any_pos_target_count) = (rules.symbol(symbol).id.clone(), Some(count));
                RuleType::AnyPosition
            }
        });
    }

    pub(super) fn note_board(
        &mut self,
        checker: &BoardChecker,
        outcome: Option<&Outcome>,
        rules: &Rules,
        with_grid: bool,
    ) {
        let shape = outcome.map(|outcome| &outcome.shape);
        self.pattern_source = match shape {
            None => PatternSource::Reels,
            Some(Shape::Range(_)) => PatternSource::Pool,
            Some(Shape::Written { .. } | Shape::Built { legacy: true, .. }) => PatternSource::Legacy,
            Some(Shape::Built { win: Some(_), .. }) => PatternSource::Generated,
            Some(Shape::Built { .. }) => PatternSource::None,
        };
        let board = &checker.screen.dealt;
        let count = |symbols: u64| board.cells.iter().filter(|cell| has(symbols, cell.symbol)).count();
        self.grid = with_grid.then(|| board.grid(|cell| rules.symbol(cell.symbol).id.clone()));
        let grid = |screen: &Screen| screen.dealt.grid(|cell| rules.symbol(cell.symbol).id.clone());
        self.later_grids = checker.later.iter().filter(|_| with_grid).map(|board| grid(&board.screen)).collect();
        let last = checker.later.last().map_or(board, |last| &last.screen.dealt);
        self.scatter_count =
            Some(rules.scatter.map_or(0, |scatter| last.showing(rules.counted_as(scatter)).count_ones() as usize));
        self.any_pos_actual_count = Some(count(checker.any_position));
    }

    pub(super) fn note_events(
        &mut self,
        checker: &BoardChecker,
        game: &Game,
        rules: &Rules,
        (multiplier, direct): (u64, Units),
    ) {
        let all = checker.boards().flat_map(|(screen, events)| events.iter().map(move |event| (screen, event)));
        let events: Vec<&Event> = all.clone().map(|(_, event)| event).collect();
        self.evaluated_win_amount =
            Some(amount(game, events.iter().map(|event| event.pay).fold(0, u64::saturating_add), (multiplier, direct)));
        self.evaluation_match = Some(self.evaluated_win_amount == Some(self.expected_win_amount));
        self.evaluated_event_count = Some(events.len());
        if events.is_empty() {
            return;
        }
        let types = [
            RuleType::Line,
            RuleType::Ways,
            RuleType::Anywhere,
            RuleType::Cluster,
            RuleType::Book,
            RuleType::Scatter,
            RuleType::AnyPosition,
        ];
        self.evaluated_rule_types = joined(types.iter().filter(|&&rule| events.iter().any(|e| e.rule == rule)), ",");
        let describe = |(screen, event): (&Screen, &Event)| {
            screen.describe(rules, event, amount(game, event.pay, (multiplier, 0)))
        };
        self.win_events = all.map(describe).collect();
        self.events_json = serde_json::to_string(&self.win_events).unwrap_or_default();
    }

    pub(super) fn note_building(&mut self, showing: &Showing, rules: &Rules) {
        self.generated_win_line = showing.draft().winning_line();
        let BuildAttempts { attempts, fell_back } = showing.build_attempts;
        let placed = match showing.draft().required {
            RequiredWin::Nothing => 0,
            RequiredWin::Run(run) => run.count,
            RequiredWin::Anywhere { symbol, count } => {
                let layer = (true, attempts, fell_back);
                if rules.symbol(symbol).kind == SymbolType::Scatter {
                    (self.scatter_guard_applied, self.scatter_attempts_used, self.scatter_fallback_used) = layer;
                } else {
                    (self.any_pos_guard_applied, self.any_pos_attempts_used, self.any_pos_fallback_used) = layer;
                }
                count
            }
        };
        self.anchors_count = if self.kind == OutcomeType::Win { placed } else { 0 };
    }

    pub(super) fn note_visuals(&mut self, Showing { tease, requested, painted, faults, .. }: &Showing) {
        const GIVEN_UP: &str = "MAX_RETRIES";
        if let Some(tease) = tease {
            (self.tease_eligible, self.tease_blocked_by) = (true, tease.blocked_by);
            (self.tease_chance_used, self.tease_roll) = (Some(tease.chance), Some(tease.roll));
        }
        if *requested == Effect::None {
            return;
        }
        self.visual_requested_type = *requested;
        self.visual_applied = !painted.is_empty();
        self.visual_attempts_used = faults.len() + usize::from(self.visual_applied);
        let ending = if self.visual_applied { "SUCCESS" } else { GIVEN_UP };
        self.visual_attempt_reasons = joined(faults.iter().map(reason).chain([ending.into()]), ";");
        if self.visual_applied {
            self.visual_applied_type = *requested;
            self.visual_paylines_chosen = joined(painted.iter(), ",");
        } else {
            let line = if let Some(Fault::LineWins(line)) = faults.last() { Some(line) } else { None };
            let last = faults.last().map(reason);
            let detail = serde_json::json!({
                "effect": requested, "attempts": faults.len(), "lastReason": last, "paylineIndex": line,
            });
            (self.visual_guard_fail_reason, self.visual_guard_fail_detail) = (GIVEN_UP.into(), detail.to_string());
        }
    }
}
