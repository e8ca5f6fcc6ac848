//! Plays whole features that keep something between spins, without the features that they win.

use crate::error::{Code, Error, Result, grouped, msg};
use crate::game::{Game, Mode, Start, StateId, Units};
use crate::limits;
use crate::mechanics::awards::Award;
use crate::mechanics::memory::Memory;
use crate::rng::{Purpose, Stream};
use crate::round::{ChanceSpins, Deal, FeatureStack, Next};
use crate::sample::SpinSums;

/// A feature that has passed the cap is left after this many spins, since it may never end.
const LONG: usize = 1_000;
const LONGEST: usize = 10 * limits::EXPECTED_FREE_SPINS as usize;

pub(crate) struct FeatureSampler {
    spins: ChanceSpins,
    state: StateId,
    cap: Option<Units>,
}

impl FeatureSampler {
    pub fn new(game: &Game, state: StateId, cap: Option<Units>) -> Self {
        Self { spins: ChanceSpins::new(game, state), state, cap }
    }

    /// The part with this number of a sample of features that start with `spins`. Parts are independent.
    ///
    /// Pays have all multipliers but that of the award. One that was left unfinished has an empty retrigger in its list.
    pub fn sample(&self, game: &Game, spins: u32, number: u64, features: usize) -> Result<SpinSums> {
        let (state, award) = (game.state(self.state), Award::Spins { state: self.state.0 as u8, spins, multiplier: 1 });
        let mode = Mode {
            id: String::new(),
            cost: 1.0,
            cap: None,
            start: Start::Awards(vec![award]),
            place: None,
            has_own_cap: false,
            table: Default::default(),
        };
        let mut stream = Stream::new(&game.pools.seed, Purpose::Sample, &format!("{spins} spins"), number);
        let (mut sums, mut stack, mut deal) = (SpinSums::default(), FeatureStack::default(), Deal::default());
        for _ in 0..features {
            let (mut awards, mut played) = (Vec::new(), 0);
            stack.start(game, &mode);
            while let Some(Next::Spin(_)) = stack.next(game, &mut deal) {
                if played >= LONG && self.cap.is_some_and(|cap| stack.round.won >= cap.into()) {
                    awards.push(Award::Retrigger(0));
                    deal.screen.memory = Memory::default();
                    break;
                }
                if played == LONGEST {
                    let text = msg!(
                        "A feature in {0} ran past {1} spins, so it may never end. Make retriggers rarer, or set maxSpins.",
                        state.name,
                        grouped(LONGEST)
                    );
                    return Err(Error::new(Code::EndlessFeature, game.feature_path(self.state.feature()), text));
                }
                self.spins.deal(&mut stream, &mut deal);
                let trace = &mut deal.screen.trace;
                let is_retrigger = |award| matches!(award, Award::Retrigger(_));
                awards.extend(trace.given.iter().map(|given| given.award).filter(|&award| !is_retrigger(award)));
                trace.given.retain(|given| is_retrigger(given.award));
                sums.feature_breakdown().add_trace(1.0, (state.multiplier * deal.multiplier) as f64, trace);
                sums.feature_breakdown().retriggers += trace.given.len() as f64;
                game.check_spin_pay(self.state, stack.settle(game, &mut deal).win, self.cap)?;
                played += 1;
            }
            sums.add_feature(stack.round.won.min(Units::MAX.into()) as Units, awards);
        }
        Ok(sums)
    }
}
