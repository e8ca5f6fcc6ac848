//! A book as Stake Engine's front ends read it. Amounts are in hundredths of the bet.

use serde::{Serialize, Serializer};

use crate::game::{Symbol, SymbolType};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct BookRecord<'a> {
    pub id: usize,
    pub events: Vec<IndexedEvent<'a>>,
    pub payout_multiplier: u64,
}

#[derive(Serialize)]
pub(super) struct IndexedEvent<'a> {
    pub index: usize,
    #[serde(flatten)]
    pub event: BookEvent<'a>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(super) enum BookEvent<'a> {
    Reveal {
        board: Vec<Vec<Cell<'a>>>,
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
        wins: Vec<Win<'a>>,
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
        new_symbols: Vec<Vec<Cell<'a>>>,
        exploding_symbols: Vec<Position>,
    },
    SetWin {
        amount: u64,
        win_level: usize,
    },
    Wincap {
        amount: u64,
    },
    SetTotalWin {
        amount: u64,
    },
    FreeSpinTrigger {
        total_fs: u32,
        positions: Vec<Position>,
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
        amount: u64,
        win_level: usize,
    },
    FinalWin {
        amount: u64,
    },
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum GameType {
    BaseGame,
    FreeGame,
}

#[derive(Serialize)]
pub(super) struct Cell<'a> {
    name: &'a str,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    wild: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    scatter: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    multiplier: Option<u64>,
}

impl<'a> Cell<'a> {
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
    pub cell: Cell<'a>,
}

#[derive(Serialize)]
pub(super) struct Position {
    reel: usize,
    row: usize,
}

impl Position {
    /// Row 0 is the padding symbol above the board.
    pub fn of_cell(cell: usize, rows: usize) -> Self {
        Self { reel: cell / rows, row: cell % rows + 1 }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Win<'a> {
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
pub(super) struct Amount(pub f64);

impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.fract() == 0.0 { serializer.serialize_u64(self.0 as u64) } else { serializer.serialize_f64(self.0) }
    }
}
