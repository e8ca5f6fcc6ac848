// Finding the pools of algorithm 2 on all cores, before a command asks for them on its one thread.
import { call } from '../engine.js';
import { poolJobs } from '../generated/slotmath.js';
import {
  type Design,
  DesignError,
  type DesignInput,
  loadDesign,
  type PreparePoolsOptions,
  preparePools,
} from '../node.js';
import type { PoolJob } from '../play/service.js';
import { withProgress } from './terminal.js';
import { count } from './values.js';

export const WORKERS_FLAG = {
  workers: { takes: count, help: 'threads to work on (default: one per core, up to 8)' },
} as const;

/** Saved `pools` leave nothing to find. */
export async function prepare(
  design: DesignInput,
  { pools, workers, mode, bridge }: Pick<PreparePoolsOptions, 'workers' | 'mode' | 'bridge'> & { pools?: unknown },
): Promise<void> {
  if (pools !== undefined) return;
  await withProgress('Finding pools', (advance) =>
    preparePools(design, {
      ...{ workers, mode, bridge },
      onProgress: ({ done, total }) => advance(done / total, 'Finding pools'),
    }),
  );
}

/** For a command that plays one mode. */
export function prepareMode(design: DesignInput, flags: { mode?: string; workers?: number; pools?: unknown }) {
  return prepare(design, { ...flags, mode: flags.mode ?? 'base' });
}

/** The design as chance would play it, and whether that has to be weighted by whole rounds. Nothing if it needs its tables. */
export function byChance(input: DesignInput): { design: Design; needsRounds: boolean } | undefined {
  try {
    const { outcomeTables, roundTables, frozenPools, ...design } = loadDesign(input);
    const jobs: PoolJob[] = call(poolJobs, design, { bridge: {} });
    return { design, needsRounds: jobs.some(({ mode }) => mode != null) };
  } catch (error) {
    if (error instanceof DesignError) return undefined;
    throw error;
  }
}

/** The design as one whose pools are still to be found, from its own seed or another. */
export function withOwnPools(input: DesignInput, seed: string | undefined): Design {
  const { frozenPools, ...design } = loadDesign(input);
  return seed === undefined ? design : { ...design, poolConfig: { ...design.poolConfig, seed } };
}
