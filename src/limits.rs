//! The sizes past which an input is refused with `LIMIT`.

pub const FILE_BYTES: usize = 16 << 20;
pub const NESTING: usize = 64;
pub const GRID_SIDE: usize = 10;
pub const CELLS: usize = GRID_SIDE * GRID_SIDE;
pub const SYMBOLS: usize = 64;
pub const PAYLINES: usize = 1_000;
pub const OUTCOMES: usize = 10_000;
pub const STOPS: usize = 10_000;
pub const POOL_BOARDS: u64 = 100_000;
pub const ALL_BOARDS: u64 = 5_000_000;
pub const AWARD: u64 = 1_000;
pub const EXPECTED_FREE_SPINS: f64 = 10_000.0;
/// Coins in a bet, and any multiplier.
pub const FACTOR: u64 = 10_000;
/// 2^53, up to which a JavaScript number holds every integer. It bounds a spin's pay in units and a table's weight.
pub const EXACT: u64 = 1 << 53;
pub const SPINS: u64 = 1_000_000_000_000;
/// The plays of one round.
pub const PLAYS: usize = 1_000_000;
pub const BOARDS: u64 = 1_000;
/// What the boards of one spin can pay together, in units. The multiplier of the spin cannot make that overflow.
pub const SPIN_PAY: u64 = 1 << 50;
pub const COUNTED_STOPS: f64 = 1e11;
pub const STATES: usize = 32;
pub const REEL_SETS: usize = 64;
pub const MODIFIERS: usize = 16;
pub const MIXED_PAYS: usize = 64;
/// The entries of one object of odds.
pub const ODDS: usize = 1_000;
pub const FEATURES: usize = 32;
pub const MODES: usize = 16;
pub const TRIGGERS: usize = 16;
/// The awards in one list.
pub const AWARDS: usize = 16;
/// The boxes of a pick game without replacement.
pub const BOXES: u64 = 1_000_000;
