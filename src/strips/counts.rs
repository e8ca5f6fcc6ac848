//! The table of counts of a state's strips: what one more of a symbol does, and the strips for other counts.

use std::rc::Rc;

use super::draft::{Draft, Move, scatters};
use super::make::{MakeStripsOptions, check_counts, make_strips};
use super::reel::{Disturbance, Edit};
use super::report::StripDraft;
use crate::analysis::RtpCounter;
use crate::design::states::owner;
use crate::error::{Code, Error, Issue, Result, listed, msg};
use crate::game::{Game, Start, StateId, SymbolId, SymbolType};
use crate::limits;
use crate::output::output;
use crate::paytable::has;
use crate::read::Keyed;
use crate::read::declare::options_of;

options_of! {
    /// The options of `stripCounts`.
    pub struct CountOptions {
        /// The state whose strips are counted. Default BASE.
        "state" => state: String,
        /// Its reel set, if it has several.
        "reelSetId" => reel_set_id: String,
        /// The bet mode whose RTP is meant. Default `base`.
        "mode" => mode: String,
    }

    /// The options of `setCounts`.
    pub struct SetCountsOptions {
        /// By symbol id: its stops on each reel. A symbol that is left out keeps its counts. Required.
        "counts" => counts: Keyed<Vec<u64>>,
        /// The state whose strips change. Default BASE.
        "state" => state: String,
        /// Its reel set, if it has several.
        "reelSetId" => reel_set_id: String,
    }
}

output! {
    /// How often each symbol is on each strip.
    pub struct StripCounts {
        /// In the order of the design's symbols.
        pub symbols: Vec<CountRow>,
        /// Why `oneMore` is null, or what it leaves out.
        pub issues: Vec<Issue>,
    }

    /// One symbol.
    pub struct CountRow {
        /// Its id.
        pub id: String,
        /// Its stops on each reel.
        pub counts: Vec<usize>,
        /// For each reel, exactly what the RTP before the cap gains if `setCounts` adds one stop of it there. Null where
        /// that cannot be counted.
        pub one_more: Vec<Option<f64>>,
    }
}

pub(super) fn state_named(game: &Game, name: &str, path: &dyn std::fmt::Display) -> Result<StateId> {
    game.state_ids().find(|&state| game.state(state).name == name).ok_or_else(|| {
        let text = msg!(
            "This game has no state \"{0}\". Its states are: {1}.",
            name,
            listed(game.states.iter().map(|state| &state.name))
        );
        Error::new(Code::InvalidOption, path, text)
    })
}

/// The state and the set that some options name, and the table that they play if they have strips.
fn table_of(draft: &Draft, state: Option<&str>, set_id: Option<&str>) -> Result<(StateId, usize, Option<usize>)> {
    let state = state_named(&draft.game, state.unwrap_or("BASE"), &"options.state")?;
    let set = draft.game.state(state).set_named(set_id)?;
    let plays = |table: &super::draft::StripTable| {
        table.players.iter().any(|player| (player.state, player.set) == (state, set))
    };
    Ok((state, set, draft.tables.iter().position(plays)))
}

/// The game in which a state has a copy of the strips that it inherits, so that no edit of them reaches another.
fn with_own_strips(game: &Game, state: Option<&str>) -> Result<Game> {
    let name = &game.state(state_named(game, state.unwrap_or("BASE"), &"options.state")?).name;
    let source = |key| owner(game.design(), name, key).map(|owner| (owner, key));
    if ["reels", "reelSets"].into_iter().filter_map(source).all(|(owner, _)| owner == name) {
        return Ok(game.clone());
    }
    let mut design = game.design().clone();
    for (owner, key) in ["reels", "stopWeights", "cellWeights", "reelSets"].into_iter().filter_map(source) {
        design["gameRules"][name][key] = game.design()["gameRules"][owner][key].clone();
    }
    Game::load(design.to_string())
}

/// The same wherever it is asked for, so that `oneMore` is what `setCounts` gives.
fn least_disturbing(
    draft: &Draft,
    (table, reel): (usize, usize),
    change: (Option<SymbolId>, Option<SymbolId>),
) -> Option<(Disturbance, Edit)> {
    let (own, written) = (&draft.reels[table][reel], &draft.tables[table]);
    // The search starts in the middle of the longest stretch without the new symbol.
    let stops: Vec<usize> = (0..own.len()).filter(|&stop| Some(own.symbols[stop]) == change.1).collect();
    let stretches = stops
        .iter()
        .enumerate()
        .map(|(place, &stop)| (stops.get(place + 1).map_or(stops[0] + own.len(), |&next| next) - stop, stop));
    let start = stretches.max().map_or(0, |(length, stop)| stop + length / 2);
    own.best_edit(change, (&written.given[reel], &written.patterns[reel]), start)
}

/// The counts of a state's strips, each with what one more stop of that symbol on that reel does to the RTP.
///
/// # Errors
/// `INVALID_OPTION` for a state, a reel set or a mode that the game lacks, and `MISSING` for a state without strips.
pub fn strip_counts(game: &Game, options: &CountOptions) -> Result<StripCounts> {
    let game = &with_own_strips(game, options.state.as_deref())?;
    let (draft, mode, mut counter) = (Draft::new(game), game.mode(options.mode.as_deref())?, RtpCounter::default());
    let (state, _, table) = table_of(&draft, options.state.as_deref(), options.reel_set_id.as_deref())?;
    let table = table.ok_or_else(|| no_strips(&game.state(state).name))?;
    let is_by_chance = game.is_reel_game() && !mode.has_table() && mode.start != Start::Triggering;
    let rtp = is_by_chance.then(|| counter.rtp(game, mode)).flatten();
    let mut one_more = |reel: usize, symbol: SymbolId| {
        let before = rtp.filter(|_| draft.reels[table][reel].len() < limits::STOPS)?;
        let (_, edit) = least_disturbing(&draft, (table, reel), (None, Some(symbol)))?;
        Some(counter.rtp(&draft.with(&[Move { table, reel, edit }]).game, mode)? - before)
    };
    let dealt = draft.tables[table].rules.each_symbol().filter(|(_, symbol)| symbol.kind != SymbolType::AnyPosition);
    let symbols = dealt.map(|(id, symbol)| CountRow {
        id: symbol.id.clone(),
        counts: draft.reels[table].iter().map(|reel| reel.count(id)).collect(),
        one_more: (0..draft.reels[table].len()).map(|reel| one_more(reel, id)).collect(),
    });
    let issue = match rtp {
        None => Some(Issue::new(
            Code::Unsupported,
            "",
            msg!(
                "What one more stop does is shown only where the RTP is counted from the strips, and this mode's is not."
            ),
        )),
        Some(_) => mode.cap.map(|_| {
            Issue::new(Code::Estimated, mode.cap_path(), msg!("What one more stop does is counted before the cap."))
        }),
    };
    Ok(StripCounts { symbols: symbols.collect(), issues: issue.into_iter().collect() })
}

pub(super) fn no_strips(state: &str) -> Error {
    Error::new(
        Code::Missing,
        format_args!("gameRules.{state}.reels"),
        msg!("{0} has no strips. Give it some first, with makeStrips or `slotmath strips`.", state),
    )
}

/// The design with other counts on a state's strips, by the fewest changes. Stacks and the distance between scatters
/// are kept where they can be. A state without strips gets new ones, and one that inherits them a copy.
///
/// # Errors
/// For an unknown symbol, state or reel set, and as [`make_strips`] for counts that make no strips.
pub fn set_counts(game: &Game, options: &SetCountsOptions) -> Result<StripDraft> {
    let game = &with_own_strips(game, options.state.as_deref())?;
    let mut draft = Draft::new(game);
    let (state, set, table) = table_of(&draft, options.state.as_deref(), options.reel_set_id.as_deref())?;
    let (rules, given) =
        (&game.state(state).sets[set].rules, options.counts.as_ref().map_or(&[][..], |counts| &counts.0));
    let current =
        |id| (0..rules.cols).map(|reel| table.map_or(0, |table| draft.reels[table][reel].count(id) as u64)).collect();
    let mut counts: Vec<(String, Vec<u64>)> =
        rules.each_symbol().map(|(id, symbol)| (symbol.id.clone(), current(id))).collect();
    for (id, own) in given {
        let path = format_args!("options.counts.{id}");
        if own.len() != rules.cols {
            return Err(Error::new(
                Code::InvalidOption,
                path,
                msg!("Give a count for each of the {0} reels, not {1}.", rules.cols, own.len()),
            ));
        }
        counts[usize::from(rules.symbol_id(id, path)?)].1.clone_from(own);
    }
    check_counts(&counts)?;
    let report = match table {
        Some(table) => {
            (0..rules.cols).for_each(|reel| follow(&mut draft, (table, reel), &counts));
            draft.report()
        }
        None => {
            let mut report = draft.report();
            let is_scatter = |id: SymbolId| has(scatters(rules), id) && rules.symbol(id).kind == SymbolType::Scatter;
            let apart =
                rules.each_symbol().filter(|&(id, _)| is_scatter(id)).map(|(_, symbol)| symbol.id.clone()).collect();
            let made =
                make_strips(&MakeStripsOptions::default().counts(Keyed(counts)).rows(rules.rows as u64).apart(apart))?;
            let own = &mut report.design["gameRules"][&game.state(state).name];
            let own = if own["reelSets"].is_array() { &mut own["reelSets"][set] } else { own };
            own["reels"] = made.reels.into();
            own.as_object_mut().map(|fields| fields.shift_remove("cellWeights"));
            report
        }
    };
    Game::load(report.design.to_string()).map(|_| report)
}

/// Edits one reel until it has its counts.
fn follow(draft: &mut Draft, (table, reel): (usize, usize), counts: &[(String, Vec<u64>)]) {
    let mut excess: Vec<i64> =
        (0..).zip(counts).map(|(id, (_, own))| draft.reels[table][reel].count(id) as i64 - own[reel] as i64).collect();
    loop {
        let furthest = |sign: i64| {
            (0..)
                .zip(&excess)
                .filter(|(_, excess)| **excess * sign > 0)
                .max_by_key(|(_, excess)| excess.abs())
                .map(|(id, _)| id)
        };
        let (from, to): (Option<SymbolId>, Option<SymbolId>) = (furthest(1), furthest(-1));
        // One change in place is the fewest, unless it would bring scatters together.
        let in_place = least_disturbing(draft, (table, reel), (from, to))
            .filter(|found| found.0 < Disturbance::Scatters || from.is_none() || to.is_none());
        let from = from.filter(|_| in_place.is_some());
        let Some((_, edit)) =
            in_place.or_else(|| least_disturbing(draft, (table, reel), (None, to))).filter(|_| from.or(to).is_some())
        else {
            return;
        };
        from.into_iter().for_each(|id| excess[usize::from(id)] -= 1);
        to.into_iter().for_each(|id| excess[usize::from(id)] += 1);
        Rc::make_mut(&mut draft.reels[table][reel]).apply(edit);
    }
}
