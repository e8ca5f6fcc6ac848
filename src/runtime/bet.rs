//! Wins as money, in whole minor units where the operator gives a bet.

use num_integer::gcd;

use crate::error::{Code, Error, Result, grouped, msg};
use crate::game::{Game, GameState, Mode, Money, Units};
use crate::limits;

pub(super) struct Bet {
    money: Money,
    /// In minor units. Without one, amounts are of the design's `baseBet`.
    whole: Option<u64>,
}

/// The smallest bet at which every pay of the game is whole. So is each of its multiples, and no other bet.
pub(super) fn step(game: &Game) -> u64 {
    let (states, per_bet) =
        (game.played_states().into_iter().map(|state| game.state(state)), game.money.units_per_bet());
    let common = states
        .map(|state| gcd(common_pay(state), per_bet) * state.multiplier)
        .chain(game.direct_pays())
        .fold(per_bet, gcd);
    per_bet / common
}

/// The largest amount that all of a state's pays are multiples of, before the multiplier that they share.
fn common_pay(state: &GameState) -> Units {
    let table = &state.table;
    let pays_by_paytable = table.outcomes.is_empty() || table.ranges().next().is_some();
    let sets = state.drawn_sets().filter(|_| pays_by_paytable).map(|(_, set, _)| {
        set.rules.entries().map(|entry| entry.pay).fold(0, gcd)
            * set.rules.multiplier.values().iter().copied().fold(0, gcd)
    });
    sets.chain(table.outcomes.iter().filter_map(|outcome| outcome.fixed_pay())).fold(0, gcd)
}

impl Bet {
    pub fn new(game: &Game, bet: Option<u64>, step: u64, mode: &Mode) -> Result<Self> {
        let refuse = |text| Err(Error::new(Code::InvalidOption, "options.bet", text));
        let is_whole = |bet: u64| {
            let stake = bet as f64 * mode.cost;
            (stake - stake.round()).abs() <= 8.0 * f64::EPSILON * stake
        };
        // A price has few decimals, so a small multiple of the step makes it whole too.
        let step_of_mode = || (1..=10_000).map(|times| times * step).find(|&bet| is_whole(bet)).unwrap_or(step);
        match bet {
            Some(0) => refuse(msg!("Write {0} or more, not {1}.", 1, 0)),
            Some(bet) if !bet.is_multiple_of(step) => refuse(msg!(
                "At a bet of {0} some pays of this game would not be whole. Bet a multiple of {1}.",
                grouped(bet),
                grouped(step_of_mode())
            )),
            Some(bet) if !is_whole(bet) => refuse(msg!(
                "At a bet of {0} the price of this mode, {1}x, would not be whole. Bet a multiple of {2}.",
                grouped(bet),
                mode.cost,
                grouped(step_of_mode())
            )),
            whole => Ok(Self { money: game.money, whole }),
        }
    }

    /// A win in units, as money.
    pub fn amount(&self, units: u128) -> Result<f64> {
        let Some(bet) = self.whole else { return Ok(self.money.amount(units as f64)) };
        let amount = units.checked_mul(bet.into()).map(|product| product / u128::from(self.money.units_per_bet()));
        amount.filter(|&amount| amount <= limits::EXACT.into()).map(|amount| amount as u64 as f64).ok_or_else(|| {
            let text = msg!("At a bet of {0} this round wins past the limit of 2^53. Lower the bet.", grouped(bet));
            Error::new(Code::Limit, "options.bet", text)
        })
    }
}
