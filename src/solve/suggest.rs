//! An outcome table from a paytable alone.

use serde_json::Value;

use super::tiles::{self, PayRange, SuggestedRange};
use crate::analysis::search::boundary;
use crate::error::{Code, Error, Result, msg};
use crate::game::{Game, OutcomeType, State};
use crate::output::output;
use crate::read::declare::options_of;

/// The usual game that the starting weights come as near to as they can.
const RTP: f64 = 0.96;
const HIT_RATE: f64 = 0.28;
const TRIGGER_RATE: f64 = 1.0 / 150.0;
const FEATURE_RTP: f64 = 0.3;
const FREE_HIT_RATE: f64 = 0.4;
/// The spins that a free spin adds, on average.
const RETRIGGERED: f64 = 0.1;
const TOTAL_WEIGHT: f64 = 1e7;

options_of! {
    /// The options of `suggestRanges`.
    pub struct SuggestOptions {
        /// The most winning ranges in a table: 1 to 100. Default 8.
        "count" => count: u64,
    }
}

output! {
    /// Outcome tables that are ready to solve.
    pub struct Suggestion {
        /// The design with these tables in place of its own.
        #[cfg_attr(feature = "schema", schemars(with = "crate::design::Design"))]
        pub design: Value,
        /// The tables.
        pub outcomes: SuggestedOutcomes,
    }

    /// The proposed outcomes of each state.
    pub struct SuggestedOutcomes {
        /// Of paid spins.
        #[serde(rename = "BASE")]
        pub base: Vec<SuggestedRange>,
        /// Of free spins; none if nothing triggers.
        #[serde(rename = "FREE")]
        pub free: Vec<SuggestedRange>,
    }
}

/// Proposes outcome tables whose ranges tile the pays that occur, none of them empty. It takes a design file, as
/// [`Game::load`] does, because one without tables is no game yet.
///
/// # Errors
/// If the symbols or rules are faulty, or no board pays.
pub fn suggest_ranges(design: impl AsRef<[u8]>, options: &SuggestOptions) -> Result<Suggestion> {
    let count = tiles::count(options.count)?;
    let game = Game::load_paytable(design)?;
    game.require_two_states()?;
    let mut base = tiles::tiles(&game, State::Base, count, 1)?;
    if base.iter().all(|tile| tile.pay == 0.0) {
        return Err(Error::new(
            Code::Missing,
            "symbols",
            msg!("No board pays, so there are no ranges to suggest. Give the symbols payouts."),
        ));
    }
    let mut free = tiles::tiles(&game, State::Free, count, 1)?;

    let trigger = |tiles: &[PayRange]| {
        tiles.iter().find(|tile| tile.range.kind == OutcomeType::Feature).map_or((0.0, 0.0), |t| (t.pay, t.spins))
    };
    let ((own_pay, award), (_, added)) = (trigger(&base), trigger(&free));
    let length = award / if added > 0.0 { 1.0 - RETRIGGERED } else { 1.0 };
    let free_pay = weigh(&mut free, RETRIGGERED / added.max(1.0), FREE_HIT_RATE, FEATURE_RTP / TRIGGER_RATE / length);
    let rate = TRIGGER_RATE.min(1.5 * FEATURE_RTP / (own_pay + length * free_pay));
    weigh(&mut base, rate, HIT_RATE, RTP - rate * length * free_pay);

    let [base, free] = [base, free].map(|tiles| tiles.into_iter().map(|tile| tile.range).collect::<Vec<_>>());
    Ok(Suggestion {
        design: Game::load(tiles::with_tables(game.design(), [&base, &free]).to_string())?.design().clone(),
        outcomes: SuggestedOutcomes { base, free },
    })
}

/// Weighs a table toward a trigger rate, a hit rate and a mean pay, and returns the mean pay that it gets.
///
/// The chance of a win falls as a power of its size. The boards' own chances fall much faster, and would leave a
/// large win too rare to matter once the RTP is solved.
fn weigh(tiles: &mut [PayRange], trigger_rate: f64, hit_rate: f64, pay: f64) -> f64 {
    let sum = |kind: OutcomeType, value: &dyn Fn(&PayRange) -> f64| {
        tiles.iter().filter(|tile| tile.range.kind == kind).map(value).sum::<f64>()
    };
    let pay = (pay - trigger_rate * sum(OutcomeType::Feature, &|tile| tile.pay)).max(pay / 4.0);
    let moment = |power: f64| sum(OutcomeType::Win, &|tile| libm::pow(tile.pay, power));
    let mean_win = |power: f64| moment(1.0 - power) / moment(-power);
    let power = boundary(0.5, 1.6, &|power| hit_rate * mean_win(power) <= pay);
    let (hit_rate, scale) = ((pay / mean_win(power)).min(0.6), moment(-power));
    for PayRange { range, pay, .. } in &mut *tiles {
        let chance = match range.kind {
            OutcomeType::Win => hit_rate * libm::pow(*pay, -power) / scale,
            OutcomeType::Feature => trigger_rate,
            _ => 1.0 - hit_rate - trigger_rate,
        };
        range.weight = (chance * TOTAL_WEIGHT).round().max(1.0);
    }
    let total: f64 = tiles.iter().map(|tile| tile.range.weight).sum();
    tiles.iter().map(|tile| tile.range.weight / total * tile.pay).sum()
}
