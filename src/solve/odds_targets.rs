//! Targets for the odds of single outcomes: each is given its odds and then locked.

use super::weights::WeightTable;
use crate::error::{Code, Error, Result, msg, percent};
use crate::read::declare::records;
use crate::read::unknown_outcome;

records! {
    /// The odds that one outcome is to have.
    #[non_exhaustive]
    pub struct OutcomeOdds {
        /// The outcome: one of BASE or of the mode's round table, or `FREE.id`.
        "id" => id: String,
        /// Its probability in its table, met within 1% of itself.
        "probability" => probability: f64,
    }
}

impl OutcomeOdds {
    /// A target for an outcome.
    pub fn new(id: impl Into<String>, probability: f64) -> Self {
        Self { id: id.into(), probability }
    }
}

/// Gives the outcomes that `targets` name their odds, at the cost of those that are not `locked`, and locks them.
/// Returns the new weights of each table that has changed. The second table is FREE's.
pub(super) fn apply(
    tables: &[WeightTable],
    targets: &[OutcomeOdds],
    locked: &mut [Vec<bool>],
) -> Result<Vec<Option<Vec<f64>>>> {
    let mut all: Vec<Option<Vec<f64>>> = vec![None; tables.len()];
    for (place, OutcomeOdds { id, probability }) in targets.iter().enumerate() {
        let path = format!("options.outcomeOdds[{place}]");
        let find = |(table, prefix): (usize, &str)| {
            Some((table, tables.get(table)?.ids.iter().position(|known| id.strip_prefix(prefix) == Some(known))?))
        };
        let Some((table, index)) = [(0, ""), (0, "BASE."), (1, "FREE."), (1, "")].into_iter().find_map(find) else {
            return Err(Error::new(
                Code::UnknownOutcome,
                path,
                unknown_outcome(id, tables.iter().flat_map(|table| table.ids.iter().copied())),
            ));
        };
        if !(*probability > 0.0 && *probability < 1.0) {
            let text = msg!("A probability is between 0 and 1, such as 0.001 for 1 in 1,000, not {0}.", probability);
            return Err(Error::new(Code::InvalidOption, path, text));
        }
        let (odds, locked) = (all[table].get_or_insert_with(|| tables[table].odds()), &mut locked[table]);
        (odds[index], locked[index]) = (*probability, true);
        let sum = |is_locked: bool| {
            odds.iter().zip(&*locked).filter(|entry| *entry.1 == is_locked).map(|entry| entry.0).sum::<f64>()
        };
        let (held, movable) = (sum(true), sum(false));
        if held >= 1.0 || movable == 0.0 {
            let text = msg!(
                "With these odds, locked outcomes hold {0}% of the weight and no other can take the rest. Lower them, or unlock some.",
                percent(held)
            );
            return Err(Error::new(Code::Infeasible, path, text));
        }
        odds.iter_mut()
            .zip(&*locked)
            .filter(|entry| !entry.1)
            .for_each(|(chance, _)| *chance *= (1.0 - held) / movable);
    }
    Ok(all)
}
