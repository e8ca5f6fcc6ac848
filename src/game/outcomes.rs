//! The outcome tables.

use std::sync::Arc;

use super::{Boards, OutcomeType, State, Units, Win};
use crate::mechanics::awards::FeatureId;

/// The weighted outcomes of one state's spins, or of one mode's rounds.
#[derive(Clone, Debug, Default)]
pub(crate) struct Table {
    pub outcomes: Vec<Outcome>,
    /// Above 0 unless there are no outcomes.
    pub total_weight: f64,
    /// Whether any outcome is a FEATURE, of whatever weight. If so, no other outcome's board triggers.
    pub has_feature: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Outcome {
    pub state: State,
    /// Its place in the design's table.
    pub index: usize,
    pub id: String,
    pub name: Option<String>,
    pub kind: OutcomeType,
    pub weight: f64,
    pub shape: Shape,
    /// In a round table: where that is written, and the first feature of its rounds if it names one.
    pub round_table: Option<Arc<str>>,
    pub feature: Option<FeatureId>,
}

/// What an outcome pays, before the free multiplier, and where its boards come from.
#[derive(Clone, Debug)]
pub(crate) enum Shape {
    /// Built to order: `win` and no other event. Without one it is a LOSS or a FEATURE.
    Built {
        pay: Units,
        win: Option<Win>,
        /// The outcome has a pattern and only a `winConfig`, so the log labels its boards LEGACY.
        legacy: bool,
    },
    /// Patterns, shown as written and never evaluated. Their size need not be the grid's.
    Written { pay: Units, boards: Boards },
    /// Drawn from a pool of boards whose value is in the range.
    Range(Range),
}

/// An inclusive range of board values, in units that need not be whole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Range {
    pub min: f64,
    pub max: Option<f64>,
}

impl Range {
    /// What the range is meant to pay: its midpoint, or an open range's minimum.
    pub fn target(self) -> f64 {
        self.max.map_or(self.min, |max| (self.min + max) / 2.0)
    }
}

impl Table {
    pub fn probability(&self, outcome: &Outcome) -> f64 {
        outcome.weight / self.total_weight
    }

    pub fn odds(&self) -> crate::rng::Odds {
        crate::rng::Odds::new(self.outcomes.iter().map(|outcome| outcome.weight).collect())
    }

    pub fn ranges(&self) -> impl Iterator<Item = (&Outcome, Range)> {
        self.outcomes.iter().filter_map(|outcome| Some((outcome, outcome.range()?)))
    }
}

impl Outcome {
    pub fn is_feature(&self) -> bool {
        self.kind == OutcomeType::Feature
    }

    pub fn range(&self) -> Option<Range> {
        if let Shape::Range(range) = self.shape { Some(range) } else { None }
    }

    pub fn fixed_pay(&self) -> Option<Units> {
        match self.shape {
            Shape::Built { pay, .. } | Shape::Written { pay, .. } => Some(pay),
            Shape::Range(_) => None,
        }
    }

    /// Its place in the design, for an issue.
    pub fn path(&self) -> String {
        match &self.round_table {
            Some(table) => format!("{table}.outcomes[{}]", self.index),
            None => format!("outcomeTables.{}.outcomes[{}]", self.state, self.index),
        }
    }
}
