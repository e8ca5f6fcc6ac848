// An analysis shared between workers. The first plans the jobs and merges their sums in order; all run jobs.
import type { Analysis, RefineOptions } from '../generated/types.js';
import { type DesignInput, toBytes, toOptionsJson } from '../input.js';
import { checked } from './options.js';
import type { Platform, Remote } from './remote.js';
import type { Stage } from './service.js';
import { shareSurveys } from './surveys.js';
import { allowedWorkers, withWorkers, workerSet } from './threads.js';

/** The best analysis so far. */
export interface AnalysisProgress extends Analysis {
  /** The time that is likely left; null until the work has shown its pace. */
  secondsLeft: number | null;
  /** The share of the work that is likely done, from 0 to 1. */
  done: number;
}

export interface AnalyzeParallelOptions extends RefineOptions {
  /** The most threads to work on. Default: one per core, up to 8. */
  workers?: number;
  /** Stops the analysis, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called with each better analysis, and about once a second with the same one while none comes. */
  onProgress?: (progress: AnalysisProgress) => void;
}

const REMIND_MS = 1000;

/** Runs the jobs of a stage, and has the first of `remotes` merge them in order. */
async function runJobs(remotes: Remote[], { jobs }: Stage, onPlayed: (spins: number) => void): Promise<void> {
  const finished = new Map<number, Uint8Array>();
  let [handedOut, merged] = [0, 0];
  async function work(remote: Remote): Promise<void> {
    for (let index = handedOut++; index < jobs.length; index = handedOut++) {
      finished.set(index, await remote.call('runJob', JSON.stringify(jobs[index])));
      for (let sums = finished.get(merged); sums; sums = finished.get(merged)) {
        finished.delete(merged);
        void remotes[0]?.call('mergeJob', JSON.stringify(jobs[merged++]), sums);
      }
      onPlayed(jobs[index]?.spins ?? 0);
    }
  }
  await Promise.all(remotes.map(work));
}

export async function analyzeOn(
  platform: Platform,
  design: DesignInput,
  options?: AnalyzeParallelOptions,
): Promise<Analysis> {
  const { workers, signal, onProgress, ...refineOptions } = checked(options);
  const [count, bytes, json] = [allowedWorkers(platform, workers), toBytes(design), toOptionsJson(refineOptions)];
  return withWorkers(platform, signal, async (start) => {
    const threads = workerSet(start, count);
    const opened = (number: number) => {
      const remote = threads.worker(number);
      void remote.call('openAnalysis', bytes, json);
      return remote;
    };
    await shareSurveys(bytes, refineOptions, threads, [threads.worker(0)]);
    const lead = opened(0);
    const remotes = [lead];
    let [played, startedAt, reportedAt] = [0, 0, 0];
    for (;;) {
      const stage = await lead.call('advance');
      if (stage.isLast) return stage.analysis;
      const total = played + stage.spinsLeft;
      const report = () => {
        reportedAt = performance.now();
        const secondsLeft = played > 0 ? (((reportedAt - startedAt) / played) * (total - played)) / 1000 : null;
        onProgress?.({ ...stage.analysis, secondsLeft, done: played && played / total });
      };
      report();
      if (played === 0) startedAt = performance.now();
      while (remotes.length < Math.min(count, stage.jobs.length)) remotes.push(opened(remotes.length));
      await runJobs(remotes, stage, (spins) => {
        played += spins;
        if (performance.now() - reportedAt > REMIND_MS) report();
      });
    }
  });
}
