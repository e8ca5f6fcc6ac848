//! Round tables whose ranges and weights are those of chance.

use serde_json::Value;

use super::tiles::{self, PayRange, RangeSplitter};
use crate::analysis::{RoundOdds, surveyed_rounds};
use crate::courses::Mark;
use crate::error::Result;
use crate::game::{Game, Mode, OutcomeType};
use crate::pay::Score;
use crate::payoff::ScoreProbability;

/// Where rounds can start with several features, each has at least this many ranges.
const FEWEST_FEATURE_RANGES: usize = 4;

/// The outcomes of a mode: the loss, up to `count` ranges of the rounds without a feature, as many of those with one,
/// and the cap. `odds` are those of its rounds.
pub(super) fn outcomes(game: &Game, mode: &Mode, odds: &RoundOdds, count: usize) -> Result<Vec<Value>> {
    let (found, first) = (surveyed_rounds(game, mode, &game.pools.seed)?.found(), game.first_features(mode));
    let (splitter, mut all) = (RangeSplitter::of_rounds(game), Vec::new());
    for same in found.chunk_by(|a, b| a.0.class == b.0.class) {
        let feature = first.iter().find(|&&feature| Mark::class_of(feature) == same[0].0.class);
        let name = feature.filter(|_| first.len() > 1).map(|&feature| game.feature_name(feature));
        let (kind, count) = match feature {
            Some(_) => (OutcomeType::Feature, (count / first.len()).max(FEWEST_FEATURE_RANGES.min(count))),
            None => (OutcomeType::Win, count),
        };
        let shares: Vec<_> = same
            .iter()
            .map(|&(mark, probability)| ScoreProbability { score: Score::new(mark.pay, 0), probability })
            .collect();
        let mut tiles = splitter.tile_under(&shares, mode.cap, count, kind);
        let at_cap = tiles.pop_if(|_| shares.last().is_some_and(|top| Some(top.score.pay) == mode.cap));
        let prefix = name.map_or(String::new(), |name| format!("{name}_"));
        tiles::name(&mut tiles, &prefix);
        tiles.extend(at_cap.map(|mut tile| {
            tile.range.id =
                format!("{prefix}{}", if feature.is_none() && !first.is_empty() { "SPIN_CAP" } else { "CAP" });
            tile
        }));
        for PayRange { mut range, .. } in tiles {
            let bounds =
                (game.money.in_units(range.min), range.max.map_or(f64::INFINITY, |max| game.money.in_units(max)));
            // The analysis knows most chances far better than the survey does, though not which feature comes first.
            let inside = |entry: &&(Mark, f64)| {
                (entry.0.class > 0) == feature.is_some() && (bounds.0..=bounds.1).contains(&(entry.0.pay as f64))
            };
            let share = range.probability / found.iter().filter(inside).map(|entry| entry.1).sum::<f64>();
            range.weight = odds.chance(feature.is_some(), bounds).map_or(range.probability, |chance| chance * share);
            let mut outcome = tiles::written(&range);
            name.into_iter().for_each(|name| outcome["feature"] = name.into());
            all.push(outcome);
        }
    }
    Ok(all)
}
