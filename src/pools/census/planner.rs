//! The censuses of one set of rules, from the cheapest to the most thorough.
//!
//! Each is a pure function of the rules, the seed and the target, so the cache never changes a result. Every number
//! in this file is part of pool algorithm 1.

use std::cell::OnceCell;
use std::sync::Arc;

use super::random_sample::RandomSample;
use super::sweep_results::SweepResults;
use super::{Census, TargetEstimate, sums};
use crate::boards::BoardDistribution;
use crate::digest::Digest;
use crate::error::Result;
use crate::game::Rules;
use crate::pay::Scorer;
use crate::payoff::ScoreProbability;
use crate::pools::cache::{self, Cached};
use crate::pools::count::{Beam, Count, SweepBudget, Tracker, sweep};
use crate::pools::target::Target;
use crate::rng::{Purpose, Seed, Stream};

/// Up to this many boards the count is exact, whatever it costs.
const ALWAYS_COUNTED: f64 = 1e6;
/// The steps that an exact count may take over uniform cells, and over strips, whose figures are published as exact.
const CELL_STEPS: f64 = 1e7;
const STRIP_STEPS: f64 = 4e8;
/// With more lines than this a count of all uniform boards seldom finishes, so it gets a quarter of the steps.
const FEW_LINES: usize = 12;
/// The sweeps over all boards: their beam, and how many.
const SURVEY: (f64, u64) = (1_500.0, 8);
/// From this share of all boards, dealing more of them beats sweeping.
const COMMON: f64 = 0.015;
/// A target that holds this many boards of the random sample is not very rare.
const SHALLOW: f64 = 30.0;
/// The beam of a single sweep that only looks for boards.
const PROBE_BEAM: f64 = 8_000.0;
/// The [`Tracker::cost`] up to which those beams hold in full: that of 20 lines on a 5 × 3 grid of 10 symbols.
const USUAL_COST: f64 = 2_000.0;

/// One way to learn of a target.
#[derive(Clone, Copy)]
enum Method {
    /// The count of all boards, if there is one.
    CountAll,
    /// The random sample that all targets share.
    Deal,
    /// This many times as many boards, if the target is common.
    DealMore(usize),
    /// The sweeps that all targets share, if the target is narrow. A table can hold hundreds of those.
    Survey,
    /// The beam and the number of the target's own sweeps. Those made before with the same beam are used again.
    Sweeps(f64, u64),
    /// The count of the target's boards alone, if it is within reach.
    Count,
}

const METHODS: [Method; 12] = [
    Method::CountAll,
    Method::Deal,
    Method::DealMore(2),
    Method::DealMore(8),
    Method::Survey,
    Method::Sweeps(500.0, 8),
    Method::Sweeps(500.0, 14),
    Method::Sweeps(500.0, 20),
    Method::Sweeps(500.0, 30),
    Method::Sweeps(4_000.0, 10),
    Method::Count,
    Method::Sweeps(12_000.0, 10),
];

/// The methods at the end of the list, which take seconds.
const LAST_RESORTS: usize = 2;

/// A state's rules, prepared.
struct PreparedRules {
    tracker: Tracker,
    scorer: Scorer,
}

impl Cached for PreparedRules {
    fn bytes(&self) -> usize {
        self.tracker.bytes()
    }
}

pub(crate) struct CensusPlanner {
    pub rules: Arc<Rules>,
    prepared: Arc<PreparedRules>,
    seed: Seed,
    samples: usize,
    keeps_paths: bool,
    // Held here too, so that the cache cannot drop them in the middle of a call.
    exact: OnceCell<Option<Arc<SweepResults>>>,
    dealt: OnceCell<Arc<RandomSample>>,
    survey: OnceCell<Arc<SweepResults>>,
}

/// A census that has something to say of a target.
#[derive(Clone)]
pub(crate) struct Finding {
    pub census: Arc<dyn Census>,
    pub estimate: TargetEstimate,
}

impl CensusPlanner {
    /// The boards that are dealt where a count is out of reach. Beams grow and shrink with it.
    pub const SAMPLES: usize = 500_000;

    /// `keeps_paths` says whether boards will be asked for.
    pub fn new(rules: &Arc<Rules>, seed: &Seed, samples: usize, keeps_paths: bool) -> Result<Self> {
        let prepare = || Tracker::new(rules).map(|tracker| PreparedRules { tracker, scorer: Scorer::new(rules) });
        let prepared = cache::get(rules.key, prepare)?;
        let (exact, dealt, survey) = Default::default();
        Ok(Self { rules: rules.clone(), prepared, seed: seed.clone(), samples, keeps_paths, exact, dealt, survey })
    }

    pub fn chance(&self) -> &BoardDistribution {
        &self.prepared.tracker.chance
    }

    pub fn scorer(&self) -> &Scorer {
        &self.prepared.scorer
    }

    /// The exact mean pay of a board, in units.
    pub fn mean_pay(&self) -> f64 {
        self.prepared.tracker.remaining().mean
    }

    /// A bound on a board's pay.
    pub fn top_pay(&self) -> u64 {
        self.prepared.tracker.remaining().high as u64
    }

    /// The start of a cache key for something made from this planner.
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

    fn count(&self, target: &Target, steps: f64) -> Option<Arc<SweepResults>> {
        let mut key = Digest::default();
        target.digest(key.bytes(self.rules.key).bytes("count")).number(self.keeps_paths.into());
        let lines = (self.rules.lines().len() as f64 / 50.0).max(1.0);
        let count =
            || sweep(&self.prepared.tracker, target, SweepBudget::Steps(steps / lines), self.keeps_paths).map(Arc::new);
        Some(Arc::new(SweepResults(vec![Option::clone(&cache::get_or(key.key(), count))?])))
    }

    /// The count of all boards, if it is within reach.
    pub fn exact(&self) -> Option<Arc<dyn Census>> {
        let on_cells = if self.rules.lines().len() > FEW_LINES { CELL_STEPS / 4.0 } else { CELL_STEPS };
        let steps = if self.rules.reels.is_some() { STRIP_STEPS } else { on_cells };
        let steps = if self.chance().boards() <= ALWAYS_COUNTED { f64::INFINITY } else { steps };
        Some(self.exact.get_or_init(|| self.count(&Target::ANY, steps)).clone()?)
    }

    /// Whether all boards can be counted, and with their paths kept.
    pub fn can_keep_paths(&self) -> bool {
        self.exact().is_some() && self.exact.get().into_iter().flatten().all(|count| count.0[0].has_room_for_paths)
    }

    /// Boards dealt at random, and how many.
    pub fn dealt(&self) -> (Arc<dyn Census>, usize) {
        (self.shared_deal(), self.shared_deal().count)
    }

    fn shared_deal(&self) -> Arc<RandomSample> {
        self.dealt.get_or_init(|| self.deal(&Target::ANY, 1)).clone()
    }

    fn deal(&self, target: &Target, times: usize) -> Arc<RandomSample> {
        cache::get_or(target.digest(&mut self.key("deal")).number(times as u64).key(), || {
            let work = (self.rules.lines().len() * self.rules.cols + 4 * self.rules.cells()) as f64;
            let count = (self.samples as f64 * (400.0 / work).min(1.0)).ceil() as usize;
            let earlier = (times > 1).then(|| self.shared_deal());
            RandomSample::new(
                self,
                target,
                earlier.as_deref(),
                count * times,
                &mut Stream::new(&self.seed, Purpose::Census, "deal", times as u64),
            )
        })
    }

    /// Sweeps over all boards, which reach far into the tail.
    pub fn survey(&self) -> Arc<dyn Census> {
        self.survey.get_or_init(|| self.sweeps(&Target::ANY, SURVEY.0, SURVEY.1)).clone()
    }

    fn sweeps(&self, target: &Target, usual_beam: f64, sweeps: u64) -> Arc<SweepResults> {
        let is_shallow = *target != Target::ANY && self.dealt().0.estimate(target).support >= SHALLOW;
        let beam = Beam { width: self.scaled(usual_beam, 16.0), is_shallow };
        let mut counts: Vec<Arc<Count>> = Vec::new();
        for index in (0..sweeps).map(|index| (usual_beam as u64) << 8 | index) {
            let count = cache::get_or(target.digest(&mut self.key("sweep")).number(index).key(), || {
                let stream = &mut Stream::new(&self.seed, Purpose::Census, "sweep", index);
                sweep(&self.prepared.tracker, target, SweepBudget::Beam(beam, stream), true).map(Arc::new)
            });
            counts.extend(Option::clone(&count));
            if counts.first().is_some_and(|count| count.is_exact) {
                break;
            }
        }
        Arc::new(SweepResults(counts))
    }

    /// Whether the paytable alone shows that no board is in the target.
    fn rules_out(&self, target: &Target) -> bool {
        !target.bands().any(|band| band.0 <= self.top_pay() && sums::may_reach(&self.rules, band))
    }

    /// Looks for boards in a target, with no regard for precision.
    pub fn probe(&self, target: &Target) -> Vec<ScoreProbability> {
        if self.rules_out(target) {
            return Vec::new();
        }
        self.sweeps(target, PROBE_BEAM, 1).classes(target).iter().map(|class| class.share).collect()
    }

    /// The beam search of [`Self::probe`], for a caller that wants its boards.
    pub fn search(&self, target: &Target) -> Arc<dyn Census> {
        self.sweeps(target, PROBE_BEAM, 1)
    }

    fn census(&self, target: &Target, method: Method) -> Option<Arc<dyn Census>> {
        Some(match method {
            Method::CountAll if self.rules_out(target) => Arc::new(SweepResults::nothing()),
            Method::CountAll => self.exact()?,
            Method::Deal => self.dealt().0,
            Method::DealMore(times) => {
                let so_far = self.dealt().0.estimate(target);
                let may_do =
                    TargetEstimate { mean_error: so_far.mean_error / (times as f64).sqrt(), ..so_far }.is_precise();
                (so_far.probability >= COMMON && may_do).then(|| self.deal(target, times))?
            }
            Method::Survey => target.bands().all(|(least, most)| most - least < least / 4).then(|| self.survey())?,
            Method::Sweeps(beam, sweeps) => self.sweeps(target, beam, sweeps),
            Method::Count => self.count(target, CELL_STEPS)?,
        })
    }

    /// Ever more thorough findings on a target, each made when it is asked for. The first that is exact is the last.
    pub fn findings<'a>(&'a self, target: &'a Target) -> impl Iterator<Item = Finding> + 'a {
        let mut methods = METHODS.into_iter().enumerate();
        let (mut is_exact, mut will_do) = (false, false);
        std::iter::from_fn(move || {
            for (place, method) in methods.by_ref() {
                let is_last_resort = place >= METHODS.len() - LAST_RESORTS;
                if is_exact || (will_do && is_last_resort) {
                    break;
                }
                let Some(census) = self.census(target, method) else { continue };
                let estimate = census.estimate(target);
                is_exact = census.is_exact();
                will_do |= estimate.will_do();
                return Some(Finding { census, estimate });
            }
            None
        })
    }

    /// The first finding on a target that is precise, or else the best one.
    pub fn best(&self, target: &Target) -> Finding {
        let mut best = Finding { census: Arc::new(SweepResults(Vec::new())), estimate: TargetEstimate::default() };
        for finding in self.findings(target) {
            if finding.estimate.is_precise() || finding.estimate.improves_on(&best.estimate) {
                best = finding;
            }
            if best.estimate.is_precise() {
                break;
            }
        }
        // Its sweeps can be too large for the cache, and coverage is usually asked for next.
        self.summarise(target, || best.clone());
        best
    }

    /// The best finding on a target, without its boards.
    pub fn summary(&self, target: &Target) -> Arc<Summary> {
        self.summarise(target, || self.best(target))
    }

    fn summarise(&self, target: &Target, best: impl FnOnce() -> Finding) -> Arc<Summary> {
        cache::get_or(target.digest(&mut self.key("summary")).key(), || {
            let Finding { census, estimate } = best();
            let shares = census.classes(target).iter().map(|class| class.share).collect();
            Summary { estimate, shares, is_exact: census.is_exact() }
        })
    }
}

/// A finding without its boards.
pub(crate) struct Summary {
    pub estimate: TargetEstimate,
    pub shares: Vec<ScoreProbability>,
    pub is_exact: bool,
}

impl Cached for Summary {
    fn bytes(&self) -> usize {
        size_of_val(&*self.shares)
    }
}
