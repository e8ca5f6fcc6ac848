//! An analysis that goes on until its RTP is as precise as asked: by larger samples, or by a full count.
//!
//! The work comes as jobs that any worker can run. Their results are merged in the order of the jobs, so the analysis
//! does not depend on who ran them.

use std::sync::Arc;

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::analyze::{analysis_of, figures, odds_of_mode, of_round_table};
use super::graph::{self, Effort, FeatureSampler, GraphOdds, Part};
use super::not_negative;
use super::report::{Analysis, AnalyzeOptions};
use crate::error::{Code, Error, Result, figure, grouped, msg};
use crate::game::{Game, Mode, State, StateId};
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
        /// The bet mode. Default `base`.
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
            let sums = refinement.run(job)?;
            refinement.merge(job, &sums);
        }
    }
}

records! {
    /// Some spins of one reel set, or some whole features.
    #[derive(Copy, Serialize)]
    pub(crate) struct Job {
        "state" => state: u64,
        "set" => set: u64,
        /// The symbol of BOOK, and the spins that start a whole feature, which are 0 for single spins.
        "book" => book: Option<u64>,
        "award" => award: u64,
        /// The number of a part of the sample, or the first position of a count.
        "start" => start: u64,
        /// Its spins, or its features.
        "size" => size: u64,
        /// For its progress.
        "spins" => spins: u64,
        "counts" => counts: bool,
    }
}

impl Job {
    fn of(Part { unit, set }: Part, start: u64, size: u64, counts: bool) -> Self {
        let (state, book, award) = (unit.state.0 as u64, unit.book.map(u64::from), unit.spins.into());
        Self { state, set: set as u64, book, award, start, size, spins: size * award.max(1), counts }
    }

    fn part(&self) -> Part {
        Part::new(
            StateId(self.state as usize),
            self.book.map(|symbol| symbol as u8),
            self.award as u32,
            self.set as usize,
        )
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

/// A part whose odds are estimates.
struct SampledPart {
    part: Part,
    /// `None` in a count.
    known: Option<Arc<Known>>,
    job_size: u64,
    sums: [SpinSums; REPLICATES],
}

/// One analysis, with the part of its RTP's error that no sample makes smaller.
struct StageAnalysis {
    analysis: Analysis,
    binning: f64,
    /// What was sampled, each with the size of its jobs in spins by the general rules.
    parts: Vec<(Part, usize)>,
}

pub(crate) struct Refinement {
    game: Game,
    options: AnalyzeOptions,
    precision: f64,
    /// The analyses so far.
    stages: usize,
    best: Option<Analysis>,
    mode: Mode,
    parts: Vec<SampledPart>,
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
        let mode = options.check(&game)?.clone();
        let (precision, parts, variances) = (precision.unwrap_or(DEFAULT_PRECISION), Vec::new(), Vec::new());
        let is_slow = game.states.iter().flat_map(|state| &state.sets).any(|set| set.rules.is_traced());
        let stages = usize::from(!is_slow && game.is_two_state);
        Ok(Self { game, options, mode, precision, stages, best: None, parts, jobs_done: 0, variances, sampler: None })
    }

    pub fn run(&mut self, job: &Job) -> Result<SpinSums> {
        let (game, part) = (&self.game, job.part());
        if part.unit.spins > 0 {
            return FeatureSampler::new(game, part.unit.state, self.mode.cap).sample(
                game,
                part.unit.spins,
                job.start,
                job.size as usize,
            );
        }
        let rules = part.rules(game);
        self.sampler.take_if(|sampler| sampler.spinner.rules.key != rules.key);
        let sampler = self.sampler.get_or_insert_with(|| Sampler::new(&rules, &game.pools.seed));
        Ok(match job.counts {
            true => sampler.count(job.start..job.start + job.size),
            false => sampler.sample(job.start, job.size as usize, &mut ()),
        })
    }

    pub fn merge(&mut self, job: &Job, sums: &SpinSums) {
        let replicate = if job.counts { 0 } else { job.start as usize % REPLICATES };
        self.parts
            .iter_mut()
            .filter(|sampled| sampled.part == job.part())
            .for_each(|sampled| sampled.sums[replicate].merge(sums));
    }

    /// The first stage is a quick look, the second is what `analyze` gives, and later ones use what has been merged.
    pub fn advance(&mut self) -> Result<Stage> {
        let is_first_look = self.stages == 0;
        let StageAnalysis { analysis, binning, mut parts } = self.look(is_first_look)?;
        self.stages += 1;
        // Parts with the same rules share a sample.
        let mut keys = FxHashSet::default();
        parts.retain(|(part, _)| keys.insert(part.key(&self.game, self.mode.cap)));

        let (error, goal) = (rtp_error(&analysis) - binning, (self.precision - binning).max(self.precision / 10.0));
        let is_sampled = !parts.is_empty() && analysis.rtp.actual.is_some() && analysis.std_errors.contains_key("rtp");
        let (jobs, spins_left) = match self.precision {
            _ if !is_sampled || is_first_look => (Vec::new(), 0.0),
            0.0 => self.count_jobs(&parts)?,
            _ => self.sample_jobs(&parts, error, goal)?,
        };
        let is_last = jobs.is_empty() && (!is_first_look || parts.is_empty());
        self.best.take_if(|best| is_last || rtp_error(&analysis) <= rtp_error(best));
        Ok(Stage { analysis: self.best.get_or_insert(analysis).clone(), jobs, spins_left, is_last })
    }

    fn look(&self, is_first: bool) -> Result<StageAnalysis> {
        let (game, mode) = (&self.game, &self.mode);
        if mode.has_table() {
            return Ok(StageAnalysis {
                analysis: of_round_table(game, mode, &self.options)?,
                binning: 0.0,
                parts: Vec::new(),
            });
        }
        let odds_of = |sampled: &SampledPart| {
            let odds = match &sampled.known {
                Some(known) => BoardOdds::sampled(known, &sampled.sums),
                None => BoardOdds::counted(&sampled.part.rules(game), &sampled.sums[0]),
            };
            (sampled.part.key(game, mode.cap), Arc::new(odds))
        };
        let sampling =
            Sampling { samples: is_first.then_some(FIRST_LOOK), refined: self.parts.iter().map(odds_of).collect() };
        if !game.is_two_state {
            let mut odds =
                GraphOdds::new(game, mode, &sampling, if is_first { Effort::FirstLook } else { Effort::Usual });
            let (analysis, binning) =
                graph::analysis(game, mode, odds.as_mut().map_err(|error| error.clone()), &self.options)?;
            let parts =
                odds.iter().flat_map(|odds| odds.sampled_parts().map(|part| (part, 2 * odds.size(part) / REPLICATES)));
            return Ok(StageAnalysis { analysis, binning, parts: parts.collect() });
        }
        let odds = odds_of_mode(game, mode, SpinOdds::by(game, self.options.pools.as_ref(), sampling)?)?;
        let of_state = |state: State| {
            let sets = odds.sources(state).iter().enumerate().filter(|(_, source)| source.is_sampled);
            sets.map(move |(set, _)| (Part::new(state.into(), None, 0, set), JOB_SPINS))
        };
        Ok(StageAnalysis {
            analysis: analysis_of(game, &odds, &self.options),
            binning: if odds.is_sampled { rtp_error(&figures(game, &odds)) } else { 0.0 },
            parts: State::ALL.into_iter().flat_map(of_state).collect(),
        })
    }

    fn count_jobs(&mut self, parts: &[(Part, usize)]) -> Result<(Vec<Job>, f64)> {
        if let Some((part, _)) = parts.iter().find(|(part, _)| part.unit.spins > 0) {
            let name = &self.game.state(part.unit.state).name;
            let text = msg!(
                "A full count takes spins that keep nothing for the next, and those of {0} do. Give a precision above 0.",
                name
            );
            return Err(Error::new(Code::Unsupported, "options.precision", text));
        }
        let sets: Vec<(Part, Sampler)> = parts
            .iter()
            .map(|&(part, _)| (part, Sampler::new(&part.rules(&self.game), &self.game.pools.seed)))
            .collect();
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
        for (part, sampler) in sets {
            let cycle = sampler.cycle() as u64;
            jobs.extend(
                (0..cycle)
                    .step_by(JOB_POSITIONS as usize)
                    .map(|start| Job::of(part, start, JOB_POSITIONS.min(cycle - start), true)),
            );
            self.parts.push(SampledPart { part, known: None, job_size: 0, sums: Default::default() });
        }
        Ok((jobs, positions))
    }

    fn sample_jobs(&mut self, parts: &[(Part, usize)], error: f64, goal: f64) -> Result<(Vec<Job>, f64)> {
        // The sample of `analyze` is worth half a job. To stop as soon as one noisy error is small enough would favour
        // errors that are too small, so the mean of all stages must agree.
        let done = (self.jobs_done as f64).max(0.5);
        self.variances.push(error * error * done);
        let variance = (self.variances.iter().sum::<f64>() / self.variances.len() as f64).max(error * error * done);
        if error <= goal && variance / done <= goal * goal {
            return Ok((Vec::new(), 0.0));
        }
        // A larger sample can find an award that leads to a part of its own.
        for &(part, spins) in parts {
            if self.parts.iter().all(|known| known.part != part) {
                let job_size = match part.unit.spins {
                    0 => Sampler::new(&part.rules(&self.game), &self.game.pools.seed).spins_for(spins),
                    _ => part.features_in(&self.game, self.mode.cap, spins)?,
                };
                let known = Some(part.known(&self.game));
                self.parts.push(SampledPart { part, known, job_size: job_size as u64, sums: Default::default() });
            }
        }
        let needed = (1.1 * variance / (goal * goal)).ceil().max(self.jobs_done as f64 + 1.0);
        let spins_per_job = REPLICATES as f64
            * self
                .parts
                .iter()
                .map(|sampled| Job::of(sampled.part, 0, sampled.job_size, false).spins as f64)
                .sum::<f64>();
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
        for sampled in &self.parts {
            let numbers = from * REPLICATES as u64..self.jobs_done * REPLICATES as u64;
            jobs.extend(numbers.map(|start| Job::of(sampled.part, start, sampled.job_size, false)));
        }
        Ok((jobs, (needed - from as f64) * spins_per_job))
    }
}
