//! The variants of a game of chance that has no weights of reel sets to move: its strips change instead.

use super::report::{Solution, Variant, VariantOptions, Variants, Weights};
use super::weights::WeightTable;
use crate::error::{Code, Error, Result, msg};
use crate::game::{Game, Mode, State};
use crate::strips::{SolveStripsOptions, StripSolution, Watcher, solve_in_turn};

pub(super) const DEFAULT_RTPS: [f64; 4] = [0.88, 0.92, 0.94, 0.96];

/// The first of the options that only strips can take, if one is given.
pub(super) fn strip_option(options: &VariantOptions) -> Option<&'static str> {
    let given = [
        ("lockedSymbols", options.locked_symbols.is_some()),
        ("lockedReels", options.locked_reels.is_some()),
        ("states", options.states.is_some()),
        ("move", options.moves.is_some()),
        ("precision", options.precision.is_some()),
        ("seed", options.seed.is_some()),
    ];
    given.into_iter().find(|option| option.1).map(|option| option.0)
}

pub(super) fn are_wanted(game: &Game, options: &VariantOptions) -> bool {
    let has_sets = game.is_two_state && State::ALL.iter().any(|&state| WeightTable::of(game, state).keys().is_some());
    game.is_reel_game() && !game.modes.iter().any(Mode::has_table) && (!has_sets || strip_option(options).is_some())
}

pub(super) fn solve(
    game: &Game,
    options: &VariantOptions,
    rtps: &[f64],
    watcher: Option<&mut Watcher>,
) -> Result<Variants> {
    let for_weights = [
        ("stdDev", options.std_dev.is_some()),
        ("featureValue", options.feature_value.is_some()),
        ("locked", options.locked.is_some()),
        ("totalWeight", options.total_weight.is_some()),
        ("pools", options.pools.is_some()),
        ("outcomeOdds", options.outcome_odds.is_some()),
        ("allModes", options.all_modes == Some(true)),
    ];
    if let Some((name, _)) = for_weights.iter().find(|option| option.1) {
        let text = msg!(
            "The variants of this game differ in their strips, which cannot be solved with {0}. Leave it out.",
            name
        );
        return Err(Error::new(Code::Unsupported, format_args!("options.{name}"), text));
    }
    let VariantOptions {
        hit_rate,
        trigger_rate,
        locked_symbols,
        locked_reels,
        states,
        mode,
        moves,
        precision,
        seed,
        ..
    } = options.clone();
    let options = SolveStripsOptions {
        rtp: None,
        hit_rate,
        trigger_rate,
        locked_symbols,
        locked_reels,
        states,
        mode,
        moves,
        precision,
        seed,
    };
    let solved = solve_in_turn(game, &options, &rtps.iter().copied().map(Some).collect::<Vec<_>>(), watcher)?;
    let variant = |(&rtp, StripSolution { draft, analysis, .. })| Variant {
        rtp,
        solution: Solution {
            design: draft.design,
            analysis,
            weights: Weights { base: Vec::new(), free: Vec::new() },
            pool_feature_value: None,
            comparison: None,
        },
        changes: Some(draft.changes),
        weight_changes: Some(draft.weight_changes),
    };
    // A cancel leaves out those that were not reached.
    Ok(Variants { variants: rtps.iter().zip(solved).filter(|(_, solved)| solved.is_met).map(variant).collect() })
}
