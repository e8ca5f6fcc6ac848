//! The censuses of one set of rules, from the cheapest to the most thorough.
//!
//! Each is a pure function of the rules, the seed and the target, so the cache never changes a result. Every number
//! in this file is part of pool algorithm 1.

use std::cell::OnceCell;
use std::sync::Arc;

use super::dealt::Dealt;
use super::swept::Swept;
use super::{Census, Estimate, sums};
use crate::boards::Chance;
use crate::digest::Digest;
use crate::error::Result;
use crate::feature::Share;
use crate::game::Rules;
use crate::pay::Scorer;
use crate::pools::cache::{self, Cached};
use crate::pools::count::{Budget, Tracker, sweep};
use crate::pools::target::Target;
use crate::rng::{Purpose, Seed, Stream};

/// Up to this many boards the count is exact, whatever it costs.
const ALWAYS_COUNTED: f64 = 1e6;
/// The steps that an exact count may take over uniform cells, and over strips, whose figures are published as exact.
const CELL_STEPS: f64 = 6e6;
const STRIP_STEPS: f64 = 4e8;
/// Independent sweeps in a sampled census.
const SWEEPS: u64 = 12;
/// The beam of the sweeps over all boards, then of the ever more thorough sweeps for one target.
const SURVEY_BEAM: f64 = 1_000.0;
const TARGET_BEAMS: [f64; 3] = [700.0, 3_000.0, 12_000.0];
/// The beam of a single sweep that only looks for boards.
const PROBE_BEAM: f64 = 8_000.0;
/// The [`Tracker::cost`] up to which those beams hold in full: that of 20 lines on a 5 × 3 grid of 10 symbols.
const USUAL_COST: f64 = 2_000.0;

/// A state's rules, prepared.
struct Prepared {
    tracker: Tracker,
    scorer: Scorer,
}

impl Cached for Prepared {
    fn bytes(&self) -> usize {
        self.tracker.bytes()
    }
}

pub(crate) struct Terrain {
    pub rules: Arc<Rules>,
    prepared: Arc<Prepared>,
    seed: Seed,
    samples: usize,
    keeps_paths: bool,
    // Held here too, so that the cache cannot drop them in the middle of a call.
    exact: OnceCell<Arc<Swept>>,
    dealt: OnceCell<Arc<Dealt>>,
    survey: OnceCell<Arc<Swept>>,
}

/// A census that has something to say of a target.
pub(crate) struct Finding {
    pub census: Arc<dyn Census>,
    pub estimate: Estimate,
}

impl Terrain {
    /// The boards that are dealt where a count is out of reach. Beams grow and shrink with it.
    pub const SAMPLES: usize = 200_000;

    /// `keeps_paths` says whether boards will be asked for.
    pub fn new(rules: &Arc<Rules>, seed: &Seed, samples: usize, keeps_paths: bool) -> Result<Self> {
        let prepare = || Tracker::new(rules).map(|tracker| Prepared { tracker, scorer: Scorer::new(rules) });
        let prepared = cache::get(rules.key, prepare)?;
        let (exact, dealt, survey) = Default::default();
        Ok(Self { rules: rules.clone(), prepared, seed: seed.clone(), samples, keeps_paths, exact, dealt, survey })
    }

    pub fn chance(&self) -> &Chance {
        &self.prepared.tracker.chance
    }

    pub fn scorer(&self) -> &Scorer {
        &self.prepared.scorer
    }

    /// The exact mean pay of a board, in units.
    pub fn mean_pay(&self) -> f64 {
        self.prepared.tracker.outlook().mean
    }

    /// The start of a cache key for something made from this terrain.
    pub fn key(&self, what: &str) -> Digest {
        let mut digest = Digest::default();
        digest.bytes(self.rules.key).bytes(what).bytes(self.seed.to_string());
        digest.number(self.samples as u64).number(self.keeps_paths.into());
        digest
    }

    /// What a number of boards or nodes for a usual game becomes for this one: fewer where each costs more.
    fn scaled(&self, usual: f64, least: f64) -> usize {
        let by_cost = (USUAL_COST / self.prepared.tracker.cost()).sqrt().min(1.0);
        (usual * by_cost * self.samples as f64 / Self::SAMPLES as f64).max(least) as usize
    }

    fn count(&self, target: &Target, steps: f64) -> Arc<Swept> {
        let mut key = Digest::default();
        target.digest(key.bytes(self.rules.key).bytes("count")).number(self.keeps_paths.into());
        let count = || sweep(&self.prepared.tracker, target, Budget::Steps(steps), self.keeps_paths);
        cache::get_or(key.key(), || Swept(count().into_iter().collect()))
    }

    /// The count of all boards, if it is within reach.
    pub fn exact(&self) -> Option<Arc<dyn Census>> {
        let count = self.exact.get_or_init(|| {
            let steps = if self.rules.reels.is_some() { STRIP_STEPS } else { CELL_STEPS };
            let lines = (self.rules.lines().len() as f64 / 50.0).max(1.0);
            self.count(
                &Target::ANY,
                if self.chance().boards() <= ALWAYS_COUNTED { f64::INFINITY } else { steps / lines },
            )
        });
        count.is_exact().then(|| count.clone() as Arc<dyn Census>)
    }

    /// Boards dealt at random, and how many.
    pub fn dealt(&self) -> (Arc<dyn Census>, usize) {
        let dealt = self.dealt.get_or_init(|| {
            cache::get_or(self.key("dealt").key(), || {
                let work = (self.rules.lines().len() * self.rules.cols + self.rules.cells()) as f64;
                let count = (self.samples as f64 * (1_000.0 / work).min(1.0)) as usize;
                let top = self.prepared.tracker.outlook().high as u64;
                let stream = &mut Stream::new(&self.seed, Purpose::Census, "dealt", 0);
                Dealt::new(&self.rules, self.chance(), self.scorer(), count.max(1), top, stream)
            })
        });
        (dealt.clone(), dealt.len())
    }

    /// Sweeps over all boards, which reach far into the tail.
    pub fn survey(&self) -> Arc<dyn Census> {
        self.survey.get_or_init(|| self.sweeps(&Target::ANY, SURVEY_BEAM, SWEEPS)).clone()
    }

    fn sweeps(&self, target: &Target, usual_beam: f64, sweeps: u64) -> Arc<Swept> {
        let key = target.digest(&mut self.key("sweeps")).number(usual_beam as u64).number(sweeps).key();
        cache::get_or(key, || {
            let beam = self.scaled(usual_beam, 16.0);
            let mut counts = Vec::new();
            for index in 0..sweeps {
                let stream = &mut Stream::new(&self.seed, Purpose::Census, "sweep", (usual_beam as u64) << 8 | index);
                counts.extend(sweep(&self.prepared.tracker, target, Budget::Beam(beam, stream), true));
                if counts.first().is_some_and(|count| count.is_exact) {
                    break;
                }
            }
            Swept(counts)
        })
    }

    /// Whether the paytable alone shows that no board is in the target.
    pub fn rules_out(&self, target: &Target) -> bool {
        let top = self.prepared.tracker.outlook().high as u64;
        !target.bands().any(|band| band.0 <= top && sums::may_reach(&self.rules, band))
    }

    /// Looks for boards in a target, with no regard for precision.
    pub fn probe(&self, target: &Target) -> Vec<Share> {
        if self.rules_out(target) {
            return Vec::new();
        }
        self.sweeps(target, PROBE_BEAM, 1).classes(target).iter().map(|class| class.share).collect()
    }

    /// Ever more thorough findings on a target, each made when it is asked for. The first that is exact is the last.
    pub fn findings<'a>(&'a self, target: &'a Target) -> impl Iterator<Item = Finding> + 'a {
        let mut is_settled = false;
        let census = move |effort: usize| -> Option<Option<Arc<dyn Census>>> {
            if is_settled {
                return None;
            }
            let census = match effort {
                0 if self.rules_out(target) => Some(Arc::new(Swept::nothing()) as Arc<dyn Census>),
                0 => self.exact(),
                1 => Some(self.dealt().0),
                2 => Some(self.survey()),
                3 | 4 => Some(self.sweeps(target, TARGET_BEAMS[effort - 3], SWEEPS) as _),
                5 => Some(self.count(target, CELL_STEPS)).filter(|count| count.is_exact()).map(|count| count as _),
                6 => Some(self.sweeps(target, TARGET_BEAMS[2], SWEEPS) as _),
                _ => return None,
            };
            is_settled = census.as_ref().is_some_and(|census| census.is_exact());
            Some(census)
        };
        (0..).map_while(census).flatten().map(|census| Finding { estimate: census.estimate(target), census })
    }

    /// The first finding on a target that is precise, or else the most thorough one that found any board.
    pub fn best_finding(&self, target: &Target) -> Finding {
        let mut best = Finding { census: Arc::new(Swept(Vec::new())), estimate: Estimate::default() };
        for finding in self.findings(target) {
            if finding.estimate.is_precise() {
                return finding;
            }
            if finding.estimate.probability > 0.0 {
                best = finding;
            }
        }
        best
    }
}
