// Starts the workers of one call, and ends them whichever way it ends.
import { engineModule } from '../engine.js';
import { refusal } from '../error.js';
import { type Platform, Remote } from './remote.js';

const MAX_WORKERS = 256;
const MAX_DEFAULT_WORKERS = 8;

export function allowedWorkers(platform: Platform, workers: number | undefined): number {
  const allowed = workers ?? Math.min(platform.cores(), MAX_DEFAULT_WORKERS);
  if (!Number.isInteger(allowed) || allowed < 1 || allowed > MAX_WORKERS) {
    throw refusal('INVALID_OPTION', 'options.workers', 'Give a whole number of workers from 1 to 256.');
  }
  return allowed;
}

/** `work` is given a function that starts a worker. The failure of any worker rejects, as does the signal. */
export async function withWorkers<Result>(
  platform: Platform,
  signal: AbortSignal | undefined,
  work: (start: () => Remote) => Promise<Result>,
): Promise<Result> {
  engineModule();
  signal?.throwIfAborted();
  const remotes: Remote[] = [];
  let isOver = false;
  let abort = () => {};
  try {
    return await new Promise((resolve, reject) => {
      abort = () => reject(signal?.reason);
      signal?.addEventListener('abort', abort);
      const start = () => {
        // An abort from within a callback ends the call before its work has noticed.
        if (isOver) throw signal?.reason;
        const remote = new Remote(platform, reject);
        remotes.push(remote);
        return remote;
      };
      work(start).then(resolve, reject);
    });
  } finally {
    isOver = true;
    signal?.removeEventListener('abort', abort);
    for (const remote of remotes) remote.stop();
  }
}

/** The workers of one call, each started when it is first asked for. */
export interface WorkerSet {
  count: number;
  worker(number: number): Remote;
}

export function workerSet(start: () => Remote, count: number): WorkerSet {
  const started: Remote[] = [];
  return { count, worker: (number) => (started[number] ??= start()) };
}
