//! A pool's boards as JavaScript hands them over (`packed-boards.ts`). As JSON values they would not fit in memory.

use serde_json::Value;

use super::pool_board::PoolBoard;

/// The letter of the first symbol.
const FIRST_LETTER: u8 = b'0';

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PackedBoards {
    /// The id that each letter stands for.
    symbols: Vec<String>,
    /// A line per board: its pay, whether it triggers, its weight, its token and its rows, between spaces.
    lines: String,
}

impl PackedBoards {
    /// Moves the boards out of a value, if it has this form.
    pub fn take(value: &mut Value) -> Option<Self> {
        let ids = value.get("symbols")?.as_array()?;
        let symbols = ids.iter().map(|id| id.as_str().map(String::from)).collect::<Option<_>>()?;
        let Value::String(lines) = value.get_mut("lines")?.take() else { return None };
        Some(Self { symbols, lines })
    }

    /// Each board, or `None` for one that cannot be read.
    pub fn boards(&self) -> impl Iterator<Item = Option<PoolBoard>> {
        self.lines.lines().map(|line| self.board(line))
    }

    fn board(&self, line: &str) -> Option<PoolBoard> {
        let mut words = line.split(' ');
        let (pay, triggers) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        let mut optional = || words.next().map(|word| (!word.is_empty()).then_some(word));
        let (weight, replay) = (optional()?.map(str::parse).transpose().ok()?, optional()?.map(String::from));
        let id = |letter: u8| self.symbols.get(usize::from(letter.checked_sub(FIRST_LETTER)?)).cloned();
        let grid = words.map(|row| row.bytes().map(id).collect()).collect::<Option<_>>()?;
        Some(PoolBoard { grid, pay, triggers, weight, replay })
    }
}
