//! The graph of a game's states and features: what can start what, and the checks that follow from it.

use super::{Game, GameState, Mode, Money, Start, State, StateId, Symbol};
use crate::design::Design;
use crate::design::states::ancestry;
use crate::design::version;
use crate::error::{Code, Error, Findings, Result, msg};
use crate::limits;
use crate::mechanics::awards::{Award, AwardTargets, FeatureId, Given, Giver, unknown_name};
use crate::mechanics::features::ListedFeature;
use crate::paytable::{CellSet, bounds};

/// One of the design's `features`.
#[derive(Debug)]
pub(crate) struct Feature {
    pub name: String,
    pub rules: ListedFeature,
}

/// The names that awards can give.
pub(super) fn targets<'a>(
    design: &'a Design,
    (states, symbols): (&'a [String], &[Symbol]),
    money: Money,
    findings: &mut Findings,
) -> AwardTargets<'a> {
    let configs = design.features.as_ref().map_or(&[][..], |features| &features.0);
    bounds::at_most(configs.len(), limits::FEATURES, "features", findings);
    let mut features = Vec::new();
    for (name, config) in configs.iter().take(limits::FEATURES) {
        let path = format_args!("features.{name}");
        if states.contains(name) {
            findings.error(Code::DuplicateId, path, msg!("\"{0}\" is the name of a state too. Rename one.", name));
        }
        features.push((name.as_str(), config.kind(symbols, &path, findings)));
    }
    AwardTargets { states, features, money }
}

/// `None` if one is faulty.
pub(super) fn compile(
    design: &Design,
    targets: &AwardTargets,
    giver: Giver,
    findings: &mut Findings,
) -> Option<Vec<Feature>> {
    let configs = design.features.iter().flat_map(|features| &features.0).take(limits::FEATURES);
    let compiled = configs.map(|(name, config)| {
        let rules = config.compile(targets, giver, &format_args!("features.{name}"), findings)?;
        Some(Feature { name: name.clone(), rules })
    });
    compiled.collect::<Vec<_>>().into_iter().collect()
}

impl GameState {
    /// All that its listed triggers can give.
    pub fn awards(&self) -> impl Iterator<Item = Award> {
        self.rules.listed_triggers.iter().flat_map(|trigger| trigger.awards.iter().flatten().copied())
    }
}

impl Game {
    /// All that can start a round of a mode.
    pub(super) fn first_awards(&self, mode: &Mode) -> Vec<Award> {
        match (&mode.start, mode.paid_state()) {
            (Start::Awards(awards), _) => awards.clone(),
            _ if !self.is_two_state => self.state(mode.paid_state().unwrap_or_default()).awards().collect(),
            _ => {
                let spins = self
                    .rules(State::Base)
                    .awards()
                    .into_iter()
                    .filter(|&spins| spins > 0 && (self.can_trigger() || mode.has_table()));
                spins.map(|spins| Award::Spins { state: 1, spins, multiplier: 1 }).collect()
            }
        }
    }

    fn awards_of(&self, feature: FeatureId) -> Vec<Award> {
        match feature {
            FeatureId::State(state) => self.state(StateId(state.into())).awards().collect(),
            FeatureId::Listed(index) => self.feature(index).awards(),
        }
    }

    /// For each feature that a round of one of some modes can start, the first award that does, the nearest first.
    pub(crate) fn feature_starts(&self, modes: &[Mode]) -> Vec<Award> {
        let (mut starts, mut next): (Vec<Award>, _) = (Vec::new(), 0);
        let mut found: Vec<Award> = modes.iter().flat_map(|mode| self.first_awards(mode)).collect();
        loop {
            for award in found.into_iter().filter(|award| award.feature().is_some()) {
                if starts.iter().all(|known| known.feature() != award.feature()) {
                    starts.push(award);
                }
            }
            let Some(feature) = starts.get(next).and_then(|award| award.feature()) else { return starts };
            (found, next) = (self.awards_of(feature), next + 1);
        }
    }

    /// The features that a round of one of some modes can start, in the order of the file: states, then the others.
    pub(crate) fn features_of(&self, modes: &[Mode]) -> Vec<FeatureId> {
        let features = self.feature_starts(modes).into_iter().filter_map(Award::feature);
        features.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
    }

    /// The states in which some round can play a spin.
    pub(crate) fn played_states(&self) -> Vec<StateId> {
        let features = self.features_of(&self.modes);
        let is_paid = |state| self.modes.iter().any(|mode| mode.paid_state() == Some(state));
        self.state_ids().filter(|&state| is_paid(state) || features.contains(&state.feature())).collect()
    }

    /// Every pay that an award or a coin of some round can give, and every cap.
    pub(crate) fn direct_pays(&self) -> impl Iterator<Item = u64> {
        let of_features = self.features_of(&self.modes).into_iter().flat_map(|feature| self.awards_of(feature));
        let awards = self.modes.iter().flat_map(|mode| self.first_awards(mode)).chain(of_features);
        awards.map(Award::pay).chain(self.modes.iter().filter_map(|mode| mode.cap))
    }

    /// The largest amount that every win of a round is a multiple of.
    pub(crate) fn win_step(&self) -> u64 {
        let sets = self.states.iter().flat_map(|state| &state.sets);
        sets.flat_map(|set| set.rules.entries().map(|entry| entry.pay))
            .chain(self.direct_pays())
            .fold(0, num_integer::gcd)
            .max(1)
    }

    pub(crate) fn feature(&self, index: u8) -> &ListedFeature {
        &self.features[usize::from(index)].rules
    }

    pub(crate) fn feature_name(&self, feature: FeatureId) -> &str {
        match feature {
            FeatureId::State(state) => &self.states[usize::from(state)].name,
            FeatureId::Listed(index) => &self.features[usize::from(index)].name,
        }
    }

    pub(crate) fn feature_path(&self, feature: FeatureId) -> String {
        let section = if let FeatureId::State(_) = feature { "gameRules" } else { "features" };
        format!("{section}.{}", self.feature_name(feature))
    }

    /// The first award by which a round of a mode can start the feature with a name.
    pub(crate) fn feature_named(&self, mode: &Mode, name: &str) -> Result<Award> {
        let starts = self.feature_starts(std::slice::from_ref(mode));
        let names = starts.iter().filter_map(|award| Some(self.feature_name(award.feature()?)));
        let text = match names.clone().position(|known| known == name) {
            Some(index) => return Ok(starts[index]),
            None if starts.is_empty() => {
                msg!("No round of the mode \"{0}\" has a feature. Leave this option out.", mode.id)
            }
            None => unknown_name(name, names),
        };
        Err(Error::new(Code::InvalidOption, "options.feature", text))
    }

    /// The same as an award that needs no board. A hold-and-win gets the coins that would trigger it.
    pub(crate) fn jump_to(&self, mode: &Mode, name: &str) -> Result<Award> {
        let award = self.feature_named(mode, name)?;
        let Award::HoldAndWin { feature, coin, held, .. } = award else { return Ok(award) };
        let triggers =
            self.states.iter().flat_map(|state| &state.rules.listed_triggers).filter(|trigger| trigger.symbol == coin);
        let count =
            triggers.filter_map(|trigger| trigger.awards.iter().position(|awards| awards.contains(&award))).min();
        let cells = self.without_board(award).grid.size();
        let held = held.map_or(count.unwrap_or(0), usize::from).min(cells);
        Ok(Award::HoldAndWin { feature, coin, held: Some(held as u8), cells: 0 })
    }

    /// The state that a call's options choose: by name, or else `state`, or else that of a mode's paid spin.
    pub(crate) fn chosen_state(&self, name: Option<&str>, state: Option<State>, mode: Option<&str>) -> Result<StateId> {
        let (mode, names) = (self.mode(mode)?, self.states.iter().map(|state| &*state.name));
        if let Some(name) = name {
            let unknown = || Error::new(Code::InvalidOption, "options.state", unknown_name(name, names.clone()));
            return names.clone().position(|known| known == name).map(StateId).ok_or_else(unknown);
        }
        let paid = mode.paid_state().filter(|_| mode.start != Start::Triggering);
        state.map(StateId::from).or(paid).ok_or_else(|| {
            Error::new(
                Code::InvalidOption,
                "options.mode",
                msg!("The mode \"{0}\" has no ordinary paid spin. Name a state instead.", mode.id),
            )
        })
    }

    /// An award as its feature takes it: with no more spins than that may have.
    pub(crate) fn within_limits(&self, award: Award) -> Award {
        let Award::Spins { state, spins, multiplier } = award else { return award };
        let mut limits = self.state(StateId(state.into())).limits;
        Award::Spins { state, spins: limits.give(spins), multiplier }
    }

    /// An award that no board gives. A hold-and-win is then played on BASE's grid.
    pub(crate) fn without_board(&self, award: Award) -> Given {
        let rules = self.rules(State::Base);
        let on_reel = |col: usize| (u128::of_cell(rules.heights.on_reel(col)) - 1) << (col * rules.rows);
        let grid: u128 = (0..rules.cols).map(on_reel).sum();
        Given { grid, rows: rules.rows as u8, ..Given::without_board(award.on_board(0, grid.size())) }
    }

    /// For a function that knows only a paid spin in BASE and free spins that keep nothing.
    pub(crate) fn require_two_states(&self) -> Result<()> {
        if self.is_two_state {
            return Ok(());
        }
        let field =
            |key: &str| self.states.iter().find(|state| !self.design()["gameRules"][&state.name][key].is_null());
        let of_design =
            ["betModes", "features"].into_iter().find(|key| !self.design()[key].is_null()).map(String::from);
        let path = of_design.or_else(|| Some(format!("gameRules.{}.triggers", field("triggers")?.name)));
        let path = path.or_else(|| version::first_new_field(self.design())).unwrap_or_default();
        let text = msg!(
            "This function takes only a game of BASE and free spins that keep nothing, so it cannot take {0}.",
            path
        );
        Err(Error::new(Code::Unsupported, path, text))
    }
}

pub(super) fn check(game: &Game, findings: &mut Findings) {
    let (features, played, written) =
        (game.features_of(&game.modes), game.played_states(), &game.design()["gameRules"]);
    let is_extended =
        |name: &str| played.iter().any(|&state| ancestry(written, &game.state(state).name).contains(&name));
    let states = game.state_ids().skip(if game.is_two_state { 2 } else { 1 }).filter(|state| !played.contains(state));
    let states =
        states.filter(|&state| written[&game.state(state).name].is_object() && !is_extended(&game.state(state).name));
    let listed = (0..game.features.len() as u8).map(FeatureId::Listed).filter(|feature| !features.contains(feature));
    for feature in states.map(StateId::feature).chain(listed) {
        let text = msg!(
            "Nothing can start {0}, so it is never played. Name it in an award or a bet mode, or remove it.",
            game.feature_name(feature)
        );
        findings.warn(Code::Unused, game.feature_path(feature), text);
    }
    if game.is_two_state {
        return;
    }
    let starts_feature = |state: StateId| game.state(state).awards().any(|award| award.feature().is_some());
    for (mode, state) in game.modes.iter().filter_map(|mode| Some((mode, mode.paid_state()?))) {
        let name = &game.state(state).name;
        if game.state(state).awards().any(|award| matches!(award, Award::Retrigger(_))) {
            let text = msg!(
                "The mode \"{0}\" starts with a paid spin in {1}, where no feature is running that spins could be added to. Name a state in the award's \"feature\".",
                mode.id,
                name
            );
            let path = if written[name]["triggers"].is_null() {
                "featureConfig.retriggerSpins".into()
            } else {
                format!("gameRules.{name}.triggers")
            };
            findings.error(Code::Conflict, path, text);
        } else if let Some(place) = mode.place.filter(|_| starts_feature(StateId::BASE) && !starts_feature(state)) {
            let text = msg!(
                "A paid spin in {0} can start no feature, since triggers are not inherited from BASE. Give {0} its own.",
                name
            );
            findings.warn(Code::Unused, format_args!("betModes[{place}].state"), text);
        }
    }
}
