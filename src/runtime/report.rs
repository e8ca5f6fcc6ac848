//! A served round, as plain data that a game client can animate.

use serde::Serialize;

use super::award::{Award, positions};
use super::bet::Bet;
use super::feature_play::{AwardPlay, HoldAndWinPlay, PrizesPlay};
use crate::error::Result;
use crate::game::{Game, Money, Shape};
use crate::output::output;
use crate::pay::{Event, Screen, WinEvent};
use crate::paytable::Board;
use crate::play::{BoardChecker, Deal, Dealer, FeatureStack, Step};
use crate::present::Effect;

output! {
    /// A paid spin or a bought feature, and all that it won.
    pub struct Round {
        /// The bet mode.
 pub mode: String,
 /// With the option `feature`: its name. Such a round is not one that the mode can give.
 #[serde(skip_serializing_if = "Option::is_none")]
 pub forced_feature: Option<String>,
        /// The price of the round, × bet.
        pub cost: f64,
        /// The base bet as money: the option `bet`, or else the design's `baseBet`.
        pub bet: f64,
        /// The sum of the plays' wins, × bet.
        pub win: f64,
        /// The win as money: in whole minor units of the option `bet`, or else × the design's `baseBet`.
        pub win_amount: f64,
        /// Whether the round reached the cap, which ended it.
        pub capped: bool,
        /// The outcome of its round table, or else of its paid spin; null in a game of chance.
        pub outcome_id: Option<String>,
        /// The token from which `replay` gives this round again.
        pub replay: String,
        /// What happened, in order.
        pub plays: Vec<Play>,
    }

    /// One spin of a round.
    pub struct SpinPlay {
        /// The name of the state in which it was played.
        pub state: String,
        /// What it won, × bet, with its direct pays, after its multiplier and the cap.
        pub win: f64,
        /// The same as money.
        pub win_amount: f64,
        /// For each reel, the place on its strip of the window's top cell, from 0; null without strips.
        pub stops: Option<Vec<usize>>,
        /// The reel set that it drew; null in a state without any.
        pub reel_set_id: Option<String>,
        /// The outcome that it drew; null in a reel game.
        pub outcome_id: Option<String>,
        /// What its triggers gave.
        pub awards: Vec<Award>,
        /// On all its wins: that of its state, times that of the feature's award.
 pub multiplier: u64,
        /// What BOARD_MULTIPLIER gives its wins, though not its scatter pays. The amounts of all its boards hold it.
        pub final_multiplier: u64,
        /// The symbol that expands in this feature; null without one.
        pub book_symbol_id: Option<String>,
        /// The cells that STICKY holds from earlier spins, as `[row, col]`.
 #[serde(skip_serializing_if = "Option::is_none")]
 pub sticky_cells: Option<Vec<[usize; 2]>>,
 /// With `keep` in BOARD_MULTIPLIER: the feature's total after this spin.
 #[serde(skip_serializing_if = "Option::is_none")]
 pub kept_multiplier: Option<u64>,
 /// The spins that are left in its feature; after a paid spin, those that it won.
        pub spins_left: u64,
        /// The near miss or tease on a board that was built to order.
        pub effect: Effect,
        /// The paylines on which that stands, from 0.
        pub effect_paylines: Vec<usize>,
        /// Its boards, in order.
        pub boards: Vec<PlayedBoard>,
    }

    /// A cell that an expanding symbol covers.
    pub struct CoveredCell {
        /// From 0.
        pub row: usize,
        /// From 0.
        pub col: usize,
        /// The symbol that it counts as.
        pub symbol_id: String,
        /// The multiplier that it has as that.
        pub multiplier: u64,
    }

    /// One board of a spin.
    pub struct PlayedBoard {
        /// `grid[row][col]` is a symbol's id, or null below a short reel. Nothing on it is expanded.
        pub grid: Vec<Vec<Option<String>>>,
        /// The grid as it landed, before MYSTERY and ADD_SYMBOLS; null if they changed nothing.
        pub dealt: Option<Vec<Vec<Option<String>>>>,
        /// The multiplier of each cell, in the same shape.
        pub multipliers: Vec<Vec<Option<u64>>>,
        /// The cells that count as another symbol for wins, because that one expands over them.
        pub covered: Vec<CoveredCell>,
        /// Its wins. Their amounts are money, with the spin's multiplier and before the cap.
        pub events: Vec<WinEvent>,
        /// What it pays, × bet, with the spin's multiplier and before the cap.
        pub win: f64,
        /// The cascade's multiplier on its wins; 1 without a cascade.
        pub cascade_multiplier: u64,
        /// With CELL_MULTIPLIERS: what each position is worth on this board, in the shape of `grid`.
        pub position_values: Option<Vec<Vec<u64>>>,
        /// The cells that leave it before the next board, as `[row, col]`.
        pub removed: Vec<[usize; 2]>,
    }
}

/// One thing that happened in a round.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "SCREAMING_SNAKE_CASE")]
#[non_exhaustive]
pub enum Play {
    /// A spin.
    Spin(SpinPlay),
    /// A wheel or a pick game.
    Prizes(PrizesPlay),
    /// A hold-and-win.
    HoldAndWin(HoldAndWinPlay),
    /// A bet mode's direct pay.
    Award(AwardPlay),
}

/// A spin that has been dealt and shown.
pub(super) struct SpinReporter<'a> {
    pub game: &'a Game,
    pub dealer: &'a Dealer,
    pub checker: &'a BoardChecker,
    pub deal: &'a Deal,
    pub bet: &'a Bet,
    pub stack: &'a FeatureStack,
}

impl SpinReporter<'_> {
    /// `held` has the sticky cells before it.
    pub fn describe(&self, step: &Step, held: u128) -> Result<SpinPlay> {
        let (rules, kept) = (self.deal.rules(self.game, step.state), &self.deal.screen.kept);

        let (game, state) = (self.game, self.game.state(step.state));
        let outcome = state.table.outcomes.get(self.deal.outcome);
        let is_built = outcome.is_some_and(|outcome| matches!(outcome.shape, Shape::Built { .. }));
        let showing = Some(&self.checker.presenter.showing).filter(|showing| is_built && !showing.painted.is_empty());
        Ok(SpinPlay {
            state: state.name.clone(),
            win: game.money.in_bets(step.win as f64),
            win_amount: self.bet.amount(step.win.into())?,
            stops: self.dealer.stops(self.deal.rules(game, step.state), step.state, self.deal),
            reel_set_id: state.sets[self.deal.set].id.clone(),
            outcome_id: outcome.map(|outcome| outcome.id.clone()),
            awards: self.awards(step),
            final_multiplier: self.checker.screen.in_spin.as_ref().map_or(1, |board| board.final_multiplier),
            multiplier: state.multiplier * self.stack.multiplier * self.deal.multiplier,
            book_symbol_id: kept.book.filter(|_| rules.keeps).map(|symbol| rules.symbol(symbol).id.clone()),
            sticky_cells: rules.keeps_cells.then(|| positions(held, rules.rows)),
            kept_multiplier: Some(kept.total).filter(|&total| rules.keeps && total > 0),
            spins_left: self.stack.spins_after,
            effect: showing.map_or(Effect::None, |showing| showing.requested),
            effect_paylines: showing.map(|showing| showing.painted.clone()).unwrap_or_default(),
            boards: self
                .checker
                .boards()
                .map(|(screen, events)| self.board(step, screen, events))
                .collect::<Result<_>>()?,
        })
    }

    /// One for each board that gives spins, as far as the feature's limits allow.
    fn awards(&self, step: &Step) -> Vec<Award> {
        if !self.game.is_two_state {
            return self
                .stack
                .granted
                .iter()
                .map(|given| Award::of(self.game, given, Some(self.game.rules(step.state).rows)))
                .collect();
        }
        let starts = self.game.rules(step.state).trigger.as_ref().and_then(|trigger| trigger.starts);
        let mut left = step.award;
        let given = self.checker.boards().map(|(screen, _)| {
            let spins = screen.in_spin.as_ref().map_or(left, |board| board.award.min(left));
            left -= spins;
            Award {
                feature: starts.map(|feature| self.game.state(feature).name.clone()),
                spins: Some(spins),
                ..Award::default()
            }
        });
        given.filter(|award| award.spins > Some(0)).collect()
    }

    fn board(&self, step: &Step, screen: &Screen, events: &[Event]) -> Result<PlayedBoard> {
        let (money, multiplier) = (self.game.money, self.game.multiplier(step.state) * self.stack.multiplier);
        let (rules, in_spin) = (self.deal.rules(self.game, step.state), screen.in_spin.as_ref());
        let describe = |event: &Event| {
            let mut described =
                screen.describe(rules, event, self.bet.amount(u128::from(event.pay) * u128::from(multiplier))?);
            // What the paytable does not price has the pay of its outcome, × bet.
            let listed = Some(rules.entry(event)).filter(|&pay| pay > 0);
            let coins = if listed.is_some() && event.rule.is_win() { money.coins } else { 1 };
            let units_per_coin = Money::UNITS_PER_COIN * money.coins / coins;
            described.metadata.pay = Some(listed.unwrap_or(event.pay / event.factor) as f64 / units_per_coin as f64);
            described.metadata.coins = Some(coins);
            Ok(described)
        };
        let pay =
            in_spin.map_or(self.deal.score.pay, |_| events.iter().map(|event| event.pay).fold(0, u64::saturating_add));
        let values = in_spin.map(|board| &board.position_values).filter(|values| !values.is_empty());
        let by_row = |values: &Vec<u64>| {
            (0..rules.rows).map(|row| values[row..].iter().step_by(rules.rows).copied().collect()).collect()
        };
        let covered = screen.covered().map(|(index, cell)| CoveredCell {
            row: index % rules.rows,
            col: index / rules.rows,
            symbol_id: rules.symbol(cell.symbol).id.clone(),
            multiplier: cell.multiplier.into(),
        });
        let ids = |board: &Board| board.grid(|cell| Some(rules.symbol(cell.symbol).id.clone()));
        let is_changed = !screen.landed.is_empty() && screen.landed != screen.dealt.cells;
        Ok(PlayedBoard {
            grid: ids(&screen.dealt),
            dealt: is_changed.then(|| ids(&Board { cells: screen.landed.clone(), rows: screen.dealt.rows })),
            multipliers: screen.dealt.grid(|cell| Some(cell.multiplier.into())),
            covered: covered.collect(),
            events: events.iter().map(describe).collect::<Result<_>>()?,
            win: money.in_bets(pay.saturating_mul(multiplier) as f64),
            cascade_multiplier: in_spin.map_or(1, |board| board.cascade_multiplier),
            position_values: values.map(by_row),
            removed: positions(in_spin.map_or(0, |board| board.removed), rules.rows),
        })
    }
}
