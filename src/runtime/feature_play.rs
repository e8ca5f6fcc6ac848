//! The plays of a served round that are no spins.

use super::Play;
use super::award::Award;
use super::bet::Bet;
use crate::error::Result;
use crate::game::Game;
use crate::mechanics::awards::FeatureId;
use crate::mechanics::features::ListedFeature;
use crate::output::output;
use crate::paytable::CellSet;
use crate::play::{FeatureStack, Step};

output! {
    /// A wheel or a pick game.
    pub struct PrizesPlay {
        /// Its name.
        pub feature: String,
        /// What its prizes paid, × bet, after the cap.
        pub win: f64,
        /// The same as money.
        pub win_amount: f64,
        /// The prizes that it drew, in order.
        pub prize_ids: Vec<String>,
        /// For each of those, what it gave.
        pub awards: Vec<Vec<Award>>,
    }

    /// A hold-and-win.
    pub struct HoldAndWinPlay {
        /// Its name.
        pub feature: String,
        /// What its coins and a full grid paid, × bet, after the cap.
        pub win: f64,
        /// The same as money.
        pub win_amount: f64,
        /// The height of each reel of its grid.
        pub heights: Vec<usize>,
        /// The coins that it starts with.
        pub coins: Vec<Coin>,
        /// The respins that it starts with.
        pub left: u32,
        /// Its respins, in order.
        pub respins: Vec<Respin>,
        /// What a full grid added, × bet; null unless the grid was filled.
        pub full_pay: Option<f64>,
    }

    /// A coin of a hold-and-win.
    pub struct Coin {
        /// From 0.
        pub row: usize,
        /// From 0.
        pub col: usize,
        /// The prize that it drew.
        pub prize_id: String,
        /// × bet.
        pub pay: f64,
    }

    /// One respin.
    pub struct Respin {
        /// The coins that landed.
        pub coins: Vec<Coin>,
        /// The respins that are left after it: 0 at a full grid or the cap.
        pub left: u32,
    }

    /// A bet mode's direct pay.
    pub struct AwardPlay {
        /// × bet, after the cap.
        pub win: f64,
        /// The same as money.
        pub win_amount: f64,
    }
}

/// What `stack` has just played.
pub(super) fn describe(game: &Game, stack: &FeatureStack, step: &Step, bet: &Bet) -> Result<Play> {
    let in_bets = |units: u64| game.money.in_bets(units as f64);
    let (win, win_amount) = (in_bets(step.win), bet.amount(step.win.into())?);
    let Some(id @ FeatureId::Listed(index)) = stack.other.award.feature() else {
        return Ok(Play::Award(AwardPlay { win, win_amount }));
    };
    let feature = game.feature_name(id).into();
    Ok(match game.feature(index) {
        ListedFeature::Prizes(rules) => {
            let of_prize = |&prize: &usize| {
                rules.prizes[prize]
                    .awards
                    .iter()
                    .map(|&award| Award::of(game, &game.without_board(award), None))
                    .collect()
            };
            Play::Prizes(PrizesPlay {
                feature,
                win,
                win_amount,
                prize_ids: stack.prize_ids(game),
                awards: stack.prizes.iter().map(of_prize).collect(),
            })
        }
        ListedFeature::HoldAndWin(rules) => {
            let (record, rows, grid) = (&stack.respins, usize::from(stack.other.rows), stack.other.grid);
            let coin = |&(cell, prize): &(usize, usize)| Coin {
                row: cell % rows,
                col: cell / rows,
                prize_id: rules.prizes[prize].0.clone(),
                pay: in_bets(rules.prizes[prize].1),
            };
            let respin = |pair: &[(usize, u32)]| Respin {
                coins: record.coins[pair[0].0..pair[1].0].iter().map(coin).collect(),
                left: pair[1].1,
            };
            let heights = (0..)
                .map(|col| (grid >> (col * rows) & (u128::of_cell(rows) - 1)).size())
                .take_while(|&height| height > 0);
            Play::HoldAndWin(HoldAndWinPlay {
                feature,
                win,
                win_amount,
                heights: heights.collect(),
                coins: record.coins[..record.stages[0].0].iter().map(coin).collect(),
                left: record.stages[0].1,
                respins: record.stages.windows(2).map(respin).collect(),
                full_pay: record.is_full.then(|| in_bets(rules.full_pay)),
            })
        }
    })
}

/// The same at the design's own bet.
pub(crate) fn play_without_board(game: &Game, stack: &FeatureStack, step: &Step) -> Result<Play> {
    describe(game, stack, step, &Bet::new(game, None, 1, &game.modes[0])?)
}
