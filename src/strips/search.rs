//! Chooses the changes that take the RTP and the hit rate to their targets.
//!
//! One probe for each symbol of each reel gives a linear model. Its best moves are priced and made one by one until the
//! targets are near. An exact RTP is then met by the one or two moves whose prices add up to what is left.

use std::ops::ControlFlow;

use super::draft::{Draft, Move};
use super::moves::{Constraints, LOOSEST, OpenReel, Transfer};
use super::price::{Method, MovePricer, RtpAndHitRate};
use super::reel::Edit;
use crate::rng::Stream;

pub(super) const RTP_TOLERANCE: f64 = 5e-5;
pub(super) const HIT_TOLERANCE: f64 = 0.0025;
/// The spins behind a probe, and behind a move that is about to be made, for a hit rate alone and for an RTP.
const SAMPLES: [[usize; 2]; 2] = [[3_000, 20_000], [8_000, 60_000]];
/// The moves that may fail their price in a row before the search is loosened.
const MOST_FAILURES: usize = 16;
const MOST_MOVES: usize = 3_000;
/// The last step of a search for an exact RTP gives up after so many attempts, or priced moves.
const MOST_ATTEMPTS: usize = 150;
const MOST_CANDIDATES: usize = 5_000;
/// A little inside the tolerance, for what a cap adds.
const AIMED_MISS: f64 = 0.8 * RTP_TOLERANCE;

/// Takes a draft, the targets, its figures and the number of moves that were priced.
type Watch<'a> = dyn FnMut(&Draft, [Option<f64>; 2], RtpAndHitRate, usize) -> ControlFlow<()> + 'a;

pub(super) struct Search<'a> {
    pub draft: Draft,
    pub constraints: Constraints,
    pub pricer: MovePricer<'a>,
    pub stream: Stream,
    /// The RTP and the hit rate that are sought, and those of the draft as far as they are known.
    pub targets: [Option<f64>; 2],
    pub figures: RtpAndHitRate,
    /// For each choice of each open reel, what a stop of it, or a unit of its weight, is worth beside the first.
    pub model: Vec<Vec<RtpAndHitRate>>,
    /// Is told of each step. It stops the search by breaking.
    pub watch: &'a mut Watch<'a>,
}

impl Search<'_> {
    pub fn report(&mut self) -> ControlFlow<()> {
        (self.watch)(&self.draft, self.targets, self.figures, self.pricer.candidates)
    }

    fn samples(&self, is_final: bool) -> usize {
        SAMPLES[usize::from(self.pricer.method == Method::Sampled)][usize::from(is_final)]
    }

    /// What is left to do after an effect.
    fn miss(&self, effect: RtpAndHitRate) -> RtpAndHitRate {
        [0, 1].map(|figure| self.targets[figure].map_or(0.0, |target| target - self.figures[figure] - effect[figure]))
    }

    fn make(&mut self, moves: &[Move], effect: RtpAndHitRate) -> ControlFlow<()> {
        self.draft = self.draft.with(moves);
        self.figures = [0, 1].map(|figure| self.figures[figure] + effect[figure]);
        self.report()
    }

    fn probe(&mut self) -> ControlFlow<()> {
        let (rtp, samples) = (self.pricer.rtp(&self.draft), self.samples(false));
        self.model.clear();
        for index in 0..self.constraints.open.len() {
            let OpenReel { table, reel, list, ref choices } = self.constraints.open[index];
            let own = &self.draft.reels[table][reel];
            let size =
                |choice: usize| list.map_or_else(|| own.count(choice as u8) as f64, |list| own.weights[list][choice]);
            let from = choices.iter().copied().max_by(|&a, &b| size(a).total_cmp(&size(b))).unwrap_or(0);
            let amount = list.map_or(1.0, |_| size(from) / 2.0);
            let worth = |&to: &usize| {
                let edit = match list {
                    _ if to == from => return [0.0; 2],
                    Some(list) => Edit::Shift { list, from, to, amount },
                    None => {
                        let given = (&self.draft.tables[table].given[reel], &self.draft.tables[table].patterns[reel]);
                        own.best_edit((Some(from as u8), Some(to as u8)), given, 0)
                            .expect("the symbol is on the reel")
                            .1
                    }
                };
                let effect = self.pricer.effect((&self.draft, rtp), &[Move { table, reel, edit }], samples);
                effect.map_or([f64::NAN; 2], |effect| effect.map(|change| change / amount))
            };
            self.model.push(choices.iter().map(worth).collect());
            self.report()?;
        }
        ControlFlow::Continue(())
    }

    /// Each transfer with its effect by the model. Of weight: the least, and the amount that does most for the targets.
    fn transfers(&self, scales: RtpAndHitRate) -> Vec<(Transfer, RtpAndHitRate)> {
        let (miss, mut all) = (self.miss([0.0; 2]), Vec::new());
        for (least, most) in self.constraints.pairs(&self.draft) {
            let worth = &self.model[least.open];
            let each = [0, 1].map(|figure| worth[least.to][figure] - worth[least.from][figure]);
            let dot = |a: RtpAndHitRate, b: RtpAndHitRate| a[0] * b[0] * scales[0] + a[1] * b[1] * scales[1];
            let steps = (dot(miss, each) / dot(each, each)).min(most) / least.amount;
            let amounts = [least.amount].into_iter().chain((steps >= 2.0).then(|| steps.floor() * least.amount));
            all.extend(amounts.map(|amount| (Transfer { amount, ..least }, each.map(|change| change * amount))));
        }
        all.retain(|(_, effect)| effect[0].is_finite());
        all
    }

    /// The weight of each figure's squared miss, so that a usual move counts the same in both.
    fn scales(&self) -> RtpAndHitRate {
        [0, 1].map(|figure| {
            let squares: f64 = self
                .model
                .iter()
                .flatten()
                .map(|worth| worth[figure] * worth[figure])
                .filter(|square| square.is_finite())
                .sum();
            if squares > 0.0 && self.targets[figure].is_some() { 1.0 / squares } else { 0.0 }
        })
    }

    /// Makes single moves until the hit rate is met and the RTP is within `near`, or within reach of [`Search::meet`].
    /// Returns whether it got there.
    pub fn approach(&mut self, near: f64) -> ControlFlow<(), bool> {
        let is_exact = self.pricer.method != Method::Sampled;
        let (mut failed, mut since_probe): (Vec<Transfer>, _) = (Vec::new(), 0);
        for _ in 0..MOST_MOVES {
            if self.model.is_empty() || (self.pricer.method == Method::Counted && since_probe >= 12) {
                self.probe()?;
                since_probe = 0;
            }
            let (scales, miss) = (self.scales(), self.miss([0.0; 2]));
            let distance = |miss: RtpAndHitRate| (miss[0] * miss[0] * scales[0] + miss[1] * miss[1] * scales[1]).sqrt();
            let gain = |(transfer, effect): (Transfer, RtpAndHitRate)| {
                (distance(miss) - distance(self.miss(effect)), transfer, effect)
            };
            let mut ranked: Vec<_> = self
                .transfers(scales)
                .into_iter()
                .map(gain)
                .filter(|(gain, own, _)| *gain > 0.0 && !failed.contains(own))
                .collect();
            ranked.iter_mut().for_each(|(gain, transfer, _)| *gain /= self.constraints.cost(&self.draft, *transfer));
            ranked.sort_unstable_by_key(|(gain, ..)| !gain.to_bits());
            // Once many moves would go half the way, the last two are better chosen together.
            let long_enough = ranked.iter().filter(|(_, _, effect)| effect[0].abs() >= 0.5 * miss[0].abs()).count();
            let is_last = is_exact && 8 * long_enough >= ranked.len().max(1);
            let best = ranked.into_iter().find_map(|(_, transfer, _)| {
                Some((transfer, self.constraints.place(&self.draft, transfer, &mut self.stream)?))
            });
            let is_hit_met = miss[1].abs() <= 0.4 * HIT_TOLERANCE;
            if is_hit_met && (miss[0].abs() <= near || is_last) {
                return ControlFlow::Continue(true);
            }
            let Some((transfer, own)) = best.filter(|_| failed.len() < MOST_FAILURES) else {
                // Where each single move spoils the hit rate, pairs of them can still go on.
                let is_fine = is_exact && miss[1].abs() <= 0.7 * HIT_TOLERANCE;
                if (is_fine && miss[0].abs() < 0.002) || self.constraints.looseness == LOOSEST {
                    return ControlFlow::Continue(is_fine);
                }
                self.constraints.looseness += 1;
                failed.clear();
                continue;
            };
            let (rtp, samples) = (self.pricer.rtp(&self.draft), self.samples(true));
            match self
                .pricer
                .effect((&self.draft, rtp), &[own], samples)
                .filter(|&effect| distance(self.miss(effect)) < distance(miss))
            {
                Some(effect) => {
                    self.make(&[own], effect)?;
                    failed.clear();
                    since_probe += 1;
                }
                None => failed.push(transfer),
            }
        }
        ControlFlow::Continue(false)
    }

    /// Meets an exact RTP, or comes as near as it can. Returns whether it met it.
    ///
    /// Each attempt starts from the same draft, later ones with a few moves at random that open other sums.
    pub fn meet(&mut self) -> ControlFlow<(), bool> {
        let most = if self.pricer.method == Method::Counted { MOST_CANDIDATES } else { MOST_CANDIDATES / 10 };
        let (start, until) = ((self.draft.clone(), self.figures), self.pricer.candidates + most);
        // Whole weights are split only when many attempts without that have failed.
        let patience = if self.constraints.open.iter().any(|open| open.list.is_some()) { 15 } else { 3 };
        let (mut best, mut least_miss) = (start.clone(), self.miss([0.0; 2])[0].abs());
        for attempt in 0..MOST_ATTEMPTS {
            if least_miss <= AIMED_MISS || self.pricer.candidates > until {
                break;
            }
            (self.draft, self.figures) = start.clone();
            for _ in 0..[0, 1, 1, 1, 2, 1, 2, 2].get(attempt).copied().unwrap_or(1 + attempt % 4) {
                self.move_at_random();
            }
            match self.nearest_moves() {
                Some((moves, effect)) if self.miss(effect)[0].abs() < least_miss => {
                    least_miss = self.miss(effect)[0].abs();
                    self.make(&moves, effect)?;
                    best = (self.draft.clone(), self.figures);
                }
                found => {
                    (self.draft, self.figures) = best.clone();
                    self.report()?;
                    let is_looser = found.is_none() || attempt % patience == patience - 1;
                    self.constraints.looseness = LOOSEST.min(self.constraints.looseness + usize::from(is_looser));
                }
            }
        }
        (self.draft, self.figures) = best;
        ControlFlow::Continue(least_miss <= AIMED_MISS)
    }

    /// Some of the moves that are allowed, in a random order, each with its effect by the model.
    fn placed(&mut self, most: usize, is_wanted: &dyn Fn(RtpAndHitRate) -> bool) -> Vec<(Move, RtpAndHitRate)> {
        let mut transfers = self.transfers(self.scales());
        transfers.retain(|&(_, effect)| is_wanted(effect));
        self.stream.shuffle(&mut transfers);
        let tried = transfers.into_iter().take(20_000);
        tried
            .filter_map(|(own, effect)| Some((self.constraints.place(&self.draft, own, &mut self.stream)?, effect)))
            .take(most)
            .collect()
    }

    /// Makes the best of a few moves that keep the hit rate.
    fn move_at_random(&mut self) {
        let (miss, has_hit_rate, rtp) = (self.miss([0.0; 2]), self.targets[1].is_some(), self.pricer.rtp(&self.draft));
        let placed = self.placed(3, &|effect| !has_hit_rate || (miss[1] - effect[1]).abs() <= 0.6 * HIT_TOLERANCE);
        let Some((own, modelled)) = placed.into_iter().min_by_key(|(_, effect)| (miss[0] - effect[0]).abs().to_bits())
        else {
            return;
        };
        if let Some([change, _]) = self.pricer.effect((&self.draft, rtp), &[own], 0) {
            (self.draft, self.figures) =
                (self.draft.with(&[own]), [self.figures[0] + change, self.figures[1] + modelled[1]]);
        }
    }

    /// Of the moves that the model favours, once they are priced, the one or two that leave the least miss in the RTP.
    fn nearest_moves(&mut self) -> Option<(Vec<Move>, RtpAndHitRate)> {
        const PRICED: usize = 48;
        const PAIRS_PRICED: usize = 12;
        let (miss, rtp, placed) = (self.miss([0.0; 2]), self.pricer.rtp(&self.draft), self.placed(800, &|_| true));
        let has_hit_rate = self.targets[1].is_some();
        let mut chosen: Vec<usize> = Vec::new();
        for index in nearest_sums(&placed, miss, has_hit_rate)
            .into_iter()
            .flat_map(|(first, second)| [Some(first), second])
            .flatten()
        {
            chosen.extend((chosen.len() < PRICED && !chosen.contains(&index)).then_some(index));
        }
        let price = |&index: &usize| {
            let (own, modelled) = placed[index];
            Some((own, [self.pricer.effect((&self.draft, rtp), &[own], 0)?[0], modelled[1]]))
        };
        let priced: Vec<(Move, RtpAndHitRate)> = chosen.iter().filter_map(price).collect();
        let (mut best, until): (Option<(Vec<Move>, RtpAndHitRate)>, _) = (None, self.pricer.candidates + PAIRS_PRICED);
        for (first, second) in nearest_sums(&priced, miss, has_hit_rate) {
            let (mut moves, mut effect) = (vec![priced[first].0], priced[first].1);
            if let Some((other, more)) = second.map(|second| priced[second]) {
                let is_apart = !matches!((moves[0].edit, other.edit), (Edit::Replace { stop, .. }, Edit::Replace { stop: next, .. })
                    if (moves[0].table, moves[0].reel, stop) == (other.table, other.reel, next));
                if !is_apart || !self.constraints.allows(&self.draft.with(&moves), other) {
                    continue;
                }
                moves.push(other);
                let Some(both) = self.pricer.effect((&self.draft, rtp), &moves, 0) else { continue };
                effect = [both[0], effect[1] + more[1]];
            }
            if best.as_ref().is_none_or(|(_, known)| (miss[0] - effect[0]).abs() < (miss[0] - known[0]).abs()) {
                best = Some((moves, effect));
            }
            if (miss[0] - effect[0]).abs() <= AIMED_MISS || self.pricer.candidates >= until {
                break;
            }
        }
        best
    }
}

/// Single moves and pairs that keep the hit rate, by how near their summed effect is to the miss in the RTP. Of those
/// that would meet it, single moves come first, and then the smallest pairs.
fn nearest_sums(
    moves: &[(Move, RtpAndHitRate)],
    miss: RtpAndHitRate,
    has_hit_rate: bool,
) -> Vec<(usize, Option<usize>)> {
    const NEIGHBOURS: usize = 4;
    let mut order: Vec<usize> = (0..moves.len()).collect();
    tiny_sort::stable::sort_by(&mut order, |&a, &b| moves[a].1[0].total_cmp(&moves[b].1[0]));
    let mut sums = Vec::new();
    for (first, (_, own)) in moves.iter().enumerate() {
        let place = order.partition_point(|&other| moves[other].1[0] < miss[0] - own[0]);
        let others = &order[place.saturating_sub(NEIGHBOURS)..order.len().min(place + NEIGHBOURS)];
        for second in others.iter().copied().filter(|&second| second > first).map(Some).chain([None]) {
            let more = second.map_or([0.0; 2], |second| moves[second].1);
            let left = [0, 1].map(|figure| (miss[figure] - own[figure] - more[figure]).abs());
            let size = second.map_or(0.0, |_| 1e-3 * RTP_TOLERANCE * (1.0 + 100.0 * (own[0].abs() + more[0].abs())));
            if left[1] <= (0.6 * HIT_TOLERANCE).max(miss[1].abs()) || !has_hit_rate {
                sums.push(((left[0].max(0.7 * RTP_TOLERANCE) + size).to_bits(), first, second));
            }
        }
    }
    sums.sort_unstable();
    sums.into_iter().map(|(_, first, second)| (first, second)).collect()
}
