// The functions that are one call into the engine.
import { call, guarded } from './engine.js';
import { DesignError } from './error.js';
import * as wasm from './generated/slotmath.js';
import type * as T from './generated/types.js';
import { type DesignInput, type FileContents, toOptionsJson } from './input.js';

/** Options whose `state` is the name of any state. The type `State` itself stays BASE or FREE, as it was released. */
export type InAnyState<Options> = Omit<Options, 'state'> & {
  /** The name of a state under `gameRules`. Default: BASE, or that of the paid spin of `mode`. */
  state?: T.State | (string & {}) | null;
};

/** Finds all of a design's errors and warnings at once. No design makes it throw. */
export function validate(design: DesignInput): T.Validation {
  try {
    return call(wasm.validate, design);
  } catch (error) {
    if (error instanceof DesignError) return { valid: false, errors: error.issues, warnings: [] };
    throw error;
  }
}

/** Reads a design in any supported format and returns it in the current one. */
export function loadDesign(design: DesignInput): T.Design {
  return call(wasm.loadDesign, design);
}

/** Which state gives each field of every state, and the ways across each grid. The design may have faults. */
export function resolveStates(design: DesignInput): T.ResolvedStates {
  return call(wasm.resolveStates, design);
}

/** The design with another id for the symbol at `index`, everywhere that it is named. The design may have faults. */
export function renameSymbol(design: DesignInput, options: { index: number; id: string }): T.Design {
  return call(wasm.renameSymbol, design, options);
}

/** Each modifier in a sentence, and the exact pay and RTP of each reel set. */
export function describeRules(design: DesignInput): T.RulesDescription {
  return call(wasm.describeRules, design);
}

/** What a board, given as `grid[row][col]`, pays before the multiplier of its spin. Below a short reel is null. */
export function evaluate(
  design: DesignInput,
  grid: readonly (readonly (string | null)[])[],
  options?: InAnyState<T.EvaluateOptions>,
): T.Evaluation {
  return call(wasm.evaluate, design, { ...options, grid });
}

/** The distribution of a board's value, and how well it covers each outcome's range. */
export function estimateDistribution(design: DesignInput, options?: InAnyState<T.DistributionOptions>): T.Distribution {
  return call(wasm.estimateDistribution, design, options);
}

/** The pool of boards behind each outcome. */
export function buildPools(design: DesignInput, options?: T.PoolOptions): T.Pools {
  return call(wasm.buildPools, design, options);
}

/** The exact RTP, hit rate, feature odds and deviation, and each outcome's part in them. */
export function analyze(design: DesignInput, options?: T.AnalyzeOptions): T.Analysis {
  return call(wasm.analyze, design, options);
}

/** The main figures of every bet mode, with a warning where their RTPs differ by more than half a point. */
export function compareModes(design: DesignInput, options?: T.ModeOptions): T.ModeComparison {
  return call(wasm.compareModes, design, options);
}

/** A digest that identifies a design's math, weights included. */
export function fingerprint(design: DesignInput): string {
  return call(wasm.fingerprint, design);
}

/** The distribution of a round's total win, or of one feature's own, and what follows from it. */
export function roundDistribution(design: DesignInput, options?: T.RoundOptions): T.RoundDistribution {
  return call(wasm.roundDistribution, design, options);
}

/** How a player's balance fares over a session. */
export function bankroll(design: DesignInput, options?: T.BankrollOptions): T.Bankroll {
  return call(wasm.bankroll, design, options);
}

/** The price at which buying the feature, or a bet mode, has a given RTP. */
export function priceFeature(design: DesignInput, options?: T.PriceOptions): T.BonusBuy {
  return call(wasm.priceFeature, design, options);
}

/** The whole weights, nearest to the current ones, that meet the targets. Throws `INFEASIBLE` if there are none. */
export function solve(design: DesignInput, targets: T.SolveOptions): T.Solution {
  return call(wasm.solve, design, targets);
}

/** Outcome tables whose ranges tile the pays that occur. */
export function suggestRanges(design: DesignInput, options?: T.SuggestOptions): T.Suggestion {
  return call(wasm.suggestRanges, design, options);
}

/** A game of chance as a weighted game with the same RTP, hit rate and feature odds. */
export function toOutcomeGame(design: DesignInput, options?: T.BridgeOptions): T.Solution {
  return call(wasm.toOutcomeGame, design, options);
}

/** The design with its pools written into it, so that no later sampler can change its RTP. */
export function freezePools(design: DesignInput, options?: T.FreezeOptions): T.Design {
  return call(wasm.freezePools, design, options);
}

/** Reel strips from a CSV file or a pasted table, with a column per reel. */
export function readStrips(table: FileContents, options: T.StripOptions): T.Strips {
  return call(wasm.readStrips, table, options);
}

/** Counts per reel from a CSV file or a pasted table, with a row per symbol. */
export function readCounts(table: FileContents, options?: T.CountsOptions): T.Counts {
  return call(wasm.readCounts, table, options);
}

/** Strips with exactly these counts, with stacks and with scatters kept apart. Throws `INFEASIBLE` if there are none. */
export function makeStrips(options: T.MakeStripsOptions): T.MadeStrips {
  return guarded(() => wasm.makeStrips(toOptionsJson(options)));
}

/** The counts of a state's strips, each with what one more stop of that symbol on that reel does to the RTP. */
export function stripCounts(design: DesignInput, options?: T.CountOptions): T.StripCounts {
  return call(wasm.stripCounts, design, options);
}

/** The design with other counts on a state's strips, by the fewest changes. A state without strips gets new ones. */
export function setCounts(design: DesignInput, options: T.SetCountsOptions): T.StripDraft {
  return call(wasm.setCounts, design, options);
}

/** Whether the `rtp` that a run of `spins` rounds gave is within chance of the exact one. */
export function compareRtp(
  design: DesignInput,
  run: T.CompareOptions & { rtp: number; spins: number },
): T.RtpComparison {
  return call(wasm.compareRtp, design, run);
}
