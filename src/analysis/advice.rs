//! What is legal in a design and yet worth a second look.

use super::rare_top::rare_top_win;
use super::report::{Analysis, AnalyzeOptions};
use super::uncovered::uncovered_pays;
use crate::error::{Code, Issue, figure, msg, one_in, percent};
use crate::game::{Game, GameState, State, SymbolType};
use crate::pools::SpinOdds;

const DEFAULT_MIN_RTP: f64 = 0.75;
const DEFAULT_MAX_ODDS: f64 = 1e8;
/// A board that comes more often than once in this many spins comes twice in a long session.
const SESSION_SPINS: f64 = 1_000.0;

pub(super) fn advice(game: &Game, spin_odds: &SpinOdds, analysis: &Analysis, options: &AnalyzeOptions) -> Vec<Issue> {
    let mut issues = Vec::new();
    let weights = match game.is_reel_game() {
        true if game.design()["gameRules"]["BASE"]["reels"].is_null() => "gameRules.BASE",
        true => "gameRules.BASE.reels",
        false => "outcomeTables.BASE",
    };
    let floor = options.min_rtp.unwrap_or(DEFAULT_MIN_RTP);
    issues.extend(analysis.rtp.actual.and_then(|rtp| rtp_advice(rtp.total, floor, weights)));
    issues.extend(analysis.bonus_buy.and_then(|buy| {
        let code = rtp_advice(buy.rtp, floor, "")?.code;
        let text = msg!("At this price the bonus buy has an RTP of {0}%, outside {1}% to 100%. Its mean win is {2}x: set the price near that.", percent(buy.rtp), percent(floor), figure(buy.average_win, 6));
        Some(Issue::new(code, "featureConfig.buyCost", text))
    }));
    let limit = options.max_top_win_odds.unwrap_or(DEFAULT_MAX_ODDS);
    issues.extend(rare_top_win(game, spin_odds, analysis, limit, weights));
    let is_countable = |state: &GameState| state.sets.iter().all(|set| !set.rules.is_traced());
    if spin_odds.has_sampled_means && game.states.iter().all(is_countable) {
        let text = msg!(
            "These modifiers and drawn multipliers combine in too many ways to count, so the RTP is an estimate and no combinations are listed. Fewer of them make it exact."
        );
        issues.push(Issue::new(Code::Estimated, "gameRules", text));
    }
    paytable_order(game, &mut issues);
    for state in State::ALL.into_iter().filter(|&state| state == State::Base || game.can_trigger()) {
        issues.extend(cut_short(game, spin_odds, state).filter(|issue| !issues.contains(issue)));
        uncovered_pays(game, spin_odds, state, &mut issues);
        repeating_boards(game, spin_odds, state, &mut issues);
    }
    issues
}

fn rtp_advice(rtp: f64, floor: f64, path: &str) -> Option<Issue> {
    const ROUNDING: f64 = 1e-12;
    if rtp > 1.0 + ROUNDING {
        let text = msg!("The RTP is {0}%, so the game pays out more than it takes. Bring it under 100%.", percent(rtp));
        return Some(Issue::new(Code::HighRtp, path, text));
    }
    let text = || msg!("The RTP is {0}%, under the floor of {1}%. Raise it.", percent(rtp), percent(floor));
    (rtp < floor - ROUNDING).then(|| Issue::new(Code::LowRtp, path, text()))
}

fn paytable_order(game: &Game, issues: &mut Vec<Issue>) {
    for (id, symbol) in game.rules(State::Base).each_symbol() {
        let is_counted_anywhere = matches!(symbol.kind, SymbolType::Scatter | SymbolType::AnyPosition);
        let longest =
            |state| if is_counted_anywhere { game.rules(state).cells() } else { game.rules(state).longest_win() };
        let mut counts = 2..=longest(State::Base).max(longest(State::Free));
        if let Some(count) = counts.find(|&count| symbol.pay(count) < symbol.pay(count - 1)) {
            let text =
                msg!("{0} of \"{1}\" pay less than {2} of them. Check the paytable.", count, symbol.id, count - 1);
            issues.push(Issue::new(Code::PaytableOrder, format_args!("symbols[{id}].payouts.{count}"), text));
        }
    }
}

/// A warning if spins run into the default limit of boards.
fn cut_short(game: &Game, spin_odds: &SpinOdds, state: State) -> Option<Issue> {
    let mut sets = game.state(state).sets.iter().zip(spin_odds.sources(state)).enumerate();
    sets.find_map(|(index, (set, source))| {
        let cascade = set.rules.cascade.as_ref().filter(|cascade| cascade.has_default_limit)?;
        let chance = source.breakdown.as_ref()?.cut_short;
        let text = msg!(
            "About one spin in {0} still wins on its board number {1}, where the default of maxBoards ends it. Change the strips so that every cascade ends, or set maxBoards.",
            one_in(chance),
            cascade.max_boards
        );
        (chance * source.probability > 0.0).then(|| Issue::new(Code::EndlessCascade, game.field_path(state, index, "cascade"), text))
    })
}

fn repeating_boards(game: &Game, spin_odds: &SpinOdds, state: State, issues: &mut Vec<Issue>) {
    for (outcome, source) in game.table(state).outcomes.iter().zip(spin_odds.sources(state)) {
        let boards = source.pool.as_ref().map_or(0, |pool| pool.boards.len());
        if boards == 0 || source.probability * SESSION_SPINS <= boards as f64 {
            continue;
        }
        let spins = figure(boards as f64 / source.probability, 3);
        let text = if boards < game.pools.size {
            msg!(
                "The pool of \"{0}\" has a size of only {1}, so players see the same board every {2} spins. Widen its range or lower its weight.",
                outcome.id,
                boards,
                spins
            )
        } else {
            msg!(
                "The pool of \"{0}\" has a size of only {1}, so players see the same board every {2} spins. Raise poolConfig.size.",
                outcome.id,
                boards,
                spins
            )
        };
        issues.push(Issue::new(Code::RepeatingBoards, outcome.path(), text));
    }
}
