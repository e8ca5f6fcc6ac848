//! The boards of one range outcome.

use crate::game::Boards;
use crate::pay::Score;
use crate::payoff::ScoreProbability;

/// Distinct boards, each as likely to be shown as any other.
#[derive(Debug)]
pub(crate) struct BoardPool {
    pub boards: Boards,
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
}

impl BoardPool {
    pub fn new(boards: Boards, scores: Vec<Score>, is_complete: bool) -> Self {
        let mut sorted = scores.clone();
        sorted.sort_unstable();
        let share =
            |same: &[Score]| ScoreProbability { score: same[0], probability: same.len() as f64 / scores.len() as f64 };
        let shares = sorted.chunk_by(Score::eq).map(share).collect();
        let mean = scores.iter().map(|score| score.pay as f64).sum::<f64>() / scores.len().max(1) as f64;
        Self { boards, scores, shares, mean, is_complete, range_mean: None }
    }
}
