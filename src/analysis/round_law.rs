//! The distribution of a round's win with its moments, as any kind of game gives it.

use super::lattice::Spins;
use super::pricer::RoundMoments;
use super::top::Prize;
use super::wins::Wins;
use crate::game::{Money, Units};

#[derive(Default)]
pub(super) struct RoundLaw {
    pub wins: Wins,
    pub round: RoundMoments,
    /// Bounds on what binning does to those.
    pub binning: RoundMoments,
    /// The first spins, of which those without an award are whole rounds and are not binned.
    pub first: Spins,
    /// The chance of any win, and the smallest pay that can be part of one.
    pub hit_rate: f64,
    pub least_pay: Option<Units>,
    /// With the error of its chance, if a table only estimates that.
    pub top_win: Option<Prize>,
    pub top_error: Option<f64>,
    pub top_is_uncertain: bool,
    pub cap: Option<Units>,
    pub cost: f64,
    pub is_sampled: bool,
    pub has_sampled_mean: bool,
}

impl RoundLaw {
    /// Each win, × bet, with its chance; and the chance of each win or more, with a last 0.
    pub fn prizes(&self, money: Money) -> (Vec<Prize>, Vec<f64>) {
        let prize = |&(win, probability): &(f64, f64)| Prize { win: money.in_bets(win), probability };
        let wins: Vec<Prize> = self.wins.entries.iter().map(prize).collect();
        // Summing from the far end keeps small chances precise.
        let mut tails = vec![0.0; wins.len() + 1];
        for (index, prize) in wins.iter().enumerate().rev() {
            tails[index] = tails[index + 1] + prize.probability;
        }
        (wins, tails)
    }

    /// The chance of each win in units: of the rounds without a feature, and of those with one.
    pub fn by_kind(&self) -> [Vec<(f64, f64)>; 2] {
        let plain =
            self.first.iter().take_while(|spin| spin.award == 0).map(|spin| (spin.pay as f64, spin.probability));
        [plain.collect(), self.wins.with_features.clone()]
    }
}
