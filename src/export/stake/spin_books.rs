//! The books of a game of two states, put together from the classes of its spins.

use super::boards::BoardSource;
use super::events::{Amount, BookEvent, BookRecord};
use super::spins::SpinDistribution;
use super::writer::BookWriter;
use crate::error::Result;
use crate::game::{Game, State};
use crate::play::Round;

/// A book as JSON. `classes` lists the class of each spin: one of BASE, then those of FREE.
pub(super) fn write(
    id: usize,
    classes: &[usize],
    game: &Game,
    spins: &SpinDistribution,
    boards: &mut BoardSource,
) -> Result<String> {
    let (mut events, mut round, mut won_free, mut awarded) = (Vec::new(), Round::new(game), 0, 0);
    for (played, &index) in classes.iter().enumerate() {
        let kind = if played == 0 { State::Base } else { State::Free };
        let (spin, shown) = (&spins.classes(kind)[index], boards.show(game, spins, kind, index)?);
        let rules = &game.state(kind).sets[shown.set].rules;
        let writer = BookWriter { game, rules, state: kind.into(), kind, award_multiplier: 1, cap: game.cap, shown };
        let step = round.settle(game, spin.share.score);
        if kind == State::Free {
            events.push(BookEvent::UpdateFreeSpin { amount: played - 1, total: awarded });
            won_free = (won_free + spin.pay).min(spins.cap);
        }
        writer.boards(&mut |event| events.push(event));
        events.extend(BookEvent::totals(Amount(spin.pay as f64), Amount(spins.payout(&round) as f64), step.is_capped));
        if step.award > 0 && !step.is_capped {
            awarded += step.award;
            events.push(writer.trigger(awarded));
        }
    }
    if classes.len() > 1 {
        events.push(BookEvent::end_of_spins(Amount(won_free as f64), won_free == spins.cap));
    }
    events.push(BookEvent::FinalWin { amount: spins.payout(&round) });
    Ok(BookRecord::json(id, events, spins.payout(&round)))
}
