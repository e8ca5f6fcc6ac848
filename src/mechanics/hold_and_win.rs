//! HOLD_AND_WIN: coins stay while the empty cells respin, and each new coin sets the respins back.
//!
//! ```json
//! { "type": "HOLD_AND_WIN", "symbolId": "COIN", "chance": { "0": 0.07, "12": 0.03 }, "respins": 3, "fullPay": 500,
//!   "prizes": [{ "id": "ONE", "weight": 9, "pay": 1 }, { "id": "MINI", "weight": 1, "pay": 20 }] }
//! ```

use std::fmt::Display;

use super::awards::Given;
use crate::digest::Digest;
use crate::error::{Code, Findings, figure, msg};
use crate::limits;
use crate::paytable::{CellSet, Money, Units, bounds};
use crate::read::Keyed;
use crate::read::declare::{either, records, tag};
use crate::rng::{Draw, Odds, Site};

const DEFAULT_RESPINS: u64 = 3;

tag!(HoldAndWinType = "HOLD_AND_WIN");

records! {
    /// Coins stay while the empty cells respin.
    pub(crate) struct HoldAndWinConfig {
        /// HOLD_AND_WIN.
        #[allow(dead_code, reason = "the reader goes by it")]
        "type" => kind: HoldAndWinType,
        /// The coin. The feature starts with its cells on the board that triggers it.
        "symbolId" => symbol: String,
        /// Each coin draws one of these.
        "prizes" => prizes: Vec<CoinPrizeConfig>,
        /// The chance that an empty cell gets a coin in a respin.
        "chance" => chance: CoinChance,
        /// The respins at the start, and after each with a new coin. Default 3.
        "respins" => respins: Option<u64>,
        /// What a full grid adds, × bet. Default 0.
        "fullPay" => full_pay: Option<f64>,
    }

    /// What a coin can be worth.
    pub(crate) struct CoinPrizeConfig {
        /// Its id, unique in its feature.
        "id" => id: String,
        /// Its share of the total weight is its probability.
        "weight" => weight: f64,
        /// × bet.
        "pay" => pay: f64,
    }
}

either! {
    /// A chance from 0 to 1: by the count of coins held before the respin, or the same for every count.
    CoinChance { ByCount(Keyed<f64>) if is_object, Fixed(f64) }
}

#[derive(Debug)]
pub(crate) struct HoldAndWin {
    /// Each id with its pay.
    pub prizes: Vec<(String, Units)>,
    pub odds: Odds,
    /// For each count of coins up to the last that is listed: the odds of no coin and of a coin.
    landing: Vec<Odds>,
    pub respins: u32,
    pub full_pay: Units,
}

/// What one feature did.
#[derive(Clone, Debug, Default)]
pub(crate) struct Respins {
    /// The cell and the prize of each coin, in the order in which they came.
    pub coins: Vec<(usize, usize)>,
    /// At the start and after each respin: the number of coins, and the respins that are left.
    pub stages: Vec<(usize, u32)>,
    pub is_full: bool,
}

impl HoldAndWinConfig {
    pub fn compile(&self, money: Money, path: &dyn Display, findings: &mut Findings) -> Option<HoldAndWin> {
        let landing = self.chance.compile(&format_args!("{path}.chance"), findings);
        let respins = self.respins.unwrap_or(DEFAULT_RESPINS);
        let respins = bounds::within(respins, 1, limits::AWARD, format_args!("{path}.respins"), findings);
        let full_pay = money.units(self.full_pay.unwrap_or(0.0), format_args!("{path}.fullPay"), findings);
        let weights: Vec<_> = self.prizes.iter().map(|prize| (&*prize.id, prize.weight)).collect();
        let odds = super::prizes::odds(&weights, &format_args!("{path}.prizes"), findings)?;
        let prize = |(index, prize): (usize, &CoinPrizeConfig)| {
            (
                prize.id.clone(),
                money.units(prize.pay, format_args!("{path}.prizes[{index}].pay"), findings).unwrap_or(0),
            )
        };
        let prizes = self.prizes.iter().enumerate().map(prize).collect();
        Some(HoldAndWin { prizes, odds, landing, respins: respins? as u32, full_pay: full_pay? })
    }
}

impl CoinChance {
    fn compile(&self, path: &dyn Display, findings: &mut Findings) -> Vec<Odds> {
        let checked = |chance: f64, path: &dyn Display, findings: &mut Findings| {
            if !(0.0..=1.0).contains(&chance) {
                findings.error(
                    Code::InvalidValue,
                    path,
                    msg!("A chance is from 0 to 1, such as 0.05 for 5%, not {0}.", chance),
                );
            }
            chance.clamp(0.0, 1.0)
        };
        let mut listed = vec![None];
        match self {
            Self::Fixed(chance) => listed[0] = Some(checked(*chance, path, findings)),
            Self::ByCount(Keyed(entries)) if entries.is_empty() => {
                findings.error(Code::Missing, path, msg!("List a chance for at least one count of coins."));
            }
            Self::ByCount(Keyed(entries)) => {
                for (key, chance) in entries {
                    let path = format_args!("{path}.{key}");
                    let chance = checked(*chance, &path, findings);
                    let Ok(count) = key.trim().parse::<usize>() else {
                        findings.error(
                            Code::InvalidValue,
                            path,
                            msg!("The key \"{0}\" is no count. Write a whole number from 0.", key),
                        );
                        continue;
                    };
                    listed.resize(listed.len().max(count.min(limits::CELLS) + 1), None);
                    if listed.get_mut(count).is_some_and(|entry| entry.replace(chance).is_some()) {
                        findings.error(
                            Code::DuplicateKey,
                            path,
                            msg!("The count {0} is listed twice. Keep one.", count),
                        );
                    }
                }
            }
        }
        let mut last = 0.0;
        // The operator's generator goes by decimals, so 1 − 0.07 must be 0.93.
        let odds = |chance: Option<f64>| {
            last = chance.unwrap_or(last);
            Odds::new(vec![figure(1.0 - last, 15), last])
        };
        listed.into_iter().map(odds).collect()
    }
}

impl HoldAndWin {
    fn landing(&self, held: usize) -> &Odds {
        &self.landing[held.min(self.landing.len() - 1)]
    }

    pub fn chance(&self, held: usize) -> f64 {
        self.landing(held).weights()[1]
    }

    /// Plays the feature from `held` coins on a grid, and returns its pay. It stops once that has reached `room`.
    ///
    /// The order of the draws is part of every replay token: the cell of each first coin that the board does not show;
    /// the prize of each first coin; then in each respin every empty cell, reel by reel, a new coin with its prize.
    pub fn play(&self, held: usize, start: &Given, room: Units, draw: &mut dyn Draw, record: &mut Respins) -> Units {
        let mut coins: u128 = start.coins.each().take(held).map(u128::of_cell).sum();
        while coins.size() < held {
            let empty = start.grid & !coins;
            coins |= empty.each().nth(draw.even(Site::Layout, empty.size())).map_or(0, u128::of_cell);
        }
        record.coins.clear();
        record.stages.clear();
        record.coins.extend(coins.each().map(|cell| (cell, draw.weighted(Site::Prize, &self.odds))));
        let (mut left, mut pay, mut paid) = (self.respins, 0, 0);
        loop {
            pay = record.coins[paid..].iter().map(|&(_, prize)| self.prizes[prize].1).fold(pay, u64::saturating_add);
            paid = record.coins.len();
            record.is_full = coins == start.grid;
            if record.is_full || pay >= room {
                left = 0;
            }
            record.stages.push((paid, left));
            if left == 0 {
                return pay.saturating_add(if record.is_full { self.full_pay } else { 0 });
            }
            for cell in (start.grid & !coins).each() {
                if draw.weighted(Site::Coin, self.landing(paid)) == 1 {
                    coins |= u128::of_cell(cell);
                    record.coins.push((cell, draw.weighted(Site::Prize, &self.odds)));
                }
            }
            left = if record.coins.len() > paid { self.respins } else { left - 1 };
        }
    }

    /// The chance of ending with each number of coins, from 0.
    ///
    /// The chain over (coins, respins left) needs only its states with all respins left: from each, either that many
    /// respins miss, or the first that does not adds a binomial number of coins.
    pub fn final_counts(&self, held: usize, cells: usize) -> Vec<f64> {
        let mut chances = vec![0.0; cells + 1];
        chances[held] = 1.0;
        for coins in held..cells {
            let (chance, empty) = (self.chance(coins), cells - coins);
            let miss = libm::pow(1.0 - chance, empty as f64);
            let respins: f64 = (0..self.respins).map(|missed| libm::pow(miss, missed.into())).sum();
            let mut choices = 1.0;
            for new in 1..=empty {
                choices *= (empty + 1 - new) as f64 / new as f64;
                let lands = choices * libm::pow(chance, new as f64) * libm::pow(1.0 - chance, (empty - new) as f64);
                chances[coins + new] += chances[coins] * respins * lands;
            }
            chances[coins] *= libm::pow(miss, self.respins.into());
        }
        chances
    }

    pub fn digest(&self, digest: &mut Digest) {
        digest.bytes("HOLD_AND_WIN").weights(self.odds.weights()).number(self.respins.into()).number(self.full_pay);
        self.prizes.iter().for_each(|(id, pay)| _ = digest.bytes(id).number(*pay));
        self.landing.iter().for_each(|odds| _ = digest.weights(odds.weights()));
    }
}
