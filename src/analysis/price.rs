//! The price at which a bought round or another mode has a given RTP.

use super::analyze::analyze;
use super::buy::{BonusBuy, BuyErrors, bought_spins};
use super::law::laws;
use super::pricer::Pricer;
use super::report::AnalyzeOptions;
use crate::error::{Code, Error, Result, msg};
use crate::game::{Game, Mode, Start, State};
use crate::pools::{Pools, SpinOdds};
use crate::read::declare::options_of;

options_of! {
    /// The options of `priceFeature`.
    pub struct PriceOptions {
        /// The RTP that a bought round is to have. Default: the game's own.
        "rtp" => rtp: f64,
        /// The bet mode to price. Default: a paid spin that is given to trigger, as in the mode `bonus`.
        "mode" => mode: String,
        /// Pools from `buildPools`. Default: the design's own.
        "pools" => pools: Pools,
    }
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
    if options.mode.as_deref().map(|id| game.mode(Some(id))).transpose()?.is_some_and(|mode| mode.id == "base") {
        let text =
            msg!("The mode \"base\" sets the RTP that others are priced for. Name another, or leave this option out.");
        return Err(Error::new(Code::InvalidOption, "options.mode", text));
    }
    if !game.is_two_state || game.modes.iter().any(Mode::has_table) {
        return of_graph(game, options);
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
        return Err(never_pays());
    }
    let (rtp, rtp_error) = rtp.map(|rtp| (rtp, 0.0)).unwrap_or_else(|| {
        let round = pricer.moments(&mut spin_odds.payoff(State::Base).results());
        (round.mean(), pricer.binning_error(&round, &mut spin_odds.payoff(State::Base).results()).mean())
    });
    let binning = pricer.binning_error(&bought, &mut starts.iter().copied());
    let buy = BonusBuy::new(spin_odds.is_sampled, &bought, &binning, bought.mean() / rtp);
    let cost_error = (binning.mean() + buy.cost * rtp_error) / rtp;
    Ok(BonusBuy { rtp, std_errors: BuyErrors { cost: cost_error, rtp: rtp_error, ..buy.std_errors }, ..buy })
}

/// Of a mode, or of a paid spin that triggers, in a game that is more than two states or has round tables.
fn of_graph(game: &Game, options: &PriceOptions) -> Result<BonusBuy> {
    let bonus = game.modes.last().filter(|mode| mode.start == Start::Triggering).cloned();
    let triggering =
        bonus.unwrap_or(Mode { start: Start::Triggering, table: Default::default(), ..game.modes[0].clone() });
    let mode = options.mode.as_deref().map_or(Ok(&triggering), |id| game.mode(Some(id)))?;
    let (rtp, rtp_error) = match options.rtp {
        Some(rtp) => (rtp, 0.0),
        None => {
            let base = analyze(game, &AnalyzeOptions { pools: options.pools.clone(), ..AnalyzeOptions::default() })?;
            let rtp = base.rtp.actual.ok_or_else(|| Error::from(base.issues[0].clone()))?;
            (rtp.total, base.std_errors.get("rtp").copied().unwrap_or(0.0))
        }
    };
    let rounds: Vec<_> =
        laws(game, options.pools.as_ref(), mode, None)?.iter().map(|law| (law.round, law.binning)).collect();
    let mean = rounds[0].0.mean();
    if mean <= 0.0 || rtp <= 0.0 {
        return Err(never_pays());
    }
    let buy = BonusBuy::of_replicates(&rounds, mean / rtp);
    let cost_error = libm::hypot(buy.std_errors.average_win, buy.cost * rtp_error) / rtp;
    // The deviation is per unit staked, so it moves with the price.
    let std_dev_error = libm::hypot(buy.std_errors.std_dev, buy.std_dev * rtp_error / rtp);
    let std_errors = BuyErrors { cost: cost_error, rtp: rtp_error, std_dev: std_dev_error, ..buy.std_errors };
    Ok(BonusBuy { rtp, estimated: buy.estimated || rtp_error > 0.0, std_errors, ..buy })
}

fn never_pays() -> Error {
    Error::new(Code::Conflict, "featureConfig", msg!("The feature never pays, so it has no price."))
}
