//! The settings of the visual layer, with their defaults filled in.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Outcome, OutcomeType, Shape, Symbol, SymbolId, bounds};
use crate::design::Design;
use crate::design::file::{NearMissConfig, TeaseConfig};
use crate::error::{Code, Findings, msg};
use crate::limits;
use crate::paytable::symbols::{find, lookup};

/// Bounds the time that one spin can take.
const MOST_ATTEMPTS: u64 = 1_000;

#[derive(Clone, Debug)]
pub(crate) struct Visuals {
    pub enabled: bool,
    /// The symbol that a fallback board prefers.
    pub safe_filler: Option<SymbolId>,
    pub max_retries: u32,
    pub patch_version: String,
    /// The fewest and the most paylines of a near miss; `None` if they are off.
    pub near_miss_lines: Option<(usize, usize)>,
    pub tease: Option<Tease>,
}

#[derive(Clone, Debug)]
pub(crate) struct Tease {
    /// The chance for each id in `targetOutcomeIds`.
    pub chances: FxHashMap<String, f64>,
    pub cooldown: u64,
    /// The most in any 100 successive spins.
    pub rate_limit: Option<u64>,
    pub max_attempts: u32,
}

/// What the visual layer may do for an outcome.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Role {
    Plain,
    NearMiss { lines: (usize, usize), attempts: u32 },
    Tease { chance: f64, attempts: u32 },
}

impl Role {
    /// Whether an effect can come of it.
    pub fn has_effect(self) -> bool {
        match self {
            Self::Plain => false,
            Self::NearMiss { .. } => true,
            Self::Tease { chance, .. } => chance > 0.0,
        }
    }
}

impl Visuals {
    pub fn role(&self, outcome: &Outcome) -> Role {
        let role = match outcome.kind {
            _ if !matches!(outcome.shape, Shape::Built { .. }) => None,
            OutcomeType::Loss if outcome.id.contains("NEAR_MISS") => {
                self.near_miss_lines.map(|lines| Role::NearMiss { lines, attempts: self.max_retries })
            }
            OutcomeType::Win => self.tease.as_ref().and_then(|tease| {
                Some(Role::Tease { chance: *tease.chances.get(&outcome.id)?, attempts: tease.max_attempts })
            }),
            _ => None,
        };
        role.unwrap_or(Role::Plain)
    }

    pub(super) fn compile(design: &Design, symbols: &[Symbol], findings: &mut Findings) -> Self {
        let config = design.visual.clone().unwrap_or_default();
        let safe_filler = match &config.safe_filler {
            Some(id) if id != "L1" => find(symbols, id, "visualConfig.safeFiller", findings),
            _ => lookup(symbols, "L1"),
        };
        if let Some(symbol) = safe_filler.map(|id| &symbols[usize::from(id)])
            && config.safe_filler.is_some()
            && !symbol.kind.is_regular()
        {
            let text =
                msg!("\"{0}\" has the type {1}. Name a HIGH, MID or LOW symbol as filler.", symbol.id, symbol.kind);
            findings.error(Code::Conflict, "visualConfig.safeFiller", text);
        }
        Self {
            enabled: config.enabled.unwrap_or(true),
            safe_filler: safe_filler.filter(|&id| symbols[usize::from(id)].kind.is_regular()),
            max_retries: attempts(config.max_retries.unwrap_or(10), "visualConfig.maxRetries", findings),
            patch_version: config.patch_version.unwrap_or_else(|| "v1.4.patch".into()),
            near_miss_lines: near_miss(config.near_miss.unwrap_or_default(), findings),
            tease: tease(config.tease.unwrap_or_default(), design, findings),
        }
    }
}

fn attempts(n: u64, path: &str, findings: &mut Findings) -> u32 {
    bounds::within(n, 0, MOST_ATTEMPTS, path, findings).unwrap_or(0) as u32
}

fn near_miss(config: NearMissConfig, findings: &mut Findings) -> Option<(usize, usize)> {
    let lines = match *config.lines.as_deref().unwrap_or(&[1, 2]) {
        [least, most] if 1 <= least && least <= most && most <= limits::PAYLINES as u64 => {
            (least as usize, most as usize)
        }
        _ => {
            let text =
                msg!("Write the fewest and the most paylines, from 1 to 1,000 and in that order, such as [1, 2].");
            findings.error(Code::InvalidValue, "visualConfig.nearMiss.multiLineCountRange", text);
            return None;
        }
    };
    config.enabled.unwrap_or(true).then_some(lines)
}

fn tease(config: TeaseConfig, design: &Design, findings: &mut Findings) -> Option<Tease> {
    const PATH: &str = "visualConfig.tease";
    const DEFAULT_TARGETS: [&str; 2] = ["SMALL_WIN", "FREE_SMALL_WIN"];
    let listed_chances = config.chances.unwrap_or_default().0;
    let chances = listed_chances.iter().map(|(id, chance)| (format!("{PATH}.chanceByOutcomeId.{id}"), *chance));
    for (path, chance) in chances.chain(config.chance.map(|chance| (format!("{PATH}.triggerChance"), chance))) {
        if !(0.0..=1.0).contains(&chance) {
            findings.error(Code::InvalidValue, path, msg!("A chance runs from 0 to 1, not {0}.", chance));
        }
    }

    let known: FxHashSet<&str> = design.outcomes().map(|outcome| outcome.id.as_str()).chain(DEFAULT_TARGETS).collect();
    let targets = config.targets.unwrap_or_else(|| DEFAULT_TARGETS.map(String::from).to_vec());
    let in_targets = targets.iter().enumerate().map(|(index, id)| (format!("{PATH}.targetOutcomeIds[{index}]"), id));
    let in_chances = listed_chances.iter().map(|(id, _)| (format!("{PATH}.chanceByOutcomeId.{id}"), id));
    for (path, id) in in_targets.chain(in_chances).filter(|(_, id)| !known.contains(id.as_str())) {
        findings.warn(Code::UnknownOutcome, path, msg!("No outcome has the id \"{0}\". Correct it or remove it.", id));
    }

    let mut chances: FxHashMap<String, f64> =
        targets.into_iter().map(|id| (id, config.chance.unwrap_or(0.12))).collect();
    for (id, chance) in listed_chances {
        chances.entry(id).and_modify(|own| *own = chance);
    }
    let max_attempts = attempts(config.max_attempts.unwrap_or(12), "visualConfig.tease.maxAttempts", findings);
    let tease = Tease { chances, cooldown: config.cooldown.unwrap_or(0), rate_limit: config.rate_limit, max_attempts };
    config.enabled.unwrap_or(true).then_some(tease)
}
