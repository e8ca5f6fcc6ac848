// The worker's side of a parallel run: one simulation, driven by messages and answering in order.
import { guarded, startSync } from '../engine.js';
import { DesignError } from '../error.js';
import { Simulation } from '../generated/slotmath.js';
import type { Progress, Refusal, Report, Seed } from '../generated/types.js';

let simulation: Simulation;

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
