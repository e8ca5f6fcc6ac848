//! Reads JSON values into typed fields.
//!
//! Serde stops at the first fault and cannot warn. This reader goes on to find them all, takes values as people type
//! them (`"5"`, `"2x"`, `"high"`), and rewrites each in its standard spelling where it stands.

pub(crate) mod declare;
pub(crate) mod json;
mod memory;
pub(crate) mod text;

use std::borrow::Cow;
use std::fmt;

use serde_json::{Map, Value};

use crate::error::{Code, Error, Findings, Message, Result, msg};
use crate::limits;
use crate::rng::Seed;
use json::number_value;

/// A type that a JSON value can be read into.
pub(crate) trait Read: Sized {
    /// Whether a field of this type must be present.
    const REQUIRED: bool = true;

    /// Reads and normalises a value, or reports why it cannot.
    fn read(value: &mut Value, reader: &mut Reader) -> Option<Self>;
}

/// The way to a value. It is spelt out only for a fault, since a file can hold millions of values.
#[derive(Default)]
struct Path(Vec<PathSegment>);

enum PathSegment {
    Key(Cow<'static, str>),
    Index(usize),
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(depth, step)| match step {
            PathSegment::Key(key) => write!(f, "{}{key}", if depth == 0 { "" } else { "." }),
            PathSegment::Index(index) => write!(f, "[{index}]"),
        })
    }
}

/// The place being read, and where faults go.
pub(crate) struct Reader<'a> {
    path: Path,
    findings: &'a mut Findings,
    /// A stray key in a design is kept, with a warning. A stray option is a mistake that would change the answer.
    reads_options: bool,
    /// The keys of a design's `gameRules` that are states, which depends on the rest of the design.
    pub state_names: Vec<String>,
}

/// Reads the options of a call from JSON text.
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "Rust callers pass typed options"))]
pub(crate) fn options<T: Read + Default>(text: &str) -> Result<T> {
    let mut value = json::parse_text(text)?;
    let mut findings = Findings::default();
    let options = T::read(
        &mut value,
        &mut Reader {
            path: Path(vec![PathSegment::Key("options".into())]),
            findings: &mut findings,
            reads_options: true,
            state_names: Vec::new(),
        },
    );
    Error::check(findings.errors)?;
    Ok(options.unwrap_or_default())
}

impl<'a> Reader<'a> {
    pub fn of_design(findings: &'a mut Findings) -> Self {
        Self { path: Path::default(), findings, reads_options: false, state_names: Vec::new() }
    }

    pub fn fault<T>(&mut self, code: Code, text: Message) -> Option<T> {
        let code = if self.reads_options && code != Code::Limit { Code::InvalidOption } else { code };
        self.findings.error(code, &self.path, text);
        None
    }

    fn enter(&mut self, step: PathSegment) {
        memory::pace();
        self.path.0.push(step);
    }

    fn leave(&mut self) {
        self.path.0.pop();
    }

    pub fn object<'v>(&mut self, value: &'v mut Value) -> Option<&'v mut Map<String, Value>> {
        match value {
            Value::Object(fields) => Some(fields),
            other => self.fault(Code::InvalidValue, msg!("Write an object in braces here, not {0}.", other)),
        }
    }

    /// Reads one field of an object. A field that is missing or faulty takes its default.
    pub fn field<T: Read + Default>(&mut self, fields: &mut Map<String, Value>, key: &'static str) -> T {
        self.named_field(fields, key.into())
    }

    /// Like [`Reader::field`], for a key that may be the user's own.
    pub fn named_field<T: Read + Default>(&mut self, fields: &mut Map<String, Value>, key: Cow<'static, str>) -> T {
        let value = fields.get_mut(&*key);
        if value.is_none() && !T::REQUIRED {
            return T::default();
        }
        self.enter(PathSegment::Key(key.clone()));
        let read = match value {
            Some(value) => T::read(value, self),
            None => self.fault(Code::Missing, required(&key)),
        };
        self.leave();
        read.unwrap_or_default()
    }

    /// Reports the keys that are neither known nor comments.
    pub fn other_keys(&mut self, fields: &Map<String, Value>, known: &[&str]) {
        for key in fields.keys().filter(|key| !key.starts_with('_') && !known.contains(&key.as_str())) {
            if !self.findings.takes_errors() || !self.findings.takes_warnings() {
                return;
            }
            self.enter(PathSegment::Key(key.clone().into()));
            let meant = misspelt(key, known.iter().copied());
            if self.reads_options {
                let text = match meant {
                    Some(meant) => msg!("There is no option \"{0}\". Did you mean \"{1}\"?", key, meant),
                    None => msg!("There is no option \"{0}\". The options are: {1}.", key, known.join(", ")),
                };
                self.fault::<()>(Code::InvalidOption, text);
            } else {
                let text = match meant {
                    Some(meant) => {
                        msg!("\"{0}\" is not a known key and has no effect. Did you mean \"{1}\"?", key, meant)
                    }
                    None => msg!(
                        "\"{0}\" is not a known key and has no effect. Remove it, or start it with _ to keep it as a comment.",
                        key
                    ),
                };
                self.findings.warn(Code::UnknownKey, &self.path, text);
            }
            self.leave();
        }
    }

    /// Reads the `type` of an object, which is one of some words.
    pub fn tag(&mut self, value: &mut Value, words: &[&'static str]) -> Option<&'static str> {
        let fields = self.object(value)?;
        self.enter(PathSegment::Key("type".into()));
        let index = match fields.get_mut("type") {
            Some(value) => self.word(value, words),
            None => self.fault(Code::Missing, required("type")),
        };
        self.leave();
        index.map(|index| words[index])
    }

    /// Reads one of some words, in any letter case, and returns its index.
    pub fn word(&mut self, value: &mut Value, words: &[&str]) -> Option<usize> {
        let typed = value.as_str().unwrap_or_default().trim().replace(['-', ' '], "_");
        let Some(index) = words.iter().position(|word| word.eq_ignore_ascii_case(&typed)) else {
            return self.fault(
                Code::InvalidValue,
                msg!("{0} is not supported here. Write one of: {1}.", value, words.join(", ")),
            );
        };
        *value = words[index].into();
        Some(index)
    }
}

/// The candidate that `typed` looks like a slip for: in letter case, in a few letters, or by a missing or added ending.
pub(crate) fn misspelt<'a>(typed: &str, candidates: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let letters = |text: &str| -> String {
        text.chars().take(40).filter(|letter| !"_- ".contains(*letter)).flat_map(char::to_lowercase).collect()
    };
    let typed = letters(typed);
    let slips = |candidate: &'a str| {
        let known = letters(candidate);
        let (edits, shorter) = (strsim::osa_distance(&typed, &known), typed.chars().count().min(known.chars().count()));
        let shares_stem = shorter >= 4.max(edits) && (known.starts_with(&typed) || typed.starts_with(&known));
        (edits <= ((shorter + 1) / 4).min(3) || shares_stem).then_some((edits, candidate))
    };
    candidates.filter_map(slips).min_by_key(|&(edits, _)| edits).map(|(_, candidate)| candidate)
}

/// The message that a field is missing.
pub(crate) fn required(key: &str) -> Message {
    msg!("Add \"{0}\": it is required.", key)
}

/// The message that `typed` is none of the symbols' `ids`.
pub(crate) fn unknown_symbol<'a>(typed: &str, ids: impl Iterator<Item = &'a str>) -> Message {
    match misspelt(typed, ids) {
        Some(meant) => msg!("There is no symbol \"{0}\". Did you mean \"{1}\"?", typed, meant),
        None => msg!("There is no symbol \"{0}\".", typed),
    }
}

/// The message that `typed` is none of the outcomes' `ids`.
pub(crate) fn unknown_outcome<'a>(typed: &str, ids: impl Iterator<Item = &'a str>) -> Message {
    match misspelt(typed, ids) {
        Some(meant) => msg!("There is no outcome \"{0}\". Did you mean \"{1}\"?", typed, meant),
        None => msg!("No outcome has the id \"{0}\". Correct it or remove it.", typed),
    }
}

/// A finite number, also one in quotes or with a times sign. `"1,000"` is none: it could be a thousand or one.
pub(crate) fn number(value: &Value) -> Option<f64> {
    const TIMES: [char; 3] = ['x', 'X', '×'];
    let Some(text) = value.as_str().map(str::trim) else { return value.as_f64() };
    let digits = text.strip_suffix(TIMES).or(text.strip_prefix(TIMES)).unwrap_or(text);
    digits.trim().parse().ok().filter(|n: &f64| n.is_finite())
}

impl Read for f64 {
    fn read(value: &mut Value, reader: &mut Reader) -> Option<Self> {
        let Some(n) = number(value) else {
            let text = msg!("{0} is not a number. Write digits, with a point for decimals and no separators.", value);
            return reader.fault(Code::InvalidValue, text);
        };
        *value = number_value(n);
        Some(n + 0.0)
    }
}

impl Read for u64 {
    fn read(value: &mut Value, reader: &mut Reader) -> Option<Self> {
        match f64::read(value, reader)? {
            n if n > limits::EXACT as f64 => reader.fault(Code::Limit, msg!("{0} is past the limit of 2^53.", value)),
            n if n >= 0.0 && n == n.trunc() => Some(n as u64),
            _ => reader.fault(Code::InvalidValue, msg!("Write a whole number that is not negative, not {0}.", value)),
        }
    }
}

impl Read for bool {
    fn read(value: &mut Value, reader: &mut Reader) -> Option<Self> {
        if !value.is_boolean() {
            *value = (reader.word(value, &["true", "false"])? == 0).into();
        }
        value.as_bool()
    }
}

impl Read for String {
    fn read(value: &mut Value, reader: &mut Reader) -> Option<Self> {
        if value.is_number() {
            *value = value.to_string().into();
        }
        match value {
            Value::String(text) => Some(text.clone()),
            other => reader.fault(Code::InvalidValue, msg!("Write text in quotes here, not {0}.", other)),
        }
    }
}

impl Read for Seed {
    fn read(value: &mut Value, reader: &mut Reader) -> Option<Self> {
        match (value.as_str(), value.as_i64()) {
            (Some(text), _) => Some(text.into()),
            (_, Some(n)) if n.unsigned_abs() < limits::EXACT => Some(n.into()),
            _ => reader.fault(Code::InvalidValue, msg!("A seed is an integer below 2^53 or a text, not {0}.", value)),
        }
    }
}

impl Read for Value {
    fn read(value: &mut Value, _: &mut Reader) -> Option<Self> {
        Some(value.clone())
    }
}

impl<T: Read> Read for Option<T> {
    const REQUIRED: bool = false;

    fn read(value: &mut Value, reader: &mut Reader) -> Option<Self> {
        Some(if value.is_null() { None } else { T::read(value, reader) })
    }
}

impl<T: Read + Default> Read for Vec<T> {
    fn read(value: &mut Value, reader: &mut Reader) -> Option<Self> {
        let Value::Array(items) = value else {
            return reader.fault(Code::InvalidValue, msg!("Write a list in square brackets here, not {0}.", value));
        };
        let read = |(index, item): (usize, &mut Value)| {
            if !reader.findings.takes_errors() {
                return T::default();
            }
            reader.enter(PathSegment::Index(index));
            let item = T::read(item, reader).unwrap_or_default();
            reader.leave();
            item
        };
        Some(items.iter_mut().enumerate().map(read).collect())
    }
}

/// An object whose keys are the user's own, in the order of the file and without its comments.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Keyed<T>(pub Vec<(String, T)>);

impl<T: serde::Serialize> serde::Serialize for Keyed<T> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

impl<T: Read> Read for Keyed<T> {
    fn read(value: &mut Value, reader: &mut Reader) -> Option<Self> {
        let fields = reader.object(value)?.iter_mut().filter(|(key, _)| !key.starts_with('_'));
        let read = |(key, value): (&String, &mut Value)| {
            reader.enter(PathSegment::Key(key.clone().into()));
            let entry = T::read(value, reader).map(|value| (key.clone(), value));
            reader.leave();
            entry
        };
        Some(Self(fields.filter_map(read).collect()))
    }
}

#[cfg(feature = "schema")]
impl<T: schemars::JsonSchema> schemars::JsonSchema for Keyed<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> std::borrow::Cow<'static, str> {
        format!("Keyed{}", T::schema_name()).into()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        std::collections::BTreeMap::<String, T>::json_schema(generator)
    }
}
