//! Real boards for the scores of a reel game.
//!
//! Where the exact count has room to keep its paths, it gives a board for any score. On larger reels, boards are
//! collected once from a random sample and from beam searches. A score for which none turns up is not offered: its
//! chance goes to the nearest pays that have a board.

use std::sync::Arc;

use super::census::{Census, CensusPlanner};
use super::score_distribution::{ScoreDistribution, planner};
use super::target::Target;
use crate::error::Result;
use crate::game::{Boards, Game, State, SymbolId, Units};
use crate::pay::Score;
use crate::payoff::ScoreProbability;
use crate::rng::{Purpose, Stream};

/// The boards that are kept for a score that the random sample lacks.
const BOARDS_PER_RARE_SCORE: usize = 2;
/// One beam search covers pays up to this many times its lowest.
const SEARCH_RATIO: Units = 2;

pub(crate) struct Examples {
    planner: CensusPlanner,
    /// Whether the planner has an exact count with paths.
    is_counted: bool,
    /// Without one, the scores that the random sample lacks, in order, each with the place of its first board.
    rare_scores: Vec<(Score, usize)>,
    /// [`BOARDS_PER_RARE_SCORE`] for each of them.
    rare_boards: Boards,
    shares: Arc<[ScoreProbability]>,
}

pub(crate) fn boards_of(game: &Game, state: State) -> Result<Examples> {
    let planner = planner(game, state, None, None)?;
    let scores = ScoreDistribution::of(&planner);
    let with_paths = CensusPlanner::new(game.rules(state), &game.pools.seed, CensusPlanner::SAMPLES, true)?;
    let is_counted = scores.is_exact && planner.can_keep_paths() && with_paths.exact().is_some();
    let planner = if is_counted { with_paths } else { planner };
    let rare_boards = Boards::new(planner.rules.rows, planner.rules.cols);
    let mut examples =
        Examples { planner, is_counted, rare_scores: Vec::new(), rare_boards, shares: scores.shares.clone() };
    if !is_counted {
        examples.collect_rare(&mut Stream::new(&game.pools.seed, Purpose::Books, "rare boards", 0));
    }
    Ok(examples)
}

impl Examples {
    /// The scores that have a board, in order of pay, with chances that add up to 1.
    pub fn shares(&self) -> &[ScoreProbability] {
        &self.shares
    }

    /// Draws a board with a score. Returns false if the score is not one of [`Self::shares`].
    pub fn draw(&self, score: Score, stream: &mut Stream, board: &mut [SymbolId]) -> bool {
        if let Ok(found) = self.rare_scores.binary_search_by_key(&score, |&(score, _)| score) {
            let (_, first) = self.rare_scores[found];
            board.copy_from_slice(self.rare_boards.get(first + stream.below(BOARDS_PER_RARE_SCORE)));
            return true;
        }
        let mut is_found = false;
        self.census().boards(self.planner.chance(), score, 1, stream, &mut |found| {
            board.copy_from_slice(found);
            is_found = true;
            false
        });
        is_found
    }

    /// The exact count, or else the random sample.
    fn census(&self) -> Arc<dyn Census> {
        self.planner.exact().filter(|_| self.is_counted).unwrap_or_else(|| self.planner.dealt().0)
    }

    /// Searches for the scores that the random sample lacks, and gives up those that are not found.
    fn collect_rare(&mut self, stream: &mut Stream) {
        let sampled: Vec<Score> = self.census().classes(&Target::ANY).iter().map(|class| class.share.score).collect();
        let scores = || self.shares.iter().map(|share| share.score);
        let mut missing: Vec<Score> = scores().filter(|score| sampled.binary_search(score).is_err()).collect();
        self.rare_boards.reserve(missing.len() * BOARDS_PER_RARE_SCORE);
        self.take_boards(&*self.planner.survey(), &mut missing, stream);
        for target in search_targets(&missing) {
            if missing.iter().any(|&score| target.contains(score)) {
                self.take_boards(&*self.planner.search(&target), &mut missing, stream);
            }
        }
        tiny_sort::stable::sort(&mut self.rare_scores);
        self.shares = without(&self.shares, &missing).into();
    }

    /// Keeps boards for the `missing` scores that a census has, and takes those off the list.
    fn take_boards(&mut self, census: &dyn Census, missing: &mut Vec<Score>, stream: &mut Stream) {
        missing.retain(|&score| {
            let first = self.rare_boards.len();
            census.boards(self.planner.chance(), score, BOARDS_PER_RARE_SCORE, stream, &mut |board| {
                self.rare_boards.push(board);
                self.rare_boards.len() < first + BOARDS_PER_RARE_SCORE
            });
            let is_found = self.rare_boards.len() == first + BOARDS_PER_RARE_SCORE;
            self.rare_scores.extend(is_found.then_some((score, first)));
            !is_found
        });
    }
}

/// Where to search for some scores, which are in order of pay: each band of pays, the top pay, and the most scatters.
fn search_targets(scores: &[Score]) -> Vec<Target> {
    let band = |least, most| Target { plain: Some((least, most)), ..Target::ANY };
    let mut targets = Vec::new();
    let mut rest = scores;
    while let Some(lowest) = rest.first() {
        let most = lowest.pay.saturating_mul(SEARCH_RATIO);
        targets.push(band(lowest.pay, most));
        rest = &rest[rest.partition_point(|score| score.pay <= most)..];
    }
    targets.extend(scores.last().map(|top| band(top.pay, top.pay)));
    let most_scatters = scores.iter().map(|score| score.scatters).max();
    targets.extend(most_scatters.map(|min_scatters| Target { plain: None, trigger: Target::ANY.plain, min_scatters }));
    targets
}

/// Shares without the `missing` scores. The chance of each is split between the nearest pays below and above it that
/// have as many scatters, by linear interpolation, which keeps the mean pay and the chance of each award.
pub(super) fn without(shares: &[ScoreProbability], missing: &[Score]) -> Vec<ScoreProbability> {
    let (lost, mut kept): (Vec<ScoreProbability>, Vec<ScoreProbability>) =
        shares.iter().partition(|share| missing.binary_search(&share.score).is_ok());
    tiny_sort::stable::sort_by_key(&mut kept, |share| (share.score.scatters, share.score.pay));
    let mut by_scatters: Vec<&mut [ScoreProbability]> =
        kept.chunk_by_mut(|a, b| a.score.scatters == b.score.scatters).collect();
    for ScoreProbability { score, probability } in lost {
        let nearest = by_scatters.iter_mut().min_by_key(|same| same[0].score.scatters.abs_diff(score.scatters));
        let Some(alike) = nearest else { break };
        let place = alike.partition_point(|share| share.score.pay < score.pay);
        let (below, above) = (place.saturating_sub(1), place.min(alike.len() - 1));
        let (low, high) = (alike[below].score.pay, alike[above].score.pay);
        let upper_part = if low == high { 1.0 } else { (score.pay - low) as f64 / (high - low) as f64 };
        alike[below].probability += probability * (1.0 - upper_part);
        alike[above].probability += probability * upper_part;
    }
    tiny_sort::stable::sort_by_key(&mut kept, |share| share.score);
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_score_is_split_between_its_neighbours() {
        let share = |(pay, scatters, probability)| ScoreProbability { score: Score::new(pay, scatters), probability };
        let all = [(0, 0, 0.5), (10, 0, 0.25), (20, 3, 0.125), (40, 0, 0.0625), (90, 4, 0.0625)].map(share);
        let left = without(&all, &[all[1].score, all[4].score]);
        let left: Vec<_> = left.iter().map(|share| (share.score.pay, share.probability)).collect();
        // 10 is a quarter of the way from 0 to 40. No board has four scatters, so three stand in.
        assert_eq!(left, [(0, 0.6875), (20, 0.1875), (40, 0.125)]);
    }
}
