//! Plays the draws of one spin or one round by chance.

use crate::digest::{Digest, Key};
use crate::game::{Game, Mode, Rules, Start, StateId, Units};
use crate::limits;
use crate::mechanics::awards::{self, FeatureId};
use crate::mechanics::memory::Memory;
use crate::pay::Score;
use crate::rng::{Draw, Verifying};
use crate::round::{ChanceSpins, Deal, FeatureStack, Next, Step};

/// What a pool's entry is.
#[derive(Clone, Copy)]
pub(crate) enum Subject<'a> {
    /// In a game of two states.
    Spin(StateId),
    Round(&'a Mode),
}

/// What decides which pools a course belongs in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub(crate) struct Mark {
    /// 0 if it wins no feature. Otherwise, of a spin, 1 more than the spins that it wins; of a round, the
    /// [`Mark::class_of`] its first feature.
    pub class: u32,
    /// Of a spin, before its state's multiplier and the cap. Of a round, its whole win.
    pub pay: Units,
}

/// For each class, the pays that a pool takes.
pub(crate) type Wanted<'a> = dyn Fn(u32) -> Option<(Units, Units)> + 'a;

impl Mark {
    pub fn of_spin(rules: &Rules, score: Score) -> Self {
        let scatters = score.scatters.into();
        let class = if rules.triggers(scatters) { 1 + rules.award(scatters) + score.more_spins } else { 0 };
        Self { class, pay: score.pay }
    }

    /// What a range is compared with, in units, where a feature adds `bonus` to the pay.
    pub fn value(self, bonus: f64) -> f64 {
        self.pay as f64 + if self.class > 0 { bonus } else { 0.0 }
    }

    pub fn is_in(self, wanted: &Wanted) -> bool {
        wanted(self.class).is_some_and(|(least, most)| (least..=most).contains(&self.pay))
    }

    pub fn class_of(feature: FeatureId) -> u32 {
        match feature {
            FeatureId::State(state) => 1 + u32::from(state),
            FeatureId::Listed(index) => 257 + u32::from(index),
        }
    }
}

impl Subject<'_> {
    pub(super) fn first_state(self) -> Option<StateId> {
        match self {
            Self::Spin(state) => Some(state),
            Self::Round(mode) => mode.paid_state(),
        }
    }

    pub fn cap(self) -> Option<Units> {
        if let Self::Round(mode) = self { mode.cap } else { None }
    }

    /// A hash of all that decides its courses. Tables and prices are no part of it.
    pub fn key(self, game: &Game) -> Key {
        let mut digest = Digest::default();
        let mut add_state = |state: StateId| {
            let rules = game.rules(state);
            game.state(state).digest_spins(&mut digest);
            (0..=rules.cells())
                .for_each(|count| _ = digest.number(rules.triggers(count).into()).number(rules.award(count).into()));
        };
        let mode = match self {
            Self::Spin(state) => {
                add_state(state);
                return digest.bytes("spin").key();
            }
            Self::Round(mode) => mode,
        };
        game.state_ids().for_each(add_state);
        game.states.iter().for_each(|state| state.digest(&mut digest));
        game.features.iter().for_each(|feature| feature.rules.digest(&mut digest));
        match &mode.start {
            Start::Spin(state) => _ = digest.bytes("state").number(state.0 as u64),
            Start::Triggering => _ = digest.bytes("triggering"),
            Start::Awards(list) => awards::digest(list, digest.bytes("awards")),
        }
        digest.optional(mode.cap).key()
    }
}

/// A source of draws that is told where each play ends.
pub(super) trait PlayDraw: Draw {
    fn end_play(&mut self);
}

impl PlayDraw for Verifying<'_> {
    fn end_play(&mut self) {}
}

/// Is shown each play of a round once it is settled.
pub(crate) type Visit<'a> = dyn FnMut(&FeatureStack, Next, &Step, &Deal) + 'a;

pub(crate) struct CoursePlayer<'a> {
    pub game: &'a Game,
    pub subject: Subject<'a>,
    /// By state, once it has been played.
    spins: Vec<Option<ChanceSpins>>,
    pub stack: FeatureStack,
    /// The last spin's.
    pub deal: Deal,
}

impl<'a> CoursePlayer<'a> {
    pub fn new(game: &'a Game, subject: Subject<'a>) -> Self {
        Self {
            game,
            subject,
            spins: game.state_ids().map(|_| None).collect(),
            stack: FeatureStack::default(),
            deal: Deal::default(),
        }
    }

    pub fn spins(&mut self, state: StateId) -> &ChanceSpins {
        self.spins[state.0].get_or_insert_with(|| ChanceSpins::new(self.game, state))
    }

    fn deal(&mut self, state: StateId, draw: &mut dyn PlayDraw) {
        self.spins[state.0].get_or_insert_with(|| ChanceSpins::new(self.game, state)).deal_by(draw, &mut self.deal);
    }

    /// Plays up to `most` plays. `None` for a round that its mode cannot start that way, or that pays past a limit.
    pub(super) fn play(&mut self, draw: &mut dyn PlayDraw, most: usize, visit: &mut Visit) -> Option<Mark> {
        let game = self.game;
        let mode = match self.subject {
            Subject::Round(mode) => mode,
            Subject::Spin(state) => {
                self.deal(state, draw);
                draw.end_play();
                let mark = Mark::of_spin(game.rules(state), self.deal.score);
                return game.check_spin_pay(state, mark.pay, None).is_ok().then_some(mark);
            }
        };
        if !self.stack.is_over() {
            (self.stack, self.deal.screen.memory) = (FeatureStack::default(), Memory::default());
        }
        self.stack.start(game, mode);
        let mut first = self.stack.first_feature();
        for played in 0..most {
            let Some(next) = self.stack.next(game, &mut self.deal) else { break };
            let step = match next {
                Next::Spin(state) => {
                    self.deal(state, draw);
                    let step = self.stack.settle(game, &mut self.deal);
                    (step.win < limits::SPIN_PAY).then_some(step)?
                }
                Next::Other => self.stack.play_other(game, draw).ok()?,
            };
            draw.end_play();
            visit(&self.stack, next, &step, &self.deal);
            if played == 0 && mode.paid_state().is_some() {
                first = self.stack.first_feature();
                (mode.start != Start::Triggering || first.is_some()).then_some(())?;
            }
        }
        let pay = Units::try_from(self.stack.round.won).ok().filter(|&pay| pay <= limits::EXACT)?;
        Some(Mark { class: first.map_or(0, Mark::class_of), pay })
    }

    /// Whether the last course was played to its end.
    pub(super) fn is_over(&self) -> bool {
        self.stack.is_over()
    }

    /// `None` unless the draws are those of exactly one whole course.
    pub fn replay(&mut self, draws: &[u32], visit: &mut Visit) -> Option<Mark> {
        let mut verifying = Verifying::new(draws);
        // Once the draws are used up, every further play fails.
        let mark = self.play(&mut verifying, (2 * draws.len() + 64).min(limits::PLAYS), visit);
        mark.filter(|_| self.is_over() && verifying.is_used_up())
    }
}
