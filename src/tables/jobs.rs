//! The surveys behind a design's pools, as jobs that any worker can run. Each is a pure function of the design, so the
//! pools are the same whoever ran them.

use serde::Serialize;

use crate::analysis::RoundPools;
use crate::courses::{SURVEY_PARTS, Subject, Survey};
use crate::error::Result;
use crate::game::{Game, State};
use crate::pools::{has_survey_part, spin_pools_are_kept, survey_part, surveyed_state};
use crate::read::declare::records;
use crate::solve::{BridgeOptions, TableUnit, bridge_unit};

records! {
    /// One part of the survey of a mode's rounds, or else of a state's spins.
    #[derive(Serialize)]
    pub(crate) struct PoolJob {
        "mode" => mode: Option<String>,
        "state" => state: State,
        "part" => part: u64,
    }

    pub(crate) struct JobOptions {
        /// For the jobs of `toOutcomeGame` with these options, in place of those of the design's tables.
        "bridge" => bridge: Option<BridgeOptions>,
    }
}

impl PoolJob {
    fn subject<'a>(&self, game: &'a Game) -> Result<Subject<'a>> {
        self.mode.as_deref().map_or(Ok(Subject::Spin(self.state.into())), |id| game.mode(Some(id)).map(Subject::Round))
    }

    pub fn run(&self, game: &Game) -> Result<Survey> {
        Ok(Survey::part(game, self.subject(game)?, &game.pools.seed, self.part as usize))
    }

    /// Keeps what a worker has found, for the calls that follow on this thread.
    pub fn keep(&self, game: &Game, survey: Survey) -> Result<()> {
        survey_part(game, self.subject(game)?, &game.pools.seed, self.part as usize, Some(survey));
        Ok(())
    }
}

/// Those whose results this thread lacks.
pub(crate) fn jobs(game: &Game, options: &JobOptions) -> Result<Vec<PoolJob>> {
    let unit = options.bridge.as_ref().map(|options| bridge_unit(game, options)).transpose()?;
    let is_own = unit.is_none() && game.pools.frozen.is_none();
    let modes = game.modes.iter().filter(|mode| match unit {
        Some((unit, _)) => unit == TableUnit::Round,
        None => is_own && mode.has_table() && !RoundPools::are_kept(game, mode),
    });
    let states = State::ALL.into_iter().filter(|&state| match unit {
        Some((unit, algorithm)) => {
            (unit, algorithm) == (TableUnit::Spin, 2) && (state == State::Base || game.can_trigger())
        }
        None => {
            is_own
                && game.pools.algorithm == 2
                && game.table(state).ranges().next().is_some()
                && !spin_pools_are_kept(game, state)
        }
    });
    let mut states: Vec<State> = states.map(|state| surveyed_state(game, state)).collect();
    states.dedup();
    let subjects =
        modes.map(|mode| (Some(mode.id.clone()), State::Base)).chain(states.into_iter().map(|state| (None, state)));
    let mut jobs = Vec::new();
    for (mode, state) in subjects {
        for part in 0..SURVEY_PARTS {
            let job = PoolJob { mode: mode.clone(), state, part: part as u64 };
            jobs.extend((!has_survey_part(game, job.subject(game)?, part)).then_some(job));
        }
    }
    Ok(jobs)
}
