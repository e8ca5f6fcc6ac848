//! PRIZES: a wheel, a pick game, a mystery award or fixed jackpots.
//!
//! ```json
//! { "type": "PRIZES", "draws": 3, "replace": false,
//!   "prizes": [{ "id": "TEN", "weight": 4, "award": { "pay": 10 } }, { "id": "COLLECT", "weight": 2, "ends": true }] }
//! ```

use std::fmt::Display;

use super::awards::{self, Award, AwardList, AwardTargets, Giver};
use crate::digest::Digest;
use crate::error::{Code, Findings, msg};
use crate::limits;
use crate::paytable::{Units, bounds, odds_of_list};
use crate::read::declare::{records, tag};
use crate::rng::{Draw, Odds, Site};

tag!(PrizesType = "PRIZES");

records! {
    /// A wheel, a pick game, a mystery award or fixed jackpots.
    pub(crate) struct PrizesConfig {
        /// PRIZES.
        #[allow(dead_code, reason = "the reader goes by it")]
        "type" => kind: PrizesType,
        /// What can be drawn.
        "prizes" => prizes: Vec<PrizeConfig>,
        /// The most draws, unless the award gives a number. Default 1.
        "draws" => draws: Option<u64>,
        /// With false, a weight is a number of boxes, and an opened box is gone. Default true.
        "replace" => replace: Option<bool>,
    }

    /// One thing that a wheel or a pick can give.
    pub(crate) struct PrizeConfig {
        /// Its id, unique in its feature.
        "id" => id: String,
        /// Its share of the total weight is its probability.
        "weight" => weight: f64,
        /// What it gives. Default: nothing.
        "award" => award: Option<AwardList>,
        /// Whether no draw follows it. Default false.
        "ends" => ends: Option<bool>,
    }
}

#[derive(Debug)]
pub(crate) struct Prizes {
    pub prizes: Vec<Prize>,
    pub odds: Odds,
    pub replace: bool,
}

#[derive(Debug)]
pub(crate) struct Prize {
    pub id: String,
    pub awards: Vec<Award>,
    pub ends: bool,
}

/// Checks the ids and the weights of a feature's prizes, and returns their odds.
pub(super) fn odds(prizes: &[(&str, f64)], path: &dyn Display, findings: &mut Findings) -> Option<Odds> {
    if prizes.is_empty() {
        findings.error(Code::Missing, path, msg!("List at least one prize."));
        return None;
    }
    odds_of_list(prizes, limits::ODDS, path, findings)
}

impl PrizesConfig {
    pub fn draws(&self, path: &dyn Display, findings: &mut Findings) -> u32 {
        bounds::within(self.draws.unwrap_or(1), 1, limits::AWARD, format_args!("{path}.draws"), findings).unwrap_or(1)
            as u32
    }

    pub fn compile(
        &self,
        targets: &AwardTargets,
        giver: Giver,
        path: &dyn Display,
        findings: &mut Findings,
    ) -> Option<Prizes> {
        let (path, replace) = (format_args!("{path}.prizes"), self.replace.unwrap_or(true));
        let odds =
            odds(&self.prizes.iter().map(|prize| (&*prize.id, prize.weight)).collect::<Vec<_>>(), &path, findings)?;
        let mut prizes = Vec::new();
        for (index, PrizeConfig { id, weight, award, ends }) in self.prizes.iter().enumerate() {
            if !replace && weight.fract() != 0.0 {
                let text =
                    msg!("With replace false a weight is a number of boxes. Write a whole number, not {0}.", weight);
                findings.error(Code::Conflict, format_args!("{path}[{index}].weight"), text);
            }
            let compile =
                |award: &AwardList| award.compile(targets, giver, &format_args!("{path}[{index}].award"), findings);
            prizes.push(Prize {
                id: id.clone(),
                awards: award.as_ref().map(compile).unwrap_or_default(),
                ends: *ends == Some(true),
            });
        }
        if !replace {
            bounds::within(odds.weights().iter().sum::<f64>() as u64, 0, limits::BOXES, path, findings)?;
        }
        Some(Prizes { prizes, odds, replace })
    }
}

impl Prizes {
    /// Lists the prizes of up to `draws` draws in `drawn`, and returns their pay. It stops once that has reached `room`.
    pub fn play(&self, draws: u32, room: Units, draw: &mut dyn Draw, drawn: &mut Vec<usize>) -> Units {
        let mut boxes: Vec<usize> =
            self.odds.weights().iter().filter(|_| !self.replace).map(|&weight| weight as usize).collect();
        let mut pay: Units = 0;
        for _ in 0..draws {
            let index = match boxes.iter().sum() {
                _ if self.replace => draw.weighted(Site::Prize, &self.odds),
                0 => break,
                closed => open(&mut boxes, draw.even(Site::Prize, closed)),
            };
            drawn.push(index);
            pay = pay.saturating_add(awards::total_pay(self.prizes[index].awards.iter().copied()));
            if self.prizes[index].ends || pay >= room {
                break;
            }
        }
        pay
    }

    pub fn digest(&self, digest: &mut Digest) {
        digest.bytes("PRIZES").weights(self.odds.weights()).number(self.replace.into());
        self.prizes
            .iter()
            .for_each(|prize| awards::digest(&prize.awards, digest.bytes(&prize.id).number(prize.ends.into())));
    }
}

/// Takes the box with this number from those that each prize has left, and returns its prize.
fn open(boxes: &mut [usize], number: usize) -> usize {
    let mut passed = 0;
    let holds_it = |count: &usize| {
        passed += count;
        number < passed
    };
    let index = boxes.iter().position(holds_it).unwrap_or(0);
    boxes[index] -= 1;
    index
}
