//! The figures of one branching process, under a mode's cap.

use super::super::fourier::Complex;
use super::super::lattice::{Spin, common_step};
use super::super::pricer::RoundMoments;
use super::super::round_law::RoundLaw;
use super::super::top::Prize;
use super::super::wins::{Wins, merge};
use super::builder::Map;
use super::generating::Generating;
use super::linear::{Linear, Means};
use super::process::{Process, Term};
use super::table::{self, Fineness, Table};
use super::top;
use crate::error::{Code, Error, Result, msg};
use crate::game::{Game, Mode, Units};
use crate::mechanics::awards::{Award, FeatureId};
use crate::payoff::check_expected_spins;

/// The chance under which a table cannot tell whether the cap is reached.
const NOISE: f64 = 1e-11;

/// A process whose rounds end, if only at the cap.
pub(super) struct Solved {
    pub process: Process,
    /// The node of each award that starts a feature.
    pub starts: Map<Award, usize>,
    /// `None` if only the cap ends its features.
    pub means: Option<Means>,
    /// Whether sampled features were left unfinished at the cap, so that nothing holds before it.
    pub is_cut_short: bool,
    pub has_paid_spin: bool,
}

impl Solved {
    pub fn new(
        game: &Game,
        mode: &Mode,
        (process, starts): (Process, Map<Award, usize>),
        is_cut_short: bool,
    ) -> Result<Self> {
        let owner = |node: usize| process.nodes[node].owner.unwrap_or(FeatureId::State(0));
        let endless = |node: usize| {
            let text = msg!(
                "{0} never ends: on average it wins itself once or more. Make that rarer or shorter, or set a limit: maxSpins ends retriggers, and maxWin ends any feature that pays.",
                game.feature_name(owner(node))
            );
            Error::new(Code::EndlessFeature, game.feature_path(owner(node)), text)
        };
        let means = match (Means::of(&process), mode.cap) {
            (Ok(means), _) => Some(means),
            (Err(node), None) => return Err(endless(node)),
            (Err(_), Some(_)) => {
                let can_pay = top::can_pay(&process);
                Linear::new(&process, &|node| !can_pay[node]).map(|_| None).map_err(endless)?
            }
        };
        if let (Some(means), None) = (&means, mode.cap) {
            for &node in starts.values() {
                check_expected_spins(means.spins[node], &game.feature_path(owner(node)))?;
            }
        }
        Ok(Self { process, starts, means, is_cut_short, has_paid_spin: mode.paid_state().is_some() })
    }

    /// Those that hold before the cap.
    pub fn uncapped(&self) -> Option<&Means> {
        self.means.as_ref().filter(|_| !self.is_cut_short)
    }

    /// The own win of one feature, as if it were a round.
    pub fn of_feature(&self, game: &Game, feature: FeatureId) -> Result<Self> {
        let process =
            self.uncapped().and_then(|means| self.process.of_feature(feature, &means.visits)).ok_or_else(|| {
                let text = msg!(
                    "{0} has no odds of its own: no round was found to start it, or only the cap ends it.",
                    game.feature_name(feature)
                );
                Error::new(Code::Conflict, "options.feature", text)
            })?;
        Ok(Self {
            means: Means::of(&process).ok(),
            process,
            starts: Map::default(),
            is_cut_short: false,
            has_paid_spin: false,
        })
    }

    fn with_features(&self) -> impl Iterator<Item = &Term> + Clone {
        self.process.root().terms.iter().filter(|term| !term.children.is_empty())
    }

    pub fn trigger_rate(&self) -> f64 {
        self.with_features().fold(0.0, |sum, term| sum + term.chance).min(1.0)
    }

    /// Each first pay of some terms of the round, cut to the cap, with its chance.
    fn first_pays<'a>(&'a self, terms: impl Iterator<Item = &'a Term>, cap: f64) -> impl Iterator<Item = (f64, f64)> {
        terms.flat_map(move |term| {
            self.process.pays[term.pays].entries.iter().map(move |&(pay, chance)| (pay.min(cap), chance * term.chance))
        })
    }

    fn round_hit_rate(&self) -> f64 {
        let pays: Vec<Complex> = self.process.pays.iter().map(|pays| pays.chance_of_nothing().into()).collect();
        let mut generating = Generating::new(&self.process);
        generating.solve(&pays, &|_| false);
        (1.0 - generating.of_round(&pays, true).re).clamp(0.0, 1.0)
    }

    /// The mean and the mean square of the win of the rounds with features, each times their chance.
    fn uncut_moments(&self, means: &Means) -> (f64, f64) {
        self.with_features().fold((0.0, 0.0), |(sum, squares), term| {
            let (pays, plays) = (&self.process.pays[term.pays], |of: &[f64]| {
                term.children.iter().map(|&(child, times)| f64::from(times) * of[child]).sum::<f64>()
            });
            let (mean, variance) = (pays.mean + plays(&means.win), pays.variance + plays(&means.variance));
            (sum + term.chance * mean, squares + term.chance * (variance + mean * mean))
        })
    }

    /// With `lists_wins`, the table is made even where no figure needs it.
    pub fn law(&self, game: &Game, cap_units: Option<Units>, fineness: Fineness, lists_wins: bool) -> RoundLaw {
        let (process, money, cap) = (&self.process, game.money, cap_units.map_or(f64::INFINITY, |cap| cap as f64));
        let (trigger, all_terms) = (self.trigger_rate(), || process.root().terms.iter());
        let plain = self.first_pays(all_terms().filter(|term| term.children.is_empty()), cap);
        let first: super::super::lattice::Spins =
            plain.map(|(pay, probability)| Spin { award: 0, pay: pay as u64, probability }).collect();
        let plain: Vec<(f64, f64)> = first.iter().map(|spin| (spin.pay as f64, spin.probability)).collect();

        let top = self.means.as_ref().and_then(|_| top::top_win(process));
        let bound = top.map_or(f64::INFINITY, |top| top.0 + 1.0).min(cap);
        let may_pass = cap.is_finite() && top.is_none_or(|top| top.0 >= cap);
        let needs_reach = trigger > 0.0 && self.means.is_some() && (may_pass || lists_wins);
        let range = if needs_reach { table::reach(process, trigger, bound) } else { bound };
        let is_cut = trigger > 0.0 && may_pass && range >= cap;
        let make = |fineness| table::table(process, money, trigger, (range, is_cut), fineness);
        let table = (is_cut || (lists_wins && trigger > 0.0)).then(|| make(fineness));

        let listed = |table: &Table| -> Vec<(f64, f64)> {
            let cells = table.chances.iter().enumerate().filter(|&(_, &chance)| chance > 0.0);
            let mut wins: Vec<(f64, f64)> =
                cells.map(|(cell, chance)| (cell as f64 * table.step, chance * trigger)).collect();
            let at_cap = 1.0 - table.lost - table.chances.iter().sum::<f64>();
            wins.retain(|win| win.0 < cap);
            wins.extend((is_cut && at_cap > NOISE).then_some((cap, at_cap * trigger)));
            wins
        };
        let moments = |wins: &[(f64, f64)]| {
            wins.iter().fold((0.0, 0.0, 0.0), |sums, &(win, chance)| {
                (sums.0 + chance * win, sums.1 + chance * win * win, sums.2 + if win == cap { chance } else { 0.0 })
            })
        };
        let featured = table.as_ref().map(listed).unwrap_or_default();
        let (mut of_features, of_plain) = (moments(&featured), moments(&plain));
        let is_reached = of_features.2 > 0.0;
        if let Some(means) = self.means.as_ref().filter(|_| !is_reached) {
            (of_features.0, of_features.1) = self.uncut_moments(means);
        }
        let paid = || self.first_pays(all_terms().filter(|_| self.has_paid_spin), cap);
        let base = paid().fold(0.0, |sum, (pay, chance)| sum + pay * chance);
        let in_bets = |units| money.in_bets(units);
        let is_binned = is_reached && table.as_ref().is_some_and(|table| table.is_binned);
        let round = RoundMoments {
            base: in_bets(base),
            free: in_bets(of_plain.0 + of_features.0 - base).max(0.0) * f64::from(trigger > 0.0 || !self.has_paid_spin),
            square: in_bets(in_bets(of_plain.1 + of_features.1)),
            spins: self.means.as_ref().map_or(100.0 * trigger, |means| means.spins[process.nodes.len() - 1]),
            hit: paid().filter(|entry| entry.0 > 0.0).fold(0.0, |sum, entry| sum + entry.1).min(1.0),
            trigger,
            at_cap: of_plain.2 + of_features.2,
            is_binned,
        };
        // The error from binning is bounded by how far bins four times as wide move each figure.
        let coarser = table.as_ref().filter(|_| is_binned && fineness.binned > Fineness::REPLICATE.binned);
        let coarser = coarser.map_or(of_features, |table| moments(&listed(&make(Fineness::of(table.points / 4)))));
        let binning = RoundMoments {
            free: in_bets((coarser.0 - of_features.0).abs()),
            square: in_bets(in_bets((coarser.1 - of_features.1).abs())),
            at_cap: (coarser.2 - of_features.2).abs(),
            ..RoundMoments::default()
        };

        let doubt = if is_cut { NOISE * trigger } else { 1e-16 * trigger };
        let (top_win, top_error) = match top.filter(|top| top.0 <= cap) {
            Some(top) => (Some(top), None),
            None if !may_pass => (None, None),
            None => {
                let is_estimated = is_binned || doubt > 1e-3 * round.at_cap;
                (Some((cap, round.at_cap.max(doubt).min(1.0))), is_estimated.then_some(doubt + binning.at_cap))
            }
        };
        let exact_step =
            common_step(first.iter().map(|spin| spin.pay).chain(table.as_ref().map(|table| table.step as u64))) as f64;
        let wins = Wins {
            entries: merge(&plain, &featured),
            with_features: featured,
            lost: table.as_ref().map_or(0.0, |table| table.lost * trigger),
            resolution: table
                .as_ref()
                .map_or(0.0, |table| table.lost.max(if is_cut { NOISE / 100.0 } else { 1e-15 }) * trigger),
            step: table.as_ref().filter(|table| table.is_binned).map_or(exact_step, |table| table.step),
            is_binned: table.is_some_and(|table| table.is_binned),
        };
        let pays = process.pays.iter().flat_map(|pays| &pays.entries).filter(|entry| entry.0 > 0.0);
        RoundLaw {
            wins,
            round,
            binning,
            first,
            hit_rate: self.round_hit_rate(),
            least_pay: pays.map(|entry| entry.0 as Units).min(),
            top_win: top_win.map(|(win, probability)| Prize { win: in_bets(win), probability }),
            top_error,
            cap: cap_units,
            ..RoundLaw::default()
        }
    }
}
