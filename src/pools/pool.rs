//! The boards of one range outcome.

use crate::courses::NearestMarks;
use crate::game::{Boards, Rules};
use crate::pay::Score;
use crate::payoff::ScoreProbability;
use crate::rng::Courses;

/// Distinct boards, each as likely to be shown as any other; or with algorithm 2, weighted spins.
#[derive(Debug)]
pub(crate) struct BoardPool {
    pub boards: Boards,
    pub courses: Courses,
    /// The score of each board.
    pub scores: Vec<Score>,
    /// The chance of each different score, in order of pay.
    pub shares: std::sync::Arc<[ScoreProbability]>,
    /// Their mean pay, in units.
    pub mean: f64,
    /// Whether the pool is full, or is known to hold every board there is.
    pub is_complete: bool,
    /// The mean pay of all the boards in its range, in units, for a pool that was just made.
    pub range_mean: Option<f64>,
    /// Of an empty pool of algorithm 2 that was just made.
    pub gap: Option<NearestMarks>,
}

impl BoardPool {
    pub fn new(boards: Boards, scores: Vec<Score>, is_complete: bool) -> Self {
        let mut sorted = scores.clone();
        sorted.sort_unstable();
        let share =
            |same: &[Score]| ScoreProbability { score: same[0], probability: same.len() as f64 / scores.len() as f64 };
        let shares = sorted.chunk_by(Score::eq).map(share).collect();
        let mean = scores.iter().map(|score| score.pay as f64).sum::<f64>() / scores.len().max(1) as f64;
        Self { boards, courses: Courses::default(), scores, shares, mean, is_complete, range_mean: None, gap: None }
    }

    pub fn of_courses(rules: &Rules, courses: Courses, scores: Vec<Score>) -> Self {
        let mut chances = rustc_hash::FxHashMap::default();
        scores
            .iter()
            .enumerate()
            .for_each(|(index, &score)| *chances.entry(score).or_default() += courses.probability(index));
        let shares = crate::sample::in_order(chances);
        let mean = shares.iter().map(|share| share.probability * share.score.pay as f64).sum();
        Self {
            courses,
            scores,
            shares: shares.into(),
            mean,
            ..Self::new(Boards::new(rules.rows, rules.cols), Vec::new(), true)
        }
    }
}
