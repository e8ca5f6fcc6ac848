//! Replay tokens. Operators store them, so nothing here may change for version 1; docs/serving.md has the format.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};

use crate::digest::Digest;
use crate::error::{Code, Error, Result, msg};

const VERSION: u64 = 1;
const CHECK_BYTES: usize = 4;

/// All that a round depends on, besides the rules.
#[derive(Serialize, Deserialize)]
pub(crate) struct Token {
    pub mode: String,
    pub bet: Option<u64>,
    /// The result of each draw, as an index. Weights therefore play no part in a replay.
    pub draws: Vec<u32>,
}

/// Tells a token that was cut or mistyped from one of another round. It is no signature.
fn check_bytes(fingerprint: &str, body: &[u8]) -> [u8; CHECK_BYTES] {
    let key = Digest::default().bytes(fingerprint).bytes(body).key();
    std::array::from_fn(|index| key[index])
}

pub(crate) fn damaged() -> Error {
    Error::new(Code::InvalidOption, "token", msg!("This is no replay token, or it is cut or mistyped. Copy it again."))
}

impl Token {
    pub fn write(&self, fingerprint: &str) -> String {
        let mut bytes = postcard::to_allocvec(self).expect("a token is plain numbers and text");
        bytes.extend(check_bytes(fingerprint, &bytes));
        format!("{VERSION}.{fingerprint}.{}", URL_SAFE_NO_PAD.encode(bytes))
    }

    pub fn read(text: &str, rules_fingerprint: &str) -> Result<Self> {
        let (token, fingerprint) = Self::parse(text)?;
        if fingerprint != rules_fingerprint {
            let text =
                msg!("This token is of a game with other rules or pools. Replay it with the design that played it.");
            return Err(Error::new(Code::StaleReplay, "token", text));
        }
        Ok(token)
    }

    /// A token of any game, with that game's fingerprint.
    pub fn parse(text: &str) -> Result<(Self, &str)> {
        let (version, rest) = text.trim().split_once('.').ok_or_else(damaged)?;
        let (fingerprint, body) = rest.split_once('.').ok_or_else(damaged)?;
        match version.parse::<u64>() {
            Ok(VERSION) => {}
            Ok(later) if later > VERSION => {
                let text =
                    msg!("This token has version {0}, and this release reads version 1. Update slotmath.", later);
                return Err(Error::new(Code::UnsupportedVersion, "token", text));
            }
            _ => return Err(damaged()),
        }
        let bytes = URL_SAFE_NO_PAD.decode(body).map_err(|_| damaged())?;
        let parts = bytes.split_last_chunk().filter(|(body, check)| **check == check_bytes(fingerprint, body));
        let (body, _) = parts.ok_or_else(damaged)?;
        Ok((postcard::from_bytes(body).map_err(|_| damaged())?, fingerprint))
    }
}
