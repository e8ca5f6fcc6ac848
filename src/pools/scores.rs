//! The scores that a state's boards have by chance, for making and judging its ranges.

use std::sync::Arc;

use super::cache::{self, Cached};
use super::score_distribution::{ScoreDistribution, planner, shares};
use super::spin_courses;
use crate::courses::Subject;
use crate::digest::Digest;
use crate::error::Result;
use crate::game::{Game, State};
use crate::payoff::ScoreProbability;

struct SurveyedScores(Arc<[ScoreProbability]>);

impl Cached for SurveyedScores {
    fn bytes(&self) -> usize {
        size_of_val(&*self.0)
    }
}

/// Every score found among a state's boards, in order of pay: exact where they can be counted, else sampled down to
/// the rarest pays and the top one.
pub(crate) fn all_scores(game: &Game, state: State) -> Result<Arc<[ScoreProbability]>> {
    if game.pools.algorithm == 2 {
        let key = Digest::default()
            .bytes(Subject::Spin(state.into()).key(game))
            .bytes("scores")
            .bytes(game.pools.seed.to_string())
            .key();
        return Ok(cache::get_or(key, || SurveyedScores(spin_courses::scores(game, state).into())).0.clone());
    }
    Ok(ScoreDistribution::of(&planner(game, state, None, None)?).shares.clone())
}

/// Like [`all_scores`], but where there is no exact count, only the scores that come up in a plain random sample, with their
/// frequencies. It costs nothing beyond what pools have cost already.
pub(crate) fn common_scores(game: &Game, state: State) -> Result<Arc<[ScoreProbability]>> {
    if game.pools.algorithm == 2 {
        return all_scores(game, state);
    }
    let planner = planner(game, state, None, None)?;
    let make = || {
        let census = planner.exact().unwrap_or_else(|| planner.dealt().0);
        ScoreDistribution { shares: shares(&*census).into(), is_exact: census.is_exact(), boards: 0 }
    };
    Ok(cache::get_or(planner.key("common").key(), make).shares.clone())
}
