//! The bonus buy. A bought round is a BASE spin given that it triggers: its own pay and its free spins, under the cap.

use super::worth::{Pricer, Worth, triggers};
use crate::design::declare::options_of;
use crate::error::{Code, Error, Result, msg};
use crate::feature::Share;
use crate::game::{Game, State};
use crate::output::output;
use crate::pools::{Pools, Supply};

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
    }
}

impl BonusBuy {
    pub(super) fn new(supply: &Supply, round: &Worth, cost: f64) -> Self {
        let estimated = round.is_binned || supply.is_sampled;
        Self { cost, rtp: round.mean() / cost, average_win: round.mean(), std_dev: round.std_dev() / cost, estimated }
    }
}

/// The chance of each score of a bought round's first spin.
pub(crate) fn bought_spins(game: &Game, supply: &Supply) -> Result<Vec<Share>> {
    if supply.moments(State::Base).trigger > 0.0 {
        return Ok(triggers(game, supply));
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
    let supply = Supply::new(game, options.pools.as_ref())?;
    let pricer = Pricer::of_playable(game, &supply)?;
    let bought = pricer.worth(&mut bought_spins(game, &supply)?.into_iter());
    if bought.mean() <= 0.0 {
        return Err(Error::new(Code::Conflict, "featureConfig", msg!("The feature never pays, so it has no price.")));
    }
    let rtp = options.rtp.unwrap_or_else(|| pricer.worth(&mut supply.shares(State::Base)).mean());
    Ok(BonusBuy { rtp, ..BonusBuy::new(&supply, &bought, bought.mean() / rtp) })
}
