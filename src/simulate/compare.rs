//! Holds a simulated RTP against the exact one.

use super::check_rounds;
use super::report::{Z_95, band95};
use crate::analysis::{AnalyzeOptions, analyze};
use crate::error::Result;
use crate::game::Game;
use crate::output::output;
use crate::pools::Pools;
use crate::read::declare::{options_of, words};

/// A normal mean lies further out than this once in 16,000 runs.
const Z_INCONSISTENT: f64 = 4.0;
/// With a standard error above this share of the RTP, one large win can put a correct run that far out.
const SHORT_RUN: f64 = 0.02;
/// With one above this share, a run would agree with almost any design.
const TOO_SHORT: f64 = 0.25;

options_of! {
    /// The options of `compareRtp`.
    pub struct CompareOptions {
        /// The stored pools that the run used, if any.
        "pools" => pools: Pools,
        /// The bet mode of the run. Default `base`.
        "mode" => mode: String,
    }
}

words! {
    /// Whether chance explains the difference between a simulated and the exact RTP.
    #[non_exhaustive]
    pub enum Verdict {
        /// Within 1.96 standard errors, as 19 runs in 20 are.
        Consistent = "consistent",
        /// Within 4 standard errors, as nearly all the others are.
        Unusual = "unusual",
        /// Further out than chance explains.
        Inconsistent = "inconsistent",
        /// There is no exact RTP, or the run is too short to tell.
        #[default]
        Inconclusive = "inconclusive",
    }
}

output! {
    /// A simulated RTP beside the exact one.
    #[derive(Copy)]
    pub struct RtpComparison {
        /// The design's actual RTP.
        pub exact_rtp: Option<f64>,
        /// The standard error of `exactRtp` itself, where that is only an estimate. `z` and `band95` allow for it.
        pub estimate_error: Option<f64>,
        /// The standard deviation of the RTP of runs of this length, from the design's own deviation.
        pub standard_error: Option<f64>,
        /// Where the RTP of 19 such runs in 20 falls, by a normal approximation, and not below 0.
        pub band95: Option<[f64; 2]>,
        /// Simulated less exact, in standard errors. Null if the game always pays the same and the run did not.
        pub z: Option<f64>,
        /// What to make of it.
        pub verdict: Verdict,
    }
}

/// Tells whether the RTP of a run of `spins` rounds agrees with the design's exact RTP.
///
/// # Errors
/// If `spins` is out of range, or as [`analyze`] does.
pub fn compare_rtp(game: &Game, rtp: f64, spins: u64, options: &CompareOptions) -> Result<RtpComparison> {
    let rounds = check_rounds(spins)? as f64;
    let analysis = analyze(
        game,
        &AnalyzeOptions { pools: options.pools.clone(), mode: options.mode.clone(), ..AnalyzeOptions::default() },
    )?;
    let exact_rtp = analysis.rtp.actual.map(|split| split.total);
    let standard_error = analysis.std_dev.map(|deviation| deviation / rounds.sqrt());
    let estimate_error = analysis.std_errors.get("rtp").copied();
    let (Some(exact), Some(error)) = (exact_rtp, standard_error) else {
        return Ok(RtpComparison {
            exact_rtp,
            estimate_error,
            standard_error,
            band95: None,
            z: None,
            verdict: Verdict::Inconclusive,
        });
    };
    let error = estimate_error.map_or(error, |own| libm::hypot(error, own));
    let z = if (rtp - exact).abs() <= exact * 1e-12 { 0.0 } else { (rtp - exact) / error };
    let verdict = match z.abs() {
        _ if error > exact * TOO_SHORT => Verdict::Inconclusive,
        ..=Z_95 => Verdict::Consistent,
        ..=Z_INCONSISTENT => Verdict::Unusual,
        _ if error > exact * SHORT_RUN => Verdict::Inconclusive,
        _ => Verdict::Inconsistent,
    };
    Ok(RtpComparison {
        exact_rtp,
        estimate_error,
        standard_error,
        band95: Some(band95(exact, error)),
        z: z.is_finite().then_some(z),
        verdict,
    })
}
