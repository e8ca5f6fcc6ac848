// The searches for strips, which tell the caller of each step.
import { call } from '../engine.js';
import * as wasm from '../generated/slotmath.js';
import type * as T from '../generated/types.js';
import type { DesignInput } from '../input.js';
import { checked } from './options.js';

export interface StripWatch {
  /** Called at each step of a search for strips, with the best design so far. Return `false` to end the search there. */
  onProgress?: (progress: T.StripProgress) => unknown;
}

type Search<Result> = (design: Uint8Array, options: string, watch?: (progress: T.StripProgress) => boolean) => Result;

function watched<Result>(search: Search<Result>, design: DesignInput, given: StripWatch | undefined): Result {
  const { onProgress, ...options } = checked(given);
  // The engine must return before the callback's own error goes on to the caller.
  let failure: { thrown: unknown } | undefined;
  const goesOn = (progress: T.StripProgress) => {
    try {
      return onProgress?.(progress) !== false;
    } catch (thrown) {
      failure = { thrown };
      return false;
    }
  };
  const result = call((bytes, json) => search(bytes, json, onProgress ? goesOn : undefined), design, options);
  if (failure) throw failure.thrown;
  return result;
}

/** Changes a few stops of a game of chance, or their weights, to meet the targets. Throws `INFEASIBLE` if it cannot. */
export function solveStrips(design: DesignInput, targets: T.SolveStripsOptions & StripWatch): T.StripSolution {
  return watched(wasm.solveStrips, design, targets);
}

/** Versions of a design that differ in RTP: by their weights, and then sharing their pools, or else by their strips. */
export function solveVariants(design: DesignInput, options?: T.VariantOptions & StripWatch): T.Variants {
  return watched(wasm.solveVariants, design, options);
}
