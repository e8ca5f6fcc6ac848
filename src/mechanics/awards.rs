//! What a trigger, a prize or a bet mode gives: a pay, more spins, or a feature.
//!
//! ```json
//! [{ "pay": 5 }, { "feature": "FREE", "spins": 10, "multiplier": 2 }, { "spins": 5 }, { "feature": "WHEEL", "draws": 2 }]
//! ```

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use crate::digest::Digest;
use crate::error::{Code, Findings, Message, listed, msg};
use crate::limits;
use crate::paytable::{CellSet, Money, SymbolId, Units, bounds};
use crate::read::declare::{either, records};
use crate::read::{misspelt, required};

records! {
    /// A pay, a retrigger or a feature.
    pub(crate) struct AwardConfig {
        /// A pay, × bet. It is never multiplied.
        "pay" => pay: Option<f64>,
        /// A pay in coins. It is never multiplied.
        "payCoins" => pay_coins: Option<f64>,
        /// The state or the feature to start.
        "feature" => feature: Option<String>,
        /// The spins of a state's feature. Without `feature`, more spins in the running one.
        "spins" => spins: Option<u64>,
        /// On the spins of a state's feature, on top of the state's own. Default 1.
        "multiplier" => multiplier: Option<u64>,
        /// The draws of a PRIZES feature, in place of its own number.
        "draws" => draws: Option<u64>,
        /// The coins with which a HOLD_AND_WIN starts. Required where no board triggers it.
        "held" => held: Option<u64>,
    }
}

either! {
    /// One award, or a list of them, which may be empty.
    AwardList { Several(Vec<AwardConfig>) if is_array, One(AwardConfig) }
}

/// A state that is played as a feature, or one of the design's `features`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum FeatureId {
    State(u8),
    Listed(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Award {
    Retrigger(u32),
    Pay(Units),
    Spins {
        state: u8,
        spins: u32,
        multiplier: u32,
    },
    Prizes {
        feature: u8,
        draws: u32,
    },
    /// A board fills in `cells`, and `held` if the design does not. Without one, `cells` stays 0 for BASE's grid.
    HoldAndWin {
        feature: u8,
        coin: SymbolId,
        held: Option<u8>,
        cells: u8,
    },
}

/// An award, with what a board says of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Given {
    pub award: Award,
    /// The cells that gave it, and the falls before their board.
    pub cells: u128,
    pub depth: u16,
    /// For HOLD_AND_WIN: the cells that show a coin, all those of the board, and the height of its tallest reel.
    pub coins: u128,
    pub grid: u128,
    pub rows: u8,
}

impl Default for Given {
    fn default() -> Self {
        Self::without_board(Award::Pay(0))
    }
}

impl Given {
    pub fn without_board(award: Award) -> Self {
        Self { award, cells: 0, depth: 0, coins: 0, grid: 0, rows: 0 }
    }

    /// `showing` gives the cells of some symbols, a bit each.
    pub fn by_board(award: Award, cells: u128, rows: usize, showing: &dyn Fn(u64) -> u128) -> Self {
        let Award::HoldAndWin { coin, .. } = award else { return Self { cells, ..Self::without_board(award) } };
        let (coins, grid) = (showing(1 << coin), showing(u64::MAX));
        Self { award: award.on_board(coins.size(), grid.size()), cells, depth: 0, coins, grid, rows: rows as u8 }
    }
}

impl Award {
    pub fn feature(self) -> Option<FeatureId> {
        match self {
            Self::Spins { state, .. } => Some(FeatureId::State(state)),
            Self::Prizes { feature, .. } | Self::HoldAndWin { feature, .. } => Some(FeatureId::Listed(feature)),
            Self::Retrigger(_) | Self::Pay(_) => None,
        }
    }

    pub fn pay(self) -> Units {
        if let Self::Pay(pay) = self { pay } else { 0 }
    }

    /// As it is given by a board of `cells` that shows `coins`.
    pub fn on_board(self, coins: usize, cells: usize) -> Self {
        let Self::HoldAndWin { feature, coin, held, .. } = self else { return self };
        Self::HoldAndWin { feature, coin, held: held.or(Some(coins as u8)), cells: cells as u8 }
    }
}

pub(crate) fn total_pay(awards: impl Iterator<Item = Award>) -> Units {
    awards.map(Award::pay).fold(0, u64::saturating_add)
}

/// Puts awards in one order, with their pays added up. Retriggers keep theirs, since a limit takes the first.
pub(crate) fn canonical(awards: &mut Vec<Award>) {
    let pay = total_pay(awards.iter().copied());
    awards.retain(|award| !matches!(award, Award::Pay(_)));
    awards.extend((pay > 0).then_some(Award::Pay(pay)));
    tiny_sort::stable::sort_by_key(awards, |award| award.feature().map(|_| *award));
}

pub(crate) fn digest(awards: &[Award], digest: &mut Digest) {
    digest.number(awards.len() as u64);
    for &award in awards {
        let numbers: [u64; 4] = match award {
            Award::Retrigger(spins) => [0, spins.into(), 0, 0],
            Award::Pay(pay) => [1, pay, 0, 0],
            Award::Spins { state, spins, multiplier } => [2, state.into(), spins.into(), multiplier.into()],
            Award::Prizes { feature, draws } => [3, feature.into(), draws.into(), 0],
            Award::HoldAndWin { feature, coin, held, .. } => {
                [4, feature.into(), coin.into(), held.map_or(u64::MAX, u64::from)]
            }
        };
        digest.numbers(&numbers);
    }
}

/// What an award must know of the feature that it names.
#[derive(Clone, Copy)]
pub(crate) enum FeatureKind {
    Prizes { draws: u32 },
    HoldAndWin { coin: SymbolId },
    Faulty,
}

/// All that an award can name.
pub(crate) struct AwardTargets<'a> {
    pub states: &'a [String],
    pub features: Vec<(&'a str, FeatureKind)>,
    pub money: Money,
}

/// What gives an award.
#[derive(Clone, Copy)]
pub(crate) enum Giver {
    /// A trigger, on a board of at least this many cells.
    Board(usize),
    /// A prize or a mode. It has the cells of BASE's grid, if its heights are fixed.
    Other(Option<usize>),
}

/// The message that `typed` is none of the `known` states or features.
pub(crate) fn unknown_name<'a>(typed: &str, known: impl Iterator<Item = &'a str> + Clone) -> Message {
    match misspelt(typed, known.clone()) {
        Some(meant) => {
            msg!("Nothing is named \"{0}\". Did you mean \"{1}\"? Choose from: {2}.", typed, meant, listed(known))
        }
        None => msg!("Nothing is named \"{0}\". Choose from: {1}.", typed, listed(known)),
    }
}

impl AwardList {
    /// Leaves out what is faulty.
    pub fn compile(
        &self,
        targets: &AwardTargets,
        giver: Giver,
        path: &dyn Display,
        findings: &mut Findings,
    ) -> Vec<Award> {
        let mut awards = Vec::new();
        match self {
            Self::One(config) => config.compile(targets, giver, path, &mut awards, findings),
            Self::Several(list) if bounds::at_most(list.len(), limits::AWARDS, path, findings) => {
                for (index, config) in list.iter().enumerate() {
                    config.compile(targets, giver, &format_args!("{path}[{index}]"), &mut awards, findings);
                }
            }
            Self::Several(_) => {}
        }
        awards
    }
}

impl AwardConfig {
    fn compile(
        &self,
        targets: &AwardTargets,
        giver: Giver,
        path: &dyn Display,
        awards: &mut Vec<Award>,
        findings: &mut Findings,
    ) {
        let money = targets.money;
        let in_bets = self.pay.and_then(|pay| money.units(pay, format_args!("{path}.pay"), findings));
        let in_coins = self.pay_coins.and_then(|pay| Money::coin_units(pay, format_args!("{path}.payCoins"), findings));
        awards.extend([in_bets, in_coins].into_iter().flatten().filter(|&pay| pay > 0).map(Award::Pay));
        if self.pay.is_none() && self.pay_coins.is_none() && self.feature.is_none() && self.spins.is_none() {
            findings.error(
                Code::Missing,
                path,
                msg!("Give this award a pay, payCoins, spins or a feature. For no award, write []."),
            );
            return;
        }
        let Some((award, takes)) = self.further(targets, giver, path, findings) else { return };
        awards.extend(award);
        let fields =
            [("spins", self.spins), ("multiplier", self.multiplier), ("draws", self.draws), ("held", self.held)];
        for (key, _) in fields.into_iter().filter(|(key, value)| value.is_some() && !takes.contains(key)) {
            let text = match &self.feature {
                Some(name) => msg!("An award of {0} takes no {1}. Remove it.", name, key),
                None => msg!("An award without a feature takes no {0}. Name the feature, or remove it.", key),
            };
            findings.error(Code::Conflict, format_args!("{path}.{key}"), text);
        }
    }

    /// What it gives besides a pay, and the fields that this takes.
    fn further(
        &self,
        targets: &AwardTargets,
        giver: Giver,
        path: &dyn Display,
        findings: &mut Findings,
    ) -> Option<(Option<Award>, &'static [&'static str])> {
        let number = |n, key: &str, findings: &mut Findings| {
            bounds::within(n, 1, limits::AWARD, format_args!("{path}.{key}"), findings).map(|n| n as u32)
        };
        let Some(name) = &self.feature else {
            let Some(spins) = self.spins else { return Some((None, &[])) };
            if let Giver::Other(_) = giver {
                let text = msg!(
                    "Only a trigger can add spins to a running feature. Name the state of a new one in \"feature\"."
                );
                findings.error(Code::Conflict, format_args!("{path}.spins"), text);
                return None;
            }
            return Some((Some(Award::Retrigger(number(spins, "spins", findings)?)), &["spins"]));
        };
        if let Some(state) = targets.states.iter().position(|state| state == name) {
            let Some(spins) = self.spins else {
                findings.error(Code::Missing, format_args!("{path}.spins"), required("spins"));
                return None;
            };
            let multiplier = bounds::factor(self.multiplier, format_args!("{path}.multiplier"), findings) as u32;
            let award = Award::Spins { state: state as u8, spins: number(spins, "spins", findings)?, multiplier };
            return Some((Some(award), &["spins", "multiplier"]));
        }
        let Some(index) = targets.features.iter().position(|(known, _)| known == name) else {
            let known =
                targets.states.iter().map(String::as_str).chain(targets.features.iter().map(|feature| feature.0));
            findings.error(Code::UnknownFeature, format_args!("{path}.feature"), unknown_name(name, known));
            return None;
        };
        let feature = index as u8;
        match targets.features[index].1 {
            FeatureKind::Prizes { draws } => {
                let draws = self.draws.map_or(Some(draws), |draws| number(draws, "draws", findings))?;
                Some((Some(Award::Prizes { feature, draws }), &["draws"]))
            }
            FeatureKind::HoldAndWin { coin } => {
                let text = match (giver, self.held) {
                    (Giver::Other(None), _) => msg!(
                        "Without a board, {0} is played on the grid of BASE, whose heights are drawn. Fix them, or let a trigger start it.",
                        name
                    ),
                    (Giver::Other(_), None) => {
                        msg!("No board starts {0} here. Add held: the coins that it starts with.", name)
                    }
                    (Giver::Board(cells) | Giver::Other(Some(cells)), Some(held)) if held > cells as u64 => {
                        msg!(
                            "The grid can have as few as {0} cells, which cannot hold {1} coins. Lower it.",
                            cells,
                            held
                        )
                    }
                    (_, held) => {
                        let held = held.map(|held| held as u8);
                        return Some((Some(Award::HoldAndWin { feature, coin, held, cells: 0 }), &["held"]));
                    }
                };
                findings.error(Code::Conflict, format_args!("{path}.held"), text);
                None
            }
            FeatureKind::Faulty => None,
        }
    }
}
