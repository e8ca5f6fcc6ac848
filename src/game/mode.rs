//! The ways to start a round.

use super::Game;
use crate::error::{Code, Error, Result, msg};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mode {
    /// A paid spin, for one bet.
    Base,
    /// A paid spin given that it triggers, for `cost` bets.
    Bonus { cost: f64 },
}

impl Mode {
    pub fn id(self) -> &'static str {
        match self {
            Self::Base => "base",
            Self::Bonus { .. } => "bonus",
        }
    }

    /// The price of a round, × bet.
    pub fn cost(self) -> f64 {
        match self {
            Self::Base => 1.0,
            Self::Bonus { cost } => cost,
        }
    }
}

impl Game {
    /// For a function that knows only rounds that start with an ordinary paid spin.
    pub(crate) fn require_base_mode(&self, id: Option<&str>) -> Result<()> {
        match self.mode(id)? {
            Mode::Base => Ok(()),
            mode @ Mode::Bonus { .. } => {
                let text = msg!(
                    "This function cannot take the mode \"{0}\". Read bonusBuy in the analysis, or give the mode to roundDistribution, preview or playRound.",
                    mode.id()
                );
                Err(Error::new(Code::Unsupported, "options.mode", text))
            }
        }
    }

    /// The mode with an id; `base` by default.
    pub(crate) fn mode(&self, id: Option<&str>) -> Result<Mode> {
        let modes = [Some(Mode::Base), self.buy_cost.map(|cost| Mode::Bonus { cost })].into_iter().flatten();
        let id = id.unwrap_or(Mode::Base.id());
        modes.clone().find(|mode| mode.id() == id).ok_or_else(|| {
            let ids = modes.map(Mode::id).collect::<Vec<_>>().join(", ");
            let text = msg!("This game has no mode \"{0}\". Its modes are: {1}.", id, ids);
            Error::new(Code::InvalidOption, "options.mode", text)
        })
    }
}
