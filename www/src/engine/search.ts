/** The search for pools of algorithm 2, which a worker shares out among further ones. Runs in the worker. */

import { type BridgeOptions, type PoolProgress, preparePools, type TableUnit } from 'slotmath';
import type { Reply } from './messages';

const tell = (pools: PoolProgress | null) => postMessage({ pools } satisfies Reply);

let underWay: Promise<unknown> | undefined;

/** The search that is under way. A job that did not wait for it would do it all again, on one core. */
export const searchUnderWay = () => underWay;

/** Leaves in this worker what the design's pools are built from, or with `bridge`, those of its weighted twin. */
export async function searchPools(design: string, bridge?: BridgeOptions): Promise<void> {
  const search = preparePools(design, { bridge, onProgress: tell }).finally(() => {
    underWay = undefined;
    tell(null);
  });
  underWay = search.catch(() => {});
  await search;
}

/** The units that the tables of a game of chance can have. The engine checks a unit before it looks at the signal. */
export async function tableUnits(design: string): Promise<TableUnit[]> {
  const signal = AbortSignal.abort();
  const takesSpins = await preparePools(design, { bridge: { unit: 'SPIN' }, signal }).then(
    () => true,
    (error) => error === signal.reason,
  );
  return takesSpins ? ['SPIN', 'ROUND'] : ['ROUND'];
}
