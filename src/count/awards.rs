//! The chance of each list of awards that a board's listed triggers can give together.

use super::chain::Chain;
use super::windows::{Counter, View};
use super::{MOST_STEPS, Map};
use crate::game::{Rules, SymbolId};
use crate::mechanics::awards::{self, Award};
use crate::mechanics::triggers::{ListedTrigger, TriggerCount};
use crate::paytable::{Cell, has};

/// Each list, in its canonical order, with its chance.
pub(crate) type AwardOdds = Vec<(Vec<Award>, f64)>;

/// What is counted across the reels. The counts so far are a byte each: those of the triggers, with one for each payline
/// where that is what a trigger counts; those of the coins; and last the cells.
struct Counts<'a> {
    rules: &'a Rules,
    /// The symbols with which a hold-and-win can start.
    coins: Vec<SymbolId>,
}

impl Counts<'_> {
    /// Each count of a trigger, with its payline if it has one.
    fn of_triggers(&self) -> impl Iterator<Item = (&ListedTrigger, Option<usize>)> {
        self.rules.listed_triggers.iter().flat_map(|trigger| {
            let lines = (trigger.count == TriggerCount::Line).then(|| self.rules.lines().len());
            (0..lines.unwrap_or(1)).map(move |line| (trigger, lines.and(Some(line))))
        })
    }

    fn with_reel(&self, counts: &[u8], col: usize, reel: &[SymbolId]) -> Vec<u8> {
        let shown = |symbols: u64| reel.iter().filter(|&&symbol| has(symbols, symbol)).count();
        let of_trigger = |((trigger, line), &count): ((&ListedTrigger, Option<usize>), &u8)| {
            let count = usize::from(count);
            let Some(line) = line else {
                let more = if trigger.count == TriggerCount::Cells {
                    shown(trigger.counted)
                } else {
                    shown(trigger.counted).min(1)
                };
                return (count + more * usize::from(trigger.reels >> col & 1)).min(trigger.awards.len() - 1);
            };
            let row = usize::from(self.rules.lines()[line][col]) % self.rules.rows;
            if count == col && reel[row] == trigger.symbol {
                return count + 1;
            }
            // Runs that have ended differ only by their awards.
            (0..count).find(|&lower| trigger.awards_for(lower) == trigger.awards_for(count)).unwrap_or(count)
        };
        let mut longer: Vec<u8> = self.of_triggers().zip(counts).map(of_trigger).map(|count| count as u8).collect();
        let more =
            self.coins.iter().map(|&coin| shown(1 << coin)).chain([if self.coins.is_empty() { 0 } else { reel.len() }]);
        longer.extend(counts[longer.len()..].iter().zip(more).map(|(count, more)| count + more as u8));
        longer
    }

    fn awards(&self, counts: &[u8]) -> Vec<Award> {
        let (cells, coins) = (counts[counts.len() - 1], &counts[counts.len() - 1 - self.coins.len()..]);
        let on_board = |&award: &Award| {
            let place =
                self.coins.iter().position(|&known| matches!(award, Award::HoldAndWin { coin, .. } if coin == known));
            award.on_board(place.map_or(0, |place| coins[place].into()), cells.into())
        };
        let listed = self.of_triggers().zip(counts).flat_map(|((trigger, _), &count)| trigger.awards_for(count.into()));
        let mut all = listed.map(on_board).collect();
        awards::canonical(&mut all);
        all
    }
}

/// `None` where that is out of reach, as it is for a cascade.
pub(crate) fn award_odds(rules: &Rules) -> Option<AwardOdds> {
    if rules.listed_triggers.is_empty() {
        return Some(vec![(Vec::new(), 1.0)]);
    }
    rules.cascade.is_none().then_some(())?;
    let mut coins = Vec::new();
    for award in rules.listed_triggers.iter().flat_map(|trigger| trigger.awards.iter().flatten()) {
        if let Award::HoldAndWin { coin, .. } = *award
            && !coins.contains(&coin)
        {
            coins.push(coin);
        }
    }
    let symbols = rules.listed_triggers.iter().map(|trigger| trigger.counted).chain(coins.iter().map(|coin| 1 << coin));
    let view = View::Places(symbols.fold(0, |all, symbols| all | symbols));
    let counts = Counts { rules, coins };
    let reads_lines = counts.of_triggers().any(|(_, line)| line.is_some());
    let see = |cells: &[Cell]| {
        let mut symbols: Vec<SymbolId> = cells.iter().map(|cell| cell.symbol).collect();
        if !reads_lines {
            tiny_sort::stable::sort(&mut symbols);
        }
        symbols
    };
    let start = vec![0; counts.of_triggers().count() + counts.coins.len() + 1];
    let (first_board, mut odds) = (rules.first_board(), Map::<Vec<Award>, f64>::default());
    Counter::new(&first_board, MOST_STEPS)?.for_each_reveal(&mut |counter, chance| {
        let chain = Chain::new(counter, &|_| view, &see)?;
        let mut front = vec![Map::from_iter([(start.clone(), chance)])];
        for (col, reel) in chain.reels.iter().enumerate() {
            let mut next = vec![Map::<Vec<u8>, f64>::default(); reel.contexts_after];
            for link in &reel.links {
                counter.spend(front[link.from].len() * (4 + start.len() / 4))?;
                for (so_far, weight) in &front[link.from] {
                    *next[link.to].entry(counts.with_reel(so_far, col, &chain.seen[link.seen])).or_default() +=
                        weight * link.weight;
                }
            }
            front = next;
        }
        for (all, end) in front.iter().zip(&chain.ends) {
            all.iter()
                .for_each(|(whole, weight)| *odds.entry(counts.awards(whole)).or_default() += weight * end.weight);
        }
        Some(())
    })?;
    Some(odds.into_iter().filter(|&(_, chance)| chance > 0.0).collect())
}
