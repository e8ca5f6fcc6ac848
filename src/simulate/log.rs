//! A run, spin by spin.

use super::notes::amount;
use super::player::{Played, Round};
use super::{BLOCK, Progress, Report, SimulateOptions, Simulation, Spin};
use crate::error::Result;
use crate::game::{Game, OutcomeType, Shape, State};
use crate::rng::Seed;

/// Every spin of the run that [`simulate`](super::simulate) reports on, one at a time and in constant memory.
///
/// ```
/// let game = slotmath::Game::load(include_str!("../../examples/fixed-outcomes.json"))?;
/// for spin in slotmath::spins(&game, &slotmath::SimulateOptions::default().spins(5))? {
///     let spin = spin?;
///     println!("{:?} pays {}", spin.grid, spin.win_amount);
/// }
/// # Ok::<(), slotmath::Error>(())
/// ```
///
/// # Errors
/// As [`simulate`](super::simulate).
pub fn spins(game: &Game, options: &SimulateOptions) -> Result<Spins> {
    let simulation = Simulation::new(game.clone(), options, true)?;
    let visual_key = simulation.player.stage.as_ref().map(|stage| stage.presenter.visual_key()).unwrap_or_default();
    Ok(Spins { simulation, round: Round::default(), spins: 0, visual_key, has_failed: false })
}

/// The iterator that [`spins`] returns. It ends after an error.
pub struct Spins {
    simulation: Simulation,
    round: Round,
    pub(super) spins: u64,
    visual_key: String,
    has_failed: bool,
}

impl Iterator for Spins {
    type Item = Result<Spin>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_spin(true)
    }
}

impl Spins {
    /// The seed that repeats this run.
    pub fn seed(&self) -> &Seed {
        self.simulation.seed()
    }

    /// How far the run has come.
    pub fn progress(&self) -> Progress {
        self.simulation.progress()
    }

    /// The run's report, once its last spin has been taken.
    pub fn report(&self) -> Option<Report> {
        (self.is_finished() && !self.has_failed).then(|| self.simulation.report())
    }

    fn is_finished(&self) -> bool {
        self.round.number == self.simulation.rounds && self.round.remaining == 0
    }

    pub(super) fn next_spin(&mut self, with_grid: bool) -> Option<Result<Spin>> {
        if self.is_finished() || self.has_failed {
            return None;
        }
        let Simulation { player, tally, .. } = &mut self.simulation;
        let state = if self.round.remaining > 0 { State::Free } else { State::Base };
        if state == State::Base {
            if self.round.number.is_multiple_of(BLOCK) {
                player.start_block(self.round.number / BLOCK, tally);
                tally.compact();
            }
            self.round = Round { number: self.round.number + 1, ..Round::default() };
        }
        self.spins += 1;
        let played = player.spin(state, &mut self.round, tally);
        self.has_failed = played.is_err();
        Some(played.map(|played| self.describe(state, played, with_grid)))
    }

    fn describe(&self, state: State, Played { deal, win }: Played, with_grid: bool) -> Spin {
        let player = &self.simulation.player;
        let (game, rules) = (&player.game, player.game.rules(state));
        let outcome = game.table(state).outcomes.get(deal.outcome);
        let triggers = rules.triggers(deal.score.scatters.into());
        let by_chance = match (triggers, deal.score.pay) {
            (true, _) => OutcomeType::Feature,
            (_, 0) => OutcomeType::Loss,
            _ => OutcomeType::Win,
        };
        let mut spin = Spin {
            global_spin_index: self.spins,
            base_spin_index: self.round.number,
            state,
            outcome_id: outcome.map(|outcome| outcome.id.clone()),
            kind: outcome.map_or(by_chance, |outcome| outcome.kind),
            win_amount: game.money.amount(win as f64),
            triggered_feature_id: outcome.filter(|_| triggers).map(|outcome| outcome.id.clone()).unwrap_or_default(),
            expected_win_amount: amount(game, state, deal.score.pay),
            state_before: state,
            state_after: if self.round.remaining > 0 { State::Free } else { State::Base },
            free_remaining_after: self.round.remaining,
            ..Spin::default()
        };
        let shape = outcome.map(|outcome| &outcome.shape);
        if let Some(Shape::Built { win: Some(win), .. }) = shape {
            spin.note_declared(win, rules);
        }
        let Some(stage) = &player.stage else { return spin };
        spin.note_board(stage, outcome, rules, with_grid);
        if !matches!(shape, Some(Shape::Written { .. })) {
            spin.note_events(stage, game, deal.score.pay);
        }
        if let Some(Shape::Built { .. }) = shape {
            let showing = &stage.presenter.showing;
            spin.note_building(showing, rules);
            if let Some(position) = showing.visual_position {
                spin.visual_seed = format!("{}-{}-{position}", self.visual_key, (self.round.number - 1) / BLOCK);
                spin.note_visuals(showing);
            }
        }
        spin
    }
}
