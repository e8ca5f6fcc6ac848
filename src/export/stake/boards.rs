//! Finds a real board for a spin, and its wins.

use std::sync::Arc;

use super::spins::{ReelExamples, SpinDistribution};
use crate::error::{Code, Error, Result, msg};
use crate::game::{Game, Rules, Shape, State, SymbolId, Units};
use crate::pay::{Event, PricedBoard, Screen};
use crate::pools::{BoardPool, SpinOdds};
use crate::present::Presenter;
use crate::rng::{Purpose, Repeating, Seed, Stream};
use crate::round::{ChanceSpins, Deal};

/// A board as a front end shows it.
#[derive(Default)]
pub(super) struct ShownBoard {
    pub screen: Screen,
    /// The reel set that its spin drew, and the multiplier that is that spin's own.
    pub set: usize,
    pub multiplier: u64,
    /// With that multiplier, and before the one that all spins of the state share. A pattern has none.
    pub events: Vec<Event>,
    /// What a pattern pays, in place of events.
    pub pattern_pay: Units,
    /// The boards of a cascade after that one.
    pub later: Vec<PricedBoard>,
    /// One for each reel.
    pub paddings: Vec<Padding>,
}

/// A reel's stop, and the symbols just outside its window.
pub(super) struct Padding {
    pub stop: usize,
    pub above: SymbolId,
    pub below: SymbolId,
}

/// The boards of one state.
#[derive(Default)]
struct StatePools {
    /// For each range outcome, its pool and that pool's boards in order of score.
    pools: Vec<Option<(Arc<BoardPool>, Vec<usize>)>>,
    /// How often each class has been shown. It takes its pool's boards in turn, so they come up equally often.
    turns: Vec<usize>,
    /// Plays the entries of pools of algorithm 2.
    chance: Option<ChanceSpins>,
}

pub(super) struct BoardSource {
    states: [StatePools; 2],
    presenter: Presenter,
    stream: Stream,
    shown: ShownBoard,
}

impl BoardSource {
    pub fn new(game: &Game, spin_odds: &SpinOdds, spins: &SpinDistribution, seed: &Seed) -> Self {
        let mut states: [StatePools; 2] = Default::default();
        for state in State::ALL.into_iter().filter(|&state| !spins.classes(state).is_empty()) {
            let by_score = |pool: Arc<BoardPool>| {
                let mut order: Vec<usize> = (0..pool.scores.len()).collect();
                tiny_sort::stable::sort_by_key(&mut order, |&board| (pool.scores[board], board));
                (pool, order)
            };
            states[state as usize] = StatePools {
                pools: spin_odds.sources(state).iter().map(|source| source.pool.clone().map(by_score)).collect(),
                turns: vec![0; spins.classes(state).len()],
                chance: (game.pools.algorithm == 2).then(|| ChanceSpins::new(game, state.into())),
            };
        }
        // Books are drawn independently, so a tease's cooldown and rate limit could not hold.
        let mut without_teases = game.clone();
        without_teases.visuals.tease = None;
        Self {
            states,
            presenter: Presenter::new(&without_teases, seed, true),
            stream: Stream::new(seed, Purpose::Books, "", 0),
            shown: ShownBoard::default(),
        }
    }

    /// Another board of the class that has this index in its state.
    pub fn show(&mut self, game: &Game, spins: &SpinDistribution, state: State, index: usize) -> Result<&ShownBoard> {
        let class = &spins.classes(state)[index];
        let (rules, score) = (&**game.rules(state), class.share.score);
        let (of_state, shown) = (&mut self.states[state as usize], &mut self.shown);
        let outcome = game.table(state).outcomes.get(class.source);
        let turn = of_state.turns[index];
        of_state.turns[index] = turn.wrapping_add(1);
        shown.events.clear();
        shown.later.clear();
        (shown.set, shown.multiplier, shown.pattern_pay) = (0, 1, 0);
        let mut is_found = true;
        match (outcome.map(|outcome| (outcome, &outcome.shape)), &of_state.pools[class.source], spins.examples(state)) {
            (Some((_, Shape::Written { boards, .. })), ..) => {
                shown.screen.show(rules, boards.get(turn % boards.len()), boards.rows);
                shown.pattern_pay = score.pay;
                shown.pad(rules, false, &mut self.stream);
                return Ok(shown);
            }
            (_, Some((pool, order)), _) => {
                let first = order.partition_point(|&board| pool.scores[board] < score);
                let count = order[first..].partition_point(|&board| pool.scores[board] == score);
                let entry = order[first + turn % count];
                if let Some(chance) = &of_state.chance {
                    let mut deal = Deal::default();
                    chance.deal_by(&mut Repeating(pool.courses.get(entry).iter()), &mut deal);
                    shown.lay_out(chance, &deal, &mut self.stream);
                    return Ok(shown);
                }
                shown.screen.show(rules, pool.boards.get(entry), rules.rows);
            }
            (Some((built, _)), ..) => shown.screen.show(rules, self.presenter.show(built, 0).board(), rules.rows),
            (None, None, Some(ReelExamples::Spins(examples))) => {
                (shown.set, shown.multiplier) =
                    examples.show(score, &mut self.stream, &mut shown.screen, (&mut shown.events, &mut shown.later));
                shown.pad(&game.state(state).sets[shown.set].rules, true, &mut self.stream);
                return Ok(shown);
            }
            (None, None, examples) => {
                let mut board = vec![0; rules.cells()];
                is_found = matches!(examples, Some(ReelExamples::Boards(all)) if all.draw(score, &mut self.stream, &mut board));
                shown.screen.show(rules, &board, rules.rows);
            }
        }
        let found = shown.screen.price(rules, None, |event| shown.events.push(event));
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
        shown.pad(rules, false, &mut self.stream);
        Ok(shown)
    }
}

impl ShownBoard {
    /// Becomes a spin that `chance` has dealt.
    pub fn lay_out(&mut self, chance: &ChanceSpins, deal: &Deal, stream: &mut Stream) {
        let spinner = &chance.sets[deal.set];
        (self.set, self.multiplier) = (deal.set, deal.multiplier);
        self.screen.clone_from(&deal.screen);
        spinner.show(deal.multiplier, &mut self.screen, &mut self.events, &mut self.later);
        self.pad(&spinner.rules, true, stream);
    }

    /// Each board of its spin, with its events.
    pub fn boards(&self) -> impl Iterator<Item = (&Screen, &[Event])> + Clone {
        let later = self.later.iter().map(|board| (&board.screen, &board.events[..]));
        [(&self.screen, &self.events[..])].into_iter().chain(later)
    }

    /// Finds each reel's window on its strip, unless the screen `has_stops`. Without a strip, it is at stop 0 between
    /// ordinary symbols.
    fn pad(&mut self, rules: &Rules, has_stops: bool, stream: &mut Stream) {
        self.paddings.clear();
        for (col, window) in self.screen.dealt.reels().enumerate() {
            let on_strip = rules.reels.as_ref().and_then(|strips| strips.get(col)).and_then(|strip| {
                let at = |stop: usize| strip[stop % strip.len()];
                let start = stream.below(strip.len());
                let shows = |&stop: &usize| window.iter().zip(stop..).all(|(cell, stop)| at(stop) == cell.symbol);
                let stop = if has_stops {
                    self.screen.stops[col]
                } else {
                    (start..strip.len()).chain(0..start).find(shows)?
                };
                Some(Padding { stop, above: at(stop + strip.len() - 1), below: at(stop + window.len()) })
            });
            let mut ordinary = |fallback: SymbolId| {
                let mut draws = (0..20).map(|_| stream.below(rules.symbols.len()) as SymbolId);
                draws.find(|&id| rules.symbol(id).kind.is_regular()).unwrap_or(fallback)
            };
            self.paddings.push(on_strip.unwrap_or_else(|| Padding {
                stop: 0,
                above: ordinary(window[0].symbol),
                below: ordinary(window[window.len() - 1].symbol),
            }));
        }
    }
}
