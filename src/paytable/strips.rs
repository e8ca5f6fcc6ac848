//! Reel strips as a design lists them.

use super::{Symbol, SymbolId, bounds, dealt_symbol};
use crate::error::{Code, Findings, msg};
use crate::limits;

pub(crate) fn compile(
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
        let stop = |(stop, id): (usize, &String)| dealt_symbol(symbols, id, &format_args!("{path}[{stop}]"), findings);
        let stops: Vec<SymbolId> = ids.iter().enumerate().filter_map(stop).collect();
        (stops.len() == ids.len()).then_some(stops)
    };
    let reels: Vec<_> = strips.iter().enumerate().filter_map(strip).collect();
    (reels.len() == cols).then_some(reels)
}
