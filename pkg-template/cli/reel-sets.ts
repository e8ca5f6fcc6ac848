// The reel sets of a game of chance, which several commands show.
import { chance, number, percent, times } from '../format.js';
import { type DesignInput, describeRules, type Weights } from '../node.js';
import { section } from './table.js';
import type { Lines } from './terminal.js';

/** Nothing for a game without reel sets. With `weights`, a column of them too. */
export function reelSetTables(design: DesignInput, weights?: Weights): Lines {
  const { reelSets } = describeRules(design);
  const hasRtp = reelSets.some(({ rtp }) => rtp !== null);
  return [...new Set(reelSets.map(({ state }) => state))].map((state) => {
    const own = state === 'BASE' || state === 'FREE' ? weights?.[state] : undefined;
    return section(
      `${state} reel sets, before any cap`,
      [
        'Reel set',
        ...(own ? ['Weight'] : []),
        'Probability',
        'Mean pay',
        'Feature odds',
        ...(hasRtp ? ['RTP if alone'] : []),
      ],
      reelSets
        .filter((set) => set.state === state)
        .map((set, index) => [
          set.id,
          ...(own ? [number(own[index])] : []),
          ...[percent(set.probability), times(set.pay), chance(set.triggerRate)],
          ...(hasRtp ? [percent(set.rtp)] : []),
        ]),
    );
  });
}
