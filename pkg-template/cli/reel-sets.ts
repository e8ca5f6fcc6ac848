// The reel sets of a game of chance, which several commands show.
import { chance, number, percent, STATES, times } from '../format.js';
import { type DesignInput, describeRules, type Weights } from '../node.js';
import { section } from './table.js';
import type { Lines } from './terminal.js';

/** Nothing for a game without reel sets. With `weights`, a column of them too. */
export function reelSetTables(design: DesignInput, weights?: Weights): Lines {
  const { reelSets } = describeRules(design);
  return STATES.map((state) =>
    section(
      `${state} reel sets, before any cap`,
      ['Reel set', ...(weights ? ['Weight'] : []), 'Probability', 'Mean pay', 'Trigger rate', 'RTP if alone'],
      reelSets
        .filter((set) => set.state === state)
        .map((set, index) => [
          set.id,
          ...(weights ? [number(weights[state][index])] : []),
          ...[percent(set.probability), times(set.pay), chance(set.triggerRate), percent(set.rtp)],
        ]),
    ),
  );
}
