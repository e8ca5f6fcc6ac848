//! What is legal in a design and yet worth a second look.

use std::sync::Arc;

use super::rare_top::rare_top_win;
use super::report::{Analysis, AnalyzeOptions};
use super::std_errors::largest;
use super::uncovered::uncovered_pays;
use crate::error::{Code, Issue, figure, grouped, listed, msg, one_in, percent};
use crate::game::{Game, GameState, Mode, Start, State, StateId, Symbol, SymbolId, SymbolType, Units};
use crate::pay::{Event, each_bit};
use crate::pools::SpinOdds;
use crate::sample::Breakdown;

const DEFAULT_MIN_RTP: f64 = 0.75;
const DEFAULT_MAX_ODDS: f64 = 1e8;
/// A board that comes more often than once in this many spins comes twice in a long session.
const SESSION_SPINS: f64 = 1_000.0;

/// What is known of the spins of one reel set, or of some whole features.
pub(super) struct SampledSpins {
    pub state: StateId,
    pub set: usize,
    /// What a unit of their mean pay adds to the RTP.
    pub worth: f64,
    /// The size of their sample; 0 if they have none.
    pub spins: f64,
    /// Their largest pay that was found, cut to the cap, and its chance.
    pub top: f64,
    pub top_chance: f64,
    pub has_exact_means: bool,
    pub has_awards: bool,
    pub breakdown: Option<Arc<Breakdown>>,
}

impl SampledSpins {
    /// The symbols that can come up and have pays, but never paid in the sample, each with its least pay.
    fn unseen<'a>(&'a self, game: &'a Game) -> impl Iterator<Item = (&'a Symbol, Units)> {
        let rules = &game.state(self.state).sets[self.set].rules;
        let paid = self.breakdown.as_ref().filter(|_| self.spins > 0.0 && !self.has_exact_means);
        let is_unseen = move |id: SymbolId| {
            paid.is_some_and(|paid| paid.by_payer.get(usize::from(id)).is_none_or(|&pay| pay == 0.0))
        };
        each_bit(rules.shown_symbols()).filter(move |&id| is_unseen(id)).filter_map(move |id| {
            let entries = rules.entries().filter(|entry| entry.symbol == id && entry.pay > 0);
            let can_pay = |entry: &Event| !entry.rule.is_win() || rules.symbol(id).kind.is_regular();
            Some((rules.symbol(id), entries.filter(can_pay).map(|entry| entry.pay).min()?))
        })
    }
}

/// Replicates cannot show what they all have missed. So the RTP's error is at least what one more of the largest pays
/// would add, or one pay of a symbol that never paid. Also returns the least error of a rate that came out as 0.
pub(super) fn unseen_part(game: &Game, all: &[SampledSpins]) -> (f64, f64) {
    let sampled = || all.iter().filter(|spins| spins.spins > 0.0);
    let of_rtp = sampled().map(|spins| {
        let unseen = largest(spins.unseen(game).map(|(_, pay)| pay as f64 / spins.spins));
        spins.worth * unseen.max(spins.top * spins.top_chance.min(1.0 / spins.spins))
    });
    (largest(of_rtp), largest(sampled().filter(|spins| !spins.has_exact_means).map(|spins| 1.0 / spins.spins)))
}

/// What holds for any game.
fn common(
    game: &Game,
    mode: &Mode,
    analysis: &Analysis,
    spins: &[SampledSpins],
    options: &AnalyzeOptions,
) -> Vec<Issue> {
    let floor = options.min_rtp.unwrap_or(DEFAULT_MIN_RTP);
    let path = if mode.has_table() {
        format!("roundTables.{}", mode.id)
    } else if mode.id == "base" {
        weights_path(game).into()
    } else {
        mode.cost_path()
    };
    let error = analysis.std_errors.get("rtp").copied();
    let mut issues = Vec::from_iter(analysis.rtp.actual.and_then(|rtp| rtp_advice(rtp.total, error, floor, &path)));
    issues.extend(analysis.bonus_buy.filter(|_| mode.start != Start::Triggering).and_then(|buy| {
        let code = rtp_advice(buy.rtp, None, floor, "")?.code;
        let text = msg!("At this price the bonus buy has an RTP of {0}%, outside {1}% to 100%. Its mean win is {2}x: set the price a little above that.", percent(buy.rtp), percent(floor), figure(buy.average_win, 6));
        Some(Issue::new(code, "featureConfig.buyCost", text))
    }));
    for issue in spins.iter().flat_map(|spins| of_sample(game, spins)) {
        if issues
            .iter()
            .all(|known| (&known.path, known.code, known.template) != (&issue.path, issue.code, issue.template))
        {
            issues.push(issue);
        }
    }
    issues
}

fn weights_path(game: &Game) -> &'static str {
    match game.is_reel_game() {
        true if game.design()["gameRules"]["BASE"]["reels"].is_null() => "gameRules.BASE",
        true => "gameRules.BASE.reels",
        false => "outcomeTables.BASE",
    }
}

pub(super) fn of_graph(
    game: &Game,
    mode: &Mode,
    analysis: &Analysis,
    spins: &[SampledSpins],
    options: &AnalyzeOptions,
) -> Vec<Issue> {
    let mut issues = common(game, mode, analysis, spins, options);
    let limit = options.max_top_win_odds.unwrap_or(DEFAULT_MAX_ODDS);
    let cap = analysis.top_win.filter(|top| Some(top.win) == analysis.max_win && !analysis.top_is_uncertain);
    if let Some(cap) = cap.filter(|cap| cap.probability * limit < 1.0 - 1e-9) {
        let text = msg!(
            "The maxWin of {0}x is rarer than the limit of 1 in {1} rounds. Make it likelier, or lower it.",
            cap.win,
            grouped(limit)
        );
        issues.push(Issue::new(Code::RareTopWin, mode.cap_path(), text));
    }
    paytable_order(game, &mut issues);
    issues
}

pub(super) fn of_two_states(
    game: &Game,
    mode: &Mode,
    spin_odds: &SpinOdds,
    analysis: &Analysis,
    spins: &[SampledSpins],
    options: &AnalyzeOptions,
) -> Vec<Issue> {
    let mut issues = common(game, mode, analysis, spins, options);
    let limit = options.max_top_win_odds.unwrap_or(DEFAULT_MAX_ODDS);
    issues.extend(rare_top_win(game, spin_odds, analysis, limit, weights_path(game)));
    let is_countable = |state: &GameState| state.sets.iter().all(|set| !set.rules.is_traced());
    if spin_odds.has_sampled_means && !spin_odds.is_bought && game.states.iter().all(is_countable) {
        let text = msg!(
            "These modifiers and drawn multipliers combine in too many ways to count, so the RTP is an estimate and no combinations are listed. Fewer of them make it exact."
        );
        issues.push(Issue::new(Code::Estimated, "gameRules", text));
    }
    paytable_order(game, &mut issues);
    for state in State::ALL.into_iter().filter(|&state| state == State::Base || game.can_trigger()) {
        uncovered_pays(game, spin_odds, state, &mut issues);
        repeating_boards(game, spin_odds, state, &mut issues);
    }
    issues
}

/// An estimate is given with its `error`, and with no digit that this does not support.
fn rtp_advice(rtp: f64, error: Option<f64>, floor: f64, path: &str) -> Option<Issue> {
    const ROUNDING: f64 = 1e-12;
    let shown = || match error.map(|error| 100.0 * error).filter(|&error| error > 1e-4) {
        None => percent(rtp).to_string(),
        Some(error) => {
            let decimals = (-libm::log10(error).floor()).max(0.0) as usize;
            format!("{:.decimals$} ± {error:.decimals$}", 100.0 * rtp)
        }
    };
    if rtp > 1.0 + ROUNDING {
        let text = msg!("The RTP is {0}%, so the game pays out more than it takes. Bring it under 100%.", shown());
        return Some(Issue::new(Code::HighRtp, path, text));
    }
    let text = || msg!("The RTP is {0}%, under the floor of {1}%. Raise it.", shown(), percent(floor));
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

/// Warns if spins run into the default limit of boards, and of what their sample has missed.
fn of_sample(game: &Game, spins: &SampledSpins) -> Vec<Issue> {
    // Rarer than this, no player and no simulation ever meets it.
    const NEVER: f64 = 1e-18;
    let (state, mut issues) = (game.state(spins.state), Vec::new());
    let rules = &state.sets[spins.set].rules;
    let chance = spins.breakdown.as_ref().map_or(0.0, |sums| sums.cut_short / sums.lengths.iter().sum::<f64>());
    if let Some(cascade) = rules.cascade.as_ref().filter(|cascade| cascade.has_default_limit && chance > NEVER) {
        let text = match chance > 0.5 {
            true => msg!(
                "Most spins still win on their board number {0}, where the default of maxBoards ends them. Make wins on new cells rarer, or set maxBoards.",
                cascade.max_boards
            ),
            false => msg!(
                "About one spin in {0} still wins on its board number {1}, where the default of maxBoards ends it. Make wins on new cells rarer, or set maxBoards.",
                one_in(chance),
                cascade.max_boards
            ),
        };
        issues.push(Issue::new(Code::EndlessCascade, game.field_path(spins.state, spins.set, "cascade"), text));
    }
    let (path, unseen) =
        (format!("gameRules.{}", state.name), listed(spins.unseen(game).map(|(symbol, _)| &symbol.id)));
    if !unseen.is_empty() {
        let text = msg!(
            "In the sample of {0}, these symbols never paid, so the RTP leaves them out: {1}. Analyse to a finer precision.",
            state.name,
            unseen
        );
        issues.push(Issue::new(Code::Estimated, &path, text));
    }
    let counted = rules.scatter.filter(|_| rules.trigger.is_some()).map(|id| rules.counted_as(id)).into_iter();
    let can_trigger = counted
        .chain(rules.listed_triggers.iter().map(|trigger| trigger.counted))
        .any(|symbols| rules.shown_symbols() & symbols != 0);
    if can_trigger && spins.spins > 0.0 && !(spins.has_exact_means || spins.has_awards) {
        let text = msg!(
            "In the sample of {0}, no spin triggered, so the RTP leaves out what a trigger there wins. Analyse to a finer precision.",
            state.name
        );
        issues.push(Issue::new(Code::Estimated, path, text));
    }
    issues
}

fn repeating_boards(game: &Game, spin_odds: &SpinOdds, state: State, issues: &mut Vec<Issue>) {
    for (outcome, source) in game.table(state).outcomes.iter().zip(spin_odds.sources(state)) {
        let boards = source.pool.as_ref().map_or(0, |pool| pool.scores.len());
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
