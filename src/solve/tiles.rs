//! Outcome tables whose ranges tile the pays of a state's boards.

use serde_json::{Value, json};

use crate::analysis::common_step;
use crate::error::{Code, Error, Result, figure, msg};
use crate::game::{Game, OutcomeType, State, Units};
use crate::output::output;
use crate::payoff::{Payoff, ScoreProbability};
use crate::pools::all_scores;
use crate::read::json::number_value;

const DEFAULT_COUNT: u64 = 8;
const MOST_COUNT: u64 = 100;
/// A range is cut off only if the boards on either side are this likely, so that each pool can be filled.
const RAREST: f64 = 1e-9;

output! {
    /// One proposed outcome.
    pub struct SuggestedRange {
        /// Its id.
        pub id: String,
        /// WIN, LOSS or FEATURE.
        #[serde(rename = "type")]
        pub kind: OutcomeType,
        /// The lowest pay, × bet.
        pub min: f64,
        /// The highest pay, × bet; null for an open range.
        pub max: Option<f64>,
        /// A weight to start from.
        pub weight: f64,
        /// The share of all boards, dealt by chance, that belong to it.
        pub probability: f64,
    }
}

/// A range, weighted by chance, and what its boards do on average.
pub(super) struct PayRange {
    pub range: SuggestedRange,
    /// × bet, with the state's multiplier.
    pub pay: f64,
    pub spins: f64,
}

/// The most winning ranges, from the option.
pub(super) fn count(option: Option<u64>) -> Result<usize> {
    match option.unwrap_or(DEFAULT_COUNT) {
        count @ 1..=MOST_COUNT => Ok(count as usize),
        count => {
            Err(Error::new(Code::InvalidOption, "options.count", msg!("Ask for 1 to 100 ranges, not {0}.", count)))
        }
    }
}

/// The loss, up to `wins` winning ranges, and the triggers. With `features` above 1, those are tiled by pay as well, and
/// the top pay gets a range of its own, so that its odds stay as they are.
/// None for FREE in a game without free spins.
pub(super) fn tiles(game: &Game, state: State, wins: usize, features: usize) -> Result<Vec<PayRange>> {
    if state == State::Free && game.rules(State::Base).trigger.is_none() {
        return Ok(Vec::new());
    }
    let (triggering, plain): (Vec<ScoreProbability>, Vec<ScoreProbability>) =
        all_scores(game, state)?.iter().partition(|share| game.rules(state).triggers(share.score.scatters.into()));
    let splitter = RangeSplitter::new(game, state);
    let top = plain.last().map(|top| plain.partition_point(|share| share.score.pay < top.score.pay));
    let top = top.filter(|&top| {
        features > 1 && wins >= 4 && plain[top..].iter().map(|share| share.probability).sum::<f64>() >= RAREST
    });
    let mut tiles = splitter.tile_under(
        &plain,
        top.map(|top| plain[top].score.pay),
        wins - usize::from(top.is_some()),
        OutcomeType::Win,
    );
    if features > 1 {
        tiles.extend(splitter.tile(&triggering, features - 1, OutcomeType::Feature));
    } else if !triggering.is_empty() {
        tiles.push(splitter.one(&triggering, OutcomeType::Feature, 0.0, None));
    }
    name(&mut tiles, if state == State::Free { "FREE_" } else { "" });
    Ok(tiles)
}

/// Gives ranges ids by their types, with numbers where several that follow each other have one.
pub(super) fn name(tiles: &mut [PayRange], prefix: &str) {
    for same in tiles.chunk_by_mut(|a, b| a.range.kind == b.range.kind) {
        let is_numbered = same.len() > 1;
        for (PayRange { range, .. }, number) in same.iter_mut().zip(1..) {
            range.id = if is_numbered {
                format!("{prefix}{}_{number}", range.kind)
            } else {
                format!("{prefix}{}", range.kind)
            };
        }
    }
}

pub(super) struct RangeSplitter<'a> {
    game: &'a Game,
    state: State,
    /// Every pay is a multiple of this many units, whether or not it was found.
    step: f64,
}

impl<'a> RangeSplitter<'a> {
    /// For the wins of whole rounds.
    pub fn of_rounds(game: &'a Game) -> Self {
        Self { game, state: State::Base, step: game.win_step() as f64 }
    }

    fn new(game: &'a Game, state: State) -> Self {
        if !game.state(state).is_plain() {
            return Self { state, ..Self::of_rounds(game) };
        }
        let pays = game.rules(state).symbols.iter().flat_map(|symbol| symbol.pays.iter().flatten().copied());
        Self { game, state, step: common_step(pays) as f64 }
    }

    fn pay(&self, share: &ScoreProbability) -> f64 {
        self.game.money.in_bets(share.score.pay as f64)
    }

    /// The same as [`Self::tile`], and then one more range for the pay `top` and any above it, if some share has that.
    pub fn tile_under(
        &self,
        shares: &[ScoreProbability],
        top: Option<Units>,
        count: usize,
        kind: OutcomeType,
    ) -> Vec<PayRange> {
        let (under, at_top) = shares.split_at(
            top.filter(|&top| top > 0)
                .map_or(shares.len(), |top| shares.partition_point(|share| share.score.pay < top)),
        );
        let mut tiles = self.tile(under, count, kind);
        let Some(first) = at_top.first() else { return tiles };
        let below = self.game.money.in_bets(first.score.pay as f64 - self.step);
        let up = |scale: f64| (below * scale - 1e-6).ceil() / scale;
        let max = [1.0, 1e2, 1e4, 1e8].map(up).into_iter().find(|&short| short < self.pay(first)).unwrap_or(below);
        tiles.last_mut().into_iter().for_each(|last| _ = last.range.max.get_or_insert(max));
        tiles.push(self.one(at_top, kind, self.above(max).min(self.pay(first)), None));
        tiles
    }

    /// A range for the boards that pay nothing, and up to `count` for the rest, the last of them open.
    fn tile(&self, shares: &[ScoreProbability], count: usize, kind: OutcomeType) -> Vec<PayRange> {
        let (blanks, mut rest) = shares.split_at(shares.partition_point(|share| share.score.pay == 0));
        let blank_kind = if kind == OutcomeType::Win { OutcomeType::Loss } else { kind };
        let mut tiles = Vec::from_iter((!blanks.is_empty()).then(|| self.one(blanks, blank_kind, 0.0, Some(0.0))));
        let chance = |shares: &[ScoreProbability]| shares.iter().map(|share| share.probability).sum::<f64>();
        let mut min = self.above(0.0);
        for left in (1..=count).rev() {
            let Some(lowest) = rest.first().map(|share| self.pay(share)) else { break };
            // The ranges that are left share the way to the highest pay that is not too rare, in equal ratios.
            let mut tail = 0.0;
            let is_common = |share: &&ScoreProbability| {
                tail += share.probability;
                tail >= RAREST
            };
            let highest = rest.iter().rev().find(is_common).map_or(lowest, |share| self.pay(share));
            let is_one_each = rest.chunk_by(|a, b| a.score.pay == b.score.pay).nth(left).is_none();
            let end =
                if is_one_each { lowest } else { lowest * libm::pow(highest / lowest, 1.0 / left as f64).max(1.25) };
            let max = if is_one_each && is_short(end) {
                end
            } else {
                round_up(end, left <= DEFAULT_COUNT as usize && !is_one_each)
            };
            let (inside, above) = rest.split_at(rest.partition_point(|share| self.pay(share) <= max));
            if left == 1 || chance(above) < RAREST {
                tiles.push(self.one(rest, kind, min, None));
                break;
            }
            if chance(inside) >= RAREST {
                tiles.push(self.one(inside, kind, min, Some(max)));
                (rest, min) = (above, self.above(max));
            }
        }
        tiles
    }

    /// A short number above `pay` that leaves no possible pay between them.
    fn above(&self, pay: f64) -> f64 {
        let money = self.game.money;
        let next = ((money.in_units(pay) / self.step).floor() + 1.0) * self.step;
        let cut = |scale: f64| (next * scale / money.units_per_bet() as f64).floor() / scale;
        [1e2, 1e4, 1e8].map(cut).into_iter().find(|&short| short > pay).unwrap_or(money.in_bets(next))
    }

    fn one(&self, shares: &[ScoreProbability], kind: OutcomeType, min: f64, max: Option<f64>) -> PayRange {
        let probability: f64 = shares.iter().map(|share| share.probability).sum();
        let moments = Payoff::of(self.game, self.state, shares).moments;
        let range = SuggestedRange { id: String::new(), kind, min, max, weight: probability, probability };
        PayRange { range, pay: moments.pay / probability, spins: moments.spins / probability }
    }
}

/// Whether a number has at most four decimals.
fn is_short(value: f64) -> bool {
    (value * 1e4).round() / 1e4 == value
}

/// A round number that is no less than `value`: 1, 1.5, 2, 3, 5 or 7.5 × a power of ten if `is_coarse`, else of two digits.
fn round_up(value: f64, is_coarse: bool) -> f64 {
    let decade = libm::pow(10.0, libm::log10(value).floor() - 1.0);
    let digits = (10..=100).filter(|digits| !is_coarse || [10, 15, 20, 30, 50, 75, 100].contains(digits));
    digits.map(|digits| figure(f64::from(digits) * decade, 3)).find(|&round| round >= value).unwrap_or(value)
}

/// An outcome as a design has it.
pub(super) fn written(range: &SuggestedRange) -> Value {
    let mut bounds = json!({ "min": number_value(range.min) });
    range.max.into_iter().for_each(|max| bounds["max"] = number_value(max));
    json!({ "id": range.id, "type": range.kind.to_string(), "weight": number_value(range.weight), "multiplierRange": bounds })
}

/// A design without what refers to its tables.
pub(super) fn without_pools(design: &Value) -> Value {
    let mut design = design.clone();
    for (parent, key) in [("", "frozenPools"), ("/poolConfig", "featureValue"), ("/scatterConfig/trigger", "featureId")]
    {
        design.pointer_mut(parent).and_then(Value::as_object_mut).map(|fields| fields.shift_remove(key));
    }
    design
}

/// The design with these tables in place of its own.
pub(super) fn with_tables(design: &Value, tables: [&[SuggestedRange]; 2]) -> Value {
    let mut design = without_pools(design);
    design["outcomeTables"] = json!({});
    for (state, ranges) in State::ALL.into_iter().zip(tables).filter(|(_, ranges)| !ranges.is_empty()) {
        design["outcomeTables"][state.to_string()]["outcomes"] = ranges.iter().map(written).collect();
    }
    design
}
