//! The design file as users write it: its types, how it is read, and the older formats it is imported from.

pub(crate) mod file;
mod ide;
pub(crate) mod rename;
pub(crate) mod resolve;
pub(crate) mod states;
pub(crate) mod strips;
pub(crate) mod version;

use serde_json::Value;

use crate::error::{Code, Findings, msg};
use crate::read::{self, Read, Reader, json};
pub(crate) use file::Design;

/// How much of a design is read.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Scope {
    All,
    /// All but the outcome tables and their pools.
    Paytable,
}

/// Reads a design file. Returns its JSON, imported and with every value in its standard spelling, and its fields.
///
/// A value that cannot be read is reported and left out, so that later checks can still find the other faults.
pub(crate) fn read(bytes: &[u8], scope: Scope, findings: &mut Findings) -> Option<(Value, Design)> {
    let json = json::parse(bytes, crate::limits::FILE_BYTES).map_err(|issue| findings.errors.push(issue)).ok()?;
    if !json.is_object() {
        let text = msg!("A design must be a JSON object with symbols, gameRules and outcomeTables.");
        findings.error(Code::InvalidValue, "", text);
        return None;
    }
    if let Some(version) = read::number(&json["formatVersion"]).filter(|&version| version > version::LATEST as f64) {
        let text = msg!(
            "This design has format version {0}, and this release reads up to version {1}. Update slotmath.",
            version,
            version::LATEST
        );
        findings.error(Code::UnsupportedVersion, "formatVersion", text);
        return None;
    }
    let mut json = ide::import(json, findings);
    if let Some(fields) = json.as_object_mut().filter(|_| scope == Scope::Paytable) {
        // A null keeps the key in its place, for the tables that are to come.
        fields.get_mut("outcomeTables").map(Value::take);
        fields.shift_remove("frozenPools");
    }
    let mut reader = Reader::of_design(findings);
    reader.state_names = version::state_names(&json).into_iter().map(String::from).collect();
    let strays = version::take_strays(&mut json);
    let design = Design::read(&mut json, &mut reader)?;
    for key in strays.keys() {
        let text = msg!(
            "Without \"formatVersion\": 2, \"{0}\" is taken for a note and has no effect. Add that line, or remove this.",
            key
        );
        findings.warn(Code::UnknownKey, key, text);
    }
    strays.into_iter().for_each(|(key, value)| json[key] = value);
    findings.end_reading();
    let needs_2 = version::first_new_field(&json).is_some();
    if needs_2 || design.format_version == Some(2) {
        version::refuse_unsupported(&json, findings);
    }
    version::stamp(&mut json, if needs_2 { 2 } else { 1 });
    Some((json, design))
}
