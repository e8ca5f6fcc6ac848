//! Boards built to order: each shows what its fixed outcome declares, and nothing else.
//!
//! A board starts as its required win and is filled cell by cell, taking only symbols that leave every other run short of an
//! event. Such a fill can run into a dead end, so [`check`] first has a complete search find one board for each
//! outcome. That board, stirred, is what the builder falls back on.

mod builder;
mod checker;
mod draft;
mod filler;
mod polish;
mod search;

use rustc_hash::FxHashSet;

use crate::error::{Code, Findings, Message, msg};
use crate::game::{Boards, Game, Outcome, Rules, Shape, State};
use crate::rng::Stream;
pub(crate) use builder::{BoardSpec, BuildAttempts, Builder};
pub(crate) use draft::{DraftBoard, EMPTY, RequiredWin, cell_on};
pub(crate) use filler::any_of;

pub(crate) use checker::{DraftChecker, Fault};
use search::{Absence, SearchCache};

/// The work that the searches of one state may spend on dead ends, in readings: a few seconds.
const BUDGET: usize = 200_000_000;

/// Reports each fixed outcome for which there is no board.
pub(crate) fn check(game: &Game, findings: &mut Findings) {
    for state in State::ALL {
        let (mut checker, mut searches) = (None, SearchCache::default());
        for outcome in game.table(state).outcomes.iter().filter(|o| matches!(o.shape, Shape::Built { .. })) {
            let checker = checker.get_or_insert_with(|| DraftChecker::new(game.rules(state)));
            let spec = BoardSpec::new(outcome, checker, &mut searches);
            if let Err(absence) = find(&spec, checker, &mut searches) {
                findings.error(Code::ImpossibleBoard, outcome.path(), explain(outcome, &spec, &checker.rules, absence));
                if searches.spent > BUDGET {
                    break;
                }
            }
        }
    }
}

fn find(spec: &BoardSpec, checker: &DraftChecker, searches: &mut SearchCache) -> Result<(), Absence> {
    let mut absence = Absence::Impossible;
    for &line in &spec.lines {
        if searches.spent > BUDGET {
            return Err(Absence::NotFound);
        }
        match searches.board(checker, spec.required, line.into()) {
            Ok(_) => return Ok(()),
            Err(Absence::NotFound) => absence = Absence::NotFound,
            Err(Absence::Impossible) => {}
        }
    }
    Err(absence)
}

fn explain(outcome: &Outcome, spec: &BoardSpec, rules: &Rules, absence: Absence) -> Message {
    match (spec.required, absence) {
        (_, Absence::NotFound) => msg!(
            "No board was found that shows \"{0}\" and no other win, though one may exist. Add symbols to fill the board with, or remove paylines.",
            outcome.id
        ),
        (RequiredWin::Run(run), _) if spec.lines.is_empty() => msg!(
            "No eligible payline can show {0} of \"{1}\" alone: those cells make another win too. Allow other paylines, or change the count or the paylines.",
            run.count,
            rules.symbol(run.symbol).id
        ),
        (RequiredWin::Run(run), _) if rules.is_wild(run.symbol) && run.count < rules.cols => msg!(
            "No board shows {0} of the wild \"{1}\" as its only win, because wilds join the symbols beside them. Add a BONUS symbol to end the run, or change the count.",
            run.count,
            rules.symbol(run.symbol).id
        ),
        _ => msg!(
            "No board shows \"{0}\" and no other win: whatever fills the other cells wins too. Add symbols, or remove paylines or pays for short runs.",
            outcome.id
        ),
    }
}

/// `size` boards of a [`Shape::Built`] outcome. They repeat only if the outcome has too few.
pub(crate) fn pool(game: &Game, outcome: &Outcome, size: usize, stream: &mut Stream) -> Boards {
    let rules = game.rules(outcome.state);
    let mut builder = Builder::new(game, outcome.state);
    let spec = builder.spec(outcome);
    let mut boards = Boards::new(rules.rows, rules.cols);
    let (mut seen, mut draft) = (FxHashSet::default(), DraftBoard::new(rules, RequiredWin::Nothing, 0));
    // Good-looking boards first. Once those keep repeating, any correct one will do.
    for is_choosy in [true, false] {
        let mut repeats = 0;
        while seen.len() < size && repeats < 100 + seen.len() * if is_choosy { 1 } else { 10 } {
            builder.build(&spec, &mut draft, stream);
            if is_choosy {
                builder.filler.polish(&mut draft, None, stream);
            } else {
                builder.filler.roam(&mut draft, stream);
            }
            repeats += 1;
            if seen.insert(draft.board().to_vec()) {
                boards.push(draft.board());
                repeats = 0;
            }
        }
    }
    for index in 0..size - seen.len() {
        let again = boards.get(index).to_vec();
        boards.push(&again);
    }
    boards
}
