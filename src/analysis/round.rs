//! The distribution of a whole round's win, and the figures that follow from it.

use super::law::laws;
use super::round_errors::{BinnedWins, add_sampling_errors};
use super::round_law::RoundLaw;
use super::round_report::{Percentile, RoundDistribution, RoundMethod, RoundOptions, Volatility, WinBand, WinOdds};
use super::rtp_band::rtp_bands;
use super::search::boundary;
use super::std_errors::{Estimates, StdErrors, largest, sampling_error};
use super::top::{Prize, prize_error};
use crate::error::{Code, Error, Result, msg};
use crate::game::{Game, Start};
use crate::mechanics::awards::Award;

/// In a binned table, the odds of a win under this many steps cannot be told.
const BLURRED_STEPS: f64 = 4.0;
const PERCENTILES: [f64; 9] = [0.5, 0.75, 0.9, 0.95, 0.99, 0.999, 0.9999, 0.99999, 0.999999];

/// Computes the distribution of a round's total win, with its free spins and any number of retriggers.
///
/// # Errors
/// If an option is out of range, or the game has no actual RTP.
pub fn round_distribution(game: &Game, options: &RoundOptions) -> Result<RoundDistribution> {
    let confidence = options.confidence.unwrap_or(0.95);
    if !(confidence > 0.0 && confidence < 1.0) {
        let text = msg!("The confidence is a fraction between 0 and 1, such as 0.95, not {0}.", confidence);
        return Err(Error::new(Code::InvalidOption, "options.confidence", text));
    }
    let thresholds = options.thresholds.as_deref().unwrap_or(&[10.0, 100.0, 1000.0]);
    thresholds.iter().try_for_each(|&win| super::not_negative(Some(win), "options.thresholds"))?;
    let mode = match (game.mode(options.mode.as_deref())?, options.bonus_buy) {
        (mode, Some(by_flag)) if options.mode.is_some() && (mode.start == Start::Triggering) != by_flag => {
            let text = msg!("The options mode and bonusBuy disagree. Give only one of them.");
            return Err(Error::new(Code::InvalidOption, "options.mode", text));
        }
        (_, Some(true)) => game.modes.last().filter(|mode| mode.start == Start::Triggering).ok_or_else(|| {
            Error::new(Code::Missing, "featureConfig.buyCost", msg!("A bought round needs a price. Add buyCost."))
        })?,
        (mode, _) => mode,
    };
    let feature = options.feature.as_deref().map(|name| game.feature_named(mode, name)).transpose()?;
    let laws = laws(game, options.pools.as_ref(), mode, feature.and_then(Award::feature))?;
    let mut replicates: Vec<_> = laws.into_iter().map(|law| distribution(game, law, confidence, thresholds)).collect();
    let mut round = replicates.remove(0);
    if !replicates.is_empty() {
        add_sampling_errors(&mut round, &replicates);
    }
    let error = |figure: fn(&RoundDistribution) -> f64| sampling_error(&replicates, &figure);
    let errors = [
        ("wins", largest(round.rtp_by_win.iter().map(|band| band.probability_std_error))),
        ("percentiles", largest(round.percentiles.iter().map(|percentile| percentile.std_error))),
        ("odds", largest(round.odds.iter().map(|odds| odds.std_error))),
        ("rtpByWin", largest(round.rtp_by_win.iter().map(|band| band.rtp_std_error))),
        ("rtpBands", largest(round.rtp_bands.iter().map(|band| band.std_error))),
        ("belowBetShare", error(|other| other.below_bet_share)),
        ("mean", error(|other| other.mean)),
        ("rtp", error(|other| other.rtp)),
        ("stdDev", error(|other| other.std_dev)),
        ("volatility", error(|other| other.volatility.index)),
        ("hitRate", error(|other| other.hit_rate)),
        ("topWin", prize_error(round.top_win, &mut replicates.iter().map(|other| other.top_win))),
    ];
    for (name, error) in errors {
        if let Some(sum) = round.std_errors.get_mut(name) {
            *sum += error;
        }
    }
    Ok(round)
}

/// The distribution with the errors from binning alone.
fn distribution(game: &Game, law: RoundLaw, confidence: f64, thresholds: &[f64]) -> RoundDistribution {
    let RoundLaw { wins: ref table, round, binning, hit_rate, top_win, top_error, cost, is_sampled, .. } = law;
    let (mut wins, tails) = law.prizes(game.money);

    // Binning blurs wins of a few steps, and moves some to 0. But every win is at least the smallest pay.
    let is_any_win =
        |win: f64| win > 0.0 && law.least_pay.is_some_and(|least| game.money.in_units(win) <= least as f64);
    let at_least =
        |win: f64| if is_any_win(win) { hit_rate } else { tails[wins.partition_point(|prize| prize.win < win)] };
    let odds = |&win: &f64| {
        let is_blurred =
            table.is_binned && win > 0.0 && !is_any_win(win) && game.money.in_units(win) < BLURRED_STEPS * table.step;
        // A win that a sample has not found may still occur, unless it is past the cap.
        let is_past_cap = law.cap.is_some_and(|cap| game.money.in_units(win) > cap as f64);
        let is_past_top = is_past_cap || (!law.top_is_uncertain && top_win.is_some_and(|top| top.win < win));
        let is_found = at_least(win) >= 100.0 * table.resolution && (at_least(win) > 0.0 || !law.top_is_uncertain);
        let is_known = is_found || is_past_top;
        WinOdds {
            at_least: win,
            probability: (is_known && !is_blurred).then(|| at_least(win).min(1.0)),
            std_error: 0.0,
        }
    };
    let below_cost = match table.is_binned {
        true => (hit_rate - at_least(cost)).max(0.0),
        false => {
            wins.iter().filter(|p| p.win > 0.0 && p.win < cost).fold(0.0, |sum, p| sum + p.probability).min(hit_rate)
        }
    };
    let percentile = |level: f64| {
        let index = tails[1..].partition_point(|&above| above > (1.0 - level) * (1.0 + 1e-9));
        Percentile { level, win: wins.get(index).map_or(0.0, |prize| prize.win), std_error: 0.0 }
    };
    let z = boundary(0.0, 10.0, &|z| libm::erfc(z / std::f64::consts::SQRT_2) <= 1.0 - confidence);
    let (rtp, index) = (round.mean() / cost, z * round.std_dev() / cost);
    let method = RoundMethod::of(is_sampled, table.is_binned);
    let step = game.money.in_bets(table.step);
    let mut distribution = RoundDistribution {
        method,
        step,
        mean: round.mean(),
        std_dev: round.std_dev(),
        cost,
        rtp,
        hit_rate,
        percentiles: PERCENTILES.map(percentile).into(),
        odds: thresholds.iter().map(odds).collect(),
        top_is_uncertain: law.top_is_uncertain,
        top_win,
        issues: game.warnings().to_vec(),
        rtp_by_win: bands(&wins, cost),
        below_bet_share: if hit_rate > 0.0 { below_cost / hit_rate } else { 0.0 },
        volatility: Volatility { confidence, z, index },
        rtp_bands: rtp_bands(&wins, step, round.mean(), cost, confidence),
        estimated: Vec::new(),
        std_errors: StdErrors::new(),
        fingerprint: game.fingerprint(),
        omitted: table.lost,
        wins: Vec::new(),
    };
    let mut below_bet_error = 0.0;
    if let Some(binned) = BinnedWins::new(game.money, &law, &wins, &tails) {
        below_bet_error = binned.add_errors(&mut distribution);
        // The chance of any win at all does not come from the table.
        distribution
            .odds
            .iter_mut()
            .filter(|odds| odds.at_least == 0.0 || is_any_win(odds.at_least))
            .for_each(|odds| odds.std_error = 0.0);
    }

    let mut estimates = Estimates::default();
    for name in ["wins", "percentiles", "odds", "rtpByWin", "rtpBands"] {
        estimates.add(method != RoundMethod::Exact, name, 0.0);
    }
    estimates.add(method != RoundMethod::Exact, "belowBetShare", below_bet_error);
    let is_mean_estimated = round.is_binned || law.has_sampled_mean;
    estimates.add(is_mean_estimated, "mean", binning.mean());
    estimates.add(is_mean_estimated, "rtp", binning.mean() / cost);
    estimates.add(round.is_binned || is_sampled, "stdDev", round.std_dev_error(&binning));
    estimates.add(round.is_binned || is_sampled, "volatility", z * round.std_dev_error(&binning) / cost);
    estimates.add(is_sampled, "hitRate", 0.0);
    estimates.add(is_sampled || top_error.is_some(), "topWin", top_error.unwrap_or(0.0));
    if top_win.is_none() {
        distribution.omitted += cut_tail(&mut wins, round.square);
    }
    RoundDistribution { wins, estimated: estimates.names, std_errors: estimates.errors, ..distribution }
}

fn bands(wins: &[Prize], cost: f64) -> Vec<WinBand> {
    let mut band = WinBand::default();
    let mut bands = Vec::new();
    let mut end = 1.0;
    for prize in wins.iter().filter(|prize| prize.win > 0.0) {
        while prize.win >= end {
            bands.push(WinBand { to: Some(end), ..band });
            band = WinBand { from: end, ..WinBand::default() };
            end *= if bands.len() % 3 == 2 { 2.5 } else { 2.0 };
        }
        band.probability += prize.probability;
        band.rtp += prize.probability * prize.win / cost;
    }
    bands.push(band);
    bands
}

/// Drops the end of an endless tail, as far as neither the total chance nor the mean `square` notices, and returns its chance.
fn cut_tail(wins: &mut Vec<Prize>, square: f64) -> f64 {
    let (mut chance, mut lost_square) = (0.0, 0.0);
    while let Some(&Prize { win, probability }) = wins.last() {
        lost_square += probability * win * win;
        if chance + probability > 1e-11 || lost_square > 1e-6 * square {
            break;
        }
        chance += probability;
        wins.pop();
    }
    chance
}
