// The surveys behind pools of algorithm 2, shared between workers. A thread that is handed them builds its pools at once.
import { call, guarded } from '../engine.js';
import { refusal } from '../error.js';
import { keepPoolJob, poolJobs } from '../generated/slotmath.js';
import type { AnalyzeOptions, BridgeOptions } from '../generated/types.js';
import { type DesignInput, toBytes } from '../input.js';
import { checked } from './options.js';
import type { Platform, Remote } from './remote.js';
import type { PoolJob } from './service.js';
import { allowedWorkers, type WorkerSet, withWorkers, workerSet } from './threads.js';

/** How many parts of the search for pools are done. */
export interface PoolProgress {
  done: number;
  total: number;
}

export interface PreparePoolsOptions {
  /** Prepares for `toOutcomeGame` with these options, and not for the design's own tables. */
  bridge?: BridgeOptions;
  /** Prepares only what this bet mode plays. Default: every mode. */
  mode?: string;
  /** The most threads to work on. Default: one per core, up to 8. */
  workers?: number;
  /** Stops the work, which then rejects with the signal's reason. The parts that are done are kept. */
  signal?: AbortSignal;
  /** Called at the start and after each part, unless there is nothing to do. */
  onProgress?: (progress: PoolProgress) => void;
}

/** The engine cannot give a survey back, so those of the last design stay here for the workers of a later call. */
let last: { design: Uint8Array; surveys: Map<string, Uint8Array> } | undefined;

function surveysOf(design: Uint8Array): Map<string, Uint8Array> {
  const isSame = last?.design.length === design.length && last.design.every((byte, place) => byte === design[place]);
  if (!last || !isSame) last = { design: new Uint8Array(design), surveys: new Map() };
  return last.surveys;
}

/** A mode plays its round table if it has one, and else the tables of spins. */
function ofMode(jobs: PoolJob[], mode: string): PoolJob[] {
  const own = jobs.filter((job) => job.mode === mode);
  return own.length > 0 ? own : jobs.filter((job) => job.mode == null);
}

/** Gives `keep` the survey of each job. */
async function survey(
  design: Uint8Array,
  jobs: PoolJob[],
  { count, worker }: WorkerSet,
  keep: (job: string, found: Uint8Array) => void,
): Promise<void> {
  const known = surveysOf(design);
  const waiting: string[] = [];
  for (const job of jobs.map((job) => JSON.stringify(job))) {
    const found = known.get(job);
    if (found) keep(job, found);
    else waiting.push(job);
  }
  async function work(remote: Remote): Promise<void> {
    for (let job = waiting.shift(); job; job = waiting.shift()) {
      const found = await remote.call('runPoolJob', design, job);
      known.set(job, found);
      keep(job, found);
    }
  }
  await Promise.all(Array.from({ length: Math.min(count, waiting.length) }, (_, number) => work(worker(number))));
}

/** Has the `threads` make the surveys of a mode once between them, and hands each to all of `users`, which are new workers. */
export async function shareSurveys(
  design: Uint8Array,
  { mode, pools }: Pick<AnalyzeOptions, 'mode' | 'pools'>,
  threads: WorkerSet,
  users: Remote[],
): Promise<void> {
  const jobs = pools ? [] : ofMode(await threads.worker(0).call('poolJobs', design), mode ?? 'base');
  if (jobs.length === 0) return;
  await survey(design, jobs, threads, (job, found) => {
    for (const user of users) void user.call('keepPoolJob', design, job, found);
  });
}

export async function prepareOn(platform: Platform, design: DesignInput, options?: PreparePoolsOptions): Promise<void> {
  const { workers, signal, onProgress, mode, ...jobOptions } = checked(options);
  if (mode != null && typeof mode !== 'string')
    throw refusal('INVALID_OPTION', 'options.mode', 'Give the id of a mode.');
  const [count, bytes] = [allowedWorkers(platform, workers), new Uint8Array(toBytes(design))];
  const all: PoolJob[] = call(poolJobs, bytes, jobOptions);
  const jobs = mode == null ? all : ofMode(all, mode);
  await withWorkers(platform, signal, async (start) => {
    if (jobs.length === 0) return;
    let done = 0;
    onProgress?.({ done, total: jobs.length });
    await survey(bytes, jobs, workerSet(start, count), (job, found) => {
      guarded(() => keepPoolJob(bytes, job, found));
      onProgress?.({ done: ++done, total: jobs.length });
    });
  });
}
