//! Plays a spin board by board, by any rules.

use crate::game::Rules;
use crate::mechanics::cascade::{Cascade, ScatterBoards, fall};
use crate::mechanics::memory::Memory;
use crate::mechanics::multipliers::land;
use crate::mechanics::{book, cell_multipliers};
use crate::pay::openings::Openings;
use crate::pay::{self, Event, PricedBoard, Score, Screen};
use crate::paytable::{Board, Cell, CellLike, CellSet, times};
use crate::rng::Draw;

/// Goes on from the first board, which `screen` holds, and leaves the last there. Each board is added to `shown`, if
/// that is given, with its events before the final multiplier.
///
/// The order of the draws is part of every replay token: reel by reel each new cell from the lowest, with its
/// multiplier, and then the modifiers.
pub(super) fn play(
    rules: &Rules,
    openings: Option<&Openings>,
    draw: &mut dyn Draw,
    screen: &mut Screen,
    mut shown: Option<&mut Vec<PricedBoard>>,
) -> Score {
    let cascade = rules.cascade.as_ref().unwrap_or(const { &Cascade::NONE });
    let ladder = rules.modifiers.iter().find_map(|modifier| modifier.position_values());
    let (mut trace, mut board) = (std::mem::take(&mut screen.trace), screen.in_spin.take().unwrap_or_default());
    let (mut refill, level) =
        (rules.refill(cascade, &screen.stops), if cascade.keep { screen.memory.level } else { 0 });
    board.position_values.clear();
    trace.start();
    trace.first_scatters = rules.scatter.map_or(0, |id| screen.dealt.showing(rules.counted_as(id)).size() as u8);
    loop {
        let mut events = Vec::new();
        let mut keep = |event: Event| events.extend(shown.is_some().then_some(event));
        (board.depth, board.cascade_multiplier, board.award) =
            (trace.depth, cascade.multiplier(level + trace.depth), 0);
        if let Some(ladder) = ladder.filter(|_| shown.is_some()) {
            let wins = screen.kept.wins_at[..rules.cells()].iter();
            board.position_values = wins.map(|&wins| cell_multipliers::value(ladder, wins)).collect();
        }
        let multiplier = times(screen.cover(rules), board.cascade_multiplier);
        let mut won = 0;
        screen.wins(rules, openings, &mut |event| {
            let cells = screen.cell_set(rules, &event);
            let under = ladder.map_or(1, |ladder| cell_multipliers::under(ladder, &screen.kept, cells));
            let event = Event { pay: times(times(event.pay, multiplier), under), ..event };
            won |= cells;
            trace.add(rules, &event);
            keep(event);
        });

        let book = screen.kept.book.filter(|_| rules.keeps && rules.book().is_some());
        if let Some(event) = book.and_then(|symbol| book::win_on(rules, symbol, &screen.dealt, rules.lines().len())) {
            trace.add(rules, &event);
            keep(event);
        }
        let is_at_limit = trace.depth + 1 == cascade.max_boards;
        let mut removed = won;
        if cascade.scatters == ScatterBoards::Each || won == 0 || is_at_limit {
            let mut counted = 0;
            let scatters = pay::counted_anywhere(rules, &screen.dealt.cells, &mut |event| {
                counted |= rules.counted_as(event.symbol);
                trace.add(rules, &event);
                keep(event);
            });
            trace.add_scatters(rules, scatters);
            board.award = rules.award(scatters.into());
            counted |= rules.scatter.filter(|_| board.award > 0).map_or(0, |id| rules.counted_as(id));
            let giving = rules.give(&|symbols| screen.dealt.showing(symbols), trace.depth, &mut trace.given);
            if cascade.scatters == ScatterBoards::Each {
                removed |= screen.dealt.showing(counted) | giving;
            }
        }
        trace.is_cut_short = removed != 0 && is_at_limit && rules.cascade.is_some();
        board.removed = if is_at_limit { 0 } else { removed };
        if let Some(shown) = &mut shown {
            let mut screen = screen.clone();
            screen.in_spin = Some(board.clone());
            shown.push(PricedBoard { screen, events });
        }
        if ladder.is_some() {
            cell_multipliers::raise(&mut screen.kept, won);
        }
        screen.kept.level += usize::from(cascade.keep && removed != 0);
        let Some(refill) = refill.as_mut().filter(|_| board.removed != 0) else { break };
        for (col, reel) in screen.dealt.cells.chunks_exact_mut(rules.rows).enumerate() {
            let height = Cell::trim(reel).len();
            let gaps = fall(&mut reel[..height], (removed >> (col * rules.rows)) as u32);
            reel[..gaps].iter_mut().rev().for_each(|cell| *cell = land(rules, refill.next(col, draw), draw));
        }
        screen.note_landed(rules);
        rules.modifiers.iter().for_each(|modifier| modifier.change_again(rules, &mut screen.dealt, draw));
        trace.depth += 1;
    }
    if trace.has_won() {
        trace.final_multiplier = final_multiplier(rules, &screen.dealt, &mut screen.kept);
    }
    rules.modifiers.iter().for_each(|modifier| modifier.keep(&screen.dealt, &mut screen.kept));
    (screen.trace, screen.in_spin) = (trace, Some(board));
    screen.trace.score()
}

/// On all the wins of a spin that has any.
pub(super) fn final_multiplier(rules: &Rules, last: &Board, memory: &mut Memory) -> u64 {
    rules.modifiers.iter().map(|modifier| modifier.final_multiplier(last, memory)).fold(1, times)
}
