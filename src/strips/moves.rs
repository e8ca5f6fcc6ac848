//! The changes that the locks and the game's feel allow.

use super::counts::{no_strips, state_named};
use super::draft::{Draft, Move, Player};
use super::reel::{Disturbance, Edit, Reel};
use super::report::{SolveStripsOptions, StripMove};
use super::side_effects::plays;
use crate::error::{Code, Error, Result, msg};
use crate::game::{Mode, Rules, Start, StateId, SymbolId, SymbolType};
use crate::paytable::has;
use crate::rng::Stream;

/// Of a long strip, only so many stops have their weights moved.
const MOST_STOPS: usize = 64;
/// Each looser than the last: see [`Constraints::allows`] and [`Constraints::weight_step`].
pub(super) const LOOSEST: usize = 3;

/// One reel that may change, with the symbols, or the stops of one list of weights, between which something can move.
pub(super) struct OpenReel {
    pub table: usize,
    pub reel: usize,
    pub list: Option<usize>,
    pub choices: Vec<usize>,
}

/// A stop that goes from one choice to another, or some weight that does.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Transfer {
    pub open: usize,
    /// Places in its `choices`.
    pub from: usize,
    pub to: usize,
    pub amount: f64,
}

pub(super) struct Constraints {
    pub open: Vec<OpenReel>,
    pub locked_symbols: u64,
    /// From 0 to [`LOOSEST`].
    pub looseness: usize,
}

fn top_pay(rules: &Rules, symbol: SymbolId) -> u64 {
    rules.symbol(symbol).pay(rules.longest_win())
}

impl Constraints {
    pub fn new(draft: &Draft, mode: &Mode, options: &SolveStripsOptions, stream: &mut Stream) -> Result<Self> {
        let (tables, rules) = (open_tables(draft, mode, options)?, draft.game.rules(StateId::BASE));
        let ids = options.locked_symbols.iter().flatten().enumerate();
        let locked_symbols =
            ids.map(|(place, id)| Ok(1 << rules.symbol_id(id, format_args!("options.lockedSymbols[{place}]"))?));
        let locked_symbols = locked_symbols.collect::<Result<Vec<u64>>>()?.into_iter().fold(0, |all, bit| all | bit);
        let locked_reels = options.locked_reels.as_deref().unwrap_or_default();
        let reels = tables.iter().map(|&table| draft.reels[table].len()).max().unwrap_or(0);
        if let Some(place) = locked_reels.iter().position(|&reel| reel >= reels as u64) {
            let text = msg!(
                "There are {0} reels, and the first is 0. Write 0 to {1}, not {2}.",
                reels,
                reels - 1,
                locked_reels[place]
            );
            return Err(Error::new(Code::InvalidOption, format_args!("options.lockedReels[{place}]"), text));
        }
        let is_weighted = |&table: &usize| !draft.tables[table].lists.is_empty();
        let moves_weights = options.moves.map_or(tables.iter().all(is_weighted), |moves| moves == StripMove::Weights);
        if moves_weights && !tables.iter().any(is_weighted) {
            return Err(Error::new(
                Code::Conflict,
                "options.move",
                msg!("These strips have no stopWeights to move. Add some, or write SYMBOLS."),
            ));
        }
        let mut open = Vec::new();
        for table in tables {
            let written = &draft.tables[table];
            for (reel, own) in
                written.given.iter().enumerate().filter(|&(reel, _)| !locked_reels.contains(&(reel as u64)))
            {
                let is_free = |&symbol: &usize| {
                    own.count(symbol as u8) > 0 && !has(written.scatters | locked_symbols, symbol as u8)
                };
                if !moves_weights {
                    open.push(OpenReel {
                        table,
                        reel,
                        list: None,
                        choices: (0..written.rules.symbols.len()).filter(is_free).collect(),
                    });
                }
                for (list, weights) in own.weights.iter().enumerate().filter(|_| moves_weights) {
                    let mut choices: Vec<usize> = (0..own.len()).filter(|&stop| weights[stop] > 0.0).collect();
                    stream.shuffle(&mut choices);
                    choices.truncate(MOST_STOPS);
                    open.push(OpenReel { table, reel, list: Some(list), choices });
                }
            }
        }
        Ok(Self { open, locked_symbols, looseness: 0 })
    }

    /// The least weight that is moved: whole weights stay whole, unless that is too coarse.
    pub fn weight_step(&self, weights: &[f64]) -> f64 {
        let least = weights.iter().copied().filter(|&weight| weight > 0.0).fold(1.0, f64::min);
        let step = if weights.iter().all(|weight| weight.fract() == 0.0) {
            1.0
        } else {
            libm::exp10(libm::log10(least).floor() - 1.0)
        };
        step / [1.0, 1.0, 10.0, 1_000.0][self.looseness]
    }

    /// Where in its window a stop shows each of some symbols.
    pub fn places(reel: &Reel, stop: usize, rows: usize, symbols: u64) -> Vec<Option<SymbolId>> {
        (0..rows as isize).map(|row| Some(reel.at(stop, row)).filter(|&symbol| has(symbols, symbol))).collect()
    }

    /// Each pair of choices between which something may move, with the least and the most that can.
    pub fn pairs(&self, draft: &Draft) -> Vec<(Transfer, f64)> {
        let mut all = Vec::new();
        for (open, &OpenReel { table, reel, list, ref choices }) in self.open.iter().enumerate() {
            let (own, written) = (&draft.reels[table][reel], &draft.tables[table]);
            // Weight that moves between stops with the same scatters in the same places leaves their odds as they are.
            let kept =
                |stop| Self::places(own, stop, written.patterns[reel].rows, written.scatters | self.locked_symbols);
            let kinds: Vec<_> = choices.iter().map(|&stop| list.map(|_| kept(stop))).collect();
            let step = list.map_or(1.0, |list| self.weight_step(&written.given[reel].weights[list]));
            for (from, &giver) in choices.iter().enumerate() {
                let spare =
                    list.map_or_else(|| f64::from(own.count(giver as u8) > 1), |list| own.weights[list][giver] / 2.0);
                for to in (0..choices.len()).filter(|&to| to != from && kinds[to] == kinds[from] && spare >= step) {
                    let most = list.map_or(1.0, |list| spare.min(own.weights[list][choices[to]]).max(step));
                    all.push((Transfer { open, from, to, amount: step }, most));
                }
            }
        }
        all
    }

    /// How far a transfer takes its reel from the one that was given: 1, and more as a count is halved or doubled.
    pub fn cost(&self, draft: &Draft, Transfer { open, from, to, amount }: Transfer) -> f64 {
        let OpenReel { table, reel, list, ref choices } = self.open[open];
        let size = |reel: &Reel, choice: usize| {
            list.map_or_else(|| reel.count(choice as u8) as f64, |list| reel.weights[list][choice])
        };
        let drift = |choice: usize, change: f64| {
            libm::log(
                (size(&draft.reels[table][reel], choice) + change) / size(&draft.tables[table].given[reel], choice),
            )
            .powi(2)
        };
        1.0 + 2.0 * (drift(choices[from], -amount) + drift(choices[to], amount))
    }

    /// A move that makes a transfer, if the game's feel allows one.
    pub fn place(
        &self,
        draft: &Draft,
        Transfer { open, from, to, amount }: Transfer,
        stream: &mut Stream,
    ) -> Option<Move> {
        let OpenReel { table, reel, list, ref choices } = self.open[open];
        let (from, to) = (choices[from], choices[to]);
        match list {
            Some(list) => Some(Move { table, reel, edit: Edit::Shift { list, from, to, amount } })
                .filter(|&own| self.allows(draft, own)),
            None => self.of_symbols(draft, (table, reel), (Some(from as u8), Some(to as u8)), stream),
        }
    }

    /// A move that takes a cell of one symbol, or none, and puts one of another, or none.
    pub fn of_symbols(
        &self,
        draft: &Draft,
        (table, reel): (usize, usize),
        change: (Option<SymbolId>, Option<SymbolId>),
        stream: &mut Stream,
    ) -> Option<Move> {
        let (own, written) = (&draft.reels[table][reel], &draft.tables[table]);
        let (_, edit) =
            own.best_edit(change, (&written.given[reel], &written.patterns[reel]), stream.below(own.len()))?;
        Some(Move { table, reel, edit }).filter(|&own| self.allows(draft, own))
    }

    /// Stacks keep their lengths while the looseness is under 2, and stay stacks always. A symbol does not become
    /// commoner than a lower one: at 0, one that pays less; from 1, one of a lower type, or that pays a quarter or less.
    pub fn allows(&self, draft: &Draft, Move { table, reel, edit }: Move) -> bool {
        let (written, reels) = (&draft.tables[table], &draft.reels[table]);
        let (rules, pattern, mut new) = (&*written.rules, &written.patterns[reel], Reel::clone(&reels[reel]));
        let most = if self.looseness < 2 { Disturbance::None } else { Disturbance::StackLength };
        let keeps_its_kind = match edit {
            Edit::Replace { stop, .. } | Edit::Remove { stop } => new.count(new.symbols[stop]) > 1,
            Edit::Insert { .. } => new.len() < crate::limits::STOPS,
            Edit::Shift { list, from, amount, .. } => new.weights[list][from] > amount,
        };
        if !keeps_its_kind || new.disturbance(edit, pattern) > most {
            return false;
        }
        new.apply(edit);
        let level = |symbol| {
            [SymbolType::Low, SymbolType::Mid, SymbolType::High]
                .iter()
                .position(|&kind| kind == rules.symbol(symbol).kind)
        };
        let outranks = |high: SymbolId, low: SymbolId| {
            let factor = if self.looseness == 0 { 1 } else { 4 };
            let pays_more =
                top_pay(rules, high) > top_pay(rules, low) && top_pay(rules, high) >= factor * top_pay(rules, low);
            level(high) > level(low) || (level(high) == level(low) && pays_more && self.looseness < LOOSEST)
        };
        let of_reel = |col: usize, reel: &Reel| reel.frequencies(written.patterns[col].rows);
        let (before, after) = (of_reel(reel, &written.given[reel]), of_reel(reel, &new));
        let (mut all_before, mut all_after) = (before, after);
        for col in (0..reels.len()).filter(|&col| col != reel) {
            all_before.iter_mut().zip(of_reel(col, &written.given[col])).for_each(|(sum, more)| *sum += more);
            all_after.iter_mut().zip(of_reel(col, &reels[col])).for_each(|(sum, more)| *sum += more);
        }
        let regular = || rules.each_symbol().filter(|(_, symbol)| symbol.kind.is_regular()).map(|(id, _)| id);
        [(before, after), (all_before, all_after)].iter().all(|(before, after)| {
            let is_commoner =
                |sums: &[f64], high: SymbolId, low: SymbolId| sums[usize::from(high)] > sums[usize::from(low)] + 1e-9;
            regular().all(|high| {
                regular()
                    .all(|low| !is_commoner(after, high, low) || is_commoner(before, high, low) || !outranks(high, low))
            })
        })
    }
}

/// The tables whose strips may change.
fn open_tables(draft: &Draft, mode: &Mode, options: &SolveStripsOptions) -> Result<Vec<usize>> {
    let game = &draft.game;
    let features = game.features_of(std::slice::from_ref(mode));
    let is_drawn = |player: &Player| game.state(player.state).set_chance(player.set) > 0.0;
    let played_by = |is_meant: &dyn Fn(StateId) -> bool| -> Vec<usize> {
        let is_played = |&table: &usize| {
            draft.tables[table].players.iter().any(|player| is_drawn(player) && is_meant(player.state))
        };
        (0..draft.tables.len()).filter(is_played).collect()
    };
    let in_features = played_by(&|state| features.contains(&state.feature()));
    let mut tables = played_by(&|state| mode.paid_state() == Some(state) || features.contains(&state.feature()));
    let Some(names) = &options.states else {
        // A paid spin that is bought to trigger adds little to its round, and its strips are those of the mode `base`.
        let tables = if mode.start == Start::Triggering && !in_features.is_empty() { in_features } else { tables };
        // Another mode is tuned after `base`, so it leaves alone the strips that others play, if it has any of its own.
        let is_shared = |&table: &usize| {
            game.modes.iter().any(|other| other.id != mode.id && plays(game, other, &draft.tables[table]))
        };
        let keeps_to_own = mode.id != game.modes[0].id && !tables.iter().all(is_shared);
        let tables: Vec<usize> = tables.into_iter().filter(|table| !(keeps_to_own && is_shared(table))).collect();
        return if tables.is_empty() {
            Err(no_strips(&game.state(mode.paid_state().unwrap_or_default()).name))
        } else {
            Ok(tables)
        };
    };
    let mut named = Vec::new();
    for (place, name) in names.iter().enumerate() {
        let path = format_args!("options.states[{place}]");
        let state = state_named(game, name, &path)?;
        let own = played_by(&|other| other == state);
        let borrowed = own.iter().map(|&table| &draft.tables[table].place.state).find(|owner| !names.contains(owner));
        let text = match borrowed {
            _ if own.is_empty() => return Err(no_strips(name)),
            Some(owner) => {
                msg!("{0} plays the strips of {1}. List {1} too, or give {0} strips of its own.", name, owner)
            }
            None if own.iter().all(|table| !tables.contains(table)) => {
                msg!("The mode \"{0}\" never plays the strips of {1}.", mode.id, name)
            }
            None => {
                named.extend(own);
                continue;
            }
        };
        return Err(Error::new(Code::Conflict, path, text));
    }
    tables.retain(|table| named.contains(table));
    if tables.is_empty() {
        return Err(Error::new(
            Code::InvalidOption,
            "options.states",
            msg!("List at least one state, or leave this option out."),
        ));
    }
    Ok(tables)
}
