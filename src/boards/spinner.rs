//! Deals and prices one spin of a game of chance, by any rules.

use std::sync::Arc;

use super::bit_cascade::BitCascade;
use super::cascading;
use crate::game::Rules;
use crate::limits;
use crate::mechanics::multipliers::land;
use crate::mechanics::sticky;
use crate::pay::openings::Openings;
use crate::pay::strips::StripScorer;
use crate::pay::trigger_filter::TriggerFilter;
use crate::pay::{Event, PricedBoard, Score, Screen};
use crate::paytable::{Cell, has, times};
use crate::rng::{Draw, Recording, Repeating, Site};

/// Some rules, with the fastest way to score them.
pub(crate) struct Spinner {
    pub rules: Arc<Rules>,
    method: Method,
    openings: Option<Openings>,
}

enum Method {
    /// Scores stops without laying out a board.
    Strips(Box<StripScorer>),
    /// The same for rules with listed triggers.
    StripsAndTriggers(Box<(StripScorer, TriggerFilter)>),
    OneBoard,
    Bits(Box<BitCascade>),
    Boards,
}

impl Spinner {
    pub fn new(rules: &Arc<Rules>) -> Self {
        let method = match (StripScorer::new(rules), BitCascade::new(rules)) {
            (Some(strips), _) if rules.listed_triggers.is_empty() => Method::Strips(Box::new(strips)),
            (Some(strips), _) => Method::StripsAndTriggers(Box::new((strips, TriggerFilter::new(rules)))),
            (_, Some(bits)) => Method::Bits(Box::new(bits)),
            _ if rules.is_traced() => Method::Boards,
            _ => Method::OneBoard,
        };
        let reads_openings = !rules.lines().is_empty() && !rules.has_more_readings;
        Self { rules: rules.clone(), method, openings: reads_openings.then(|| Openings::new(rules)) }
    }

    /// About how many times as fast as by the general rules it plays a spin.
    pub fn speed(&self) -> usize {
        match self.method {
            Method::Strips(_) | Method::StripsAndTriggers(_) => 10,
            Method::Bits(_) => 2,
            Method::OneBoard | Method::Boards => 1,
        }
    }

    /// Draws a spin after the `memory` of `screen`, and scores it. `screen` then holds what its listed triggers gave,
    /// if it has any, and all that [`Spinner::show`] needs.
    #[inline(never)]
    pub fn spin(&self, draw: &mut impl Draw, screen: &mut Screen) -> Score {
        match &self.method {
            Method::Strips(strips) => strips.spin(draw, &mut screen.stops),
            Method::StripsAndTriggers(both) => self.spin_with_triggers(both, draw, screen),
            Method::Bits(bits) => self.spin_on_bits(bits, draw, screen),
            Method::OneBoard | Method::Boards => self.spin_in_full(draw, screen),
        }
    }

    /// The same for any source of draws.
    pub fn spin_by(&self, mut draw: &mut dyn Draw, screen: &mut Screen) -> Score {
        self.spin(&mut draw, screen)
    }

    #[inline(never)]
    fn spin_with_triggers(
        &self,
        (strips, filter): &(StripScorer, TriggerFilter),
        draw: &mut impl Draw,
        screen: &mut Screen,
    ) -> Score {
        let score = strips.spin(draw, &mut screen.stops);
        screen.trace.given.clear();
        if filter.may_be_met(&screen.stops) {
            self.give_by_stops(screen);
        }
        score
    }

    #[inline(never)]
    fn give_by_stops(&self, screen: &mut Screen) {
        let (rules, stops) = (&*self.rules, screen.stops);
        let showing =
            |symbols| rules.window(&stops).enumerate().map(|(cell, id)| u128::from(has(symbols, id)) << cell).sum();
        rules.give(&showing, 0, &mut screen.trace.given);
    }

    #[inline(never)]
    fn spin_on_bits(&self, bits: &BitCascade, draw: &mut impl Draw, screen: &mut Screen) -> Score {
        let mut results = std::mem::take(&mut screen.draws);
        results.clear();
        let score = bits.play(self.openings.as_ref(), &mut Recording { draw, results: &mut results }, screen);
        screen.draws = results;
        score
    }

    #[inline(never)]
    fn spin_in_full(&self, draw: &mut dyn Draw, screen: &mut Screen) -> Score {
        if matches!(self.method, Method::OneBoard) {
            deal(&self.rules, draw, screen);
            screen.trace.given.clear();
            self.rules.give(&|symbols| screen.dealt.showing(symbols), 0, &mut screen.trace.given);
            return screen.price(&self.rules, self.openings.as_ref(), |_| {});
        }
        let mut results = std::mem::take(&mut screen.draws);
        results.clear();
        let recording = &mut Recording { draw, results: &mut results };
        deal(&self.rules, recording, screen);
        let score = cascading::play(&self.rules, self.openings.as_ref(), recording, screen, None);
        screen.draws = results;
        score
    }

    /// Lays out the spin that was played, and evaluates it by the general rules. `screen` and `events` become those of
    /// its first board, and `later` holds any others. All pays are multiplied by `multiplier`.
    pub fn show(
        &self,
        multiplier: u64,
        screen: &mut Screen,
        events: &mut Vec<Event>,
        later: &mut Vec<PricedBoard>,
    ) -> Score {
        let (rules, openings) = (&*self.rules, self.openings.as_ref());
        events.clear();
        later.clear();
        let score = match self.method {
            Method::Strips(_) | Method::StripsAndTriggers(_) | Method::OneBoard => {
                if !matches!(self.method, Method::OneBoard) {
                    screen.show(rules, &rules.window(&screen.stops).collect::<Vec<_>>(), rules.rows);
                }
                screen.in_spin = None;
                screen.price(rules, openings, |event| events.push(Event { pay: event.pay * multiplier, ..event }))
            }
            Method::Bits(_) | Method::Boards => {
                let draws = std::mem::take(&mut screen.draws);
                let repeating = &mut Repeating(draws.iter());
                deal(rules, repeating, screen);
                let score = cascading::play(rules, openings, repeating, screen, Some(later));
                let last = screen.trace.final_multiplier;
                // Each board was copied before the spin's end had set its final multiplier and what it keeps.
                for board in later.iter_mut() {
                    board.screen.kept = screen.kept;
                    board.screen.in_spin.iter_mut().for_each(|in_spin| in_spin.final_multiplier = last);
                    for event in &mut board.events {
                        let whole = times(event.pay, if event.rule.is_win() { last } else { 1 });
                        event.pay = whole.min(limits::SPIN_PAY) * multiplier;
                    }
                }
                PricedBoard { screen: *screen, events: *events } = later.remove(0);
                score
            }
        };
        Score { pay: score.pay * multiplier, ..score }
    }
}

/// The order of these draws is part of every replay token: the symbol of BOOK, once a feature; the stops; then reel by reel its height and its cells from
/// the top, each with its multiplier; then the modifiers.
fn deal(rules: &Rules, draw: &mut dyn Draw, screen: &mut Screen) {
    if rules.keeps {
        screen.kept = screen.memory;
        screen.kept.book = screen.kept.book.or_else(|| Some(rules.book()?.0.draw(Site::Modifier, draw)));
    }
    rules.draw_stops(draw, &mut screen.stops);
    let board = &mut screen.dealt;
    board.rows = rules.rows;
    board.cells.resize(rules.cells(), Cell::BLANK);
    for (col, reel) in board.cells.chunks_exact_mut(rules.rows).enumerate() {
        let (shown, below) = reel.split_at_mut(rules.heights.0[col].draw(Site::Height(col), draw) as usize);
        below.fill(Cell::BLANK);
        if let Some(strips) = &rules.reels {
            let (strip, mut at) = (&strips[col], screen.stops[col]);
            for cell in shown {
                *cell = land(rules, strip[at], draw);
                at = if at + 1 == strip.len() { 0 } else { at + 1 };
            }
        } else if let Some(odds) = &rules.cell_weights {
            shown.iter_mut().for_each(|cell| *cell = land(rules, odds[col].draw(Site::Cell(col), draw), draw));
        }
    }
    if rules.keeps_cells {
        sticky::put_back(&screen.memory, board);
    }
    screen.note_landed(rules);
    rules.modifiers.iter().for_each(|modifier| modifier.change(rules, &mut screen.dealt, draw));
}
