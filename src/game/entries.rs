//! The entries of a paytable, and where in the design each is written.

use super::{Game, Rules, StateId, SymbolType, Units};
use crate::design::states::find_field;
use crate::paytable::symbols::by_count;
use crate::paytable::{Event, Reading, RuleType};

impl Rules {
    /// What the paytable gives for an event, before any multiplier.
    pub fn entry(&self, event: &Event) -> Units {
        match event.reading {
            Reading::Mixed(index) => by_count(&self.mixed_pays[usize::from(index)].pays, event.count),
            _ if event.rule.is_win() => self.symbol(event.symbol).pay(event.count),
            _ => self.symbol(event.symbol).pay_anywhere(event.count),
        }
    }

    /// Each pay that a board has room for, as an event without multipliers or cells.
    pub fn entries(&self) -> impl Iterator<Item = Event> {
        let dealt = self.each_symbol().filter(|(_, symbol)| symbol.kind != SymbolType::AnyPosition);
        let entry = |rule, symbol, reading, count, pay| Event {
            rule,
            pay,
            symbol,
            shown: symbol,
            count,
            reading,
            ..Event::default()
        };
        let runs = dealt.clone().filter(|(_, symbol)| symbol.kind.makes_runs()).flat_map(move |(id, symbol)| {
            (1..=self.longest_win()).map(move |count| entry(RuleType::Line, id, Reading::Run, count, symbol.pay(count)))
        });
        let anywhere = dealt.flat_map(move |(id, symbol)| {
            (1..=self.cells())
                .map(move |count| entry(RuleType::Scatter, id, Reading::Run, count, symbol.pay_anywhere(count)))
        });
        let mixed = (0..).zip(&self.mixed_pays).flat_map(move |(index, mixed)| {
            (1..=self.longest_win())
                .map(move |count| entry(RuleType::Line, 0, Reading::Mixed(index), count, by_count(&mixed.pays, count)))
        });
        runs.chain(anywhere).chain(mixed).filter(|entry| entry.pay > 0)
    }
}

impl Game {
    /// The path of the entry that an event pays, on a reel set of a state.
    pub(crate) fn entry_path(&self, state: StateId, set: usize, event: &Event) -> String {
        let (design, rules) = (self.design(), &self.state(state).sets[set].rules);
        let symbol = rules.symbol(event.symbol);
        let field = |key: &str| find_field(design, &self.state(state).name, set, key);
        let of_symbol = |key: &str| match field("symbols") {
            Some((overrides, path)) if overrides[&symbol.id].get(key).is_some() => {
                (&overrides[&symbol.id][key], format!("{path}.{}.{key}", symbol.id))
            }
            _ => (&design["symbols"][usize::from(event.symbol)][key], format!("symbols[{}].{key}", event.symbol)),
        };
        let (table, pays): (String, &dyn Fn(usize) -> u64) = match (event.reading, event.rule) {
            (Reading::Mixed(index), _) => {
                let path = field("mixedPays").map(|(_, path)| path).unwrap_or_default();
                (format!("{path}[{index}].payouts"), &move |count| {
                    by_count(&rules.mixed_pays[usize::from(index)].pays, count)
                })
            }
            (_, RuleType::Line | RuleType::Ways | RuleType::Anywhere | RuleType::Cluster | RuleType::Book) => {
                (of_symbol("payouts").1, &|count| symbol.pay(count))
            }
            (_, RuleType::Scatter | RuleType::AnyPosition) => {
                let key = if of_symbol("scatterPayouts").0.is_null() { "payouts" } else { "scatterPayouts" };
                (of_symbol(key).1, &|count| symbol.pay_anywhere(count))
            }
        };
        let listed = (1..event.count).find(|&fewer| (fewer..event.count).all(|count| pays(count) == pays(event.count)));
        format!("{table}.{}", listed.unwrap_or(event.count))
    }
}
