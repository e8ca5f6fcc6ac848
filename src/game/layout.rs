//! Checks and compiles the rules of one state or reel set: its grid, wilds, paylines, strips and modifiers.

use std::fmt::Display;

use super::layers::Layers;
use super::{Line, Money, PayDirection, Pays, Rules, Symbol, SymbolId, SymbolType, bounds, wins};
use crate::design::Design;
use crate::design::file::{GridSize, PayType, PaylineCell, WildConfig};
use crate::error::{Code, Findings, msg};
use crate::limits;
use crate::mechanics::anywhere_on_line::{self, needs_paylines};
use crate::mechanics::clusters::Adjacency;
use crate::mechanics::heights::Heights;
use crate::mechanics::wild_combine::WildCombine;
use crate::mechanics::{Context, cell_weights, mixed_pays, state_symbols, stop_weights};
use crate::paytable::symbols::{self, find_typed};
use crate::paytable::{Paytable, strips};
use crate::read::required;

/// The rules that some layers give, without their trigger and their multiplier.
pub(super) fn compile(
    layers: &Layers,
    (design, symbols): (&Design, &[Symbol]),
    money: Money,
    findings: &mut Findings,
) -> Option<Rules> {
    let mut symbols = symbols.to_vec();
    let (overrides, overrides_path) = layers.field("symbols", |rules| &rules.symbols);
    let written = layers.written("symbols");
    if let Some(overrides) = overrides {
        let context = (&design.multiplying_symbols()[..], money);
        state_symbols::apply((overrides, written), (&mut symbols, &design.symbols), context, &overrides_path, findings);
    }
    let (config, wilds_path) = layers.field("wildConfig", |rules| &rules.wilds);
    let wilds = config.cloned().unwrap_or_default();
    let paytable = paytable(symbols, &wilds, &wilds_path, findings);
    let (size, path) = layers.field("grid", |rules| &rules.grid);
    let heights = grid(size, &path, findings)?;
    let direction = layers.field("payDirection", |rules| &rules.direction).0.copied().unwrap_or_default();
    let mut rules = Rules {
        rows: heights.tallest(),
        cols: heights.0.len(),
        heights,
        direction: wins::directions_used(design, &paytable.symbols, direction),
        combine: wilds.combine.unwrap_or_default(),
        pays_own_ways: wilds.pays_own_ways == Some(true),
        wilds_are_scatters: wilds.stands_for.iter().flatten().any(|&kind| kind == SymbolType::Scatter),
        ..Rules::blank(paytable)
    };

    let pay_type = layers.field("winCondition", |rules| &rules.pay_type).0.copied().unwrap_or_default();
    let pays = match pay_type {
        PayType::Payline => line_pays(layers, &mut rules, findings),
        PayType::Ways => Some(ways_pays(layers, &mut rules, direction, findings)),
        PayType::Anywhere | PayType::Cluster => Some(group_pays(layers, &rules, pay_type, findings)),
    };
    let flag_path = |id: SymbolId| match &rules.symbol(id).id {
        name if written[name].get("anywhereOnLine").is_some() => format!("{overrides_path}.{name}.anywhereOnLine"),
        _ => format!("symbols[{id}].anywhereOnLine"),
    };
    let without_paylines = (pay_type != PayType::Payline).then_some(&pay_type as &dyn Display);
    rules.anywhere_on_line = anywhere_on_line::compile(&rules, without_paylines, &flag_path, findings);

    let (cascade, cascade_path) = layers.field("cascade", |rules| &rules.cascade);
    let (modifiers, path) = layers.field("modifiers", |rules| &rules.modifiers);
    let modifiers = modifiers.filter(|list| bounds::at_most(list.len(), limits::MODIFIERS, &path, findings));
    for (index, config) in modifiers.into_iter().flatten().enumerate() {
        let context = Context {
            paytable: &rules.paytable,
            cols: rules.cols,
            has_drawn_heights: rules.heights.are_drawn(),
            win_condition: &pay_type.to_string(),
            cascade: cascade.map(|_| &*cascade_path),
            earlier: &rules.modifiers,
            path: &format_args!("{path}[{index}]"),
        };
        rules.modifiers.extend(config.compile(&context, findings));
    }
    rules.cascade = cascade.and_then(|config| config.compile(&rules.symbols, rules.cols, &cascade_path, findings));
    source(layers, &mut rules, findings)?;
    Some(Rules { pays: pays?, ..rules })
}

fn line_pays(layers: &Layers, rules: &mut Rules, findings: &mut Findings) -> Option<Pays> {
    refuse_own_ways(layers, rules, PayType::Payline, findings);
    let (mixed, path) = layers.field("mixedPays", |rules| &rules.mixed_pays);
    rules.mixed_pays = mixed_pays::compile(mixed.map_or(&[], Vec::as_slice), &rules.paytable, &path, findings);
    if rules.heights.are_drawn() {
        let text = msg!(
            "The heights in grid.rows are drawn, and paylines need fixed ones. Fix them, or set winCondition to \"ways\"."
        );
        findings.error(Code::Conflict, format_args!("{}.rows", layers.field("grid", |rules| &rules.grid).1), text);
        return None;
    }
    let (lines, path) = layers.field("paylines", |rules| &rules.paylines);
    paylines(lines.map_or(&[], Vec::as_slice), &rules.heights, &path, findings).map(Pays::Lines)
}

fn ways_pays(layers: &Layers, rules: &mut Rules, direction: PayDirection, findings: &mut Findings) -> Pays {
    if matches!(direction, PayDirection::Both | PayDirection::Adjacent) {
        let text =
            msg!("The payDirection {0} needs paylines, and winCondition is \"ways\". Write LTR or RTL.", direction);
        findings.error(Code::Unsupported, layers.field("payDirection", |rules| &rules.direction).1, text);
    }
    refuse_mixed_pays(layers, PayType::Ways, findings);
    if std::mem::take(&mut rules.combine) == WildCombine::Add {
        let path = layers.field("wildConfig", |rules| &rules.wilds).1;
        let text = msg!(
            "With the winCondition \"ways\", wild multipliers always multiply, so combine has no effect. Remove it."
        );
        findings.warn(Code::Unused, format_args!("{path}.combine"), text);
    }
    Pays::Ways
}

fn group_pays(layers: &Layers, rules: &Rules, pay_type: PayType, findings: &mut Findings) -> Pays {
    refuse_own_ways(layers, rules, pay_type, findings);
    refuse_mixed_pays(layers, pay_type, findings);
    if let (Some(direction), path) = layers.field("payDirection", |rules| &rules.direction)
        && *direction != PayDirection::Ltr
    {
        findings.error(Code::Conflict, path, needs_paylines(&format_args!("payDirection {direction}"), &pay_type));
    }
    let condition_path = layers.field("winCondition", |rules| &rules.pay_type).1;
    // Lines that are inherited belong to the state that gives them.
    if let (Some([_, ..]), path) = layers.list("paylines", |rules| &rules.paylines)
        && path.strip_suffix("paylines") == condition_path.strip_suffix("winCondition")
    {
        let text = msg!("With the winCondition \"{0}\", paylines have no effect. Remove them.", pay_type);
        findings.warn(Code::Unused, path, text);
    }
    if pay_type == PayType::Cluster { Pays::Clusters(Adjacency::new(rules.rows, rules.cols)) } else { Pays::Anywhere }
}

fn refuse_own_ways(layers: &Layers, rules: &Rules, pay_type: PayType, findings: &mut Findings) {
    if rules.pays_own_ways {
        let path = layers.field("wildConfig", |rules| &rules.wilds).1;
        let text =
            msg!("paysOwnWays needs the winCondition \"ways\", and this state has \"{0}\". Remove it.", pay_type);
        findings.error(Code::Conflict, format_args!("{path}.paysOwnWays"), text);
    }
}

fn refuse_mixed_pays(layers: &Layers, pay_type: PayType, findings: &mut Findings) {
    if let (Some([_, ..]), path) = layers.list("mixedPays", |rules| &rules.mixed_pays) {
        findings.error(Code::Conflict, path, needs_paylines(&"mixedPays", &pay_type));
    }
}

/// Sets where boards come from. `None` if that is faulty.
fn source(layers: &Layers, rules: &mut Rules, findings: &mut Findings) -> Option<()> {
    let (strips, strips_path) = layers.field("reels", |rules| &rules.reels);
    let (weights, weights_path) = layers.field("stopWeights", |rules| &rules.stop_weights);
    if let (Some(odds), path) = layers.field("cellWeights", |rules| &rules.cell_weights) {
        if let Some(other) = strips.map(|_| "reels").or(weights.map(|_| "stopWeights")) {
            findings.error(Code::Conflict, &path, msg!("cellWeights takes the place of {0}. Keep one of them.", other));
        }
        rules.cell_weights = Some(cell_weights::compile(odds, &rules.symbols, rules.cols, &path, findings)?);
        return Some(());
    }
    if let Some(strips) = strips {
        rules.reels = Some(strips::compile(strips, rules.cols, &rules.symbols, &strips_path, findings)?);
    }
    let Some(weights) = weights else { return Some(()) };
    let Some(strips) = &rules.reels else {
        findings.error(
            Code::Conflict,
            weights_path,
            msg!("stopWeights weighs the stops of reels, and there are none. Add reels, or remove stopWeights."),
        );
        return None;
    };
    rules.stop_weights = Some(stop_weights::compile(weights, &weights_path, (strips, &strips_path), findings)?);
    Some(())
}

fn grid(size: Option<&GridSize>, path: &str, findings: &mut Findings) -> Option<Heights> {
    let Some(size) = size else {
        findings.error(Code::Missing, path, required("grid"));
        return None;
    };
    let mut of_cols = Findings::default();
    let cols = bounds::within(size.cols, 1, limits::GRID_SIDE as u64, format_args!("{path}.cols"), &mut of_cols);
    let heights = Heights::compile(&size.rows, cols.map(|cols| cols as usize), &format!("{path}.rows"), findings);
    of_cols.errors.into_iter().for_each(|issue| findings.add_error(issue));
    heights
}

fn paytable(symbols: Vec<Symbol>, config: &WildConfig, path: &str, findings: &mut Findings) -> Paytable {
    let mask = |test: &dyn Fn(SymbolType) -> bool| symbols::mask(&symbols, &|symbol| test(symbol.kind));
    let mut wilds = mask(&|kind| kind == SymbolType::Wild);
    let id_path = format_args!("{path}.wildSymbolId");
    if let Some(id) = &config.symbol
        && let Some(only) = find_typed(&symbols, id, SymbolType::Wild, id_path, findings)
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
    let kinds = config.stands_for.iter().flatten().enumerate();
    for (index, kind) in kinds.filter(|&(_, &kind)| !kind.is_regular() && kind != SymbolType::Scatter) {
        let text = msg!("A wild never stands for a {0} symbol. List only HIGH, MID, LOW and SCATTER.", kind);
        findings.error(Code::Unsupported, format_args!("{path}.substitutableTypes[{index}]"), text);
    }
    let substitutable =
        mask(&|kind| kind.is_regular() && config.stands_for.as_ref().is_none_or(|kinds| kinds.contains(&kind)));
    Paytable { symbols, wilds, substitutable }
}

fn paylines(lines: &[Vec<PaylineCell>], heights: &Heights, path: &str, findings: &mut Findings) -> Option<Vec<Line>> {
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
        let Some(line) = payline(cells, heights, &path, findings) else { continue };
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

fn payline(cells: &[PaylineCell], heights: &Heights, path: &dyn Display, findings: &mut Findings) -> Option<Line> {
    let (rows, cols) = (heights.tallest(), heights.0.len());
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
            Some(row) if row < heights.on_reel(col) as u64 => {
                line.iter_mut().for_each(|line| line[col] = (col * rows) as u8 + row as u8);
                continue;
            }
            Some(row) => msg!(
                "On reel {0} this payline is in row {1}, and the reel has {2}. A file counts rows from 0: write 0 to {3}.",
                col + 1,
                row + 1,
                heights.on_reel(col),
                heights.on_reel(col) - 1
            ),
            None => msg!("Write [row, {0}] here: a payline takes one cell on each reel, from the left.", col),
        };
        findings.error(Code::InvalidValue, format_args!("{path}[{col}]"), text);
        line = None;
    }
    line
}
