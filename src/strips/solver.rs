//! Solves strips for targets. The search goes by prices, and an analysis of its answer decides whether it is done.

use std::ops::ControlFlow;

use super::draft::Draft;
use super::moves::Constraints;
use super::price::{Method, MovePricer, RtpAndHitRate};
use super::report::{SolveStripsOptions, StripProgress, StripSolution};
use super::search::{HIT_TOLERANCE, RTP_TOLERANCE, Search};
use super::{feature_rate, side_effects};
use crate::analysis::{
    Analysis, AnalyzeOptions, FeatureRow, RefineOptions, analyze, analyze_to_precision, first_board_trigger_rate,
};
use crate::error::{Code, Error, Issue, Reachable, Result, msg, one_in, percent};
use crate::game::{Game, Mode, Start};
use crate::rng::{Purpose, Seed, Stream};

const TRIGGER_TOLERANCE: f64 = 0.02;
const DEFAULT_PRECISION: f64 = 0.002;
/// The answers that are analysed, at most.
const MOST_ANSWERS: usize = 12;
/// Counts leave out the cap. If so many answers by them have missed, the last moves are priced with it.
const COUNTED_ANSWERS: usize = 3;

/// Is told of each step of a search, and returns whether it is to go on.
pub(crate) type Watcher<'a> = dyn FnMut(&StripProgress) -> bool + 'a;

/// Changes a few stops of a game of chance, or their weights, until it meets the targets.
///
/// ```
/// use slotmath::{Game, SolveStripsOptions, solve_strips};
///
/// let game = Game::load(include_str!("../../examples/reels-lines.json"))?;
/// let solved = solve_strips(&game, &SolveStripsOptions::default().rtp(0.94))?;
/// assert!((solved.analysis.rtp.actual.unwrap().total - 0.94).abs() <= 0.00005);
/// # Ok::<(), slotmath::Error>(())
/// ```
///
/// # Errors
/// `INFEASIBLE`, with the nearest figure that was found, for a target out of reach. Also for a game without strips or
/// with outcome tables, and for an option that it cannot take.
pub fn solve_strips(game: &Game, options: &SolveStripsOptions) -> Result<StripSolution> {
    Ok(solve_in_turn(game, options, &[options.rtp], None)?.remove(0))
}

/// The same, telling `watch` of each step. Once that returns false, the best design so far is the result.
///
/// # Errors
/// As [`solve_strips`].
pub fn solve_strips_with(
    game: &Game,
    options: &SolveStripsOptions,
    mut watch: impl FnMut(&StripProgress) -> bool,
) -> Result<StripSolution> {
    Ok(solve_in_turn(game, options, &[options.rtp], Some(&mut watch))?.remove(0))
}

fn check<'a>(game: &'a Game, options: &SolveStripsOptions, rtps: &[Option<f64>]) -> Result<&'a Mode> {
    let mode = game.mode(options.mode.as_deref())?;
    if !game.is_reel_game() || game.modes.iter().any(Mode::has_table) {
        let text = msg!(
            "This game has outcome tables, whose weights decide what it pays. Use solve, or solve the strips before the tables are made."
        );
        return Err(Error::new(
            Code::Conflict,
            if game.is_reel_game() { "roundTables" } else { "outcomeTables" },
            text,
        ));
    }
    let rates = [
        ("hitRate", options.hit_rate, 1.0),
        ("triggerRate", options.trigger_rate, 1.0),
        ("precision", options.precision, 1.0),
    ];
    for (name, value, most) in rtps.iter().map(|&rtp| ("rtp", rtp, 10.0)).chain(rates) {
        if let Some(value) = value.filter(|&value| !(value > 0.0 && value < most)) {
            let text = msg!("Write a fraction above 0 and under {0}, not {1}.", most, value);
            return Err(Error::new(Code::InvalidOption, format_args!("options.{name}"), text));
        }
    }
    if let Some((name, ..)) = rates[..2].iter().find(|rate| rate.1.is_some() && !matches!(mode.start, Start::Spin(_))) {
        let text = msg!("The mode \"{0}\" buys its feature, so it has no {1} to solve for.", mode.id, name);
        return Err(Error::new(Code::Conflict, format_args!("options.{name}"), text));
    }
    if rtps[0].or(options.hit_rate).or(options.trigger_rate).is_none() {
        return Err(Error::new(Code::InvalidOption, "options", msg!("Give a target: rtp, hitRate or triggerRate.")));
    }
    Ok(mode)
}

/// A solution for each RTP. The first to be solved is the nearest to the game's own, and each other starts from its
/// neighbour. After a cancel, all that are left are the best so far.
pub(crate) fn solve_in_turn(
    game: &Game,
    options: &SolveStripsOptions,
    rtps: &[Option<f64>],
    mut watcher: Option<&mut Watcher>,
) -> Result<Vec<StripSolution>> {
    let (mode, seed, draft) = (check(game, options, rtps)?, options.seed.clone().unwrap_or_default(), Draft::new(game));
    let mut stream = Stream::new(&seed, Purpose::Strips, "search", 0);
    let constraints = Constraints::new(&draft, mode, options, &mut stream)?;
    let mut is_cancelled = false;
    let mut watch = |draft: &Draft, targets: [Option<f64>; 2], figures: RtpAndHitRate, candidates| {
        let progress = || StripProgress {
            draft: draft.report(),
            target_rtp: targets[0],
            rough_rtp: figures[0],
            rough_hit_rate: targets[1].map(|_| figures[1]),
            candidates,
        };
        is_cancelled = is_cancelled || watcher.as_mut().is_some_and(|watcher| !watcher(&progress()));
        if is_cancelled { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let pricer = MovePricer::new(game, mode, options.hit_rate.is_some(), &seed);
    let search = Search {
        draft,
        constraints,
        pricer,
        stream,
        targets: [rtps[0], options.hit_rate],
        figures: [0.0; 2],
        model: Vec::new(),
        watch: &mut watch,
    };
    let mut solver =
        Solver { search, mode, options, seed, analysis: None, estimates: 0, is_estimated: false, features: Vec::new() };
    let start = solver.start()?;
    let mut solved: Vec<Option<(Draft, RtpAndHitRate, StripSolution)>> = vec![None; rtps.len()];
    let distance = |index: usize, from: f64| (rtps[index].unwrap_or(from) - from).abs();
    let mut order: Vec<usize> = (0..rtps.len()).collect();
    tiny_sort::stable::sort_by_key(&mut order, |&index| distance(index, start[0]).to_bits());
    for index in order {
        if let Some((draft, figures, _)) =
            solved.iter().flatten().min_by_key(|known| distance(index, known.1[0]).to_bits())
        {
            (solver.search.draft, solver.search.figures, solver.analysis) = (draft.clone(), *figures, None);
        }
        (solver.search.targets[0], solver.search.constraints.looseness) = (rtps[index], 0);
        let solution = solver.solve(start)?;
        solved[index] = Some((solver.search.draft.clone(), solver.search.figures, solution));
    }
    Ok(solved.into_iter().flatten().map(|known| known.2).collect())
}

struct Solver<'a> {
    search: Search<'a>,
    mode: &'a Mode,
    options: &'a SolveStripsOptions,
    seed: Seed,
    /// Of the draft, unless that has changed since.
    analysis: Option<Analysis>,
    /// How many estimates have been made. Each has draws of its own.
    estimates: usize,
    is_estimated: bool,
    /// Those of the game that was given, if it has been analysed.
    features: Vec<FeatureRow>,
}

fn error_of(analysis: &Analysis, figure: &str) -> f64 {
    analysis.std_errors.get(figure).copied().unwrap_or(0.0)
}

impl Solver<'_> {
    fn precision(&self) -> f64 {
        self.options.precision.unwrap_or(DEFAULT_PRECISION)
    }

    /// Finds the figures of the game that was given.
    fn start(&mut self) -> Result<RtpAndHitRate> {
        let SolveStripsOptions { hit_rate, trigger_rate, .. } = self.options;
        let counts_suffice =
            hit_rate.or(*trigger_rate).is_none() && self.mode.cap.is_none() && self.mode.start != Start::Triggering;
        match self.search.pricer.rtp(&self.search.draft).filter(|_| counts_suffice) {
            Some(rtp) => self.search.figures[0] = rtp,
            None => self.features = self.measure(self.precision().max(0.004))?.features.clone(),
        }
        Ok(self.search.figures)
    }

    /// Analyses the draft, and takes its figures from that.
    fn measure(&mut self, precision: f64) -> Result<&Analysis> {
        let (mut game, id) = (Game::load(self.search.draft.report().design.to_string())?, self.mode.id.clone());
        let mut analysis =
            (!self.is_estimated).then(|| analyze(&game, &AnalyzeOptions::default().mode(id.clone()))).transpose()?;
        // An error far inside the tolerance, as from binning under a cap, changes nothing.
        self.is_estimated = analysis.as_ref().is_none_or(|analysis| error_of(analysis, "rtp") > 0.1 * RTP_TOLERANCE);
        if self.is_estimated {
            let fingerprint = game.fingerprint();
            self.estimates += 1;
            game.pools.seed = format!("{} strips {}", self.seed, self.estimates).as_str().into();
            analysis = Some(Analysis {
                fingerprint,
                ..analyze_to_precision(&game, &RefineOptions::default().mode(id).precision(precision))?
            });
        }
        let analysis = self.analysis.insert(analysis.expect("it is exact or estimated"));
        let Some(rtp) = analysis.rtp.actual else {
            return Err(Error::check(analysis.issues.clone()).expect_err("an analysis says why it has no RTP"));
        };
        self.search.figures = [rtp.total, analysis.hit_rate.unwrap_or(0.0)];
        self.search.pricer.calibrate(&game, analysis);
        Ok(analysis)
    }

    /// Whether the draft's RTP, hit rate and trigger rate are each met, by its analysis.
    fn met(&self) -> [bool; 3] {
        let Some(analysis) = &self.analysis else { return [false, false, self.options.trigger_rate.is_none()] };
        let is_near = |name: &str, found: Option<f64>, target: Option<f64>, tolerance: f64| {
            target.is_none_or(|target| {
                (found.unwrap_or(0.0) - target).abs() <= tolerance.max(2.0 * error_of(analysis, name))
            })
        };
        let (rate, is_precise) = (self.options.trigger_rate, error_of(analysis, "rtp") <= 1.001 * self.precision());
        [
            is_precise && is_near("rtp", Some(self.search.figures[0]), self.search.targets[0], RTP_TOLERANCE),
            is_near("hitRate", analysis.hit_rate, self.options.hit_rate, HIT_TOLERANCE),
            is_near("triggerRate", analysis.trigger_rate, rate, TRIGGER_TOLERANCE * rate.unwrap_or(0.0)),
        ]
    }

    fn fit_trigger_rate(&mut self, target: f64) -> Result<()> {
        for _ in 0..4 {
            if self.analysis.is_none() {
                self.measure(self.precision().max(0.004))?;
            }
            let (search, found) =
                (&mut self.search, self.analysis.as_ref().and_then(|analysis| analysis.trigger_rate).unwrap_or(0.0));
            let on_first_board = first_board_trigger_rate(&search.draft.game, self.mode).unwrap_or(0.0);
            if on_first_board == 0.0 || (found / target - 1.0).abs() <= 0.7 * TRIGGER_TOLERANCE {
                break;
            }
            let before = search.draft.reels.clone();
            feature_rate::fit(
                &mut search.draft,
                &mut search.constraints,
                (self.mode, target * on_first_board / found),
                &mut search.stream,
            );
            if search.draft.reels == before {
                break;
            }
            search.model.clear();
            self.measure(self.precision().max(0.004))?;
            if self.met()[2] {
                break;
            }
        }
        if self.met()[2] {
            return Ok(());
        }
        let found = self.analysis.as_ref().and_then(|analysis| analysis.trigger_rate).unwrap_or(0.0);
        let text = match found > 0.0 {
            true => msg!(
                "No strips were found whose feature comes 1 in {0}. The nearest is 1 in {1}. Unlock symbols or reels, or change the trigger.",
                one_in(target),
                one_in(found)
            ),
            false => {
                msg!("No paid spin of these strips wins a feature. Put its trigger's symbol on enough reels first.")
            }
        };
        Err(infeasible("triggerRate", text, found, found))
    }

    /// `start` has the figures of the game that was given.
    fn solve(&mut self, start: RtpAndHitRate) -> Result<StripSolution> {
        // The draft before its last moves, which are chosen again if they prove a little off.
        let mut before_last: Option<(Draft, RtpAndHitRate)> = None;
        let mut failures = 0;
        for answer in 0..MOST_ANSWERS {
            if let Some(target) = self.options.trigger_rate.filter(|_| !self.met()[2]) {
                self.fit_trigger_rate(target)?;
                before_last = None;
            }
            if self.met() == [true; 3] {
                return self.solution(true);
            }
            if let Some((draft, figures)) = before_last.take().filter(|_| self.met()[1]) {
                (self.search.draft, self.search.figures) = (draft, figures);
            }
            if answer == COUNTED_ANSWERS && self.mode.cap.is_some() && !self.is_estimated {
                self.search.pricer.method = Method::Enumerated;
                self.measure(self.precision())?;
            }
            let (from, is_sampled) = (self.search.figures, self.search.pricer.method == Method::Sampled);
            let near = if is_sampled { self.precision() / 2.0 } else { RTP_TOLERANCE };
            let ControlFlow::Continue(mut has_arrived) = self.search.approach(near) else {
                return self.solution(false);
            };
            let approached = (self.search.draft.clone(), self.search.figures);
            if has_arrived && !is_sampled {
                let ControlFlow::Continue(is_met) = self.search.meet() else { return self.solution(false) };
                has_arrived = is_met;
            }
            let (expected, precision) = (self.search.figures, self.precision());
            // A long step by sampled prices will need another, so its end need not be known as well.
            let step = if is_sampled && has_arrived { expected[0] - from[0] } else { 0.0 };
            let error = error_of(self.measure(precision.max((step.abs() / 8.0).min(0.004)))?, "rtp");
            let surprise = [0, 1].map(|figure| self.search.figures[figure] - expected[figure]);
            if step.abs() > 4.0 * error {
                let gain = (1.0 + surprise[0] / step).clamp(0.3, 3.0);
                self.search.pricer.worth.values_mut().for_each(|worth| *worth *= gain);
                self.search.model.iter_mut().flatten().for_each(|worth| worth[0] *= gain);
            }
            if !is_sampled && has_arrived && surprise[0].abs() < 10.0 * RTP_TOLERANCE {
                before_last = Some((approached.0, [0, 1].map(|figure| approached.1[figure] + surprise[figure])));
            }
            let left =
                |figures: RtpAndHitRate| self.search.targets[0].map_or(0.0, |target| (target - figures[0]).abs());
            failures += usize::from(!has_arrived && left(self.search.figures) >= 0.5 * left(from));
            if failures == 3 {
                break;
            }
        }
        match self.met() {
            [true, true, true] => self.solution(true),
            [_, is_hit_met, _] => {
                let figure = usize::from(!is_hit_met);
                let (found, target) = (self.search.figures[figure], self.search.targets[figure].unwrap_or(0.0));
                let text = match is_hit_met {
                    true => msg!(
                        "No strips were found with an RTP of {0}%. The nearest is {1}%. Unlock symbols or reels, add stops, or change the pays.",
                        percent(target),
                        percent(found)
                    ),
                    false => msg!(
                        "No strips were found with a hit rate of {0}% beside the other targets. The nearest is {1}%. Unlock symbols or reels, or change the pays.",
                        percent(target),
                        percent(found)
                    ),
                };
                Err(infeasible(["rtp", "hitRate"][figure], text, start[figure], found))
            }
        }
    }

    fn solution(&mut self, is_met: bool) -> Result<StripSolution> {
        if !is_met {
            // A search that has been cancelled should end soon.
            self.measure(self.precision().max(0.01))?;
        }
        let mut analysis = self.analysis.clone().expect("the draft has been measured");
        if self.is_estimated && is_met {
            let text = msg!(
                "This RTP is an estimate, {0}% ± {1}, from draws that the search never saw. It meets the target only within two standard errors: ask for a finer precision to come closer.",
                percent(self.search.figures[0]),
                percent(error_of(&analysis, "rtp"))
            );
            analysis.issues.push(Issue::new(Code::Estimated, "options.precision", text));
        }
        let effects = side_effects::warnings(&self.search.draft, self.mode, &self.features, &analysis);
        analysis.issues.extend(effects);
        Ok(StripSolution { draft: self.search.draft.report(), analysis, is_met })
    }
}

/// What is in reach runs from the game's own figure to the nearest that was found.
fn infeasible(target: &str, text: crate::Message, start: f64, nearest: f64) -> Error {
    let reachable = Some(Reachable { min: start.min(nearest), max: start.max(nearest) });
    Error { reachable, ..Error::new(Code::Infeasible, format_args!("options.{target}"), text) }
}
