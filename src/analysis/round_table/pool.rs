//! The rounds of one outcome, and what they do on average.

use super::super::pricer::RoundMoments;
use crate::courses::{CoursePlayer, Mark, NearestMarks, Subject};
use crate::game::{Game, Mode, Outcome, State, StateId, Table, Units};
use crate::mechanics::awards::{Award, FeatureId};
use crate::pools::cache::Cached;
use crate::rng::Courses;
use crate::round::{FeatureStack, Next, Step};

/// What one feature comes to in a round, on average and after the cap.
#[derive(Clone, Debug, Default)]
pub(super) struct FeatureSums {
    pub probability: f64,
    pub starts: f64,
    /// × bet.
    pub win: f64,
    pub spins: f64,
    pub prizes: Vec<f64>,
    /// By the feature that gives them, and by whether they are retriggers: the awards that lead to it.
    pub links: Vec<((Option<FeatureId>, bool), f64)>,
}

#[derive(Debug, Default)]
pub(crate) struct RoundPool {
    pub courses: Courses,
    /// Of each entry.
    pub marks: Vec<Mark>,
    pub moments: RoundMoments,
    /// The chance of any win.
    pub round_hit: f64,
    /// The lowest win, and the highest with its chance.
    pub least: Units,
    pub top: (Units, f64),
    /// For each feature of the mode.
    pub(super) features: Vec<FeatureSums>,
    /// Of an empty pool that was just made.
    pub gap: Option<NearestMarks>,
}

impl Cached for RoundPool {
    const IS_POOL: bool = true;

    fn bytes(&self) -> usize {
        self.courses.bytes() + size_of_val(&*self.marks)
    }
}

impl Table {
    /// The wins that an outcome of this round table takes, of the rounds of a class.
    pub(crate) fn wanted(&self, outcome: &Outcome, class: u32) -> Option<(Units, Units)> {
        let takes = match outcome.feature {
            Some(feature) => class == Mark::class_of(feature),
            None => !self.has_feature || outcome.is_feature() == (class > 0),
        };
        let range = outcome.range().filter(|_| takes)?;
        let (least, most) = (range.min.ceil(), range.max.map_or(f64::MAX, f64::floor));
        (least <= most).then_some((least as Units, most as Units))
    }
}

impl FeatureSums {
    pub fn add_link(&mut self, key: (Option<FeatureId>, bool), times: f64) {
        match self.links.iter_mut().find(|link| link.0 == key) {
            Some(link) => link.1 += times,
            None => self.links.push((key, times)),
        }
    }
}

impl RoundPool {
    /// Plays each entry. Returns the place of the first that is no round or does not belong, if one is not or does not.
    pub(super) fn verify(game: &Game, mode: &Mode, outcome: &Outcome, courses: Courses) -> Result<Self, usize> {
        let (ids, mut player) =
            (game.features_of(std::slice::from_ref(mode)), CoursePlayer::new(game, Subject::Round(mode)));
        let mut pool = Self { features: vec![FeatureSums::default(); ids.len()], least: Units::MAX, ..Self::default() };
        let place_of = |feature: FeatureId| ids.iter().position(|&known| known == feature).unwrap_or(0);
        for index in 0..courses.len() {
            let chance = courses.probability(index);
            let played = player.replay(courses.get(index), &mut |stack, next, step, _| {
                pool.add_play(game, (stack, next, step), &place_of, chance)
            });
            let mark = played.filter(|mark| mark.is_in(&|class| mode.table.wanted(outcome, class))).ok_or(index)?;
            let win = game.money.in_bets(mark.pay as f64);
            pool.moments.square += chance * win * win;
            pool.moments.trigger += if mark.class > 0 { chance } else { 0.0 };
            pool.moments.at_cap += if Some(mark.pay) == mode.cap { chance } else { 0.0 };
            pool.round_hit += if mark.pay > 0 { chance } else { 0.0 };
            pool.least = pool.least.min(mark.pay);
            if mark.pay >= pool.top.0 {
                pool.top = (mark.pay, chance + if mark.pay == pool.top.0 { pool.top.1 } else { 0.0 });
            }
            player
                .stack
                .won_features
                .iter()
                .for_each(|&feature| pool.features[place_of(feature)].probability += chance);
            pool.marks.push(mark);
        }
        if let crate::game::Start::Awards(awards) = &mode.start {
            awards
                .iter()
                .filter_map(|award| award.feature())
                .for_each(|feature| pool.start(place_of(feature), None, 1.0));
        }
        Ok(Self { courses, ..pool })
    }

    fn start(&mut self, place: usize, from: Option<FeatureId>, chance: f64) {
        self.features[place].starts += chance;
        self.features[place].add_link((from, false), chance);
    }

    fn add_play(
        &mut self,
        game: &Game,
        (stack, next, step): (&FeatureStack, Next, &Step),
        place_of: &dyn Fn(FeatureId) -> usize,
        chance: f64,
    ) {
        let win = chance * game.money.in_bets(step.win as f64);
        let owner = match next {
            _ if step.kind == State::Base => None,
            Next::Spin(state) => Some(state.feature()),
            Next::Other => stack.other.award.feature(),
        };
        if step.kind == State::Base {
            self.moments.base += win;
            self.moments.hit += if step.win > 0 { chance } else { 0.0 };
        } else {
            self.moments.free += win;
        }
        if let Some(sums) = owner.map(|owner| &mut self.features[place_of(owner)]) {
            let spins = if let Next::Spin(_) = next { chance } else { 0.0 };
            (sums.win, sums.spins, self.moments.spins) =
                (sums.win + win, sums.spins + spins, self.moments.spins + spins);
            for prize in stack.drawn_prizes().filter(|_| spins == 0.0) {
                sums.prizes.resize(sums.prizes.len().max(prize + 1), 0.0);
                sums.prizes[prize] += chance;
            }
        }
        let short = if owner.is_some() {
            Award::Retrigger(0)
        } else {
            Award::Spins { state: StateId::FREE.0 as u8, spins: 0, multiplier: 1 }
        };
        for award in
            stack.granted.iter().map(|given| given.award).chain((game.is_two_state && step.triggers).then_some(short))
        {
            match (award.feature(), owner) {
                (Some(feature), _) => self.start(place_of(feature), owner, chance),
                (None, Some(owner)) if award.pay() == 0 => {
                    self.features[place_of(owner)].add_link((Some(owner), true), chance)
                }
                _ => {}
            }
        }
    }
}
