// What the commands that solve for weights share: the targets, and the report of the new weights.

import { number, odds, STATES, within } from '../format.js';
import type { Design, Solution } from '../node.js';
import type { Values } from './command.js';
import { keyFigures, rtpTable } from './figures.js';
import { POOLS_FLAG, readPools } from './input.js';
import { reelSetTables } from './reel-sets.js';
import { section } from './table.js';
import type { Lines } from './terminal.js';
import { count, listOf, multiple, rate, word } from './values.js';

/** Every target but the RTP. */
export const TARGET_FLAGS = {
  'hit-rate': { takes: rate, help: 'the share of paid spins that pay' },
  'trigger-rate': { takes: rate, help: 'the share of paid spins that win free spins' },
  'std-dev': { takes: multiple, help: "the deviation of a round's win" },
  'feature-value': { takes: multiple, help: 'the mean win of a feature' },
  locked: { takes: listOf({ ...word, name: 'ID' }), help: 'outcomes or reel sets that keep their odds' },
  'total-weight': { takes: count, help: 'the sum of the weights (default: the least power of ten that will do)' },
  ...POOLS_FLAG,
} as const;

export async function targetOptions(flags: Values<typeof TARGET_FLAGS>) {
  return {
    hitRate: flags['hit-rate'],
    triggerRate: flags['trigger-rate'],
    stdDev: flags['std-dev'],
    featureValue: flags['feature-value'],
    locked: flags.locked,
    totalWeight: flags['total-weight'],
    pools: await readPools(flags.pools),
  };
}

/** The solved figures and weights, beside the weights of `original` where it has any. */
export function describeSolution({ design, analysis, weights }: Solution, original?: Design): Lines {
  const tables = STATES.map((state) => {
    const before = original?.outcomeTables?.[state]?.outcomes;
    return section(
      `${state} weights`,
      ['Outcome', ...(before ? ['Before'] : []), 'Weight', 'Odds', 'RTP'],
      analysis.outcomes[state].map((row, index) => [
        row.id,
        ...(before ? [number(before[index]?.weight)] : []),
        number(weights[state][index]),
        odds(row.probability),
        within(state === 'FREE' ? analysis.stdErrors.outcomes : 0).percent(row.contribution),
      ]),
    );
  });
  return [rtpTable(analysis), keyFigures(analysis), tables, reelSetTables(design, weights)];
}
