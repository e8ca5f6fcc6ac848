//! Checks and compiles `gameRules`: each state's grid, wilds, paylines and strips.

use std::fmt::Display;

use super::symbols::{self, find, find_typed};
use super::{Line, PayDirection, Pays, Rules, State, Symbol, SymbolId, SymbolType, bounds, trigger, wins};
use crate::design::Design;
use crate::design::file::{GridSize, PayType, PaylineCell, StateRules, WildConfig};
use crate::digest::Key;
use crate::error::{Code, Findings, msg};
use crate::limits;

pub(super) fn compile(design: &Design, symbols: &[Symbol], findings: &mut Findings) -> Option<[Rules; 2]> {
    let scatter = trigger::scatter(design, symbols, findings);
    let [base_trigger, free_trigger] = trigger::compile(design, scatter.is_some(), findings);
    let blank = Rules {
        rows: 1,
        cols: 1,
        symbols: symbols.to_vec(),
        pays: Pays::Lines(Vec::new()),
        direction: PayDirection::Ltr,
        wilds: 0,
        substitutable: 0,
        reels: None,
        scatter,
        trigger: base_trigger,
        key: Key::default(),
    };
    // A file of patterns has no rules: nothing reads its boards.
    let Some(config) = &design.rules else {
        return Some([blank.clone().keyed(), Rules { trigger: free_trigger, ..blank }.keyed()]);
    };
    let base = Layers { state: State::Base, own: &config.base, base: &config.base }.compile(design, &blank, findings);
    let free = match &config.free {
        None => base.clone(),
        Some(own) => {
            // What FREE inherits has been reported under BASE.
            let mut found = Findings::default();
            let free = Layers { state: State::Free, own, base: &config.base }.compile(design, &blank, &mut found);
            let (in_free, inherited): (Vec<_>, Vec<_>) =
                found.errors.into_iter().partition(|issue| issue.path.contains(".FREE"));
            findings.errors.extend(in_free);
            for key in ["paylines", "reels", "payDirection"].into_iter().filter(|_| base.is_some()) {
                if inherited.iter().any(|issue| issue.path.contains(key)) {
                    let text =
                        msg!("FREE takes {0} from BASE, which does not fit its other rules. Give FREE its own.", key);
                    findings.error(Code::Conflict, format_args!("gameRules.FREE.{key}"), text);
                }
            }
            findings.warnings.extend(found.warnings.into_iter().filter(|issue| issue.path.contains(".FREE")));
            free
        }
    };
    Some([base?.keyed(), Rules { trigger: free_trigger, ..free? }.keyed()])
}

/// A state's own fields, over those of BASE.
struct Layers<'a> {
    state: State,
    own: &'a StateRules,
    base: &'a StateRules,
}

impl<'a> Layers<'a> {
    /// A field and the path where it is written.
    fn field<T>(&self, key: &str, get: impl Fn(&'a StateRules) -> &'a Option<T>) -> (Option<&'a T>, String) {
        let state = if get(self.own).is_none() && get(self.base).is_some() { State::Base } else { self.state };
        (get(self.own).as_ref().or(get(self.base).as_ref()), format!("gameRules.{state}.{key}"))
    }

    fn compile(&self, design: &Design, blank: &Rules, findings: &mut Findings) -> Option<Rules> {
        let symbols = &blank.symbols;
        let (config, path) = self.field("wildConfig", |rules| &rules.wilds);
        let (wilds, substitutable) = wilds(config, &path, symbols, findings);
        let (size, path) = self.field("grid", |rules| &rules.grid);
        let (rows, cols) = grid(size, &path, findings)?;

        let (direction, direction_path) = self.field("payDirection", |rules| &rules.direction);
        let direction = direction.copied().unwrap_or_default();
        let (lines, path) = self.field("paylines", |rules| &rules.paylines);
        let pays = if self.field("winCondition", |rules| &rules.pay_type).0 == Some(&PayType::Ways) {
            if direction == PayDirection::Both {
                findings.error(Code::Unsupported, direction_path, msg!("Ways pay in one direction. Write LTR or RTL."));
            }
            Some(Pays::Ways)
        } else {
            paylines(lines.map_or(&[], Vec::as_slice), rows, cols, &path, findings).map(Pays::Lines)
        };
        let (strips, path) = self.field("reels", |rules| &rules.reels);
        let reels = strips.map(|strips| reels(strips, cols, symbols, &path, findings));
        Some(Rules {
            rows,
            cols,
            pays: pays?,
            direction: wins::directions_used(design, symbols, direction),
            wilds,
            substitutable,
            reels: reels.map_or(Some(None), |reels| reels.map(Some))?,
            ..blank.clone()
        })
    }
}

fn grid(size: Option<&GridSize>, path: &str, findings: &mut Findings) -> Option<(usize, usize)> {
    let Some(size) = size else {
        findings.error(Code::Missing, path, msg!("Add \"{0}\": it is required.", "grid"));
        return None;
    };
    let mut side = |n, key| bounds::within(n, 1, limits::GRID_SIDE as u64, format_args!("{path}.{key}"), findings);
    let (rows, cols) = (side(size.rows, "rows"), side(size.cols, "cols"));
    Some((rows? as usize, cols? as usize))
}

fn wilds(config: Option<&WildConfig>, path: &str, symbols: &[Symbol], findings: &mut Findings) -> (u64, u64) {
    let mask = |test: &dyn Fn(SymbolType) -> bool| symbols::mask(symbols, &|symbol| test(symbol.kind));
    let mut wilds = mask(&|kind| kind == SymbolType::Wild);
    let config = config.cloned().unwrap_or_default();
    let id_path = format_args!("{path}.wildSymbolId");
    if let Some(id) = &config.symbol
        && let Some(only) = find_typed(symbols, id, SymbolType::Wild, id_path, findings)
    {
        if wilds != 1 << only {
            let text = msg!(
                "Only \"{0}\" substitutes; the other WILD symbols do not. Remove wildSymbolId to let them all.",
                id
            );
            findings.warn(Code::Unused, id_path, text);
        }
        wilds = 1 << only;
    }
    for (index, kind) in config.stands_for.iter().flatten().enumerate().filter(|(_, kind)| !kind.is_regular()) {
        let text = msg!("A wild never stands for a {0} symbol. List only HIGH, MID and LOW.", kind);
        findings.error(Code::Unsupported, format_args!("{path}.substitutableTypes[{index}]"), text);
    }
    (wilds, mask(&|kind| kind.is_regular() && config.stands_for.as_ref().is_none_or(|kinds| kinds.contains(&kind))))
}

fn paylines(
    lines: &[Vec<PaylineCell>],
    rows: usize,
    cols: usize,
    path: &str,
    findings: &mut Findings,
) -> Option<Vec<Line>> {
    if lines.is_empty() {
        findings.error(Code::Missing, path, msg!("Add at least one payline, or set winCondition to \"ways\"."));
        return None;
    }
    if !bounds::at_most(lines.len(), limits::PAYLINES, path, findings) {
        return None;
    }
    let mut compiled = Vec::with_capacity(lines.len());
    let mut first_with = rustc_hash::FxHashMap::default();
    for (index, cells) in lines.iter().enumerate() {
        let path = format_args!("{path}[{index}]");
        let Some(line) = payline(cells, rows, cols, &path, findings) else { continue };
        let first = *first_with.entry(line).or_insert(index);
        if first != index {
            findings.warn(
                Code::Conflict,
                path,
                msg!("Payline {0} repeats payline {1}, so it pays twice. Remove one.", index + 1, first + 1),
            );
        }
        compiled.push(line);
    }
    (compiled.len() == lines.len()).then_some(compiled)
}

fn payline(
    cells: &[PaylineCell],
    rows: usize,
    cols: usize,
    path: &dyn Display,
    findings: &mut Findings,
) -> Option<Line> {
    if cells.len() != cols {
        findings.error(
            Code::InvalidValue,
            path,
            msg!("This payline has {0} cells. Give one for each of the {1} reels.", cells.len(), cols),
        );
        return None;
    }
    let mut line = Some(Line::default());
    for (col, cell) in cells.iter().enumerate() {
        let row = match cell {
            PaylineCell::Row(row) => Some(*row),
            PaylineCell::Pair(pair) => (pair.len() == 2 && pair[1] == col as u64).then(|| pair[0]),
        };
        let text = match row {
            Some(row) if row < rows as u64 => {
                line.iter_mut().for_each(|line| line[col] = (col * rows) as u8 + row as u8);
                continue;
            }
            Some(row) => msg!(
                "On reel {0} this payline is in row {1}, and the reel has {2}. A file counts rows from 0: write 0 to {3}.",
                col + 1,
                row + 1,
                rows,
                rows - 1
            ),
            None => msg!("Write [row, {0}] here: a payline takes one cell on each reel, from the left.", col),
        };
        findings.error(Code::InvalidValue, format_args!("{path}[{col}]"), text);
        line = None;
    }
    line
}

fn reels(
    strips: &[Vec<String>],
    cols: usize,
    symbols: &[Symbol],
    path: &str,
    findings: &mut Findings,
) -> Option<Vec<Vec<SymbolId>>> {
    if strips.len() != cols {
        findings.error(
            Code::InvalidValue,
            path,
            msg!("There are {0} strips. Give one for each of the {1} reels.", strips.len(), cols),
        );
        return None;
    }
    let strip = |(col, ids): (usize, &Vec<String>)| {
        let path = format_args!("{path}[{col}]");
        if ids.is_empty() {
            findings.error(Code::Missing, path, msg!("This strip is empty. Add at least one stop."));
        }
        if ids.is_empty() || !bounds::at_most(ids.len(), limits::STOPS, path, findings) {
            return None;
        }
        let stop = |(stop, id): (usize, &String)| {
            let path = format_args!("{path}[{stop}]");
            let symbol = find(symbols, id, path, findings)?;
            if symbols[usize::from(symbol)].kind == SymbolType::AnyPosition {
                let text = msg!(
                    "\"{0}\" is an ANY_POSITION symbol, which only its own outcome may show. Make it a SCATTER.",
                    id
                );
                findings.error(Code::Conflict, path, text);
            }
            Some(symbol)
        };
        let stops: Vec<SymbolId> = ids.iter().enumerate().filter_map(stop).collect();
        (stops.len() == ids.len()).then_some(stops)
    };
    let reels: Vec<_> = strips.iter().enumerate().filter_map(strip).collect();
    (reels.len() == cols).then_some(reels)
}
