//! The design file as users write it: its types, how it is read, and the older formats it is imported from.

pub(crate) mod declare;
pub(crate) mod file;
mod ide;
pub(crate) mod json;
pub(crate) mod read;
pub(crate) mod strips;
pub(crate) mod text;

use serde_json::Value;

use crate::error::{Code, Findings, msg};
pub(crate) use file::Design;
use read::{Read, Reader};

/// The version of the design format that this release writes and the latest that it reads.
const FORMAT_VERSION: f64 = 1.0;

/// Reads a design file. Returns its JSON, imported and with every value in its standard spelling, and its fields.
///
/// A value that cannot be read is reported and left out, so that later checks can still find the other faults.
pub(crate) fn read(bytes: &[u8], findings: &mut Findings) -> Option<(Value, Design)> {
    let mut json = json::parse(bytes, crate::limits::FILE_BYTES).map_err(|issue| findings.errors.push(issue)).ok()?;
    if !json.is_object() {
        let text = msg!("A design must be a JSON object with symbols, gameRules and outcomeTables.");
        findings.error(Code::InvalidValue, "", text);
        return None;
    }
    if let Some(version) = read::number(&json["formatVersion"]).filter(|&version| version > FORMAT_VERSION) {
        let text =
            msg!("This file has format version {0}, and this release reads version 1. Update slotmath.", version);
        findings.error(Code::UnsupportedVersion, "formatVersion", text);
        return None;
    }
    if let Some(imported) = ide::import(&json, findings) {
        json = imported;
    }
    let design = Design::read(&mut json, &mut Reader::of_design(findings))?;
    findings.end_reading();
    Some((json, design))
}
