//! A book as Stake Engine's front ends read it. Amounts are in hundredths of the bet.

use serde::{Serialize, Serializer};

use super::PER_BET;
use crate::game::{Game, Symbol, SymbolType, Units};

/// Where the win levels 2 to 9 start, in hundredths of the bet.
const SPIN_LEVELS: [u64; 8] = [10, 100, 200, 500, 1_500, 3_000, 5_000, 10_000];
const FEATURE_LEVELS: [u64; 8] = [100, 500, 1_000, 2_000, 5_000, 10_000, 50_000, 200_000];
const CAP_LEVEL: usize = 10;

fn level(starts: &[u64], amount: Amount) -> usize {
    1 + starts.partition_point(|&start| start as f64 <= amount.0)
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct BookRecord<'a> {
    id: usize,
    events: Vec<IndexedEvent<'a>>,
    payout_multiplier: u64,
}

impl<'a> BookRecord<'a> {
    pub fn json(id: usize, events: Vec<BookEvent<'a>>, payout_multiplier: u64) -> String {
        let events = events.into_iter().enumerate().map(|(index, event)| IndexedEvent { index, event }).collect();
        serde_json::to_string(&Self { id, events, payout_multiplier })
            .expect("a book holds only strings, numbers, lists and structs")
    }
}

#[derive(Serialize)]
struct IndexedEvent<'a> {
    index: usize,
    #[serde(flatten)]
    event: BookEvent<'a>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(super) enum BookEvent<'a> {
    Reveal {
        board: Vec<Vec<BookCell<'a>>>,
        padding_positions: Vec<usize>,
        game_type: GameType,
        anticipation: Vec<usize>,
    },
    /// Not one of Stake Engine's: the cells that count as another symbol for the wins that follow.
    ExpandSymbols {
        cells: Vec<ExpandedCell<'a>>,
    },
    UpdateGlobalMult {
        global_mult: u64,
    },
    WinInfo {
        total_win: Amount,
        wins: Vec<BookWin<'a>>,
    },
    /// What a cascade has won so far.
    UpdateTumbleWin {
        amount: Amount,
    },
    /// What each position is worth, reel by reel.
    UpdateGrid {
        grid_multipliers: Vec<Vec<u64>>,
    },
    /// The new symbols of each reel go on top of its padding symbol, which falls in first.
    TumbleBoard {
        new_symbols: Vec<Vec<BookCell<'a>>>,
        exploding_symbols: Vec<Position>,
    },
    SetWin {
        amount: Amount,
        win_level: usize,
    },
    Wincap {
        amount: Amount,
    },
    SetTotalWin {
        amount: Amount,
    },
    FreeSpinTrigger {
        total_fs: u32,
        positions: Vec<Position>,
        #[serde(skip_serializing_if = "Option::is_none")]
        feature: Option<&'a str>,
    },
    FreeSpinRetrigger {
        total_fs: u32,
        positions: Vec<Position>,
    },
    UpdateFreeSpin {
        amount: usize,
        total: u32,
    },
    FreeSpinEnd {
        amount: Amount,
        win_level: usize,
    },
    FinalWin {
        amount: u64,
    },
    EnterBonus {
        reason: &'a str,
    },
    // Stake Engine has no event for any of the rest. docs/stake-engine.md describes them.
    FeatureTrigger {
        feature: &'a str,
        positions: Vec<Position>,
    },
    AwardPay {
        amount: Amount,
        positions: Vec<Position>,
    },
    BookSymbol {
        name: &'a str,
    },
    StickyCells {
        positions: Vec<Position>,
    },
    UpdateKeptMult {
        kept_mult: u64,
    },
    Prizes {
        names: Vec<String>,
        amount: Amount,
    },
    HoldStart {
        heights: Vec<usize>,
        coins: Vec<HeldCoin>,
        left: u32,
    },
    Respin {
        coins: Vec<HeldCoin>,
        left: u32,
    },
    HoldEnd {
        amount: Amount,
        full_grid: Option<Amount>,
    },
}

impl BookEvent<'_> {
    /// What ends a play that has won `win`, after which its round has `won`.
    pub fn totals(win: Amount, won: Amount, is_capped: bool) -> impl Iterator<Item = Self> {
        let own = match is_capped {
            true => Self::Wincap { amount: won },
            false => Self::SetWin { amount: win, win_level: level(&SPIN_LEVELS, win) },
        };
        (win.0 > 0.0).then_some(own).into_iter().chain([Self::SetTotalWin { amount: won }])
    }

    pub fn end_of_spins(amount: Amount, is_cap: bool) -> Self {
        Self::FreeSpinEnd { amount, win_level: if is_cap { CAP_LEVEL } else { level(&FEATURE_LEVELS, amount) } }
    }
}

#[derive(Serialize)]
pub(super) struct HeldCoin {
    #[serde(flatten)]
    pub position: Position,
    pub name: String,
    pub amount: Amount,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum GameType {
    BaseGame,
    FreeGame,
}

#[derive(Serialize)]
pub(super) struct BookCell<'a> {
    name: &'a str,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    wild: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    scatter: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    multiplier: Option<u64>,
}

impl<'a> BookCell<'a> {
    pub fn new(symbol: &'a Symbol, multiplier: u64) -> Self {
        let wild = symbol.kind == SymbolType::Wild;
        Self {
            name: &symbol.id,
            wild,
            scatter: symbol.kind == SymbolType::Scatter,
            multiplier: Some(multiplier).filter(|&multiplier| multiplier != 1),
        }
    }
}

#[derive(Serialize)]
pub(super) struct ExpandedCell<'a> {
    #[serde(flatten)]
    pub position: Position,
    #[serde(flatten)]
    pub cell: BookCell<'a>,
}

#[derive(Serialize)]
pub(super) struct Position {
    reel: usize,
    row: usize,
}

impl Position {
    /// Row 0 is the padding symbol above the board.
    pub fn new(reel: usize, row: usize) -> Self {
        Self { reel, row: row + 1 }
    }

    pub fn of_cell(cell: usize, rows: usize) -> Self {
        Self::new(cell / rows, cell % rows)
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct BookWin<'a> {
    pub symbol: &'a str,
    /// The length of the run, or the number of cells.
    pub kind: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cluster_size: Option<usize>,
    pub win: Amount,
    pub positions: Vec<Position>,
    pub meta: WinMeta,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct WinMeta {
    pub win_without_mult: Amount,
    pub global_mult: u64,
    #[serde(flatten)]
    pub rule: Option<RuleMeta>,
}

#[derive(Serialize)]
#[serde(untagged, rename_all_fields = "camelCase")]
pub(super) enum RuleMeta {
    Line { line_index: usize, multiplier: u64, line_multiplier: u64 },
    Ways { ways: u64, symbol_mult: u64 },
    Group { cluster_mult: u64 },
}

/// A part of a spin's win, which need not be whole. It is written as an integer where it is.
#[derive(Clone, Copy)]
pub(super) struct Amount(pub f64);

impl Amount {
    pub fn of(game: &Game, units: Units, cap: Option<Units>) -> Self {
        Self(units.min(cap.unwrap_or(Units::MAX)) as f64 / (game.money.units_per_bet() as f64 / PER_BET))
    }
}

impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.fract() == 0.0 { serializer.serialize_u64(self.0 as u64) } else { serializer.serialize_f64(self.0) }
    }
}
