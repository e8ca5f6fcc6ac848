//! When a board wins free spins, and how many.

use super::{Rules, State, StateId, Symbol, SymbolId, SymbolType, bounds};
use crate::design::Design;
use crate::design::file::SpinAward;
use crate::error::{Code, Findings, msg};
use crate::limits;
use crate::mechanics::awards::Award;
use crate::mechanics::triggers::{ListedTrigger, TriggerCount};
use crate::paytable::symbols::{by_count, count_table, find};

/// The trigger of one state.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Trigger {
    pub min_count: usize,
    /// The state of the feature that it starts. Without one it is a retrigger, which adds to the running feature.
    pub starts: Option<StateId>,
    /// Spins by scatter count.
    awards: Vec<u64>,
}

impl Trigger {
    const DEFAULT_MIN_COUNT: u64 = 3;

    /// The spins that a board with this many scatters wins.
    #[inline]
    pub fn award(&self, scatters: usize) -> u32 {
        if scatters < self.min_count { 0 } else { by_count(&self.awards, scatters) as u32 }
    }

    /// The same as one of a state's `triggers`.
    pub(super) fn listed(&self, symbol: SymbolId, rules: &Rules) -> ListedTrigger {
        let award = |count| match (self.award(count), self.starts) {
            (0, _) => Vec::new(),
            (spins, Some(state)) => vec![Award::Spins { state: state.0 as u8, spins, multiplier: 1 }],
            (spins, None) => vec![Award::Retrigger(spins)],
        };
        let awards = (0..=self.min_count.max(self.awards.len()).min(rules.cells())).map(award).collect();
        let (counted, reels) = (rules.counted_as(symbol), (1 << rules.cols) - 1);
        ListedTrigger::new((symbol, counted), TriggerCount::Cells, reels, rules.trigger_grid(), awards)
    }
}

/// The symbol whose count triggers, or would if the game had free spins.
pub(super) fn scatter(design: &Design, symbols: &[Symbol], findings: &mut Findings) -> Option<SymbolId> {
    let named = design.scatter.as_ref().and_then(|config| config.symbol.as_ref());
    named
        .and_then(|id| find(symbols, id, "scatterConfig.scatterSymbolId", findings))
        .or_else(|| symbols.iter().position(|symbol| symbol.kind == SymbolType::Scatter).map(|i| i as SymbolId))
}

/// The trigger of BASE and the retrigger of FREE. Where the design `is_listed`, other awards can start FREE.
pub(super) fn compile(
    design: &Design,
    has_scatter: bool,
    is_listed: bool,
    findings: &mut Findings,
) -> [Option<Trigger>; 2] {
    const PATHS: [&str; 2] = ["featureConfig.freeSpinCount", "featureConfig.retriggerSpins"];
    let feature = design.feature.clone().unwrap_or_default();
    let retrigger = feature.retrigger.filter(|award| !matches!(award, SpinAward::Fixed(0)));
    let base = feature.spins.as_ref().map(|award| awards(award, PATHS[0], findings));
    let free = retrigger.as_ref().map(|award| awards(award, PATHS[1], findings));

    let first_count = |awards: &[u64]| awards.iter().position(|&spins| spins > 0).filter(|&count| count > 0);
    let default = base.as_deref().and_then(first_count).map_or(Trigger::DEFAULT_MIN_COUNT, |count| count as u64);
    let min_count = min_count(design, default, free.is_some(), findings);
    if base.is_none() && free.is_some() && !is_listed {
        findings.warn(Code::Unused, PATHS[1], msg!("Nothing triggers without freeSpinCount. Add it."));
    }
    // Patterns are not read for scatters, so a file of patterns triggers without any.
    if (base.is_some() || (is_listed && free.is_some())) && !has_scatter && design.rules.is_some() {
        findings.warn(
            Code::Unused,
            PATHS[usize::from(base.is_none())],
            msg!("Nothing triggers without a SCATTER symbol. Add one."),
        );
        return [None, None];
    }
    let free = free.filter(|_| base.is_some() || is_listed);
    [(base, PATHS[0], Some(StateId::FREE)), (free, PATHS[1], None)].map(|(awards, path, starts)| {
        let awards = awards?;
        if let Some(first) = first_count(&awards).filter(|&first| first != min_count) {
            let text = msg!(
                "The first award is for {0} scatters, but it takes {1} to trigger. Make them agree.",
                first,
                min_count
            );
            findings.warn(Code::Conflict, path, text);
        }
        Some(Trigger { min_count, starts, awards })
    })
}

fn awards(award: &SpinAward, path: &str, findings: &mut Findings) -> Vec<u64> {
    match award {
        SpinAward::Fixed(spins) => vec![bounds::within(*spins, 1, limits::AWARD, path, findings).unwrap_or(1)],
        SpinAward::ByCount(entries) => {
            if entries.0.is_empty() {
                findings.error(Code::Missing, path, msg!("List the spins for at least one scatter count."));
            }
            count_table(entries, &path, findings, |spins, at, f| bounds::within(spins, 1, limits::AWARD, at, f))
        }
    }
}

/// The fewest scatters that trigger, checked against the rest of `scatterConfig`.
fn min_count(design: &Design, default: u64, retriggers: bool, findings: &mut Findings) -> usize {
    let config = design.scatter.clone().unwrap_or_default();
    let trigger = config.trigger.unwrap_or_default();
    let path = "scatterConfig.trigger.minCount";
    let listed = trigger.min_count.and_then(|n| bounds::within(n, 1, limits::CELLS as u64, path, findings));
    let min_count = listed.unwrap_or(default);
    if let Some(most) = config.placement.and_then(|placement| placement.max_count).filter(|&most| most < min_count) {
        let text =
            msg!("It takes {0} scatters to trigger, so a maxCount of {1} is too low. Raise it.", min_count, most);
        findings.error(Code::Conflict, "scatterConfig.placement.maxCount", text);
    }
    if let Some(states) = trigger.states {
        let path = "scatterConfig.trigger.states";
        if !states.contains(&State::Base) {
            findings.error(Code::Unsupported, path, msg!("Scatters always trigger in BASE. Add BASE."));
        } else if states.contains(&State::Free) && !retriggers {
            findings.error(Code::Conflict, path, msg!("A trigger in FREE needs featureConfig.retriggerSpins. Add it."));
        } else if !states.contains(&State::Free) && retriggers {
            findings.warn(
                Code::Conflict,
                path,
                msg!("With retriggerSpins set, scatters trigger in FREE too. Add FREE."),
            );
        }
    }
    min_count as usize
}
