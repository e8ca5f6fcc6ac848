//! The odds of each spin of a feature with STICKY, which are those of a spin without it on other reels.
//!
//! Reels hold their cells independently. So the chance of each set of held rows is followed reel by reel, and a reel's
//! windows on a spin are those sets laid over its stops.

use std::sync::Arc;

use super::Map;
use crate::game::{Pays, Rules, SymbolId};
use crate::mechanics::Counting;
use crate::paytable::Drawn;
use crate::rng::Odds;

/// The most pairs of held rows and stops on a reel.
const MOST_WINDOWS: usize = 50_000;

/// Rules without memory for each spin in turn. `None` unless STICKY is the only modifier, on paylines or ways, and an
/// item is `None` once there are too many windows.
pub(crate) fn sticky_spins(rules: &Rules) -> Option<impl Iterator<Item = Option<Rules>>> {
    let [modifier] = &rules.modifiers[..] else { return None };
    let (Some(Counting::Sticky(symbol)), Pays::Lines(_) | Pays::Ways) = (modifier.counting(), &rules.pays) else {
        return None;
    };
    let bare = rules.with(|rules| (rules.modifiers, rules.keeps, rules.keeps_cells) = (Vec::new(), false, false));
    let mut held = vec![Map::from_iter([(0, 1.0)]); rules.cols];
    Some((0..).map(move |earlier| match &bare.cell_weights {
        Some(odds) => {
            let odds = odds.iter().map(|odds| by_cells(odds, symbol, earlier)).collect();
            Some(bare.with(|rules| rules.cell_weights = Some(odds)))
        }
        None => {
            let reels = held.iter_mut().enumerate().map(|(col, held)| by_stops(&bare, col, symbol, held));
            let (strips, weights): (Vec<_>, Vec<_>) = reels.collect::<Option<_>>()?;
            Some(bare.with(|rules| (rules.reels, rules.stop_weights) = (Some(strips), Some(Arc::from(weights)))))
        }
    }))
}

/// The odds of a cell after `earlier` spins.
fn by_cells(odds: &Drawn<SymbolId>, sticky: SymbolId, earlier: u32) -> Drawn<SymbolId> {
    let lands = odds.each().find(|&(symbol, _)| symbol == sticky).map_or(0.0, |(_, chance)| chance);
    let is_open = libm::pow(1.0 - lands, earlier.into());
    Drawn::by_weights(
        odds.each()
            .map(|(symbol, chance)| (symbol, chance * is_open + if symbol == sticky { 1.0 - is_open } else { 0.0 })),
    )
}

/// A strip that shows each window of the next spin at one stop, with its chance as that stop's weight. `held` has the
/// chance of each set of rows, a bit each, and moves on by that spin.
fn by_stops(rules: &Rules, col: usize, sticky: SymbolId, held: &mut Map<u16, f64>) -> Option<(Vec<SymbolId>, Odds)> {
    let (strip, height) = (&rules.reels.as_ref()?[col], rules.heights.on_reel(col));
    (held.len() * strip.len() <= MOST_WINDOWS).then_some(())?;
    let mut windows: Map<Vec<SymbolId>, f64> = Map::default();
    for (rows, so_far) in std::mem::take(held) {
        for (stop, chance) in rules.stop_chances(col).enumerate().filter(|&(_, chance)| chance > 0.0) {
            let cell = |row: usize| if rows >> row & 1 != 0 { sticky } else { strip[(stop + row) % strip.len()] };
            *windows.entry((0..height).map(cell).collect()).or_default() += so_far * chance;
            *held.entry((0..height).map(|row| u16::from(cell(row) == sticky) << row).sum()).or_default() +=
                so_far * chance;
        }
    }
    let weights = windows.values().flat_map(|&chance| (0..height).map(move |row| if row == 0 { chance } else { 0.0 }));
    Some((windows.keys().flatten().copied().collect(), Odds::new(weights.collect())))
}
