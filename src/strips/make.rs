//! Lays out strips from counts.
//!
//! A stack or a single cell is a run. The cells that must stay apart cut a strip into gaps; the other runs are shared out
//! among the gaps, and then ordered within each.

use crate::error::{Code, Error, Result, grouped, listed, msg};
use crate::limits;
use crate::output::output;
use crate::read::Keyed;
use crate::read::declare::options_of;
use crate::rng::{Purpose, Seed, Stream};

/// The tries at a better share-out of one reel's runs.
const MOST_TRIES: usize = 200_000;

options_of! {
    /// The options of `makeStrips`.
    pub struct MakeStripsOptions {
        /// By symbol id: its stops on each reel. Required.
        "counts" => counts: Keyed<Vec<u64>>,
        /// The height of the window. Required.
        "rows" => rows: u64,
        /// By symbol id: the length of the runs in which it comes. One run on a reel may be shorter.
        "stacks" => stacks: Keyed<u64>,
        /// Ids of symbols of which no window shows two cells, such as the scatters.
        "apart" => apart: Vec<String>,
        /// Chooses among the layouts. Default 0.
        "seed" => seed: Seed,
    }
}

output! {
    /// Strips that were laid out from counts.
    pub struct MadeStrips {
        /// One strip of symbol ids per reel.
        pub reels: Vec<Vec<String>>,
    }
}

#[derive(Clone, Copy)]
struct Run {
    symbol: usize,
    length: usize,
}

/// One symbol on one reel.
struct Wanted<'a> {
    id: &'a str,
    count: usize,
    stack: Option<usize>,
    is_apart: bool,
}

/// Lays out exactly these counts. No symbol touches its own kind, outside a stack, where that can be avoided.
///
/// ```
/// use slotmath::{Keyed, MakeStripsOptions, make_strips};
///
/// let counts = Keyed(vec![("A".into(), vec![4, 3]), ("B".into(), vec![3, 4]), ("S".into(), vec![2, 1])]);
/// let made = make_strips(&MakeStripsOptions::default().counts(counts).rows(3).apart(vec!["S".into()]))?;
/// assert_eq!(made.reels[0].len(), 9);
/// # Ok::<(), slotmath::Error>(())
/// ```
///
/// # Errors
/// `INFEASIBLE`, with the reel and the reason, for counts that cannot be laid out; `INVALID_OPTION` or `LIMIT` for
/// options that make no table of counts.
pub fn make_strips(options: &MakeStripsOptions) -> Result<MadeStrips> {
    let counts = options.counts.as_ref().map_or(&[][..], |counts| &counts.0);
    let reels = check_counts(counts)?;
    let rows = options.rows.filter(|rows| (1..=limits::GRID_SIDE as u64).contains(rows)).ok_or_else(|| {
        Error::new(Code::InvalidOption, "options.rows", msg!("Give the height of the window, from 1 to 10."))
    })? as usize;
    let (stacks, apart) =
        (options.stacks.as_ref().map_or(&[][..], |stacks| &stacks.0), options.apart.as_deref().unwrap_or_default());
    let named = stacks.iter().map(|(id, _)| (id, format!("options.stacks.{id}")));
    for (id, path) in named.chain(apart.iter().enumerate().map(|(place, id)| (id, format!("options.apart[{place}]")))) {
        if counts.iter().all(|(known, _)| known != id) {
            let text = msg!(
                "There are no counts for \"{0}\". The counts have: {1}.",
                id,
                listed(counts.iter().map(|(id, _)| id))
            );
            return Err(Error::new(Code::UnknownSymbol, path, text));
        }
    }
    for (id, length) in stacks {
        let (code, text) = match length {
            0 => (Code::InvalidOption, msg!("Write {0} or more, not {1}.", 1, 0)),
            2.. if apart.contains(id) && rows > 1 => {
                (Code::Infeasible, msg!("\"{0}\" cannot both come in stacks and stay apart. Keep one of the two.", id))
            }
            _ => continue,
        };
        return Err(Error::new(code, format_args!("options.stacks.{id}"), text));
    }
    let strip = |reel: usize| {
        let stack_of = |id: &String| {
            stacks.iter().find(|stack| stack.0 == *id).map(|stack| stack.1.min(limits::STOPS as u64) as usize)
        };
        let wanted: Vec<Wanted> = counts
            .iter()
            .map(|(id, counts)| Wanted {
                id,
                count: counts[reel] as usize,
                stack: stack_of(id),
                is_apart: rows > 1 && apart.contains(id),
            })
            .collect();
        let mut stream = Stream::new(&options.seed.clone().unwrap_or_default(), Purpose::Strips, "layout", reel as u64);
        let runs = lay_out(&wanted, rows, reel, &mut stream)?;
        let mut stops: Vec<String> =
            runs.iter().flat_map(|run| std::iter::repeat_n(wanted[run.symbol].id.to_owned(), run.length)).collect();
        // Every reel would otherwise start with its scatter. No run is split over the ends.
        stops.rotate_left(runs[..stream.below(runs.len())].iter().map(|run| run.length).sum());
        Ok(stops)
    };
    Ok(MadeStrips { reels: (0..reels).map(strip).collect::<Result<_>>()? })
}

/// The number of reels.
pub(super) fn check_counts(counts: &[(String, Vec<u64>)]) -> Result<usize> {
    let reels = counts.first().map_or(0, |(_, first)| first.len());
    if !(1..=limits::GRID_SIDE).contains(&reels) || counts.len() > limits::SYMBOLS {
        let code = if reels == 0 { Code::InvalidOption } else { Code::Limit };
        return Err(Error::new(
            code,
            "options.counts",
            msg!("Give counts for 1 to 64 symbols, each on 1 to 10 reels."),
        ));
    }
    if let Some((id, own)) = counts.iter().find(|(_, own)| own.len() != reels) {
        let text = msg!("Give a count for each of the {0} reels, not {1}.", reels, own.len());
        return Err(Error::new(Code::InvalidOption, format_args!("options.counts.{id}"), text));
    }
    for reel in 0..reels {
        let (code, text) = match counts.iter().fold(0u64, |sum, (_, own)| sum.saturating_add(own[reel])) {
            0 => (Code::Infeasible, msg!("Reel {0} has no stop. Give a symbol a count above 0 there.", reel + 1)),
            stops if stops > limits::STOPS as u64 => {
                (Code::Limit, msg!("Reel {0} has {1} stops, past the limit of 10,000.", reel + 1, grouped(stops)))
            }
            _ => continue,
        };
        return Err(Error::new(code, "options.counts", text));
    }
    Ok(reels)
}

fn lay_out(wanted: &[Wanted], rows: usize, reel: usize, stream: &mut Stream) -> Result<Vec<Run>> {
    let (mut kept_apart, mut by_symbol) = (Vec::new(), Vec::new());
    for (symbol, Wanted { count, stack, is_apart, .. }) in wanted.iter().enumerate().filter(|(_, own)| own.count > 0) {
        let length = stack.unwrap_or(1);
        let runs = (0..*count).step_by(length).map(|start| Run { symbol, length: length.min(count - start) });
        if *is_apart { kept_apart.extend(runs) } else { by_symbol.push(runs.collect::<Vec<_>>()) }
    }
    let (stops, refuse) = (wanted.iter().map(|own| own.count).sum::<usize>(), |text| {
        Error::new(Code::Infeasible, "options.counts", text)
    });
    if kept_apart.len() * rows > stops {
        return Err(refuse(msg!(
            "Reel {0} has {1} stops, and its {2} cells that stay apart need {3} in a window of {4} rows. Add stops, or lower those counts.",
            reel + 1,
            stops,
            kept_apart.len(),
            kept_apart.len() * rows,
            rows
        )));
    }
    let all_runs = by_symbol.iter().map(Vec::len).sum::<usize>() + kept_apart.len();
    let has_too_many =
        |runs: &&Vec<Run>| wanted[runs[0].symbol].stack.is_some() && runs.len() > 1 && 2 * runs.len() > all_runs;
    if let Some(runs) = by_symbol.iter().find(has_too_many) {
        return Err(refuse(msg!(
            "On reel {0}, \"{1}\" makes {2} stacks, and only {3} other stops or stacks can stand between them. Add other symbols, or make its stacks longer.",
            reel + 1,
            wanted[runs[0].symbol].id,
            runs.len(),
            all_runs - runs.len()
        )));
    }
    stream.shuffle(&mut by_symbol);
    tiny_sort::stable::sort_by_key(&mut by_symbol, |runs| std::cmp::Reverse(runs.len()));
    if kept_apart.is_empty() {
        return Ok(ordered(by_symbol.concat(), true, stream));
    }
    let gaps = shared_out(&by_symbol.concat(), kept_apart.len(), wanted, rows - 1, stream).ok_or_else(|| {
        refuse(msg!(
            "On reel {0}, the stacks cannot be shared out so that {1} other stops stand between the cells that stay apart. Add single stops, or shorten the stacks.",
            reel + 1, rows - 1
        ))
    })?;
    stream.shuffle(&mut kept_apart);
    Ok(kept_apart
        .into_iter()
        .zip(gaps)
        .flat_map(|(cell, gap)| [cell].into_iter().chain(ordered(gap, false, stream)))
        .collect())
}

/// The symbol with the most runs, and how many those are.
fn commonest(runs: &[Run]) -> (usize, usize) {
    let mut counts = [0; limits::SYMBOLS];
    runs.iter().for_each(|run| counts[run.symbol] += 1);
    counts.into_iter().enumerate().max_by_key(|&(_, count)| count).unwrap_or_default()
}

/// Deals the runs round the gaps, and then trades them between gaps while that does no harm. `None` if a gap stays
/// under `least` stops, or two stacks of a symbol would touch.
fn shared_out(
    runs: &[Run],
    count: usize,
    wanted: &[Wanted],
    least: usize,
    stream: &mut Stream,
) -> Option<Vec<Vec<Run>>> {
    const FORBIDDEN: usize = 10 * limits::STOPS;
    let faults = |gap: &[Run]| {
        let (symbol, most) = commonest(gap);
        let touches = (2 * most).saturating_sub(gap.len() + 1);
        let missing = least.saturating_sub(gap.iter().map(|run| run.length).sum());
        FORBIDDEN * missing + touches * if touches > 0 && wanted[symbol].stack.is_some() { FORBIDDEN } else { 1 }
    };
    let mut gaps = vec![Vec::new(); count];
    runs.iter().enumerate().for_each(|(place, &run)| gaps[place % count].push(run));
    let mut costs: Vec<usize> = gaps.iter().map(|gap| faults(gap)).collect();
    let mut total: usize = costs.iter().sum();
    let unavoidable = (2 * commonest(runs).1).saturating_sub(runs.len() + count);
    let (tries, mixing) = (MOST_TRIES.min(100 * MOST_TRIES * count / runs.len().max(1)), (2 * runs.len()).min(1_000));
    for turn in 0..tries {
        if count == 1 || (total <= unavoidable && turn >= mixing) {
            break;
        }
        let (first, step) = (stream.below(count), 1 + stream.below(count - 1));
        let first = (first..count).chain(0..first).find(|&gap| turn % 2 == 1 || costs[gap] > 0).unwrap_or(first);
        let pair = [first, (first + step) % count];
        let mut new = pair.map(|gap| gaps[gap].clone());
        // Until a fault needs more, runs are only swapped, which keeps the gaps about as long as one another.
        let givers = if total <= unavoidable { 0..2 } else { [0..2, 0..1, 1..2][stream.below(3)].clone() };
        for giver in givers {
            if !new[giver].is_empty() {
                let place = stream.below(new[giver].len());
                let run = new[giver].swap_remove(place);
                new[1 - giver].push(run);
            }
        }
        let (before, after) = (costs[pair[0]] + costs[pair[1]], [faults(&new[0]), faults(&new[1])]);
        if after[0] + after[1] <= before {
            total = total + after[0] + after[1] - before;
            pair.into_iter().zip(new).zip(after).for_each(|((gap, runs), cost)| (gaps[gap], costs[gap]) = (runs, cost));
        }
    }
    stream.shuffle(&mut gaps);
    (total < FORBIDDEN).then_some(gaps)
}

/// The runs in an order in which none follows its own kind, and in a ring the last does not meet the first. A symbol
/// that is too common for that has its cells joined into runs of about one length.
fn ordered(mut runs: Vec<Run>, is_ring: bool, stream: &mut Stream) -> Vec<Run> {
    let (symbol, most) = commonest(&runs);
    let room = (runs.len() - most + usize::from(!is_ring)).max(1);
    if most > room {
        runs.retain(|run| run.symbol != symbol);
        runs.extend((0..room).map(|place| Run { symbol, length: (most + place) / room }));
    }
    stream.shuffle(&mut runs);
    let mut left = [0; limits::SYMBOLS];
    runs.iter().for_each(|run| left[run.symbol] += 1);
    for place in 0..runs.len() {
        let (before, first) = (place.checked_sub(1).map(|last| runs[last].symbol), runs[0].symbol);
        // Whether every symbol still has room, on every other place that it may take, once `next` is put here.
        let fits = |next: usize| {
            let closing = if place == 0 { next } else { first };
            left.iter().enumerate().all(|(other, &count)| {
                let barred = usize::from(other == next) + usize::from(is_ring && other == closing);
                count - usize::from(other == next) <= (runs.len() - place - 1).saturating_sub(barred).div_ceil(2)
            })
        };
        let mut is_tried = [false; limits::SYMBOLS];
        let start = place + stream.below(runs.len() - place);
        let found = (start..runs.len()).chain(place..start).find(|&other| {
            let next = runs[other].symbol;
            !std::mem::replace(&mut is_tried[next], true) && Some(next) != before && fits(next)
        });
        runs.swap(place, found.unwrap_or(place));
        left[runs[place].symbol] -= 1;
    }
    runs
}
