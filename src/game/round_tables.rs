//! Checks and compiles `roundTables`.

use std::sync::Arc;

use super::{Game, Mode, Outcome, Table, tables};
use crate::design::Design;
use crate::error::{Code, Findings, msg};
use crate::mechanics::awards::{Award, FeatureId, unknown_name};

pub(super) fn compile(game: &mut Game, design: &Design, findings: &mut Findings) {
    for (id, config) in
        design.round_tables.iter().flat_map(|tables| &tables.0).filter(|(_, table)| !table.outcomes.is_empty())
    {
        let path = format!("roundTables.{id}");
        let Some(place) = game.modes.iter().position(|mode| mode.id == *id) else {
            findings.error(Code::UnknownFeature, path, game.unknown_mode(id));
            continue;
        };
        let mut table = tables::of_rounds(config, &path, game.money, findings);
        let first = game.first_features(&game.modes[place]);
        for outcome in &mut table.outcomes {
            outcome.feature =
                feature(game, &first, outcome, config.outcomes[outcome.index].feature.as_deref(), findings);
        }
        game.modes[place].table = Arc::new(table);
    }
}

/// The first feature of an outcome's rounds, if it names one.
fn feature(
    game: &Game,
    first: &[FeatureId],
    outcome: &Outcome,
    name: Option<&str>,
    findings: &mut Findings,
) -> Option<FeatureId> {
    let (names, path) = (first.iter().map(|&feature| game.feature_name(feature)), outcome.path());
    if outcome.is_feature() && first.is_empty() {
        findings.error(
            Code::Conflict,
            format_args!("{path}.type"),
            msg!("No round of this mode starts a feature. Change the type."),
        );
        return None;
    }
    let name = name?;
    let place = names.clone().position(|known| known == name);
    if !outcome.is_feature() {
        findings.error(
            Code::Conflict,
            format_args!("{path}.feature"),
            msg!("Only an outcome of the type FEATURE can name one. Change the type, or remove this."),
        );
    } else if place.is_none() {
        findings.error(Code::UnknownFeature, format_args!("{path}.feature"), unknown_name(name, names));
    }
    place.map(|place| first[place])
}

impl Mode {
    pub fn has_table(&self) -> bool {
        !self.table.outcomes.is_empty()
    }
}

impl Game {
    /// The features with which a mode's round can begin.
    pub(crate) fn first_features(&self, mode: &Mode) -> Vec<FeatureId> {
        let awards = self.first_awards(mode).into_iter().filter_map(Award::feature);
        let awards = awards.take(if mode.paid_state().is_some() { usize::MAX } else { 1 });
        awards.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
    }

    /// Whether its spin tables were weighted from its own odds, so that the midpoints of their ranges aim at nothing.
    pub(crate) fn is_bridged(&self) -> bool {
        self.design()["outcomeTables"]["_weightedByChance"] == true
    }

    /// The same rules without any table.
    pub(crate) fn by_chance(&self) -> Self {
        let mut game = self.clone();
        game.states.iter_mut().for_each(|state| state.table = Table::default());
        game.modes.iter_mut().for_each(|mode| mode.table = Arc::default());
        game.pools.frozen = None;
        game
    }

    /// What a trigger adds to a BASE board's value, where the design pins it and boards are classed by it.
    pub(crate) fn pinned_feature_value(&self) -> Option<f64> {
        self.pools.feature_value.filter(|_| self.classes_by_feature_value())
    }
}
