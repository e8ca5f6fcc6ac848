//! Warns of what solved strips change besides their targets.

use super::draft::{Draft, StripTable};
use crate::analysis::{Analysis, FeatureRow};
use crate::error::{Code, Issue, listed, msg, one_in};
use crate::game::{Game, Mode};

/// A feature whose part of all triggers moves by more than this factor is warned of.
const MOST_FACTOR: f64 = 1.25;

pub(super) fn plays(game: &Game, mode: &Mode, table: &StripTable) -> bool {
    let features = game.features_of(std::slice::from_ref(mode));
    table.players.iter().any(|player| {
        game.state(player.state).set_chance(player.set) > 0.0
            && (mode.paid_state() == Some(player.state) || features.contains(&player.state.feature()))
    })
}

/// `before` has the features of the game that was given, and `after` is the analysis of the draft.
pub(super) fn warnings(draft: &Draft, mode: &Mode, before: &[FeatureRow], after: &Analysis) -> Vec<Issue> {
    let (game, mut issues) = (&draft.game, Vec::new());
    let tables = || draft.tables.iter().zip(&draft.reels);
    let changed = || tables().filter(|(table, reels)| table.given.iter().zip(*reels).any(|(old, new)| old != &**new));
    let is_moved = |other: &&Mode| other.id != mode.id && changed().any(|(table, _)| plays(game, other, table));
    let others: Vec<&String> = game.modes.iter().filter(is_moved).map(|other| &other.id).collect();
    if !others.is_empty() {
        let text = msg!(
            "These bet modes play the changed strips too, so their RTP has moved: {0}. Compare the modes, or name the states whose strips may change.",
            listed(others)
        );
        issues.push(Issue::new(Code::ModesDiffer, "options.states", text));
    }

    let odds = |rows: &[FeatureRow]| rows.iter().map(|row| row.probability.unwrap_or(0.0)).collect::<Vec<f64>>();
    let (old, new) = (odds(before), odds(&after.features));
    let overall = new.iter().sum::<f64>() / old.iter().sum::<f64>();
    for ((row, old), new) in before.iter().zip(old).zip(new) {
        let factor = new / old / overall;
        if factor.max(1.0 / factor) > MOST_FACTOR {
            let text = msg!(
                "The odds of {0} move from 1 in {1} to 1 in {2}, out of step with the other features. Lock the symbol that triggers it to keep its part.",
                row.id,
                one_in(old),
                one_in(new)
            );
            issues.push(Issue::new(Code::OutcomeCollapsed, "options.triggerRate", text));
        }
    }

    let is_whole = |weights: &[Vec<f64>]| weights.iter().flatten().all(|weight| weight.fract() == 0.0);
    let mut reels = tables().flat_map(|(table, reels)| table.given.iter().zip(reels));
    if reels.any(|(old, new)| is_whole(&old.weights) && !is_whole(&new.weights)) {
        let text = msg!(
            "Whole weights were too coarse for these targets, so some now have decimals. For whole virtual stops, multiply all the weights of such a reel by 10 or 1,000, which keeps its odds."
        );
        issues.push(Issue::new(Code::Estimated, "stopWeights", text));
    }
    issues
}
