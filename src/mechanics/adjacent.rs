//! Adjacent runs: a payline is read from the left starting at every reel, and pays the best of those readings.
//!
//! ```json
//! { "payDirection": "ADJACENT" }
//! ```

use crate::paytable::{Cell, Event, better};

/// The best that `read` makes of the cells from each start on; the leftmost of equals.
pub(crate) fn best(cells: &[Cell], read: impl Fn(&[Cell]) -> Option<Event>) -> Option<Event> {
    let from = |start: usize| read(&cells[start..]).map(|event| Event { skipped: start as u8, ..event });
    (0..cells.len()).map(from).fold(None, better)
}
