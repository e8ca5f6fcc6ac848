//! Fills one pool with distinct boards.

use rustc_hash::FxHashSet;

use super::BoardPool;
use super::census::{Census, CensusPlanner, Finding, totals};
use super::quota::quota;
use super::target::Target;
use crate::game::{Boards, SymbolId};
use crate::pay::Score;
use crate::rng::Stream;

/// How often the quota is made again after classes turn out to have too few boards.
const ROUNDS: usize = 4;
/// A search for more boards of a score ends after this many tries in a row bring nothing new.
const PATIENCE: usize = 60;

/// The pool of a target, from its best census or, if that has too few boards, from a more thorough one.
pub(super) fn fill(planner: &CensusPlanner, target: &Target, size: usize, stream: &Stream) -> BoardPool {
    let from =
        |finding: &Finding| PoolFiller { planner, census: &*finding.census, stream: stream.clone() }.pool(target, size);
    // A sample of far fewer boards than the pool would fill it with near copies.
    let is_varied = |finding: &Finding| finding.estimate.support >= size as f64 / 2.0;
    let best = planner.best(target);
    let mut pool = from(&best);
    // Short of a precise finding, every effort has been made already.
    if best.estimate.is_precise() && !(pool.is_complete && is_varied(&best)) {
        for finding in planner.findings(target).filter(|finding| finding.estimate.is_precise() && is_varied(finding)) {
            pool = from(&finding);
            if pool.is_complete {
                break;
            }
        }
    }
    pool
}

struct PoolFiller<'a> {
    planner: &'a CensusPlanner,
    census: &'a dyn Census,
    stream: Stream,
}

/// The distinct boards of one score that have been found.
#[derive(Default)]
struct FoundBoards {
    boards: Vec<Vec<SymbolId>>,
    seen: FxHashSet<Vec<SymbolId>>,
}

impl FoundBoards {
    fn add(&mut self, board: &[SymbolId]) -> bool {
        let is_new = self.seen.insert(board.to_vec());
        self.boards.extend(is_new.then(|| board.to_vec()));
        is_new
    }
}

impl PoolFiller<'_> {
    fn pool(mut self, target: &Target, size: usize) -> BoardPool {
        let mut classes = self.census.classes(target);
        let mut all_found: Vec<FoundBoards> = classes.iter().map(|_| FoundBoards::default()).collect();
        let mut counts = Vec::new();
        for _ in 0..ROUNDS {
            counts = quota(&classes, target, size, &mut self.stream);
            let mut fell_short = false;
            for ((class, found), count) in classes.iter_mut().zip(&mut all_found).zip(&mut counts) {
                if !self.find(class.share.score, *count, found) {
                    (*count, class.boards, fell_short) = (found.boards.len(), found.boards.len() as f64, true);
                }
            }
            if !fell_short {
                break;
            }
        }
        let mut missing = size - counts.iter().sum::<usize>();
        for ((class, found), count) in classes.iter().zip(&mut all_found).zip(&mut counts) {
            if missing > 0 && (*count as f64) < class.boards {
                self.find(class.share.score, *count + missing, found);
                let more = missing.min(found.boards.len() - *count);
                (*count, missing) = (*count + more, missing - more);
            }
        }

        let mut chosen: Vec<(&[SymbolId], Score)> = Vec::with_capacity(size - missing);
        for ((class, found), &count) in classes.iter().zip(&all_found).zip(&counts) {
            chosen.extend(found.boards[..count].iter().map(|board| (board.as_slice(), class.share.score)));
        }
        self.stream.shuffle(&mut chosen);
        let mut boards = Boards::new(self.planner.rules.rows, self.planner.rules.cols);
        chosen.iter().for_each(|(board, _)| boards.push(board));
        let (probability, pay) = totals(classes.iter().map(|class| class.share));
        let pool = BoardPool::new(
            boards,
            chosen.iter().map(|&(_, score)| score).collect(),
            missing == 0 || self.census.is_exact(),
        );
        BoardPool { range_mean: (probability > 0.0).then(|| pay / probability), ..pool }
    }

    /// Finds boards until there are `wanted`. Returns whether it could.
    fn find(&mut self, score: Score, wanted: usize, found: &mut FoundBoards) -> bool {
        if found.boards.len() < wanted {
            let missing = wanted - found.boards.len();
            self.census.boards(self.planner.chance(), score, missing, &mut self.stream, &mut |board| {
                found.add(board);
                found.boards.len() < wanted
            });
        }
        let mut failures = if self.census.is_exact() || found.boards.is_empty() { PATIENCE } else { 0 };
        while found.boards.len() < wanted && failures < PATIENCE {
            let mut board = found.boards[self.stream.below(found.boards.len())].clone();
            self.wander(&mut board, score);
            failures = if found.add(&board) { 0 } else { failures + 1 };
        }
        found.boards.len() >= wanted
    }

    /// Deals parts of a board again, keeping each change that leaves its score as it is. These are Metropolis steps,
    /// so they favour no board of that score over another.
    fn wander(&mut self, board: &mut Vec<SymbolId>, score: Score) {
        let sites = &self.planner.chance().sites;
        let mut trial = board.clone();
        for _ in 0..2 * sites.len() {
            for _ in 0..=self.stream.below(2) {
                sites[self.stream.below(sites.len())].deal(&mut self.stream, &mut trial);
            }
            if self.planner.scorer().score(&trial) == score {
                board.clone_from(&trial);
            } else {
                trial.clone_from(board);
            }
        }
    }
}
