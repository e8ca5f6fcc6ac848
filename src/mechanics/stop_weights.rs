//! Virtual reels: a weight for each stop of each strip, for that stop being the top of the window.
//!
//! ```json
//! { "reels": [["SEVEN", "BLANK"], ["SEVEN", "BLANK"]], "stopWeights": [[1, 7], [1, 15]] }
//! ```

use std::sync::Arc;

use crate::error::{Code, Findings, msg};
use crate::paytable::{SymbolId, bounds, check_weights};
use crate::rng::Odds;

/// The odds of each reel.
pub(crate) type StopWeights = Arc<[Odds]>;

/// `strips` are those at `strips_path`.
pub(crate) fn compile(
    weights: &[Vec<f64>],
    path: &str,
    (strips, strips_path): (&[Vec<SymbolId>], &str),
    findings: &mut Findings,
) -> Option<StopWeights> {
    if weights.len() != strips.len() {
        let text = msg!(
            "{0} has {1} strips. Give a list of stopWeights for each, not {2}.",
            strips_path,
            strips.len(),
            weights.len()
        );
        findings.error(Code::Conflict, path, text);
        return None;
    }
    let reel = |(col, (weights, strip)): (usize, (&Vec<f64>, &Vec<SymbolId>))| {
        let path = format_args!("{path}[{col}]");
        if weights.len() != strip.len() {
            let text = msg!(
                "Reel {0} of {1} has {2} stops. Give stopWeights a weight for each, not {3}.",
                col + 1,
                strips_path,
                strip.len(),
                weights.len()
            );
            findings.error(Code::Conflict, path, text);
            return None;
        }
        for (stop, &weight) in weights.iter().enumerate() {
            bounds::not_negative(weight, format_args!("{path}[{stop}]"), findings);
        }
        check_weights(weights, &path, findings).then(|| Odds::new(weights.clone()))
    };
    let reels: Vec<Odds> = weights.iter().zip(strips).enumerate().filter_map(reel).collect();
    (reels.len() == strips.len()).then(|| reels.into())
}
