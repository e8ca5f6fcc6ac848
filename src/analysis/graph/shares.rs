//! The part that each reel set's spins have in a round: for the lists of wins, the RTP's error and the warnings on samples.

use super::super::breakdown::{Breakdowns, StateBreakdown};
use super::super::combinations::{self, Combinations};
use super::builder::Map;
use super::odds::{GraphOdds, Part, multipliers};
use super::round::Solved;
use crate::count;
use crate::game::{Game, Mode, Start, StateId};
use crate::mechanics::awards::Award;
use crate::mechanics::feature_limits::FeatureLimits;
use crate::pay::Score;
use crate::sample::{Breakdown, Influence};

/// The plays of one part with one multiplier of its award, in paid spins or in features.
pub(super) struct PartPlays {
    pub part: Part,
    pub is_paid: bool,
    /// In a round.
    pub plays: f64,
    /// The mean of all that multiplies the pays of its odds.
    pub multiplier: f64,
    /// What a spin that is added to its feature is worth, in units.
    spin_worth: f64,
}

impl Solved {
    /// Empty if only the cap ends the features.
    pub fn shares(&self, game: &Game) -> Vec<PartPlays> {
        let Some(means) = &self.means else { return Vec::new() };
        let mut units: Map<_, (f64, f64)> = Map::default();
        for (index, node) in self.process.nodes.iter().enumerate() {
            let Some((unit, multiplier)) = node.unit else { continue };
            let sums = units.entry((unit, multiplier, node.owner.is_none())).or_default();
            *sums = (sums.0 + means.visits[index], sums.1 + means.visits[index] * means.win[index]);
        }
        let mut shares = Vec::new();
        for ((unit, award_multiplier, is_paid), (visits, win)) in units {
            // Without limits, an added spin leads to as many more as any that starts the feature.
            let lengths = self.starts.iter().find_map(|(&award, &node)| match award {
                Award::Spins { state, spins, .. } if usize::from(state) == unit.state.0 => {
                    Some(means.win[node] / f64::from(spins))
                }
                _ => None,
            });
            let spin_worth =
                lengths.filter(|_| game.state(unit.state).limits == FeatureLimits::NONE).unwrap_or(win / visits);
            for (part, chance) in unit.parts(game) {
                let multiplier = multipliers(game, part).iter().map(|(by, chance)| by * chance).sum::<f64>()
                    * f64::from(award_multiplier);
                shares.push(PartPlays { part, is_paid, plays: visits * chance, multiplier, spin_worth });
            }
        }
        shares
    }
}

/// How a round's mean win in units depends on each sample.
pub(super) fn influences<'a>(odds: &'a GraphOdds, solved: &'a Solved) -> Vec<Influence<'a>> {
    let of_share = |share: PartPlays| {
        let part = &odds.parts[&share.part];
        let worth = |award: &Award| match award {
            Award::Retrigger(spins) => f64::from(*spins) * share.spin_worth,
            _ => solved
                .starts
                .get(award)
                .zip(solved.means.as_ref())
                .map_or(award.pay() as f64, |(&node, means)| means.win[node]),
        };
        let worths: Vec<f64> =
            part.whole.lists.iter().map(|list| share.plays * list.iter().map(worth).sum::<f64>()).collect();
        let of_awards = Box::new(move |score: Score| worths[usize::from(score.awards)]);
        Some(Influence { spread: part.spread.clone()?, per_pay: share.plays * share.multiplier, of_awards })
    };
    solved.shares(odds.game).into_iter().filter_map(of_share).collect()
}

/// `None` where a count is out of reach, as it is for features that keep more than BOOK's symbol.
pub(super) fn combinations(game: &Game, mode: &Mode, solved: &Solved) -> Option<Combinations> {
    let shares = solved.uncapped().filter(|_| mode.start != Start::Triggering).map(|_| solved.shares(game))?;
    shares.iter().all(|share| share.part.unit.spins == 0).then_some(())?;
    let of_state = |state: StateId, is_paid: bool| {
        let own = shares.iter().filter(|share| share.is_paid == is_paid && share.part.unit.state == state);
        // The spins in a round, each counted with its award's multiplier.
        let by_award = |share: &PartPlays| {
            share.multiplier / multipliers(game, share.part).iter().map(|(by, chance)| by * chance).sum::<f64>()
        };
        let spins: f64 = own.map(|share| share.plays * by_award(share)).sum();
        if spins > 0.0 { combinations::of_state(game, state, Some(spins / mode.cost)) } else { Some(Vec::new()) }
    };
    let of_all =
        |is_paid| Some(game.state_ids().map(|state| of_state(state, is_paid)).collect::<Option<Vec<_>>>()?.concat());
    Some(Combinations { base: of_all(true)?, free: of_all(false)? })
}

/// Of the whole samples, and then of each replicate. `None` unless some rules need one and all can give one.
pub(super) fn breakdowns(odds: &GraphOdds, all: &[Solved]) -> Option<Breakdowns> {
    let (game, rules) =
        (odds.game, || odds.parts.keys().map(|part| &odds.game.state(part.unit.state).sets[part.set].rules));
    let first = rules().next()?;
    let has_same_payers =
        rules().all(|other| other.mixed_pays.iter().map(|pay| &pay.id).eq(first.mixed_pays.iter().map(|pay| &pay.id)));
    (rules().any(|rules| rules.has_breakdown() || rules.changes_memory())
        && has_same_payers
        && odds.mode.start != Start::Triggering)
        .then_some(())?;
    let count = |part: &Part| {
        let rules = (part.unit.spins == 0).then(|| part.rules(game))?;
        Some(Breakdown::of_hits(&rules, count::hits(&rules)?.iter()))
    };
    let counted: Vec<Option<Breakdown>> = odds.parts.keys().map(count).collect();
    let of_kind = |is_paid: bool| {
        let sum = |(index, solved): (usize, &Solved)| {
            solved.uncapped()?;
            let mut sum = Breakdown::default();
            for share in solved.shares(game).into_iter().filter(|share| share.is_paid == is_paid) {
                let (place, _, part) = odds.parts.get_full(&share.part)?;
                let estimate =
                    index.checked_sub(1).and_then(|replicate| part.replicates.get(replicate)).unwrap_or(&part.whole);
                let scale = game.money.in_bets(share.multiplier) / odds.mode.cost;
                sum.add(share.plays, scale, counted[place].as_ref().or(estimate.breakdown.as_deref())?);
            }
            let spins: f64 = sum.lengths.iter().sum();
            sum.lengths.iter_mut().for_each(|chance| *chance /= spins);
            Some(sum)
        };
        let sums = all.iter().enumerate().map(sum).collect::<Option<Vec<_>>>()?;
        Some(StateBreakdown::new(first, &sums[0], &sums[1..]))
    };
    Some(Breakdowns { base: of_kind(true)?, free: of_kind(false)? })
}
