//! A paid spin whose stops or outcome the caller chooses, for test labs and client developers.

use super::PlayRoundOptions;
use super::generator::{self, Generator};
use crate::error::{Code, Error, Message, Result, listed, msg};
use crate::game::{Game, Mode, Rules, StateId, SymbolId, Table};
use crate::play::{Deal, Dealer};
use crate::read::unknown_outcome;
use crate::rng::{Courses, Draw, Odds, Repeating, Site};

/// The draws of a paid spin that are decided beforehand.
#[derive(Default)]
pub(super) struct Forced {
    /// That of the paid spin.
    state: StateId,
    outcome: Option<usize>,
    pool_board: Option<usize>,
    set: Option<usize>,
    stops: Option<Vec<usize>>,
    /// For each reel, the height's place among those that it can have.
    heights: Option<Vec<usize>>,
}

fn refusal(key: impl std::fmt::Display, text: Message) -> Error {
    Error::new(Code::InvalidOption, format_args!("options.{key}"), text)
}

fn never_drawn() -> Message {
    msg!("This has a weight of 0, so it never comes up. Force another.")
}

impl Forced {
    pub fn new(game: &Game, dealer: &Dealer, mode: &Mode, options: &PlayRoundOptions) -> Result<Self> {
        let Some(id) = mode.paid_state().filter(|_| !mode.has_table()) else {
            let keys = [
                ("stops", options.stops.is_some()),
                ("reelSetId", options.reel_set_id.is_some()),
                ("heights", options.heights.is_some()),
                ("outcomeId", options.outcome_id.is_some()),
            ];
            if let Some((key, _)) =
                keys.into_iter().find(|&(key, is_given)| is_given && !(mode.has_table() && key == "outcomeId"))
            {
                let text = match mode.has_table() {
                    true => msg!(
                        "This mode plays the rounds of its pools. Force only an outcomeId, or replay a pool's entry."
                    ),
                    false => {
                        msg!("This round starts without a paid spin, so there is none to force. Leave this option out.")
                    }
                };
                return Err(refusal(key, text));
            }
            let outcome = options.outcome_id.as_ref().map(|id| weighted_outcome(&mode.table, id)).transpose()?;
            return Ok(Self { outcome, ..Self::default() });
        };
        if game.pools.algorithm == 2
            && !game.is_reel_game()
            && (options.reel_set_id.is_some() || options.heights.is_some())
            && options.stops.is_none()
        {
            let text =
                msg!("This game plays the spins of its pools. Force stops that one of them has, or only an outcomeId.");
            return Err(refusal(if options.heights.is_some() { "heights" } else { "reelSetId" }, text));
        }
        let outcome = options.outcome_id.as_ref().map(|id| outcome(game, dealer, id)).transpose()?;
        let state = game.state(id);
        let needs_set = options.reel_set_id.is_some() || options.stops.is_some();
        let set = needs_set.then(|| state.set_named(options.reel_set_id.as_deref())).transpose()?;
        if set.is_some_and(|forced| state.drawn_sets().all(|(index, ..)| index != forced)) {
            return Err(refusal("reelSetId", never_drawn()));
        }
        let rules = &state.sets[set.unwrap_or(0)].rules;
        let heights = options.heights.as_ref().map(|heights| checked_heights(rules, heights)).transpose()?;
        let stops = options.stops.as_ref().map(|stops| checked_stops(rules, stops)).transpose()?;
        let Some(on_pools) = stops.as_ref().filter(|_| !game.is_reel_game()) else {
            return Ok(Self { state: id, outcome, pool_board: None, set, stops, heights });
        };
        let board: Vec<SymbolId> = rules.window(on_pools).collect();
        let place = |index: usize| {
            let pool = dealer.pool(StateId::BASE, index)?;
            let Some(chance) = dealer.chance(StateId::BASE, index) else {
                return Some((index, pool.boards.iter().position(|pooled| pooled == board)?));
            };
            let mut deal = Deal::default();
            let has_stops = |(draws, _): (&[u32], f64)| {
                chance.deal_by(&mut Repeating(draws.iter()), &mut deal);
                deal.set == set.unwrap_or(0) && deal.screen.stops.starts_with(on_pools)
            };
            Some((index, pool.courses.iter().position(has_stops)?))
        };
        let weighted = game.table(StateId::BASE).outcomes.iter().filter(|outcome| outcome.weight > 0.0);
        let outcomes = weighted.map(|outcome| outcome.index);
        let found = outcomes.filter(|&index| outcome.is_none_or(|forced| forced == index)).find_map(place);
        let (outcome, pool_board) = found.ok_or_else(|| {
            refusal("stops", msg!("This game shows only the boards of its pools, and these stops show another. Take stops from a round that was played, or force only an outcomeId."))
        })?;
        Ok(Self { state: id, outcome: Some(outcome), pool_board: Some(pool_board), set, stops, heights })
    }

    /// The draws of a paid spin: the forced ones, and the generator's for the rest. Outcomes go by `odds` if given.
    pub fn over<'a>(&'a self, generator: &'a mut Generator, odds: Option<&'a Odds>) -> impl Draw {
        ForcedDraw { forced: self, generator, odds }
    }

    /// After a paid spin that did not trigger: whether no other that these allow could.
    pub fn excludes_trigger(&self, game: &Game, dealer: &Dealer) -> bool {
        let rules = game.rules(StateId::BASE);
        let may_trigger = |outcome| {
            let scores = dealer.pool(StateId::BASE, outcome).map_or(&[][..], |pool| &pool.scores);
            scores.iter().any(|score| rules.triggers(score.scatters.into()))
        };
        let set = &game.state(self.state).sets[self.set.unwrap_or(0)].rules;
        let refills_by_stops = set.cascade.is_none() || set.further_draw().is_none();
        let stops_decide =
            set.modifiers.is_empty() && refills_by_stops && (self.heights.is_some() || !set.heights.are_drawn());
        (self.stops.is_some() && stops_decide) || self.outcome.is_some_and(|outcome| !may_trigger(outcome))
    }

    /// The error for a bought round that found no paid spin that triggers.
    pub fn no_trigger(&self) -> Error {
        let text = msg!(
            "A bought round starts with a spin that triggers, and this one does not. Force another, or play the mode \"base\"."
        );
        match (&self.stops, self.outcome) {
            (Some(_), _) => refusal("stops", text),
            (_, Some(_)) => refusal("outcomeId", text),
            _ if self.set.is_some() => refusal("reelSetId", text),
            _ if self.heights.is_some() => refusal("heights", text),
            _ => generator::not_random(),
        }
    }

    fn result(&self, site: Site) -> Option<usize> {
        match site {
            Site::Outcome => self.outcome,
            Site::PoolBoard => self.pool_board,
            Site::Stop(col) => self.stops.as_ref().map(|stops| stops[col]),
            Site::ReelSet => self.set,
            Site::Height(col) => self.heights.as_ref().map(|heights| heights[col]),
            Site::Layout
            | Site::Cell(_)
            | Site::Multiplier
            | Site::Modifier
            | Site::Refill
            | Site::Prize
            | Site::Coin => None,
        }
    }
}

fn outcome(game: &Game, dealer: &Dealer, id: &str) -> Result<usize> {
    if game.is_reel_game() {
        return Err(refusal("outcomeId", msg!("A game of chance has no outcomes. Force its stops instead.")));
    }
    let has_it = |state: StateId| game.table(state).outcomes.iter().any(|outcome| outcome.id == id);
    if has_it(StateId::FREE) && !has_it(StateId::BASE) {
        return Err(refusal(
            "outcomeId",
            msg!("\"{0}\" is an outcome of free spins. Only the paid spin can be forced.", id),
        ));
    }
    let index = weighted_outcome(game.table(StateId::BASE), id)?;
    if dealer.pool(StateId::BASE, index).is_some_and(|pool| pool.scores.is_empty()) {
        return Err(refusal("outcomeId", msg!("\"{0}\" has no board. Widen the range or change the pays.", id)));
    }
    Ok(index)
}

fn weighted_outcome(table: &Table, id: &str) -> Result<usize> {
    let text = match table.outcomes.iter().find(|outcome| outcome.id == id) {
        Some(outcome) if outcome.weight > 0.0 => return Ok(outcome.index),
        Some(_) => never_drawn(),
        None => unknown_outcome(id, table.outcomes.iter().map(|outcome| outcome.id.as_str())),
    };
    Err(refusal("outcomeId", text))
}

fn checked_stops(rules: &Rules, stops: &[u64]) -> Result<Vec<usize>> {
    let Some(strips) = &rules.reels else {
        return Err(refusal("stops", msg!("This game has no reel strips, so it has no stops. Leave this option out.")));
    };
    if stops.len() != strips.len() {
        return Err(refusal(
            "stops",
            msg!("Give a stop for each of the {0} reels, not {1}.", strips.len(), stops.len()),
        ));
    }
    let checked = |(col, (&stop, strip)): (usize, (&u64, &Vec<SymbolId>))| {
        let text = match usize::try_from(stop).ok().and_then(|stop| rules.stop_chances(col).nth(stop)) {
            Some(0.0) => never_drawn(),
            Some(_) => return Ok(stop as usize),
            None => msg!(
                "Reel {0} has {1} stops, counted from 0: write 0 to {2}, not {3}.",
                col + 1,
                strip.len(),
                strip.len() - 1,
                stop
            ),
        };
        Err(refusal(format_args!("stops[{col}]"), text))
    };
    stops.iter().zip(strips).enumerate().map(checked).collect()
}

fn checked_heights(rules: &Rules, heights: &[u64]) -> Result<Vec<usize>> {
    if heights.len() != rules.cols {
        return Err(refusal(
            "heights",
            msg!("Give a height for each of the {0} reels, not {1}.", rules.cols, heights.len()),
        ));
    }
    let place = |(col, height): (usize, &u64)| {
        let possible = rules.heights.0[col].values();
        let text = || msg!("The height of reel {0} is one of {1}, not {2}.", col + 1, listed(possible), height);
        possible.iter().position(|known| known == height).ok_or_else(|| refusal(format_args!("heights[{col}]"), text()))
    };
    heights.iter().enumerate().map(place).collect()
}

struct ForcedDraw<'a, 'b, 'c> {
    forced: &'a Forced,
    generator: &'a mut Generator<'b, 'c>,
    odds: Option<&'a Odds>,
}

impl Draw for ForcedDraw<'_, '_, '_> {
    fn even(&mut self, site: Site, count: usize) -> usize {
        match self.forced.result(site) {
            Some(result) => self.generator.keep(result),
            None => self.generator.even(site, count),
        }
    }

    fn weighted(&mut self, site: Site, odds: &Odds) -> usize {
        match self.forced.result(site) {
            Some(result) => self.generator.keep(result),
            None => self.generator.weighted(site, self.odds.filter(|_| site == Site::Outcome).unwrap_or(odds)),
        }
    }

    fn course(&mut self, courses: &Courses) -> Option<usize> {
        match self.forced.pool_board {
            Some(pick) => Some(self.generator.keep_course(courses, pick)),
            None => self.generator.course(courses),
        }
    }
}
