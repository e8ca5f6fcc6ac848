//! The round loop: a mode starts a round, and each feature is played right after the play that won it.

use super::deal::Deal;
use super::settle::{Round, Step};
use crate::error::{Code, Error, Result, grouped, msg};
use crate::game::{Game, Mode, Start, State, StateId, Units};
use crate::limits;
use crate::mechanics::awards::{self, Award, FeatureId, Given};
use crate::mechanics::feature_limits::FeatureLimits;
use crate::mechanics::features::ListedFeature;
use crate::mechanics::hold_and_win::Respins;
use crate::mechanics::memory::Memory;
use crate::paytable::times;
use crate::rng::Draw;

/// What is played next.
#[derive(Clone, Copy)]
pub(crate) enum Next {
    Spin(StateId),
    /// A feature that is no spins, or a mode's direct pay.
    Other,
}

enum Waiting {
    Start(Given),
    /// A feature of spins that another has interrupted, with the multiplier of its award.
    Rest(Round, u64, Option<Box<Memory>>),
}

/// Any round under way. Its lists are reused from round to round.
#[derive(Default)]
pub(crate) struct FeatureStack {
    pub round: Round,
    /// That of the award that started the running spins.
    pub multiplier: u64,
    pub is_paid: bool,
    /// What [`Next::Other`] last stood for.
    pub other: Given,
    /// A stack: the last entry is played next.
    waiting: Vec<Waiting>,
    plays: usize,
    /// The features that have been won, each once.
    pub won_features: Vec<FeatureId>,
    /// What the last play gave. The spins that a board gives are cut to their limits.
    pub granted: Vec<Given>,
    /// The spins left in the last spin's feature; after a paid spin, those that it won.
    pub spins_after: u64,
    /// What the last prize feature drew, and what the last hold-and-win did.
    pub prizes: Vec<usize>,
    pub respins: Respins,
}

impl FeatureStack {
    /// Begins a round. The one before it must be over.
    #[inline(always)]
    pub fn start(&mut self, game: &Game, mode: &Mode) {
        let (state, spins_left) = mode.paid_state().map_or((StateId::BASE, 0), |state| (state, 1));
        self.round = Round { won: 0, cap: mode.cap, state, spins_left, limits: FeatureLimits::NONE };
        (self.multiplier, self.is_paid, self.plays) = (1, true, 0);
        self.won_features.clear();
        if let Start::Awards(awards) = &mode.start {
            self.start_with(game, awards);
        }
    }

    #[inline(never)]
    fn start_with(&mut self, game: &Game, awards: &[Award]) {
        self.granted.clear();
        self.granted.extend(awards.iter().map(|&award| game.without_board(award)));
        self.queue_granted();
        let pay = awards::total_pay(awards.iter().copied());
        // A round has at least one play.
        if pay > 0 || self.waiting.is_empty() {
            self.waiting.push(Waiting::Start(Given::without_board(Award::Pay(pay))));
        }
    }

    #[inline(always)]
    pub fn is_over(&self) -> bool {
        self.round.spins_left == 0 && self.waiting.is_empty()
    }

    /// How many features wait for the running one to end.
    pub fn waiting(&self) -> usize {
        self.waiting.len()
    }

    /// `None` once the round is over. `deal` is left with the memory of the next spin's feature.
    #[inline(always)]
    pub fn next(&mut self, game: &Game, deal: &mut Deal) -> Option<Next> {
        match self.round.next_state() {
            Some(state) => Some(Next::Spin(state)),
            None if self.waiting.is_empty() => None,
            None => self.next_waiting(game, deal),
        }
    }

    #[inline(never)]
    fn next_waiting(&mut self, game: &Game, deal: &mut Deal) -> Option<Next> {
        self.is_paid = false;
        match self.waiting.pop()? {
            Waiting::Rest(round, multiplier, memory) => {
                (self.round, self.multiplier) = (Round { won: self.round.won, ..round }, multiplier);
                if let Some(memory) = memory {
                    deal.screen.memory = *memory;
                }
            }
            Waiting::Start(Given { award: Award::Spins { state, spins, multiplier }, .. }) => {
                let (state, round) = (StateId(state.into()), &mut self.round);
                (round.state, round.limits, self.multiplier) = (state, game.state(state).limits, multiplier.into());
                round.spins_left = round.limits.give(spins).into();
            }
            Waiting::Start(given) => {
                self.other = given;
                return Some(Next::Other);
            }
        }
        Some(Next::Spin(self.round.state))
    }

    /// Takes the spin that `deal` holds.
    #[inline(always)]
    pub fn settle(&mut self, game: &Game, deal: &mut Deal) -> Step {
        self.plays += 1;
        if game.is_two_state {
            return self.settle_two_states(game, deal);
        }
        let (id, state) = (self.round.state, game.state(self.round.state));
        let kind = if self.is_paid { State::Base } else { State::Free };
        let mut step =
            Step { state: id, kind, win: times(deal.score.pay, state.multiplier * self.multiplier), ..Step::default() };
        self.round.spins_left -= 1;
        self.spins_after = self.round.spins_left;
        self.granted.clear();
        if !(state.rules.listed_triggers.is_empty() || deal.screen.trace.given.is_empty()) {
            self.grant(game, deal, &mut step);
        }
        step = self.add(step);
        if state.rules.keeps && !self.is_paid {
            deal.screen.memory = if self.round.spins_left > 0 { deal.screen.kept } else { Memory::default() };
        }
        step
    }

    #[inline(never)]
    fn settle_two_states(&mut self, game: &Game, deal: &Deal) -> Step {
        let step = self.round.settle(game, deal.score);
        self.spins_after = self.round.spins_left;
        self.is_paid = false;
        if step.triggers && step.kind == State::Base {
            self.won_features.push(StateId::FREE.feature());
        }
        step
    }

    #[inline(never)]
    fn grant(&mut self, game: &Game, deal: &Deal, step: &mut Step) {
        for &given in &deal.screen.trace.given {
            let award = match given.award {
                Award::Retrigger(spins) => Award::Retrigger(self.round.limits.retrigger(spins)),
                other => game.within_limits(other),
            };
            if let Award::Retrigger(spins) | Award::Spins { spins, .. } = award {
                step.award = step.award.saturating_add(spins);
            }
            if let Award::Retrigger(spins) = award {
                self.round.spins_left += u64::from(spins);
            }
            step.win = step.win.saturating_add(award.pay());
            step.triggers |= award.pay() == 0;
            self.granted.extend((award != Award::Retrigger(0)).then_some(Given { award, ..given }));
        }
        self.spins_after = if self.is_paid { step.award.into() } else { self.round.spins_left };
        if self.round.spins_left > 0 && self.granted.iter().any(|given| given.award.feature().is_some()) {
            let memory = game.rules(self.round.state).keeps.then(|| Box::new(deal.screen.kept));
            self.waiting.push(Waiting::Rest(self.round, self.multiplier, memory));
            self.round.spins_left = 0;
        }
        self.queue_granted();
    }

    fn queue_granted(&mut self) {
        for (given, feature) in self.granted.iter().rev().filter_map(|given| Some((given, given.award.feature()?))) {
            self.waiting.push(Waiting::Start(*given));
            if !self.won_features.contains(&feature) {
                self.won_features.push(feature);
            }
        }
    }

    #[inline(always)]
    fn add(&mut self, step: Step) -> Step {
        let step = self.round.add(step);
        if step.is_capped {
            self.waiting.clear();
            self.spins_after = 0;
        }
        step
    }

    /// Plays what [`Next::Other`] stands for.
    #[inline(never)]
    pub fn play_other(&mut self, game: &Game, draw: &mut dyn Draw) -> Result<Step> {
        let (given, room) = (self.other, self.round.room().unwrap_or(Units::MAX));
        self.spins_after = 0;
        self.plays += 1;
        self.granted.clear();
        self.prizes.clear();
        let feature =
            if let Some(FeatureId::Listed(index)) = given.award.feature() { Some(game.feature(index)) } else { None };
        let win = match (feature, given.award) {
            (Some(ListedFeature::Prizes(feature)), Award::Prizes { draws, .. }) => {
                let win = feature.play(draws, room, draw, &mut self.prizes);
                let awards = self.prizes.iter().flat_map(|&prize| &feature.prizes[prize].awards);
                self.granted.extend(awards.map(|&award| game.without_board(award)));
                self.queue_granted();
                win
            }
            (Some(ListedFeature::HoldAndWin(feature)), Award::HoldAndWin { held, .. }) => {
                feature.play(held.unwrap_or(0).into(), &given, room, draw, &mut self.respins)
            }
            (_, award) => award.pay(),
        };
        let triggers = self.granted.iter().any(|given| given.award.feature().is_some());
        let step = self.add(Step { kind: State::Free, win, triggers, ..Step::default() });
        if step.win > limits::EXACT {
            let path = given.award.feature().map(|feature| game.feature_path(feature)).unwrap_or_default();
            return Err(Error::new(
                Code::Limit,
                path,
                msg!("This feature pays past the limit of 2^53 units. Set a maxWin, or lower its prizes."),
            ));
        }
        Ok(step)
    }

    /// Those of the last feature that was no spins, in the order of their draws.
    pub fn drawn_prizes(&self) -> impl Iterator<Item = usize> {
        let coins = self.respins.coins.iter().filter(|_| matches!(self.other.award, Award::HoldAndWin { .. }));
        self.prizes.iter().copied().chain(coins.map(|coin| coin.1))
    }

    pub fn prize_ids(&self, game: &Game) -> Vec<String> {
        let Some(FeatureId::Listed(index)) = self.other.award.feature() else { return Vec::new() };
        let ids = game.feature(index).prize_ids();
        self.drawn_prizes().map(|prize| ids[prize].into()).collect()
    }

    /// Right after the start or the paid spin: the feature that is played first.
    pub fn first_feature(&self) -> Option<FeatureId> {
        // Features are noted as they are put on the stack, the last first.
        let granted = self.granted.iter().find_map(|given| given.award.feature());
        self.won_features.last().map(|&last| granted.unwrap_or(last))
    }

    /// Fails once a round that is not over has had the most plays, or has as many waiting.
    #[inline(always)]
    pub fn check_length(&self, game: &Game) -> Result<()> {
        #[cold]
        fn too_long(game: &Game) -> Error {
            let text = msg!(
                "This round runs past the limit of {0} plays. Make retriggers rarer, or set a maxWin.",
                grouped(limits::PLAYS)
            );
            Error::new(Code::Limit, if game.is_two_state { "featureConfig.retriggerSpins" } else { "gameRules" }, text)
        }
        if self.plays >= limits::PLAYS || self.waiting.len() > limits::PLAYS { Err(too_long(game)) } else { Ok(()) }
    }
}
