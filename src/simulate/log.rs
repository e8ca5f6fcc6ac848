//! A run, spin by spin.

use super::notes::amount;
use super::player::Player;
use super::{BLOCK, Progress, Report, SimulateOptions, Simulation, Spin};
use crate::error::{Code, Error, Result, msg};
use crate::game::{Game, OutcomeType, Shape, State};
use crate::mechanics::awards;
use crate::play::{Next, Step};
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
    let checker = simulation.player.checker.as_ref();
    let visual_key = checker.map(|checker| checker.presenter.visual_key()).unwrap_or_default();
    let stop_columns = if options.stops == Some(true) { most_strips(game)? } else { 0 };
    Ok(Spins { simulation, rounds: 0, spins: 0, stop_columns, visual_key, has_failed: false })
}

fn most_strips(game: &Game) -> Result<usize> {
    let strips =
        game.states.iter().flat_map(|state| &state.sets).filter_map(|set| set.rules.reels.as_ref()).map(Vec::len);
    let text = || msg!("This game has no reel strips, so it has no stops. Leave this option out.");
    strips.max().ok_or_else(|| Error::new(Code::InvalidOption, "options.stops", text()))
}

/// The iterator that [`spins`] returns. It ends after an error.
pub struct Spins {
    pub(super) simulation: Simulation,
    /// The rounds and the spins that have begun.
    rounds: u64,
    pub(super) spins: u64,
    /// 0 unless stops were asked for.
    pub(super) stop_columns: usize,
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
        self.rounds == self.simulation.rounds && self.simulation.player.stack.is_over()
    }

    pub(super) fn next_spin(&mut self, with_grid: bool) -> Option<Result<Spin>> {
        if self.is_finished() || self.has_failed {
            return None;
        }
        let Simulation { player, tally, .. } = &mut self.simulation;
        if player.stack.is_over() {
            if self.rounds.is_multiple_of(BLOCK) {
                player.start_block(self.rounds / BLOCK, tally);
                tally.compact();
            }
            self.rounds += 1;
            player.start(tally);
        }
        self.spins += 1;
        let played = player.play(self.rounds, tally).transpose()?;
        self.has_failed = played.is_err();
        Some(played.map(|(next, step)| match next {
            Next::Spin(_) => self.describe(step, with_grid),
            Next::Other => self.describe_other(step),
        }))
    }

    /// The columns that any play has. `pays` is whether it would, were there no cap.
    fn row(&self, step: Step, pays: bool) -> Spin {
        let Player { game, stack, .. } = &self.simulation.player;
        Spin {
            global_spin_index: self.spins,
            base_spin_index: self.rounds,
            state: step.kind,
            outcome_id: self.simulation.player.round_outcome().map(|outcome| outcome.id.clone()),
            kind: if step.triggers {
                OutcomeType::Feature
            } else if pays {
                OutcomeType::Win
            } else {
                OutcomeType::Loss
            },
            win_amount: game.money.amount(step.win as f64),
            state_before: step.kind,
            state_after: if stack.is_over() { State::Base } else { State::Free },
            free_remaining_after: stack.spins_after,
            ..Spin::default()
        }
    }

    fn describe_other(&self, step: Step) -> Spin {
        let Player { game, stack, .. } = &self.simulation.player;
        let row = self.row(step, step.win > 0);
        let feature = stack.other.award.feature().map(|feature| game.feature_name(feature).into());
        Spin { feature, prize_ids: stack.prize_ids(game), expected_win_amount: row.win_amount, ..row }
    }

    fn describe(&self, step: Step, with_grid: bool) -> Spin {
        let player = &self.simulation.player;
        let (game, rules, deal) = (&player.game, player.deal.rules(&player.game, step.state), &player.deal);
        let outcome = game.table(step.state).outcomes.get(deal.outcome);
        let multiplier = game.multiplier(step.state) * player.stack.multiplier;
        let direct = awards::total_pay(player.stack.granted.iter().map(|given| given.award));
        let row = self.row(step, deal.score.pay > 0 || direct > 0);
        let mut spin = Spin {
            outcome_id: outcome.map(|outcome| outcome.id.clone()).or(row.outcome_id.clone()),
            kind: outcome.map_or(row.kind, |outcome| outcome.kind),
            triggered_feature_id: outcome
                .filter(|_| step.triggers)
                .map(|outcome| outcome.id.clone())
                .unwrap_or_default(),
            expected_win_amount: amount(game, deal.score.pay, (multiplier, direct)),
            stops: (self.stop_columns > 0).then(|| player.dealer.stops(rules, step.state, deal)).flatten(),
            reel_set_id: game.state(step.state).sets[deal.set].id.clone(),
            feature: (!game.is_two_state).then(|| game.state(step.state).name.clone()),
            ..row
        };
        let shape = outcome.map(|outcome| &outcome.shape);
        if let Some(Shape::Built { win: Some(win), .. }) = shape {
            spin.note_declared(win, rules);
        }
        let Some(checker) = &player.checker else { return spin };
        spin.note_board(checker, outcome, rules, with_grid);
        if !matches!(shape, Some(Shape::Written { .. })) {
            spin.note_events(checker, game, rules, (multiplier, direct));
        }
        if let Some(Shape::Built { .. }) = shape {
            let showing = &checker.presenter.showing;
            spin.note_building(showing, rules);
            if let Some(position) = showing.visual_position {
                spin.visual_seed = format!("{}-{}-{position}", self.visual_key, (self.rounds - 1) / BLOCK);
                spin.note_visuals(showing);
            }
        }
        spin
    }
}
