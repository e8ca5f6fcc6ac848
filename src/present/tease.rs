//! Decides whether a spin that may tease does so.

use std::collections::VecDeque;

use crate::read::declare::words;
use crate::rng::Stream;

/// The successive spins over which the rate limit holds.
const WINDOW: u64 = 100;

words! {
    /// The first check that kept a spin from a tease.
    #[non_exhaustive]
    pub enum TeaseBlock {
        /// None did: a tease was requested.
        None = "NONE",
        /// The outcome is not a WIN among the targets, or teases are off.
        #[default]
        NotEligible = "NOT_ELIGIBLE",
        /// The roll was not below the chance.
        ChanceMiss = "CHANCE_MISS",
        /// The last tease was too recent.
        Cooldown = "COOLDOWN",
        /// The last 100 spins have had their share.
        RateLimit = "RATE_LIMIT",
    }
}

/// What the checks made of an eligible spin.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TeaseRoll {
    pub chance: f64,
    pub roll: f64,
    pub blocked_by: TeaseBlock,
}

/// The chance, the cooldown and the rate limit, with the history that they need.
#[derive(Debug, Default)]
pub(super) struct TeaseLimiter {
    cooldown: u64,
    rate_limit: Option<u64>,
    /// The spins of the latest requests, oldest first: the last one, and all within the window.
    requests: VecDeque<u64>,
}

impl TeaseLimiter {
    pub fn new(cooldown: u64, rate_limit: Option<u64>) -> Self {
        Self { cooldown, rate_limit, requests: VecDeque::new() }
    }

    pub fn ask(&mut self, spin: u64, chance: f64, stream: &mut Stream) -> TeaseRoll {
        let roll = stream.unit();
        let recent = || self.requests.iter().filter(|&&earlier| spin - earlier < WINDOW).count() as u64;
        let blocked_by = if roll >= chance {
            TeaseBlock::ChanceMiss
        } else if self.requests.back().is_some_and(|last| spin - last <= self.cooldown) {
            TeaseBlock::Cooldown
        } else if self.rate_limit.is_some_and(|limit| recent() >= limit) {
            TeaseBlock::RateLimit
        } else {
            self.requests.retain(|&earlier| spin - earlier < WINDOW);
            self.requests.push_back(spin);
            TeaseBlock::None
        };
        TeaseRoll { chance, roll, blocked_by }
    }
}
