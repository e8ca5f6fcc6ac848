//! All bet modes side by side.

use super::analyze::analyze;
use super::refine::{RefineOptions, analyze_to_precision};
use super::report::{Analysis, AnalyzeOptions};
use super::std_errors::StdErrors;
use super::top::Prize;
use crate::error::{Code, Issue, Result, figure, msg};
use crate::game::Game;
use crate::output::output;
use crate::pools::Pools;
use crate::read::declare::options_of;

/// Modes whose RTPs are further apart than this get a warning.
const MOST_SPREAD: f64 = 0.005;

options_of! {
    /// The options of `compareModes`.
    pub struct ModeOptions {
        /// Pools from `buildPools`. Default: the design's own.
        "pools" => pools: Pools,
/// The standard error to which each estimated RTP is refined, on one thread. Default: that of `analyze`.
"precision" => precision: f64,
    }
}

output! {
    /// A game's bet modes.
    pub struct ModeComparison {
        /// `base` first, then those of `betModes`, and `bonus` last.
        pub modes: Vec<ModeRow>,
        /// Why a figure is null, and a `MODES_DIFFER` for each mode whose RTP is over half a point from the highest.
        pub issues: Vec<Issue>,
    }

    /// The main figures of one mode, as `analyze` gives them.
    pub struct ModeRow {
        /// Its id.
        pub id: String,
        /// The price of a round, × bet.
        pub cost: f64,
        /// Its cap, × bet.
        pub max_win: Option<f64>,
        /// All wins ÷ all stakes.
        pub rtp: Option<f64>,
        /// Null for a mode without a paid spin.
        pub hit_rate: Option<f64>,
        /// The share of rounds that win anything.
        pub round_hit_rate: Option<f64>,
        /// The share of rounds that have a feature.
        pub trigger_rate: Option<f64>,
        /// Of a round's win ÷ its cost.
        pub std_dev: Option<f64>,
        /// The largest win of a round and its chance.
        pub top_win: Option<Prize>,
        /// Whether the sample says too little of that.
        pub top_is_uncertain: bool,
        /// The standard error of each of these figures that is not exact.
        pub std_errors: StdErrors,
    }
}

impl From<&Analysis> for ModeRow {
    fn from(analysis: &Analysis) -> Self {
        let &Analysis {
            cost, max_win, hit_rate, round_hit_rate, trigger_rate, std_dev, top_win, top_is_uncertain, ..
        } = analysis;
        let mut std_errors = analysis.std_errors.clone();
        std_errors
            .retain(|name, _| ["rtp", "hitRate", "roundHitRate", "triggerRate", "stdDev", "topWin"].contains(name));
        let (id, rtp) = (analysis.mode.clone(), analysis.rtp.actual.map(|rtp| rtp.total));
        Self {
            id,
            cost,
            max_win,
            rtp,
            hit_rate,
            round_hit_rate,
            trigger_rate,
            std_dev,
            top_win,
            top_is_uncertain,
            std_errors,
        }
    }
}

/// Analyses every bet mode, and warns where their RTPs differ by more than half a point.
///
/// # Errors
/// As [`analyze`].
pub fn compare_modes(game: &Game, options: &ModeOptions) -> Result<ModeComparison> {
    let (mut modes, mut issues, precision) = (Vec::<ModeRow>::new(), Vec::new(), options.precision);
    for mode in &game.modes {
        let options =
            AnalyzeOptions { pools: options.pools.clone(), mode: Some(mode.id.clone()), ..AnalyzeOptions::default() };
        let refined = |precision| {
            let (pools, mode) = (options.pools.clone(), options.mode.clone());
            analyze_to_precision(game, &RefineOptions { pools, mode, ..RefineOptions::default().precision(precision) })
        };
        let analysis = match precision.map_or_else(|| analyze(game, &options), refined) {
            // A feature that cannot be bought is no reason to show no other mode.
            Err(error) if error.code == Code::Conflict => {
                Analysis { issues: error.issues, ..Analysis::unknown(game, mode) }
            }
            other => other?,
        };
        issues.extend(
            analysis.issues.first().filter(|issue| analysis.rtp.actual.is_none() && !issues.contains(*issue)).cloned(),
        );
        modes.push((&analysis).into());
    }
    let rtps = modes
        .iter()
        .zip(&game.modes)
        .filter_map(|(row, mode)| Some((row.rtp?, row.std_errors.get("rtp").copied().unwrap_or(0.0), mode)));
    if let Some((top, top_error, best)) = rtps.clone().max_by(|a, b| a.0.total_cmp(&b.0)) {
        for (rtp, error, mode) in rtps.filter(|&(rtp, ..)| top - rtp > MOST_SPREAD + 1e-12) {
            let (gap, error) = (figure(100.0 * (top - rtp), 2), libm::hypot(error, top_error));
            let text = match top - rtp - 2.0 * error > MOST_SPREAD {
                true => msg!(
                    "The RTP of the mode \"{0}\" is {1} points under that of \"{2}\". Keep modes within half a point: change a cost.",
                    mode.id,
                    gap,
                    best.id
                ),
                false => msg!(
                    "The RTP of the mode \"{0}\" is {1} ± {3} points under that of \"{2}\", which may be over half a point. Analyse both to a finer precision.",
                    mode.id,
                    gap,
                    best.id,
                    figure(100.0 * error, 1)
                ),
            };
            issues.push(Issue::new(Code::ModesDiffer, if mode.id == "base" { best } else { mode }.cost_path(), text));
        }
    }
    Ok(ModeComparison { modes, issues })
}
