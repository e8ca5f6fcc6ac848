//! The rules that a reel set can have of its own, as they are played.

use serde::Serialize;

use crate::game::{Game, Rules, Symbol, SymbolId, SymbolType, Units};
use crate::mechanics::cascade::{Cascade, RefillSource, ScatterBoards};
use crate::mechanics::{Counting, Modifier};
use crate::pay::each_bit;
use crate::paytable::Drawn;

/// Each value with its weight.
pub(super) type Weighted = Vec<(u64, f64)>;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct RuleFacts<'a> {
    symbols: Vec<SymbolFacts<'a>>,
    wilds: Vec<SymbolId>,
    substitutable: Vec<SymbolId>,
    mixed_pays: Vec<MixedPayFacts<'a>>,
    modifiers: Vec<ModifierFacts>,
    cascade: Option<CascadeFacts<'a>>,
    multiplier: Weighted,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct SymbolFacts<'a> {
    id: &'a str,
    name: Option<&'a str>,
    kind: SymbolType,
    multiplier: Weighted,
    pays: Option<Vec<f64>>,
    scatter_pays: Option<Vec<f64>>,
    is_anywhere_on_line: bool,
}

#[derive(Serialize)]
struct MixedPayFacts<'a> {
    id: &'a str,
    symbols: Vec<SymbolId>,
    pays: Vec<f64>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct CascadeFacts<'a> {
    multipliers: &'a [u64],
    step: u64,
    keep: bool,
    scatters: ScatterBoards,
    max_boards: usize,
    refill_strips: Option<&'a [Vec<SymbolId>]>,
    refill_weights: Option<Vec<Weighted>>,
}

fn of_cascade(cascade: &Cascade) -> CascadeFacts<'_> {
    let (refill_strips, refill_weights) = match &cascade.refill {
        RefillSource::Own => (None, None),
        RefillSource::Strips(strips) => (Some(&strips[..]), None),
        RefillSource::Cells(reels) => (None, Some(reels.iter().map(weighted).collect())),
    };
    let Cascade { ref multipliers, step, keep, scatters, max_boards, .. } = *cascade;
    CascadeFacts { multipliers, step, keep, scatters, max_boards, refill_strips, refill_weights }
}

#[derive(Serialize)]
struct ModifierFacts {
    sentence: String,
    table: Option<ModifierTable>,
}

/// The numbers that a modifier's sentence rounds or cuts short.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "SCREAMING_SNAKE_CASE")]
enum ModifierTable {
    Mystery {
        symbol: SymbolId,
        odds: Weighted,
    },
    Book {
        odds: Weighted,
    },
    AddSymbols {
        odds: Weighted,
    },
    FullReels {
        multipliers: Vec<u64>,
        symbols: Vec<SymbolId>,
        #[serde(rename = "fromLeft")]
        from_left: bool,
    },
    Sticky {
        symbol: SymbolId,
    },
    Double {
        symbol: SymbolId,
        counted: SymbolId,
    },
    CellMultipliers {
        ladder: Vec<u64>,
    },
    Expand {
        symbol: SymbolId,
        spreads: bool,
        spared: Vec<SymbolId>,
    },
}

pub(super) fn weighted<T: Copy + Ord + Into<u64>>(drawn: &Drawn<T>) -> Weighted {
    let weights = drawn.odds().map_or(&[1.0][..], |odds| odds.weights());
    drawn.values().iter().zip(weights).map(|(&value, &weight)| (value.into(), weight)).collect()
}

pub(super) fn of_rules<'a>(game: &Game, rules: &'a Rules) -> RuleFacts<'a> {
    let mixed_pays = rules.mixed_pays.iter().map(|mixed| MixedPayFacts {
        id: &mixed.id,
        symbols: each_bit(mixed.symbols).collect(),
        pays: in_bets(game, &mixed.pays),
    });
    RuleFacts {
        symbols: rules.symbols.iter().map(|symbol| of_symbol(game, symbol)).collect(),
        wilds: each_bit(rules.wilds).collect(),
        substitutable: each_bit(rules.substitutable).collect(),
        mixed_pays: mixed_pays.collect(),
        modifiers: rules.modifiers.iter().map(|modifier| of_modifier(rules, &**modifier)).collect(),
        multiplier: weighted(&rules.multiplier),
        cascade: rules.cascade.as_ref().map(of_cascade),
    }
}

fn in_bets(game: &Game, pays: &[Units]) -> Vec<f64> {
    pays.iter().map(|&units| game.money.in_bets(units as f64)).collect()
}

fn of_symbol<'a>(game: &Game, symbol: &'a Symbol) -> SymbolFacts<'a> {
    SymbolFacts {
        id: &symbol.id,
        name: symbol.name.as_deref(),
        kind: symbol.kind,
        multiplier: symbol.multiplier_odds.as_ref().map_or_else(|| vec![(symbol.multiplier, 1.0)], weighted),
        pays: symbol.pays.as_deref().map(|pays| in_bets(game, pays)),
        scatter_pays: symbol.scatter_pays.as_deref().map(|pays| in_bets(game, pays)),
        is_anywhere_on_line: symbol.is_anywhere_on_line,
    }
}

fn of_modifier(rules: &Rules, modifier: &dyn Modifier) -> ModifierFacts {
    let counted = modifier.counting().map(|counting| match counting {
        Counting::Mystery(mystery) => {
            ModifierTable::Mystery { symbol: mystery.hidden, odds: weighted(&mystery.revealed) }
        }
        Counting::AddSymbols(add) => ModifierTable::AddSymbols { odds: weighted(&add.count) },
        Counting::FullReels(full) => ModifierTable::FullReels {
            multipliers: full.multipliers.clone(),
            symbols: each_bit(full.symbols).collect(),
            from_left: full.from_left,
        },
        Counting::Book(book) => ModifierTable::Book { odds: weighted(&book.0) },
        Counting::Expand(expand) => ModifierTable::Expand {
            symbol: expand.symbol,
            spreads: expand.spreads(),
            spared: each_bit(expand.spared).collect(),
        },
        Counting::Sticky(symbol) => ModifierTable::Sticky { symbol },
    });
    let table = counted
        .or(modifier.position_values().map(|ladder| ModifierTable::CellMultipliers { ladder: ladder.into() }))
        .or(modifier.counts_twice().map(|(symbol, counted)| ModifierTable::Double { symbol, counted }));
    ModifierFacts { sentence: modifier.describe(rules).message, table }
}
