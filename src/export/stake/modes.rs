//! Chooses where each mode's books come from, and builds its table.

use std::sync::Arc;

use super::boards::BoardSource;
use super::rounds::RoundBooks;
use super::spins::SpinDistribution;
use super::table::{LookupTable, TableBuilder};
use super::{StakeOptions, pay_steps};
use crate::analysis::{AnalyzeOptions, Pricer, RoundPools, StoredRounds, analysis_of, analyze, bought_spins};
use crate::error::{Code, Error, Issue, Result, grouped, msg, percent};
use crate::game::{Game, Mode, Start};
use crate::limits;
use crate::pools::SpinOdds;
use crate::rng::Seed;
use crate::solve::{BridgeOptions, TableUnit, to_outcome_game};

const FEWEST_BOOKS: u64 = super::table::FEWEST_BOOKS as u64;
const MOST_BOOKS: u64 = 5_000_000;
/// The winning ranges of a bridged mode, which has about twice as many outcomes in all.
const BRIDGE_RANGES: u64 = 12;
/// Its pools are no larger than this, since each entry is a whole round.
const LARGEST_BRIDGE_POOL: u64 = 5_000;

/// What the modes without a round table share, in a game of two states.
pub(super) struct SpinSource {
    pub spins: SpinDistribution,
    pub boards: BoardSource,
}

pub(super) struct ModeTables {
    /// In the order of the game's modes.
    pub tables: Vec<LookupTable>,
    /// For each of those, unless its books are put together from spins.
    pub rounds: Vec<Option<RoundBooks>>,
    pub spin_source: Option<SpinSource>,
    /// What is to be said of the tables, and then of the design.
    pub notes: Vec<Issue>,
    pub issues: Vec<Issue>,
}

/// The number of books for a mode if that is given, its default, and the option that sets it.
fn book_count(mode: &Mode, options: &StakeOptions) -> (Option<u64>, usize, &'static str) {
    match mode.start {
        Start::Spin(_) => (options.books, 100_000, "options.books"),
        _ => (options.bonus_books, 10_000, "options.bonusBooks"),
    }
}

fn check(game: &Game, options: &StakeOptions) -> Result<()> {
    for (books, path) in [(options.books, "options.books"), (options.bonus_books, "options.bonusBooks")] {
        if let Some(books) = books.filter(|books| !(FEWEST_BOOKS..=MOST_BOOKS).contains(books)) {
            let code = if books > MOST_BOOKS { Code::Limit } else { Code::InvalidOption };
            return Err(Error::new(code, path, msg!("A mode holds from 100 to 5,000,000 books, not {0}.", books)));
        }
    }
    for mode in &game.modes {
        let is_plain = mode.id.chars().all(|letter| letter.is_ascii_alphanumeric() || "_-".contains(letter));
        let has_twin = game.modes.iter().filter(|other| other.id.eq_ignore_ascii_case(&mode.id)).count() > 1;
        if let Some(place) = mode.place.filter(|_| !is_plain || has_twin) {
            let text = msg!(
                "A mode's id names its Stake Engine files. Use only A to Z, digits, _ and -, and let ids differ by more than their case."
            );
            return Err(Error::new(Code::Unsupported, format_args!("betModes[{place}].id"), text));
        }
    }
    Ok(())
}

/// The game with round tables made from chance in every mode, and what there is to say of those that had none.
fn bridged(game: &Game, options: &StakeOptions) -> Result<(Game, Vec<Issue>)> {
    let mut design = game.design().clone();
    for key in ["roundTables", "frozenPools"] {
        design.as_object_mut().map(|fields| fields.shift_remove(key));
    }
    if let Some(books) = options.books.max(options.bonus_books) {
        let size = (books / (2 * BRIDGE_RANGES)).min(LARGEST_BRIDGE_POOL).max(game.pools.size as u64);
        design["poolConfig"]["size"] = size.min(limits::POOL_BOARDS).into();
    }
    let options = BridgeOptions::default().count(BRIDGE_RANGES).unit(TableUnit::Round);
    let solution = to_outcome_game(&Game::load(design.to_string())?, &options)?;
    let by_chance = game.modes.iter().zip(solution.comparison.iter().flatten()).filter(|(mode, _)| !mode.has_table());
    let notes = by_chance.map(|(mode, compared)| {
        let (before, after) = (percent(compared.before.rtp), percent(compared.after.rtp));
        let text = match compared.before.std_errors.get("rtp") {
            Some(&error) => msg!(
                "The mode \"{0}\" is a game of chance, so its books come from a round table made by toOutcomeGame. They return exactly {1}%, and chance about {2}% ± {3}. To choose the RTP, make the table yourself and solve it.",
                mode.id, after, before, percent(error)
            ),
            None => msg!(
                "The mode \"{0}\" is a game of chance, so its books come from a round table made by toOutcomeGame. They return {1}%, and chance {2}%.",
                mode.id, after, before
            ),
        };
        Issue::new(Code::Bridged, "roundTables", text)
    });
    Ok((Game::load(solution.design.to_string())?, notes.collect()))
}

impl ModeTables {
    pub fn new(game: &Game, options: &StakeOptions, seed: &Seed) -> Result<Self> {
        check(game, options)?;
        let mut all =
            Self { tables: Vec::new(), rounds: Vec::new(), spin_source: None, notes: Vec::new(), issues: Vec::new() };
        let lacks_tables = game.modes.iter().any(|mode| !mode.has_table());
        let mut of_spins =
            if lacks_tables && game.is_two_state { all.spin_tables(game, options, seed)? } else { Vec::new() };
        let own = Arc::new(game.clone());
        let mut with_tables = own.clone();
        if lacks_tables && !game.is_two_state {
            let (bridged, notes) = bridged(game, options)?;
            (with_tables, all.notes) = (Arc::new(bridged), notes);
        }
        for (index, mode) in game.modes.iter().enumerate() {
            let (table, rounds) = match mode.has_table() {
                true => all.round_table(&own, index, options, seed)?,
                false if game.is_two_state => (of_spins.remove(0), None),
                false => {
                    all.round_table(&with_tables, index, &StakeOptions { pools: None, ..options.clone() }, seed)?
                }
            };
            all.tables.push(table);
            all.rounds.push(rounds);
        }
        Ok(all)
    }

    fn add_issues(&mut self, issues: Vec<Issue>) {
        for issue in issues {
            if !self.issues.contains(&issue) {
                self.issues.push(issue);
            }
        }
    }

    fn round_table(
        &mut self,
        game: &Arc<Game>,
        index: usize,
        options: &StakeOptions,
        seed: &Seed,
    ) -> Result<(LookupTable, Option<RoundBooks>)> {
        let mode = &game.modes[index];
        let pools = RoundPools::new(game, mode, StoredRounds::Any(options.pools.as_ref()))?.playable(game, mode)?;
        let mut rounds = RoundBooks::new(game.clone(), mode, pools, seed);
        Error::check(pay_steps::faults_of_rounds(&mut rounds)?)?;
        let (asked, default, path) = book_count(mode, options);
        let table = rounds.table(name(mode), asked.map_or(default, |books| books as usize), path)?;
        if asked.is_some_and(|books| books > table.books.len() as u64 + 1) {
            let text = msg!(
                "The mode \"{0}\" has {1} books, one for each round in its pools. For more, raise poolConfig.size.",
                mode.id,
                grouped(table.books.len())
            );
            self.notes.push(Issue::new(Code::ShortPool, path, text));
        }
        let of_mode =
            AnalyzeOptions { pools: options.pools.clone(), ..AnalyzeOptions::default().mode(mode.id.clone()) };
        let analysis = analyze(game, &of_mode)?;
        let cap = analysis.max_win;
        self.notes.extend(unreached_cap(&table, cap));
        self.add_issues(analysis.issues);
        Ok((table, Some(rounds)))
    }

    /// Those of the modes that have no round table.
    fn spin_tables(&mut self, game: &Game, options: &StakeOptions, seed: &Seed) -> Result<Vec<LookupTable>> {
        let spin_odds = SpinOdds::new(game, options.pools.as_ref())?;
        let pricer = Pricer::of_playable(game, &spin_odds)?;
        let analysis = analysis_of(game, &spin_odds, &AnalyzeOptions::default());
        let top_win = analysis.top_win.map(|top| top.win);
        let cap = game.cap.map(|cap| game.money.in_bets(cap as f64)).filter(|&cap| Some(cap) == top_win);
        let spins = SpinDistribution::new(game, &spin_odds)?;
        let mut boards = BoardSource::new(game, &spin_odds, &spins, seed);
        Error::check(pay_steps::faults(game, &spin_odds, &spins, &mut boards, cap)?)?;
        let builder = TableBuilder { game, spin_odds: &spin_odds, pricer: &pricer, spins: &spins, seed };
        let mut tables = Vec::new();
        for mode in game.modes.iter().filter(|mode| !mode.has_table()) {
            if mode.start == Start::Triggering {
                bought_spins(game, &spin_odds)?;
            }
            let (asked, default, path) = book_count(mode, options);
            let table = builder.table((name(mode), mode), asked.map_or(default, |books| books as usize), path)?;
            self.notes.extend(unreached_cap(&table, cap));
            tables.push(table);
        }
        if let Some(&error) = analysis.std_errors.get("rtp") {
            let text = msg!(
                "This game's RTP is an estimate, with a standard error of {0} points. Its books are weighted to that estimate, and return it exactly. To choose the RTP, use toOutcomeGame and solve.",
                percent(error)
            );
            self.notes.push(Issue::new(Code::Bridged, "", text));
        }
        self.add_issues(analysis.issues);
        self.spin_source = Some(SpinSource { spins, boards });
        Ok(tables)
    }
}

fn name(mode: &Mode) -> &'static str {
    // The released type of a mode's name is static, so an id of the user's own is kept until the process ends.
    ["base", "bonus"].into_iter().find(|&known| known == mode.id).unwrap_or_else(|| mode.id.clone().leak())
}

fn unreached_cap(LookupTable { figures, cap_path, .. }: &LookupTable, cap: Option<f64>) -> Option<Issue> {
    let text = msg!(
        "The cap is so rare that no book of the mode \"{0}\" reaches it: the largest wins {1}x. Lower the cap, or do not advertise it.",
        figures.name,
        figures.max_win
    );
    cap.filter(|&cap| figures.max_win < cap).map(|_| Issue::new(Code::RareTopWin, cap_path, text))
}
