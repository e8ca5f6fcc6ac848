//! From a game of chance to a weighted game with the same character.

use serde_json::json;

use super::report::{ModeCharacter, Solution, SolveOptions};
use super::tiles::{self, SuggestedRange};
use super::{round_bridge, solve};
use crate::analysis::{Character, RoundOdds};
use crate::error::{Code, Error, Issue, Result, grouped, msg, one_in};
use crate::game::{Game, Mode, State};
use crate::read::declare::{options_of, words};

/// Triggers are told apart by pay, which keeps the hit rate and, where scatters pay, the mix of awards.
const FEATURE_RANGES: usize = 4;
/// By algorithm: large enough for the figures to agree far within the solver's tolerances, and for rare ranges to keep
/// their odds.
const TOTAL_WEIGHTS: [u64; 2] = [1_000_000_000, 1_000_000_000_000];
/// Odds that move by more than this factor, and by more than their error explains, are warned of.
const MOST_FACTOR: f64 = 1.5;

words! {
    /// What an entry of a pool is.
    #[non_exhaustive]
    pub enum TableUnit {
        /// A spin, under `outcomeTables`.
        #[default]
        Spin = "SPIN",
        /// A whole round, under `roundTables`.
        Round = "ROUND",
    }
}

options_of! {
    /// The options of `toOutcomeGame`.
    pub struct BridgeOptions {
        /// The most winning ranges in a table: 1 to 100. A round table has as many again for its features. Default 8.
        "count" => count: u64,
        /// Default: SPIN where the game is BASE and FREE alone and keeps nothing between spins, and else ROUND.
        "unit" => unit: TableUnit,
        /// Of the pools of spins: 1 or 2. Default: the design's.
        "algorithm" => algorithm: u64,
    }
}

/// The unit and the algorithm of the tables that some options ask for.
pub(crate) fn bridge_unit(game: &Game, options: &BridgeOptions) -> Result<(TableUnit, u64)> {
    if !game.is_reel_game() || game.modes.iter().any(Mode::has_table) {
        let text =
            msg!("This game has outcome tables already. Only a game of chance can be turned into a weighted game.");
        return Err(Error::new(
            Code::Conflict,
            if game.is_reel_game() { "roundTables" } else { "outcomeTables" },
            text,
        ));
    }
    let unit = options.unit.unwrap_or(if game.is_two_state { TableUnit::Spin } else { TableUnit::Round });
    if unit == TableUnit::Spin && !game.is_two_state {
        let text = msg!(
            "Spin tables take only BASE and FREE, joined by featureConfig, with nothing kept between spins. Use roundTables for this game."
        );
        return Err(Error::new(Code::Unsupported, "options.unit", text));
    }
    match options.algorithm {
        Some(2) => Ok((unit, 2)),
        Some(1) if unit == TableUnit::Spin && game.pools.algorithm == 1 => Ok((unit, 1)),
        None => Ok((unit, if unit == TableUnit::Round { 2 } else { game.pools.algorithm })),
        Some(other) => Err(Error::new(
            Code::InvalidOption,
            "options.algorithm",
            msg!("These tables cannot have pools of algorithm {0}. Write 2.", other),
        )),
    }
}

/// Gives a game of chance tables with the same RTP, hit rate and trigger rate, in every mode. Their pools hold real
/// spins or rounds, and their weights start from the chances of those. The analysis is that of the mode `base`.
///
/// # Errors
/// If the game has tables already or no RTP, or `INFEASIBLE` if `count` ranges cannot match it.
pub fn to_outcome_game(game: &Game, options: &BridgeOptions) -> Result<Solution> {
    let (count, (unit, algorithm)) = (tiles::count(options.count)?, bridge_unit(game, options)?);
    let before = game.modes.iter().map(|mode| RoundOdds::new(game, mode)).collect::<Result<Vec<_>>>()?;
    let mut solution = match unit {
        TableUnit::Spin => with_spin_tables(game, &before[0], count, algorithm)?,
        TableUnit::Round => with_round_tables(game, &before, count)?,
    };
    let weighted = Game::load(solution.design.to_string())?;
    let compare = |(mode, before): (&Mode, RoundOdds)| {
        Ok(ModeCharacter {
            mode: mode.id.clone(),
            before: before.character,
            after: RoundOdds::new(&weighted, mode)?.character,
        })
    };
    let comparison = weighted.modes.iter().zip(before).map(compare).collect::<Result<Vec<_>>>()?;
    solution.analysis.issues.extend(
        comparison.iter().zip(&game.modes).flat_map(|(character, mode)| {
            moved_odds(character, game.money.in_bets(mode.cap.unwrap_or(0) as f64), unit)
        }),
    );
    Ok(Solution { comparison: Some(comparison), ..solution })
}

fn targets(mode: &Mode, before: &Character) -> SolveOptions {
    let is_free = before.trigger_rate > 0.0 && before.trigger_rate < 1.0 - 1e-9;
    let trigger_rate = is_free.then_some(before.trigger_rate);
    SolveOptions {
        rtp: Some(before.rtp),
        hit_rate: before.hit_rate,
        trigger_rate,
        mode: Some(mode.id.clone()),
        ..SolveOptions::default()
    }
}

fn too_few(error: Error, count: usize) -> Error {
    let text = msg!("No weights on {0} winning ranges match these reels. Raise the count.", count);
    if error.code == Code::Infeasible { Error::new(Code::Infeasible, "options.count", text) } else { error }
}

fn with_spin_tables(game: &Game, before: &RoundOdds, count: usize, algorithm: u64) -> Result<Solution> {
    let mut design = game.design().clone();
    if algorithm == 2 {
        design["poolConfig"]["algorithm"] = 2.into();
    }
    let game = &Game::load(design.to_string())?;
    let ranges = |state| -> Result<Vec<SuggestedRange>> {
        Ok(tiles::tiles(game, state, count, FEATURE_RANGES)?.into_iter().map(|tile| tile.range).collect())
    };
    let mut design = tiles::with_tables(game.design(), [&ranges(State::Base)?, &ranges(State::Free)?]);
    design["outcomeTables"]["_weightedByChance"] = true.into();
    let (unsolved, targets) = (Game::load(design.to_string())?, targets(&game.modes[0], &before.character));
    let at = |targets: &SolveOptions| {
        let fine = solve(&unsolved, &targets.clone().total_weight(TOTAL_WEIGHTS[algorithm as usize - 1]));
        fine.or_else(|_| solve(&unsolved, targets)).map_err(|error| too_few(error, count))
    };
    if before.character.trigger_rate == 0.0 {
        return at(&targets);
    }
    // The feature's value is kept as well, wherever the pools allow it.
    at(&targets.clone().feature_value(before.feature_value)).or_else(|_| at(&targets))
}

fn with_round_tables(game: &Game, before: &[RoundOdds], count: usize) -> Result<Solution> {
    let mut design = tiles::without_pools(game.design());
    for (mode, odds) in game.modes.iter().zip(before) {
        design["roundTables"][&mode.id] = json!({ "outcomes": round_bridge::outcomes(game, mode, odds, count)? });
    }
    let mut solution: Option<Solution> = None;
    // The mode `base` comes last, so that the solution has its analysis.
    for (mode, odds) in game.modes.iter().zip(before).rev() {
        let (unsolved, targets) = (Game::load(design.to_string())?, targets(mode, &odds.character));
        // A bought paid spin pays as often as its pools have it, which no weight may be able to change.
        let solved =
            solve(&unsolved, &targets).or_else(|_| solve(&unsolved, &SolveOptions { hit_rate: None, ..targets }));
        let mut solved = solved.map_err(|error| too_few(error, count))?;
        let earlier = solution.map_or(Vec::new(), |earlier| earlier.analysis.issues);
        solved.analysis.issues.extend(earlier.into_iter().filter(|issue| issue.code == Code::OutcomeCollapsed));
        design = solved.design.clone();
        solution = Some(solved);
    }
    Ok(solution.expect("every game has the mode base"))
}

/// A warning for each large win whose odds the tables have moved far.
fn moved_odds(ModeCharacter { mode, before, after }: &ModeCharacter, cap: f64, unit: TableUnit) -> Vec<Issue> {
    // Rarer than this, a win is no part of how a game feels, and no analysis of it is sure.
    const RAREST: f64 = 1e-9;
    let cap = format!("{}x", grouped(cap));
    let figures = [
        ("atLeast100", "100x", before.at_least_100, after.at_least_100),
        ("atLeast1000", "1,000x", before.at_least_1000, after.at_least_1000),
        ("atCap", &*cap, before.at_cap.unwrap_or(0.0), after.at_cap.unwrap_or(0.0)),
    ];
    let moved = figures.into_iter().filter(|&(name, _, old, new)| {
        old > RAREST
            && old.max(new) > MOST_FACTOR * old.min(new)
            && (old - new).abs() > 3.0 * before.std_errors.get(name).unwrap_or(&0.0)
    });
    let issue = |(_, win, old, new)| {
        let text = msg!(
            "In the mode \"{0}\", the odds of {1} move from 1 in {2} to 1 in {3}. Raise the count, or use round tables, which keep the tail.",
            mode,
            win,
            one_in(old),
            one_in(new)
        );
        Issue::new(Code::OutcomeCollapsed, if unit == TableUnit::Spin { "outcomeTables" } else { "roundTables" }, text)
    };
    moved.map(issue).collect()
}
