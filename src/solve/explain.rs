//! Why a target is out of reach, in the paytable's terms. The first issue says what is in reach, and the others why.

use super::SolveOptions;
use super::problem::Problem;
use super::weights::WeightTable;
use super::working::WorkingDesign;
use crate::analysis::RoundMoments;
use crate::error::{Code, Error, Issue, Message, Reachable, figure, msg, one_in, percent};
use crate::game::{Game, Mode, State, Units};

fn infeasible(path: &str, reachable: Reachable, texts: Vec<Option<Message>>) -> Error {
    let issues: Vec<Issue> = texts.into_iter().flatten().map(|text| Issue::new(Code::Infeasible, path, text)).collect();
    let reasons: Vec<&str> = issues.iter().map(|issue| issue.message.as_str()).collect();
    Error {
        code: Code::Infeasible,
        message: format!("{path}: {}", reasons.join(" ")),
        issues,
        reachable: Some(reachable),
    }
}

fn times(value: f64) -> f64 {
    figure(value, 5)
}

pub(super) fn no_feature(path: &str) -> Error {
    let text = msg!("No outcome with a weight triggers free spins. Add one, or leave out this target.");
    infeasible(path, Reachable { min: 0.0, max: 0.0 }, vec![Some(text)])
}

/// The outcome with the lowest or the highest value, of the movable ones that have a value.
fn extreme(problem: &Problem, is_lowest: bool, value: &dyn Fn(usize) -> Option<f64>) -> Option<(usize, f64)> {
    let values = problem.movable.iter().filter_map(|&index| Some((index, value(index)?)));
    values.reduce(|best, other| if (other.1 < best.1) == is_lowest { other } else { best })
}

fn locks(problem: &Problem) -> Option<Message> {
    let locked = problem.locked_part(&vec![1.0; problem.odds.len()]);
    (locked > 0.0)
        .then(|| msg!("Locked outcomes hold {0}% of the weight. Unlock some to reach further.", percent(locked)))
}

/// Names the outcome that bounds a mean pay from below or above.
fn bound(table: &WeightTable, is_lowest: bool, (index, pay): (usize, f64)) -> Message {
    let id = table.ids[index];
    match (table.is_of_sets(), is_lowest) {
        (false, true) => msg!("The lowest outcome that can move, \"{0}\", averages {1}x.", id, times(pay)),
        (false, false) => msg!("The highest outcome that can move, \"{0}\", averages {1}x.", id, times(pay)),
        (true, true) => msg!("The lowest reel set that can move, \"{0}\", averages {1}x.", id, times(pay)),
        (true, false) => msg!("The highest reel set that can move, \"{0}\", averages {1}x.", id, times(pay)),
    }
}

fn cap(game: &Game, cap: Option<Units>) -> Option<Message> {
    cap.map(|cap| msg!("No round wins more than the cap of {0}x.", game.money.in_bets(cap as f64)))
}

pub(super) fn feature_value(
    WorkingDesign { game, spin_odds, .. }: &WorkingDesign,
    problem: &Problem,
    target: f64,
    reach: Reachable,
) -> Error {
    let is_low = target < reach.min;
    let pay = |index: usize| Some(spin_odds.sources(State::Free)[index].payoff.moments.pay);
    let headline = msg!(
        "A feature value of {0}x is out of reach: with {1} free spins, it can be from {2}x to {3}x.",
        target,
        times(spin_odds.mean_award(game)),
        times(reach.min),
        times(reach.max)
    );
    let bound = extreme(problem, is_low, &pay).map(|found| bound(&WeightTable::of(game, State::Free), is_low, found));
    infeasible(
        "options.featureValue",
        reach,
        vec![Some(headline), bound, cap(game, game.cap).filter(|_| !is_low), locks(problem)],
    )
}

/// `values` are those of the outcomes of a round table that have features.
pub(super) fn value_of_rounds(target: f64, values: impl Iterator<Item = f64> + Clone) -> Error {
    let Some((min, max)) = values.clone().reduce(f64::min).zip(values.reduce(f64::max)) else {
        return no_feature("options.featureValue");
    };
    let text = msg!(
        "A feature value of {0}x is out of reach: the outcomes' features are worth from {1}x to {2}x.",
        target,
        times(min),
        times(max)
    );
    infeasible("options.featureValue", Reachable { min, max }, vec![Some(text)])
}

fn rtp_headline(target: f64, Reachable { min, max }: Reachable) -> Message {
    msg!("An RTP of {0}% is out of reach: it can be from {1}% to {2}%.", percent(target), percent(min), percent(max))
}

/// For an RTP that the reel sets of free spins bear on.
pub(super) fn rtp_of_sets(game: &Game, problem: &Problem, target: f64, reach: Reachable) -> Error {
    let cap = cap(game, game.cap).filter(|_| target > reach.max);
    infeasible("options.rtp", reach, vec![Some(rtp_headline(target, reach)), cap, locks(problem)])
}

/// What there is to know about BASE or a round table.
pub(super) struct Explainer<'a> {
    pub game: &'a Game,
    pub mode: &'a Mode,
    pub table: &'a WeightTable<'a>,
    pub targets: &'a SolveOptions,
    /// Per unit staked, as the targets are. The messages give wins as multiples of the bet.
    pub moments: &'a [RoundMoments],
    pub problem: &'a Problem,
}

impl Explainer<'_> {
    /// The mean win of an outcome, × bet.
    fn mean_win(&self, index: usize) -> f64 {
        self.moments[index].mean() * self.mode.cost
    }

    pub fn trigger_rate(&self, target: f64, reach: Reachable) -> Error {
        if reach.max == 0.0 {
            return no_feature("options.triggerRate");
        }
        let headline = msg!(
            "Feature odds of {0}% are out of reach: the outcomes' shares of trigger boards allow {1}% to {2}%.",
            percent(target),
            percent(reach.min),
            percent(reach.max)
        );
        infeasible("options.triggerRate", reach, vec![Some(headline), locks(self.problem)])
    }

    pub fn hit_rate(&self, target: f64, reach: Reachable) -> Error {
        let headline = msg!(
            "A hit rate of {0}% is out of reach: it can be from {1}% to {2}%.",
            percent(target),
            percent(reach.min),
            percent(reach.max)
        );
        let all = |hit: f64| self.problem.movable.iter().all(|&index| (self.moments[index].hit - hit).abs() < 1e-9);
        let cause = match target < reach.min {
            _ if self.table.is_of_sets() => None,
            true if all(1.0) => Some(msg!("Every outcome that can move pays. Add a LOSS, or give it a weight.")),
            false if all(0.0) => Some(msg!("No outcome that can move pays. Add a WIN, or give it a weight.")),
            _ => self
                .targets
                .trigger_rate
                .map(|rate| msg!("One spin in {0} must trigger, whether it pays or not.", one_in(rate))),
        };
        infeasible("options.hitRate", reach, vec![Some(headline), cause, locks(self.problem)])
    }

    pub fn rtp(&self, target: f64, reach: Reachable) -> Error {
        let (is_low, headline) = (target < reach.min, rtp_headline(target, reach));
        let means: Vec<f64> = self.moments.iter().map(RoundMoments::mean).collect();
        let per_hit =
            |index: usize| (self.moments[index].hit > 0.0).then(|| self.mean_win(index) / self.moments[index].hit);
        let cause = match self
            .targets
            .hit_rate
            .zip(extreme(self.problem, true, &per_hit))
            .filter(|_| is_low && !self.table.is_of_sets())
        {
            Some((rate, (index, pay))) => Some(msg!(
                "The lowest winning outcome, \"{0}\", averages {1}x, so a {2}% hit rate needs an RTP of at least {3}%.",
                self.table.ids[index],
                times(pay),
                percent(rate),
                percent(reach.min)
            )),
            None => extreme(self.problem, is_low, &|index| Some(self.mean_win(index)))
                .map(|found| bound(self.table, is_low, found)),
        };
        let triggers =
            self.moments.iter().zip(&self.problem.odds).filter(|(round, odds)| round.trigger > 0.0 && **odds > 0.0);
        let cheapest = triggers.map(|(round, _)| round.free / round.trigger).reduce(f64::min);
        let features = self.targets.trigger_rate.zip(cheapest).filter(|_| is_low).map(|(rate, value)| {
            msg!(
                "A feature worth {0}x, once in {1} spins, takes {2}% of the RTP.",
                times(value * self.mode.cost),
                one_in(rate),
                percent(rate * value)
            )
        });
        let locked = Some(self.problem.locked_part(&means)).filter(|&part| part > 0.0 && is_low);
        let locked = locked.map(|part| msg!("The locked outcomes alone pay {0}%.", percent(part)));
        let cap = cap(self.game, self.mode.cap).filter(|_| !is_low);
        infeasible(
            "options.rtp",
            reach,
            vec![Some(headline), cause, features, cap, locked.or_else(|| locks(self.problem))],
        )
    }

    pub fn std_dev(&self, target: f64, reach: Reachable) -> Error {
        let headline = msg!(
            "A deviation of {0} is out of reach: with the other targets it can be from {1} to {2}.",
            target,
            times(reach.min),
            times(reach.max)
        );
        let cause = if self.table.is_of_sets() {
            None
        } else if target < reach.min {
            Some(msg!("A calmer game needs a higher hit rate, a smaller feature or narrower ranges."))
        } else {
            extreme(self.problem, false, &|index| Some(self.mean_win(index)))
                .map(|found| bound(self.table, false, found))
        };
        infeasible("options.stdDev", reach, vec![Some(headline), cause, locks(self.problem)])
    }
}
