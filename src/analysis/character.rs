//! The few figures by which a game feels as it does, to hold a weighted game against its game of chance.

use super::law::laws;
use super::round_errors::BinnedWins;
use super::round_law::RoundLaw;
use super::std_errors::{StdErrors, sampling_error};
use crate::error::Result;
use crate::game::{Game, Mode};
use crate::output::output;

output! {
    /// The main figures of one mode.
    pub struct Character {
        /// All wins ÷ all stakes.
        pub rtp: f64,
        /// The share of paid spins that pay; null without a paid spin.
        pub hit_rate: Option<f64>,
        /// The share of rounds that have a feature.
        pub trigger_rate: f64,
        /// Of a round's win ÷ its cost.
        pub std_dev: f64,
        /// The chance of 100× the bet or more.
        pub at_least_100: f64,
        /// The chance of 1,000× or more.
        pub at_least_1000: f64,
        /// The chance of the cap; null without one.
        pub at_cap: Option<f64>,
        /// The standard error of each of these figures that is not exact.
        pub std_errors: StdErrors,
    }
}

/// A mode's rounds, as `analyze` and `roundDistribution` have them.
pub(crate) struct RoundOdds {
    pub character: Character,
    /// The mean win after the paid spin, × bet, in a round that has a feature.
    pub feature_value: f64,
    laws: Vec<RoundLaw>,
}

impl RoundOdds {
    pub fn new(game: &Game, mode: &Mode) -> Result<Self> {
        let laws = laws(game, None, mode, None)?;
        let at_least = |law: &RoundLaw, win: f64| {
            law.wins
                .entries
                .iter()
                .filter(|entry| entry.0 >= game.money.in_units(win))
                .fold(0.0, |sum, entry| sum + entry.1)
        };
        let mut std_errors = StdErrors::new();
        let RoundLaw { round, binning, is_sampled, has_sampled_mean, .. } = laws[0];
        let (wins, tails) = laws[0].prizes(game.money);
        let binned = BinnedWins::new(game.money, &laws[0], &wins, &tails);
        let across = |win: f64| binned.as_ref().map(|binned| binned.across(win));
        let if_binned = |error: f64| round.is_binned.then_some(error);
        let mut figure = |name, is_sampled: bool, binning_error: Option<f64>, of: &dyn Fn(&RoundLaw) -> f64| {
            // What no replicate has found is known to no better than its own size.
            let is_unseen = is_sampled && laws[1..].iter().all(|law| of(law) == 0.0);
            let error = if is_unseen { of(&laws[0]) } else { sampling_error(&laws[1..], of) };
            if is_sampled || binning_error.is_some() {
                std_errors.insert(name, error + binning_error.unwrap_or(0.0));
            }
            of(&laws[0])
        };
        let has_sampled_trigger = laws.iter().any(|law| (law.round.trigger - round.trigger).abs() > 1e-12);
        let (rtp_error, std_dev_error) = (binning.mean() / mode.cost, round.std_dev_error(&binning) / mode.cost);
        // A rare cap is lost in the noise of the table of wins, but not as the top win.
        let cap = mode.cap.map(|cap| game.money.in_bets(cap as f64));
        let top_at_cap = |law: &RoundLaw| law.top_win.filter(|top| Some(top.win) == cap);
        let at_cap = |law: &RoundLaw| top_at_cap(law).map_or(law.round.at_cap, |top| top.probability);
        let cap_error = top_at_cap(&laws[0]).map_or(if_binned(binning.at_cap), |_| laws[0].top_error);
        let character = Character {
            rtp: figure("rtp", has_sampled_mean, if_binned(rtp_error), &|law| law.round.mean() / mode.cost),
            hit_rate: mode.paid_state().map(|_| figure("hitRate", is_sampled, None, &|law| law.round.hit)),
            trigger_rate: figure("triggerRate", has_sampled_trigger, None, &|law| law.round.trigger),
            std_dev: figure("stdDev", is_sampled, if_binned(std_dev_error), &|law| law.round.std_dev() / mode.cost),
            at_least_100: figure("atLeast100", is_sampled, across(100.0), &|law| at_least(law, 100.0)),
            at_least_1000: figure("atLeast1000", is_sampled, across(1000.0), &|law| at_least(law, 1000.0)),
            at_cap: cap.map(|_| figure("atCap", is_sampled, cap_error, &at_cap)),
            std_errors,
        };
        Ok(Self { character, feature_value: if round.trigger > 0.0 { round.free / round.trigger } else { 0.0 }, laws })
    }

    /// The chance of the rounds, with a feature or without, that win from `least` to `most` units. `None` unless it is
    /// known to within a twentieth.
    pub fn chance(&self, has_feature: bool, (least, most): (f64, f64)) -> Option<f64> {
        let of = |law: &RoundLaw| {
            law.by_kind()[usize::from(has_feature)]
                .iter()
                .filter(|entry| (least..=most).contains(&entry.0))
                .fold(0.0, |sum, entry| sum + entry.1)
        };
        let (law, chance) = (&self.laws[0], of(&self.laws[0]));
        let is_blurred = has_feature
            && law.wins.is_binned
            && most - least < 10.0 * law.wins.step
            && law.cap.is_none_or(|cap| least < cap as f64);
        (chance > 100.0 * law.wins.resolution && sampling_error(&self.laws[1..], &of) < 0.05 * chance && !is_blurred)
            .then_some(chance)
    }
}
