//! Plays a spin board by board, by any rules.

use crate::game::Rules;
use crate::mechanics::cascade::{Cascade, ScatterBoards, fall};
use crate::mechanics::multipliers::land;
use crate::pay::openings::Openings;
use crate::pay::{self, BoardInSpin, Event, PricedBoard, Score, Screen};
use crate::paytable::{Cell, CellLike, CellSet, times};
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
    let (mut refill, mut earlier_wins) = (rules.refill(cascade, &screen.stops), [0; crate::limits::CELLS]);
    board.position_values.clear();
    board.position_values.resize(ladder.map_or(0, |_| rules.cells()), 0);
    trace.start();
    trace.first_scatters = rules.scatter.map_or(0, |id| screen.dealt.showing(rules.counted_as(id)).size() as u8);
    loop {
        let mut events = Vec::new();
        let mut keep = |event: Event| events.extend(shown.is_some().then_some(event));
        (board.depth, board.cascade_multiplier, board.award) = (trace.depth, cascade.multiplier(trace.depth), 0);
        let multiplier = times(screen.cover(rules), board.cascade_multiplier);
        let mut won = 0;
        pay::wins(rules, &screen.priced().cells, openings, &mut |event| {
            let cells = screen.cell_set(rules, &event);
            let under = if ladder.is_some() { board.under(cells) } else { 1 };
            let event = Event { pay: times(times(event.pay, multiplier), under), ..event };
            won |= cells;
            trace.add(rules, &event);
            keep(event);
        });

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
            if cascade.scatters == ScatterBoards::Each {
                removed |= screen.dealt.showing(counted);
            }
        }
        trace.is_cut_short = removed != 0 && is_at_limit && rules.cascade.is_some();
        board.removed = if is_at_limit { 0 } else { removed };
        if let Some(shown) = &mut shown {
            let mut screen = screen.clone();
            screen.in_spin = Some(board.clone());
            shown.push(PricedBoard { screen, events });
        }
        let Some(refill) = refill.as_mut().filter(|_| board.removed != 0) else { break };

        if let Some(ladder) = ladder {
            raise_positions(ladder, won, &mut earlier_wins, &mut board);
        }
        for (col, reel) in screen.dealt.cells.chunks_exact_mut(rules.rows).enumerate() {
            let height = Cell::trim(reel).len();
            let gaps = fall(&mut reel[..height], (removed >> (col * rules.rows)) as u32);
            reel[..gaps].iter_mut().rev().for_each(|cell| *cell = land(rules, refill.next(col, draw), draw));
        }
        screen.note_landed(rules);
        rules.modifiers.iter().for_each(|modifier| modifier.change_again(rules, &mut screen.dealt, draw));
        trace.depth += 1;
    }
    trace.final_multiplier =
        rules.modifiers.iter().map(|modifier| modifier.final_multiplier(&screen.dealt)).fold(1, times);
    (screen.trace, screen.in_spin) = (trace, Some(board));
    screen.trace.score()
}

fn raise_positions(ladder: &[u64], won: u128, earlier_wins: &mut [usize], board: &mut BoardInSpin) {
    for cell in won.each() {
        board.position_values[cell] = ladder[earlier_wins[cell].min(ladder.len() - 1)];
        earlier_wins[cell] += 1;
    }
}
