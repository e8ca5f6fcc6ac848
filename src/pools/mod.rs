//! The score distribution, the coverage of each range, and the pools of boards.

mod pool;
mod report;
mod supply;

pub(crate) use pool::BoardPool;
pub use report::{Pool, PoolBoard, Pools};
pub(crate) use supply::{Source, Supply, playable};
