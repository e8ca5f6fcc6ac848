//! Samples rounds with free spins by importance sampling, so that the rare ones come up too.
//!
//! Half of the rounds are played at the game's own odds. The rest come from proposals that favour large wins, the cap
//! or no win at all. A round's weight is its real chance ÷ its chance under the whole mixture (the balance heuristic),
//! so no weight is far above the mean.

use super::spins::{SpinClass, SpinDistribution};
use crate::game::{Game, State};
use crate::play::Round;
use crate::rng::{Alias, Purpose, Seed, Stream};

/// Longer rounds are left out: a book of this many spins is some 30 MB.
const MOST_SPINS: usize = 50_000;
/// Which proposal each round uses, in turn. Proposal 0 has the real odds.
const SCHEDULE: [usize; 16] = [0, 1, 0, 2, 0, 1, 0, 2, 0, 1, 0, 2, 0, 1, 3, 4];
const PROPOSALS: usize = 5;
/// Under a cap, the proposal holds for this many spins past the first award, since the cap may take retriggers to reach.
const EXTRA_PROPOSED_SPINS: usize = 100;

/// Odds to sample a spin from, in place of the real ones.
struct ImportanceProposal {
    alias: Alias,
    /// For each class, its chance here ÷ its real chance.
    ratios: Vec<f64>,
}

impl ImportanceProposal {
    /// With the chance `strength`, a class is drawn by its real chance × its `importance`; otherwise by its real chance.
    fn new(classes: &[SpinClass], strength: f64, importance: &dyn Fn(&SpinClass) -> f64) -> Self {
        let mass: f64 = classes.iter().map(|class| class.share.probability).sum();
        let mean = classes.iter().map(|class| class.share.probability * importance(class)).sum::<f64>() / mass;
        let ratio = |class| if mean > 0.0 { 1.0 - strength + strength * importance(class) / mean } else { 1.0 };
        let ratios: Vec<f64> = classes.iter().map(ratio).collect();
        let chances: Vec<f64> =
            classes.iter().zip(&ratios).map(|(class, ratio)| class.share.probability * ratio).collect();
        Self { alias: Alias::new(&chances), ratios }
    }
}

/// A round that was played.
pub(super) struct SampledRound {
    /// In hundredths of the bet.
    pub payout: u64,
    pub weight: f64,
}

pub(super) struct FeatureSampler {
    seed: Seed,
    label: &'static str,
    /// The BASE classes that win free spins.
    starts: Vec<usize>,
    start_proposal: ImportanceProposal,
    proposals: [ImportanceProposal; PROPOSALS],
}

impl FeatureSampler {
    /// `starts` must not be empty.
    pub fn new(spins: &SpinDistribution, starts: &[usize], seed: &Seed, label: &'static str) -> Self {
        let first: Vec<SpinClass> = starts.iter().map(|&index| spins.classes(State::Base)[index]).collect();
        let free = spins.classes(State::Free);
        let mean_win = |class: &SpinClass| {
            (class.pay as f64 + f64::from(class.award) * spins.free_spin_mean).min(spins.cap as f64)
        };
        let square = |class: &SpinClass| mean_win(class) * mean_win(class);
        let once_per_feature = 1.0 / f64::from(first.iter().map(|class| class.award).min().unwrap_or(1) + 1);
        Self {
            seed: seed.clone(),
            label,
            starts: starts.to_vec(),
            start_proposal: ImportanceProposal::new(&first, 0.4, &|class| {
                square(class) / class.share.probability.sqrt()
            }),
            proposals: [
                ImportanceProposal::new(free, 0.0, &mean_win),
                ImportanceProposal::new(free, once_per_feature, &mean_win),
                ImportanceProposal::new(free, once_per_feature, &square),
                ImportanceProposal::new(
                    free,
                    if spins.cap == u64::MAX { (3.0 * once_per_feature).min(0.9) } else { 0.9 },
                    &square,
                ),
                ImportanceProposal::new(free, 1.0 - once_per_feature / 4.0, &|class| {
                    f64::from(u8::from(class.pay == 0))
                }),
            ],
        }
    }

    /// Plays the round with this number, which is the same every time, and lists its spins' classes in `classes`: one of BASE,
    /// then those of FREE. `None` if it is too long.
    pub fn play(
        &self,
        game: &Game,
        spins: &SpinDistribution,
        number: u32,
        classes: &mut Vec<usize>,
    ) -> Option<SampledRound> {
        let mut stream = Stream::new(&self.seed, Purpose::Books, self.label, number.into());
        let start = self.start_proposal.alias.draw(&mut stream);
        let first = &spins.classes(State::Base)[self.starts[start]];
        classes.clear();
        classes.push(self.starts[start]);
        let proposal = &self.proposals[SCHEDULE[number as usize % SCHEDULE.len()]];
        let proposed_spins = first.award as usize + if spins.cap == u64::MAX { 0 } else { EXTRA_PROPOSED_SPINS };
        let (mut round, mut ratios) = (Round::new(game), [1.0; PROPOSALS]);
        round.settle(game, first.share.score);
        while round.next_state().is_some() {
            if classes.len() > MOST_SPINS {
                return None;
            }
            let is_proposed = classes.len() <= proposed_spins;
            let index = if is_proposed { proposal } else { &self.proposals[0] }.alias.draw(&mut stream);
            if is_proposed {
                ratios.iter_mut().zip(&self.proposals).for_each(|(ratio, proposal)| *ratio *= proposal.ratios[index]);
            }
            classes.push(index);
            round.settle(game, spins.classes(State::Free)[index].share.score);
        }
        let mixture: f64 = SCHEDULE.iter().map(|&proposal| ratios[proposal]).sum();
        // The floor stands in for odds so long that they overflow. It is far below a weight of 1 in the table.
        Some(SampledRound {
            payout: spins.payout(&round),
            weight: (1.0 / (mixture * self.start_proposal.ratios[start])).max(1e-40),
        })
    }
}
