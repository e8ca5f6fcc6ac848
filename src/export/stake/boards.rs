//! Finds a real board for a card, and its wins.

use std::sync::Arc;

use super::deck::{Card, Deck};
use crate::error::{Code, Error, Result, msg};
use crate::game::{Game, Rules, Shape, State, SymbolId};
use crate::pay::{self, Event};
use crate::pools::{BoardPool, Examples, Supply, boards_of};
use crate::present::Presenter;
use crate::rng::{Purpose, Seed, Stream};

/// A board as a front end shows it.
#[derive(Default)]
pub(super) struct Shown {
    pub board: Vec<SymbolId>,
    pub rows: usize,
    /// With their pays before the free multiplier. A pattern has none.
    pub events: Vec<Event>,
    /// For each reel, its stop and the symbols above and below the window.
    pub reels: Vec<(usize, SymbolId, SymbolId)>,
}

/// The boards of one state.
#[derive(Default)]
struct Stock {
    /// In a reel game.
    examples: Option<Examples>,
    /// For each range outcome, its pool and that pool's boards in order of score.
    pools: Vec<Option<(Arc<BoardPool>, Vec<usize>)>>,
    /// How often each card has been shown. It takes its pool's boards in turn, so they come up equally often.
    turns: Vec<usize>,
}

pub(super) struct BoardSource {
    stocks: [Stock; 2],
    presenter: Presenter,
    stream: Stream,
    shown: Shown,
}

impl BoardSource {
    pub fn new(game: &Game, supply: &Supply, deck: &Deck, seed: &Seed) -> Result<Self> {
        let mut stocks: [Stock; 2] = Default::default();
        for state in State::ALL.into_iter().filter(|&state| !deck.cards(state).is_empty()) {
            let by_score = |pool: Arc<BoardPool>| {
                let mut order: Vec<usize> = (0..pool.scores.len()).collect();
                order.sort_unstable_by_key(|&board| (pool.scores[board], board));
                (pool, order)
            };
            stocks[state as usize] = Stock {
                examples: game.is_reel_game().then(|| boards_of(game, state)).transpose()?,
                pools: supply.sources(state).iter().map(|source| source.pool.clone().map(by_score)).collect(),
                turns: vec![0; deck.cards(state).len()],
            };
        }
        // Books are drawn independently, so a tease's cooldown and rate limit could not hold.
        let mut without_teases = game.clone();
        without_teases.visuals.tease = None;
        Ok(Self {
            stocks,
            presenter: Presenter::new(&without_teases, seed, true),
            stream: Stream::new(seed, Purpose::Books, "", 0),
            shown: Shown::default(),
        })
    }

    /// Another board of the card that has this place in its state's deck.
    pub fn show(&mut self, game: &Game, state: State, index: usize, card: &Card) -> Result<&Shown> {
        let (rules, score) = (&**game.rules(state), card.share.score);
        let (stock, shown) = (&mut self.stocks[state as usize], &mut self.shown);
        let outcome = game.table(state).outcomes.get(card.source);
        let turn = stock.turns[index];
        stock.turns[index] = turn.wrapping_add(1);
        shown.board.clear();
        shown.events.clear();
        shown.rows = rules.rows;
        let mut is_found = true;
        match (outcome.map(|outcome| (outcome, &outcome.shape)), &stock.pools[card.source]) {
            (Some((_, Shape::Written { boards, .. })), _) => {
                shown.rows = boards.rows;
                shown.board.extend_from_slice(boards.get(turn % boards.len()));
                shown.pad(rules, &mut self.stream);
                return Ok(shown);
            }
            (_, Some((pool, order))) => {
                let first = order.partition_point(|&board| pool.scores[board] < score);
                let count = order[first..].partition_point(|&board| pool.scores[board] == score);
                shown.board.extend_from_slice(pool.boards.get(order[first + turn % count]));
            }
            (Some((built, _)), None) => shown.board.extend_from_slice(self.presenter.show(built, 0).board()),
            (None, None) => {
                shown.board.resize(rules.cells(), 0);
                is_found =
                    stock.examples.as_ref().is_some_and(|all| all.draw(score, &mut self.stream, &mut shown.board));
            }
        }
        let found = pay::scan(rules, &shown.board, |event| shown.events.push(event));
        if let ([unpriced], 0) = (&mut shown.events[..], found.pay) {
            unpriced.pay = score.pay;
        }
        let agrees = shown.events.iter().map(|event| event.pay).sum::<u64>() == score.pay
            && rules.award(found.scatters.into()) == rules.award(score.scatters.into());
        if !(is_found && agrees) {
            let text = msg!(
                "No {0} board was found for a book that pays {1}x. This is a bug in slotmath: please report it with the design.",
                state,
                game.money.in_bets(score.pay as f64)
            );
            return Err(Error::new(
                Code::BoardMismatch,
                outcome.map(|outcome| outcome.path()).unwrap_or_default(),
                text,
            ));
        }
        shown.pad(rules, &mut self.stream);
        Ok(shown)
    }
}

impl Shown {
    /// Finds each reel's window on its strip. Without one, it is at stop 0 between ordinary symbols.
    fn pad(&mut self, rules: &Rules, stream: &mut Stream) {
        self.reels.clear();
        for (col, window) in self.board.chunks_exact(self.rows).enumerate() {
            let on_strip = rules.reels.as_ref().and_then(|strips| strips.get(col)).and_then(|strip| {
                let at = |stop: usize| strip[stop % strip.len()];
                let start = stream.below(strip.len());
                let shows = |&stop: &usize| window.iter().zip(stop..).all(|(&cell, stop)| at(stop) == cell);
                let stop = (start..strip.len()).chain(0..start).find(shows)?;
                Some((stop, at(stop + strip.len() - 1), at(stop + window.len())))
            });
            let mut filler = |fallback: SymbolId| {
                let mut draws = (0..20).map(|_| stream.below(rules.symbols.len()) as SymbolId);
                draws.find(|&id| rules.symbol(id).kind.is_regular()).unwrap_or(fallback)
            };
            self.reels.push(on_strip.unwrap_or_else(|| (0, filler(window[0]), filler(window[window.len() - 1]))));
        }
    }
}
