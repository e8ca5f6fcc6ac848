//! The design's `features`: those that are no spins.

use std::fmt::Display;

use serde_json::Value;

use super::awards::{Award, AwardTargets, FeatureKind, Giver};
use super::hold_and_win::{HoldAndWin, HoldAndWinConfig};
use super::prizes::{Prizes, PrizesConfig};
use crate::digest::Digest;
use crate::error::Findings;
use crate::paytable::Symbol;
use crate::paytable::symbols::find;
use crate::read::{Read, Reader};

/// A feature that is no spins.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(untagged))]
pub(crate) enum ListedFeatureConfig {
    Prizes(PrizesConfig),
    HoldAndWin(HoldAndWinConfig),
    /// Stands in for one that could not be read.
    #[cfg_attr(feature = "schema", schemars(skip))]
    Faulty,
}

impl Read for ListedFeatureConfig {
    fn read(value: &mut Value, reader: &mut Reader) -> Option<Self> {
        let read = match reader.tag(value, &["PRIZES", "HOLD_AND_WIN"]) {
            Some("PRIZES") => Read::read(value, reader).map(Self::Prizes),
            Some(_) => Read::read(value, reader).map(Self::HoldAndWin),
            None => None,
        };
        Some(read.unwrap_or(Self::Faulty))
    }
}

#[derive(Debug)]
pub(crate) enum ListedFeature {
    Prizes(Prizes),
    HoldAndWin(HoldAndWin),
}

impl ListedFeatureConfig {
    pub fn kind(&self, symbols: &[Symbol], path: &dyn Display, findings: &mut Findings) -> FeatureKind {
        match self {
            Self::Prizes(config) => FeatureKind::Prizes { draws: config.draws(path, findings) },
            Self::HoldAndWin(config) => find(symbols, &config.symbol, format_args!("{path}.symbolId"), findings)
                .map_or(FeatureKind::Faulty, |coin| FeatureKind::HoldAndWin { coin }),
            Self::Faulty => FeatureKind::Faulty,
        }
    }

    pub fn compile(
        &self,
        targets: &AwardTargets,
        giver: Giver,
        path: &dyn Display,
        findings: &mut Findings,
    ) -> Option<ListedFeature> {
        match self {
            Self::Prizes(config) => config.compile(targets, giver, path, findings).map(ListedFeature::Prizes),
            Self::HoldAndWin(config) => config.compile(targets.money, path, findings).map(ListedFeature::HoldAndWin),
            Self::Faulty => None,
        }
    }
}

impl ListedFeature {
    /// All that it can give.
    pub fn awards(&self) -> Vec<Award> {
        match self {
            Self::Prizes(feature) => {
                let drawn = feature.prizes.iter().zip(feature.odds.weights()).filter(|&(_, &weight)| weight > 0.0);
                drawn.flat_map(|(prize, _)| prize.awards.iter().copied()).collect()
            }
            Self::HoldAndWin(feature) => {
                feature.prizes.iter().map(|prize| prize.1).chain([feature.full_pay]).map(Award::Pay).collect()
            }
        }
    }

    pub fn prize_ids(&self) -> Vec<&str> {
        match self {
            Self::Prizes(feature) => feature.prizes.iter().map(|prize| &*prize.id).collect(),
            Self::HoldAndWin(feature) => feature.prizes.iter().map(|prize| &*prize.0).collect(),
        }
    }

    pub fn digest(&self, digest: &mut Digest) {
        match self {
            Self::Prizes(feature) => feature.digest(digest),
            Self::HoldAndWin(feature) => feature.digest(digest),
        }
    }
}
