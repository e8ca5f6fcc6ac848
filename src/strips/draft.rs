//! A game's strips as they are written, and the game that some changes to them make.

use std::rc::Rc;
use std::sync::Arc;

use serde_json::Value;

use super::reel::{Edit, Pattern, Reel};
use super::report::{StopChange, StripDraft, WeightChange};
use crate::design::states::find_field;
use crate::game::{Game, Rules, StateId, SymbolType};
use crate::mechanics::awards::Award;
use crate::rng::Odds;

/// The state, and the reel set in it, in which a field is written.
#[derive(Clone, PartialEq)]
pub(super) struct Place {
    pub state: String,
    pub set: Option<usize>,
}

/// A reel set of a state that plays some strips, and which of their lists of weights it has.
#[derive(Clone, Copy)]
pub(super) struct Player {
    pub state: StateId,
    pub set: usize,
    pub list: Option<usize>,
}

/// One `reels` field of the design.
pub(super) struct StripTable {
    pub place: Place,
    /// Those of its lists of stop weights.
    pub lists: Vec<Place>,
    pub players: Vec<Player>,
    /// Those of the first player.
    pub rules: Arc<Rules>,
    pub given: Vec<Reel>,
    pub patterns: Vec<Pattern>,
    /// A bit for each symbol that triggers anything or is no part of ordinary wins.
    pub scatters: u64,
}

/// An edit of one reel of one table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Move {
    pub table: usize,
    pub reel: usize,
    pub edit: Edit,
}

#[derive(Clone)]
pub(super) struct Draft {
    pub tables: Rc<[StripTable]>,
    pub reels: Vec<Vec<Rc<Reel>>>,
    /// It plays those reels, though its design is the one that was given.
    pub game: Game,
}

impl Place {
    pub fn of(design: &Value, state: &str, set: usize, key: &str) -> Option<Self> {
        let (field, _) = find_field(design, state, set, key)?;
        design["gameRules"].as_object()?.iter().find_map(|(name, rules)| {
            let holds = |layer: &Value| layer.get(key).is_some_and(|own| std::ptr::eq(own, field));
            let set = rules["reelSets"].as_array().and_then(|sets| sets.iter().position(holds));
            (set.is_some() || holds(rules)).then(|| Self { state: name.clone(), set })
        })
    }

    fn fields<'a>(&self, design: &'a mut Value) -> &'a mut Value {
        let state = &mut design["gameRules"][&self.state];
        match self.set {
            Some(set) => &mut state["reelSets"][set],
            None => state,
        }
    }

    pub fn set_id(&self, design: &Value) -> Option<String> {
        design["gameRules"][&self.state]["reelSets"][self.set?]["id"].as_str().map(String::from)
    }
}

/// A bit for each symbol whose count can give an award.
pub(super) fn triggering(rules: &Rules) -> u64 {
    let listed = rules.listed_triggers.iter().map(|trigger| {
        let coins = trigger
            .awards
            .iter()
            .flatten()
            .map(|award| if let Award::HoldAndWin { coin, .. } = award { 1 << coin } else { 0 });
        coins.fold(trigger.counted, |all, coin| all | coin)
    });
    let short = rules.trigger.as_ref().and(rules.scatter).map_or(0, |scatter| rules.counted_as(scatter));
    listed.fold(short, |all, symbols| all | symbols)
}

pub(super) fn scatters(rules: &Rules) -> u64 {
    triggering(rules) | rules.symbols_where(|symbol| !symbol.kind.is_regular() && symbol.kind != SymbolType::Wild)
}

impl Draft {
    pub fn new(game: &Game) -> Self {
        let (design, mut tables) = (game.design(), Vec::<StripTable>::new());
        for (state, (set, own)) in
            game.state_ids().flat_map(|id| game.state(id).sets.iter().enumerate().map(move |set| (id, set)))
        {
            let place = |key| Place::of(design, &game.state(state).name, set, key);
            let Some((strips, written)) = own.rules.reels.as_ref().zip(place("reels")) else { continue };
            let index = tables.iter().position(|table| table.place == written).unwrap_or(tables.len());
            if index == tables.len() {
                let given = strips.iter().cloned().map(Reel::new).collect();
                let (lists, players, patterns, rules) = (Vec::new(), Vec::new(), Vec::new(), own.rules.clone());
                tables.push(StripTable { place: written, lists, players, rules, given, patterns, scatters: 0 });
            }
            let table = &mut tables[index];
            let list = own.rules.stop_weights.as_ref().zip(place("stopWeights")).map(|(odds, written)| {
                table.lists.iter().position(|known| *known == written).unwrap_or_else(|| {
                    table
                        .given
                        .iter_mut()
                        .zip(odds.iter())
                        .for_each(|(reel, odds)| reel.weights.push(odds.weights().into()));
                    table.lists.push(written);
                    table.lists.len() - 1
                })
            });
            table.players.push(Player { state, set, list });
            table.scatters |= scatters(&own.rules);
        }
        for table in &mut tables {
            let rules = || table.players.iter().map(|player| &game.state(player.state).sets[player.set].rules);
            let pattern = |(col, reel)| {
                let rows = rules().map(|rules| rules.heights.on_reel(col)).max().unwrap_or(1);
                Pattern::of(reel, rows, table.scatters)
            };
            table.patterns = table.given.iter().enumerate().map(pattern).collect();
        }
        let reels = tables.iter().map(|table| table.given.iter().cloned().map(Rc::new).collect()).collect();
        Self { tables: tables.into(), reels, game: game.clone() }
    }

    pub fn with(&self, moves: &[Move]) -> Self {
        let mut draft = self.clone();
        moves.iter().for_each(|own| Rc::make_mut(&mut draft.reels[own.table][own.reel]).apply(own.edit));
        (0..self.tables.len())
            .filter(|&table| moves.iter().any(|own| own.table == table))
            .for_each(|table| draft.compile(table));
        draft
    }

    /// Lets the game play a table's reels as they are now.
    pub fn compile(&mut self, table: usize) {
        let reels = &self.reels[table];
        for &Player { state, set, list } in &self.tables[table].players {
            let state = &mut self.game.states[state.0];
            state.sets[set].rules = Arc::new(state.sets[set].rules.with(|rules| {
                rules.reels = Some(reels.iter().map(|reel| reel.symbols.clone()).collect());
                rules.stop_weights =
                    list.map(|list| reels.iter().map(|reel| Odds::new(reel.weights[list].clone())).collect());
            }));
            state.rules = state.sets[0].rules.clone();
        }
    }

    pub fn report(&self) -> StripDraft {
        let mut report =
            StripDraft { design: self.game.design().clone(), changes: Vec::new(), weight_changes: Vec::new() };
        for (table, reels) in self.tables.iter().zip(&self.reels) {
            let id = |symbol: u8| table.rules.symbol(symbol).id.clone();
            for (col, (old, new)) in table.given.iter().zip(reels).enumerate().filter(|(_, (old, new))| *old != &***new)
            {
                table.place.fields(&mut report.design)["reels"][col] = new.symbols.iter().copied().map(id).collect();
                let mut now = vec![None; old.len()];
                new.origins
                    .iter()
                    .zip(&new.symbols)
                    .for_each(|(origin, &symbol)| origin.iter().for_each(|&stop| now[stop] = Some(symbol)));
                let kept = old.symbols.iter().zip(now).enumerate().map(|(stop, (&from, to))| (stop, Some(from), to));
                let added = (0..new.len())
                    .filter(|&stop| new.origins[stop].is_none())
                    .map(|stop| (stop, None, Some(new.symbols[stop])));
                let reel_set_id = table.place.set_id(&report.design);
                report.changes.extend(kept.chain(added).filter(|(_, from, to)| from != to).map(|(stop, from, to)| {
                    StopChange {
                        state: table.place.state.clone(),
                        reel_set_id: reel_set_id.clone(),
                        reel: col,
                        stop,
                        from: from.map(id),
                        to: to.map(id),
                    }
                }));
                for (place, (before, after)) in
                    table.lists.iter().zip(old.weights.iter().zip(&new.weights)).filter(|(_, (old, new))| old != new)
                {
                    let written = |&weight: &f64| {
                        if weight.fract() == 0.0 && weight < 1e15 { Value::from(weight as u64) } else { weight.into() }
                    };
                    place.fields(&mut report.design)["stopWeights"][col] = after.iter().map(written).collect();
                    let reel_set_id = place.set_id(&report.design);
                    let pairs =
                        new.origins.iter().zip(after).filter_map(|(&origin, &to)| Some((origin?, before[origin?], to)));
                    report.weight_changes.extend(pairs.filter(|(_, from, to)| from != to).map(|(stop, from, to)| {
                        WeightChange {
                            state: place.state.clone(),
                            reel_set_id: reel_set_id.clone(),
                            reel: col,
                            stop,
                            from,
                            to,
                        }
                    }));
                }
            }
        }
        report
    }
}
