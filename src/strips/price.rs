//! What a change to the strips does to the RTP and the hit rate.
//!
//! The RTP is counted again for the rules that changed, where it can be. Anything else is the difference between the old
//! and the new strips on the same draws, with the changed reel held to the stops that the change can reach.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::draft::{Draft, Move};
use super::reel::Edit;
use crate::analysis::{Analysis, AnalyzeOptions, RtpCounter, analyze, first_board_trigger_rate};
use crate::boards::Spinner;
use crate::game::{Game, Mode, Rules, StateId};
use crate::pay::Screen;
use crate::rng::{Draw, Odds, Purpose, Seed, Site, Stream};

/// The two figures, or a change in each.
pub(super) type RtpAndHitRate = [f64; 2];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Method {
    Counted,
    /// By an analysis: where the RTP is exact only by an enumeration, or a cap moves it by more than the tolerance.
    Enumerated,
    Sampled,
}

pub(super) struct MovePricer<'a> {
    mode: &'a Mode,
    pub method: Method,
    wants_hit_rate: bool,
    counter: RtpCounter,
    /// For sampling: the RTP that one unit of a state's mean pay is worth.
    pub worth: FxHashMap<StateId, f64>,
    stream: Stream,
    pub candidates: usize,
}

/// The draws of one spin, the same each time that it is played, with one reel at a given stop.
struct CommonDraws<'a> {
    words: std::iter::Cycle<std::slice::Iter<'a, u32>>,
    forced: (usize, usize),
}

impl CommonDraws<'_> {
    fn unit(&mut self) -> f64 {
        f64::from(self.words.next().copied().unwrap_or(0)) / 4_294_967_296.0
    }

    fn unless_forced(&self, site: Site, drawn: usize) -> usize {
        if site == Site::Stop(self.forced.0) { self.forced.1 } else { drawn }
    }
}

impl Draw for CommonDraws<'_> {
    fn even(&mut self, site: Site, count: usize) -> usize {
        let drawn = (self.unit() * count as f64) as usize;
        self.unless_forced(site, drawn)
    }

    fn weighted(&mut self, site: Site, odds: &Odds) -> usize {
        let mut left = self.unit();
        let is_reached = |&index: &usize| {
            left -= odds.probability(index);
            left < 0.0
        };
        let drawn = (0..odds.weights().len())
            .find(is_reached)
            .or_else(|| odds.weights().iter().rposition(|&weight| weight > 0.0));
        self.unless_forced(site, drawn.unwrap_or(0))
    }
}

impl<'a> MovePricer<'a> {
    pub fn new(game: &Game, mode: &'a Mode, wants_hit_rate: bool, seed: &Seed) -> Self {
        let (mut counter, stream) = (RtpCounter::default(), Stream::new(seed, Purpose::Strips, "prices", 0));
        let method = if counter.rtp(game, mode).is_some() { Method::Counted } else { Method::Sampled };
        Self { mode, method, wants_hit_rate, counter, worth: FxHashMap::default(), stream, candidates: 0 }
    }

    /// Learns from the analysis of a draft how its changes are to be priced.
    pub fn calibrate(&mut self, game: &Game, analysis: &Analysis) {
        if self.method != Method::Sampled || !self.worth.is_empty() {
            return;
        }
        if !analysis.std_errors.contains_key("rtp") {
            self.method = Method::Enumerated;
            return;
        }
        for id in game.state_ids() {
            let state = game.state(id);
            let as_feature = analysis.features.iter().find(|row| row.id == state.name).and_then(|row| row.rtp);
            let as_paid = analysis.rtp.actual.filter(|_| self.mode.paid_state() == Some(id)).map(|rtp| rtp.base);
            let mean_of = |(_, set, chance): (usize, &crate::game::ReelSet, f64)| {
                chance * self.mean(&[(&set.rules, 1.0)], (usize::MAX, &[0]), 40_000)[0]
            };
            let mean: f64 = state.drawn_sets().map(mean_of).sum();
            let share = as_feature.unwrap_or(0.0) + as_paid.unwrap_or(0.0);
            self.worth.insert(id, if mean > 0.0 { share / mean } else { 0.0 });
        }
    }

    /// Before the cap where it is counted. `None` where it is sampled, or features never end.
    pub fn rtp(&mut self, draft: &Draft) -> Option<f64> {
        match self.method {
            Method::Counted => self.counter.rtp(&draft.game, self.mode),
            Method::Enumerated => {
                let options = AnalyzeOptions::default().mode(self.mode.id.clone());
                Some(analyze(&draft.game, &options).ok()?.rtp.actual?.total)
            }
            Method::Sampled => None,
        }
    }

    /// Of moves that leave the strips as long as they are. `None` if they would change how often the feature comes, or
    /// leave no RTP. With `samples` of 0 the hit rate is left out.
    pub fn effect(
        &mut self,
        (draft, rtp): (&Draft, Option<f64>),
        moves: &[Move],
        samples: usize,
    ) -> Option<RtpAndHitRate> {
        self.candidates += 1;
        let (new, mut effect) = (draft.with(moves), [0.0; 2]);
        let has_modifiers = moves.iter().any(|own| !draft.tables[own.table].rules.modifiers.is_empty());
        let is_weight = matches!(moves[0].edit, Edit::Shift { .. });
        if has_modifiers && !is_weight {
            let [before, after] =
                [draft, &new].map(|draft| first_board_trigger_rate(&draft.game, self.mode).unwrap_or(0.0));
            ((before - after).abs() <= 1e-13).then_some(())?;
        }
        for &own in moves.iter().filter(|_| samples > 0) {
            self.add_sampled(draft, own, samples, &mut effect);
        }
        if self.method != Method::Sampled {
            effect[0] = self.rtp(&new)? - rtp?;
        }
        Some(effect)
    }

    fn add_sampled(&mut self, draft: &Draft, own: Move, samples: usize, effect: &mut RtpAndHitRate) {
        let (new, length) = (draft.with(&[own]), draft.reels[own.table][own.reel].len());
        for player in &draft.tables[own.table].players {
            let is_paid = self.wants_hit_rate && self.mode.paid_state() == Some(player.state);
            let (worth, chance) = (
                self.worth.get(&player.state).copied().unwrap_or(0.0),
                draft.game.state(player.state).set_chance(player.set),
            );
            if chance == 0.0 || (!is_paid && worth == 0.0) {
                continue;
            }
            let [before, after] = [draft, &new].map(|draft| &draft.game.state(player.state).sets[player.set].rules);
            let stops: Vec<usize> = match own.edit {
                Edit::Replace { stop, .. } => {
                    // A cascade draws on the stops above the window too.
                    let below = if before.cascade.is_some() { 2 * before.rows } else { 0 };
                    (0..(before.rows + below).min(length))
                        .map(|step| (stop + below + length * before.rows - step) % length)
                        .collect()
                }
                Edit::Shift { from, to, .. } => vec![from, to],
                Edit::Insert { .. } | Edit::Remove { .. } => unreachable!("strips of another length have other stops"),
            };
            let [pay, hit] = self.mean(&[(after, 1.0), (before, -1.0)], (own.reel, &stops), samples);
            effect[0] += chance * worth * pay;
            effect[1] += if is_paid { chance * hit } else { 0.0 };
        }
    }

    /// The signed sum, over some rules, of what some stops of a reel add to the mean pay and the hit rate.
    fn mean(&mut self, terms: &[(&Arc<Rules>, f64)], (reel, stops): (usize, &[usize]), samples: usize) -> [f64; 2] {
        const WORDS_PER_SPIN: usize = 16;
        let spins = samples.div_ceil(stops.len());
        let words: Vec<u32> = (0..(spins + 64) * WORDS_PER_SPIN).map(|_| self.stream.word()).collect();
        let (mut sums, mut screen) = ([0.0; 2], Screen::default());
        for &(rules, sign) in terms {
            let spinner = Spinner::new(&crate::round::with_source(rules));
            for &stop in stops {
                let chance = if reel < rules.cols { rules.stop_chances(reel).nth(stop).unwrap_or(0.0) } else { 1.0 };
                let weight = sign * chance / spins as f64;
                for spin in 0..spins {
                    let mut draws =
                        CommonDraws { words: words[spin * WORDS_PER_SPIN..].iter().cycle(), forced: (reel, stop) };
                    let pay = spinner.spin(&mut (&mut draws as &mut dyn Draw), &mut screen).pay;
                    sums[0] += weight * pay as f64 * rules.multiplier.mean();
                    sums[1] += if pay > 0 { weight } else { 0.0 };
                }
            }
        }
        sums
    }
}
