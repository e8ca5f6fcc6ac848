//! Stake Engine's limits on a game, checked on the lookup tables as its verifier does.
//!
//! The figures are those of `utils/rgs_verification.py` in engineio/math-sdk at 141b4e89.

use super::books::Book;
use super::table::LookupTable;
use super::{PER_BET, StakeMode};
use crate::error::{Code, Issue, Message, figure, grouped, msg, percent};

const RTPS: std::ops::RangeInclusive<f64> = 0.96..=0.967;
const MOST_COST: f64 = 50_000.0;
const MOST_WIN: f64 = 1_000_000.0;
const LEAST_BASE_DEVIATION: f64 = 0.6;
/// Each large win, × bet, and how likely a win of at least that much may be.
const BIG_WIN_CHANCES: [(f64, f64); 5] =
    [(5_000.0, 0.05), (10_000.0, 0.01), (25_000.0, 0.005), (50_000.0, 0.001), (100_000.0, 0.0005)];

/// A warning for each limit that a table breaks: first those for which the game is refused.
pub(super) fn warnings(tables: &[LookupTable]) -> Vec<Issue> {
    let refusals = tables.iter().flat_map(refusals).chain(cheapest(tables));
    refusals.chain(tables.iter().flat_map(|table| bet_limits(table, &Payouts::of(&table.books)))).collect()
}

fn cheapest(tables: &[LookupTable]) -> Option<Issue> {
    let table =
        tables.iter().min_by_key(|table| table.figures.cost.to_bits()).filter(|table| table.figures.cost > 1.0)?;
    let text = msg!(
        "Stake Engine refuses this game: its cheapest mode costs {0}x, and must cost 1x.",
        number(table.figures.cost)
    );
    Some(warning(&table.cost_path, text))
}

fn warning(path: &str, text: Message) -> Issue {
    Issue::new(Code::StakeLimit, path, text)
}

fn number(value: f64) -> String {
    grouped(figure(value, 8))
}

/// The limits past which Stake Engine refuses a game.
fn refusals(LookupTable { figures, cost_path, cap_path, .. }: &LookupTable) -> Vec<Issue> {
    let &StakeMode { name, cost, rtp, std_dev, max_win, .. } = figures;
    let mut issues = Vec::new();
    let rounded = (rtp * 1e4).round() / 1e4;
    if !RTPS.contains(&rounded) {
        let text = msg!(
            "Stake Engine refuses this game: the mode \"{0}\" returns {1}%, and every mode must return from 96.00% to 96.70%.",
            name,
            format!("{:.2}", 100.0 * rounded)
        );
        issues.push(warning(if name == "base" { "" } else { cost_path }, text));
    }
    if !(1.0..=MOST_COST).contains(&cost) {
        let text = msg!(
            "Stake Engine refuses this game: the mode \"{0}\" costs {1}x, and a mode must cost from 1x to 50,000x.",
            name,
            number(cost)
        );
        issues.push(warning(cost_path, text));
    }
    if max_win > MOST_WIN {
        let text = msg!(
            "Stake Engine refuses this game: the mode \"{0}\" wins up to {1}x, and no mode may win over 1,000,000x. Set a cap that is no higher.",
            name,
            number(max_win)
        );
        issues.push(warning(cap_path, text));
    }
    if cost == 1.0 && std_dev < LEAST_BASE_DEVIATION {
        let text = msg!(
            "Stake Engine refuses this game: the mode \"{0}\" has a deviation of {1}, and needs at least 0.6.",
            name,
            figure(std_dev, 6)
        );
        issues.push(warning("", text));
    }
    issues
}

/// The limits past which Stake Engine lowers the largest bet that it offers.
fn bet_limits(LookupTable { figures, cost_path, cap_path, .. }: &LookupTable, payouts: &Payouts) -> Vec<Issue> {
    let &StakeMode { name, cost, std_dev, max_win, .. } = figures;
    let mut issues = Vec::new();
    // The verifier compares in single precision, so a figure that equals its limit passes whatever its rounding.
    let mut check = |value: f64, limit: f64, path: &str, text: &dyn Fn(f64, f64) -> Message| {
        if value as f32 > limit as f32 {
            issues.push(warning(path, text(value, limit)));
        }
    };
    check(max_win, 100_000.0, cap_path, &|win, limit| {
        msg!(
            "Stake Engine will lower the largest bet: the mode \"{0}\" wins up to {1}x, past the limit of {2}x.",
            name,
            number(win),
            number(limit)
        )
    });
    check(cost, 5_000.0, cost_path, &|cost, limit| {
        msg!(
            "Stake Engine will lower the largest bet: the mode \"{0}\" costs {1}x, past the limit of {2}x.",
            name,
            number(cost),
            number(limit)
        )
    });
    check(std_dev, 60.0, "", &|std_dev, limit| {
        msg!(
            "Stake Engine will lower the largest bet: the mode \"{0}\" has a deviation of {1} times its cost, past the limit of {2}.",
            name,
            figure(std_dev, 6),
            limit
        )
    });
    check(payouts.tail_mean(0.999), (700.0 * cost).min(50_000.0), "", &|mean, limit| {
        msg!(
            "Stake Engine will lower the largest bet: in the mode \"{0}\", wins from the 99.9th percentile up average {1}x, past the limit of {2}x.",
            name,
            number(figure(mean, 6)),
            number(limit)
        )
    });
    let tails = [(40.0 * cost, 0.9), (10_000.0, 0.8)].map(|(win, limit)| (win, payouts.paid_from(win) / cost, limit));
    for (win, rtp, limit) in tails {
        check(rtp, limit, "", &|rtp, limit| {
            msg!(
                "Stake Engine will lower the largest bet: in the mode \"{0}\", wins of {1}x or more return {2}%, past the limit of {3}%.",
                name,
                number(win),
                percent(rtp),
                percent(limit)
            )
        });
    }
    check(tails[0].1 + tails[1].1, (10_000.0 / cost).min(1.5), "", &|rtp, limit| {
        msg!(
            "Stake Engine will lower the largest bet: in the mode \"{0}\", the returns from wins of {1}x or more and of 10,000x or more add up to {2}%, past the limit of {3}%.",
            name,
            number(tails[0].0),
            percent(rtp),
            percent(limit)
        )
    });
    for (win, limit) in BIG_WIN_CHANCES {
        check(payouts.chance_from(win), limit, "", &|chance, limit| {
            msg!(
                "Stake Engine will lower the largest bet: the mode \"{0}\" wins {1}x or more in {2}% of rounds, past the limit of {3}%.",
                name,
                number(win),
                percent(chance),
                percent(limit)
            )
        });
    }
    issues
}

/// The wins of a table, × bet and in rising order, each with its weight.
struct Payouts {
    wins: Vec<(f64, f64)>,
    total_weight: f64,
}

impl Payouts {
    fn of(books: &[Book]) -> Self {
        let runs = books.chunk_by(|a, b| a.payout == b.payout);
        let mut wins: Vec<(f64, f64)> =
            runs.map(|same| (same[0].payout as f64 / PER_BET, same.iter().map(|book| book.weight).sum())).collect();
        wins.sort_unstable_by_key(|(win, _)| win.to_bits());
        Self { total_weight: wins.iter().map(|(_, weight)| weight).sum(), wins }
    }

    fn at_least(&self, least: f64) -> impl Iterator<Item = &(f64, f64)> {
        self.wins.iter().filter(move |(win, _)| *win >= least)
    }

    /// The chance of a win of at least this much.
    fn chance_from(&self, least: f64) -> f64 {
        self.at_least(least).map(|(_, weight)| weight).sum::<f64>() / self.total_weight
    }

    /// The part of the mean win that comes from wins of at least this much.
    fn paid_from(&self, least: f64) -> f64 {
        self.at_least(least).map(|(win, weight)| win * weight).sum::<f64>() / self.total_weight
    }

    /// The mean of the wins from a quantile up: the conditional value at risk.
    fn tail_mean(&self, quantile: f64) -> f64 {
        let mut passed = 0.0;
        let start = self.wins.iter().find(|(_, weight)| {
            passed += weight;
            passed >= quantile * self.total_weight
        });
        start.map_or(0.0, |&(win, _)| self.paid_from(win) / self.chance_from(win))
    }
}
