/** What passes between the page and a worker. */

import type { PoolProgress, StripProgress } from 'slotmath';
import type { Problem } from './failure';

export interface Request<Name extends string> {
  id: number;
  name: Name;
  args: unknown[];
}

export type Reply =
  | { id: number; value: unknown }
  | { id: number; issues: Problem[] }
  | { progress: number }
  | { draft: StripProgress }
  | { pools: PoolProgress | null }
  | { isUp: boolean };
