//! `renameSymbol`. It serves an editor, so it takes a design that has faults.

use serde_json::Value;

use crate::error::{Code, Error, Result, msg};
use crate::limits;
use crate::read::declare::options_of;
use crate::read::json;

options_of! {
    /// The options of `renameSymbol`.
    pub struct RenameOptions {
        /// The symbol's place in `symbols`, from 0. Required.
        "index" => index: u64,
        /// Its new id. Required.
        "id" => id: String,
    }
}

/// Whether a field's value is a symbol's id, or lists of them.
fn is_naming(field: &str) -> bool {
    field.ends_with("SymbolId")
        || ["symbolId", "symbolIds", "safeFiller", "reels", "symbols", "pattern", "patterns"].contains(&field)
}

/// The fields whose keys are symbols' ids, or that list such objects.
const KEYED: [&str; 2] = ["cellWeights", "weights"];

/// The design with another id for one symbol, everywhere that it is named.
///
/// # Errors
/// If the design is no JSON or has no such symbol, or another symbol has that id.
pub fn rename_symbol(design: impl AsRef<[u8]>, options: &RenameOptions) -> Result<Value> {
    let mut design = json::parse(design.as_ref(), limits::FILE_BYTES)?;
    let symbols = design["symbols"].as_array().map_or(&[][..], Vec::as_slice);
    let index = options.index.and_then(|index| usize::try_from(index).ok());
    let Some(index) = index.filter(|&index| symbols.get(index).is_some_and(Value::is_object)) else {
        let text = msg!("Give the place of one of the design's {0} symbols, from 0.", symbols.len());
        return Err(Error::new(Code::InvalidOption, "options.index", text));
    };
    let is_taken = |id: &str| symbols.iter().enumerate().any(|(other, symbol)| other != index && symbol["id"] == id);
    let Some(to) = options.id.as_deref().filter(|id| !id.is_empty() && !is_taken(id)) else {
        return Err(Error::new(Code::InvalidOption, "options.id", msg!("Give an id that no other symbol has.")));
    };
    // Where two symbols share the old id, what names it stays with the other.
    if let Some(from) = symbols[index]["id"].as_str().filter(|from| !is_taken(from)).map(String::from) {
        Renaming { from: &from, to }.apply(&mut design, "");
    }
    design["symbols"][index]["id"] = to.into();
    Ok(design)
}

struct Renaming<'a> {
    from: &'a str,
    to: &'a str,
}

impl Renaming<'_> {
    /// `field` is the key under which the value stands, alone or in lists.
    fn apply(&self, value: &mut Value, field: &str) {
        match value {
            Value::String(id) if id == self.from && is_naming(field) => *id = self.to.into(),
            Value::Array(items) => items.iter_mut().for_each(|item| self.apply(item, field)),
            Value::Object(fields) if KEYED.contains(&field) => self.rekey(fields),
            Value::Object(fields) => {
                for (key, inner) in fields.iter_mut() {
                    match (key.as_str(), inner) {
                        ("meta" | "frozenPools", _) => {}
                        (comment, _) if comment.starts_with('_') => {}
                        ("symbols", Value::Object(overrides)) => self.rekey(overrides),
                        (key, inner) => self.apply(inner, key),
                    }
                }
            }
            _ => {}
        }
    }

    fn rekey(&self, by_id: &mut serde_json::Map<String, Value>) {
        let place = by_id.keys().position(|id| id == self.from);
        if let Some((place, value)) = place.zip(by_id.shift_remove(self.from)) {
            by_id.shift_remove(self.to);
            by_id.shift_insert(place.min(by_id.len()), self.to.into(), value);
        }
    }
}
