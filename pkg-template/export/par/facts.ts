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

/** Pays are × bet. Elsewhere a symbol is named by its place in `symbols`. */
interface GameFacts {
  engineVersion: string;
  name: string | null;
  coins: number;
  maxWin: number | null;
  poolSeed: string | number;
  isFrozen: boolean;
  /** Per round, were there no cap. */
  freeSpins: number;
  /** `pays` is by count, from 0. */
  symbols: { id: string; name: string | null; kind: string; multiplier: number; pays: number[] }[];
  /** BASE, and FREE if the game can get there. */
  states: StateFacts[];
}

export interface StateFacts {
  state: 'BASE' | 'FREE';
  /** Null in a file of patterns. */
  grid: [rows: number, cols: number] | null;
  /** The row on each reel, from 0. Null for ways. */
  paylines: number[][] | null;
  direction: 'LTR' | 'RTL' | 'BOTH';
  wilds: number[];
  substitutable: number[];
  scatter: number | null;
  multiplier: number;
  reels: number[][] | null;
  /** The spins won with each number of scatters, from 0. */
  awards: number[];
  /** In a reel game, the chance of each number of scatters. */
  scatters: number[];
  outcomes: OutcomeFacts[];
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
  return facts.symbols[symbol]?.id ?? '';
}
