//! A census by sweeps: one that is exact, or several independent ones whose spread gives the error bars.

use std::sync::Arc;

use super::{Census, Class, TargetEstimate, near, totals};
use crate::boards::BoardDistribution;
use crate::game::SymbolId;
use crate::pay::Score;
use crate::payoff::ScoreProbability;
use crate::pools::cache::Cached;
use crate::pools::count::{Count, weighted};
use crate::pools::target::Target;
use crate::rng::Stream;

/// The spread of a few skewed estimates tends to look smaller than it is. Errors are widened by this over their number.
const CAUTION: f64 = 2.4;

/// Empty where an exact count was given up.
pub(super) struct SweepResults(pub Vec<Arc<Count>>);

impl SweepResults {
    /// The exact count of a target that no board is in.
    pub fn nothing() -> Self {
        Self(vec![Arc::new(Count {
            leaves: Vec::new(),
            is_exact: true,
            has_room_for_paths: true,
            paths: Default::default(),
        })])
    }
}

/// The places of a sweep's leaves that are in a target.
fn inside<'a>(count: &'a Count, target: &'a Target) -> impl Iterator<Item = usize> + 'a {
    near(&count.leaves, target, |leaf| leaf.share.score).filter(|&leaf| target.contains(count.leaves[leaf].share.score))
}

impl Cached for Option<Arc<Count>> {
    const IS_SAMPLE: bool = true;

    fn bytes(&self) -> usize {
        self.as_ref().map_or(0, |count| count.paths.bytes() + size_of_val(&*count.leaves))
    }
}

impl Census for SweepResults {
    fn is_exact(&self) -> bool {
        matches!(&self.0[..], [only] if only.is_exact)
    }

    fn classes(&self, target: &Target) -> Vec<Class> {
        let mut leaves: Vec<_> =
            self.0.iter().flat_map(|count| inside(count, target).map(|leaf| count.leaves[leaf])).collect();
        leaves.sort_by_key(|leaf| leaf.share.score);
        let merged = leaves.chunk_by(|a, b| a.share.score == b.share.score).map(|same| {
            let probability = same.iter().map(|leaf| leaf.share.probability).sum::<f64>() / self.0.len() as f64;
            Class {
                share: ScoreProbability { probability, ..same[0].share },
                boards: if self.is_exact() { same[0].boards } else { f64::INFINITY },
            }
        });
        merged.collect()
    }

    fn estimate(&self, target: &Target) -> TargetEstimate {
        let of_sweep = |count: &Arc<Count>| totals(inside(count, target).map(|leaf| count.leaves[leaf].share));
        let each: Vec<(f64, f64)> = self.0.iter().map(of_sweep).collect();
        let sweeps = each.len() as f64;
        let probability = each.iter().map(|sum| sum.0).sum::<f64>() / sweeps;
        if self.is_exact() {
            return TargetEstimate { probability, support: f64::INFINITY, ..TargetEstimate::default() };
        }
        if probability == 0.0 {
            return TargetEstimate::default();
        }
        let mean = each.iter().map(|sum| sum.1).sum::<f64>() / sweeps / probability;
        let error = |deviation: &dyn Fn(&(f64, f64)) -> f64| {
            (1.0 + CAUTION / sweeps)
                * (each.iter().map(|sum| deviation(sum).powi(2)).sum::<f64>() / (sweeps * (sweeps - 1.0))).sqrt()
        };
        let boards = |count: &Arc<Count>| inside(count, target).map(|leaf| count.leaves[leaf].boards).sum::<f64>();
        // Where sweeps miss the target altogether, most of its mass may lie in boards that all of them missed.
        let missed = each.iter().filter(|sum| sum.0 == 0.0).count() as f64 / sweeps;
        TargetEstimate {
            probability,
            error: error(&|sum| sum.0 - probability) + probability * missed,
            mean_error: error(&|sum| sum.1 - mean * sum.0) / probability / mean.max(1.0),
            support: self.0.iter().map(boards).fold(0.0, f64::max),
        }
    }

    fn boards(
        &self,
        chance: &BoardDistribution,
        score: Score,
        wanted: usize,
        stream: &mut Stream,
        take: &mut dyn FnMut(&[SymbolId]) -> bool,
    ) {
        let leaf_of = |count: &Count| count.leaves.binary_search_by_key(&score, |leaf| leaf.share.score).ok();
        let found: Vec<(&Count, usize)> = self.0.iter().filter_map(|count| Some((&**count, leaf_of(count)?))).collect();
        let mut board = vec![0; chance.sites.iter().map(|site| site.options.rows).sum()];
        for _ in 0..if found.is_empty() { 0 } else { 3 * wanted + 8 } {
            let masses = found.iter().map(|(count, leaf)| count.leaves[*leaf].share.probability).enumerate();
            let (count, leaf) = found[weighted(masses, stream)];
            count.paths.draw(chance, leaf, stream, &mut board);
            if !take(&board) {
                return;
            }
        }
        let _ = found.iter().all(|(count, leaf)| count.paths.each(chance, *leaf, &mut board, take));
    }
}
