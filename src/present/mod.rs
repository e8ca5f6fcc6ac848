//! The boards of fixed outcomes in play: built, then dressed with a near miss or a tease, then polished.
//!
//! Nothing here can change what a spin pays. It is given the outcome, and draws from streams of its own.

mod painter;
mod tease;

use crate::boards::built::{BoardSpec, BuildAttempts, Builder, DraftBoard, Fault, RequiredWin};
use crate::game::{Game, Outcome, Role, Shape, State, SymbolId};
use crate::read::declare::words;
use crate::rng::{Purpose, Seed, Stream};
use painter::Painter;
pub use tease::TeaseBlock;
use tease::TeaseLimiter;
pub(crate) use tease::TeaseRoll;

/// The fewest and the most paylines of a tease.
const TEASE_LINES: (usize, usize) = (1, 2);
/// After this many attempts, a tease may move the win to another of its paylines.
const ATTEMPTS_IN_PLACE: u32 = 2;

words! {
    /// An effect of the visual layer.
    #[non_exhaustive]
    pub enum Effect {
        /// No effect.
        #[default]
        None = "NONE",
        /// A loss with paylines that start like a large win.
        NearMiss = "NEAR_MISS",
        /// A win with other paylines that start like a large win.
        Tease = "TEASE",
    }
}

/// The last board that was made, and how.
#[derive(Debug)]
pub(crate) struct Showing {
    /// The plain board, and the last attempt at one with an effect.
    drafts: [DraftBoard; 2],
    pub build_attempts: BuildAttempts,
    /// Where in its stream the visual layer began, if it is on.
    pub visual_position: Option<u64>,
    /// `None` unless the spin was eligible for a tease.
    pub tease: Option<TeaseRoll>,
    pub requested: Effect,
    /// The paylines on which the effect stands; none if it was not applied.
    pub painted: Vec<usize>,
    /// Why each attempt at the effect failed that did.
    pub faults: Vec<Fault>,
}

/// All that one state needs.
struct StateBuilder {
    builder: Builder,
    painter: Painter,
    /// For each outcome whose boards are built.
    specs: Vec<Option<(BoardSpec, Role)>>,
}

pub(crate) struct Presenter {
    states: [StateBuilder; 2],
    seed: Seed,
    patch_version: String,
    safe_filler: Option<SymbolId>,
    board_stream: Stream,
    /// `None` with the visual layer off.
    visual_stream: Option<Stream>,
    tease_limiter: TeaseLimiter,
    pub showing: Showing,
}

impl Showing {
    /// The final board.
    #[inline]
    pub fn draft(&self) -> &DraftBoard {
        &self.drafts[usize::from(!self.painted.is_empty())]
    }
}

impl Presenter {
    pub fn new(game: &Game, seed: &Seed, visual: bool) -> Self {
        let of_state = |state| {
            let mut builder = Builder::new(game, state);
            let spec = |outcome: &Outcome| {
                matches!(outcome.shape, Shape::Built { .. })
                    .then(|| (builder.spec(outcome), game.visuals.role(outcome)))
            };
            let specs = game.table(state).outcomes.iter().map(spec).collect();
            StateBuilder { builder, painter: Painter::new(game.rules(state)), specs }
        };
        let visuals = &game.visuals;
        Self {
            states: State::ALL.map(of_state),
            seed: seed.clone(),
            patch_version: visuals.patch_version.clone(),
            safe_filler: visuals.safe_filler,
            board_stream: Stream::new(seed, Purpose::Boards, "", 0),
            visual_stream: (visual && visuals.enabled)
                .then(|| Stream::new(seed, Purpose::Visuals, &visuals.patch_version, 0)),
            tease_limiter: visuals
                .tease
                .as_ref()
                .map(|tease| TeaseLimiter::new(tease.cooldown, tease.rate_limit))
                .unwrap_or_default(),
            showing: Showing {
                drafts: std::array::from_fn(|_| DraftBoard::new(game.rules(State::Base), RequiredWin::Nothing, 0)),
                build_attempts: BuildAttempts::default(),
                visual_position: None,
                tease: None,
                requested: Effect::None,
                painted: Vec::new(),
                faults: Vec::new(),
            },
        }
    }

    /// Moves to the streams of a block. The history of teases carries over.
    pub fn start_block(&mut self, block: u64) {
        self.board_stream = Stream::new(&self.seed, Purpose::Boards, "", block);
        if let Some(stream) = &mut self.visual_stream {
            *stream = Stream::new(&self.seed, Purpose::Visuals, &self.patch_version, block);
        }
    }

    /// Makes the next board depend on `layout` alone.
    pub fn start_layout(&mut self, layout: usize) {
        self.start_block(layout as u64);
        self.states.iter_mut().for_each(|state| state.painter.reset());
    }

    /// Names the key of the visual streams.
    pub fn visual_key(&self) -> String {
        Purpose::Visuals.digest(&self.seed, &self.patch_version).fingerprint()
    }

    /// Chooses one of `count` patterns.
    pub fn choose_pattern(&mut self, count: usize) -> usize {
        self.board_stream.below(count)
    }

    /// Makes the final board of a built outcome, for the spin with this number in the run.
    pub fn show(&mut self, outcome: &Outcome, spin: u64) -> &DraftBoard {
        let StateBuilder { builder, painter, specs } = &mut self.states[outcome.state as usize];
        let (spec, role) = specs[outcome.index].as_ref().expect("each built outcome has a spec");
        let showing = &mut self.showing;
        let [plain, dressed] = &mut showing.drafts;
        showing.build_attempts = builder.build(spec, plain, &mut self.board_stream);
        let Some(stream) = &mut self.visual_stream else { return showing.draft() };

        showing.visual_position = Some(stream.position());
        // Every spin takes at least this word, so that its place in the stream names it.
        stream.word();
        showing.tease = None;
        showing.painted.clear();
        showing.faults.clear();
        let (requested, lines, attempts) = match *role {
            Role::NearMiss { lines, attempts } => (Effect::NearMiss, lines, attempts),
            Role::Tease { chance, attempts }
                if showing.tease.insert(self.tease_limiter.ask(spin, chance, stream)).blocked_by
                    == TeaseBlock::None =>
            {
                (Effect::Tease, TEASE_LINES, attempts)
            }
            _ => (Effect::None, (0, 0), 0),
        };
        showing.requested = requested;
        for attempt in 1..=attempts {
            let line = if attempt <= ATTEMPTS_IN_PLACE { plain.line } else { spec.any_line(stream) };
            builder.start(spec, line, dressed, stream);
            let painted = painter.paint(&builder.filler.checker, dressed, lines, &mut showing.painted, stream);
            let Err(fault) = painted.and_then(|()| builder.finish(dressed, attempt, self.safe_filler, stream)) else {
                break;
            };
            showing.painted.clear();
            showing.faults.push(fault);
        }
        builder.filler.polish(if showing.painted.is_empty() { plain } else { dressed }, self.safe_filler, stream);
        showing.draft()
    }
}
