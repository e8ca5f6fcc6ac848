//! Deals and prices one board of a game of chance, by any rules.

use std::sync::Arc;

use crate::game::{Pays, Rules};
use crate::mechanics::multipliers::land;
use crate::pay::openings::Openings;
use crate::pay::strips::StripScorer;
use crate::pay::{Event, Score, Screen};
use crate::paytable::Cell;
use crate::rng::{Draw, Site};

/// Some rules, with the fastest way to score them.
pub(crate) struct Spinner {
    pub rules: Arc<Rules>,
    /// Scores stops without laying out a board, where the rules allow that.
    strips: Option<StripScorer>,
    openings: Option<Openings>,
}

impl Spinner {
    pub fn new(rules: &Arc<Rules>) -> Self {
        let strips = StripScorer::new(rules);
        let reads_openings = match rules.pays {
            Pays::Lines(_) => !rules.has_more_readings,
            Pays::Ways => false,
        };
        Self { rules: rules.clone(), strips, openings: reads_openings.then(|| Openings::new(rules)) }
    }

    /// Whether a board costs a small part of what it does by the general rules.
    pub fn is_fast(&self) -> bool {
        self.strips.is_some()
    }

    /// Draws a board and scores it. `screen` then holds all that [`Spinner::show`] needs.
    #[inline(never)]
    pub fn spin(&self, draw: &mut impl Draw, screen: &mut Screen) -> Score {
        match &self.strips {
            Some(strips) => strips.spin(draw, &mut screen.stops),
            None => self.spin_in_full(draw, screen),
        }
    }

    #[inline(never)]
    fn spin_in_full(&self, draw: &mut dyn Draw, screen: &mut Screen) -> Score {
        deal(&self.rules, draw, screen);
        screen.price(&self.rules, self.openings.as_ref(), |_| {})
    }

    /// Lays out the board that was spun, and evaluates it by the general rules.
    pub fn show(&self, screen: &mut Screen, events: &mut Vec<Event>) -> Score {
        if self.strips.is_some() {
            let board: Vec<_> = self.rules.window(&screen.stops).collect();
            screen.show(&self.rules, &board, self.rules.rows);
        }
        screen.price(&self.rules, self.openings.as_ref(), |event| events.push(event))
    }
}

/// The order of these draws is part of every replay token: the stops; then reel by reel its height and its cells from
/// the top, each with its multiplier; then the modifiers.
fn deal(rules: &Rules, draw: &mut dyn Draw, screen: &mut Screen) {
    for (col, strip) in rules.reels.iter().flatten().enumerate() {
        screen.stops[col] = rules.draw_stop(col, strip.len(), draw);
    }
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
    screen.landed.clear();
    if !rules.modifiers.is_empty() {
        screen.landed.extend_from_slice(&board.cells);
    }
    rules.modifiers.iter().for_each(|modifier| modifier.change(rules, board, draw));
}
