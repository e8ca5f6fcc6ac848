//! Replay tokens. Operators store them, so nothing here may change for version 1; docs/serving.md has the format.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};

use super::generator::FallibleDraw;
use crate::digest::Digest;
use crate::error::{Code, Error, Result, msg};
use crate::game::{Game, Role, Shape};
use crate::play::Dealer;
use crate::rng::{Draw, Odds, Site};

const VERSION: u64 = 1;
const CHECK_BYTES: usize = 4;

/// All that a round depends on, besides the rules.
#[derive(Serialize, Deserialize)]
pub(super) struct Token {
    pub mode: String,
    pub bet: Option<u64>,
    /// The result of each draw, as an index. Weights therefore play no part in a replay.
    pub draws: Vec<u32>,
}

/// Covers all that turns draws into a round: the rules, the order of the outcomes, and their boards.
pub(super) fn fingerprint(game: &Game, dealer: &Dealer) -> String {
    let mut digest = game.boards_digest();
    digest.optional(game.cap).optional(game.buy_cost.map(f64::to_bits));
    for id in game.state_ids() {
        let state = game.state(id);
        digest.number(state.multiplier);
        for scatters in 0..=state.rules.cells().max(state.rules.min_scatters()) {
            digest.number(state.rules.award(scatters).into());
        }
        for outcome in &state.table.outcomes {
            digest.bytes(&outcome.id);
            for board in dealer.pool(id, outcome.index).into_iter().flat_map(|pool| pool.boards.iter()) {
                digest.bytes(board);
            }
            if matches!(outcome.shape, Shape::Built { .. }) {
                let visuals = &game.visuals;
                digest.number(visuals.enabled.into()).optional(visuals.safe_filler.map(u64::from));
                let (kind, setting, attempts) = match visuals.role(outcome) {
                    Role::Plain => (0, 0, 0),
                    Role::NearMiss { lines, attempts } => (1, (lines.0 as u64) << 32 | lines.1 as u64, attempts),
                    Role::Tease { chance, attempts } => (2, chance.to_bits(), attempts),
                };
                digest.bytes(&visuals.patch_version).number(kind).number(setting).number(attempts.into());
            }
        }
    }
    digest.fingerprint()
}

/// Tells a token that was cut or mistyped from one of another round. It is no signature.
fn check_bytes(fingerprint: &str, body: &[u8]) -> [u8; CHECK_BYTES] {
    let key = Digest::default().bytes(fingerprint).bytes(body).key();
    std::array::from_fn(|index| key[index])
}

pub(super) fn damaged() -> Error {
    Error::new(Code::InvalidOption, "token", msg!("This is no replay token, or it is cut or mistyped. Copy it again."))
}

impl Token {
    pub fn write(&self, fingerprint: &str) -> String {
        let mut bytes = postcard::to_allocvec(self).expect("a token is plain numbers and text");
        bytes.extend(check_bytes(fingerprint, &bytes));
        format!("{VERSION}.{fingerprint}.{}", URL_SAFE_NO_PAD.encode(bytes))
    }

    pub fn read(text: &str, rules_fingerprint: &str) -> Result<Self> {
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
        if fingerprint != rules_fingerprint {
            let text =
                msg!("This token is of a game with other rules or pools. Replay it with the design that played it.");
            return Err(Error::new(Code::StaleReplay, "token", text));
        }
        postcard::from_bytes(body).map_err(|_| damaged())
    }
}

/// Gives the draws of a token in turn.
pub(super) struct Replay<'a> {
    draws: std::slice::Iter<'a, u32>,
    has_failed: bool,
}

impl<'a> Replay<'a> {
    pub fn new(draws: &'a [u32]) -> Self {
        Self { draws: draws.iter(), has_failed: false }
    }

    /// Fails if the round has left draws unused.
    pub fn finish(self) -> Result<()> {
        if self.draws.len() == 0 { Ok(()) } else { Err(damaged()) }
    }
}

impl Draw for Replay<'_> {
    fn even(&mut self, _: Site, count: usize) -> usize {
        let result = self.draws.next().map(|&result| result as usize).filter(|&result| result < count);
        self.has_failed |= result.is_none();
        result.unwrap_or(0)
    }

    fn weighted(&mut self, site: Site, odds: &Odds) -> usize {
        let result = self.even(site, odds.weights().len());
        // Only the weights of outcomes can have changed since the round was played.
        self.has_failed |= site != Site::Outcome && odds.weights()[result] == 0.0;
        result
    }
}

impl FallibleDraw for Replay<'_> {
    fn check(&mut self) -> Result<()> {
        if self.has_failed { Err(damaged()) } else { Ok(()) }
    }
}
