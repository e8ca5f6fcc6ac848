//! The entries of pools of algorithm 2, as data.

use crate::courses::{CoursePlayer, Subject};
use crate::game::{Game, Grid, Outcome};
use crate::pools::{Pool, PoolBoard};
use crate::rng::{Courses, Repeating};
use crate::round::{Deal, Next};
use crate::runtime::entry_token;

/// `fingerprint` is that of the game's tokens.
pub(super) fn describe(player: &mut CoursePlayer, outcome: &Outcome, courses: &Courses, fingerprint: &str) -> Pool {
    let game: &Game = player.game;
    let mut entry = |(draws, weight): (&[u32], f64)| {
        // The first spin's own draws come first, unless a prize feature is played before it.
        let mut first: Option<(_, Deal)> = None;
        let mark = player.replay(draws, &mut |_, next, _, deal| {
            if let (Next::Spin(state), None) = (next, &first) {
                first = Some((state, deal.clone()));
            }
        });
        if let Subject::Spin(state) = player.subject {
            let mut deal = Deal::default();
            player.spins(state).deal_by(&mut Repeating(draws.iter()), &mut deal);
            first = Some((state, deal));
        }
        let grid = first.map_or(Grid::new(), |(state, mut deal)| {
            player.spins(state).sets[deal.set].show(1, &mut deal.screen, &mut Vec::new(), &mut Vec::new());
            deal.screen.dealt.grid(|cell| game.rules(state).symbol(cell.symbol).id.clone())
        });
        let mark = mark.unwrap_or_default();
        PoolBoard {
            grid,
            pay: game.money.in_bets(mark.pay as f64),
            triggers: mark.class > 0,
            weight: Some(weight as u64),
            replay: Some(entry_token(game, player.subject, outcome, draws, fingerprint)),
        }
    };
    let boards: Vec<PoolBoard> = courses.iter().map(&mut entry).collect();
    let mean = |of: fn(&PoolBoard) -> f64| {
        boards.iter().enumerate().fold(0.0, |sum, (index, board)| sum + courses.probability(index) * of(board))
    };
    Pool {
        outcome_id: outcome.id.clone(),
        min: boards.iter().map(|board| board.pay).reduce(f64::min),
        max: boards.iter().map(|board| board.pay).reduce(f64::max),
        avg: (!boards.is_empty()).then(|| mean(|board| board.pay)),
        trigger_share: mean(|board| board.triggers.into()).min(1.0),
        boards,
        packed: None,
    }
}
