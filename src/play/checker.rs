//! Puts up the final board of a spin, then evaluates it, once, and holds the findings against what was dealt.

use super::dealer::{Dealer, OutcomePay, SpinSource};
use crate::boards::built::RequiredWin;
use crate::game::{Game, Rules, Shape, StateId, Symbol, SymbolId, SymbolType, Units, Win};
use crate::pay::openings::Openings;
use crate::pay::{self, Event, PricedBoard, Score, Scorer, Screen};
use crate::present::Presenter;
use crate::rng::Seed;
use crate::round::Deal;

pub(crate) struct BoardChecker {
    pub presenter: Presenter,
    /// The spins shown so far.
    spins: u64,
    /// Whether `screen` and `events` are wanted after every spin. If not, some are judged by their score alone.
    keeps_events: bool,
    /// For each state that has pools, unless events are kept.
    scorers: Vec<Option<Scorer>>,
    openings: Vec<Openings>,
    /// A bit for each any-position symbol.
    pub any_position: u64,
    /// The last spin's first board. That of a pattern need not be of the grid's size.
    pub screen: Screen,
    /// With their pays before the state's multiplier. One that the paytable does not price has its outcome's pay.
    pub events: Vec<Event>,
    /// The boards of a cascade after that one.
    pub later: Vec<PricedBoard>,
}

impl BoardChecker {
    pub fn new(game: &Game, seed: &Seed, visual: bool, keeps_events: bool) -> Self {
        let is_scored =
            |state| !keeps_events && game.pools.algorithm == 1 && game.table(state).ranges().next().is_some();
        let any_position = |symbol: &Symbol| symbol.kind == SymbolType::AnyPosition;
        Self {
            presenter: Presenter::new(game, seed, visual),
            spins: 0,
            keeps_events,
            scorers: game.state_ids().map(|state| is_scored(state).then(|| Scorer::new(game.rules(state)))).collect(),
            openings: game.state_ids().map(|state| Openings::new(game.rules(state))).collect(),
            any_position: game.rules(StateId::BASE).symbols_where(any_position),
            screen: Screen::default(),
            events: Vec::new(),
            later: Vec::new(),
        }
    }

    /// Each board of the last spin, with its events.
    pub fn boards(&self) -> impl Iterator<Item = (&Screen, &[Event])> + Clone {
        let later = self.later.iter().map(|board| (&board.screen, &board.events[..]));
        [(&self.screen, &self.events[..])].into_iter().chain(later)
    }

    /// Whether the spin's final board shows what was dealt; `None` for a pattern, which is not evaluated.
    #[inline]
    pub fn show(&mut self, game: &Game, state: StateId, dealer: &Dealer, deal: &Deal) -> Option<bool> {
        // The score of a reel game's deal is the evaluation of its board.
        if matches!(dealer.source(state), SpinSource::Chance(_)) && !self.keeps_events {
            return Some(true);
        }
        self.lay_out(game, state, dealer, deal)
    }

    #[inline(never)]
    fn lay_out(&mut self, game: &Game, state: StateId, dealer: &Dealer, deal: &Deal) -> Option<bool> {
        let (rules, openings) = (&**game.rules(state), &self.openings[state.0]);
        self.spins += 1;
        let mut rows = rules.rows;
        self.events.clear();
        let pays = match (dealer.chance(state, deal.outcome), dealer.source(state)) {
            (None, SpinSource::Outcomes { pays, .. }) => pays,
            (chance, _) => {
                if !self.keeps_events {
                    return Some(true);
                }
                self.screen.clone_from(&deal.screen);
                return Some(
                    chance?.sets[deal.set].show(deal.multiplier, &mut self.screen, &mut self.events, &mut self.later)
                        == deal.score,
                );
            }
        };
        self.later.clear();
        let outcome = &game.table(state).outcomes[deal.outcome];
        let (board, agrees) = match (&pays[deal.outcome], &outcome.shape) {
            (OutcomePay::Pool(pool), _) => {
                let board = pool.boards.get(deal.pick);
                let score = match &self.scorers[state.0] {
                    Some(scorer) => scorer.score(board),
                    None => evaluate(rules, openings, board, &mut self.events),
                };
                (board, Some(score == deal.score))
            }
            (_, Shape::Built { pay, win, .. }) => {
                let board = self.presenter.show(outcome, self.spins).board();
                let score = evaluate(rules, openings, board, &mut self.events);
                let required = RequiredWin::of(outcome, rules);
                let strays = self.any_position & !required.counted();
                let agrees = is_declared(&self.events, required, win.as_ref(), *pay, rules)
                    && rules.triggers(score.scatters.into()) == outcome.is_feature()
                    && (!outcome.is_feature() || score.scatters == deal.score.scatters)
                    && (strays == 0 || board.iter().all(|cell| strays >> cell & 1 == 0));
                self.events.iter_mut().filter(|event| event.pay == 0).for_each(|event| event.pay = *pay);
                (board, Some(agrees))
            }
            (_, Shape::Written { boards, .. }) => {
                rows = boards.rows;
                (boards.get(self.presenter.choose_pattern(boards.len())), None)
            }
            (OutcomePay::Fixed(_) | OutcomePay::Courses(_), Shape::Range(_)) => (&[][..], Some(false)),
        };
        if self.keeps_events {
            self.screen.show(rules, board, rows);
        }
        agrees
    }
}

#[inline(never)]
fn evaluate(rules: &Rules, openings: &Openings, board: &[SymbolId], events: &mut Vec<Event>) -> Score {
    pay::scan_with(rules, board, Some(openings), |event| events.push(event))
}

/// Whether a board's events are the one that its fixed outcome declares, or none where it declares none.
fn is_declared(events: &[Event], required: RequiredWin, win: Option<&Win>, pay: Units, rules: &Rules) -> bool {
    let [event] = events else { return events.is_empty() && pay == 0 };
    let is_required = match (required, win) {
        (RequiredWin::Run(run), Some(Win::Line(win))) => {
            run.is(event, rules) && win.lines.as_ref().is_none_or(|lines| lines.binary_search(&event.line).is_ok())
        }
        (RequiredWin::Anywhere { symbol, count }, _) => (event.symbol, event.count) == (symbol, count),
        _ => false,
    };
    is_required && (event.pay == pay || event.pay == 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_with_other_events_than_the_declared_one_is_a_mismatch() {
        let game = Game::load(include_str!("../../examples/fixed-outcomes.json")).unwrap();
        let rules = game.rules(StateId::BASE);
        let outcome = game.table(StateId::BASE).outcomes.iter().find(|outcome| outcome.id == "SMALL_WIN").unwrap();
        let Shape::Built { pay, win: Some(win), .. } = &outcome.shape else { panic!("a fixed win") };
        let (symbol, count) = win.symbol_and_count();
        let right = Event { symbol, shown: symbol, count, factor: 1, ..Event::default() };
        let agrees = |events: &[Event]| is_declared(events, RequiredWin::of(outcome, rules), Some(win), *pay, rules);
        assert!(agrees(&[right]));
        assert!(!agrees(&[]));
        assert!(!agrees(&[right, Event { line: 1, ..right }]));
        assert!(!agrees(&[Event { count: count + 1, ..right }]));
        assert!(!agrees(&[Event { from_right: true, ..right }]));
        assert!(!agrees(&[Event { pay: pay + 1, ..right }]));
        assert!(!is_declared(&[right], RequiredWin::Nothing, None, 0, rules));
    }
}
