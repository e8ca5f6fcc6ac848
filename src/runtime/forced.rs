//! A paid spin whose stops or outcome the caller chooses, for test labs and client developers.

use super::PlayRoundOptions;
use super::generator::{self, Generator};
use crate::design::read::unknown_outcome;
use crate::error::{Code, Error, Message, Result, msg};
use crate::game::{Game, Rules, StateId, SymbolId};
use crate::play::Dealer;
use crate::rng::{Draw, Odds, Site};

/// The draws of a paid spin that are decided beforehand.
#[derive(Default)]
pub(super) struct Forced {
    outcome: Option<usize>,
    pool_board: Option<usize>,
    stops: Option<Vec<usize>>,
}

fn refusal(key: impl std::fmt::Display, text: Message) -> Error {
    Error::new(Code::InvalidOption, format_args!("options.{key}"), text)
}

impl Forced {
    pub fn new(game: &Game, dealer: &Dealer, options: &PlayRoundOptions) -> Result<Self> {
        let outcome = options.outcome_id.as_ref().map(|id| outcome(game, dealer, id)).transpose()?;
        let rules = game.rules(StateId::BASE);
        let stops = options.stops.as_ref().map(|stops| checked_stops(rules, stops)).transpose()?;
        let Some(on_pools) = stops.as_ref().filter(|_| !game.is_reel_game()) else {
            return Ok(Self { outcome, pool_board: None, stops });
        };
        let board: Vec<SymbolId> = rules.window(on_pools).collect();
        let place = |index: usize| {
            Some((index, dealer.pool(StateId::BASE, index)?.boards.iter().position(|pooled| pooled == board)?))
        };
        let outcomes = 0..game.table(StateId::BASE).outcomes.len();
        let found = outcomes.filter(|&index| outcome.is_none_or(|forced| forced == index)).find_map(place);
        let (outcome, pool_board) = found.ok_or_else(|| {
            refusal("stops", msg!("This game shows only the boards of its pools, and these stops show another. Take stops from a round that was played, or force only an outcomeId."))
        })?;
        Ok(Self { outcome: Some(outcome), pool_board: Some(pool_board), stops })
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
        self.stops.is_some() || self.outcome.is_some_and(|outcome| !may_trigger(outcome))
    }

    /// The error for a bought round that found no paid spin that triggers.
    pub fn no_trigger(&self) -> Error {
        let text = msg!(
            "A bought round starts with a spin that triggers, and this one does not. Force another, or play the mode \"base\"."
        );
        match (&self.stops, self.outcome) {
            (Some(_), _) => refusal("stops", text),
            (_, Some(_)) => refusal("outcomeId", text),
            _ => generator::not_random(),
        }
    }

    fn result(&self, site: Site) -> Option<usize> {
        match site {
            Site::Outcome => self.outcome,
            Site::PoolBoard => self.pool_board,
            Site::Stop(col) => self.stops.as_ref().map(|stops| stops[col]),
            Site::Layout => None,
        }
    }
}

fn outcome(game: &Game, dealer: &Dealer, id: &str) -> Result<usize> {
    if game.is_reel_game() {
        return Err(refusal("outcomeId", msg!("A reel game has no outcomes. Force its stops instead.")));
    }
    let ids = game.table(StateId::BASE).outcomes.iter().map(|outcome| outcome.id.as_str());
    let index =
        ids.clone().position(|known| known == id).ok_or_else(|| refusal("outcomeId", unknown_outcome(id, ids)))?;
    if dealer.pool(StateId::BASE, index).is_some_and(|pool| pool.scores.is_empty()) {
        return Err(refusal("outcomeId", msg!("\"{0}\" has no board. Widen the range or change the pays.", id)));
    }
    Ok(index)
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
        let text = || {
            msg!(
                "Reel {0} has {1} stops, counted from 0: write 0 to {2}, not {3}.",
                col + 1,
                strip.len(),
                strip.len() - 1,
                stop
            )
        };
        (stop < strip.len() as u64)
            .then_some(stop as usize)
            .ok_or_else(|| refusal(format_args!("stops[{col}]"), text()))
    };
    stops.iter().zip(strips).enumerate().map(checked).collect()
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
}
