//! The bonus buy. A bought round is a BASE spin given that it triggers: its own pay and its free spins, under the cap.

use super::pricer::{Pricer, RoundMoments};
use super::std_errors::sampling_error;
use crate::error::{Code, Error, Result, msg};
use crate::game::{Game, State};
use crate::output::output;
use crate::payoff::SpinResult;
use crate::pools::{Pools, SpinOdds};
use crate::read::declare::options_of;

options_of! {
    /// The options of `priceFeature`.
    pub struct PriceOptions {
        /// The RTP that a bought round is to have. Default: the game's own.
        "rtp" => rtp: f64,
        /// Pools from `buildPools`. Default: the design's own.
        "pools" => pools: Pools,
    }
}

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
    pub(super) fn new(spin_odds: &SpinOdds, round: &RoundMoments, binning: &RoundMoments, cost: f64) -> Self {
        Self {
            cost,
            rtp: round.mean() / cost,
            average_win: round.mean(),
            std_dev: round.std_dev() / cost,
            estimated: round.is_binned || spin_odds.is_sampled,
            std_errors: BuyErrors {
                cost: 0.0,
                rtp: binning.mean() / cost,
                average_win: binning.mean(),
                std_dev: round.std_dev_error(binning) / cost,
            },
        }
    }

    pub(super) fn add_sampling_errors(&mut self, replicates: &[Self]) {
        self.std_errors.cost += sampling_error(replicates, &|buy| buy.cost);
        self.std_errors.rtp += sampling_error(replicates, &|buy| buy.rtp);
        self.std_errors.average_win += sampling_error(replicates, &|buy| buy.average_win);
        self.std_errors.std_dev += sampling_error(replicates, &|buy| buy.std_dev);
    }
}

/// All that a bought round's first spin can do.
pub(crate) fn bought_spins(game: &Game, spin_odds: &SpinOdds) -> Result<Vec<SpinResult>> {
    if spin_odds.moments(State::Base).trigger > 0.0 {
        return Ok(spin_odds.triggering(game));
    }
    let text =
        msg!("No paid spin triggers free spins, so there is no feature to buy. Add a trigger with a weight above 0.");
    Err(Error::new(Code::Conflict, "featureConfig", text))
}

/// The price at which a bought round has the given RTP.
///
/// # Errors
/// If the RTP is not above 0, nothing triggers, the feature pays nothing, or the game has no actual RTP.
pub fn price_feature(game: &Game, options: &PriceOptions) -> Result<BonusBuy> {
    if let Some(rtp) = options.rtp.filter(|rtp| !(1e-6..=10.0).contains(rtp)) {
        let text = msg!("The RTP is a fraction above 0 and at most 10, such as 0.96 for 96%, not {0}.", rtp);
        return Err(Error::new(Code::InvalidOption, "options.rtp", text));
    }
    let spin_odds = SpinOdds::new(game, options.pools.as_ref())?;
    let mut buy = priced(game, &spin_odds, options.rtp)?;
    let replicates = spin_odds.replicates(game);
    buy.add_sampling_errors(
        &replicates.iter().map(|other| priced(game, other, options.rtp)).collect::<Result<Vec<_>>>()?,
    );
    Ok(buy)
}

fn priced(game: &Game, spin_odds: &SpinOdds, rtp: Option<f64>) -> Result<BonusBuy> {
    let pricer = Pricer::of_playable(game, spin_odds)?;
    let starts = bought_spins(game, spin_odds)?;
    let bought = pricer.moments(&mut starts.iter().copied());
    if bought.mean() <= 0.0 {
        return Err(Error::new(Code::Conflict, "featureConfig", msg!("The feature never pays, so it has no price.")));
    }
    let (rtp, rtp_error) = rtp.map(|rtp| (rtp, 0.0)).unwrap_or_else(|| {
        let round = pricer.moments(&mut spin_odds.payoff(State::Base).results());
        (round.mean(), pricer.binning_error(&round, &mut spin_odds.payoff(State::Base).results()).mean())
    });
    let binning = pricer.binning_error(&bought, &mut starts.iter().copied());
    let buy = BonusBuy::new(spin_odds, &bought, &binning, bought.mean() / rtp);
    let cost_error = (binning.mean() + buy.cost * rtp_error) / rtp;
    Ok(BonusBuy { rtp, std_errors: BuyErrors { cost: cost_error, rtp: rtp_error, ..buy.std_errors }, ..buy })
}
