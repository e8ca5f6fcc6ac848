// The worker's side of a parallel run: one simulation or analysis, driven by messages and answering in order.
import { guarded, startSync } from '../engine.js';
import { DesignError } from '../error.js';
import { keepPoolJob, poolJobs, Refinement, runPoolJob, Simulation } from '../generated/slotmath.js';
import type { Analysis, Progress, Refusal, Report, Seed } from '../generated/types.js';

/** The best analysis so far, and the jobs to run and merge before the next. */
export interface Stage {
  analysis: Analysis;
  jobs: { spins: number }[];
  /** The spins that are likely to be played from here on. */
  spinsLeft: number;
  isLast: boolean;
}

/** One part of the survey of a mode's rounds, or without a mode, of a state's spins. */
export interface PoolJob {
  mode?: string | null;
}

let simulation: Simulation;
let refinement: Refinement;

const service = {
  open(design: Uint8Array, options: string): { seed: Seed; blocks: number } {
    simulation = new Simulation(design, options);
    return { seed: simulation.seed(), blocks: simulation.blocks() };
  },
  run: (from: number, to: number): Uint8Array => simulation.run(from, to),
  merge(part: Uint8Array): Progress {
    simulation.merge(part);
    return simulation.progress();
  },
  report: (): Report => simulation.report(),

  openAnalysis(design: Uint8Array, options: string): void {
    refinement = new Refinement(design, options);
  },
  advance: (): Stage => refinement.advance(),
  runJob: (job: string): Uint8Array => refinement.run(job),
  mergeJob: (job: string, sums: Uint8Array): void => refinement.merge(job, sums),

  poolJobs: (design: Uint8Array): PoolJob[] => poolJobs(design, '{}'),
  runPoolJob: (design: Uint8Array, job: string): Uint8Array => runPoolJob(design, job),
  keepPoolJob: (design: Uint8Array, job: string, found: Uint8Array): void => keepPoolJob(design, job, found),
};

export type Service = typeof service;

export interface Request {
  module: WebAssembly.Module;
  method: keyof Service;
  args: unknown[];
}

export type Answer = { result: unknown } | { refusal: Refusal } | { crash: unknown };

export function answer({ module, method, args }: Request): Answer {
  try {
    startSync(module);
    return { result: guarded(() => Reflect.apply(service[method], service, args)) };
  } catch (error) {
    if (!(error instanceof DesignError)) return { crash: error };
    const { code, message, issues } = error;
    return { refusal: { code, message, issues } };
  }
}
