//! Proves a range empty where no sum of the paytable's pays lies in it.

use crate::game::{Rules, SymbolType, Units};
use crate::pools::target::Band;

/// The most sums that are tried one by one.
const MOST_SUMS: u64 = 1 << 16;

/// False only if no board can have a pay in the band.
pub(super) fn may_reach(rules: &Rules, (least, most): Band) -> bool {
    let longest_win = rules.longest_win();
    let counts = |kind: SymbolType| 1..=if kind == SymbolType::Scatter { rules.cells() } else { longest_win };
    let dealt = rules.symbols.iter().filter(|symbol| symbol.kind != SymbolType::AnyPosition);
    // Multipliers and ways only repeat a pay, and any pay may be repeated here.
    let mut pays: Vec<Units> = dealt.flat_map(|symbol| counts(symbol.kind).map(|count| symbol.pay(count))).collect();
    pays.retain(|&pay| pay > 0 && pay <= most);
    tiny_sort::stable::sort(&mut pays);
    pays.dedup();
    let Some(step) = pays.iter().copied().reduce(num_integer::gcd) else { return least == 0 };
    let (first, last) = (least.div_ceil(step), most / step);
    if first > last || last - first >= pays[0] / step || last > MOST_SUMS {
        return first <= last;
    }
    let mut is_sum = vec![true];
    for sum in 1..=last {
        is_sum.push(pays.iter().any(|pay| sum.checked_sub(pay / step).is_some_and(|rest| is_sum[rest as usize])));
    }
    is_sum[first as usize..].contains(&true)
}
