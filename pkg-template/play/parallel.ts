// A run shared between workers. Each plays the next free blocks, and the first also merges them in order.
// The calling thread only passes messages.
import { engineModule } from '../engine.js';
import { refusal } from '../error.js';
import type { Report } from '../generated/types.js';
import { type DesignInput, toBytes, toOptionsJson } from '../input.js';
import { checked, nextBatchSize, type ParallelOptions, type PlayOptions } from './options.js';
import { type Platform, Remote } from './remote.js';

const MAX_WORKERS = 256;
const MAX_DEFAULT_WORKERS = 8;
/** Fewer rounds take less time than starting a thread. */
const MIN_ROUNDS_PER_WORKER = 50_000;

function workerCount(platform: Platform, workers: number | undefined, rounds: unknown): number {
  const allowed = workers ?? Math.min(platform.cores(), MAX_DEFAULT_WORKERS);
  if (!Number.isInteger(allowed) || allowed < 1 || allowed > MAX_WORKERS) {
    throw refusal('INVALID_OPTION', 'options.workers', 'Give a whole number of workers from 1 to 256.');
  }
  return Math.min(allowed, Math.ceil(Number(rounds) / MIN_ROUNDS_PER_WORKER) || 1);
}

function coordinate(lead: Remote, helpers: Remote[], design: Uint8Array, { onProgress, ...options }: PlayOptions) {
  const plan = lead.call('open', design, toOptionsJson(options));
  const parts = new Map<number, { to: number; tally: Uint8Array }>();
  let handedOut = 0;
  let merged = 0;

  return new Promise<Report>((resolve, reject) => {
    function mergeInOrder(blocks: number): void {
      for (let part = parts.get(merged); part; part = parts.get(merged)) {
        parts.delete(merged);
        merged = part.to;
        lead.call('merge', part.tally).then(onProgress).catch(reject);
      }
      if (merged === blocks) lead.call('report').then(resolve);
    }

    async function play(remote: Remote): Promise<void> {
      const { blocks } = await plan;
      for (let size = 1; handedOut < blocks; ) {
        const [from, to] = [handedOut, Math.min(handedOut + size, blocks)];
        handedOut = to;
        const startedAt = performance.now();
        parts.set(from, { to, tally: await remote.call('run', from, to) });
        size = nextBatchSize(size, startedAt);
        mergeInOrder(blocks);
      }
    }

    async function help(remote: Remote): Promise<void> {
      const seed = options.seed ?? (await plan).seed;
      await remote.call('open', design, toOptionsJson({ ...options, seed }));
      await play(remote);
    }

    Promise.all([play(lead), ...helpers.map(help)]).catch(reject);
  });
}

export async function simulateOn(platform: Platform, design: DesignInput, options?: ParallelOptions): Promise<Report> {
  const { workers, signal, ...playOptions } = checked(options);
  const count = workerCount(platform, workers, playOptions.spins);
  const bytes = toBytes(design);
  engineModule();
  signal?.throwIfAborted();

  const remotes: Remote[] = [];
  let abort = () => {};
  try {
    return await new Promise((resolve, reject) => {
      abort = () => reject(signal?.reason);
      signal?.addEventListener('abort', abort);
      const start = () => {
        const remote = new Remote(platform, reject);
        remotes.push(remote);
        return remote;
      };
      coordinate(start(), Array.from({ length: count - 1 }, start), bytes, playOptions).then(resolve, reject);
    });
  } finally {
    signal?.removeEventListener('abort', abort);
    for (const remote of remotes) remote.stop();
  }
}
