// A run shared between workers. Each plays the next free blocks, and the first also merges them in order.
// The calling thread only passes messages.
import type { Report } from '../generated/types.js';
import { type DesignInput, toBytes, toOptionsJson } from '../input.js';
import { checked, nextBatchSize, type ParallelOptions, type PlayOptions } from './options.js';
import type { Platform, Remote } from './remote.js';
import { shareSurveys } from './surveys.js';
import { allowedWorkers, withWorkers, workerSet } from './threads.js';

/** Fewer rounds take less time than starting a thread. */
const MIN_ROUNDS_PER_WORKER = 50_000;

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
  const worthwhile = Math.ceil(Number(playOptions.spins) / MIN_ROUNDS_PER_WORKER) || 1;
  const [allowed, bytes] = [allowedWorkers(platform, workers), toBytes(design)];
  return withWorkers(platform, signal, async (start) => {
    const threads = workerSet(start, allowed);
    const lead = threads.worker(0);
    const helpers = Array.from({ length: Math.min(allowed, worthwhile) - 1 }, (_, number) =>
      threads.worker(number + 1),
    );
    await shareSurveys(bytes, playOptions, threads, [lead, ...helpers]);
    return coordinate(lead, helpers, bytes, playOptions);
  });
}
