//! An analysis that goes on until its RTP is as precise as asked: by larger samples, or by a full count.
//!
//! The work comes as jobs that any worker can run. Their results are merged in the order of the jobs, so the analysis
//! does not depend on who ran them.

use std::sync::Arc;

use serde::Serialize;

use super::analyze::{analysis_of, figures};
use super::not_negative;
use super::report::{Analysis, AnalyzeOptions};
use crate::error::{Code, Error, Result, figure, grouped, msg};
use crate::game::{Game, Rules, State};
use crate::limits;
use crate::pools::{Pools, Sampling, SpinOdds};
use crate::read::declare::{options_of, records};
use crate::sample::{BoardOdds, Known, REPLICATES, Sampler, SpinSums};

const DEFAULT_PRECISION: f64 = 0.001;
/// The sample of the first look, which takes a fraction of a second.
const FIRST_LOOK: usize = 100_000;
/// The spins of one job by the general rules, and the positions of one job of a count.
const JOB_SPINS: usize = 125_000;
const JOB_POSITIONS: u64 = 1 << 20;
/// A stage adds at most this many jobs to each replicate, so that better analyses keep coming.
const MOST_STAGE_JOBS: u64 = 16;

options_of! {
    /// The options of `analyzeParallel`.
    pub struct RefineOptions {
        /// The standard error of the RTP at which to stop. Default 0.001. With 0, every stop of the strips is counted.
        "precision" => precision: f64,
        /// Pools from `buildPools`. Default: the design's own.
        "pools" => pools: Pools,
        /// The bet mode: `base`, the default.
        "mode" => mode: String,
        /// An RTP under this gets a warning. Default 0.75.
        "minRtp" => min_rtp: f64,
        /// A top win rarer than one in this many rounds gets a warning. Default 100 million.
        "maxTopWinOdds" => max_top_win_odds: f64,
    }
}

/// Analyses a game until the standard error of its RTP is at most `precision`, on one thread.
///
/// # Errors
/// As [`analyze`](super::analyze); `LIMIT` if that takes over 10^12 spins or a count of over 10^11 stops; and
/// `UNSUPPORTED` for a precision of 0 where a spin draws more than its stops.
pub fn analyze_to_precision(game: &Game, options: &RefineOptions) -> Result<Analysis> {
    let mut refinement = Refinement::new(game.clone(), options)?;
    loop {
        let Stage { analysis, jobs, is_last, .. } = refinement.advance()?;
        if is_last {
            return Ok(analysis);
        }
        for job in &jobs {
            let sums = refinement.run(job);
            refinement.merge(job, &sums);
        }
    }
}

records! {
    /// Some spins of one reel set.
    #[derive(Copy, Serialize)]
    pub(crate) struct Job {
        "state" => state: State,
        "set" => set: u64,
        /// The number of a part of the sample, or the first position of a count.
        "start" => start: u64,
        "spins" => spins: u64,
        "counts" => counts: bool,
    }
}

/// The best analysis so far, and the jobs to run and merge before the next.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Stage {
    analysis: Analysis,
    jobs: Vec<Job>,
    /// The spins that are likely to be played from here on, those of `jobs` included.
    spins_left: f64,
    is_last: bool,
}

/// A reel set whose odds are estimates.
struct SampledSet {
    state: State,
    set: usize,
    /// `None` in a count.
    known: Option<Known>,
    job_spins: u64,
    parts: [SpinSums; REPLICATES],
}

pub(crate) struct Refinement {
    game: Game,
    options: AnalyzeOptions,
    precision: f64,
    /// The analyses so far.
    stages: usize,
    best: Option<Analysis>,
    sets: Vec<SampledSet>,
    /// The jobs that each replicate of each set has had.
    jobs_done: u64,
    /// For each stage of sampling: the variance of the RTP, times its number of jobs.
    variances: Vec<f64>,
    /// That of the last job.
    sampler: Option<Sampler>,
}

fn rtp_error(analysis: &Analysis) -> f64 {
    analysis.std_errors.get("rtp").copied().unwrap_or(0.0)
}

impl Refinement {
    pub fn new(game: Game, options: &RefineOptions) -> Result<Self> {
        let RefineOptions { precision, pools, mode, min_rtp, max_top_win_odds } = options.clone();
        not_negative(precision, "options.precision")?;
        let options = AnalyzeOptions { pools, mode, min_rtp, max_top_win_odds };
        options.check(&game)?;
        let (precision, sets, variances) = (precision.unwrap_or(DEFAULT_PRECISION), Vec::new(), Vec::new());
        let has_cascades = game.states.iter().flat_map(|state| &state.sets).any(|set| set.rules.is_traced());
        let stages = usize::from(!has_cascades);
        Ok(Self { game, options, precision, stages, best: None, sets, jobs_done: 0, variances, sampler: None })
    }

    fn rules(&self, state: State, set: usize) -> &Arc<Rules> {
        &self.game.state(state).sets[set].rules
    }

    fn rules_of(&self, job: &Job) -> &Arc<Rules> {
        self.rules(job.state, job.set as usize)
    }

    pub fn run(&mut self, job: &Job) -> SpinSums {
        let rules = self.rules_of(job).clone();
        self.sampler.take_if(|sampler| sampler.spinner.rules.key != rules.key);
        let sampler = self.sampler.get_or_insert_with(|| Sampler::new(&rules, &self.game.pools.seed));
        match job.counts {
            true => sampler.count(job.start..job.start + job.spins),
            false => sampler.sample(job.start, job.spins as usize, &mut ()),
        }
    }

    pub fn merge(&mut self, job: &Job, sums: &SpinSums) {
        let part = if job.counts { 0 } else { job.start as usize % REPLICATES };
        let is_its = |set: &&mut SampledSet| (set.state, set.set as u64) == (job.state, job.set);
        self.sets.iter_mut().filter(is_its).for_each(|set| set.parts[part].merge(sums));
    }

    /// The first stage is a quick look, the second is what `analyze` gives, and later ones use what has been merged.
    pub fn advance(&mut self) -> Result<Stage> {
        let odds_of = |set: &SampledSet| {
            let rules = self.rules(set.state, set.set);
            let odds = match &set.known {
                Some(known) => BoardOdds::sampled(known, &set.parts),
                None => BoardOdds::counted(rules, &set.parts[0]),
            };
            (rules.key, Arc::new(odds))
        };
        let is_first_look = self.stages == 0;
        let sampling =
            Sampling { samples: is_first_look.then_some(FIRST_LOOK), refined: self.sets.iter().map(odds_of).collect() };
        let odds = SpinOdds::by(&self.game, self.options.pools.as_ref(), sampling)?;
        let analysis = analysis_of(&self.game, &odds, &self.options);
        self.stages += 1;

        // No sample makes the part of the error smaller that comes from binned pays.
        let binning = if odds.is_sampled { rtp_error(&figures(&self.game, &odds)) } else { 0.0 };
        let (error, goal) = (rtp_error(&analysis) - binning, (self.precision - binning).max(self.precision / 10.0));
        let is_sampled = odds.is_sampled && analysis.rtp.actual.is_some() && analysis.std_errors.contains_key("rtp");
        let (jobs, spins_left) = match self.precision {
            _ if !is_sampled || is_first_look => (Vec::new(), 0.0),
            0.0 => self.count_jobs(&odds)?,
            _ => self.sample_jobs(&odds, error, goal)?,
        };
        let is_last = jobs.is_empty() && !(is_first_look && odds.is_sampled);
        self.best.take_if(|best| is_last || rtp_error(&analysis) <= rtp_error(best));
        Ok(Stage { analysis: self.best.get_or_insert(analysis).clone(), jobs, spins_left, is_last })
    }

    /// The reel sets that `odds` has estimates for, without two that have the same rules.
    fn sampled_sets(&self, odds: &SpinOdds) -> Vec<(State, usize, Sampler)> {
        let mut all: Vec<(State, usize, Sampler)> = Vec::new();
        for state in State::ALL {
            for (set, _) in odds.sources(state).iter().enumerate().filter(|(_, source)| source.is_sampled) {
                let rules = self.rules(state, set);
                if all.iter().all(|(.., known)| known.spinner.rules.key != rules.key) {
                    all.push((state, set, Sampler::new(rules, &self.game.pools.seed)));
                }
            }
        }
        all
    }

    fn count_jobs(&mut self, odds: &SpinOdds) -> Result<(Vec<Job>, f64)> {
        let sets = self.sampled_sets(odds);
        if let Some(field) = sets.iter().find_map(|(.., sampler)| sampler.spinner.rules.further_draw()) {
            let text = msg!(
                "A full count takes spins that draw nothing but their stops, and these also draw by {0}. Give a precision above 0.",
                field
            );
            return Err(Error::new(Code::Unsupported, "options.precision", text));
        }
        let positions: f64 = sets.iter().map(|(.., sampler)| sampler.cycle()).sum();
        if positions > limits::COUNTED_STOPS {
            let text = msg!(
                "These reels can stop in {0} ways, past the limit of 10^11 for a full count. Give a precision above 0.",
                grouped(figure(positions, 3))
            );
            return Err(Error::new(Code::Limit, "options.precision", text));
        }
        let mut jobs = Vec::new();
        for (state, set, sampler) in sets {
            let cycle = sampler.cycle() as u64;
            let job =
                |start| Job { state, set: set as u64, start, spins: JOB_POSITIONS.min(cycle - start), counts: true };
            jobs.extend((0..cycle).step_by(JOB_POSITIONS as usize).map(job));
            self.sets.push(SampledSet { state, set, known: None, job_spins: 0, parts: Default::default() });
        }
        Ok((jobs, positions))
    }

    fn sample_jobs(&mut self, odds: &SpinOdds, error: f64, goal: f64) -> Result<(Vec<Job>, f64)> {
        // The sample of `analyze` is worth half a job. To stop as soon as one noisy error is small enough would favour
        // errors that are too small, so the mean of all stages must agree.
        let done = (self.jobs_done as f64).max(0.5);
        self.variances.push(error * error * done);
        let variance = (self.variances.iter().sum::<f64>() / self.variances.len() as f64).max(error * error * done);
        if error <= goal && variance / done <= goal * goal {
            return Ok((Vec::new(), 0.0));
        }
        if self.sets.is_empty() {
            let start = |(state, set, sampler): (State, usize, Sampler)| {
                let (known, job_spins) = (Some(Known::of(&sampler.spinner.rules)), sampler.spins_for(JOB_SPINS) as u64);
                SampledSet { state, set, known, job_spins, parts: Default::default() }
            };
            self.sets = self.sampled_sets(odds).into_iter().map(start).collect();
        }
        let needed = (1.1 * variance / (goal * goal)).ceil().max(self.jobs_done as f64 + 1.0);
        let spins_per_job = REPLICATES as f64 * self.sets.iter().map(|set| set.job_spins as f64).sum::<f64>();
        if needed * spins_per_job > limits::SPINS as f64 {
            let least = (variance * spins_per_job / limits::SPINS as f64).sqrt();
            let text = msg!(
                "This precision takes more than the limit of 10^12 spins. Give {0} or more.",
                figure(1.2 * least, 2)
            );
            return Err(Error::new(Code::Limit, "options.precision", text));
        }
        let (from, mut jobs) = (self.jobs_done, Vec::new());
        self.jobs_done = (needed as u64).min(from + from.clamp(1, MOST_STAGE_JOBS));
        for sampled in &self.sets {
            let (state, set, spins) = (sampled.state, sampled.set as u64, sampled.job_spins);
            let parts = from * REPLICATES as u64..self.jobs_done * REPLICATES as u64;
            jobs.extend(parts.map(|start| Job { state, set, start, spins, counts: false }));
        }
        Ok((jobs, (needed - from as f64) * spins_per_job))
    }
}
