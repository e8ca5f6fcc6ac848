//! The fields of a design file. The JSON Schema and the TypeScript types are made from these declarations.

use serde_json::Value;

use crate::error::{Code, msg};
use crate::limits;
use crate::mechanics::ModifierConfig;
use crate::mechanics::bet_modes::BetModeConfig;
use crate::mechanics::cascade::CascadeConfig;
use crate::mechanics::cell_weights::CellWeightsConfig;
use crate::mechanics::features::ListedFeatureConfig;
use crate::mechanics::heights::GridRows;
use crate::mechanics::mixed_pays::MixedPayConfig;
use crate::mechanics::reel_sets::ReelSetConfig;
use crate::mechanics::state_symbols::SymbolOverride;
use crate::mechanics::triggers::StateTrigger;
use crate::mechanics::wild_combine::WildCombine;
use crate::paytable::{BetConfig, NumberOrOdds, SymbolConfig, SymbolType};
use crate::read::declare::{either, records, words};
use crate::read::{Keyed, Read, Reader};
use crate::rng::Seed;

records! {
    /// A slot game. Keys that start with `_` are comments.
    pub(crate) struct Design {
        /// Where an editor finds the JSON Schema.
        #[allow(dead_code, reason = "only editors use it")]
        "$schema" => schema: Option<String>,
        /// The version of this format: 2 if the design uses a field of that version, else 1.
        "formatVersion" => format_version: Option<u64>,
        /// Free text about the game.
        "meta" => meta: Option<Meta>,
        /// The bet.
        "betConfig" => bet: Option<BetConfig>,
        /// Every symbol, with its pays.
        "symbols" => symbols: Vec<SymbolConfig>,
        /// The grid and how it pays. Only a file whose outcomes all have patterns can do without.
        "gameRules" => rules: Option<GameRules>,
        /// Free spins.
        "featureConfig" => feature: Option<FeatureConfig>,
        /// What triggers free spins.
        "scatterConfig" => scatter: Option<ScatterConfig>,
        /// By name: wheels, pick games and hold-and-win.
        "features" => features: Option<Keyed<ListedFeatureConfig>>,
        /// Ante bets and bought features.
        "betModes" => bet_modes: Option<Vec<BetModeConfig>>,
        /// The state machine. It is checked, and cannot be changed.
        "fsmConfig" => fsm: Option<FsmConfig>,
        /// How pools are sampled.
        "poolConfig" => pool: Option<PoolConfig>,
        /// Near misses and teases on the boards of fixed outcomes. They never touch the math.
        "visualConfig" => visual: Option<VisualConfig>,
        /// The weighted outcomes of each state. A design with reel strips and no tables is a reel game.
        "outcomeTables" => tables: Option<OutcomeTables>,
        /// By bet mode: weighted ranges of a round's whole win, whose pools hold whole rounds.
        "roundTables" => round_tables: Option<Keyed<RoundTable>>,
        /// The boards of every range outcome, as `freezePools` writes them.
        "frozenPools" => frozen: Option<FrozenPools>,
    }

    /// The grid of one state and how it pays.
    pub(crate) struct StateRules {
        /// The size of the grid. Required in BASE.
        "grid" => grid: Option<GridSize>,
        /// Paylines (the default), ways, anywhere or clusters.
        "winCondition" => pay_type: Option<PayType>,
        /// Each line, as one row per reel or as `[row, col]` pairs, counted from 0.
        "paylines" => paylines: Option<Vec<Vec<PaylineCell>>>,
        /// The reel that a run starts on. Default LTR.
        "payDirection" => direction: Option<PayDirection>,
        /// Which wild stands for which symbols.
        "wildConfig" => wilds: Option<WildConfig>,
        /// One strip of symbol ids per reel.
        "reels" => reels: Option<Vec<Vec<String>>>,
        /// A weight for each stop of each strip, for that stop being the top of the window.
        "stopWeights" => stop_weights: Option<Vec<Vec<f64>>>,
        /// In place of strips: the odds of each cell's symbol.
        "cellWeights" => cell_weights: Option<CellWeightsConfig>,
        /// Each spin draws one of these, whose fields replace the state's.
        "reelSets" => reel_sets: Option<Vec<ReelSetConfig>>,
        /// By symbol id: the fields of a symbol that differ in this state.
        "symbols" => symbols: Option<Keyed<SymbolOverride>>,
        /// On the spin's wins and scatter pays: a number, or odds that are drawn for each spin. It is never inherited.
        "multiplier" => multiplier: Option<NumberOrOdds>,
        /// Pays for a run of any of some symbols.
        "mixedPays" => mixed_pays: Option<Vec<MixedPayConfig>>,
        /// Rules that change a board or what it pays.
        "modifiers" => modifiers: Option<Vec<ModifierConfig>>,
        /// Wins are removed and new cells fall in, until a board wins nothing.
        "cascade" => cascade: Option<CascadeConfig>,
        /// What its boards award. It is never inherited, and takes the place of `featureConfig`'s trigger.
        "triggers" => triggers: Option<Vec<StateTrigger>>,
        /// The most spins in one feature.
        "maxSpins" => max_spins: Option<u64>,
        /// The most retriggers in one feature.
        "maxRetriggers" => max_retriggers: Option<u64>,
        /// The state from which this one takes the fields that it does not give. Default BASE.
        "extends" => extends: Option<String>,
    }

    /// The size of a grid.
    pub(crate) struct GridSize {
        /// From 1 to 10: the same for every reel, or a list with the height of each.
        "rows" => rows: GridRows,
        /// The number of reels, from 1 to 10.
        "cols" => cols: u64,
    }

    /// Which wild stands for which symbols.
    pub(crate) struct WildConfig {
        /// The only wild that substitutes. By default every WILD does.
        "wildSymbolId" => symbol: Option<String>,
        /// The types that it stands for. Default HIGH, MID and LOW. With SCATTER, it counts as one of every scatter.
        "substitutableTypes" => stands_for: Option<Vec<SymbolType>>,
        /// What the multipliers of several wilds in one line, anywhere or cluster win give. Default MAX.
        "combine" => combine: Option<WildCombine>,
        /// In ways: whether a wild with `payouts` also pays its own run of reels. Default false.
        "paysOwnWays" => pays_own_ways: Option<bool>,
    }

    /// Free spins.
    pub(crate) struct FeatureConfig {
        /// The spins that a trigger wins. Without it nothing triggers.
        "freeSpinCount" => spins: Option<SpinAward>,
        /// The multiplier on every pay in a free spin. Default 1.
        "multiplier" => multiplier: Option<u64>,
        /// The spins that a trigger in a free spin adds. Without it there is no retrigger.
        "retriggerSpins" => retrigger: Option<SpinAward>,
        /// The price of buying the feature, × bet.
        "buyCost" => buy_cost: Option<f64>,
    }

    /// What triggers free spins.
    pub(crate) struct ScatterConfig {
        /// The symbol that triggers, of any type. Default: the first SCATTER.
        "scatterSymbolId" => symbol: Option<String>,
        /// When it triggers.
        "trigger" => trigger: Option<TriggerConfig>,
        /// Where built boards put it.
        "placement" => placement: Option<PlacementConfig>,
    }

    /// When scatters trigger.
    pub(crate) struct TriggerConfig {
        /// The fewest scatters that trigger. Default: the smallest count in `freeSpinCount`, else 3.
        "minCount" => min_count: Option<u64>,
        /// The states that trigger. It must agree with `retriggerSpins`.
        "states" => states: Option<Vec<State>>,
        /// The id of the FEATURE outcome.
        "featureId" => feature_id: Option<String>,
    }

    /// Where built boards put scatters.
    pub(crate) struct PlacementConfig {
        /// Anywhere on the grid.
        #[allow(dead_code, reason = "it has one legal value, which the reader checks")]
        "mode" => mode: Option<PlacementMode>,
        /// The most scatters on a built board; at least `minCount`.
        "maxCount" => max_count: Option<u64>,
    }

    /// The state machine.
    pub(crate) struct FsmConfig {
        /// BASE.
        "initialState" => initial: Option<State>,
        /// BASE and FREE.
        "states" => states: Option<Vec<State>>,
        /// Into FREE on a trigger, and back when the spins end.
        "transitions" => transitions: Option<Vec<Transition>>,
    }

    /// One move of the state machine.
    pub(crate) struct Transition {
        /// The state before.
        "from" => from: State,
        /// What happens.
        "on" => on: TransitionEvent,
        /// The state after.
        "to" => to: State,
    }

    /// How pools are sampled.
    pub(crate) struct PoolConfig {
        /// Boards per pool. Default 1000.
        "size" => size: Option<u64>,
        /// The seed. Default 0.
        "seed" => seed: Option<Seed>,
        /// 1 for pools of boards that are all as likely, or 2 for weighted spins. Default: 1 where the rules allow it.
        "algorithm" => algorithm: Option<u64>,
        /// What a trigger adds to a board's value where BASE has no FEATURE outcome, × bet. Default: its current worth.
        "featureValue" => feature_value: Option<f64>,
    }

    /// Effects on the boards of fixed outcomes.
    pub(crate) struct VisualConfig {
        /// Whether there are any. Default true.
        "enabled" => enabled: Option<bool>,
        /// The symbol that a fallback board prefers. Default L1.
        "safeFiller" => safe_filler: Option<String>,
        /// Attempts at a near miss before a plain board is shown. Default 10.
        "maxRetries" => max_retries: Option<u64>,
        /// The visual seed derives from the run's.
        #[allow(dead_code, reason = "it has one legal value, which the reader checks")]
        "seedStrategy" => seed_strategy: Option<SeedStrategy>,
        /// Any text; it feeds the visual seed.
        "patchVersion" => patch_version: Option<String>,
        /// Near misses, on a LOSS whose id contains NEAR_MISS.
        "nearMiss" => near_miss: Option<NearMissConfig>,
        /// Teases, beside a win.
        "tease" => tease: Option<TeaseConfig>,
    }

    /// Near misses.
    pub(crate) struct NearMissConfig {
        /// Default true.
        "enabled" => enabled: Option<bool>,
        /// The fewest and the most paylines that show one. Default [1, 2].
        "multiLineCountRange" => lines: Option<Vec<u64>>,
    }

    /// Teases.
    pub(crate) struct TeaseConfig {
        /// Default true.
        "enabled" => enabled: Option<bool>,
        /// The wins that can have one. Default SMALL_WIN and FREE_SMALL_WIN.
        "targetOutcomeIds" => targets: Option<Vec<String>>,
        /// The chance of one, from 0 to 1. Default 0.12.
        "triggerChance" => chance: Option<f64>,
        /// The chance for particular outcomes.
        "chanceByOutcomeId" => chances: Option<Keyed<f64>>,
        /// Spins after a tease that cannot have another. Default 0.
        "cooldownSpins" => cooldown: Option<u64>,
        /// The most teases in any 100 successive spins. Default: no limit.
        "maxTriggersPer100Spins" => rate_limit: Option<u64>,
        /// Attempts at a tease before a plain board is shown. Default 12.
        "maxAttempts" => max_attempts: Option<u64>,
    }

    /// The outcome table of each state.
    pub(crate) struct OutcomeTables {
        /// For paid spins.
        "BASE" => base: Option<OutcomeTable>,
        /// For free spins.
        "FREE" => free: Option<OutcomeTable>,
    }

    /// The weighted outcomes of one state.
    pub(crate) struct OutcomeTable {
        /// The outcomes.
        "outcomes" => outcomes: Vec<OutcomeConfig>,
        /// Boards by outcome id, shown as written.
        "patterns" => patterns: Option<Keyed<Vec<Pattern>>>,
    }

    /// The weighted outcomes of one bet mode.
    pub(crate) struct RoundTable {
        /// The outcomes. If some are of the type FEATURE, the rounds that start a feature go to those alone.
        "outcomes" => outcomes: Vec<RoundOutcomeConfig>,
    }

    /// A range of a round's whole win, after the cap.
    pub(crate) struct RoundOutcomeConfig {
        /// Its id, unique in its table.
        "id" => id: String,
        /// Its name for people.
        "name" => name: Option<String>,
        /// Its share of the table's total weight is its probability.
        "weight" => weight: f64,
        /// Inferred as WIN or LOSS if absent.
        "type" => kind: Option<OutcomeType>,
        /// The wins of its rounds, × bet.
        "multiplierRange" => range: MultiplierRange,
        /// Of a FEATURE: the name of its rounds' first feature. Default: any.
        "feature" => feature: Option<String>,
    }

    /// One outcome: fixed, with `payoutMultiplier`, or a range, with `multiplierRange`.
    pub(crate) struct OutcomeConfig {
        /// Its id, unique in its table.
        "id" => id: String,
        /// Its name for people.
        "name" => name: Option<String>,
        /// Its share of the table's total weight is its probability.
        "weight" => weight: f64,
        /// Inferred as WIN or LOSS if absent.
        "type" => kind: Option<OutcomeType>,
        /// What a fixed outcome pays, × bet.
        "payoutMultiplier" => pay: Option<f64>,
        /// The values of a range outcome's boards, × bet.
        "multiplierRange" => range: Option<MultiplierRange>,
        /// The one event on a fixed WIN's board.
        "winCondition" => condition: Option<WinCondition>,
        /// A line win in short, and whether wilds may join it.
        "winConfig" => line: Option<WinConfig>,
        /// A board to show as written.
        "pattern" => pattern: Option<Value>,
        /// Boards to show as written.
        "patterns" => patterns: Option<Value>,
    }

    /// An inclusive range of values, × bet.
    pub(crate) struct MultiplierRange {
        /// The lowest.
        "min" => min: f64,
        /// The highest. Without it the range is open.
        "max" => max: Option<f64>,
    }

    /// The one event on a fixed WIN's board.
    pub(crate) struct WinCondition {
        /// The kind of event.
        "type" => kind: WinType,
        /// Its symbol.
        "symbolId" => symbol: String,
        /// LINE: the length of the run.
        "matchCount" => match_count: Option<u64>,
        /// LINE: LTR or RTL.
        "payDirection" => direction: Option<PayDirection>,
        /// LINE: the paylines that may show it, counted from 0, or "ANY".
        "eligiblePaylines" => lines: Option<EligiblePaylines>,
        /// SCATTER: the number of symbols.
        "minCount" => min_count: Option<u64>,
        /// SCATTER: true.
        "anyPosition" => any_position: Option<bool>,
        /// ANY_POSITION: the number of symbols.
        "targetCount" => target_count: Option<u64>,
    }

    /// A line win in short.
    pub(crate) struct WinConfig {
        /// Its symbol.
        "symbolId" => symbol: String,
        /// The length of the run.
        "matchCount" => match_count: u64,
        /// Whether a wild may join the run. Default false.
        "allowWild" => allow_wild: Option<bool>,
    }

    /// A board of one row, shown as written.
    pub(crate) struct Pattern {
        /// Its symbol ids.
        "symbols" => symbols: Vec<String>,
        /// Whether it looks like a win.
        "isWin" => is_win: Option<bool>,
    }

    /// The boards of every range outcome.
    pub(crate) struct FrozenPools {
        /// The fingerprint of what the pools depend on.
        "fingerprint" => fingerprint: String,
        /// The pools of BASE.
        "BASE" => base: Vec<FrozenPool>,
        /// The pools of FREE.
        "FREE" => free: Vec<FrozenPool>,
        /// By bet mode: the pools of its round table.
        "rounds" => rounds: Option<Keyed<Vec<FrozenPool>>>,
    }

    /// The boards of one range outcome.
    pub(crate) struct FrozenPool {
        /// The outcome.
        "outcomeId" => outcome_id: String,
        /// Boards apart by spaces: reel by reel, a base-64 digit per cell that is its symbol's place in `symbols`.
        /// With algorithm 2, each is an entry's weight and draws.
        "boards" => boards: String,
    }
}

words! {
    /// The two states of a game.
    pub enum State {
        /// A paid spin.
        #[default]
        Base = "BASE",
        /// A free spin.
        Free = "FREE",
    }

    /// What an outcome is.
    #[non_exhaustive]
    pub enum OutcomeType {
        /// It pays.
        Win = "WIN",
        /// It pays nothing.
        #[default]
        Loss = "LOSS",
        /// It triggers free spins.
        Feature = "FEATURE",
    }

    /// How a grid pays.
    pub(crate) enum PayType {
        #[default]
        Payline = "payline",
        Ways = "ways",
        Anywhere = "anywhere",
        Cluster = "cluster",
    }

    /// The side that a run starts from.
    pub(crate) enum PayDirection {
        #[default]
        Ltr = "LTR",
        Rtl = "RTL",
        Both = "BOTH",
        Adjacent = "ADJACENT",
    }

    /// The kind of event that a fixed WIN shows.
    pub(crate) enum WinType {
        #[default]
        Line = "LINE",
        Scatter = "SCATTER",
        AnyPosition = "ANY_POSITION",
    }

    /// What moves the state machine.
    pub(crate) enum TransitionEvent {
        #[default]
        TriggerFree = "TRIGGER_FREE",
        FreeSpinsEnd = "FREE_SPINS_END",
    }

    /// Where scatters go.
    pub(crate) enum PlacementMode {
        #[default]
        RandomAnywhere = "RANDOM_ANYWHERE",
    }

    /// Where the visual seed comes from.
    pub(crate) enum SeedStrategy {
        #[default]
        Derived = "DERIVED",
    }

    /// Every payline.
    pub(crate) enum AnyPayline {
        #[default]
        Any = "ANY",
    }
}

impl Design {
    pub fn table(&self, state: State) -> Option<&OutcomeTable> {
        let tables = self.tables.as_ref()?;
        if state == State::Base { tables.base.as_ref() } else { tables.free.as_ref() }
    }

    /// The outcomes of both tables.
    pub fn outcomes(&self) -> impl Iterator<Item = &OutcomeConfig> {
        State::ALL.into_iter().filter_map(|state| self.table(state)).flat_map(|table| &table.outcomes)
    }

    /// The ids that a BOARD_MULTIPLIER names, in any state or reel set.
    pub fn multiplying_symbols(&self) -> Vec<&str> {
        let states = self.rules.iter().flat_map(|rules| {
            [&rules.base].into_iter().chain(&rules.free).chain(rules.others.iter().map(|(_, state)| state))
        });
        let lists = states
            .flat_map(|state| state.reel_sets.iter().flatten().map(|set| &set.modifiers).chain([&state.modifiers]));
        let named = lists.flatten().flatten().filter_map(|modifier| match modifier {
            ModifierConfig::BoardMultiplier(config) => Some(config.symbol.as_str()),
            _ => None,
        });
        named.collect()
    }
}

impl StateRules {
    /// Whether it says where boards come from, so that a design can do without outcomes.
    pub fn deals_by_chance(&self) -> bool {
        self.reels.is_some() || self.cell_weights.is_some() || self.reel_sets.is_some()
    }
}

impl State {
    /// Both states, in the order of their indices.
    pub(crate) const ALL: [Self; 2] = [Self::Base, Self::Free];
}

/// Free text about the game. Any key is allowed.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(extend("additionalProperties" = true)))]
#[allow(dead_code, reason = "version and description are for people")]
pub(crate) struct Meta {
    /// The game's name.
    pub name: Option<String>,
    /// The game's own version.
    pub version: Option<String>,
    /// What the game is.
    pub description: Option<String>,
}

impl Read for Meta {
    fn read(value: &mut Value, reader: &mut Reader) -> Option<Self> {
        let fields = reader.object(value)?;
        let text = |key| fields.get(key).and_then(Value::as_str).map(str::to_owned);
        Some(Self { name: text("name"), version: text("version"), description: text("description") })
    }
}

either! {
    /// A payline's cell on one reel: `[row, col]`, or just the row.
    PaylineCell { Pair(Vec<u64>) if is_array, Row(u64) }
}

either! {
    /// A number of free spins, by scatter count or the same for every count.
    SpinAward { ByCount(Keyed<u64>) if is_object, Fixed(u64) }
}

either! {
    /// The paylines that may show a win.
    EligiblePaylines { Listed(Vec<u64>) if is_array, Any(AnyPayline) }
}

/// The rules of each state. A state takes the fields that it does not give from BASE, or from the one that it extends.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct GameRules {
    /// For paid spins.
    #[cfg_attr(feature = "schema", schemars(rename = "BASE"))]
    pub base: StateRules,
    /// For free spins.
    #[cfg_attr(feature = "schema", schemars(rename = "FREE"))]
    pub free: Option<StateRules>,
    /// Any other states, in the order of the file.
    #[cfg_attr(feature = "schema", schemars(skip))]
    pub others: Vec<(String, StateRules)>,
}

impl GameRules {
    pub fn state(&self, name: &str) -> Option<&StateRules> {
        match name {
            "BASE" => Some(&self.base),
            "FREE" => self.free.as_ref(),
            _ => self.others.iter().find(|(known, _)| known == name).map(|(_, rules)| rules),
        }
    }
}

impl Read for GameRules {
    fn read(value: &mut Value, reader: &mut Reader) -> Option<Self> {
        let names = std::mem::take(&mut reader.state_names);
        let fields = reader.object(value)?;
        if names.iter().filter(|&name| fields.contains_key(name)).count() > limits::STATES {
            return reader.fault(Code::Limit, msg!("There are more states than the limit of {0}.", limits::STATES));
        }
        reader.other_keys(fields, &names.iter().map(String::as_str).collect::<Vec<_>>());
        let (base, free) = (reader.field(fields, "BASE"), reader.field(fields, "FREE"));
        let between = names.into_iter().filter(|name| name != "BASE" && name != "FREE");
        Some(Self {
            base,
            free,
            others: between.map(|name| (name.clone(), reader.named_field(fields, name.into()))).collect(),
        })
    }
}
