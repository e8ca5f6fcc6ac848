//! The bonus buy. A bought round is a BASE spin given that it triggers: its own pay and its free spins, under the cap.

use super::pricer::RoundMoments;
use super::std_errors::sampling_error;
use crate::error::{Code, Error, Result, msg};
use crate::game::{Game, Mode, Start, State};
use crate::output::output;
use crate::payoff::SpinResult;
use crate::pools::SpinOdds;

output! {
    /// A bought round at one price.
    #[derive(Copy)]
    pub struct BonusBuy {
        /// The price, × bet.
        pub cost: f64,
        /// `averageWin` ÷ `cost`.
        pub rtp: f64,
        /// The mean win, × bet: the pay of the spin that triggers, and its free spins.
        pub average_win: f64,
        /// The standard deviation of the win ÷ `cost`.
        pub std_dev: f64,
        /// Whether these rest on binned pays or sampled reels.
        pub estimated: bool,
        /// How far each may then be off.
        pub std_errors: BuyErrors,
    }

    /// The standard errors of a bought round's figures; 0 for those that are exact.
    #[derive(Copy, Default)]
    pub struct BuyErrors {
        /// Of the price, where it was computed.
        pub cost: f64,
        /// Of the RTP.
        pub rtp: f64,
        /// Of the mean win.
        pub average_win: f64,
        /// Of the standard deviation.
        pub std_dev: f64,
    }
}

impl BonusBuy {
    /// `binning` has the bounds on the errors of `round` from binned pays.
    pub(super) fn new(is_sampled: bool, round: &RoundMoments, binning: &RoundMoments, cost: f64) -> Self {
        Self {
            cost,
            rtp: round.mean() / cost,
            average_win: round.mean(),
            std_dev: round.std_dev() / cost,
            estimated: round.is_binned || is_sampled,
            std_errors: BuyErrors {
                cost: 0.0,
                rtp: binning.mean() / cost,
                average_win: binning.mean(),
                std_dev: round.std_dev_error(binning) / cost,
            },
        }
    }

    /// From the moments of a bought round with the bounds on their binning, and then those of each replicate.
    pub(super) fn of_replicates(rounds: &[(RoundMoments, RoundMoments)], cost: f64) -> Self {
        let all: Vec<Self> =
            rounds.iter().map(|(round, binning)| Self::new(rounds.len() > 1, round, binning, cost)).collect();
        let mut buy = all[0];
        buy.add_sampling_errors(&all[1..]);
        buy
    }

    pub(super) fn add_sampling_errors(&mut self, replicates: &[Self]) {
        self.std_errors.cost += sampling_error(replicates, &|buy| buy.cost);
        self.std_errors.rtp += sampling_error(replicates, &|buy| buy.rtp);
        self.std_errors.average_win += sampling_error(replicates, &|buy| buy.average_win);
        self.std_errors.std_dev += sampling_error(replicates, &|buy| buy.std_dev);
    }
}

/// The mode that `featureConfig.buyCost` makes, unless a round table decides what it pays.
pub(super) fn bonus_by_spins(game: &Game) -> Option<&Mode> {
    game.modes.last().filter(|mode| mode.start == Start::Triggering && !mode.has_table())
}

/// All that a bought round's first spin can do.
pub(crate) fn bought_spins(game: &Game, spin_odds: &SpinOdds) -> Result<Vec<SpinResult>> {
    if spin_odds.moments(State::Base).trigger > 0.0 {
        return Ok(spin_odds.triggering(game));
    }
    if spin_odds.has_sampled_means && game.can_trigger() {
        let text = msg!("No spin of the sample triggered, so the feature has no price. Make the trigger likelier.");
        return Err(Error::new(Code::Conflict, "featureConfig", text));
    }
    Err(nothing_to_buy())
}

pub(super) fn nothing_to_buy() -> Error {
    let text =
        msg!("No paid spin triggers free spins, so there is no feature to buy. Add a trigger with a weight above 0.");
    Error::new(Code::Conflict, "featureConfig", text)
}
