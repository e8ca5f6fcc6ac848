// Everything that a PAR sheet says.
import type * as T from '../../generated/types.js';
import type { DesignInput } from '../../input.js';
import type { Watched } from '../progress.js';

export interface ParOptions extends Watched {
  /** The rounds to simulate beside the exact figures. Default 1,000,000. */
  spins?: number;
  /** The simulation's seed. Default 0. */
  seed?: T.SimulateOptions['seed'];
  /** Pools from `buildPools`. Default: the design's own. */
  pools?: T.Pools;
  /** The bet mode whose figures lead the sheet. Default: that of `analysis`, or else `base`. */
  mode?: string;
  /** A finer analysis of this design and mode, from `analyzeParallel`. Default: that of `analyze`. */
  analysis?: T.Analysis;
  /** Other versions of the game, such as the designs from `solveVariants`, for a sheet that compares them. */
  variants?: DesignInput[];
}

/** A figure and its standard error, which is 0 if it is exact. */
export type Estimate = [value: number, error: number];

export interface Measured {
  value: number;
  error: number;
}

/** Odds. A value that is not drawn is their only entry. */
export type Weighted = [value: number, weight: number][];

/** Pays are × bet, and by count from 0. A symbol is named by its place in a set's `symbols`. */
export interface GameFacts {
  engineVersion: string;
  name: string | null;
  coins: number;
  maxWin: number | null;
  poolSeed: string | number;
  isFrozen: boolean;
  /** In a game of two states: per round, were there no cap. */
  freeSpins: Estimate;
  /** The free spins that are played for each that a paid spin wins, were there no cap. */
  playedPerSpinWon: Estimate;
  /** Whether a round is a paid spin in BASE and free spins in FREE that keep nothing. Any other game is a graph. */
  isTwoState: boolean;
  /** Those that some mode plays. */
  states: [StateFacts, ...StateFacts[]];
  /** Those of the design's `features` that some mode plays. */
  features: FeatureFacts[];
  /** In the order of `compareModes`. */
  modes: ModeFacts[];
}

export interface AwardFacts {
  kind: 'PAY' | 'RETRIGGER' | 'SPINS' | 'PRIZES' | 'HOLD_AND_WIN';
  feature: string | null;
  /** Its pay, spins, draws or coins. Null for the coins on the board. */
  amount: number | null;
  multiplier: number;
}

export interface TriggerFacts {
  symbol: number;
  count: 'CELLS' | 'REELS' | 'LINE';
  /** A bit for each reel that counts. */
  reels: number;
  /** By count. The last holds for any more. */
  awards: AwardFacts[][];
}

export interface FeatureFacts {
  id: string;
  prizes: { id: string; weight: number; awards: AwardFacts[]; ends: boolean }[];
  replace: boolean;
  /** Of a coin on an empty cell, by the coins held. Empty unless it is a hold-and-win. */
  chances: number[];
  respins: number;
  fullPay: number;
}

export interface ModeFacts {
  id: string;
  /** Of its paid spin. Null if it starts with its awards instead. */
  state: string | null;
  alwaysTriggers: boolean;
  /** Whether its rounds come from a round table. */
  hasTable: boolean;
  cost: number;
  awards: AwardFacts[];
}

export interface StateFacts {
  state: string;
  /** Null in a file of patterns. */
  grid: [rows: number, cols: number] | null;
  /** Of each reel, unless every board is a full rectangle. */
  heights: Weighted[] | null;
  /** The row on each reel, from 0. Null unless paylines pay. */
  paylines: number[][] | null;
  winCondition: 'payline' | 'ways' | 'anywhere' | 'cluster';
  direction: 'LTR' | 'RTL' | 'BOTH' | 'ADJACENT';
  combine: 'MAX' | 'ADD' | 'MULTIPLY';
  paysOwnWays: boolean;
  wildsAreScatters: boolean;
  scatter: number | null;
  /** The one that all its spins share. Any other is in its sets. */
  multiplier: number;
  /** In a game of two states: the spins won with each number of scatters, from 0. */
  awards: number[];
  /** In a graph. */
  triggers: TriggerFacts[];
  /** In one feature. */
  maxSpins: number | null;
  maxRetriggers: number | null;
  /** A state that lists none has one, without an id. */
  sets: [SetFacts, ...SetFacts[]];
  outcomes: OutcomeFacts[];
}

export interface SetFacts {
  id: string | null;
  weight: number;
  symbols: SymbolFacts[];
  wilds: number[];
  substitutable: number[];
  mixedPays: { id: string; symbols: number[]; pays: number[] }[];
  modifiers: ModifierFacts[];
  cascade: CascadeFacts | null;
  multiplier: Weighted;
  reels: ReelFacts | null;
  /** Null in a game with outcome tables, and in a graph. */
  wins: CycleFacts | null;
}

export interface SymbolFacts {
  id: string;
  name: string | null;
  kind: string;
  multiplier: Weighted;
  pays: number[] | null;
  scatterPays: number[] | null;
  isAnywhereOnLine: boolean;
}

export interface ModifierFacts {
  sentence: string;
  table:
    | { type: 'BOOK'; odds: Weighted }
    | { type: 'ADD_SYMBOLS'; odds: Weighted }
    | { type: 'MYSTERY'; symbol: number; odds: Weighted }
    | { type: 'EXPAND'; symbol: number; spreads: boolean; spared: number[] }
    | { type: 'FULL_REELS'; multipliers: number[]; symbols: number[]; fromLeft: boolean }
    | { type: 'STICKY'; symbol: number }
    | { type: 'DOUBLE'; symbol: number; counted: number }
    | { type: 'CELL_MULTIPLIERS'; ladder: number[] }
    | null;
}

export interface CascadeFacts {
  multipliers: number[];
  step: number;
  keep: boolean;
  scatters: 'LAST' | 'EACH';
  maxBoards: number;
  /** With neither, new cells come from the set's own strips or cell weights. */
  refillStrips: number[][] | null;
  refillWeights: Weighted[] | null;
}

export interface ReelFacts {
  /** Null with cell weights. */
  strips: number[][] | null;
  stopWeights: number[][] | null;
  /** The stops or the weight of each symbol, by row and reel. Without stop weights, one row stands for all. */
  counts: number[][][];
  /** Null if it is too large to write. Hits are then those of one spin. */
  cycle: number | null;
}

/** Hits and ways are those of a full cycle. A list is null where its count is out of reach. */
export interface CycleFacts {
  combinations: CombinationFacts[] | null;
  triggers: { count: number; hits: number; spins: number }[] | null;
  /** Of a spin, with the set's multiplier and without the state's. */
  pay: Estimate;
  trigger: Estimate;
  spins: Estimate;
}

export interface CombinationFacts {
  id: string;
  rule: string;
  count: number;
  multiplier: number;
  pay: number;
  hits: number;
  ways: number | null;
}

export interface OutcomeFacts {
  name: string | null;
  weight: number;
  range: [min: number, max: number | null] | null;
  win: [symbol: number, count: number] | null;
  /** The share of its boards that pay. */
  hitShare: number;
  /** The mean award of its boards. */
  spins: number;
  effect: 'NEAR_MISS' | 'TEASE' | null;
}

export interface RoundTableFacts {
  analysis: T.Analysis;
  pools: T.Pool[];
}

export interface VariantFacts extends GameFacts {
  /** As `loadDesign` gives it. */
  design: T.Design;
  analysis: T.Analysis;
}

export interface Facts extends VariantFacts {
  /** The mode that leads the sheet. The analysis, the rounds and the simulation are of it. */
  mode: ModeFacts;
  rtp: T.Split;
  /** Whether the caller gave the analysis. */
  isRefined: boolean;
  /** What the tables of a game of two states add up to. Null in a graph, and where a round table stands before them. */
  baseMode: { analysis: T.Analysis; rtp: T.Split } | null;
  allModes: T.ModeComparison | null;
  /** Of a graph. */
  reelSets: T.ReelSetRow[];
  rounds: T.RoundDistribution;
  /** The same, with its bands and its index at 90% confidence. */
  roundsAt90: T.RoundDistribution;
  /** The bonus buy at the game's own RTP. */
  fairBuy: T.BonusBuy | null;
  report: T.Report;
  comparison: T.RtpComparison;
  hasGivenPools: boolean;
  spinPools: Record<T.State, T.Pool[]>;
  roundTables: RoundTableFacts[];
  variants: VariantFacts[];
  /** The engine's RTP of a mode before any cap, where it has one. */
  uncappedRtp(mode: string): Measured | null;
}

/** What the figures of a mode's features are of. */
export const capNote = ({ hasTable }: ModeFacts) =>
  hasTable ? 'as the rounds in its pools play them' : 'before any cap';

type ModifierTable = NonNullable<ModifierFacts['table']>;

/** The first of a type. */
export const modifierOf = <Type extends ModifierTable['type']>({ modifiers }: SetFacts, type: Type) =>
  modifiers.find(({ table }) => table?.type === type)?.table as Extract<ModifierTable, { type: Type }> | undefined;

/** What each symbol that counts as two counts as. */
export const doublesOf = ({ modifiers }: SetFacts) =>
  new Map(modifiers.flatMap(({ table }) => (table?.type === 'DOUBLE' ? [[table.symbol, table.counted] as const] : [])));

export const isRegular = ({ kind }: SymbolFacts) => ['HIGH', 'MID', 'LOW'].includes(kind);

/** Whether its `pays` are by its count anywhere, × bet. */
export const paysAsScatter = ({ kind }: SymbolFacts) => kind === 'SCATTER' || kind === 'ANY_POSITION';

/** Of a game of two states. */
export const kindOf = ({ state }: StateFacts) => (state === 'BASE' ? 'BASE' : 'FREE');

export function symbolId(facts: Facts, symbol: number): string {
  return facts.states[0].sets[0].symbols[symbol]?.id ?? '';
}

export const symbolIds = (facts: Facts, symbols: number[]) =>
  symbols.map((symbol) => symbolId(facts, symbol)).join(', ');

/** Whether a win is priced by its number of cells, wherever on the board they are. */
export const paysByGroups = (state: StateFacts): state is StateFacts & { winCondition: 'anywhere' | 'cluster' } =>
  state.winCondition === 'anywhere' || state.winCondition === 'cluster';

export const hasFeatureLimits = ({ maxSpins, maxRetriggers }: StateFacts) =>
  maxSpins !== null || maxRetriggers !== null;

/** Such as "BASE" or "BASE (reel set hot)". */
export const setName = ({ state }: StateFacts, { id }: SetFacts) => (id === null ? state : `${state} (reel set ${id})`);
