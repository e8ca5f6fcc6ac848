//! What each feature is worth, and how a round gets there.

use super::std_errors::{largest, sampling_error};
use crate::game::{Game, State, StateId};
use crate::mechanics::awards::FeatureId;
use crate::mechanics::features::ListedFeature;
use crate::output::output;
use crate::payoff::RetriggerChain;
use crate::pools::SpinOdds;
use crate::read::declare::words;

words! {
    /// What a feature is made of.
    #[non_exhaustive]
    pub enum FeatureType {
        /// Spins in a state.
        #[default]
        Spins = "SPINS",
        /// A wheel or a pick game.
        Prizes = "PRIZES",
        /// Coins that stay through respins.
        HoldAndWin = "HOLD_AND_WIN",
    }
}

output! {
    /// One feature, before the cap. A figure is null where only the cap ends the round, or the feature never comes.
    #[derive(Default)]
    pub struct FeatureRow {
        /// The name of its state, or its name under `features`.
        pub id: String,
        /// What it is made of.
        #[serde(rename = "type")]
        pub kind: FeatureType,
        /// The chance that a round starts it at least once.
        pub probability: Option<f64>,
        /// The mean number of times that a round starts it.
        pub per_round: Option<f64>,
        /// The mean win of its own spins or prizes, × bet, without the features that it starts.
        pub average_win: Option<f64>,
        /// Its mean number of spins, with retriggers; null if it is no spins.
        pub average_spins: Option<f64>,
        /// The part of the RTP that those wins are.
        pub rtp: Option<f64>,
        /// Of a wheel, a pick game or a hold-and-win: each prize, in the order of the design.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub prizes: Option<Vec<PrizeRow>>,
        /// How far each figure may be off.
        pub std_errors: FeatureErrors,
    }

    /// The standard errors of a feature's figures; 0 for those that are exact.
    #[derive(Copy, Default)]
    pub struct FeatureErrors {
        /// Of `probability`.
        pub probability: f64,
        /// Of `perRound`.
        pub per_round: f64,
        /// Of `averageWin`.
        pub average_win: f64,
        /// Of `averageSpins`.
        pub average_spins: f64,
        /// Of `rtp`.
        pub rtp: f64,
    }

    /// One prize of a feature.
    pub struct PrizeRow {
        /// Its id.
        pub id: String,
        /// The mean number of times that a round draws it.
        pub per_round: f64,
        /// Its standard error.
        pub std_error: f64,
    }

    /// The awards by which one part of a game leads to a feature, before the cap.
    pub struct FeatureLink {
        /// The feature that gives them; null for the paid spin or the mode's own award.
        pub from: Option<String>,
        /// The feature that they start or add spins to.
        pub to: String,
        /// Whether they add spins to the running feature.
        pub is_retrigger: bool,
        /// Their mean number in a round. Retriggers count even where a limit leaves nothing of them.
        pub per_round: f64,
        /// Their mean number in one spin of `from`, or in one whole feature if that is no spins.
        pub per_play: f64,
        /// The part of the RTP that the features that they start win themselves; null for a retrigger.
        pub rtp: Option<f64>,
        /// The standard error of `perRound`.
        pub per_round_std_error: f64,
        /// The standard error of `perPlay`.
        pub per_play_std_error: f64,
        /// The standard error of `rtp`.
        pub rtp_std_error: f64,
    }
}

impl FeatureRow {
    /// Without figures.
    pub(super) fn new(game: &Game, feature: FeatureId) -> Self {
        let kind = match feature {
            FeatureId::State(_) => FeatureType::Spins,
            FeatureId::Listed(index) if matches!(game.feature(index), ListedFeature::Prizes(_)) => FeatureType::Prizes,
            FeatureId::Listed(_) => FeatureType::HoldAndWin,
        };
        Self { id: game.feature_name(feature).into(), kind, ..Self::default() }
    }

    /// `starts`, `win` and `spins` are per round.
    pub(super) fn set(&mut self, probability: f64, starts: f64, (win, spins): (f64, f64), cost: f64) {
        (self.probability, self.per_round, self.rtp) = (Some(probability), Some(starts), Some(win / cost));
        self.average_win = (starts > 0.0).then(|| win / starts);
        self.average_spins = (starts > 0.0 && self.kind == FeatureType::Spins).then(|| spins / starts);
    }
}

impl FeatureLink {
    /// `plays` are those of `from` in a round. A retrigger has no `rtp`.
    pub(super) fn new(
        game: &Game,
        (from, to): (Option<FeatureId>, FeatureId),
        (per_round, plays): (f64, f64),
        rtp: Option<f64>,
    ) -> Self {
        Self {
            from: from.map(|from| game.feature_name(from).into()),
            to: game.feature_name(to).into(),
            is_retrigger: rtp.is_none(),
            per_round,
            per_play: per_round / plays,
            rtp,
            per_round_std_error: 0.0,
            per_play_std_error: 0.0,
            rtp_std_error: 0.0,
        }
    }
}

/// Those of a game of two states, whose free spin leads to `free`.
pub(super) fn of_two_states(
    game: &Game,
    odds: &SpinOdds,
    free: Option<RetriggerChain>,
    cost: f64,
) -> (Vec<FeatureRow>, Vec<FeatureLink>) {
    let Some(free) = free.filter(|_| game.can_trigger()) else { return Default::default() };
    let (base, feature) = (odds.moments(State::Base), StateId::FREE.feature());
    let (mut row, win, spins) = (FeatureRow::new(game, feature), base.spins * free.mean, base.spins * free.spins);
    row.set(base.trigger, base.trigger, (win, spins), cost);
    let links =
        [(None, base.trigger, 1.0, row.rtp), (Some(feature), spins * odds.moments(State::Free).trigger, spins, None)];
    let links = links.into_iter().filter(|link| link.1 > 0.0);
    (
        vec![row],
        links
            .map(|(from, per_round, plays, rtp)| FeatureLink::new(game, (from, feature), (per_round, plays), rtp))
            .collect(),
    )
}

/// Fills in the errors from the same lists of each replicate, and returns the largest of a part of the RTP.
pub(super) fn add_sampling_errors(rows: &mut [FeatureRow], links: &mut [FeatureLink], replicates: &[Replicate]) -> f64 {
    // A figure that no sample bears on differs between replicates only by rounding.
    let error = |own: Option<f64>, figure: &dyn Fn(&Replicate) -> Option<f64>| {
        let error = sampling_error(replicates, &|other| figure(other).unwrap_or(0.0));
        if error > 1e-9 * own.unwrap_or(0.0) { error } else { 0.0 }
    };
    for (index, row) in rows.iter_mut().enumerate() {
        let of = |figure: fn(&FeatureRow) -> Option<f64>| error(figure(row), &|other| figure(other.0.get(index)?));
        // A replicate that never starts a feature says nothing of its means.
        let given = |figure: fn(&FeatureRow) -> Option<f64>| {
            error(figure(row), &|other| figure(other.0.get(index)?).or(figure(row)))
        };
        row.std_errors = FeatureErrors {
            probability: of(|row| row.probability),
            per_round: of(|row| row.per_round),
            average_win: given(|row| row.average_win),
            average_spins: given(|row| row.average_spins),
            rtp: of(|row| row.rtp),
        };
        for (place, prize) in row.prizes.iter_mut().flatten().enumerate() {
            prize.std_error =
                error(Some(prize.per_round), &|other| Some(other.0.get(index)?.prizes.as_ref()?[place].per_round));
        }
    }
    for link in links {
        let is_same = |other: &&FeatureLink| {
            (&other.from, &other.to, other.is_retrigger) == (&link.from, &link.to, link.is_retrigger)
        };
        let of = |figure: fn(&FeatureLink) -> Option<f64>| {
            error(figure(link), &|other| figure(other.1.iter().find(is_same)?))
        };
        (link.per_round_std_error, link.per_play_std_error, link.rtp_std_error) =
            (of(|link| Some(link.per_round)), of(|link| Some(link.per_play)), of(|link| link.rtp));
    }
    largest(rows.iter().map(|row| row.std_errors.rtp))
}

/// The rows and the links that one part of a sample gives.
type Replicate<'a> = (&'a [FeatureRow], &'a [FeatureLink]);
