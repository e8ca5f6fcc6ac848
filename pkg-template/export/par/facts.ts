// Everything that a PAR sheet says, gathered from the engine.
import { call } from '../../engine.js';
import { analyze, compareRtp, loadDesign, priceFeature, roundDistribution } from '../../functions.js';
import { parFacts } from '../../generated/slotmath.js';
import type * as T from '../../generated/types.js';
import { type DesignInput, toBytes } from '../../input.js';
import { simulate } from '../../play/local.js';
import { checked } from '../../play/options.js';
import type { Watched } from '../progress.js';

export interface ParOptions extends Watched {
  /** The rounds to simulate beside the exact figures. Default 1,000,000. */
  spins?: number;
  /** The simulation's seed. Default 0. */
  seed?: T.SimulateOptions['seed'];
  /** Pools from `buildPools`. Default: the design's own. */
  pools?: T.Pools;
}

/** A figure and its standard error, which is 0 if it is exact. */
export type Estimate = [value: number, error: number];

/** Odds. A value that is not drawn is their only entry. */
export type Weighted = [value: number, weight: number][];

/** Pays are × bet, and by count from 0. A symbol is named by its place in a set's `symbols`. */
interface GameFacts {
  engineVersion: string;
  name: string | null;
  coins: number;
  maxWin: number | null;
  poolSeed: string | number;
  isFrozen: boolean;
  /** Per round, were there no cap. */
  freeSpins: Estimate;
  /** The free spins that are played for each that a paid spin wins, were there no cap. */
  playedPerSpinWon: Estimate;
  maxSpins: number | null;
  maxRetriggers: number | null;
  /** BASE, and FREE if the game can get there. */
  states: [StateFacts, ...StateFacts[]];
}

export interface StateFacts {
  state: 'BASE' | 'FREE';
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
  /** The spins won with each number of scatters, from 0. */
  awards: number[];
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
  /** Null in a game with outcome tables. */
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
    | { type: 'MYSTERY' | 'ADD_SYMBOLS'; odds: Weighted }
    | { type: 'FULL_REELS'; multipliers: number[]; symbols: number[] }
    | { type: 'CELL_MULTIPLIERS'; ladder: number[] }
    | null;
}

export interface CascadeFacts {
  multipliers: number[];
  step: number;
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

export interface Facts extends GameFacts {
  /** As `loadDesign` gives it. */
  design: T.Design;
  analysis: T.Analysis;
  rtp: T.Split;
  rounds: T.RoundDistribution;
  /** The bonus buy at the game's own RTP. */
  fairBuy: T.BonusBuy | null;
  report: T.Report;
  comparison: T.RtpComparison;
  hasGivenPools: boolean;
}

export function gatherFacts(input: DesignInput, options: ParOptions | undefined): Facts {
  const { onProgress, spins, seed, ...rest } = checked(options);
  const design = toBytes(input);
  const game: GameFacts = call(parFacts, design, rest);
  const { pools } = rest;
  const analysis = analyze(design, { pools });
  const report = simulate(design, {
    spins: spins ?? 1e6,
    seed: seed ?? 0,
    pools,
    onProgress: ({ spins: done, total }) => onProgress?.({ done, total }),
  });
  return {
    ...game,
    design: loadDesign(design),
    analysis,
    // `parFacts` has refused any game without one.
    rtp: analysis.rtp.actual as T.Split,
    rounds: roundDistribution(design, { pools }),
    fairBuy: analysis.triggerRate && analysis.featureValue ? priceFeature(design, { pools }) : null,
    report,
    comparison: compareRtp(design, { rtp: report.rtp, spins: report.baseSpins, pools }),
    hasGivenPools: pools != null,
  };
}

export function symbolId(facts: Facts, symbol: number): string {
  return facts.states[0].sets[0].symbols[symbol]?.id ?? '';
}

export const symbolIds = (facts: Facts, symbols: number[]) =>
  symbols.map((symbol) => symbolId(facts, symbol)).join(', ');

/** Whether a win is priced by its number of cells, wherever on the board they are. */
export const paysByGroups = (state: StateFacts): state is StateFacts & { winCondition: 'anywhere' | 'cluster' } =>
  state.winCondition === 'anywhere' || state.winCondition === 'cluster';

export const hasFeatureLimits = ({ maxSpins, maxRetriggers }: Facts) => maxSpins !== null || maxRetriggers !== null;

/** Such as "BASE" or "BASE (reel set hot)". */
export const setName = ({ state }: StateFacts, { id }: SetFacts) => (id === null ? state : `${state} (reel set ${id})`);
