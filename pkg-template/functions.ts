// The functions that are one call into the engine.
import { call } from './engine.js';
import { DesignError } from './error.js';
import * as wasm from './generated/slotmath.js';
import type * as T from './generated/types.js';
import type { DesignInput } from './input.js';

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

/** What a board, given as `grid[row][col]`, pays before the free-spin multiplier. */
export function evaluate(
  design: DesignInput,
  grid: readonly (readonly string[])[],
  options?: Omit<T.EvaluateOptions, 'grid'>,
): T.Evaluation {
  return call(wasm.evaluate, design, { ...options, grid });
}

/** The distribution of a board's value, and how well it covers each outcome's range. */
export function estimateDistribution(design: DesignInput, options?: T.DistributionOptions): T.Distribution {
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

/** A digest that identifies a design's math, weights included. */
export function fingerprint(design: DesignInput): string {
  return call(wasm.fingerprint, design);
}
