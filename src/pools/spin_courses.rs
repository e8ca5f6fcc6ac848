//! Pools of algorithm 2 for the outcomes of spins.

use super::BoardPool;
use super::by_chance::{self, StateOdds};
use super::surveys::Surveyed;
use super::target::Target;
use crate::courses::{CoursePlayer, Mark, Subject};
use crate::digest::Digest;
use crate::game::{Game, Outcome, ReelSet, Rules, State, Units};
use crate::mechanics::cascade::ScatterBoards;
use crate::pay::Score;
use crate::payoff::ScoreProbability;
use crate::rng::{Courses, Seed};

/// A score that has a mark's pay and spins.
fn score(rules: &Rules, Mark { class, pay }: Mark) -> Score {
    let Some(spins) = class.checked_sub(1) else { return Score::new(pay, 0) };
    let scatters = (rules.min_scatters()..=rules.cells())
        .find(|&count| rules.award(count) == spins)
        .unwrap_or(rules.min_scatters());
    Score { more_spins: spins.saturating_sub(rules.award(scatters)), ..Score::new(pay, scatters as u8) }
}

pub(super) fn surveyed<'a>(game: &'a Game, state: State, seed: &'a Seed) -> Surveyed<'a> {
    let exact = by_chance::exact_shares(&StateOdds::new(game, state, None, None)).map(|shares| {
        let mut marks: Vec<(Mark, f64)> =
            shares.iter().map(|share| (Mark::of_spin(game.rules(state), share.score), share.probability)).collect();
        tiny_sort::stable::sort_by_key(&mut marks, |entry| entry.0);
        marks
    });
    let source = surveyed_state(game, state);
    let surveyed = Surveyed::new(game, Subject::Spin(source.into()), seed, exact);
    if source == state {
        return surveyed;
    }
    let (from, to) = (game.rules(source), game.rules(state));
    let class_of = |class| Mark::of_spin(to, score(from, Mark { class, pay: 0 })).class;
    surveyed.for_subject(Subject::Spin(state.into()), &class_of)
}

/// The state whose survey serves this one. That of BASE serves FREE too if both deal the same spins, and the spins that
/// one wins in FREE follow from those that it would win in BASE.
pub(crate) fn surveyed_state(game: &Game, state: State) -> State {
    let spins = |state| {
        let mut digest = Digest::default();
        game.state(state).digest_spins(&mut digest);
        digest.key()
    };
    let (base, own) = (game.rules(State::Base), game.rules(state));
    let follows = |count: usize| {
        let shown = Score::new(0, count as u8);
        Mark::of_spin(own, shown) == Mark::of_spin(own, score(base, Mark::of_spin(base, shown)))
    };
    let counts_each_board =
        |set: &ReelSet| set.rules.cascade.as_ref().is_some_and(|own| own.scatters == ScatterBoards::Each);
    let is_served = spins(state) == spins(State::Base)
        && !game.state(state).sets.iter().any(counts_each_board)
        && (0..=base.cells()).all(follows);
    if is_served { State::Base } else { state }
}

/// The scores of a state's spins by chance, in order of pay, down to the rarest that a survey finds.
pub(super) fn scores(game: &Game, state: State) -> Vec<ScoreProbability> {
    let share = |(mark, probability)| ScoreProbability { score: score(game.rules(state), mark), probability };
    let mut shares: Vec<ScoreProbability> =
        surveyed(game, state, &game.pools.seed).chances().into_iter().map(share).collect();
    tiny_sort::stable::sort_by_key(&mut shares, |share| share.score);
    shares
}

impl Target {
    pub(super) fn wanted(&self, class: u32) -> Option<(Units, Units)> {
        if class == 0 { self.plain } else { self.trigger }
    }
}

pub(super) fn generate(game: &Game, surveyed: &Surveyed, outcome: &Outcome, target: &Target, size: usize) -> BoardPool {
    let selection = surveyed.select(outcome, &|class| target.wanted(class), false, size);
    let pool = verify(game, outcome.state, selection.courses, target)
        .expect("a survey's courses have the marks that it gives");
    BoardPool { gap: selection.gap, ..pool }
}

/// Plays each entry. Returns the place of the first that is no spin or does not belong, if one is not or does not.
pub(super) fn verify(game: &Game, state: State, courses: Courses, target: &Target) -> Result<BoardPool, usize> {
    let mut player = CoursePlayer::new(game, Subject::Spin(state.into()));
    let score = |place: usize| {
        let played = player.replay(courses.get(place), &mut |_, _, _, _| {});
        played.map(|_| player.deal.score).filter(|&score| target.contains(score)).ok_or(place)
    };
    let scores = (0..courses.len()).map(score).collect::<Result<_, _>>()?;
    Ok(BoardPool::of_courses(game.rules(state), courses, scores))
}
