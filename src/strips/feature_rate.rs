//! Sets how often the feature comes: by more or fewer scatters, then by longer or shorter strips, or else by weights.

use super::draft::{Draft, Move, triggering};
use super::moves::{Constraints, LOOSEST, OpenReel};
use super::reel::Edit;
use crate::analysis::first_board_trigger_rate;
use crate::game::{Mode, SymbolId};
use crate::pay::each_bit;
use crate::rng::Stream;

/// As a logarithm. It is well inside the tolerance, since later boards of a cascade add to the rate.
const NEAR: f64 = 0.008;
const MOST_MOVES: usize = 2_000;
/// The pairs of stops that are tried for one that the game's feel allows.
const MOST_PAIRS: usize = 400;

/// Makes moves until the chance that the paid spin's first board triggers is near `target`, or none brings it nearer.
pub(super) fn fit(draft: &mut Draft, constraints: &mut Constraints, (mode, target): (&Mode, f64), stream: &mut Stream) {
    let miss = |draft: &Draft| {
        first_board_trigger_rate(&draft.game, mode).map_or(f64::INFINITY, |rate| libm::log(rate / target).abs())
    };
    let looseness = constraints.looseness;
    for _ in 0..MOST_MOVES {
        let now = miss(draft);
        if now <= NEAR {
            break;
        }
        let moves: Vec<Move> =
            constraints.open.iter().flat_map(|open| of_reel(draft, constraints, mode, open, stream)).collect();
        let gains = moves.into_iter().map(|own| {
            let new = draft.with(&[own]);
            let (length, given) = (new.reels[own.table][own.reel].len(), draft.tables[own.table].given[own.reel].len());
            // The reels share a change of length.
            ((now - miss(&new)) / (1.0 + 20.0 * libm::log(length as f64 / given as f64).abs()), new)
        });
        match gains.filter(|(gain, _)| *gain > 1e-6).max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((_, new)) => *draft = new,
            None if constraints.looseness < LOOSEST => constraints.looseness += 1,
            None => break,
        }
    }
    constraints.looseness = looseness;
}

fn of_reel(draft: &Draft, constraints: &Constraints, mode: &Mode, open: &OpenReel, stream: &mut Stream) -> Vec<Move> {
    let &OpenReel { table, reel, list, ref choices } = open;
    let (own, written) = (&draft.reels[table][reel], &draft.tables[table]);
    let paid = written.players.iter().filter(|player| Some(player.state) == mode.paid_state());
    let triggers = paid.fold(0, |all, player| all | triggering(&draft.game.state(player.state).sets[player.set].rules));
    let (rows, mut moves) = (written.patterns[reel].rows, Vec::new());
    if triggers == 0 {
        return moves;
    }
    if let Some(list) = list {
        let (weights, step) = (&own.weights[list], constraints.weight_step(&written.given[reel].weights[list]));
        let others = constraints.locked_symbols;
        let is_free = |&stop: &usize| weights[stop] > 0.0 && own.in_window(stop, rows, others) == 0;
        // Weight leaves the stops that have gained most, and goes to those that have lost most.
        let by_weight = |shows: bool, sign: f64| {
            let stops =
                (0..own.len()).filter(is_free).filter(|&stop| (own.in_window(stop, rows, triggers) > 0) == shows);
            let (mut stops, given): (Vec<usize>, _) = (stops.collect(), &written.given[reel].weights[list]);
            let lost = |stop: usize| -sign * weights[stop] / given[stop];
            tiny_sort::stable::sort_by(&mut stops, |&a, &b| lost(a).total_cmp(&lost(b)));
            stops
        };
        let shift = |(from, to), amount| Move { table, reel, edit: Edit::Shift { list, from, to, amount } };
        for shows in [true, false] {
            let (givers, takers) = (by_weight(shows, 1.0), by_weight(!shows, -1.0));
            let mut pairs = takers.iter().flat_map(|&to| givers.iter().map(move |&from| (from, to))).take(MOST_PAIRS);
            let is_allowed =
                |&pair: &(usize, usize)| weights[pair.0] >= 2.0 * step && constraints.allows(draft, shift(pair, step));
            let Some(pair) = pairs.find(is_allowed) else { continue };
            let amounts = std::iter::successors(Some(step), |amount| Some(4.0 * amount))
                .take_while(|&amount| amount <= weights[pair.0] / 2.0);
            moves.extend(amounts.map(|amount| shift(pair, amount)).filter(|&own| constraints.allows(draft, own)));
        }
        return moves;
    }
    // Ordinary symbols come and go in the proportions that they had.
    let mut first_allowed = |is_added: bool, other: Option<SymbolId>| {
        let share = |symbol: usize| {
            let after = own.count(symbol as u8) as f64 + if is_added { 1.0 } else { -1.0 };
            libm::log(after / written.given[reel].count(symbol as u8) as f64) * if is_added { 1.0 } else { -1.0 }
        };
        let mut fillers: Vec<usize> =
            choices.iter().copied().filter(|&symbol| written.rules.symbol(symbol as u8).kind.is_regular()).collect();
        tiny_sort::stable::sort_by(&mut fillers, |&a, &b| share(a).total_cmp(&share(b)));
        fillers.into_iter().find_map(|filler| {
            let change = if is_added { (other, Some(filler as u8)) } else { (Some(filler as u8), other) };
            constraints.of_symbols(draft, (table, reel), change, stream)
        })
    };
    let on_reel = each_bit(triggers & !constraints.locked_symbols).filter(|&symbol| own.count(symbol) > 0);
    for other in on_reel.map(Some).chain([None]) {
        moves.extend([true, false].into_iter().filter_map(|is_added| first_allowed(is_added, other)));
    }
    moves
}
