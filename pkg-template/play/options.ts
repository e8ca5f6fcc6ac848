// The options of play that JavaScript handles itself, and the pace at which it asks the engine for work.
import { refusal } from '../error.js';
import type { Progress, SimulateOptions } from '../generated/types.js';
import { asOptions } from '../input.js';

export interface PlayOptions extends SimulateOptions {
  /** Called as the run advances, with the rounds played so far and their RTP. */
  onProgress?: (progress: Progress) => void;
}

export interface ParallelOptions extends PlayOptions {
  /** The most threads to play on. Default: one per core, up to 8. */
  workers?: number;
  /** Stops the run, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** Long enough to hide the cost of a call, short enough for a lively progress bar. */
const BATCH_MS = 50;

const CALLBACKS = ['onProgress', 'onSummary'];

export function checked<Options extends object>(given: Options | undefined): Partial<Options> {
  const options = asOptions(given);
  const wrong = CALLBACKS.find(
    (name) => Reflect.get(options, name) != null && typeof Reflect.get(options, name) !== 'function',
  );
  if (wrong) throw refusal('INVALID_OPTION', `options.${wrong}`, 'Give a function, or leave it out.');
  return options;
}

/** The number of blocks to ask for next, given that the last `size` were asked for at `startedAt`. */
export function nextBatchSize(size: number, startedAt: number): number {
  const elapsed = performance.now() - startedAt;
  if (elapsed < BATCH_MS / 2) return size * 2;
  return elapsed > BATCH_MS * 2 ? Math.ceil(size / 2) : size;
}
