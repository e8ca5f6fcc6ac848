// The entry for Node, where importing is all the set-up there is.
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { startSync } from './engine.js';
import type { Report } from './generated/types.js';
import type { DesignInput } from './input.js';
import type { ParallelOptions } from './play/options.js';
import { simulateOn } from './play/parallel.js';
import type { Platform } from './play/remote.js';

export * from './api.js';

startSync(new WebAssembly.Module(readFileSync(join(import.meta.dirname, 'generated/slotmath_bg.wasm'))));

/** Does nothing, so that the same code runs in Node and in a browser. */
export async function init(): Promise<void> {}

const WORKER_THREADS: Platform = {
  cores: availableParallelism,
  // Flags of the main script, such as --input-type, would stop a worker from starting.
  startThread: (onAnswer, onFailure) =>
    new Worker(join(import.meta.dirname, 'play/node-worker.js'), { execArgv: [] })
      .on('message', onAnswer)
      .on('error', onFailure),
};

export function simulateParallel(design: DesignInput, options?: ParallelOptions): Promise<Report> {
  return simulateOn(WORKER_THREADS, design, options);
}
