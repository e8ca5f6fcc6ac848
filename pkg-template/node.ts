// The entry for Node, where importing is all the set-up there is.
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { startSync } from './engine.js';
import type { Analysis, Report } from './generated/types.js';
import type { DesignInput } from './input.js';
import type { ParallelOptions } from './play/options.js';
import { simulateOn } from './play/parallel.js';
import { type AnalyzeParallelOptions, analyzeOn } from './play/refine.js';
import type { Platform } from './play/remote.js';
import { type PreparePoolsOptions, prepareOn } from './play/surveys.js';

export * from './api.js';

// Bundlers find the wasm file and the worker by this exact form of URL.
startSync(new WebAssembly.Module(readFileSync(new URL('./generated/slotmath_bg.wasm', import.meta.url))));

/** Does nothing, so that the same code runs in Node and in a browser. */
export async function init(): Promise<void> {}

const WORKER_THREADS: Platform = {
  cores: availableParallelism,
  // Flags of the main script, such as --input-type, would stop a worker from starting.
  startThread: (onAnswer, onFailure) =>
    new Worker(new URL('./play/node-worker.js', import.meta.url), { execArgv: [] })
      .on('message', onAnswer)
      .on('error', onFailure),
};

export function simulateParallel(design: DesignInput, options?: ParallelOptions): Promise<Report> {
  return simulateOn(WORKER_THREADS, design, options);
}

/** Analyses on several threads until the RTP's standard error is at most `precision`. The result is the same for any number. */
export function analyzeParallel(design: DesignInput, options?: AnalyzeParallelOptions): Promise<Analysis> {
  return analyzeOn(WORKER_THREADS, design, options);
}

/** Searches on several threads for the pools of algorithm 2, so that later calls on this thread need not. No result changes. */
export function preparePools(design: DesignInput, options?: PreparePoolsOptions): Promise<void> {
  return prepareOn(WORKER_THREADS, design, options);
}
