//! The ways to start a round.

use std::sync::Arc;

use super::{Game, StateId, Table, Units};
use crate::design::Design;
use crate::error::{Code, Error, Findings, Message, Result, listed, msg};
use crate::limits;
use crate::mechanics::awards::{Award, AwardTargets, Giver, unknown_name};
use crate::mechanics::bet_modes::BetModeConfig;
use crate::paytable::bounds;
use crate::paytable::symbols::check_id;

#[derive(Clone, Debug)]
pub(crate) struct Mode {
    pub id: String,
    /// The price of a round, × bet.
    pub cost: f64,
    /// The most that a round can win.
    pub cap: Option<Units>,
    pub start: Start,
    /// Its place in `betModes`, if it is listed there.
    pub place: Option<usize>,
    /// Whether it has a `maxWin` there.
    pub has_own_cap: bool,
    /// Its round table; empty if it has none.
    pub table: Arc<Table>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Start {
    Spin(StateId),
    /// A paid spin in BASE, given that it wins a feature.
    Triggering,
    Awards(Vec<Award>),
}

impl Mode {
    const BASE: &str = "base";
    const BONUS: &str = "bonus";

    /// The state of its paid spin.
    pub fn paid_state(&self) -> Option<StateId> {
        match self.start {
            Start::Spin(state) => Some(state),
            Start::Triggering => Some(StateId::BASE),
            Start::Awards(_) => None,
        }
    }

    /// Where its cap is written.
    pub fn cap_path(&self) -> String {
        let place = self.place.filter(|_| self.has_own_cap);
        place.map_or("betConfig.maxWin".into(), |place| format!("betModes[{place}].maxWin"))
    }

    /// Where its price is written.
    pub fn cost_path(&self) -> String {
        match self.place {
            Some(place) => format!("betModes[{place}].cost"),
            None if self.start == Start::Triggering => "featureConfig.buyCost".into(),
            None => "gameRules.BASE".into(),
        }
    }
}

/// `base` first, then those of `betModes`, and `bonus` last. `cap` is the design's.
pub(super) fn compile(
    design: &Design,
    (cap, buy_cost): (Option<Units>, Option<f64>),
    (targets, giver): (&AwardTargets, Giver),
    findings: &mut Findings,
) -> Vec<Mode> {
    let configs =
        design.bet_modes.as_deref().filter(|modes| bounds::at_most(modes.len(), limits::MODES, "betModes", findings));
    let configs = configs.unwrap_or_default();
    let unlisted = |id: &str, cost, start| Mode {
        id: id.into(),
        cost,
        cap,
        start,
        place: None,
        has_own_cap: false,
        table: Arc::default(),
    };
    let mut modes = vec![unlisted(Mode::BASE, 1.0, Start::Spin(StateId::BASE))];
    for (place, config @ BetModeConfig { id, cost, max_win, .. }) in configs.iter().enumerate() {
        let path = format!("betModes[{place}]");
        check_id(id, configs[..place].iter().any(|other| other.id == *id), &path, findings);
        if id == Mode::BONUS && buy_cost.is_some() {
            let text =
                msg!("featureConfig.buyCost makes the mode \"bonus\" already. Rename this one, or remove buyCost.");
            findings.error(Code::DuplicateId, format_args!("{path}.id"), text);
        }
        let mode = Mode {
            id: id.clone(),
            cost: cost.filter(|&cost| bounds::positive(cost, format_args!("{path}.cost"), findings)).unwrap_or(1.0),
            cap: max_win.and_then(|cap| targets.money.positive_units(cap, &format!("{path}.maxWin"), findings)).or(cap),
            start: start(config, (targets, giver), &path, findings),
            place: Some(place),
            has_own_cap: max_win.is_some(),
            table: Arc::default(),
        };
        if id == Mode::BASE { modes[0] = mode } else { modes.push(mode) }
    }
    modes.extend(buy_cost.map(|cost| unlisted(Mode::BONUS, cost, Start::Triggering)));
    modes
}

fn start(
    config: &BetModeConfig,
    (targets, giver): (&AwardTargets, Giver),
    path: &str,
    findings: &mut Findings,
) -> Start {
    if let Some(award) = &config.award {
        if config.state.is_some() {
            let text = msg!("A mode starts with a paid spin in its state, or with its award. Keep one of them.");
            findings.error(Code::Conflict, format_args!("{path}.award"), text);
        }
        return Start::Awards(award.compile(targets, giver, &format_args!("{path}.award"), findings));
    }
    let name = config.state.as_deref().unwrap_or("BASE");
    let state = targets.states.iter().position(|state| state == name);
    if state.is_none() {
        let text = unknown_name(name, targets.states.iter().map(String::as_str));
        findings.error(Code::UnknownFeature, format_args!("{path}.state"), text);
    }
    Start::Spin(StateId(state.unwrap_or(0)))
}

impl Game {
    /// The mode with an id; `base` by default.
    pub(crate) fn mode(&self, id: Option<&str>) -> Result<&Mode> {
        let id = id.unwrap_or(Mode::BASE);
        let unknown = || Error::new(Code::InvalidOption, "options.mode", self.unknown_mode(id));
        self.modes.iter().find(|mode| mode.id == id).ok_or_else(unknown)
    }

    pub(super) fn unknown_mode(&self, id: &str) -> Message {
        msg!("This game has no mode \"{0}\". Its modes are: {1}.", id, listed(self.mode_ids()))
    }

    /// The ids of its bet modes, `base` first.
    pub fn mode_ids(&self) -> impl Iterator<Item = &str> {
        self.modes.iter().map(|mode| &*mode.id)
    }
}
