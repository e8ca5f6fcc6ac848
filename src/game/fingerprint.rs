//! Fingerprints. Stored pools carry them, so what goes into each, and in which order, can never change.

use super::{Game, GameState, Outcome, Pays, Rules, Shape, Start, State, Table, Win};
use crate::digest::{Digest, Key};
use crate::mechanics::awards::{self, FeatureId};
use crate::mechanics::cascade::ScatterBoards;
use crate::mechanics::feature_limits::FeatureLimits;

impl Rules {
    /// The hash of everything that decides which boards there are and what they pay.
    pub(super) fn boards_key(&self) -> Key {
        let mut digest = Digest::default();
        digest.number(self.rows as u64).number(self.cols as u64).number(self.symbols.len() as u64);
        for symbol in &self.symbols {
            digest.bytes(&symbol.id).number(symbol.kind as u64).number(symbol.multiplier);
            digest.optional(symbol.pays.as_ref().map(|pays| pays.len() as u64));
            for &pay in symbol.pays.iter().flatten() {
                digest.number(pay);
            }
        }
        let pay_type = match self.pays {
            Pays::Lines(_) => 0,
            Pays::Ways => 1,
            Pays::Anywhere => 2,
            Pays::Clusters(_) => 3,
        };
        digest.number(pay_type).bytes(self.lines().as_flattened());
        digest.number(self.direction as u64).number(self.wilds).number(self.substitutable);
        digest.optional(self.reels.as_ref().map(|reels| reels.len() as u64));
        for strip in self.reels.iter().flatten() {
            digest.bytes(strip);
        }
        digest.optional(self.scatter.map(u64::from));
        if !self.is_plain() {
            self.digest_version_2(&mut digest);
        }
        digest.key()
    }

    /// Adds the spins that each count of scatters wins.
    fn digest_awards(&self, digest: &mut Digest) {
        for scatters in 0..=self.cells() {
            digest.number(self.award(scatters).into());
        }
    }

    fn digest_version_2(&self, digest: &mut Digest) {
        self.heights.0.iter().for_each(|height| height.digest(digest));
        for odds in self.stop_weights.iter().flat_map(|reels| reels.iter()) {
            digest.bytes("stopWeights").weights(odds.weights());
        }
        self.cell_weights.iter().flatten().for_each(|odds| odds.digest(digest.bytes("cellWeights")));
        self.modifiers.iter().for_each(|modifier| modifier.digest(digest));
        self.mixed_pays.iter().for_each(|pay| pay.digest(digest.bytes("mixedPays")));
        digest.number(self.combine as u64).number(self.pays_own_ways.into()).number(self.wilds_are_scatters.into());
        for symbol in &self.symbols {
            digest
                .number(symbol.is_anywhere_on_line.into())
                .numbers(symbol.scatter_pays.as_deref().unwrap_or_default());
            symbol.multiplier_odds.iter().for_each(|odds| odds.digest(digest.bytes("multiplier")));
        }
        self.listed_triggers.iter().for_each(|trigger| trigger.digest(digest));
        if self.keeps {
            digest.bytes("memory").number(self.keeps_cells.into());
        }
        if let Some(cascade) = &self.cascade {
            cascade.digest(digest);
            // A sample favours scatters that trigger. On EACH board they are removed, which changes those that follow.
            digest.number(self.trigger.is_some().into());
            if cascade.scatters == ScatterBoards::Each {
                self.digest_awards(digest);
            }
        }
    }
}

impl GameState {
    /// Adds all that decides the scores of its spins.
    pub fn digest_spins(&self, digest: &mut Digest) {
        self.sets.iter().for_each(|set| set.rules.multiplier.digest(digest.bytes(set.rules.key)));
        digest.weights(self.set_odds.as_ref().map_or(&[], |odds| odds.weights()));
    }

    /// Adds all that decides its spins and its features.
    pub fn digest(&self, digest: &mut Digest) {
        self.digest_version_2(State::Base, digest.bytes(self.rules.key));
    }

    /// Adds what a state of format version 1 cannot have, and for such a state nothing.
    fn digest_version_2(&self, state: State, digest: &mut Digest) {
        for set in self.sets.iter().filter(|set| set.id.is_some() || set.rules.multiplier.fixed() != Some(1)) {
            set.rules.multiplier.digest(digest.bytes(set.id.as_deref().unwrap_or_default()).bytes(set.rules.key));
        }
        if let Some(odds) = &self.set_odds {
            digest.bytes("reelSets").weights(odds.weights());
        }
        if self.limits != FeatureLimits::NONE {
            digest
                .bytes("limits")
                .optional(self.limits.spins.map(u64::from))
                .optional(self.limits.retriggers.map(u64::from));
        }
        if state == State::Base && self.multiplier != 1 {
            digest.bytes("multiplier").number(self.multiplier);
        }
    }
}

impl Table {
    /// Adds its outcomes in the order of their ids, as an outcome's place does not move its pool.
    fn digest(&self, digest: &mut Digest) {
        let mut outcomes: Vec<&Outcome> = self.outcomes.iter().collect();
        tiny_sort::stable::sort_by_key(&mut outcomes, |outcome| &outcome.id);
        outcomes.iter().for_each(|outcome| outcome.digest(digest));
    }
}

impl Outcome {
    /// Adds what decides which boards belong to this outcome.
    pub fn digest(&self, digest: &mut Digest) {
        digest.bytes(&self.id).number(self.is_feature().into());
        if let Some(FeatureId::State(index) | FeatureId::Listed(index)) = self.feature {
            digest.bytes("feature").number(index.into()).number((self.feature == Some(FeatureId::State(index))).into());
        }
        match &self.shape {
            Shape::Range(range) => digest.number(0).number(range.min.to_bits()).optional(range.max.map(f64::to_bits)),
            Shape::Written { pay, boards } => boards.iter().fold(digest.number(1).number(*pay), Digest::bytes),
            Shape::Built { pay, win: None, .. } => digest.number(2).number(*pay),
            Shape::Built { pay, win: Some(win), .. } => {
                let (symbol, count) = win.symbol_and_count();
                digest.number(3).number(*pay).number(symbol.into()).number(count as u64);
                let Win::Line(line) = win else { return };
                digest.number(line.from_right.into()).number(line.allow_wild.into());
                line.lines.iter().flatten().fold(digest, |digest, &index| digest.number(index as u64))
            }
        };
    }
}

impl Game {
    pub(crate) fn boards_digest(&self) -> Digest {
        let mut digest = Digest::default();
        digest.number(self.money.coins);
        for state in State::ALL {
            let rules = self.rules(state);
            digest.bytes(rules.key).number(rules.min_scatters() as u64);
            self.state(state).digest_version_2(state, &mut digest);
            let table = self.table(state);
            table.digest(digest.number(table.outcomes.len() as u64));
        }
        if self.pools.algorithm == 2 && !self.is_reel_game() {
            digest.bytes("algorithm 2");
        }
        for mode in self.modes.iter().filter(|mode| mode.has_table()) {
            // A round's win also depends on the cap, the free multiplier and the spins that are won.
            digest.bytes(&mode.id).optional(mode.cap).number(self.multiplier(State::Free));
            State::ALL.into_iter().for_each(|state| self.rules(state).digest_awards(&mut digest));
            mode.table.digest(&mut digest);
        }
        if !self.is_two_state {
            self.states.iter().for_each(|state| state.digest(digest.bytes(&state.name)));
            self.features.iter().for_each(|feature| feature.rules.digest(digest.bytes(&feature.name)));
            for mode in &self.modes {
                digest.bytes(&mode.id).optional(mode.cap);
                match &mode.start {
                    Start::Awards(list) => awards::digest(list, &mut digest),
                    Start::Spin(_) | Start::Triggering => {
                        _ = digest.optional(mode.paid_state().map(|state| state.0 as u64))
                    }
                }
            }
        }
        digest
    }

    /// The fingerprint of what decides which boards belong in each pool. Size and seed only choose among those.
    ///
    /// `feature_value` is what a trigger adds to a BASE board's value, × bet.
    pub(crate) fn pools_fingerprint(&self, feature_value: Option<f64>) -> String {
        self.boards_digest()
            .optional(feature_value.map(|value| self.money.in_units(value).round().to_bits()))
            .fingerprint()
    }

    /// Adds the prices of listed modes and the order of their outcomes, which no pool depends on.
    pub(crate) fn digest_modes(&self, digest: &mut Digest) {
        for mode in &self.modes {
            if mode.place.is_some() {
                digest.number(mode.cost.to_bits());
            }
            mode.table.outcomes.iter().for_each(|outcome| _ = digest.bytes(&outcome.id));
        }
    }

    /// Sixteen hexadecimal digits that change with anything that bears on the game's math, its weights included.
    /// Names, comments, the bet in money and visual settings do not change it.
    pub fn fingerprint(&self) -> String {
        let mut digest = self.boards_digest();
        digest.optional(self.cap).number(self.multiplier(State::Free)).optional(self.buy_cost.map(f64::to_bits));
        digest.number(self.pools.size as u64).bytes(self.pools.seed.to_string());
        digest.optional(self.pools.feature_value.map(f64::to_bits));
        for state in State::ALL {
            self.rules(state).digest_awards(&mut digest);
            for outcome in &self.table(state).outcomes {
                digest.bytes(&outcome.id).number(outcome.weight.to_bits());
            }
        }
        self.digest_modes(&mut digest);
        self.modes
            .iter()
            .flat_map(|mode| &mode.table.outcomes)
            .for_each(|outcome| _ = digest.number(outcome.weight.to_bits()));
        let of_rounds = self
            .pools
            .frozen
            .iter()
            .flat_map(|frozen| &frozen.rounds)
            .flat_map(|modes| &modes.0)
            .flat_map(|mode| &mode.1);
        for pool in self.pools.frozen.iter().flat_map(|frozen| frozen.base.iter().chain(&frozen.free)).chain(of_rounds)
        {
            digest.bytes(&pool.boards);
        }
        digest.fingerprint()
    }
}
