//! Real spins for the scores of a state with reel sets, drawn multipliers or rules that are not plain.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::by_chance::StateOdds;
use super::examples::without;
use crate::boards::Spinner;
use crate::game::{Game, State};
use crate::pay::{Event, PricedBoard, Score, Screen};
use crate::payoff::ScoreProbability;
use crate::rng::{Purpose, Stream};
use crate::sample::{self, Observer};

/// The boards that are kept of a score that pays, and of one that does not, which is far commoner.
const KEPT: usize = 40;
const KEPT_OF_LOSSES: usize = 10_000;

/// A weighted random choice of the boards of each score (the reservoir of Efraimidis and Spirakis).
struct Reservoir {
    stream: Stream,
    /// For each score: its boards with their random keys, and the key that a new one must beat.
    boards: FxHashMap<Score, (Vec<(f64, Screen)>, f64)>,
}

fn kept(score: Score) -> usize {
    if score.pay == 0 { KEPT_OF_LOSSES } else { KEPT }
}

/// Keeps the boards with the highest keys, and returns the lowest of those.
fn trim(boards: &mut Vec<(f64, Screen)>, score: Score) -> f64 {
    tiny_sort::stable::sort_by(boards, |a, b| b.0.total_cmp(&a.0));
    boards.truncate(kept(score));
    boards[boards.len() - 1].0
}

impl Observer for Reservoir {
    fn board(&mut self, score: Score, weight: f64, screen: &Screen) {
        let key = libm::log(1.0 - self.stream.unit()) / weight;
        let (boards, least) = self.boards.entry(score).or_insert((Vec::new(), f64::NEG_INFINITY));
        if boards.is_empty() || key > *least {
            boards.push((key, screen.clone()));
        }
        if boards.len() == 2 * kept(score) {
            *least = trim(boards, score);
        }
    }

    fn restart(&mut self) {
        self.boards.clear();
    }
}

/// One way to a spin's score.
struct Origin {
    set: usize,
    multiplier: u64,
    board: Score,
    /// The sum of its chance and those of the ways before it.
    running_chance: f64,
}

pub(crate) struct SpinExamples {
    /// For each reel set that can be drawn, by its index.
    sets: BTreeMap<usize, (Spinner, Reservoir)>,
    origins: BTreeMap<Score, Vec<Origin>>,
}

impl SpinExamples {
    pub fn new(game: &Game, state: State) -> Self {
        let odds = StateOdds::new(game, state, None, None);
        let mut examples = Self { sets: BTreeMap::new(), origins: BTreeMap::new() };
        for (index, set, chance) in game.state(state).drawn_sets() {
            let stream = Stream::new(odds.seed, Purpose::Books, "examples", index as u64);
            let mut reservoir = Reservoir { stream, boards: FxHashMap::default() };
            let shares = sample::board_odds(&set.rules, odds.seed, odds.budget(), &mut reservoir).whole.shares;
            reservoir.boards.iter_mut().for_each(|(&score, (boards, least))| *least = trim(boards, score));
            let missing: Vec<Score> =
                shares.iter().map(|share| share.score).filter(|score| !reservoir.boards.contains_key(score)).collect();
            for ScoreProbability { score: board, probability } in without(&shares, &missing) {
                for (multiplier, given) in set.rules.multiplier.each() {
                    let origins = examples.origins.entry(Score { pay: board.pay * multiplier, ..board }).or_default();
                    let running_chance =
                        origins.last().map_or(0.0, |last| last.running_chance) + chance * probability * given;
                    origins.push(Origin { set: index, multiplier, board, running_chance });
                }
            }
            examples.sets.insert(index, (Spinner::new(&set.rules), reservoir));
        }
        examples
    }

    /// The scores that have a spin, in order of pay, with chances that add up to 1.
    pub fn shares(&self) -> Vec<ScoreProbability> {
        let share = |(&score, origins): (&Score, &Vec<Origin>)| ScoreProbability {
            score,
            probability: origins[origins.len() - 1].running_chance,
        };
        self.origins.iter().map(share).collect()
    }

    /// Shows a spin with one of those scores, and returns its reel set and its own multiplier. The events have that.
    pub fn show(
        &self,
        score: Score,
        stream: &mut Stream,
        screen: &mut Screen,
        (events, later): (&mut Vec<Event>, &mut Vec<PricedBoard>),
    ) -> (usize, u64) {
        let origins = &self.origins[&score];
        let roll = stream.unit() * origins[origins.len() - 1].running_chance;
        let origin = &origins[origins.partition_point(|origin| origin.running_chance <= roll).min(origins.len() - 1)];
        let (spinner, reservoir) = &self.sets[&origin.set];
        let (boards, _) = &reservoir.boards[&origin.board];
        screen.clone_from(&boards[stream.below(boards.len())].1);
        spinner.show(origin.multiplier, screen, events, later);
        (origin.set, origin.multiplier)
    }
}
