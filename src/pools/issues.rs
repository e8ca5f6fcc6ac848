//! What keeps a game from being played, and what users should know of its pools.

use super::coverage::NearestValues;
use super::score_distribution::planner;
use super::target::Valuation;
use super::{BoardPool, SpinOdds};
use crate::error::{Code, Issue, figure, msg};
use crate::game::{Game, Outcome, State};

/// A pinned feature value this far off is offered for renewal.
const STALE: f64 = 0.1;
/// A pool's mean is promised to be this near to its range's.
const SKEWED: f64 = 0.02;

impl SpinOdds {
    /// Each weighted range outcome with its pool.
    fn pools<'a>(&'a self, game: &'a Game) -> impl Iterator<Item = (&'a Outcome, &'a BoardPool)> {
        let all = State::ALL.into_iter().flat_map(|state| game.table(state).outcomes.iter().zip(self.sources(state)));
        all.filter(|(outcome, _)| outcome.weight > 0.0)
            .filter_map(|(outcome, source)| Some((outcome, source.pool.as_deref()?)))
    }

    /// Why the game has no actual RTP and cannot be played. Empty if it has and can.
    pub fn obstacles(&self, game: &Game) -> Vec<Issue> {
        let mut issues = self.empty_pools(game);
        issues.extend(game.warnings.iter().filter(|issue| issue.code == Code::NoFreeOutcomes).cloned());
        let top_pay = |state| self.payoff(state).results().map(|result| result.pay).max().unwrap_or(0);
        let traced =
            State::ALL.into_iter().filter(|&state| self.sources(state).iter().any(|source| source.breakdown.is_some()));
        issues.extend(traced.filter_map(|state| game.check_spin_pay(state.into(), top_pay(state), game.cap).err()));
        issues.extend(self.free_spin(game).and_then(|free| free.check_length(self.mean_award(game))).err());
        issues
    }

    /// An issue for each weighted outcome without a board.
    pub fn empty_pools(&self, game: &Game) -> Vec<Issue> {
        // Finding the nearest values takes a search, and `estimateDistribution` gives them for every outcome.
        const MOST_EXPLAINED: usize = 3;
        let explained = |outcome: &Outcome, pool: &BoardPool| {
            let valuation = Valuation::of_outcome(game, outcome, self.feature_value);
            if game.pools.algorithm == 2 {
                return pool.gap.map(|gap| NearestValues::of_marks(gap, valuation.bonus).explain(game, outcome));
            }
            let planner = planner(game, outcome.state, None, None).ok()?;
            Some(NearestValues::of(&planner, &valuation, outcome.range()?, pool.is_complete).explain(game, outcome))
        };
        let issue = |(place, (outcome, pool)): (usize, (&Outcome, &BoardPool))| {
            let text = (place < MOST_EXPLAINED).then(|| explained(outcome, pool)).flatten();
            let text =
                text.unwrap_or_else(|| msg!("\"{0}\" has no board. Widen the range or change the pays.", outcome.id));
            Issue::new(Code::EmptyPool, range_path(outcome), text)
        };
        self.pools(game).filter(|(_, pool)| pool.scores.is_empty()).enumerate().map(issue).collect()
    }

    /// What users should know of the pools, though the figures are exact for them.
    pub fn warnings(&self, game: &Game) -> Vec<Issue> {
        let short = self.pools(game).filter_map(|(outcome, pool)| short_pool(outcome, pool));
        let skewed = self.pools(game).filter_map(|(outcome, pool)| skewed_pool(game, outcome, pool));
        short.chain(skewed).chain(self.stale_feature_value()).collect()
    }

    fn stale_feature_value(&self) -> Option<Issue> {
        let (pinned, current) = self.feature_value.zip(self.current_feature_value)?;
        ((pinned - current).abs() >= STALE * current.min(pinned).max(1e-9)).then(|| {
            let text = msg!(
                "Boards that trigger are classed as if the feature were worth {0}x, and it is now worth {1}x. Renew this value to class them again.",
                figure(pinned, 6),
                figure(current, 6)
            );
            Issue::new(Code::StaleFeatureValue, "poolConfig.featureValue", text)
        })
    }
}

fn range_path(outcome: &Outcome) -> String {
    format!("{}.multiplierRange", outcome.path())
}

fn short_pool(outcome: &Outcome, pool: &BoardPool) -> Option<Issue> {
    (!pool.is_complete && !pool.scores.is_empty()).then(|| {
        let text = msg!(
            "The pool of \"{0}\" is short: {1} boards were found, and more may exist. Widen the range to fill it.",
            outcome.id,
            pool.scores.len()
        );
        Issue::new(Code::ShortPool, range_path(outcome), text)
    })
}

fn skewed_pool(game: &Game, outcome: &Outcome, pool: &BoardPool) -> Option<Issue> {
    let (own, range) = (pool.mean, pool.range_mean?);
    (pool.is_complete && (own - range).abs() > SKEWED * range).then(|| {
        let text = msg!(
            "The pool of \"{0}\" averages {1}x and its range {2}x, because it has few boards and shows each equally often. The RTP is exact for the pool. To follow the range, split it into narrower ones.",
            outcome.id,
            figure(game.money.in_bets(own), 4),
            figure(game.money.in_bets(range), 4)
        );
        Issue::new(Code::SkewedPool, range_path(outcome), text)
    })
}
