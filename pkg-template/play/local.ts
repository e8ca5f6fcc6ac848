// Playing on the caller's own thread.
import { call, guarded, release } from '../engine.js';
import { Simulation, SpinLog } from '../generated/slotmath.js';
import type { Report, Spin } from '../generated/types.js';
import type { DesignInput } from '../input.js';
import { checked, nextBatchSize, type PlayOptions } from './options.js';

const SPINS_PER_BATCH = 256;

/** Plays `spins` rounds, in memory that does not grow with their number. */
export function simulate(design: DesignInput, options?: PlayOptions): Report {
  const { onProgress, ...engineOptions } = checked(options);
  const simulation = call((...args) => new Simulation(...args), design, engineOptions);
  try {
    for (let size = 1, more = true; more; ) {
      const startedAt = performance.now();
      more = guarded(() => simulation.advance(size));
      size = nextBatchSize(size, startedAt);
      onProgress?.(guarded(() => simulation.progress()));
    }
    return guarded(() => simulation.report());
  } finally {
    release(simulation);
  }
}

/** Opens the log before the first item is asked for, so that a bad design throws at the call. */
function readLog<Item>(
  design: DesignInput,
  options: PlayOptions | undefined,
  nextItems: (log: SpinLog) => Item[],
): Generator<Item, Report, void> {
  const { onProgress, ...engineOptions } = checked(options);
  const log = call((...args) => new SpinLog(...args), design, engineOptions);
  function* items() {
    try {
      for (;;) {
        const batch = guarded(() => nextItems(log));
        if (batch.length === 0) return guarded(() => log.report());
        yield* batch;
        onProgress?.(guarded(() => log.progress()));
      }
    } finally {
      release(log);
    }
  }
  return items();
}

/** Streams every spin of a run, in constant memory. The generator's return value is the run's report. */
export function spins(design: DesignInput, options?: PlayOptions): Generator<Spin, Report, void> {
  return readLog(design, options, (log) => log.spins(SPINS_PER_BATCH));
}

/** Streams the spin log as chunks of a UTF-8 CSV file. The generator's return value is the run's report. */
export function spinLogCsv(
  design: DesignInput,
  options?: PlayOptions,
): Generator<Uint8Array<ArrayBuffer>, Report, void> {
  return readLog(design, options, (log) => {
    const chunk = log.csv() as Uint8Array<ArrayBuffer>;
    return chunk.length > 0 ? [chunk] : [];
  });
}
