//! The hits and the RTP of each symbol and run length in a reel game, as a PAR sheet lists them.
//!
//! Expectations add up whether or not lines are independent, so these are exact for a game of any size.

use rustc_hash::FxHashMap;

use crate::boards::Chance;
use crate::game::{Game, PayDirection, Pays, Rules, State, SymbolId, SymbolType};
use crate::output::output;
use crate::pay::automaton::{Prefix, PrefixKey};
use crate::pay::ways::wild_worth;
use crate::pay::{Event, RuleType};

output! {
    /// Every paying combination of a reel game, by symbol, longest first. The win cap is left out.
    pub struct Combinations {
        /// Of paid spins.
        #[serde(rename = "BASE")]
        pub base: Vec<Combination>,
        /// Of free spins; empty if there are none.
        #[serde(rename = "FREE")]
        pub free: Vec<Combination>,
    }

    /// The wins of one symbol at one count and wild multiplier.
    pub struct Combination {
        /// The rule by which it pays.
        pub rule_type: RuleType,
        /// The symbol whose pay it is.
        pub symbol_id: String,
        /// Cells in the run, reels in the ways, or scatters.
        pub count: usize,
        /// The wild multiplier on a line; otherwise 1.
        pub multiplier: u64,
        /// What one line, one way or the scatters pay, × bet, with `multiplier` and before the free multiplier.
        pub pay: f64,
        /// The mean number of these wins in a spin of the state, over all lines.
        pub hits: f64,
        /// Their number in a full cycle of the reels, which is `hits` × the product of the strips' lengths.
        pub cycle_hits: f64,
        /// For ways: the mean number that pay in a spin, each counted with its wilds' multipliers.
        pub ways: Option<f64>,
        /// Its mean pay in a spin of the state, × bet, with the free multiplier.
        pub rtp: f64,
        /// Its part of the game's RTP; null if the feature never ends.
        pub contribution: Option<f64>,
    }
}

/// A symbol, a count and a multiplier, with the mean number of their hits and of their ways.
type Tally = Vec<((SymbolId, usize, u64), f64, Option<f64>)>;

/// `free_spins` is the mean number in a round, uncapped, if it is finite. `None` for a game with outcome tables.
pub(super) fn combinations(game: &Game, free_spins: Option<f64>) -> Option<Combinations> {
    game.is_reel_game().then(|| Combinations {
        base: of_state(game, State::Base, Some(1.0)),
        free: if game.can_trigger() { of_state(game, State::Free, free_spins) } else { Vec::new() },
    })
}

/// The mean pay of a spin of a reel game, × bet, with its state's multiplier.
pub(super) fn mean_pay(game: &Game, state: State) -> f64 {
    of_state(game, state, None).iter().fold(0.0, |sum, combination| sum + combination.rtp)
}

fn of_state(game: &Game, state: State, spins_per_round: Option<f64>) -> Vec<Combination> {
    let rules = game.rules(state);
    let chance = Chance::new(rules);
    let mut tally = if matches!(rules.pays, Pays::Ways) { ways(rules, &chance) } else { lines(rules, &chance) };
    for (id, _) in rules.each_symbol().filter(|(_, symbol)| symbol.kind == SymbolType::Scatter) {
        tally.extend(chance.counts(id).into_iter().enumerate().map(|(count, chance)| ((id, count, 1), chance, None)));
    }
    tally.retain(|&((id, count, _), hits, _)| hits > 0.0 && rules.symbol(id).pay(count) > 0);
    tally.sort_unstable_by_key(|&((id, count, multiplier), ..)| (id, !count, !multiplier));

    let cycle: f64 = rules.reels.iter().flatten().map(|strip| strip.len() as f64).product();
    let combination = |((id, count, multiplier), hits, ways): (_, f64, Option<f64>)| {
        let symbol = rules.symbol(id);
        let pay = game.money.in_bets(symbol.pay(count) as f64 * multiplier as f64);
        let rtp = ways.unwrap_or(hits) * pay * game.multiplier(state) as f64;
        let in_runs = if ways.is_some() { RuleType::Ways } else { RuleType::Line };
        Combination {
            rule_type: if symbol.kind == SymbolType::Scatter { RuleType::Scatter } else { in_runs },
            symbol_id: symbol.id.clone(),
            count,
            multiplier,
            pay,
            hits,
            cycle_hits: (hits * cycle).round(),
            ways,
            rtp,
            contribution: spins_per_round.map(|spins| spins * rtp),
        }
    };
    tally.into_iter().map(combination).collect()
}

/// Walks one line reel by reel. Every row of a strip shows each symbol equally often, so all lines are alike.
fn lines(rules: &Rules, chance: &Chance) -> Tally {
    let mut hits: FxHashMap<(SymbolId, usize, u64), f64> = FxHashMap::default();
    let mut add = |event: Event, chance: f64| {
        *hits.entry((event.symbol, event.count, event.factor)).or_default() += chance * rules.lines().len() as f64;
    };
    let mut prefixes = vec![(Prefix::default(), 1.0)];
    for step in 0..rules.cols {
        let chances = chance.on_reel(rules, rules.reading_order(step));
        let mut places: FxHashMap<PrefixKey, usize> = FxHashMap::default();
        let mut longer: Vec<(Prefix, f64)> = Vec::new();
        for &(before, so_far) in &prefixes {
            let was_open = before.leading_run(rules).1;
            for (id, chance) in (0..=SymbolId::MAX).zip(&chances).filter(|&(_, &chance)| chance > 0.0) {
                let (prefix, chance) = (before.with(id), so_far * chance);
                if step + 1 == rules.cols {
                    // A leading run that ended earlier has been counted, and this prefix need not be the one that had it.
                    let is_trailing = |event: &Event| event.from_right && rules.direction == PayDirection::Both;
                    prefix.scan(rules, |event| {
                        if was_open || is_trailing(&event) {
                            add(event, chance);
                        }
                    });
                    continue;
                }
                let (run, is_open) = prefix.leading_run(rules);
                if let Some(event) = run.event(rules).filter(|_| was_open && !is_open) {
                    add(event, chance);
                }
                let place = *places.entry(prefix.key(rules)).or_insert(longer.len());
                longer.extend((place == longer.len()).then_some((prefix, 0.0)));
                longer[place].1 += chance;
            }
        }
        prefixes = longer;
    }
    hits.into_iter().map(|(key, hits)| (key, hits, None)).collect()
}

fn ways(rules: &Rules, chance: &Chance) -> Tally {
    let mut tally = Tally::new();
    for (id, _) in rules.each_symbol().filter(|(_, symbol)| symbol.kind.is_regular()) {
        // The mean of something over a reel's windows, from their cells of the symbol and the worth of their wilds.
        let mean = |reel: usize, of: fn(u64, u64) -> u64| -> f64 {
            let of_window = |(cells, chance): (&[SymbolId], f64)| {
                let wild = cells.iter().map(|&cell| wild_worth(rules, cell)).sum::<u64>()
                    * u64::from(rules.is_substitutable(id));
                chance * of(cells.iter().map(|&cell| u64::from(cell == id)).sum(), wild) as f64
            };
            chance.sites[reel].each_option().map(of_window).sum()
        };
        // So far: the chance of a run with the symbol in it, and of one without; the mean number of ways of each kind.
        let (mut with_symbol, mut wilds_alone, mut paid, mut wild_only) = (0.0, 1.0, 0.0, 1.0);
        for reel in 0..rules.cols {
            with_symbol = with_symbol * mean(reel, |own, wild| (own + wild > 0).into())
                + wilds_alone * mean(reel, |own, _| (own > 0).into());
            wilds_alone *= mean(reel, |own, wild| (own == 0 && wild > 0).into());
            paid = paid * mean(reel, |own, wild| own + wild) + wild_only * mean(reel, |own, _| own);
            wild_only *= mean(reel, |_, wild| wild);
            let ends = if reel + 1 == rules.cols { 1.0 } else { mean(reel + 1, |own, wild| (own + wild == 0).into()) };
            tally.push(((id, reel + 1, 1), with_symbol * ends, Some(paid * ends)));
        }
    }
    tally
}
